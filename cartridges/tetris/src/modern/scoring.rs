//! T-spins, back-to-back clears and combos.

use super::kicks;
use crate::piece::{Piece, Shape};
use crate::well::Well;
use brick_sdk::prelude::*;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

impl Spin {
    /// A T that has turned in among three filled corners has spun. It is a mini unless both
    /// corners beside its point are filled, or it took the last kick.
    pub fn of(piece: Piece, kick: usize, well: &Well) -> Self {
        let centre = piece.corner + (1, 1);
        let filled = |end: Direction| {
            let corners = [end.clockwise(), end.anticlockwise()].map(|side| centre + end + side);
            corners.into_iter().filter(|&at| !well.is_free(at)).count()
        };
        let (front, back) = (filled(piece.facing), filled(piece.facing.opposite()));
        if piece.shape != Shape::T || front + back < 3 {
            Self::None
        } else if front == 2 || kick == kicks::LAST {
            Self::Full
        } else {
            Self::Mini
        }
    }
}

/// For no to four rows at once.
const PLAIN: [u32; 5] = [0, 100, 300, 500, 800];
const ALL_CLEAR: [u32; 5] = [0, 800, 1200, 1800, 2000];
const NAMES: [&str; 5] = ["", "single", "double", "triple", "Tetris"];
const COMBO: u32 = 50;

/// What a piece did when it attached.
#[derive(Clone, Copy, Default)]
pub struct Clear {
    pub rows: usize,
    pub spin: Spin,
    pub is_back_to_back: bool,
    /// How many pieces just before it have cleared something too.
    pub combo: u32,
    pub is_all_clear: bool,
    /// At level 1.
    pub points: u32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tally {
    pub rows: u32,
    /// What the last piece did, in words, if it was more than a plain clear.
    pub feat: String,
    /// The pieces in a row that have cleared something.
    streak: u32,
    last_clear_was_hard: bool,
}

impl Tally {
    /// Counts a piece that has attached.
    pub fn add(&mut self, rows: usize, spin: Spin, all_clear: bool) -> Clear {
        let (mut points, mut feat) = match spin {
            Spin::None => (PLAIN[rows], NAMES[rows].to_owned()),
            Spin::Mini => (100 << rows, format!("Mini T-spin {}", NAMES[rows])),
            Spin::Full => (400 * (rows as u32 + 1), format!("T-spin {}", NAMES[rows])),
        };
        if rows == 0 {
            (self.streak, self.feat) = (0, feat);
            return Clear { spin, points, ..Clear::default() };
        }
        let is_hard = rows == 4 || spin != Spin::None;
        let (is_back_to_back, combo) = (is_hard && self.last_clear_was_hard, self.streak);
        if is_back_to_back {
            points += points / 2;
            feat.insert_str(0, "Back-to-back ");
        }
        let mut feats = Vec::from_iter(is_hard.then_some(feat));
        if self.streak > 0 {
            points += COMBO * self.streak;
            feats.push(format!("Combo {}", self.streak));
        }
        if all_clear {
            points += ALL_CLEAR[rows];
            feats.push("All clear".into());
        }
        self.rows += rows as u32;
        self.streak += 1;
        self.last_clear_was_hard = is_hard;
        self.feat = feats.join(". ");
        Clear { rows, spin, is_back_to_back, combo, is_all_clear: all_clear, points }
    }
}
