//! The tables of records, and the menu after a game.

use crate::host::Host;
use brick_core::frame::Mode;
use brick_core::{Effect, Film, Role};

/// Plays a game of the counter from the home screen or a game's end, and waits for its menu.
fn lose_with(host: &mut Host, points: usize) {
    host.type_keys(&format!("enter {}c", "space ".repeat(points)));
    host.wait(60);
}

fn table(host: &mut Host) -> Vec<String> {
    host.menu().rows.into_iter().skip(1).map(|row| row.value).collect()
}

#[test]
fn a_table_keeps_the_ten_best_games_with_the_earlier_ahead_in_a_tie() {
    let mut host = Host::new(Role::Play);
    for points in [3, 12, 1, 7, 7, 2, 9, 4, 11, 5, 0, 6] {
        lose_with(&mut host, points);
    }
    host.choose(&["Records"]);
    assert_eq!(table(&mut host), ["12", "11", "9", "7", "7", "6", "5", "4", "3", "2"]);
    assert_eq!(host.row("1.").label, " 1. 2026-12-25 Level 1");
    let sevens = host.scores.records.iter().filter(|record| record.score == 7);
    assert!(sevens.map(|record| &record.game).is_sorted());
    assert_eq!(host.menu().selected, Some(1), "it opens on the best record");
    host.type_keys("right");
    assert_eq!(host.row("Variant").value, "Two");
    host.row("No records yet.");
    host.go_to("Variant").type_keys("left");
    assert_eq!(host.row("Variant").value, "One");
    host.go_to("Variant").type_keys("right");
    assert_eq!(host.row("Variant").value, "Two");
}

#[test]
fn a_game_has_one_place_however_often_it_is_left_and_resumed() {
    let mut host = Host::new(Role::Play);
    lose_with(&mut host, 9);
    host.type_keys("enter space escape p p enter space escape p p enter space c");
    host.wait(60);
    host.choose(&["Records"]);
    assert_eq!(table(&mut host), ["9", "3"]);
}

#[test]
fn the_end_of_a_game_tells_its_score_the_previous_best_and_its_place() {
    let mut host = Host::new(Role::Play);
    let mut ending = |points| {
        lose_with(&mut host, points);
        let menu = host.menu();
        let facts = menu.rows.iter().take_while(|row| row.label != "Level");
        let facts: Vec<String> = facts.map(|row| format!("{} {}", row.label, row.value)).collect();
        format!("{} {}", menu.text, facts.join(", "))
    };
    assert_eq!(ending(4), "New record! Score 4, Place 1 of 1");
    assert_eq!(ending(2), " Score 2, Previous best 4, Place 2 of 2");
    assert_eq!(ending(5), "New record! Score 5, Previous best 4, Place 1 of 3");
    assert_eq!(ending(0), " Score 0, Previous best 5");
}

#[test]
fn the_end_of_a_game_has_its_statistics() {
    let mut host = Host::tetris(1);
    host.type_keys("enter left left c");
    host.wait(60);
    assert_eq!((host.menu().title, host.row("Presses").value), ("YOU WIN".into(), "2".into()));
}

#[test]
fn watching_a_game_changes_nothing_and_comes_back_to_its_menu() {
    let mut host = Host::new(Role::Play);
    host.type_keys("enter");
    for _ in 0..3 {
        host.wait(20);
        host.type_keys("space");
    }
    host.type_keys("c");
    let end = host.frame();
    host.wait(60);
    assert_eq!(host.choose(&["Watch replay"]).score, 0);
    assert_eq!(host.wait(45).score, 2);
    assert_eq!(host.wait(45).screen.caption(), end.screen.caption());
    host.type_keys("z");
    assert_eq!((host.menu().title, host.scores.records.len()), ("GAME OVER".into(), 1));
}

#[test]
fn a_record_can_be_watched_and_its_seed_played_again() {
    let mut host = Host::new(Role::Play);
    let first_frame = host.type_keys("up up enter");
    host.type_keys("space space c");
    host.wait(60);
    host.type_keys("escape down down");
    lose_with(&mut host, 1);
    let watched = host.choose(&["Records", "1.", "Watch replay"]);
    assert_eq!((watched.score, watched.level), (2, 3));
    host.type_keys("escape");
    let again = host.choose(&["Play this seed"]);
    assert_eq!((again.mode, again.level, again.screen), (Mode::Playing, 3, first_frame.screen));
}

#[test]
fn a_gif_of_a_long_game_has_its_last_minute() {
    let mut host = Host::tetris(1);
    host.type_keys("enter");
    host.wait(4000);
    host.type_keys("c");
    host.wait(60);
    host.choose(&["Save a GIF"]);
    let Some(Effect::SaveGif(clip)) = host.effects.pop() else { panic!("no GIF") };
    assert_eq!(
        Film::of_clip(*clip).export_gif(Vec::new()).unwrap().add_frame().unwrap(),
        Some(400)
    );
}
