//! A frame as one line of JSON.

use crate::frame::{Frame, Mode};
use brick_sdk::host::row_text;
use brick_sdk::{Cell, Tint};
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

fn tint_letter(cell: &Cell) -> char {
    match cell.tint() {
        Some(Tint::Red) => 'r',
        Some(Tint::Green) => 'g',
        Some(Tint::Blue) => 'b',
        Some(Tint::Yellow) => 'y',
        Some(Tint::Purple) => 'p',
        Some(Tint::Cyan) => 'c',
        Some(Tint::Orange) => 'o',
        _ => '.',
    }
}

pub fn line(tick: u64, frame: &Frame) -> String {
    let screen = &frame.screen;
    let rows = |cells: &[[Cell; 4]; 4]| cells.iter().map(|row| row_text(row)).collect();
    let field = screen.field().rows();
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
        level: frame.level.get(),
        speed: frame.speed,
        caption: screen.caption(),
        hold: screen.hold().map(rows),
        tints: tinted
            .then(|| field.iter().map(|row| row.iter().map(tint_letter).collect()).collect()),
        practice: frame.practice,
    };
    // Strings and numbers always serialise.
    serde_json::to_string(&json).unwrap_or_default() + "\n"
}
