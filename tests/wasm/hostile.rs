//! Modules that try to do harm. Each is the example with one change.

use super::{load, rig_with, tower};
use crate::rig::Rig;
use brick_core::cartridge::InProcess;
use brick_sdk::host::Setup;

const MEMORY: &str = r#"(memory (export "memory") 1 1)"#;
const IMPORTS: &str = r#"
    (import "brick" "tone" (func $tone (param i32 i32)))
    (import "brick" "play" (func $play (param i32 i32)))
    (import "brick" "music" (func $music (param i32 i32)))
    (import "brick" "option" (func $option (param i32) (result i32)))
    (import "brick" "memory" (func $memory (param i32 i32) (result i32)))
    (import "brick" "remember" (func $remember (param i32 i32)))
    (import "brick" "print" (func $print (param i32 i32)))
    (import "brick" "fail" (func $fail (param i32 i32)))"#;
/// Burns a little over five units of fuel for each of `$count`.
const WORK: &str = "(func $work (param $count i32)
    (loop (br_if 0 (local.tee $count (i32.sub (local.get $count) (i32.const 1))))))";

#[track_caller]
fn edited(old: &str, new: &str) -> String {
    let text = tower();
    assert_eq!(text.matches(old).count(), 1, "{old}");
    text.replace(old, new)
}

/// The example with every import, and these fields too.
fn with_fields(fields: &str) -> String {
    edited(MEMORY, &format!("{IMPORTS} {MEMORY} {WORK} {fields}"))
}

/// The example with another body for one export.
fn with_export(name: &str, signature: &str, body: &str) -> String {
    let text = with_fields(&format!("(func $hostile (export \"NAME\") {signature} {body})"));
    text.replace(&format!("(export \"{name}\")"), "").replace("NAME", name)
}

/// A game that runs this code for every event but Enter, and stays in its state.
fn stepping(code: &str) -> String {
    let body = format!("(if (i32.load (local.get 2)) (then {code})) (local.get 1)");
    with_export("brick_step", "(param i32 i32 i32 i32) (result i32)", &body)
}

#[track_caller]
fn refused(text: &str, words: &str) {
    refused_in(&rig_with(text), words);
}

#[track_caller]
fn refused_in(rig: &Rig, words: &str) {
    rig.run("add game.wasm", "").ended_with(1).said(&["game ", words]);
}

/// The game ends in a fault with these words, and the console goes on to play another.
#[track_caller]
fn faults(text: &str, tape: &str, words: &str) {
    let tape = format!("cartridge game\n{tape}\nshow\ncartridge snake\ntap start\nshow");
    let ran = rig_with(text).run("headless game.wasm --json", tape).ended_with(1).said(&[words]);
    let modes: Vec<_> = ran.frames().iter().map(|frame| frame["mode"].clone()).collect();
    assert_eq!(modes, ["fault", "playing"]);
}

#[track_caller]
fn step_faults(code: &str, words: &str) {
    faults(&stepping(code), "tap start", words);
}

/// In play such a game is saved as its tape alone, and goes on.
#[track_caller]
fn fails_to_save(body: &str, words: &str) {
    let rig = rig_with(&with_export("brick_save", "(param i32)", body));
    rig.run("headless game.wasm", "tap start\nwait 5").passed();
    assert_eq!(rig.frame("game.wasm", "tap pause")["state"], "Sliding");
    let mut backend = InProcess::boxed(load(&rig, "game.wasm"));
    backend.begin(Setup::default()).unwrap();
    let refusal = backend.save().unwrap().unwrap_err();
    assert!(refusal.contains(words), "{refusal}");
}

#[test]
fn an_endless_loop_runs_out_of_fuel_wherever_it_is() {
    let endless = "(loop (br 0)) unreachable";
    refused(
        &with_fields(&format!("(func $spin {endless}) (start $spin)")),
        "ran out of fuel in its start function",
    );
    refused(&with_export("brick_cartridge", "(result i32)", endless), "fuel in brick_cartridge");
    for (name, signature) in [
        ("brick_create", "(result i32)"),
        ("brick_buffer", "(param i32) (result i32)"),
        ("brick_step", "(param i32 i32 i32 i32) (result i32)"),
        ("brick_draw", "(param i32 i32 i32)"),
    ] {
        let words = format!("ran out of fuel in {name}");
        faults(&with_export(name, signature, endless), "tap start", &words);
    }
    fails_to_save(endless, "ran out of fuel in brick_save");
}

#[test]
fn what_the_console_does_for_a_loop_burns_fuel_too() {
    for work in [
        "(drop (call $random (i32.const 6)))",
        "(call $tone (i32.const 440) (i32.const 1))",
        "(call $remember (i32.const 0) (i32.const 16384))",
        "(memory.fill (i32.const 0x1000) (i32.const 0) (i32.const 0x4000))",
    ] {
        step_faults(&format!("(loop {work} (br 0))"), "ran out of fuel in brick_step");
    }
}

#[test]
fn many_steps_that_each_keep_under_the_limit_run_out_together() {
    let heavy = "(call $work (i32.const 4000000))";
    rig_with(&stepping(heavy)).run("headless game.wasm", "tap start").passed();
    faults(&stepping(heavy), "tap start\nwait 100000", "ran out of fuel");

    // Two states that lead to each other, and never rest.
    let body = format!("{heavy} (i32.eqz (local.get 1))");
    let restless = with_export("brick_step", "(param i32 i32 i32 i32) (result i32)", &body);
    faults(&restless.replace(r#""\0c\00"#, r#""\0d\00"#), "tap start", "ran out of fuel");
}

#[test]
fn time_and_presses_earn_fuel_however_the_tape_is_split() {
    let steady = rig_with(&stepping("(call $work (i32.const 15000))"));
    assert_eq!(steady.frame("game.wasm", "tap start\nwait 2000")["mode"], "playing");
    let thinker = rig_with(&stepping("(call $work (i32.const 800000))"));
    assert_eq!(thinker.frame("game.wasm", &"tap start\n".repeat(20))["mode"], "playing");

    // Its score counts its steps.
    let counts = "(i32.store offset=28 (local.get 3)
        (i32.add (i32.load offset=28 (local.get 3)) (i32.const 1)))";
    let greedy = rig_with(&stepping(&format!("(call $work (i32.const 200000)) {counts}")));
    let score = |tape: &str| {
        let ran = greedy.run("headless game.wasm --json --home=", format!("tap start\n{tape}"));
        ran.ended_with(1).frames().pop().unwrap()["score"].as_u64().unwrap()
    };
    let whole = score("wait 300\nshow");
    assert!((50..300).contains(&whole), "{whole}");
    assert_eq!(score(&"wait 1\nshow\n".repeat(300)), whole);
}

#[test]
fn memory_stops_at_the_maximum_that_it_must_declare() {
    for limits in ["1", "1 257", "65536 65536"] {
        let text = edited(MEMORY, &format!("(memory (export \"memory\") {limits})"));
        refused(&text, "a maximum of 256 pages");
    }
    refused(&edited(MEMORY, &format!("{MEMORY} (memory 1 1)")), "more than one memory");
    refused(&edited(MEMORY, "(memory 1 1)"), "must export its memory");

    let grabs = "(loop (br_if 0 (i32.ne (memory.grow (i32.const 1)) (i32.const -1))))
        (i32.store offset=28 (local.get 3) (memory.size))";
    let text = stepping(grabs).replace(MEMORY, r#"(memory (export "memory") 1 256)"#);
    assert_eq!(rig_with(&text).frame("game.wasm", "tap start")["score"], 256);
    step_faults("(loop (drop (memory.grow (i32.const 1))) (br 0))", "ran out of fuel");
}

#[test]
fn a_huge_table_or_function_is_refused() {
    for limits in ["1", "1 4097", "1000000000 1000000000"] {
        refused(&with_fields(&format!("(table {limits} funcref)")), "a maximum of 4096 entries");
    }
    refused(&with_fields(&"(table 1 1 funcref)".repeat(2)), "more than one table");
    refused(&with_fields(&format!("(func (local {}))", "i64 ".repeat(1025))), "1024 locals");
    refused(&with_fields(&format!("(func (param {}))", "i64 ".repeat(33))), "32 parameters");
}

#[test]
fn deep_recursion_and_traps_end_the_game() {
    let recurses = "(drop (call $hostile (local.get 0) (local.get 1) (local.get 2) (local.get 3)))";
    step_faults(recurses, "overflowed its stack in brick_step");
    step_faults("unreachable", "crashed in brick_step");
    step_faults("(drop (i32.div_u (i32.const 1) (local.get 1)))", "divide by zero");
    step_faults("(i32.store (i32.const 65536) (i32.const 0))", "reached outside its memory");
}

#[test]
fn it_can_import_nothing_but_the_consoles_functions() {
    for (import, words) in [
        (r#""wasi_snapshot_preview1" "fd_write" (func)"#, "`wasi_snapshot_preview1.fd_write`"),
        (r#""brick" "open\1b[2J" (func)"#, "imports `brick.open [2J`"),
        (r#""env" "random" (func (param i32) (result i32))"#, "imports `env.random`"),
        (r#""brick" "memory" (memory 1 1)"#, "imports `brick.memory`"),
        (r#""brick" "tone" (func (param i64 i32))"#, "tone; it must be (i32, i32)"),
    ] {
        refused(&edited(MEMORY, &format!("(import {import}) {MEMORY}")), words);
    }
    refused(&with_export("brick_draw", "(param i32)", ""), "wrong type for brick_draw");
    refused(&edited(r#"(export "brick_step")"#, ""), "exports no function brick_step");
    refused(&edited(r#"(export "brick_load")"#, ""), "must export brick_save and brick_load");
}

#[test]
fn an_import_is_refused_outside_its_place() {
    let random = "(drop (call $random (i32.const 6)))";
    let draws = with_export("brick_draw", "(param i32 i32 i32)", random);
    faults(&draws, "tap start", "called random in brick_draw");
    step_faults("(call $write (i32.const 0) (i32.const 1))", "called write in brick_step");
    refused(
        &with_fields(&format!("(func $early {random}) (start $early)")),
        "called random in its start function",
    );
    step_faults("(drop (call $option (i32.const 0)))", "option 0, which its label doesn't have");
}

#[test]
fn a_tail_call_to_an_import_gives_its_result() {
    let signature = "(param i32 i32 i32 i32) (result i32)";
    let direct = with_export("brick_step", signature, "(return_call $random (i32.const 1000))");
    faults(&direct, "seed 1\ntap start", "to state 811");
}

#[test]
fn a_pointer_outside_its_memory_is_a_fault() {
    const OUTSIDE: &str = "a pointer outside its memory";
    for (at, length) in [(65536, 1), (65535, 2), (-1, 2), (8, -1)] {
        let args = format!("(i32.const {at}) (i32.const {length})");
        for import in ["play", "music", "remember", "print", "fail"] {
            step_faults(&format!("(call ${import} {args})"), OUTSIDE);
        }
        step_faults(&format!("(drop (call $memory {args}))"), OUTSIDE);
    }
    let buffer = with_export("brick_buffer", "(param i32) (result i32)", "(i32.const 65000)");
    faults(&buffer, "tap start", OUTSIDE);
    refused(&with_export("brick_cartridge", "(result i32)", "(i32.const -4)"), OUTSIDE);
    // The table of states; and a name that the memory's end cuts off.
    refused(&with_fields("").replace(r#""\00\02\00\00""#, r#""\f0\ff\ff\ff""#), OUTSIDE);
    let unended = with_fields(r#"(data (i32.const 65535) "a")"#);
    refused(&unended.replace(r#""\00\01\00\00""#, r#""\ff\ff\00\00""#), OUTSIDE);
}

#[test]
fn what_it_prints_is_made_safe_and_a_flood_is_cut() {
    let print = "(call $print (i32.const 0x500) (i32.const 8))";
    let words = r#"(data (i32.const 0x500) "hi\1b[2J!\n") (func $address_of_row"#;
    let speaking = |code: &str| rig_with(&stepping(code).replace("(func $address_of_row", words));
    assert_eq!(speaking(print).run("headless game.wasm", "press start").passed().err, "hi [2J!\n");

    let ran = speaking(&format!("(loop {print} (br 0))")).run("headless game.wasm", "tap start");
    let printed = ran.ended_with(1).said(&["prints too fast", "ran out of fuel"]).err;
    assert_eq!(printed.matches("hi [2J!\n").count(), 64 * 1024 / 8);
}

#[test]
fn fail_ends_the_game_with_its_text() {
    step_faults("(call $fail (i32.const 0x150) (i32.const 6))", "game Missed");
}

#[test]
fn too_much_to_remember_or_to_save_is_refused() {
    step_faults("(call $remember (i32.const 0) (i32.const 16385))", "more than 16384 bytes");
    let body = "(call $write (i32.const 0) (i32.const 65536))".repeat(17);
    fails_to_save(&body, "saves more than 1048576 bytes");
}

#[test]
fn an_oversized_cut_off_or_invalid_file_is_refused() {
    let rig = rig_with(&tower());
    let whole = std::fs::read(rig.path("game.wasm")).unwrap();
    std::fs::File::options()
        .write(true)
        .open(rig.path("game.wasm"))
        .unwrap()
        .set_len(1 << 32)
        .unwrap();
    refused_in(&rig, "can have 2 MiB");
    for length in [4, 20, whole.len() / 2, whole.len() - 1] {
        rig.write("game.wasm", &whole[..length]);
        refused_in(&rig, "damaged or cut off");
    }
    rig.write("game.wasm", "");
    refused_in(&rig, "is not a WebAssembly module");
    refused(&with_fields("(func (result i32) (i64.const 0))"), "is damaged");
    refused(&with_fields("(func (drop (v128.const i64x2 0 0)))"), "a feature of WebAssembly");
}
