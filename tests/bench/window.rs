//! The window, beside `ltris` and the floor.

use crate::bench::{Bench, Process, spread};
use crate::display::{Area, Display, key};
use crate::floor;
use anyhow::{Context, Result};
use rustix::process::{Pid, Signal, kill_process};
use std::process::Command;
use std::time::{Duration, Instant};

pub const OURS: (i16, i16) = (400, 700);
const CAPTION: Area = [36, 460, 320, 12];
const SECOND: Duration = Duration::from_secs(1);

/// A Tetris, and how to play and watch it.
struct Game {
    name: &'static str,
    command: Command,
    size: (i16, i16),
    keys_to_play: &'static [u8],
    /// The upper part of the well, whose cells are 20 pixels wide.
    well: Area,
    /// Whether a pixel's blue, green and red belong to a piece.
    is_piece: fn(&[u8]) -> bool,
}

fn games(bench: &Bench) -> Result<Vec<Game>> {
    let bright: fn(&[u8]) -> bool = |pixel| pixel[..3].iter().any(|&channel| channel > 170);
    let mut games = vec![Game {
        name: "brickconsole",
        command: bench.command("tetris --seed 1"),
        size: OURS,
        keys_to_play: &[key::R],
        well: [40, 54, 200, 300],
        is_piece: |pixel| pixel[1] < 60,
    }];
    if let Some(command) = bench.peer("ltris") {
        // Its first mode is a demo. The separator is the byte that its own files have.
        std::fs::create_dir_all(bench.path(".lgames"))?;
        std::fs::write(bench.path(".lgames/ltris.conf"), b"@\ngametype\xbb1\n")?;
        let keys_to_play = &[key::DOWN, key::ENTER, key::DOWN, key::ENTER];
        let well = [70, 0, 200, 300];
        games.push(Game {
            name: "ltris",
            command,
            size: (640, 480),
            keys_to_play,
            well,
            is_piece: bright,
        });
    }
    for (name, command) in floor::programs(bench, floor::IN_WINDOW)? {
        games.push(Game {
            name,
            command,
            size: floor::SIZE,
            keys_to_play: &[],
            well: [40, 54, 200, 300],
            is_piece: bright,
        });
    }
    Ok(games)
}

impl Game {
    fn play(&mut self, display: &Display) -> Result<Process> {
        let process = display.start(&mut self.command)?;
        display.rest(SECOND)?;
        display.focus()?;
        for &code in self.keys_to_play {
            display.tap(code)?;
            display.rest(SECOND / 3)?;
        }
        display.rest(SECOND * 2)?;
        Ok(process)
    }

    /// A bit for each column that the piece is in. Falling doesn't change it; only a key does.
    fn columns(&self, pixels: &[u8]) -> u32 {
        let lit = pixels
            .chunks(4)
            .enumerate()
            .filter(|(i, pixel)| i % 20 == 10 && (self.is_piece)(pixel));
        lit.fold(0, |bits, (i, _)| bits | 1 << (i % 200 / 20))
    }
}

/// Left and Right in turn, about seven a second, and in step with no frame rate.
fn steer(number: u32) -> (u8, Duration) {
    (
        [key::LEFT, key::RIGHT][number as usize % 2],
        Duration::from_micros((120_000 + number * 7919 % 40_000).into()),
    )
}

pub fn latency(bench: &Bench) -> Result<()> {
    for mut game in games(bench)? {
        let (display, mut times) = (Display::new(bench, game.size)?, Vec::new());
        // Each round ends before its first piece has left the part that is watched.
        for _ in 0..8 {
            let _playing = game.play(&display)?;
            for (code, pause) in (0..40).map(steer) {
                let before = game.columns(&display.pixels(game.well)?);
                display.rest(Duration::ZERO)?;
                let sent = Instant::now();
                display.key(code, true)?;
                let moved = |pixels: &[u8]| ![0, before].contains(&game.columns(pixels));
                times.extend(display.watch(game.well, SECOND / 10, moved)?.map(|seen| seen - sent));
                display.key(code, false)?;
                display.rest(pause)?;
            }
        }
        println!("  key to pixels, {}: {}", game.name, spread(times));
    }
    Ok(())
}

/// The share of a core, in percent, that a process takes during some work.
fn load(process: &Process, work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let (began, before) = (Instant::now(), process.time());
    work()?;
    Ok(100.0 * (process.time() - before).as_secs_f64() / began.elapsed().as_secs_f64())
}

pub fn cost(bench: &Bench) -> Result<()> {
    for mut game in games(bench)? {
        let display = Display::new(bench, game.size)?;
        let process = game.play(&display)?;
        let press = |(code, pause): (u8, Duration)| {
            display.key(code, true)?;
            display.rest(pause / 3)?;
            display.key(code, false)?;
            display.rest(pause * 2 / 3)
        };
        let playing = load(&process, || (0..140).map(steer).try_for_each(press))?;
        let memory = process.memory();
        display.tap(key::P)?;
        display.rest(3 * SECOND)?;
        let paused = load(&process, || display.rest(10 * SECOND))?;
        println!(
            "  {}: playing {playing:.2} % and {memory:.1} MB, paused {paused:.3} %",
            game.name
        );
    }
    let display = Display::new(bench, OURS)?;
    let process = ours(bench, &display, "--seed 1")?;
    display.tap(key::ESCAPE)?;
    display.rest(3 * SECOND)?;
    println!("  in a menu: {:.3} %", load(&process, || display.rest(10 * SECOND))?);
    drop(process);
    for (game, keys) in
        [("minesweeper", [key::ENTER, key::SPACE]), ("stones --variant 3", [key::ENTER; 2])]
    {
        let display = Display::new(bench, OURS)?;
        let process = ours(bench, &display, &format!("{game} --seed 1"))?;
        keys.into_iter().try_for_each(|code| display.tap(code))?;
        display.rest(4 * SECOND)?;
        println!(
            "  {game}, waiting for the player: {:.3} %",
            load(&process, || display.rest(10 * SECOND))?
        );
    }
    Ok(())
}

fn ours(bench: &Bench, display: &Display, arguments: &str) -> Result<Process> {
    let process = display.start(&mut bench.command(arguments))?;
    display.rest(2 * SECOND)?;
    display.focus()?;
    Ok(process)
}

pub fn start(bench: &Bench) -> Result<()> {
    let mut games = games(bench)?;
    for (name, count) in [("with a shelf of 12", 12), ("with a shelf of 120", 120)] {
        let command = bench.command(&format!("--seed 1 {}", bench.shelf(count)?));
        games.push(Game { name, command, ..games[0] });
    }
    for mut game in games {
        let (display, mut firsts, mut menus) = (Display::new(bench, game.size)?, vec![], vec![]);
        for _ in 0..21 {
            let began = Instant::now();
            let process = display.start(&mut game.command)?;
            let varied = |pixels: &[u8]| pixels.chunks(4).any(|pixel| pixel[..3] != pixels[..3]);
            firsts.extend(
                display.watch([0, 110, 400, 1], 5 * SECOND, varied)?.map(|seen| seen - began),
            );
            if game.keys_to_play == [key::R] {
                let inked =
                    |pixels: &[u8]| pixels.chunks(4).any(|pixel| (20..60).contains(&pixel[1]));
                let seen = match inked(&display.pixels(CAPTION)?) {
                    true => Some(Instant::now()),
                    false => display.watch(CAPTION, SECOND, inked)?,
                };
                menus.extend(seen.map(|seen| seen - began));
            }
            drop(process);
            display.rest(SECOND / 5)?;
        }
        println!("  first picture, {}: {}", game.name, spread(firsts));
        if !menus.is_empty() {
            println!("    and the menu on it: {}", spread(menus));
        }
    }
    Ok(())
}

pub fn menu(bench: &Bench) -> Result<()> {
    let (display, mut times) = (Display::new(bench, OURS)?, Vec::new());
    let _console = ours(bench, &display, "--seed 1")?;
    for _ in 0..120 {
        let before = display.pixels(CAPTION)?;
        let sent = Instant::now();
        display.tap(key::RIGHT)?;
        times.extend(
            display.watch(CAPTION, SECOND, |pixels| pixels != before)?.map(|seen| seen - sent),
        );
        display.rest(SECOND / 10)?;
    }
    println!("  key to the next cartridge: {}", spread(times));
    Ok(())
}

/// The lines that the console records during some play.
fn recorded(
    bench: &Bench,
    game: &str,
    play: impl FnOnce(&Display, &Process) -> Result<()>,
) -> Result<Vec<String>> {
    let display = Display::new(bench, OURS)?;
    let mut console = ours(bench, &display, &format!("{game} --seed 1 --record game.tape"))?;
    display.tap(key::R)?;
    play(&display, &console)?;
    display.tap(key::F10)?;
    console.0.wait()?;
    Ok(std::fs::read_to_string(bench.path("game.tape"))?.lines().map(String::from).collect())
}

pub fn taps(bench: &Bench) -> Result<()> {
    let millisecond = Duration::from_millis(1);
    for (how, length) in [("of 1 ms, 1 ms apart", millisecond), ("all at once", Duration::ZERO)] {
        let tape = recorded(bench, "minesweeper", |display, _| {
            for down in (0..2000).map(|edge| edge % 2 == 0) {
                display.key(key::LEFT, down)?;
                std::thread::sleep(length);
            }
            Ok(())
        })?;
        let presses =
            tape.iter().filter(|line| line.contains(" left") && !line.starts_with("release"));
        println!("  1000 taps {how}: {} reached the game", presses.count());
    }
    Ok(())
}

pub fn pace(bench: &Bench) -> Result<()> {
    let ticks_between_marks = |tape: Vec<String>| -> u32 {
        let stretch = tape
            .iter()
            .skip_while(|line| !line.contains("left"))
            .take_while(|line| !line.contains("right"));
        let timed = stretch.filter(|line| line.starts_with("wait") || line.starts_with("hold"));
        timed.filter_map(|line| line.rsplit(' ').next()?.parse::<u32>().ok()).sum()
    };
    let mut seconds = 0.0;
    let tape = recorded(bench, "tetris", |display, _| {
        let began = Instant::now();
        display.tap(key::LEFT)?;
        display.rest(60 * SECOND)?;
        seconds = began.elapsed().as_secs_f64();
        display.tap(key::RIGHT)
    })?;
    println!("  {} ticks in {seconds:.3} s", ticks_between_marks(tape));
    let tape = recorded(bench, "tetris --level 10", |display, console| {
        let id = Pid::from_child(&console.0);
        display.tap(key::LEFT)?;
        display.rest(SECOND / 60)?;
        kill_process(id, Signal::STOP).context("can't stop the console")?;
        display.rest(5 * SECOND)?;
        display.tap(key::RIGHT)?;
        Ok(kill_process(id, Signal::CONT)?)
    })?;
    println!("  {} ticks in a stall of 5 s, at level 10", ticks_between_marks(tape));
    Ok(())
}
