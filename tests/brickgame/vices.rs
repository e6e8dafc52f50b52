//! Whatever a library does wrong costs at most its own game.

use super::{LIBRARY, corner, shelve, squares};
use crate::rig::{Ran, Rig, has};

const TAPE: &str = "tap start\nwait 60\ntap action\nwait 60\nshow\ntap start\nwait 60\nshow";

/// Action brings the fault, and a new game plays as if nothing had happened.
#[track_caller]
fn fault(rig: &Rig) -> Ran {
    let ran = rig.run(&format!("headless --json {LIBRARY}"), TAPE).ended_with(1);
    let frames = ran.frames();
    assert_eq!([&frames[0]["mode"], &frames[1]["mode"]], ["fault", "playing"]);
    assert_eq!(corner(&frames[1]), (4, 2));
    ran
}

#[test]
fn a_crash_is_told_with_its_signal_its_call_and_the_way_to_a_backtrace() {
    fault(&squares(&["ON_ACTION=field[0] = NULL"])).said(&["SIGSEGV", "in updateCurrentState()"]);
    fault(&squares(&["ON_ACTION=abort()"])).said(&[
        "SIGABRT",
        "in userInput(Action, false)",
        "gdb -batch -ex run -ex bt --args brickconsole headless --in-process",
        "This tape repeats it",
    ]);
}

#[test]
fn the_way_to_a_backtrace_leads_to_the_students_line() {
    if !has(&["gdb"]) {
        return;
    }
    let rig = squares(&["ON_ACTION=field[0] = NULL"]);
    let said = rig.run(&format!("check {LIBRARY}"), "").ended_with(1).err;
    let command =
        said.split_once("run: ").unwrap().1.replacen("brickconsole", crate::rig::BINARY, 1);
    let out = Ran::of(rig.program("sh").args(["-c", &command]).env("DEBUGINFOD_URLS", ""), "").out;
    assert!(out.contains("updateCurrentState ()") && out.contains("squares.c:"), "{out}");
}

#[test]
fn an_exit_ends_only_the_game() {
    fault(&squares(&["ON_ACTION=exit(3)"])).said(&["called exit(3) in userInput(Action, false)"]);
}

#[test]
fn an_endless_loop_ends_only_the_game() {
    fault(&squares(&["ON_ACTION=for (;;) continue"])).said(&["endless loop", "userInput(Action"]);
}

#[test]
fn an_endless_loop_of_sleeps_ends_only_the_game() {
    fault(&squares(&["ON_ACTION=for (;;) sleep(1)"])).said(&["endless loop"]);
}

#[test]
fn a_leak_without_end_ends_only_the_game() {
    let leak = "ON_ACTION=for (;;) *(volatile char*)malloc(1 << 24) = 1";
    fault(&squares(&[leak])).said(&["SIGSEGV"]);
}

#[test]
fn one_that_crashes_at_once_is_told_of_init() {
    let rig = squares(&["NEEDS_INIT", "init_squares=prepare"]);
    let ran = rig.run(&format!("headless {LIBRARY}"), "tap start\nshow");
    ran.ended_with(1).said(&["SIGSEGV", "init = \"NAME\""]);
}

#[test]
fn one_that_hangs_at_once_is_given_up() {
    let rig = squares(&["ON_INPUT=for (;;) continue"]);
    let ran = rig.run(&format!("headless {LIBRARY}"), "tap start\nshow");
    ran.ended_with(1).said(&["endless loop", "in userInput(Start, false)"]);
}

#[test]
fn a_null_or_wild_field_is_explained_on_the_screen() {
    let flaws = [
        ("info.field = NULL", "null field"),
        ("info.field = (int**)8", "field[0] is a bad pointer"),
        (
            "static int* rows[20]; memcpy(rows, field, 5 * sizeof *rows); info.field = rows",
            "field[5]",
        ),
    ];
    for (flaw, words) in flaws {
        let frame = squares(&[&format!("ON_UPDATE={flaw}")]).frame(LIBRARY, "tap start\nwait 60");
        assert!(frame["caption"].as_str().unwrap().contains(words), "{frame}");
    }
}

#[test]
fn a_field_that_goes_wild_in_mid_game_is_a_fault_and_no_loss() {
    let rig =
        squares(&["ON_ACTION=updates = -999", "ON_UPDATE=if (updates < 0) info.field = (int**)8"]);
    fault(&rig).said(&["bad `field` in mid-game", "field[0] is a bad pointer"]);
    // The trial sees this one happen, and must not take it for the sign of the end.
    let rig = squares(&["ON_UPDATE=if (score) info.field = (int**)8"]);
    let ran = rig.run(&format!("headless {LIBRARY}"), "tap start\nwait 700\nshow");
    ran.ended_with(1).said(&["bad `field` in mid-game"]);
    assert!(rig.run(&format!("check {LIBRARY}"), "").ended_with(1).out.contains("mid-game"));
}

#[test]
fn memory_that_is_never_set_is_zero() {
    let reuse = "ON_ACTION=volatile int* cell = malloc(64); cell[8] = 7; free((void*)cell); \
                 void* volatile again = malloc(64); score = 1 + ((int*)again)[8]";
    assert_eq!(squares(&[reuse]).frame(LIBRARY, "tap start\ntap action")["score"], 1);
}

#[test]
fn a_null_or_wild_preview_is_left_empty() {
    for next in ["NULL", "(int**)-8", "(int**)&stepped"] {
        let rig = squares(&[&format!("ON_UPDATE=info.next = {next}")]);
        let frame = rig.frame(LIBRARY, "tap start\nwait 60");
        assert_eq!((corner(&frame), frame["next"][0].as_str()), ((4, 2), Some("....")), "{next}");
    }
}

#[test]
fn wild_numbers_are_brought_into_range() {
    let wild = "info.score = -7; info.level = 1 << 30; info.speed = -9; info.pause = 77; \
                field[19][0] = 1 << 30; field[19][1] = -(1 << 30)";
    let frame = squares(&[&format!("ON_UPDATE={wild}")]).frame(LIBRARY, "tap start\nwait 60");
    assert_eq!([&frame["score"], &frame["level"], &frame["speed"]], [0, 10, 10]);
    assert_eq!([&frame["mode"], &frame["field"][19]], ["playing", "#........."]);
}

#[test]
fn null_pointers_to_the_clock_are_refused_or_ignored_as_by_the_system() {
    // It is volatile so that the compiler doesn't warn of the null arguments.
    let calls = "ON_ACTION=void* volatile none = NULL; \
                 printf(\"%d %d %d %d %d %d\\n\", time(none) > 0, gettimeofday(none, none), \
                 clock_gettime(CLOCK_MONOTONIC, none), nanosleep(none, none), \
                 clock_nanosleep(CLOCK_MONOTONIC, 0, none, none) > 0, getentropy(none, 1))";
    let ran = squares(&[calls]).run(&format!("headless {LIBRARY}"), "tap start\ntap action\nshow");
    ran.passed().said(&["1 0 -1 -1 1 -1"]);
}

#[test]
fn prints_stay_out_of_the_frames_and_reads_get_none_of_the_tape() {
    let rig = squares(&["ON_ACTION=printf(\"read %d\\n\", getchar())"]);
    shelve(&rig, "");
    let ran = rig.run("headless --json mine", "tap start\ntap action\nwait 60\nshow");
    assert_eq!(corner(&ran.passed().said(&["read -1"]).frames()[0]), (4, 2));
}

#[test]
fn half_of_the_interface_is_refused_by_name() {
    let rig = squares(&["updateCurrentState=update"]);
    let ran = rig.run(&format!("headless {LIBRARY}"), "");
    ran.ended_with(1).said(&["has userInput but no updateCurrentState"]);
}
