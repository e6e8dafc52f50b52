//! Reading and checking what a cartridge has drawn.

use super::{Fault, text};
use crate::abi::{self, RawScreen};
use crate::{Cell, Point, Screen};
use std::borrow::Cow;

/// What a cartridge is given to draw on.
pub fn blank() -> RawScreen {
    RawScreen {
        size: size_of::<RawScreen>() as u32,
        field: Default::default(),
        next: Default::default(),
        hold: Default::default(),
        shows_hold: 0,
        cursor_x: -1,
        cursor_y: -1,
        caption: [0; abi::CAPTION_SIZE],
        queue: Default::default(),
        stats: Default::default(),
        player: 1,
        unused_rows: 0,
    }
}

pub fn read(raw: &RawScreen) -> Result<Screen, Fault> {
    let mut screen = Screen { unused_rows: raw.unused_rows, ..Screen::default() };
    read_cells("the field", &raw.field, screen.field.rows_mut())?;
    read_cells("the NEXT box", &raw.next, &mut screen.next)?;
    if raw.shows_hold != 0 {
        read_cells("the HOLD box", &raw.hold, screen.hold.insert(Default::default()))?;
    }
    screen.cursor = match Point::new(raw.cursor_x, raw.cursor_y) {
        Point { x: -1, y: -1 } => None,
        at if at.on_field() => Some(at),
        Point { x, y } => return Err(format!("put the cursor off the field, at ({x}, {y})")),
    };
    screen.caption = text::clean(&read_text(&raw.caption));
    let last = raw.queue.iter().rposition(|piece| *piece != [[0; 4]; 4]);
    screen.queue.resize(last.map_or(0, |place| place + 1), Default::default());
    for (codes, piece) in raw.queue.iter().zip(&mut screen.queue) {
        read_cells("a piece in the queue", codes, piece)?;
    }
    for stat in raw.stats.iter().filter(|stat| stat.name[0] != 0) {
        screen.add_stat(&read_text(&stat.name), read_text(&stat.value));
    }
    clean_panel(&mut screen);
    Ok(screen)
}

/// Holds the queue and the statistics to their limits, and makes their text safe to show.
pub fn clean_panel(screen: &mut Screen) {
    let clean = |words: &str| text::clean_line(text::cut(words, abi::STAT_SIZE - 1));
    screen.queue.truncate(abi::QUEUE_LENGTH);
    screen.stats.truncate(abi::STAT_COUNT);
    for stat in &mut screen.stats {
        stat.name = clean(&stat.name);
        stat.value = clean(&stat.value);
    }
}

/// The text before the first zero, or all of it if there is none.
fn read_text(bytes: &[u8]) -> Cow<'_, str> {
    let text = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
    String::from_utf8_lossy(text)
}

fn read_cells<const W: usize>(
    place: &str,
    codes: &[[u16; W]],
    cells: &mut [[Cell; W]],
) -> Result<(), Fault> {
    for (y, (codes, cells)) in codes.iter().zip(cells).enumerate() {
        for (x, (&code, cell)) in codes.iter().zip(cells).enumerate() {
            *cell = Cell::from_code(code)
                .map_err(|why| format!("drew {code:#06x} at ({x}, {y}) of {place}: {why}"))?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screen::Stat;

    #[test]
    fn an_unknown_cell_in_the_queue_is_a_fault() {
        let mut raw = blank();
        raw.queue[4][1][2] = b'a'.into();
        assert!(read(&raw).unwrap_err().contains("0x0061 at (2, 1) of a piece in the queue"));
    }

    #[test]
    fn a_statistic_needs_a_name_but_no_final_zero() {
        let mut raw = blank();
        raw.stats[0].value[0] = b'1';
        raw.stats[2].name = [b'N'; 16];
        raw.stats[2].value[..4].copy_from_slice(b"\x1b\n\xff2");
        assert!(read(&raw).unwrap().stats().eq([("NNNNNNNNNNNNNNN", "  \u{fffd}2")]));
    }

    #[test]
    fn a_field_keeps_one_row_however_many_are_unused() {
        let height = |unused_rows| read(&RawScreen { unused_rows, ..blank() }).unwrap().height();
        assert_eq!([0, 10, 20, u32::MAX].map(height), [20, 10, 1, 1]);
    }

    #[test]
    fn a_panel_that_is_too_large_is_cut_down() {
        let stat = Stat { name: "я".repeat(99), value: "1\u{202e}".into() };
        let queue = vec![Default::default(); 9];
        let mut screen = Screen { queue, stats: vec![stat; 9], ..Screen::default() };
        clean_panel(&mut screen);
        assert_eq!(screen.queue().len(), 5);
        assert!(screen.stats().eq([("яяяяяяя", "1 "); 4]));
    }
}
