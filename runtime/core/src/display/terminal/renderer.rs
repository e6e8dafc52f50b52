//! The fewest bytes that turn what a terminal shows into a new view.

use super::encoder::{Abilities, Encoder};
use super::handheld::cell_area;
use super::page::Page;
use crate::display::View;
use brick_sdk::{Point, WIDTH};

/// Knows what a terminal shows. Its methods return the text to write there.
pub struct Renderer {
    view: View,
    /// The terminal's columns and rows.
    size: (u16, u16),
    page: Page,
    encoder: Encoder,
}

impl Renderer {
    /// It shows nothing until the first [`redraw`](Self::redraw).
    pub fn new(abilities: Abilities, view: View) -> Self {
        let encoder = Encoder::new(abilities, view.appearance.theme);
        Self { view, size: (0, 0), page: Page::default(), encoder }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn page(&self) -> &Page {
        &self.page
    }

    /// Draws everything again, on a terminal of this size.
    pub fn redraw(&mut self, size: (u16, u16)) -> String {
        self.size = size;
        self.page = Page::default();
        self.draw_page()
    }

    /// Draws what differs in this view.
    pub fn show(&mut self, view: &View) -> String {
        let changed = self.take_field(view);
        // A terminal doesn't show which buttons are down.
        self.view.pressed.clone_from(&view.pressed);
        let is_rest_same = self.view == *view;
        match self.page.open_field {
            _ if is_rest_same && changed.is_empty() => String::new(),
            // Most moves change only a few cells. Making a whole page would delay them.
            Some(corner) if is_rest_same => self.draw_cells(&changed, corner),
            _ => {
                self.view = view.clone();
                self.draw_page()
            }
        }
    }

    /// Copies a view's field to ours, and returns the places that have changed.
    fn take_field(&mut self, view: &View) -> Vec<Point> {
        let (old, new) = (&mut self.view.frame.screen, &view.frame.screen);
        let cells = old.field().rows().as_flattened().iter().zip(new.field().rows().as_flattened());
        let mut changed = Vec::new();
        for (place, (old, new)) in (0..).zip(cells) {
            if old != new {
                changed.push(Point::new(place % WIDTH, place / WIDTH));
            }
        }
        for &at in &changed {
            old.set(at, new.get(at));
        }
        changed
    }

    fn draw_cells(&mut self, places: &[Point], corner: (usize, usize)) -> String {
        let mut out = String::with_capacity(256);
        for &at in places {
            let area = cell_area(corner, at);
            let (column, row) = (area.left, area.top);
            let old = [self.page.rows[row][column], self.page.rows[row][column + 1]];
            self.page.field_cell(area, &self.view, &self.view.frame.screen, at);
            for (column, old) in (column..).zip(old) {
                let new = self.page.rows[row][column];
                if new != old {
                    self.encoder.write(&mut out, column, row, new);
                }
            }
        }
        out
    }

    fn draw_page(&mut self) -> String {
        let mut out = String::new();
        let old = std::mem::replace(&mut self.page, Page::of(&self.view, self.size));
        let size = |page: &Page| (page.rows.len(), page.rows.first().map(Vec::len));
        let old = Some(old).filter(|old| old.theme == self.page.theme);
        let old = old.filter(|old| size(old) == size(&self.page));
        if old.is_none() {
            self.encoder.clear(&mut out, self.page.theme);
        }
        for (row, letters) in self.page.rows.iter().enumerate() {
            for (column, &letter) in letters.iter().enumerate() {
                // At first the blanks are written too: GNU screen clears to its own background.
                if old.as_ref().is_none_or(|old| old.rows[row][column] != letter) {
                    self.encoder.write(&mut out, column, row, letter);
                }
            }
        }
        out
    }
}
