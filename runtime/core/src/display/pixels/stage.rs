//! One screen on the glass: its field, its panel, its words, and any menu over them.

use super::cells::{AFTERGLOW, CellStyle, Zone};
use super::layer::Layer;
use super::layout::{Layout, STAGE};
use super::panel::{HOLD_TOP, NEXT_TOP};
use super::surface::Surface;
use super::words::{self, Words};
use super::{Rect, menu};
use crate::display::View;
use crate::input::Target;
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

/// What is drawn there now.
#[derive(Default)]
pub(super) struct Stage {
    pub(super) shown: Option<View>,
    /// Of the field and the boxes.
    cells: Vec<Option<DrawnCell>>,
    menu: Layer,
    words: Words,
}

impl Stage {
    /// Whether a long notice lies over a pixel.
    pub(super) fn is_covered(&self, layout: Layout, x: i32, y: i32) -> bool {
        layout.rect(self.words.banner.area).contains(x, y)
    }

    /// The row of the menu, or the hint, that lies under a pixel.
    pub(super) fn target(&self, layout: Layout, x: i32, y: i32) -> Option<Target> {
        let mut targets = self.menu.targets.iter().chain(&self.words.main.targets).rev();
        targets.find(|(area, _)| layout.rect(*area).contains(x, y)).map(|&(_, target)| target)
    }

    pub(super) fn has_menu(&self) -> bool {
        !self.menu.area.is_empty()
    }

    /// When the same view would next look different, as cells fade.
    pub(super) fn due(&self) -> Option<Duration> {
        let next = |it: &DrawnCell| Some(it.since + FADE_STEP * (it.style.fading? as u32 + 1));
        self.cells.iter().flatten().filter_map(next).min()
    }

    /// Brings its part of the surface up to the view.
    pub(super) fn paint(&mut self, surface: &mut Surface, view: &View, now: Duration) {
        let shown = self.shown.replace(view.clone());
        let old = shown.as_ref();
        // Each is the layer that is on the glass, if a new one has taken its place.
        let mut old_menu = None;
        let mut old_words = None;
        if old.is_none_or(|old| old.menu != view.menu) {
            let menu = view.menu.as_ref().map(menu::layer).unwrap_or_default();
            old_menu = Some(std::mem::replace(&mut self.menu, menu));
        }
        if old.is_none_or(|old| !words::are_same(old, view)) {
            let words = match surface.layout.column() {
                Some(column) => words::beside_field(view, column),
                None => words::under_field(view),
            };
            old_words = Some(std::mem::replace(&mut self.words, words));
        }
        let old_menu = old_menu.as_ref();
        let old_banner = old_words.as_ref().map(|words| &words.banner);
        // What a layer uncovers has to be drawn afresh.
        let has_moved =
            |old: Option<&Layer>, new: &Layer| old.is_some_and(|it| it.area != new.area);
        let is_fresh = has_moved(old_menu, &self.menu) || has_moved(old_banner, &self.words.banner);
        let old = old.filter(|_| !is_fresh);

        self.paint_game(surface, view, old, now);
        if old.is_none() || old_menu.is_some() {
            surface.layer(&self.menu, old.and(old_menu));
        }
        if old.is_none() || old_words.is_some() {
            surface.layer(&self.words.main, old.and(old_words.as_ref()).map(|words| &words.main));
        }
        let banner = surface.layout.rect(self.words.banner.area);
        let is_drawn_over = surface.changed.iter().any(|area| !area.within(banner).is_empty());
        if is_drawn_over || old_banner.is_some_and(|old| *old != self.words.banner) {
            surface.layer(&self.words.banner, None);
        }
        if !surface.layout.is_second && old.is_none_or(|old| old.status != view.status) {
            surface.brand(&view.status);
        }
    }

    /// Draws only the cells, and only if nothing lies over them.
    pub(super) fn paint_open_cells(&mut self, surface: &mut Surface, view: &View, now: Duration) {
        if !self.has_menu() && view.menu.is_none() && self.words.banner.area.is_empty() {
            self.paint_cells(surface, view, now);
        }
    }

    /// The field and the panel, unless a menu hides them.
    fn paint_game(
        &mut self,
        surface: &mut Surface,
        view: &View,
        old: Option<&View>,
        now: Duration,
    ) {
        if old.is_none() {
            self.cells = vec![None; CELLS];
            surface.wipe_glass(surface.layout.screen());
        }
        if self.menu.area == STAGE {
            return;
        }
        if old.is_none() {
            let line = surface.layout.length(2);
            let border = surface.layout.field().inset(-2 * line);
            surface.canvas.outline(border, line, surface.palette.ink, 1.0);
        }
        self.paint_cells(surface, view, now);
        surface.panel(view, old);
    }

    fn paint_cells(&mut self, surface: &mut Surface, view: &View, now: Duration) {
        let layout = surface.layout;
        let popup = layout.rect(self.menu.area);
        for (place, (square, cell, cursor)) in squares(view, layout).enumerate() {
            if popup.contains(square.x, square.y) {
                continue;
            }
            let veiled = !popup.is_empty() && layout.field().contains(square.x, square.y);
            let look = view.look(cell);
            let tint = cell.tint().filter(|_| look != Look::Off);
            let zone = match (place as i32 / WIDTH, view.frame.screen.height()) {
                // The cells of the boxes come after those of the field.
                (row, height) if row < height || row >= HEIGHT => Zone::Used,
                (row, height) if row == height => Zone::Edge,
                _ => Zone::Unused,
            };
            let mut style = CellStyle { look, tint, cursor, fading: None, veiled, zone };
            let old = self.cells[place];
            let fading = old.filter(|old| old.style.fading.is_some());
            let since = fading.map_or(now, |old| old.since);
            let was_lit = old.is_some_and(|old| matches!(old.style.look, Look::On | Look::Blink));
            if view.appearance.fade && look == Look::Off && (was_lit || fading.is_some()) {
                let step = (now.saturating_sub(since).as_micros() / FADE_STEP.as_micros()) as usize;
                style.fading = (step < AFTERGLOW.len()).then_some(step);
            }
            if old.is_none_or(|old| old.style != style) {
                surface.cell(square, style);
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
