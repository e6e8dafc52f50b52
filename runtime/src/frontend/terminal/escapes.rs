//! Tells the Esc key from the first byte of an escape sequence.
//!
//! crossterm reports Esc as soon as no more bytes have come, and then the rest of a slow sequence
//! as typed letters. So an Esc waits here for a moment, and such letters are put together again.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use std::time::Duration;

/// How long the next byte of a sequence may take. It is the time that Neovim allows.
pub(super) const PATIENCE: Duration = Duration::from_millis(50);
const LONGEST: usize = 32;

#[derive(Default)]
pub(super) struct Escapes {
    /// The bytes of the sequence so far. With none, no Esc is waiting.
    sequence: Vec<u8>,
    /// The Esc was two, with no gap before what followed. That is how macOS sends Option with an
    /// arrow.
    has_alt: bool,
}

impl Escapes {
    /// Whether to [`give_up`](Self::give_up) if nothing comes within [`PATIENCE`].
    pub(super) fn is_waiting(&self) -> bool {
        !self.sequence.is_empty()
    }

    /// Takes an event, and gives those that are certain now. `has_more` says that the next event
    /// has come already.
    pub(super) fn take(&mut self, event: Event, has_more: bool) -> Vec<Event> {
        if let Some(byte) = typed_byte(&event).filter(|&byte| self.continues_with(byte)) {
            self.sequence.push(byte);
            return Vec::from_iter(self.finish());
        }
        let mut events = Vec::from_iter(self.give_up());
        if event == Event::Key(KeyCode::Esc.into()) {
            self.sequence.push(0x1b);
            self.has_alt = has_more;
        } else {
            events.push(event);
        }
        events
    }

    fn continues_with(&self, byte: u8) -> bool {
        match self.sequence.len() {
            1 => matches!(byte, b'[' | b'O'),
            length => (2..LONGEST).contains(&length),
        }
    }

    /// The sequence's event, if it is whole now. One that means nothing is dropped.
    fn finish(&mut self) -> Option<Event> {
        let parsed = terminput::Event::parse_from(&self.sequence).transpose()?;
        self.sequence.clear();
        let mut event = terminput_crossterm::to_crossterm(parsed.ok()?).ok()?;
        if let Event::Key(key) = &mut event
            && self.has_alt
        {
            key.modifiers |= KeyModifiers::ALT;
        }
        Some(event)
    }

    /// An Esc that nothing has followed was the key.
    pub(super) fn give_up(&mut self) -> Option<Event> {
        let was_alone = std::mem::take(&mut self.sequence).len() == 1;
        was_alone.then(|| Event::Key(KeyCode::Esc.into()))
    }
}

fn typed_byte(event: &Event) -> Option<u8> {
    let Event::Key(KeyEvent { code: KeyCode::Char(letter), kind, modifiers, .. }) = *event else {
        return None;
    };
    // crossterm adds Shift to a capital.
    let is_plain = kind == KeyEventKind::Press && KeyModifiers::SHIFT.contains(modifiers);
    (is_plain && letter.is_ascii()).then_some(letter as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The events for bytes that come one by one, and then no more.
    fn joined(bytes: &str, has_more: bool) -> Vec<Event> {
        let mut escapes = Escapes::default();
        let mut events = Vec::new();
        for letter in bytes.chars() {
            let code = if letter == '\x1b' { KeyCode::Esc } else { KeyCode::Char(letter) };
            events.extend(escapes.take(Event::Key(code.into()), has_more));
        }
        events.extend(escapes.give_up());
        events
    }

    fn keys<const N: usize>(codes: [KeyCode; N]) -> [Event; N] {
        codes.map(|code| Event::Key(code.into()))
    }

    #[test]
    fn a_slow_sequence_of_any_kind_is_put_together() {
        let typed = joined("\x1b[A\x1bOD\x1b[21~x", false);
        assert_eq!(typed, keys([KeyCode::Up, KeyCode::Left, KeyCode::F(10), KeyCode::Char('x')]));
        assert_eq!(joined("\x1b[O", false), [Event::FocusLost]);
        assert!(matches!(joined("\x1b[<35;4;9M", false)[..], [Event::Mouse(_)]));
        let release =
            KeyEvent::new_with_kind(KeyCode::Char('a'), KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(joined("\x1b[97;1:3u", false), [Event::Key(release)]);
    }

    #[test]
    fn esc_alone_or_before_another_key_is_the_key() {
        let typed = joined("\x1b\x1bq\x1b", false);
        assert_eq!(typed, keys([KeyCode::Esc, KeyCode::Esc, KeyCode::Char('q'), KeyCode::Esc]));
    }

    #[test]
    fn option_with_an_arrow_has_alt_and_a_cut_off_sequence_presses_nothing() {
        assert_eq!(
            joined("\x1b[A", true),
            [Event::Key(KeyEvent::new(KeyCode::Up, KeyModifiers::ALT))]
        );
        assert_eq!(joined("\x1b[1;", false), []);
    }
}
