//! A bot that clears 10,000 rows of Classic Tetris. It knows the game only by its picture: it tries
//! every move on a copy of the game, and keeps the copy whose stack looks best.
//!
//! It prints its game as a tape, for `brickconsole replay`:
//! `cargo run --release --example tetris_bot -- [ROWS [SEED]] > bot.tape`

use brickconsole::{Button, Cartridge, Cell, Error, Game};

/// The falling piece is in the rows above this.
const TOP: i32 = 3;

/// A row for each row of the field from [`TOP`] down, with a bit for each brick.
fn stack(game: &Game) -> Result<Vec<u32>, Error> {
    let screen = game.screen()?;
    let row = |y: i32| (0..10).filter(|&x| screen.get((x, y)) == Cell::ON).map(|x| 1 << x).sum();
    Ok((TOP..20).map(row).collect())
}

fn bricks(stack: &[u32]) -> u32 {
    stack.iter().map(|row| row.count_ones()).sum()
}

/// Lower is better: a low landing, an even surface, no holes and no deep wells.
fn roughness(before: &[u32], after: &[u32]) -> u32 {
    let changed = before.iter().zip(after).position(|(old, new)| new & !old != 0);
    let landing = changed.map_or(0, |row| (after.len() - row) as u32);
    let (mut sum, mut above, mut covered, mut depths) = (4 * landing, 0, 0, [0; 10]);
    for &row in after.iter().chain(&[0x3ff]) {
        let walled = row << 1 | 0x801;
        sum += 3 * ((walled ^ walled >> 1) & 0x7ff).count_ones();
        sum += 9 * (row ^ above).count_ones() + 8 * (covered & !row).count_ones();
        for (x, depth) in depths.iter_mut().enumerate() {
            *depth = if walled >> x & 0b111 == 0b101 { *depth + 1 } else { 0 };
            sum += 3 * *depth;
        }
        (above, covered) = (row, covered | row);
    }
    sum
}

/// The game after each way to drop the piece, with its turns and its steps from the left wall.
fn moves(game: &Game) -> Result<Vec<(Game, usize, usize)>, Error> {
    let (mut moves, mut turned) = (Vec::new(), game.try_clone()?);
    // One row down, there is room to turn.
    let start = turned.screen()?;
    while turned.screen()? == start {
        turned.wait(1)?;
    }
    for turns in 0..4 {
        let mut shifted = turned.try_clone()?;
        (0..5).try_for_each(|_| shifted.tap(Button::Left))?;
        for steps in 0..10 {
            let mut dropped = shifted.try_clone()?;
            dropped.tap(Button::Down)?;
            moves.extend(dropped.ending().is_none().then_some((dropped, turns, steps)));
            shifted.tap(Button::Right)?;
        }
        turned.tap(Button::Action)?;
    }
    Ok(moves)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let number =
        |place: usize, default: u32| std::env::args().nth(place).map_or(Ok(default), |n| n.parse());
    let (goal, seed) = (number(1, 10_000)?, number(2, 1)?);
    let mut game = Cartridge::bundled("tetris")?.start(seed.into(), 1, 1)?;
    println!("cartridge tetris\nseed {seed}\ntap start");
    let (mut pieces, mut rows) = (0, 0);
    while rows < goal {
        let before = stack(&game)?;
        let mut judged = Vec::new();
        for after in moves(&game)? {
            let stack = stack(&after.0)?;
            // A piece that sticks out above `TOP` would seem to have vanished.
            if (bricks(&before) + 4).checked_sub(bricks(&stack)).is_some_and(|gone| gone % 10 == 0)
            {
                judged.push((roughness(&before, &stack), bricks(&stack), after));
            }
        }
        let best = judged.into_iter().min_by_key(|choice| choice.0);
        let (_, left, (after, turns, steps)) = best.ok_or(format!("lost after {rows} rows"))?;
        let taps = [("action", turns), ("left", 5), ("right", steps), ("down", 1)];
        let taps = taps.map(|(button, count)| format!("tap {button}\n").repeat(count));
        print!("wait {}\n{}", after.time() - game.time(), taps.concat());
        (game, pieces) = (after, pieces + 1);
        rows = (4 * pieces - left) / 10;
    }
    eprintln!("Cleared {rows} rows with {pieces} pieces, for {} points.", game.score());
    Ok(())
}
