//! Keeps a picture of the handheld up to date, drawing only what changes.

use super::cells::{AFTERGLOW, CellStyle};
use super::layer::Layer;
use super::layout::{Body, Layout, STAGE};
use super::panel::{HOLD_TOP, NEXT_TOP};
use super::surface::Surface;
use super::words::{self, Words};
use super::{Canvas, Palette, Rect, Shape, menu};
use crate::display::{Appearance, View};
use crate::input::{Control, Target};
use brick_sdk::{Cell, HEIGHT, Look, Point, WIDTH};
use std::time::Duration;

/// How far beside a button a click still presses it.
const CLICK_REACH: i32 = 6;
const FADE_STEP: Duration = Duration::from_millis(30);
const CELLS: usize = (WIDTH * HEIGHT) as usize + 2 * 4 * 4;

#[derive(Clone, Copy)]
struct DrawnCell {
    style: CellStyle,
    /// When it began to fade.
    since: Duration,
}

pub struct Painter {
    size: (i32, i32),
    shape: Shape,
    keeps_shell: bool,
    has_flat_glass: bool,
    /// It has no pixels until the first view has come.
    surface: Surface,
    shown: Option<View>,
    /// The cells of the field and the boxes as they are drawn.
    cells: Vec<Option<DrawnCell>>,
    menu: Layer,
    words: Words,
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
            shown: None,
            cells: vec![None; CELLS],
            menu: Layer::default(),
            words: Words::default(),
        }
    }

    /// One that draws the shell whatever the view's appearance says.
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
        let is_under = |area: Rect| layout.rect(area).contains(x, y);
        if is_under(self.words.banner.area) {
            return None;
        }
        for &(area, target) in self.menu.targets.iter().chain(&self.words.main.targets).rev() {
            if is_under(area) {
                return Some(target);
            }
        }
        let cell = layout.cell_at(x, y).filter(|_| self.menu.area.is_empty());
        cell.map(Target::Cell).or(layout.button_near(x, y, CLICK_REACH).map(Target::Shell))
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
        let old = self.shown.take().filter(|old| old.appearance == view.appearance);
        if old.is_none() {
            self.rebuild(&view.appearance);
        }
        self.paint_glass(view, old.as_ref(), now);
        for &button in self.surface.layout.buttons() {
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

    fn rebuild(&mut self, appearance: &Appearance) {
        let (width, height) = self.size;
        let is_bare = appearance.field_only && !self.keeps_shell;
        let body = if is_bare { Body::bare(width, height) } else { Body::Shell(self.shape) };
        let palette = Palette::of(appearance.theme);
        let palette = if self.has_flat_glass { palette.flat() } else { palette };
        self.surface = Surface::new(width, height, body, palette);
        self.surface.button_names(appearance);
    }

    fn paint_glass(&mut self, view: &View, old: Option<&View>, now: Duration) {
        // Each is the layer that is on the glass, if a new one has taken its place.
        let mut old_menu = None;
        let mut old_words = None;
        if old.is_none_or(|old| old.menu != view.menu) {
            let menu = view.menu.as_ref().map(menu::layer).unwrap_or_default();
            old_menu = Some(std::mem::replace(&mut self.menu, menu));
        }
        if old.is_none_or(|old| !words::are_same(old, view)) {
            let words = match self.surface.layout.column() {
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

        self.paint_stage(view, old, now);
        let surface = &mut self.surface;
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
        if old.is_none_or(|old| old.status != view.status) {
            surface.brand(&view.status);
        }
    }

    /// The field and the panel, unless a menu hides them.
    fn paint_stage(&mut self, view: &View, old: Option<&View>, now: Duration) {
        let surface = &mut self.surface;
        if old.is_none() {
            self.cells.fill(None);
            surface.wipe_glass(surface.layout.page());
        }
        if self.menu.area == STAGE {
            return;
        }
        if old.is_none() {
            let line = surface.layout.length(2);
            let border = surface.layout.field().inset(-2 * line);
            surface.canvas.outline(border, line, surface.palette.ink, 1.0);
        }
        self.paint_cells(view, now);
        self.surface.panel(view, old);
    }

    fn paint_cells(&mut self, view: &View, now: Duration) {
        let layout = self.surface.layout;
        let popup = layout.rect(self.menu.area);
        for (place, (square, cell, cursor)) in squares(view, layout).enumerate() {
            if popup.contains(square.x, square.y) {
                continue;
            }
            let veiled = !popup.is_empty() && layout.field().contains(square.x, square.y);
            let look = view.look(cell);
            let tint = cell.tint().filter(|_| look != Look::Off);
            let mut style = CellStyle { look, tint, cursor, fading: None, veiled };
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
