//! What the core keeps in the front end's save folder.

use crate::rig::{Rig, repository, tap};
use brick_core::storage::saved_game;

const HOME: &str = "saves/brickconsole";
const SCORES: &str = "saves/brickconsole/scores.toml";
const GAMES: &str = "saves/brickconsole/games";

/// The score of each saved game.
fn saved_games(rig: &Rig) -> Vec<u32> {
    let score = |name: String| {
        let text = String::from_utf8(rig.read(&format!("{GAMES}/{name}"))).unwrap();
        saved_game::decode(&text, "").unwrap().info.score
    };
    rig.list(GAMES).into_iter().map(score).collect()
}

#[test]
fn the_last_frames_score_outlasts_unloading_and_the_next_start_resumes_its_game() {
    let Some(rig) = Rig::new() else { return };
    rig.run(&format!("{} hold 0 up; run 1", tap("a start")));
    let first = rig.scores(HOME);
    assert!(matches!(first[..], [score] if score > 0));
    assert_eq!(saved_games(&rig), first);
    assert_eq!(rig.list(HOME), ["games", "last-played.toml", "scores.toml", "tapes"]);

    rig.run(&format!("{} run 120; {}", tap("start"), tap("up")));
    let second = rig.scores(HOME);
    assert!(second.len() == 1 && second > first, "{first:?}, and then {second:?}");
    assert_eq!(saved_games(&rig), second);
    assert_eq!(rig.list("saves/brickconsole/tapes").len(), 2, "the record's, and the last");
}

#[test]
fn a_game_that_is_played_again_from_a_state_has_one_record() {
    let Some(rig) = Rig::new() else { return };
    let to_the_end = tap("up").repeat(50) + "run 60;";
    rig.run(&format!(
        "enable 2; {} save state; {to_the_end} load state; {to_the_end}",
        tap("a start")
    ));
    let scores = rig.scores(HOME);
    rig.run(&format!("enable 2; load state; {to_the_end}"));
    assert_eq!((scores.len(), rig.scores(HOME)), (1, scores));
    assert_eq!(saved_games(&rig), [0; 0]);
}

#[test]
fn a_reset_saves_the_game_and_goes_to_the_home_screen() {
    let Some(rig) = Rig::new() else { return };
    // At the home screen, B opens the menu, and the last row of that leads to the themes.
    rig.run(&format!("{} reset; {}", tap("a start up"), tap("b up a a")));
    assert!(matches!(saved_games(&rig)[..], [score] if score > 0));
    assert_eq!(rig.read("saves/brickconsole/settings.toml"), b"version = 1\ntheme = \"mono\"\n");
}

#[test]
fn the_second_instance_that_runs_ahead_writes_nothing() {
    let Some(rig) = Rig::new() else { return };
    rig.run(&format!("enable 12; {} run 200", tap("a start up")));
    assert_eq!(rig.list("saves"), [""; 0]);
}

#[test]
fn a_long_game_that_the_desktop_saved_goes_on() {
    let Some(rig) = Rig::new() else { return };
    for name in ["tetris.887c11cc.toml", "tetris.887c11cc.tape"] {
        let sample = repository(&format!("tests/frozen/2/home/games/{name}"));
        rig.write(&format!("{GAMES}/{name}"), std::fs::read(sample).unwrap());
    }
    let text = String::from_utf8(rig.read(&format!("{GAMES}/tetris.887c11cc.toml"))).unwrap();
    let before = saved_game::decode_info(&text).unwrap();
    rig.run(&tap("select"));
    assert_eq!(saved_games(&rig), [before.score]);
}

/// A link to nothing is in the folder's listing and can't be opened, just as such a file.
#[test]
fn a_game_that_another_console_deletes_while_they_are_listed_is_not_called_damaged() {
    let Some(rig) = Rig::new() else { return };
    std::fs::create_dir_all(rig.path(GAMES)).unwrap();
    std::os::unix::fs::symlink("gone", rig.path(GAMES).join("tetris.1.toml")).unwrap();
    assert_eq!(rig.run(&tap("a start up")).lines("message"), [""; 0]);
}

#[test]
fn damaged_files_are_set_aside_and_a_newer_one_is_left_alone() {
    let Some(rig) = Rig::new() else { return };
    rig.write(SCORES, "version = 3\n[[record");
    rig.write("saves/brickconsole/games/tetris.1.toml", "torn");
    let output = rig.run(&tap("a start up"));
    let messages = [
        "saves/brickconsole/scores.toml is damaged: 0 records could be read",
        "saves/brickconsole/games/tetris.1.toml is not a saved game that can be read; delete it",
    ];
    assert_eq!(output.lines("message"), messages);
    assert_eq!(rig.scores(HOME).len(), 1);
    let aside = rig.list(HOME).into_iter().find(|name| name.starts_with("scores.toml.damaged-"));
    assert_eq!(rig.read(&format!("{HOME}/{}", aside.unwrap())), b"version = 3\n[[record");

    rig.write(SCORES, "version = 99\n");
    let output = rig.run("");
    assert!(output.lines("message")[0].contains("scores.toml is in version 99"));
    assert_eq!(rig.read(SCORES), b"version = 99\n");
}

#[test]
fn a_file_over_its_limit_is_named_and_left_alone() {
    for (name, kibibytes) in [("scores", 16 << 10), ("settings", 1024), ("last-played", 1024)] {
        let Some(rig) = Rig::new() else { return };
        let path = format!("{HOME}/{name}.toml");
        let text = "#".repeat(kibibytes * 1024 + 1);
        rig.write(&path, &text);
        let output = rig.run(&tap("a start up"));
        let message = format!("{path} is larger than the limit of {kibibytes} KiB");
        assert_eq!(output.lines("message")[0], message);
        assert!(rig.read(&path) == text.as_bytes());
    }
}

#[test]
fn where_nothing_can_be_written_there_is_one_warning_and_play_goes_on() {
    let Some(mut rig) = Rig::new() else { return };
    rig.write("saves", "a file, and no folder");
    for (save_folder, warning) in [("saves", "can't write saves/"), ("", "No score is kept")] {
        rig.save_folder = save_folder;
        let output = rig.run(&format!("enable 2; {} run 200; hold 0 up; run 1", tap("a start up")));
        let messages = output.lines("message");
        assert!(messages.len() == 1 && messages[0].starts_with(warning), "{messages:?}");
        assert_eq!(output.sounds().last(), Some(&true));
    }
}
