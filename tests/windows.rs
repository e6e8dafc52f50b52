//! The Windows build under Wine. `.ci/windows` makes it, and runs these.

use crate::released::assert_all_verify;
use crate::rig::piped::Piped;
use crate::rig::running::Running;
use crate::rig::window::{Picture, has_counted};
use crate::rig::wine::Wine;
use crate::rig::{Rig, eventually};
use std::fs::File;
use std::io::Write;

const TALLY: &str = "--roms roms.toml --record game.tape";

#[test]
#[ignore = "needs the Windows build"]
fn every_released_tape_verifies() {
    let rig = Rig::new();
    let wine = Wine::new(&rig);
    assert_all_verify(&rig, |arguments| wine.run(arguments, ""));
}

#[test]
#[ignore = "needs the Windows build"]
fn keys_play_tetris_and_alt_f4_saves_a_game_that_resumes() {
    let rig = Rig::new();
    let wine = Wine::new(&rig);
    let (mut console, _) = wine.open("--seed 5 --record game.tape");
    wine.desk.xdo("key Return Left Left Left Down Right Right space Down");
    let landed = |picture: &Picture| picture.field()[14..].concat().matches('#').count() == 8;
    let before = wine.desk.until("two pieces have landed", landed);
    wine.desk.xdo("key alt+F4");
    assert!(console.ended().success());
    rig.run("replay --verify game.tape", "").passed();

    let _console = wine.open("");
    wine.desk.until("the home screen", |picture| !landed(picture));
    wine.desk.xdo("key p");
    wine.desk.until("the same well", |picture| picture.field()[14..] == before.field()[14..]);
}

#[test]
#[ignore = "needs the Windows build"]
fn a_cartridge_that_goes_wrong_costs_one_game_and_keeps_its_score() {
    let rig = Rig::new();
    let wine = Wine::new(&rig);
    let tape = "tap start\ntap action\ntap action\ntap alt\nshow\n\
        tap terminate\ntap right\ntap start\nwait 30\nshow\n";
    for (fault, reason) in [
        ("kSegfault", "crashed with an access violation"),
        ("kExit", "called exit(3)"),
        ("kLoop", "as in an endless loop"),
    ] {
        wine.tally(&[&format!("-DFAULT={fault}"), "-DWHEN=kStepping"]);
        let ran = wine.run("headless --json --roms roms.toml", tape).ended_with(1).said(&[reason]);
        let [failed, next] = &ran.frames()[..] else { panic!("{ran:?}") };
        assert_eq!((&failed["mode"], &failed["high_score"]), (&"fault".into(), &2.into()));
        assert_eq!([&next["cartridge"], &next["mode"]], ["snake", "playing"]);
    }
}

#[test]
#[ignore = "needs the Windows build"]
fn two_consoles_on_one_home_share_no_saved_game_and_keep_both_records() {
    let rig = Rig::new();
    let wine = Wine::new(&rig);
    wine.tally(&[]);
    let start = |game: &str| Piped::of(&rig, wine.command(&format!("headless --json {game}")));
    let mut first = start("--roms roms.toml");
    first.play("tap start\ntap action");
    assert_eq!(first.quit(), Some(0));

    let mut consoles = [start("--roms roms.toml"), start("--roms roms.toml"), start("./tally.dll")];
    assert_eq!(consoles[0].play("tap pause")["mode"], "paused");
    assert_eq!(consoles[1].play("tap pause")["mode"], "menu", "the first one has the game");
    for _ in 0..20 {
        for (console, points) in consoles[1..].iter().zip([3, 2]) {
            let presses = "tap action\n".repeat(points);
            write!(console.program.0.stdin.as_ref().unwrap(), "tap start\n{presses}").unwrap();
        }
    }
    assert_eq!(consoles.map(Piped::quit), [Some(0); 3]);
    let scores = wine.run("scores --json", "").passed().json();
    let mut scores: Vec<_> =
        scores.as_array().unwrap().iter().map(|it| it["score"].as_u64().unwrap()).collect();
    scores.sort();
    assert_eq!(scores, [40, 60]);
    let warning = "brickconsole: Another console is playing the saved game of tally.\n";
    assert_eq!(rig.read("piped.err"), warning);
}

#[test]
#[ignore = "needs the Windows build"]
fn alt_can_be_bound_the_shortest_click_counts_and_losing_the_focus_pauses() {
    let rig = Rig::new();
    let wine = Wine::new(&rig);
    wine.tally(&[]);
    rig.write("home/settings.toml", "[keys]\nup = ['alt']");
    let (mut console, id) = wine.open(TALLY);
    wine.desk.xdo("key Return Alt_L Alt_L");
    has_counted(&wine.desk, [1, 0, 0, 0, 0, 2, 0, 0, 0, 0]);
    wine.desk.xdo("mousemove 328 627 click --repeat 5 --delay 0 1 keydown Left");
    has_counted(&wine.desk, [1, 0, 0, 1, 0, 2, 0, 5, 0, 0]);
    wine.desk.xdo(&format!("windowminimize --sync {id} keyup Left windowactivate --sync {id}"));
    wine.desk.until("the pause mark", Picture::is_paused);
    wine.desk.xdo("key F10");
    assert!(console.ended().success());
    let edges = rig.edges("game.tape");
    assert!(edges.ends_with("-left +pause -pause"), "{edges}");
}

#[test]
#[ignore = "needs the Windows build"]
fn keys_go_by_their_symbol_on_a_french_keyboard() {
    let rig = Rig::new();
    let wine = Wine::with_layout(&rig, "fr");
    wine.tally(&[]);
    let (mut console, _) = wine.open(TALLY);
    // By key code: Return, then A and W, which are where a US keyboard has Q and Z, and F10.
    wine.desk.xdo("key 36 24 52 76");
    assert!(console.ended().success());
    assert_eq!(rig.edges("game.tape"), "+start -start +left -left +up -up");
}

#[test]
#[ignore = "needs the Windows build"]
fn the_window_has_the_icon_follows_the_scale_and_goes_to_full_screen_and_back() {
    let rig = Rig::new();
    let wine = Wine::new(&rig);
    wine.tally(&[]);
    wine.set_dpi(192);
    let (_console, id) = wine.open(TALLY);
    wine.set_dpi(96);
    wine.desk.until_size(&id, (800, 1400));
    wine.desk.xdo("key Return Left");
    let brick = "####    ####################    ####|\n";
    wine.desk
        .until("a sharp brick", |at| at.shades(82, 128, 36, 1).replace(['.', '+'], " ") == brick);
    let icon = wine.desk.xprop(&["-id", &id, "-f", "_NET_WM_ICON", "32x", "_NET_WM_ICON"]);
    assert!(icon.contains("0xfff5c518"), "the icon has the yellow of the buttons");

    wine.desk.xdo("key F11");
    wine.desk.until_size(&id, (1600, 1500));
    wine.desk.xdo("key alt+Return");
    wine.desk.until_size(&id, (800, 1400));
}

#[test]
#[ignore = "needs the Windows build"]
fn a_double_click_leaves_no_console_window() {
    let rig = Rig::new();
    let wine = Wine::new(&rig);
    // Like Explorer, `start` gives a program a console window of its own.
    let start = |arguments: &[&str]| {
        let mut start = wine.tool("wine");
        start.args(["start", "/wait", "/unix"]).arg(Wine::executable()).args(arguments);
        Running(start.spawn().unwrap())
    };
    let has_console = || !wine.windows("brickconsole.exe").is_empty();
    let mut console = start(&["--record", &wine.path("game.tape")]);
    let id = wine.window();
    wine.desk.xdo(&format!("windowactivate --sync {id} key Return"));
    eventually("the console window closes", || (!has_console()).then_some(()));
    wine.desk.xdo("key F10");
    console.ended();
    assert_eq!(rig.edges("game.tape"), "+start -start");

    let _waiting = start(&["pads"]);
    eventually("a command keeps its console window", || has_console().then_some(()));
}

#[test]
#[ignore = "needs the Windows build"]
fn a_pad_works_with_no_window() {
    let rig = Rig::new();
    let wine = Wine::new(&rig);
    // Windows looks for a library beside the program first.
    std::fs::copy(Wine::executable(), rig.path("console.exe")).unwrap();
    wine.compile("tests/windows/xinput.c", &rig.path("xinput1_4.dll"), &[]);
    let hold = |state: &str| std::fs::rename(rig.write("next.txt", state), rig.path("pad.txt"));
    hold("0 0").unwrap();
    let mut pads = wine.tool("wine");
    pads.args(["console.exe", "pads"]).stdout(File::create(rig.path("pads.out")).unwrap());
    let _pads = Running(pads.spawn().unwrap());
    let says = |line: &str| eventually(line, || rig.read("pads.out").contains(line).then_some(()));
    says("pad 1: XInput pad");
    for (state, line) in [("1000 0", "action = "), ("4 0", "left = "), ("0 32767", "up = ")] {
        hold(state).unwrap();
        says(line);
    }
    std::fs::remove_file(rig.path("pad.txt")).unwrap();
    says("pad 1: unplugged");
    let mut list = wine.tool("wine");
    list.args(["console.exe", "pads", "--list"]);
    assert_eq!(wine.finish(list, "").passed().out, "No pad is connected.\n");
}
