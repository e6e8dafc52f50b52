//! The fewest bytes that turn what a terminal shows into a page.

use super::page::{Page, Style};
use crate::settings::Theme;
use std::fmt::Write;

#[derive(Clone, Copy)]
pub struct Abilities {
    pub colour: bool,
    pub utf8: bool,
}

/// Of the terminal's 256 colours: the glass, the ink and the tints.
fn colours(theme: Theme) -> (u8, u8, [u8; 7]) {
    let dark = [124, 22, 19, 58, 54, 23, 130];
    match theme {
        Theme::Classic => (151, 16, dark),
        Theme::Backlit => (233, 159, [210, 120, 111, 228, 183, 87, 215]),
        Theme::Contrast => (231, 16, dark),
    }
}

pub struct Screen {
    abilities: Abilities,
    theme: Theme,
    shown: Option<Page>,
    style: Style,
    /// The column and the row.
    cursor: (usize, usize),
}

impl Screen {
    pub fn new(abilities: Abilities, theme: Theme) -> Self {
        Self { abilities, theme, shown: None, style: Style::default(), cursor: (0, 0) }
    }

    /// Nobody knows what is on it any more.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    pub fn update(&mut self, page: Page) -> String {
        let mut out = String::new();
        let shown = self.shown.take().unwrap_or_else(|| {
            out += "\x1b[m";
            let (glass, ink, _) = colours(self.theme);
            if self.abilities.colour {
                let _ = write!(out, "\x1b[48;5;{glass};38;5;{ink}m");
            }
            out += "\x1b[2J\x1b[H";
            (self.style, self.cursor) = Default::default();
            Page::blank()
        });
        for (row, (old, new)) in shown.0.iter().zip(&page.0).enumerate() {
            for (column, &(letter, style)) in
                new.iter().enumerate().filter(|&(i, new)| old[i] != *new)
            {
                self.go(&mut out, column, row);
                self.set(&mut out, style);
                out.push(if self.abilities.utf8 { letter } else { ascii(letter) });
                self.cursor.0 += 1;
            }
        }
        self.shown = Some(page);
        out
    }

    fn go(&mut self, out: &mut String, column: usize, row: usize) {
        let _ = match std::mem::replace(&mut self.cursor, (column, row)) {
            from if from == (column, row) => Ok(()),
            (from, same) if same == row && from < column => write!(out, "\x1b[{}C", column - from),
            _ => write!(out, "\x1b[{};{}H", row + 1, column + 1),
        };
    }

    fn set(&mut self, out: &mut String, style: Style) {
        let old = std::mem::replace(&mut self.style, style);
        if style.reverse != old.reverse {
            *out += if style.reverse { "\x1b[7m" } else { "\x1b[27m" };
        }
        if style.tint != old.tint && self.abilities.colour {
            let (_, ink, tints) = colours(self.theme);
            let tinted = style.tint.and_then(|tint| tints.get(tint as usize - 1).copied());
            let _ = write!(out, "\x1b[38;5;{}m", tinted.unwrap_or(ink));
        }
    }
}

fn ascii(letter: char) -> char {
    match letter {
        '─' | '·' | '–' | '—' => '-',
        '│' => '|',
        '┌' | '┐' | '└' | '┘' => '+',
        '×' => 'x',
        '…' => '.',
        _ if letter.is_ascii() => letter,
        _ => '?',
    }
}
