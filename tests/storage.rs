//! Nothing is lost: records and games outlast kills, damage, full disks and other consoles.

use crate::rig::running::Running;
use crate::rig::terminal::Terminal;
use crate::rig::{BINARY, Ran, Rig, eventually};
use rustix::process::Signal;
use std::io::Write;
use std::process::Stdio;

const SHELF: &str = "--roms roms.toml";

fn tally() -> Rig {
    let rig = Rig::new();
    rig.tally(&[]);
    rig
}

fn scoring(points: usize) -> String {
    format!("tap start\n{}", "tap action\n".repeat(points))
}

fn records(rig: &Rig) -> Vec<u64> {
    let listed = rig.run("scores --json", "").passed();
    assert_eq!(listed.err, "");
    listed
        .json()
        .as_array()
        .unwrap()
        .iter()
        .map(|record| record["score"].as_u64().unwrap())
        .collect()
}

fn waiting(rig: &Rig, arguments: &str) -> Running {
    Running(rig.command(&format!("headless {arguments}")).stdin(Stdio::piped()).spawn().unwrap())
}

#[test]
fn a_record_belongs_to_a_name_on_the_shelf_and_outlasts_a_rebuild() {
    let rig = tally();
    rig.frames(SHELF, &scoring(3));
    rig.tally(&["-O2"]);
    assert_eq!(rig.frame(SHELF, &scoring(1))["high_score"], 3);
    assert_eq!(rig.frame(SHELF, "tap right")["high_score"], 0);
    assert_eq!(rig.frame("./libtally.so", "")["high_score"], 0);
}

#[test]
fn a_time_is_a_record_only_once_the_game_is_won() {
    let rig = Rig::new();
    let demo = include_str!("../cartridges/minesweeper/demo.tape");
    let half: Vec<&str> = demo.lines().take(demo.lines().count() / 2).collect();
    let midway = rig.frame("minesweeper", &half.join("\n"));
    assert!(midway["score"] != 0 && midway["high_score"] == 0, "{midway}");
    let won = rig.frame("minesweeper", demo);
    assert_eq!(records(&rig), [won["score"].as_u64().unwrap()]);
}

#[test]
fn headless_without_a_home_neither_reads_nor_stores_scores() {
    let rig = tally();
    let homeless = |tape: String| {
        Ran::of(
            rig.command("headless --json --roms roms.toml").env_remove("BRICKCONSOLE_HOME"),
            tape,
        )
    };
    homeless(scoring(3)).passed();
    assert_eq!(homeless("show".into()).passed().json()["high_score"], 0);
    assert!(!rig.path("xdg/XDG_DATA_HOME").exists());
}

#[test]
fn every_kept_game_goes_on_exactly_as_it_would_have() {
    let (before, after) = (
        "tap start\nwait 50\ntap action\ntap left\nwait 7\n",
        "hold right 25\ntap action\nwait 100",
    );
    for entry in Rig::new().run("list --json", "").json().as_array().unwrap() {
        let (rig, name) = (Rig::new(), entry["name"].as_str().unwrap());
        let whole = Rig::new().frame(&format!("{name} --seed 8"), &format!("{before}{after}"));
        rig.frames(&format!("{name} --seed 8"), before);
        let resumed = rig.frame(name, &format!("tap pause\ntap pause\n{after}"));
        for key in ["mode", "state", "field", "next", "score", "caption"] {
            assert_eq!(resumed[key], whole[key], "{name}: {key}");
        }
    }
}

#[test]
fn after_a_kill_the_console_opens_on_the_game_paused() {
    let rig = tally();
    let terminal = Terminal::console(&rig, SHELF);
    terminal.send("\r  a");
    eventually("it is saved", || rig.saved_text().contains("tap left").then_some(()));
    drop(terminal);
    let terminal = Terminal::console(&rig, SHELF);
    terminal.shows("PAUSED");
    terminal.send("p ");
    terminal.shows("L1 R0 U0 D0 A3");
}

#[test]
fn the_menu_reopens_at_the_last_cartridge_and_marks_its_saved_game() {
    let rig = Rig::new();
    let mut terminal = Terminal::console(&rig, "");
    // From Arcade, which is offered first, Wrapping is four variants on.
    terminal.send("d    w\r");
    terminal.hides("2 of ");
    terminal.send("s\x1b");
    terminal.shows("2 of ");
    terminal.quit();
    let terminal = Terminal::console(&rig, "");
    terminal.shows("B  SNAKE - Wrapping");
    terminal.shows("LEVEL    2");
    terminal.shows("Saved game, score 0");
}

#[test]
fn the_game_that_was_left_is_on_offer_again_once_a_later_one_is_over() {
    let rig = tally();
    rig.frames(SHELF, &format!("{}tap terminate\n{}", scoring(2), scoring(1)));
    let frame = rig.frame(SHELF, "tap pause\ntap pause\ntap aux\ntap terminate\ntap pause");
    assert_eq!((frame["mode"].as_str(), frame["score"].as_u64()), (Some("paused"), Some(2)));
}

#[test]
fn a_game_that_was_closed_on_gives_way_to_one_that_was_begun_later() {
    let rig = Rig::new();
    rig.frames("minesweeper", "tap start");
    rig.frames("tetris", "tap start\ntap left\ntap terminate");
    Terminal::console(&rig, "").shows("A  TETRIS - Classic");
    Terminal::console(&rig, "minesweeper").shows("PAUSED");
}

#[test]
fn a_game_in_which_nothing_was_pressed_does_not_replace_a_kept_one() {
    let rig = tally();
    let resumed = |tape: &str| rig.frame(SHELF, &format!("{tape}\ntap terminate\ntap pause"));
    assert_eq!(resumed("tap start")["mode"], "paused");
    assert_eq!(resumed(&format!("tap terminate\n{}", scoring(2)))["score"], 2);
    assert_eq!(resumed("tap pause\ntap terminate\ntap start\nwait 99")["score"], 2);
    assert_eq!(resumed("tap start\ntap left")["score"], 0);
}

#[test]
fn a_kept_game_that_an_updated_cartridge_refuses_is_not_lost() {
    let rig = tally();
    rig.frames(SHELF, &(scoring(2) + "tap terminate"));
    let kept = rig.saved_text();
    rig.tally(&["-DSAVE_VERSION=1"]);
    let ran =
        rig.run("headless --roms roms.toml", format!("tap pause\n{}tap terminate", scoring(1)));
    let told = ran.passed().said(&["can't be resumed", "version 1"]).err;
    let copy = told.split_once("It stays in ").unwrap().1.trim();
    assert_eq!(std::fs::read_to_string(copy).unwrap(), kept);
}

#[test]
fn a_refused_game_in_play_does_not_cost_the_one_that_was_left() {
    let rig = tally();
    rig.frames(SHELF, &(scoring(2) + "tap terminate\ntap start\ntap left"));
    let games = |rig: &Rig| -> Vec<String> {
        rig.list("home/games").iter().map(|name| rig.read(&format!("home/games/{name}"))).collect()
    };
    let before = games(&rig);
    assert_eq!(before.len(), 2);
    rig.tally(&["-DSAVE_VERSION=1"]);
    rig.run("headless --roms roms.toml", "tap pause").passed().said(&["can't be resumed"]);
    assert!(before.iter().all(|game| games(&rig).contains(game)));
}

#[test]
fn two_consoles_at_once_both_keep_their_records() {
    let rig = tally();
    let mut consoles = [waiting(&rig, SHELF), waiting(&rig, "./libtally.so"), waiting(&rig, SHELF)];
    for _ in 0..20 {
        for (console, points) in consoles.iter().zip([3, 2, 1]) {
            let lines = "tap action\n".repeat(points);
            write!(console.0.stdin.as_ref().unwrap(), "tap start\n{lines}").unwrap();
        }
    }
    for console in &mut consoles {
        console.0.stdin = None;
        assert!(console.ended().success());
    }
    assert_eq!(records(&rig), [40, 60]);
}

#[test]
fn a_full_disk_or_a_home_that_cannot_be_written_gives_one_warning() {
    let rig = tally();
    rig.frames(SHELF, &scoring(1));
    rig.write("file", "");
    // A limit on the size of files stands in for a full disk, and holds for root too.
    let full = format!("ulimit -f 0; exec {BINARY} headless --json {SHELF}");
    let unwritable =
        format!("exec {BINARY} headless --json snake --home file/home --variant 1 {SHELF}");
    for (script, start) in [(full, ""), (unwritable, "tap right\n")] {
        let tape = format!("{start}{}tap aux\n{}show", scoring(2), scoring(3));
        let ran = Ran::of(rig.program("sh").args(["-c", &script]), tape).passed();
        assert_eq!(ran.json()["high_score"], 3);
        let told = ran.said(&["can't write", "play goes on"]).err;
        assert_eq!(told.matches("brickconsole: ").count(), 1, "{told}");
    }
    assert_eq!(records(&rig), [1]);
}

#[test]
fn a_damaged_file_is_set_aside_and_what_can_be_read_is_kept() {
    let rig = tally();
    rig.frames(SHELF, &(scoring(4) + "tap terminate"));
    let game = &rig.saves()[0];
    for (name, damage) in [("home/scores.toml", "[[record]]\ncartridge = \0\0"), (game, "\0")] {
        rig.write(name, rig.read(name) + damage);
    }
    let damaged = rig.read("home/scores.toml");
    let ran = rig.run("headless --json --roms roms.toml", "tap pause\nshow").passed();
    assert_eq!([&ran.json()["score"], &ran.json()["high_score"]], [4, 4]);
    ran.said(&["scores.toml is damaged", &format!("{game} is damaged")]);
    let aside = rig.list("home").into_iter().find(|name| name.contains(".damaged-")).unwrap();
    assert_eq!(rig.read(&format!("home/{aside}")), damaged);
    assert_eq!(records(&rig), [4]);
}

#[test]
fn a_file_of_a_newer_version_is_left_untouched() {
    let rig = tally();
    let files = ["scores.toml", "last-played.toml", "games/tally.toml", "games/tally.playing.toml"];
    let newer = "version = 99\nsomething = 'new'\n";
    files.iter().for_each(|name| drop(rig.write(&format!("home/{name}"), newer)));
    rig.run("headless --roms roms.toml", scoring(2) + "tap terminate\ntap start")
        .passed()
        .said(&["newer console"]);
    for name in files {
        assert_eq!(rig.read(&format!("home/{name}")), newer, "{name}");
    }
}

#[test]
fn a_damaged_unpacked_cartridge_is_unpacked_again() {
    let rig = Rig::new();
    rig.frames("snake", "");
    let path = rig.path("home/cache/cartridges").join(&rig.list("home/cache/cartridges")[0]);
    let whole = std::fs::read(&path).unwrap();
    std::fs::write(&path, vec![0; whole.len()]).unwrap();
    assert_eq!(rig.frame("snake", "tap start")["mode"], "playing");
    assert!(std::fs::read(&path).unwrap() == whole);
}

#[test]
#[ignore = "slow; CI runs it"]
fn two_hundred_kills_in_the_midst_of_writing_lose_no_record_or_its_tape_and_damage_no_file() {
    let (rig, mut best) = (tally(), 0);
    rig.frames(SHELF, &(scoring(1) + "tap terminate"));
    for round in 0..200u64 {
        // Each turn raises the record and writes every kind of file.
        let mut command = rig.command("headless --roms roms.toml");
        command.stdin(Stdio::piped()).stderr(std::fs::File::create(rig.path("err")).unwrap());
        let mut console = Running(command.spawn().unwrap());
        let mut input = console.0.stdin.take().unwrap();
        let turn = b"tap pause\ntap pause\ntap action\ntap terminate\n";
        let before = rig.saved_text();
        std::thread::spawn(move || while input.write_all(turn).is_ok() {});
        eventually("it writes", || (rig.saved_text() != before).then_some(()));
        std::thread::sleep(std::time::Duration::from_micros(round * 7919 % 10_000));
        console.signal(Signal::KILL);
        console.ended();
        assert_eq!(rig.read("err"), "", "round {round}");
        let stored = records(&rig)[0];
        assert!(stored >= best, "round {round}");
        let tape = &rig.run("scores --json", "").json()[0]["tape"];
        let verified = rig.run(&format!("replay --verify {} {SHELF}", tape.as_str().unwrap()), "");
        assert!(verified.passed().out.contains(&format!("score of {stored}.")), "round {round}");
        best = stored;
        brick_sdk::host::tape::parse(&rig.read("home/tapes/last.tape")).unwrap();
    }
    assert!(best > 1);
    assert!(!(rig.list("home").concat() + &rig.list("home/games").concat()).contains("damaged"));
}

#[test]
fn a_lock_that_a_stopped_console_holds_is_waited_for_once_and_costs_no_record() {
    let rig = tally();
    let lock = std::fs::File::open(rig.write("home/.lock", "")).unwrap();
    lock.lock().unwrap();
    // Each of these games is stored before the next begins. Were each to wait, it would never end.
    let games = (1..=20)
        .map(|points| scoring(points) + "tap terminate\ntap pause\nrestart\ntap terminate\n");
    let mut console = waiting(&rig, SHELF);
    console.0.stdin.take().unwrap().write_all(games.collect::<String>().as_bytes()).unwrap();
    assert!(console.ended().success());
    assert_eq!(records(&rig), [20]);
    assert_eq!(rig.frame(SHELF, "tap pause")["score"], 20);
}

#[test]
fn a_file_that_is_written_keeps_its_permissions_and_its_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let mute = |rig: &Rig| {
        let mut terminal = Terminal::console(rig, "");
        terminal.send("mq");
        terminal.program.ended();
    };
    let rig = Rig::new();
    let path = rig.write("home/settings.toml", "fade = false\n");
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o600)).unwrap();
    mute(&rig);
    assert!(rig.read("home/settings.toml").contains("muted = true"));
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);

    std::fs::remove_file(&path).unwrap();
    symlink("../dotfiles/brick.toml", &path).unwrap();
    mute(&rig);
    assert!(path.is_symlink() && rig.read("dotfiles/brick.toml").contains("muted = true"));
}

#[test]
fn no_output_overwrites_an_input() {
    let rig = tally();
    rig.frames(&format!("{SHELF} --record g.tape"), &scoring(2));
    std::os::unix::fs::symlink("g.tape", rig.path("link.tape")).unwrap();
    std::fs::hard_link(rig.path("g.tape"), rig.path("twin.tape")).unwrap();
    let inputs = || ["g.tape", "roms.toml", "libtally.so"].map(|name| rig.read(name));
    let before = inputs();
    for call in [
        "headless --record g.tape < g.tape",
        "headless --record twin.tape < link.tape",
        "headless --record roms.toml",
        "headless --record libtally.so",
        "replay g.tape --gif g.tape",
        "replay g.tape --verify --png ./link.tape",
        "replay g.tape --gif film --png film",
    ] {
        let script = format!("exec {BINARY} {SHELF} {call}");
        Ran::of(rig.program("sh").args(["-c", &script]), "")
            .ended_with(2)
            .said(&["would overwrite"]);
        assert!(inputs() == before, "{call}");
    }
    rig.run("headless --record /dev/null", "tap start").passed();
}
