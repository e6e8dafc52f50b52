//! 9999 in 1.

use super::*;
use brick_sdk::{Ending, Generator};
use handheld::specials::{BOMB, BUILDER, DOT, GUN};
use std::collections::BTreeSet;

/// `options` are a name and a choice each.
fn start(seed: u64, options: &[&str]) -> Game {
    let options: String = options.iter().map(|option| format!("option {option}\n")).collect();
    Game::tape(&format!("seed {seed}\nvariant {HANDHELD}\n{options}tap start"))
}

fn with(option: &str, shape: Shape, stack: &str) -> Game {
    let mut play = start(1, &[option]);
    set_up(&mut play, shape, stack);
    play
}

/// Holds Down until the next piece has come.
fn land(play: &mut Game) -> &mut Game {
    play.press(Down).wait_until(60, |play| !play.trail().ends_with(&[Shifting, Moving]));
    play.release(Down)
}

/// The shapes of the first 600 pieces.
fn dealt(option: &str) -> BTreeSet<Shape> {
    let mut play = start(1, &[option]);
    let mut next = || {
        set_up(&mut play, Shape::O, "");
        play.game_mut().piece.corner.y = HEIGHT - 2;
        play.tap(Down).game().piece.shape
    };
    (0..600).map(|_| next()).collect()
}

#[test]
fn down_speeds_the_fall_while_it_is_held_and_only_for_this_piece() {
    let mut play = position(HANDHELD, Shape::I, "");
    assert_rows(play.press(Down).wait(10).release(Down).wait(47), 6, "...####...");
    assert_rows(play.wait(1), 7, "...####...");
    play.press(Down).wait_until(60, |play| !play.game().well.is_empty());
    let fresh = play.game().piece;
    assert_eq!(play.wait(47).game().piece, fresh);
}

#[test]
fn rows_score_the_classic_points_times_the_level_which_rises_every_ten_rows() {
    let mut play = Game::start(1, HANDHELD, 3);
    let mut clear = |rows| {
        set_up(&mut play, Shape::I, &shaft(rows));
        land(play.play("tap action\nhold left 20"));
        (play.score(), play.level_number())
    };
    assert_eq!([1, 4, 4, 1].map(&mut clear), [(300, 3), (4800, 3), (9300, 3), (9600, 4)]);
}

#[test]
fn the_garbage_at_the_start_has_two_to_four_gaps_a_row_and_leaves_the_speed_alone() {
    for height in [0, 2, 12] {
        let play = start(1, &[&format!("garbage {height}")]);
        let rows = play.screen().rows();
        let (above, garbage) = rows[4..].split_at(16 - height);
        assert!(above.iter().all(|row| !row.contains('#')));
        assert!(garbage.iter().all(|row| (2..=4).contains(&row.matches('.').count())));
        assert_eq!(play.level_number(), 1);
    }
}

#[test]
fn each_option_adds_its_pieces_to_the_seven() {
    let sizes = |option| {
        let added = dealt(option).into_iter().filter(|shape| !Shape::ALL.contains(shape));
        added.map(|shape| Piece::new(shape).cells().count()).collect::<Vec<_>>()
    };
    assert_eq!(dealt("specials off"), BTreeSet::from(Shape::ALL));
    assert_eq!(sizes("small-pieces on"), [1, 2, 3, 3]);
    assert_eq!(sizes("large-pieces on"), [5; 17]);
    assert!(dealt("specials on").iter().skip(7).eq(&[DOT, GUN, BUILDER, BOMB]));
}

#[test]
fn no_two_ordinary_shapes_are_the_same_and_each_fits_next_and_starts_in_the_top_row() {
    let mut seen = BTreeSet::new();
    for shape in (0..25).map(Shape::Odd) {
        let piece = Piece::new(shape);
        assert!(shape.preview().all(|at| (0..4).contains(&at.x) && (0..4).contains(&at.y)));
        assert_eq!(piece.cells().map(|at| at.y).min(), Some(0));
        let turns = Direction::ALL.map(|facing| outline(Piece { facing, ..piece }.cells()));
        assert!(shape >= DOT || seen.insert(BTreeSet::from(turns)), "{shape:?}");
    }
}

#[test]
fn the_dot_passes_through_bricks_to_the_lowest_gap() {
    let stack = "....#.....
                 ###..#####
                 ....#.....
                 ####.#####
                 ....#.....";
    let mut play = position(HANDHELD, DOT, stack);
    assert_rows(land(&mut play), 15, ".......... ....#..... ###..##### ....#..... ....#.....");
    assert_eq!(play.score(), 100);
}

#[test]
fn the_dot_cannot_enter_a_wall_or_a_column_with_no_gap_left() {
    let mut play = position(HANDHELD, DOT, &".....#....\n".repeat(19));
    assert_eq!(play.tap(Down).tap(Right).game().piece.corner.x, 4);
    assert_eq!(play.play("hold left 30").game().piece.corner.x, 0);
}

#[test]
fn the_gun_removes_a_brick_with_each_shot_and_vanishes_when_it_lands() {
    let mut play = position(HANDHELD, GUN, "...###....\n...#.#....\n...###....");
    assert_rows(play.tap(Action), 17, "...#.#.... ...#.#.... ...###....");
    assert_rows(land(play.tap(Action).tap(Action)), 17, "...#.#.... ...#.#.... ...#.#....");
}

#[test]
fn the_builder_adds_a_brick_with_each_shot_and_clears_the_rows_that_it_fills() {
    let mut play = position(HANDHELD, BUILDER, "####.#####\n...#......");
    assert_rows(play.tap(Action), 18, "####.##### ...##.....");
    assert_rows(land(play.tap(Action).tap(Action)), 17, ".......... ....#..... ...##.....");
    assert_eq!(play.score(), 100);
}

#[test]
fn the_builder_stops_at_its_own_tip_and_moves_down_with_a_roof() {
    let mut play =
        position(HANDHELD, BUILDER, &format!("....#.....\n{}####.#####", "..\n".repeat(4)));
    play.game_mut().piece.corner.y = 15;
    assert_rows(play.tap(Action), 15, "....#..... ....o..... ....o..... ....o..... ..........");
    assert_eq!(play.tap(Action).tap(Action).take_sounds().last(), Some(&Sound::Refuse));
}

#[test]
fn the_bomb_clears_five_columns_and_two_rows_below_it() {
    let mut play = position(HANDHELD, BOMB, &shaft(3));
    assert_rows(land(&mut play), 16, ".......... .#.....### .#.....### .#########");
}

#[test]
fn the_floor_rises_only_if_it_is_asked_to() {
    let rises = |option| {
        let mut play = with(option, Shape::O, "");
        land(play.wait(20 * SECOND)).trail().contains(&Rising)
    };
    assert_eq!(["rising-floor off", "rising-floor on"].map(rises), [false, true]);
}

#[test]
fn the_stack_shifts_after_each_piece_and_wraps_around() {
    assert_rows(land(&mut with("shift left", Shape::O, "#.......#.")), 19, "...##..#.#");
    assert_rows(land(&mut with("shift right", Shape::O, ".#.......#")), 19, "#.#..##...");
}

#[test]
fn action_can_change_the_piece_through_all_the_games_shapes() {
    for (small, count) in [("small-pieces off", 7), ("small-pieces on", 11)] {
        let mut play = start(1, &["button change", small]);
        play.play("hold down 10");
        let shapes: BTreeSet<_> = (0..20).map(|_| play.tap(Action).game().piece.shape).collect();
        assert_eq!((shapes.len(), play.game().piece.facing), (count, Direction::Up));
    }
}

#[test]
fn a_shape_with_no_room_is_skipped() {
    let mut play = with("button change", Shape::I, &"...#......\n".repeat(2));
    play.game_mut().piece.corner = Point::new(3, 16);
    play.game_mut().well.set(Point::new(3, 16), Cell::ON);
    assert_eq!(play.tap(Action).game().piece.shape, Shape::L);
}

#[test]
fn upside_down_the_piece_rises_with_either_arrow_and_still_turns_clockwise() {
    let mut play = with("upside-down on", Shape::T, "#.........");
    assert_rows(&play, 0, "#.........");
    assert_rows(&play, 18, "...###.... ....#.....");
    assert_rows(play.tap(Up).tap(Down).tap(Action), 15, "....#..... ...##..... ....#.....");
    assert_rows(position(HANDHELD, Shape::I, "").tap(Up), 0, "...####...");
}

#[test]
fn it_looks_like_this() {
    let mut play = start(3, &["garbage 4", "large-pieces on"]);
    play.game_mut().next = BOMB;
    insta::assert_snapshot!("bomb", land(&mut play).wait(100));
}

const CHOICES: [(&str, &[&str]); 8] = [
    ("garbage", &["0", "2", "4", "6", "8", "10", "12"]),
    ("small-pieces", &["off", "on"]),
    ("large-pieces", &["off", "on"]),
    ("specials", &["off", "on"]),
    ("rising-floor", &["off", "on"]),
    ("shift", &["off", "left", "right"]),
    ("button", &["rotate", "change"]),
    ("upside-down", &["off", "on"]),
];
const COMBINATIONS: u32 = 7 * 3 * 64;

/// Plays the combination with this number at random, until it is lost.
fn lose_at_random(combination: u32) {
    let mut rest = combination as usize;
    let options = CHOICES.map(|(name, choices)| {
        let choice = choices[rest % choices.len()];
        rest /= choices.len();
        format!("{name} {choice}")
    });
    let mut play = start(combination.into(), &options.each_ref().map(String::as_str));
    let mut dice = Generator::new(combination.into());
    while play.ending().is_none() {
        assert!(play.time() < 600 * SECOND, "{options:?} can't be lost");
        let button = dice.pick([Left, Right, Up, Down, Down, Action]).unwrap();
        play.press(button).wait(dice.below(20)).release(button);
        assert_is_sound(&play);
    }
    assert_eq!(play.ending(), Some(Ending::Lost), "{options:?}");
}

#[test]
fn a_sample_of_the_combinations_survives_random_play_and_can_be_lost() {
    let mut dice = Generator::new(9999);
    for _ in 0..40 {
        lose_at_random(dice.below(COMBINATIONS));
    }
}

#[test]
#[ignore = "slow; a sample of them always runs"]
fn every_combination_survives_random_play_and_can_be_lost() {
    (0..COMBINATIONS).for_each(lose_at_random);
}
