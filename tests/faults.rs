//! A cartridge that goes wrong costs one game, and nothing else.

use crate::rig::running::{Running, all_end};
use crate::rig::terminal::Terminal;
use crate::rig::{Ran, Rig, built_library, eventually, repository};
use rustix::process::Signal;
use std::io::Write;
use std::process::Stdio;

const MOMENTS: [&str; 3] = ["kLoading", "kStepping", "kDrawing"];
/// Scores two, goes wrong, and then plays the next cartridge.
const TAPE: &str = "tap start\ntap action\ntap action\ntap alt\nshow\n\
    tap terminate\ntap right\ntap start\nwait 30\nshow\n";

fn survives(rig: &Rig, when: &str, reason: &str) {
    let run = |arguments: &str, tape: &str| {
        Ran::of(
            rig.command(&format!("headless --json --seed 1 --roms roms.toml {arguments}"))
                .env("PANIC", when),
            tape,
        )
    };
    let ran = run("", TAPE).ended_with(1).said(&["tally", reason]);
    assert!(ran.err.len() < 300_000, "{} bytes were passed on", ran.err.len());
    let [fault, after] = &ran.frames()[..] else { panic!("{ran:?}") };
    assert_eq!(fault["mode"], "fault", "{when}");
    assert!(fault["caption"].as_str().unwrap().contains(reason), "{when}: {fault}");
    assert_eq!([&after["cartridge"], &after["mode"]], ["snake", "playing"]);
    if when != "kLoading" {
        assert_eq!([&fault["score"], &fault["high_score"]], [2, 2], "{when}");
        assert_eq!(rig.run("scores --json", "").passed().json()[0]["score"], 2);
        let (_, named) = ran.err.split_once("This tape repeats it: ").unwrap();
        let tape = std::fs::read_to_string(named.lines().next().unwrap()).unwrap();
        run("", &tape).ended_with(1).said(&[reason]);
    }
}

fn survives_at_every_moment(fault: &str, reasons: [&str; 3]) {
    std::thread::scope(|scope| {
        for (when, reason) in MOMENTS.into_iter().zip(reasons) {
            scope.spawn(move || {
                let rig = Rig::new();
                rig.tally(&[&format!("-DFAULT={fault}"), &format!("-DWHEN={when}")]);
                survives(&rig, when, reason);
            });
        }
    });
}

#[test]
fn a_fault_in_a_later_game_has_that_games_score_and_the_next_game_plays() {
    let rig = Rig::new();
    rig.tally(&["-DFAULT=kSegfault", "-DWHEN=kStepping"]);
    let tape = "tap start\ntap action\ntap aux\nrestart\ntap alt\nshow\nrestart\ntap action\nshow";
    let frames = rig.run("headless --json --roms roms.toml", tape).ended_with(1).frames();
    let told = frames.iter().map(|frame| format!("{} {}", frame["mode"], frame["score"]));
    assert_eq!(told.collect::<Vec<_>>(), [r#""fault" 0"#, r#""playing" 1"#]);
}

#[test]
fn the_console_survives_a_segfault() {
    survives_at_every_moment("kSegfault", ["SIGSEGV"; 3]);
}

#[test]
fn the_console_survives_an_abort() {
    survives_at_every_moment("kAbort", ["SIGABRT"; 3]);
}

#[test]
fn the_console_survives_an_exit() {
    survives_at_every_moment("kExit", ["exit(3)"; 3]);
}

#[test]
fn the_console_survives_an_endless_loop() {
    survives_at_every_moment("kLoop", ["endless loop"; 3]);
}

#[test]
fn the_console_survives_a_stack_overflow() {
    survives_at_every_moment("kOverflow", ["overflow"; 3]);
}

#[test]
fn the_console_survives_runaway_memory() {
    survives_at_every_moment("kHog", ["memory"; 3]);
}

#[test]
fn the_console_survives_a_flood_of_prints() {
    survives_at_every_moment("kFlood", ["endless loop"; 3]);
}

#[test]
fn the_console_survives_nonsense() {
    survives_at_every_moment("kBabble", ["9999 states", "state 99", "0xffff at (4, 3)"]);
}

#[test]
fn the_console_survives_a_panic_and_names_its_line() {
    let project = Rig::new();
    project.run("new panics", "").passed();
    project.write(
        "panics/src/lib.rs",
        std::fs::read(repository("tests/cartridges/panics.rs")).unwrap(),
    );
    project.cargo("panics", "build").passed();
    for when in MOMENTS {
        let rig = Rig::new();
        rig.tally(&[]);
        std::fs::copy(built_library("panics"), rig.path("libtally.so")).unwrap();
        survives(&rig, when, "src/lib.rs:14");
    }
}

#[test]
fn what_is_no_cartridge_says_why_and_the_others_play() {
    let rig = Rig::new();
    rig.compile("tests/cartridges/flawed.c", "newer", &["-DFLAW=kNewerAbi"]);
    rig.compile("tests/cartridges/tally.c", "plain", &["-Dbrick_cartridge=something_else"]);
    rig.write("libtext.so", "not a library");
    let entry = |name| format!("[[rom]]\nname = '{name}'\npath = 'lib{name}.so'\n");
    let entries = ["gone", "text", "plain", "newer"].map(entry).concat();
    rig.write("roms.toml", entries + "[[rom]]\nname = 'snake'\n[[rom]]\nname = 'snake'\n");
    let listed = rig.run("list --json --roms roms.toml", "").passed().json();
    let reasons =
        ["is missing", "is not a library", "is not a cartridge", "newer", "", "repeats a name"];
    for (entry, reason) in listed.as_array().unwrap().iter().zip(reasons) {
        assert_eq!(entry["error"].is_null(), reason.is_empty(), "{entry}");
        assert!(entry["error"].as_str().unwrap_or_default().contains(reason), "{entry}");
    }
    rig.run("headless --roms roms.toml", "tap start").ended_with(1).said(&["is missing"]);
    assert_eq!(rig.list("home/tapes"), [""; 0]);
    assert_eq!(rig.frame("--roms roms.toml", "tap left\ntap start")["mode"], "playing");
}

#[test]
fn a_cartridge_in_an_endless_loop_does_not_outlive_a_killed_console() {
    let rig = Rig::new();
    rig.tally(&["-DFAULT=kFlood", "-DWHEN=kStepping"]);
    let mut command = rig.command("headless --roms roms.toml");
    command.stdin(Stdio::piped()).stderr(std::fs::File::create(rig.path("err")).unwrap());
    let console = Running(command.spawn().unwrap());
    console.0.stdin.as_ref().unwrap().write_all(b"tap start\ntap alt\n").unwrap();
    eventually("the loop begins", || rig.read("err").contains("flood").then_some(()));
    let children = console.children();
    console.signal(Signal::KILL);
    all_end(&children);
}

#[test]
fn a_player_is_shown_the_fault_and_its_tape_and_plays_on() {
    let rig = Rig::new();
    rig.tally(&["-DFAULT=kLoop", "-DWHEN=kStepping"]);
    let terminal = Terminal::console(&rig, "--roms roms.toml");
    terminal.send("\r z");
    terminal.shows("tally stopped answering");
    terminal.shows("tally.fault.tape");
    terminal.send("\r  ");
    terminal.shows("A2");
}

#[test]
fn a_strangers_text_stays_text_everywhere() {
    let rig = Rig::new();
    rig.tally(&[r#"-DTITLE="../\"a'\033]0;b\a\n\\""#]);
    let tape = "tap start\ntap action\nshow\ntap aux\nshow";
    for command in ["headless", "headless --json", "list", "list --json", "diagram tally", "scores"]
    {
        let ran = rig.run(&format!("{command} --roms roms.toml"), tape).passed();
        assert!(!(ran.out + &ran.err).contains(['\x1b', '\x07']), "{command}");
    }
    let record = &rig.run("scores --json", "").passed().json()[0];
    assert_eq!(record["variant"], "../\"a' ]0;b  \\");
    assert_eq!(
        std::path::Path::new(record["tape"].as_str().unwrap()).parent().unwrap(),
        rig.path("home/tapes")
    );
    let diagram = rig.run("diagram tally --roms roms.toml", "").out;
    assert_eq!(diagram.matches('"').count(), 2, "{diagram}");
    let terminal = Terminal::console(&rig, "--roms roms.toml");
    terminal.send("\r");
    terminal.shows("repeats 0");
    assert!(!terminal.take_bytes().contains(&7));
}
