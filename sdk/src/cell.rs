//! One cell of the matrix.

use serde::{Deserialize, Deserializer, Serialize, de::Error};

/// What a cell shows: a [`Look`], and perhaps a [`Tint`].
///
/// ```
/// # use brick_sdk::prelude::*;
/// assert_eq!(Cell::digit(3).tinted(Tint::Red).to_char(), '3');
/// assert_eq!(Cell::BLINK.to_char(), 'o');
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Cell(#[serde(deserialize_with = "read_code")] u16);

/// The shape in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Look {
    /// Nothing.
    Off,
    /// A faint brick.
    Dim,
    /// A brick.
    On,
    /// A brick that blinks.
    Blink,
    /// A digit, a capital, a space or an ASCII punctuation mark.
    Glyph(char),
}

/// A colour for a cell. Some displays have none, so a game must read well without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Tint {
    /// Red.
    Red = 1,
    /// Green.
    Green,
    /// Blue.
    Blue,
    /// Yellow, dark enough to read on the glass.
    Yellow,
    /// Purple.
    Purple,
    /// Cyan.
    Cyan,
    /// Orange.
    Orange,
}

impl Tint {
    /// Every tint.
    pub const ALL: &'static [Self] = {
        use Tint::*;
        &[Red, Green, Blue, Yellow, Purple, Cyan, Orange]
    };
}

impl Cell {
    /// An unlit cell.
    pub const OFF: Self = Self(0);
    /// A faint brick, for ghosts and scenery.
    pub const DIM: Self = Self(1);
    /// A brick.
    pub const ON: Self = Self(2);
    /// A blinking brick, for what must stand out.
    pub const BLINK: Self = Self(3);

    /// A cell that shows a digit, a capital, a space or an ASCII punctuation mark.
    ///
    /// # Panics
    /// On any other character.
    #[track_caller]
    pub const fn glyph(glyph: char) -> Self {
        assert!(is_glyph(glyph), "a glyph is 0-9, A-Z, a space or ASCII punctuation");
        Self(glyph as u16)
    }

    /// A cell that shows the last digit of `number`.
    pub const fn digit(number: u32) -> Self {
        Self(b'0' as u16 + (number % 10) as u16)
    }

    /// The same shape in a colour.
    pub const fn tinted(self, tint: Tint) -> Self {
        Self(self.0 & 0xff | (tint as u16) << 8)
    }

    /// Its shape.
    pub const fn look(self) -> Look {
        match self.0 as u8 {
            0 => Look::Off,
            1 => Look::Dim,
            2 => Look::On,
            3 => Look::Blink,
            glyph => Look::Glyph(glyph as char),
        }
    }

    /// Its colour.
    pub fn tint(self) -> Option<Tint> {
        Tint::ALL.get(usize::from(self.0 >> 8).checked_sub(1)?).copied()
    }

    /// The character for it in text and JSON: `.` off, `+` dim, `#` on, `o` blinking, or the glyph.
    /// The glyphs `.`, `+` and `#` are written `d` (dot), `p` (plus) and `h` (hash).
    pub const fn to_char(self) -> char {
        match self.look() {
            Look::Off => '.',
            Look::Dim => '+',
            Look::On => '#',
            Look::Blink => 'o',
            Look::Glyph('.') => 'd',
            Look::Glyph('+') => 'p',
            Look::Glyph('#') => 'h',
            Look::Glyph(glyph) => glyph,
        }
    }

    /// The cell with this code in the C interface.
    pub(crate) fn from_code(code: u16) -> Result<Self, &'static str> {
        let [shape, tint] = code.to_le_bytes();
        if shape > 3 && !is_glyph(shape.into()) {
            Err("it is neither a brick nor a glyph (0-9, A-Z, a space or ASCII punctuation)")
        } else if usize::from(tint) > Tint::ALL.len() {
            Err("there is no such tint")
        } else {
            Ok(Self(code))
        }
    }
}

impl From<Cell> for u16 {
    /// The cell's code in the C interface.
    fn from(cell: Cell) -> Self {
        cell.0
    }
}

/// Small letters are no glyphs, which leaves them free to stand for other cells in text.
pub(crate) const fn is_glyph(letter: char) -> bool {
    matches!(letter, ' '..='~') && !letter.is_ascii_lowercase()
}

fn read_code<'de, D: Deserializer<'de>>(from: D) -> Result<u16, D::Error> {
    Cell::from_code(u16::deserialize(from)?).map(u16::from).map_err(D::Error::custom)
}

/// A row of cells, in the characters of [`Cell::to_char`].
pub fn row_text(row: &[Cell]) -> String {
    row.iter().map(|cell| cell.to_char()).collect()
}
