//! The minefield: what lies under each cell, and what the player has done to it.

use crate::layout::Layout;
use crate::logic;
use brick_sdk::prelude::*;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Lid {
    #[default]
    Covered,
    Flagged,
    Open,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Field {
    pub layout: Layout,
    pub mines: Grid,
    lids: Grid<Lid>,
}

impl Field {
    pub fn new(layout: Layout) -> Self {
        Self { layout, ..Self::default() }
    }

    pub fn lay_mines(&mut self, first: Point, dice: &mut impl Random) {
        for at in deal(self.layout, first, dice) {
            self.mines[at] = true;
        }
    }

    pub fn is_flagged(&self, at: Point) -> bool {
        self.lids[at] == Lid::Flagged
    }

    /// False on an open cell, which takes no flag.
    pub fn toggle_flag(&mut self, at: Point) -> bool {
        self.lids[at] = match self.lids[at] {
            Lid::Covered => Lid::Flagged,
            Lid::Flagged => Lid::Covered,
            Lid::Open => return false,
        };
        true
    }

    /// The mines less the flags, right or wrong.
    pub fn mines_left(&self) -> i32 {
        self.layout.mines() as i32 - self.count(Lid::Flagged) as i32
    }

    /// Whether only mines are left, given that none has been opened.
    pub fn is_cleared(&self) -> bool {
        self.count(Lid::Open) + self.layout.mines() == (WIDTH * self.layout.rows()) as usize
    }

    fn count(&self, lid: Lid) -> usize {
        self.lids.rows().as_flattened().iter().filter(|&&other| other == lid).count()
    }

    fn number(&self, at: Point) -> usize {
        self.layout.neighbours(at).filter(|&at| self.mines[at]).count()
    }

    /// Opens a covered cell, or the neighbours of a number that has all its flags. Returns all
    /// the cells that opened.
    pub fn open(&mut self, at: Point) -> Vec<Point> {
        let around = self.layout.neighbours(at);
        let flags = around.clone().filter(|&at| self.is_flagged(at)).count();
        let is_satisfied = self.lids[at] == Lid::Open && flags > 0 && flags == self.number(at);
        let mut waiting: Vec<Point> = if is_satisfied { around.collect() } else { vec![at] };
        let mut opened = Vec::new();
        while let Some(at) = waiting.pop() {
            if self.lids[at] == Lid::Covered {
                self.lids[at] = Lid::Open;
                opened.push(at);
                if !self.mines[at] && self.number(at) == 0 {
                    waiting.extend(self.layout.neighbours(at));
                }
            }
        }
        opened
    }

    pub fn draw(&self, reveal: bool, screen: &mut Screen) {
        for at in self.layout.cells() {
            let cell = match self.lids[at] {
                Lid::Covered if !reveal => Cell::ON,
                Lid::Flagged if !reveal => Cell::glyph('F').tinted(Tint::Red),
                Lid::Open if self.mines[at] => Cell::glyph('*').tinted(Tint::Red),
                _ if self.mines[at] => Cell::glyph('*'),
                _ => numeral(self.number(at)),
            };
            screen.set(at, cell);
        }
    }
}

/// Mines that leave `first` blank, each such set as likely as any other. No guessing deals again
/// until logic can clear the field, which most deals allow.
fn deal(layout: Layout, first: Point, dice: &mut impl Random) -> Vec<Point> {
    let is_far = |at: &Point| (at.x - first.x).abs() > 1 || (at.y - first.y).abs() > 1;
    let mut allowed: Vec<Point> = layout.cells().filter(is_far).collect();
    loop {
        dice.shuffle(&mut allowed);
        let mines = &allowed[..layout.mines()];
        if layout != Layout::NoGuessing || logic::clears(mines, first) {
            return mines.to_vec();
        }
    }
}

fn numeral(number: usize) -> Cell {
    use Tint::*;
    const TINTS: [Tint; 8] = [Blue, Green, Red, Purple, Orange, Cyan, Yellow, Purple];
    if number == 0 { Cell::OFF } else { Cell::digit(number as u32).tinted(TINTS[number - 1]) }
}
