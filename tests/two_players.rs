//! Two on one console, through the built libraries, a real window and real gilrs.

use crate::rig::pads::Bed;
use crate::rig::portable::has_wasm_clang;
use crate::rig::terminal::Terminal;
use crate::rig::window::{Desk, Picture};
use crate::rig::{Rig, repository};
use base64::Engine;
use serde_json::{Value, json};

const PULLS: &str = "tap start\ntap action\nplayer 2\npress left\ntap action\ntap action";
const A: u32 = 0x130;
const START: u32 = 0x13b;

pub fn rig_with_tug() -> Rig {
    let rig = Rig::new();
    rig.compile("tests/cartridges/tug.c", "tug", &[]);
    rig
}

/// Writes `tug.wasm`. False if the test has to be skipped.
pub fn export_tug(rig: &Rig) -> bool {
    if !has_wasm_clang(&[]) {
        return false;
    }
    rig.run("new --lang c tug", "").passed();
    std::fs::copy(repository("tests/cartridges/tug.c"), rig.path("tug/game.c")).unwrap();
    rig.run("export ./tug --wasm tug.wasm", "").passed();
    true
}

fn assert_plays_for_two(rig: &Rig, cart: &str) {
    let tape = format!("{PULLS}\nshow\ntap action\ntap action\nshow");
    let [playing, won] = &rig.frames(&format!("{cart} --home="), &tape)[..] else { panic!() };
    let side = |player: &Value| json!([player["field"][0], player["field"][1], player["score"]]);
    assert_eq!(side(&playing["players"][0]), json!(["#.........", "..........", 10]));
    assert_eq!(side(&playing["players"][1]), json!(["##........", "#.........", 20]));
    assert_eq!(json!([playing["winner"], won["winner"], won["mode"]]), json!([null, 2, "lost"]));
    let checked = rig.run(&format!("check {cart}"), "").passed().out;
    assert!(checked.contains("all 4 were reached"), "{checked}");
}

#[test]
fn a_c_game_has_two_players_natively_and_as_webassembly() {
    let rig = rig_with_tug();
    assert_plays_for_two(&rig, "./libtug.so");
    if export_tug(&rig) {
        assert_plays_for_two(&rig, "tug.wasm");
    }
}

#[test]
fn check_finds_a_flaw_that_only_player_2_would_see() {
    let rig = Rig::new();
    rig.compile("tests/cartridges/tug.c", "tug", &["-DIS_FORGETFUL=1"]);
    let checked = rig.run("check ./libtug.so", "").ended_with(1).out;
    assert!(checked.contains("a resumed game went differently"), "{checked}");
    assert!(checked.contains("2 has pulled 0"), "{checked}");
}

#[test]
fn every_bundled_game_has_a_duel_whose_sides_are_the_games_played_alone() {
    let rig = Rig::new();
    let hands = ["hold left 20\ntap action\nwait 70", "tap up\nwait 30\nhold action 60"];
    for entry in rig.run("list --json", "").passed().json().as_array().unwrap() {
        let game = format!("{} --seed 7 --home=", entry["name"].as_str().unwrap());
        let both = "press left\nplayer 2\ntap up\nwait 20\nplayer 1\nrelease left\ntap action\n\
                    wait 10\nplayer 2\nhold action 60";
        let duel = rig.frame(&format!("{game} --players 2"), &format!("tap start\n{both}"));
        for (place, hand) in hands.into_iter().enumerate() {
            let alone = rig.frame(&game, &format!("tap start\n{hand}"));
            for key in ["field", "next", "hold", "score", "level"] {
                assert_eq!(duel["players"][place][key], alone[key], "{game}: {key}");
            }
        }
    }
}

#[test]
fn a_duel_is_saved_verified_and_filmed() {
    let rig = Rig::new();
    let first = "tap start\ntap down\nplayer 2\ntap left\ntap down\nwait 200";
    let rest = "tap down\nwait 130";
    let straight = rig.frame("tetris --seed 3 --players 2 --home=", &format!("{first}\n{rest}"));
    rig.run("headless tetris --seed 3 --players 2", first).passed();
    let tape = format!("tap pause\ntap pause\nplayer 2\n{rest}");
    let resumed = rig.frame("tetris --record duel.tape", &tape);
    assert_eq!(resumed["players"], straight["players"]);

    rig.run("replay duel.tape --verify --gif duel.gif --png duel.png", "").passed();
    let png = Picture::of_png(&std::fs::read(rig.path("duel.png")).unwrap());
    let gif = std::fs::read(rig.path("duel.gif")).unwrap();
    assert_eq!((png.width(), u16::from_le_bytes([gif[6], gif[7]])), (678, 678));
    // Only player 2's screen changes.
    rig.write("duel.tape", rig.read("duel.tape").replace("tap left", "tap right"));
    rig.run("replay duel.tape --verify", "").ended_with(1);
}

#[test]
fn players_are_one_or_two() {
    let rig = Rig::new();
    rig.run("headless --players 3", "").ended_with(2);
    rig.run("headless", "player 3").ended_with(1).said(&["line 1", "from 1 to 2"]);
}

#[test]
fn two_share_the_keyboard_in_a_window_that_widens_for_them() {
    let rig = rig_with_tug();
    let Some(desk) = Desk::with_size(&rig, (1000, 800)) else { return };
    rig.write("home/settings.toml", "countdown = false");
    let (_console, id) = desk.open("./libtug.so");
    desk.xdo("key Return");
    desk.until_size(&id, (742, 546));
    desk.xdo("key l f l l f");
    let pulls = |picture: &Picture, left: usize| {
        (0..10).filter(|x| picture.has_ink(left + 48 + 20 * x, 62, 4, 4)).count()
    };
    desk.until("both have pulled", |picture| [0, 342].map(|left| pulls(picture, left)) == [1, 2]);
    desk.xdo("key Escape");
    desk.until_size(&id, (400, 700));
}

#[test]
fn two_pads_are_two_players_and_one_that_is_lost_comes_back() {
    let rig = rig_with_tug();
    let Some(mut bed) = Bed::new(&rig) else { return };
    rig.write("home/settings.toml", "countdown = false");
    bed.tell("plug 1 xbox");
    bed.tell("plug 2 xbox");
    let terminal = Terminal::run(&bed.command(&rig, "./libtug.so --terminal"));
    terminal.shows("is connected");
    bed.tap(2, START);
    terminal.shows("Press a button");
    bed.tap(1, A);
    terminal.hides("Press a button");
    bed.tap(1, A);
    terminal.shows("2 has pulled 1");

    bed.tell("unplug 1");
    terminal.shows("PAUSED");
    bed.tell("plug 1 xbox");
    terminal.shows("Player 2 is back");
    bed.tap(2, START);
    terminal.hides("PAUSED");
    bed.tap(1, A);
    terminal.shows("2 has pulled 2");
}

#[test]
fn a_ghost_comes_from_a_file_or_a_link() {
    let rig = Rig::new();
    let tape = "cartridge snake\nseed 4\nvariant 1\nlevel 10\ntap start\nwait 600";
    rig.write("friend.tape", tape);
    let deflated = miniz_oxide::deflate::compress_to_vec(tape.as_bytes(), 6);
    let packed = base64::prelude::BASE64_URL_SAFE_NO_PAD.encode(deflated);
    let ghosts = ["friend.tape".into(), format!("https://example.org/#tape={packed}")];
    let mut terminals = ghosts.map(|ghost| Terminal::console(&rig, &format!("--ghost {ghost}")));
    for terminal in &mut terminals {
        terminal.shows("GHOST");
    }
    for mut terminal in terminals {
        // With no press, it is the same game.
        terminal.shows("DRAW");
        terminal.quit();
    }
    rig.run("tetris --ghost friend.tape", "").ended_with(1).said(&["of snake, not of tetris"]);
    rig.run("--ghost x#tape=AAAA", "").ended_with(1).said(&["copy all of it"]);
    rig.run("--ghost friend.tape --record friend.tape", "").ended_with(2);
}
