//! The six kinds of gem, and the stack of three that falls.

use crate::well::{ENTRY, Well};
use brick_sdk::prelude::*;

/// Each kind has its own shape, so that the game needs no colour.
pub const KINDS: [Cell; 6] = [
    Cell::ON.tinted(Tint::Blue),
    Cell::glyph('X').tinted(Tint::Red),
    Cell::glyph('O').tinted(Tint::Green),
    Cell::glyph('=').tinted(Tint::Orange),
    Cell::glyph('/').tinted(Tint::Purple),
    Cell::glyph('T').tinted(Tint::Cyan),
];

/// Three gems, from the top.
pub type Gems = [Cell; 3];

pub fn deal(dice: &mut impl Random) -> Gems {
    [(); 3].map(|()| KINDS[dice.below(KINDS.len() as u32) as usize])
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Stack {
    pub gems: Gems,
    /// The place of the lowest gem.
    pub foot: Point,
}

impl Stack {
    pub fn new(gems: Gems) -> Self {
        Self { gems, foot: ENTRY }
    }

    pub fn cells(self) -> impl Iterator<Item = (Point, Cell)> {
        (-2..).map(move |y| self.foot + (0, y)).zip(self.gems)
    }

    /// Moves it if there is room, and says whether there was. Nothing in the well overhangs, so
    /// where the foot fits, all of it does.
    pub fn shift(&mut self, way: Direction, well: &Well) -> bool {
        let has_room = well.is_free(self.foot + way);
        if has_room {
            self.foot += way;
        }
        has_room
    }
}
