//! Invaders: shoot the formation down before it lands.
#![forbid(unsafe_code)]

mod arcade;
mod cannon;
mod formation;
mod sky;
mod sounds;
#[cfg(test)]
mod tests;

use arcade::Arcade;
use brick_sdk::prelude::*;
use formation::Formation;
use sky::Sky;

states! {
    Start => [NewWave],
    /// A full formation gathers, and the shields are mended.
    NewWave => [Spawn],
    /// The invaders that are left start from the top, in a clear sky.
    Spawn => [Defending],
    /// The player moves and fires.
    Defending => [Advancing, Hit, Cleared],
    /// The shot and the bombs fly, and the formation marches.
    Advancing => [Defending, Hit, Cleared],
    /// A bomb has struck the cannon, or the invaders have landed.
    Hit => [Spawn, GameOver],
    /// No invader is left.
    Cleared => [NewWave],
    GameOver => lost,
}

const ARCADE: u32 = 2;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Invaders {
    sky: Sky,
    waves_cleared: u32,
    lives: Lives,
}

impl Cartridge for Invaders {
    type State = State;
    const LABEL: Label = Label::new("invaders", "Invaders")
        .help(
            "Shoot every invader before they land. Left and Right move the cannon; Action fires, \
             one shot at a time. Dodge their bombs, or hide under a faint shield. A hit or \
             a landing costs one of your four cannons.",
        )
        .variants(&[
            Variant::new("Classic"),
            Variant::new("Arcade").help(
                "Shoot every invader before they land, and try not to miss. Hits in a row score \
                 more, and misses in a row bring them down. The top rank takes two hits. Left \
                 and Right move the cannon; Action fires. After a quiet start, dodge their bombs.",
            ),
        ])
        .featured(ARCADE)
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Press(Button::Start)) => NewWave,
            (NewWave, Enter) => {
                // Unlike the level, this goes on past 10.
                let stage = cx.start_level().get() + self.waves_cleared;
                cx.set_level(Level::new(stage));
                cx.set_speed(stage);
                self.sky = Sky::new(stage);
                Spawn
            }
            (Spawn, Enter) => {
                if cx.variant() == ARCADE {
                    // Here a lost life brings the whole wave back.
                    self.sky.formation = Formation::new(cx.level());
                    self.sky.arcade = Some(Arcade::new(cx));
                }
                self.sky.regroup(cx.time());
                Defending
            }
            (Defending, Press(Left) | Repeat(Left)) => self.slide(-1),
            (Defending, Press(Right) | Repeat(Right)) => self.slide(1),
            (Defending, Press(Action) | Repeat(Action)) => {
                self.sky.fire(cx);
                self.outcome()
            }
            (Defending, Tick) if self.sky.is_due(cx) => Advancing,
            (Advancing, Enter) => {
                self.sky.advance(cx);
                self.outcome()
            }
            (Hit, Enter) => {
                self.lives.explode(self.sky.muzzle(), cx);
                Hit
            }
            (Hit, Tick) if self.lives.burn(cx) => self.lives.if_any(Spawn, GameOver),
            (Cleared, Enter) => {
                self.waves_cleared += 1;
                self.sky.regroup(cx.time());
                cx.sound(Sound::Clear);
                Cleared
            }
            (Cleared, Tick) if cx.after(SECOND) => NewWave,
            _ => cx.idle(state),
        }
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        self.sky.draw(screen);
        self.lives.draw(screen);
        screen.set_caption(match state {
            Cleared => format!("Wave {} cleared", self.waves_cleared),
            Hit | GameOver if self.sky.formation.has_landed() => "They have landed".into(),
            _ => String::new(),
        });
    }
}

impl Invaders {
    fn slide(&mut self, side: i32) -> State {
        self.sky.cannon = (self.sky.cannon + side).clamp(0, WIDTH - 1);
        self.outcome()
    }

    fn outcome(&self) -> State {
        if self.sky.formation.invaders.is_empty() {
            Cleared
        } else if self.sky.cannon_is_hit() || self.sky.formation.has_landed() {
            Hit
        } else {
            Defending
        }
    }
}

export!(Invaders);
