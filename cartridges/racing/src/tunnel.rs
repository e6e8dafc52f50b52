//! A tunnel that winds, but never faster than a car can follow.

use brick_sdk::prelude::*;

const ROWS_A_POINT: u32 = 12;

/// The open part of one row.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Gap {
    left: i32,
    width: i32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Tunnel {
    /// From the top.
    gaps: [Gap; HEIGHT as usize],
    /// The column that the left wall is making for.
    goal: i32,
    rows_to_bend: u32,
    rows_driven: u32,
}

impl Default for Tunnel {
    /// A straight one.
    fn default() -> Self {
        let gaps = [Gap { left: 2, width: 6 }; HEIGHT as usize];
        Self { gaps, goal: 2, rows_to_bend: 1, rows_driven: 0 }
    }
}

impl Tunnel {
    /// Brings it down by one row, and returns the points earned.
    pub fn shift(&mut self, level: Level, dice: &mut impl Random) -> u32 {
        self.gaps.rotate_right(1);
        self.gaps[0] = self.gaps[1];
        self.rows_to_bend = self.rows_to_bend.saturating_sub(1);
        if self.rows_to_bend == 0 {
            self.bend(level, dice);
            // More rows at speed, so that following the bends never takes over five taps a second.
            self.rows_to_bend = level.pace(2, 4);
        }
        self.rows_driven += 1;
        self.rows_driven.is_multiple_of(ROWS_A_POINT).into()
    }

    /// Moves a wall, or both, by one column.
    fn bend(&mut self, level: Level, dice: &mut impl Random) {
        let gap = &mut self.gaps[0];
        if gap.width > level.pace(6, 5) as i32 {
            gap.width -= 1;
            return;
        }
        if gap.left == self.goal {
            let far = (0..=WIDTH - gap.width).filter(|left| (left - gap.left).abs() >= 2);
            self.goal = dice.pick(far).unwrap_or(self.goal);
        }
        gap.left += (self.goal - gap.left).signum();
    }

    pub fn walls(&self) -> impl Iterator<Item = Point> {
        Point::all().filter(|at| {
            let gap = self.gaps[at.y as usize];
            !(gap.left..gap.left + gap.width).contains(&at.x)
        })
    }
}
