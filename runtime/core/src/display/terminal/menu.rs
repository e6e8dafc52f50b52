//! A menu, in characters.

use super::page::{Area, CORNERS, FIELD, PLAIN, Page, REVERSE, Style};
use crate::display::fitting::{Paging, cut, highlighted, lines, share, share_with_arrows, width};
use crate::display::{GRID_COLUMNS, Menu, MenuStyle, Row, RowKind};
use crate::input::Target;

const NOTE_ROWS: usize = 3;
/// Before a row that can be selected. It marks the selection where reverse video can't be seen.
const MARKER: usize = 2;

impl Page {
    /// It covers the room, or a part of the field if it is a popup.
    pub(super) fn menu(&mut self, menu: &Menu, room: Area, has_border: bool) {
        let popup = popup_area(menu, room, has_border);
        let area = popup.unwrap_or(room);
        self.clear(area, PLAIN);
        let mut inner = area;
        let title_row = inner.take_top(1);
        if has_border {
            let joins_field = popup.is_some() && area.height < FIELD.height;
            self.frame(area, if joins_field { ['├', '┤', '├', '┤'] } else { CORNERS });
            inner = Area { left: inner.left + 1, width: inner.width - 2, ..inner };
        } else {
            let line = "─".repeat(area.width);
            self.put(area.left, area.top, &line, PLAIN);
            if popup.is_some() {
                self.put(area.left, area.bottom() - 1, &line, PLAIN);
            }
        }
        if has_border || popup.is_some() {
            inner.take_bottom(1);
        }
        if has_border && popup.is_none() {
            inner = Area { left: inner.left + 1, width: inner.width - 2, ..inner };
        }

        let most = inner.height.saturating_sub(menu.rows.len().min(2));
        let text = lines(&menu.text, inner.width, most);
        if !text.is_empty() {
            let gap = usize::from(text.len() < most);
            self.put_lines(inner.take_top(text.len() + gap), &text, PLAIN);
        }
        if let Some(invitation) = &menu.invitation {
            let link = invitation.lines(inner.width);
            self.put_lines(inner.take_top(link.len() + 1), &link, PLAIN);
        }
        let paging = match menu.style {
            MenuStyle::Grid => self.grid(menu, inner),
            MenuStyle::Described => self.described(menu, inner),
            MenuStyle::List | MenuStyle::Popup => self.list(menu, inner),
        };
        self.title(title_row, &menu.title, &paging);
    }

    /// A QR code, if it fits. Each character has two modules, and the light ones are in ink, as
    /// suits a dark terminal.
    pub(super) fn qr_code(&mut self, rows: &[Vec<bool>], room: Area) {
        let area = Area { height: rows.len().div_ceil(2), ..room };
        if rows.len() > room.width || area.height > room.height {
            return;
        }
        self.clear(area, PLAIN);
        for (top, pair) in (area.top..).zip(rows.chunks(2)) {
            let is_dark = |row: usize, x: usize| pair.get(row).is_some_and(|modules| modules[x]);
            let block = |x: usize| match (is_dark(0, x), is_dark(1, x)) {
                (false, false) => '█',
                (false, true) => '▀',
                (true, false) => '▄',
                (true, true) => ' ',
            };
            self.put(area.left, top, &(0..rows.len()).map(block).collect::<String>(), PLAIN);
        }
    }

    /// On the menu's top line, with the arrows that turn the page on the right.
    fn title(&mut self, row: Area, title: &str, paging: &Paging) {
        let mut room = row.width - 4;
        if !paging.number.is_empty() {
            let arrow =
                |place: usize, arrow| if paging.turns[place].is_some() { arrow } else { "   " };
            let pager = format!(" {} {} {} ", arrow(0, "[↑]"), paging.number, arrow(1, "[↓]"));
            let left = row.left + row.width - 1 - width(&pager);
            self.put(left, row.top, &pager, PLAIN);
            for (turn, left) in paging.turns.into_iter().zip([left, left + width(&pager) - 5]) {
                if let Some(turn) = turn {
                    self.add_target(Area { left, width: 5, ..row }, Target::Page(turn));
                }
            }
            room = room.saturating_sub(width(&pager));
        }
        if !title.is_empty() {
            self.put(row.left + 1, row.top, &format!(" {} ", cut(title, room)), PLAIN);
        }
    }

    /// Prepares the place of a row or a tile. Returns the style for its words.
    fn plate(&mut self, area: Area, menu: &Menu, number: usize) -> Style {
        let style = if highlighted(menu) == Some(number) { REVERSE } else { PLAIN };
        self.clear(area, style);
        if menu.rows[number].kind != RowKind::Fact {
            self.add_target(area, Target::Row(number));
        }
        if style == REVERSE {
            self.put_lines(area, &[">".into()], style);
        }
        style
    }

    /// A row's label and its value, on the area's first line.
    fn row_line(&mut self, area: Area, row: &Row, number: usize, style: Style) {
        let indent = if row.kind == RowKind::Fact { 0 } else { MARKER };
        let line = Area { left: area.left + indent, width: area.width - indent, ..area };
        let is_choice = row.kind == RowKind::Choice;
        let share = if is_choice { share_with_arrows } else { share };
        let (label, mut value) = share(&row.label, &row.value, line.width);
        if is_choice {
            value = format!("< {value} >");
            let left = line.left + line.width - width(&value);
            let half = Area { left, width: width(&value) / 2, height: line.height.min(1), ..line };
            self.add_target(half, Target::Less(number));
            let more = Area { left: left + half.width, width: width(&value) - half.width, ..half };
            self.add_target(more, Target::More(number));
        }
        let room = line.width - width(&label);
        self.put_lines(line, &[format!("{label}{value:>room$}")], style);
    }

    fn list(&mut self, menu: &Menu, mut room: Area) -> Paging {
        if has_notes(menu) && room.height > 2 * NOTE_ROWS {
            let mut area = room.take_bottom(NOTE_ROWS + 1);
            let selected = menu.selected.and_then(|row| menu.rows.get(row));
            if let Some(row) = selected.filter(|row| !row.note.is_empty()) {
                self.put_lines(area.take_top(1), &["─".repeat(room.width)], PLAIN);
                self.put_lines(area, &lines(&row.note, area.width, NOTE_ROWS), PLAIN);
            }
        }
        let paging = Paging::of(menu, room.height);
        let gap = gap_before(menu).filter(|_| menu.rows.len() < room.height);
        for number in paging.rows.clone() {
            room.take_top(usize::from(gap == Some(number)));
            let area = room.take_top(1);
            let style = self.plate(area, menu, number);
            self.row_line(area, &menu.rows[number], number, style);
        }
        paging
    }

    fn described(&mut self, menu: &Menu, mut room: Area) -> Paging {
        const INDENT: usize = 2 * MARKER;
        let columns = room.width - INDENT;
        let note_of = |row: &Row| lines(&row.note, columns, NOTE_ROWS);
        let height = 1 + menu.rows.iter().map(|row| note_of(row).len()).max().unwrap_or(0);
        let paging = Paging::of(menu, room.height / height);
        for number in paging.rows.clone() {
            let row = &menu.rows[number];
            let mut area = room.take_top(height);
            let style = self.plate(area, menu, number);
            self.row_line(area.take_top(1), row, number, style);
            self.put_lines(Area { left: area.left + INDENT, ..area }, &note_of(row), style);
        }
        paging
    }

    fn grid(&mut self, menu: &Menu, room: Area) -> Paging {
        const TILE_ROWS: usize = 3;
        let lines_needed = menu.rows.len().div_ceil(GRID_COLUMNS);
        let has_gaps = lines_needed * (TILE_ROWS + 1) <= room.height + 1;
        let step = TILE_ROWS + usize::from(has_gaps);
        let lines_a_page = (room.height + step - TILE_ROWS) / step;
        let paging = Paging::of(menu, lines_a_page.max(1) * GRID_COLUMNS);
        let width = room.width / GRID_COLUMNS;
        for (place, number) in paging.rows.clone().enumerate() {
            let left = room.left + place % GRID_COLUMNS * width;
            let top = room.top + place / GRID_COLUMNS * step;
            let area = Area { left, top, width, height: TILE_ROWS.min(room.height) };
            let style = self.plate(area, menu, number);
            let Row { label, value, note, .. } = &menu.rows[number];
            let words = [label, value, note].map(|text| cut(text, width - 1));
            self.put_lines(Area { left: left + 1, ..area }, &words, style);
        }
        paging
    }
}

fn has_notes(menu: &Menu) -> bool {
    menu.rows.iter().any(|row| !row.note.is_empty())
}

/// The first row after the facts that a menu opens with.
fn gap_before(menu: &Menu) -> Option<usize> {
    menu.rows.iter().position(|row| row.kind != RowKind::Fact).filter(|&row| row > 0)
}

/// The part of the field that a popup covers. `None` if the menu is not one, or is too large.
fn popup_area(menu: &Menu, room: Area, has_border: bool) -> Option<Area> {
    let columns = FIELD.width - 2;
    let fits = |row: &Row| {
        let around = match row.kind {
            RowKind::Fact => 0,
            RowKind::Button => MARKER,
            RowKind::Choice => MARKER + 4,
        };
        around + width(&row.label) + usize::from(!row.value.is_empty()) + width(&row.value)
            <= columns
    };
    let text = lines(&menu.text, columns, usize::MAX).len();
    let gaps = usize::from(text > 0) + usize::from(gap_before(menu).is_some());
    let height = 2 + text + gaps + menu.rows.len();
    let field_rows = room.height.min(if has_border { FIELD.height } else { FIELD.height - 2 });
    let is_small = height <= field_rows && !has_notes(menu) && menu.rows.iter().all(fits);
    if menu.style != MenuStyle::Popup || !is_small {
        return None;
    }
    let width = if has_border { FIELD.width } else { columns };
    Some(Area { left: 0, top: (field_rows - height) / 2, width, height })
}
