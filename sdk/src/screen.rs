//! What a game draws on.

use crate::cell::row_text;
use crate::notes;
use crate::{Cell, Grid, Point};
use serde::{Deserialize, Serialize};

const FIELD: &str = "the field, where x is 0 to 9 and y is 0 to 19";
const BOX: &str = "the box, where x and y are 0 to 3";

/// One of the 4×4 boxes, row by row.
pub(crate) type SideBox = [[Cell; 4]; 4];

/// The 10×20 field, the NEXT and HOLD boxes, a cursor and a caption. Whatever is drawn beyond an
/// edge is left out. The numbers of the panel come from [`Context`](crate::Context).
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
}

/// How a screen crosses to the console. [`Screen`] itself has no serde form, so that no saved game
/// comes to depend on its fields.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Screen")]
pub struct ScreenFields {
    field: Grid<Cell>,
    next: SideBox,
    hold: Option<SideBox>,
    cursor: Option<Point>,
    caption: String,
}

impl Screen {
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

    /// The NEXT box, row by row.
    pub fn next(&self) -> &[[Cell; 4]; 4] {
        &self.next
    }

    /// The HOLD box, row by row, if it is on show.
    pub fn hold(&self) -> Option<&[[Cell; 4]; 4]> {
        self.hold.as_ref()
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
