//! What a console does when the other player's input arrives eight ticks late.

use crate::bench::{Bench, spread};
use anyhow::{Context, Result, anyhow};
use brick_core::net::prediction::Prediction;
use brick_sdk::Button;
use brick_sdk::host::{Fault, Input, Monkey, Setup};
use brickconsole::load_backend;
use std::path::Path;
use std::time::{Duration, Instant};

const TICKS: usize = 8;

pub fn measure(bench: &Bench) -> Result<()> {
    let native = roll_back(&bench.unpacked("tetris")?)?;
    println!("  {TICKS} ticks of Versus, natively in child processes: {}", spread(native));
    if bench.command("export tetris --wasm tetris.wasm").status()?.success() {
        println!("  in wasmi: {}", spread(roll_back(&bench.path("tetris.wasm"))?));
    }
    Ok(())
}

/// Each time has saving the confirmed game, restoring it, playing the ticks and drawing both screens.
fn roll_back(path: &Path) -> Result<Vec<Duration>> {
    let blame = |fault: Fault| anyhow!("Tetris {fault}");
    let mut confirmed = load_backend(path).map_err(blame)?;
    let place = confirmed.info().variants.iter().position(|variant| variant.players == 2);
    let variant = place.context("Tetris has no variant for two")? as u32 + 1;
    let mut since = vec![Input::Press(Button::Left), Input::Release(Button::Left)];
    since.extend([Input::Wait(1); TICKS]);
    let mut times = Vec::new();
    for seed in 0..100 {
        let setup = Setup { seed, variant, players: 2, ..Setup::default() };
        let prediction = Prediction::new(load_backend(path).map_err(blame)?, &setup, 1);
        let mut prediction = prediction.context("Versus can't be predicted")?;
        confirmed.begin(setup).map_err(blame)?;
        let mut inputs = vec![Input::Press(Button::Start)];
        let mut monkey = Monkey::new(seed).for_players(2);
        while confirmed.run(inputs).map_err(blame)?.due.is_some() {
            let began = Instant::now();
            let checkpoint = confirmed.save().map_err(blame)?.map_err(blame)?;
            prediction.roll_back(checkpoint, &since).map_err(blame)?;
            times.push(began.elapsed());
            inputs = (0..10).map(|_| monkey.input()).collect();
        }
    }
    Ok(times)
}
