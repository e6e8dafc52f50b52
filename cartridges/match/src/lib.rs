//! Match: make your three shapes the same as the three that fall.
#![forbid(unsafe_code)]

mod shape;
mod sounds;
#[cfg(test)]
mod tests;

use brick_sdk::prelude::*;
use shape::{Shape, deal};

states! {
    Start => [Spawn],
    /// Three shapes appear at the top.
    Spawn => [Choosing],
    /// The player changes the three at the bottom.
    Choosing => [Shifting, Dropping],
    /// The falling shapes come down by one row.
    Shifting => [Choosing, Landing],
    /// They rush down, and the choice stands.
    Dropping => [Landing],
    /// Each is compared with the one under it.
    Landing => [Matched, Missed],
    Matched => [Spawn],
    /// The pairs that differ blink.
    Missed => [Spawn, GameOver],
    GameOver => lost,
}

const COLUMNS: [i32; 3] = [1, 4, 7];
const OWN_ROW: i32 = HEIGHT - 2;
/// The falling shapes stop a row short, so that they never merge with the player's.
const LAST_ROW: i32 = OWN_ROW - 3;
/// A drop from above this row scores double.
const BONUS_ROW: i32 = 8;
const POINTS_A_LEVEL: u32 = 10;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Match {
    falling: [Shape; 3],
    /// The top row of the falling shapes.
    row: i32,
    own: [Shape; 3],
    /// What a match would score.
    stake: u32,
    lives: Lives,
}

impl Cartridge for Match {
    type State = State;
    const LABEL: Label = Label::new("match", "Match")
        .help(
            "Make your three shapes the same as the three that fall. Left, Up (or \
             Down) and Right each add a brick to one; after four comes one again. Action drops the \
             shapes. A match scores 1, or 2 if dropped from above the side marks. A miss costs one \
             of your four lives.",
        )
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Press(Button::Start)) => Spawn,
            (Spawn, Enter) => {
                self.falling = deal(self.own, cx.level(), cx);
                (self.row, self.stake) = (0, 1);
                Choosing
            }
            (Choosing, Press(Left)) => self.cycle(0, cx),
            (Choosing, Press(Up | Down)) => self.cycle(1, cx),
            (Choosing, Press(Right)) => self.cycle(2, cx),
            (Choosing, Press(Action)) => {
                self.stake = if self.row < BONUS_ROW { 2 } else { 1 };
                Dropping
            }
            (Choosing, Tick) if cx.after(pace(stage(cx))) => Shifting,
            (Shifting, Enter) | (Dropping, Tick) if self.row == LAST_ROW => Landing,
            (Shifting, Enter) => {
                self.row += 1;
                Choosing
            }
            (Dropping, Tick) => {
                self.row += 1;
                Dropping
            }
            (Landing, Enter) if self.own == self.falling => {
                cx.add_score(self.stake);
                cx.play(if self.stake > 1 { sounds::MATCHED_EARLY } else { sounds::MATCHED });
                cx.level_up_every(POINTS_A_LEVEL);
                Matched
            }
            (Landing, Enter) => {
                self.lives.lose();
                cx.sound(Sound::Crash);
                Missed
            }
            (Matched, Tick) if cx.after(SECOND / 3) => Spawn,
            (Missed, Tick) if cx.after(3 * SECOND / 2) => self.lives.if_any(Spawn, GameOver),
            _ => cx.idle(state),
        }
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        screen.paint([(0, BONUS_ROW + 1), (WIDTH - 1, BONUS_ROW + 1)], Cell::DIM);
        for ((x, own), falling) in COLUMNS.into_iter().zip(self.own).zip(self.falling) {
            let cell = match state {
                Matched => Cell::ON.tinted(Tint::Green),
                Missed if own != falling => Cell::BLINK.tinted(Tint::Red),
                _ => Cell::ON,
            };
            screen.paint(Shape::Square.at(x, OWN_ROW), Cell::DIM);
            screen.paint(own.at(x, OWN_ROW), cell);
            if !matches!(state, Start | Matched) {
                screen.paint(falling.at(x, self.row), cell);
            }
        }
        self.lives.draw(screen);
    }
}

impl Match {
    fn cycle(&mut self, place: usize, cx: &mut Context) -> State {
        self.own[place] = self.own[place].next();
        cx.tone(sounds::PLACES[place], 3);
        Choosing
    }
}

/// Unlike the level, this goes on past 10.
fn stage(cx: &Context) -> u32 {
    cx.start_level().get() + cx.score() / POINTS_A_LEVEL
}

/// The ticks that the shapes take to come down by one row.
fn pace(stage: u32) -> u32 {
    Level::new(stage).pace(22, 9) - (stage.saturating_sub(10) / 2).min(4)
}

export!(Match);
