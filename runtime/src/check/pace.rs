//! The time that a step takes. The limits are for what a player would feel, and are far above what
//! a debug build needs on a busy machine.

use super::rules::{Rule, Violation};
use super::test_case::{Load, TestCase, walk};
use brick_sdk::host::Fault;
use std::time::{Duration, Instant};

/// Inputs that take this long together are timed one by one.
pub(super) const SUSPECT: Duration = Duration::from_millis(200);
const STALL: Duration = Duration::from_millis(400);
/// A game with `LAGGING` steps in a row that take longer than this can't keep time.
const LAG: Duration = Duration::from_millis(20);
const LAGGING: u32 = 30;
/// It must be slow this often: a busy machine is slow now here and now there.
const ATTEMPTS: u32 = 3;

pub(super) fn test(load: Load, case: &TestCase) -> Result<(), Violation> {
    let attempt = |case: &TestCase| {
        let mut lagging = 0;
        walk_through(load, Rule::Pace, case, |took| {
            lagging = if took > LAG { lagging + 1 } else { 0 };
            if took > STALL {
                return Err(format!("took {took:.1?} for one step; the limit is {STALL:?}"));
            }
            if lagging >= LAGGING {
                let steps = format!("each of {LAGGING} steps in a row");
                return Err(format!("took over {LAG:?} for {steps}; a tick is 17ms"));
            }
            Ok(())
        })
    };
    let mut case = case.clone();
    for _ in 1..ATTEMPTS {
        let Err(violation) = attempt(&case) else { return Ok(()) };
        case.cut(violation.after);
    }
    attempt(&case)
}

/// Plays step by step, until there is a fault or `judge` finds one in the time that a step took.
pub(super) fn walk_through(
    load: Load,
    rule: Rule,
    case: &TestCase,
    mut judge: impl FnMut(Duration) -> Result<(), Fault>,
) -> Result<(), Violation> {
    let mut backend = load().map_err(rule.fault_after(0))?;
    let began = Instant::now();
    let mut report = backend.begin(case.setup.clone()).map_err(rule.fault_after(0))?;
    judge(began.elapsed()).map_err(rule.fault_after(1))?;
    for (done, &input) in (1..).zip(&case.inputs) {
        walk(&mut *backend, &mut report, input, &mut judge).map_err(rule.fault_after(done))?;
    }
    Ok(())
}
