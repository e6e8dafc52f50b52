//! Drawing in full screen on a large display.

use crate::bench::{Bench, spread};
use crate::display::{Display, key};
use anyhow::Result;
use std::time::{Duration, Instant};

const PAUSE: Duration = Duration::from_millis(150);

/// From a key's press until the last pixel of its answer.
fn answer(display: &Display, code: u8) -> Result<Option<Duration>> {
    display.rest(PAUSE)?;
    let sent = Instant::now();
    display.key(code, true)?;
    let drawn = display.settled()?;
    display.key(code, false)?;
    Ok(drawn.map(|drawn| drawn - sent))
}

pub fn measure(bench: &Bench) -> Result<()> {
    let open = |size: (i16, i16), home: &str| {
        let display = Display::new(bench, size)?;
        let arguments = format!("tetris --seed 1 --fullscreen --home {home}");
        let console = display.start(&mut bench.command(&arguments))?;
        display.rest(20 * PAUSE)?;
        display.focus()?;
        anyhow::Ok((display, console))
    };

    let (display, _console) = open((3840, 2160), "4k")?;
    display.tap(key::ENTER)?;
    let mut moves = Vec::new();
    for code in [key::LEFT, key::RIGHT].repeat(50) {
        moves.extend(answer(&display, code)?);
    }
    println!("  a move at 3840×2160: {}", spread(moves));

    let (display, _console) = open((1920, 1080), "hd")?;
    let (mut openings, mut steps) = (Vec::new(), Vec::new());
    for _ in 0..30 {
        openings.extend(answer(&display, key::ESCAPE)?);
        steps.extend(answer(&display, key::DOWN)?);
        display.tap(key::ESCAPE)?;
    }
    println!("  opening a menu at 1920×1080: {}", spread(openings));
    println!("  moving in it: {}", spread(steps));
    Ok(())
}
