//! The field, the panel and the shell's buttons, in characters.

use super::page::{Area, CORNERS, FIELD, PLAIN, Page, REVERSE, Style};
use crate::display::View;
use crate::display::fitting::{cut, share, width};
use crate::input::{Control, Target};
use brick_sdk::{Cell, Look, Point, Screen, Tint};

/// Rows, counted from the field's first.
const NEXT_ROW: usize = 7;
const HOLD_ROW: usize = 12;
const STATS_ROW: usize = 13;
/// The queue goes on from the NEXT box, and its five pieces just reach the 79th column.
const QUEUE_COLUMN: usize = 35;

const PLAY_BUTTONS: [Control; 9] = [
    Control::LEFT,
    Control::UP,
    Control::DOWN,
    Control::RIGHT,
    Control::ACTION,
    Control::ALT,
    Control::AUX,
    Control::EXTRA,
    Control::Rewind,
];
const OTHER_BUTTONS: [Control; 5] =
    [Control::START, Control::PAUSE, Control::Mute, Control::Help, Control::TERMINATE];

/// Where a cell is, in a field whose first cell is at this column and row.
pub(super) fn cell_area((left, top): (usize, usize), at: Point) -> Area {
    Area { left: left + 2 * at.x as usize, top: top + at.y as usize, width: 2, height: 1 }
}

impl Page {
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
        self.rows[row][column..column + 2].copy_from_slice(&text.map(|letter| (letter, style)));
    }

    pub(super) fn field(&mut self, view: &View, screen: &Screen, has_border: bool) {
        if has_border {
            self.frame(FIELD, CORNERS);
        }
        let edge = usize::from(has_border);
        for at in Point::all() {
            let area = cell_area((edge, edge), at);
            self.field_cell(area, view, screen, at);
            if at.y < screen.height() && view.menu.is_none() {
                self.add_target(area, Target::Cell(at));
            }
        }
    }

    /// Draws a cell of a field in its [`cell_area`]. A low field has a line below it.
    pub(super) fn field_cell(&mut self, area: Area, view: &View, screen: &Screen, at: Point) {
        let Area { left, top, .. } = area;
        if at.y < screen.height() {
            self.cell(left, top, view, screen.get(at), screen.cursor() == Some(at));
        } else {
            self.put(left, top, if at.y == screen.height() { "──" } else { "  " }, PLAIN);
        }
    }

    pub(super) fn field_and_panel(&mut self, view: &View, has_border: bool) {
        let frame = &view.frame;
        self.field(view, &frame.screen, has_border);
        let top = usize::from(has_border);
        let left = FIELD.width + 2 * top;
        let [score, record] = view.scores();
        let [score_name, record_name] = view.score_names();
        let numbers = [
            score_name.into(),
            format!("{score:>10}"),
            record_name.into(),
            format!("{record:>10}"),
            format!("LEVEL {:>4}", frame.level),
            format!("SPEED {:>4}", frame.speed),
        ];
        self.put_lines(Area { left, top, ..FIELD }, &numbers, PLAIN);
        let next = ("NEXT", NEXT_ROW, Some(frame.screen.next()));
        for (name, row, cells) in [next, ("HOLD", HOLD_ROW, frame.screen.hold())] {
            let Some(cells) = cells else { continue };
            self.put(left, top + row, name, PLAIN);
            self.side_box(left + 2, top + row + 1, view, cells);
        }
        let sound_row = 17 + 2 * top;
        self.put(left, sound_row, if view.muted { "MUTED" } else { "SOUND" }, PLAIN);
        for (row, mark) in (sound_row + 1..).zip(view.marks()) {
            self.put(left, row, mark, REVERSE);
        }
    }

    fn side_box(&mut self, left: usize, top: usize, view: &View, cells: &[[Cell; 4]; 4]) {
        for (i, &cell) in cells.iter().flatten().enumerate() {
            self.cell(left + i % 4 * 2, top + i / 4, view, cell, false);
        }
    }

    /// Each only if the words have left its rows free.
    pub(super) fn queue_and_stats(&mut self, view: &View, free: Area, has_border: bool) {
        let screen = &view.frame.screen;
        let top = usize::from(has_border);
        let is_free = |row: usize, rows: usize| row >= free.top && row + rows <= free.bottom();
        if !screen.queue().is_empty() && view.menu.is_none() && is_free(top + NEXT_ROW, 5) {
            self.put(QUEUE_COLUMN, top + NEXT_ROW, "QUEUE", PLAIN);
            let places = (QUEUE_COLUMN..=free.left + free.width - 8).step_by(9);
            for (left, piece) in places.zip(screen.queue()) {
                self.side_box(left, top + NEXT_ROW + 1, view, piece);
            }
        }
        if view.menu.is_none() && is_free(top + STATS_ROW, screen.stats().len()) {
            for (row, (name, value)) in (top + STATS_ROW..).zip(screen.stats()) {
                let (name, value) = share(name, value, free.width);
                let room = 18usize.saturating_sub(width(&name) + 1);
                self.put(free.left, row, &format!("{name} {value:>room$}"), PLAIN);
            }
        }
    }

    /// In two rows, each with its key. In one row there is room only for the names.
    pub(super) fn buttons(&mut self, view: &View, mut room: Area) {
        if room.height >= 2 {
            self.button_row(room.take_top(1), &PLAY_BUTTONS, Some(view));
            self.button_row(room.take_top(1), &OTHER_BUTTONS, Some(view));
        } else if room.height == 1 {
            let all = [&PLAY_BUTTONS[..8], &OTHER_BUTTONS].concat();
            self.button_row(room, &all, None);
        }
    }

    /// Those that don't fit are left out.
    fn button_row(&mut self, row: Area, controls: &[Control], keys: Option<&View>) {
        let mut left = 0;
        for &control in controls {
            let arrow = PLAY_BUTTONS[..4].iter().position(|&it| it == control);
            let name = arrow.map_or(control.label().to_uppercase(), |it| "<^v>"[it..=it].into());
            let mut text = format!("[{name}]");
            let area = Area { left, width: width(&text), ..row };
            if let Some(view) = keys.filter(|_| arrow.is_none()) {
                text += &format!(" {} ", cut(view.appearance.label(control), 9));
            }
            if left + width(text.trim_end()) > row.width {
                return;
            }
            self.put(left, row.top, &text, PLAIN);
            self.add_target(area, Target::Shell(control));
            left += width(&text) + 1;
        }
    }
}
