//! From keys and pads to the game.

use crate::host::{Host, XBOX};
use brick_core::frame::Mode;
use brick_core::{Effect, Event, Role};

#[test]
fn a_button_is_down_while_any_of_its_keys_is() {
    let mut host = Host::new(Role::Play);
    host.type_keys("enter");
    for (key, down) in [("left", true), ("a", true), ("left", true), ("left", false), ("a", false)]
    {
        host.key(key, down);
    }
    assert_eq!(host.frame().screen, Host::new(Role::Script).play("tap start, tap left").screen);
}

#[test]
fn losing_the_focus_lets_go_pauses_and_saves_and_then_nothing_wakes_the_console() {
    let mut host = Host::new(Role::Play);
    host.type_keys("enter");
    host.key("left", true);
    host.input(Event::FocusLost);
    assert_eq!(host.frame().mode, Mode::Paused);
    assert!(host.app.view().pressed.is_empty());
    assert_eq!((host.games.len(), host.app.next_wake()), (1, None));
}

#[test]
fn the_press_that_closes_the_help_does_no_more() {
    let mut host = Host::new(Role::Play);
    host.type_keys("enter f1");
    assert!(host.menu().title.starts_with("BUTTONS"));
    assert_eq!(host.type_keys("escape").mode, Mode::Paused);
    assert_eq!(host.type_keys("escape").mode, Mode::Menu);
}

#[test]
fn a_muted_console_plays_no_tune() {
    let tunes = |keys: &str| {
        let mut host = Host::new(Role::Play);
        host.frame();
        host.type_keys(keys);
        host.effects.clear();
        host.type_keys("right enter c");
        host.effects.iter().filter(|effect| matches!(effect, Effect::Play(_))).count()
    };
    assert_eq!([tunes("m"), tunes("m m")], [0, 2]);
}

#[test]
fn a_press_that_comes_in_one_report_with_a_resume_waits_for_the_game() {
    let mut host = Host::new(Role::Play);
    host.plug_in(XBOX);
    host.type_keys("enter space escape");
    host.report(&[("select", true)]);
    host.report(&[("select", false), ("start", true)]);
    let frame = host.frame();
    assert_eq!((frame.mode, frame.score), (Mode::Playing, 1));
}
