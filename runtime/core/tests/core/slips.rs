//! A slip of the finger costs nothing, and a pause gives no advantage.

use crate::host::{Host, XBOX};
use brick_core::frame::Mode;
use brick_core::input::{Control, Key};
use brick_core::settings::Settings;
use brick_core::{Effect, Event, Role};
use brick_sdk::Screen;

fn with_a_point() -> Host {
    let mut host = Host::new(Role::Play);
    host.plug_in(XBOX);
    host.type_keys("enter space");
    host.wait(100);
    host
}

#[test]
fn restart_takes_a_hold_or_a_second_press_once_there_is_progress() {
    let mut host = with_a_point();
    assert_eq!(host.type_keys("r").score, 1);
    assert_eq!(host.app.view().notice.as_deref(), Some("Hold R or press it again to restart."));
    host.wait(120);
    assert_eq!(host.type_keys("r").score, 1);
    assert_eq!(host.type_keys("r").score, 0);

    let mut host = with_a_point();
    host.key("r", true);
    assert_eq!([host.wait(29).score, host.wait(1).score], [1, 0]);

    let mut host = Host::new(Role::Play);
    host.type_keys("enter");
    host.wait(5);
    assert_eq!(host.type_keys("r").screen, Host::new(Role::Script).play("restart, restart").screen);
}

#[test]
fn brushes_of_the_shoulder_button_leave_a_record_run_alone_and_a_hold_rewinds() {
    let mut host = with_a_point();
    for _ in 0..3 {
        host.report(&[("lb", true)]);
        host.wait(4);
        host.report(&[("lb", false)]);
        assert!(!host.wait(30).practice);
    }
    host.report(&[("lb", true)]);
    assert!(host.wait(15).practice);
}

#[test]
fn a_brush_of_rewind_leaves_the_end_of_a_game_alone_too() {
    let mut host = with_a_point();
    assert_eq!(host.tap_pad("x lb").mode, Mode::Lost);
    host.report(&[("lb", true)]);
    assert_eq!(host.wait(15).mode, Mode::Playing);
}

#[test]
fn a_key_that_cannot_be_held_rewinds_at_its_second_press() {
    let mut host = with_a_point();
    assert!(!host.type_keys("backspace").practice);
    assert!(host.type_keys("backspace").practice);
}

#[test]
fn a_plays_again_after_a_game_but_not_at_once() {
    let mut host = with_a_point();
    host.tap_pad("x");
    host.wait(59);
    assert_eq!(host.tap_pad("a").mode, Mode::Lost);
    host.wait(1);
    let again = host.tap_pad("a");
    assert_eq!((again.mode, again.score), (Mode::Playing, 0));
}

#[test]
fn a_timed_game_is_hidden_whenever_its_clock_stands_still() {
    let mut host = Host::tetris(3);
    let shows_game = |screen: Screen| {
        screen.rows()[19] != ".........." || screen.next() != Screen::default().next()
    };
    assert!(!shows_game(host.type_keys("enter").screen));
    assert!(shows_game(host.wait(90).screen));
    host.type_keys("down");
    for keys in ["p", "left", "f1", "f1", "p"] {
        assert!(!shows_game(host.type_keys(keys).screen), "{keys}");
        assert_eq!(host.app.view().caption, "", "{keys}");
    }
}

#[test]
fn in_any_other_game_an_arrow_puts_the_pause_menu_aside() {
    let mut host = with_a_point();
    host.type_keys("p left");
    assert_eq!(host.app.view().menu, None);
    assert_eq!(host.type_keys("space").mode, Mode::Paused);
    assert_eq!(host.menu().title, "PAUSED");
}

#[test]
fn a_countdown_stops_the_clock_and_what_is_held_by_its_end_goes_down_then() {
    let mut host = Host::tetris(3);
    host.type_keys("enter left");
    host.key("right", true);
    assert_eq!(host.wait(89).score, 0);
    assert_eq!(host.wait(1).screen.caption(), "right");
    assert_eq!(host.app.tick(), 1);
}

#[test]
fn a_game_that_waits_for_the_player_has_no_countdown() {
    let mut host = Host::tetris(2);
    assert_eq!(host.type_keys("enter p p left escape p p right").screen.caption(), "left right");
}

#[test]
fn a_countdown_follows_a_pause_in_an_action_game_unless_it_is_skipped_or_switched_off() {
    let ticks_run = |countdown, keys| {
        let settings = Settings { countdown, ..Settings::default() };
        let mut host = Host::with(Role::Play, ["counter", "twin"], settings, Vec::new());
        host.type_keys(keys);
        host.wait(10);
        host.app.tick()
    };
    assert_eq!(ticks_run(true, "enter"), 10);
    assert_eq!(ticks_run(true, "enter p p"), 1);
    assert_eq!(ticks_run(true, "enter p p enter"), 11);
    assert_eq!(ticks_run(false, "enter p p"), 10);
}

#[test]
fn q_in_a_game_asks_and_a_player_who_takes_it_for_left_never_quits() {
    let has_quit = |host: &Host| host.effects.iter().any(|effect| matches!(effect, Effect::Quit));
    let mut host = with_a_point();
    for _ in 0..20 {
        host.type_keys("q");
        host.wait(20);
    }
    for key in ["s", "space", "space", "space", "s"] {
        host.type_keys(key);
        host.wait(40);
    }
    assert_eq!((host.menu().title, has_quit(&host)), ("QUIT?".into(), false));
    assert_eq!(host.type_keys("space").mode, Mode::Playing);

    for answer in ["q", "down enter"] {
        let mut host = with_a_point();
        host.type_keys("q");
        host.wait(60);
        host.type_keys(answer);
        assert!(has_quit(&host), "{answer}");
    }
}

#[test]
fn with_a_free_modifier_down_a_key_is_the_desktops() {
    for modifier in ["ctrl", "alt", "super"] {
        let mut host = with_a_point();
        host.key(modifier, true);
        assert_eq!(host.type_keys("space r r").score, 1, "{modifier}");
        host.input(Event::KeysGrabbed);
        let frame = host.type_keys("space");
        assert_eq!((frame.mode, frame.score), (Mode::Playing, 2), "{modifier}");
    }
    let mut settings = Settings::default();
    settings.keys.bind(Control::ALT, &[Key::named("ctrl").unwrap()]);
    let mut host = Host::with(Role::Play, ["tetris", "counter"], settings, Vec::new());
    host.type_keys("enter");
    host.key("ctrl", true);
    assert_eq!(host.type_keys("left").screen.caption(), "alt left");
}

#[test]
fn a_way_of_the_d_pad_that_joins_another_counts_if_it_lasts_or_takes_over() {
    let presses = |ticks, then: &[(&str, bool)]| {
        let mut host = Host::tetris(1);
        host.plug_in(XBOX);
        host.tap_pad("start");
        host.report(&[("down", true), ("left", true)]);
        host.wait(ticks);
        host.report(then);
        host.tap_pad("a").screen.caption().to_owned()
    };
    assert_eq!(presses(3, &[("down", false)]), "left action");
    assert_eq!(presses(4, &[("down", false)]), "left down action");
    assert_eq!(presses(1, &[("left", false)]), "left down action");
}

#[test]
fn in_the_background_a_pad_does_nothing_unless_a_setting_says_so() {
    let after = |background_gamepad| {
        let settings = Settings { background_gamepad, ..Settings::default() };
        let mut host = Host::with(Role::Play, ["tetris", "counter"], settings, Vec::new());
        host.plug_in(XBOX);
        host.type_keys("space enter p");
        host.input(Event::Background(true));
        host.tap_pad("start left");
        // Held as the focus comes back, it is still no press.
        host.report(&[("right", true)]);
        host.input(Event::Background(false));
        host.type_keys("enter");
        host.tap_pad("a").screen.caption().to_owned()
    };
    assert_eq!([after(false), after(true)], ["action", "left right action"]);
}
