//! Four in a row: drop discs in turn, until four of a kind are in a line.
#![forbid(unsafe_code)]

mod board;
mod strategy;

use board::{Board, COLUMNS, Holes, ROWS, column, places};
use brick_sdk::parts::{PerPlayer, opponent};
use brick_sdk::prelude::*;

states! {
    Start => [Choosing, Thinking],
    /// A person is to drop a disc.
    Choosing => [Falling],
    /// The console is to.
    Thinking => [Falling],
    Falling => [Choosing, Thinking, WonBy1, WonBy2, Drawn],
    WonBy1 => won_by_1,
    WonBy2 => won_by_2,
    Drawn => drawn,
}

/// The board's top left hole, on the field.
const CORNER: Point = Point::new(1, 8);
/// The row from which a disc is dropped, counted from the board's top.
const HAND_ROW: i32 = -2;
/// They differ in shape, for displays with one colour.
const DISCS: PerPlayer<Cell> = PerPlayer::new(Cell::ON, Cell::glyph('X'));
const TINTS: PerPlayer<Tint> = PerPlayer::new(Tint::Red, Tint::Blue);

#[derive(Clone, Default, Serialize, Deserialize)]
struct Four {
    board: Board,
    /// Whose disc is next, or was the last. The console is player 2.
    turn: u32,
    /// That disc, from the board's top left.
    disc: Point,
    has_two_players: bool,
}

impl Cartridge for Four {
    type State = State;
    const LABEL: Label = Label::new("four", "Four in a row")
        .help(
            "Line up four discs before the console does. A line goes across, up or diagonally. \
             You have the bricks. Left and Right choose a column, and Action or Down drops a disc. \
             The level is the console's strength.",
        )
        .variants(&[
            Variant::new("Against the console"),
            Variant::new("Two players").two_players().levels(1).help(
                "Line up four discs before a friend does. A line goes across, up or diagonally. \
                 Player 1 has the bricks, and player 2 the crosses. Left and Right choose a \
                 column, and Action or Down drops a disc.",
            ),
        ])
        .keeps_picture()
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Press(Button::Start)) => {
                self.has_two_players = cx.players() == 2;
                self.give_turn(1 + cx.below(2))
            }
            (Choosing, _) if cx.player() != self.turn => cx.idle(state),
            (Choosing, Press(Left) | Repeat(Left)) => self.aim(self.disc.x - 1, cx),
            (Choosing, Press(Right) | Repeat(Right)) => self.aim(self.disc.x + 1, cx),
            (Choosing, PointAt(at)) => self.aim(at.x - CORNER.x, cx),
            (Choosing, Press(Action | Down)) if self.target() == 0 => {
                cx.sound(Sound::Refuse);
                Choosing
            }
            (Choosing, Press(Action | Down)) => Falling,
            (Thinking, Tick) if cx.after(SECOND / 2) => {
                self.disc.x = strategy::choose(self.board, self.turn, cx.level(), cx);
                Falling
            }
            (Falling, Tick) if cx.every(3) => {
                self.disc.y += 1;
                if places(self.target()).eq([self.disc]) { self.land(cx) } else { Falling }
            }
            _ => cx.idle(state),
        }
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        for y in 0..=ROWS + 1 {
            screen.paint([CORNER + (-1, y), CORNER + (COLUMNS, y)], Cell::DIM);
        }
        screen.paint((0..COLUMNS).map(|x| CORNER + (x, ROWS)), Cell::DIM);
        let mut paint = |holes, cell| screen.paint(places(holes).map(|at| CORNER + at), cell);
        for (player, &tint) in TINTS.iter() {
            paint(self.board.discs[player], DISCS[player].tinted(tint));
            paint(self.board.fours(player), Cell::BLINK.tinted(tint));
        }
        if matches!(state, Choosing | Thinking | Falling) {
            screen.set(CORNER + self.disc, DISCS[self.turn].tinted(TINTS[self.turn]));
        }
        if state == Choosing {
            screen.set_cursor(CORNER + self.disc);
        }
        screen.set_caption(match (state, self.has_two_players) {
            (Choosing, true) => format!("Player {}'s turn.", self.turn),
            (WonBy1 | WonBy2, true) => format!("Player {} has four in a row.", self.turn),
            (Choosing, false) => "Your turn.".into(),
            (WonBy1, false) => "You have four in a row.".into(),
            (WonBy2, false) => "The console has four in a row.".into(),
            (Thinking, _) => "The console is thinking.".into(),
            (Drawn, _) => "The board is full.".into(),
            (Start | Falling, _) => String::new(),
        });
    }
}

impl Four {
    /// The hole that the disc would fall into. A full column has none.
    fn target(&self) -> Holes {
        self.board.playable() & column(self.disc.x)
    }

    fn aim(&mut self, x: i32, cx: &mut Context) -> State {
        let x = x.clamp(0, COLUMNS - 1);
        if x != self.disc.x {
            self.disc.x = x;
            cx.sound(Sound::Move);
        }
        Choosing
    }

    fn give_turn(&mut self, player: u32) -> State {
        self.turn = player;
        self.disc = Point::new(COLUMNS / 2, HAND_ROW);
        if player == 2 && !self.has_two_players { Thinking } else { Choosing }
    }

    fn land(&mut self, cx: &mut Context) -> State {
        self.board = self.board.with(self.turn, self.target());
        // The fuller the column, the higher the note.
        cx.tone([523, 440, 392, 330, 294, 262][self.disc.y as usize], 5);
        let holes_left = self.board.empty().count_ones();
        if self.board.fours(self.turn) != 0 {
            cx.add_score_for(self.turn, (100 + 5 * holes_left) * cx.level().get());
            if self.turn == 1 { WonBy1 } else { WonBy2 }
        } else if holes_left == 0 {
            for player in [1, 2] {
                cx.add_score_for(player, 50 * cx.level().get());
            }
            Drawn
        } else {
            self.give_turn(opponent(self.turn))
        }
    }
}

export!(Four);

#[cfg(test)]
mod tests;
