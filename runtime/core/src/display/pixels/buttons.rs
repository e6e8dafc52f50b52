//! The shell's buttons, and the names and keys printed under them.

use super::Rgb;
use super::font::Align;
use super::layout::Body;
use super::shape::ShellButton;
use super::surface::{Surface, gradient};
use crate::display::Appearance;
use crate::display::fitting::{cut, width};
use crate::input::Control;

/// A radius of corners that makes any square a disc.
const DISC: i32 = i32::MAX;

/// How many letters fit under a button at the usual size, and at the smallest.
const LABEL_COLUMNS: i32 = 7;
const LONGEST_LABEL: usize = 10;

/// The way that an arrow button points.
fn arrow(control: Control) -> Option<(f32, f32)> {
    let Control::Button(button) = control else { return None };
    let step = brick_sdk::Point::new(0, 0) + button.direction()?;
    Some((step.x as f32, step.y as f32))
}

impl Surface {
    pub(super) fn button_names(&mut self, appearance: &Appearance) {
        let Body::Shell(shape) = self.layout.body else { return };
        self.canvas.clip(self.canvas.bounds);
        let size = shape.print_size();
        for &ShellButton { control, x, y, radius } in shape.buttons() {
            if arrow(control).is_some() {
                continue;
            }
            let x = self.layout.x(x) as f32;
            let pen = self.pen(size as f32, self.palette.print, Align::Centre);
            let name = control.label().to_uppercase();
            pen.write(&mut self.canvas, &name, x, self.layout.y(y + radius + 6));
            // A long label is made smaller, and then cut, so that it never meets the next.
            let label = cut(appearance.label(control), LONGEST_LABEL);
            let shrunk = (size * LABEL_COLUMNS) as f32 / width(&label).max(1) as f32;
            let pen = self.pen(shrunk.min(size as f32), self.palette.accent, Align::Centre);
            pen.write(&mut self.canvas, &label, x, self.layout.y(y + radius + 7 + size));
        }
    }

    /// An arrow button that is bound to another key shows that key in place of its arrow.
    pub(super) fn button(&mut self, button: ShellButton, down: bool, appearance: &Appearance) {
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
        let label = appearance.label(control);
        if label.is_empty() || label == control.label() {
            let corner = |forward: f32, aside: f32| {
                let scale = layout.scale() * radius as f32 / 22.0;
                let [forward, aside] = [forward, aside].map(|units| units * scale);
                (x + across * forward - along * aside, y as f32 + along * forward + across * aside)
            };
            let triangle = [corner(8.0, 0.0), corner(-5.0, 8.0), corner(-5.0, -8.0)];
            self.canvas.polygon(&triangle, mark, 1.0);
        } else {
            let label = cut(&label.replace("Keypad ", "K"), LONGEST_LABEL);
            let pen = self.pen((60.0 / width(&label) as f32).min(18.0), mark, Align::Centre);
            pen.write(&mut self.canvas, &label, x, y - pen.capital() / 2);
        }
    }
}
