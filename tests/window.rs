//! The real window, with real keys, under Xvfb.

use crate::rig::running::all_end;
use crate::rig::terminal::Terminal;
use crate::rig::window::{Desk, Picture, has_counted};
use crate::rig::{BINARY, Ran, Rig, eventually, has};
use rustix::process::Signal;

const TALLY: &str = "--roms roms.toml --record game.tape";

#[test]
fn keys_play_tetris_and_the_pixels_show_what_headless_says() {
    let rig = Rig::new();
    let Some(desk) = Desk::new(&rig) else { return };
    let (mut console, _) = desk.open("--seed 5 --record game.tape");
    desk.xdo("key Return Left Left Left Down Right Right space Down");
    let landed = |picture: &Picture| picture.field()[14..].concat().matches('#').count() == 8;
    let picture = desk.until("two pieces have landed", landed);
    desk.xdo("key F10");
    assert!(console.ended().success());
    let frame = rig.frame("", &rig.read("game.tape"));
    let bricks = |row: &serde_json::Value| row.as_str().unwrap().replace('+', ".");
    let expected: Vec<String> = frame["field"].as_array().unwrap().iter().map(bricks).collect();
    assert_eq!(picture.field()[14..], expected[14..]);
    rig.run("replay --verify game.tape", "").passed();
}

#[test]
fn the_pixels_are_a_ring_around_a_dot_and_seven_segments() {
    let rig = Rig::new();
    let Some(desk) = Desk::new(&rig) else { return };
    rig.tally(&["-DPOINTS=1234567"]);
    let _console = desk.open(TALLY);
    desk.xdo("key Return space");
    has_counted(&desk, [1, 0, 0, 0, 0, 0, 0, 1, 0, 0]);
    desk.until("the spiral has faded", |picture| {
        picture.shades(60, 54, 120, 200).chars().all(|c| !"#+".contains(c))
    });
    desk.xdo("key m");
    let picture = desk.until("the sound mark goes", |picture| !picture.has_ink(340, 362, 22, 24));
    insta::assert_snapshot!("a_brick_and_an_unlit_cell", picture.shades(34, 48, 48, 28));
    insta::assert_snapshot!("the_score", picture.shades(248, 52, 116, 43));
}

#[test]
fn the_shortest_tap_counts_and_a_held_key_is_one_press() {
    let rig = Rig::new();
    let Some(desk) = Desk::new(&rig) else { return };
    rig.tally(&[]);
    let (mut console, _) = desk.open(TALLY);
    desk.xdo(&format!("key --delay 0 Return{} w s d", " Left".repeat(15)));
    let before = has_counted(&desk, [1, 0, 0, 15, 1, 1, 1, 0, 0, 0]);
    // Longer than the server's repeat delay.
    desk.xdo("keydown space sleep 0.9");
    let sunk = |picture: &Picture| picture.rgb(328, 627)[0] < before.rgb(328, 627)[0] - 40;
    desk.until("the button goes down and repeats", |at| {
        sunk(at) && at.field()[19].starts_with('#')
    });
    desk.xdo("keyup space");
    desk.until("the button comes up", |picture| !sunk(picture));
    desk.xdo("key F10");
    console.ended();
    assert!(rig.edges("game.tape").ends_with("+right -right +action -action"));
}

#[test]
fn a_modifier_stays_down_while_its_twin_is_tapped() {
    let rig = Rig::new();
    let Some(desk) = Desk::new(&rig) else { return };
    rig.tally(&[]);
    rig.write("home/settings.toml", "[keys]\naction = ['shift']");
    let (mut console, _) = desk.open(TALLY);
    // By key code: the left Shift and the right one.
    desk.xdo("key Return keydown 50 key 62 key Left keyup 50 key F10");
    console.ended();
    assert_eq!(rig.edges("game.tape"), "+start -start +action +left -left -action");
}

#[test]
fn losing_the_focus_releases_everything_and_pauses() {
    let rig = Rig::new();
    let Some(desk) = Desk::new(&rig) else { return };
    rig.tally(&[]);
    let (mut console, _) = desk.open(TALLY);
    desk.xdo("key Return keydown Left");
    has_counted(&desk, [1, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
    let root = desk.xdo("search --maxdepth 0 --name ");
    desk.xdo(&format!("mousemove 800 1000 windowfocus {}", root.trim()));
    desk.until("the pause mark", Picture::is_paused);
    console.signal(Signal::TERM);
    console.ended();
    assert_eq!(rig.edges("game.tape"), "+start -start +left -left +pause -pause");
}

#[test]
fn the_mouse_presses_the_shell_and_opens_and_flags_cells() {
    let rig = Rig::new();
    let Some(desk) = Desk::new(&rig) else { return };
    let (mut console, _) = desk.open("minesweeper --seed 2 --record game.tape");
    desk.xdo("mousemove 164 546 click 1");
    desk.until("a covered field", |picture| picture.field()[0] == "##########");
    // A flag, an opening, a click beside the board, and Pause.
    desk.xdo("mousemove 50 64 click 3 mousemove 170 204 click 1 mousemove 50 440 click 1");
    desk.xdo("mousemove 212 546 click 1");
    desk.until("the pause mark", Picture::is_paused);
    console.signal(Signal::INT);
    assert!(console.ended().success());
    let tape = rig.read("game.tape");
    assert!(tape.contains("point 0 0\n") && tape.contains("point 6 7\n"), "{tape}");
    assert!(rig.edges("game.tape").starts_with("+start -start +alt -alt +action -action +pause"));
    let field = &rig.frame("", &tape)["field"];
    assert_eq!(field[7].as_str().unwrap().chars().nth(6), Some('.'), "{field}");
}

#[test]
fn every_button_has_a_key_on_other_layouts_and_with_caps_lock() {
    if !has(&["setxkbmap"]) {
        return;
    }
    // By key code: Return, the arrows and Space; then whatever gives Alt, and then Aux.
    for (layout, alt_and_aux) in
        [("us", "66 52 54"), ("fr", "25 54"), ("de", "29 54"), ("ru", "119 115")]
    {
        let rig = Rig::new();
        let Some(desk) = Desk::new(&rig) else { return };
        Ran::of(desk.program("setxkbmap").arg(layout), "").passed();
        rig.tally(&[]);
        let (mut console, _) = desk.open(TALLY);
        desk.xdo(&format!("key 36 113 114 111 116 65 {alt_and_aux} 76"));
        assert!(console.ended().success());
        let buttons = ["start", "left", "right", "up", "down", "action", "alt", "aux"];
        assert_eq!(
            rig.edges("game.tape"),
            buttons.map(|b| format!("+{b} -{b}")).join(" "),
            "{layout}"
        );
    }
}

#[test]
fn every_kind_of_key_can_be_bound() {
    let rig = Rig::new();
    let Some(desk) = Desk::new(&rig) else { return };
    rig.tally(&[]);
    let keys = "page_up page_down home insert pause keypad_7 7 [ ` ; ctrl alt super f5";
    let names: Vec<&str> = keys.split(' ').collect();
    rig.write("home/settings.toml", format!("[keys]\nleft = {names:?}"));
    let (mut console, _) = desk.open(TALLY);
    // By key code: the keypad's Enter, those keys, and F10.
    desk.xdo("key 104 112 117 110 118 127 79 16 34 49 47 105 64 133 71 76");
    console.ended();
    assert_eq!(rig.edges("game.tape"), format!("+start -start{}", " +left -left".repeat(14)));
}

#[test]
fn it_is_as_sharp_when_it_is_made_larger() {
    let rig = Rig::new();
    let Some(desk) = Desk::new(&rig) else { return };
    rig.tally(&[]);
    let (_console, id) = desk.open(TALLY);
    desk.xdo("key Return Left");
    let small = has_counted(&desk, [1, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
    desk.xdo(&format!("windowsize --sync {id} 3 2 windowsize --sync {id} 800 1400"));
    let large =
        desk.until("the same field at twice the size", |at| at.field_at(2) == small.field());
    assert_eq!(
        large.shades(82, 128, 36, 1).replace(['.', '+'], " "),
        "####    ####################    ####|\n"
    );
}

#[test]
fn however_it_is_closed_the_game_is_kept_and_no_process_is_left() {
    for way in ["key", "destroy", "interrupt", "terminate", "server"] {
        let rig = Rig::new();
        let Some(desk) = Desk::new(&rig) else { return };
        rig.tally(&[]);
        let (mut console, id) = desk.open("--roms roms.toml");
        desk.xdo("key Return space space");
        has_counted(&desk, [1, 0, 0, 0, 0, 0, 0, 2, 0, 0]);
        let children = console.children();
        match way {
            "key" => drop(desk.xdo("key F10")),
            "destroy" => drop(desk.xdo(&format!("windowclose {id}"))),
            "interrupt" => console.signal(Signal::INT),
            "terminate" => console.signal(Signal::TERM),
            _ => desk.server.signal(Signal::TERM),
        }
        assert_eq!(console.ended().success(), way != "server", "{way}");
        all_end(&children);
        assert_eq!(rig.read("window.err"), "", "{way}");
        let kept = rig.frame("--roms roms.toml", "tap pause");
        assert_eq!((&kept["mode"], &kept["score"]), (&"paused".into(), &2.into()), "{way}");
    }
}

#[test]
fn the_shell_answers_while_a_cartridge_hangs() {
    let rig = Rig::new();
    let Some(desk) = Desk::new(&rig) else { return };
    rig.tally(&[]);
    let (console, _) = desk.open(TALLY);
    desk.xdo("key Return");
    let before = has_counted(&desk, [1, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let child = rustix::process::Pid::from_raw(console.children()[0] as i32).unwrap();
    rustix::process::kill_process(child, Signal::STOP).unwrap();
    desk.xdo("keydown space");
    let sunk =
        desk.until("the button goes down", |at| at.rgb(328, 627)[0] < before.rgb(328, 627)[0] - 40);
    assert_eq!(sunk.field(), before.field(), "it waited for the fault");
}

#[test]
fn f12_saves_a_screenshot_in_the_chosen_theme() {
    let rig = Rig::new();
    let Some(desk) = Desk::new(&rig) else { return };
    rig.tally(&[]);
    rig.write("home/settings.toml", "theme = 'contrast'");
    let _console = desk.open(TALLY);
    desk.xdo("key Return Down F12");
    let window = has_counted(&desk, [1, 0, 0, 0, 0, 0, 1, 0, 0, 0]);
    let name = eventually("a screenshot", || {
        rig.list("home/screenshots").into_iter().find(|name| name.ends_with(".png"))
    });
    let saved =
        Picture::of_png(&std::fs::read(rig.path(&format!("home/screenshots/{name}"))).unwrap());
    assert_eq!(saved.field_at(2), window.field());
    assert_eq!([window.rgb(250, 200), saved.rgb(500, 400)], [[255; 3]; 2]);
}

#[test]
fn it_plays_when_the_input_method_has_no_server() {
    let rig = Rig::new();
    let Some(desk) = Desk::new(&rig) else { return };
    rig.tally(&[]);
    let (mut console, _) = desk.open_with(&[("XMODIFIERS", "@im=ibus")], TALLY);
    desk.xdo("key Return Left d");
    has_counted(&desk, [1, 0, 0, 1, 1, 0, 0, 0, 0, 0]);
    desk.xdo("key F10");
    assert!(console.ended().success());
    assert_eq!(rig.read("window.err"), "");
}

#[test]
fn a_30_bit_display_shows_the_same_colours() {
    let rig = Rig::new();
    let Some(desk) = Desk::with_depth(&rig, 30) else { return };
    rig.tally(&[]);
    let _console = desk.open(TALLY);
    desk.xdo("key Return Left");
    let window = has_counted(&desk, [1, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
    // The desk behind the shell, the bezel, and the ink of a brick.
    let colours = [window.rgb(0, 0), window.rgb(24, 300), window.rgb(50, 64)];
    assert_eq!(colours, [[0x15, 0x16, 0x19], [0x0f, 0x10, 0x13], [0x17, 0x1c, 0x14]]);
}

#[test]
fn a_display_with_too_few_colours_gives_way_to_the_terminal_and_says_why() {
    for depth in [8, 16] {
        let rig = Rig::new();
        let Some(desk) = Desk::with_depth(&rig, depth) else { return };
        let reason = format!("the display has {depth}-bit colour");
        Ran::of(&mut desk.program(BINARY), "").ended_with(1).said(&[&reason, "no terminal"]);

        let mut terminal = Terminal::run(&desk.program(BINARY));
        terminal.shows("HI-SCORE");
        let written = String::from_utf8_lossy(&terminal.take_bytes()).into_owned();
        assert!(written.contains(&reason) && written.contains("using the terminal"), "{written}");
        terminal.send("q");
        assert!(terminal.program.ended().success());
    }
}
