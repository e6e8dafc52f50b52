//! From a terminal's key events to the console's. Until a release shows that it has the kitty
//! protocol, the releases are guessed.

use super::repeats::Repeats;
use brick_core::Event;
use brick_core::input::Key;
use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyEventState, KeyModifiers};
use std::time::Duration;

/// Those that make a key the desktop's. Some terminals call Alt Meta.
const MODIFIERS: [(KeyModifiers, Key); 3] = [
    (KeyModifiers::CONTROL, Key::CTRL),
    (KeyModifiers::ALT.union(KeyModifiers::META), Key::ALT),
    (KeyModifiers::SUPER, Key::SUPER),
];

/// With the kitty protocol, Ctrl comes with the layout's own letter. These are on the same keys in
/// the Russian, Greek, Hebrew and Arabic layouts.
const CONTROL_LETTERS: [(char, &str); 3] = [('c', "сψבؤ"), ('z', "яζזئ"), ('l', "дλךم")];

#[derive(Default)]
pub(super) struct Keyboard {
    reports_releases: bool,
    pub(super) repeats: Repeats,
    /// Those that the console has been told are down.
    modifiers: Vec<Key>,
}

fn key_of(event: KeyEvent) -> Option<Key> {
    Key::named(&match event.code {
        KeyCode::Char(digit @ '0'..='9') if event.state.contains(KeyEventState::KEYPAD) => {
            format!("keypad_{digit}")
        }
        KeyCode::Char(letter) => letter.into(),
        KeyCode::F(number) => format!("f{number}"),
        KeyCode::Modifier(modifier) => format!("{modifier:?}"),
        other => format!("{other:?}"),
    })
}

/// The Latin letter of a key that is pressed with Ctrl.
pub(super) fn control_letter(event: KeyEvent) -> Option<char> {
    let KeyCode::Char(letter) = event.code else { return None };
    let is_pressed =
        event.kind == KeyEventKind::Press && event.modifiers.contains(KeyModifiers::CONTROL);
    let letter = letter.to_lowercase().next().filter(|_| is_pressed)?;
    let latin = CONTROL_LETTERS.iter().find(|(_, others)| others.contains(letter));
    Some(latin.map_or(letter, |&(latin, _)| latin))
}

impl Keyboard {
    pub(super) fn key(
        &mut self,
        event: KeyEvent,
        sideways_keys: &[Key],
        now: Duration,
    ) -> Vec<Event> {
        self.reports_releases |= event.kind != KeyEventKind::Press;
        let Some(key) = key_of(event) else { return Vec::new() };
        let is_down = event.kind != KeyEventKind::Release;
        let mut events = Vec::new();
        // A modifier may have gone down before we had the focus, so each key's own list counts.
        for (flags, modifier) in MODIFIERS {
            let down = if modifier == key { is_down } else { event.modifiers.intersects(flags) };
            events.extend(self.set_modifier(modifier, down));
        }
        if key.is_modifier() {
            return events;
        }
        if self.reports_releases {
            events.extend(self.repeats.settle());
            events.extend((event.kind != KeyEventKind::Repeat).then_some(Event::Key(key, is_down)));
        } else {
            events.extend(self.repeats.typed(key, sideways_keys.contains(&key), now));
            events.extend(self.modifiers.drain(..).map(|modifier| Event::Key(modifier, false)));
        }
        events
    }

    fn set_modifier(&mut self, modifier: Key, down: bool) -> Option<Event> {
        let was_down = self.modifiers.contains(&modifier);
        self.modifiers.retain(|&other| other != modifier);
        self.modifiers.extend(down.then_some(modifier));
        (down != was_down).then_some(Event::Key(modifier, down))
    }

    /// The console has let go of every key.
    pub(super) fn lose_focus(&mut self) {
        self.modifiers.clear();
    }
}
