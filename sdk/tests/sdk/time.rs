//! Timers, sleeping between them, and the numbers of the panel.

use crate::probe::{assert_panics, game};
use brick_sdk::prelude::*;
use brick_sdk::testing::Play;

states! {
    Start => [Beating, Waiting, Gambling],
    Beating => [],
    Waiting => [Start],
    Gambling => [],
}

game!({ beats: Vec<u32>, ticks: u32 }, |game, state, event, cx| {
    game.ticks += u32::from(event == Tick);
    match (state, event) {
        (Start, Press(Left)) => return Beating,
        (Start, Press(Right)) => return Waiting,
        (Start, Press(Up)) => return Gambling,
        (Start, Press(Action)) => {
            cx.add_score(4);
            cx.level_up_every(10);
        }
        (Start, Press(Alt)) => cx.score_time(90),
        (Start, Press(Aux)) => cx.set_speed(500),
        (Beating, Tick) if cx.every(20) => game.beats.push(cx.time()),
        (Waiting, Tick) if cx.after(30) => return Start,
        (Gambling, Tick) if cx.chance(0, 1) => {}
        _ => return cx.idle(state),
    }
    state
});

#[test]
fn every_beats_by_the_game_s_time_and_sleeps_in_between() {
    let play = Play::<Game>::tape("wait 7\ntap left\nwait 58");
    assert_eq!(play.game().beats, [20, 40, 60]);
    assert_eq!(play.due(), Some(15));
    assert_eq!(play.game().ticks, 8, "the first, one after the tap, and two for each beat");
}

#[test]
fn after_counts_from_entering_the_state() {
    let mut play = Play::<Game>::tape("wait 7\ntap right");
    assert_eq!(play.wait_until(99, |play| play.state() == Start), 30);
}

#[test]
fn a_game_that_waits_for_the_player_gets_no_ticks() {
    let play = Play::<Game>::tape("wait 100000");
    assert_eq!((play.game().ticks, play.due(), play.time()), (1, None, 100_000));
}

#[test]
fn a_guard_that_throws_dice_is_asked_on_every_tick() {
    assert_eq!(Play::<Game>::tape("tap up\nwait 50").game().ticks, 50);
}

#[test]
fn the_clock_runs_out_rather_than_wrap() {
    assert_panics("run out of time", || Play::<Game>::tape("").wait(u32::MAX).time());
}

#[test]
fn the_level_rises_from_the_starting_level_with_one_fanfare() {
    let mut play = Play::<Game>::start(1, 2, 3);
    assert_eq!((play.variant(), play.start_level().get()), (2, 3));
    assert_eq!(play.tap(Action).tap(Action).level().get(), 3);
    assert_eq!(play.tap(Action).tap(Action).level().get(), 4);
    assert_eq!(play.take_sounds(), [Sound::LevelUp]);
    play.set_score(u32::MAX - 1).tap(Action);
    assert_eq!((play.score(), play.level()), (u32::MAX, Level::LAST));
}

#[test]
fn a_time_is_scored_in_hundredths_and_the_speed_stops_at_99() {
    let mut play = Play::<Game>::tape("level 4\ntap alt");
    assert_eq!(play.score(), 150);
    assert!(play.to_string().contains("SPEED    4\n"));
    assert!(play.tap(Aux).to_string().contains("SPEED    99\n"));
}

#[test]
fn a_level_is_from_one_to_ten_and_paces_evenly() {
    let levels = (0..=11).map(Level::new);
    let paces: Vec<u32> = levels.map(|level| level.pace(20, 2)).collect();
    assert_eq!(paces, [20, 20, 18, 16, 14, 12, 10, 8, 6, 4, 2, 2]);
    assert_eq!(Level::default().plus(2).pick([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]), 2);
    assert_eq!(Level::FIRST.plus(u32::MAX).to_string(), "10");
}
