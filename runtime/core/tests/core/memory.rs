//! What a cartridge remembers from game to game.

use crate::host::Host;
use brick_core::Role;
use brick_sdk::host::tape::{self, Step};
use brick_sdk::{Generator, Random};

/// A small number is one byte of CBOR, so the host's memory is `[coins]`.
fn host(role: Role, memory: &[u8]) -> Host {
    Host::with(role, ["vault", "vault"], Default::default(), memory.into())
}

fn coins(host: &mut Host, steps: &str) -> String {
    host.play(steps).screen.caption().split(' ').next().unwrap().into()
}

#[test]
fn it_is_stored_at_once_and_the_next_game_begins_with_it() {
    let mut host = host(Role::Script, &[5]);
    assert_eq!(coins(&mut host, "tap start, tap extra"), "6");
    assert_eq!(host.memory, [6]);
    assert_eq!(coins(&mut host, "restart"), "6");
}

#[test]
fn a_resumed_game_knows_what_later_games_have_remembered() {
    let mut host = host(Role::Script, &[]);
    host.play("tap start, tap extra, variant 2, tap start, tap extra, tap extra, variant 1");
    assert_eq!(coins(&mut host, "tap pause, tap pause, tap extra"), "4");
    assert_eq!(host.memory, [4]);
}

#[test]
fn practice_neither_adds_to_it_nor_takes_from_it() {
    let mut host = host(Role::Script, &[]);
    host.play("tap start, wait 9, tap extra, tap extra, tap extra, wait 1");
    assert_eq!(coins(&mut host, "rewind 5, tap extra"), "1");
    assert_eq!(host.memory, [3]);
}

#[test]
fn a_recording_brings_its_own_and_leaves_the_players_alone() {
    for (header, expected) in [("tape 1", "1"), ("memory 02", "3"), ("memory", "1")] {
        let mut host = host(Role::Script, &[5]);
        assert_eq!(coins(&mut host, &format!("{header}, tap start, tap extra")), expected);
        assert_eq!(host.memory, [5]);
    }
}

#[test]
fn whatever_is_recorded_verifies_whatever_the_verifier_remembers() {
    let steps = [
        "tap start",
        "tap extra",
        "tap extra",
        "tap action",
        "tap left",
        "wait 130",
        "rewind 100",
        "restart",
        "tap terminate, tap pause, tap pause",
        "variant 1",
        "variant 2",
        "level 12",
        "option dial fast",
        "cartridge vault",
        "tap up",
        "memory 03",
    ];
    let mut recalls = 0;
    for seed in 0..200 {
        let mut dice = Generator::new(seed);
        let mut player = host(Role::Script, &[7][..seed as usize % 2]);
        player.app.start_recording();
        for _ in 0..40 {
            player.play(dice.pick(&steps).unwrap());
        }
        player.app.close();
        player.serve();
        let mut verifier = host(Role::Script, &[20]);
        for step in tape::parse(&player.recording).unwrap() {
            verifier.app.step(&step).unwrap();
            verifier.serve();
            recalls += u32::from(matches!(step, Step::Recall(_)));
            if matches!(step, Step::Check { .. }) {
                assert_eq!(verifier.app.check(), Some(step), "seed {seed}:\n{}", player.recording);
            }
        }
        assert_eq!(verifier.memory, [20]);
    }
    assert!(recalls > 50, "{recalls}");
}
