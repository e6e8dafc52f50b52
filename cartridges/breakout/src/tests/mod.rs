//! Breakout's tests: the rules, the ball's two promises, and a bot.

mod bot;
mod rules;

use crate::ball::{ANGLES, Ball};
use crate::court::PADDLE;
use crate::*;
use brick_sdk::Generator;
use brick_sdk::testing::{Play, mash};

type Game = Play<Breakout>;

const CLASSIC: u32 = 1;

#[test]
fn under_random_buttons_the_ball_is_on_the_field_and_in_no_brick() {
    mash::<Breakout>(6, |play| {
        let Breakout { court, lives, walls_cleared, arcade } = play.game();
        assert!(arcade.iter().flat_map(|arcade| &arcade.bombs).all(|&at| court.bricks.has(at)));
        assert!(court.bricks.is_free(court.ball.at) || play.state() == Cleared);
        assert!((0..=WIDTH - PADDLE).contains(&court.paddle));
        assert!(play.state() == Missed || lives.are_gone() == (play.state() == GameOver));
        assert!(play.level() <= play.start_level().plus(*walls_cleared as u32));
    });
}

#[test]
fn the_ball_never_passes_through_a_corner() {
    let around: Vec<_> = Sprite::new(&["###", "#.#", "###"]).at((-1, -1)).collect();
    for from in [(0, 0), (9, 0), (4, 0), (0, 5), (9, 6), (4, 5), (4, 6)].map(Point::from) {
        for layout in 0..256 {
            let mut bricks = Grid::default();
            (0..8).for_each(|bit| bricks.set(from + around[bit], layout >> bit & 1 == 1));
            for (angle, fall) in ANGLES.into_iter().flat_map(|angle| [(angle, -1), (angle, 1)]) {
                let mut ball = Ball::new(from, angle, fall);
                let (broken, to) = (ball.fly(&bricks), ball.at);
                let swept = [to, Point::new(from.x, to.y), Point::new(to.x, from.y)];
                assert!(swept.iter().all(|&at| bricks.is_free(at)), "{layout:08b} {ball:?}");
                assert_eq!(broken.is_empty(), to != from, "it moves or breaks a brick");
            }
        }
    }
}

/// The player is the kind that makes loops: one who always meets the ball with the same cell.
#[test]
fn the_ball_reaches_a_last_brick_wherever_it_is_and_however_the_paddle_meets_it() {
    let (mut dice, mut most) = (Generator::new(1), 0);
    for (double, rows) in [(false, 3..7), (true, 8..12)] {
        for brick in Point::all().filter(|at| rows.contains(&at.y)) {
            for (start, cell) in (0..7).flat_map(|start| (0..PADDLE).map(move |cell| (start, cell)))
            {
                let mut court = Court::default();
                (court.double, court.paddle) = (double, start);
                court.bricks.set(brick, true);
                court.put_ball_on_paddle();
                let mut returns = 0;
                while court.bricks.has(brick) {
                    court.slide(court.ball.at.x - cell - court.paddle);
                    let touch = court.advance(&mut dice);
                    returns += u32::from(touch == Touch::Paddle);
                    assert!(touch != Touch::Out && returns <= 12, "{brick:?} {start} {cell}");
                }
                most = most.max(returns);
            }
        }
    }
    println!("at most {most} returns");
}
