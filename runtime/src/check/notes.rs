//! The cartridge's own notes on its source: calls that had no effect in any game. A sound game can
//! have those, so they fail nothing.

use super::test_case::{Load, TestCase, walk};
use super::verdict::{Grade, Verdict};
use brick_sdk::host::Fault;

/// The inputs between two pictures, in the first pass.
const STRIDE: usize = 5;

pub(super) fn check(load: Load, cases: &[TestCase], verdict: &mut Verdict) {
    match gather(load, cases) {
        Ok(notes) => {
            for note in notes.lines() {
                verdict.add("source", Grade::Note, note);
            }
        }
        Err(fault) => verdict.add("source", Grade::Note, format!("in taking notes, it {fault}")),
    }
}

/// All games are played in one process, so that what works in any of them gets no note.
fn gather(load: Load, cases: &[TestCase]) -> Result<String, Fault> {
    let mut backend = load()?;
    if backend.notes()?.is_none() {
        return Ok(String::new());
    }
    for case in cases {
        backend.begin(case.setup.clone())?;
        for stride in case.inputs.chunks(STRIDE) {
            backend.run(stride.to_vec())?;
        }
    }
    // What was out of sight in those pictures may show between them. Drawing every frame is slow,
    // so it goes on only while there is a note to disprove.
    let mut notes = backend.notes()?.unwrap_or_default();
    for case in cases {
        if notes.is_empty() {
            break;
        }
        let mut report = backend.begin(case.setup.clone())?;
        for &input in &case.inputs {
            walk(&mut *backend, &mut report, input, |_| Ok(()))?;
        }
        notes = backend.notes()?.unwrap_or_default();
    }
    Ok(notes)
}
