//! A C cartridge's memory, options and levels, through the commands and their files.

use crate::rig::piped::Piped;
use crate::rig::terminal::Terminal;
use crate::rig::{Rig, eventually};
use serde_json::json;

const SHELF: &str = "--roms roms.toml";
const MEMORY: &str = "home/memory/vault.toml";

fn vault() -> Rig {
    let rig = Rig::new();
    rig.compile("tests/cartridges/vault.c", "vault", &[]);
    rig.write("roms.toml", "[[rom]]\nname = 'vault'\npath = 'libvault.so'\n");
    rig
}

fn caption(rig: &Rig, arguments: &str, tape: &str) -> String {
    rig.frame(&format!("{SHELF} {arguments}"), tape)["caption"].as_str().unwrap().into()
}

fn set_aside(rig: &Rig) -> Vec<String> {
    let names = rig.list("home/memory").into_iter().filter(|name| name != "vault.toml");
    names.map(|name| rig.read(&format!("home/memory/{name}"))).collect()
}

#[test]
fn memory_outlasts_the_console_and_nothing_but_play_changes_it() {
    let rig = vault();
    assert_eq!(caption(&rig, "", "tap start\ntap extra\ntap extra"), "coins 2 lock 0");
    assert_eq!(caption(&rig, "--record g.tape", "tap start\ntap extra"), "coins 3 lock 0");
    let stored = rig.read(MEMORY);
    for command in ["replay g.tape --verify", "replay g.tape --png end.png", "check vault"] {
        rig.run(&format!("{command} {SHELF}"), "").passed();
        rig.run(&format!("{command} {SHELF} --home empty"), "").passed();
    }
    assert_eq!(caption(&rig, "", &rig.read("g.tape")), "coins 3 lock 0");
    assert_eq!(rig.read(MEMORY), stored);
    assert!(!rig.path("empty/memory").exists());
}

#[test]
fn a_damaged_memory_is_set_aside_and_a_newer_one_is_left_alone() {
    let rig = vault();
    caption(&rig, "", "tap start\ntap extra");
    rig.edit(MEMORY, "\"01", "\"07");
    let damaged = rig.read(MEMORY);
    let play = || rig.run(&format!("headless {SHELF}"), "tap start\ntap extra").passed();
    play().said(&["vault.toml is damaged", "set aside as"]);
    assert_eq!(set_aside(&rig), [damaged]);

    rig.write(MEMORY, "version = 2\n");
    play().said(&["vault.toml", "newer"]);
    assert_eq!(rig.read(MEMORY), "version = 2\n");
}

#[test]
fn a_game_begins_with_what_another_console_has_remembered_since_this_one_started() {
    let rig = vault();
    let mut first = Piped::start(&rig, &format!("{SHELF} --record g.tape"));
    first.play("tap start\ntap extra\ntap action");
    eventually("it is stored", || rig.path(MEMORY).exists().then_some(()));
    caption(&rig, "", "tap start\ntap extra\ntap extra");
    assert_eq!(first.play("tap start\ntap extra")["caption"], "coins 4 lock 0");
    assert_eq!(first.quit(), Some(0));
    assert_eq!(caption(&rig, "", "tap start"), "coins 4 lock 0");
    assert!(set_aside(&rig).is_empty());
    rig.run(&format!("replay g.tape --verify {SHELF}"), "").passed();
}

#[test]
fn check_plays_every_level_and_with_the_memory_of_earlier_games() {
    for condition in ["cx->level == 14", "state == kStart && game->coins > 0"] {
        let rig = vault();
        let source = include_str!("cartridges/vault.c");
        let crash = format!("if ({condition}) abort();\n  game->lock =");
        let flawed = rig.write("flawed.c", source.replace("game->lock =", &crash));
        rig.compile(flawed.to_str().unwrap(), "flawed", &[]);
        let ran = rig.run("check ./libflawed.so", "").ended_with(1);
        assert!(ran.out.contains("SIGABRT"), "{}", ran.out);
    }
}

#[test]
fn the_menu_reopens_at_the_level_after_the_one_last_solved() {
    let rig = vault();
    caption(&rig, "--level 12", "tap start\ntap action");
    Terminal::console(&rig, SHELF).shows("LEVEL   13");
}

#[test]
fn what_another_console_has_remembered_meanwhile_is_set_aside() {
    let rig = vault();
    let mut first = Piped::start(&rig, SHELF);
    first.play("tap start");
    caption(&rig, "", "tap start\ntap extra\ntap extra");
    let theirs = rig.read(MEMORY);
    first.play("tap extra");
    assert_eq!(first.quit(), Some(0));
    assert_eq!(set_aside(&rig), [theirs]);
}

#[test]
fn each_level_and_rule_has_a_record_with_a_tape_that_verifies() {
    let rig = vault();
    let solve = "tap start\ntap left\ntap action\n";
    caption(&rig, "--level 14", &solve.repeat(2));
    assert_eq!(caption(&rig, "--level 15 --option LOCK=Hard", solve), "coins 0 lock 1");
    let scores = rig.run("scores --json", "").passed().json();
    let records = scores.as_array().unwrap();
    let keys: Vec<_> = records.iter().map(|it| json!([it["level"], it["options"]])).collect();
    assert_eq!(keys, [json!([14, null]), json!([15, null]), json!([15, "lock=hard"])]);
    for record in records {
        let tape = record["tape"].as_str().unwrap();
        rig.run(&format!("replay {tape} --verify {SHELF}"), "").passed();
    }
    let table = rig.run("scores", "").passed().out;
    assert!(table.contains("vault, Puzzle, level 15, lock=hard         1  "), "{table}");
}

#[test]
fn a_wrong_level_or_option_is_a_wrong_call_that_lists_the_right_ones() {
    let rig = vault();
    for (arguments, words) in [
        ("--level 16", "use 1 to 15"),
        ("--level 100", "1..=99"),
        ("--option lock", "NAME=VALUE"),
        ("--option lock=soft", "use one of: easy, hard"),
        ("--option lok=hard", "did you mean `lock`?"),
        ("--variant 2 --option lock=hard", "it has none"),
    ] {
        rig.run(&format!("headless {SHELF} {arguments}"), "").ended_with(2).said(&[words]);
    }
    rig.run("headless tetris", "\nlevel 21").ended_with(1).said(&["line 2", "use 1 to 20"]);
}

#[test]
fn the_menu_opens_at_the_featured_variant_and_takes_options_and_extra_from_the_keys() {
    let rig = vault();
    let listed = &rig.run(&format!("list --json {SHELF}"), "").passed().json()[0];
    let label = ["featured", "author", "version", "licence"].map(|key| listed[key].clone());
    assert_eq!(label, [json!(2), json!(null), json!("1.2"), json!("MIT")]);
    let terminal = Terminal::console(&rig, SHELF);
    terminal.shows("VAULT - Plain");
    terminal.send(" cssssdz");
    terminal.shows("Lock: hard");
    terminal.send("\rx");
    terminal.shows("coins 1 lock 1");
    for (arguments, variant) in [("--level 3", "- Plain"), ("--seed 3", "- Puzzle")] {
        Terminal::console(&rig, &format!("{SHELF} {arguments}")).shows(variant);
    }
}
