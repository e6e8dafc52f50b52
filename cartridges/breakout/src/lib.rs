//! Breakout: knock down walls with a ball and a paddle.
#![forbid(unsafe_code)]

mod arcade;
mod ball;
mod court;
mod sounds;
#[cfg(test)]
mod tests;
mod walls;

use arcade::Arcade;
use brick_sdk::prelude::*;
use court::{Court, Touch};

states! {
    Start => [NewWall],
    /// The next wall goes up.
    NewWall => [Serving],
    /// The ball rides on the paddle.
    Serving => [Rallying],
    /// The player moves the paddle.
    Rallying => [Flying],
    /// The ball moves by one row, or breaks what is in its way.
    Flying => [Rallying, Missed, Cleared],
    Missed => [Serving, GameOver],
    /// No brick is left.
    Cleared => [NewWall, Won],
    Won => won,
    GameOver => lost,
}

const DOUBLE: u32 = 2;
const ARCADE: u32 = 3;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Breakout {
    court: Court,
    walls_cleared: usize,
    lives: Lives,
    #[serde(default)]
    arcade: Option<Arcade>,
}

impl Cartridge for Breakout {
    type State = State;
    const LABEL: Label = Label::new("breakout", "Breakout")
        .help(
            "Knock down all five walls. Left and Right move the paddle. Its ends send the ball \
             wide, its middle steeply. Action serves; hold it to hurry the ball. A miss costs one \
             of your four balls.",
        )
        .variants(&[
            Variant::new("Classic"),
            Variant::new("Double").help(
                "Guard the top as well as the bottom. Knock down all five walls. Left and \
                 Right move both paddles. Action serves; hold it to hurry the ball. A miss costs \
                 one of your four balls.",
            ),
            Variant::new("Arcade").help(
                "Knock down ten walls in as few returns as you can. Each brick of a streak scores \
                 more than the last, and a star blows up its neighbours. Left and Right move the \
                 paddle: its ends send the ball wide. Action serves; hold it to hurry the ball.",
            ),
        ])
        .featured(ARCADE)
        .demo(include_str!("../demo.tape"));

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Start, Press(Button::Start)) => {
                self.arcade = (cx.variant() == ARCADE).then(Arcade::default);
                NewWall
            }
            (NewWall, Enter) => {
                cx.set_level(cx.start_level().plus(self.walls_cleared as u32));
                self.court.double = cx.variant() == DOUBLE;
                self.court.bricks =
                    walls::build(self.walls()[self.walls_cleared], self.court.double);
                if let Some(arcade) = &mut self.arcade {
                    *arcade = Arcade::new(&self.court.bricks, cx);
                    self.court.extra_patience = 3;
                }
                Serving
            }
            (Serving, Enter) => self.slide(0, state),
            (Serving | Rallying, Press(Left) | Repeat(Left)) => self.slide(-1, state),
            (Serving | Rallying, Press(Right) | Repeat(Right)) => self.slide(1, state),
            (Serving, Press(Action)) => self.serve(cx),
            (Serving, Tick) if cx.after(3 * SECOND) => self.serve(cx),
            (Rallying, Tick) if cx.after(pace(cx.level(), cx.held(Action))) => Flying,
            (Flying, Enter) => self.fly(cx),
            (Missed, Enter) => {
                self.lives.explode(self.court.ball.at, cx);
                Missed
            }
            (Missed, Tick) if self.lives.burn(cx) => self.lives.if_any(Serving, GameOver),
            (Cleared, Enter) => {
                self.walls_cleared += 1;
                let bonus = self.arcade.as_ref().map_or(0, Arcade::bonus);
                cx.add_score((5 * self.lives.left() + bonus) * cx.level().get());
                cx.play(sounds::WALL_DOWN);
                Cleared
            }
            (Cleared, Tick) if cx.after(SECOND) => match self.walls().get(self.walls_cleared) {
                Some(_) => NewWall,
                None => Won,
            },
            _ => cx.idle(state),
        }
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        self.court.draw(screen);
        if let Some(arcade) = &self.arcade {
            arcade.draw(screen);
        }
        if matches!(state, Serving | Rallying) {
            self.court.ball.draw(screen);
        }
        self.lives.draw(screen);
        screen.set_caption(match state {
            Serving => {
                format!("Wall {} of {}. Action serves.", self.walls_cleared + 1, self.walls().len())
            }
            Cleared => format!("Wall {} is down", self.walls_cleared),
            _ => String::new(),
        });
    }
}

impl Breakout {
    fn walls(&self) -> &'static [&'static str] {
        if self.arcade.is_some() { &arcade::WALLS } else { &walls::WALLS }
    }

    fn leave_paddle(&mut self, sound: Sound, cx: &mut Context) {
        cx.sound(sound);
        if let Some(arcade) = &mut self.arcade {
            arcade.count_return();
        }
    }

    fn slide(&mut self, side: i32, state: State) -> State {
        self.court.slide(side);
        if state == Serving {
            self.court.put_ball_on_paddle();
        }
        state
    }

    fn serve(&mut self, cx: &mut Context) -> State {
        self.court.serve(cx);
        self.leave_paddle(Sound::Shoot, cx);
        Rallying
    }

    fn fly(&mut self, cx: &mut Context) -> State {
        match self.court.advance(cx) {
            Touch::Nothing => {}
            Touch::Edge => cx.sound(Sound::Move),
            Touch::Paddle => self.leave_paddle(Sound::Hit, cx),
            Touch::Bricks(count) => {
                sounds::brick(self.court.ball.at.y, cx);
                match &mut self.arcade {
                    Some(arcade) => arcade.score(count, &mut self.court.bricks, cx),
                    None => cx.add_score(count * cx.level().get()),
                }
            }
            Touch::Out => return Missed,
        }
        if self.court.bricks.bricks().next().is_none() { Cleared } else { Rallying }
    }
}

/// The ticks that the ball takes over a row.
fn pace(level: Level, hurrying: bool) -> u32 {
    if hurrying { level.pace(4, 2) } else { level.pace(9, 3) }
}

export!(Breakout);
