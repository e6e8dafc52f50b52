//! Keeps a picture of the handheld up to date, drawing only what changes.

use super::cells::{AFTERGLOW, Spot};
use super::layout::BUTTONS;
use super::panel::{HOLD_TOP, NEXT_TOP};
use super::shell::Surface;
use super::{Canvas, Palette, Rect};
use crate::display::View;
use crate::input::{Bindings, Target};
use brick_sdk::{Cell, Look, Point};
use std::time::Duration;

const FADE_STEP: Duration = Duration::from_millis(30);

pub struct Painter {
    surface: Surface,
    keys: Bindings,
    fade: bool,
    shown: Option<View>,
    /// The cells of the field and the boxes as they are drawn, each with when it went off.
    spots: Vec<(Spot, Duration)>,
}

impl Painter {
    pub fn new((width, height): (i32, i32), palette: Palette, keys: &Bindings, fade: bool) -> Self {
        let mut surface = Surface::new(width.max(1), height.max(1), palette);
        surface.button_names(keys);
        Self { surface, keys: keys.clone(), fade, shown: None, spots: Vec::new() }
    }

    pub fn canvas(&self) -> &Canvas {
        &self.surface.canvas
    }

    pub fn glass(&self) -> Rect {
        self.surface.page()
    }

    /// What lies under a pixel.
    pub fn target(&self, x: i32, y: i32) -> Option<Target> {
        self.surface.layout.target(x, y)
    }

    /// Brings the picture up to the view, at a time by any clock. Returns the areas that changed.
    pub fn paint(&mut self, view: &View, now: Duration) -> Vec<Rect> {
        let old = self.shown.take();
        // Nothing under an overlay can be drawn by itself.
        let covered = |view: &View| {
            (
                view.overlay.clone(),
                view.overlay
                    .as_ref()
                    .map(|_| (view.frame.clone(), view.dark, view.muted, view.notice.clone())),
            )
        };
        let old_glass = old.as_ref().filter(|old| covered(old) == covered(view));
        if old_glass.is_none() || view.overlay.is_none() {
            self.glass_of(view, old_glass, now);
        }
        if old.as_ref().is_none_or(|old| old.status != view.status) {
            self.surface.brand(&view.status);
        }
        for (place, (control, ..)) in BUTTONS.iter().enumerate() {
            let down = view.pressed.contains(control);
            if old.as_ref().is_none_or(|old| old.pressed.contains(control) != down) {
                self.surface.button(place, down, &self.keys);
            }
        }
        self.shown = Some(view.clone());
        let bounds = self.surface.canvas.bounds;
        let changed = self.surface.changed.drain(..).map(|rect| rect.within(bounds));
        changed.filter(|rect| !rect.is_empty()).collect()
    }

    /// When the same view would next look different, as cells fade.
    pub fn due(&self) -> Option<Duration> {
        let next =
            |(spot, since): &(Spot, Duration)| Some(*since + FADE_STEP * (spot.fading? as u32 + 1));
        self.spots.iter().filter_map(next).min()
    }

    fn glass_of(&mut self, view: &View, old: Option<&View>, now: Duration) {
        let surface = &mut self.surface;
        if old.is_none() {
            self.spots.clear();
            surface.wipe_glass(surface.page());
            let (field, line) = (surface.layout.field(), surface.layout.length(2));
            surface.canvas.outline(field.inset(-2 * line), line, surface.palette.ink, 1.0);
        }
        self.cells(view, now);
        self.surface.panel(view, old);
        let words = |view: &View| {
            (view.notice.clone(), view.heading(), view.frame.screen.caption().to_owned())
        };
        if old.is_none_or(|old| words(old) != words(view)) {
            self.surface.caption(view);
        }
        match &view.overlay {
            Some(overlay) if overlay.whole => {
                self.surface.overlay(overlay);
                view.notice.iter().for_each(|_| self.surface.caption(view));
            }
            Some(overlay) => self.surface.overlay(overlay),
            None => {}
        }
    }

    fn cells(&mut self, view: &View, now: Duration) {
        let (screen, layout) = (&view.frame.screen, self.surface.layout);
        let square = |grid: Rect, side: i32, at: Point| {
            Rect::new(grid.x + at.x * side, grid.y + at.y * side, side, side)
        };
        let field = Point::all().map(|at| {
            (square(layout.field(), layout.pitch, at), screen.get(at), screen.cursor() == Some(at))
        });
        let boxes =
            [(NEXT_TOP, *screen.next()), (HOLD_TOP, screen.hold().copied().unwrap_or_default())];
        let boxes = boxes.into_iter().flat_map(|(top, cells): (i32, [[Cell; 4]; 4])| {
            let grid = layout.side_box(top);
            (0..).zip(cells.into_iter().flatten()).map(move |(i, cell): (i32, Cell)| {
                (square(grid, grid.w / 4, Point::new(i % 4, i / 4)), cell, false)
            })
        });
        for (place, (square, cell, cursor)) in field.chain(boxes).enumerate() {
            let look = view.look(cell);
            let tint = cell.tint().filter(|_| look != Look::Off);
            let mut new = (Spot { look, tint, cursor, fading: None }, now);
            let old = self.spots.get(place).copied();
            if let Some((old, since)) = old.filter(|_| self.fade && look == Look::Off)
                && (matches!(old.look, Look::On | Look::Blink) || old.fading.is_some())
            {
                new.1 = old.fading.map_or(now, |_| since);
                let step = (now.saturating_sub(new.1).as_micros() / FADE_STEP.as_micros()) as usize;
                new.0.fading = (step < AFTERGLOW.len()).then_some(step);
            }
            if old.is_none_or(|old| old.0 != new.0) {
                self.surface.cell(square, new.0);
            }
            match self.spots.get_mut(place) {
                Some(spot) => *spot = new,
                None => self.spots.push(new),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::display::Overlay;
    use crate::frame::Mode;
    use crate::input::Control;
    use crate::settings::Theme;
    use brick_sdk::Tint;

    fn painter(size: (i32, i32), fade: bool) -> Painter {
        Painter::new(size, Palette::of(Theme::Classic), &Bindings::default(), fade)
    }

    /// Each changes one more thing of the view.
    const CHANGES: &[fn(&mut View)] = &[
        |view| view.frame.screen.set((0, 0), Cell::BLINK.tinted(Tint::Red)),
        |view| view.dark = true,
        |view| view.frame.screen.set((9, 19), Cell::glyph('W')),
        |view| view.frame.screen.set_cursor((9, 19)),
        |view| view.frame.screen.paint_hold([(3, 3)], Cell::ON),
        |view| view.frame.score = u32::MAX,
        |view| (view.frame.score, view.frame.rank) = (6525, brick_sdk::Rank::Time),
        |view| view.frame.speed = 99,
        |view| view.frame.mode = Mode::Drawn,
        |view| view.frame.screen.set_caption("long ".repeat(200)),
        |view| view.notice = Some("A notice".into()),
        |view| view.pressed = [Control::UP, Control::ALT, Control::Help].into(),
        |view| view.pressed = [Control::LEFT].into(),
        |view| view.overlay = Some(Overlay { text: "Help".into(), ..Overlay::default() }),
        |view| view.muted = true,
        |view| view.overlay = Some(Overlay { whole: true, ..Overlay::default() }),
        |view| view.status = "one\ntwo".into(),
        |view| *view = View::default(),
    ];

    #[test]
    fn drawing_only_the_changes_gives_the_same_picture_as_drawing_it_all() {
        for size in [(400, 700), (263, 391), (1, 1), (900, 40)] {
            let (mut running, mut view) = (painter(size, false), View::default());
            running.paint(&view, Duration::ZERO);
            for (number, change) in CHANGES.iter().enumerate() {
                let before = running.canvas().pixels.clone();
                change(&mut view);
                let areas = running.paint(&view, Duration::ZERO);
                let mut fresh = painter(size, false);
                fresh.paint(&view, Duration::ZERO);
                let after = &running.canvas().pixels;
                assert!(size.1 < 100 || *after == fresh.canvas().pixels, "{size:?}, {number}");
                let mut moved =
                    (0..).zip(before.iter().zip(after)).filter(|(_, (a, b))| a != b).peekable();
                assert!(size.1 < 100 || moved.peek().is_some(), "change {number} doesn't show");
                let told = |i: i32| areas.iter().any(|area| area.contains(i % size.0, i / size.0));
                assert!(moved.all(|(i, _)| told(i)), "{size:?}, {number}");
            }
        }
    }

    #[test]
    fn a_cell_comes_on_at_once_and_goes_off_in_three_steps() {
        let (mut painter, mut lit) = (painter((400, 700), true), View::default());
        lit.frame.screen.set((0, 0), Cell::ON);
        let mut green = |view: &View, millis| {
            painter.paint(view, Duration::from_millis(millis));
            (
                painter.canvas().pixels[64 * 400 + 50] >> 8 & 0xff,
                painter.due().map(|due| due.as_millis()),
            )
        };
        let (off, on) = (green(&View::default(), 0), green(&lit, 1));
        let fade = [100, 130, 160, 190].map(|millis| green(&View::default(), millis));
        assert_eq!(fade.map(|step| step.1), [Some(130), Some(160), Some(190), None]);
        assert!(
            on.0 == 0x1c && [on, fade[0], fade[1], fade[2], off].is_sorted_by(|a, b| a.0 < b.0)
        );
        assert_eq!(fade[3], off);
    }
}
