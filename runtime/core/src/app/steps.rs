//! Playing a tape's steps on a console, and finding the games that a tape holds.

use crate::console::Console;
use brick_sdk::host::tape::Step;
use brick_sdk::host::{HeldButtons, Setup};

/// One game as it was finally played: with no pause, menu or rewinding.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    pub setup: Setup,
    /// From the press of Start on, with no `check`.
    pub steps: Vec<Step>,
}

pub(super) fn apply(
    step: &Step,
    console: &mut Console,
    held: &mut HeldButtons,
) -> Result<(), String> {
    match *step {
        Step::Input(_) | Step::Tap(_) | Step::Hold(..) => {
            for input in step.inputs() {
                if held.follow(input) {
                    console.input(input);
                }
            }
        }
        Step::Restart => console.restart(),
        Step::Rewind(ticks) => console.rewind(ticks),
        Step::Version(_) | Step::Memory(_) | Step::Recall(_) => console.follow_memory(step),
        _ => console.choose(step)?,
    }
    Ok(())
}

/// Plays a tape, given line by line, on the console's chosen cartridge, whichever the tape names.
/// There is at least one game.
pub(super) fn games(
    lines: &[Option<Step>],
    mut console: Console,
) -> Result<Vec<PlayedGame>, String> {
    let ours = Step::Cartridge(console.entry().id.clone());
    let mut held = HeldButtons::default();
    console.left_games = Some(Vec::new());
    for (number, line) in (1u64..).zip(lines) {
        let step = match line {
            Some(Step::Cartridge(_)) => &ours,
            Some(step) => step,
            None => continue,
        };
        apply(step, &mut console, &mut held).map_err(|why| format!("line {number}: {why}"))?;
    }
    console.switch_off();

    let mut games = Vec::new();
    for (setup, tape) in console.left_games.unwrap_or_default() {
        let body = tape.steps().skip_while(|step| step.inputs().next().is_none());
        let steps = body.filter(|step| !matches!(step, Step::Check { .. })).collect();
        games.push(PlayedGame { setup, steps });
    }
    if games.is_empty() {
        return Err("it starts no game; begin it with `tap start`".into());
    }
    Ok(games)
}
