//! One level in play: the walls, the crates, the keeper, and the moves so far.

use brick_sdk::parts::{Camera, Map};
use brick_sdk::prelude::*;

/// Keeps a saved game small.
pub const MOST_MOVES: u32 = 9999;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tile {
    Outside,
    Wall,
    Floor,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    Step(Direction),
    Push(Direction),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Warehouse {
    pub map: Map<Tile>,
    pub crates: Vec<Point>,
    pub keeper: Point,
    history: Vec<Move>,
}

impl Warehouse {
    /// From the usual notation: `@` keeper, `$` crate, `.` goal, and `+` or `*` for either on a goal.
    pub fn parse(text: &str) -> Self {
        let marks = Map::parse(text, Some).expect("a level is a rectangle");
        let map = Map::parse(text, |mark| match mark {
            '_' => Some(Tile::Outside),
            '#' => Some(Tile::Wall),
            '-' | '@' | '$' => Some(Tile::Floor),
            '.' | '+' | '*' => Some(Tile::Goal),
            _ => None,
        });
        let places = |kinds: [char; 2]| {
            marks.tiles().filter(move |(_, mark)| kinds.contains(mark)).map(|(at, _)| at)
        };
        Self {
            map: map.expect("a level has only known marks"),
            crates: places(['$', '*']).collect(),
            keeper: places(['@', '+']).next().expect("a level has a keeper"),
            history: Vec::new(),
        }
    }

    /// Takes a step, pushing a crate that is in the way. `None` if that can't be done.
    pub fn walk(&mut self, way: Direction) -> Option<Move> {
        let ahead = self.keeper + way;
        let pushes = self.crates.contains(&ahead);
        let needed = if pushes { ahead + way } else { ahead };
        if !self.is_free(needed) || self.moves() >= MOST_MOVES {
            return None;
        }
        let done = if pushes { Move::Push(way) } else { Move::Step(way) };
        self.move_crate(ahead, needed);
        self.keeper = ahead;
        self.history.push(done);
        Some(done)
    }

    /// Takes back the last move. `None` if there is none.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.history.pop()?;
        if let Move::Push(way) = last {
            self.move_crate(self.keeper + way, self.keeper);
        }
        let (Move::Step(way) | Move::Push(way)) = last;
        self.keeper += way.opposite();
        Some(last)
    }

    fn move_crate(&mut self, from: Point, to: Point) {
        if let Some(found) = self.crates.iter_mut().find(|at| **at == from) {
            *found = to;
        }
    }

    fn is_free(&self, at: Point) -> bool {
        matches!(self.map.get(at), Some(Tile::Floor | Tile::Goal)) && !self.crates.contains(&at)
    }

    pub fn is_goal(&self, at: Point) -> bool {
        self.map.get(at) == Some(&Tile::Goal)
    }

    pub fn crates_on_goals(&self) -> usize {
        self.crates.iter().filter(|&&at| self.is_goal(at)).count()
    }

    pub fn is_solved(&self) -> bool {
        self.crates_on_goals() == self.crates.len()
    }

    pub fn moves(&self) -> u32 {
        self.history.len() as u32
    }

    pub fn pushes(&self) -> usize {
        self.history.iter().filter(|done| matches!(done, Move::Push(_))).count()
    }

    /// Every kind of thing has a shape of its own, so none needs its colour.
    pub fn draw(&self, camera: Camera, screen: &mut Screen) {
        camera.draw(&self.map, screen, |tile| match tile {
            Tile::Outside => Cell::OFF,
            Tile::Wall => Cell::DIM,
            Tile::Floor => Cell::glyph(' '),
            Tile::Goal => Cell::glyph('X').tinted(Tint::Red),
        });
        for &at in &self.crates {
            let stored = Cell::glyph('*').tinted(Tint::Green);
            screen.set(camera.to_field(at), if self.is_goal(at) { stored } else { Cell::ON });
        }
        let keeper = if self.is_goal(self.keeper) { '&' } else { '@' };
        screen.set(camera.to_field(self.keeper), Cell::glyph(keeper).tinted(Tint::Blue));
    }
}
