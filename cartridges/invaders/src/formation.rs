//! The invaders, who march as one.

use crate::cannon::CANNON_ROW;
use brick_sdk::prelude::*;

pub const INVADER: Sprite = Sprite::new(&["##"]);
/// The saucer flies above this row.
const TOP: i32 = 2;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Formation {
    /// The left cell of each.
    pub invaders: Vec<Point>,
    leftwards: bool,
}

impl Formation {
    /// Three abreast, in three to five ranks.
    pub fn new(level: Level) -> Self {
        let rank = |rank| [1, 4, 7].map(|x| Point::new(x, TOP + 2 * rank));
        Self { invaders: (0..level.pace(3, 5) as i32).flat_map(rank).collect(), leftwards: false }
    }

    pub fn cells(&self) -> impl Iterator<Item = Point> + Clone {
        self.invaders.iter().flat_map(|&invader| INVADER.at(invader))
    }

    /// One step sideways, or at an edge one step down and about turn.
    pub fn march(&mut self) {
        let mut step = if self.leftwards { Direction::Left } else { Direction::Right };
        if !self.cells().all(|at| (at + step).on_field()) {
            step = Direction::Down;
            self.leftwards ^= true;
        }
        self.invaders.iter_mut().for_each(|invader| *invader += step);
    }

    /// The ticks between two steps: fewer at each stage, and as the invaders thin out.
    pub fn pace(&self, stage: u32) -> u32 {
        let full = Level::new(stage).pace(45, 18).saturating_sub(stage.saturating_sub(10));
        (full * (self.invaders.len().min(9) as u32 + 3) / 12).max(4)
    }

    pub fn return_to_top(&mut self) {
        let highest = self.invaders.iter().map(|invader| invader.y).min().unwrap_or(TOP);
        self.invaders.iter_mut().for_each(|invader| invader.y -= highest - TOP);
    }

    /// Removes the invader that covers a cell, and says whether there was one.
    pub fn shoot(&mut self, at: Point) -> bool {
        self.invaders.extract_if(.., |invader| overlap([at], INVADER.at(*invader))).count() > 0
    }

    pub fn has_landed(&self) -> bool {
        self.invaders.iter().any(|invader| invader.y >= CANNON_ROW)
    }
}
