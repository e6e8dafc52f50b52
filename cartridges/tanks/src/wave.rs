//! What each wave brings: its walls, its numbers and its pace.

use brick_sdk::prelude::*;

/// The top half of each layout; the bottom half is the same, turned round. All leave the corners
/// and the centre free, and passages three cells wide between them.
const WALLS: [&str; 4] = [
    "....##....
     ..........
     ..........
     ..........
     ..........
     ##......##
     ##......##",
    "..........
     ..........
     ..........
     ..........
     ..........
     ...####...",
    "..........
     ..........
     ..........
     ..........
     ....##....
     ....##....
     ..........
     ..........
     #........#",
    "..........
     ..........
     ..........
     ..........
     ..........
     ####......
     #.........
     #.........",
];

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Wave {
    start_level: Level,
    /// The waves before this one.
    index: u32,
}

impl Wave {
    pub fn new(start_level: Level, index: u32) -> Self {
        Self { start_level, index }
    }

    /// Its level, but going on past 10.
    pub fn stage(self) -> u32 {
        self.start_level.get().saturating_add(self.index)
    }

    fn level(self) -> Level {
        Level::new(self.stage())
    }

    pub fn walls(self) -> Grid {
        let half = Grid::from_picture(WALLS[self.stage() as usize % WALLS.len()]);
        let mut walls = half.clone();
        half.bricks().for_each(|at| walls.set(Point::new(WIDTH - 1, HEIGHT - 1) - at, true));
        walls
    }

    pub fn hunters(self) -> u32 {
        (2 + self.stage()).min(6)
    }

    /// The most that are on the field together.
    pub fn crowd(self) -> usize {
        self.level().pace(3, 4) as usize
    }

    pub fn has_boss(self) -> bool {
        self.index % 3 == 2
    }

    pub fn boss_armour(self) -> u32 {
        self.level().pace(4, 8)
    }

    /// The ticks between two moves of an enemy.
    pub fn beat(self) -> u32 {
        self.level().pace(36, 15)
    }

    /// The ticks that an enemy's shot takes over a cell.
    pub fn shot_pace(self) -> u32 {
        self.level().pace(8, 4)
    }

    /// The ticks between two shots of an enemy.
    pub fn reload(self) -> u32 {
        150u32.saturating_sub(self.stage().saturating_mul(6)).max(30)
    }
}
