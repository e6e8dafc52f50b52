//! The garbage that a clear sends, and that which waits to come in.

use crate::modern::{Clear, Spin};
use crate::well::Well;
use brick_sdk::prelude::*;

/// For no to four rows at once.
const PLAIN: [u32; 5] = [0, 0, 1, 2, 4];
/// By the number of clearing pieces just before this one.
const COMBO: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const ALL_CLEAR: u32 = 10;
/// How long an attack is on the meter before it can come in.
const WARNING: u32 = SECOND / 2;
/// The most rows that come in after one piece, so that no attack ends the game by itself.
const MOST_AT_ONCE: u32 = 8;

/// The rows of garbage that a clear is worth.
pub fn strength(clear: Clear) -> u32 {
    let rows = match clear.spin {
        Spin::None => PLAIN[clear.rows],
        Spin::Mini => (clear.rows as u32).saturating_sub(1),
        Spin::Full => 2 * clear.rows as u32,
    };
    let combo = COMBO[(clear.combo as usize).min(COMBO.len() - 1)];
    rows + combo + u32::from(clear.is_back_to_back) + if clear.is_all_clear { ALL_CLEAR } else { 0 }
}

#[derive(Clone, Serialize, Deserialize)]
struct Attack {
    rows: u32,
    /// The column in which all its rows are open.
    gap: i32,
    due: u32,
}

/// The attacks that wait, the oldest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Incoming(Vec<Attack>);

impl Incoming {
    pub fn rows(&self) -> u32 {
        self.0.iter().map(|attack| attack.rows).sum()
    }

    pub fn add(&mut self, rows: u32, cx: &mut Context) {
        self.0.push(Attack { rows, gap: cx.random(0..WIDTH), due: cx.time() + WARNING });
    }

    /// Sets an attack of so many rows against these, and returns what is left of it.
    pub fn cancel(&mut self, mut rows: u32) -> u32 {
        while rows > 0 && self.take_row().is_some() {
            rows -= 1;
        }
        rows
    }

    /// Pushes in the rows that are due.
    pub fn rise(&mut self, well: &mut Well, cx: &mut Context) {
        let mut risen = 0;
        while risen < MOST_AT_ONCE && self.0.first().is_some_and(|next| cx.reached(next.due)) {
            well.push_from_below(self.take_row().as_slice());
            risen += 1;
        }
        if risen > 0 {
            cx.sound(Sound::Hit);
        }
    }

    /// Takes away the oldest row, and returns its gap.
    fn take_row(&mut self) -> Option<i32> {
        let oldest = self.0.first_mut()?;
        let gap = oldest.gap;
        oldest.rows = oldest.rows.saturating_sub(1);
        if oldest.rows == 0 {
            self.0.remove(0);
        }
        Some(gap)
    }

    /// The meter is as high as the rows are many, in the left column. It hides nothing: a brick
    /// there blinks, and a gap has a mark.
    pub fn draw(&self, screen: &mut Screen) {
        for y in (0..HEIGHT).rev().take(self.rows() as usize) {
            let is_brick = screen.get((0, y)).to_char() == '#';
            let cell = if is_brick { Cell::BLINK } else { Cell::glyph('!') };
            screen.set((0, y), cell.tinted(Tint::Red));
        }
    }
}
