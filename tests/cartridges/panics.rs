//! A game that panics where `PANIC` says: while loading, or in the step or the drawing after Alt.

use brick_sdk::prelude::*;

states! {
    Start => [Over],
    Over => lost,
}

#[derive(Clone, Serialize, Deserialize)]
struct Panics(bool);

fn go_wrong(now: &str) {
    assert!(std::env::var("PANIC").unwrap() != now, "gave up");
}

impl Default for Panics {
    fn default() -> Self {
        go_wrong("kLoading");
        Self(false)
    }
}

impl Cartridge for Panics {
    type State = State;
    const LABEL: Label = Label::new("tally", "Panics");

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match event {
            Press(Action) => cx.add_score(1),
            Press(Button::Alt) => {
                go_wrong("kStepping");
                self.0 = true;
            }
            _ => {}
        }
        state
    }

    fn draw(&self, _: State, _: &mut Screen) {
        if self.0 {
            go_wrong("kDrawing");
        }
    }
}

export!(Panics);
