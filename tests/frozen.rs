//! What a release has stored, and a cartridge that was written against it, open in every later one.
//!
//! `tests/frozen/N` has a sample of each format that is new or raised since `N - 1`. Nothing
//! in it may ever change.

use crate::rig::terminal::Terminal;
use crate::rig::window::Desk;
use crate::rig::{Ran, Rig, repository};

/// A copy of the samples.
fn copied(version: u32) -> Rig {
    let (rig, frozen) = (Rig::new(), repository(&format!("tests/frozen/{version}/.")));
    Ran::of(rig.program("cp").arg("-R").arg(frozen).arg("."), "").passed();
    rig
}

/// A copy of the samples, with their cartridge built against their own copy of the header.
fn thawed(version: u32) -> Rig {
    let rig = copied(version);
    let build = "-std=c11 -fPIC -shared -I project/.brick project/game.c -o";
    let library = if version == 1 { "home/libfirst.so" } else { "home/libvault.so" };
    Ran::of(rig.program("cc").args(build.split(' ')).arg(library), "").passed();
    rig
}

/// A copy of the fourth samples, with their portable cartridge built.
fn thawed_portable() -> Rig {
    let rig = copied(4);
    rig.write("home/dice.wasm", wat::parse_file(rig.path("project/game.wat")).unwrap());
    rig
}

/// What a command prints, when it has no warning to give.
#[track_caller]
fn calmly(rig: &Rig, arguments: &str, input: &str) -> String {
    let ran = rig.run(arguments, input).passed();
    assert_eq!(ran.err, "", "{arguments}");
    ran.out.replace(rig.path("").to_str().unwrap(), "")
}

#[test]
fn a_cartridge_of_the_first_abi_passes_check_and_repeats_its_tapes() {
    let rig = thawed(1);
    rig.run("check first", "").passed();
    let tapes = rig.list("home/tapes");
    assert_eq!(tapes.len(), 2);
    for tape in tapes {
        calmly(&rig, &format!("replay home/tapes/{tape} --verify"), "");
    }
}

#[test]
fn the_first_scores_and_settings_open_whole() {
    let rig = thawed(1);
    insta::assert_snapshot!(calmly(&rig, "scores --json", "") + &calmly(&rig, "settings", ""));
}

#[test]
fn the_first_kept_games_go_on() {
    let (rig, mut frames) = (thawed(1), String::new());
    for file in rig.list("home/games") {
        let name = file.split('.').next().unwrap();
        frames += &calmly(&rig, &format!("headless {name}"), "tap pause\ntap pause\nshow");
    }
    insta::assert_snapshot!(frames);
}

#[test]
fn the_menu_opens_where_the_first_console_left_it() {
    let rig = thawed(1);
    std::fs::remove_dir_all(rig.path("home/games")).unwrap();
    let terminal = Terminal::console(&rig, "");
    terminal.shows("SNAKE - Wrapping");
    terminal.shows("LEVEL    3");
}

#[test]
fn the_first_projects_copy_of_the_sdk_is_known_as_unedited() {
    let rig = thawed(1);
    rig.run("upgrade project", "").passed();
    assert_eq!(rig.list("project"), [".brick", "Makefile", "game.c"]);
    assert_eq!(rig.read("project/.brick/brick.h"), include_str!("../sdk/include/brick.h"));
}

#[test]
fn a_cartridge_of_the_second_abi_passes_check_and_repeats_its_tapes() {
    let rig = thawed(2);
    rig.run("check vault", "").passed();
    let tapes = rig.list("home/tapes");
    assert_eq!(tapes.len(), 2);
    for tape in tapes {
        calmly(&rig, &format!("replay home/tapes/{tape} --verify"), "");
    }
}

#[test]
fn the_second_scores_saved_games_and_memory_open_whole() {
    let rig = thawed(2);
    let mut printed = calmly(&rig, "scores --json", "") + &calmly(&rig, "saves", "");
    for name in ["vault", "tetris"] {
        printed +=
            &calmly(&rig, &format!("headless {name}"), "tap pause\ntap pause\nrewind 1\nshow");
    }
    insta::assert_snapshot!(printed);
    assert_eq!(rig.frame("vault", "tap start")["caption"], "coins 3 lock 0");
    let settings = calmly(&rig, "settings", "");
    assert!(settings.contains("music = true") && settings.contains("extra = [\"v\"]"));
}

#[test]
fn a_first_record_keeps_its_place_and_its_tape_when_it_is_equalled() {
    let rig = thawed(1);
    let table = || rig.run("scores --all --json", "").passed().json().as_array().unwrap().clone();
    let released = table().remove(0);
    let tape = || std::fs::read_to_string(released["tape"].as_str().unwrap()).unwrap();
    let before = tape();
    rig.frames("first", &before);
    assert_eq!([&table()[0], &table()[1]["score"]], [&released, &released["score"]]);
    assert_eq!(tape(), before);
}

#[test]
fn the_third_scores_and_the_settings_of_games_open_whole() {
    let rig = copied(3);
    insta::assert_snapshot!(
        calmly(&rig, "scores --all --json", "") + &calmly(&rig, "settings", "")
    );
    for tape in rig.list("home/tapes") {
        calmly(&rig, &format!("replay home/tapes/{tape} --verify"), "");
    }
}

#[test]
fn the_first_list_of_played_libraries_is_still_trusted() {
    let ran =
        thawed(2).run("headless", "cartridge \"/games/libcatch.so\"\ntap start").ended_with(1);
    assert!(!ran.said(&["libcatch.so"]).err.contains("--allow"));
}

#[test]
fn the_first_portable_cartridge_passes_check_and_repeats_its_tape() {
    let rig = thawed_portable();
    rig.run("check dice", "").passed();
    calmly(&rig, &format!("replay home/tapes/{} --verify", rig.list("home/tapes")[0]), "");
    let listed = rig.run("list --json", "").passed().json();
    let dice = listed.as_array().unwrap().last().unwrap();
    assert_eq!([&dice["author"], &dice["version"], &dice["licence"]], ["Nobody", "1.0", "MIT"]);
}

#[test]
fn the_first_saved_games_for_two_go_on() {
    let rig = thawed_portable();
    let mut printed = calmly(&rig, "saves", "");
    for (name, button) in [("dice", "action"), ("tetris", "left")] {
        let tape = format!("tap pause\ntap pause\ntap {button}\nshow");
        printed += &calmly(&rig, &format!("headless {name}"), &tape);
    }
    insta::assert_snapshot!(printed);
}

#[test]
fn the_window_opens_at_the_first_stored_size() {
    let rig = thawed_portable();
    std::fs::remove_dir_all(rig.path("home/games")).unwrap();
    let Some(desk) = Desk::new(&rig) else { return };
    let (_console, id) = desk.open("");
    desk.until_size(&id, (330, 600));
}
