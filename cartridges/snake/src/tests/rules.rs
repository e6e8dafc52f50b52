//! The rules, one by one.

use super::*;
use brick_sdk::testing::mash;
use std::collections::BTreeSet;

/// The ticks of a step at level 1.
const STEP: u32 = 24;

/// A new game whose food is out of the way.
fn game(variant: u32, level: u32) -> Game {
    let mut play = Game::start(1, variant, level);
    play.game_mut().food = Some(Point::new(9, 19));
    play
}

fn head(play: &Game) -> (i32, i32) {
    let Point { x, y } = play.game().body.cells[0];
    (x, y)
}

fn feed(play: &mut Game) {
    let (x, y) = head(play);
    play.game_mut().food = Some(Point::new(x, y - 1));
    play.wait_until(STEP, |play| head(play) != (x, y));
}

#[test]
fn the_snake_starts_four_long_and_moves_by_itself() {
    let mut play = game(1, 1);
    assert_eq!(cells(&play.screen(), '#'), [12, 13, 14, 15].map(|y| Point::new(4, y)));
    assert_eq!(cells(&play.wait(STEP).screen(), '#'), [11, 12, 13, 14].map(|y| Point::new(4, y)));
}

#[test]
fn only_the_head_is_tinted() {
    let screen = game(1, 1).screen();
    let tinted: Vec<_> = Point::all().filter(|&at| screen.get(at).tint().is_some()).collect();
    assert_eq!(tinted, [Point::new(4, 12)]);
}

#[test]
fn two_presses_within_a_step_both_count() {
    let mut play = game(1, 1);
    assert_eq!(head(play.tap(Left).tap(Down).wait(STEP)), (3, 12));
    assert_eq!(head(play.wait(STEP)), (3, 13));
}

#[test]
fn the_snake_cannot_reverse() {
    assert_eq!(head(game(1, 1).tap(Down).wait(STEP)), (4, 11));
    assert_eq!(head(game(1, 1).tap(Left).tap(Right).wait(2 * STEP)), (2, 12));
}

#[test]
fn a_step_takes_400_ms_at_level_1_and_less_at_each_level() {
    let ticks = |level| game(1, level).wait_until(STEP, |play| head(play) != (4, 12));
    assert_eq!([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(ticks), [24, 22, 20, 18, 16, 15, 13, 11, 9, 7]);
}

#[test]
fn action_hurries_the_snake_while_it_is_held() {
    let mut play = game(1, 1);
    assert_eq!(head(play.play("hold action 24")), (4, 6));
    assert_eq!(head(play.wait(STEP)), (4, 5));
}

#[test]
fn food_scores_one_and_adds_a_cell() {
    let mut play = game(1, 1);
    feed(&mut play);
    let screen = play.screen();
    assert_eq!((play.score(), cells(&screen, '#').len(), cells(&screen, 'o').len()), (1, 5, 1));
    assert_eq!(play.take_notes(), [392, 587, 988]);
}

#[test]
fn every_five_meals_raise_the_level_up_to_10() {
    for (start, meals, level) in [(1, 3, 1), (1, 4, 2), (3, 9, 5), (9, 29, 10)] {
        let mut play = game(1, start);
        play.game_mut().body.cells.extend(vec![Point::new(4, 15); meals]);
        feed(&mut play);
        assert_eq!(play.level().get(), level);
    }
}

#[test]
fn each_edge_loses_in_classic_and_leads_to_the_other_in_wrapping() {
    for (turns, steps, beyond) in [
        ("", 13, (4, 19)),
        ("tap left", 5, (9, 12)),
        ("tap right", 6, (0, 12)),
        ("tap left\ntap down", 9, (3, 0)),
    ] {
        let mut classic = game(1, 1);
        assert_eq!(classic.play(turns).wait(steps * STEP - 1).state(), Moving);
        assert_eq!(classic.wait(1).state(), GameOver);
        assert_eq!(head(game(2, 1).play(turns).wait(steps * STEP)), beyond);
    }
}

#[test]
fn biting_the_body_loses_but_following_the_tail_does_not() {
    const CIRCLE: &str = "tap left\ntap down\ntap right\nwait 72";
    let mut play = game(1, 1);
    assert_eq!(play.clone().play(CIRCLE).state(), Moving);
    feed(&mut play);
    play.game_mut().food = None;
    assert_eq!(play.play(CIRCLE).state(), GameOver);
}

#[test]
fn the_wall_of_a_maze_loses() {
    let mut play = game(3, 1);
    play.game_mut().arena = Arena::maze(3);
    assert_eq!(play.screen().rows()[12], "..++#.++..");
    assert_eq!(play.tap(Left).wait(STEP).state(), GameOver);
}

#[test]
fn every_maze_is_dealt_and_leaves_eight_steps_to_react() {
    let mut mazes = BTreeSet::new();
    for seed in 0..40 {
        let mut play = Game::start(seed, 3, 1);
        mazes.insert(cells(&play.screen(), '+'));
        assert_eq!(play.wait(8 * STEP).state(), Moving);
    }
    assert_eq!(mazes.len() as u32, arena::MAZE_COUNT);
}

#[test]
fn the_states_look_like_this() {
    let mut play = Game::tape("variant 3");
    insta::assert_snapshot!("start", play);
    insta::assert_snapshot!("moving", play.play("tap start\nwait 48\ntap right\nwait 24"));
    insta::assert_snapshot!("game_over", play.wait(10 * STEP));
}

#[test]
fn random_buttons_leave_the_snake_whole_and_the_food_on_a_free_cell() {
    mash::<Snake>(10, |play| {
        let (screen, game) = (play.screen(), play.game());
        if let Some(versus) = &game.versus {
            return super::versus::assert_is_sound(versus, play);
        }
        assert_eq!(cells(&screen, '#').len(), game.body.cells.len());
        assert!(play.variant() == ARCADE || game.body.cells.len() as u32 == 4 + play.score());
        assert_eq!(cells(&screen, 'o').len(), 1);
        assert_eq!(cells(&screen, '+').len() + game.arena.floor().count(), 200);
        for (&ahead, &behind) in game.body.cells.iter().zip(game.body.cells.iter().skip(1)) {
            assert!(Direction::ALL.iter().any(|&way| (behind + way).wrapped() == ahead));
        }
    });
}

#[test]
fn in_arcade_the_same_meals_score_more_from_a_higher_level() {
    let score = |level| {
        let mut play = game(ARCADE, level);
        for _ in 0..6 {
            feed(&mut play);
        }
        play.score()
    };
    assert_eq!([1, 5, 10].map(score), [5 + 2, 25 + 6, 60]);
}
