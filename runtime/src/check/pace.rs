//! The time that a step takes. The limits are for what a player would feel, and are far above what
//! a debug build needs on a busy machine.

use super::breach::Breach;
use super::trial::walk;
use super::{Load, TestCase};
use std::time::Duration;

/// Inputs that take this long together are timed one by one.
pub(super) const SUSPECT: Duration = Duration::from_millis(200);
const STALL: Duration = Duration::from_millis(400);
/// A game with `LAGGING` steps in a row that take longer than this can't keep time.
const LAG: Duration = Duration::from_millis(20);
const LAGGING: u32 = 30;
/// It must be slow this often: a busy machine is slow now here and now there.
const ATTEMPTS: u32 = 3;

pub(super) fn test(load: Load, trial: &TestCase) -> Result<(), Breach> {
    let attempt = |trial: &TestCase| {
        let mut lagging = 0;
        walk_through(load, trial, |took| {
            lagging = if took > LAG { lagging + 1 } else { 0 };
            if took > STALL {
                Some(format!("took {took:.1?} for one step; the limit is {STALL:?}"))
            } else {
                (lagging >= LAGGING).then(|| {
                    format!(
                        "took over {LAG:?} for each of {LAGGING} steps in a row; a tick is 17ms"
                    )
                })
            }
        })
    };
    let mut trial = trial.clone();
    for _ in 1..ATTEMPTS {
        let Err(breach) = attempt(&trial) else { return Ok(()) };
        trial.cut(breach.after);
    }
    attempt(&trial)
}

/// Plays step by step, until there is a fault or `judge` finds one in the time that a step took.
pub(super) fn walk_through(
    load: Load,
    trial: &TestCase,
    mut judge: impl FnMut(Duration) -> Option<String>,
) -> Result<(), Breach> {
    let mut slot = load().map_err(Breach::fault_after(0))?;
    let began = std::time::Instant::now();
    let mut report = slot.begin(trial.setup).map_err(Breach::fault_after(0))?;
    let mut complaint = judge(began.elapsed());
    for (done, &input) in (1..).zip(&trial.inputs) {
        let walked = walk(&mut slot, &mut report, input, |took| {
            complaint = complaint.take().or_else(|| judge(took));
            complaint.is_none()
        });
        walked.and(complaint.take().map_or(Ok(()), Err)).map_err(Breach::fault_after(done))?;
    }
    Ok(())
}
