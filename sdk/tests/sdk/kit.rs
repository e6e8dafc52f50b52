//! The test kit, which must fail when a game is wrong.

use crate::probe::{assert_panics, game};
use brick_sdk::host::tape;
use brick_sdk::prelude::*;
use brick_sdk::testing::{Hands, Play, mash};
use std::collections::BTreeSet;

states! {
    Start => [Falling],
    Falling => [Landed],
    Landed => lost,
}

game!(
    { at: Point },
    |game, state, event, cx| {
        match (state, event) {
            (Start, Press(Button::Start)) => return Falling,
            (Falling, Press(Right)) => game.at.x += 1,
            (Falling, Tick) if game.at.y == HEIGHT - 1 => return Landed,
            (Falling, Tick) if cx.every(10) => game.at.y += 1,
            _ => return cx.idle(state),
        }
        state
    },
    |game, screen| {
        screen.set(game.at, Cell::ON);
        screen.paint_hold([(1, 0)], Cell::DIM);
        screen.set_cursor(game.at);
        screen.set_caption("Mind\nthe drop");
    }
);

#[test]
fn a_game_displays_as_a_picture_with_its_panel() {
    let picture = Play::<Game>::tape("level 2\ntap start\ntap right\nwait 10\nshow").to_string();
    let lines: Vec<&str> = picture.lines().collect();
    assert_eq!(
        lines[..11],
        [
            "+----------+",
            "|..........| STATE    Falling",
            "|.#........| SCORE    0",
            "|..........| LEVEL    2",
            "|..........| SPEED    2",
            "|..........| CURSOR   1 1",
            "|..........| NEXT     ....",
            "|..........|          ....",
            "|..........|          ....",
            "|..........|          ....",
            "|..........| HOLD     .+..",
        ]
    );
    assert_eq!(lines[20..], ["|..........|", "+----------+", "Mind", "the drop"]);
}

#[test]
fn a_recording_plays_the_same_game_and_its_checks_are_held() {
    let mut play = Play::<Game>::start(9, 2, 3);
    play.play("hold right 25");
    let header = "tape 1\ncartridge probe\nseed 9\nvariant 2\nlevel 3\nrepeat 10 2\n";
    assert_eq!(play.recording(), format!("{header}tap start\nhold right 25\n"));
    let check = tape::check(0, &play.screen(), None);
    Play::<Game>::tape(&format!("{}{check}", play.recording()));
    assert_panics("no longer repeats", || Play::<Game>::tape(&format!("tap start\n{check}")));
}

#[test]
fn a_recording_has_no_press_that_the_game_did_not_get() {
    let mut play = Play::<Game>::start(1, 1, 1);
    play.press(Right).press(Right).release(Right).release(Right);
    assert!(play.recording().ends_with("\ntap start\ntap right\n"), "{}", play.recording());
}

#[test]
fn a_test_that_cannot_be_played_says_why() {
    assert_panics("the tape's line 1: `tip`", || Play::<Game>::tape("tip start"));
    assert_panics("`tap pause` is for the console", || Play::<Game>::tape("tap pause"));
    assert_panics("`seed 2` is for the console", || Play::<Game>::tape("wait 1\nseed 2"));
    assert_panics("probe has no variant 3", || Play::<Game>::start(1, 3, 1));
    assert_panics("still waiting after 5 ticks", || {
        Play::<Game>::start(1, 1, 1).wait_until(5, |play| play.state() == Landed)
    });
}

#[test]
fn a_clone_goes_on_by_itself() {
    let play = Play::<Game>::tape("tap start\ntap right");
    assert_eq!(play.clone().tap(Right).game().at.x, 2);
    assert_eq!(play.game().at.x, 1);
}

#[test]
fn a_bot_s_hands_are_late_and_it_stops_at_the_end() {
    let (mut moved_at, mut last) = (None, 0);
    Play::<Game>::start(1, 1, 1).bot(1000, |screen, hands| {
        if hands.now() == 3 {
            hands.tap(Right);
        }
        assert_eq!(hands.are_busy(), (3..3 + Hands::DELAY).contains(&hands.now()));
        moved_at = moved_at.or(screen.cursor().filter(|at| at.x == 1).map(|_| hands.now()));
        last = hands.now();
    });
    assert_eq!((moved_at, last), (Some(15), 190));
}

#[test]
fn mashing_tries_every_level_of_every_variant() {
    let mut tried = BTreeSet::new();
    mash::<Game>(10, |play| {
        tried.insert((play.variant(), play.start_level()));
    });
    assert_eq!(tried.len(), 20);
}

#[test]
fn mashing_finds_a_field_that_is_not_saved() {
    game!({ #[serde(skip)] events: u32 }, |game, state, _, cx| {
        game.events += 1;
        cx.set_score(game.events);
        state
    });
    assert_panics("a resumed game went its own way", || mash::<Game>(1, |_| {}));
}

#[test]
fn mashing_finds_a_game_that_counts_the_ticks_that_it_sleeps_through() {
    game!(
        { ticks: u32 },
        |game, state, event, cx| {
            game.ticks += u32::from(event == Tick);
            cx.idle(state)
        },
        |game, screen| screen.set_caption(game.ticks.to_string())
    );
    assert_panics("the copy differs", || mash::<Game>(1, |_| {}));
}
