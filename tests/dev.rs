//! `dev`, in a terminal that tmux provides, while the test edits the source.

use crate::rig::{BINARY, Ran, Rig, eventually, has};

/// A tmux server of the test's own, with one program in it.
pub struct Pane<'a>(&'a Rig);

impl<'a> Pane<'a> {
    pub fn open(rig: &'a Rig, command: &[&str]) -> Self {
        let pane = Self(rig);
        pane.tmux(&[&["new-session", "-d", "-x", "100", "-y", "40"], command].concat());
        pane
    }

    pub fn dev(rig: &'a Rig, folder: &str) -> Self {
        Self::open(rig, &[BINARY, "dev", folder, "--terminal", "--seed", "1"])
    }

    fn tmux(&self, arguments: &[&str]) -> Ran {
        let mut tmux = self.0.program("tmux");
        tmux.env("LC_ALL", "C.UTF-8").args(["-S", "tmux", "-f", "/dev/null"]);
        Ran::of(tmux.args(arguments), "")
    }

    pub fn keys(&self, keys: &str) {
        self.tmux(&[&["send-keys"][..], &keys.split(' ').collect::<Vec<&str>>()].concat()).passed();
    }

    /// Waits for the words, and returns the screen.
    #[track_caller]
    pub fn shows(&self, words: &str) -> String {
        eventually(words, || Some(self.screen()).filter(|screen| screen.contains(words)))
    }

    pub fn screen(&self) -> String {
        self.tmux(&["capture-pane", "-p"]).out
    }

    /// Freezes the game, and returns its tick.
    fn freeze(&self) -> u32 {
        self.shows("P: freeze");
        self.keys("p");
        let screen = self.shows("P: go");
        screen.split("tick ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
    }
}

impl Drop for Pane<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.screen());
        }
        self.tmux(&["kill-server"]);
    }
}

/// The C starter, with a brick that never lands and a caption that tells what the game has had.
fn c_project() -> Option<Rig> {
    let rig = has(&["tmux", "make"]).then(Rig::new)?;
    rig.run("new catch --lang c", "").passed();
    rig.edit(GAME, "++game->y;", "");
    rig.edit(GAME, "#include \"brick.h\"", "#include <stdio.h>\n#include \"brick.h\"");
    rig.edit(
        GAME,
        "(void)state;",
        "(void)state; sprintf(screen->caption, \"one %d.\", game->basket);",
    );
    rig.edit(GAME, "++game->basket;", "game->basket += event.kind == BRICK_PRESS;");
    Some(rig)
}

const GAME: &str = "catch/game.c";

#[test]
fn new_code_gets_the_same_input_and_stands_at_the_same_tick() {
    let Some(rig) = c_project() else { return };
    let pane = Pane::dev(&rig, "catch");
    pane.shows("Start > Spawn > Falling");
    pane.keys("Right");
    pane.shows("one 1.");
    let tick = pane.freeze();
    rig.edit(GAME, "+= event.kind == BRICK_PRESS", "+= 3 * (event.kind == BRICK_PRESS)");
    assert!(pane.shows(&format!("Build 2  tick {tick} ")).contains("one 3."));

    pane.keys(". . .");
    pane.shows(&format!("tick {} ", tick + 3));
    pane.keys(",");
    pane.shows(&format!("tick {} ", tick + 2));
    pane.keys("r");
    assert!(pane.shows("P: freeze").contains("one 0."));
}

#[test]
fn a_build_error_is_shown_while_the_last_good_build_plays_on() {
    let Some(rig) = c_project() else { return };
    let pane = Pane::dev(&rig, "catch");
    pane.shows("one 0.");
    rig.edit(GAME, "\"one %d.\"", "two");
    pane.shows("game.c:");
    pane.keys("Right");
    assert!(pane.shows("one 1.").contains("undeclared"));
    rig.edit(GAME, ", two,", ", \"two %d.\",");
    assert!(!pane.shows("two 1.").contains("game.c:"));
}

#[test]
fn a_project_that_does_not_build_starts_when_it_does() {
    let Some(rig) = c_project() else { return };
    rig.edit(GAME, "(void)state;", "oops;");
    let pane = Pane::dev(&rig, "catch");
    pane.shows("It starts when that is mended");
    rig.edit(GAME, "oops;", "(void)state;");
    pane.shows("one 0.");
}

#[test]
fn prints_are_shown_and_nothing_is_stored() {
    let Some(rig) = c_project() else { return };
    rig.edit(GAME, "game->y = 0;", "printf(\"Scored %u\\n\", cx->score += 7);");
    let pane = Pane::dev(&rig, "catch");
    pane.shows("Scored 7");
    pane.keys("q");
    eventually("the end", || (pane.tmux(&["has-session"]).status != Some(0)).then_some(()));
    let names = |folder: &str| -> Vec<String> {
        let names = rig.path(folder).read_dir().unwrap().map(|entry| entry.unwrap().file_name());
        names.map(|name| name.display().to_string()).filter(|name| name != ".lock").collect()
    };
    assert_eq!(names("home"), ["cache"]);
    assert_eq!(names("home/cache/dev"), [""; 0]);
}

#[test]
fn without_its_compiler_it_says_what_to_install() {
    let rig = Rig::new();
    rig.run("new catch", "").passed();
    Ran::of(rig.command("dev catch").env("PATH", ""), "").ended_with(1).said(&["install Rust"]);
    rig.run("dev", "").ended_with(1).said(&["has no Cargo.toml or Makefile"]);
}

/// The Rust starter, already built. Its library needs a name that no other test's has.
fn rust_project(name: &str) -> Rig {
    let rig = Rig::new();
    rig.run(&format!("new {name}"), "").passed();
    rig.edit(&format!("{name}/src/lib.rs"), "self.brick.y += 1", "self.brick.y = 1");
    rig.cargo(name, "build").passed();
    rig
}

#[test]
fn a_panic_shows_its_place_and_the_next_build_recovers_the_game() {
    if !has(&["tmux"]) {
        return;
    }
    let (rig, game) = (rust_project("panics"), "panics/src/lib.rs");
    let pane = Pane::dev(&rig, "panics");
    let tick = pane.freeze();
    rig.edit(game, "return Falling;", "panic!(\"Oops\");");
    assert!(pane.shows("FAULT").contains("panicked at src/lib.rs:30: Oops"));
    rig.edit(game, "panic!(\"Oops\");", "return Falling;");
    assert!(!pane.shows(&format!("Build 3  tick {tick} ")).contains("FAULT"));
}

#[test]
fn the_manual_s_gdb_command_stops_in_the_game() {
    if !has(&["tmux", "gdb"]) {
        return;
    }
    let rig = rust_project("debugged");
    let manual = std::fs::read_to_string(crate::rig::repository("docs/authors.md")).unwrap();
    let command = manual.lines().find(|line| line.starts_with("gdb ")).unwrap();
    let command =
        (command.replace("catch", "debugged").replace("gdb ", "gdb -nx -iex 'set height 0' "))
            .replace("brickconsole", &format!("'{BINARY}'"));
    let pane = Pane::open(&rig, &["sh", "-c", &format!("{command} --terminal --seed 1")]);
    pane.shows("(gdb)");
    pane.keys("p Space self.brick Enter");
    pane.shows("Point {x: 8, y: 0}");
}
