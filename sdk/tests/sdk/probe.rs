//! Cartridges for the tests to look through.

use brick_sdk::prelude::*;
use brick_sdk::testing::Play;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Declares the cartridge `Game`, with these fields, rules and picture, for the `State` in scope.
macro_rules! game {
    ({ $($fields:tt)* }, |$game:pat_param, $state:pat_param, $event:pat_param, $cx:pat_param| $step:expr) => {
        $crate::probe::game!({ $($fields)* }, |$game, $state, $event, $cx| $step, |_, _| ());
    };
    (
        { $($fields:tt)* },
        |$game:pat_param, $state:pat_param, $event:pat_param, $cx:pat_param| $step:expr,
        |$drawn:pat_param, $screen:pat_param| $draw:expr
    ) => {
        #[derive(Clone, Default, Serialize, Deserialize)]
        struct Game { $($fields)* }

        impl Cartridge for Game {
            type State = State;
            const LABEL: Label =
                Label::new("probe", "Probe").variants(&[Variant::new("One"), Variant::new("Two")]);

            fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
                let ($game, $state, $event, $cx) = (self, state, event, cx);
                $step
            }

            fn draw(&self, _: State, screen: &mut Screen) {
                let ($drawn, $screen) = (self, screen);
                $draw
            }
        }
    };
}
pub(crate) use game;

/// Each button or pointer event that a tape causes, after its time.
pub fn events(tape: &str) -> Vec<String> {
    states! { Listening => [] }
    game!({ heard: Vec<String> }, |game, state, event, cx| {
        if !matches!(event, Enter | Tick) {
            game.heard.push(format!("{} {event:?}", cx.time()));
        }
        cx.idle(state)
    });
    Play::<Game>::tape(tape).game().heard.clone()
}

/// Asserts that `call` panics with these words.
#[track_caller]
pub fn assert_panics<T>(words: &str, call: impl FnOnce() -> T) {
    let panic = catch_unwind(AssertUnwindSafe(call)).err().expect("it should have panicked");
    let text = panic.downcast_ref::<String>().map(String::as_str);
    let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap();
    assert!(text.contains(words), "no {words:?} in: {text}");
}
