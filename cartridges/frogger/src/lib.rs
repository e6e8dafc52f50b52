//! Frogger: hop from the bottom bank to the top one.
#![forbid(unsafe_code)]

mod course;
mod lane;
mod sounds;
#[cfg(test)]
mod tests;

use brick_sdk::prelude::*;
use course::{Course, Peril};

states! {
    Start => [Spawn],
    /// A frog appears on the bottom bank.
    Spawn => [Moving],
    /// The player hops. In Endless the top bank leads straight to the next crossing's Spawn.
    Moving => [Spawn, Shifting, Collide, Reached],
    /// Logs and cars move on by one cell.
    Shifting => [Moving, Collide],
    Collide => [Spawn, GameOver],
    Reached => won,
    GameOver => lost,
}

const RIVER: u32 = 1;
const ENDLESS: u32 = 2;
const HOME: Point = Point::new(4, HEIGHT - 1);

#[derive(Clone, Default, Serialize, Deserialize)]
struct Frogger {
    course: Course,
    frog: Point,
    lives: Lives,
    crossings: u32,
    /// The highest row that any frog has reached on this course.
    best_row: i32,
    /// What killed the last frog, until the next one hops.
    death: Option<Peril>,
}

impl Cartridge for Frogger {
    type State = State;
    const LABEL: Label = Label::new("frogger", "Frogger")
        .help(
            "Bring the blinking frog to the top bank. Up, Down, Left and Right hop. Stay on the \
             logs: the gaps are water. The river carries you to the right, so start on the left \
             and don't ride off the edge. You have four frogs.",
        )
        .variants(&[
            Variant::new("River"),
            Variant::new("Endless").help(
                "Bring the blinking frog to the top bank, again and again. Up, Down, Left and \
                 Right hop. First dodge the cars on the grey road. Then ride the logs, but not \
                 off the edge. Each crossing is harder. You have four frogs.",
            ),
        ])
        .featured(ENDLESS)
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Press(Button::Start)) => {
                cx.music(sounds::MUSIC);
                self.lay_course(cx)
            }
            (Spawn, Enter) => {
                self.frog = HOME;
                Moving
            }
            // A held arrow doesn't repeat: one hop too many is a death.
            (Moving, Press(Left | Right | Up | Down)) => {
                event.arrow().map_or(Moving, |way| self.hop(way, cx))
            }
            (Moving, Tick) if self.course.beats().any(|beat| cx.every(beat)) => Shifting,
            (Shifting, Enter) => {
                self.frog = self.course.carry(self.frog, |beat| cx.every(beat));
                self.course.shift(|beat| cx.every(beat));
                if self.course.peril(self.frog).is_some() { Collide } else { Moving }
            }
            (Collide, Enter) => self.die(cx),
            (Collide, Tick) if self.lives.burn(cx) => self.lives.if_any(Spawn, GameOver),
            _ => cx.idle(state),
        }
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        if state == Start {
            return;
        }
        self.course.draw(screen);
        if !matches!(state, Collide | GameOver) {
            screen.set(self.frog, Cell::BLINK.tinted(Tint::Green));
        }
        self.lives.draw(screen);
        screen.set_caption(self.death.map_or("", Peril::epitaph));
    }
}

impl Frogger {
    fn lay_course(&mut self, cx: &mut Context) -> State {
        // Unlike the level, this goes on past 10.
        let stage = cx.start_level().get().saturating_add(self.crossings);
        cx.set_level(Level::new(stage));
        cx.set_speed(stage);
        self.course = match cx.variant() {
            RIVER => Course::river(cx.level(), cx),
            _ => Course::road_and_river(stage, cx),
        };
        self.best_row = HOME.y;
        Spawn
    }

    fn hop(&mut self, way: Direction, cx: &mut Context) -> State {
        if !(self.frog + way).on_field() {
            cx.sound(Sound::Refuse);
            return Moving;
        }
        self.frog += way;
        self.death = None;
        if self.course.peril(self.frog).is_some() {
            return Collide;
        }
        cx.play(sounds::HOP);
        if self.frog.y < self.best_row {
            self.best_row = self.frog.y;
            cx.add_score(cx.level().get());
        }
        if self.frog.y == 0 { self.cross(cx) } else { Moving }
    }

    fn cross(&mut self, cx: &mut Context) -> State {
        cx.add_score(10 * cx.level().get() * self.lives.left());
        if cx.variant() == RIVER {
            return Reached;
        }
        cx.play(sounds::CROSSED);
        self.crossings += 1;
        self.lay_course(cx)
    }

    fn die(&mut self, cx: &mut Context) -> State {
        self.death = self.course.peril(self.frog);
        if cx.variant() == RIVER {
            self.lives.lose();
            cx.sound(Sound::Crash);
            return self.lives.if_any(Spawn, GameOver);
        }
        self.lives.explode(self.frog, cx);
        Collide
    }
}

export!(Frogger);
