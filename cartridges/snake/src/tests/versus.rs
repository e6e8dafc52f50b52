//! Two snakes, and light cycles.

use super::*;
use crate::versus::WINNING_LENGTH;

const STEP: u32 = 20;

/// A round under way, with no food, and each player's head and heading as given.
fn round(variant: u32, snakes: [((i32, i32), Direction); 2]) -> Game {
    let mut play = Game::start(1, variant, 1);
    play.wait_until(2 * SECOND, |play| play.state() == Racing);
    versus(&mut play).food.clear();
    for (player, (head, heading)) in (1..).zip(snakes) {
        versus(&mut play).snakes[player] = Body::new(head.into(), heading);
    }
    play
}

fn versus(play: &mut Game) -> &mut Versus {
    play.game_mut().versus.as_mut().unwrap()
}

fn result(play: &Game) -> (State, u32, u32) {
    (play.state(), play.score_of(1), play.score_of(2))
}

const APART: [((i32, i32), Direction); 2] = [((2, 12), Direction::Up), ((7, 12), Direction::Up)];

pub fn assert_is_sound(versus: &Versus, play: &Game) {
    assert!(play.score_of(1) + play.score_of(2) <= 5);
    if play.state() == Racing {
        let mut taken = versus.food.clone();
        taken.extend(versus.snakes.iter().flat_map(|(_, snake)| &snake.cells));
        assert_eq!(cells(&play.screen(), '.').len(), 200 - taken.len(), "something overlaps");
    }
}

#[test]
fn each_player_has_a_look_and_steers_their_own() {
    let mut play = Game::start(1, TWO_SNAKES, 1);
    insta::assert_snapshot!("two_snakes", play);
    let mut cycles = Game::start(1, LIGHT_CYCLES, 1);
    insta::assert_snapshot!("light_cycles", cycles.wait(160).player(2).tap(Left).wait(3 * STEP));
    let screen = play.player(2).tap(Left).wait(100).screen();
    assert_eq!([cells(&screen, '1'), cells(&screen, '2')], [[(2, 14).into()], [(6, 4).into()]]);
}

#[test]
fn meeting_head_on_is_a_draw_at_any_distance() {
    for variant in [TWO_SNAKES, LIGHT_CYCLES] {
        for row in [8, 9] {
            let mut play = round(variant, [((4, 10), Direction::Up), ((4, row), Direction::Down)]);
            assert_eq!(result(play.wait(STEP)), (RoundOver, 0, 0));
        }
    }
}

#[test]
fn hitting_the_other_loses_but_a_snakes_tail_moves_away() {
    let behind = [((4, 12), Direction::Right), ((5, 9), Direction::Up)];
    assert_eq!(result(round(TWO_SNAKES, behind).wait(STEP)), (Racing, 0, 0));
    assert_eq!(result(round(LIGHT_CYCLES, behind).wait(STEP)), (RoundOver, 0, 1));
    let across = [((5, 11), Direction::Up), ((4, 12), Direction::Right)];
    assert_eq!(result(round(TWO_SNAKES, across).wait(STEP)), (RoundOver, 1, 0));
}

#[test]
fn a_cycle_crashes_into_its_own_trail() {
    let mut play = round(LIGHT_CYCLES, APART);
    assert_eq!(result(play.tap(Left).tap(Down).tap(Right).wait(3 * STEP)), (RoundOver, 0, 1));
}

#[test]
fn the_eighth_meal_takes_the_round_unless_both_have_it_at_once() {
    for (eaters, first, second) in [(&[1][..], 1, 0), (&[2], 0, 1), (&[1, 2], 0, 0)] {
        let mut play = round(TWO_SNAKES, APART);
        let versus = versus(&mut play);
        versus.food = [Point::new(0, 0), Point::new(9, 0)].into();
        for &player in eaters {
            let cells = &mut versus.snakes[player].cells;
            cells.resize(WINNING_LENGTH - 1, cells[3]);
            versus.food[player as usize - 1] = cells[0] + Direction::Up;
        }
        assert_eq!(result(play.wait(STEP)), (RoundOver, first, second));
    }
}

#[test]
fn three_rounds_win_and_five_even_ones_are_a_draw() {
    for (loser, arrow, end) in [(1, Left, (WonBy2, 0, 3)), (2, Right, (WonBy1, 3, 0))] {
        let mut play = Game::start(1, LIGHT_CYCLES, 1);
        for _ in 0..3 {
            play.player(loser).tap(arrow).wait_until(999, |play| play.state() == RoundOver);
            play.wait(90);
        }
        assert_eq!(result(&play), end);
    }
    assert_eq!(result(Game::start(1, LIGHT_CYCLES, 1).wait(60 * SECOND)), (Drawn, 0, 0));
}
