//! Recording, verifying, showing, exporting and rewinding.

use crate::rig::terminal::Terminal;
use crate::rig::window::Picture;
use crate::rig::{Rig, repository};
use brick_sdk::host::{Monkey, tape};
use brick_sdk::{Generator, Random};
use serde_json::Value;

fn game(frame: &Value) -> [Value; 5] {
    ["mode", "state", "field", "next", "score"].map(|key| frame[key].clone())
}

#[test]
fn any_session_repeats_from_its_recording() {
    let console = ["tap pause", "tap terminate", "restart", "rewind 50", "tap pause", "tap start"];
    for seed in 0..6 {
        let (rig, mut monkey) = (Rig::new(), Monkey::new(seed));
        let line = |number: usize| match number % 41 {
            0 => format!("{}\n", console[number / 41 * (seed as usize + 1) % console.len()]),
            _ => tape::write(&[tape::Step::Input(monkey.input())]),
        };
        let session = (1..1200).map(line).collect::<String>() + "restart\nwait 130\n";
        let arguments = format!("headless --json --seed {seed} --record game.tape");
        let ran = rig.run(&arguments, session + "show").passed();
        assert_eq!(ran.err, "");
        let played = ran.json();
        let recording = rig.read("game.tape");
        assert!(!recording.contains("show"));
        assert_eq!(game(&Rig::new().frame("", &recording)), game(&played), "seed {seed}");
        rig.run("replay --verify game.tape", "").passed();
    }
}

#[test]
fn the_last_game_and_each_record_are_kept_and_a_changed_cartridge_is_told_plainly() {
    let rig = Rig::new();
    rig.tally(&[]);
    let games = "tap start\ntap action\ntap action\ntap aux\ntap start\ntap action\ntap aux";
    rig.frames("--roms roms.toml", games);
    let record = &rig.run("scores --json", "").passed().json()[0];
    let (best, date) = (record["tape"].as_str().unwrap(), &record["date"].as_str().unwrap()[..10]);
    let listed = rig.run("scores", "").passed().out;
    assert!(listed.contains(best) && listed.contains(date), "{listed}");
    let verify = |tape: &str| rig.run(&format!("replay --verify {tape} --roms roms.toml"), "");
    assert!(verify(best).passed().out.contains("score of 2"));
    assert!(verify("home/tapes/last.tape").passed().out.contains("score of 1"));
    rig.tally(&["-DPOINTS=5"]);
    verify(best).ended_with(1).said(&[
        "line 11",
        "no longer repeats",
        "the score is 10, and was 2",
    ]);
    rig.write("bare.tape", "tap start\n");
    verify("bare.tape").ended_with(1).said(&["no `check` line"]);
    verify("absent.tape").ended_with(1).said(&["can't read absent.tape"]);
}

#[test]
fn a_minutes_gif_is_small_and_ends_on_the_picture_of_the_png() {
    let rig = Rig::new();
    let demo = std::fs::read_to_string(repository("cartridges/racing/demo.tape")).unwrap();
    let ticks: u32 = tape::parse(&demo).unwrap().iter().map(tape::Step::ticks).sum();
    let rounds = 3600u32.div_ceil(ticks);
    rig.write("long.tape", demo.repeat(rounds as usize));
    rig.run("replay long.tape --cartridge racing --gif film.gif --png end.png", "").passed();
    let film = std::fs::read(rig.path("film.gif")).unwrap();
    assert!(film.len() < 2_000_000, "{} bytes", film.len());

    let mut frames = gif::DecodeOptions::new().read_info(&film[..]).unwrap();
    let (width, colours) = (usize::from(frames.width()), frames.global_palette().unwrap().to_vec());
    let (mut greens, mut hundredths) = (vec![0; width * usize::from(frames.height())], 0);
    while let Some(frame) = frames.read_next_frame().unwrap() {
        hundredths += u32::from(frame.delay);
        let [left, top, part] = [frame.left, frame.top, frame.width].map(usize::from);
        for (i, &colour) in
            frame.buffer.iter().enumerate().filter(|pixel| Some(*pixel.1) != frame.transparent)
        {
            greens[(top + i / part) * width + left + i % part] =
                colours[3 * usize::from(colour) + 1];
        }
    }
    assert_eq!(hundredths, rounds * ticks * 100 / 60 + 150);
    let end = Picture::of_png(&std::fs::read(rig.path("end.png")).unwrap());
    assert_eq!(end.width(), width);
    let differs =
        |(i, green): &(usize, &u8)| end.rgb(i % width, i / width)[1].abs_diff(**green) > 20;
    assert_eq!(greens.iter().enumerate().filter(differs).count(), 0);
}

#[test]
fn a_replay_stops_seeks_and_speeds_up_and_stores_nothing() {
    let rig = Rig::new();
    rig.tally(&[]);
    rig.write(
        "game.tape",
        "cartridge tally\ntap start\n".to_owned() + &"hold action 60000\n".repeat(20),
    );
    let mut terminal = Terminal::run(&rig.command("replay game.tape --terminal --roms roms.toml"));
    terminal.shows("/ 333:20, speed 1");
    terminal.send(" dddd");
    terminal.shows("A5 held 80");
    terminal.send("aa");
    terminal.shows("A3 held 80");
    terminal.send("r z");
    terminal.shows("paused at frame");
    terminal.send("www ");
    terminal.shows("speed 8");
    terminal.send(&"d".repeat(20));
    terminal.shows("A20 held 0");
    terminal.shows("ended");
    terminal.send("q");
    assert!(terminal.program.ended().success());
    assert_eq!(rig.read("home/scores.toml"), "");
}

#[test]
fn rewinding_reaches_any_earlier_moment_even_from_a_game_over() {
    let rig = Rig::new();
    let start = "tap start\ntap left\nwait 300\ntap action\n";
    let at = |tape: &str| game(&rig.frame("tetris --seed 4", &format!("{start}{tape}")));
    assert_eq!(at("wait 4000\nrewind 100\nrewind 900\nrewind 2500"), at("wait 500"));
    assert_eq!(at("wait 100\ntap down\nwait 50\nrewind 60\nwait 500"), at("wait 590"));
    assert_eq!(at("tap pause\nrewind 1")[0], "paused");
    assert_eq!(at("wait 99999")[0], "lost");
    assert_eq!(at("wait 99999\nrewind 1")[0], "playing");
    assert_eq!(at("wait 99999\nrewind 99999"), game(&rig.frame("tetris --seed 4", "tap start")));
}

#[test]
fn a_rewound_game_is_practice_and_leaves_the_record_as_it_was() {
    let rig = Rig::new();
    rig.tally(&[]);
    let tape = "tap start\nwait 9\ntap action\nwait 9\nrewind 99\ntap action\ntap action\ntap terminate\ntap pause\ntap pause\ntap action";
    let frame = rig.frame("--roms roms.toml", tape);
    assert_eq!([&frame["score"], &frame["high_score"]], [3, 1]);
    assert_eq!(frame["practice"], true);
    let record = &rig.run("scores --json", "").json()[0];
    let verify = format!("replay --verify {} --roms roms.toml", record["tape"].as_str().unwrap());
    assert!(rig.run(&verify, "").passed().out.contains("score of 1"));
}

#[test]
fn a_game_that_is_rewound_out_of_its_end_can_be_kept_and_one_that_is_not_ends_once() {
    let rig = Rig::new();
    rig.tally(&["-DFAULT=kExit", "-DWHEN=kStepping"]);
    let tape = "tap start\nwait 9\ntap aux\nrewind 1\ntap terminate\ntap pause";
    assert_eq!(rig.frame("--roms roms.toml", tape)["mode"], "paused");
    let ran = rig.run("headless --roms roms.toml", "tap start\nwait 9\ntap alt\nrewind 0\nshow");
    assert_eq!(ran.ended_with(1).err.matches("exit(3)").count(), 1);
}

#[test]
fn a_games_tapes_are_filed_however_it_is_left_and_grow_when_it_is_resumed() {
    for leaving in ["", "tap terminate", "restart"] {
        let rig = Rig::new();
        rig.tally(&[]);
        rig.frames("--roms roms.toml", &format!("tap start\ntap action\ntap left\n{leaving}"));
        let record = rig.run("scores --json", "").json()[0]["tape"].as_str().unwrap().to_owned();
        assert!(rig.read(&record).contains("tap left"), "{leaving}");
        if leaving != "restart" {
            assert!(rig.read("home/tapes/last.tape").contains("tap left"), "{leaving}");
            rig.frames("--roms roms.toml", "tap pause\ntap pause\ntap right\ntap aux");
            assert!(rig.read(&record).contains("tap right"), "{leaving}");
        }
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn whatever_is_recorded_verifies() {
    const BUTTONS: [&str; 8] =
        ["start", "pause", "terminate", "left", "right", "up", "down", "action"];
    let rig = Rig::new();
    rig.tally(&[]);
    let mut dice = Generator::new(8);
    // All in one home, so that later tapes resume the games of earlier ones.
    for round in 0..100 {
        let mut line = |_| {
            let button = BUTTONS[dice.below(8) as usize];
            match dice.below(12) {
                0..3 => format!("press {button}\n"),
                3 => format!("release {button}\n"),
                4..7 => format!("tap {button}\n"),
                7 => format!("hold {button} {}\n", dice.below(40)),
                8..10 => format!("wait {}\n", dice.below(150)),
                10 => "tap terminate\ntap pause\n".into(),
                _ => ["restart\n", "rewind 30\n", "show\n"][dice.below(3) as usize].into(),
            }
        };
        let tape = (0..40).map(&mut line).collect::<String>() + "restart\n";
        let tape =
            if round == 0 { "tap start\npress left\ntap terminate\ntap pause" } else { &tape };
        rig.run("headless --roms roms.toml --record game.tape", tape).passed();
        let verified = rig.run("replay --verify game.tape --roms roms.toml", "");
        assert_eq!(verified.status, Some(0), "{}\n{tape}", verified.err);
    }
}
