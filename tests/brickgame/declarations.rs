//! Functions that are declared otherwise: refused by name, glued unasked, or glued by the student.

use super::{LIBRARY, SQUARES, corner};
use crate::rig::{Ran, Rig, has, repository};
use std::fs;

const EXPECTED: &str =
    "expected `void userInput(UserAction_t, bool)` and `GameInfo_t updateCurrentState()`";

/// The squares with their two functions renamed to `key` and `frame`, and then this text.
fn wrapped(text: &str) -> String {
    let squares = fs::read_to_string(repository(SQUARES)).unwrap();
    squares.replace("userInput", "key").replace("updateCurrentState", "frame") + text
}

fn project(file: &str, text: &str) -> Rig {
    let rig = Rig::new();
    rig.write(&format!("mine/{file}"), wrapped(text));
    rig
}

/// A class whose functions use its fields, with this constructor.
fn class(constructor: &str) -> String {
    format!(
        "namespace s21 {{
           struct Game {{
             {constructor}
             int keys = 100;
             void userInput(UserAction_t action, bool hold);
             GameInfo_t updateCurrentState();
           }};
           void Game::userInput(UserAction_t action, bool hold) {{ keys++, key(action, hold); }}
           GameInfo_t Game::updateCurrentState() {{ auto info = frame(); info.score = keys; return info; }}
         }}\n"
    )
}

#[track_caller]
fn played(rig: &Rig) -> serde_json::Value {
    let frame = rig.frame("mine", "tap start\ntap left\nwait 60");
    assert_eq!(corner(&frame), (3, 2));
    frame
}

#[track_caller]
fn refused(rig: &Rig, path: &str) -> Ran {
    let ran = rig.run(&format!("add {path}"), "").ended_with(1);
    assert!(!ran.err.contains("SIGSEGV") && ran.out.is_empty(), "{ran:?}");
    ran
}

#[test]
fn other_parameters_are_shown_beside_the_expected_ones() {
    let text = "void userInput(GameInfo_t* game, UserAction_t action) { game->score = action; }
                GameInfo_t updateCurrentState(void) { return frame(); }";
    refused(&project("game.c", text), "mine").said(&[
        "take other parameters: found `void userInput(GameInfo_t* game, UserAction_t action)`",
        EXPECTED,
        "brickconsole glue ",
    ]);
}

#[test]
fn a_second_game_that_cannot_be_called_is_not_left_out_in_silence() {
    let rig = project("snake/game.c", "void updateCurrentState(int* game) { *game = 0; }");
    rig.write("mine/tetris/game.c", fs::read(repository(SQUARES)).unwrap());
    let ran = rig.run("add --no-check mine", "").passed();
    ran.said(&["left out", "snake/game.c has functions that take other parameters"]);
    played(&rig);
}

#[test]
fn another_struct_is_refused_and_a_longer_or_renamed_one_plays() {
    let game = |fields: &str, values: &str| {
        let text = format!(
            "typedef struct {{ {fields} }} Mine;
             void userInput(UserAction_t action, bool hold) {{ key(action, hold); }}
             Mine updateCurrentState(void) {{ Mine mine = {{ {values} }}; return mine; }}"
        );
        project("game.c", &text)
    };
    for fields in [
        "int field[20][10], next[4][4], score, high_score, level, speed, pause;",
        "char **field, **next; int score, high_score, level, speed, pause;",
        "int **field, **next, level, score, high_score, speed, pause;",
    ] {
        refused(&game(fields, "0"), "mine").said(&["another struct", "`Mine updateCurrentState"]);
    }
    let rig = game("int **field, **next, points, best, level, speed, pause, x;", "frame().field");
    rig.run("add --no-check mine", "").passed();
    played(&rig);
}

/// The squares and this text, built as [`LIBRARY`] with or without debug information.
fn built(text: &str, debug: &str) -> Rig {
    let rig = project("game.cc", text);
    let arguments = [debug, "-shared", "-fPIC", "mine/game.cc", "-o", LIBRARY];
    Ran::of(rig.program("c++").args(arguments), "").passed();
    rig
}

#[test]
fn a_built_library_is_refused_without_being_run_if_it_tells_enough() {
    if !has(&["c++"]) {
        return;
    }
    let other = "void userInput(UserAction_t, bool) {}
                 GameInfo_t updateCurrentState(GameInfo_t* game) { return *game; }";
    let constant = class("").replace("updateCurrentState()", "updateCurrentState() const");
    for (text, debug, found) in [
        (other.into(), "-g0", "take other parameters: found `userInput(UserAction_t, bool)`"),
        (constant, "-g0", "that are members of a class: found `s21::Game::userInput("),
        (class(""), "-g", "that are members of a class: found `s21::Game::userInput("),
    ] {
        // Loading it would end the process, and be reported.
        let rig = built(&format!("{text} int loaded = (exit(3), 0);"), debug);
        refused(&rig, LIBRARY).said(&[found, EXPECTED, "sources"]);
    }
}

#[test]
fn members_that_a_built_library_does_not_tell_of_get_the_same_sentence() {
    if !has(&["c++"]) {
        return;
    }
    let without_fields = class("").replace("keys++, ", "").replace("= keys", "= 0");
    for text in
        [class(""), class("").replace("Game ", "game ").replace("Game::", "game::"), without_fields]
    {
        let ran = refused(&built(&text, "-g0"), LIBRARY);
        ran.said(&["seem to be members of a class", EXPECTED, "sources", "`brickconsole glue`"]);
    }
}

#[test]
fn static_members_of_a_built_library_play() {
    if !has(&["c++"]) {
        return;
    }
    let text = class("").replace("int keys", "static inline int keys");
    let text = text.replace("void userInput", "static void userInput");
    let text = text.replace("GameInfo_t update", "static GameInfo_t update");
    for debug in ["-g0", "-g"] {
        let rig = built(&text, debug);
        rig.run(&format!("add --no-check --name mine {LIBRARY}"), "").passed();
        assert_eq!(played(&rig)["score"], 102);
    }
}

#[test]
fn members_play_unasked_and_through_their_controller_if_there_is_one() {
    if !has(&["c++"]) {
        return;
    }
    let rig = project("game.cc", &class(""));
    rig.run("add --no-check mine", "").passed();
    assert_eq!(played(&rig)["score"], 102);
    assert_eq!(rig.list("mine").len(), 1, "it littered");

    let controller = "namespace s21 { class Controller {
          Game game;
         public:  // It is written in its class, so it has no symbols. }
          Controller() { game.keys = 200; }
          void UserInput(UserAction_t action, bool hold) { game.userInput(action, hold); }
          GameInfo_t UpdateCurrentState() { return game.updateCurrentState(); }
        }; }";
    rig.write("mine/game.cc", wrapped(&(class("") + controller)));
    rig.run("add --no-check mine", "").passed();
    assert_eq!(played(&rig)["score"], 202);
}

#[test]
fn a_class_that_needs_arguments_plays_once_its_glue_is_completed() {
    if !has(&["c++"]) {
        return;
    }
    let rig = project("game.cc", &class("explicit Game(int first) : keys(first) {}"));
    refused(&rig, "mine").said(&["members of a class", "s21::Game can't be made", EXPECTED]);
    rig.run("glue mine", "").passed();
    complete(&rig, "mine/brickconsole_glue.cc", "game{}", "game{300}");
    rig.run("add --no-check mine", "").passed();
    assert_eq!(played(&rig)["score"], 302);
}

#[track_caller]
fn complete(rig: &Rig, glue: &str, old: &str, new: &str) {
    rig.edit(glue, "#error", "//");
    rig.edit(glue, old, new);
}

#[test]
fn glue_has_the_projects_declarations_and_is_neither_built_unfinished_nor_overwritten() {
    let text = "int* state(void) { static int column; return &column; }
                void userInput(int* state, UserAction_t action) { key(action, ++*state); }
                GameInfo_t updateCurrentState(void) { return frame(); }";
    let (rig, glue) = (project("game.c", text), "mine/brickconsole_glue.c");
    assert!(rig.run("glue mine", "").passed().out.ends_with("  brickconsole add mine\n"));
    assert!(rig.read(glue).contains("// Yours: void userInput(int* state, UserAction_t action)"));
    refused(&rig, "mine").said(&["complete steps 1 to 4"]);
    complete(&rig, glue, "userInput(action, hold)", "userInput(state(), action)");
    rig.run("glue mine", "").ended_with(1).said(&["is there already"]);
    rig.run("add mine", "").passed();
    played(&rig);
    // A Makefile that builds every file is not disturbed.
    let arguments = ["-shared", "-fPIC", "-Wall", "-Werror", "-pedantic", "mine/game.c", glue];
    Ran::of(rig.program("cc").args(arguments), "").passed();
}

#[test]
fn glue_for_a_game_without_the_two_functions_needs_its_file() {
    let rig = project("game.c", "");
    rig.run("glue mine", "").ended_with(1).said(&["name the game's main file"]);
    rig.run("glue game.so", "").ended_with(1).said(&["glue needs sources"]);
    rig.run("glue mine mine/game.c", "").passed();
    let glue = "mine/brickconsole_glue.c";
    complete(&rig, glue, "userInput(action, hold)", "key(action, hold)");
    rig.edit(glue, "= updateCurrentState()", "= frame()");
    rig.run("add --no-check mine mine/game.c", "").passed();
    played(&rig);
}
