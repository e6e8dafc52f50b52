//! The shell's buttons, and the names and keys printed under them.

use super::Rgb;
use super::font::Align;
use super::layout::BUTTONS;
use super::shell::Surface;
use crate::input::{Bindings, Control};

/// The way that an arrow button points.
fn arrow(control: Control) -> Option<(f32, f32)> {
    let Control::Button(button) = control else { return None };
    let step = brick_sdk::Point::new(0, 0) + button.direction()?;
    Some((step.x as f32, step.y as f32))
}

impl Surface {
    pub(super) fn button_names(&mut self, keys: &Bindings) {
        self.canvas.clip(self.canvas.bounds);
        for (control, x, y, radius) in BUTTONS.into_iter().filter(|at| arrow(at.0).is_none()) {
            let name = match control {
                Control::Mute => "SOUND".into(),
                Control::TERMINATE => "END".into(),
                _ => control.name().to_uppercase(),
            };
            let lines =
                [(name, self.palette.print, 6), (keys.label(control), self.palette.accent, 17)];
            for (text, colour, below) in lines {
                let (x, top) = (self.layout.x(x) as f32, self.layout.y(y + radius + below));
                self.pen(10.0, colour, Align::Centre).write(&mut self.canvas, &text, x, top);
            }
        }
    }

    /// An arrow that is not on its own arrow key shows the key that it is on.
    pub(super) fn button(&mut self, place: usize, down: bool, keys: &Bindings) {
        let (control, x, y, radius) = BUTTONS[place];
        let (layout, round) = (self.layout, i32::MAX);
        let well = layout.disc(x, y, radius + 2);
        // The corners of the arrows' squares touch, and lie outside their wells.
        self.wipe_shell(well);
        self.canvas.rounded(well, round, |_| Rgb(0x0f_1013));
        let base = if radius < 12 { Rgb(0xb4_b9c2) } else { self.palette.accent };
        let mut face = layout.disc(x, y, radius);
        let [top, bottom] = if down {
            face = face.inset(layout.length(1));
            [base.mix(Rgb::BLACK, 0.42), base.mix(Rgb::BLACK, 0.26)]
        } else {
            self.canvas.rounded(face, round, |y| {
                base.mix(Rgb::WHITE, 0.6).mix(base.mix(Rgb::BLACK, 0.4), face.depth(y))
            });
            face = face.inset(layout.length(1) + layout.length(radius / 16));
            [base.mix(Rgb::WHITE, 0.32), base.mix(Rgb::BLACK, 0.08)]
        };
        self.canvas.rounded(face, round, |y| top.mix(bottom, face.depth(y)));

        let Some((across, along)) = arrow(control) else { return };
        let sunk = if down { layout.length(1) } else { 0 };
        let (x, y, mark) = (layout.x(x) as f32, layout.y(y) + sunk, base.mix(Rgb::BLACK, 0.62));
        if keys.keys(control).any(|key| key.name() == control.name()) {
            let corner = |forward: f32, aside: f32| {
                let (forward, aside) = (forward * layout.scale(), aside * layout.scale());
                (x + across * forward - along * aside, y as f32 + along * forward + across * aside)
            };
            self.canvas.polygon(
                &[corner(8.0, 0.0), corner(-5.0, 8.0), corner(-5.0, -8.0)],
                mark,
                1.0,
            );
        } else {
            let label = keys.label(control).replace("Keypad ", "K");
            let pen = self.pen((60.0 / label.len().max(1) as f32).min(18.0), mark, Align::Centre);
            pen.write(&mut self.canvas, &label, x, y - pen.capital() / 2);
        }
    }
}
