//! Saved games, their history and their files.

use crate::host::Host;
use brick_core::frame::Mode;
use brick_core::storage::{HISTORY, StorageRequest, saved_game};
use brick_core::{Effect, Role};

#[test]
fn a_variants_saved_game_outlasts_any_number_of_games_of_another() {
    let mut host = Host::new(Role::Script);
    host.play("tap start, tap action, tap action, variant 2");
    host.play(&"restart, tap action,".repeat(50));
    assert_eq!(host.games.len(), 2 + HISTORY);
    assert_eq!(host.play("variant 1, tap pause").score, 2);
}

#[test]
fn a_game_that_ends_is_deleted_and_the_one_before_is_on_offer_again() {
    let mut host = Host::new(Role::Script);
    host.play(
        "tap start, tap action, restart, tap left, tap terminate, tap pause, tap start, tap aux",
    );
    assert_eq!(host.saved_scores(), [1]);
    assert_eq!(host.play("tap terminate, tap pause").score, 1);
}

#[test]
fn a_game_that_the_host_could_not_store_is_resumed_all_the_same() {
    let mut host = Host::new(Role::Script);
    host.play("tap start, tap action, tap terminate");
    let older = host.games.clone();
    host.play("tap pause, tap start, tap action, tap terminate");
    for games in [older, Default::default()] {
        host.games = games;
        let frame = host.play("tap pause");
        assert_eq!((frame.mode, frame.score), (Mode::Paused, 2));
        host.play("tap terminate");
    }
}

#[test]
fn a_file_reads_back_wherever_its_tape_is_split_and_any_cut_is_noticed_and_salvaged() {
    let mut host = Host::new(Role::Script);
    for _ in 0..3 {
        host.play("tap start, tap action, wait 130");
    }
    host.play("tap terminate");
    let game = host.games.values().next().unwrap();
    let tape = game.tape.to_string();
    for split in tape.match_indices('\n').map(|(end, _)| end + 1).chain([0]) {
        let file = saved_game::encode(game, &tape, split).unwrap();
        let mut read = saved_game::decode(&file, &tape).unwrap();
        read.info.id = game.info.id.clone();
        assert_eq!(
            (&read.info, &read.checkpoint, read.tape.to_string()),
            (&game.info, &game.checkpoint, tape.clone())
        );
    }
    let split = tape.find("check 2").unwrap();
    let file = saved_game::encode(game, &tape, split).unwrap();
    let mut scores = Vec::new();
    for length in 0..file.trim_end().len() {
        assert!(saved_game::decode(&file[..length], &tape[..split]).is_none());
        let salvaged = saved_game::salvage(&file[..length], &tape[..split]).unwrap();
        assert!(tape.starts_with(&salvaged.tape.to_string()));
        scores.push(salvaged.info.score);
    }
    scores.dedup();
    assert_eq!(scores, [1, 2, 3]);
}

#[test]
fn a_game_in_which_nothing_was_pressed_replaces_no_other() {
    let mut host = Host::new(Role::Script);
    host.play("tap start, wait 9, restart, wait 9");
    assert_eq!(host.games.len(), 0);
    let first = host.play("tap terminate, tap pause").screen;
    host.play("tap terminate, tap start, wait 20, tap terminate");
    assert_eq!(host.games.len(), 1);
    assert_eq!(host.play("tap pause").screen, first);
}

#[test]
fn a_resumed_game_that_only_equals_the_record_does_not_take_its_tape() {
    let mut host = Host::new(Role::Script);
    host.play("tap start, tap action, tap aux, tap start, tap action, tap terminate");
    host.effects.clear();
    host.play("tap pause, tap pause, tap aux");
    let is_record =
        |effect: &Effect| matches!(effect, Effect::Store(StorageRequest::Record { .. }));
    assert!(!host.effects.iter().any(is_record));
}
