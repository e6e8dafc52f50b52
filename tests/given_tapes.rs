//! `check --tape` and `dev --from` take a game to where random play never gets.

use crate::rig::terminal::Terminal;
use crate::rig::{Ran, Rig, has, repository};

const RIGHT: &str = "\x1b[C";

/// A recording from elsewhere that opens the lock. It has a pause, a rewind and a stale check.
fn solution() -> String {
    let lefts = "tap left\n".repeat(6);
    format!(
        "cartridge \"/elsewhere/liblock.so\"\nseed 5\ntap start\n{lefts}\
         tap pause\ntap up\ntap pause\nwait 10\ntap down\nwait 5\nrewind 8\n\
         {lefts}check 9 00000000\n"
    )
}

fn check(flaw: &str, tapes: &[&str]) -> (Rig, Ran) {
    let rig = Rig::new();
    rig.compile("tests/cartridges/lock.c", "lock", &[&format!("-DFLAW={flaw}")]);
    let mut command = "check ./liblock.so".to_owned();
    for (number, tape) in tapes.iter().enumerate() {
        rig.write(&format!("{number}.tape"), tape);
        command += &format!(" --tape {number}.tape");
    }
    let ran = rig.run(&command, "");
    (rig, ran)
}

#[track_caller]
fn assert_prints(ran: &Ran, words: &str) {
    assert!(ran.out.contains(words), "{ran:?}");
}

#[test]
fn a_tape_and_the_play_after_it_count_for_the_states_and_store_nothing() {
    assert_prints(&check("kCrashes", &[]).1.passed(), "never reached Open, Won");
    let (rig, ran) = check("kNone", &["tap start\nrestart", &solution()]);
    let ran = ran.passed();
    assert_prints(&ran, "3 games from tapes, and 15 that go on");
    assert_prints(&ran, "all 4 were reached");
    assert_eq!(rig.list("home"), ["cache"]);
}

#[test]
fn a_tape_s_memory_and_options_are_used() {
    for line in ["memory 4b", "option key right"] {
        let ran = check("kNone", &[&format!("level 7\n{line}\ntap start")]).1;
        assert_prints(&ran.passed(), "all 4 were reached");
    }
}

#[test]
fn a_crash_beyond_the_end_of_a_tape_is_found_and_can_be_replayed() {
    let (rig, ran) = check("kCrashes", &[&solution()]);
    let told = ran.ended_with(1).said(&["fails the check of play"]).err;
    let tape = told.split_once("brickconsole replay ").unwrap().1.trim();
    rig.run(&format!("replay --verify {tape}"), "").ended_with(1).said(&["SIGABRT"]);
}

#[test]
fn the_end_of_a_long_tape_is_held_to_the_rules_too() {
    let tape = format!("tap start\n{}{}", "tap up\n".repeat(60), "tap left\n".repeat(12));
    let ran = check("kDrawChanges", &[&(tape + "wait 3\ntap up\ntap action")]).1;
    assert_prints(&ran.ended_with(1), "FAIL  drawing");
}

#[test]
fn a_tape_with_a_mistake_or_without_a_game_is_refused() {
    for (tape, words) in [
        ("tap start\nwiat 3", "0.tape, line 2: `wiat`"),
        ("\nvariant 2\ntap start", "0.tape: line 2: lock has no variant 2"),
        ("wait 3", "starts no game"),
    ] {
        check("kNone", &[tape]).1.ended_with(1).said(&[words]);
    }
}

#[test]
fn dev_hands_over_at_the_end_of_the_tape_at_each_start() {
    let Some(rig) = has(&["make"]).then(Rig::new) else { return };
    rig.run("new lock --lang c", "").passed();
    std::fs::copy(repository("tests/cartridges/lock.c"), rig.path("lock/game.c")).unwrap();
    let tape = format!("memory 41\n{}tap right\ntap pause\n", solution());
    rig.write("open.tape", &tape);
    let command = "dev lock --terminal --from open.tape --record";
    let mut refused = Terminal::run(&rig.command(&format!("{command} open.tape")));
    assert_eq!(refused.program.ended().code(), Some(2));
    assert_eq!(rig.read("open.tape"), tape);

    let mut terminal = Terminal::run(&rig.command(&format!("{command} all.tape")));
    terminal.shows("Locked > Open");
    terminal.shows("rights 1 [A]");
    terminal.send(RIGHT);
    terminal.shows("rights 2 [A]");
    terminal.send("r");
    terminal.shows("rights 1 [A]");
    terminal.send(" ");
    terminal.shows("Open > Won");
    terminal.send("\r");
    terminal.hides("Won");
    terminal.shows("rights 1 [A]");
    terminal.send("q");
    assert!(terminal.program.ended().success());
    assert_eq!(rig.list("home"), ["cache"]);
    rig.run("replay all.tape --verify", "").passed();
}
