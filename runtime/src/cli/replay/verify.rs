//! `replay --verify`: does the tape still give the frames that it was recorded with?

use anyhow::{Result, bail};
use brick_core::frame::{Mode, score_text};
use brick_core::tape::Reader;
use brick_core::{App, Effect};
use brick_sdk::host::tape::Step;
use std::io::{Read, Write};

pub(super) fn run(mut tape: Reader<impl Read>, mut app: App) -> Result<()> {
    let mut checks = 0u64;
    while let Some(line) = tape.next_line()? {
        let Some(step) = line else { continue };
        app.step(&step).map_err(|why| tape.error(why))?;
        if let Step::Check { score, .. } = step {
            let found = app.check();
            if found != Some(step) {
                bail!(tape.error(difference(&mut app, score, found)));
            }
            checks += 1;
            app.take_effects();
        }
    }
    app.update();
    let frame = app.view().frame.clone();
    if frame.mode == Mode::Fault {
        bail!(tape.error(fault(&mut app).unwrap_or_default()));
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

/// The last fault since the effects were last taken.
fn fault(app: &mut App) -> Option<String> {
    app.take_effects().into_iter().rev().find_map(|effect| match effect {
        Effect::Fault(fault) => Some(fault.message),
        _ => None,
    })
}

fn difference(app: &mut App, recorded: u32, found: Option<Step>) -> String {
    let what = match found {
        Some(Step::Check { score, .. }) if score != recorded => {
            format!("the score is {score}, and was {recorded}")
        }
        Some(_) => "the picture differs".into(),
        None => fault(app).unwrap_or_else(|| "no game is in play".into()),
    };
    format!(
        "the game no longer repeats: at tick {} {what}. {} has changed since the tape was \
         recorded, or the tape has; the build that recorded it would still play it",
        app.tick(),
        app.entry().name,
    )
}
