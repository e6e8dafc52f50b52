//! The fewest bytes that turn what a terminal shows into a page.

use super::page::{Page, Style};
use crate::settings::Theme;
use std::fmt::Write;

#[derive(Clone, Copy)]
pub struct Abilities {
    pub colour: bool,
    pub utf8: bool,
}

/// A theme in the terminal's 256 colours.
struct Colours {
    glass: u8,
    ink: u8,
    tints: [u8; 7],
}

fn colours(theme: Theme) -> Colours {
    let dark = [124, 22, 19, 58, 54, 23, 130];
    let light = [210, 120, 111, 228, 183, 87, 215];
    match theme {
        Theme::Classic => Colours { glass: 151, ink: 16, tints: dark },
        Theme::Mono => Colours { glass: 151, ink: 16, tints: [16; 7] },
        Theme::Backlit => Colours { glass: 233, ink: 159, tints: light },
        Theme::Contrast => Colours { glass: 231, ink: 16, tints: dark },
    }
}

pub struct Renderer {
    abilities: Abilities,
    theme: Theme,
    shown: Option<Page>,
    style: Style,
    /// Where the terminal's cursor is.
    column: usize,
    row: usize,
}

impl Renderer {
    pub fn new(abilities: Abilities) -> Self {
        let theme = Theme::default();
        Self { abilities, theme, shown: None, style: Style::default(), column: 0, row: 0 }
    }

    /// Makes the next update draw the whole page, as after a resize.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    pub fn update(&mut self, page: Page) -> String {
        let mut out = String::new();
        let size = |page: &Page| (page.rows.len(), page.rows.first().map(Vec::len));
        let shown = self.shown.take();
        let shown = shown.filter(|old| old.theme == page.theme && size(old) == size(&page));
        if shown.is_none() {
            self.clear(&mut out, page.theme);
        }
        for (row, letters) in page.rows.iter().enumerate() {
            for (column, &(letter, style)) in letters.iter().enumerate() {
                // At first the blanks are written too: GNU screen clears to its own background.
                if shown.as_ref().is_some_and(|old| old.rows[row][column] == (letter, style)) {
                    continue;
                }
                self.move_to(&mut out, column, row);
                self.set_style(&mut out, style);
                out.push(if self.abilities.utf8 { letter } else { ascii(letter) });
                self.column += 1;
            }
        }
        self.shown = Some(page);
        out
    }

    /// The page that the terminal shows.
    pub fn shown(&self) -> Option<&Page> {
        self.shown.as_ref()
    }

    fn clear(&mut self, out: &mut String, theme: Theme) {
        *self = Self { theme, ..Self::new(self.abilities) };
        *out += "\x1b[m";
        let Colours { glass, ink, .. } = colours(self.theme);
        if self.abilities.colour {
            let _ = write!(out, "\x1b[48;5;{glass};38;5;{ink}m");
        }
        *out += "\x1b[2J\x1b[H";
    }

    fn move_to(&mut self, out: &mut String, column: usize, row: usize) {
        if row != self.row || column < self.column {
            let _ = write!(out, "\x1b[{};{}H", row + 1, column + 1);
        } else if column > self.column {
            let _ = write!(out, "\x1b[{}C", column - self.column);
        }
        self.column = column;
        self.row = row;
    }

    fn set_style(&mut self, out: &mut String, style: Style) {
        let old = std::mem::replace(&mut self.style, style);
        if style.reverse != old.reverse {
            *out += if style.reverse { "\x1b[7m" } else { "\x1b[27m" };
        }
        if style.tint != old.tint && self.abilities.colour {
            let Colours { ink, tints, .. } = colours(self.theme);
            let tinted = style.tint.and_then(|tint| tints.get(tint as usize - 1).copied());
            let _ = write!(out, "\x1b[38;5;{}m", tinted.unwrap_or(ink));
        }
    }
}

fn ascii(letter: char) -> char {
    match letter {
        '─' | '·' | '–' | '—' => '-',
        '│' => '|',
        '┌' | '┐' | '└' | '┘' | '├' | '┤' => '+',
        '←' => '<',
        '→' => '>',
        '↑' => '^',
        '↓' => 'v',
        '×' => 'x',
        '…' => '.',
        _ if letter.is_ascii() => letter,
        _ => '?',
    }
}
