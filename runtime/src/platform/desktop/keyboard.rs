//! Passes keys on the moment they come, as waiting for the window's next update would delay them.

use brick_core::Event;
use brick_core::input::Key;
use std::cell::RefCell;
use std::rc::Rc;

/// Its clones are all one keyboard.
#[derive(Clone, Default)]
pub struct Keyboard(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    /// The system's code of each key that is down, and what it was when it went down. Two codes
    /// can be one key, as the left and the right Ctrl are.
    down: Vec<(u32, Key)>,
    listener: Option<Box<dyn Fn(Event)>>,
}

impl Keyboard {
    pub fn listen(&self, listener: impl Fn(Event) + 'static) {
        self.0.borrow_mut().listener = Some(Box::new(listener));
    }

    /// For when the releases will go elsewhere, as after a loss of the focus.
    pub fn forget_held(&self) {
        self.0.borrow_mut().down.clear();
    }

    fn send(&self, event: Event) {
        if let Some(listener) = &self.0.borrow().listener {
            listener(event);
        }
    }

    /// Releases the keys whose codes are such.
    #[cfg(windows)]
    pub(super) fn release_where(&self, is_up: impl Fn(u32) -> bool) {
        let down = self.0.borrow().down.clone();
        for (code, key) in down.into_iter().filter(|&(code, _)| is_up(code)) {
            self.change(code, key, false);
        }
    }

    /// The system is about to keep the window's thread, as while its edge is dragged. The game must
    /// not go on unseen.
    #[cfg(any(windows, target_os = "macos"))]
    pub(super) fn interrupt(&self) {
        self.forget_held();
        self.send(Event::FocusLost);
    }

    /// A key stays down while any of its codes is. It also stays the same key, whatever becomes of
    /// the layout meanwhile.
    pub(super) fn change(&self, code: u32, key: Key, down: bool) {
        let mut state = self.0.borrow_mut();
        let place = state.down.iter().position(|&(held, _)| held == code);
        let key = place.map_or(key, |place| state.down.remove(place).1);
        if down {
            state.down.push((code, key));
        }
        let is_held = state.down.iter().any(|&(_, held)| held == key);
        drop(state);
        if down == is_held {
            self.send(Event::Key(key, down));
        }
    }
}

/// What we call one of minifb's keys.
pub(super) fn key_of(key: minifb::Key) -> Option<Key> {
    Key::named(&format!("{key:?}"))
}

/// minifb's lists of keys lose a short tap; its callback has them all.
impl minifb::InputCallback for Keyboard {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, code: minifb::Key, down: bool) {
        if let Some(key) = key_of(code) {
            self.change(code as u32, key, down);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use minifb::InputCallback;
    use minifb::Key::{LeftCtrl, RightCtrl};

    /// What the console hears, as `+ctrl` and `-ctrl`.
    fn heard(act: impl FnOnce(&mut Keyboard)) -> String {
        let mut keyboard = Keyboard::default();
        let (sender, events) = std::sync::mpsc::channel();
        keyboard.listen(move |event| sender.send(event).unwrap());
        act(&mut keyboard);
        let word = |event| match event {
            Event::Key(key, down) => format!("{}{}", if down { '+' } else { '-' }, key.name()),
            _ => unreachable!(),
        };
        events.try_iter().map(word).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_left_modifier_can_be_held_though_macos_reports_the_right_one_as_up() {
        let press = |keyboard: &mut Keyboard| {
            keyboard.set_key_state(LeftCtrl, true);
            keyboard.set_key_state(RightCtrl, false);
        };
        assert_eq!(heard(press), "+ctrl");
        let tap = |keyboard: &mut Keyboard| {
            press(keyboard);
            keyboard.set_key_state(LeftCtrl, false);
        };
        assert_eq!(heard(tap), "+ctrl -ctrl");
    }

    #[test]
    fn a_key_whose_release_went_elsewhere_does_not_keep_its_twin_down() {
        let act = |keyboard: &mut Keyboard| {
            keyboard.set_key_state(LeftCtrl, true);
            keyboard.forget_held();
            keyboard.set_key_state(RightCtrl, true);
            keyboard.set_key_state(RightCtrl, false);
        };
        assert_eq!(heard(act), "+ctrl +ctrl -ctrl");
    }

    #[test]
    fn a_key_is_released_as_what_it_was_pressed_as() {
        let act = |keyboard: &mut Keyboard| {
            keyboard.change(7, Key::named("a").unwrap(), true);
            keyboard.change(7, Key::named("q").unwrap(), false);
        };
        assert_eq!(heard(act), "+a -a");
    }
}
