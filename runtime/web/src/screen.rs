//! The canvas: the core's painter, and the parts of its picture that the page has to copy.

use brick_core::display::pixels::{Painter, Rect, Shape};
use brick_core::display::{Row, RowKind, View};
use brick_core::frame::Mode;
use std::time::Duration;

pub struct Screen {
    pub painter: Painter,
}

impl Screen {
    pub fn new(width: i32, height: i32, touch: bool) -> Self {
        let size = (width, height);
        // Thumbs can't reach the middle of a wide screen.
        let shape = if touch && width > height { Shape::Sideways } else { Shape::Upright };
        let painter = Painter::new(size, shape);
        // A finger has nothing to press but the shell.
        Self { painter: if touch { painter.keeping_shell() } else { painter } }
    }

    /// Each area that has changed, with its pixels as RGBA.
    pub fn paint(&mut self, view: &View, now: Duration) -> Vec<(Rect, Vec<u8>)> {
        let mut areas = self.painter.paint(view, now);
        let canvas = self.painter.canvas();
        if areas.contains(&canvas.bounds) {
            areas = vec![canvas.bounds];
        }
        let mut parts = Vec::new();
        for area in areas {
            let mut bytes = vec![0; (area.w * area.h) as usize * 4];
            for (pixel, colour) in bytes.chunks_exact_mut(4).zip(canvas.part(area)) {
                pixel.copy_from_slice(&(colour.0 << 8 | 0xff).to_be_bytes());
            }
            parts.push((area, bytes));
        }
        parts
    }
}

/// What the glass says, for a screen reader.
pub fn words(view: &View) -> String {
    let mut lines: Vec<String> = view.marks().into_iter().map(String::from).collect();
    if let Some(menu) = &view.menu {
        lines.push(menu.title.clone());
        // All this is read again at each move, so what has changed comes first.
        let is_option = |row: &&Row| row.kind != RowKind::Fact;
        if let Some(number) = menu.selected
            && let Some(row) = menu.rows.get(number).filter(is_option)
        {
            let place = menu.rows[..=number].iter().filter(is_option).count();
            let count = menu.rows.iter().filter(is_option).count();
            lines.push(format!("{}, selected, {place} of {count}", row_words(row)));
            lines.push(row.note.clone());
        }
        lines.push(menu.text.clone());
        for fact in menu.rows.iter().filter(|row| !is_option(row)) {
            lines.push(row_words(fact));
        }
    }
    // A game's caption may change often, and these would be read again each time.
    let is_playing = view.frame.mode == Mode::Playing && view.menu.is_none();
    if !is_playing {
        lines.push(view.heading.clone());
        lines.push(view.position.clone());
    }
    lines.push(view.caption.clone());
    lines.extend(view.notice.clone());
    for hint in view.hints.iter().filter(|_| !is_playing) {
        lines.push(format!("{}: {}", hint.button, hint.does));
    }
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}

fn row_words(Row { label, value, .. }: &Row) -> String {
    if value.is_empty() { label.clone() } else { format!("{label}: {value}") }
}

#[cfg(test)]
mod tests {
    use super::*;
    use brick_core::display::Menu;

    #[test]
    fn a_screen_reader_hears_the_facts_and_the_selected_row() {
        let row = |kind, label: &str, value: &str| Row {
            kind,
            label: label.into(),
            value: value.into(),
            note: format!("About {label}"),
            picture: None,
        };
        let rows = vec![
            row(RowKind::Fact, "Score", "12"),
            row(RowKind::Button, "Resume", ""),
            row(RowKind::Choice, "Theme", "Mono"),
        ];
        let menu = Menu { title: "PAUSED".into(), rows, selected: Some(2), ..Menu::default() };
        let view = View { menu: Some(menu), heading: "SNAKE".into(), ..View::default() };
        assert_eq!(
            words(&view),
            "PAUSED\nTheme: Mono, selected, 2 of 2\nAbout Theme\nScore: 12\nSNAKE"
        );
    }
}
