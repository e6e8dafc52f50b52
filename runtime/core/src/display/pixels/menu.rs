//! Where the parts of a menu go.

use super::Rect;
use super::font::Align;
use super::layer::{Ink, Layer, Type};
use super::layout::{FIELD, PITCH, STAGE};
use crate::display::fitting::{Paging, cut, highlighted, lines, share, share_with_arrows, width};
use crate::display::{GRID_COLUMNS, Invitation, Menu, MenuStyle, Row, RowKind, TEXT_LINES};
use crate::input::Target;
use std::sync::Arc;

const TITLE: Type = Type::new(19.2, 32);
/// A list has room for `TEXT_COLUMNS` of it.
const BODY: Type = Type::new(16.4, 22);
const NOTE: Type = Type::new(13.7, 17);
const NOTE_LINES: usize = 3;
/// Between the edge of a row and its words.
const PADDING: i32 = 7;
/// Between the title, the text, the rows and the note.
const GAP: i32 = 4;
/// A list's rows are as high as its room allows, between these.
const LOW_ROW: i32 = 24;
const HIGH_ROW: i32 = 34;

/// A popup's rows are set in the first of these in which they all fit.
const POPUP_TYPES: [Type; 3] = [BODY, Type::new(15.0, 20), Type::new(12.4, 20)];
const FACT: Type = Type::new(13.7, 19);

const TILE_HEIGHT: i32 = 92;
const TILE_LABEL: Type = Type::new(11.6, 18);
const TILE_VALUE: Type = Type::new(9.8, 14);

pub(super) fn layer(menu: &Menu) -> Layer {
    if menu.style == MenuStyle::Popup
        && let Some(popup) = popup(menu)
    {
        return popup;
    }
    let mut layer = Layer::new(STAGE);
    let mut room = STAGE;
    let title_area = room.take_top(TITLE.line);
    room.take_top(GAP);
    let foot = room.take_bottom(GAP);
    layer.part(foot);
    layer.block(Rect { y: foot.y + 1, h: 2, ..foot }, 0, Ink::Full);
    text(&mut layer, &mut room, &lines(&menu.text, columns(STAGE, BODY), TEXT_LINES), BODY);
    if let Some(shown) = &menu.invitation {
        let rows = menu.rows.len() as i32 * LOW_ROW;
        invitation(&mut layer, room.take_top(room.h - rows - GAP), shown);
    }
    let paging = match menu.style {
        MenuStyle::Grid => grid(&mut layer, room, menu),
        MenuStyle::Described => described(&mut layer, room, menu),
        MenuStyle::List | MenuStyle::Popup => list(&mut layer, room, menu),
    };
    title(&mut layer, title_area, &menu.title, &paging);
    layer
}

/// The link, and under it the QR code, as large as there is room for.
fn invitation(layer: &mut Layer, mut room: Rect, invitation: &Arc<Invitation>) {
    text(layer, &mut room, &invitation.lines(columns(STAGE, NOTE)), NOTE);
    layer.part(room);
    layer.code(room.inset(GAP), invitation);
}

fn columns(area: Rect, kind: Type) -> usize {
    kind.columns(area.w - 2 * PADDING)
}

fn height(lines: usize, kind: Type) -> i32 {
    lines as i32 * kind.line
}

fn has_notes(menu: &Menu) -> bool {
    menu.rows.iter().any(|row| !row.note.is_empty())
}

/// With the arrows that turn the page on its right.
fn title(layer: &mut Layer, mut area: Rect, title: &str, paging: &Paging) {
    layer.part(area);
    layer.block(area.take_bottom(2), 0, Ink::Full);
    if !paging.number.is_empty() {
        let next = area.take_right(38);
        let number = area.take_right(NOTE.width(&paging.number));
        let previous = area.take_right(38);
        layer.text(number, &paging.number, NOTE, Align::Centre, Ink::Full);
        for (place, (rect, arrow)) in [(previous, "▲"), (next, "▼")].into_iter().enumerate() {
            let turn = paging.turns[place];
            let ink = if turn.is_some() { Ink::Full } else { Ink::Dim };
            layer.text(rect, arrow, TITLE, Align::Centre, ink);
            layer.targets.extend(turn.map(|row| (rect, Target::Page(row))));
        }
    }
    let title = cut(title, columns(area, TITLE));
    layer.text(area.narrowed(PADDING), &title, TITLE, Align::Left, Ink::Full);
}

/// Takes what it needs from the top of the room.
fn text(layer: &mut Layer, room: &mut Rect, lines: &[String], kind: Type) {
    if !lines.is_empty() {
        let area = room.take_top(height(lines.len(), kind) + 2 * GAP);
        layer.part(area);
        layer.lines(area.narrowed(PADDING).moved(0, GAP), lines, kind, Ink::Full);
    }
}

const NOTE_HEIGHT: i32 = NOTE_LINES as i32 * NOTE.line + GAP + 2;

/// The selected row's note, at the foot of the room. Its height is fixed, so that no row moves.
fn note(layer: &mut Layer, room: &mut Rect, menu: &Menu) {
    if !has_notes(menu) {
        return;
    }
    let mut area = room.take_bottom(NOTE_HEIGHT);
    layer.part(area);
    let selected = menu.selected.and_then(|row| menu.rows.get(row));
    if let Some(row) = selected.filter(|row| !row.note.is_empty()) {
        layer.block(area.take_top(GAP).take_bottom(1), 0, Ink::Dim);
        let note = lines(&row.note, columns(area, NOTE), NOTE_LINES);
        layer.lines(area.narrowed(PADDING).moved(0, 1), &note, NOTE, Ink::Full);
    }
}

/// Begins the part of a row or a tile. Returns the ink for its words.
fn plate(layer: &mut Layer, area: Rect, menu: &Menu, number: usize) -> Ink {
    layer.part(area);
    if menu.rows[number].kind != RowKind::Fact {
        layer.targets.push((area, Target::Row(number)));
    }
    if highlighted(menu) != Some(number) {
        return Ink::Full;
    }
    layer.block(area, 4, Ink::Full);
    Ink::Clear
}

/// A row's label and its value, on one line.
fn row_line(layer: &mut Layer, line: Rect, row: &Row, number: usize, kind: Type, ink: Ink) {
    let inner = line.narrowed(PADDING);
    let is_choice = row.kind == RowKind::Choice;
    let share = if is_choice { share_with_arrows } else { share };
    let (label, mut value) = share(&row.label, &row.value, columns(line, kind));
    if is_choice {
        value = format!("◀ {value} ▶");
        // Each arrow has its half of the value too, so that a finger can hit it.
        let half = kind.width(&value) / 2 + PADDING;
        let mut rest = line;
        layer.targets.push((rest.take_right(half), Target::More(number)));
        layer.targets.push((rest.take_right(half), Target::Less(number)));
    }
    layer.text(inner, &label, kind, Align::Left, ink);
    layer.text(inner, &value, kind, Align::Right, ink);
}

fn list(layer: &mut Layer, mut room: Rect, menu: &Menu) -> Paging {
    note(layer, &mut room, menu);
    // Pages of equal length, so that the last is not left with a row or two.
    let count = menu.rows.len().max(1);
    let pages = count.div_ceil((room.h / LOW_ROW).max(1) as usize);
    let rows_a_page = count.div_ceil(pages);
    let row_height = (room.h / rows_a_page as i32).min(HIGH_ROW);
    let paging = Paging::of(menu, rows_a_page);
    for number in paging.rows.clone() {
        let area = room.take_top(row_height);
        let ink = plate(layer, area, menu, number);
        row_line(layer, area, &menu.rows[number], number, BODY, ink);
    }
    paging
}

fn described(layer: &mut Layer, mut room: Rect, menu: &Menu) -> Paging {
    let note_of = |row: &Row| lines(&row.note, columns(STAGE, NOTE), 2);
    let note_lines = menu.rows.iter().map(|row| note_of(row).len()).max().unwrap_or(0);
    let row_height = LOW_ROW + height(note_lines, NOTE) + GAP - 1;
    let paging = Paging::of(menu, (room.h / row_height) as usize);
    for number in paging.rows.clone() {
        let row = &menu.rows[number];
        let mut area = room.take_top(row_height);
        let ink = plate(layer, area, menu, number);
        row_line(layer, area.take_top(LOW_ROW).moved(0, 1), row, number, BODY, ink);
        area.take_left(PADDING);
        layer.lines(area.moved(0, -1), &note_of(row), NOTE, ink);
    }
    paging
}

fn grid(layer: &mut Layer, room: Rect, menu: &Menu) -> Paging {
    let paging = Paging::of(menu, (room.h / TILE_HEIGHT).max(1) as usize * GRID_COLUMNS);
    let first = Rect { w: room.w / GRID_COLUMNS as i32, h: TILE_HEIGHT.min(room.h), ..room };
    for (place, number) in paging.rows.clone().enumerate() {
        let [column, line] = [place % GRID_COLUMNS, place / GRID_COLUMNS].map(|it| it as i32);
        let area = first.moved(column * first.w, line * first.h);
        let ink = plate(layer, area, menu, number);
        tile(layer, area.inset(3), &menu.rows[number], ink);
    }
    paging
}

/// The label is over the picture, and the value and the note are beside that.
fn tile(layer: &mut Layer, mut area: Rect, row: &Row, ink: Ink) {
    let label = cut(&row.label, TILE_LABEL.columns(area.w));
    layer.text(area.take_top(TILE_LABEL.line), &label, TILE_LABEL, Align::Centre, ink);
    let has_words = !row.value.is_empty() || !row.note.is_empty();
    if let Some(picture) = &row.picture {
        layer.picture(area.take_left(if has_words { 34 } else { area.w }), picture);
        area.take_left(2);
    }
    // The words may run into the tile's margin.
    let columns = TILE_VALUE.columns(area.w + 2);
    let mut words = vec![cut(&row.value, columns)];
    words.extend(lines(&row.note, columns, 3));
    layer.lines(area.moved(0, 2), &words, TILE_VALUE, ink);
}

/// A box over whole rows of the field. `None` if the menu is too large for that.
fn popup(menu: &Menu) -> Option<Layer> {
    const BORDER: i32 = 6;
    let inner = FIELD.narrowed(BORDER);
    let text_lines = lines(&menu.text, columns(inner, FACT), usize::MAX);
    let mut needed = 2 * BORDER + TITLE.line + GAP;
    if !text_lines.is_empty() {
        needed += height(text_lines.len(), FACT) + 2 * GAP;
    }
    if has_notes(menu) {
        needed += NOTE_HEIGHT;
    }
    let facts = menu.rows.iter().filter(|row| row.kind == RowKind::Fact).count();
    let buttons = (menu.rows.len() - facts) as i32;
    needed += height(facts, FACT) + GAP * i32::from(facts > 0);
    let button_height = ((FIELD.h - needed) / buttons.max(1)).min(HIGH_ROW - 2);
    if needed > FIELD.h || (buttons > 0 && button_height < LOW_ROW) {
        return None;
    }
    needed += buttons * button_height;
    let cells = (needed + PITCH - 1) / PITCH;
    let top = FIELD.y + (FIELD.h / PITCH - cells) / 2 * PITCH;
    let area = Rect { y: top, h: cells * PITCH, ..FIELD };

    let mut layer = Layer::new(area);
    layer.part(area);
    layer.outline(area);
    let mut room = area.inset(BORDER);
    let mut title_area = room.take_top(TITLE.line + (area.h - needed) / 2);
    layer.part(title_area);
    layer.block(title_area.take_bottom(2), 0, Ink::Full);
    let kind = if width(&menu.title) <= TITLE.columns(inner.w) { TITLE } else { FACT };
    let title = cut(&menu.title, kind.columns(inner.w));
    layer.text(title_area, &title, kind, Align::Centre, Ink::Full);
    room.take_top(GAP + (area.h - needed) / 4);
    text(&mut layer, &mut room, &text_lines, FACT);
    note(&mut layer, &mut room, menu);
    popup_rows(&mut layer, room, menu, button_height);
    Some(layer)
}

fn popup_rows(layer: &mut Layer, mut room: Rect, menu: &Menu, button_height: i32) {
    let [.., smallest] = POPUP_TYPES;
    let fits = |row: &Row, kind: Type| {
        let around = match row.kind {
            RowKind::Choice => 5,
            _ => usize::from(!row.value.is_empty()),
        };
        width(&row.label) + around + width(&row.value) <= columns(room, kind)
    };
    let rows_fit = |facts: bool, kind: Type| {
        menu.rows.iter().all(|row| (row.kind == RowKind::Fact) != facts || fits(row, kind))
    };
    let button_type = POPUP_TYPES.into_iter().find(|&it| rows_fit(false, it)).unwrap_or(smallest);
    let fact_type = if rows_fit(true, FACT) { FACT } else { smallest };
    let last_fact = menu.rows.iter().rposition(|row| row.kind == RowKind::Fact);
    for (number, row) in menu.rows.iter().enumerate() {
        let is_fact = row.kind == RowKind::Fact;
        let area = room.take_top(if is_fact { FACT.line } else { button_height });
        let ink = plate(layer, area, menu, number);
        row_line(layer, area, row, number, if is_fact { fact_type } else { button_type }, ink);
        if last_fact == Some(number) {
            let gap = room.take_top(GAP);
            if number + 1 < menu.rows.len() {
                layer.part(gap);
                layer.block(Rect { y: gap.y + 1, h: 1, ..gap }, 0, Ink::Dim);
            }
        }
    }
}
