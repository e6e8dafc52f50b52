//! Where pieces come from: bags of all seven shapes, and the hold.

use crate::piece::Shape;
use brick_sdk::prelude::*;
use std::collections::VecDeque;

const ON_SHOW: usize = 5;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Queue {
    shapes: VecDeque<Shape>,
    held: Option<Shape>,
    hold_is_used: bool,
}

impl Queue {
    pub fn deal(&mut self, dice: &mut impl Random) -> Shape {
        if self.needs_a_bag() {
            self.add_bag(dice);
        }
        self.shapes.pop_front().expect("a bag was added if few were left")
    }

    pub fn needs_a_bag(&self) -> bool {
        self.shapes.len() <= ON_SHOW
    }

    pub fn add_bag(&mut self, dice: &mut impl Random) {
        let mut bag = Shape::ALL;
        dice.shuffle(&mut bag);
        self.shapes.extend(bag);
    }

    /// The shapes that the player is told of, the next one first.
    pub fn coming(&self) -> impl Iterator<Item = Shape> {
        self.shapes.iter().copied().take(ON_SHOW)
    }

    pub fn may_hold(&self) -> bool {
        !self.hold_is_used
    }

    /// Keeps a shape for later. The one that was held is dealt next.
    pub fn hold(&mut self, shape: Shape) {
        if let Some(released) = self.held.replace(shape) {
            self.shapes.push_front(released);
        }
        self.hold_is_used = true;
    }

    pub fn allow_hold(&mut self) {
        self.hold_is_used = false;
    }

    pub fn draw(&self, screen: &mut Screen) {
        if let Some(&next) = self.shapes.front() {
            screen.paint_next(next.preview(), tinted(Cell::ON, next));
        }
        for (place, shape) in self.coming().enumerate() {
            screen.paint_queue(place, shape.preview(), tinted(Cell::ON, shape));
        }
        let brick = if self.hold_is_used { Cell::DIM } else { Cell::ON };
        let brick = self.held.map_or(brick, |shape| tinted(brick, shape));
        screen.paint_hold(self.held.into_iter().flat_map(Shape::preview), brick);
    }
}

/// A cell in the shape's colour.
pub fn tinted(cell: Cell, shape: Shape) -> Cell {
    cell.tinted(match shape {
        Shape::I => Tint::Cyan,
        Shape::J => Tint::Blue,
        Shape::L => Tint::Orange,
        Shape::O => Tint::Yellow,
        Shape::S => Tint::Green,
        Shape::T => Tint::Purple,
        Shape::Z | Shape::Odd(_) => Tint::Red,
    })
}
