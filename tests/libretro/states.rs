//! Save states, down to the pixels. The crate's own tests take them through every game and menu.

use crate::rig::{Rig, repository, tap};
use brick_core::storage::crc32;

/// The state with the largest number for the last field of this name, and a checksum to match.
fn with_largest(field: &str, state: &[u8]) -> Vec<u8> {
    let length = u32::from_le_bytes(state[16..20].try_into().unwrap()) as usize;
    let mut body = state[24..][..length].to_vec();
    let cbor_key = cbor4ii::serde::to_vec(Vec::new(), &field).unwrap();
    let key_at = body.windows(cbor_key.len()).rposition(|bytes| bytes == cbor_key).unwrap();
    let value_at = key_at + cbor_key.len();
    let value: u64 = cbor4ii::serde::from_slice(&body[value_at..]).unwrap();
    let [old, new] = [value, u64::MAX].map(|it| cbor4ii::serde::to_vec(Vec::new(), &it).unwrap());
    body.splice(value_at..value_at + old.len(), new);
    let numbers = [body.len() as u32, crc32(&[&body])].map(u32::to_le_bytes);
    [&state[..16], numbers.as_flattened(), &body].concat()
}

#[test]
fn the_frames_after_a_state_are_the_same_again_and_in_a_fresh_process() {
    let Some(mut rig) = Rig::new() else { return };
    // With no files, each process begins at the same home screen.
    rig.save_folder = "";
    let duel = tap("a x down down a up up a") + "hold 1 a; run 1; hold 1 up; run 95;";
    let moments = [
        (String::new(), "run 30".into()),
        ("run 100;".into(), "run 20;".to_owned() + &tap("right")),
        (
            tap("a start up") + "hold 0 left; run 5;",
            "hold 0 left; run 12;".to_owned() + &tap("start"),
        ),
        (tap("b down"), tap("a down b b")),
        (duel, tap("up left select")),
    ];
    for (before, after) in moments {
        let again = format!("hold 0 none; hold 1 none; {after};");
        let first = rig.run(&format!("{before} save state; {again} load state; {again}"));
        let fresh = rig.run(&format!("load state; {again}"));
        let frames = fresh.lines("frame");
        assert!(first.lines("frame").ends_with(&[frames.clone(), frames].concat()), "{before}");
        assert!(fresh.pictures().windows(2).any(|pair| pair[0] != pair[1]));
        assert_eq!(first.lines("saved"), ["1 2097152"]);
    }
}

#[test]
fn frames_that_are_not_shown_leave_the_next_picture_as_it_would_be() {
    let Some(rig) = Rig::new() else { return };
    let play = tap("up up start down");
    let output = rig.run(&format!(
        "{} save state; {play} run 1; load state; enable 0; {play} enable 3; run 1",
        tap("a start")
    ));
    let frames = output.lines("frame");
    assert_eq!(frames[24], frames[41]);
}

#[test]
fn a_state_that_cant_be_used_is_refused_and_play_goes_on_as_before() {
    let Some(rig) = Rig::new() else { return };
    rig.write_tower();
    rig.run_with(Some("tower.wasm"), "save tower");
    rig.run(&format!("{} save good", tap("a start up")));
    let good = rig.read("good");
    let with_bit = |place: usize, bit: u8| {
        let mut bytes = good.clone();
        bytes[place] ^= bit;
        bytes
    };
    let cases = [
        (Vec::new(), "it is not a state of this core"),
        (vec![0; good.len()], "it is not a state of this core"),
        (good[..14].into(), "it is damaged; load another"),
        (good[..900].into(), "it is damaged; load another"),
        (with_bit(12, 2), "it is in version 3, and this core reads up to 1; update it"),
        (with_bit(19, 0x80), "it is damaged; load another"),
        (with_bit(900, 1), "it is damaged; load another"),
        (with_largest("saved_at", &good), "its clock is wrong; load another"),
        (with_largest("now", &good), "its clock is wrong; load another"),
        (with_largest("tick", &good), "its clock is wrong; load another"),
        (rig.read("tower"), "it is of the cartridge tower; load that first"),
    ];
    let mut script = "load good;".to_owned();
    let mut messages = Vec::new();
    for (number, (bytes, why)) in cases.iter().enumerate() {
        rig.write(&number.to_string(), bytes);
        script += &format!("load {number}; {}", tap("left"));
        messages.push(format!("The state can't be loaded: {why}"));
    }
    let output = rig.run(&script);
    assert_eq!(output.lines("loaded").concat(), "100000000000");
    assert_eq!(output.lines("message"), messages);
    let undisturbed = rig.run(&format!("load good; {}", tap("left").repeat(cases.len())));
    assert_eq!(output.lines("frame"), undisturbed.lines("frame"));
}

/// Each was saved by an earlier core, and is without its zeros. Never make one again.
#[test]
fn the_states_of_version_1_still_load_and_have_their_record() {
    for sample in ["ghost", "replay", "grid"] {
        let Some(rig) = Rig::new() else { return };
        let path = repository(&format!("tests/libretro/states/1-{sample}.state"));
        rig.write("state", std::fs::read(path).unwrap());
        assert_eq!(rig.run("load state; run 2").lines("loaded"), ["1"], "{sample}");
        assert_eq!(rig.scores("saves/brickconsole"), [202]);
    }
}
