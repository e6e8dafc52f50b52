//! `dev` in a terminal, while the test edits the source.

use crate::rig::terminal::Terminal;
use crate::rig::{BINARY, Ran, Rig, has};

const GAME: &str = "catch/game.c";
const RIGHT: &str = "\x1b[C";

fn dev(rig: &Rig, folder: &str) -> Terminal {
    Terminal::run(&rig.command(&format!("dev {folder} --terminal --seed 1")))
}

/// Freezes the game, and returns its tick.
fn freeze(terminal: &Terminal) -> u32 {
    terminal.shows("P: freeze");
    terminal.send("p");
    let screen = terminal.shows("P: run");
    screen.split("tick ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
}

/// The C starter, with a brick that never lands and a caption that tells what the game has had.
fn c_project() -> Option<Rig> {
    let rig = has(&["make"]).then(Rig::new)?;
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

#[test]
fn new_code_gets_the_same_input_and_stands_at_the_same_tick() {
    let Some(rig) = c_project() else { return };
    let terminal = dev(&rig, "catch");
    terminal.shows("Start > Spawn > Falling");
    terminal.send(RIGHT);
    terminal.shows("one 1.");
    let tick = freeze(&terminal);
    rig.edit(GAME, "+= event.kind == BRICK_PRESS", "+= 3 * (event.kind == BRICK_PRESS)");
    terminal.shows(&format!("Build 2  tick {tick} "));
    terminal.shows("one 3.");

    terminal.send("...");
    terminal.shows(&format!("tick {} ", tick + 3));
    terminal.send(",");
    terminal.shows(&format!("tick {} ", tick + 2));
    terminal.send("r");
    terminal.shows("P: freeze");
    terminal.shows("one 0.");
}

#[test]
fn a_build_error_is_shown_while_the_last_good_build_plays_on() {
    let Some(rig) = c_project() else { return };
    let terminal = dev(&rig, "catch");
    terminal.shows("one 0.");
    rig.edit(GAME, "\"one %d.\"", "two");
    terminal.shows("game.c:");
    terminal.send(RIGHT);
    terminal.shows("one 1.");
    terminal.shows("undeclared");
    rig.edit(GAME, ", two,", ", \"two %d.\",");
    terminal.shows("two 1.");
    terminal.hides("game.c:");
}

#[test]
fn a_project_that_does_not_build_starts_when_it_does() {
    let Some(rig) = c_project() else { return };
    rig.edit(GAME, "(void)state;", "oops;");
    let terminal = dev(&rig, "catch");
    terminal.shows("It starts when that is mended");
    rig.edit(GAME, "oops;", "(void)state;");
    terminal.shows("one 0.");
}

#[test]
fn prints_are_shown_and_nothing_is_stored() {
    let Some(rig) = c_project() else { return };
    rig.edit(GAME, "game->y = 0;", "printf(\"Scored %u\\n\", cx->score += 7);");
    let mut terminal = dev(&rig, "catch");
    terminal.shows("Scored 7");
    terminal.send("q");
    assert!(terminal.program.ended().success());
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
    let (rig, game) = (rust_project("panics"), "panics/src/lib.rs");
    let terminal = dev(&rig, "panics");
    let tick = freeze(&terminal);
    rig.edit(game, "return Falling;", "panic!(\"Oops\");");
    terminal.shows("FAULT");
    terminal.shows("panicked at src/lib.rs:30: Oops");
    rig.edit(game, "panic!(\"Oops\");", "return Falling;");
    terminal.shows(&format!("Build 3  tick {tick} "));
    terminal.hides("FAULT");
}

#[test]
fn the_manual_s_gdb_command_stops_in_the_game() {
    if !has(&["gdb"]) {
        return;
    }
    let rig = rust_project("debugged");
    let manual = std::fs::read_to_string(crate::rig::repository("docs/authors.md")).unwrap();
    let command = manual.lines().find(|line| line.starts_with("gdb ")).unwrap();
    let command = (command
        .replace("catch", "debugged")
        .replace("gdb ", "gdb -nx -iex 'set height 0' -iex 'set confirm off' "))
    .replace("brickconsole", &format!("'{BINARY}'"));
    let mut terminal = Terminal::run(
        rig.program("sh").args(["-c", &format!("exec {command} --terminal --seed 1")]),
    );
    terminal.shows("(gdb)");
    terminal.send("p self.brick\n");
    terminal.shows("Point {x: 8, y: 0}");
    terminal.send("quit\n");
    terminal.program.ended();
}
