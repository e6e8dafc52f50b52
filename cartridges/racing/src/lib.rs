//! Racing: steer through whatever comes down the road.
#![forbid(unsafe_code)]

mod car;
mod road;
mod sounds;
#[cfg(test)]
mod tests;
mod traffic;
mod tunnel;

use brick_sdk::prelude::*;
use car::{CAR, CAR_ROW};
use road::Road;

states! {
    Start => [Spawn],
    /// The car starts on an empty road.
    Spawn => [Driving],
    /// The player steers.
    Driving => [Shifting, Crashed],
    /// The road comes down by one row.
    Shifting => [Driving, Crashed],
    Crashed => [Spawn, GameOver],
    GameOver => lost,
}

const POINTS_A_LEVEL: u32 = 5;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Racing {
    road: Road,
    /// The car's left column.
    car: i32,
    lives: Lives,
}

impl Cartridge for Racing {
    type State = State;
    const LABEL: Label = Label::new("racing", "Racing")
        .help(
            "Pass as many rivals as you can. Yours is the car at the bottom. Left and Right \
             change lane; hold Up or Action to speed up. Every 5 rivals raise the level. A crash \
             costs one of your four cars.",
        )
        .variants(&[
            Variant::new("Two lanes"),
            Variant::new("Three lanes").help(
                "Pass rivals on a road with a third lane. Yours is the car at the bottom. Left \
                 and Right change lane; hold Up or Action to speed up. Every 5 rivals raise the \
                 level. A crash costs one of your four cars.",
            ),
            Variant::new("Tunnel").help(
                "Drive as far as you can through the winding tunnel. Left and Right steer by one \
                 cell; hold Up or Action to speed up. Every 5 points raise the level. Touching \
                 a wall costs one of your four cars.",
            ),
        ])
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Press(Button::Start)) => {
                cx.music(sounds::MUSIC);
                Spawn
            }
            (Spawn, Enter) => {
                self.road = Road::new(cx.variant());
                self.car = self.road.start();
                Driving
            }
            (Driving, Press(Left)) => self.steer(-1, cx),
            (Driving, Press(Right)) => self.steer(1, cx),
            // Between lanes a repeat would carry a long press one lane too far.
            (Driving, Repeat(Left)) if self.road.is_tunnel() => self.steer(-1, cx),
            (Driving, Repeat(Right)) if self.road.is_tunnel() => self.steer(1, cx),
            (Driving, Tick) if cx.after(pace(cx.level(), cx.held(Up) || cx.held(Action))) => {
                Shifting
            }
            (Shifting, Enter) => self.shift(cx),
            (Crashed, Enter) => {
                self.lives.explode((self.car + 1, CAR_ROW + 1), cx);
                Crashed
            }
            (Crashed, Tick) if self.lives.burn(cx) => self.lives.if_any(Spawn, GameOver),
            _ => cx.idle(state),
        }
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        self.road.draw(screen);
        if state == Driving {
            screen.paint(CAR.at((self.car, CAR_ROW)), Cell::ON.tinted(Tint::Blue));
        }
        self.lives.draw(screen);
    }
}

impl Racing {
    fn steer(&mut self, side: i32, cx: &mut Context) -> State {
        if let Some(column) = self.road.beside(self.car, side) {
            self.car = column;
            cx.sound(Sound::Move);
        }
        self.drive_on()
    }

    fn shift(&mut self, cx: &mut Context) -> State {
        // Unlike the level, this goes on past 10.
        let stage = cx.start_level().get() + cx.score() / POINTS_A_LEVEL;
        let points = self.road.shift(stage, cx);
        if points > 0 {
            cx.add_score(points);
            cx.play(sounds::PASSED);
            cx.level_up_every(POINTS_A_LEVEL);
        }
        self.drive_on()
    }

    fn drive_on(&self) -> State {
        if crashes(&self.road, self.car) { Crashed } else { Driving }
    }
}

/// The ticks that the road takes to come down by one row.
fn pace(level: Level, hurrying: bool) -> u32 {
    if hurrying { level.pace(4, 2) } else { level.pace(12, 3) }
}

fn crashes(road: &Road, car: i32) -> bool {
    overlap(road.obstacles(), CAR.at((car, CAR_ROW)))
}

export!(Racing);
