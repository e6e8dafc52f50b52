//! Two on one console: joining, duels and ghosts.

use crate::host::{Host, XBOX};
use crate::tug::{PUZZLE, RACE, SHARED, SOLO, SPLIT};
use brick_core::display::json;
use brick_core::display::terminal::Page;
use brick_core::frame::{Frame, Mode, Opponent};
use brick_core::input::pad::Change;
use brick_core::settings::Settings;
use brick_core::{Event, Role};
use serde_json::{Value, json};

fn console(role: Role, setup: &str) -> Host {
    let settings = Settings { countdown: false, ..Settings::default() };
    let mut host = Host::with(role, ["tug", "counter"], settings, Vec::new());
    host.play(setup);
    host
}

fn duel(variant: u32) -> Host {
    console(Role::Script, &format!("variant {variant}, players 2, tap start"))
}

fn scores(frame: &Frame) -> [u32; 2] {
    [1, 2].map(|player| frame.of_player(player).score)
}

fn result(frame: &Frame) -> (Mode, Option<u32>) {
    (frame.mode, frame.two_players.as_ref().unwrap().winner)
}

fn shot(host: &mut Host, name: &str, size: (u16, u16)) {
    host.frame();
    let page = Page::of(host.app.view(), size).text();
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, page);
    });
}

#[test]
fn each_game_of_a_duel_is_the_one_that_its_player_would_have_alone() {
    let first = "tap left, wait 3, hold action 14";
    let alone = |steps: &str| {
        console(Role::Script, &format!("variant {SOLO}, tap start")).play(steps).screen
    };
    let frame =
        duel(SOLO).play(&format!("player 2, press down, player 1, {first}, player 2, tap up"));
    assert_eq!(frame.of_player(1).screen, alone(first));
    assert_eq!(frame.of_player(2).screen, alone("press down, wait 17, tap up"));
}

#[test]
fn a_duel_by_score_lasts_until_both_have_ended() {
    let mut host = duel(SOLO);
    let frame = host.play("tap action, tap alt, player 2, tap action, tap action, wait 5");
    assert_eq!(result(&frame), (Mode::Playing, None));
    assert_eq!([1, 2].map(|player| frame.of_player(player).mode), [Mode::Lost, Mode::Playing]);
    assert_eq!(result(&host.play("tap alt")), (Mode::Lost, Some(2)));
    assert_eq!(result(&duel(SOLO).play("tap alt, player 2, tap aux")), (Mode::Drawn, None));
    assert!(host.scores.records.is_empty(), "a duel sets no record");
}

#[test]
fn a_race_is_decided_by_the_tick_after_the_first_win() {
    let won = duel(RACE).play("wait 9, player 2, tap aux, wait 100");
    assert_eq!(result(&won), (Mode::Lost, Some(2)));
    assert!(won.screen.caption().starts_with("10 "), "{won:?}");
    let level = duel(RACE).play("wait 9, tap aux, player 2, tap aux");
    assert_eq!(result(&level), (Mode::Drawn, None));
    let mut host = duel(RACE);
    assert_eq!(host.play("player 2, tap alt, wait 50").mode, Mode::Playing);
    assert_eq!(result(&host.play("player 1, tap aux")), (Mode::Won, Some(1)));
}

#[test]
fn a_puzzle_is_lost_once_it_has_taken_more_moves_than_the_others_win() {
    let mut host = duel(PUZZLE);
    assert_eq!(host.play("tap action, tap aux, player 2, tap action").mode, Mode::Playing);
    assert_eq!(result(&host.play("tap action")), (Mode::Won, Some(1)));
}

#[test]
fn start_and_pause_act_for_both() {
    let mut host = console(Role::Script, &format!("variant {SOLO}, players 2, player 2"));
    let paused = host.play("tap start, wait 2, tap pause, wait 9, player 1, tap action");
    assert_eq!((paused.mode, scores(&paused)), (Mode::Paused, [0, 0]));
    let frame = host.play("tap pause, wait 1");
    assert!(frame.screens().all(|screen| screen.caption().starts_with("3 ")), "{frame:?}");
}

#[test]
fn a_frame_has_the_players_and_the_winner_only_with_two() {
    let json = |frame: Frame| serde_json::from_str::<Value>(&json::line(0, &frame)).unwrap();
    let alone = json(console(Role::Script, &format!("variant {SOLO}")).play("tap start"));
    assert_eq!((alone.get("players"), alone.get("winner")), (None, None));

    let mut host = console(Role::Script, &format!("variant {SPLIT}, tap start"));
    let playing = json(host.play("player 2, tap action"));
    assert_eq!(playing.get("winner"), Some(&Value::Null));
    assert_eq!(playing["field"], playing["players"][0]["field"]);
    let second = &playing["players"][1];
    assert_eq!(
        json!([second["field"][19], second["score"], second["level"]]),
        json!(["..#.......", 1, 1])
    );
    assert_eq!(json(host.play("tap aux"))["winner"], 2);
}

#[test]
fn games_for_two_are_saved_rewound_and_recorded() {
    for setup in [format!("variant {SHARED}"), format!("variant {SOLO}, players 2")] {
        let mut host = console(Role::Script, &setup);
        host.app.start_recording();
        host.play("tap start, tap action, player 2, tap action, tap action, press left, wait 130");
        let paused = host.play("tap pause, release left");
        host.play("tap terminate, players 1");
        assert!(host.games.values().all(|game| game.info.two_players));
        assert_eq!(host.play("tap pause"), paused);

        assert_eq!(scores(&host.play("tap pause, wait 9, tap action, wait 9")), [1, 3]);
        let end = host.play("rewind 10, player 1, tap action, wait 1");
        assert_eq!(scores(&end), [2, 2]);
        host.app.close();
        host.serve();
        assert_eq!(console(Role::Script, "").play(&host.recording), end, "{}", host.recording);
    }
}

#[test]
fn a_duel_goes_on_when_its_processes_die() {
    let steps = "tap action, player 2, hold action 30";
    let mut host = duel(SOLO);
    host.play(steps);
    host.processes.kill_all();
    assert_eq!(host.play(steps), duel(SOLO).play(&format!("{steps}, {steps}")));
}

#[test]
fn two_share_the_keyboard_with_player_1_on_the_left() {
    let mut host = console(Role::Play, &format!("variant {SPLIT}"));
    host.type_keys("enter up");
    shot(&mut host, "joining", (80, 23));
    assert!(host.wait(50).screen.caption().starts_with("0 "), "the game waits for its players");
    host.type_keys("f");
    assert_eq!(scores(&host.type_keys("f space l z q r m")), [2, 1]);
    assert!(!host.app.view().muted && host.app.view().menu.is_none());

    // The same button of both, at once.
    host.key("a", true);
    assert!(host.type_keys("left").screen.caption().starts_with("0 3 2 "));
    shot(&mut host, "two_screens", (80, 24));
    shot(&mut host, "two_screens_in_a_narrow_terminal", (50, 24));
    assert_eq!(result(&host.type_keys("j")), (Mode::Lost, Some(2)));
    host.wait(60);
    assert_eq!(host.menu().title, "PLAYER 2 WINS");
    host.choose(&["Play again"]);
    assert_eq!(scores(&host.type_keys("l")), [0, 1], "they need not join again");
}

#[test]
fn beside_a_pad_the_other_player_has_the_whole_keyboard() {
    let mut host = console(Role::Play, &format!("variant {SHARED}"));
    host.plug_in(XBOX);
    host.tap_pad("start");
    assert_eq!(host.row("Player 1").value, "Test pad");
    host.type_keys("left");
    host.tap_pad("a a");
    assert_eq!(scores(&host.type_keys("space f l")), [2, 1]);
}

#[test]
fn a_pad_takes_over_from_one_whose_keys_have_taken_both_seats() {
    let mut host = console(Role::Play, &format!("variant {SHARED}"));
    host.plug_in(XBOX);
    host.type_keys("enter space up");
    host.tap_pad("a a a");
    assert_eq!(scores(&host.type_keys("space")), [1, 2]);
}

#[test]
fn a_game_for_two_that_nobody_joined_is_not_saved() {
    let mut host = console(Role::Play, &format!("variant {SHARED}"));
    assert_eq!(host.type_keys("enter escape").mode, Mode::Menu);
    assert_eq!(host.saved_scores(), [0; 0]);
}

#[test]
fn the_notice_of_a_lost_pad_names_its_player() {
    let mut host = console(Role::Play, &format!("variant {SHARED}"));
    host.type_keys("enter");
    for pad in [4, 7] {
        host.plug_in_pad(pad, XBOX);
        host.tap_pad("a");
    }
    host.input(Event::Pad(7, Change::Disconnected));
    host.frame();
    let notice = host.app.view().notice.clone().unwrap();
    assert_eq!(notice, "Test pad is unplugged.\nPlayer 2 has no gamepad.");
}

#[test]
fn a_lost_pad_pauses_and_comes_back_as_the_same_player() {
    let mut host = console(Role::Play, &format!("variant {SHARED}"));
    host.type_keys("enter");
    for pad in [4, 7, 9] {
        host.plug_in_pad(pad, XBOX);
        host.tap_pad("a");
    }
    host.input(Event::Pad(9, Change::Disconnected));
    assert_eq!(scores(&host.type_keys("space")), [0, 0], "only the first two have joined");
    assert_eq!(host.frame().mode, Mode::Playing);

    host.input(Event::Pad(4, Change::Disconnected));
    assert_eq!(host.frame().mode, Mode::Paused);
    host.pad = 7;
    host.tap_pad("start");
    assert_eq!(host.row("Player 1").value, "Press a button");
    host.plug_in_pad(5, XBOX);
    host.tap_pad("a a");
    host.pad = 7;
    assert_eq!(scores(&host.tap_pad("a")), [2, 1]);
}

#[test]
fn a_game_for_one_takes_any_device() {
    let mut host = console(Role::Play, &format!("variant {SOLO}"));
    host.type_keys("enter space");
    for pad in [1, 2] {
        host.plug_in_pad(pad, XBOX);
        host.tap_pad("a");
    }
    assert_eq!(host.frame().score, 3);
}

#[test]
fn a_duel_is_chosen_in_the_games_options() {
    let mut host = console(Role::Play, &format!("variant {SOLO}"));
    host.type_keys("c");
    host.go_to("Players").type_keys("right");
    assert_eq!(host.row("Players").value, "2 (duel)");
    assert!(host.choose(&["Play"]).has_two_screens());
}

#[test]
fn a_record_races_as_a_ghost_and_can_be_beaten() {
    let mut host = console(Role::Play, &format!("variant {SOLO}"));
    host.type_keys("enter");
    host.wait(10);
    let early = host.type_keys("space");
    host.wait(10);
    host.type_keys("space z");
    host.wait(60);
    host.choose(&["Records", "1.", "Race this ghost"]);

    let frame = host.wait(10);
    assert_eq!(frame.two_players.as_ref().unwrap().opponent, Opponent::Ghost);
    assert_eq!(frame.of_player(2).screen, early.screen);
    // A loss is judged against all of the ghost's game.
    let frame = host.type_keys("space z");
    assert_eq!((scores(&frame), result(&frame).1), ([1, 2], Some(2)));

    host.wait(60);
    host.choose(&["Play again"]);
    assert_eq!(host.wait(10).of_player(2).screen, early.screen);
    host.type_keys("space space space z");
    host.wait(60);
    let menu = host.menu();
    assert_eq!((&*menu.title, &*menu.text), ("YOU WIN", "New record!"));
    assert_eq!(host.choose(&["Quit to menu"]).two_players, None);
    assert_eq!(host.type_keys("enter").two_players, None);
}
