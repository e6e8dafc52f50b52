//! Shooter: shoot the rows away before they come down on the gun.
#![forbid(unsafe_code)]

mod front_row;
mod gun;
mod sounds;
#[cfg(test)]
mod tests;
mod wall;

use brick_sdk::prelude::*;
use front_row::FrontRow;
use gun::{GUN, GUN_ROW};
use wall::Wall;

states! {
    Start => [Spawn],
    /// A fresh wall hangs from the top.
    Spawn => [Aiming],
    /// The player moves and fires.
    Aiming => [Flying, Descending],
    /// Each shot breaks what it has met, or rises by one row.
    Flying => [Aiming, Cleared],
    /// The wall comes down by one row.
    Descending => [Aiming, Crushed],
    /// No brick is left.
    Cleared => [Spawn],
    Crushed => [Spawn, GameOver],
    GameOver => lost,
}

const FRONT_ROW: u32 = 2;

/// The ticks between two shots of a held button.
const RELOAD_TICKS: u32 = 10;
const POINTS_A_LEVEL: u32 = 60;
const CLEARING_BONUS: u32 = 10;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Shooter {
    wall: Wall,
    /// The muzzle's column. At an edge one wing is off the field.
    gun: i32,
    shots: Vec<Point>,
    fires_at: u32,
    descends_at: u32,
    lives: Lives,
    #[serde(default)]
    front_row: Option<FrontRow>,
}

impl Cartridge for Shooter {
    type State = State;
    const LABEL: Label = Label::new("shooter", "Shooter")
        .help(
            "Shoot the bricks away before they come down to your gun. Left and Right move it; \
             Action fires, and may be held. A blinking brick takes its whole row with it. A brick \
             that gets down costs one of your four guns.",
        )
        .variants(&[
            Variant::new("Classic"),
            Variant::new("Front row").help(
                "Shoot the lowest row away, brick by brick. The faint rows behind it can't be \
                 hit yet, and a miss jams your gun for a moment. Left and Right move it; Action \
                 fires. A blinking brick takes its whole row with it.",
            ),
        ])
        .featured(FRONT_ROW)
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Press(Button::Start)) => {
                self.gun = 4;
                self.front_row = (cx.variant() == FRONT_ROW).then(FrontRow::default);
                cx.music(sounds::MUSIC);
                Spawn
            }
            (Spawn, Enter) => {
                self.wall = Wall::new(cx);
                self.descends_at = cx.time() + self.ticks_a_row(cx);
                Aiming
            }
            (Aiming, Press(Left) | Repeat(Left)) => self.slide(-1),
            (Aiming, Press(Right) | Repeat(Right)) => self.slide(1),
            (Aiming, Press(Action) | Repeat(Action)) if self.jammed_until().is_some() => Aiming,
            (Aiming, Tick) if self.jammed_until().is_some_and(|time| cx.reached(time)) => {
                self.unjam()
            }
            (Aiming, Press(Action)) => self.fire(cx),
            (Aiming, Repeat(Action)) if cx.reached(self.fires_at) => self.fire(cx),
            (Aiming, Tick) if cx.reached(self.descends_at) => Descending,
            (Aiming, Tick) if !self.shots.is_empty() => Flying,
            (Flying, Enter) => self.fly(cx),
            (Descending, Enter) => self.descend(cx),
            (Cleared, Enter) => {
                self.shots.clear();
                self.score(CLEARING_BONUS, cx);
                cx.sound(Sound::Clear);
                Cleared
            }
            (Cleared, Tick) if cx.after(SECOND) => Spawn,
            (Crushed, Enter) => {
                self.shots.clear();
                self.lives.explode((self.gun, GUN_ROW), cx);
                Crushed
            }
            (Crushed, Tick) if self.lives.burn(cx) => self.lives.if_any(Spawn, GameOver),
            _ => cx.idle(state),
        }
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        screen.paint(&self.shots, Cell::DIM);
        self.wall.draw(screen);
        if let Some(front_row) = &self.front_row {
            front_row.draw(&self.wall, screen);
        }
        screen.paint(GUN.at((self.gun - 1, GUN_ROW)), Cell::ON.tinted(Tint::Blue));
        if self.jammed_until().is_some() {
            screen.set((self.gun, GUN_ROW), Cell::glyph('X').tinted(Tint::Red));
        }
        self.lives.draw(screen);
        if state == Cleared {
            let unit = if self.front_row.is_some() { "bricks extra" } else { "points" };
            screen.set_caption(format!("All clear: {CLEARING_BONUS} {unit}"));
        }
    }
}

impl Shooter {
    fn slide(&mut self, side: i32) -> State {
        self.gun = (self.gun + side).clamp(0, WIDTH - 1);
        Aiming
    }

    fn fire(&mut self, cx: &mut Context) -> State {
        self.shots.push(Point::new(self.gun, GUN_ROW - 1));
        self.fires_at = cx.time() + RELOAD_TICKS;
        cx.sound(Sound::Shoot);
        Aiming
    }

    fn fly(&mut self, cx: &mut Context) -> State {
        for shot in std::mem::take(&mut self.shots) {
            let (broken, above) = (self.wall.shoot(shot), shot + Direction::Up);
            match broken {
                0 if self
                    .front_row
                    .as_mut()
                    .is_some_and(|row| row.misses(above, &self.wall, cx)) => {}
                0 => self.shots.extend(above.on_field().then_some(above)),
                1 => cx.sound(Sound::Hit),
                _ => cx.play(sounds::CHARGE),
            }
            if broken > 0 {
                self.score(broken, cx);
            }
        }
        if self.wall.lowest_row().is_none() { Cleared } else { Aiming }
    }

    fn jammed_until(&self) -> Option<u32> {
        self.front_row.as_ref()?.jammed_until
    }

    fn unjam(&mut self) -> State {
        if let Some(front_row) = &mut self.front_row {
            front_row.jammed_until = None;
        }
        Aiming
    }

    fn score(&mut self, bricks: u32, cx: &mut Context) {
        if let Some(front_row) = &mut self.front_row {
            front_row.score(bricks, cx);
        } else {
            cx.add_score(bricks);
            cx.level_up_every(POINTS_A_LEVEL);
        }
        cx.set_speed(self.stage(cx));
    }

    /// The level, but going on past 10.
    fn stage(&self, cx: &Context) -> u32 {
        let bricks = self.front_row.as_ref().map_or(cx.score(), |front_row| front_row.bricks);
        cx.start_level().get() + bricks / POINTS_A_LEVEL
    }

    /// Aiming at each brick takes time, so Front row is slower.
    fn ticks_a_row(&self, cx: &Context) -> u32 {
        let ticks = pace(self.stage(cx));
        if self.front_row.is_some() { ticks * 3 / 2 } else { ticks }
    }

    fn descend(&mut self, cx: &mut Context) -> State {
        self.wall.descend(cx);
        // The shots come down with it, or a brick could step over one.
        self.shots.iter_mut().for_each(|shot| shot.y += 1);
        self.descends_at += self.ticks_a_row(cx);
        cx.sound(Sound::Land);
        if self.wall.lowest_row() >= Some(GUN_ROW) { Crushed } else { Aiming }
    }
}

/// The ticks between two rows. Each stage adds as many rows a minute as the one before.
fn pace(stage: u32) -> u32 {
    (60 * SECOND / stage.saturating_mul(4).saturating_add(20)).max(10)
}

export!(Shooter);
