//! The shell's buttons, and the names and keys printed under them.

use super::Rgb;
use super::font::Align;
use super::shape::ShellButton;
use super::surface::{Surface, gradient};
use crate::display::Appearance;
use crate::input::Control;

/// A radius of corners that makes any square a disc.
const DISC: i32 = i32::MAX;

/// The way that an arrow button points.
fn arrow(control: Control) -> Option<(f32, f32)> {
    let Control::Button(button) = control else { return None };
    let step = brick_sdk::Point::new(0, 0) + button.direction()?;
    Some((step.x as f32, step.y as f32))
}

impl Surface {
    pub(super) fn button_names(&mut self, keys: &Appearance) {
        self.canvas.clip(self.canvas.bounds);
        let size = self.layout.shape.print_size();
        let buttons = self.layout.shape.buttons().iter();
        let named = buttons.filter(|button| arrow(button.control).is_none());
        for &ShellButton { control, x, y, radius } in named {
            let name = match control {
                Control::Mute => "SOUND".into(),
                Control::TERMINATE => "END".into(),
                _ => control.name().to_uppercase(),
            };
            let x = self.layout.x(x) as f32;
            let mut pen = self.pen(size as f32, self.palette.print, Align::Centre);
            pen.write(&mut self.canvas, &name, x, self.layout.y(y + radius + 6));
            pen.colour = self.palette.accent;
            pen.write(
                &mut self.canvas,
                keys.label(control),
                x,
                self.layout.y(y + radius + 7 + size),
            );
        }
    }

    /// An arrow button that is bound to another key shows that key in place of its arrow.
    pub(super) fn button(&mut self, button: ShellButton, down: bool, keys: &Appearance) {
        let ShellButton { control, x, y, radius } = button;
        let layout = self.layout;
        let well = layout.disc(x, y, radius + 2);
        // The corners of the arrows' squares touch, and lie outside their wells.
        self.wipe_shell(well);
        self.canvas.rounded(well, DISC, |_| Rgb(0x0f_1013));
        let is_for_play = arrow(control).is_some()
            || matches!(control, Control::ACTION | Control::ALT | Control::AUX);
        let base = if is_for_play { self.palette.accent } else { Rgb(0xb4_b9c2) };
        let mut face = layout.disc(x, y, radius);
        let colours = if down {
            face = face.inset(layout.length(1));
            [base.mix(Rgb::BLACK, 0.42), base.mix(Rgb::BLACK, 0.26)]
        } else {
            let rim = [base.mix(Rgb::WHITE, 0.6), base.mix(Rgb::BLACK, 0.4)];
            self.canvas.rounded(face, DISC, gradient(face, rim));
            face = face.inset(layout.length(1) + layout.length(radius / 16));
            [base.mix(Rgb::WHITE, 0.32), base.mix(Rgb::BLACK, 0.08)]
        };
        self.canvas.rounded(face, DISC, gradient(face, colours));

        let Some((across, along)) = arrow(control) else { return };
        let sunk = if down { layout.length(1) } else { 0 };
        let x = layout.x(x) as f32;
        let y = layout.y(y) + sunk;
        let mark = base.mix(Rgb::BLACK, 0.62);
        if keys.label(control) == control.label() {
            let corner = |forward: f32, aside: f32| {
                let scale = layout.scale() * radius as f32 / 22.0;
                let [forward, aside] = [forward, aside].map(|units| units * scale);
                (x + across * forward - along * aside, y as f32 + along * forward + across * aside)
            };
            let triangle = [corner(8.0, 0.0), corner(-5.0, 8.0), corner(-5.0, -8.0)];
            self.canvas.polygon(&triangle, mark, 1.0);
        } else {
            let label = keys.label(control).replace("Keypad ", "K");
            let pen = self.pen((60.0 / label.len().max(1) as f32).min(18.0), mark, Align::Centre);
            pen.write(&mut self.canvas, &label, x, y - pen.capital() / 2);
        }
    }
}
