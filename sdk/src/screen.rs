//! What a game draws on.

use crate::abi::{QUEUE_LENGTH, STAT_COUNT};
use crate::cell::{is_glyph, row_text};
use crate::notes;
use crate::{Cell, Grid, HEIGHT, Point, WIDTH};
use serde::{Deserialize, Serialize};
use std::fmt::Display;

const FIELD: &str = "the field, where x is 0 to 9 and y is 0 to 19";
const BOX: &str = "the box, where x and y are 0 to 3";

/// One of the 4×4 boxes, row by row.
pub(crate) type SideBox = [[Cell; 4]; 4];

/// The 10×20 field, the NEXT and HOLD boxes, a cursor, a caption, a queue of pieces and some
/// statistics. Whatever is drawn beyond an edge is left out. The score, level and speed come from
/// [`Context`](crate::Context).
///
/// ```
/// # use brick_sdk::prelude::*;
/// let mut screen = Screen::default();
/// screen.paint((-1..2).map(|x| (x, 0)), Cell::ON);
/// screen.set((3, 0), Cell::glyph('A'));
/// assert_eq!(screen.rows()[0], "##.A......");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    pub(crate) field: Grid<Cell>,
    pub(crate) next: SideBox,
    pub(crate) hold: Option<SideBox>,
    pub(crate) cursor: Option<Point>,
    pub(crate) caption: String,
    pub(crate) queue: Vec<SideBox>,
    pub(crate) stats: Vec<Stat>,
    /// The rows at the bottom of the field that the game doesn't use.
    pub(crate) unused_rows: u32,
    /// It is set only while the game draws.
    pub(crate) is_second: bool,
}

/// A named statistic on the panel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stat {
    pub(crate) name: String,
    pub(crate) value: String,
}

/// How a screen crosses to the console. [`Screen`] itself has no serde form, so that no saved game
/// comes to depend on its fields. RetroArch's save states do have this form.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Screen")]
pub struct ScreenFields {
    field: Grid<Cell>,
    next: SideBox,
    hold: Option<SideBox>,
    cursor: Option<Point>,
    caption: String,
    queue: Vec<SideBox>,
    stats: Vec<Stat>,
    unused_rows: u32,
    #[serde(skip)]
    is_second: bool,
}

impl Screen {
    /// In `draw`, whose screen this is: 1, or with [two screens](crate::Variant::two_screens) 2.
    pub fn player(&self) -> u32 {
        1 + u32::from(self.is_second)
    }

    /// Sets one cell of the field.
    #[track_caller]
    pub fn set(&mut self, at: impl Into<Point>, cell: Cell) {
        let at = at.into();
        notes::drew(FIELD, at.on_field());
        self.field.set(at, cell);
    }

    /// Sets many cells of the field.
    #[track_caller]
    pub fn paint(&mut self, points: impl IntoIterator<Item: Into<Point>>, cell: Cell) {
        for at in points {
            self.set(at, cell);
        }
    }

    /// Writes a line of [glyphs](Cell::glyph) on the field, a cell for each character, rightwards
    /// from `start`. Small letters become capitals, and what has no glyph becomes `?`.
    ///
    /// ```
    /// # use brick_sdk::prelude::*;
    /// let mut screen = Screen::default();
    /// screen.write_glyphs((1, 0), "Go on!");
    /// assert_eq!(screen.rows()[0], ".GO ON!...");
    /// ```
    #[track_caller]
    pub fn write_glyphs(&mut self, start: impl Into<Point>, text: &str) {
        let start = start.into();
        for (x, letter) in (start.x..WIDTH).zip(text.chars()) {
            let capital = letter.to_ascii_uppercase();
            let glyph = if is_glyph(capital) { capital } else { '?' };
            self.set((x, start.y), Cell::glyph(glyph));
        }
    }

    /// Sets cells of the 4×4 NEXT box.
    #[track_caller]
    pub fn paint_next(&mut self, points: impl IntoIterator<Item: Into<Point>>, cell: Cell) {
        paint_box(&mut self.next, points, cell);
    }

    /// Sets cells of the 4×4 HOLD box, which is on show only when this is called.
    #[track_caller]
    pub fn paint_hold(&mut self, points: impl IntoIterator<Item: Into<Point>>, cell: Cell) {
        paint_box(self.hold.get_or_insert_default(), points, cell);
    }

    /// Sets cells of a 4×4 piece in the queue, whose places are 0 (the soonest) to 4.
    ///
    /// A tape's checks leave the queue out, so a released game can gain one.
    #[track_caller]
    pub fn paint_queue(
        &mut self,
        place: usize,
        points: impl IntoIterator<Item: Into<Point>>,
        cell: Cell,
    ) {
        if place >= QUEUE_LENGTH {
            return;
        }
        if self.queue.len() <= place {
            self.queue.resize(place + 1, SideBox::default());
        }
        paint_box(&mut self.queue[place], points, cell);
    }

    /// Adds a statistic to the panel, under those added before. There is room for four. The name
    /// and the value are cut to 15 bytes each, and read best with 16 characters between them.
    ///
    /// A tape's checks leave statistics out, so a released game can gain them.
    ///
    /// ```
    /// # use brick_sdk::prelude::*;
    /// let mut screen = Screen::default();
    /// screen.add_stat("ROWS", 12);
    /// screen.add_stat("FUEL", format!("{}%", 80));
    /// assert!(screen.stats().eq([("ROWS", "12"), ("FUEL", "80%")]));
    /// ```
    pub fn add_stat(&mut self, name: &str, value: impl Display) {
        if self.stats.len() < STAT_COUNT && !name.is_empty() {
            self.stats.push(Stat { name: name.into(), value: value.to_string() });
        }
    }

    /// Says that the game uses only the top `rows` of the field, from 1 to 20. The console rules a
    /// line under them, and shows nothing below it.
    ///
    /// A tape's checks leave this out, so a released game can gain it.
    ///
    /// ```
    /// # use brick_sdk::prelude::*;
    /// let mut screen = Screen::default();
    /// assert_eq!(screen.height(), 20);
    /// screen.set_height(10);
    /// assert_eq!(screen.height(), 10);
    /// ```
    pub fn set_height(&mut self, rows: i32) {
        self.unused_rows = HEIGHT.abs_diff(rows.clamp(1, HEIGHT));
    }

    /// Frames a cell with the cursor. While there is one, the mouse points and clicks.
    #[track_caller]
    pub fn set_cursor(&mut self, at: impl Into<Point>) {
        let at = at.into();
        notes::drew(FIELD, at.on_field());
        self.cursor = Some(at).filter(|at| at.on_field());
    }

    /// Sets the text under the field. There is room for four wrapped lines of 40 characters.
    pub fn set_caption(&mut self, text: impl Into<String>) {
        self.caption = text.into();
    }

    /// A cell of the field; beyond its edges, [`Cell::OFF`].
    pub fn get(&self, at: impl Into<Point>) -> Cell {
        self.field.get(at).copied().unwrap_or_default()
    }

    /// The field.
    pub fn field(&self) -> &Grid<Cell> {
        &self.field
    }

    /// The rows of the field that the game [uses](Self::set_height).
    pub fn height(&self) -> i32 {
        HEIGHT.saturating_sub_unsigned(self.unused_rows).max(1)
    }

    /// The NEXT box, row by row.
    pub fn next(&self) -> &[[Cell; 4]; 4] {
        &self.next
    }

    /// The HOLD box, row by row, if it is on show.
    pub fn hold(&self) -> Option<&[[Cell; 4]; 4]> {
        self.hold.as_ref()
    }

    /// The pieces of the queue, the soonest first, each row by row.
    pub fn queue(&self) -> &[[[Cell; 4]; 4]] {
        &self.queue
    }

    /// The name and the value of each statistic.
    pub fn stats(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.stats.iter().map(|stat| (stat.name.as_str(), stat.value.as_str()))
    }

    /// The cell under the cursor.
    pub fn cursor(&self) -> Option<Point> {
        self.cursor
    }

    /// The text under the field.
    pub fn caption(&self) -> &str {
        &self.caption
    }

    /// The field as 20 rows of text, in the characters of [`Cell::to_char`].
    pub fn rows(&self) -> Vec<String> {
        self.field.rows().iter().map(|row| row_text(row)).collect()
    }
}

#[track_caller]
fn paint_box(cells: &mut SideBox, points: impl IntoIterator<Item: Into<Point>>, cell: Cell) {
    for Point { x, y } in points.into_iter().map(Into::into) {
        let is_inside = (0..4).contains(&x) && (0..4).contains(&y);
        notes::drew(BOX, is_inside);
        if is_inside {
            cells[y as usize][x as usize] = cell;
        }
    }
}
