//! `replay --verify`: does the tape still give the frames that it was recorded with?

use crate::console::{Console, News};
use crate::frame::{Mode, score_text};
use crate::tape::Reader;
use anyhow::{Result, bail};
use brick_sdk::host::tape::Step;
use std::io::{Read, Write};

pub(super) fn run(mut tape: Reader<impl Read>, mut console: Console) -> Result<()> {
    let mut checks = 0u64;
    while let Some(line) = tape.next_line()? {
        let Some(step) = line else { continue };
        console.step(&step).map_err(|why| tape.error(why))?;
        if let Step::Check { score, .. } = step {
            let found = console.check();
            if found != Some(step) {
                bail!(tape.error(difference(&mut console, score, found)));
            }
            checks += 1;
            console.take_news();
        }
    }
    let frame = console.frame();
    if frame.mode == Mode::Fault {
        bail!(tape.error(fault(&mut console).unwrap_or_default()));
    }
    if checks == 0 {
        bail!(tape.error(
            "the tape plays with no fault, but has no `check` line to verify its frames by; \
             record one with --record"
        ));
    }
    let (name, score) = (frame.cartridge, score_text(frame.score, frame.rank));
    let end = match frame.mode {
        Mode::Menu => "back in the menu".into(),
        _ if frame.practice => format!("in {name}, with a score of {score} in practice"),
        _ => format!("in {name}, with a score of {score}"),
    };
    Ok(writeln!(
        std::io::stdout(),
        "The tape repeats: its {checks} checks hold, and it ends {end}."
    )?)
}

fn fault(console: &mut Console) -> Option<String> {
    let news = console.take_news().into_iter().rev();
    news.filter_map(|news| if let News::Fault(fault) = news { Some(fault) } else { None }).next()
}

fn difference(console: &mut Console, recorded: u32, found: Option<Step>) -> String {
    let what = match found {
        Some(Step::Check { score, .. }) if score != recorded => {
            format!("the score is {score}, and was {recorded}")
        }
        Some(_) => "the picture differs".into(),
        None => fault(console).unwrap_or_else(|| "no game is in play".into()),
    };
    format!(
        "the game no longer repeats: at tick {} {what}. {} has changed since the tape was \
         recorded, or the tape has; the build that recorded it would still play it",
        console.tick(),
        console.rom().name,
    )
}
