//! The window with no X server, under Weston. That has no screen of its own: it draws into Xvfb,
//! from which it also takes the keys and the mouse.

use crate::rig::running::Running;
use crate::rig::window::{Desk, Picture, has_counted};
use crate::rig::{Ran, Rig, eventually, has};
use rustix::process::Signal;
use std::fs::File;
use std::process::{Command, Stdio};

const TALLY: &str = "--roms roms.toml --record game.tape";
const YELLOW: [u8; 3] = [0xf5, 0xc5, 0x18];

/// Its shell gives each new window the whole screen, of 400×700, and the focus.
fn compositor(rig: &Rig, desk: &Desk, backend: &str) -> Option<Running> {
    has(&["weston"]).then_some(())?;
    let mut weston = desk.program("weston");
    weston.env("XDG_RUNTIME_DIR", rig.path("")).arg(format!("--backend={backend}-backend.so"));
    weston.args(["--no-config", "--shell=kiosk-shell.so", "--socket=wayland", "--use-pixman"]);
    weston.args(["--width=400", "--height=700"]).stderr(Stdio::null());
    let weston = Running(weston.spawn().unwrap());
    eventually("the compositor", || rig.path("wayland").exists().then_some(()));
    Some(weston)
}

fn command(rig: &Rig, arguments: &str) -> Command {
    let mut command = rig.command(arguments);
    command.env("XDG_RUNTIME_DIR", rig.path("")).env("WAYLAND_DISPLAY", "wayland");
    command
}

fn open(rig: &Rig, desk: &Desk, arguments: &str) -> Running {
    let mut command = command(rig, arguments);
    command.stdout(File::create(rig.path("window.out")).unwrap()).stderr(Stdio::null());
    let console = Running(command.spawn().unwrap());
    desk.until("the window", |picture| picture.has_colour(YELLOW));
    // With no window manager, keys go to the window under the mouse.
    desk.xdo("mousemove 5 5");
    console
}

#[test]
fn keys_and_the_shortest_click_play_and_another_window_pauses() {
    let rig = Rig::new();
    let Some(desk) = Desk::new(&rig) else { return };
    let Some(_weston) = compositor(&rig, &desk, "x11") else { return };
    rig.tally(&[]);
    let mut console = open(&rig, &desk, TALLY);
    desk.xdo("key Return Left a w");
    has_counted(&desk, [1, 0, 0, 2, 0, 1, 0, 0, 0, 0]);
    desk.xdo("mousemove 328 627 click --repeat 5 --delay 0 1 keydown Right");
    let playing = has_counted(&desk, [1, 0, 0, 2, 1, 1, 0, 5, 0, 0]);

    let mut other = Running(command(&rig, "snake --home other").spawn().unwrap());
    desk.until("the other window", |picture| picture.field() != playing.field());
    eventually("the game is saved", || (!rig.saves().is_empty()).then_some(()));
    desk.xdo("keyup Right");
    other.signal(Signal::TERM);
    other.ended();
    desk.until("the pause mark", Picture::is_paused);
    console.signal(Signal::TERM);
    assert!(console.ended().success());
    let edges = rig.edges("game.tape");
    assert!(edges.ends_with("-right +pause -pause"), "{edges}");
    assert_eq!(rig.read("window.out"), "", "`host` keeps the first line for its link");
}

#[test]
fn the_game_is_saved_when_the_compositor_dies() {
    let rig = Rig::new();
    let Some(desk) = Desk::new(&rig) else { return };
    let Some(weston) = compositor(&rig, &desk, "x11") else { return };
    rig.tally(&[]);
    let mut console = open(&rig, &desk, "--roms roms.toml");
    desk.xdo("key Return space space");
    has_counted(&desk, [1, 0, 0, 0, 0, 0, 0, 2, 0, 0]);
    weston.signal(Signal::KILL);
    assert!(console.ended().success());
    assert_eq!(rig.frame("--roms roms.toml", "tap pause")["score"], 2);
}

#[test]
fn with_an_x_server_too_the_window_opens_there() {
    let rig = Rig::new();
    let Some(desk) = Desk::new(&rig) else { return };
    let Some(_weston) = compositor(&rig, &desk, "x11") else { return };
    let socket = rig.path("wayland");
    let (_console, id) = desk.launch(&[("WAYLAND_DISPLAY", socket.to_str().unwrap())], "");
    desk.until_size(&id, (400, 700));
}

#[test]
fn a_compositor_that_is_missing_or_has_no_keyboard_is_named() {
    let rig = Rig::new();
    Ran::of(&mut command(&rig, ""), "")
        .ended_with(1)
        .said(&["WAYLAND_DISPLAY names no compositor"]);
    let Some(desk) = Desk::new(&rig) else { return };
    let Some(_weston) = compositor(&rig, &desk, "headless") else { return };
    Ran::of(&mut command(&rig, ""), "").ended_with(1).said(&["has no keyboard or mouse"]);
}
