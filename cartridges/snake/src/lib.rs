//! Snake: eat, grow, and don't run into anything.
#![forbid(unsafe_code)]

use brick_sdk::prelude::*;
use std::collections::VecDeque;

states! {
    Start => [Spawn],
    /// Food appears.
    Spawn => [Moving, Won],
    /// The snake waits for its next step, and the player queues turns.
    Moving => [Shifting],
    Shifting => [Moving, Eating, GameOver],
    Eating => [Spawn],
    Won => won,
    GameOver => lost,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Snake {
    /// Head first.
    body: VecDeque<Point>,
    heading: Direction,
    turns: VecDeque<Direction>,
    food: Option<Point>,
}

impl Cartridge for Snake {
    type State = State;
    const LABEL: Label = Label::new("snake", "Snake")
        .help("Eat the blinking food and fill the field. The arrows turn; hold Action to hurry.");

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Press(Button::Start)) => {
                self.body = (12..16).map(|y| Point::new(4, y)).collect();
                Spawn
            }
            (Spawn, Enter) => {
                self.food = cx.pick(Point::all().filter(|at| !self.body.contains(at)));
                if self.food.is_some() { Moving } else { Won }
            }
            (Moving, Press(button)) => {
                let last = self.turns.back().copied().unwrap_or(self.heading);
                self.turns
                    .extend(button.direction().filter(|&to| to != last && to != last.opposite()));
                Moving
            }
            (Moving, Tick)
                if cx.after(if cx.held(Action) { 4 } else { cx.level().pace(24, 7) }) =>
            {
                Shifting
            }
            (Shifting, Enter) => self.shift(),
            (Eating, Enter) => {
                cx.add_score(1);
                cx.sound(Sound::Score);
                cx.level_up_every(5);
                Spawn
            }
            _ => cx.idle(state),
        }
    }

    fn draw(&self, _: State, screen: &mut Screen) {
        screen.paint(self.body.iter().copied(), Cell::ON);
        screen.paint(self.food, Cell::BLINK);
    }
}

impl Snake {
    fn shift(&mut self) -> State {
        self.heading = self.turns.pop_front().unwrap_or(self.heading);
        let head = self.body[0] + self.heading;
        // The tail moves away in the same step, so its cell is free.
        if !head.on_field() || self.body.iter().rev().skip(1).any(|&at| at == head) {
            return GameOver;
        }
        self.body.push_front(head);
        if Some(head) == self.food {
            return Eating;
        }
        self.body.pop_back();
        Moving
    }
}

export!(Snake);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_snake_is_as_long_as_its_score_says() {
        brick_sdk::testing::mash::<Snake>(10, |play| {
            assert_eq!(play.game().body.len() as u32, 4 + play.score());
        });
    }
}
