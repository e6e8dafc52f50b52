//! Changing settings and controls in the menus.

use crate::host::{Host, XBOX};
use brick_core::frame::Mode;
use brick_core::settings::{self, Settings, Theme};
use brick_core::text::LenientToml;
use brick_core::{Effect, Role};

fn controls(variant: u32) -> Host {
    let mut host = Host::tetris(variant);
    host.type_keys("escape");
    host.choose(&["Controls"]);
    host
}

/// From the list of controls: what the game is told of these keys.
fn presses(host: &mut Host, keys: &str) -> String {
    host.type_keys("escape escape");
    host.play("restart");
    let caption = host.type_keys(keys).screen.caption().into();
    host.type_keys("escape escape");
    host.choose(&["Controls"]);
    caption
}

#[test]
fn each_setting_applies_at_once_and_only_its_line_of_the_file_changes() {
    let mut host = Host::new(Role::Play);
    host.settings_file =
        "# Mine.\nTheme = 'classic' # Green.\n\n[sound] # Hush.\nvolume = 50\n".into();
    host.type_keys("enter p");
    host.choose(&["Settings", "Theme", "View", "Volume", "Repeat rate", "Countdown"]);
    let appearance = host.app.view().appearance.clone();
    assert_eq!((appearance.theme, appearance.field_only), (Theme::Mono, true));
    assert!(host.effects.iter().any(|effect| matches!(effect, Effect::Volume(60))));
    assert_eq!(
        host.settings_file,
        "# Mine.\nTheme = \"mono\" # Green.\nview = \"field\"\ncountdown = false\n\n\
         [sound] # Hush.\nvolume = 60\n\n[repeat]\nrate = 50\n"
    );
}

#[test]
fn a_new_repeat_is_on_the_tape_of_the_next_game() {
    let mut host = Host::new(Role::Play);
    host.type_keys("escape");
    host.choose(&["Settings"]);
    host.go_to("Repeat delay").type_keys("left left escape escape enter space escape");
    assert!(host.games.values().all(|game| game.tape.to_string().contains("\nrepeat 8 2\n")));
    assert_eq!((host.games.len(), host.stored_settings().repeat_delay), (1, 133));
}

#[test]
fn a_key_is_rebound_by_pressing_it_and_one_in_use_changes_places() {
    let mut host = controls(1);
    host.choose(&["Left"]);
    host.type_keys("j");
    host.choose(&["Button A"]);
    host.type_keys("z");
    assert_eq!(host.app.view().notice.as_deref(), Some("Button B is now on Space."));
    assert_eq!([host.row("Left").value, host.row("Button B").value], ["J, A", "Space, Delete"]);
    assert_eq!(presses(&mut host, "j left z space"), "left action alt");
    assert_eq!(host.stored_settings().keys.label(brick_core::input::Control::LEFT), "J");

    host.choose(&["Reset to defaults", "Reset"]);
    assert_eq!(host.stored_settings(), Settings::default());
}

#[test]
fn the_key_that_opened_a_rebinding_is_not_its_answer_and_the_answer_does_nothing_else() {
    let mut host = controls(1);
    host.go_to("Left");
    for key in ["enter", "enter", "q", "q"] {
        host.key(key, true);
    }
    assert_eq!(host.row("Left").value, "Q, A");
    assert!(!host.effects.iter().any(|effect| matches!(effect, Effect::Quit)));
}

#[test]
fn a_console_control_that_loses_a_key_gets_no_arrow_for_it_unless_it_has_no_other() {
    let mut host = controls(1);
    host.choose(&["Left"]);
    host.type_keys("q");
    assert_eq!(host.app.view().notice.as_deref(), Some("Quit is now on F10."));
    host.choose(&["Right"]);
    host.type_keys("f10");
    assert_eq!(host.row("Quit").value, "Right");
    host.type_keys("escape escape enter right");
    assert_eq!(host.menu().title, "QUIT?");
}

#[test]
fn a_rebinding_is_cancelled_by_esc_or_by_waiting() {
    let mut host = controls(1);
    host.choose(&["Left"]);
    host.type_keys("escape enter");
    assert_eq!(host.app.next_wake(), Some(300));
    host.wait(300);
    assert_eq!((host.row("Left").value, host.settings_file), ("Left, A".into(), "".into()));
}

#[test]
fn the_arrows_work_the_menus_even_when_they_are_bound_to_nothing() {
    let mut host = controls(1);
    host.choose(&["Down"]);
    host.type_keys("k");
    host.go_to("Reset to defaults");
}

#[test]
fn a_games_own_keys_hold_only_while_it_is_in_play() {
    let mut host = controls(1);
    host.choose(&["For", "Button A"]);
    host.type_keys("up");
    host.wait(60);
    host.choose(&["Left"]);
    host.type_keys("p");
    assert_eq!(
        host.app.view().notice.as_deref(),
        Some("That one is needed for Pause. Choose another.")
    );
    assert_eq!(presses(&mut host, "up space"), "action up");
    assert_eq!(
        host.settings_file,
        "version = 1\n\n[games.tetris.keys]\nup = [\"space\", \"w\"]\naction = [\"up\"]\n"
    );
    assert_eq!(host.type_keys("escape escape right enter space").score, 1);
}

#[test]
fn the_modern_layout_is_for_the_modern_variants_alone() {
    let mut host = controls(2);
    host.choose(&["Modern layout"]);
    assert_eq!(presses(&mut host, "space up x z"), "up action action alt");
    host.play("variant 1");
    assert_eq!(presses(&mut host, "space up"), "action up");
    assert!(host.menu().rows.iter().all(|row| row.label != "Modern layout"));
    assert_eq!(host.stored_settings().games.get("tetris").unwrap().preset.unwrap().name, "modern");
}

#[test]
fn a_pads_button_is_rebound_with_the_pad_alone() {
    let mut host = Host::tetris(1);
    host.plug_in(XBOX);
    host.tap_pad("start start down down down a");
    assert_eq!(host.row("Device").value, "Gamepad");
    host.tap_pad("down down down down down down a lt");
    assert_eq!(host.row("Button A").value, "LT");
    assert_eq!(host.hints(), "LT Select, B Back");

    // For this game alone, Left and Right change places.
    host.tap_pad("up up up up up right down lt right start");
    host.wait(90);
    assert_eq!(host.tap_pad("a lt left").screen.caption(), "action right");
    assert_eq!(host.tap_pad("select right").cartridge, "counter");

    let mut later =
        Host::with(Role::Play, ["tetris", "counter"], host.stored_settings(), Vec::new());
    later.plug_in(XBOX);
    assert_eq!(later.tap_pad("start lt left").screen.caption(), "action right");
}

#[test]
fn a_button_that_is_held_as_the_layout_changes_does_not_stick() {
    let mut host = Host::tetris(1);
    host.plug_in(XBOX);
    host.tap_pad("b up up up a down right down a right b b start");
    host.report(&[("left", true)]);
    assert_eq!(host.tap_pad("start").mode, Mode::Paused);
    assert!(host.app.view().pressed.is_empty() && host.app.view().menu.is_some());
}

#[test]
fn setting_a_pad_up_by_mistake_is_cancelled_by_waiting() {
    let mut host = Host::tetris(1);
    host.plug_in(XBOX);
    host.tap_pad("b up up up a up up a b b");
    assert!(host.menu().text.contains("press Right"));
    host.wait(600);
    assert_eq!((host.row("Button B").value, host.settings_file), ("B".into(), "".into()));
}

#[test]
fn a_line_that_is_reset_keeps_its_comment() {
    let mut host = controls(1);
    host.choose(&["For", "Left"]);
    host.type_keys("j");
    host.settings_file = host.settings_file.replace("\"a\"]", "\"a\"] # Vim.");
    host.choose(&["Reset to defaults", "Reset"]);
    assert!(host.settings_file.contains("left = [] # Vim."), "{}", host.settings_file);
    assert_eq!(host.stored_settings().game_keys("tetris", "Classic"), Settings::default().keys);
}

/// The page has no file to edit, and writes all of it anew.
#[test]
fn settings_that_are_written_whole_read_back_the_same() {
    let mut host = controls(2);
    host.plug_in(XBOX);
    host.choose(&["Modern layout", "For", "Left"]);
    host.type_keys("'");
    host.choose(&["Device", "Left"]);
    host.tap_pad("lt");
    let changed = host.stored_settings();
    let text = settings::text_with(
        &Settings::default(),
        settings::changes(&Settings::default(), &changed),
    );
    assert_eq!(
        settings::read(&LenientToml::of_text("".into(), &text)),
        (changed, Vec::new()),
        "{text}"
    );
}
