//! A puzzle that uses memory, music, options, levels and the Extra button.

use brick_sdk::host::{Fault, Loaded};
use brick_sdk::prelude::*;
use std::sync::Arc;

states! { Start => [Turning], Turning => [Open], Open => won }

pub fn load() -> Result<Arc<Loaded>, Fault> {
    Loaded::of::<Vault>()
}

/// Each arrow is a move, Extra saves a coin, and Action wins. The caption tells all that it knows.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Vault {
    caption: String,
}

impl Cartridge for Vault {
    type State = State;
    const LABEL: Label = Label::new("vault", "Vault")
        .variants(&[
            Variant::new("Plain"),
            Variant::new("Puzzle").rank(Rank::Moves).puzzle().levels(15),
        ])
        .featured(2)
        .options(&[
            GameOption::rules("lock", &["easy", "hard"])
                .help("A hard lock sticks.")
                .in_variants(&[2]),
            GameOption::handling("dial", &["slow", "fast"]),
        ])
        .version("1.2")
        .licence("MIT");

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        let mut coins: u32 = cx.memory();
        match event {
            Enter if state != Turning => return state,
            Enter => cx.music("a4 r"),
            Press(Left | Right) => cx.set_score(cx.score() + 1),
            Press(Button::Extra) => {
                coins += 1;
                cx.remember(&coins);
                cx.tone(880, 6);
            }
            Press(Action) => return Open,
            _ => {}
        }
        self.caption = format!("{coins} {} {}", cx.option("lock"), cx.option("dial"));
        Turning
    }

    fn draw(&self, _: State, screen: &mut Screen) {
        screen.set_caption(&self.caption);
    }
}
