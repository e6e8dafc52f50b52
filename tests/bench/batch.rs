//! With no screen: the library, long tapes, a bot on pipes, and the build.

use crate::bench::{Bench, Process, cargo, spread};
use anyhow::{Context, Result, ensure};
use brickconsole::{Button, Cartridge};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const HOUR: u32 = 60 * 60 * 60;
const BUTTONS: [Button; 4] = [Button::Left, Button::Right, Button::Action, Button::Down];

fn random_buttons() -> impl Iterator<Item = Button> {
    let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    std::iter::successors(Some(1), next).map(|state| BUTTONS[(state >> 62) as usize])
}

/// The median of five runs, in seconds.
fn timed(command: &mut Command) -> Result<f64> {
    let mut times = Vec::new();
    for _ in 0..5 {
        let began = Instant::now();
        ensure!(command.stdout(Stdio::null()).status()?.success(), "{command:?} failed");
        times.push(began.elapsed());
    }
    times.sort();
    Ok(times[2].as_secs_f64())
}

/// Plays Tetris with so many random buttons, one every tenth tick. Returns millions of ticks a second.
fn tetris_speed(tetris: &Cartridge, presses: u64) -> Result<f64> {
    let (mut game, began) = (tetris.start(0, 1, 1)?, Instant::now());
    for (seed, button) in (0..presses).zip(random_buttons()) {
        game.tap(button)?;
        game.wait(10)?;
        if game.ending().is_some() {
            game = tetris.start(seed, 1, 1)?;
        }
    }
    Ok(presses as f64 * 10.0 / 1e6 / began.elapsed().as_secs_f64())
}

/// The longest that Minesweeper takes to deal one of 10,000 No guessing fields.
fn slowest_deal(minesweeper: &Cartridge) -> Result<Duration> {
    let mut slowest = Duration::ZERO;
    for seed in 0..10_000 {
        let (mut game, began) = (minesweeper.start(seed, 3, 1)?, Instant::now());
        game.tap(Button::Action)?;
        slowest = slowest.max(began.elapsed());
    }
    Ok(slowest)
}

pub fn library(bench: &Bench) -> Result<()> {
    let speed = tetris_speed(&Cartridge::open(bench.unpacked("tetris")?)?, 10_000_000)?;
    println!("  Tetris: {speed:.0} million ticks a second");
    let slowest = slowest_deal(&Cartridge::open(bench.unpacked("minesweeper")?)?)?;
    println!("  the slowest of 10,000 No-guessing fields: {slowest:.2?}");

    ensure!(cargo("build --quiet --release --example tetris_bot").status()?.success());
    let (mut bot, began) =
        (bench.program(bench.console.with_file_name("examples/tetris_bot")), Instant::now());
    let told = bot.stderr(Stdio::piped()).output()?.stderr;
    println!("  the example bot, in {:.1?}: {}", began.elapsed(), String::from_utf8(told)?.trim());
    Ok(())
}

pub fn portable(bench: &Bench) -> Result<()> {
    for name in ["tetris", "minesweeper"] {
        if !bench.command(&format!("export {name} --wasm {name}.wasm")).status()?.success() {
            println!("  left out: the console was built without Rust's WebAssembly target");
            return Ok(());
        }
    }
    let mut times = Vec::new();
    for _ in 0..200 {
        let began = Instant::now();
        Cartridge::open(bench.path("tetris.wasm"))?.start(0, 1, 1)?.screen()?;
        times.push(began.elapsed());
    }
    println!("  from Tetris's file to its first picture: {}", spread(times));
    let speed = tetris_speed(&Cartridge::open(bench.path("tetris.wasm"))?, 2_000_000)?;
    println!("  Tetris: {speed:.1} million ticks a second");
    let slowest = slowest_deal(&Cartridge::open(bench.path("minesweeper.wasm"))?)?;
    println!("  the slowest of 10,000 No-guessing fields: {slowest:.2?}");
    Ok(())
}

/// One game of Tetris that lasts so many ticks: the example bot's, but each piece falls by itself.
fn long_game(bench: &Bench, ticks: u32) -> Result<String> {
    let mut bot = cargo(&format!("run --quiet --release --example tetris_bot -- {}", ticks / 100));
    let played =
        String::from_utf8(bot.env("BRICKCONSOLE_HOME", bench.path("home")).output()?.stdout)?;
    let (mut game, mut tape) =
        (Cartridge::open(bench.unpacked("tetris")?)?.start(1, 1, 1)?, String::new());
    for line in played.lines() {
        let button = BUTTONS.into_iter().find(|button| line == format!("tap {button}"));
        if button == Some(Button::Down) {
            let (mut dropped, began) = (game.try_clone()?, game.time());
            dropped.tap(Button::Down)?;
            while game.screen()? != dropped.screen()? {
                game.wait(1)?;
            }
            tape += &format!("wait {}\n", game.time() - began);
        } else {
            button.into_iter().try_for_each(|button| game.tap(button))?;
            line.strip_prefix("wait ")
                .map(|ticks| anyhow::Ok(game.wait(ticks.parse()?)?))
                .transpose()?;
            tape += &format!("{line}\n");
        }
        if game.time() >= ticks {
            return Ok(tape);
        }
    }
    anyhow::bail!("the bot's game was too short")
}

fn on_pipes(bench: &Bench, arguments: &str) -> Result<(Process, impl BufRead + use<>)> {
    let mut command = bench.command(&format!("headless --json {arguments}"));
    let mut console = Process(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?);
    let frames = BufReader::new(console.0.stdout.take().context("no pipe")?);
    Ok((console, frames))
}

/// Sends steps and a `show`, and returns the frame.
fn ask(console: &Process, frames: &mut impl BufRead, steps: &str) -> Result<String> {
    console
        .0
        .stdin
        .as_ref()
        .context("no pipe")?
        .write_all(format!("{steps}\nshow\n").as_bytes())?;
    let mut frame = String::new();
    ensure!(frames.read_line(&mut frame)? > 0, "the console has ended");
    Ok(frame)
}

pub fn tapes(bench: &Bench) -> Result<()> {
    for hours in [1, 10] {
        let tape = long_game(bench, hours * HOUR)?;
        let (mut console, mut frames) = on_pipes(bench, "--record long.tape")?;
        let mut memory = Vec::new();
        // A frame for each piece, as a player would have, and so the usual checks on the tape.
        for steps in tape.lines().collect::<Vec<&str>>().chunks(8) {
            ensure!(ask(&console, &mut frames, &steps.join("\n"))?.contains("playing"));
            memory.extend(memory.is_empty().then(|| console.memory()));
        }
        let (first, last) = (memory[0], console.memory());
        console.0.stdin = None;
        console.0.wait()?;
        let size = fs::metadata(bench.path("long.tape"))?.len() / 1000;
        let verify = timed(&mut bench.command("replay --verify long.tape"))?;
        println!(
            "  a game of {hours} h: {size} kB, verified in {verify:.3} s; memory from {first:.1} to {last:.1} MB"
        );
    }
    for count in [12, 120] {
        let shelf = bench.shelf(count)?;
        println!(
            "  listing a shelf of {count}: {:.3} s",
            timed(&mut bench.command(&format!("list {shelf}")))?
        );
    }
    Ok(())
}

pub fn pipes(bench: &Bench) -> Result<()> {
    for isolation in ["", "--in-process"] {
        // With no home, as a bot runs, nothing is stored.
        let (console, mut frames) =
            on_pipes(bench, &format!("tetris --seed 1 --home= {isolation}"))?;
        let (steps, began) = (100_000, Instant::now());
        let mut playing = false;
        for button in random_buttons().take(steps) {
            let button = if playing { button } else { Button::Start };
            playing = ask(&console, &mut frames, &format!("tap {button}\nwait 10"))?
                .contains("\"playing\"");
        }
        println!(
            "  headless {isolation}: {:.0} steps a second",
            steps as f64 / began.elapsed().as_secs_f64()
        );
    }
    Ok(())
}

pub fn build(bench: &Bench) -> Result<()> {
    let (mut build, began) =
        (cargo("build --quiet --release --package brickconsole --jobs 2"), Instant::now());
    build.env_remove("BRICKCONSOLE_WASM_TOOLCHAIN");
    ensure!(build.arg("--target-dir").arg(bench.path("build")).status()?.success());
    let size = fs::metadata(bench.path("build/release/brickconsole"))?.len() as f64 / 1e6;
    println!(
        "  a clean release build: {:.0} s; the binary: {size:.1} MB",
        began.elapsed().as_secs_f64()
    );
    let size = fs::metadata(&bench.console)?.len() as f64 / 1e6;
    println!("  the binary that the other sections measure: {size:.1} MB");
    Ok(())
}

/// The tests that lack a tool are skipped, so the time depends on what is installed.
pub fn test(bench: &Bench) -> Result<()> {
    let mut test = cargo("test --quiet --jobs 2");
    test.env_remove("BRICKCONSOLE_WASM_TOOLCHAIN").env("RUST_TEST_THREADS", "2");
    let began = Instant::now();
    let output = test.arg("--target-dir").arg(bench.path("test")).output()?;
    let seconds = began.elapsed().as_secs_f64();
    ensure!(output.status.success(), "`cargo test` fails; run it to see why");
    let skipped = String::from_utf8_lossy(&output.stderr).matches("SKIPPED ").count();
    println!("  `cargo test` from clean: {seconds:.0} s, with {skipped} tests skipped");
    Ok(())
}
