//! Sokoban's tests: the rules, the levels with their solver, and random buttons.

mod every_level;
mod rules;
mod solver;

use crate::*;
use brick_sdk::testing::{Play, mash};
use solver::Puzzle;

type Game = Play<Sokoban>;

/// Far more arrangements of crates than any level needs.
const SEARCH_LIMIT: usize = 100_000;

/// The buttons that solve a level in the fewest moves.
fn solution(level: u32) -> Vec<Button> {
    let moves = Puzzle::parse(levels::level(level).1).solve(SEARCH_LIMIT).unwrap();
    moves.iter().map(|it| it.way.into()).collect()
}

fn tap_all(play: &mut Game, buttons: &[Button]) {
    for &button in buttons {
        play.tap(button);
    }
}

#[test]
fn under_random_buttons_nothing_overlaps_and_undo_leads_back_to_the_start() {
    mash::<Sokoban>(10, |play| {
        let Sokoban { warehouse, camera, .. } = play.game();
        let mut taken = warehouse.crates.clone();
        taken.push(warehouse.keeper);
        for (i, &at) in taken.iter().enumerate() {
            assert!(!taken[..i].contains(&at));
            assert!(matches!(warehouse.map[at], warehouse::Tile::Floor | warehouse::Tile::Goal));
        }
        assert!(play.state() == Looking || camera.to_field(warehouse.keeper).on_field());
        assert_eq!(play.score(), warehouse.moves());
        assert_eq!(warehouse.is_solved(), matches!(play.state(), Cheering | Solved));
        let mut undone = warehouse.clone();
        while undone.undo().is_some() {}
        assert_eq!(undone, Warehouse::parse(levels::level(play.level_number()).1));
    });
}

#[test]
fn the_demo_is_the_solver_at_a_walking_pace() {
    const LEVEL: u32 = 8;
    let mut play = Game::start(1, 1, LEVEL);
    play.wait(SECOND / 2);
    for button in solution(LEVEL) {
        play.wait(SECOND / 4).tap(button);
    }
    play.wait_until(4 * SECOND, |play| play.state() == Solved);
    play.assert_is_demo();
}
