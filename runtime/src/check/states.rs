//! States that can't be reached, and states that weren't.

use super::verdict::{Grade, Verdict};
use brick_sdk::host::Info;

/// `visited` has a bit for each state that play reached, if play went well.
pub(super) fn check(info: &Info, visited: Option<u64>, verdict: &mut Verdict) {
    let among =
        |set: u64| (0..).zip(&info.states).filter(move |(n, _): &(u32, _)| set >> n & 1 == 1);
    let outside = |set: u64| {
        among(!set).map(|(_, state)| state.name.as_str()).collect::<Vec<&str>>().join(", ")
    };
    // Each round adds the successors of the set, and no path is longer than the list of states.
    let widen = |set: u64| among(set).fold(set, |set, (_, state)| set | state.next);
    let unreachable = outside(info.states.iter().fold(1, |set, _| widen(set)));
    let first = &info.states[0];
    let (grade, text) = match visited.map(outside) {
        _ if first.ending.is_some() => (
            Grade::Failed,
            format!("its first state, {}, is final; begin in one that waits for Start", first.name),
        ),
        _ if !unreachable.is_empty() => (
            Grade::Failed,
            format!(
                "no declared transitions lead from {} to {unreachable}; \
                 declare the way there, or remove what is left over",
                first.name
            ),
        ),
        None => return,
        Some(missed) if missed.is_empty() => {
            (Grade::Passed, format!("all {} were reached", info.states.len()))
        }
        Some(missed) => (
            Grade::Note,
            format!("play never reached {missed}; reach that in a test, or with --tape"),
        ),
    };
    verdict.add("states", grade, text);
}
