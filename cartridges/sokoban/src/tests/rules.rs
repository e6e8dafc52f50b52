//! A test for each rule.

use super::*;
use brick_sdk::Ending;
use insta::assert_snapshot;
use warehouse::MOST_MOVES;

const WIDE_LEVEL: u32 = 14;

/// A game in this row of cells, with walls around it.
fn corridor(row: &str) -> Game {
    let wall = "#".repeat(row.len() + 2);
    let mut play = Game::start(1, 1, 1);
    let game = play.game_mut();
    game.warehouse = Warehouse::parse(&format!("{wall}\n#{row}#\n{wall}"));
    game.camera.follow(game.warehouse.keeper, MARGIN, game.warehouse.map.size());
    play
}

/// The corridor as it is drawn.
fn seen(play: &Game) -> String {
    play.screen().rows()[9].trim_matches('.').into()
}

fn stat(play: &Game, name: &str) -> String {
    play.screen().stats().find(|stat| stat.0 == name).unwrap().1.into()
}

fn progress<const N: usize>(best: [(u32, u32); N]) -> Progress {
    Progress { best: best.into() }
}

#[test]
fn the_game_begins_at_the_menus_level_with_music() {
    let mut play = Game::start(1, 1, 40);
    assert_eq!((play.state(), play.level_number(), play.music()), (Playing, 40, music::THEME));
    assert_eq!(play.wait(1).due(), None);
    assert_snapshot!("last_level", play);
}

#[test]
fn a_step_counts_as_a_move_and_a_wall_stops_it() {
    let mut play = corridor("-@-$.");
    play.tap(Left).tap(Left).tap(Up).tap(Down);
    assert_eq!((seen(&play).as_str(), play.score()), ("+@  #X+", 1));
    assert_eq!(play.take_sounds(), [Sound::Move, Sound::Refuse, Sound::Refuse, Sound::Refuse]);
}

#[test]
fn a_held_arrow_walks_on() {
    let mut play = corridor("@---$#.");
    play.play("hold right 60");
    assert_eq!((seen(&play).as_str(), play.score()), ("+   @#+X+", 3));
}

#[test]
fn a_crate_is_pushed_and_never_pulled() {
    let mut play = corridor("@$--.");
    play.tap(Right).tap(Left);
    assert_eq!((seen(&play).as_str(), play.score()), ("+@ # X+", 2));
    assert_eq!(stat(&play, "PUSHES"), "1");
    assert_eq!(play.take_notes(), [165]);
}

#[test]
fn a_crate_moves_into_neither_a_wall_nor_another_crate() {
    let mut play = corridor("$@$$...");
    play.tap(Left).tap(Right);
    assert_eq!((seen(&play).as_str(), play.score()), ("+#@##XXX+", 0));
}

#[test]
fn a_goal_shows_under_a_crate_and_under_the_keeper() {
    let mut play = corridor("@$.-$.");
    play.tap(Right);
    assert_eq!((seen(&play), stat(&play, "CRATES")), ("+ @* #X+".into(), "1/2".into()));
    assert_eq!(play.take_notes(), [659, 880]);
    play.tap(Right);
    assert_eq!((seen(&play), stat(&play, "CRATES")), ("+  &##X+".into(), "0/2".into()));
}

#[test]
fn action_undoes_each_move_and_takes_it_off_the_count() {
    let mut play = corridor("@-$--.");
    play.tap(Right).tap(Right).tap(Left).tap(Action);
    assert_eq!((seen(&play).as_str(), play.score()), ("+  @# X+", 2));
    play.play("hold action 60");
    assert_eq!((seen(&play).as_str(), play.score()), ("+@ #  X+", 0));
    assert_eq!(play.take_sounds().last(), Some(&Sound::Refuse));
}

#[test]
fn after_the_most_moves_only_undo_works_and_the_game_can_still_be_saved() {
    let mut play = corridor("@--$.");
    for way in [Direction::Right, Direction::Left].repeat(MOST_MOVES as usize) {
        play.game_mut().warehouse.walk(way);
    }
    assert_eq!(play.tap(Right).score(), MOST_MOVES);
    assert_eq!(play.resumed().tap(Action).score(), MOST_MOVES - 1);
}

#[test]
fn the_last_crate_on_a_goal_wins_after_a_cheer() {
    let mut play = Game::start(1, 1, 1);
    tap_all(&mut play, &solution(1));
    assert_eq!((play.state(), play.music()), (Cheering, ""));
    assert_snapshot!("cheering", play.tap(Left).wait(30));
    assert_eq!(play.clone().tap(Button::Start).state(), Solved);
    play.wait_until(3 * SECOND, |play| play.ending() == Some(Ending::Won));
    assert_snapshot!("perfect", play);
}

#[test]
fn a_win_is_remembered_unless_an_earlier_one_had_fewer_moves() {
    let par = levels::level(1).0;
    let after_detour = |before: Progress| {
        let mut play = Game::tape_with_memory("tap start\ntap down\ntap up", &before);
        tap_all(&mut play, &solution(1));
        assert_eq!(play.tap(Action).screen().rows()[2], ".SOLVED!..");
        play.memory::<Progress>()
    };
    assert_eq!(after_detour(progress([(5, 50)])), progress([(1, par + 2), (5, 50)]));
    assert_eq!(after_detour(progress([(1, 99)])), progress([(1, par + 2)]));
    assert_eq!(after_detour(progress([(1, par)])), progress([(1, par)]));
}

#[test]
fn the_chart_marks_the_levels_that_are_solved_and_those_solved_in_par() {
    let memory = progress([(1, levels::level(1).0), (2, 99), (12, 77)]);
    let play = Game::tape_with_memory("tap start\ntap alt\ntap right\ntap down", &memory);
    assert_snapshot!("chart", play);
}

#[test]
fn the_charts_cursor_follows_arrows_and_the_mouse_and_stays_on_the_chart() {
    let mut play = Game::start(1, 1, 1);
    assert_eq!(play.tap(Alt).tap(Left).tap(Up).game().level, 1);
    assert_eq!(play.point_at((9, 12)).point_at((0, 0)).tap(Right).tap(Down).game().level, 40);
    play.tap(Up).tap(Action);
    assert_eq!((play.state(), play.level_number()), (Playing, 30));
    assert_eq!(play.screen(), Game::start(1, 1, 30).screen());
}

#[test]
fn from_the_chart_alt_goes_back_and_action_restarts() {
    let mut play = Game::start(1, 1, 1);
    let start = play.screen();
    let moved = play.tap(Down).screen();
    play.tap(Alt).tap(Right).tap(Alt);
    assert_eq!((play.screen(), play.score(), play.level_number()), (moved, 1, 1));
    play.tap(Alt).tap(Action);
    assert_eq!((play.screen(), play.score()), (start, 0));
}

#[test]
fn the_view_follows_the_keeper_through_a_wide_level() {
    let mut play = corridor("@------------$-.");
    play.play(&"tap right\n".repeat(8));
    assert_eq!(seen(&play), "      @   ");
    assert_eq!(play.screen().rows()[15], "<........>");
    play.play(&"tap right\n".repeat(5));
    assert_eq!(seen(&play), "      @#X+");
    assert_eq!(play.screen().rows()[15], "<.........");
}

#[test]
fn after_aux_left_and_right_move_only_the_view_of_a_wide_level() {
    let mut play = corridor("@------------$-.");
    play.tap(Aux).tap(Right).tap(Up).tap(Down);
    assert_eq!(seen(&play), "@         ");
    play.play("hold right 120").tap(Left);
    assert_eq!((seen(&play).as_str(), play.score()), ("       # X", 0));
    play.tap(Aux);
    assert_eq!(seen(&play), "+@        ");
    assert_eq!(corridor("@$.").tap(Aux).state(), Playing);
}

#[test]
fn a_wide_level_says_how_to_look_around() {
    assert_snapshot!("wide", Game::start(1, 1, WIDE_LEVEL));
}
