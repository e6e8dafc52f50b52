//! A bot that shoots at what is in line, steps aside from what it can't cancel, and otherwise
//! moves into line with the nearest enemy.

use super::*;
use brick_sdk::testing::{Hands, Skill};

fn cells(screen: &Screen, tint: Tint) -> Vec<Point> {
    Point::all().filter(|&at| screen.get(at).tint() == Some(tint)).collect()
}

/// How far ahead and how far to the right something is, for a tank that faces `way`.
fn bearing(offset: Point, way: Direction) -> (i32, i32) {
    let along = |way: Direction| offset.x * Point::from(way).x + offset.y * Point::from(way).y;
    (along(way), along(way.clockwise()))
}

fn find_player(screen: &Screen) -> Option<Tank> {
    let blue = cells(screen, Tint::Blue);
    let mut tanks = (blue.iter()).flat_map(|&centre| {
        Direction::ALL.map(|facing| Tank { kind: Kind::Player, centre, facing })
    });
    tanks.find(|tank| tank.cells().eq(blue.iter().copied()))
}

/// The way to face, and the button to tap once facing it.
fn choose(screen: &Screen, me: Tank) -> Option<(Direction, Button)> {
    let (enemies, shots) = (cells(screen, Tint::Red), cells(screen, Tint::Orange));
    let nearest = |cells: &[Point], slack: i32| {
        let all = cells.iter().flat_map(|&at| Direction::ALL.map(|way| (at, way)));
        all.map(|(at, way)| (bearing(at - me.centre, way), way))
            .filter(|&((ahead, side), _)| ahead > 1 && side.abs() <= slack)
            .min_by_key(|&((ahead, side), _)| (side.abs(), ahead))
    };
    let is_free = |way: Direction| {
        let edge = me.centre + way + way;
        [edge, edge + way.clockwise(), edge + way.anticlockwise()]
            .iter()
            .all(|&at| at.on_field() && screen.get(at) == Cell::OFF)
    };
    let drive = |way: Direction| is_free(way).then_some((way, way.into()));
    if let Some(((_, side), way)) = nearest(&shots, 1) {
        let away = if side > 0 { way.anticlockwise() } else { way.clockwise() };
        return drive(away).filter(|_| side != 0).or(Some((way, Action)));
    }
    if let Some((_, way)) = nearest(&enemies, 0) {
        return Some((way, Action));
    }
    let ((_, side), way) = nearest(&enemies, HEIGHT)?;
    drive(if side > 0 { way.clockwise() } else { way.anticlockwise() })
}

fn player() -> impl FnMut(&Screen, &mut Hands) {
    |screen, hands| {
        if hands.are_busy() {
            return;
        }
        let Some(me) = find_player(screen) else { return };
        if let Some((way, button)) = choose(screen, me) {
            if me.facing != way {
                hands.tap(way.into());
            }
            hands.tap(button);
        }
    }
}

fn play(seed: u64, level: u32, seconds: u32) -> Game {
    Game::start(seed, CLASSIC, level).played_by(player(), seconds)
}

#[test]
fn the_bot_beats_the_first_boss_from_level_1_and_clears_fewer_waves_from_level_10() {
    let waves = |level| [0, 1, 2, 3, 4].map(|seed| play(seed, level, 180).game().waves_cleared);
    let (easy, hard) = (waves(1), waves(10));
    println!("waves cleared: {easy:?} from level 1, {hard:?} from level 10");
    assert!(easy.iter().all(|&waves| waves >= 3));
    assert!(hard.iter().sum::<u32>() < easy.iter().sum());
}

#[test]
fn the_demo_clears_two_waves_unhit() {
    let demo = Game::tape(include_str!("../../demo.tape"));
    assert!(demo.game().waves_cleared >= 2);
    assert_eq!(demo.game().lives.left(), 4);
    assert!((20..=40).contains(&(demo.time() / SECOND)));
}

#[test]
fn the_demo_is_a_game_of_the_bots() {
    play(1, 3, 38).assert_is_demo();
}

#[test]
fn it_rewards_skill() {
    Skill::measure::<Tanks, _>(120 * SECOND, player).assert_is_rewarded();
}
