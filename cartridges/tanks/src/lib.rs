//! Tanks: outshoot wave after wave of hunters.
#![forbid(unsafe_code)]

mod battle;
mod controls;
mod enemy;
mod magazine;
mod sounds;
mod tank;
#[cfg(test)]
mod tests;
mod versus;
mod wave;

use battle::Battle;
use brick_sdk::parts::PerPlayer;
use brick_sdk::prelude::*;
use controls::{Command, Controls};
use versus::Versus;
use wave::Wave;

states! {
    Start => [NewWave, Ready],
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
    /// In Versus, the two players line up for a round.
    Ready => [Duelling],
    Duelling => [RoundOver],
    RoundOver => [Ready, WonBy1, WonBy2, Drawn],
    WonBy1 => won_by_1,
    WonBy2 => won_by_2,
    Drawn => drawn,
}

const CLASSIC: u32 = 1;
const CAMPAIGN: u32 = 2;
const VERSUS: u32 = 3;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Tanks {
    battle: Battle,
    waves_cleared: u32,
    /// Player 1's [`Controls`], under the names that saved games have for them.
    drives_at: u32,
    fires_at: u32,
    lives: Lives,
    #[serde(default)]
    partners_controls: Controls,
    #[serde(default)]
    versus: Option<Versus>,
}

impl Cartridge for Tanks {
    type State = State;
    const LABEL: Label = Label::new("tanks", "Tanks")
        .help(
            "Shoot every enemy to clear the wave. Yours is the tank with the solid back. An arrow \
             turns you, then drives; Action fires. Shots break walls and cancel each other. A \
             boss closes every third wave. A hit costs one of your four tanks.",
        )
        .variants(&[
            Variant::new("Classic"),
            Variant::new("Campaign").help(
                "Clear wave after wave, and make every shell count. You carry four. A hit on an \
                 enemy gives one back, and so do two seconds without firing. Yours is the tank \
                 with the solid back. An arrow turns you, then drives; Action fires.",
            ),
            Variant::new("Versus").two_players().help(
                "Hit a friend's tank before yours is hit. Your tank shows your number. An arrow \
                 turns you, then drives; Action fires. Shots break walls and cancel each other. \
                 Three rounds win.",
            ),
            Variant::new("Together").two_players().help(
                "Fight the waves side by side with a friend. You share four lives, and can't hurt \
                 each other. An arrow turns you, then drives; Action fires one of your four \
                 shells. A hit gives one back, and so do two seconds without firing.",
            ),
        ])
        .featured(CAMPAIGN)
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        if let Some(versus) = &mut self.versus {
            return versus.step(state, event, cx);
        }
        match (state, event) {
            (Start, Press(Button::Start)) => {
                cx.music(sounds::MUSIC);
                self.versus = (cx.variant() == VERSUS).then(Versus::default);
                if self.versus.is_some() { Ready } else { NewWave }
            }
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
            (Fighting, Press(_) | Repeat(_)) => self.obey(event, cx),
            (Fighting, Tick) if cx.reached(self.battle.next_move()) => Advancing,
            (Advancing, Enter) => {
                self.battle.advance(cx);
                self.outcome()
            }
            (Hit, Enter) => {
                self.lives.explode(self.battle.wreck(), cx);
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
                cx.play(sounds::BOSS);
                Spawn
            }
            _ => cx.idle(state),
        }
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        if let Some(versus) = &self.versus {
            return versus.draw(state, screen);
        }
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
    fn obey(&mut self, event: Event, cx: &mut Context) -> State {
        let mut first = Controls { drives_at: self.drives_at, fires_at: self.fires_at };
        let controls = if cx.player() == 1 { &mut first } else { &mut self.partners_controls };
        match controls.read(event, cx) {
            Some(Command::Drive(way)) => self.battle.drive_player(way, cx),
            Some(Command::Fire) => self.battle.fire_player(cx),
            None => {}
        }
        (self.drives_at, self.fires_at) = (first.drives_at, first.fires_at);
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
