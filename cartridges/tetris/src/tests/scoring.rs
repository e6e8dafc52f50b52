//! Modern's points, in known positions.

use super::*;

/// The points for the last press of Up, and the feat in the caption. `moves` brings the piece to
/// where it rests.
fn attach(play: &mut Game, shape: Shape, picture: &str, moves: &str) -> (u32, String) {
    set_up(play, shape, picture);
    let before = play.play(moves).score();
    assert_eq!(play.state(), Landed, "\n{play}");
    let points = play.tap(Up).score() - before;
    (points, play.screen().caption().lines().nth(1).unwrap_or_default().to_owned())
}

fn modern() -> Game {
    Game::start(1, MODERN, 1)
}

/// Fills so many rows with an I, and leaves a brick behind.
fn clear(play: &mut Game, rows: usize) -> (u32, String) {
    let stack = format!(".........#\n{}", shaft(rows));
    attach(play, Shape::I, &stack, "tap action\nhold left 20\nhold down 40")
}

fn t_spin_double(play: &mut Game) -> (u32, String) {
    let slot = "...#......
                ###...####
                ####.#####";
    attach(play, Shape::T, slot, "tap action\nhold down 40\ntap action")
}

#[test]
fn plain_rows_score_100_300_500_and_800_times_the_level() {
    assert_eq!([0, 1, 2, 3, 4].map(|rows| clear(&mut modern(), rows).0), [0, 100, 300, 500, 800]);
    assert_eq!(clear(&mut Game::start(1, MODERN, 3), 2).0, 900);
}

#[test]
fn a_t_spin_double_scores_1200() {
    assert_eq!(t_spin_double(&mut modern()), (1200, "T-spin double".into()));
}

#[test]
fn a_t_spin_triple_scores_1600_on_either_side() {
    let slot = "##........
                #.........
                #.########
                #..#######
                #.########";
    let mirrored: String = slot.lines().flat_map(|row| row.chars().rev().chain(['\n'])).collect();
    let left = attach(&mut modern(), Shape::T, slot, "hold down 32\nhold left 14\ntap action");
    let right = attach(&mut modern(), Shape::T, &mirrored, "hold down 32\nhold right 14\ntap alt");
    assert_eq!([left, right], [0; 2].map(|_| (1600, "T-spin triple".into())));
}

#[test]
fn a_spin_with_one_front_corner_is_a_mini() {
    let spin =
        |stack| attach(&mut modern(), Shape::T, stack, "hold left 20\nhold down 40\ntap action");
    assert_eq!(spin(".#########"), (200, "Mini T-spin single".into()));
    assert_eq!(spin(".########."), (100, "Mini T-spin".into()));
}

#[test]
fn a_t_that_turns_in_the_open_has_not_spun() {
    assert_eq!(attach(&mut modern(), Shape::T, "", "hold down 40\ntap action"), (0, "".into()));
}

#[test]
fn a_t_that_falls_into_its_place_has_not_spun() {
    let slot = ".........#
                ..########
                .#########";
    let moves = "tap action\nhold left 20\nhold down 40";
    assert_eq!(attach(&mut modern(), Shape::T, slot, moves), (300, "".into()));
}

#[test]
fn hard_clears_back_to_back_score_half_as_much_again_until_a_plain_one() {
    let mut play = modern();
    assert_eq!(clear(&mut play, 4), (800, "Tetris".into()));
    clear(&mut play, 0);
    assert_eq!(t_spin_double(&mut play), (1800, "Back-to-back T-spin double".into()));
    clear(&mut play, 1);
    clear(&mut play, 0);
    assert_eq!(clear(&mut play, 4), (800, "Tetris".into()));
}

#[test]
fn each_clear_in_a_row_adds_50_more() {
    let mut play = modern();
    assert_eq!([1, 1, 1, 0, 1].map(|rows| clear(&mut play, rows).0), [100, 150, 200, 0, 100]);
    assert_eq!(clear(&mut play, 4), (850, "Tetris. Combo 1".into()));
}

#[test]
fn an_empty_well_earns_a_bonus() {
    let scored = attach(&mut modern(), Shape::I, "###....###", "hold down 40");
    assert_eq!(scored, (900, "All clear".into()));
}

#[test]
fn every_ten_rows_raise_the_level() {
    let mut play = Game::start(1, MODERN, 2);
    let levels = [4, 4, 1, 1].map(|rows| (clear(&mut play, rows), play.level().get()).1);
    assert_eq!(levels, [2, 2, 2, 3]);
}

#[test]
fn a_sprint_is_won_with_the_fortieth_row_and_scores_only_its_time() {
    let mut play = Game::start(1, SPRINT, 1);
    for rows in [3; 13] {
        clear(&mut play, rows);
    }
    assert_eq!((play.state(), play.level().get()), (Moving, 1));
    clear(&mut play, 1);
    assert_eq!((play.state(), play.score()), (Won, 1400));
    insta::assert_snapshot!("won", play);
}
