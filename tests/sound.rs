//! What reaches the real audio library, whose device is a file here.

#![cfg(all(feature = "sound", target_os = "linux"))]

use crate::rig::terminal::Terminal;
use crate::rig::{Ran, Rig, eventually, skip};
use std::io::Read;

/// `None` if the test is to be skipped.
fn console(rig: &Rig, arguments: &str) -> Option<Terminal> {
    if !std::path::Path::new("/usr/share/alsa/alsa.conf").exists() && !skip("libasound2") {
        return None;
    }
    let device = format!(
        "pcm.default {{ type file; slave.pcm {{ type null }}; file {:?} }}",
        rig.path("out.raw")
    );
    let mut console = rig.command(&format!("--terminal {arguments}"));
    Some(Terminal::run(console.env("ALSA_CONFIG_PATH", rig.write("alsa.conf", device))))
}

/// The pitch of each stretch of sound that has ended, from its first 20 ms or less.
fn pitches(rig: &Rig) -> Vec<i32> {
    let bytes = std::fs::read(rig.path("out.raw")).unwrap_or_default();
    let samples: Vec<i16> =
        bytes.chunks_exact(2).map(|b| i16::from_ne_bytes([b[0], b[1]])).collect();
    let mut sounds: Vec<&[i16]> = samples.split(|&sample| sample == 0).collect();
    sounds.pop();
    let pitch = |sound: &[i16]| {
        let falls: Vec<usize> =
            (1..sound.len().min(960)).filter(|&i| sound[i - 1] > 0 && sound[i] < 0).collect();
        let length = falls.last()? - falls[0];
        Some((48_000.0 * (falls.len() - 1) as f64 / length as f64).round() as i32)
    };
    sounds.into_iter().filter_map(pitch).collect()
}

#[test]
fn the_tune_and_an_effect_are_played() {
    let rig = Rig::new();
    let Some(terminal) = console(&rig, "") else { return };
    eventually("the tune", || (pitches(&rig).len() == 3).then_some(()));
    terminal.send("d");
    let heard =
        eventually("the menu's tick", || Some(pitches(&rig)).filter(|heard| heard.len() == 4));
    assert!(heard.iter().zip([587, 784, 1047, 880]).all(|(a, b)| (a - b).abs() <= 2), "{heard:?}");
}

#[test]
fn sound_comes_back_when_the_device_does() {
    let rig = Rig::new();
    // The device is a pipe, which breaks when its reader goes.
    Ran::of(rig.program("mkfifo").arg("out.raw"), "").passed();
    let Some(terminal) = console(&rig, "") else { return };
    let mut pipe = std::fs::File::open(rig.path("out.raw")).unwrap();
    pipe.read_exact(&mut [0; 2]).unwrap();
    std::fs::remove_file(rig.path("out.raw")).unwrap();
    std::fs::create_dir(rig.path("out.raw")).unwrap();
    drop(pipe);
    terminal.send("d");
    terminal.shows("SNAKE");

    std::fs::remove_dir(rig.path("out.raw")).unwrap();
    eventually("the menu's tick", || {
        terminal.send("w");
        std::thread::sleep(std::time::Duration::from_millis(50));
        pitches(&rig).iter().any(|pitch| (pitch - 880).abs() <= 2).then_some(())
    });
}

#[test]
fn a_cartridges_music_loops() {
    let rig = Rig::new();
    rig.compile("tests/cartridges/vault.c", "vault", &[]);
    rig.write("home/settings.toml", "[sound]\nmusic = true\n");
    let Some(terminal) = console(&rig, "./libvault.so") else { return };
    terminal.shows("VAULT");
    terminal.send("\r");
    let rounds = || pitches(&rig).iter().filter(|&&pitch| (pitch - 440).abs() <= 2).count();
    eventually("three rounds", || (rounds() >= 3).then_some(()));
}
