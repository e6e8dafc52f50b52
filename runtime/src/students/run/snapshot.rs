//! Copying what an update returns, whatever its pointers lead to.
#![allow(unsafe_code)]

use crate::platform::is_readable;
use crate::students::quirks::{EndSign, Quirks};
use brick_sdk::Level;
use bytemuck::Pod;
use serde::{Deserialize, Serialize};

pub const ROWS: usize = 20;
pub const COLUMNS: usize = 10;
/// A cell whose value is too large to be meant.
pub const WILD: u8 = u8::MAX;
/// A cell of a piece's shadow.
pub const GHOST: u8 = WILD - 1;
const PAGE: usize = 4096;
const NULL_FIELD: &str = "updateCurrentState() returns a null field";

/// `GameInfo_t`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct GameInfo {
    field: usize,
    next: usize,
    score: i32,
    high_score: i32,
    level: i32,
    speed: i32,
    pause: i32,
}

/// Cells are 0 where they are unlit.
pub type Field = [[u8; COLUMNS]; ROWS];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub field: Field,
    /// How many rows could be read; `None` for a null field.
    pub rows: Option<usize>,
    /// `field` itself leads nowhere, which not even `free` explains.
    pub wild: bool,
    pub next: [[u8; 5]; 5],
    pub next_rows: Option<usize>,
    pub score: i32,
    pub level: i32,
    pub speed: i32,
    pub pause: i32,
}

/// What lies around the twenty rows.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct FieldShape {
    pub walled: bool,
    /// How many rows may be there. What follows the real ones can look like more.
    pub rows: usize,
    /// How many cells apart the rows lie in memory, if the first eleven are evenly spaced.
    pub spacing: Option<usize>,
}

/// Reads this process's memory at one moment, and remembers which pages are there.
#[derive(Default)]
struct MemoryReader {
    /// A field lies in very few.
    pages: Vec<usize>,
}

impl MemoryReader {
    fn is_there(&mut self, address: usize) -> bool {
        let page = address - address % PAGE;
        if self.pages.contains(&page) {
            return true;
        }
        let is_there = is_readable(page);
        self.pages.extend(is_there.then_some(page));
        is_there
    }

    /// `None` where reading would crash. `T` is smaller than a page.
    fn read<T: Pod>(&mut self, address: usize) -> Option<T> {
        let last_byte = address.checked_add(size_of::<T>() - 1)?;
        let is_readable = self.is_there(address) && self.is_there(last_byte);
        // SAFETY: it is readable, and any bytes are a `Pod`.
        is_readable.then(|| unsafe { (address as *const T).read_unaligned() })
    }

    /// The pointer `table[y]`, if it can lead to ints.
    fn row(&mut self, table: usize, y: usize) -> Option<usize> {
        let row: usize = self.read(table.checked_add(y * size_of::<usize>())?)?;
        row.is_multiple_of(align_of::<i32>()).then_some(row)
    }

    /// The int or ints from `table[y][x]` on.
    fn cells<T: Pod>(&mut self, table: usize, x: usize, y: usize) -> Option<T> {
        let row = self.row(table, y)?;
        self.read(row.checked_add(x * size_of::<i32>())?)
    }
}

/// Each `(x, y)` of a preview of this size, row by row.
fn points((rows, columns): (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
    (0..rows).flat_map(move |y| (0..columns).map(move |x| (x, y)))
}

fn shade(value: i32) -> u8 {
    u8::try_from(value.max(0)).ok().filter(|&value| value < GHOST).unwrap_or(WILD)
}

pub fn is_solid(cell: u8) -> bool {
    cell != 0 && cell != GHOST
}

impl GameInfo {
    pub fn snapshot(&self, quirks: &Quirks) -> Snapshot {
        let Self { score, level, speed, pause, .. } = *self;
        let mut snapshot = Snapshot { score, level, speed, pause, ..Snapshot::default() };
        let mut memory = MemoryReader::default();
        let margin = usize::from(quirks.border);
        let top = margin + quirks.top;
        let wall = quirks.border.then(|| memory.cells(self.field, 0, ROWS / 2)).flatten();
        let cell = |value: i32| match shade(value) {
            // A piece that has landed may be made of the same stuff as the walls.
            0 if value != 0 && wall == Some(value) => 1,
            lit @ 1.. if lit == quirks.ghost => GHOST,
            other => other,
        };
        snapshot.rows = (self.field != 0).then_some(0);
        snapshot.wild = self.field != 0 && memory.read::<u8>(self.field).is_none();
        for y in 0..ROWS {
            let row: Option<[i32; COLUMNS]> = memory.cells(self.field, margin, top + y);
            let Some(row) = row else { break };
            // This runs at every tick, and most rows are empty.
            if row != [0; COLUMNS] {
                snapshot.field[y] = row.map(cell);
            }
            snapshot.rows = Some(y + 1);
        }
        snapshot.next_rows = (self.next != 0).then_some(0);
        for (x, y) in points(quirks.preview) {
            let Some(value) = memory.cells(self.next, x, y) else { break };
            snapshot.next[y][x] = shade(value);
            snapshot.next_rows = Some(y + 1);
        }
        snapshot
    }

    pub fn shape(&self) -> FieldShape {
        let mut memory = MemoryReader::default();
        let framed: Vec<[i32; COLUMNS + 2]> =
            (0..ROWS + 2).map_while(|y| memory.cells(self.field, 0, y)).collect();
        let walled = framed.get(ROWS + 1).is_some_and(|floor| {
            let wall = floor[0];
            wall != 0
                && floor.iter().all(|&cell| cell == wall)
                && framed[1..].iter().all(|row| row[0] == wall && row[COLUMNS + 1] == wall)
                && framed[ROWS / 2].iter().any(|&cell| cell != wall)
        });
        let preview = memory.row(self.next, 0);
        let rows = (0..2 * ROWS).map_while(|y| {
            memory.cells::<[i32; COLUMNS]>(self.field, 0, y)?;
            memory.row(self.field, y).filter(|&row| Some(row) != preview)
        });
        let rows: Vec<usize> = rows.collect();
        let gaps: Vec<usize> = rows.windows(2).map(|pair| pair[0].abs_diff(pair[1])).collect();
        let even = gaps.get(..10).filter(|gaps| gaps.iter().all(|&gap| gap == gaps[0]));
        let spacing = even.map(|gaps| gaps[0] / size_of::<i32>());
        FieldShape { walled, rows: rows.len(), spacing }
    }
}

impl Snapshot {
    pub fn is_whole(&self) -> bool {
        self.rows == Some(ROWS)
    }

    pub fn level(&self) -> Level {
        Level::new(self.level.max(0) as u32)
    }

    pub fn shows(&self, sign: EndSign) -> bool {
        match sign {
            EndSign::Pause(value) => self.pause == value,
            EndSign::Level(value) => self.level == value,
            EndSign::Speed(value) => self.speed == value,
            EndSign::NoField => !self.is_whole(),
            EndSign::NoPreview => self.next == [[0; 5]; 5],
            EndSign::Still | EndSign::Never => false,
        }
    }

    pub fn lit(&self) -> usize {
        self.field.as_flattened().iter().filter(|&&cell| is_solid(cell)).count()
    }

    /// The lit cells of a preview of this size, as `(x, y)`.
    pub fn piece(&self, size: (usize, usize)) -> Vec<(usize, usize)> {
        points(size).filter(|&(x, y)| self.next[y][x] != 0).collect()
    }

    /// What is wrong with the field's pointers, if anything is.
    pub fn flaw(&self) -> Option<String> {
        let Some(row) = self.rows else { return Some(NULL_FIELD.into()) };
        (row < ROWS).then(|| format!("field[{row}] is a bad pointer: it needs 20 rows of 10 ints"))
    }
}
