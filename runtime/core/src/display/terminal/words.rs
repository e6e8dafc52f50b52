//! The heading, the caption, a notice, the status and the hints, in characters.

use super::page::{Area, PLAIN, Page, REVERSE};
use crate::display::fitting::{self, cut, lines, share, width};
use crate::display::{Hint, View};
use crate::frame::Mode;
use crate::input::{Control, Target};

const HINT_ROWS: usize = 4;
const STATUS_ROWS: usize = 4;
/// What a notice leaves of a menu that it has to share its room with.
const MENU_ROWS: usize = 8;

/// A hint in its place: its row among those of the hints, and its first column.
struct PlacedHint {
    row: usize,
    column: usize,
    text: String,
    control: Control,
}

/// The hints in rows of so many columns, and how many rows that is.
fn place_hints(hints: &[Hint], columns: usize) -> (Vec<PlacedHint>, usize) {
    let mut placed = Vec::new();
    let mut row = 0;
    let mut column = 0;
    for Hint { control, button, does } in hints {
        let text = if button.is_empty() { does.clone() } else { format!("[{button}] {does}") };
        let text = cut(&text, columns);
        if column + width(&text) > columns {
            row += 1;
            column = 0;
        }
        if row == HINT_ROWS {
            break;
        }
        let next = column + width(&text) + 2;
        placed.push(PlacedHint { row, column, text, control: *control });
        column = next;
    }
    let rows = placed.last().map_or(0, |last| last.row + 1);
    (placed, rows)
}

impl Page {
    fn heading(&mut self, row: Area, heading: &str, position: &str) {
        let (heading, position) = share(heading, position, row.width);
        let room = row.width - width(&heading);
        self.put_lines(row, &[format!("{heading}{position:>room$}")], PLAIN);
    }

    fn hints(&mut self, area: Area, hints: &[PlacedHint]) {
        for hint in hints.iter().filter(|hint| hint.row < area.height) {
            let left = area.left + hint.column;
            let top = area.top + hint.row;
            self.put(left, top, &hint.text, PLAIN);
            let area = Area { left, top, width: width(&hint.text), height: 1 };
            self.add_target(area, Target::Shell(hint.control));
        }
    }

    /// In a column of their own. Returns the rows that are left in its middle.
    pub(super) fn words_beside(&mut self, view: &View, mut room: Area) -> Area {
        let heading = if view.heading.is_empty() { "BRICK CONSOLE" } else { &view.heading };
        self.heading(room.take_top(2), heading, &view.position);
        let (hints, hint_rows) = place_hints(&view.hints, room.width);
        self.hints(room.take_bottom(hint_rows), &hints);
        let notice = lines(view.notice.as_deref().unwrap_or_default(), room.width, room.height);
        self.put_lines(room.take_bottom(notice.len()), &notice, REVERSE);
        let status = lines(&view.status, room.width, STATUS_ROWS);
        self.put_lines(room.take_bottom(status.len()), &status, PLAIN);
        let caption = lines(&view.caption, room.width, room.height);
        self.put_lines(room.take_top(caption.len()), &caption, PLAIN);
        room
    }

    /// From the row `first` on, or from higher up if they need more room and no game is being
    /// played. Returns the room above them.
    pub(super) fn words_below(&mut self, view: &View, mut room: Area, first: usize) -> Area {
        let has_menu = view.menu.is_some();
        let is_in_play = fitting::is_in_play(view);
        let (hints, mut hint_rows) = place_hints(&view.hints, room.width);
        let mut heading_rows = usize::from(!view.heading.is_empty());
        let mut status = lines(&view.status, room.width, STATUS_ROWS);
        let mut free = if is_in_play { room.bottom() - first } else { room.height };
        if has_menu {
            status.clear();
            free -= MENU_ROWS;
        }
        let text = match &view.notice {
            Some(notice) => notice,
            None if has_menu && view.frame.mode != Mode::Fault => "",
            None => &view.caption,
        };
        // A game's caption is part of the game, and so comes before all else.
        let others = if is_in_play { 0 } else { heading_rows + hint_rows };
        let most = if is_in_play && view.notice.is_some() { room.height } else { free - others };
        let text = lines(text, room.width, most);
        free = free.saturating_sub(text.len());
        for rows in [&mut heading_rows, &mut hint_rows] {
            *rows = free.min(*rows);
            free -= *rows;
        }
        status.truncate(free);

        let needed = heading_rows + text.len() + status.len() + hint_rows;
        let below = if has_menu { 0 } else { room.bottom() - first };
        let mut area = room.take_bottom(needed.max(below));
        self.clear(area, PLAIN);
        self.heading(area.take_top(heading_rows), &view.heading, &view.position);
        let style = if view.notice.is_some() { REVERSE } else { PLAIN };
        self.put_lines(area.take_top(text.len()), &text, style);
        self.put_lines(area.take_top(status.len()), &status, PLAIN);
        self.hints(area.take_top(hint_rows), &hints);
        room
    }
}
