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
    queue: Vec<Vec<String>>,
    stats: Vec<Stat<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<[Player; 2]>,
    /// With two players it is there, even when it is null.
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<Option<u32>>,
}

#[derive(Serialize)]
struct Player {
    field: Vec<String>,
    next: Vec<String>,
    hold: Option<Vec<String>>,
    score: u32,
    level: u32,
    mode: Mode,
}

impl Player {
    fn of(Frame { screen, score, level, mode, .. }: Frame) -> Self {
        let (next, hold) = (rows(screen.next()), screen.hold().map(rows));
        Self { field: screen.rows(), next, hold, score, level, mode }
    }
}

fn rows(cells: &[[Cell; 4]; 4]) -> Vec<String> {
    cells.iter().map(|row| row_text(row)).collect()
}

#[derive(Serialize)]
struct Stat<'a> {
    name: &'a str,
    value: &'a str,
}

/// The initial of each tint, in the order of their codes, after the mark for none.
const TINTS: [char; 8] = ['.', 'r', 'g', 'b', 'y', 'p', 'c', 'o'];

pub fn line(tick: u64, frame: &Frame) -> String {
    let screen = &frame.screen;
    let two = frame.two_players.as_ref();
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
        queue: screen.queue().iter().map(rows).collect(),
        stats: screen.stats().map(|(name, value)| Stat { name, value }).collect(),
        players: two.map(|_| [1, 2].map(|player| Player::of(frame.of_player(player)))),
        winner: two.map(|two| two.winner),
    };
    // Strings and numbers always serialise.
    serde_json::to_string(&json).unwrap_or_default() + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::{Value, json};

    #[test]
    fn the_queue_and_the_statistics_are_arrays_even_when_empty() {
        let panel = |frame: &Frame| {
            let json: Value = serde_json::from_str(&line(0, frame)).unwrap();
            json!([json["queue"], json["stats"]])
        };
        let mut frame = Frame::default();
        assert_eq!(panel(&frame), json!([[], []]));
        frame.screen.paint_queue(0, [(1, 0)], Cell::ON);
        frame.screen.add_stat("ROWS", 12);
        let piece = [".#..", "....", "....", "...."];
        assert_eq!(panel(&frame), json!([[piece], [{"name": "ROWS", "value": "12"}]]));
    }
}
