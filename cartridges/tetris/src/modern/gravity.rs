//! How fast a piece falls.

/// So many rows, once in so many ticks.
#[derive(Clone, Copy)]
pub struct Gravity {
    pub ticks: u32,
    pub rows: u32,
}

/// The guideline's curve, in whole ticks and rows. A row takes (0.8 - 0.007 n)^n seconds at level
/// n + 1.
#[rustfmt::skip]
const CURVE: [(u8, u8); 19] = [
    (60, 1), (48, 1), (37, 1), (28, 1), (21, 1), (16, 1), (11, 1), (8, 1), (6, 1), (4, 1),
    (3, 1), (2, 1), (1, 1), (2, 3), (1, 2), (1, 4), (1, 7), (1, 11), (1, 20),
];

impl Gravity {
    /// The piece is never in the air.
    pub const INSTANT: Self = Self { ticks: 0, rows: u32::MAX };

    pub fn at_level(level: u32) -> Self {
        match CURVE.get(level as usize - 1) {
            Some(&(ticks, rows)) => Self { ticks: ticks.into(), rows: rows.into() },
            None => Self::INSTANT,
        }
    }

    pub fn or_faster(self, other: Self) -> Self {
        let is_slower =
            self.rows.saturating_mul(other.ticks) < other.rows.saturating_mul(self.ticks);
        if is_slower { other } else { self }
    }
}
