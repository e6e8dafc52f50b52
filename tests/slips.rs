//! No press that the player didn't mean, through the real terminal, window and gilrs.

use crate::rig::pads::Bed;
use crate::rig::terminal::Terminal;
use crate::rig::window::{Desk, Picture};
use crate::rig::{Ran, Rig, eventually, has};
use std::thread::sleep;
use std::time::{Duration, Instant};

const TALLY: &str = "--roms roms.toml --record game.tape";
const A: u32 = 0x130;
const START: u32 = 0x13b;

fn playing(rig: &Rig) -> Terminal {
    rig.tally(&[]);
    let terminal = Terminal::console(rig, TALLY);
    terminal.send("\r");
    terminal.shows("L0 R0 U0 D0 A0");
    terminal
}

/// Sends each part after its pause, in milliseconds. False if the machine made a pause much longer.
fn send_slowly(terminal: &Terminal, parts: &[(u64, &str)]) -> bool {
    let mut is_on_time = true;
    for &(pause, bytes) in parts {
        let began = Instant::now();
        sleep(Duration::from_millis(pause));
        terminal.send(bytes);
        is_on_time &= began.elapsed() < Duration::from_millis(pause + 20);
    }
    is_on_time
}

/// The buttons that go down when a game is sent these parts. A busy machine may need a few tries.
fn pressed_by(settings: &str, parts: &[(u64, &str)]) -> String {
    eventually("the parts are sent on time", || {
        let rig = Rig::new();
        rig.write("home/settings.toml", settings);
        let mut terminal = playing(&rig);
        send_slowly(&terminal, parts).then_some(())?;
        terminal.quit();
        let edges = rig.edges("game.tape");
        Some(edges.split(' ').skip(2).filter(|edge| edge.starts_with('+')).collect())
    })
}

#[test]
fn a_held_key_that_stalls_is_two_presses_unless_it_moves_sideways() {
    let hold = [0, 300, 50, 50, 50, 160, 50, 50, 50].map(|pause| (pause, "d"));
    assert_eq!(pressed_by("[keys]\ndown = 'd'", &hold), "+down+down");
    assert_eq!(pressed_by("", &hold), "+right".repeat(9));
}

#[test]
fn an_arrow_in_pieces_is_an_arrow_and_option_with_one_is_nothing() {
    let parts = [(0, "\x1b"), (10, "["), (10, "D"), (10, "\x1b\x1b[B"), (10, " ")];
    assert_eq!(pressed_by("", &parts), "+left+action");
}

#[test]
fn in_a_terminal_a_key_with_ctrl_alt_or_super_is_not_the_games() {
    let old_way = "\x13\x12\x12\x1bs\x1b[1;5B\x1b[1;3B";
    let kitty = "\x1b[13;1:3u\x1b[115;9u\x1b[115;9:3u\x1b[57442;5u\x1b[115;5u\x1b[115;5:3u";
    assert_eq!(pressed_by("", &[(0, old_way), (0, kitty), (0, "\x1b[97u")]), "+left");
}

#[test]
fn with_the_kitty_protocol_the_keypad_has_its_own_keys_and_ctrl_c_quits_in_cyrillic() {
    let rig = Rig::new();
    rig.write("home/settings.toml", "[keys]\nright = 'keypad_6'");
    let mut terminal = playing(&rig);
    terminal.send("6\x1b[57405u\x1b[57405;1:3u");
    terminal.shows("L0 R1 U0");
    terminal.send("\x1b[1089;5u");
    assert!(terminal.program.ended().success());
}

#[test]
fn in_gnu_screen_every_cell_has_the_glass_for_its_background() {
    if !has(&["screen"]) {
        return;
    }
    let rig = Rig::new();
    let mut screen = rig.program("screen");
    screen.env("SCREENDIR", rig.path("sockets"));
    screen.args(["-c", "/dev/null", "-T", "screen-256color", crate::rig::BINARY, "--terminal"]);
    let mut terminal = Terminal::run(&screen);
    terminal.shows("[MENU] Esc");
    let shown = terminal.screen();
    let cells = (0..24).flat_map(|row| (0..79).map(move |column| (row, column)));
    let bare = cells.filter(|&(row, column)| {
        shown.cell(row, column).unwrap().bgcolor() == vt100::Color::Default
    });
    let count = bare.count();
    terminal.quit();
    assert_eq!(count, 0);
}

fn is_counted(picture: &Picture, column: usize) -> bool {
    picture.field()[0].as_bytes()[column] == b'#'
}

#[test]
fn the_desktops_shortcuts_neither_play_nor_pause_nor_leave_a_key_down() {
    let rig = Rig::new();
    let Some(desk) = Desk::new(&rig) else { return };
    let shortcut = |key| {
        format!(
            "<keybind key='{key}'><action name='Execute'><command>true</command></action></keybind>"
        )
    };
    let keys = shortcut("XF86AudioRaiseVolume") + &shortcut("W-u");
    let settings = format!("<openbox_config><keyboard>{keys}</keyboard></openbox_config>");
    rig.write("xdg/XDG_CONFIG_HOME/openbox/rc.xml", settings);
    let Some(_manager) = desk.manage() else { return };
    rig.tally(&[]);
    let (mut console, id) = desk.launch(&[], TALLY);
    eventually("the focus", || (desk.xdo("getwindowfocus -f").trim() == id).then_some(()));
    desk.xdo("key Return super+Down ctrl+r ctrl+r alt+Down XF86AudioRaiseVolume super+u sleep 0.2");
    desk.xdo("key Left F10");
    assert!(console.ended().success());
    assert_eq!(rig.edges("game.tape"), "+start -start +left -left");
    assert!(!rig.read("game.tape").contains("restart"));
}

#[test]
fn on_azerty_the_key_in_the_place_of_left_does_not_quit() {
    let rig = Rig::new();
    let Some(desk) = Desk::new(&rig).filter(|_| has(&["setxkbmap"])) else { return };
    Ran::of(desk.program("setxkbmap").arg("fr"), "").passed();
    rig.tally(&[]);
    let _console = desk.open(TALLY);
    desk.xdo("key Return 38");
    desk.until("the pause mark", Picture::is_paused);
    desk.xdo("key space Right");
    desk.until("the game goes on", |picture| is_counted(picture, 4));
}

#[test]
fn a_middle_click_is_a_press_of_a_only_on_a_number() {
    let rig = Rig::new();
    let Some(desk) = Desk::new(&rig) else { return };
    let opening = "tap start\npoint 6 7\ntap action\n";
    let field = rig.frame("minesweeper --seed 2 --home elsewhere", opening)["field"].clone();
    let click = |is_wanted: fn(char) -> bool| {
        let rows = field.as_array().unwrap().iter().map(|row| row.as_str().unwrap());
        let (x, y) = (0..).zip(rows).find_map(|(y, row)| Some((row.find(is_wanted)?, y))).unwrap();
        format!("mousemove {} {} click 2", 50 + 20 * x, 64 + 20 * y)
    };
    let (mut console, _) = desk.open("minesweeper --seed 2 --record game.tape");
    desk.xdo("key Return");
    desk.until("a covered field", |picture| picture.field()[0] == "##########");
    desk.xdo("mousemove 170 204 click 1");
    desk.xdo(&click(|cell| cell == '#'));
    desk.xdo(&click(|cell| cell.is_ascii_digit()));
    desk.xdo("mousemove 212 546 click 1");
    desk.until("the pause mark", Picture::is_paused);
    desk.xdo("key F10");
    console.ended();
    assert_eq!(rig.edges("game.tape").matches("+action").count(), 2);
}

#[test]
fn a_pad_keeps_the_screen_saver_off_and_does_nothing_while_the_window_is_hidden() {
    let rig = Rig::new();
    let Some(desk) = Desk::new(&rig).filter(|_| has(&["xprintidle"])) else { return };
    let Some(mut bed) = Bed::new(&rig) else { return };
    rig.tally(&[]);
    bed.tell("plug 1 xbox");
    let (mut console, id) = desk.open_with(&bed.variables(), TALLY);
    let idle = || Ran::of(&mut desk.program("xprintidle"), "").out.trim().parse::<u64>().unwrap();
    eventually("the idle time starts anew", || {
        let before = idle();
        bed.axis(1, 17, &[1, 0]);
        (idle() < before).then_some(())
    });
    bed.tap(1, START);
    bed.tap(1, A);
    desk.until("a point", |picture| is_counted(picture, 7));

    desk.xdo(&format!("windowunmap --sync {id}"));
    eventually("it is paused and saved", || rig.read("game.tape").contains("pause").then_some(()));
    for code in [START, A, 0x13a] {
        bed.tap(1, code);
    }
    bed.tell("unplug 1");
    sleep(Duration::from_millis(300));
    console.signal(rustix::process::Signal::TERM);
    console.ended();
    assert!(
        rig.edges("game.tape").ends_with("+action -action +pause -pause"),
        "{}",
        rig.edges("game.tape")
    );
}

#[test]
fn a_brush_of_the_d_pads_diagonal_is_no_press_and_a_turn_is() {
    let rig = Rig::new();
    let Some(mut bed) = Bed::new(&rig) else { return };
    rig.tally(&[]);
    bed.tell("plug 1 xbox");
    let terminal = Terminal::run(&bed.command(&rig, &format!("--terminal {TALLY}")));
    terminal.shows("is connected");
    bed.tap(1, START);
    bed.axis(1, 16, &[-1]);
    terminal.shows("L1 R0 U0 D0");
    bed.tell("send 1 3 17 1 0 0 0 3 17 0");
    bed.axis(1, 17, &[-1]);
    bed.axis(1, 16, &[0]);
    // Two releases that are read together would make a brush of this too.
    terminal.shows("L1 R0 U1 D0");
    bed.axis(1, 17, &[0]);
    terminal.shows("L1 R0 U1 D0 A0 held 0");
}

#[test]
fn a_resting_trigger_that_trembles_is_no_answer_in_a_pads_setup() {
    let rig = Rig::new();
    let Some(mut bed) = Bed::new(&rig) else { return };
    bed.tell("plug 1 triggers");
    let terminal = Terminal::run(&bed.command(&rig, "--terminal"));
    terminal.shows("is connected");
    bed.tap(1, 0x120);
    terminal.shows("press Left");
    bed.axis(1, 2, &[3, 0, 2, 0]);
    bed.axis(1, 0, &[0, 127, 255, 127]);
    terminal.shows("press Up");
    bed.axis(1, 1, &[0, 127, 255, 127]);
    for code in [0x120, 0x121, 0x122, 0x120, 0x120, 0x120, 0x120, 0x120] {
        bed.tap(1, code);
    }
    let settings = eventually("it is stored", || {
        Some(rig.read("home/settings.toml")).filter(|text| !text.is_empty())
    });
    assert!(settings.contains("left = \"196608-\"\nright = \"196608\"\n"), "{settings}");
}
