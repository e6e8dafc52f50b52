//! Fill: shoot bricks into the gaps of a wall that comes down.
#![forbid(unsafe_code)]

mod sounds;
#[cfg(test)]
mod tests;
mod wall;

use brick_sdk::prelude::*;
use std::collections::VecDeque;
use wall::Wall;

states! {
    Start => [Spawn],
    /// The gun starts under a new wall.
    Spawn => [Aiming],
    /// No brick is in the air.
    Aiming => [Flying, Descending],
    /// A brick flies up.
    Flying => [Attaching],
    /// The brick joins the wall.
    Attaching => [Aiming, Clearing, Crashed],
    /// A full row blinks, and vanishes.
    Clearing => [Aiming],
    /// A new row pushes the wall down.
    Descending => [Aiming, Crashed],
    Crashed => [Spawn, GameOver],
    GameOver => lost,
}

const GUN: Sprite = Sprite::new(&[".#.", "###"]);
const GUN_ROW: i32 = HEIGHT - GUN.height();
/// A thinner wall grows at once, so that a quick player never waits.
const FEWEST_ROWS: i32 = 4;
const ROWS_A_TICK: i32 = 3;
const CLEARING_TICKS: u32 = 8;
const POINTS_A_LEVEL: u32 = 10;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Fill {
    wall: Wall,
    /// The column of the muzzle.
    gun: i32,
    /// Only the first flies. The others wait their turn, so that no press is lost.
    shots: VecDeque<Point>,
    next_row_at: u32,
    lives: Lives,
}

impl Cartridge for Fill {
    type State = State;
    const LABEL: Label = Label::new("fill", "Fill")
        .help(
            "Fill the gaps in the wall before it comes down on your gun. Left and Right move; \
             Action or Up fires a brick, which sticks where the faint mark is. A full row vanishes \
             and scores 1. Aim well: a stray brick starts a new row. You have four guns.",
        )
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Press(Button::Start)) => {
                cx.music(sounds::MUSIC);
                Spawn
            }
            (Spawn, Enter) => {
                (self.wall, self.gun) = (Wall::default(), WIDTH / 2);
                Aiming
            }
            (Aiming | Flying | Clearing, Press(Left) | Repeat(Left)) => self.slide(-1, state, cx),
            (Aiming | Flying | Clearing, Press(Right) | Repeat(Right)) => self.slide(1, state, cx),
            (Aiming | Flying | Clearing, Press(Action | Up)) => {
                self.shots.push_back(Point::new(self.gun, GUN_ROW));
                cx.sound(Sound::Shoot);
                if state == Aiming { Flying } else { state }
            }
            // The wall goes first, so that steady fire can't hold it up.
            (Aiming, Enter | Tick) if self.row_is_due(cx) => Descending,
            (Aiming, Enter) if !self.shots.is_empty() => Flying,
            (Flying, Tick) => self.fly(),
            (Attaching, Enter) => self.attach(cx),
            (Clearing, Tick) if cx.after(CLEARING_TICKS) => {
                self.wall.remove_full_row();
                cx.add_score(1);
                cx.level_up_every(POINTS_A_LEVEL);
                Aiming
            }
            (Descending, Enter) => self.descend(cx),
            (Crashed, Enter) => {
                self.shots.clear();
                self.lives.explode((self.gun, GUN_ROW), cx);
                Crashed
            }
            (Crashed, Tick) if self.lives.burn(cx) => self.lives.if_any(Spawn, GameOver),
            _ => cx.idle(state),
        }
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        if matches!(state, Aiming | Flying | Clearing) {
            screen.set(self.wall.landing(self.gun), Cell::DIM);
            screen.paint(GUN.at((self.gun - 1, GUN_ROW)), Cell::ON.tinted(Tint::Blue));
            screen.paint(self.shots.front(), Cell::ON.tinted(Tint::Blue));
        }
        self.wall.draw(screen);
        self.lives.draw(screen);
    }
}

impl Fill {
    fn slide(&mut self, side: i32, state: State, cx: &mut Context) -> State {
        if (0..WIDTH).contains(&(self.gun + side)) {
            self.gun += side;
            cx.sound(Sound::Move);
        }
        state
    }

    fn fly(&mut self) -> State {
        let shot = &mut self.shots[0];
        shot.y -= ROWS_A_TICK;
        if shot.y > self.wall.landing(shot.x).y { Flying } else { Attaching }
    }

    fn attach(&mut self, cx: &mut Context) -> State {
        if let Some(shot) = self.shots.pop_front() {
            self.wall.attach(shot.x);
        }
        if self.wall.full_row().is_some() {
            cx.play(sounds::ROW_FILLED);
            return Clearing;
        }
        cx.sound(Sound::Land);
        self.aim_on()
    }

    fn row_is_due(&self, cx: &Context) -> bool {
        self.wall.depth() < FEWEST_ROWS || cx.reached(self.next_row_at)
    }

    fn descend(&mut self, cx: &mut Context) -> State {
        self.wall.grow(cx.level(), cx);
        let stage = cx.start_level().get() + cx.score() / POINTS_A_LEVEL;
        self.next_row_at = cx.time() + pace(stage);
        self.aim_on()
    }

    fn aim_on(&self) -> State {
        if self.wall.depth() > GUN_ROW { Crashed } else { Aiming }
    }
}

/// The ticks between two new rows. The stage is the level, but goes on past 10.
fn pace(stage: u32) -> u32 {
    Level::new(stage).pace(240, 78) - 6 * stage.saturating_sub(10).min(8)
}

export!(Fill);
