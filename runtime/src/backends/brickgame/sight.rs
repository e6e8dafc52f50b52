//! Copying what an update returns, whatever its pointers lead to.
#![allow(unsafe_code)]

use super::Habits;
use crate::platform;
use serde::{Deserialize, Serialize};

pub(super) const ROWS: usize = 20;
pub(super) const COLUMNS: usize = 10;
/// A cell whose value is too large to be meant.
pub(super) const WILD: u8 = u8::MAX;
/// A cell of a piece's shadow.
pub(super) const GHOST: u8 = WILD - 1;
const PAGE: usize = 4096;

/// `GameInfo_t`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub(super) struct GameInfo {
    field: usize,
    next: usize,
    score: i32,
    high_score: i32,
    level: i32,
    speed: i32,
    pause: i32,
}

/// Cells are 0 where they are unlit.
pub(super) type Field = [[u8; COLUMNS]; ROWS];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Sight {
    pub(super) field: Field,
    /// How many rows could be read; `None` for a null field.
    pub(super) rows: Option<usize>,
    pub(super) next: [[u8; 5]; 5],
    pub(super) next_rows: Option<usize>,
    pub(super) score: i32,
    pub(super) level: i32,
    pub(super) speed: i32,
    pub(super) pause: i32,
}

/// What lies around the twenty rows.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Layout {
    pub(super) walled: bool,
    /// How many rows may be there. What follows the real ones can look like more.
    pub(super) rows: usize,
    /// How many rows lie evenly spaced in memory, and how many cells apart.
    pub(super) even_rows: usize,
    pub(super) spacing: usize,
}

/// This process's memory at one moment, with the pages that are known to be there.
#[derive(Default)]
struct Memory(Vec<usize>);

impl Memory {
    /// `T` is made of integers only.
    fn read<T: Copy>(&mut self, address: usize) -> Option<T> {
        for page in [address / PAGE, address.checked_add(size_of::<T>() - 1)? / PAGE] {
            if !self.0.contains(&page) {
                self.0.push(platform::is_readable(page * PAGE).then_some(page)?);
            }
        }
        // SAFETY: its pages are readable, as it is smaller than one, and any bytes are integers.
        Some(unsafe { (address as *const T).read_unaligned() })
    }

    fn row(&mut self, table: usize, y: usize) -> Option<usize> {
        let row: usize = self.read(table.checked_add(y * size_of::<usize>())?)?;
        row.is_multiple_of(align_of::<i32>()).then_some(row)
    }

    fn cells<const N: usize>(&mut self, table: usize, x: usize, y: usize) -> Option<[i32; N]> {
        let row = self.row(table, y)?;
        self.read(row.checked_add(x * size_of::<i32>())?)
    }
}

fn shade(value: i32) -> u8 {
    u8::try_from(value.max(0)).ok().filter(|&value| value < GHOST).unwrap_or(WILD)
}

pub(super) fn is_solid(cell: u8) -> bool {
    cell != 0 && cell != GHOST
}

impl GameInfo {
    pub(super) fn look(&self, habits: &Habits) -> Sight {
        let Self { score, level, speed, pause, .. } = *self;
        let mut sight = Sight { score, level, speed, pause, ..Sight::default() };
        let (mut memory, margin) = (Memory::default(), usize::from(habits.border));
        let wall = habits.border.then(|| memory.cells(self.field, 0, ROWS / 2)).flatten();
        let cell = |value: i32| match shade(value) {
            // A piece that has landed may be made of the same stuff as the walls.
            0 if value != 0 && wall == Some([value]) => 1,
            lit @ 1.. if lit == habits.ghost => GHOST,
            other => other,
        };
        let rows = (0..ROWS).map_while(|y| {
            sight.field[y] = memory.cells(self.field, margin, y + margin + habits.top)?.map(cell);
            Some(())
        });
        sight.rows = (self.field != 0).then(|| rows.count());
        let rows = (0..habits.preview.0).map_while(|y| {
            for x in 0..habits.preview.1 {
                match memory.cells(self.next, x, y) {
                    Some([value]) => sight.next[y][x] = shade(value),
                    None if x == 0 => return None,
                    None => break,
                }
            }
            Some(())
        });
        sight.next_rows = (self.next != 0).then(|| rows.count());
        sight
    }

    pub(super) fn layout(&self) -> Layout {
        let mut memory = Memory::default();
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
            memory.cells::<COLUMNS>(self.field, 0, y)?;
            memory.row(self.field, y).filter(|&row| Some(row) != preview)
        });
        let rows: Vec<usize> = rows.collect();
        let gaps: Vec<usize> = rows.windows(2).map(|pair| pair[0].abs_diff(pair[1])).collect();
        let even = gaps.iter().take_while(|&&gap| gap == gaps[0]).count();
        let spacing = gaps.first().map_or(0, |gap| gap / size_of::<i32>());
        Layout { walled, rows: rows.len(), even_rows: even + 1, spacing }
    }
}

impl Sight {
    pub(super) fn is_whole(&self) -> bool {
        self.rows == Some(ROWS)
    }

    pub(super) fn has_preview(&self) -> bool {
        self.next != [[0; 5]; 5]
    }

    pub(super) fn lit(&self) -> usize {
        self.field.as_flattened().iter().filter(|&&cell| is_solid(cell)).count()
    }

    /// The lit cells of a preview of this size, as `(x, y)`.
    pub(super) fn piece(&self, (rows, columns): (usize, usize)) -> Vec<(usize, usize)> {
        let cells = (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y)));
        cells.filter(|&(x, y)| self.next[y][x] != 0).collect()
    }

    /// What is wrong with the field's pointers, if anything is.
    pub(super) fn flaw(&self) -> Option<String> {
        match self.rows {
            Some(ROWS) => None,
            None => Some("updateCurrentState() returns a null field".into()),
            Some(row) => {
                Some(format!("field[{row}] is a bad pointer: it needs 20 rows of 10 ints"))
            }
        }
    }
}
