//! Finds an A and a Start for a pad whose mapping has none.

use brick_core::input::Control;
use brick_core::input::pad::{Part, Signal};

const IDLE: [Part; 3] = [Part::LeftTrigger, Part::LeftClick, Part::RightClick];

/// What may stand in for each, the best first: a part that does nothing, or the same as another.
const STAND_INS: [(Part, &[Part]); 2] = [
    (Part::South, &[Part::North, Part::West, Part::East]),
    (
        Part::Start,
        &[
            Part::LeftTrigger,
            Part::RightClick,
            Part::LeftClick,
            Part::North,
            Part::RightShoulder,
            Part::Select,
        ],
    ),
];

/// Returns no parts if they aren't enough to play with, so that the player is asked.
pub fn complete(mut parts: Vec<(Signal, Part)>) -> Vec<(Signal, Part)> {
    let signal_of = |parts: &[(Signal, Part)], wanted: Part| {
        parts.iter().find(|(_, part)| *part == wanted).map(|&(signal, _)| signal)
    };
    // A line that puts two ways of the d-pad on one button is wrong about both.
    let is_way = |part: Part| matches!(part, Part::DPad(_));
    let ways: Vec<(Signal, Part)> = parts.iter().copied().filter(|at| is_way(at.1)).collect();
    parts.retain(|&(signal, part)| {
        !is_way(part) || !ways.iter().any(|&(other, way)| other == signal && way != part)
    });
    let mut taken = Vec::new();
    for (needed, candidates) in STAND_INS {
        if signal_of(&parts, needed).is_some() {
            continue;
        }
        let mut signals = candidates.iter().filter_map(|&part| signal_of(&parts, part));
        if let Some(signal) = signals.find(|signal| !taken.contains(signal)) {
            taken.push(signal);
            // One that had a job gives it up. An idle one keeps its label.
            parts.retain(|&(other, part)| other != signal || IDLE.contains(&part));
            parts.push((signal, needed));
        }
    }
    let has = |part: Part| signal_of(&parts, part).is_some();
    let ways = [Control::LEFT, Control::RIGHT, Control::UP, Control::DOWN];
    let steers = ways.into_iter().any(|way| has(Part::DPad(way)) || has(Part::Stick(way)));
    if steers && has(Part::South) { parts } else { Vec::new() }
}
