//! Emulated USB pads, through real gilrs.

use crate::rig::pads::Bed;
use crate::rig::terminal::Terminal;
use crate::rig::{Ran, Rig};

const TALLY: &str = "--terminal --roms roms.toml --record game.tape";
const UNKNOWN_ID: &str = "03000000341200007856000001000000";

// The Xbox pad's buttons, and its hat.
const A: u32 = 0x130;
const B: u32 = 0x131;
const X: u32 = 0x133;
const LEFT_SHOULDER: u32 = 0x136;
const BACK: u32 = 0x13a;
const START: u32 = 0x13b;
const HAT_X: u32 = 16;
const HAT_Y: u32 = 17;

/// The tally, with pad 1 plugged in beforehand.
fn with(rig: &Rig, model: &str) -> Option<(Bed, Terminal)> {
    let mut bed = Bed::new(rig)?;
    rig.tally(&[]);
    bed.tell(&format!("plug 1 {model}"));
    let terminal = Terminal::run(&bed.command(rig, TALLY));
    terminal.shows("is connected");
    Some((bed, terminal))
}

/// Left, right, up and down on a d-pad that is two axes.
fn rock(bed: &mut Bed) {
    (0..2).for_each(|axis| bed.axis(1, axis, &[0, 127, 255, 127]));
}

#[test]
fn an_xbox_pad_alone_works_the_whole_console() {
    let rig = Rig::new();
    let Some((mut bed, mut terminal)) = with(&rig, "xbox") else { return };
    bed.axis(1, HAT_X, &[1, 0]);
    terminal.shows("B  SNAKE");
    bed.axis(1, HAT_X, &[-1, 0]);
    bed.tap(1, START);
    bed.axis(1, HAT_X, &[-1, 0, 1, 0, 1, 0]);
    bed.axis(1, HAT_Y, &[-1, 0, -1, 0, -1, 0, 1, 0]);
    bed.tap(1, A);
    terminal.shows("L1 R2 U3 D1 A1 held 0");
    bed.tap(1, START);
    terminal.shows("PAUSED");
    bed.tap(1, BACK);
    terminal.shows("Saved game, score 1");
    bed.tap(1, BACK);
    bed.tap(1, START);
    bed.tap(1, X);
    terminal.shows("GAME OVER");
    bed.button(1, LEFT_SHOULDER, true);
    terminal.shows("PRACTICE");
    bed.button(1, LEFT_SHOULDER, false);
    bed.button(1, BACK, true);
    bed.tap(1, A);
    terminal.shows("Hold Select+A or press it again");
    bed.tap(1, A);
    terminal.hides("PRACTICE");
    bed.tap(1, B);
    terminal.shows("HOW TO PLAY");
    bed.tap(1, START);
    assert!(terminal.program.ended().success());
    rig.run("replay --verify game.tape --roms roms.toml", "").passed();
}

#[test]
fn a_stick_steers_but_neither_drift_nor_a_slant_is_down() {
    let rig = Rig::new();
    let Some((mut bed, terminal)) = with(&rig, "xbox") else { return };
    bed.tap(1, START);
    bed.axis(1, 1, &[6000, 15000, 4000, 0]);
    bed.tell("send 1 3 0 -23000 3 1 23000");
    terminal.shows("L1 R0 U0 D0 A0 held 8");
    bed.tell("send 1 3 0 0 3 1 0");
    bed.axis(1, 0, &[20000, 15000, 20000, 15000, 0]);
    terminal.shows("L1 R1 U0 D0 A0 held 0");
    bed.axis(1, 1, &[32000, 0, -32000, 0]);
    terminal.shows("L1 R1 U1 D1 A0 held 0");
}

#[test]
fn a_cheap_pad_whose_d_pad_is_two_axes_has_all_four_ways() {
    let rig = Rig::new();
    let Some((mut bed, mut terminal)) = with(&rig, "retro") else { return };
    bed.tap(1, 0x129);
    rock(&mut bed);
    bed.tap(1, 0x121);
    terminal.shows("L1 R1 U1 D1 A1 held 0");
    terminal.quit();
    let buttons = ["start", "left", "right", "up", "down", "action"];
    assert_eq!(rig.edges("game.tape"), buttons.map(|b| format!("+{b} -{b}")).join(" "));
}

#[test]
fn an_unknown_pad_is_asked_for_its_buttons_once() {
    let rig = Rig::new();
    rig.write("home/settings.toml", "# Mine.\nfade = false # Crisp.\n");
    let Some((mut bed, mut terminal)) = with(&rig, "unknown") else { return };
    bed.tap(1, 0x120);
    terminal.shows("press Left");
    rock(&mut bed);
    // The second is taken already, and so are the last four, which may be left out.
    for code in [0x120, 0x120, 0x121, 0x122, 0x123, 0x120, 0x120, 0x120, 0x120] {
        bed.tap(1, code);
    }
    terminal.shows("No-name pad is ready.");
    terminal.quit();
    let settings = rig.read("home/settings.toml");
    assert!(settings.starts_with("# Mine.\nfade = false # Crisp.\n"), "{settings}");
    assert!(settings.contains(&format!("[pads.{UNKNOWN_ID}]")), "{settings}");

    let terminal = Terminal::run(&bed.command(&rig, TALLY));
    terminal.shows("No-name pad is connected.");
    bed.tap(1, 0x121);
    bed.axis(1, 0, &[0, 127]);
    bed.axis(1, 1, &[255, 127, 255, 127]);
    bed.tap(1, 0x120);
    terminal.shows("L1 R0 U0 D2 A1 held 0");
}

#[test]
fn a_known_pad_can_be_set_up_anew_and_a_key_cancels_that() {
    let rig = Rig::new();
    let Some((mut bed, terminal)) = with(&rig, "xbox") else { return };
    terminal.send("\x1bOR");
    terminal.shows("press Left");
    bed.tap(1, A);
    terminal.shows("press Right");
    terminal.send(" ");
    terminal.shows("Gamepad setup was cancelled.");
    bed.tap(1, START);
    bed.tap(1, A);
    terminal.shows("L0 R0 U0 D0 A1");
}

#[test]
fn a_mapping_in_the_environment_is_honoured() {
    let rig = Rig::new();
    let Some(mut bed) = Bed::new(&rig) else { return };
    rig.tally(&[]);
    bed.tell("plug 1 unknown");
    let mapping = format!("{UNKNOWN_ID},Mapped,a:b4,start:b5,leftx:a0,lefty:a1,platform:Linux,");
    let terminal = Terminal::run(bed.command(&rig, TALLY).env("SDL_GAMECONTROLLERCONFIG", mapping));
    terminal.shows("is connected.");
    bed.tap(1, 0x125);
    bed.tap(1, 0x124);
    bed.axis(1, 1, &[0, 127]);
    terminal.shows("L0 R0 U1 D0 A1 held 0");
}

#[test]
fn losing_the_pad_in_use_releases_and_pauses_and_any_pad_plays_on() {
    let rig = Rig::new();
    let Some((mut bed, mut terminal)) = with(&rig, "xbox") else { return };
    bed.tap(1, START);
    bed.tell("plug 2 retro");
    terminal.until("the second pad", |text| {
        text.matches("is connected").count() == 2 || text.contains("Retro")
    });
    bed.button(1, A, true);
    terminal.shows("A1 held 80");
    bed.tell("unplug 2");
    terminal.shows("is unplugged");
    assert!(!terminal.text().contains("PAUSED"));
    bed.tell("unplug 1");
    terminal.shows("PAUSED");
    terminal.hides("is unplugged");
    bed.tell("plug 1 xbox");
    terminal.shows("is connected");
    bed.tap(1, START);
    bed.tap(1, A);
    terminal.shows("A2 held 0");
    terminal.quit();
    let edges = "+start -start +action -action +pause -pause +pause -pause +action -action";
    assert_eq!(rig.edges("game.tape"), edges);
}

#[test]
fn the_pads_command_lists_them_shows_presses_and_explains_one_that_cannot_be_opened() {
    let rig = Rig::new();
    let Some(mut bed) = Bed::new(&rig) else { return };
    assert_eq!(
        Ran::of(&mut bed.command(&rig, "pads --list"), "").passed().out,
        "No pad is connected.\n"
    );
    for line in ["plug 1 xbox", "plug 2 unknown", "break 2"] {
        bed.tell(line);
    }
    let terminal = Terminal::run(&bed.command(&rig, "pads"));
    let text = terminal.shows("Ctrl-C ends this").replace('\n', "");
    assert!(
        text.contains("can't open No-name pad at /dev/input/event2") && text.contains("plug it"),
        "{text}"
    );
    assert!(text.contains("(id 030000005e0400008e02000014010000)"), "{text}");
    bed.tap(1, A);
    terminal.shows("pad 1: action = \"65840\"");
    bed.tell("unplug 1");
    terminal.shows("pad 1: unplugged");
}

#[test]
fn every_line_of_the_database_is_read_as_it_says() {
    let rig = Rig::new();
    let Some(_) = Bed::new(&rig) else { return };
    let mut python = rig.program("umockdev-wrapper");
    python.args(["/usr/bin/python3", "-B"]).arg(crate::rig::repository("tests/rig/pad_lines.py"));
    python.args([env!("CARGO_BIN_EXE_brickconsole"), concat!(env!("OUT_DIR"), "/pads.txt")]);
    let ran = Ran::of(python.env("TMPDIR", rig.path("")), "").passed();
    assert_eq!(ran.out, "717 lines: 711 play, 4 have no directions, 2 are for other drivers\n");
}

#[test]
fn a_line_may_have_a_crc_and_a_bad_one_costs_only_itself() {
    let rig = Rig::new();
    let Some(mut bed) = Bed::new(&rig) else { return };
    bed.tell("plug 1 unknown");
    let parts = "a:b4,start:b5,leftx:a0,lefty:a1";
    for good in [
        format!("03000241{},Mine,{parts}", &UNKNOWN_ID[8..]),
        format!("{UNKNOWN_ID},Mine,{parts},crc:4102"),
    ] {
        let lines = format!("{UNKNOWN_ID},Bad,a:q\n{good}\n{UNKNOWN_ID},Other,{parts},crc:1234");
        let mut command = bed.command(&rig, "pads --list");
        let ran = Ran::of(command.env("SDL_GAMECONTROLLERCONFIG", lines), "").passed();
        let ran = ran.said(&["SDL_GAMECONTROLLERCONFIG, line 1, is ignored: `a:q` needs"]);
        assert!(ran.out.contains(&format!("Mine (id {UNKNOWN_ID}) has a known")), "{}", ran.out);
    }
}

#[test]
fn an_inverted_axis_keeps_the_codes_that_stored_layouts_have() {
    let rig = Rig::new();
    let Some(mut bed) = Bed::new(&rig) else { return };
    bed.tell("plug 1 unknown");
    let line = format!("{UNKNOWN_ID},Mine,a:b0,dpleft:-a0,dpright:+a0,lefty:a1~");
    let terminal = Terminal::run(bed.command(&rig, "pads").env("SDL_GAMECONTROLLERCONFIG", line));
    terminal.shows("Ctrl-C ends this");
    (0..2).for_each(|axis| bed.axis(1, axis, &[0, 127]));
    terminal.shows("left = \"196608-\"");
    terminal.shows("down = \"196609\"");
}

#[test]
fn a_keyboard_that_is_listed_as_a_joystick_is_no_pad() {
    let rig = Rig::new();
    let Some(mut bed) = Bed::new(&rig) else { return };
    rig.tally(&[]);
    bed.tell("plug 1 xbox");
    bed.tell("plug 2 keyboard");
    let listed = Ran::of(&mut bed.command(&rig, "pads --list"), "").passed().out;
    assert_eq!(listed.lines().count(), 1, "{listed}");
    let terminal = Terminal::run(&bed.command(&rig, TALLY));
    terminal.shows("is connected.");
    bed.tap(1, START);
    terminal.shows("A0");
    bed.tap(2, 115);
    bed.tap(1, A);
    terminal.shows("A1 held 0");
}

#[test]
fn a_quick_turn_counts_on_a_d_pad_that_is_two_axes() {
    let rig = Rig::new();
    let Some((mut bed, terminal)) = with(&rig, "retro") else { return };
    bed.tap(1, 0x129);
    bed.axis(1, 0, &[0]);
    terminal.shows("L1 R0 U0");
    // A stick that is pushed so never counts as Up.
    bed.axis(1, 1, &[0]);
    terminal.shows("R0 U1 D0");
}
