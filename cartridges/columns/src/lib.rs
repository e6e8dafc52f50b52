//! Columns: line up three gems of a kind, and set off chains.
#![forbid(unsafe_code)]

mod gem;
mod sounds;
#[cfg(test)]
mod tests;
mod well;

use brick_sdk::prelude::*;
use gem::{Gems, Stack};
use well::Well;

states! {
    Start => [Spawn],
    /// A stack appears above the well.
    Spawn => [Falling],
    /// The player moves it, and cycles its gems.
    Falling => [Landed, Matching],
    /// It can still be moved, for a moment.
    Landed => [Falling, Matching],
    /// The well is searched for lines.
    Matching => [Clearing, Spawn, GameOver],
    /// The gems of the lines sparkle, and vanish.
    Clearing => [Sinking],
    /// Those above fall into the gaps.
    Sinking => [Matching],
    GameOver => lost,
}

const GEMS_A_LEVEL: u32 = 30;
const LOCK_TICKS: u32 = 20;
const CLEARING_TICKS: u32 = 24;
const SINKING_TICKS: u32 = 4;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Columns {
    well: Well,
    stack: Stack,
    next: Gems,
    /// How often gems have vanished since the last stack appeared.
    chain: u32,
    gems_cleared: u32,
}

impl Cartridge for Columns {
    type State = State;
    const LABEL: Label = Label::new("columns", "Columns")
        .help(
            "Line up three gems of a kind: across, down or diagonally. Left and Right move the \
             stack, and Action cycles its gems. Down hurries it, and Up drops it. Gems fall into \
             the gaps, and each link of a chain scores more. Keep them below the top of the walls.",
        )
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Press(Button::Start)) => {
                self.next = gem::deal(cx);
                cx.music(sounds::MUSIC);
                Spawn
            }
            (Spawn, Enter) => {
                self.stack = Stack::new(self.next);
                self.next = gem::deal(cx);
                self.chain = 0;
                Falling
            }
            (Falling | Landed, Press(Left) | Repeat(Left)) => self.slide(Direction::Left, state),
            (Falling | Landed, Press(Right) | Repeat(Right)) => self.slide(Direction::Right, state),
            (Falling | Landed, Press(Action)) => {
                self.stack.gems.rotate_right(1);
                cx.play(sounds::CYCLE);
                state
            }
            (Falling | Landed, Press(Up)) => {
                while self.stack.shift(Direction::Down, &self.well) {}
                self.attach(cx)
            }
            (Falling, Tick) if cx.every(self.ticks_a_row(cx)) => {
                self.stack.shift(Direction::Down, &self.well);
                if self.can_fall() { Falling } else { Landed }
            }
            (Landed, Tick) if self.can_fall() => Falling,
            (Landed, Tick) if cx.after(LOCK_TICKS) => self.attach(cx),
            (Matching, Enter) if !self.well.lined_up().is_empty() => {
                self.chain += 1;
                cx.play(sounds::link(self.chain));
                Clearing
            }
            (Matching, Enter) if self.well.overflows() => GameOver,
            (Matching, Enter) => Spawn,
            (Clearing, Tick) if cx.after(CLEARING_TICKS) => self.clear(cx),
            (Sinking, Tick) if cx.every(SINKING_TICKS) => {
                if self.well.sink() {
                    Sinking
                } else {
                    Matching
                }
            }
            _ => cx.idle(state),
        }
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        self.well.draw(screen);
        if matches!(state, Falling | Landed) {
            for (at, gem) in self.stack.cells() {
                screen.set(at, gem);
            }
        }
        if state == Clearing {
            screen.paint(self.well.lined_up(), Cell::glyph('*').tinted(Tint::Yellow));
        }
        for (y, gem) in (0..).zip(self.next) {
            screen.paint_next([(1, y)], gem);
        }
        screen.add_stat("GEMS", self.gems_cleared);
        if self.chain > 1 {
            screen.set_caption(format!("Chain of {}", self.chain));
        }
    }
}

impl Columns {
    fn slide(&mut self, way: Direction, state: State) -> State {
        self.stack.shift(way, &self.well);
        state
    }

    fn can_fall(&self) -> bool {
        self.well.is_free(self.stack.foot + Direction::Down)
    }

    fn attach(&mut self, cx: &mut Context) -> State {
        self.well.attach(self.stack.cells());
        cx.sound(Sound::Land);
        Matching
    }

    fn clear(&mut self, cx: &mut Context) -> State {
        for at in self.well.lined_up() {
            self.well.gems[at] = Cell::OFF;
            self.gems_cleared += 1;
            cx.add_score(self.chain * cx.level().get());
        }
        cx.set_level(Level::new(self.stage(cx)));
        cx.set_speed(self.stage(cx));
        Sinking
    }

    /// The level, but going on past 10.
    fn stage(&self, cx: &Context) -> u32 {
        cx.start_level().get() + self.gems_cleared / GEMS_A_LEVEL
    }

    fn ticks_a_row(&self, cx: &Context) -> u32 {
        if cx.held(Down) {
            return 2;
        }
        let past_10 = self.stage(cx).saturating_sub(10);
        cx.level().pick([36, 30, 25, 21, 17, 14, 11, 9, 7, 6]) - (past_10 / 2).min(3)
    }
}

export!(Columns);
