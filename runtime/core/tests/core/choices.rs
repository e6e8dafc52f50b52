//! Options, levels, puzzles and the featured variant.

use crate::host::Host;
use brick_core::Role;
use brick_sdk::host::tape::Step;

fn host(role: Role) -> Host {
    Host::with(role, ["counter", "vault"], Default::default(), Vec::new())
}

fn puzzle() -> Host {
    let mut host = host(Role::Script);
    host.play("cartridge vault, variant 2");
    host
}

#[test]
fn a_player_is_offered_the_featured_variant_and_a_tape_gets_the_first() {
    assert_eq!(host(Role::Script).play("tap right").variant, 1);
    let mut host = host(Role::Play);
    host.app.start_recording();
    assert_eq!(host.type_keys("right").variant, 2);
    host.app.close();
    host.serve();
    assert!(host.recording.contains("cartridge vault\nvariant 2\n"), "{}", host.recording);
}

#[test]
fn options_are_chosen_in_the_games_menu_and_last_until_they_are_changed() {
    let mut host = host(Role::Play);
    host.type_keys("right c");
    assert_eq!(host.row("Lock").note, "A hard lock sticks. Each choice has its own records.");
    host.go_to("Lock").type_keys("right");
    host.go_to("Dial").type_keys("left escape");
    assert_eq!(host.app.view().caption, "Lock: hard, Dial: fast");
    assert_eq!(host.type_keys("enter").screen.caption(), "0 hard fast");
    assert_eq!(host.type_keys("escape space enter").screen.caption(), "0 easy fast");
    assert_eq!(host.type_keys("escape left right enter").screen.caption(), "0 hard fast");

    let mut later =
        Host::with(Role::Play, ["vault", "counter"], host.stored_settings(), Vec::new());
    later.app.reopen(None);
    assert_eq!(later.type_keys("enter").screen.caption(), "0 hard fast");
}

#[test]
fn a_choice_that_is_not_on_offer_is_refused_with_those_that_are() {
    let mut host = puzzle();
    let mut refusal = |line| host.app.step(&Step::parse(line).unwrap().unwrap()).unwrap_err();
    assert_eq!(refusal("level 16"), "vault has no level 16; use 1 to 15");
    assert_eq!(
        refusal("option lock x"),
        "vault has no choice `x` for lock; use one of: easy, hard"
    );
    assert!(refusal("option lok hard").ends_with("did you mean `lock`?"));
}

#[test]
fn the_menus_level_stays_within_those_of_the_variant() {
    let mut host = puzzle();
    assert_eq!(host.play("level 14, tap up, tap up").level, 15);
    assert_eq!(host.play("variant 1").level, 10);
    assert_eq!(host.play("tap start").level, 10);
    assert_eq!(host.play("tap terminate, tap down").level, 9);
}

#[test]
fn no_level_is_carried_into_a_puzzle_or_out_of_one() {
    let mut host = host(Role::Play);
    for _ in 0..2 {
        assert_eq!(host.type_keys("up").level, 2);
        assert_eq!(host.type_keys("right").level, 1);
    }
}

#[test]
fn a_pads_start_plays_from_any_row_of_the_games_options() {
    let mut host = host(Role::Play);
    host.plug_in(crate::host::XBOX);
    host.type_keys("right c");
    let frame = host.go_to("Level").tap_pad("start");
    assert_eq!((frame.mode, frame.level), (brick_core::frame::Mode::Playing, 1));
}

#[test]
fn after_a_win_start_begins_the_next_level_and_restart_the_same() {
    let mut host = puzzle();
    assert_eq!(host.play("level 14, tap start, tap action, restart").level, 14);
    assert_eq!(host.play("tap action, tap start").level, 15);
    assert_eq!(host.play("tap action, tap start").level, 15);
}

#[test]
fn a_solved_puzzle_offers_the_next_level_if_there_is_one() {
    let mut host = host(Role::Play);
    host.type_keys("right");
    host.play("level 14");
    for (first, level) in [("Next level", 15), ("Play again", 15)] {
        host.type_keys("enter space");
        host.wait(60);
        let menu = host.menu();
        assert_eq!(menu.rows[menu.selected.unwrap()].label, first);
        assert_eq!(host.type_keys("space").level, level);
    }
}

#[test]
fn each_level_and_each_choice_of_rules_has_its_record_of_the_fewest_moves() {
    let mut host = puzzle();
    let mut record = |steps: &str| host.play(steps).high_score;
    assert_eq!(record("tap start, tap left, tap left"), 0);
    assert_eq!(record("tap action"), 2);
    assert_eq!(record("restart, tap left, tap left, tap left, tap action"), 2);
    assert_eq!(record("option dial fast, restart, tap left, tap action"), 1);
    assert_eq!(record("level 2"), 0);
    assert_eq!(record("level 1, option lock hard"), 0);
    assert_eq!(record("option lock easy, option dial slow"), 1);
}

#[test]
fn a_resumed_game_has_its_own_options() {
    let mut host = puzzle();
    host.play("option lock hard, tap start, tap left, tap terminate, option lock easy");
    assert_eq!(host.play("tap pause, tap pause, tap left").screen.caption(), "0 hard slow");
}

#[test]
fn the_help_has_the_options_and_the_credits() {
    let mut host = host(Role::Play);
    host.type_keys("right f1");
    assert_eq!(host.menu().text, "Lock: A hard lock sticks.\n\nVersion 1.2. Licence: MIT.");
}
