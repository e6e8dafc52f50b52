//! The tables of records, as they are stored and listed.

use crate::rig::Rig;
use crate::rig::terminal::Terminal;
use serde_json::Value;

const SHELF: &str = "--roms roms.toml";

fn lost_with(points: usize) -> String {
    format!("tap start\n{}tap aux\n", "tap action\n".repeat(points))
}

fn listed(rig: &Rig, options: &str) -> Vec<Value> {
    rig.run(&format!("scores --json {options}"), "").passed().json().as_array().unwrap().clone()
}

fn scores(records: &[Value]) -> Vec<u64> {
    records.iter().map(|record| record["score"].as_u64().unwrap()).collect()
}

#[test]
fn the_ten_best_games_are_kept_each_with_its_own_tape() {
    let rig = Rig::new();
    rig.tally(&[]);
    for games in [[3, 12, 1, 7], [7, 2, 9, 4], [11, 5, 0, 6]] {
        rig.frames(&format!("{SHELF} --seed 1"), &games.map(lost_with).concat());
    }
    assert_eq!(scores(&listed(&rig, "")), [12]);
    let table = listed(&rig, "--all");
    assert_eq!(scores(&table), [12, 11, 9, 7, 7, 6, 5, 4, 3, 2]);
    for (place, record) in (1..).zip(&table) {
        assert_eq!([&record["place"], &record["last_level"]], [place, 1]);
        let tape = record["tape"].as_str().unwrap();
        let verified = rig.run(&format!("replay --verify {tape} {SHELF}"), "").passed();
        assert!(verified.out.contains(&format!("score of {}.", record["score"])), "{record}");
    }
    // The other is `last.tape`.
    assert_eq!(rig.list("home/tapes").len(), 11);
    assert!(rig.run("scores --all", "").passed().out.contains("  10.         2  "));
}

#[test]
fn a_game_that_several_consoles_play_on_has_one_place() {
    let rig = Rig::new();
    rig.tally(&[]);
    rig.frames(SHELF, &(lost_with(9) + "tap start\ntap action"));
    for last_press in ["terminate", "action", "aux"] {
        rig.frames(SHELF, &format!("tap pause\ntap pause\ntap action\ntap {last_press}"));
    }
    assert_eq!(scores(&listed(&rig, "--all")), [9, 5]);
}

#[test]
fn a_record_from_before_there_were_tables_stays_when_it_is_beaten() {
    let rig = Rig::new();
    rig.tally(&[]);
    let record = "cartridge = 'tally'\nvariant = 'Tally'\nrank = 'score'\nscore = 2\ndate = '2001'";
    rig.write("home/scores.toml", format!("version = 1\n[[record]]\n{record}\n"));
    rig.frames(SHELF, &(lost_with(3) + &lost_with(1)));
    let table = listed(&rig, "--all");
    assert_eq!((scores(&table), table[1]["date"].as_str()), (vec![3, 2, 1], Some("2001")));
}

#[test]
fn a_record_that_drops_out_takes_no_file_with_it_but_a_tape() {
    let rig = Rig::new();
    rig.tally(&[]);
    rig.frames(SHELF, &lost_with(1));
    let tape = listed(&rig, "")[0]["tape"].as_str().unwrap().rsplit('/').next().unwrap().to_owned();
    rig.write("home/scores.toml", rig.read("home/scores.toml").replace(&tape, "../../roms.toml"));
    rig.frames(SHELF, &lost_with(2).repeat(10));
    assert_eq!(scores(&listed(&rig, "--all")), [2; 10]);
    assert!(rig.path("roms.toml").exists());
}

#[test]
fn a_record_whose_tape_is_gone_or_damaged_says_so_in_the_menu() {
    for (damage, told) in
        [(None, "The replay of this game is missing."), (Some("tap strat"), "line 1")]
    {
        let rig = Rig::new();
        rig.tally(&[]);
        rig.frames(SHELF, &lost_with(1));
        let tape = listed(&rig, "")[0]["tape"].as_str().unwrap().to_owned();
        match damage {
            Some(text) => std::fs::write(tape, text).unwrap(),
            None => std::fs::remove_file(tape).unwrap(),
        }
        let terminal = Terminal::console(&rig, SHELF);
        terminal.send("zsss\r");
        terminal.shows("Level 1");
        terminal.send("\r\r");
        terminal.shows(told);
    }
}
