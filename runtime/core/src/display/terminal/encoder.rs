//! The escape codes that put a letter at a place of a terminal, in a style.

use super::page::Style;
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

/// Knows where and how the terminal writes its next letter, so that it sends only what differs.
pub(super) struct Encoder {
    abilities: Abilities,
    theme: Theme,
    style: Style,
    column: usize,
    row: usize,
}

impl Encoder {
    pub(super) fn new(abilities: Abilities, theme: Theme) -> Self {
        Self { abilities, theme, style: Style::default(), column: 0, row: 0 }
    }

    pub(super) fn write(
        &mut self,
        out: &mut String,
        column: usize,
        row: usize,
        letter: (char, Style),
    ) {
        let (letter, style) = letter;
        self.move_to(out, column, row);
        self.set_style(out, style);
        out.push(if self.abilities.utf8 { letter } else { ascii(letter) });
        self.column += 1;
    }

    pub(super) fn clear(&mut self, out: &mut String, theme: Theme) {
        *self = Self::new(self.abilities, theme);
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
