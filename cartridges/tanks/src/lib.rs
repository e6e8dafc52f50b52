//! Tanks: outshoot wave after wave of hunters.
#![forbid(unsafe_code)]

mod battle;
mod enemy;
mod tank;
#[cfg(test)]
mod tests;
mod wave;

use battle::Battle;
use brick_sdk::prelude::*;
use wave::Wave;

states! {
    Start => [NewWave],
    /// New walls go up.
    NewWave => [Spawn],
    /// The player and the enemies that are left take their places.
    Spawn => [Fighting],
    /// The player drives and fires.
    Fighting => [Advancing, Hit, Cleared],
    /// Shots fly, and enemies hunt, fire and enter.
    Advancing => [Fighting, Hit, Cleared],
    Hit => [Spawn, GameOver],
    /// No enemy is left.
    Cleared => [NewWave, Boss],
    /// The walls come down and the boss is called.
    Boss => [Spawn],
    GameOver => lost,
}

/// The ticks between two moves, and two shots, of a held button. The console repeats too quickly
/// for a tank.
const DRIVE_TICKS: u32 = 6;
const RELOAD_TICKS: u32 = 20;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Tanks {
    battle: Battle,
    waves_cleared: u32,
    drives_at: u32,
    fires_at: u32,
    lives: Lives,
}

impl Cartridge for Tanks {
    type State = State;
    const LABEL: Label = Label::new("tanks", "Tanks")
        .help(
            "Shoot every enemy to clear the wave. Yours is the tank with the solid back. An arrow \
             turns you, then drives; Action fires. Shots break walls and cancel each other. A \
             boss closes every third wave. A hit costs one of your four tanks.",
        )
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Press(Button::Start)) => NewWave,
            (NewWave, Enter) => {
                let wave = Wave::new(cx.start_level(), self.waves_cleared);
                cx.set_speed(wave.stage());
                self.battle = Battle::new(wave);
                Spawn
            }
            (Spawn, Enter) => {
                self.battle.deploy(cx);
                Fighting
            }
            (Fighting, Press(Action)) => self.fire(cx),
            (Fighting, Repeat(Action)) if cx.reached(self.fires_at) => self.fire(cx),
            (Fighting, Press(_)) => self.drive(event, cx),
            (Fighting, Repeat(_)) if cx.reached(self.drives_at) => self.drive(event, cx),
            (Fighting, Tick) if cx.reached(self.battle.next_move()) => Advancing,
            (Advancing, Enter) => {
                self.battle.advance(cx);
                self.outcome()
            }
            (Hit, Enter) => {
                self.lives.explode(self.battle.player.centre, cx);
                Hit
            }
            (Hit, Tick) if self.lives.burn(cx) => self.lives.if_any(Spawn, GameOver),
            (Cleared, Enter) => self.celebrate(cx),
            (Cleared, Tick) if cx.after(SECOND) => {
                if self.battle.boss_waits {
                    Boss
                } else {
                    NewWave
                }
            }
            (Boss, Enter) => {
                self.battle.call_boss();
                Spawn
            }
            _ => cx.idle(state),
        }
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        if state != Start {
            self.battle.draw(screen);
        }
        self.lives.draw(screen);
        screen.set_caption(match (state, self.battle.boss_armour()) {
            (Cleared, _) if self.battle.boss_waits => "Here comes the boss!".into(),
            (Cleared, _) => format!("Wave {} cleared", self.waves_cleared),
            (_, Some(armour)) => format!("Boss armour: {armour}"),
            _ => String::new(),
        });
    }
}

impl Tanks {
    fn drive(&mut self, event: Event, cx: &mut Context) -> State {
        if let Some(way) = event.arrow() {
            self.drives_at = cx.time() + DRIVE_TICKS;
            self.battle.drive_player(way, cx);
        }
        self.outcome()
    }

    fn fire(&mut self, cx: &mut Context) -> State {
        self.fires_at = cx.time() + RELOAD_TICKS;
        self.battle.fire_player(cx);
        self.outcome()
    }

    fn outcome(&self) -> State {
        if self.battle.player_is_hit {
            Hit
        } else if self.battle.is_won() {
            Cleared
        } else {
            Fighting
        }
    }

    fn celebrate(&mut self, cx: &mut Context) -> State {
        self.battle.shots.clear();
        cx.sound(Sound::Clear);
        if !self.battle.boss_waits {
            self.waves_cleared += 1;
            cx.set_level(cx.level().plus(1));
        }
        Cleared
    }
}

export!(Tanks);
