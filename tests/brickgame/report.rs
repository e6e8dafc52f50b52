//! What `check` tells a student.

use super::{LIBRARY, squares};

/// The report, which ends with this status.
#[track_caller]
fn report(macros: &[&str], status: i32) -> String {
    squares(macros).run(&format!("check {LIBRARY}"), "").ended_with(status).out
}

#[track_caller]
fn assert_line(report: &str, start: &str, words: &str) {
    let is_it =
        |line: &str| line.split_whitespace().take(2).eq(start.split(' ')) && line.contains(words);
    assert!(report.lines().any(is_it), "no {start:?} with {words:?} in:\n{report}");
}

#[test]
fn a_library_that_keeps_the_interface_passes_every_part() {
    let report = report(&[], 0);
    for topic in ["starts", "field", "advances", "pauses", "memory", "repeats", "play"] {
        assert_line(&report, &format!("ok {topic}"), "");
    }
    assert_line(&report, "ok steers", "Left, Right, Down");
    assert_line(&report, "ok ends", "pause=2");
    assert_line(&report, "ok preview", "4 rows of 4");
}

#[test]
fn what_the_console_makes_up_for_is_a_note() {
    let flaws =
        "ON_UPDATE=info.next = NULL; static void* volatile lost; lost = malloc(1000); (void)lost";
    let report = report(&[flaws, "SIGN=", "ON_INPUT=if (action == Pause) return"], 0);
    assert_line(&report, "note pauses", "goes on after Pause");
    assert_line(&report, "note ends", "`pause`");
    assert_line(&report, "note preview", "null");
    assert_line(&report, "note memory", "grows by 20160 bytes a second");
}

#[test]
fn a_pause_that_only_start_ends_is_a_note() {
    let input = "ON_INPUT=if (started && action <= Pause) { paused = action == Pause; return; }";
    assert_line(&report(&[input], 0), "note pauses", "only Start resumes");
}

#[test]
fn one_that_never_starts_fails() {
    assert_line(&report(&["START_KEY=Action"], 1), "FAIL starts", "userInput(Start");
}

#[test]
fn one_that_never_advances_fails() {
    let report = report(&["NO_CLOCK", "ON_INPUT=if (action == Down) return"], 1);
    assert_line(&report, "FAIL advances", "updateCurrentState()");
    assert_line(&report, "ok steers", "Left, Right");
}

#[test]
fn one_that_never_steers_fails() {
    let report = report(&["ON_INPUT=if (action == Left || action == Right) return"], 1);
    assert_line(&report, "FAIL steers", "Left and Right");
}

#[test]
fn a_field_that_is_too_small_fails() {
    let short = "static int* rows[20]; memcpy(rows, field, 10 * sizeof *rows); info.field = rows";
    assert_line(&report(&[&format!("ON_UPDATE={short}")], 1), "FAIL field", "field[10]");
    let narrow = "static int cells[21][8], *rows[20]; info.field = rows; \
                  for (int r = 0; r < 20; r++) rows[r] = memcpy(cells[r], field[r], sizeof *cells)";
    assert_line(&report(&[&format!("ON_UPDATE={narrow}")], 1), "FAIL field", "8 ints apart");
}

/// `add` shelves it, so that a habit can be set, but says what is wrong.
#[track_caller]
fn assert_looks_wrong(macros: &[&str], words: &str) {
    let ran = squares(macros).run(&format!("add {LIBRARY}"), "").passed();
    assert_line(&ran.said(&["fails the check of picture"]).out, "FAIL picture", words);
}

/// A field of 24 rows of 20, whose cell in row `r` and column `c` is this.
fn redrawn(cell: &str) -> String {
    format!(
        "ON_UPDATE=static int cells[24][20], *rows[20]; info.field = rows; \
         for (int r = 0; r < 20; r++) for (int c = 0; c < 20; c++) (rows[r] = cells[r])[c] = {cell}"
    )
}

#[test]
fn a_field_of_characters_is_told() {
    assert_looks_wrong(&[&redrawn("field[r][c % 10] ? '#' : ' '")], "every cell is lit");
}

#[test]
fn walls_that_are_shown_are_told() {
    assert_looks_wrong(&[&redrawn("!r || !c || field[r - 1][(c - 1) % 10]")], "border = true");
}

#[test]
fn a_field_of_double_width_is_told() {
    assert_looks_wrong(&[&redrawn("field[r][c / 2]")], "two columns wide");
}

#[test]
fn a_piece_that_leaves_what_is_shown_is_told() {
    assert_looks_wrong(&[&redrawn("c > 2 && field[r][(c - 3) % 10]")], "leaves the 10 columns");
    assert_looks_wrong(&["COLUMN=0", &redrawn("r > 7 && field[r - 8][c % 10]")], "`top`");
}

#[test]
fn a_piece_that_is_not_drawn_is_told() {
    assert_looks_wrong(&["STEP=100", &redrawn("pile[r][c % 10]")], "no falling piece");
}

#[test]
fn a_piece_that_comes_only_with_a_key_is_told() {
    let macros =
        ["ON_INPUT=paused = false", "ON_UPDATE=static int old; paused |= old < score; old = score"];
    assert_looks_wrong(&macros, "idle = -1");
}

#[test]
fn a_game_that_is_restarted_for_ever_is_told() {
    let input = "ON_INPUT=if (action == Start) fall_when_due(); \
                 if (action == Start && over) memset(pile, 0, sizeof pile), spawn()";
    assert_looks_wrong(&["NO_CLOCK", input], "never ends, as Start is sent");
    let update = "ON_UPDATE=if (over) memset(pile, 0, sizeof pile), score = 0, spawn()";
    assert_looks_wrong(&[update], "never ends, as it starts again by itself");
}

#[test]
fn a_crash_in_random_play_fails_but_does_not_keep_it_off_the_shelf() {
    let rig = squares(&["ON_ACTION=if (score) abort()"]);
    assert_line(
        &rig.run(&format!("check {LIBRARY}"), "").ended_with(1).out,
        "FAIL play",
        "SIGABRT",
    );
    rig.run(&format!("add {LIBRARY}"), "").passed();
    assert_eq!(rig.frame("squares", "tap start")["mode"], "playing");
}
