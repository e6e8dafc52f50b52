//! The demo tape, played as the menu plays it.

use super::test_case::{Load, Played, TestCase};
use super::verdict::{Grade, Verdict};
use brick_sdk::host::tape::{self, Step};
use brick_sdk::host::{Info, Input};
use brick_sdk::{Button, SECOND};

/// The menu shows no more than this.
const LONGEST: u64 = 10 * 60 * SECOND as u64;

const NO_DEMO: &str = "it has none for the home screen; record one with `dev --record demo.tape`, \
    and give that to the label's `demo`";

pub(super) fn check(load: Load, info: &Info, played: &mut Played, verdict: &mut Verdict) {
    if info.demo.trim().is_empty() {
        verdict.add("demo", Grade::Skipped, NO_DEMO);
        return;
    }
    let mut case = TestCase::default();
    match play(load, info, &mut case) {
        Ok((ticks, visited)) => {
            let seconds = ticks / u64::from(SECOND);
            verdict.add("demo", Grade::Passed, format!("it plays for {seconds} s"));
            played.visited |= visited;
            played.cases.push(case);
        }
        Err(why) => {
            verdict.add("demo", Grade::Failed, why);
            verdict.evidence = (info.repeatable && !case.inputs.is_empty()).then_some(case);
        }
    }
}

/// Returns the ticks played and the states reached. `case` is left with what was played.
fn play(load: Load, info: &Info, case: &mut TestCase) -> Result<(u64, u64), String> {
    let steps = tape::parse(&info.demo).map_err(|mistake| format!("its tape's {mistake}"))?;
    for step in &steps {
        step.configure(&mut case.setup);
    }
    let is_start = |input: Input| input == Input::Press(Button::Start);
    if !steps.iter().flat_map(Step::inputs).any(is_start) {
        return Err("its tape never presses Start; begin it with `tap start`".into());
    }
    let fault = |fault: String| format!("it {fault}");
    let mut backend = load().map_err(fault)?;
    let mut report = backend.begin(case.setup.clone()).map_err(fault)?;
    let mut ticks = 0;
    for step in &steps {
        let pauses = step.inputs().any(|input| input == Input::Press(Button::Pause));
        if pauses || matches!(step, Step::Restart | Step::Rewind(_)) {
            return Err(format!("its tape has `{step}`; record one game, played straight through"));
        }
        ticks += u64::from(step.ticks());
        if ticks > LONGEST {
            return Err("its tape is longer than the menu's ten minutes; shorten it".into());
        }
        case.inputs.extend(step.inputs());
        report = backend.run(step.inputs().collect()).map_err(fault)?;
        let now = report.check();
        if info.repeatable && matches!(step, Step::Check { .. }) && *step != now {
            return Err(format!(
                "the game has changed since it was recorded: `{step}` is now `{now}`; record it again"
            ));
        }
    }
    Ok((ticks, report.visited))
}
