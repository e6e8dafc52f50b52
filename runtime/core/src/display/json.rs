//! A frame as one line of JSON.

use crate::frame::{Frame, Mode};
use brick_sdk::Cell;
use brick_sdk::host::row_text;
use serde::Serialize;

#[derive(Serialize)]
struct Json<'a> {
    tick: u64,
    mode: Mode,
    cartridge: &'a str,
    variant: u32,
    state: &'a str,
    field: Vec<String>,
    next: Vec<String>,
    cursor: Option<[i32; 2]>,
    score: u32,
    high_score: u32,
    level: u32,
    speed: u32,
    caption: &'a str,
    hold: Option<Vec<String>>,
    tints: Option<Vec<String>>,
    practice: bool,
}

/// The initial of each tint, in the order of their codes, after the mark for none.
const TINTS: [char; 8] = ['.', 'r', 'g', 'b', 'y', 'p', 'c', 'o'];

pub fn line(tick: u64, frame: &Frame) -> String {
    let screen = &frame.screen;
    let rows = |cells: &[[Cell; 4]; 4]| cells.iter().map(|row| row_text(row)).collect();
    let field = screen.field().rows();
    let letter = |cell: &Cell| *TINTS.get(cell.tint().map_or(0, |it| it as usize)).unwrap_or(&'.');
    let tint_row = |row: &[Cell; 10]| row.iter().map(letter).collect();
    let tinted = field.iter().flatten().any(|cell| cell.tint().is_some());
    let json = Json {
        tick,
        mode: frame.mode,
        cartridge: &frame.cartridge,
        variant: frame.variant,
        state: &frame.state,
        field: screen.rows(),
        next: rows(screen.next()),
        cursor: screen.cursor().map(|at| [at.x, at.y]),
        score: frame.score,
        high_score: frame.high_score,
        level: frame.level,
        speed: frame.speed,
        caption: screen.caption(),
        hold: screen.hold().map(rows),
        tints: tinted.then(|| field.iter().map(tint_row).collect()),
        practice: frame.practice,
    };
    // Strings and numbers always serialise.
    serde_json::to_string(&json).unwrap_or_default() + "\n"
}
