//! Presses, and the repeats that the console makes of them.

use crate::probe::{events, game};
use brick_sdk::prelude::*;
use brick_sdk::testing::Play;

#[test]
fn a_held_button_repeats_after_the_delay_at_the_rate() {
    assert_eq!(
        events("hold left 14\nwait 20"),
        [
            "0 Press(Left)",
            "10 Repeat(Left)",
            "12 Repeat(Left)",
            "14 Repeat(Left)",
            "14 Release(Left)"
        ]
    );
    assert_eq!(
        events("repeat 3 5\npress aux\nwait 9"),
        ["0 Press(Aux)", "3 Repeat(Aux)", "8 Repeat(Aux)"]
    );
}

#[test]
fn the_later_of_two_opposite_arrows_wins_and_then_the_other_resumes() {
    assert_eq!(
        events("press left\nwait 11\nhold right 11\nwait 4"),
        [
            "0 Press(Left)",
            "10 Repeat(Left)",
            "11 Press(Right)",
            "21 Repeat(Right)",
            "22 Release(Right)",
            "24 Repeat(Left)",
            "26 Repeat(Left)"
        ]
    );
}

#[test]
fn letting_go_of_the_earlier_arrow_leaves_the_later_one_alone() {
    let heard = events("press up\npress down\nwait 9\nrelease up\nwait 1");
    assert_eq!(heard[2..], ["9 Release(Up)", "10 Repeat(Down)"]);
}

#[test]
fn another_button_does_not_reset_a_repeat() {
    let mut heard = events("press left\nwait 5\ntap action\nwait 6\ntap down\nwait 1");
    heard.retain(|event| event.contains("Left"));
    assert_eq!(heard, ["0 Press(Left)", "10 Repeat(Left)", "12 Repeat(Left)"]);
}

#[test]
fn start_never_repeats_and_no_press_or_release_comes_twice() {
    assert_eq!(
        events("release up\npress start\npress start\nwait 99\nrelease start\nrelease start"),
        ["0 Press(Start)", "99 Release(Start)"]
    );
}

#[test]
fn a_tap_counts_even_if_the_button_is_down() {
    assert_eq!(
        events("press alt\nwait 1\ntap alt"),
        ["0 Press(Alt)", "1 Release(Alt)", "1 Press(Alt)", "1 Release(Alt)"]
    );
}

#[test]
fn of_two_opposite_arrows_only_the_later_is_held() {
    states! { Start => [] }
    game!({ held: Vec<Button> }, |game, state, _, cx| {
        assert_eq!(cx.player(), 1);
        game.held = Button::ALL.iter().copied().filter(|&button| cx.held(button)).collect();
        state
    });
    let mut play = Play::<Game>::tape("press left\npress alt\npress right");
    assert_eq!(play.game().held, [Right, Alt]);
    assert_eq!(play.release(Right).game().held, [Left, Alt]);
}

#[test]
fn the_pointer_reaches_a_game_only_on_the_field() {
    states! { Start => [] }
    game!({ seen: Vec<Point> }, |game, state, event, _| {
        if let PointAt(at) = event {
            game.seen.push(at);
        }
        state
    });
    let mut play = Play::<Game>::tape("point 9 19");
    assert_eq!(play.point_at((10, 0)).point_at((0, -1)).game().seen, [Point::new(9, 19)]);
}

#[test]
fn an_arrow_has_a_direction_when_it_is_pressed_or_repeats() {
    for way in Direction::ALL {
        let arrows = [Press, Repeat, Release].map(|event| event(way.into()).arrow());
        assert_eq!(arrows, [Some(way), Some(way), None]);
    }
    assert_eq!(Press(Action).arrow(), None);
}
