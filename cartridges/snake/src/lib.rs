//! Snake: eat, grow, and don't run into anything.
#![forbid(unsafe_code)]

mod arena;
mod body;

use arena::Arena;
use body::Body;
use brick_sdk::prelude::*;

states! {
    Start => [Spawn],
    /// Food appears.
    Spawn => [Moving, Won],
    /// The snake waits for its next step, and the player queues turns.
    Moving => [Shifting],
    /// The snake takes a step.
    Shifting => [Moving, Eating, GameOver],
    Eating => [Spawn],
    Won => won,
    GameOver => lost,
}

const POINTS_A_LEVEL: u32 = 5;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Snake {
    arena: Arena,
    body: Body,
    food: Option<Point>,
}

impl Cartridge for Snake {
    type State = State;
    const LABEL: Label = Label::new("snake", "Snake")
        .help(
            "Eat the blinking food until the snake fills the field. Don't hit an edge or \
             yourself. The arrows turn; hold Action to hurry.",
        )
        .variants(&[
            Variant::new("Classic"),
            Variant::new("Wrapping").help(
                "Leave by one edge, and come in at the other. Eat the blinking food until the \
                 snake fills the field, and don't hit yourself. The arrows turn; hold Action to \
                 hurry.",
            ),
            Variant::new("Mazes").help(
                "Find your way between the walls of a maze. Eat the blinking food until the \
                 snake fills it. Don't hit an edge, a faint wall or yourself. The arrows turn; \
                 hold Action to hurry.",
            ),
        ])
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Press(Button::Start)) => {
                self.arena = Arena::of_variant(cx);
                Spawn
            }
            (Spawn, Enter) => {
                self.food = cx.pick(self.arena.floor().filter(|&at| !self.body.covers(at)));
                if self.food.is_some() { Moving } else { Won }
            }
            (Moving, Press(button)) => {
                if button.direction().is_some_and(|way| self.body.queue_turn(way)) {
                    cx.sound(Sound::Turn);
                }
                Moving
            }
            (Moving, Tick) if cx.after(ticks_a_step(cx)) => Shifting,
            (Shifting, Enter) => match self.arena.entered_at(self.body.aim()) {
                Some(to) if Some(to) == self.food => {
                    self.body.grow(to);
                    Eating
                }
                Some(to) if !self.body.blocks(to) => {
                    self.body.crawl(to);
                    Moving
                }
                _ => GameOver,
            },
            (Eating, Enter) => {
                cx.add_score(1);
                cx.sound(Sound::Score);
                cx.level_up_every(POINTS_A_LEVEL);
                Spawn
            }
            _ => cx.idle(state),
        }
    }

    fn draw(&self, _: State, screen: &mut Screen) {
        self.arena.draw(screen);
        self.body.draw(screen);
        screen.paint(self.food, Cell::BLINK);
    }
}

fn ticks_a_step(cx: &Context) -> u32 {
    if cx.held(Action) { 4 } else { cx.level().pace(24, 7) }
}

export!(Snake);

#[cfg(test)]
mod tests;
