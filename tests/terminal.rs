//! The terminal front end, in a real pseudo-terminal.

use crate::rig::terminal::Terminal;
use crate::rig::{Rig, eventually};
use rustix::process::Signal;

const LEFT: &str = "\x1b[D";

fn tally(rig: &Rig) -> Terminal {
    rig.tally(&[]);
    let terminal = Terminal::console(rig, "--roms roms.toml --record game.tape");
    terminal.send("\r");
    terminal.shows("L0 R0 U0 D0 A0 held 0");
    terminal
}

fn is_restored(terminal: &Terminal) {
    eventually("the terminal is restored", || terminal.is_restored().then_some(()));
}

#[test]
fn the_whole_handheld_fits_80_by_24() {
    let rig = Rig::new();
    let terminal = Terminal::console(&rig, "tetris --variant 2 --seed 1");
    terminal.send("\rcaawp");
    insta::assert_snapshot!("paused", terminal.shows("Show field"));
    terminal.send("h");
    insta::assert_snapshot!("help", terminal.shows("[Esc] Back"));
}

#[test]
fn it_starts_when_there_is_no_display_and_without_either_points_to_headless() {
    let rig = Rig::new();
    let mut terminal = Terminal::run(&rig.command(""));
    terminal.shows("A  TETRIS");
    terminal.send("q");
    assert!(terminal.program.ended().success());
    terminal.shows("using the terminal");
    rig.run("", "").ended_with(1).said(&["no display", "brickconsole headless"]);
    rig.run("--terminal", "").ended_with(1).said(&["not a terminal", "brickconsole headless"]);
}

#[test]
fn no_tap_is_lost_and_only_what_changed_is_written() {
    let rig = Rig::new();
    let terminal = tally(&rig);
    terminal.send(&format!("{}D", LEFT.repeat(500)));
    terminal.shows("L500 R1 U0 D0 A0 held 0");
    terminal.take_bytes();
    terminal.send("s");
    terminal.shows("D1 A0 held 0");
    let bytes = terminal.take_bytes();
    assert!(bytes.len() < 40, "{:?}", String::from_utf8_lossy(&bytes));
}

#[test]
fn with_the_kitty_protocol_a_key_is_down_until_its_release() {
    let rig = Rig::new();
    let terminal = tally(&rig);
    assert!(String::from_utf8_lossy(&terminal.take_bytes()).contains("\x1b[>11u"));
    terminal.send("\x1b[13;1:3u\x1b[1;1D\x1b[1;1:2D\x1b[1;1:2D");
    terminal.shows("L1 R0 U0 D0 A0 held 8");
    terminal.hides("repeats 0");
    terminal.send("\x1b[1;1:3D");
    terminal.shows("L1 R0 U0 D0 A0 held 0");
}

#[test]
fn the_mouse_presses_buttons_and_clicks_cells_and_a_lost_focus_pauses() {
    let rig = Rig::new();
    let mut terminal = Terminal::console(&rig, "minesweeper --seed 2 --record game.tape");
    let click =
        |button, x, y| terminal.send(&format!("\x1b[<{button};{x};{y}M\x1b[<{button};{x};{y}m"));
    click(0, 3, 24);
    click(0, 14, 9);
    click(2, 2, 2);
    terminal.send("\x1b[O");
    terminal.shows("PAUSED");
    terminal.quit();
    assert_eq!(rig.edges("game.tape"), "+start -start +action -action +alt -alt +pause -pause");
    assert!(rig.read("game.tape").contains("point 6 7\n"));
    rig.run("replay --verify game.tape", "").passed();
}

#[test]
fn a_terminal_that_is_too_small_says_so_and_pauses() {
    let rig = Rig::new();
    let terminal = tally(&rig);
    terminal.resize(60, 10);
    terminal.shows("too small: 60x10");
    terminal.resize(100, 30);
    assert!(!terminal.shows("PAUSED").contains("too small"));
}

#[test]
fn no_color_and_a_plain_locale_are_honoured() {
    let rig = Rig::new();
    let drawn = |name, value| {
        let terminal = Terminal::run(rig.command("--terminal --variant 2").env(name, value));
        terminal.shows("TETRIS");
        terminal.send("\r");
        terminal.shows("Rows 0");
        String::from_utf8(terminal.take_bytes()).unwrap()
    };
    let (colourless, plain) = (drawn("NO_COLOR", "1"), drawn("LC_ALL", "C"));
    assert!(!colourless.contains(";5;") && !colourless.is_ascii());
    assert!(plain.contains(";5;") && plain.is_ascii());
}

#[test]
fn what_a_cartridge_prints_goes_to_a_file() {
    let rig = Rig::new();
    let terminal = tally(&rig);
    terminal.send("w");
    eventually("the print", || rig.read("home/cache/prints.log").contains("a print").then_some(()));
    assert!(!terminal.shows("U1").contains("a print"));
}

#[test]
fn the_terminal_is_restored_however_the_console_ends() {
    let ways: [fn(&Terminal); 4] = [
        |terminal| terminal.send("\x1b[21~"),
        |terminal| terminal.send("\x03"),
        |terminal| terminal.program.signal(Signal::TERM),
        |terminal| terminal.program.signal(Signal::HUP),
    ];
    for end in ways {
        let rig = Rig::new();
        let mut terminal = tally(&rig);
        assert!(!terminal.is_restored());
        end(&terminal);
        assert!(terminal.program.ended().success());
        is_restored(&terminal);
        assert!(String::from_utf8_lossy(&terminal.take_bytes()).contains("\x1b[<1u"));
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_the_game_returns_paused() {
    let rig = Rig::new();
    let terminal = tally(&rig);
    terminal.send("\x1a");
    eventually("it stops", || terminal.program.is_stopped().then_some(()));
    is_restored(&terminal);
    terminal.program.signal(Signal::CONT);
    terminal.shows("PAUSED");
    assert!(!terminal.is_restored());
    terminal.send("p ");
    terminal.shows("A1");
}

#[test]
fn an_arrow_puts_the_pause_menu_aside_and_a_game_over_says_what_is_next() {
    let rig = Rig::new();
    let terminal = tally(&rig);
    terminal.send(" p");
    terminal.shows("Quit to menu");
    terminal.send("a");
    assert!(terminal.hides("Quit to menu").contains("│  PAUSE"));
    terminal.send("p ");
    terminal.shows("A2");
    terminal.send("c");
    terminal.shows("New record!");
    terminal.shows("Play again");
}
