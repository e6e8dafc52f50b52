//! Where the snake lives: the edges and the walls of each variant.

use brick_sdk::prelude::*;

/// The mazes, side by side. A mark is a block of 2×2 cells, so every passage has room to turn
/// round in, and a snake can fill any maze whose floor is all of a piece.
const MAZES: [&str; 10] = [
    ".....  .....  .....  #...#  .....",
    ".#.#.  .###.  ##.##  .....  .###.",
    ".....  .....  .....  .#.#.  .#...",
    ".....  .....  .....  .#.#.  .#.#.",
    ".#.#.  ##.##  .#.#.  .....  ...#.",
    ".#.#.  .....  .#.#.  .....  .#...",
    ".....  .....  .....  .#.#.  .#.#.",
    ".....  .....  .....  .#.#.  ...#.",
    ".#.#.  .###.  ##.##  .....  .###.",
    ".....  .....  .....  #...#  .....",
];
pub const MAZE_COUNT: u32 = 5;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Arena {
    walls: Grid,
    wraps: bool,
}

impl Arena {
    pub fn of_variant(cx: &mut Context) -> Self {
        match cx.variant() {
            2 => Self { wraps: true, ..Self::default() },
            3 => Self::maze(cx.below(MAZE_COUNT)),
            _ => Self::default(),
        }
    }

    pub fn maze(number: u32) -> Self {
        let plan = MAZES.map(|row| row.split_whitespace().nth(number as usize).unwrap_or_default());
        let plan = Grid::from_picture(&plan.join("\n"));
        let mut arena = Self::default();
        Point::all().for_each(|at| arena.walls[at] = plan.has((at.x / 2, at.y / 2)));
        arena
    }

    /// The cells that have no wall.
    pub fn floor(&self) -> impl Iterator<Item = Point> {
        Point::all().filter(|&at| self.walls.is_free(at))
    }

    /// The cell that a step to `place` ends on; `None` if it hits an edge or a wall.
    pub fn entered_at(&self, place: Point) -> Option<Point> {
        Some(if self.wraps { place.wrapped() } else { place }).filter(|&at| self.walls.is_free(at))
    }

    pub fn draw(&self, screen: &mut Screen) {
        screen.paint(self.walls.bricks(), Cell::DIM);
    }
}
