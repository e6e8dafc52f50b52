//! Presses and releases from a terminal, which may report only that a key was typed.
//!
//! Until a release shows that it has the kitty protocol, each key is a tap. A key that comes again
//! after about a keyboard's repeat delay, and then keeps coming, is held. Its first repeat can't
//! be told from a second tap, so such a hold is two presses.

use brick_core::Event;
use brick_core::input::Key;
use crossterm::event::{KeyCode, KeyEvent, KeyEventKind};
use std::ops::Range;
use std::time::Duration;

const REPEAT_DELAY: Range<Duration> = Duration::from_millis(180)..Duration::from_millis(720);
/// A held key that stays away for this long has been released.
const REPEAT_GAP: Duration = Duration::from_millis(75);
/// No keyboard repeats faster, so these are taps that arrived together.
const SHORTEST_REPEAT: Duration = Duration::from_millis(8);

#[derive(Default)]
pub(super) struct Keyboard {
    reports_releases: bool,
    last: Option<(Key, Duration)>,
    /// Whether the last key is taken to be down still.
    holding: bool,
}

fn key_of(code: KeyCode) -> Option<Key> {
    Key::named(&match code {
        KeyCode::Char(letter) => letter.into(),
        KeyCode::F(number) => format!("f{number}"),
        KeyCode::Modifier(modifier) => format!("{modifier:?}"),
        other => format!("{other:?}"),
    })
}

impl Keyboard {
    pub(super) fn key(&mut self, event: KeyEvent, now: Duration) -> Vec<Event> {
        self.reports_releases |= event.kind != KeyEventKind::Press;
        let Some(key) = key_of(event.code) else { return Vec::new() };
        if self.reports_releases {
            let edge = (event.kind != KeyEventKind::Repeat)
                .then_some(Event::Key(key, event.kind == KeyEventKind::Press));
            return self.let_go().into_iter().chain(edge).collect();
        }
        let gap = self.last.filter(|last| last.0 == key).map(|last| now - last.1);
        let held = self.holding && gap.is_some_and(|gap| gap >= SHORTEST_REPEAT);
        // Sideways, each repeat is a press: the console's own delay would come on top.
        let sideways =
            matches!(event.code, KeyCode::Left | KeyCode::Right | KeyCode::Char('a' | 'd'));
        let mut events = Vec::new();
        if !held || sideways {
            events.extend(self.let_go());
            events.push(Event::Key(key, true));
        }
        self.holding = held || gap.is_some_and(|gap| REPEAT_DELAY.contains(&gap));
        self.last = Some((key, now));
        events.extend((!self.holding).then_some(Event::Key(key, false)));
        events
    }

    /// When to [`let_go`](Self::let_go), if no key comes first.
    pub(super) fn due(&self) -> Option<Duration> {
        self.last.filter(|_| self.holding).map(|last| last.1 + REPEAT_GAP)
    }

    pub(super) fn let_go(&mut self) -> Option<Event> {
        let held = self.last.filter(|_| std::mem::take(&mut self.holding));
        held.map(|(key, _)| Event::Key(key, false))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `v` for each press and `^` for each release, when a key is typed at these times.
    fn typed(code: KeyCode, millis: &[u64]) -> String {
        let (mut keyboard, mut events) = (Keyboard::default(), Vec::new());
        for now in millis.iter().map(|&millis| Duration::from_millis(millis)) {
            if keyboard.due().is_some_and(|due| due <= now) {
                events.extend(keyboard.let_go());
            }
            events.extend(keyboard.key(code.into(), now));
        }
        events.extend(keyboard.let_go());
        events
            .iter()
            .map(|event| if matches!(event, Event::Key(_, true)) { 'v' } else { '^' })
            .collect()
    }

    #[test]
    fn every_tap_counts_however_fast_or_slow() {
        assert_eq!(typed(KeyCode::Down, &[0, 300, 301, 302, 420, 700, 2000]), "v^".repeat(7));
    }

    #[test]
    fn a_key_that_the_terminal_repeats_is_held_and_a_sideways_one_keeps_moving() {
        let held = [0, 500, 533, 566, 600];
        assert_eq!(typed(KeyCode::Down, &held), "v^v^");
        assert_eq!(typed(KeyCode::Left, &held), "v^".repeat(5));
    }
}
