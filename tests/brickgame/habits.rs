//! Each way in which libraries differ is found by trial, with no setting.

use super::{LIBRARY, SQUARES, corner, cpp, losing, rebuild, shelve, squares};
use crate::rig::{Rig, has};
use serde_json::json;
use std::fs;
use std::path::PathBuf;

fn remembered(rig: &Rig) -> PathBuf {
    let files = fs::read_dir(rig.path("home/cache/cartridges")).unwrap();
    let mut paths = files.map(|file| file.unwrap().path());
    paths.find(|path| path.to_string_lossy().ends_with(".habits.toml")).unwrap()
}

#[track_caller]
fn assert_habits(rig: &Rig, lines: &[&str]) {
    let habits = fs::read_to_string(remembered(rig)).unwrap();
    for line in lines {
        assert!(habits.lines().any(|known| known == *line), "no {line} in:\n{habits}");
    }
}

/// It falls about four rows in two seconds, steers, stands still in a pause, and goes on after it.
#[track_caller]
fn assert_plays(rig: &Rig, cart: &str) {
    let tape = "tap start\nwait 125\nshow\ntap left\nwait 6\nshow\n\
                tap pause\nwait 600\ntap pause\nshow\nwait 65\nshow";
    let at: Vec<_> = rig.frames(cart, tape).iter().map(corner).collect();
    assert!(at[0].0 == 4 && (3..=6).contains(&at[0].1), "it doesn't fall: {at:?}");
    assert_eq!(at[1].0, 3, "it doesn't steer: {at:?}");
    assert_eq!(at[2], at[1], "it doesn't pause: {at:?}");
    assert!((1..=3).contains(&(at[3].1 - at[2].1)), "it doesn't resume: {at:?}");
}

/// A test for each: the macros that give the squares a habit, and the lines that the trial finds.
macro_rules! plays {
    ($($name:ident: [$($macros:expr),*] => [$($lines:expr),*];)*) => {$(
        #[test]
        fn $name() {
            let rig = squares(&[$($macros),*]);
            assert_plays(&rig, LIBRARY);
            assert_habits(&rig, &[$($lines),*]);
        }
    )*};
}

plays! {
    one_that_reads_clock_gettime_plays: [] => ["pace = \"clock\"", "repeatable = true"];
    one_that_reads_gettimeofday_plays: ["NOW=from_gettimeofday()"] => ["repeatable = true"];
    one_that_reads_clock_plays: ["NOW=(clock() * 1000LL / CLOCKS_PER_SEC)"] => ["repeatable = true"];
    one_that_sleeps_in_its_update_plays: ["ON_UPDATE=usleep(20000)"] => ["repeatable = true"];
    one_that_counts_updates_plays:
        ["NO_CLOCK", "ON_UPDATE=if (updates % 10 == 0 && running()) fall()"]
        => ["pace = 50"];
    one_that_counts_on_a_front_end_that_never_sleeps_plays:
        ["NO_CLOCK", "ON_UPDATE=if (updates % 200 == 0 && running()) fall()"]
        => ["pace = 2"];
    one_with_a_thread_plays: ["NO_CLOCK", "THREAD"] => ["repeatable = false"];
    one_that_acts_only_on_held_keys_plays: ["ON_INPUT=if (!hold) return"] => ["hold = true"];
    one_that_starts_on_pause_plays: ["START_KEY=Pause"] => ["start = \"pause\""];
    one_that_needs_an_update_before_start_plays:
        ["ON_INPUT=if (!updates) return"] => ["start = \"update start\""];
    one_that_reads_the_clock_only_in_user_input_plays:
        ["NO_CLOCK", "ON_INPUT=if ((unsigned)action > Action) abort(); fall_when_due()"]
        => ["idle = \"up\""];
    one_that_drops_on_up_gets_another_value_for_no_key:
        ["NO_CLOCK", "ON_INPUT=fall_when_due(); while (action == Up && fits(x, y + 1)) y++"]
        => ["idle = -1"];
    one_that_takes_start_for_no_key_plays:
        ["NO_CLOCK", "ON_INPUT=if (action == Start) fall_when_due()"] => ["idle = \"start\""];
    one_that_expects_a_timed_down_plays: ["NO_CLOCK"] => ["fall = \"down\""];
    one_whose_plain_down_drops_the_piece_gets_a_held_one:
        ["NO_CLOCK", "ON_INPUT=while (action == Down && !hold && fits(x, y + 1)) y++"]
        => ["fall = \"held-down\"", "repeat = \"left right\""];
    one_with_walls_around_its_field_plays: ["BORDER=1"] => ["border = true"];
    one_with_hidden_rows_plays: ["TOP=2"] => ["top = 2"];
    one_that_needs_a_first_call_plays: ["NEEDS_INIT"] => ["init = \"init_squares\""];
    one_that_needs_its_score_file_to_exist_plays: ["NEEDS_FILE"] => ["files = true"];
    one_that_takes_hold_as_an_int_plays:
        ["HOLD_TYPE=int", "ON_INPUT=if (hold != 1) return"] => ["hold = true"];
    one_with_a_function_named_as_in_libc_calls_its_own:
        ["init_squares=sync"] => ["init = \"\""];
}

#[test]
fn one_that_steps_on_every_update_is_paced_by_its_speed() {
    let rig = squares(&["NO_CLOCK", "ON_UPDATE=info.speed = 250; if (running()) fall()"]);
    let tape = "tap start\ntap left\ntap left\ntap right\nwait 125";
    assert_eq!(corner(&rig.frame(LIBRARY, tape)), (3, 8));
}

#[test]
fn one_that_reads_whole_seconds_and_steps_every_three_plays() {
    let rig = squares(&["NOW=(time(NULL) * 1000LL)", "STEP=3000"]);
    assert_eq!(corner(&rig.frame(LIBRARY, "tap start\nwait 545")), (4, 3));
}

#[test]
fn mangled_names_are_found_in_any_namespace() {
    if !has(&["c++"]) {
        return;
    }
    for scope in ["-USCOPE", "-DSCOPE=s21", "-DSCOPE=s21::tetris"] {
        assert_plays(&cpp(SQUARES, &[scope, "-DHOLD_TYPE=int"]), LIBRARY);
    }
}

#[test]
fn a_snake_in_a_class_turns_boosts_dies_and_follows_the_seed() {
    if !has(&["c++"]) {
        return;
    }
    let rig = cpp("tests/brickgame/worm.cc", &[]);
    let play = |seed: u32, tape: &str| rig.frame(&format!("{LIBRARY} --seed {seed}"), tape);
    assert_eq!(play(1, "tap start\nwait 60\ntap down\nwait 60")["field"][12], "..#.......");
    assert_eq!(play(1, "tap start\nhold action 60\nwait 60")["field"][10], "......#...");
    assert_eq!(play(1, "tap start\nwait 305")["mode"], "lost");
    assert_habits(&rig, &["scope = \"s21::api\"", "boost = true", "repeat = \"none\""]);
    let apples = [1, 1, 2].map(|seed| corner(&play(seed, "tap start")));
    assert!(apples[0] == apples[1] && apples[1] != apples[2], "{apples:?}");
}

#[test]
fn a_snake_that_waits_for_its_first_turn_is_given_one_and_no_more() {
    if has(&["c++"]) {
        let rig = cpp("tests/brickgame/worm.cc", &["-DWAITS"]);
        assert_eq!(rig.frame(LIBRARY, "tap start\nwait 60")["field"][10], "..#.......");
    }
}

#[test]
fn each_sign_of_the_end_ends_the_game_and_keeps_its_score() {
    let signs = [
        ("info.pause = 2", "pause=2"),
        ("info.level = -1", "level=-1"),
        ("info.speed = -1", "speed=-1"),
        ("info.field = NULL; info.score = 0", "no-field"),
    ];
    for (sign, over) in signs {
        let rig = squares(&[&format!("SIGN={sign}")]);
        let frame = rig.frame(LIBRARY, &format!("tap start\n{}", losing()));
        assert_eq!(frame["mode"], "lost", "{sign}");
        assert!(frame["score"].as_u64() >= Some(90), "{sign}: {frame}");
        assert_habits(&rig, &[&format!("over = \"{over}\"")]);
    }
}

#[test]
fn a_value_that_changes_while_the_game_moves_is_no_sign_of_the_end() {
    for change in ["info.level = !score", "info.level = -!!score", "info.pause = !!score"] {
        let rig = squares(&["SIGN=", &format!("ON_UPDATE={change}")]);
        let frame = rig.frame(LIBRARY, "tap start\nwait 1200");
        assert_eq!([&frame["mode"], &frame["score"]], [&json!("playing"), &json!(20)], "{change}");
    }
}

#[test]
fn a_guessed_sign_ends_no_game_that_still_moves_and_one_that_is_set_does() {
    // The trial loses its game without Action, so it sees `pause` as 2 only at the end.
    let rig = squares(&["ON_ACTION=updates = -99999", "ON_UPDATE=if (updates < 0) info.pause = 2"]);
    let tape = "tap start\ntap action\nshow\nwait 60\nshow";
    let frames = rig.frames(LIBRARY, tape);
    assert_habits(&rig, &["over = \"pause=2\""]);
    assert_eq!(frames[1]["mode"], "playing");
    assert_eq!([corner(&frames[0]), corner(&frames[1])], [(4, 2), (4, 4)]);
    shelve(&rig, "over = 'pause=2'");
    assert_eq!(rig.frames("mine", tape)[0]["mode"], "lost");
}

#[test]
fn a_score_that_falls_to_zero_ends_the_game_only_if_the_field_stops() {
    let tape = "tap start\nwait 650\ntap action\nwait 6";
    let moving = squares(&["ON_ACTION=score = 0"]).frame(LIBRARY, tape);
    assert_eq!([&moving["mode"], &moving["score"]], [&json!("playing"), &json!(0)]);
    for after in ["SIGN=", "SIGN=static int calls; if (++calls > 20) abort()"] {
        let stopped = squares(&["ON_ACTION=score = 0, over = true", after]).frame(LIBRARY, tape);
        assert_eq!([&stopped["mode"], &stopped["score"]], [&json!("lost"), &json!(10)], "{after}");
    }
}

#[test]
fn a_true_end_is_told_at_once_whatever_the_library_does_after_it() {
    for after in ["abort()", "memset(field[19], 0, 40)"] {
        let sign = format!("SIGN=info.pause = 2; static int calls; if (++calls > 20) {after}");
        let rig = squares(&[&sign, "ON_ACTION=over = true"]);
        shelve(&rig, "");
        // The second game has its habits from the cache.
        for _ in 0..2 {
            let frame = rig.frame("mine", "tap start\nwait 650\ntap action\nwait 1");
            assert_eq!([&frame["mode"], &frame["score"]], [&json!("lost"), &json!(10)], "{after}");
        }
    }
}

#[test]
fn a_sign_that_is_never_guessed_may_be_set() {
    let no_preview = "memset(next[0], 0, 8); memset(next[1], 0, 8)";
    for (sign, over) in [(no_preview, "no-preview"), ("info.level = 0", "level=0")] {
        let rig = squares(&[&format!("SIGN={sign}")]);
        shelve(&rig, &format!("over = '{over}'"));
        assert_eq!(rig.frame("mine", &format!("tap start\n{}", losing()))["mode"], "lost");
    }
}

#[test]
fn a_timed_wait_ends_after_its_deadline_and_a_sleep_in_a_call_is_exact() {
    let timed_wait = "static pthread_cond_t c; static pthread_mutex_t m; pthread_mutex_lock(&m); \
                      pthread_cond_timedwait(&c, &m, &due)";
    for (wait, is_late) in [(timed_wait, 1), ("usleep(1000)", 0)] {
        let rig = squares(&[&format!(
            "ON_ACTION=struct timespec due, now; clock_gettime(CLOCK_REALTIME, &due); \
             due.tv_nsec += 1000000; {wait}; clock_gettime(CLOCK_REALTIME, &now); \
             score = now.tv_nsec > due.tv_nsec"
        )]);
        assert_eq!(rig.frame(LIBRARY, "tap start\ntap action\nwait 9")["score"], is_late, "{wait}");
    }
}

#[test]
fn a_game_that_gives_no_sign_ends_once_it_stands_still() {
    let tape = format!("tap start\n{}show\nwait 300\nshow", losing());
    let frames = squares(&["SIGN="]).frames(LIBRARY, &tape);
    assert_eq!([&frames[0]["mode"], &frames[1]["mode"]], ["playing", "lost"]);
}

#[test]
fn a_preview_of_any_size_is_shown_in_the_box() {
    let next = |macros| squares(macros).frame(LIBRARY, "tap start")["next"].clone();
    assert_eq!(next(&["NEXT_ROWS=2"]), json!(["##..", "##..", "....", "...."]));
    assert_eq!(next(&["NEXT_ROWS=5", "NEXT_AT=3"]), json!(["....", "....", "..##", "..##"]));
}

#[test]
fn a_pile_that_is_made_of_wall_is_lit() {
    let rig = squares(&["BORDER=1", "PILE=-1"]);
    assert_eq!(rig.frame(LIBRARY, "tap start\nwait 600")["field"][19], "....##....");
}

#[test]
fn a_shadow_of_the_piece_is_dim() {
    let shadow = "for (int c = 0; c < 4 && !score; c++) field[18 + c / 2][x + c % 2] = 9";
    let rig = squares(&[&format!("ON_UPDATE={shadow}")]);
    assert_eq!(rig.frame(LIBRARY, "tap start\ntap left")["field"][19], "...++.....");
}

#[test]
fn habits_are_remembered_until_the_library_changes() {
    let rig = squares(&[]);
    assert_plays(&rig, LIBRARY);
    let path = remembered(&rig);
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("top = 0", "top = 1")).unwrap();
    assert_eq!(corner(&rig.frame(LIBRARY, "tap start\nwait 60")), (4, 1));
    rebuild(&rig, &["START_KEY=Pause"]);
    assert_plays(&rig, LIBRARY);
    fs::write(&path, "version = 1\n[habits").unwrap();
    assert_plays(&rig, LIBRARY);
}

#[test]
fn an_entry_names_functions_that_no_trial_would_guess() {
    let rig = squares(&["NEEDS_INIT", "init_squares=prepare", "NO_CLOCK"]);
    shelve(&rig, "init = 'prepare'\nstep = 'fall_when_due()'");
    assert_plays(&rig, "mine");
    assert_habits(&rig, &["fall = \"none\""]);
}

#[test]
fn a_habit_in_an_entry_overrules_the_trial() {
    let rig = squares(&[]);
    shelve(&rig, "preview = 'none'\nrepeat = ['right']");
    let frame = rig.frame("mine", "tap start\nhold left 20");
    assert_eq!((corner(&frame), &frame["next"][0]), ((3, 0), &json!("....")));
}

#[test]
fn a_wrong_habit_is_told_with_its_line_and_what_it_takes() {
    let rig = squares(&[]);
    shelve(&rig, "fall = 'sideways'");
    rig.run("list", "").said(&["roms.toml, line 4", "`sideways`", "\"held-down\""]);
    shelve(&rig, "init = 'init_square'");
    rig.run("headless mine", "").ended_with(1).said(&["did you mean `init_squares`?"]);
}

#[test]
fn a_recording_repeats_a_library_that_seeds_itself_from_the_time() {
    let rig = squares(&["COLUMN=(rand() % 9)"]);
    let tape = "tap start\nwait 4000\ntap left\nwait 100\nshow";
    let played = rig.frames(&format!("{LIBRARY} --seed 5 --record game.tape"), tape);
    assert_eq!(rig.frame("", &rig.read("game.tape")), played[0]);
    assert_ne!(rig.frames(&format!("{LIBRARY} --seed 6"), tape)[0]["field"], played[0]["field"]);
}

#[test]
fn one_that_never_plays_the_same_way_is_marked_and_not_recorded() {
    for macros in [&["NO_CLOCK", "THREAD"][..], &["COLUMN=((getpid() >> score / 10) % 9)"]] {
        let rig = squares(macros);
        shelve(&rig, "");
        assert!(rig.run("list", "").out.contains("(not repeatable)"));
        rig.run("headless mine --record game.tape", "").ended_with(1).said(&["can't be recorded"]);
        let ran = rig.run("headless --json mine", "tap start\nrewind 5\nshow").passed();
        assert_eq!(ran.json()["practice"], false);
        assert_eq!(ran.said(&["can't be rewound"]).err.lines().count(), 1);
        let chosen_later = rig.run("headless --record game.tape", "cartridge mine\ntap start");
        chosen_later.passed().said(&["its recording won't repeat"]);
        assert_eq!(rig.list("home/tapes"), [""; 0]);
    }
}

#[test]
fn its_own_score_file_persists_in_its_own_folder_and_so_does_the_consoles() {
    let places = [
        ("SCORE_FILE=\"saves/record\"", "home/libraries/mine/work/saves/record"),
        ("SCORE_FILE=in_home()", "home/libraries/mine/.squares/record"),
    ];
    for (file, place) in places {
        let rig = squares(&[file, "ON_ACTION=score = record"]);
        shelve(&rig, "");
        rig.frames("mine", "tap start\nwait 1200");
        assert_eq!(rig.read(place), "20\n");
        let frames = rig.frames("mine", "show\ntap start\ntap action\nshow");
        assert_eq!([&frames[0]["high_score"], &frames[1]["score"]], [20, 20]);
        assert_eq!(fs::read_dir(rig.path("")).unwrap().count(), 2, "it littered");
    }
}

#[test]
fn it_has_its_own_environment_in_a_child_and_in_the_consoles_process() {
    let print = "ON_ACTION=printf(\"%s %s %d %d\\n\", getenv(\"HOME\"), getenv(\"PWD\"), \
                 !!getenv(\"XDG_DATA_HOME\"), !!getenv(\"PATH\"))";
    for isolation in ["", "--in-process"] {
        let rig = squares(&[print, "SCORE_FILE=in_home()"]);
        shelve(&rig, "");
        let ran =
            rig.run(&format!("headless {isolation} mine"), "tap start\ntap action\nwait 1200");
        let home = rig.path("home/libraries/mine");
        ran.passed().said(&[&format!("{0} {0}/work 0 1", home.display())]);
        assert_eq!(rig.read("home/libraries/mine/.squares/record"), "20\n");
    }
}

#[test]
fn terminate_is_sent_last_for_a_library_that_saves_only_then() {
    let rig = squares(&["ON_INPUT=if (action == Terminate) fclose(fopen(\"bye\", \"w\"))"]);
    shelve(&rig, "");
    rig.frames("mine", "tap start\nwait 10\ntap terminate");
    assert!(rig.path("home/libraries/mine/work/bye").exists());
}
