//! Marathon, Ultra and Dig.

use super::*;

const I_DOWN_THE_SHAFT: &str = "tap action\nhold left 20\ntap up";

/// Clears a row, in a game that has cleared so many before.
fn clear_row_after(play: &mut Game, rows: u32) -> &mut Game {
    set_up(play, Shape::I, "#.........\n###....###");
    play.game_mut().modern.tally.rows = rows;
    play.tap(Up)
}

#[test]
fn a_marathon_reaches_level_15_and_is_won_with_row_150() {
    let mut play = Game::start(1, MARATHON, 1);
    let levels = [8, 9, 139, 148].map(|rows| clear_row_after(&mut play, rows).level_number());
    assert_eq!(levels, [1, 2, 15, 15]);
    assert_eq!((clear_row_after(&mut play, 149).state(), play.level_number()), (Won, 15));
}

#[test]
fn a_higher_start_pays_and_holds_until_the_rows_catch_up() {
    let mut play = Game::start(1, MARATHON, 12);
    assert_eq!(clear_row_after(&mut play, 109).score(), 12 * 100 + 2 * 19);
    assert_eq!(play.level_number(), 12);
    assert_eq!(clear_row_after(&mut play, 119).level_number(), 13);
}

#[test]
fn an_endless_marathon_goes_on_to_level_20() {
    let mut play = Game::tape(&format!("variant {MARATHON}\noption goal endless\ntap start"));
    let levels = [149, 189, 500].map(|rows| clear_row_after(&mut play, rows).level_number());
    assert_eq!((levels, play.ending()), ([16, 20, 20], None));
}

#[test]
fn pieces_fall_on_the_guidelines_curve_to_the_nearest_tick_or_row() {
    for level in 1..=19 {
        let n = f64::from(level - 1);
        let wanted = 18.0 * 60.0 * (0.8 - 0.007 * n).powf(n);
        let mut play = Game::start(1, MARATHON, level);
        let ticks = f64::from(play.wait_until(2000, |play| play.state() == Landed));
        assert!((ticks - wanted).abs() <= 1.0 + wanted / 4.0, "level {level}: {ticks}, {wanted}");
    }
}

#[test]
fn at_level_20_a_piece_is_never_in_the_air_but_has_its_lock_delay() {
    let mut play = Game::start(1, MARATHON, 20);
    assert_eq!(play.state(), Landed);
    assert!(play.wait(29).game().well.is_empty());
    assert_eq!(play.wait(1).state(), Landed);
    assert!(!play.game().well.is_empty());
}

#[test]
fn ultra_ends_after_two_minutes_and_keeps_its_level() {
    let mut play = Game::start(1, ULTRA, 3);
    assert_eq!(clear_row_after(&mut play, 19).level_number(), 3);
    assert_eq!(play.score(), 3 * 100 + 2 * 19);
    assert!(stats(play.wait(SECOND)).contains("TIME 1:59"));
    while play.ending().is_none() {
        play.game_mut().well = Well::default();
        play.wait(7 * SECOND);
    }
    assert_eq!((play.state(), play.time()), (Won, 120 * SECOND));
    assert!(stats(&play).contains("TIME 0:00"));
}

fn dig(rows: u32) -> Game {
    Game::tape(&format!("variant {DIG}\noption rows {rows}\ntap start"))
}

/// The gap of each row of garbage, from the top.
fn gaps(play: &Game) -> Vec<i32> {
    let well = &play.game().well;
    let rows = HEIGHT - well.garbage_rows() as i32..HEIGHT;
    let cells = Point::all().filter(|at| rows.contains(&at.y));
    cells.filter(|&at| well.is_free(at)).map(|at| at.x).collect()
}

/// Puts a single brick in the top row of garbage.
fn plug(play: &mut Game) {
    let corner = Point::new(gaps(play)[0], 0);
    play.game_mut().piece = Piece { corner, ..Piece::new(handheld::specials::DOT) };
    play.wait(6).tap(Up);
}

#[test]
fn dig_shows_up_to_ten_rows_with_one_gap_each_and_is_won_by_time_with_the_last() {
    for total in [10, 18, 100] {
        let mut play = dig(total);
        for done in 0..total {
            let gaps = gaps(&play);
            assert_eq!(gaps.len() as u32, 10.min(total - done));
            assert!(gaps.windows(2).all(|pair| pair[0] != pair[1]));
            assert!(stats(&play).starts_with(&format!("ROWS {done} of {total},")));
            plug(&mut play);
        }
        assert_eq!((play.state(), play.score()), (Won, 10 * total));
    }
}

#[test]
fn a_row_of_your_own_bricks_is_no_garbage() {
    let mut play = dig(10);
    let game = play.game_mut();
    for (x, y) in (1..WIDTH).map(|x| (x, 9)) {
        game.well.set(Point::new(x, y), Cell::ON.tinted(Tint::Red));
    }
    game.well.set(Point::new(0, 10), Cell::ON);
    game.well.set(Point::new(5, 10), Cell::OFF);
    game.piece = Piece::new(Shape::I);
    assert_eq!(play.play(I_DOWN_THE_SHAFT).game().modern.tally.rows, 1);
    assert!(stats(&play).starts_with("ROWS 0 of 10,"));
}

#[test]
fn they_look_like_this() {
    insta::assert_snapshot!("dig", dig(18).play("tap aux\ntap up\nwait 130"));
}
