//! A library is native code, and no tape can have one loaded that the user hasn't chosen.

use crate::rig::{BINARY, Ran, Rig};

/// A stranger's tape, and the library that it names. That prints `loaded` as it is loaded.
fn download() -> Rig {
    let rig = Rig::new();
    let marker =
        "__attribute__((constructor)) static void Mark(void) { fputs(\"loaded\\n\", stderr); }";
    let marker = rig.write("marker.c", format!("#include <stdio.h>\n{marker}\n"));
    let library = rig.compile("tests/cartridges/tally.c", "tally", &[marker.to_str().unwrap()]);
    std::fs::rename(library, rig.path("my cover.png")).unwrap();
    let mut recorder = rig.command("headless --home theirs --record g.tape");
    Ran::of(recorder.arg("./my cover.png"), "tap start\ntap left").passed();
    rig.edit("g.tape", rig.path("my cover.png").to_str().unwrap(), "/proc/self/cwd/my cover.png");
    rig
}

fn shell(rig: &Rig, command: &str) -> Ran {
    let command = command.replacen("brickconsole", BINARY, 1);
    Ran::of(rig.program("sh").args(["-c", &command]), rig.read("g.tape"))
}

fn loaded(ran: &Ran) -> bool {
    ran.err.lines().any(|line| line == "loaded")
}

#[test]
fn a_tape_loads_no_library_unasked_and_the_refusal_gives_the_command_that_does() {
    for command in [
        "replay g.tape --verify",
        "replay --png end.png -- g.tape",
        "replay g.tape --gif film.gif --home other",
        "headless",
        "headless --in-process",
    ] {
        let rig = download();
        let refused = shell(&rig, &format!("brickconsole {command}")).ended_with(1);
        assert!(!loaded(&refused), "{command}");
        let told = refused.said(&["line 2", "my cover.png", "native code"]).err;
        assert!(loaded(&shell(&rig, told.lines().last().unwrap()).passed()), "{told}");
    }
    for command in ["brickconsole replay g.tape --terminal", "brickconsole g.tape --terminal"] {
        let shown = shell(&download(), command).ended_with(1);
        assert!(!loaded(&shown.said(&["--allow"])));
    }
}

#[test]
fn a_tape_may_name_a_library_that_the_user_has_shelved_named_or_played() {
    for before in [
        "brickconsole add --no-check './my cover.png'",
        "brickconsole headless './my cover.png' </dev/null",
        "brickconsole replay g.tape --verify --cartridge './my cover.png'",
        "brickconsole headless --allow 'my cover.png'",
        // A record tells of it, in a home whose cache is gone.
        "printf 'tap start\\ntap action\\ntap aux' | brickconsole headless './my cover.png' && rm -r home/cache",
    ] {
        let rig = download();
        shell(&rig, before).passed();
        rig.run("replay g.tape --verify", "").passed();
        rig.run("replay g.tape --verify --home another", "").ended_with(1).said(&["--allow"]);
    }
}

#[test]
fn a_saved_game_from_someone_else_allows_no_library() {
    let rig = download();
    shell(&rig, "mkdir -p home && cp -r theirs/games home").passed();
    let id = rig.saves()[0].replace(".toml", "");
    for command in ["replay g.tape --verify".into(), format!("headless --resume {id}")] {
        let refused = rig.run(&command, "").ended_with(1).said(&["--allow"]);
        assert!(!loaded(&refused), "{command}");
    }
    let allowed = format!("brickconsole headless --resume {id} --allow 'my cover.png' </dev/null");
    assert!(loaded(&shell(&rig, &allowed).passed()));
}

#[test]
fn naming_one_library_allows_no_other() {
    let rig = download();
    rig.write("two.tape", format!("cartridge snake\n{}", rig.read("g.tape")));
    let refused = rig.run("replay two.tape --verify --cartridge tetris", "").ended_with(1);
    assert!(!loaded(&refused.said(&["line 3", "--allow"])));
}

#[test]
fn the_tape_of_a_fault_plays_in_the_home_that_wrote_it() {
    let rig = Rig::new();
    rig.tally(&["-DFAULT=kExit", "-DWHEN=kStepping"]);
    for home in ["--home home", "--home="] {
        let ran = rig.run(&format!("headless ./libtally.so {home}"), "tap start\ntap alt");
        let tape = ran.err.split_once("This tape repeats it: ").unwrap().1.trim();
        rig.run(&format!("replay --verify {tape} {home}"), "").ended_with(1).said(&["exit(3)"]);
    }
}
