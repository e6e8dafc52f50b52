//! An `int**` that lives as long as the program, so that a front end's copy never dangles.

use std::ffi::c_int;
use std::sync::atomic::{AtomicI32, AtomicPtr, Ordering::Relaxed};

pub struct Matrix<const ROWS: usize, const COLUMNS: usize> {
    rows: [AtomicPtr<c_int>; ROWS],
    cells: [[AtomicI32; COLUMNS]; ROWS],
}

impl<const ROWS: usize, const COLUMNS: usize> Matrix<ROWS, COLUMNS> {
    pub const fn new() -> Self {
        Self {
            rows: [const { AtomicPtr::new(std::ptr::null_mut()) }; ROWS],
            cells: [const { [const { AtomicI32::new(0) }; COLUMNS] }; ROWS],
        }
    }

    /// Sets each cell to 0 or 1 by its `x` and `y`, and returns the table of rows.
    pub fn show(&'static self, is_lit: impl Fn(usize, usize) -> bool) -> *mut *mut c_int {
        for (y, (row, cells)) in self.rows.iter().zip(&self.cells).enumerate() {
            row.store(cells.as_ptr().cast_mut().cast(), Relaxed);
            cells.iter().enumerate().for_each(|(x, cell)| cell.store(is_lit(x, y).into(), Relaxed));
        }
        self.rows.as_ptr().cast_mut().cast()
    }
}
