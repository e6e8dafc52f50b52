//! The shapes, and a piece: a shape with a place and a facing.

use crate::odd_shapes::SPRITES;
use brick_sdk::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Shape {
    #[default]
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
    /// One of the further shapes of 9999 in 1, by its place among them.
    Odd(u8),
}

impl Shape {
    pub const ALL: [Self; 7] = [Self::I, Self::J, Self::L, Self::O, Self::S, Self::T, Self::Z];

    pub fn random(dice: &mut impl Random) -> Self {
        Self::ALL[dice.below(7) as usize]
    }

    /// The shape as it appears, in the square that it turns in.
    const fn sprite(self) -> Sprite {
        match self {
            Self::I => const { Sprite::new(&["....", "####", "....", "...."]) },
            Self::J => const { Sprite::new(&["#..", "###", "..."]) },
            Self::L => const { Sprite::new(&["..#", "###", "..."]) },
            Self::O => const { Sprite::new(&["##", "##"]) },
            Self::S => const { Sprite::new(&[".##", "##.", "..."]) },
            Self::T => const { Sprite::new(&[".#.", "###", "..."]) },
            Self::Z => const { Sprite::new(&["##.", ".##", "..."]) },
            Self::Odd(place) => SPRITES[place as usize],
        }
    }

    /// The name of one of the seven.
    pub fn letter(self) -> char {
        let place = Self::ALL.iter().position(|&shape| shape == self);
        place.map_or('?', |place| b"IJLOSTZ"[place].into())
    }

    /// Its cells in the middle of a 4×4 box.
    pub fn preview(self) -> impl Iterator<Item = Point> {
        let margin = 4 - self.sprite().width();
        self.sprite().at((margin / 2, margin.min(1)))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub shape: Shape,
    pub facing: Direction,
    /// The top left of the square that it turns in.
    pub corner: Point,
}

impl Piece {
    /// A piece in the middle of the top row.
    pub fn new(shape: Shape) -> Self {
        let x = (WIDTH - shape.sprite().width()) / 2;
        let y = shape.sprite().at((0, 0)).next().map_or(0, |highest| -highest.y);
        Self { shape, facing: Direction::Up, corner: Point::new(x, y) }
    }

    pub fn cells(self) -> impl Iterator<Item = Point> + Clone {
        self.shape.sprite().facing(self.facing).at(self.corner)
    }

    pub fn moved(self, by: impl Into<Point>) -> Self {
        Self { corner: self.corner + by, ..self }
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        Self { facing: self.facing.clockwise(), ..self }
    }

    /// Moved clear of the walls and the ceiling. Not of the floor, or turning would keep a piece
    /// up for ever.
    pub fn pushed_inside(self) -> Self {
        let overhang = self.cells().map(|at| at.clamped() - at).max_by_key(|by| by.x.abs() + by.y);
        self.moved(overhang.map_or(Point::default(), |by| Point::new(by.x, by.y.max(0))))
    }
}
