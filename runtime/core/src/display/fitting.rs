//! Fitting words and a menu's rows into the room that a display has. Letters are of one width.

use super::{Menu, RowKind, View, wrap};
use crate::frame::Mode;
use std::ops::Range;

pub(super) fn width(text: &str) -> usize {
    text.chars().count()
}

/// The text in at most `columns`, with an ellipsis where it is cut.
pub(super) fn cut(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.into();
    }
    let mut short: String = text.chars().take(columns.saturating_sub(1)).collect();
    if columns > 0 {
        short.push('…');
    }
    short
}

/// The text in at most so many lines, with an ellipsis where it is cut. No text is no lines.
pub(super) fn lines(text: &str, columns: usize, most: usize) -> Vec<String> {
    let mut lines = if text.is_empty() { Vec::new() } else { wrap(text, columns) };
    if lines.len() > most {
        lines.truncate(most);
        if let Some(last) = lines.last_mut() {
            last.push('…');
            *last = cut(last, columns);
        }
    }
    lines
}

/// A label and a value that share a line. Each may have half of it, and what the other leaves.
pub(super) fn share(label: &str, value: &str, columns: usize) -> (String, String) {
    let gap = usize::from(!label.is_empty() && !value.is_empty());
    let room = columns.saturating_sub(gap);
    let value = cut(value, room.saturating_sub(width(label)).max(room / 2));
    (cut(label, room - width(&value)), value)
}

/// The same with a value that has an arrow on each side. The value is padded, so that the arrows
/// stay under the mouse as it changes.
pub(super) fn share_with_arrows(label: &str, value: &str, columns: usize) -> (String, String) {
    const ARROWS: usize = 4;
    const USUAL_WIDTH: usize = 13;
    let room = columns.saturating_sub(ARROWS);
    let (label, value) = share(label, value, room);
    let padded = room.saturating_sub(width(&label) + 1).min(USUAL_WIDTH);
    (label, format!("{value:^padded$}"))
}

/// Whether the player is watching the field, so that words must keep off it. A paused game with no
/// menu is being rewound, or is about to go on.
pub(super) fn is_in_play(view: &View) -> bool {
    view.menu.is_none() && matches!(view.frame.mode, Mode::Playing | Mode::Paused)
}

/// The row to show in reverse.
pub(super) fn highlighted(menu: &Menu) -> Option<usize> {
    menu.selected.filter(|&row| menu.rows.get(row).is_some_and(|row| row.kind != RowKind::Fact))
}

/// The page of a menu that has its selected row. It turns whole: the mouse selects the row that
/// it is over, so a list that followed the selection would run away from it.
pub(super) struct Paging {
    pub(super) rows: Range<usize>,
    /// As in "1/2". It is empty if there is only one page.
    pub(super) number: String,
    /// A row of the page before, and of the page after.
    pub(super) turns: [Option<usize>; 2],
}

impl Paging {
    pub(super) fn of(menu: &Menu, rows_a_page: usize) -> Self {
        let size = rows_a_page.max(1);
        let count = menu.rows.len();
        let page = menu.selected.unwrap_or(0).min(count.saturating_sub(1)) / size;
        let rows = page * size..count.min((page + 1) * size);
        let pages = count.div_ceil(size);
        let number = if pages > 1 { format!("{}/{pages}", page + 1) } else { String::new() };
        let turns = [rows.start.checked_sub(size), (rows.end < count).then_some(rows.end)];
        Self { rows, number, turns }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::display::Row;

    #[test]
    fn a_label_and_a_value_are_cut_only_when_they_would_meet() {
        let shared = |label, value| <[String; 2]>::from(share(label, value, 11)).join("|");
        assert_eq!(shared("Theme", "Mono!"), "Theme|Mono!");
        assert_eq!(shared("Eleven long", ""), "Eleven long|");
        assert_eq!(shared("A long label", "12"), "A long …|12");
        assert_eq!(shared("Up", "Keypad 8, W"), "Up|Keypad …");
        assert_eq!(shared("A long label", "A long value"), "A lo…|A lo…");
    }

    #[test]
    fn text_that_loses_lines_ends_in_an_ellipsis() {
        assert_eq!(lines("one two three four", 7, 1), ["one tw…"]);
        assert_eq!(lines("one two three four", 7, 2), ["one two", "three…"]);
    }

    #[test]
    fn pages_turn_whole() {
        let page = |selected| {
            let menu = Menu { rows: vec![Row::default(); 23], selected, ..Menu::default() };
            let Paging { rows, number, turns } = Paging::of(&menu, 10);
            format!("{rows:?} {number} {turns:?}")
        };
        assert_eq!(page(None), "0..10 1/3 [None, Some(10)]");
        assert_eq!(page(Some(9)), page(None));
        assert_eq!(page(Some(10)), "10..20 2/3 [Some(0), Some(20)]");
        assert_eq!(page(Some(99)), "20..23 3/3 [Some(10), None]");
    }
}
