//! Keeps a picture of the handheld up to date, drawing only what changes.

use super::layout::{Body, Layout};
use super::stage::Stage;
use super::surface::Surface;
use super::{Canvas, Palette, Rect, Shape};
use crate::display::{Appearance, View};
use crate::input::{Control, Target};
use std::time::Duration;

/// How far beside a button a click still presses it.
const CLICK_REACH: i32 = 6;

pub struct Painter {
    size: (i32, i32),
    shape: Shape,
    keeps_shell: bool,
    has_flat_glass: bool,
    /// It has no pixels until the first view has come.
    surface: Surface,
    first: Stage,
    /// Only a pair has it.
    second: Stage,
}

impl Painter {
    pub fn new((width, height): (i32, i32), shape: Shape) -> Self {
        let size = (width.max(1), height.max(1));
        let palette = Palette::of(Appearance::default().theme);
        let mut surface = Surface::new(0, 0, Body::Tall, palette);
        surface.layout = Layout::new(size.0, size.1, Body::Shell(shape));
        Self {
            size,
            shape,
            keeps_shell: false,
            has_flat_glass: false,
            surface,
            first: Stage::default(),
            second: Stage::default(),
        }
    }

    /// One that draws its own shape, whatever the view. If that has room for one screen, a second
    /// is an inset.
    pub fn keeping_shell(self) -> Self {
        Self { keeps_shell: true, ..self }
    }

    /// One that draws with a [flat](Palette::flat) palette.
    pub fn with_flat_glass(self) -> Self {
        Self { has_flat_glass: true, ..self }
    }

    pub fn size(&self) -> (i32, i32) {
        self.size
    }

    /// The picture, as of the last [`paint`](Self::paint).
    pub fn canvas(&self) -> &Canvas {
        &self.surface.canvas
    }

    pub fn glass(&self) -> Rect {
        self.surface.layout.page()
    }

    /// What lies under a pixel.
    pub fn target(&self, x: i32, y: i32) -> Option<Target> {
        let layout = self.surface.layout;
        if self.first.is_covered(layout, x, y) {
            return None;
        }
        let is_second_own = self.first.shown.as_ref().is_some_and(|view| view.is_second_own);
        let own = if layout.is_pair() && is_second_own { layout.second() } else { layout };
        let cell = own.cell_at(x, y).filter(|_| !self.first.has_menu()).map(Target::Cell);
        let button = layout.button_near(x, y, CLICK_REACH).map(Target::Shell);
        self.first.target(layout, x, y).or(cell).or(button)
    }

    /// The target that the mouse has come to. One that has appeared under it doesn't count.
    pub fn entered(&self, from: Option<(i32, i32)>, (x, y): (i32, i32)) -> Option<Target> {
        let before = from.and_then(|(x, y)| self.target(x, y));
        self.target(x, y).filter(|&target| Some(target) != before)
    }

    /// The button nearest to a pixel, if its edge is within `reach`. A cell is 20 of that unit wide.
    pub fn button_near(&self, x: i32, y: i32, reach: i32) -> Option<Control> {
        self.surface.layout.button_near(x, y, reach)
    }

    /// Brings the picture up to the view, at a time by any clock. Returns the areas that changed.
    pub fn paint(&mut self, view: &View, now: Duration) -> Vec<Rect> {
        let is_pair =
            if self.keeps_shell { self.shape == Shape::Pair } else { view.frame.has_two_screens() };
        if !self.has_appearance(view) || is_pair != self.surface.layout.is_pair() {
            self.rebuild(&view.appearance, is_pair);
        }
        self.paint_buttons(view);
        let Self { surface, first, second, .. } = self;
        if is_pair {
            let blank = || View { appearance: view.appearance.clone(), ..View::default() };
            let [left, right] = view.sides().unwrap_or_else(|| [view.clone(), blank()]);
            first.paint(surface, &left, now);
            let layout = surface.layout;
            surface.layout = layout.second();
            second.paint(surface, &right, now);
            surface.layout = layout;
        } else {
            first.paint(surface, view.own_side().as_ref().unwrap_or(view), now);
        }
        self.take_changes()
    }

    /// The part of [`paint`](Self::paint) that a player is waiting for, so that it can be shown
    /// ahead of the rest. Outside of plain play it may do nothing.
    pub fn paint_move(&mut self, view: &View, now: Duration) -> Vec<Rect> {
        let has_one_screen = !self.surface.layout.is_pair() && !view.frame.has_two_screens();
        if has_one_screen && self.has_appearance(view) {
            self.first.paint_open_cells(&mut self.surface, view, now);
        }
        self.take_changes()
    }

    /// As [`paint`](Self::paint), but cheaper, for the view that was painted last.
    pub fn paint_fading(&mut self, view: &View, now: Duration) -> Vec<Rect> {
        let is_due = |painter: &Self| painter.due().is_some_and(|due| due <= now);
        let mut changed = Vec::new();
        if is_due(self) {
            changed = self.paint_move(view, now);
        }
        // That leaves out a second screen, and cells that have something over them.
        if is_due(self) {
            changed.extend(self.paint(view, now));
        }
        changed
    }

    fn has_appearance(&self, view: &View) -> bool {
        self.first.shown.as_ref().is_some_and(|old| old.appearance == view.appearance)
    }

    fn take_changes(&mut self) -> Vec<Rect> {
        let bounds = self.surface.canvas.bounds;
        let changed = self.surface.changed.drain(..).map(|rect| rect.within(bounds));
        changed.filter(|rect| !rect.is_empty()).collect()
    }

    fn paint_buttons(&mut self, view: &View) {
        let old = self.first.shown.as_ref();
        for &button in self.surface.layout.buttons() {
            let down = view.pressed.contains(&button.control);
            if old.is_none_or(|old| old.pressed.contains(&button.control) != down) {
                self.surface.button(button, down, &view.appearance);
            }
        }
    }

    /// When the same view would next look different, as cells fade.
    pub fn due(&self) -> Option<Duration> {
        self.first.due().into_iter().chain(self.second.due()).min()
    }

    fn rebuild(&mut self, appearance: &Appearance, is_pair: bool) {
        let (width, height) = self.size;
        let body = match self.shape {
            _ if is_pair => Body::Shell(Shape::Pair),
            _ if appearance.field_only && !self.keeps_shell => Body::bare(width, height),
            shape => Body::Shell(shape),
        };
        let palette = Palette::of(appearance.theme);
        let palette = if self.has_flat_glass { palette.flat() } else { palette };
        self.surface = Surface::new(width, height, body, palette);
        self.surface.button_names(appearance);
        self.first = Stage::default();
        self.second = Stage::default();
    }
}
