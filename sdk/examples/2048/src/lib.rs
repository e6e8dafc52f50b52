//! 2048: slide the tiles, and join equal ones.
#![forbid(unsafe_code)]

mod board;

use board::Board;
use brick_sdk::prelude::*;

states! {
    Start => [Dealing],
    /// A new tile appears.
    Dealing => [Choosing, GameOver],
    /// The player chooses a way to slide.
    Choosing => [Slid],
    /// The tiles rest for a moment, so that the eye can tell them from the new one.
    Slid => [Dealing, Won],
    Won => won,
    GameOver => lost,
}

/// The winning tile of each variant.
const GOALS: [u32; 2] = [2048, 256];

#[derive(Clone, Default, Serialize, Deserialize)]
struct Game {
    board: Board,
    goal: u32,
    /// An arrow that was pressed while the tiles rested.
    queued: Option<Direction>,
}

impl Cartridge for Game {
    type State = State;
    const LABEL: Label = Label::new("2048", "2048")
        .help(
            "The arrows slide all the tiles. Two equal tiles that meet join into their sum. Make \
             the goal before the board is stuck. Numbers read downwards.",
        )
        .variants(&[Variant::new("Classic"), Variant::new("Short")])
        .keeps_picture();

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Press(Button::Start)) => {
                self.goal = GOALS[cx.variant() as usize - 1];
                self.board.deal(cx);
                Dealing
            }
            (Dealing, Enter) => {
                self.board.deal(cx);
                if self.board.is_stuck() { GameOver } else { Choosing }
            }
            (Choosing | Slid, Press(button)) => {
                self.queued = button.direction();
                if state == Slid { self.go_on() } else { self.slide(cx) }
            }
            (Choosing, Enter) => self.slide(cx),
            (Slid, Tick) if cx.after(SECOND / 10) => self.go_on(),
            _ => cx.idle(state),
        }
    }

    fn draw(&self, _: State, screen: &mut Screen) {
        self.board.draw(screen);
        screen.set_caption(format!("Best tile {}, goal {}", self.board.best(), self.goal));
    }
}

impl Game {
    fn slide(&mut self, cx: &mut Context) -> State {
        let Some(way) = self.queued.take() else { return Choosing };
        let (board, points) = self.board.slid(way);
        if board == self.board {
            cx.sound(Sound::Refuse);
            return Choosing;
        }
        self.board = board;
        cx.add_score(points);
        cx.sound(if points > 0 { Sound::Score } else { Sound::Move });
        Slid
    }

    fn go_on(&self) -> State {
        if self.board.best() >= self.goal { Won } else { Dealing }
    }
}

export!(Game);

#[cfg(test)]
mod tests;
