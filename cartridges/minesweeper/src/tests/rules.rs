//! The rules, one by one.

use super::*;
use brick_sdk::testing::mash;

const MINES: &str = "
    ...#......
    ..........
    #..#......
    ..........
    ##########
    ..........
    ..........
    ..........
    ..........
    #........#";

/// The field above, all covered, with the clock running.
fn position() -> Game {
    let mut play = begun(1, 1, (0, 0));
    let field = &mut play.game_mut().field;
    *field = Field::new(Layout::Classic);
    field.mines = Grid::from_picture(MINES);
    play.take_sounds();
    play
}

#[track_caller]
fn assert_top(play: &Game, picture: &str) {
    let wanted: Vec<&str> = picture.split_whitespace().collect();
    assert_eq!(play.screen().rows()[..wanted.len()], wanted, "\n{play}");
}

fn cursor(play: &Game) -> (i32, i32) {
    play.screen().cursor().map(|at| (at.x, at.y)).unwrap()
}

#[test]
fn a_field_begins_covered_and_only_tall_uses_the_lower_half() {
    for (variant, cells) in [(1, 100), (2, 200), (3, 100)] {
        let field = Game::start(1, variant, 1).screen().rows().concat();
        assert_eq!(field, "#".repeat(cells) + &".".repeat(200 - cells));
    }
}

#[test]
fn the_arrows_and_the_mouse_move_the_cursor_within_the_field() {
    let mut play = Game::start(1, 1, 1);
    assert_eq!(cursor(play.tap(Right).tap(Up)), (5, 3));
    assert_eq!(cursor(play.play("hold down 60\nhold left 60")), (0, 9));
    assert_eq!(cursor(play.point_at((7, 2))), (7, 2));
    assert_eq!(cursor(play.point_at((3, 10))), (7, 2));
    assert_eq!(cursor(Game::start(1, 2, 1).play("hold down 60")), (4, 19));
}

#[test]
fn a_number_counts_its_eight_neighbours_and_opens_alone() {
    let mut play = position();
    open(&mut play, (2, 1));
    assert_top(open(&mut play, (2, 3)), "########## ##2####### ########## ##4#######");
}

#[test]
fn a_blank_opens_its_neighbours_and_so_on() {
    assert_top(open(&mut position(), (9, 0)), "####1..... ####2..... ####1..... ####433332");
}

#[test]
fn alt_sets_and_clears_a_flag_but_not_on_an_open_cell() {
    let mut play = position();
    assert_top(flag(&mut play, (1, 0)).play("hold alt 30\nhold alt 30"), "#F########");
    assert_eq!(play.screen().caption(), "Mines left 14, time 0:01");
    assert_top(play.tap(Alt), "##########");
    assert_top(open(&mut play, (2, 0)).tap(Alt), "##1#######");
    assert_eq!(play.take_sounds().last(), Some(&Sound::Refuse));
}

#[test]
fn a_flagged_cell_does_not_open_first_or_later_or_from_a_blank() {
    assert_eq!(Game::start(1, 1, 1).tap(Alt).tap(Action).state(), Covered);
    let mut play = position();
    assert_eq!(flag(&mut play, (3, 0)).tap(Action).state(), Sweeping);
    flag(&mut play, (7, 0));
    assert_top(open(&mut play, (9, 0)), "###F1..F..");
}

#[test]
fn opening_an_open_blank_changes_nothing() {
    let mut play = position();
    open(flag(&mut play, (8, 0)), (9, 1));
    flag(&mut play, (8, 0));
    assert_top(open(&mut play, (9, 1)), "####1...#.");
}

#[test]
fn a_number_opens_its_neighbours_only_with_exactly_its_flags() {
    let mut play = position();
    open(&mut play, (2, 0));
    assert_top(play.tap(Action), "##1####### ##########");
    flag(flag(&mut play, (3, 0)), (3, 1));
    assert_top(open(&mut play, (2, 0)), "##1F###### ###F######");
    flag(&mut play, (3, 1));
    assert_top(open(&mut play, (2, 0)), "..1F###### 1122######");
}

#[test]
fn a_number_with_a_wrong_flag_opens_the_mine() {
    let mut play = position();
    flag(open(&mut play, (2, 0)), (3, 1));
    assert_eq!(open(&mut play, (2, 0)).state(), GameOver);
}

#[test]
fn opening_a_mine_loses_and_shows_the_whole_field() {
    let mut play = position();
    flag(flag(&mut play, (3, 0)), (2, 0));
    assert_eq!(open(&mut play, (0, 2)).state(), GameOver);
    insta::assert_snapshot!("game_over", play);
}

#[test]
fn flags_do_not_win_but_opening_every_safe_cell_does() {
    let (mut play, mines) = (position(), Grid::from_picture(MINES));
    let mut flagged = play.clone();
    mines.bricks().for_each(|at| _ = flag(&mut flagged, at));
    assert_eq!(flagged.state(), Sweeping);
    for at in Point::all().take(100).filter(|&at| !mines[at] && at != Point::new(0, 3)) {
        assert_eq!(open(&mut play, at).state(), Sweeping);
    }
    assert_eq!(open(play.wait(75 * SECOND + 15), (0, 3)).state(), Won);
    assert_eq!(play.score(), 7525);
    insta::assert_snapshot!("won", play);
}

#[test]
fn the_clock_runs_from_the_first_opening_a_second_at_a_time() {
    let mut play = Game::start(1, 1, 1);
    assert_eq!(play.wait(1007).tap(Action).wait(59).score(), 0);
    assert_eq!(play.wait(1).score(), 100);
    assert_eq!(play.wait(64 * SECOND).screen().caption(), "Mines left 15, time 1:05");
}

#[test]
fn opening_more_cells_than_a_number_can_has_a_sound_of_its_own() {
    let mut play = position();
    open(open(&mut play, (2, 1)), (9, 0));
    assert_eq!(play.take_sounds(), [Sound::Move]);
    assert!(play.take_notes().ends_with(&[330, 415, 494, 659, 740, 988]));
}

#[test]
fn numbers_have_their_usual_colours_and_the_mine_that_went_off_is_red() {
    let mut play = position();
    let screen = open(&mut play, (0, 2)).screen();
    let tints = [(2, 0), (2, 1), (5, 3), (0, 2), (3, 0)].map(|at| screen.get(at).tint());
    assert_eq!(
        tints,
        [Some(Tint::Blue), Some(Tint::Green), Some(Tint::Red), Some(Tint::Red), None]
    );
}

#[test]
fn the_states_look_like_this() {
    let mut play = Game::tape("variant 2");
    insta::assert_snapshot!("start", play);
    insta::assert_snapshot!("covered", play.play("tap start\ntap alt\ntap up\ntap up"));
    insta::assert_snapshot!("sweeping", play.tap(Action).wait(200));
}

#[test]
fn random_buttons_show_true_numbers_and_no_mine_before_the_end() {
    mash::<Minesweeper>(8, |play| {
        let (screen, field) = (play.screen(), &play.game().field);
        assert!(field.layout.contains(screen.cursor().unwrap()));
        for at in field.layout.cells() {
            match screen.get(at).to_char() {
                '#' | 'F' => assert!(play.ending().is_none()),
                '*' => assert!(play.ending().is_some() && field.mines[at]),
                shown => {
                    let near = (0..9).filter(|i| field.mines.has(at + (i % 3 - 1, i / 3 - 1)));
                    assert_eq!(shown.to_digit(10).unwrap_or(0), near.count() as u32);
                }
            }
        }
    });
}

#[test]
fn a_short_field_has_a_lower_edge() {
    assert_eq!([1, 2, 3].map(|variant| Game::start(1, variant, 1).screen().height()), [10, 20, 10]);
}
