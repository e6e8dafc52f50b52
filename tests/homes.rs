//! Homes from which the system's loader would take no library.

use crate::rig::{BINARY, Ran, Rig, has, skip};

const MOUNT: &str = "mkdir -p home && mount -t tmpfs -o noexec tmpfs home";

/// Plays a bundled game, a C cartridge and a student's library, each from a file in the home. It
/// is one script, as a mount lasts only as long as the shell that made it.
const PLAY_EACH_KIND: &str = r#"
    mkdir -p "$BRICKCONSOLE_HOME"
    cp libtally.so "$BRICKCONSOLE_HOME"
    "$CONSOLE" add "$BRICKCONSOLE_HOME/libtally.so" >&2
    "$CONSOLE" add squares >&2
    for game in snake tally squares "tetris --in-process"; do
        "$CONSOLE" headless --json --seed 1 $game <game.tape
    done
"#;

fn rig() -> Rig {
    let rig = Rig::new();
    rig.compile("tests/cartridges/tally.c", "tally", &[]);
    rig.write("squares/game.c", include_str!("brickgame/squares.c"));
    rig.write("game.tape", "tap start\nwait 60\nshow\n");
    rig
}

#[track_caller]
fn assert_each_kind_plays(shell: &mut std::process::Command) {
    let frames = Ran::of(shell.env("CONSOLE", BINARY), "").passed().frames();
    let names: Vec<_> = frames.iter().map(|frame| &frame["cartridge"]).collect();
    assert_eq!(names, ["snake", "tally", "squares", "tetris"]);
    for frame in &frames {
        assert_eq!(frame["mode"], "playing", "{frame}");
        assert!(frame["field"].to_string().contains('#'), "{frame}");
    }
}

#[test]
fn every_kind_of_cartridge_plays_from_a_home_with_a_word_that_the_loader_expands() {
    for home in ["$ORIGIN", "a/${LIB}/b", "$PLATFORM"] {
        let rig = rig();
        let mut shell = rig.program("sh");
        shell.env("BRICKCONSOLE_HOME", rig.path(home));
        assert_each_kind_plays(shell.args(["-ec", PLAY_EACH_KIND]));
    }
}

#[test]
fn every_kind_of_cartridge_plays_from_a_noexec_home() {
    if !has(&["unshare", "mount"]) {
        return;
    }
    let rig = rig();
    let with_own_mounts = |script: &str| {
        let mut shell = rig.program("unshare");
        shell.args(["--map-root-user", "--mount", "sh", "-ec", script]);
        shell
    };
    if Ran::of(&mut with_own_mounts(MOUNT), "").status != Some(0) {
        skip("the right to mount a tmpfs");
        return;
    }
    assert_each_kind_plays(&mut with_own_mounts(&format!("{MOUNT}\n{PLAY_EACH_KIND}")));
}

#[test]
fn one_process_tells_its_copies_of_libraries_apart() {
    let rig = Rig::new();
    let tape = "cartridge snake\ntap start\nshow\ncartridge tetris\ntap start\nshow\n".repeat(2);
    let frames = rig.frames("--in-process --home $ORIGIN", &tape);
    // Only Tetris has a next piece.
    let shows_next: Vec<_> =
        frames.iter().map(|frame| frame["next"].to_string().contains('#')).collect();
    assert_eq!(shows_next, [false, true, false, true]);
}
