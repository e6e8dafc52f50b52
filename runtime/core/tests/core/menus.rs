//! Getting about in the menus, with each device.

use crate::host::{Host, XBOX};
use brick_core::frame::Mode;
use brick_core::input::{Pointer, Target};
use brick_core::settings::Settings;
use brick_core::{Effect, Event, Role, Screen};
use brick_sdk::host::tape::{self, Step};
use brick_sdk::{Generator, Random};

fn labels(host: &mut Host) -> Vec<String> {
    host.menu().rows.into_iter().map(|row| row.label).collect()
}

fn selected(host: &mut Host) -> String {
    let menu = host.menu();
    menu.rows[menu.selected.unwrap()].label.clone()
}

#[test]
fn the_pause_menu_resumes_restarts_and_quits() {
    let mut host = Host::new(Role::Play);
    host.type_keys("enter space p");
    assert_eq!(
        labels(&mut host),
        ["Resume", "Restart", "How to play", "Controls", "Settings", "Quit to menu"]
    );
    let resumed = host.choose(&["Resume"]);
    assert_eq!((resumed.mode, resumed.score), (Mode::Playing, 1));
    host.type_keys("p");
    assert_eq!(host.choose(&["Restart"]).score, 1);
    let restarted = host.choose(&["Really restart?"]);
    assert_eq!((restarted.mode, restarted.score), (Mode::Playing, 0));
    host.type_keys("p");
    assert_eq!(host.choose(&["Quit to menu"]).mode, Mode::Menu);
}

#[test]
fn a_selects_and_b_goes_back_in_every_list() {
    let mut host = Host::new(Role::Play);
    host.plug_in(XBOX);
    host.tap_pad("b");
    for _ in labels(&mut host).iter().filter(|label| *label != "Quit") {
        let from = selected(&mut host);
        host.tap_pad("a");
        assert_ne!(host.menu().title, "MENU", "{from}");
        host.tap_pad("b");
        assert_eq!((host.menu().title, selected(&mut host)), ("MENU".into(), from));
        host.tap_pad("down");
    }
    host.tap_pad("a");
    assert!(matches!(host.effects.last(), Some(Effect::Quit)));
}

#[test]
fn start_on_a_pad_resumes_from_any_depth_of_the_pause_menu() {
    let mut host = Host::new(Role::Play);
    host.plug_in(XBOX);
    host.tap_pad("start start up up a");
    assert_eq!(host.menu().title, "SETTINGS");
    assert_eq!(host.tap_pad("start").mode, Mode::Playing);
    assert_eq!(host.app.view().menu, None);
}

#[test]
fn a_pointer_selects_turns_and_chooses_rows() {
    let mut host = Host::new(Role::Play);
    host.type_keys("escape");
    let settings = labels(&mut host).iter().position(|label| label == "Settings").unwrap();
    host.input(Event::Hover(Target::Row(settings)));
    assert_eq!(selected(&mut host), "Settings");
    let volume = {
        host.input(Event::PointerDown(Pointer::Finger(3), Target::Row(settings)));
        labels(&mut host).iter().position(|label| label == "Volume").unwrap()
    };
    for target in
        [Target::Less(volume), Target::Less(volume), Target::More(volume), Target::Row(99)]
    {
        host.input(Event::PointerDown(Pointer::Left, target));
    }
    assert_eq!(host.stored_settings().volume, 40);
}

#[test]
fn a_held_arrow_moves_on_through_a_list_and_then_all_is_still() {
    let mut host = Host::new(Role::Play);
    host.type_keys("escape");
    host.key("down", true);
    assert_eq!(selected(&mut host), "Game options");
    host.wait(24);
    host.wait(6);
    assert_eq!(selected(&mut host), "How to play");
    host.key("down", false);
    host.frame();
    assert_eq!(host.app.next_wake(), None);
}

#[test]
fn the_list_of_games_has_each_ones_picture_best_score_and_saved_games() {
    let mut host = Host::with(Role::Play, ["counter", "broken"], Settings::default(), Vec::new());
    host.type_keys("enter space space escape escape");
    host.choose(&["All games"]);
    let counter = host.row("Counter");
    assert_eq!([counter.value, counter.note], ["2", "1 saved"]);
    assert!(counter.picture.is_some() && host.row("broken").picture != counter.picture);

    host.choose(&["broken"]);
    assert!(host.app.view().caption.contains("is no cartridge"));
    assert_eq!(host.app.view().position, "2 of 2");
}

#[test]
fn each_variant_has_a_line_about_it() {
    let mut host = Host::tetris(1);
    host.type_keys("c");
    host.choose(&["Variant"]);
    assert_eq!(
        [host.row("Classic").note, host.row("Sprint").note],
        ["Fill rows.", "Clear 40 rows!"]
    );
    assert_eq!(host.choose(&["Sprint", "Play"]).variant_name, "Sprint");
}

#[test]
fn start_asks_about_a_saved_game_only_if_the_variant_has_one_that_was_played() {
    let mut host = Host::new(Role::Play);
    assert_eq!(host.type_keys("enter escape enter").mode, Mode::Playing);
    assert_eq!(host.type_keys("space escape space enter").mode, Mode::Playing);
    assert_eq!(host.type_keys("escape space enter").mode, Mode::Menu);
    assert_eq!((host.row("Score").value, selected(&mut host)), ("1".into(), "Resume".into()));
    let resumed = host.type_keys("enter");
    assert_eq!((resumed.mode, resumed.score), (Mode::Playing, 1));

    host.type_keys("escape enter");
    assert_eq!(host.choose(&["New game"]).score, 0);
    assert!(host.saved_scores().contains(&1));
}

#[test]
fn a_game_that_was_given_up_stays_in_the_list_and_start_no_longer_asks_about_it() {
    for giving_up in ["r r", "escape enter down enter"] {
        let mut host = Host::new(Role::Play);
        host.type_keys(&format!("enter space {giving_up} c escape"));
        assert_eq!(host.type_keys("enter").mode, Mode::Playing, "{giving_up}");
        host.type_keys("c escape c");
        assert_eq!(host.choose(&["Saved games", "One"]).score, 1, "{giving_up}");
        host.type_keys("escape enter");
        assert_eq!(host.menu().title, "SAVED GAME");
    }
}

#[test]
fn an_earlier_unfinished_game_is_resumed_from_the_list() {
    let mut host = Host::new(Role::Play);
    host.type_keys("enter space space r r space escape c");
    host.choose(&["Saved games"]);
    let scores: Vec<String> = host.menu().rows.into_iter().map(|row| row.value).collect();
    assert_eq!(scores, ["1", "2"]);
    let resumed = host.type_keys("down enter");
    assert_eq!((resumed.mode, resumed.score), (Mode::Playing, 2));
}

#[test]
fn the_menus_offer_only_what_the_screen_can_do() {
    let offered = |screen| {
        let mut host = Host::new(Role::Play);
        host.app.set_screen(screen);
        host.type_keys("escape");
        let mut all = labels(&mut host);
        host.choose(&["Settings"]);
        all.extend(labels(&mut host));
        ["Quit", "View", "Full screen"].map(|label| all.contains(&label.into()))
    };
    assert_eq!(offered(Screen::Window), [true, true, true]);
    assert_eq!(offered(Screen::Terminal), [true, false, false]);
    assert_eq!(offered(Screen::Page { touch: true }), [false, false, true]);
}

#[test]
fn f11_and_alt_enter_toggle_full_screen_and_start_no_game() {
    let mut host = Host::new(Role::Play);
    host.type_keys("f11");
    host.key("alt", true);
    assert_eq!(host.type_keys("enter").mode, Mode::Menu);
    let toggles = host.effects.iter().filter(|effect| matches!(effect, Effect::ToggleFullscreen));
    assert_eq!(toggles.count(), 2);
}

/// Menus are never on a tape, so whatever is done in them must come out as steps that repeat it.
#[test]
fn whatever_is_pressed_the_recording_verifies_and_the_settings_read_back() {
    let keys = "left right up down down space space z c enter enter p escape r backspace f1 j";
    let parts = "a a b x lb rb lt select start start left right up down down";
    let [keys, parts] = [keys, parts].map(|names| names.split(' ').collect::<Vec<_>>());
    let mut checks = 0;
    for seed in 0..50 {
        let mut dice = Generator::new(seed);
        let shelf = ["tetris", "vault"];
        let mut host = Host::with(Role::Play, shelf, Settings::default(), Vec::new());
        host.plug_in(XBOX);
        host.app.start_recording();
        for _ in 0..300 {
            let (key, part) = (dice.pick(&keys).unwrap(), dice.pick(&parts).unwrap());
            match dice.below(10) {
                0..3 => _ = host.type_keys(key),
                3..6 => _ = host.tap_pad(part),
                6 => host.key(key, dice.below(3) == 0),
                7 => host.report(&[(part, dice.below(3) == 0)]),
                8 => host
                    .input(Event::PointerDown(Pointer::Left, Target::Row(dice.below(9) as usize))),
                _ => _ = host.wait(dice.below(100)),
            }
        }
        host.app.close();
        host.serve();
        host.stored_settings();
        let mut verifier = Host::with(Role::Script, shelf, Settings::default(), Vec::new());
        for step in tape::parse(&host.recording).unwrap() {
            verifier.app.step(&step).unwrap();
            if matches!(step, Step::Check { .. }) {
                assert_eq!(verifier.app.check(), Some(step), "seed {seed}:\n{}", host.recording);
                checks += 1;
            }
        }
    }
    assert!(checks > 200, "{checks}");
}
