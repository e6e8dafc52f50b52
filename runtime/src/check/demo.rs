//! The demo tape, played as the menu plays it.

use super::{Grade, Load, TestCase, Verdict};
use brick_sdk::host::tape::{self, Step};
use brick_sdk::host::{Info, Input, Setup};
use brick_sdk::{Button, SECOND};

/// The menu shows no more than this.
const LONGEST: u64 = 10 * 60 * SECOND as u64;

/// Returns a bit for each state that it reached.
pub(super) fn check(load: Load, info: &Info, verdict: &mut Verdict) -> u64 {
    if info.demo.trim().is_empty() {
        verdict.add("demo", Grade::Skipped, "it has none for the menu; --record makes one");
        return 0;
    }
    let mut trial = TestCase { setup: Setup::default(), inputs: Vec::new() };
    match play(load, info, &mut trial) {
        Ok((ticks, visited)) => {
            let seconds = ticks / u64::from(SECOND);
            verdict.add("demo", Grade::Passed, format!("it plays for {seconds} s"));
            visited
        }
        Err(why) => {
            verdict.add("demo", Grade::Failed, why);
            verdict.evidence = (info.repeatable && !trial.inputs.is_empty()).then_some(trial);
            0
        }
    }
}

/// `trial` is left with what was played.
fn play(load: Load, info: &Info, trial: &mut TestCase) -> Result<(u64, u64), String> {
    let steps = tape::parse(&info.demo).map_err(|mistake| format!("its tape's {mistake}"))?;
    for step in &steps {
        step.configure(&mut trial.setup);
    }
    let is_start = |input: Input| input == Input::Press(Button::Start);
    if !steps.iter().flat_map(Step::inputs).any(is_start) {
        return Err("its tape never presses Start; begin it with `tap start`".into());
    }
    let fault = |fault: String| format!("it {fault}");
    let mut slot = load().map_err(fault)?;
    let (mut report, mut ticks) = (slot.begin(trial.setup).map_err(fault)?, 0);
    for step in &steps {
        let pauses = step.inputs().any(|input| input == Input::Press(Button::Pause));
        if pauses || matches!(step, Step::Restart | Step::Rewind(_)) {
            return Err(format!("its tape has `{step}`; record one game, played straight through"));
        }
        ticks += u64::from(step.ticks());
        if ticks > LONGEST {
            return Err("its tape is longer than the menu's ten minutes; shorten it".into());
        }
        trial.inputs.extend(step.inputs());
        report = slot.run(step.inputs().collect()).map_err(fault)?;
        let now = tape::check(report.status.score, &report.screen);
        if info.repeatable && matches!(step, Step::Check { .. }) && *step != now {
            return Err(format!(
                "the game has changed since it was recorded: `{step}` is now `{now}`; record it again"
            ));
        }
    }
    Ok((ticks, report.visited))
}
