//! A game that has Tetris's name, and so its preset. Its caption lists what is pressed.

use brick_sdk::host::{Fault, Loaded};
use brick_sdk::prelude::*;
use std::sync::Arc;

states! { Start => [Falling], Falling => [Cleared], Cleared => won }

pub fn load() -> Result<Arc<Loaded>, Fault> {
    Loaded::of::<Well>()
}

/// Aux wins. Modern waits for the player, and the others run by themselves.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Well {
    presses: Vec<String>,
}

impl Cartridge for Well {
    type State = State;
    const LABEL: Label = Label::new("tetris", "Tetris")
        .help("Fill rows. Action rotates, and Up is hard drop.")
        .variants(&[
            Variant::new("Classic"),
            Variant::new("Modern"),
            Variant::new("Sprint").rank(Rank::Time).help("Clear 40 rows! Be quick."),
        ]);

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match event {
            Enter => return state,
            Tick if cx.variant() == 2 => return cx.idle(state),
            Press(Aux) => return Cleared,
            Press(Button::Start) => {}
            Press(button) => self.presses.push(button.name().into()),
            _ => {}
        }
        Falling
    }

    fn draw(&self, _: State, screen: &mut Screen) {
        screen.set((0, 19), Cell::ON);
        screen.paint_next([(0, 0)], Cell::ON);
        screen.add_stat("Presses", self.presses.len());
        screen.set_caption(self.presses.join(" "));
    }
}
