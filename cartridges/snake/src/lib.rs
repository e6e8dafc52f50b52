//! Snake: eat, grow, and don't run into anything.
#![forbid(unsafe_code)]

mod arena;
mod body;
mod sounds;
mod versus;

use arena::Arena;
use body::{Body, FIRST_LENGTH};
use brick_sdk::prelude::*;
use versus::Versus;

states! {
    Start => [Spawn, Ready],
    /// Food appears.
    Spawn => [Moving, Won],
    /// The snake waits for its next step, and the player queues turns.
    Moving => [Shifting],
    /// The snake takes a step.
    Shifting => [Moving, Eating, GameOver],
    Eating => [Spawn],
    Won => won,
    GameOver => lost,
    /// Two players line up for a round.
    Ready => [Racing],
    /// Both move at once.
    Racing => [RoundOver],
    RoundOver => [Ready, WonBy1, WonBy2, Drawn],
    WonBy1 => won_by_1,
    WonBy2 => won_by_2,
    Drawn => drawn,
}

const ARCADE: u32 = 4;
const TWO_SNAKES: u32 = 5;
const LIGHT_CYCLES: u32 = 6;

const MEALS_A_LEVEL: u32 = 5;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Snake {
    arena: Arena,
    body: Body,
    food: Option<Point>,
    #[serde(default)]
    versus: Option<Versus>,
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
            Variant::new("Arcade").help(
                "The faster the snake, the more its food is worth. Each piece scores the level, \
                 and five raise it. Don't hit an edge or yourself. The arrows turn; hold Action \
                 to hurry.",
            ),
            Variant::new("Two snakes").two_players().help(
                "Cut a friend's snake off, or outgrow it. Your head shows your number, and the \
                 arrows turn. A crash loses the round, and eight pieces of food win it. The best \
                 of five rounds wins.",
            ),
            Variant::new("Light cycles").two_players().help(
                "Wall a friend in with your trail. Your cycle shows your number, and the arrows \
                 turn. Hitting a trail or an edge loses the round. The best of five rounds wins.",
            ),
        ])
        .featured(ARCADE)
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        if let Some(versus) = &mut self.versus {
            return versus.step(state, event, cx);
        }
        match (state, event) {
            (Start, Press(Button::Start)) => {
                cx.music(sounds::MUSIC);
                if cx.players() == 2 {
                    self.versus = Some(Versus::default());
                    return Ready;
                }
                self.arena = Arena::of_variant(cx);
                Spawn
            }
            (Spawn, Enter) => {
                self.food = cx.pick(self.arena.floor().filter(|&at| !self.body.covers(at)));
                if self.food.is_some() { Moving } else { Won }
            }
            (Moving, Press(button)) => {
                self.body.steer(button, cx);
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
                cx.add_score(if cx.variant() == ARCADE { cx.level().get() } else { 1 });
                cx.play(sounds::GULP);
                let meals = self.body.cells.len().saturating_sub(FIRST_LENGTH) as u32;
                cx.set_level(cx.start_level().plus(meals / MEALS_A_LEVEL));
                Spawn
            }
            _ => cx.idle(state),
        }
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        if let Some(versus) = &self.versus {
            return versus.draw(state, screen);
        }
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
