//! Minesweeper: open every cell that has no mine.
#![forbid(unsafe_code)]

mod clock;
mod field;
mod layout;
mod logic;
mod sounds;

use brick_sdk::prelude::*;
use clock::Clock;
use field::Field;
use layout::Layout;

states! {
    Start => [Covered],
    /// The player chooses where to begin. There are no mines yet, and the clock stands.
    Covered => [Laying],
    /// The mines are laid, away from the cursor.
    Laying => [Opening],
    /// The cell under the cursor opens, and perhaps more.
    Opening => [Sweeping, Won, GameOver],
    /// The player thinks and flags, against the clock.
    Sweeping => [Opening],
    Won => won,
    GameOver => lost,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Minesweeper {
    field: Field,
    cursor: Point,
    clock: Clock,
}

/// The rules, after a variant's own first sentence.
macro_rules! help {
    ($summary:literal) => {
        concat!(
            $summary,
            " A number counts the mines around it. The arrows or the mouse move the cursor; \
             Action (left click) opens, and Alt (right click) flags. Action on a number with all \
             its flags opens the cells around it. The first cell is always safe."
        )
    };
}

impl Cartridge for Minesweeper {
    type State = State;
    const LABEL: Label = Label::new("minesweeper", "Minesweeper")
        .help(help!("Open every cell that has no mine."))
        .variants(&[
            Variant::new("Classic").rank(Rank::Time),
            Variant::new("Tall").rank(Rank::Time).help(help!("Clear a field twice as tall.")),
            Variant::new("No guessing")
                .rank(Rank::Time)
                .help(help!("Clear a field that logic alone can solve.")),
        ])
        .keeps_picture()
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Enter) => {
                let layout = Layout::of_variant(cx.variant());
                self.field = Field::new(layout);
                self.cursor = Point::new(4, layout.rows() / 2 - 1);
                Start
            }
            (Start, Press(Button::Start)) => Covered,
            (Covered, Press(Action)) if !self.field.is_flagged(self.cursor) => Laying,
            (Laying, Enter) => {
                self.field.lay_mines(self.cursor, cx);
                self.clock = Clock::start(cx);
                Opening
            }
            (Sweeping, Press(Action)) => Opening,
            (Opening, Enter) => self.open(cx),
            (Sweeping, Tick) if self.clock.is_behind(cx) => {
                self.clock.update(cx);
                Sweeping
            }
            (Covered | Sweeping, Press(Alt)) => {
                if self.field.toggle_flag(self.cursor) {
                    cx.play(sounds::FLAG);
                } else {
                    cx.sound(Sound::Refuse);
                }
                state
            }
            (Covered | Sweeping, PointAt(at)) => self.point_at(at, state),
            (Covered | Sweeping, _) => match event.arrow() {
                Some(way) => self.point_at(self.cursor + way, state),
                None => cx.idle(state),
            },
            _ => cx.idle(state),
        }
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        self.field.draw(matches!(state, Won | GameOver), screen);
        screen.set_height(self.field.layout.rows());
        screen.set_cursor(self.cursor);
        let (mines, time) = (self.field.mines_left(), self.clock);
        screen.set_caption(match state {
            Won => format!("Cleared! Mines left 0, time {time}"),
            GameOver => format!("Boom! Mines left {mines}, time {time}"),
            _ => format!("Mines left {mines}, time {time}"),
        });
    }
}

impl Minesweeper {
    fn point_at(&mut self, at: Point, state: State) -> State {
        if self.field.layout.contains(at) {
            self.cursor = at;
        }
        state
    }

    fn open(&mut self, cx: &mut Context) -> State {
        let opened = self.field.open(self.cursor);
        if opened.is_empty() {
            cx.sound(Sound::Refuse);
            return Sweeping;
        }
        self.clock.update(cx);
        if opened.iter().any(|&at| self.field.mines.has(at)) {
            cx.play(sounds::MINE);
            return GameOver;
        }
        if opened.len() > 8 {
            cx.play(sounds::CLEARING);
        } else {
            cx.sound(Sound::Move);
        }
        if self.field.is_cleared() { Won } else { Sweeping }
    }
}

export!(Minesweeper);

#[cfg(test)]
mod tests;
