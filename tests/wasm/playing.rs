//! A `.wasm` file in every place that takes a library.

use super::{rig_with, tower};
use brickconsole::{Button, Cartridge, Ending};
use serde_json::json;

/// With seed 1 the row begins at the right wall, and two of its bricks are kept.
const PLAY: &str = "tap start\nwait 11\ntap action\nwait 30";

#[test]
fn the_example_in_webassembly_text_plays_and_passes_check() {
    let rig = rig_with(&tower());
    for arguments in ["game.wasm --seed 1", "game.wasm --seed 1 --in-process"] {
        let frame = rig.frame(arguments, PLAY);
        assert_eq!((&frame["score"], &frame["state"]), (&json!(2), &json!("Sliding")));
        assert_eq!(frame["field"][18], ".....##...");
        assert_eq!(frame["field"][19], "...####...");
    }
    let checked = rig.run("check game.wasm", "").passed().out;
    assert!(checked.contains("ok    saving"), "{checked}");
    assert!(rig.run("diagram game.wasm", "").passed().out.contains("Sliding --> Missed"));
}

#[test]
fn its_game_is_saved_resumed_and_rewound() {
    let rig = rig_with(&tower());
    let straight = rig.frame("game.wasm --seed 1 --home=", &format!("{PLAY}\nwait 25"));
    rig.run("headless game.wasm --seed 1", PLAY).passed();
    let resumed = rig.frame("game.wasm", "tap pause\ntap pause\nwait 25");
    assert_eq!(resumed["field"], straight["field"]);
    let rewound = rig.frame("game.wasm --seed 1 --home=", &format!("{PLAY}\nwait 60\nrewind 35"));
    assert_eq!(rewound["field"], straight["field"]);
}

#[test]
fn add_copies_it_with_no_warning_and_list_shows_the_sandbox() {
    let rig = rig_with(&tower());
    assert_eq!(rig.run("add game.wasm", "").passed().err, "");
    std::fs::remove_file(rig.path("game.wasm")).unwrap();
    assert_eq!(rig.frame("tower --seed 1", PLAY)["score"], 2);

    let listed = rig.run("list --json", "").passed().json();
    for entry in listed.as_array().unwrap() {
        assert_eq!(entry["sandboxed"], entry["name"] == "tower", "{entry}");
    }
    let listed = rig.run("list", "").passed().out;
    let marked: Vec<&str> = listed.lines().filter(|line| line.contains("(sandboxed)")).collect();
    assert!(matches!(marked[..], [line] if line.starts_with("tower")), "{listed}");
}

#[test]
fn a_shelf_may_list_it_under_any_file_name() {
    let rig = rig_with(&tower());
    std::fs::rename(rig.path("game.wasm"), rig.path("download")).unwrap();
    rig.write("roms.toml", "[[rom]]\nname = 'mine'\npath = 'download'\n");
    assert_eq!(rig.frame("mine --roms roms.toml --seed 1", PLAY)["score"], 2);
    assert_eq!(rig.run("list --json --roms roms.toml", "").json()[0]["sandboxed"], true);
}

#[test]
fn a_strangers_tape_may_name_it_unasked() {
    let rig = rig_with(&tower());
    rig.run("headless game.wasm --seed 1 --home theirs --record g.tape", PLAY).passed();
    rig.run("replay g.tape --verify", "").passed();
}

#[test]
fn native_code_that_is_named_wasm_is_never_run() {
    let rig = rig_with(&tower());
    // The path has been played here and has a record, and then the file is replaced.
    rig.run("headless game.wasm --seed 1 --record g.tape", format!("{PLAY}\ntap action")).passed();
    let marker = "#include <stdio.h>
        __attribute__((constructor)) static void Mark(void) { fclose(fopen(MARK, \"w\")); }";
    let marker = rig.write("marker.c", marker);
    let mark = format!("-DMARK={:?}", rig.path("loaded"));
    for source in ["tests/cartridges/tally.c", "tests/brickgame/squares.c"] {
        let library = rig.compile(source, "native", &[marker.to_str().unwrap(), &mark, "-w"]);
        std::fs::rename(library, rig.path("game.wasm")).unwrap();
        for command in [
            "replay g.tape --verify",
            "replay g.tape --verify --allow game.wasm",
            "headless game.wasm --in-process",
            "check game.wasm",
            "add game.wasm",
        ] {
            let ran = rig.run(command, "tap start").ended_with(1);
            assert!((ran.out + &ran.err).contains("is not a WebAssembly module"), "{command}");
        }
        assert!(Cartridge::open(rig.path("game.wasm")).is_err());
    }
    assert!(!rig.path("loaded").exists());
}

#[test]
fn a_bot_plays_it_and_copies_its_game() {
    let rig = rig_with(&tower());
    let mut game = Cartridge::open(rig.path("game.wasm")).unwrap().start(1, 1, 1).unwrap();
    let mut hasty = game.try_clone().unwrap();
    // Each row is stopped when it is right above the last.
    for y in (0..19).rev() {
        while game.screen().unwrap().rows()[y] != "...####..." {
            game.wait(1).unwrap();
        }
        game.tap(Button::Action).unwrap();
        hasty.tap(Button::Action).unwrap();
    }
    assert_eq!((game.ending(), game.score()), (Some(Ending::Won), 19 * 4));
    assert_eq!(hasty.ending(), Some(Ending::Lost));
}
