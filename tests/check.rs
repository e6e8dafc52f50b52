//! `check` passes what is sound, and fails each flaw for the right reason.

use crate::rig::{Ran, Rig};

fn check(rig: &Rig, flaw: &str) -> Ran {
    rig.compile("tests/cartridges/flawed.c", "flawed", &[&format!("-DFLAW={flaw}")]);
    rig.run("check ./libflawed.so", "")
}

/// Asserts that this topic alone fails, with these words. Returns the tape, if one is named.
#[track_caller]
fn fails(rig: &Rig, flaw: &str, topic: &str, words: &str) -> Option<String> {
    let ran = check(rig, flaw).ended_with(1).said(&[&format!("fails the check of {topic}")]);
    let failures: Vec<&str> = ran.out.lines().filter(|line| line.starts_with("FAIL")).collect();
    assert!(matches!(failures[..], [line] if line.contains(words)), "{}", ran.out);
    let (_, tape) = ran.err.split_once("brickconsole replay ")?;
    Some(std::fs::read_to_string(tape.trim()).unwrap())
}

/// The lines after the header.
fn body(tape: &str) -> Vec<&str> {
    tape.lines().skip(6).collect()
}

#[test]
#[ignore = "slow; CI runs it"]
fn every_bundled_cartridge_passes() {
    let rig = Rig::new();
    let shelf = rig.run("list --json", "").passed().json();
    assert!(shelf.as_array().unwrap().len() >= 7);
    for cartridge in shelf.as_array().unwrap() {
        let ran = rig.run(&format!("check {}", cartridge["name"].as_str().unwrap()), "").passed();
        assert!(!ran.out.contains("skip") && !ran.out.contains("note  source"), "{}", ran.out);
    }
}

#[test]
fn a_state_that_random_play_misses_is_only_a_note() {
    let ran = check(&Rig::new(), "kNone").passed();
    assert!(ran.out.contains("note  states     play never reached Won;"), "{}", ran.out);
}

#[test]
fn a_state_that_no_transition_leads_to_fails() {
    assert_eq!(fails(&Rig::new(), "kUnreachable", "states", "from Start to Won"), None);
}

#[test]
fn a_crash_is_shrunk_to_a_tape_that_repeats_it() {
    let rig = Rig::new();
    let tape = fails(&rig, "kCrashes", "play", "SIGABRT").unwrap();
    assert_eq!(body(&tape), ["press start", "tap left", "press left", "press action"]);
    rig.run("headless", &tape).ended_with(1).said(&["SIGABRT"]);
    rig.run("headless", tape.replace("press action", "")).passed();
    rig.write("crash.tape", tape);
    rig.run("replay crash.tape --verify", "").ended_with(1).said(&["SIGABRT"]);
}

#[test]
fn a_crash_at_one_level_of_one_variant_is_found() {
    let tape = fails(&Rig::new(), "kLateCrash", "play", "SIGABRT").unwrap();
    assert!(tape.contains("variant 2\nlevel 9\n"), "{tape}");
}

#[test]
fn an_undeclared_transition_fails() {
    fails(&Rig::new(), "kUndeclared", "play", "undeclared transition Walking -> Start").unwrap();
}

#[test]
fn a_bad_cell_is_shrunk_to_the_tick_that_draws_it() {
    let tape = fails(&Rig::new(), "kBadCell", "play", "at (3, 4) of the field").unwrap();
    assert_eq!(body(&tape), ["press start", "wait 40"]);
}

#[test]
fn randomness_from_outside_fails() {
    let tape = fails(&Rig::new(), "kUsesPid", "repeating", "other frames").unwrap();
    assert_eq!(body(&tape), ["press start"]);
}

#[test]
fn a_seed_from_the_clock_fails() {
    let ran = check(&Rig::new(), "kUsesClock").ended_with(1);
    assert!(ran.out.contains("FAIL  repeating"), "{}", ran.out);
}

#[test]
fn a_cartridge_that_says_it_is_unrepeatable_skips_the_comparisons() {
    let ran = check(&Rig::new(), "kOwnsUpToPid").passed();
    assert!(ran.out.contains("skip  repeating") && ran.out.contains("ok    play"), "{}", ran.out);
}

#[test]
fn data_in_a_global_fails() {
    fails(&Rig::new(), "kKeepsAGlobal", "globals", "a second game").unwrap();
}

#[test]
fn a_draw_that_changes_the_game_fails() {
    fails(&Rig::new(), "kDrawChanges", "drawing", "how often it is drawn").unwrap();
}

#[test]
fn idling_through_a_tick_that_matters_fails() {
    let tape = fails(&Rig::new(), "kWrongIdle", "idling", "acts on the ticks").unwrap();
    assert_eq!(body(&tape), ["press start", "wait 20"]);
}

#[test]
fn a_field_that_is_not_restored_fails() {
    let tape = fails(&Rig::new(), "kForgetsAField", "saving", "resumed game").unwrap();
    assert_eq!(body(&tape), ["press start", "press left", "press right"]);
}

#[test]
fn refusing_its_own_saved_game_fails() {
    fails(&Rig::new(), "kRefusesItsSave", "saving", "doesn't understand the saved game").unwrap();
}

#[test]
fn an_endless_loop_one_slow_step_and_steps_that_cannot_keep_time_fail() {
    // These cartridges only sleep, so they may as well do it together.
    std::thread::scope(|scope| {
        scope.spawn(|| fails(&Rig::new(), "kHangs", "play", "stopped answering").unwrap());
        scope.spawn(|| fails(&Rig::new(), "kStalls", "speed", "for one step").unwrap());
        scope.spawn(|| fails(&Rig::new(), "kLags", "speed", "steps in a row").unwrap());
    });
}

#[test]
fn a_demo_that_is_stale_or_garbled_fails() {
    fails(&Rig::new(), "kStaleDemo", "demo", "record it again").unwrap();
    fails(&Rig::new(), "kGarbledDemo", "demo", "line 2: `wiat`");
}

#[test]
fn what_cannot_be_loaded_fails() {
    let rig = Rig::new();
    fails(&rig, "kNewerAbi", "loading", "needs a newer console");
    assert!(rig.run("check ./none.so", "").ended_with(1).out.contains("is missing"));
}
