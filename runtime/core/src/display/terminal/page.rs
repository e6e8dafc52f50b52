//! A view as rows of styled characters.

use crate::display::{Menu, View, wrap};
use crate::input::{Control, Target};
use brick_sdk::{Cell, HEIGHT, Look, Point, Tint, WIDTH};
use std::ops::Range;
use unicode_width::UnicodeWidthChar;

/// The last column stays empty, as writing there makes some terminals wrap.
pub(super) const COLUMNS: usize = 79;
pub(super) const ROWS: usize = 24;
const PANEL: usize = 24;
const SIDE: usize = 38;
const SIDE_WIDTH: usize = COLUMNS - SIDE;
/// The rows between the heading and the buttons.
const SIDE_ROWS: usize = 20;
/// The queue goes on from the NEXT box, and its five pieces just reach the last column.
const QUEUE: usize = 35;
const QUEUE_ROWS: Range<usize> = 8..13;
const STAT_ROWS: Range<usize> = 14..18;

/// The shell's buttons in the last two rows: each one's row, first column and name.
const BUTTONS: [(Control, usize, usize, &str); 12] = [
    (Control::LEFT, 22, 0, "<"),
    (Control::UP, 22, 4, "^"),
    (Control::DOWN, 22, 8, "v"),
    (Control::RIGHT, 22, 12, ">"),
    (Control::ACTION, 22, 18, "ACTION"),
    (Control::ALT, 22, 34, "ALT"),
    (Control::AUX, 22, 50, "AUX"),
    (Control::START, 23, 0, "START"),
    (Control::PAUSE, 23, 18, "PAUSE"),
    (Control::Mute, 23, 34, "SOUND"),
    (Control::Help, 23, 50, "HELP"),
    (Control::TERMINATE, 23, 65, "END"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Style {
    pub(super) tint: Option<Tint>,
    pub(super) reverse: bool,
}

const PLAIN: Style = Style { tint: None, reverse: false };
const REVERSE: Style = Style { tint: None, reverse: true };

/// Every character is one column wide.
#[derive(Clone, PartialEq, Eq)]
pub struct Page(pub(super) Vec<[(char, Style); COLUMNS]>);

impl Page {
    pub(super) fn blank() -> Self {
        Self(vec![[(' ', PLAIN); COLUMNS]; ROWS])
    }

    /// What a terminal that is too small shows.
    pub fn too_small(columns: u16, rows: u16) -> Option<Self> {
        if usize::from(columns) > COLUMNS && usize::from(rows) >= ROWS {
            return None;
        }
        let text = format!("The terminal is too small: {columns}x{rows}. Make it 80x24.");
        let lines = wrap(&text, usize::from(columns).saturating_sub(1));
        let mut page = Self::blank();
        page.put_lines(0, 0, &lines[..lines.len().min(rows.into())], PLAIN);
        Some(page)
    }

    pub fn of(view: &View) -> Self {
        let mut page = Self::blank();
        page.field(view);
        page.panel(view);
        page.side(view);
        if view.menu.is_none() {
            page.queue(view);
            page.stats(view);
        }
        for (control, row, column, name) in BUTTONS {
            page.put(column, row, &format!("[{name}]"), PLAIN);
            if name.len() > 1 {
                page.put(column + name.len() + 3, row, view.appearance.label(control), PLAIN);
            }
        }
        page
    }

    fn put(&mut self, column: usize, row: usize, text: &str, style: Style) {
        let visible = text.chars().filter(|letter| letter.width().is_some_and(|width| width > 0));
        let places = self.0.get_mut(row).into_iter().flatten().skip(column);
        for (place, letter) in places.zip(visible) {
            *place = (if letter.width() == Some(1) { letter } else { '?' }, style);
        }
    }

    fn put_lines<T: AsRef<str>>(&mut self, column: usize, top: usize, lines: &[T], style: Style) {
        for (row, line) in (top..).zip(lines) {
            self.put(column, row, line.as_ref(), style);
        }
    }

    /// Two columns make a square. No look depends on colour.
    fn cell(&mut self, column: usize, row: usize, view: &View, cell: Cell, cursor: bool) {
        let (text, reverse) = match (view.look(cell), cursor) {
            (Look::On, false) => (['[', ']'], true),
            (Look::Blink, false) => (['(', ')'], true),
            (Look::Dim, false) => ([':', ':'], false),
            // On the right, it would look like an unlit cell.
            (Look::Glyph('.'), false) => (['.', ' '], false),
            (Look::Glyph(glyph), false) => ([' ', glyph], false),
            (_, false) => ([' ', '.'], false),
            (Look::On | Look::Blink, true) => (['#', '#'], false),
            (Look::Dim, true) => (['>', ':'], true),
            (Look::Glyph(glyph), true) => (['>', glyph], true),
            (_, true) => (['>', '<'], true),
        };
        let tint = cell.tint().filter(|_| cell.look() != Look::Off);
        let tint = if cursor { Some(Tint::Red) } else { tint };
        let style = Style { tint, reverse };
        self.0[row][column..column + 2].copy_from_slice(&text.map(|letter| (letter, style)));
    }

    fn field(&mut self, view: &View) {
        let line = "─".repeat(2 * WIDTH as usize);
        self.put(0, 0, &format!("┌{line}┐"), PLAIN);
        let sides = format!("│{}│", " ".repeat(2 * WIDTH as usize));
        self.put_lines(0, 1, &[&sides; HEIGHT as usize], PLAIN);
        self.put(0, HEIGHT as usize + 1, &format!("└{line}┘"), PLAIN);
        let screen = &view.frame.screen;
        for at in Point::all() {
            let cursor = screen.cursor() == Some(at);
            self.cell(1 + 2 * at.x as usize, 1 + at.y as usize, view, screen.get(at), cursor);
        }
    }

    fn panel(&mut self, view: &View) {
        let frame = &view.frame;
        let [score, record] = view.scores();
        let [score_name, record_name] = view.score_names();
        self.put_lines(PANEL, 1, &[score_name, &format!("{score:>10}")], PLAIN);
        self.put_lines(PANEL, 3, &[record_name, &format!("{record:>10}")], PLAIN);
        self.put(PANEL, 5, &format!("LEVEL {:>4}", frame.level), PLAIN);
        self.put(PANEL, 6, &format!("SPEED {:>4}", frame.speed), PLAIN);
        let boxes = [("NEXT", 8, Some(frame.screen.next())), ("HOLD", 13, frame.screen.hold())];
        for (name, top, cells) in boxes {
            let Some(cells) = cells else { continue };
            self.put(PANEL, top, name, PLAIN);
            self.side_box(PANEL + 2, top + 1, view, cells);
        }
        self.put(PANEL, 19, if view.muted { "MUTED" } else { "SOUND" }, PLAIN);
        self.put_lines(PANEL, 20, &view.marks(), REVERSE);
    }

    fn side_box(&mut self, left: usize, top: usize, view: &View, cells: &[[Cell; 4]; 4]) {
        for (i, &cell) in cells.iter().flatten().enumerate() {
            self.cell(left + i % 4 * 2, top + i / 4, view, cell, false);
        }
    }

    fn queue(&mut self, view: &View) {
        let queue = view.frame.screen.queue();
        if queue.is_empty() || self.has_side_text(QUEUE_ROWS) {
            return;
        }
        self.put(QUEUE, QUEUE_ROWS.start, "QUEUE", PLAIN);
        for (left, piece) in (QUEUE..COLUMNS).step_by(9).zip(queue) {
            self.side_box(left, QUEUE_ROWS.start + 1, view, piece);
        }
    }

    fn stats(&mut self, view: &View) {
        if self.has_side_text(STAT_ROWS) {
            return;
        }
        for (row, (name, value)) in STAT_ROWS.zip(view.frame.screen.stats()) {
            self.put(SIDE, row, &format!("{name:<9} {value:>8}"), PLAIN);
        }
    }

    /// Whether a long caption, a notice or a status has taken any of these rows.
    fn has_side_text(&self, rows: Range<usize>) -> bool {
        self.0[rows].iter().flat_map(|row| &row[SIDE..]).any(|&(letter, _)| letter != ' ')
    }

    fn side(&mut self, view: &View) {
        let title = view.menu.as_ref().map_or_else(|| view.heading.clone(), |it| it.title.clone());
        self.put(SIDE, 0, if title.is_empty() { "BRICK CONSOLE" } else { &title }, PLAIN);
        let caption = || wrap(&view.caption, SIDE_WIDTH);
        let mut lines = view.menu.as_ref().map_or_else(caption, packed);
        let mut notice = view.notice.as_ref().map_or(vec![], |text| wrap(text, SIDE_WIDTH));
        let status = if view.status.is_empty() { vec![] } else { wrap(&view.status, SIDE_WIDTH) };
        lines.resize(SIDE_ROWS.saturating_sub(notice.len() + status.len()), String::new());
        lines.extend(status);
        lines.truncate(SIDE_ROWS);
        notice.truncate(SIDE_ROWS - lines.len());
        self.put_lines(SIDE, 2, &lines, PLAIN);
        self.put_lines(SIDE, 2 + lines.len(), &notice, REVERSE);
    }
}

/// An overlay's lines, with short rows of its table side by side.
fn packed(overlay: &Menu) -> Vec<String> {
    let mut lines = wrap(&overlay.text, SIDE_WIDTH);
    lines.push(String::new());
    let mut half_full = false;
    for row in overlay.rows.iter().map(|row| format!("{}: {}", row.label, row.value)) {
        let short = row.chars().count() <= SIDE_WIDTH / 2;
        match lines.last_mut().filter(|_| half_full && short) {
            Some(last) => *last = format!("{last:0$} {row}", SIDE_WIDTH / 2),
            None => lines.extend(wrap(&row, SIDE_WIDTH)),
        }
        half_full = short && !half_full;
    }
    lines
}

/// What lies at a place of the page.
pub fn target(column: u16, row: u16) -> Option<Target> {
    let cell = Point::new((i32::from(column) - 1).div_euclid(2), i32::from(row) - 1);
    for (control, top, left, name) in BUTTONS {
        if usize::from(row) == top && (left..left + name.len() + 2).contains(&column.into()) {
            return Some(Target::Shell(control));
        }
    }
    cell.on_field().then_some(Target::Cell(cell))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn full_panel() -> View {
        let mut view = View::default();
        for place in 0..5 {
            view.frame.screen.paint_queue(place, [(0, 0), (3, 0)], Cell::ON);
        }
        for name in ["ROWS", "TIME", "PPS", "COMBO"] {
            view.frame.screen.add_stat(name, 12);
        }
        view
    }

    /// What a row has to the right of the panel.
    fn side_row(view: &View, row: usize) -> String {
        let page = Page::of(view);
        let text: String = page.0[row][QUEUE..].iter().map(|&(letter, _)| letter).collect();
        text.trim().into()
    }

    #[test]
    fn five_pieces_and_four_statistics_fit_beside_the_panel() {
        assert_eq!(side_row(&full_panel(), 9), ["[] . .[]"; 5].join(" "));
        assert_eq!(side_row(&full_panel(), 17), "COMBO           12");
    }

    #[test]
    fn a_long_caption_takes_the_place_of_the_queue() {
        let mut view = full_panel();
        view.frame.screen.set_caption("1\n2\n3\n4\n5\n6\n7");
        assert_eq!([8, 9, 14].map(|row| side_row(&view, row)), ["7", "", "ROWS            12"]);
    }
}
