//! Our games behind `userInput` and `updateCurrentState`.

use super::corner;
use crate::rig::terminal::Terminal;
use crate::rig::{Ran, Rig, eventually, has, repository, skip};
use serde_json::{Value, json};
use std::path::PathBuf;
use std::process::Command;

/// Cargo puts the two libraries beside this program.
fn libraries() -> PathBuf {
    std::env::current_exe().unwrap().parent().unwrap().into()
}

/// The command that builds `./program` from a file of the repository, with the shared library.
fn compiler(rig: &Rig, source: &str) -> Command {
    let mut cc = rig.program("cc");
    cc.args(["-std=c11", "-Wall", "-Wextra", "-Werror", "-pedantic", "-g", "-o", "program", "-I"]);
    cc.arg(repository("runtime/brickgame/include")).arg(repository(source));
    cc.arg("-L").arg(libraries()).arg(format!("-Wl,-rpath,{}", libraries().display()));
    // Before Cargo's LD_LIBRARY_PATH, where an older `cargo build` may have left a copy.
    cc.args(cfg!(target_os = "linux").then_some("-Wl,--disable-new-dtags"));
    cc
}

fn caller() -> Rig {
    let rig = Rig::new();
    Ran::of(compiler(&rig, "tests/brickgame/caller.c").args(["-lbrickgame", "-pthread"]), "")
        .passed();
    rig
}

/// Runs `caller.c`, with actions by their names.
fn run(rig: &Rig, settings: &[(&str, &str)], script: &str) -> Ran {
    let actions = ["start", "pause", "terminate", "left", "right", "up", "down", "action"];
    let code = |word: &str| actions.iter().position(|action| *action == word);
    let words = script.split(' ').map(|word| code(word).map_or(word.into(), |n| n.to_string()));
    let mut program = rig.program(rig.path("program"));
    Ran::of(program.env("BRICKGAME_SEED", "1").envs(settings.iter().copied()).args(words), "")
        .passed()
}

fn shown(rig: &Rig, script: &str) -> Vec<Value> {
    run(rig, &[], script).frames()
}

fn lit(cells: &Value) -> usize {
    cells.to_string().matches('1').count()
}

#[test]
fn tetris_waits_with_a_blank_field_then_steers_and_falls_by_the_real_clock() {
    let seen = shown(&caller(), "left show start show left show fall show");
    assert_eq!(seen[0]["field"], json!(vec!["0000000000"; 20]));
    assert_eq!(seen[0]["next"], json!(vec!["00000"; 5]));
    assert_eq!((lit(&seen[1]["field"]), lit(&seen[1]["next"])), (4, 4));
    assert_eq!(corner(&seen[2]).0 + 1, corner(&seen[1]).0);
    assert!(corner(&seen[3]).1 > corner(&seen[2]).1);
}

#[test]
fn no_key_values_and_start_are_ignored_in_play_and_hold_means_nothing() {
    let seen = shown(&caller(), "pause down show -1 8 999 start up show held left show");
    assert_eq!([0, 1].map(|place| lit(&seen[place]["field"])), [8, 8]);
    assert_eq!([&seen[0]["pause"], &seen[1]["pause"]], [0, 0]);
    assert_eq!(corner(&seen[2]).0 + 1, corner(&seen[1]).0);
}

#[test]
fn pause_tells_a_paused_game_from_a_lost_one() {
    let lose = "down ".repeat(30);
    let seen =
        shown(&caller(), &format!("start pause show down show start show {lose}show start show"));
    assert_eq!(seen.iter().map(|frame| &frame["pause"]).collect::<Vec<_>>(), [1, 1, 0, 2, 0]);
    assert_eq!(seen[0]["field"], seen[1]["field"]);
}

#[test]
fn after_terminate_both_pointers_are_null_until_start() {
    let seen = shown(&caller(), "start terminate show pause left show start show");
    for frame in &seen[..2] {
        assert!(frame["field"].is_null() && frame["next"].is_null());
    }
    assert_eq!(lit(&seen[2]["field"]), 4);
}

#[test]
fn two_threads_may_call_at_once() {
    assert_eq!(lit(&shown(&caller(), "start threads show")[0]["field"]), 4);
}

#[test]
fn the_high_score_persists_without_terminate_and_is_the_consoles_own() {
    let (rig, modern) = (caller(), [("BRICKGAME_VARIANT", "2")]);
    let score = run(&rig, &modern, "start up show").frames()[0]["score"].clone();
    assert!(score.as_u64() > Some(0));
    assert_eq!(run(&rig, &modern, "show").frames()[0]["high_score"], score);
    assert_eq!(rig.frame("tetris --variant 2", "")["high_score"], score);
}

#[test]
fn any_cartridge_is_chosen_by_its_name_or_its_path() {
    let rig = caller();
    let list = rig.run("list --json", "").json();
    let racing = list.as_array().unwrap().iter().find(|entry| entry["name"] == "racing").unwrap();
    let expected = rig.frame("racing --seed 1", "tap start\ntap pause")["field"][17].clone();
    let expected = expected.as_str().unwrap().replace('#', "1").replace(['.', '+'], "0");
    for cart in ["racing", racing["path"].as_str().unwrap()] {
        let seen = run(&rig, &[("BRICKGAME_CARTRIDGE", cart)], "start pause show").frames();
        assert_eq!(seen[0]["field"][17].as_str().unwrap()[1..9], expected[1..9]);
    }
}

#[test]
fn a_cartridge_that_cannot_be_had_gives_null_and_says_why() {
    let rig = caller();
    let settings = [
        ("BRICKGAME_CARTRIDGE", "snak", "did you mean `snake`?"),
        ("BRICKGAME_CARTRIDGE", "./none.so", "there is no file"),
        ("BRICKGAME_VARIANT", "99", "has no variant 99"),
        ("BRICKGAME_SEED", "lucky", "BRICKGAME_SEED is not a number"),
    ];
    for (name, value, words) in settings {
        assert!(run(&rig, &[(name, value)], "show").said(&[words]).frames()[0]["field"].is_null());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_static_library_links_with_the_flags_in_the_manual() {
    let rig = Rig::new();
    let mut cc = compiler(&rig, "tests/brickgame/caller.c");
    cc.args(["-l:libbrickgame.a", "-Wl,--gc-sections", "-lpthread", "-ldl", "-lm", "-s"]);
    Ran::of(&mut cc, "").passed();
    assert_eq!(lit(&shown(&rig, "start show")[0]["field"]), 4);
}

#[test]
fn the_example_plays_tetris_in_a_terminal_and_is_clean_under_valgrind() {
    let rig = Rig::new();
    let curses = Ran::of(rig.program("cc").args(["-E", "-xc", "-"]), "#include <curses.h>");
    if !has(&["valgrind"]) || curses.status != Some(0) && !skip("the ncurses headers") {
        return;
    }
    let mut cc = compiler(&rig, "runtime/brickgame/example/frontend.c");
    Ran::of(cc.args(["-lbrickgame", "-lncurses"]), "").passed();
    let program = "valgrind --leak-check=full --error-exitcode=9 --log-file=log ./program; \
                   echo $? > status";
    let terminal = Terminal::run(rig.program("sh").args(["-c", program]).env("TERM", "screen"));
    let after = |key: &str, is_it: &dyn Fn(&str) -> bool| {
        terminal.send(key);
        terminal.until(key, is_it)
    };

    let field = |screen: &str| -> Vec<String> {
        screen.lines().take(20).map(|line| line.chars().take(20).collect()).collect()
    };
    let bricks = |screen: &str| field(screen).concat().matches("[]").count();
    let left_edge = |screen: &str| field(screen).iter().filter_map(|row| row.find('[')).min();
    after("x", &|screen| screen.contains("Enter starts") && bricks(screen) == 0);
    let edge = left_edge(&after("\r", &|screen| bricks(screen) == 4));
    after("\x1bOD", &|screen| left_edge(screen) == edge.map(|edge| edge - 2));
    after("\x1bOB", &|screen| bricks(screen) == 8 && field(screen)[19].contains("[]"));
    after("p", &|screen| screen.contains("PAUSED"));
    terminal.send("q");
    let status = eventually("its end", || Some(rig.read("status")).filter(|text| !text.is_empty()));
    assert_eq!(status, "0\n", "{}", rig.read("log"));
}
