//! The rules of Classic.

use super::*;
use brick_sdk::testing::mash;
use std::collections::BTreeSet;

const I_DOWN_THE_SHAFT: &str = "tap action\nhold left 20\ntap down";

#[test]
fn all_seven_pieces_appear_whole_at_the_top() {
    let mut seen = BTreeSet::new();
    for seed in 0..60 {
        let cells = lit(&Game::start(seed, 1, 1).screen());
        assert_eq!((cells.len(), cells[0].y), (4, 0));
        seen.insert(outline(cells));
    }
    assert_eq!(seen.len(), 7);
}

#[test]
fn next_shows_the_piece_that_comes_next() {
    for seed in 0..20 {
        let mut play = Game::start(seed, 1, 1);
        for _ in 0..4 {
            let promised = outline(lit_in_box(play.screen().next()));
            let came = lit(&play.tap(Down).screen()).into_iter().filter(|at| at.y < 2);
            assert_eq!(outline(came), promised);
        }
    }
}

#[test]
fn left_and_right_shift_at_once_and_repeat_as_far_as_the_wall() {
    let mut play = position(1, Shape::I, "");
    assert_rows(play.press(Left), 0, "..####....");
    assert_rows(play.wait(20).release(Left), 0, "####......");
    assert_rows(play.play("hold right 20"), 0, "......####");
}

#[test]
fn action_turns_clockwise_once_however_long_it_is_held() {
    let mut play = position(1, Shape::T, "");
    assert_rows(play.play("hold action 40"), 0, "....#..... ....##.... ....#.....");
    assert_eq!(play.take_sounds(), [Sound::Turn]);
}

#[test]
fn a_turn_at_the_ceiling_or_a_wall_stays_inside() {
    let mut play = position(1, Shape::I, "");
    assert_rows(play.tap(Action), 0, &".....#.... ".repeat(4));
    assert_rows(play.play("hold left 20\ntap action"), 2, "####......");
    assert_rows(play.play("tap action\nhold right 26\ntap action"), 1, "......####");
}

#[test]
fn bricks_stop_a_shift_and_a_turn() {
    let mut play = position(1, Shape::I, &format!("..#....#..\n{}", "...####...\n".repeat(19)));
    let before = play.screen();
    assert_eq!(play.tap(Left).tap(Right).tap(Right).tap(Action).screen(), before);
}

#[test]
fn down_drops_one_piece_however_long_it_is_held() {
    let mut play = position(1, Shape::O, "");
    assert_rows(play.press(Down), 18, "....##.... ....##....");
    assert!(play.trail().ends_with(&[Moving, Attaching, Spawn, Moving]));
    assert_eq!((lit(&play.wait(100).screen()).len(), play.score()), (8, 0));
}

#[test]
fn up_alt_and_aux_do_nothing() {
    let mut play = position(1, Shape::L, "");
    let before = play.to_string();
    assert_eq!(play.play("hold up 15\nhold alt 15\nhold aux 15").to_string(), before);
}

#[test]
fn a_piece_falls_on_a_timer_and_attaches_when_it_cannot() {
    let mut play = position(1, Shape::I, "");
    assert_rows(play.wait(30).tap(Left).wait(17), 0, "..####....");
    assert_rows(play.wait(1), 1, "..####....");
    assert_eq!(lit(&play.wait(48 * 19 - 1).screen()).len(), 4);
    assert!(play.wait(1).trail().ends_with(&[Shifting, Attaching, Spawn, Moving]));
    assert_rows(&play, 19, "..####....");
}

#[test]
fn full_rows_vanish_and_those_above_move_down() {
    let stack = "......##..
                 .#########
                 .####.####
                 .#########
                 .#.#######";
    let mut play = position(1, Shape::I, stack);
    assert_rows(play.play(I_DOWN_THE_SHAFT), 16, ".......... ......##.. #####.#### ##.#######");
}

#[test]
fn rows_score_100_300_700_and_1500() {
    let score = |rows| position(1, Shape::I, &shaft(rows)).play(I_DOWN_THE_SHAFT).score();
    assert_eq!([0, 1, 2, 3, 4].map(score), [0, 100, 300, 700, 1500]);
}

#[test]
fn every_600_points_raise_the_level_up_to_10() {
    for (start, score, level) in [(1, 400, 1), (1, 500, 2), (4, 1100, 6), (9, 5000, 10)] {
        let mut play = Game::start(1, 1, start);
        set_up(play.set_score(score), Shape::I, &shaft(1));
        assert_eq!(play.play(I_DOWN_THE_SHAFT).level().get(), level);
    }
}

#[test]
fn each_level_falls_faster_than_the_one_before() {
    let ticks = |level| Game::start(1, 1, level).wait_until(99, |play| play.trail().len() > 3);
    assert!((1..10).all(|level| ticks(level + 1) < ticks(level)));
}

#[test]
fn a_piece_that_rests_in_the_top_row_loses() {
    let state = |height| {
        let mut play = position(1, Shape::O, &"#.........\n".repeat(height));
        play.play("hold left 20\ntap down").state()
    };
    assert_eq!([17, 18].map(state), [Moving, GameOver]);
}

#[test]
fn a_new_piece_with_no_room_loses() {
    let mut play = position(1, Shape::I, &"....#.....\n".repeat(19));
    play.game_mut().next = Shape::T;
    assert!(play.play("hold right 20\ntap down").trail().ends_with(&[Spawn, GameOver]));
}

#[test]
fn the_states_look_like_this() {
    let mut play = Game::tape("seed 3");
    insta::assert_snapshot!("start", play);
    insta::assert_snapshot!("moving", play.play("tap start\nhold left 20\ntap down\nwait 200"));
    insta::assert_snapshot!("game_over", play.wait(600 * SECOND));
}

#[test]
fn random_buttons_never_overlap_bricks_or_leave_a_full_row() {
    mash::<Tetris>(4, |play| {
        let (game, rows) = (play.game(), play.screen().rows());
        assert_is_sound(play);
        if matches!(play.variant(), 1 | RISING_FLOOR) {
            assert!(game.piece.cells().all(Point::on_field));
            assert!(rows.concat().chars().all(|cell| ".#".contains(cell)));
            assert_eq!(play.level(), play.start_level().plus(play.score() / 600));
        }
    });
}

#[test]
fn the_more_rows_are_cleared_the_longer_the_tune() {
    let notes = |rows| position(1, Shape::I, &shaft(rows)).play(I_DOWN_THE_SHAFT).take_notes();
    assert_eq!([2, 3, 4].map(|rows| notes(rows).len()), [4, 6, 10]);
}

#[test]
fn each_family_of_rules_has_music() {
    for variant in [1, MODERN, HANDHELD, VERSUS] {
        assert_eq!(Game::start(1, variant, 1).music(), sounds::MUSIC);
    }
}
