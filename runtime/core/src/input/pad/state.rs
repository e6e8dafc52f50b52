//! One pad: which of its controls are down, given where its buttons and axes stand.

use super::layout::{PadLayout, Signal};
use super::report::{Model, Reading};
use crate::input::control::Control;
use std::collections::{BTreeMap, BTreeSet};

/// A part goes down beyond the first of these, and up below the second.
const DOWN: f32 = 0.55;
const UP: f32 = 0.35;
/// After a slanted push, a stick must point straight up or down for this many ticks to count.
/// On its way back to the centre it may do so for a moment.
const STRAIGHTEN: u64 = 6;

pub struct Pad {
    pub model: Model,
    /// What its parts do now. It is empty until an unknown pad is set up.
    layout: PadLayout,
    readings: BTreeMap<u32, Reading>,
    /// The parts that are down, whether or not they are bound.
    pushed: Vec<Signal>,
    /// Those of them that went down under another layout, and do nothing.
    stale: Vec<Signal>,
    /// Those of them that work their control.
    engaged: Vec<Signal>,
    /// When a stick that was pushed at a slant may count as up or down.
    slanted: Option<Slant>,
}

#[derive(Clone, Copy)]
enum Slant {
    Still,
    StraightUntil(u64),
}

impl Pad {
    pub fn new(model: Model, layout: PadLayout) -> Self {
        let readings = BTreeMap::new();
        Self {
            model,
            layout,
            readings,
            pushed: Vec::new(),
            stale: Vec::new(),
            engaged: Vec::new(),
            slanted: None,
        }
    }

    /// Takes in new readings, and returns the parts that went down with them.
    pub fn read(&mut self, readings: &[Reading]) -> Vec<Signal> {
        let mut fresh = Vec::new();
        for &reading in readings {
            self.readings.insert(reading.code, reading);
            for signal in [true, false].map(|low| Signal { code: reading.code, low }) {
                let strength = signal.strength(reading.value);
                if strength < UP {
                    self.pushed.retain(|pushed| *pushed != signal);
                    self.stale.retain(|stale| *stale != signal);
                } else if strength >= DOWN && !self.pushed.contains(&signal) {
                    self.pushed.push(signal);
                    fresh.push(signal);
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
        self.stale = self.pushed.clone();
        self.engaged.clear();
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
        self.engaged.retain(|signal| self.pushed.contains(signal));
        for (signal, control) in layout.pairs().filter(|(signal, _)| self.pushed.contains(signal)) {
            let meant = match control {
                _ if !self.readings[&signal.code].slants => true,
                Control::UP | Control::DOWN => self.slanted.is_none() && along >= 0.7,
                Control::LEFT | Control::RIGHT => across >= 0.75 * along,
                _ => true,
            };
            if meant && !self.engaged.contains(&signal) && !self.stale.contains(&signal) {
                self.engaged.push(signal);
            }
        }
    }

    /// The controls that its parts worked at the last [`update`](Self::update).
    pub fn controls(&self) -> BTreeSet<Control> {
        let engaged = self.layout.pairs().filter(|(signal, _)| self.engaged.contains(signal));
        engaged.map(|(_, control)| control).collect()
    }

    /// The tick at which [`controls`](Self::controls) may change with no new reading.
    pub fn due(&self) -> Option<u64> {
        match self.slanted {
            Some(Slant::StraightUntil(then)) => Some(then),
            _ => None,
        }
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
            pad.read(&[(0, x), (1, y)].map(|(code, value)| Reading { code, value, slants: true }));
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
