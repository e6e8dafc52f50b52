//! Shooter: shoot the rows away before they come down on the gun.
#![forbid(unsafe_code)]

mod gun;
#[cfg(test)]
mod tests;
mod wall;

use brick_sdk::prelude::*;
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
}

impl Cartridge for Shooter {
    type State = State;
    const LABEL: Label = Label::new("shooter", "Shooter")
        .help(
            "Shoot the bricks away before they come down to your gun. Left and Right move it; \
             Action fires, and may be held. A blinking brick takes its whole row with it. A brick \
             that gets down costs one of your four guns.",
        )
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Press(Button::Start)) => {
                self.gun = 4;
                Spawn
            }
            (Spawn, Enter) => {
                self.wall = Wall::new(cx);
                self.descends_at = cx.time() + pace(stage(cx));
                Aiming
            }
            (Aiming, Press(Left) | Repeat(Left)) => self.slide(-1),
            (Aiming, Press(Right) | Repeat(Right)) => self.slide(1),
            (Aiming, Press(Action)) => self.fire(cx),
            (Aiming, Repeat(Action)) if cx.reached(self.fires_at) => self.fire(cx),
            (Aiming, Tick) if cx.reached(self.descends_at) => Descending,
            (Aiming, Tick) if !self.shots.is_empty() => Flying,
            (Flying, Enter) => self.fly(cx),
            (Descending, Enter) => self.descend(cx),
            (Cleared, Enter) => {
                self.shots.clear();
                score(CLEARING_BONUS, Sound::Clear, cx);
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
        screen.paint(GUN.at((self.gun - 1, GUN_ROW)), Cell::ON.tinted(Tint::Blue));
        self.lives.draw(screen);
        if state == Cleared {
            screen.set_caption(format!("All clear: {CLEARING_BONUS} points"));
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
        self.shots.retain_mut(|shot| {
            let broken = self.wall.shoot(*shot);
            match broken {
                0 => shot.y -= 1,
                1 => score(1, Sound::Hit, cx),
                _ => score(broken, Sound::Score, cx),
            }
            broken == 0 && shot.on_field()
        });
        if self.wall.lowest_row().is_none() { Cleared } else { Aiming }
    }

    fn descend(&mut self, cx: &mut Context) -> State {
        self.wall.descend(cx);
        // The shots come down with it, or a brick could step over one.
        self.shots.iter_mut().for_each(|shot| shot.y += 1);
        self.descends_at += pace(stage(cx));
        cx.sound(Sound::Land);
        if self.wall.lowest_row() >= Some(GUN_ROW) { Crushed } else { Aiming }
    }
}

fn score(points: u32, sound: Sound, cx: &mut Context) {
    cx.add_score(points);
    cx.sound(sound);
    cx.level_up_every(POINTS_A_LEVEL);
    cx.set_speed(stage(cx));
}

/// The level, but going on past 10.
fn stage(cx: &Context) -> u32 {
    cx.start_level().get() + cx.score() / POINTS_A_LEVEL
}

/// The ticks between two rows. Each stage adds as many rows a minute as the one before.
fn pace(stage: u32) -> u32 {
    (60 * SECOND / stage.saturating_mul(4).saturating_add(20)).max(10)
}

export!(Shooter);
