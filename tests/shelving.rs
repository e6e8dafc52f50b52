//! `add` and `remove`.

use crate::rig::Rig;
use crate::rig::terminal::Terminal;
use serde_json::Value;

const ROMS: &str = "home/roms.toml";

fn with_library(flaw: &str) -> Rig {
    let rig = Rig::new();
    rig.compile("tests/cartridges/flawed.c", "game", &[&format!("-DFLAW={flaw}")]);
    rig
}

/// The last cartridge on the shelf, which must load, as must all the others.
fn last(rig: &Rig) -> String {
    let ran = rig.run("list --json", "").passed();
    assert_eq!(ran.err, "");
    ran.json().as_array().unwrap().last().unwrap()["name"].as_str().unwrap().into()
}

#[test]
fn an_added_cartridge_plays_and_keeps_its_scores_when_it_is_removed() {
    let rig = with_library("kKeepsAGlobal");
    rig.run("add --no-check libgame.so", "").passed().said(&["native code", "your rights"]);
    assert_eq!(rig.frame("flawed", "tap start\ntap up\nwait 999")["high_score"], 1);
    rig.run("remove flawed", "").passed();
    rig.run("headless flawed", "").ended_with(1).said(&["no cartridge `flawed`"]);
    rig.run("add --no-check libgame.so", "").passed();
    assert_eq!(rig.frame("flawed", "")["high_score"], 1);
}

#[test]
fn only_a_cartridge_that_passes_the_check_is_added() {
    let rig = with_library("kCrashes");
    rig.run("add libgame.so", "").ended_with(1).said(&["is not added", "--no-check"]);
    assert!(!rig.path(ROMS).exists());
    let rig = with_library("kNone");
    rig.run("add libgame.so", "").passed();
    assert_eq!(last(&rig), "flawed");
}

#[test]
fn a_name_is_on_the_shelf_once() {
    let rig = with_library("kNone");
    rig.run("add --no-check libgame.so", "").passed();
    let once = rig.read(ROMS);
    rig.run("add ./libgame.so", "").passed();
    std::fs::copy(rig.path("libgame.so"), rig.path("libother.so")).unwrap();
    rig.run("add libother.so", "").ended_with(1).said(&["--name", "remove flawed"]);
    rig.run("add libother.so --name tetris", "").ended_with(1).said(&["another `tetris`"]);
    rig.run("add libother.so --name My/Game", "").ended_with(2).said(&["`my-game`"]);
    rig.run("remove flawd", "").ended_with(1).said(&["did you mean `flawed`?"]);
    rig.run("remove tetris", "").ended_with(1).said(&["built in"]);
    assert_eq!(rig.read(ROMS), once);
}

#[test]
fn adding_and_removing_gives_back_the_same_bytes_in_any_encoding() {
    let text =
        "# Spiele für mich\n[[ROM]]  # first\nName = 'mine'\npath = '../libgame.so'\n# end\n";
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let files: [Vec<u8>; 6] = [
        text.into(),
        text.replace('\n', "\r").into(),
        text.chars().map(|c| c as u8).collect(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
    ];
    let rig = with_library("kNone");
    std::fs::copy(rig.path("libgame.so"), rig.path("lib'é\"игра.so")).unwrap();
    for bytes in files {
        let path = rig.write(ROMS, &bytes);
        rig.run("add --no-check lib'é\"игра.so", "").passed();
        let added = std::fs::read(&path).unwrap();
        assert!(added.starts_with(&bytes));
        let breaks = |bytes: &[u8]| b"\r\n".map(|end| bytes.contains(&end));
        assert_eq!(breaks(&added[bytes.len()..]), breaks(&bytes));
        assert_eq!(last(&rig), "flawed");
        rig.run("remove flawed", "").passed();
        assert_eq!(std::fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn removing_keeps_even_the_entrys_own_comments() {
    let rig = Rig::new();
    let rest = "\n[[rom]]\nname = \"b\"\n";
    rig.write(
        ROMS,
        format!("# top\n[[rom]] # one\nname = \"a\" # two\n# three\npath = \"x\"\n{rest}"),
    );
    rig.run("remove a", "").passed();
    assert_eq!(rig.read(ROMS), format!("# top\n# one\n# two\n# three\n{rest}"));
}

#[test]
fn a_list_in_brackets_is_edited_as_one() {
    let rig = with_library("kNone");
    rig.write(ROMS, "rom = [\n  { name = 'a', path = '../libgame.so' }, # mine\n]\n");
    rig.run("add --no-check libgame.so", "").passed();
    assert_eq!(last(&rig), "flawed");
    rig.run("remove a", "").passed();
    rig.run("remove flawed", "").passed();
    assert_eq!(rig.read(ROMS), "rom = [\n  # mine\n]\n");
}

#[test]
fn a_file_that_is_damaged_or_newer_is_left_untouched() {
    let rig = with_library("kNone");
    for (text, words) in [("[[rom]\nname = 'a'", "line 1"), ("version = 2\n", "newer console")] {
        rig.write(ROMS, text);
        rig.run("add --no-check libgame.so", "").ended_with(1).said(&["untouched", words]);
        rig.run("remove a", "").ended_with(1).said(&["untouched", words]);
        assert_eq!(rig.read(ROMS), text);
    }
}

#[test]
fn with_roms_that_file_is_the_one_edited() {
    let rig = with_library("kNone");
    rig.write("own.toml", "[[rom]]\nname = 'snake'");
    rig.run("add --no-check libgame.so --roms own.toml", "").passed();
    rig.run("remove snake --roms own.toml", "").passed();
    assert_eq!(rig.frame("--roms own.toml", "")["cartridge"], "flawed");
    assert!(!rig.path(ROMS).exists());
}

#[test]
fn a_copy_outlives_the_original_and_adding_it_again_changes_nothing() {
    let rig = with_library("kNone");
    rig.run("add --no-check --copy libgame.so", "").passed();
    let once = rig.read(ROMS);
    assert!(rig.run("add libgame.so", "").passed().out.contains("already"));
    std::fs::remove_file(rig.path("libgame.so")).unwrap();
    assert_eq!(last(&rig), "flawed");
    assert_eq!(rig.read(ROMS), once);
}

#[test]
fn without_a_terminal_nothing_is_asked_and_the_command_that_copies_is_given() {
    let rig = with_library("kNone");
    let added = rig.run("add --no-check libgame.so --name mine", "y\n").passed();
    assert!(!rig.path("home/added").exists());
    rig.write(ROMS, rig.read(ROMS) + "# Last\n[[rom]]\nname = 'b'\npath = '../b.so'\n");
    std::fs::copy(rig.path("libgame.so"), rig.path("b.so")).unwrap();
    let command = added.out.lines().last().unwrap().strip_prefix("  brickconsole ").unwrap();
    rig.run(command, "").passed();
    std::fs::remove_file(rig.path("libgame.so")).unwrap();
    assert_eq!(last(&rig), "b");
    assert_eq!(rig.frame("mine", "tap start")["state"], "Walking");
}

#[test]
fn at_a_terminal_a_copy_is_offered() {
    for (answer, is_copied) in [("y\n", true), ("\n", false)] {
        let rig = with_library("kNone");
        let mut terminal = Terminal::run(&rig.command("add --no-check libgame.so"));
        terminal.until("the question", |text| text.replace('\n', "").contains("[y/N]"));
        terminal.send(answer);
        assert!(terminal.program.ended().success());
        assert_eq!(rig.read(ROMS).contains("added/flawed@"), is_copied);
    }
}

#[test]
fn add_takes_the_name_of_a_game_that_was_bundled_later_until_that_has_been_played() {
    let add = |rig: &Rig, name: &str| {
        rig.compile("tests/cartridges/tally.c", "tally", &[]);
        rig.run(&format!("add ./libtally.so --no-check --name {name}"), "")
    };
    let rig = Rig::new();
    add(&rig, "pong").passed();
    assert_eq!(rig.frame("pong", "tap start")["state"], "Tally");
    add(&rig, "snake").ended_with(1).said(&["--name"]);
    rig.frame("columns", "tap start\ntap left");
    add(&rig, "columns").ended_with(1).said(&["--name"]);
}

#[test]
fn a_users_cartridge_keeps_its_name_and_its_records_from_a_game_that_was_bundled_later() {
    let list = |rig: &Rig| rig.run("list --json", "").passed().json().as_array().unwrap().clone();
    let shelf = list(&Rig::new());
    let later = &shelf[12..];
    assert!(later.len() >= 4);
    for game in later {
        let name = game["name"].as_str().unwrap();
        let alias = format!("bundled-{name}");
        let rig = Rig::new();
        rig.compile("tests/cartridges/tally.c", "tally", &[]);
        rig.write(ROMS, format!("[[rom]]\nname = '{name}'\npath = '../libtally.so'\n"));
        // With --roms, as on a console that lacks the bundled game: a record, and a saved game.
        let play = "tap start\ntap action\ntap aux\nwait 999\nrestart\ntap action\ntap action";
        rig.frame(&format!("{name} --roms {ROMS}"), play);
        assert_eq!(last(&rig), name);
        let resumed = rig.frame(name, "tap pause\ntap pause");
        assert_eq!(resumed["score"], 2);
        assert!(resumed["high_score"].as_u64() >= Some(1));

        let assert_bundled_game_is_apart = || {
            let shelf = list(&rig);
            let is_game = |entry: &&Value| entry["title"] == game["title"];
            let names: Vec<&Value> = shelf.iter().filter(is_game).map(|it| &it["name"]).collect();
            assert_eq!(names, [&alias]);
            let frame = rig.frame(&alias, "tap pause\ntap pause");
            assert_eq!((&frame["mode"], &frame["high_score"]), (&"menu".into(), &0.into()));
        };
        assert_bundled_game_is_apart();
        rig.run(&format!("remove {name}"), "").passed();
        assert_bundled_game_is_apart();
        rig.run(&format!("add --no-check libtally.so --name {name}"), "").passed();
        assert_eq!(rig.frame(name, "")["high_score"], resumed["high_score"]);
    }
}

#[test]
fn the_names_of_the_first_releases_games_stay_theirs() {
    let rig = with_library("kNone");
    rig.write(ROMS, "[[rom]]\nname = 'snake'\npath = '../libgame.so'\n");
    let ran = rig.run("list --json", "").passed().said(&["repeats a name"]);
    assert_eq!(ran.json()[1]["title"], "Snake");
}
