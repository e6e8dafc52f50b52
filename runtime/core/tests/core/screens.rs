//! Every screen, as a terminal of 80×23 shows it.

use crate::host::{Host, XBOX};
use brick_core::Role;
use brick_core::display::terminal::Page;
use brick_core::settings::Settings;

fn shot(host: &mut Host, name: &str) {
    host.frame();
    let page = Page::of(host.app.view(), (80, 23)).text();
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, page);
    });
}

#[test]
fn before_a_game() {
    let mut host = Host::with(Role::Play, ["tetris", "vault"], Settings::default(), Vec::new());
    host.type_keys("right enter left escape");
    shot(&mut host, "home");
    host.type_keys("enter");
    shot(&mut host, "resume_or_new");
    host.type_keys("escape escape");
    shot(&mut host, "main_menu");
    host.choose(&["All games"]);
    shot(&mut host, "all_games");
    host.choose(&["Vault"]);
    host.go_to("Lock");
    shot(&mut host, "game_options");
    host.choose(&["Saved games"]);
    shot(&mut host, "saved_games");
    host.type_keys("escape escape");
    host.choose(&["Tetris", "Variant"]);
    shot(&mut host, "variants");
}

#[test]
fn in_a_game() {
    let mut host = Host::tetris(3);
    host.type_keys("enter");
    shot(&mut host, "countdown");
    host.type_keys("enter left r");
    shot(&mut host, "restart_guard");
    host.type_keys("p");
    shot(&mut host, "pause_in_a_timed_game");
    host.choose(&["How to play"]);
    shot(&mut host, "how_to_play");
    host.type_keys("right");
    shot(&mut host, "buttons");
    host.type_keys("escape");
    host.choose(&["Settings"]);
    host.go_to("Countdown");
    shot(&mut host, "settings");
    host.choose(&["Controls"]);
    host.go_to("Modern layout");
    shot(&mut host, "keyboard_controls");
    host.choose(&["Button A"]);
    shot(&mut host, "rebinding");
    host.type_keys("escape q");
    host.wait(200);
    shot(&mut host, "quit");
}

#[test]
fn with_a_gamepad() {
    let mut host = Host::tetris(1);
    host.plug_in(XBOX);
    host.tap_pad("b up up up a");
    shot(&mut host, "gamepad_controls");
    host.wait(600);
    host.tap_pad("up up a");
    shot(&mut host, "gamepad_setup");
}

#[test]
fn after_a_game() {
    let mut host = Host::new(Role::Play);
    for keys in ["enter space space space c", "enter space c", "enter space space c"] {
        host.type_keys(keys);
        host.wait(60);
    }
    host.wait(60);
    shot(&mut host, "game_over");
    host.choose(&["Records"]);
    shot(&mut host, "records");
    host.choose(&["1."]);
    shot(&mut host, "record");
    host.choose(&["Watch replay"]);
    shot(&mut host, "replay");
    host.type_keys("f1");
    shot(&mut host, "replay_help");
}
