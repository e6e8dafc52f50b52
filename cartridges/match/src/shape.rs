//! The four shapes, and which three fall next.

use brick_sdk::prelude::*;

/// Each has one brick more than the one before, so that a player can count the taps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    #[default]
    Dot,
    Bar,
    Corner,
    Square,
}

impl Shape {
    pub fn next(self) -> Self {
        match self {
            Self::Dot => Self::Bar,
            Self::Bar => Self::Corner,
            Self::Corner => Self::Square,
            Self::Square => Self::Dot,
        }
    }

    /// Its cells, in the 2×2 box with this top left corner.
    pub fn at(self, x: i32, y: i32) -> impl Iterator<Item = Point> {
        let rows = match self {
            Self::Dot => ["..", "#."],
            Self::Bar => ["..", "##"],
            Self::Corner => ["#.", "##"],
            Self::Square => ["##", "##"],
        };
        Sprite::new(&rows).at((x, y))
    }
}

/// Three shapes that are some taps away from `own`: 1 to 4 at level 1, and 4 to 9 at level 10.
pub fn deal(own: [Shape; 3], level: Level, dice: &mut impl Random) -> [Shape; 3] {
    let allowed = level.pace(1, 4)..=level.pace(4, 9);
    loop {
        let taps = [(); 3].map(|()| dice.below(4));
        if allowed.contains(&taps.iter().sum()) {
            return std::array::from_fn(|i| (0..taps[i]).fold(own[i], |shape, _| shape.next()));
        }
    }
}
