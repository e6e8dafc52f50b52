//! No game that the player has put effort into is lost, however it is left.

use crate::rig::piped::Piped;
use crate::rig::terminal::Terminal;
use crate::rig::{Ran, Rig, eventually};
use brick_core::storage::saved_game;
use brick_sdk::{Generator, Random};
use rustix::process::Signal;
use serde_json::Value;
use std::collections::BTreeMap;

const SHELF: &str = "--roms roms.toml";

fn tally(flags: &[&str]) -> Rig {
    let rig = Rig::new();
    rig.tally(flags);
    rig
}

fn scoring(points: usize) -> String {
    format!("tap start\n{}", "tap action\n".repeat(points))
}

fn listed(rig: &Rig) -> Vec<Value> {
    let ran = rig.run("saves --json", "").passed();
    assert_eq!(ran.err, "");
    ran.json().as_array().unwrap().clone()
}

fn scores(rig: &Rig) -> Vec<u64> {
    listed(rig).iter().map(|save| save["score"].as_u64().unwrap()).collect()
}

fn until_saved(rig: &Rig, text: &str) {
    eventually("it is saved", || rig.saved_text().contains(text).then_some(()));
}

#[test]
fn a_shutdown_that_ends_the_cartridge_first_costs_no_game() {
    let rig = tally(&[]);
    for round in 1..=10 {
        let mut terminal = Terminal::console(&rig, SHELF);
        terminal.send("\r ");
        terminal.shows(&format!("A{round} "));
        terminal.program.signal_children(Signal::TERM);
        terminal.program.signal(Signal::TERM);
        terminal.program.ended();
        assert_eq!(scores(&rig), [round]);
    }
}

#[test]
fn a_game_goes_on_when_its_process_is_killed_or_stopped() {
    let steps = [
        "tap start\nhold left 40\ntap down\npress right\nwait 3",
        "wait 200",
        "rewind 20",
        "tap down",
        "restart\nwait 50",
    ];
    for signal in [Signal::KILL, Signal::STOP] {
        let rig = Rig::new();
        let mut calm = Piped::start(&rig, "tetris --seed 3 --home=");
        let mut harassed = Piped::start(&rig, "tetris --seed 3");
        for step in steps {
            assert_eq!(harassed.play(step), calm.play(step), "{step}");
            harassed.program.signal_children(signal);
        }
        assert_eq!(harassed.quit(), Some(0));
        let told = rig.read("piped.err");
        assert!(told.contains("was restarted") && !told.contains("repeats"), "{told}");
    }
}

#[test]
fn a_real_fault_leaves_the_saved_game_as_it_was() {
    let rig = tally(&["-DFAULT=kSegfault", "-DWHEN=kStepping"]);
    rig.frames(SHELF, &scoring(2));
    let ran = rig.run("headless --roms roms.toml", "tap pause\ntap pause\ntap alt\nrestart");
    ran.ended_with(1).said(&["SIGSEGV", "This tape repeats it"]);
    assert_eq!(rig.frame(SHELF, "tap pause")["score"], 2);
}

#[test]
fn a_death_that_does_not_come_again_is_given_no_tape() {
    let rig = tally(&[]);
    let mut console = Piped::start(&rig, SHELF);
    console.play(&scoring(2));
    until_saved(&rig, "score = 2");
    std::fs::remove_file(rig.path("libtally.so")).unwrap();
    console.program.signal_children(Signal::KILL);
    assert_eq!(console.play("tap left")["mode"], "fault");
    assert_eq!(console.quit(), Some(1));
    let told = rig.read("piped.err");
    assert!(told.contains("SIGKILL") && !told.contains("repeats"), "{told}");
    assert_eq!(scores(&rig), [2]);
}

#[test]
fn an_untouched_game_never_takes_the_place_of_a_played_one() {
    let rig = tally(&[]);
    rig.frames(SHELF, &(scoring(3) + "tap terminate"));
    for tape in
        ["tap start", "tap start", "level 3\ntap start\ntap terminate", "tap pause\nrestart"]
    {
        rig.frames(SHELF, tape);
        assert_eq!(scores(&rig), [3], "{tape}");
    }
    assert_eq!(rig.frame(SHELF, "tap pause")["score"], 3);
}

#[test]
fn each_variant_has_its_own_game_and_one_without_any_offers_the_latest() {
    let rig = Rig::new();
    let play = |variant: u32, level: u32| {
        let tape = format!("variant {variant}\nlevel {level}\ntap start\ntap left\ntap terminate");
        rig.frames("tetris", &tape);
    };
    let resumed = |variant: u32| {
        let frame = rig.frame(&format!("tetris --variant {variant}"), "tap pause");
        [&frame["variant"], &frame["level"]].map(|number| number.as_u64().unwrap())
    };
    play(1, 4);
    play(3, 5);
    assert_eq!([2, 1, 3, 1, 2].map(resumed), [[3, 5], [1, 4], [3, 5], [1, 4], [1, 4]]);
}

#[test]
fn the_history_has_the_last_twenty_and_each_can_be_resumed() {
    let rig = tally(&[]);
    for points in 1..=25 {
        rig.frames(SHELF, &(scoring(points) + if points % 2 == 0 { "restart" } else { "" }));
    }
    assert_eq!(scores(&rig), (5..=25).rev().collect::<Vec<u64>>());
    let oldest = listed(&rig)[20]["id"].as_str().unwrap().to_owned();
    assert!(rig.run("saves", "").passed().out.contains(&oldest));
    let frame = rig.frame(&format!("{SHELF} --resume {oldest}"), "");
    assert_eq!((&frame["mode"], &frame["score"]), (&"paused".into(), &5.into()));
    let terminal = Terminal::console(
        &rig,
        &format!("{SHELF} --resume {}", listed(&rig)[1]["id"].as_str().unwrap()),
    );
    terminal.send("p");
    terminal.shows("A25 ");
    rig.run("headless --resume tally.0", "")
        .ended_with(1)
        .said(&["`tally.0`", "brickconsole saves"]);
}

#[test]
fn a_game_that_one_console_is_playing_is_not_opened_by_another() {
    let rig = tally(&[]);
    rig.frames(SHELF, &scoring(1));
    let mut first = Piped::start(&rig, SHELF);
    first.play("tap pause\ntap pause\ntap action");
    let mut second = Terminal::console(&rig, SHELF);
    second.shows("Another console is playing");
    first.play("tap action");
    assert_eq!(first.quit(), Some(0));
    // Now it is free, and is opened as it is now.
    second.send("pp ");
    second.until("the game goes on", |text| text.contains("           4"));
    second.quit();
    assert_eq!(scores(&rig), [4]);
}

#[test]
fn a_copied_home_opens_on_the_same_game() {
    let rig = tally(&[]);
    rig.frames(SHELF, "tap right\ntap start\ntap left");
    rig.frames(SHELF, &scoring(2));
    let copy = "cp -R home copy && touch -d 2001-01-01 copy/games/tally* && touch -d 2040-01-01 copy/games/snake*";
    Ran::of(rig.program("sh").args(["-c", copy]), "").passed();
    let terminal = Terminal::console(&rig, "--roms roms.toml --home copy");
    terminal.send("p");
    terminal.shows("A2 ");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow; CI runs it"]
fn what_saving_writes_does_not_grow_with_the_game() {
    let rig = tally(&[]);
    let mut console = Piped::start(&rig, SHELF);
    let counters = format!("/proc/{}/io", console.program.0.id());
    let written = || -> u64 {
        let text = std::fs::read_to_string(&counters).unwrap();
        text.lines().find_map(|line| line.strip_prefix("wchar: ")).unwrap().parse().unwrap()
    };
    console.play(&format!("tap start\n{}", "hold left 1\n".repeat(50_000)));
    // Each point is a new record, whose tape is stored too.
    let mut score = |points: u64| {
        console.play("tap action");
        until_saved(&rig, &format!("score = {points}\n"));
    };
    (1..=2).for_each(&mut score);
    let before = written();
    (3..=4).for_each(&mut score);
    let after = written();
    assert!(before > 600_000 && after - before < 10_000, "{before}, then {after}");
}

#[test]
fn a_long_game_resumes_whole_after_a_rewind_and_from_a_damaged_file() {
    let rig = tally(&[]);
    let long = |points: usize| "tap action\nwait 1\n".repeat(points);
    rig.frames(SHELF, &format!("tap start\n{}", long(2000)));
    rig.frames(
        SHELF,
        &format!("tap pause\ntap pause\nrewind 1500\n{}", long(1000).replace("wait 1", "wait 2")),
    );
    let resumed = |tape: &str| rig.frame(SHELF, &format!("tap pause\n{tape}"))["score"].clone();
    assert_eq!(resumed(""), 1501);
    let path = &rig.saves()[0];
    rig.edit(path, "checkpoint = \"a", "checkpoint = \"\0");
    assert_eq!(resumed(""), 1501);
    assert_eq!(resumed("rewind 2000"), 502);
}

/// A link to nothing is in the folder's listing and can't be opened, just as such a file.
#[test]
fn a_game_that_another_console_deletes_while_they_are_listed_is_not_called_damaged() {
    let rig = Rig::new();
    let games = rig.path("home/games");
    std::fs::create_dir_all(&games).unwrap();
    std::os::unix::fs::symlink("gone", games.join("tetris.1.toml")).unwrap();
    assert!(listed(&rig).is_empty());
}

/// One console of the model test, and the game that it has on show.
struct Player {
    console: Piped,
    game: Option<u64>,
}

/// The model knows each game by its score. Those of a game never reach the next one's, as it first
/// scores 20 times its number.
const SPACING: u64 = 20;

#[test]
#[ignore = "slow; CI runs it"]
fn every_played_game_can_be_found_after_any_sequence_of_leaving_killing_and_second_consoles() {
    for seed in 0..6 {
        let rig = tally(&[]);
        let mut dice = Generator::new(seed);
        // By game, the least score that it may be found with.
        let mut safe: BTreeMap<u64, u64> = BTreeMap::new();
        let mut players: [Option<Player>; 2] = [None, None];
        let mut games = 0;
        for turn in 0..70 {
            let side = dice.below(2) as usize;
            let others = players[1 - side].as_ref().and_then(|other| other.game);
            let player = players[side]
                .get_or_insert_with(|| Player { console: Piped::start(&rig, SHELF), game: None });
            let score = player.console.play("")["score"].as_u64().unwrap();
            let action = dice.below(9);
            let puts_it_down = action < 6;
            if let Some(game) = player.game.take_if(|_| puts_it_down) {
                if action == 5 {
                    // A kill may cost the last two seconds. A first save takes those, so is rare.
                    if dice.below(4) == 0 {
                        until_saved(&rig, &format!("score = {score}\n"));
                        safe.insert(game, score);
                    }
                } else {
                    safe.insert(game, score);
                }
            }
            match action {
                0 if games < 20 => {
                    games += 1;
                    let points = "tap action\n".repeat((games * SPACING) as usize);
                    player.console.play(&format!("restart\n{points}"));
                    player.game = Some(games);
                }
                0 | 1 => drop(player.console.play("restart")),
                2 => drop(player.console.play("tap terminate")),
                3 => {
                    let score = player.console.play("tap terminate\ntap pause\ntap start")["score"]
                        .as_u64()
                        .unwrap();
                    player.game = Some(score / SPACING).filter(|&game| game > 0);
                    assert!(
                        player.game.is_none() || player.game != others,
                        "seed {seed}, turn {turn}"
                    );
                    assert!(safe.get(&(score / SPACING)).is_none_or(|&least| score >= least));
                }
                4 => assert_eq!(players[side].take().unwrap().console.quit(), Some(0)),
                5 => players[side] = None,
                _ if player.game.is_some() && score % SPACING < SPACING - 1 => {
                    drop(player.console.play("tap action"))
                }
                _ => {}
            }
            // Storing is in the background, and is done within moments.
            eventually(&format!("all are there: seed {seed}, turn {turn}, {safe:?}"), || {
                let found = scores(&rig);
                let is_there = |(game, least): (&u64, &u64)| {
                    found.iter().any(|score| score / SPACING == *game && score >= least)
                };
                safe.iter().all(is_there).then_some(())
            });
        }
        for player in players.into_iter().flatten() {
            assert_eq!(player.console.quit(), Some(0));
        }
        assert!(safe.len() > 1, "seed {seed}");
        for save in listed(&rig) {
            let frame =
                rig.frame(&format!("{SHELF} --resume {}", save["id"].as_str().unwrap()), "");
            assert_eq!((&frame["mode"], &frame["score"]), (&"paused".into(), &save["score"]));
        }
        assert!(!rig.read("piped.err").contains("damaged"));
    }
}

#[test]
fn a_console_with_an_old_list_of_games_still_saves_its_own_as_the_latest() {
    let rig = tally(&[]);
    let mut early = Piped::start(&rig, SHELF);
    early.play(&scoring(9));
    rig.frames(SHELF, &"restart\ntap action\n".repeat(30));
    early.play("tap action");
    assert_eq!(early.quit(), Some(0));
    assert_eq!(scores(&rig)[0], 10);
}

#[test]
fn no_output_overwrites_a_saved_game_or_the_tape_of_a_record() {
    let rig = tally(&[]);
    rig.frames(SHELF, &scoring(1));
    let record = rig.run("scores --json", "").json()[0]["tape"].as_str().unwrap().to_owned();
    for file in [&rig.saves()[0], &record] {
        let before = rig.read(file);
        rig.run(&format!("headless {SHELF} --record {file}"), "")
            .ended_with(2)
            .said(&["overwrite"]);
        assert_eq!(rig.read(file), before);
    }
}

#[test]
fn a_record_is_stored_even_if_its_tape_cannot_be() {
    let rig = tally(&[]);
    rig.write("home/tapes", "a file where the folder should be");
    rig.run(&format!("headless {SHELF}"), scoring(2)).passed().said(&["tapes"]);
    let record = &rig.run("scores --json", "").json()[0];
    assert_eq!((record["score"].as_u64(), record["tape"].is_null()), (Some(2), true));
}

#[test]
fn a_saved_game_under_a_wrong_name_is_left_alone_with_the_way_to_use_it() {
    let rig = tally(&[]);
    rig.frames(SHELF, &scoring(1));
    std::fs::rename(rig.path(&rig.saves()[0]), rig.path("home/games/backup.toml")).unwrap();
    let ran = rig.run("saves", "").passed().said(&["backup.toml", "begin its name with `tally.`"]);
    assert_eq!(ran.out, "No saved games.\n");
}

#[test]
fn a_game_whose_tape_is_over_64_mib_is_saved_and_resumed() {
    let rig = tally(&[]);
    rig.frames(SHELF, &scoring(3));
    let path = rig.saves().remove(0);
    let mut game = saved_game::decode(&rig.read(&path), "").unwrap();
    // Long comments make it large without making it slow to read.
    let tape = game.tape.to_string() + &format!("#{}\n", "-".repeat(8000)).repeat(8500);
    game.tape = Default::default();
    rig.write(&path, saved_game::encode(&game, &tape, tape.len()).unwrap());
    rig.write(&path.replace(".toml", ".tape"), &tape);
    for score in [4, 5] {
        assert_eq!(rig.frame(SHELF, "tap pause\ntap pause\ntap action")["score"], score);
    }
    assert!(std::fs::metadata(rig.path(&path.replace(".toml", ".tape"))).unwrap().len() > 64 << 20);
}
