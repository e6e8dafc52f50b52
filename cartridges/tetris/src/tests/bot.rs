//! A player who looks, makes one move, and looks again when it has taken effect.

use super::*;
use brick_sdk::{Ending, testing::Hands, testing::Skill};

/// A bit for each brick of each row.
type Stack = [u16; HEIGHT as usize];

/// The highest group of exactly four bricks.
fn falling_piece(mut bricks: Vec<Point>) -> Option<Vec<Point>> {
    while !bricks.is_empty() {
        let mut group = vec![bricks.remove(0)];
        let touches = |group: &[Point], at: Point| group.iter().any(|&it| it.distance(at) == 1);
        while let Some(i) = bricks.iter().position(|&at| touches(&group, at)) {
            group.push(bricks.remove(i));
            if group.len() > 4 {
                return None;
            }
        }
        if group.len() == 4 {
            return Some(group);
        }
    }
    None
}

/// How bad the stack is once `shape` has dropped at column `x`: tall, ragged and holed is bad.
fn cost(mut stack: Stack, shape: &[Point], x: i32) -> Option<i32> {
    let fits = |y: i32| {
        let free = |at: Point| at.on_field() && stack[at.y as usize] >> at.x & 1 == 0;
        shape.iter().all(|&at| free(at + (x, y)))
    };
    let y = (0..HEIGHT).take_while(|&y| fits(y)).last()?;
    shape.iter().for_each(|at| stack[(at.y + y) as usize] |= 1 << (at.x + x));
    let (mut cost, mut roof) = (-4 * y, 0);
    for row in stack.into_iter().filter(|&row| row != 0x3ff) {
        let walled = row << 1 | 0x801;
        let edges = ((walled ^ walled >> 1) & 0x7ff).count_ones();
        cost += (3 * edges + 14 * (roof & !row).count_ones()) as i32;
        roof |= row;
    }
    Some(cost)
}

fn think(screen: &Screen, hands: &mut Hands, drop: Button) {
    if hands.are_busy() {
        return;
    }
    let bricks = lit(screen);
    let Some(piece) = falling_piece(bricks.clone()) else { return };
    let mut stack = Stack::default();
    for at in bricks.iter().filter(|at| !piece.contains(at)) {
        stack[at.y as usize] |= 1 << at.x;
    }
    let left = piece.iter().map(|at| at.x).min().unwrap();
    let (mut shape, mut plans) = (outline(piece), Vec::new());
    for turns in 0..4 {
        plans.extend((0..WIDTH).filter_map(|x| Some((cost(stack, &shape, x)?, turns, x))));
        shape = outline(shape.iter().map(|at| Point::new(-at.y, at.x)));
    }
    hands.tap(match plans.into_iter().min() {
        Some((_, 1.., _)) => Action,
        Some((.., x)) if x < left => Left,
        Some((.., x)) if x > left => Right,
        _ => drop,
    });
}

fn played(seed: u64, variant: u32, level: u32, seconds: u32) -> Game {
    let drop = if matches!(variant, MODERN | SPRINT | VERSUS) { Up } else { Down };
    Game::start(seed, variant, level).played_by(|screen, hands| think(screen, hands, drop), seconds)
}

#[test]
fn classic_rewards_skill() {
    let new_bot = || |screen: &Screen, hands: &mut Hands| think(screen, hands, Down);
    Skill::measure::<Tetris, _>(180 * SECOND, new_bot).assert_is_rewarded();
}

#[test]
fn on_a_rising_floor_a_bot_gets_far_from_level_1_and_less_far_from_level_10() {
    let scores = |level| [1, 2, 3].map(|seed| played(seed, RISING_FLOOR, level, 300).score());
    let (easy, hard) = (scores(1), scores(10));
    println!("level 1: {easy:?}, level 10: {hard:?}");
    assert!(easy.iter().all(|&score| score >= 2000));
    assert!(hard.iter().sum::<u32>() < easy.iter().sum::<u32>() / 2);
}

#[test]
fn by_modern_rules_it_clears_40_rows_from_level_1_and_fewer_from_level_10() {
    for (variant, after_40_rows) in [(MODERN, None), (SPRINT, Some(Ending::Won))] {
        let games = |level| [1, 2, 3].map(|seed| played(seed, variant, level, 150));
        let (easy, hard) = (games(1), games(10));
        let rows = |play: &Game| play.game().modern.tally.rows;
        let figures = |games: &[Game; 3]| games.each_ref().map(|it| (rows(it), it.time() / SECOND));
        println!("variant {variant}, rows and seconds: {:?}, {:?}", figures(&easy), figures(&hard));
        assert!(easy.iter().all(|play| rows(play) >= 40 && play.ending() == after_40_rows));
        assert!(hard.iter().map(rows).sum::<u32>() < easy.iter().map(rows).sum());
    }
}

#[test]
fn in_versus_it_beats_the_console_at_level_1_and_loses_at_level_10() {
    for (level, state) in [(1, WonBy1), (10, WonBy2)] {
        assert_eq!(played(1, VERSUS, level, 300).state(), state);
    }
}

#[test]
fn the_demo_clears_rows() {
    let play = Game::tape(include_str!("../../demo.tape"));
    assert!(play.state() == Moving && play.score() >= 900, "{play}");
}

#[test]
fn the_demo_is_a_game_of_the_bots() {
    played(15, 1, 3, 35).assert_is_demo();
}
