//! `add`, `check` and `dev` on a student's sources and archives.

use super::{SQUARES, corner};
use crate::rig::terminal::Terminal;
use crate::rig::{Ran, Rig, has, repository};
use std::fs;

const GAME: &str = "project/src/brick_game/tetris";
const HELPER: &str = "int first_column(void) { return 7; }\n";

/// A project whose game needs a header and a function from beside its folder.
fn project() -> Rig {
    let rig = Rig::new();
    let squares = fs::read_to_string(repository(SQUARES)).unwrap();
    let start = "#include \"shared.h\"\n#define ON_ACTION fputs(\"turned\", stderr)\n";
    rig.write(&format!("{GAME}/game.c"), format!("#define _GNU_SOURCE\n{start}{squares}"));
    rig.write("project/src/shared.h", "int first_column(void);\n#define COLUMN first_column()\n");
    rig.write("project/src/parts/column.c", HELPER);
    rig.write("project/src/gui/main.c", "void initscr(void);\nint main(void) { initscr(); }\n");
    rig.write("project/src/gui/window.c", "#include <QtWidgets>\n");
    rig.write("project/src/tests/mock.c", "void updateCurrentState(void) {}\n");
    rig.write("project/src/Makefile", "all:\n\tfalse\n");
    rig
}

fn shell(rig: &Rig, script: &str) {
    Ran::of(rig.program("sh").args(["-ec", script]), "").passed();
}

#[track_caller]
fn assert_plays(rig: &Rig, name: &str) {
    assert_eq!(corner(&rig.frame(name, "tap start\nwait 60")), (7, 2));
}

#[test]
fn a_whole_project_is_built_without_its_front_end_and_its_tests() {
    let rig = project();
    rig.run("add project/src", "").passed();
    assert_plays(&rig, "project");
    assert_eq!(fs::read_dir(rig.path(GAME)).unwrap().count(), 1, "it littered");
    assert!(rig.run("check ./project/src", "").passed().out.contains("project passes"));
}

#[test]
fn what_is_shelved_from_beside_a_makefile_outlives_the_cache() {
    let rig = project();
    rig.run("add --no-check project/src", "").passed();
    fs::remove_dir_all(rig.path("home/cache")).unwrap();
    assert_plays(&rig, "project");
}

#[test]
fn no_command_runs_the_makefile_of_a_project_that_is_no_cartridge() {
    let rig = Rig::new();
    rig.write("src/Makefile", "all:\n\ttouch ../made\n");
    for command in ["add src", "check ./src", "diagram ./src", "dev src"] {
        rig.run(command, "").ended_with(1);
        assert!(!rig.path("made").exists(), "{command} ran make");
    }
    rig.write("src/brick.h", "int bricks(void);\n");
    rig.write("src/game.c", "#include \"brick.h\"\nint bricks(void) { return 4; }\n");
    for command in ["add src", "check ./src", "diagram ./src"] {
        rig.run(command, "").ended_with(1).said(&["none of the files defines userInput"]);
    }
    Terminal::run(&rig.command("dev --terminal src")).shows("none of the files defines");
    assert!(!rig.path("made").exists());
}

#[test]
fn functions_that_are_named_in_another_style_are_built_without_the_makefile() {
    let (rig, game) = (project(), format!("{GAME}/game.c"));
    let renamed = rig.read(&game).replace("userInput", "user_input");
    rig.write(&game, renamed.replace("updateCurrentState", "update_current_state"));
    rig.run("diagram ./project/src", "").passed();
    rig.run("add --no-check project/src", "").passed();
    assert_plays(&rig, "project");
}

#[test]
fn checking_the_sources_leaves_what_is_on_the_shelf() {
    let rig = project();
    assert!(rig.run("add project --name mine", "").passed().out.contains("mine passes"));
    rig.write("project/src/parts/column.c", HELPER.replace('7', "1"));
    rig.run("headless ./project", "").ended_with(1).said(&["`brickconsole add` or `dev`"]);
    rig.run("check project", "").passed();
    assert_plays(&rig, "mine");
}

#[test]
fn files_and_folders_may_be_mixed_and_a_bundled_name_is_not_taken() {
    let rig = project();
    rig.run(&format!("add {GAME} project/src/parts/column.c"), "").passed();
    assert_plays(&rig, "my-tetris");
}

#[test]
fn adding_again_rebuilds_and_a_broken_build_keeps_the_last() {
    let rig = project();
    rig.run("add --no-check project", "").passed();
    rig.write("project/src/parts/column.c", "int first_column(void) { return 1 }\n");
    rig.run("add --no-check project", "").ended_with(1).said(&["column.c:1:", "error"]);
    assert_plays(&rig, "project");
    rig.write("project/src/parts/column.c", HELPER.replace('7', "1"));
    rig.run("add --no-check project", "").passed();
    assert_eq!(corner(&rig.frame("project", "tap start")), (1, 0));
}

#[test]
fn an_archive_that_was_compiled_for_a_program_plays_and_prints() {
    let rig = project();
    let sources = format!("{GAME}/game.c project/src/parts/column.c project/src/gui/main.c");
    shell(&rig, &format!("cc -c -fPIE -Iproject/src {sources}; ar rcs s21_game.a *.o"));
    rig.run("add s21_game.a", "").passed();
    assert_plays(&rig, "s21_game");
    rig.run("headless s21_game", "tap start\ntap action\nshow").passed().said(&["turned"]);
}

#[test]
fn an_archive_that_cannot_be_shared_is_told_why() {
    let rig = project();
    let build = |flag: &str| {
        let sources = format!("{GAME}/game.c project/src/parts/column.c");
        shell(&rig, &format!("cc -c {flag} -Iproject/src {sources}; ar rcs game.a *.o"));
        rig.run("add game.a", "").ended_with(1)
    };
    build("-fPIC --coverage").said(&["without --coverage"]);
    if cfg!(target_arch = "x86_64") {
        build("-fno-pic").said(&["add -fPIC"]);
    }
    rig.write("game.a", "not an archive");
    rig.run("add game.a", "").ended_with(1).said(&["game.a is not built for this machine"]);
}

#[test]
fn cpp_sources_are_linked_with_their_own_library() {
    if has(&["c++"]) {
        let rig = Rig::new();
        rig.write("worm.cc", fs::read(repository("tests/brickgame/worm.cc")).unwrap());
        rig.run("add worm.cc", "").passed();
        assert_eq!(rig.frame("worm", "tap start\nwait 60")["field"][10], "..#.......");
    }
}

#[test]
fn what_is_missing_is_named() {
    let rig = project();
    let refused = |paths: &str| rig.run(&format!("add {paths}"), "").ended_with(1);
    refused(GAME).said(&["nothing defines first_column", "name the file or folder"]);
    refused("project/src/parts").said(&["none of the files defines userInput"]);
    refused("project/src/nowhere.c").said(&["can't find project/src/nowhere.c"]);
    refused(&format!("{GAME} project/src/Makefile")).said(&["Makefile is not a folder"]);
    rig.write(
        "project/src/parts/column.c",
        "int wgetch(); int first_column() { return wgetch(); }",
    );
    refused("project").said(&["wgetch", "ncurses"]);
    rig.edit("project/src/parts/column.c", "int wgetch();", "#define wgetch endwin\nint endwin();");
    refused("project").said(&["endwin", "ncurses"]);
    fs::remove_file(rig.path("project/src/shared.h")).unwrap();
    refused("project").said(&["shared.h", "name its folder too"]);
    assert_eq!(rig.read("home/roms.toml"), "");
}

#[test]
fn two_games_get_two_commands_that_work() {
    let rig = project();
    let snake = rig.read(&format!("{GAME}/game.c"));
    rig.write(
        "project/src/brick_game/snake/game.c",
        snake.replace("x = COLUMN,", "x = COLUMN - 5,"),
    );
    let said = rig.run("add project", "").ended_with(1).said(&["two games"]).err;
    for command in said.lines().filter_map(|line| line.strip_prefix("  brickconsole ")) {
        rig.run(&format!("{command} --no-check"), "").passed();
    }
    assert_plays(&rig, "my-tetris");
    assert_eq!(corner(&rig.frame("my-snake", "tap start")), (2, 0));
}

#[test]
fn a_header_is_found_from_a_folder_that_holds_no_file() {
    let rig = project();
    rig.write("project/src/api/v1/seven.h", "#define SEVEN 7\n");
    let column = format!("#include <v1/seven.h>\n{}", HELPER.replace('7', "SEVEN"));
    rig.write("project/src/parts/column.c", column);
    rig.run("add --no-check project", "").passed();
    assert_plays(&rig, "project");
}

#[test]
fn a_plain_inline_function_links() {
    let rig = project();
    let column =
        format!("inline int seven(void) {{ return 7; }}\n{}", HELPER.replace('7', "seven()"));
    rig.write("project/src/parts/column.c", column);
    rig.run("add --no-check project", "").passed();
    assert_plays(&rig, "project");
}

#[test]
fn a_function_that_cannot_be_inlined_still_compiles() {
    let rig = project();
    let count = "static inline int count(int n) { return n ? 1 + count(n - 1) : 0; }";
    rig.write(
        "project/src/parts/column.c",
        format!("{count}\n{}", HELPER.replace('7', "count(7)")),
    );
    rig.run("add --no-check project", "").passed();
    assert_plays(&rig, "project");
}

#[test]
fn a_missing_macro_is_passed_as_the_message_says() {
    let rig = project();
    rig.write("project/src/parts/column.c", HELPER.replace('7', "SEVEN"));
    rig.run("add project", "").ended_with(1).said(&["SEVEN", "put CFLAGS=-DNAME"]);
    Ran::of(rig.command("add --no-check project").env("CFLAGS", "-DSEVEN=7"), "").passed();
    assert_plays(&rig, "project");
}

#[test]
fn a_missing_compiler_is_named() {
    let rig = project();
    let ran = Ran::of(rig.command("add project").env("CC", "no-such-cc"), "");
    ran.ended_with(1).said(&["can't run `no-such-cc`", "install"]);
}

#[test]
fn dev_rebuilds_and_restarts_with_the_habits_of_the_shelf() {
    let (rig, column) = (project(), "project/src/parts/column.c");
    let greeting = |words: &str| {
        format!("{HELPER}int dprintf();\nvoid greet(void) {{ dprintf(2, \"{words}\\n\"); }}")
    };
    rig.write(column, greeting("first build"));
    rig.run(&format!("add --no-check {GAME} {column}"), "").passed();
    rig.write("home/roms.toml", rig.read("home/roms.toml") + "init = 'greet'\n");
    let terminal = Terminal::run(rig.command("dev --terminal").args([GAME, column]));
    terminal.shows("first build");
    terminal.send(" ");
    terminal.shows("turned");

    rig.write(column, "oops");
    terminal.shows("column.c:1");
    rig.write(column, greeting("second build"));
    terminal.shows("second build");
    terminal.send("q");
    let log = || rig.read("home/cache/prints.log");
    let log =
        crate::rig::eventually("the log", || Some(log()).filter(|log| log.contains("second")));
    assert_eq!(log.matches("turned").count(), 1, "the old game's keys were played again");
    assert_eq!(fs::read_dir(rig.path("home/libraries")).unwrap().count(), 1);
}
