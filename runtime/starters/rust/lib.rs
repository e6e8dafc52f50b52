//! Catch the falling bricks.
#![forbid(unsafe_code)]

use brick_sdk::prelude::*;

// Each state, and those that may follow it.
states! {
    Start => [Spawn],
    Spawn => [Falling],
    Falling => [Spawn, GameOver],
    GameOver => lost,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Game {
    basket: i32,
    brick: Point,
}

impl Cartridge for Game {
    type State = State;
    const LABEL: Label = Label::new("@name@", "@title@")
        .help("Catch every brick that falls. Left and Right move the basket along.");

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Press(Button::Start)) => return Spawn,
            (Spawn, Enter) => {
                self.brick = Point::new(cx.random(0..WIDTH), 0);
                return Falling;
            }
            (Falling, Press(Left) | Repeat(Left)) if self.basket > 0 => self.basket -= 1,
            (Falling, Press(Right) | Repeat(Right)) if self.basket < WIDTH - 3 => self.basket += 1,
            (Falling, Tick) if self.brick.y == HEIGHT - 1 => {
                if !(self.basket..self.basket + 3).contains(&self.brick.x) {
                    return GameOver;
                }
                cx.add_score(1);
                cx.sound(Sound::Score);
                cx.level_up_every(5);
                return Spawn;
            }
            (Falling, Tick) if cx.every(cx.level().pace(12, 2)) => self.brick.y += 1,
            _ => return cx.idle(state),
        }
        state
    }

    fn draw(&self, _: State, screen: &mut Screen) {
        screen.paint((0..3).map(|x| (self.basket + x, HEIGHT - 1)), Cell::ON);
        screen.set(self.brick, Cell::ON.tinted(Tint::Red));
    }
}

export!(Game);

#[cfg(test)]
mod tests;
