//! The half turn, the handling options and the panel.

use super::*;

fn with(option: &str, shape: Shape, stack: &str) -> Game {
    let mut play = Game::tape(&format!("variant {MODERN}\noption {option}\ntap start"));
    set_up(&mut play, shape, stack);
    play
}

#[test]
fn extra_turns_the_piece_by_180_degrees() {
    let mut play = position(MODERN, Shape::J, "");
    assert_rows(play.tap(Button::Extra), 0, ".......... ...###.... .....#....");
}

#[test]
fn a_half_turn_steps_off_the_floor_and_away_from_either_wall() {
    for moves in ["hold down 40", "tap action\nhold left 20", "tap alt\nhold right 20"] {
        for shape in [Shape::T, Shape::I] {
            let mut play = position(MODERN, shape, "");
            let facing = play.play(moves).game().piece.facing;
            assert_eq!(play.tap(Button::Extra).game().piece.facing, facing.opposite(), "{moves}");
        }
    }
}

#[test]
fn a_half_turn_with_no_room_does_nothing() {
    let mut play = position(MODERN, Shape::T, "###.###...\n##...##...");
    let piece = Piece { corner: Point::new(2, 18), ..Piece::new(Shape::T) };
    play.game_mut().piece = piece;
    assert_eq!(play.tap(Button::Extra).game().piece, piece);
}

#[test]
fn a_soft_drop_is_as_fast_as_its_option_says_and_never_attaches_at_once() {
    for (speed, rows) in [("normal", 4), ("fast", 7), ("instant", 18)] {
        let mut play = with(&format!("soft-drop {speed}"), Shape::O, "");
        play.press(Down).wait(6);
        assert_eq!((play.game().piece.corner.y, play.score()), (rows, rows as u32), "{speed}");
    }
}

#[test]
fn an_instant_soft_drop_follows_the_piece_off_a_ledge() {
    let mut play = with("soft-drop instant", Shape::O, &"....#.....\n".repeat(5));
    assert_eq!(play.press(Down).tap(Right).game().piece.corner, Point::new(5, 18));
}

#[test]
fn at_a_repeat_rate_of_0_the_first_repeat_reaches_the_wall() {
    let mut play = with("repeat-rate 0", Shape::O, "");
    assert_eq!(play.press(Left).wait(9).game().piece.corner.x, 3);
    assert_eq!(play.wait(1).game().piece.corner.x, 0);
    assert_eq!(position(MODERN, Shape::O, "").press(Left).wait(10).game().piece.corner.x, 2);
}

#[test]
fn at_that_rate_a_new_piece_begins_at_the_wall_until_the_arrow_is_let_go() {
    let mut play = with("repeat-rate 0", Shape::O, "");
    let is_at_the_wall = |play: &Game| play.game().piece.cells().any(|at| at.x == WIDTH - 1);
    assert!(is_at_the_wall(play.press(Right).wait(10).tap(Up)));
    assert!(!is_at_the_wall(play.tap(Left)));
    assert!(!is_at_the_wall(play.wait(10).release(Right).tap(Up)));
}

#[test]
fn the_guard_ignores_a_hard_drop_just_after_a_piece_locks_by_itself() {
    for (guard, ticks) in [("off", 0), ("100ms", 6), ("200ms", 12)] {
        let mut play = with(&format!("drop-guard {guard}"), Shape::O, "");
        play.press(Down).wait_until(99, |play| !play.game().well.is_empty());
        let drops = |ticks| play.clone().wait(ticks).tap(Up).score() > play.score();
        assert_eq!((0..20).find(|&ticks| drops(ticks)), Some(ticks));
    }
}

#[test]
fn the_guard_lets_one_hard_drop_follow_another() {
    let mut play = with("drop-guard 200ms", Shape::O, "");
    assert!(play.tap(Up).score() < play.tap(Up).score());
}

#[test]
fn the_panel_shows_rows_time_and_pieces_a_second_without_waking_on_every_tick() {
    let mut play = position(MODERN, Shape::I, "###....###");
    play.tap(Up).tap(Up).tap(Up).wait(2 * SECOND + 5);
    assert_eq!(stats(&play), "ROWS 1, TIME 0:02, PIECES/S 1.50");
    assert_eq!(play.due(), Some(55));
}
