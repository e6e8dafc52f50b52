//! From saving a line of the starter to seeing it in `dev`.

use crate::bench::{Bench, spread};
use crate::display::{Area, Display};
use crate::window::OURS;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::time::{Duration, Instant};

/// The middle of the last row but one, which only the edited line can fill.
const ROW: Area = [40, 424, 200, 1];
const LINE: &str = "screen.set(self.brick, Cell::ON.tinted(Tint::Red));";

pub fn measure(bench: &Bench) -> Result<()> {
    ensure!(bench.command("new catch").output()?.status.success());
    let path = bench.path("catch/src/lib.rs");
    // With a basket that can't miss, one game lasts as long as it is left to run.
    let source = fs::read_to_string(&path)?.replace("return GameOver;", "");
    let save = |lit: bool| {
        let row = format!("screen.paint((0..{}).map(|x| (x, 18)), Cell::ON);", 10 * u8::from(lit));
        fs::write(&path, source.replace(LINE, &row))
    };
    let display = Display::new(bench, OURS)?;
    let shows = |lit: bool| {
        let dark = |pixels: &[u8]| pixels.chunks(4).filter(|pixel| pixel[1] < 60).count();
        let wanted = |pixels: &[u8]| (dark(pixels) > 100) == lit;
        display.watch(ROW, Duration::from_secs(120), wanted)?.context("the change never showed")
    };
    save(true)?;
    let mut dev = bench.command("dev catch --seed 1");
    // The scratch home has no Rust of its own.
    dev.env("HOME", std::env::home_dir().context("no home")?);
    let (began, _dev) = (Instant::now(), display.start(&mut dev)?);
    display.rest(Duration::from_secs(1))?;
    println!("  the first build: {:.1?}", shows(true)? - began);
    for (when, played) in [("in a new game", 1), ("after five minutes", 300)] {
        display.rest(Duration::from_secs(played))?;
        let mut times = Vec::new();
        for lit in [false, true].repeat(10) {
            display.rest(Duration::from_millis(500))?;
            let saved = Instant::now();
            save(lit)?;
            times.push(shows(lit)? - saved);
        }
        println!("  saving to seeing, {when}: {}", spread(times));
    }
    Ok(())
}
