//! Presses and releases from a terminal that reports only that a key was typed.
//!
//! Each key is a tap, unless it comes as a keyboard repeats it: once after a delay, and then faster
//! than anyone taps. The first repeat can't be told from a second tap, so a hold is two presses.

use brick_core::Event;
use brick_core::input::Key;
use std::ops::Range;
use std::time::Duration;

/// Desktops offer from 150 ms to a second.
const REPEAT_DELAY: Range<Duration> = Duration::from_millis(130)..Duration::from_millis(1100);
/// Ten repeats a second, and some jitter. A held key that stays away longer is let go.
const LONGEST_REPEAT: Duration = Duration::from_millis(112);
/// No keyboard repeats faster, so before a hold is certain, these are taps that arrived together.
const SHORTEST_REPEAT: Duration = Duration::from_millis(8);
/// A held key may be kept from us for so long, as by a network.
const LONGEST_STALL: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// It is up.
    Tapped,
    /// It came after a repeat's delay, and is down.
    MaybeHeld,
    Held {
        is_down: bool,
    },
    /// It was held, stayed away, and has come again. It is a tap only if no repeat follows.
    MaybeStalled,
}

#[derive(Clone, Copy)]
struct LastKey {
    key: Key,
    time: Duration,
    state: State,
}

#[derive(Default)]
pub(super) struct Repeats(Option<LastKey>);

impl Repeats {
    /// Sideways, each repeat is a press, as the console's own delay would come on top.
    pub(super) fn typed(&mut self, key: Key, is_sideways: bool, now: Duration) -> Vec<Event> {
        let last = self.0.filter(|last| last.key == key);
        let gap = last.map_or(Duration::MAX, |last| now - last.time);
        let is_repeat = gap <= LONGEST_REPEAT;
        let held = match last.map(|last| last.state) {
            _ if is_sideways => None,
            Some(State::MaybeHeld) if is_repeat && gap >= SHORTEST_REPEAT => {
                Some(State::Held { is_down: true })
            }
            Some(held @ State::Held { .. }) if is_repeat => Some(held),
            // Pressing it again would be a third press, so it stays up.
            Some(State::MaybeStalled) if is_repeat => Some(State::Held { is_down: false }),
            _ => None,
        };
        if let Some(state) = held {
            self.0 = Some(LastKey { key, time: now, state });
            return Vec::new();
        }

        let mut events = self.settle();
        let was_held = last.is_some_and(|last| matches!(last.state, State::Held { .. }));
        let state = if was_held && gap <= LONGEST_STALL {
            State::MaybeStalled
        } else if REPEAT_DELAY.contains(&gap) && !is_sideways {
            events.push(Event::Key(key, true));
            State::MaybeHeld
        } else {
            events.extend(tap(key));
            State::Tapped
        };
        self.0 = Some(LastKey { key, time: now, state });
        events
    }

    /// When to [`settle`](Self::settle), if no key comes first.
    pub(super) fn due(&self) -> Option<Duration> {
        let last = self.0?;
        let is_settled = matches!(last.state, State::Tapped | State::Held { is_down: false });
        (!is_settled).then_some(last.time + LONGEST_REPEAT)
    }

    /// No repeat has followed the last key.
    pub(super) fn settle(&mut self) -> Vec<Event> {
        let Some(LastKey { key, state, .. }) = &mut self.0 else { return Vec::new() };
        let (settled, events) = match *state {
            State::MaybeHeld => (State::Tapped, vec![Event::Key(*key, false)]),
            State::Held { is_down: true } => {
                (State::Held { is_down: false }, vec![Event::Key(*key, false)])
            }
            State::MaybeStalled => (State::Tapped, tap(*key).into()),
            settled => (settled, Vec::new()),
        };
        *state = settled;
        events
    }
}

fn tap(key: Key) -> [Event; 2] {
    [Event::Key(key, true), Event::Key(key, false)]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many presses come of a key that is typed at these times. Each must have its release.
    fn presses(name: &str, millis: &[u64]) -> usize {
        let (mut repeats, mut events) = (Repeats::default(), Vec::new());
        for now in millis.iter().map(|&millis| Duration::from_millis(millis)) {
            if repeats.due().is_some_and(|due| due < now) {
                events.extend(repeats.settle());
            }
            events.extend(repeats.typed(Key::named(name).unwrap(), name == "left", now));
        }
        events.extend(repeats.settle());
        let is_tap = |pair: &[Event]| matches!(pair, [Event::Key(_, true), Event::Key(_, false)]);
        assert!(events.chunks(2).all(is_tap), "{events:?}");
        events.len() / 2
    }

    fn hold(delay: u64, a_second: u64) -> Vec<u64> {
        [0].into_iter().chain((0..30).map(|repeat| delay + repeat * 1000 / a_second)).collect()
    }

    #[test]
    fn every_tap_counts_however_fast_or_slow() {
        assert_eq!(presses("down", &[0, 300, 301, 302, 420, 700, 2000]), 7);
        for gap in [60, 100, 120, 150, 200, 400] {
            assert_eq!(presses("down", &[0, 1, 2, 3, 4, 5].map(|tap| tap * gap)), 6, "{gap}");
        }
    }

    #[test]
    fn a_hold_is_two_presses_at_any_usual_setting_and_through_any_stall() {
        for delay in [150, 200, 250, 500, 660, 1000] {
            for rate in [10, 12, 15, 25, 30, 50] {
                let times = hold(delay, rate);
                assert_eq!(presses("down", &times), 2, "{delay} ms, {rate} a second");
                for (place, stall) in (3..20).flat_map(|place| [(place, 110), (place, 500)]) {
                    // What is held up comes all at once, or else all the rest is late too.
                    let start = times[place];
                    let bunched =
                        times.iter().map(|&at| if at < start { at } else { at.max(start + stall) });
                    let shifted = times.iter().map(|&at| if at < start { at } else { at + stall });
                    for times in [bunched.collect::<Vec<_>>(), shifted.collect()] {
                        assert_eq!(presses("down", &times), 2, "{times:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn a_tap_soon_after_a_hold_counts_and_a_sideways_key_keeps_moving() {
        assert_eq!(presses("down", &[0, 500, 533, 566, 800, 950]), 4);
        assert_eq!(presses("left", &hold(500, 30)), 31);
    }
}
