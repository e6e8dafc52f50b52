//! A view as rows of styled characters.

use crate::display::{Overlay, View, wrap};
use crate::input::{Bindings, Control, Target};
use brick_sdk::{Cell, HEIGHT, Look, Point, Tint, WIDTH};
use unicode_width::UnicodeWidthChar;

/// The last column stays empty, as writing there makes some terminals wrap.
pub(super) const COLUMNS: usize = 79;
pub(super) const ROWS: usize = 24;
const PANEL: usize = 24;
const SIDE: usize = 38;
const SIDE_WIDTH: usize = COLUMNS - SIDE;
/// The rows between the heading and the buttons.
const SIDE_ROWS: usize = 20;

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
        (usize::from(columns) <= COLUMNS || usize::from(rows) < ROWS).then(|| {
            let text = format!("The terminal is too small: {columns}x{rows}. Make it 80x24.");
            let mut page = Self::blank();
            let lines = wrap(&text, usize::from(columns).saturating_sub(1));
            (0..rows.into()).zip(lines).for_each(|(row, line)| page.put(0, row, &line, PLAIN));
            page
        })
    }

    pub fn of(view: &View, keys: &Bindings) -> Self {
        let mut page = Self::blank();
        page.field(view);
        page.panel(view);
        page.side(view);
        for (control, row, column, name) in BUTTONS {
            page.put(column, row, &format!("[{name}]"), PLAIN);
            if name.len() > 1 {
                page.put(column + name.len() + 3, row, &keys.label(control), PLAIN);
            }
        }
        page
    }

    fn put(&mut self, column: usize, row: usize, text: &str, style: Style) {
        let narrow = |letter: char| match letter.width() {
            Some(1) => Some(letter),
            Some(0) | None => None,
            _ => Some('?'),
        };
        let places = self.0.get_mut(row).into_iter().flatten().skip(column);
        places.zip(text.chars().filter_map(narrow)).for_each(|(at, letter)| *at = (letter, style));
    }

    /// Two columns make a square. No look depends on colour.
    fn cell(&mut self, column: usize, row: usize, view: &View, cell: Cell, cursor: bool) {
        let (text, reverse) = match (view.look(cell), cursor) {
            (Look::On, false) => (['[', ']'], true),
            (Look::Blink, false) => (['(', ')'], true),
            (Look::Dim, false) => ([':', ':'], false),
            (Look::Glyph(glyph), false) => ([' ', glyph], false),
            (_, false) => ([' ', '.'], false),
            (Look::On | Look::Blink, true) => (['#', '#'], false),
            (Look::Dim, true) => (['>', ':'], true),
            (Look::Glyph(glyph), true) => (['>', glyph], true),
            (_, true) => (['>', '<'], true),
        };
        let tint = cell.tint().filter(|_| cell.look() != Look::Off);
        let tint = if cursor { Some(Tint::Red) } else { tint };
        self.0[row][column..column + 2]
            .copy_from_slice(&text.map(|c| (c, Style { tint, reverse })));
    }

    fn field(&mut self, view: &View) {
        let (line, inside) = ("─".repeat(2 * WIDTH as usize), " ".repeat(2 * WIDTH as usize));
        self.put(0, 0, &format!("┌{line}┐"), PLAIN);
        let sides = format!("│{inside}│");
        (1..=HEIGHT as usize).for_each(|row| self.put(0, row, &sides, PLAIN));
        self.put(0, HEIGHT as usize + 1, &format!("└{line}┘"), PLAIN);
        let screen = &view.frame.screen;
        for at in Point::all() {
            let cursor = screen.cursor() == Some(at);
            self.cell(1 + 2 * at.x as usize, 1 + at.y as usize, view, screen.get(at), cursor);
        }
    }

    fn panel(&mut self, view: &View) {
        let (frame, [score, record]) = (&view.frame, view.scores());
        let lines = [
            "SCORE".into(),
            format!("{score:>10}"),
            "HI-SCORE".into(),
            format!("{record:>10}"),
            format!("LEVEL {:>4}", frame.level.get()),
            format!("SPEED {:>4}", frame.speed),
        ];
        (1..).zip(lines).for_each(|(row, line)| self.put(PANEL, row, &line, PLAIN));
        let boxes = [("NEXT", 8, Some(frame.screen.next())), ("HOLD", 13, frame.screen.hold())];
        for (name, top, cells) in boxes {
            let Some(cells) = cells else { continue };
            self.put(PANEL, top, name, PLAIN);
            for (i, &cell) in cells.iter().flatten().enumerate() {
                self.cell(PANEL + 2 + i % 4 * 2, top + 1 + i / 4, view, cell, false);
            }
        }
        self.put(PANEL, 19, if view.muted { "MUTED" } else { "SOUND" }, PLAIN);
        (20..).zip(view.marks()).for_each(|(row, mark)| self.put(PANEL, row, mark, REVERSE));
    }

    fn side(&mut self, view: &View) {
        let title =
            view.overlay.as_ref().map_or_else(|| view.heading(), |overlay| overlay.title.clone());
        self.put(SIDE, 0, if title.is_empty() { "BRICK CONSOLE" } else { &title }, PLAIN);
        let mut lines = match &view.overlay {
            Some(overlay) => packed(overlay),
            None => wrap(view.frame.screen.caption(), SIDE_WIDTH),
        };
        let notice =
            view.notice.as_deref().map(|notice| wrap(notice, SIDE_WIDTH)).unwrap_or_default();
        let status = if view.status.is_empty() { vec![] } else { wrap(&view.status, SIDE_WIDTH) };
        lines.resize(SIDE_ROWS.saturating_sub(notice.len() + status.len()), String::new());
        let plain = lines.into_iter().chain(status).map(|line| (line, PLAIN));
        let all = plain.chain(notice.into_iter().map(|line| (line, REVERSE))).take(SIDE_ROWS);
        (2..).zip(all).for_each(|(row, (line, style))| self.put(SIDE, row, &line, style));
    }
}

/// A overlay's lines, with short rows of its table side by side.
fn packed(overlay: &Overlay) -> Vec<String> {
    let mut lines = wrap(&overlay.text, SIDE_WIDTH);
    lines.push(String::new());
    let mut half_full = false;
    for row in overlay.table.iter().map(|(name, value)| format!("{name}: {value}")) {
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
    let (column, row) = (usize::from(column), usize::from(row));
    let under = |&(_, at, left, name): &(Control, usize, usize, &str)| {
        row == at && (left..left + name.len() + 2).contains(&column)
    };
    let button = BUTTONS.into_iter().find(under).map(|button| Target::Shell(button.0));
    button.or(cell.on_field().then_some(Target::Cell(cell)))
}
