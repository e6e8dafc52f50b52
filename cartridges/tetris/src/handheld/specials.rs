//! The pieces that do more than fall: the dot, the two guns and the bomb.

use crate::piece::{Piece, Shape};
use crate::{Tetris, sounds};
use brick_sdk::prelude::*;

/// It passes through bricks, down to the lowest gap.
pub const DOT: Shape = Shape::Odd(21);
/// It shoots bricks away.
pub const GUN: Shape = Shape::Odd(22);
/// It shoots bricks onto the stack.
pub const BUILDER: Shape = Shape::Odd(23);
/// It blows up where it lands.
pub const BOMB: Shape = Shape::Odd(24);

/// How far a blast reaches in each direction.
const BLAST: i32 = 2;

/// What the player is told of a special piece, or `None` for an ordinary one.
pub fn hint(shape: Shape) -> Option<&'static str> {
    match shape {
        DOT => Some("Dot: it fills the lowest gap."),
        GUN => Some("Gun: Action removes a brick."),
        BUILDER => Some("Builder: Action adds a brick."),
        BOMB => Some("Bomb: it clears where it lands."),
        _ => None,
    }
}

impl Tetris {
    /// The dot can be anywhere that has a gap at or below it.
    pub(super) fn has_room_for(&self, piece: Piece) -> bool {
        let Point { x, y } = piece.corner;
        match piece.shape {
            DOT => (y..HEIGHT).any(|y| self.well.is_free(Point::new(x, y))),
            _ => self.well.fits(piece),
        }
    }

    /// Takes away the first brick under the gun.
    pub(super) fn shoot(&mut self, cx: &mut Context) {
        let target = self.tip_on_landing() + Direction::Down;
        if target.on_field() {
            self.well.set(target, Cell::OFF);
        }
        cx.play(sounds::SHOT);
    }

    /// Drops a brick from the builder, if there is room under it. Returns the rows that it clears.
    pub(super) fn build(&mut self, cx: &mut Context) -> usize {
        if self.well.bears(self.piece) {
            cx.sound(Sound::Refuse);
            return 0;
        }
        let brick = Piece { corner: self.tip_on_landing(), ..Piece::new(DOT) };
        let rows = self.well.attach(brick, Cell::ON);
        // All that was above a cleared row has moved down, and might otherwise run into it.
        self.piece = self.piece.moved((0, rows as i32));
        sounds::attached(rows, cx);
        rows
    }

    /// Where a gun's lowest cell would come to rest.
    fn tip_on_landing(&self) -> Point {
        self.well.dropped(self.piece).cells().last().unwrap_or_default()
    }

    /// Clears the square around the middle of the bomb's lowest row.
    pub(super) fn explode(&mut self, cx: &mut Context) {
        let centre = self.piece.corner + (1, 2);
        for at in Point::all() {
            if (at.x - centre.x).abs() <= BLAST && (at.y - centre.y).abs() <= BLAST {
                self.well.set(at, Cell::OFF);
            }
        }
        cx.play(sounds::BLAST);
    }
}
