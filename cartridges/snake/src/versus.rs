//! Two players: a match of rounds, as two snakes or as light cycles.

use crate::body::Body;
use crate::*;
use brick_sdk::parts::{PerPlayer, opponent};
use std::collections::VecDeque;

const ROUNDS: u32 = 5;
/// A snake that grows so long takes the round.
pub const WINNING_LENGTH: usize = 12;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Versus {
    pub snakes: PerPlayer<Body>,
    pub food: VecDeque<Point>,
    round: u32,
}

impl Versus {
    pub fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Ready, Enter) => self.line_up(cx),
            (Ready | Racing, Press(button)) => {
                self.snakes[cx.player()].steer(button, cx);
                state
            }
            (Ready, Tick) if cx.after(3 * SECOND / 2) => Racing,
            (Racing, Tick) if cx.every(cx.level().pace(20, 7)) => self.advance(cx),
            (RoundOver, Tick) if cx.after(3 * SECOND / 2) => self.standing(cx),
            _ => cx.idle(state),
        }
    }

    /// Player 2's half of the field is player 1's turned round, food and all.
    fn line_up(&mut self, cx: &mut Context) -> State {
        let turned = |at: Point| Point::new(WIDTH - 1, HEIGHT - 1) - at;
        let head = Point::new(2, 15);
        let first = Body::new(head, Direction::Up);
        self.snakes = PerPlayer::new(first, Body::new(turned(head), Direction::Down));
        self.round += 1;
        self.food.clear();
        if cx.variant() == TWO_SNAKES {
            let food = Point::new(cx.below(WIDTH as u32) as i32, 10 + cx.below(4) as i32);
            self.food.push_front(food);
            self.food.push_front(turned(food));
        }
        cx.play(sounds::ROUND_BEGINS);
        Ready
    }

    /// Both move before either is judged, so that neither is first.
    fn advance(&mut self, cx: &mut Context) -> State {
        for player in [1, 2] {
            let snake = &mut self.snakes[player];
            let to = snake.aim();
            if cx.variant() == LIGHT_CYCLES || self.food.contains(&to) {
                snake.grow(to);
            } else {
                snake.crawl(to);
            }
        }
        for player in [1, 2] {
            let (own, other) = (&self.snakes[player], &self.snakes[opponent(player)]);
            let head = own.cells[0];
            let is_outgrown = cx.variant() == TWO_SNAKES && other.cells.len() >= WINNING_LENGTH;
            self.snakes[player].is_beaten =
                !head.on_field() || own.bites_itself() || other.covers(head) || is_outgrown;
        }
        self.replace_eaten_food(cx);
        match (self.snakes[1].is_beaten, self.snakes[2].is_beaten) {
            (false, false) => return Racing,
            (false, true) => cx.add_score_for(1, 1),
            (true, false) => cx.add_score_for(2, 1),
            (true, true) => {}
        }
        cx.sound(Sound::Crash);
        RoundOver
    }

    /// The snakes are short, so a free cell is soon found.
    fn replace_eaten_food(&mut self, cx: &mut Context) {
        let is_taken = |at: Point| self.snakes[1].covers(at) || self.snakes[2].covers(at);
        for place in 0..self.food.len() {
            if is_taken(self.food[place]) {
                cx.play(sounds::GULP);
            }
            while is_taken(self.food[place]) || self.food[0] == self.food[1] {
                self.food[place] =
                    Point::new(cx.below(WIDTH as u32) as i32, cx.below(HEIGHT as u32) as i32);
            }
        }
    }

    /// The match goes on while the player who is behind can still catch up.
    fn standing(&self, cx: &Context) -> State {
        let rounds_left = ROUNDS.saturating_sub(self.round);
        match (cx.score_of(1), cx.score_of(2)) {
            (first, second) if first > second + rounds_left => WonBy1,
            (first, second) if second > first + rounds_left => WonBy2,
            _ if rounds_left == 0 => Drawn,
            _ => Ready,
        }
    }

    pub fn draw(&self, state: State, screen: &mut Screen) {
        screen.paint(self.food.iter().copied(), Cell::BLINK);
        let looks = [(1, Cell::ON, Tint::Blue), (2, Cell::glyph('X'), Tint::Red)];
        for (player, skin, tint) in looks {
            screen.paint(self.snakes[player].cells.iter().copied(), skin.tinted(tint));
        }
        for (player, _, tint) in looks {
            let head =
                if self.snakes[player].is_beaten { Cell::glyph('*') } else { Cell::digit(player) };
            screen.set(self.snakes[player].cells[0].clamped(), head.tinted(tint));
        }

        screen.set_caption(match (state, self.snakes[1].is_beaten, self.snakes[2].is_beaten) {
            (Ready, ..) if self.round == ROUNDS => "Get ready for the last round",
            (Ready, ..) => "Get ready",
            (RoundOver, false, _) => "Player 1 takes the round",
            (RoundOver, _, false) => "Player 2 takes the round",
            (RoundOver, ..) => "The round is a draw",
            _ => "",
        });
    }
}
