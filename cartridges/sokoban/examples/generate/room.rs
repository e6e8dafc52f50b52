//! A level in the making: how it begins, changes and is written down.

use crate::Plan;
use crate::solver::{Cells, Puzzle, each};
use brick_sdk::{Direction, Generator, Random};

#[derive(Clone, Copy)]
pub struct Room {
    pub puzzle: Puzzle,
    plan: Plan,
}

impl Room {
    /// A few overlapping rectangles of floor, with everything put down at random.
    pub fn random(plan: Plan, dice: &mut Generator) -> Option<Self> {
        let mut room = Self { puzzle: Puzzle { width: plan.width, ..Puzzle::default() }, plan };
        let inside = room.inside();
        while room.puzzle.floor.count_ones() < inside.count_ones() * 3 / 5 {
            let corner = any_of(inside, dice);
            let row = corner | corner << 1 | corner << dice.below(3);
            room.puzzle.floor |= (row | row << plan.width) & inside;
        }
        for _ in 0..plan.crates {
            room.puzzle.crates |= any_of(room.empty_floor(), dice);
            room.puzzle.goals |= any_of(room.empty_floor(), dice);
        }
        room.puzzle.keeper = any_of(room.empty_floor(), dice);
        room.is_sound().then_some(room)
    }

    /// The room with a wall added or taken away, or with one thing moved.
    pub fn changed(&self, dice: &mut Generator) -> Option<Self> {
        let mut room = *self;
        let puzzle = &mut room.puzzle;
        let place = any_of(self.empty_floor(), dice);
        match dice.below(9) {
            0..=1 => puzzle.floor ^= place,
            2..=3 => puzzle.floor |= any_of(self.inside() & !puzzle.floor, dice),
            4..=5 => puzzle.crates ^= any_of(puzzle.crates, dice) | place,
            6..=7 => puzzle.goals ^= any_of(puzzle.goals, dice) | place,
            _ => puzzle.keeper = place,
        }
        room.is_sound().then_some(room)
    }

    /// The area of the floor and the length of the walls, and more for each dead end that has no use.
    pub fn untidiness(&self) -> u32 {
        let floor = self.puzzle.floor;
        let walls_by = |cell| 4 - (self.puzzle.around(cell) & floor).count_ones();
        let dead_ends = each(floor & !self.puzzle.goals).filter(|&cell| walls_by(cell) == 3);
        floor.count_ones() + each(floor).map(walls_by).sum::<u32>() + 4 * dead_ends.count() as u32
    }

    /// With no more rows and columns than it needs.
    pub fn text(&self) -> String {
        let (width, rows) = (self.plan.width as i32, self.plan.rows as i32);
        let has = |cells: Cells, x: i32, y: i32| {
            (0..width).contains(&x) && (0..rows).contains(&y) && cells >> (y * width + x) & 1 == 1
        };
        let Puzzle { floor, goals, crates, keeper, .. } = self.puzzle;
        let mark = |x: i32, y: i32| {
            let kinds = [(keeper, '@'), (crates, '$'), (goals, '.'), (floor, '-')];
            let is_by_floor = (0..9).any(|i| has(floor, x + i % 3 - 1, y + i / 3 - 1));
            let solid = if is_by_floor { '#' } else { '_' };
            kinds.into_iter().find(|&(cells, _)| has(cells, x, y)).map_or(solid, |(_, mark)| mark)
        };
        let mut text = String::new();
        for y in (-1..=rows).filter(|&y| (0..width).any(|x| mark(x, y) != '_')) {
            let columns = (0..width).filter(|&x| (0..rows).any(|y| mark(x, y) != '_'));
            text.extend(columns.map(|x| mark(x, y)));
            text.push('\n');
        }
        text
    }

    /// The cells that may be floor.
    fn inside(&self) -> Cells {
        let row: Cells = (1 << (self.plan.width - 1)) - 2;
        (0..self.plan.rows).map(|y| row << (y * self.plan.width)).sum()
    }

    fn empty_floor(&self) -> Cells {
        self.puzzle.floor & !(self.puzzle.crates | self.puzzle.goals | self.puzzle.keeper)
    }

    /// Whether the floor is in one piece with room to move, and the level uses its width.
    fn is_sound(&self) -> bool {
        let puzzle = &self.puzzle;
        let mut reached = puzzle.keeper;
        for _ in 0..puzzle.floor.count_ones() {
            reached |= puzzle.around(reached) & puzzle.floor;
        }
        let left_edge = self.inside() & !puzzle.shift(self.inside(), Direction::Right);
        let right_edge = self.inside() & !puzzle.shift(self.inside(), Direction::Left);
        let has_work_near = |edge: Cells| {
            let near = edge | puzzle.around(edge);
            edge & puzzle.floor != 0 && near & (puzzle.crates | puzzle.goals) != 0
        };
        reached == puzzle.floor
            && self.empty_floor().count_ones() >= 8
            && has_work_near(left_edge)
            && has_work_near(right_edge)
    }
}

/// One of the cells, or none if there are none.
fn any_of(cells: Cells, dice: &mut Generator) -> Cells {
    each(cells).nth(dice.below(cells.count_ones()) as usize).unwrap_or(0)
}
