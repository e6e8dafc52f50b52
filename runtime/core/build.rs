//! Turns the font into a table of outlines, so that the console needs no reader of font files.
//! `src/display/pixels/font.rs` reads the table.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::{env, fs};
use ttf_parser::{Face, OutlineBuilder};

/// The units in an em. A finer grid would not show, and would make the table larger.
const EM: f32 = 512.0;

/// Every page carries its font, so it has only these: Latin, Greek, Cyrillic and the usual marks.
const IN_A_PAGE: &[RangeInclusive<char>] = &[
    ' '..='ž',
    'Ά'..='ώ',
    'Ѐ'..='џ',
    'Ґ'..='ґ',
    '–'..='…',
    '€'..='€',
    '←'..='↓',
    '■'..='□',
    '▲'..='●',
    '★'..='☆',
    '♠'..='♫',
    '✓'..='✓',
    '✹'..='✹',
    '\u{fffd}'..='\u{fffd}',
];

/// A kind of stroke, and how far its point is from the one before. The kinds are 0 to move, 1 for
/// a line, 2 for a curve's control point, and 3 for its end.
type Stroke = (u8, i16, i16);

struct Outline {
    scale: f32,
    pen: (i16, i16),
    strokes: Vec<Stroke>,
}

impl Outline {
    fn add(&mut self, kind: u8, x: f32, y: f32) {
        let [x, y] = [x, y].map(|units| (units * self.scale).round() as i16);
        self.strokes.push((kind, x - self.pen.0, y - self.pen.1));
        self.pen = (x, y);
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add(0, x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add(1, x, y);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.add(2, control_x, control_y);
        self.add(3, x, y);
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        panic!("a TrueType font has no cubic curves");
    }

    // The reader of TrueType has drawn the line back to the start already.
    fn close(&mut self) {}
}

/// All that the font has from the space on. Trying every letter of Unicode would take ten seconds.
fn letters_of(face: &Face) -> BTreeSet<char> {
    let mut letters = BTreeSet::new();
    let tables = face.tables().cmap.into_iter().flat_map(|cmap| cmap.subtables);
    for table in tables.filter(|table| table.is_unicode()) {
        table.codepoints(|code| letters.extend(char::from_u32(code)));
    }
    letters.split_off(&' ')
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo:rerun-if-changed=build.rs");
    let face = Face::parse(dejavu::sans_mono::bold(), 0)?;
    let is_for_page = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let mut outlines = Vec::new();
    let mut index = String::new();
    for letter in letters_of(&face) {
        let is_wanted = !is_for_page || IN_A_PAGE.iter().any(|range| range.contains(&letter));
        let Some(glyph) = face.glyph_index(letter).filter(|_| is_wanted) else { continue };
        let scale = EM / f32::from(face.units_per_em());
        let mut outline = Outline { scale, pen: (0, 0), strokes: Vec::new() };
        face.outline_glyph(glyph, &mut outline);
        writeln!(index, "({letter:?}, {}),", outlines.len())?;
        outlines.extend(postcard::to_allocvec(&outline.strokes)?);
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("outlines"), outlines)?;
    Ok(fs::write(out.join("outline_index.rs"), format!("&[\n{index}]"))?)
}
