//! The size of each variant's field, and how many mines it has.

use brick_sdk::prelude::*;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layout {
    #[default]
    Classic,
    Tall,
    NoGuessing,
}

impl Layout {
    pub fn of_variant(variant: u32) -> Self {
        match variant {
            1 => Self::Classic,
            2 => Self::Tall,
            _ => Self::NoGuessing,
        }
    }

    pub fn rows(self) -> i32 {
        if self == Self::Tall { 20 } else { 10 }
    }

    pub fn mines(self) -> usize {
        if self == Self::Tall { 30 } else { 15 }
    }

    pub fn contains(self, at: Point) -> bool {
        at.on_field() && at.y < self.rows()
    }

    pub fn cells(self) -> impl Iterator<Item = Point> {
        Point::all().take((WIDTH * self.rows()) as usize)
    }

    pub fn neighbours(self, at: Point) -> impl Iterator<Item = Point> + Clone {
        const AROUND: &[(i32, i32)] =
            &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        AROUND.iter().map(move |&by| at + by).filter(move |&at| self.contains(at))
    }
}
