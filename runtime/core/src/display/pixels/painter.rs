//! Keeps a picture of the handheld up to date, drawing only what changes.

use super::cells::{AFTERGLOW, CellStyle};
use super::layout::Layout;
use super::panel::{HOLD_TOP, NEXT_TOP};
use super::surface::Surface;
use super::{Canvas, Palette, Rect, Shape};
use crate::display::View;
use crate::input::{Control, Target};
use brick_sdk::{Cell, HEIGHT, Look, Point, WIDTH};
use std::time::Duration;

const FADE_STEP: Duration = Duration::from_millis(30);
const CELLS: usize = (WIDTH * HEIGHT) as usize + 2 * 4 * 4;

#[derive(Clone, Copy)]
struct DrawnCell {
    style: CellStyle,
    /// When it began to fade.
    since: Duration,
}

pub struct Painter {
    surface: Surface,
    shown: Option<View>,
    /// The cells of the field and the boxes as they are drawn.
    cells: Vec<Option<DrawnCell>>,
}

impl Painter {
    pub fn new((width, height): (i32, i32), shape: Shape) -> Self {
        let surface =
            Surface::new(width.max(1), height.max(1), shape, Palette::of(Default::default()));
        Self { surface, shown: None, cells: vec![None; CELLS] }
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

    /// The button nearest to a pixel, if its edge is within `reach`. A cell is 20 of that unit wide.
    pub fn button_near(&self, x: i32, y: i32, reach: i32) -> Option<Control> {
        self.surface.layout.button_near(x, y, reach)
    }

    /// Brings the picture up to the view, at a time by any clock. Returns the areas that changed.
    pub fn paint(&mut self, view: &View, now: Duration) -> Vec<Rect> {
        let old = self.shown.take().filter(|old| old.appearance == view.appearance);
        if old.is_none() {
            let Rect { w, h, .. } = self.surface.canvas.bounds;
            self.surface =
                Surface::new(w, h, self.surface.layout.shape, Palette::of(view.appearance.theme));
            self.surface.button_names(&view.appearance);
        }
        // An overlay is blended with what is under it, so any change there redraws the whole glass.
        let old_glass = old.as_ref().filter(|old| {
            let same_marks = || old.muted == view.muted && old.notice == view.notice;
            let same_glass = || old.frame == view.frame && old.dark == view.dark && same_marks();
            old.menu == view.menu && (view.menu.is_none() || same_glass())
        });
        if old_glass.is_none() || view.menu.is_none() {
            self.paint_glass(view, old_glass, now);
        }
        if old.as_ref().is_none_or(|old| old.status != view.status) {
            self.surface.brand(&view.status);
        }
        for &button in self.surface.layout.shape.buttons() {
            let down = view.pressed.contains(&button.control);
            if old.as_ref().is_none_or(|old| old.pressed.contains(&button.control) != down) {
                self.surface.button(button, down, &view.appearance);
            }
        }
        self.shown = Some(view.clone());
        let bounds = self.surface.canvas.bounds;
        let changed = self.surface.changed.drain(..).map(|rect| rect.within(bounds));
        changed.filter(|rect| !rect.is_empty()).collect()
    }

    /// When the same view would next look different, as cells fade.
    pub fn due(&self) -> Option<Duration> {
        let next = |it: &DrawnCell| Some(it.since + FADE_STEP * (it.style.fading? as u32 + 1));
        self.cells.iter().flatten().filter_map(next).min()
    }

    fn paint_glass(&mut self, view: &View, old: Option<&View>, now: Duration) {
        let surface = &mut self.surface;
        if old.is_none() {
            self.cells.fill(None);
            surface.wipe_glass(surface.page());
            let line = surface.layout.length(2);
            let border = surface.layout.field().inset(-2 * line);
            surface.canvas.outline(border, line, surface.palette.ink, 1.0);
        }
        self.paint_cells(view, now);
        self.surface.panel(view, old);
        let same_words = |old: &View| old.notice == view.notice && old.heading == view.heading;
        let same_caption = |old: &View| old.caption == view.caption;
        if !old.is_some_and(|old| same_words(old) && same_caption(old)) {
            self.surface.caption(view);
        }
        if let Some(overlay) = &view.menu {
            self.surface.overlay(overlay);
            if view.notice.is_some() {
                self.surface.caption(view);
            }
        }
    }

    fn paint_cells(&mut self, view: &View, now: Duration) {
        for (place, (square, cell, cursor)) in squares(view, self.surface.layout).enumerate() {
            let look = view.look(cell);
            let tint = cell.tint().filter(|_| look != Look::Off);
            let mut style = CellStyle { look, tint, cursor, fading: None };
            let old = self.cells[place];
            let fading = old.filter(|old| old.style.fading.is_some());
            let since = fading.map_or(now, |old| old.since);
            let was_lit = old.is_some_and(|old| matches!(old.style.look, Look::On | Look::Blink));
            if view.appearance.fade && look == Look::Off && (was_lit || fading.is_some()) {
                let step = (now.saturating_sub(since).as_micros() / FADE_STEP.as_micros()) as usize;
                style.fading = (step < AFTERGLOW.len()).then_some(step);
            }
            if old.is_none_or(|old| old.style != style) {
                self.surface.cell(square, style);
            }
            self.cells[place] = Some(DrawnCell { style, since });
        }
    }
}

/// For each cell of the field and the boxes: its square, the cell, and whether it has the cursor.
fn squares(view: &View, layout: Layout) -> impl Iterator<Item = (Rect, Cell, bool)> {
    let screen = &view.frame.screen;
    let square = |grid: Rect, side: i32, at: Point| {
        Rect::new(grid.x + at.x * side, grid.y + at.y * side, side, side)
    };
    let field = Point::all().map(move |at| {
        (square(layout.field(), layout.pitch, at), screen.get(at), screen.cursor() == Some(at))
    });
    let side_box = move |top: i32, cells: [[Cell; 4]; 4]| {
        let grid = layout.side_box(top);
        let cells = (0..).zip(cells.into_iter().flatten());
        cells.map(move |(i, it)| (square(grid, grid.w / 4, Point::new(i % 4, i / 4)), it, false))
    };
    let hold = screen.hold().copied().unwrap_or_default();
    field.chain(side_box(NEXT_TOP, *screen.next())).chain(side_box(HOLD_TOP, hold))
}
