//! From the mouse and fingers on the canvas to what they press.

use crate::messages::{Phase, PointerEvent};
use brick_core::Event;
use brick_core::Map;
use brick_core::display::pixels::Painter;
use brick_core::input::{Control, Pointer, Target};

/// How far beside a button a finger may land, or drift, and still hold it. A cell is 20 wide.
const REACH: i32 = 16;

#[derive(Default)]
pub struct Pointers {
    /// The fingers that landed on the d-pad, and the arrow that each holds now.
    on_arrows: Map<u32, Option<Control>>,
    mouse: Option<(i32, i32)>,
}

fn is_arrow(control: &Control) -> bool {
    matches!(control, Control::Button(button) if button.direction().is_some())
}

impl Pointers {
    pub fn follow(&mut self, event: PointerEvent, painter: &Painter) -> Vec<Event> {
        if event.finger {
            self.follow_finger(event, painter)
        } else {
            self.follow_mouse(event, painter).into_iter().collect()
        }
    }

    fn follow_mouse(&mut self, event: PointerEvent, painter: &Painter) -> Option<Event> {
        let target = painter.target(event.x, event.y);
        let pointer = match event.button {
            0 => Some(Pointer::Left),
            1 => Some(Pointer::Middle),
            2 => Some(Pointer::Right),
            _ => None,
        };
        let before = self.mouse.replace((event.x, event.y));
        match event.phase {
            Phase::Down => Some(Event::PointerDown(pointer?, target?)),
            Phase::Up => Some(Event::PointerUp(pointer?)),
            Phase::Move => painter.entered(before, (event.x, event.y)).map(Event::Hover),
        }
    }

    fn follow_finger(&mut self, event: PointerEvent, painter: &Painter) -> Vec<Event> {
        let PointerEvent { id, x, y, .. } = event;
        let finger = Pointer::Finger(id);
        match event.phase {
            Phase::Down => {
                let button = painter.button_near(x, y, REACH);
                if button.as_ref().is_some_and(is_arrow) {
                    self.on_arrows.insert(id, button);
                }
                let target = painter.target(x, y).or(button.map(Target::Shell));
                target.map(|target| Event::PointerDown(finger, target)).into_iter().collect()
            }
            Phase::Move => self.slide(event, painter),
            Phase::Up => {
                self.on_arrows.remove(&id);
                vec![Event::PointerUp(finger)]
            }
        }
    }

    /// A finger takes another arrow only when it is right on it. Otherwise a slide from Left to
    /// Right would brush Down, and drop a piece.
    fn slide(
        &mut self,
        PointerEvent { id, x, y, .. }: PointerEvent,
        painter: &Painter,
    ) -> Vec<Event> {
        let Some(held) = self.on_arrows.get_mut(&id) else { return Vec::new() };
        let under = painter.button_near(x, y, 0).filter(is_arrow);
        let is_still_near = painter.button_near(x, y, REACH) == *held;
        let now = under.or(held.filter(|_| is_still_near));
        if now == *held {
            return Vec::new();
        }
        *held = now;
        let finger = Pointer::Finger(id);
        let mut events = vec![Event::PointerUp(finger)];
        events.extend(now.map(|arrow| Event::PointerDown(finger, Target::Shell(arrow))));
        events
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use brick_core::display::pixels::{SIZE, Shape};

    /// What a finger presses as it lands at the first place and slides through the others.
    fn presses(path: impl IntoIterator<Item = (i32, i32)>) -> Vec<Control> {
        let painter = Painter::new(SIZE, Shape::Upright);
        let mut pointers = Pointers::default();
        let mut pressed = Vec::new();
        for (place, (x, y)) in path.into_iter().enumerate() {
            let phase = if place == 0 { Phase::Down } else { Phase::Move };
            let event = PointerEvent { id: 1, phase, finger: true, button: 0, x, y };
            for event in pointers.follow(event, &painter) {
                if let Event::PointerDown(_, Target::Shell(control)) = event {
                    pressed.push(control);
                }
            }
        }
        pressed
    }

    #[test]
    fn a_crooked_slide_from_left_to_right_does_not_brush_down() {
        assert_eq!(presses((46..134).map(|x| (x, 632))), [Control::LEFT, Control::RIGHT]);
    }

    #[test]
    fn a_slide_off_the_arrows_presses_no_other_button() {
        assert_eq!(presses((134..340).map(|x| (x, 627))), [Control::RIGHT]);
    }

    #[test]
    fn a_finger_that_lands_beside_a_button_presses_it_and_one_far_away_does_not() {
        assert_eq!(presses([(328, 675)]), [Control::ACTION]);
        assert_eq!(presses([(190, 690)]), []);
    }
}
