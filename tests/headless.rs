//! The console's modes and buttons, tapes and frames, through `headless`.

use crate::rig::running::Running;
use crate::rig::{Rig, repository};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

fn column(frames: &[Value], key: &str) -> String {
    let values = frames.iter().map(|frame| frame[key].to_string().replace('"', ""));
    values.collect::<Vec<_>>().join(" ")
}

/// A frame after each of these steps.
fn after_each(rig: &Rig, arguments: &str, steps: &str) -> Vec<Value> {
    rig.frames(
        arguments,
        &steps.split(", ").map(|step| format!("{step}\nshow\n")).collect::<String>(),
    )
}

#[test]
fn a_frame_has_the_promised_keys() {
    let rig = Rig::new();
    let frame = rig.frame("tetris --seed 1 --level 3", "tap start\nwait 5");
    let promised = json!({"tick": 5, "mode": "playing", "cartridge": "tetris", "variant": 1,
        "state": "Moving", "cursor": null, "score": 0, "high_score": 0, "level": 3, "speed": 3});
    for (key, value) in promised.as_object().unwrap() {
        assert_eq!(&frame[key], value, "{key}");
    }
    for (key, rows, width) in [("field", 20, 10), ("next", 4, 4)] {
        let widths = frame[key].as_array().unwrap().iter().map(|row| row.as_str().unwrap().len());
        assert_eq!(widths.collect::<Vec<_>>(), vec![width; rows]);
    }
    assert!(frame["caption"].is_string());
}

#[test]
fn the_menu_cycles_cartridges_variants_and_levels() {
    let rig = Rig::new();
    rig.write(
        "roms.toml",
        "[[rom]]\nname = 'snake'\n[[rom]]\nname = 'tetris'\n[[rom]]\nname = 'stones'",
    );
    let frames =
        after_each(&rig, "--roms roms.toml", "tap left, tap right, tap right, hold right 100");
    assert_eq!(column(&frames, "cartridge"), "stones snake tetris stones");
    let frames = after_each(&rig, "racing", "tap action, tap action, tap action");
    assert_eq!(column(&frames, "variant"), "2 3 1");
    let frames =
        after_each(&rig, "", "tap down, tap up, level 9, tap up, tap up, tap down, tap start");
    assert_eq!(column(&frames, "level"), "1 2 9 10 10 9 9");
}

#[test]
fn each_mode_heeds_its_own_buttons() {
    let rig = Rig::new();
    let steps = "tap start, tap pause, tap left, wait 9000, tap start, tap pause, tap pause, \
        wait 9000, tap action, tap pause, tap start, tap terminate, restart, tap pause, tap terminate";
    let frames = after_each(&rig, "snake --seed 1", steps);
    let modes = "playing paused paused paused playing paused playing \
        lost lost lost playing menu playing paused menu";
    assert_eq!(column(&frames, "mode"), modes);
    assert_eq!(frames[0]["field"], frames[4]["field"], "time passed in the pause");
    assert_ne!(frames[0]["field"], frames[10]["field"], "the next game has the same food");
    assert_eq!(frames, after_each(&Rig::new(), "snake --seed 1", steps));
}

#[test]
fn a_held_button_does_nothing_unasked_when_the_mode_or_the_piece_changes() {
    let rig = Rig::new();
    let field = rig.frame("tetris --seed 1", "tap start\nhold down 200")["field"].clone();
    let landed = field.as_array().unwrap()[12..].iter().map(Value::to_string).collect::<String>();
    assert_eq!(landed.matches('#').count(), 4, "{field}");
    assert_eq!(rig.frame("snake", "press start\nwait 9000")["mode"], "lost");
    rig.tally(&[]);
    let tape = "press down\ntap start\npress left\ntap pause\npress right\ntap pause\nwait 100";
    let caption = &rig.frame("--roms roms.toml", tape)["caption"];
    assert!(caption.as_str().unwrap().starts_with("L1 R0 U0 D0 A0 held 0\nrepeats 0"), "{caption}");
}

#[test]
fn every_mode_has_its_picture() {
    let rig = Rig::new();
    rig.tally(&["-DFAULT=kExit", "-DWHEN=kStepping"]);
    let tape = "show\nwait 600\nshow\ntap start\ntap down\nshow\ntap pause\nshow\ntap terminate\nshow\n\
        cartridge snake\ntap start\nwait 380\nshow\ncartridge stones\ntap start\nwait 99999\nshow\n";
    let tape = format!("{tape}variant 3\ntap start\n{}show", "tap action\n".repeat(300));
    insta::assert_snapshot!("modes", rig.run("headless --seed 1", tape).passed().out);
    let fault = rig.run("headless --roms roms.toml", "tap start\ntap action\ntap alt\nshow");
    insta::assert_snapshot!("fault", fault.ended_with(1).out);
}

fn bundled(rig: &Rig) -> Vec<String> {
    let listed = rig.run("list --json", "").passed().json();
    listed.as_array().unwrap().iter().map(|entry| entry["name"].as_str().unwrap().into()).collect()
}

#[test]
fn every_state_in_which_a_demo_rests_has_its_picture() {
    let rig = Rig::new();
    for name in bundled(&rig) {
        let demo =
            std::fs::read_to_string(repository(&format!("cartridges/{name}/demo.tape"))).unwrap();
        let traced =
            rig.run(&format!("headless --trace {name}"), demo + "wait 6000\n").passed().out;
        let mut seen = std::collections::HashSet::new();
        let state = |picture: &str| {
            picture.lines().skip(2).take(2).map(|line| line[13..].to_owned()).collect::<String>()
        };
        let pictures =
            traced.split_inclusive("\n\n").filter(|picture| !picture.contains("MODE     menu"));
        let firsts: String = pictures.filter(|picture| seen.insert(state(picture))).collect();
        insta::assert_snapshot!(name, firsts);
    }
}

#[test]
fn each_games_page_has_its_diagram_and_its_picture() {
    let rig = Rig::new();
    for name in bundled(&rig) {
        let page = std::fs::read_to_string(repository(&format!("docs/games/{name}.md"))).unwrap();
        let diagram = rig.run(&format!("diagram {name}"), "").passed().out;
        assert!(page.contains(&format!("```mermaid\n{diagram}```")), "{name}.md needs:\n{diagram}");
        assert!(page.contains(&format!("(../pictures/{name}.png)")));
    }
}

#[test]
fn a_bot_gets_each_frame_before_it_writes_the_next_line() {
    let rig = Rig::new();
    let mut command = rig.command("headless --json snake");
    let mut console =
        Running(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
    let mut frames = BufReader::new(console.0.stdout.take().unwrap()).lines();
    for tick in [7, 14] {
        console.0.stdin.as_ref().unwrap().write_all(b"wait 7\nshow\n").unwrap();
        assert_eq!(
            serde_json::from_str::<Value>(&frames.next().unwrap().unwrap()).unwrap()["tick"],
            tick
        );
    }
}

#[test]
fn a_trace_has_each_change_once_and_in_process_gives_the_same() {
    let rig = Rig::new();
    let tape = "tap start\nwait 100\nhold action 8";
    let frames = rig.frames("snake --seed 1 --trace", tape);
    assert_eq!(column(&frames, "tick"), "0 0 24 48 72 96 101 105");
    assert_eq!(rig.frames("snake --seed 1 --trace --in-process", tape), frames);
}

#[test]
fn a_bad_line_or_call_is_refused_with_the_way_out() {
    let rig = Rig::new();
    let long = "x".repeat(100_000);
    let lines = [
        ("tap lefy", "did you mean `left`?"),
        ("wiat 3", "did you mean `wait`?"),
        ("wait -1", "whole number"),
        ("wait 5184001", "to 5184000"),
        ("hold left", "hold BUTTON TICKS"),
        ("point 10 0", "from 0 to 9"),
        ("cartridge snek", "did you mean `snake`?"),
        ("variant 19", "1 (Classic)"),
        ("tape 3", "update"),
        (&long, "longer than"),
    ];
    for (line, advice) in lines {
        rig.run("headless", format!("# A comment.\n\n{line}\n"))
            .ended_with(1)
            .said(&["line 3:", advice]);
    }
    for call in ["headless --level 21", "headless --variant 19", "--seed 1 list", "list --what"] {
        rig.run(call, "").ended_with(2);
    }
    rig.run("headless tetros", "").ended_with(1).said(&["did you mean `tetris`?"]);
    rig.run("list --roms nowhere.toml", "").ended_with(1).said(&["nowhere.toml"]);
    assert!(rig.run("--version", "").passed().out.contains(env!("CARGO_PKG_VERSION")));
}

#[test]
fn no_library_is_loaded_for_lying_in_the_current_directory() {
    let rig = Rig::new();
    rig.tally(&[]);
    rig.run("headless tally", "").ended_with(1).said(&["there is no cartridge"]);
    assert_eq!(rig.frame("./libtally.so", "")["cartridge"], "tally");
}
