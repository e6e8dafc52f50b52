//! A test for each rule, and a picture of each state that can be seen.

use super::*;
use insta::assert_snapshot;

fn gem(mark: char) -> Cell {
    KINDS.into_iter().find(|kind| kind.to_char() == mark).unwrap_or_default()
}

/// A game with these rows at the bottom of the well, and this stack above its third column.
fn over(level: u32, rows: &[&str], stack: [char; 3]) -> Game {
    let mut play = Game::start(1, 1, level);
    for (y, row) in (FLOOR - rows.len() as i32..).zip(rows) {
        for (x, mark) in COLUMNS.zip(row.chars()) {
            play.game_mut().well.gems[(x, y)] = gem(mark);
        }
    }
    play.game_mut().stack.gems = stack.map(gem);
    play
}

fn drop_stack(play: &mut Game) -> &mut Game {
    play.tap(Up).wait_until(9 * SECOND, |play| matches!(play.state(), Falling | GameOver));
    play
}

fn bottom<const N: usize>(play: &Game) -> [String; N] {
    let rows = play.screen().rows();
    std::array::from_fn(|y| rows[FLOOR as usize - N + y][2..8].to_owned())
}

#[test]
fn the_kinds_differ_in_shape_and_in_colour() {
    for (place, kind) in KINDS.iter().enumerate() {
        assert!(
            KINDS[..place].iter().all(|it| it.look() != kind.look() && it.tint() != kind.tint())
        );
    }
}

#[test]
fn the_next_stack_is_on_show_and_comes_next() {
    let mut play = Game::start(1, 1, 1);
    assert_snapshot!("falling", play);
    let next = [0, 1, 2].map(|y| play.screen().next()[y][1]);
    assert_eq!(drop_stack(&mut play).game().stack.gems, next);
}

#[test]
fn action_moves_the_lowest_gem_to_the_top() {
    let mut play = over(1, &[], ['X', 'O', 'T']);
    assert_eq!(bottom(drop_stack(play.tap(Action))), ["..T...", "..X...", "..O..."]);
}

#[test]
fn walls_and_gems_stop_a_stack() {
    let mut play = over(1, &["....X."], ['X', 'O', 'T']);
    assert_eq!(play.play("hold left 30").game().stack.foot.x, 2);
    play.press(Down).wait_until(SECOND, |play| play.state() == Landed);
    assert_eq!(play.play("hold right 19").game().stack.foot, Point::new(5, 18));
}

#[test]
fn it_falls_faster_at_each_level_and_with_down() {
    let ticks = |play: &mut Game| play.wait_until(99, |play| play.game().stack.foot != ENTRY);
    assert_eq!([1, 5, 10].map(|level| ticks(&mut Game::start(1, 1, level))), [36, 17, 6]);
    assert_eq!(ticks(Game::start(1, 1, 1).press(Down)), 2);
}

#[test]
fn a_landed_stack_waits_a_moment_and_can_slide_off_a_ledge() {
    let mut play = over(10, &["..=..."], ['X', 'O', 'T']);
    play.wait_until(999, |play| play.state() == Landed);
    assert_eq!(play.clone().wait_until(99, |play| play.state() != Landed), LOCK_TICKS);
    assert_eq!(bottom(play.wait(19).tap(Left).wait(30)), [".X....", ".O....", ".T=..."]);
}

#[test]
fn three_or_more_alike_vanish_in_any_direction() {
    for (rows, stack, gems) in [
        (&["XX...."][..], ['T', 'O', 'X'], 3),
        (&["XX.XX."], ['T', 'O', 'X'], 5),
        (&["..X..."], ['T', 'X', 'X'], 3),
        (&[".X....", "X=...."], ['X', 'O', 'T'], 3),
        (&["...X..", "...=X."], ['X', 'O', 'T'], 3),
        (&["XX...."], ['X', 'X', 'X'], 5),
        (&["X=.X.."], ['T', 'X', 'X'], 0),
    ] {
        let mut play = over(1, rows, stack);
        assert_eq!((drop_stack(&mut play).game().gems_cleared, play.score()), (gems, gems));
    }
}

#[test]
fn gems_fall_into_the_gaps_and_each_link_of_a_chain_scores_more() {
    let mut play = over(4, &["OO....", "XX...."], ['T', 'O', 'X']);
    assert_eq!(drop_stack(&mut play).score(), 6 * 4, "two lines at once are one link");
    let mut play = over(4, &["XX.OO."], ['T', 'O', 'X']);
    play.tap(Up).wait_until(SECOND, |play| play.game().chain == 2);
    assert_snapshot!("chain", play);
    assert_eq!(play.take_notes(), [659, 784, 988, 784, 988, 1175]);
    assert_eq!(bottom(play.wait(40)), ["......", "..T..."]);
    assert_eq!(play.score(), (3 + 2 * 3) * 4);
}

#[test]
fn thirty_gems_raise_the_level() {
    for (before, level) in [(26, 3), (27, 4)] {
        let mut play = over(3, &[], ['X'; 3]);
        play.game_mut().gems_cleared = before;
        assert_eq!(drop_stack(&mut play).level().get(), level);
    }
}

#[test]
fn a_gem_that_stays_above_the_walls_loses() {
    let tower = ["..=...", "../..."].repeat(7);
    assert_eq!(drop_stack(&mut over(1, &tower[1..], ['X', 'O', 'T'])).state(), Falling);
    assert_eq!(drop_stack(&mut over(1, &tower, ['X', 'X', 'X'])).state(), Falling);
    let mut play = over(1, &tower, ['X', 'O', 'T']);
    assert_eq!(drop_stack(&mut play).state(), GameOver);
    assert_snapshot!("game_over", play);
}
