//! One pad: which of its controls are down, given where its buttons and axes stand.

use super::layout::{PadLayout, Signal};
use super::report::{Model, Reading};
use crate::Map;
use crate::input::control::Control;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A part goes down beyond the first of these, and up below the second.
const DOWN: f32 = 0.55;
const UP: f32 = 0.35;
/// After a slanted push, a stick must point straight up or down for this many ticks to count.
/// On its way back to the centre it may do so for a moment.
const STRAIGHTEN: u64 = 6;

/// On a d-pad, a way that joins another at a right angle must last for this many ticks to count.
/// A thumb that holds one way brushes the next for less.
const BRUSH: u64 = 4;
/// An axis that was first seen at its end has been pushed if it is back within so many ticks.
const LONGEST_FIRST_PUSH: u64 = 90;

#[derive(Clone, Serialize, Deserialize)]
pub struct Pad {
    pub model: Model,
    /// What its parts do now. It is empty until an unknown pad is set up.
    layout: PadLayout,
    #[serde(with = "crate::map::as_pairs")]
    readings: Map<u32, Reading>,
    /// The parts that are down, whether or not they are bound.
    pushes: Vec<Push>,
    /// When a stick that was pushed at a slant may count as up or down.
    slanted: Option<Slant>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Push {
    signal: Signal,
    since: u64,
    /// It is the first that was heard of its axis, which may be a trigger that rests there.
    may_be_rest: bool,
    state: PushState,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum PushState {
    /// It is not yet known to be meant.
    Waiting,
    /// It waits for a way at a right angle to it.
    Brushing,
    /// It works its control.
    Engaged,
    /// It went down under another layout, and does nothing.
    Stale,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Slant {
    Still,
    StraightUntil(u64),
}

impl Pad {
    pub fn new(model: Model, layout: PadLayout) -> Self {
        Self { model, layout, readings: Map::new(), pushes: Vec::new(), slanted: None }
    }

    /// Takes in new readings, and returns the parts that are now known to have been pushed.
    pub fn read(&mut self, readings: &[Reading], now: u64) -> Vec<Signal> {
        let mut fresh = Vec::new();
        for &reading in readings {
            let is_first = self.readings.insert(reading.code, reading).is_none();
            for signal in [true, false].map(|low| Signal { code: reading.code, low }) {
                let strength = signal.strength(reading.value);
                match self.pushes.iter().position(|push| push.signal == signal) {
                    Some(place) if strength < UP => {
                        let push = self.pushes.remove(place);
                        let held_for = now.saturating_sub(push.since);
                        let was_push = push.may_be_rest && held_for <= LONGEST_FIRST_PUSH;
                        fresh.extend(was_push.then_some(signal));
                    }
                    None if strength >= DOWN => {
                        let may_be_rest = is_first && reading.slants;
                        self.pushes.push(Push {
                            signal,
                            since: now,
                            may_be_rest,
                            state: PushState::Waiting,
                        });
                        fresh.extend((!may_be_rest).then_some(signal));
                    }
                    _ => {}
                }
            }
        }
        fresh
    }

    pub fn layout(&self) -> &PadLayout {
        &self.layout
    }

    /// Takes another layout. Whatever is down counts only when it is pushed again.
    pub fn lay_out(&mut self, layout: PadLayout) {
        self.layout = layout;
        for push in &mut self.pushes {
            push.state = PushState::Stale;
        }
    }

    /// Decides which of the parts that are pushed count at the tick `now`.
    pub fn update(&mut self, now: u64) {
        let layout = self.layout.clone();
        let across = self.slant(&layout, [Control::LEFT, Control::RIGHT]);
        let along = self.slant(&layout, [Control::UP, Control::DOWN]);
        self.slanted = match self.slanted {
            _ if along < UP => None,
            _ if along < 2.0 * across => Some(Slant::Still),
            Some(Slant::Still) => Some(Slant::StraightUntil(now + STRAIGHTEN)),
            Some(Slant::StraightUntil(then)) if then > now => self.slanted,
            _ => None,
        };
        // Sideways comes first, so that of a diagonal it is the drop that waits.
        for is_vertical in [false, true] {
            for place in 0..self.pushes.len() {
                let Push { signal, since, state, .. } = self.pushes[place];
                let Some(control) = layout.control(signal) else { continue };
                let is_open = matches!(state, PushState::Waiting | PushState::Brushing);
                if !is_open || is_vertical != matches!(control, Control::UP | Control::DOWN) {
                    continue;
                }
                let slants = self.readings[&signal.code].slants;
                let is_aimed = if is_vertical {
                    self.slanted.is_none() && along >= 0.7
                } else {
                    across >= 0.75 * along
                };
                self.pushes[place].state = match control.is_arrow() {
                    true if slants && !is_aimed => PushState::Waiting,
                    true if !slants
                        && now < since.saturating_add(BRUSH)
                        && self.is_crossed(is_vertical) =>
                    {
                        PushState::Brushing
                    }
                    _ => PushState::Engaged,
                };
            }
        }
    }

    /// Whether an arrow is down that is at a right angle to a vertical, or a sideways, one.
    fn is_crossed(&self, is_vertical: bool) -> bool {
        let others = if is_vertical {
            [Control::LEFT, Control::RIGHT]
        } else {
            [Control::UP, Control::DOWN]
        };
        self.controls().iter().any(|control| others.contains(control))
    }

    /// The controls that its parts worked at the last [`update`](Self::update).
    pub fn controls(&self) -> BTreeSet<Control> {
        let is_engaged = |signal: Signal| {
            self.pushes.iter().any(|push| push.signal == signal && push.state == PushState::Engaged)
        };
        self.layout
            .pairs()
            .filter(|&(signal, _)| is_engaged(signal))
            .map(|(_, control)| control)
            .collect()
    }

    /// The tick at which [`controls`](Self::controls) may change with no new reading.
    pub fn due(&self) -> Option<u64> {
        let straight = match self.slanted {
            Some(Slant::StraightUntil(then)) => Some(then),
            _ => None,
        };
        let brushing = self.pushes.iter().filter(|push| push.state == PushState::Brushing);
        brushing.map(|push| push.since.saturating_add(BRUSH)).chain(straight).min()
    }

    /// How far a stick is pushed either of two ways.
    fn slant(&self, layout: &PadLayout, ways: [Control; 2]) -> f32 {
        let strength = |signal: Signal| {
            let reading = self.readings.get(&signal.code).filter(|reading| reading.slants)?;
            Some(signal.strength(reading.value))
        };
        let signals = ways.into_iter().flat_map(|way| layout.keys(way));
        signals.filter_map(strength).fold(0.0, f32::max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The controls that are down after each position of a stick, a tick apart.
    fn stick(positions: &[(f32, f32)]) -> Vec<String> {
        let ways = [Control::LEFT, Control::RIGHT, Control::UP, Control::DOWN];
        let layout = (0..).zip(ways).map(|(i, way)| (Signal { code: i / 2, low: i % 2 == 0 }, way));
        let model = Model { name: "".into(), id: "".into(), vendor: None, parts: Vec::new() };
        let mut pad = Pad::new(model, layout.collect());
        let after = |(now, &(x, y))| {
            pad.read(
                &[(0, x), (1, y)].map(|(code, value)| Reading { code, value, slants: true }),
                now,
            );
            pad.update(now);
            pad.controls().iter().map(|way| way.name()).collect::<Vec<_>>().join(" ")
        };
        (0..).zip(positions).map(after).collect()
    }

    #[test]
    fn a_stick_that_trembles_at_the_edge_of_its_dead_zone_presses_once() {
        let trembling = [0.3, 0.5, 0.6, 0.5, 0.6, 0.4, 0.3, 0.5].map(|x| (x, 0.0));
        assert_eq!(stick(&trembling), ["", "", "right", "right", "right", "right", "", ""]);
    }

    #[test]
    fn neither_drift_nor_a_slanted_push_nor_its_way_back_is_down() {
        assert_eq!(stick(&[(0.1, 0.6)]), [""]);
        let push = [(-0.4, 0.4), (-0.7, 0.7), (-0.5, 0.85), (0.0, 0.8), (0.0, 0.0)];
        assert_eq!(stick(&push), ["", "left", "left", "", ""]);
    }

    #[test]
    fn a_straight_push_counts_at_once_and_one_rolled_round_the_rim_after_a_moment() {
        assert_eq!(stick(&[(0.2, 0.95)]), ["down"]);
        let rolled = stick(&[&[(1.0, 0.0), (0.7, -0.7)][..], &[(0.0, -1.0); 7]].concat());
        assert_eq!(rolled, ["right", "right", "", "", "", "", "", "", "up"]);
    }
}
