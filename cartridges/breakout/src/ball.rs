//! The ball, and how it flies among bricks.

use brick_sdk::prelude::*;

/// How a ball leaves the paddle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Angle {
    /// -1 for leftwards, 1 for rightwards.
    pub side: i32,
    /// A steep ball goes sideways on every second row only.
    pub steep: bool,
}

/// The angle that each cell of the paddle gives, from the left.
pub const ANGLES: [Angle; 4] = [
    Angle { side: -1, steep: false },
    Angle { side: -1, steep: true },
    Angle { side: 1, steep: true },
    Angle { side: 1, steep: false },
];

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Ball {
    pub at: Point,
    pub angle: Angle,
    /// -1 going up, 1 going down.
    pub fall: i32,
    /// Where it was last, which shows the player its heading.
    trail: Option<Point>,
}

impl Ball {
    pub fn new(at: Point, angle: Angle, fall: i32) -> Self {
        Self { at, angle, fall, trail: None }
    }

    /// The cell that it is making for.
    pub fn next(self) -> Point {
        (self.at + (self.drift(), self.fall)).clamped()
    }

    fn drift(self) -> i32 {
        if self.angle.steep && self.at.y % 2 == 1 { 0 } else { self.angle.side }
    }

    /// Moves it on, unless bricks are in the way. Then it turns back, and they are returned.
    ///
    /// The two cells that flank a diagonal step count first, so it never slips past a corner.
    pub fn fly(&mut self, bricks: &Grid) -> Vec<Point> {
        self.turn(false, self.at.y + self.fall < 0);
        let to = self.next();
        let (beside, ahead) = (Point::new(to.x, self.at.y), Point::new(self.at.x, to.y));
        if bricks.has(beside) || bricks.has(ahead) {
            self.turn(bricks.has(beside), bricks.has(ahead));
            [beside, ahead].into_iter().filter(|&at| bricks.has(at)).collect()
        } else if bricks.has(to) {
            self.turn(true, true);
            vec![to]
        } else {
            // Turning at a side takes a row. If it took none, a trip to the ceiling and back would
            // always end in the column where it began, and some bricks would be out of reach.
            self.turn(to.x != self.at.x + self.drift(), false);
            (self.trail, self.at) = (Some(self.at), to);
            Vec::new()
        }
    }

    fn turn(&mut self, sideways: bool, vertically: bool) {
        self.angle.side *= if sideways { -1 } else { 1 };
        self.fall *= if vertically { -1 } else { 1 };
    }

    pub fn draw(self, screen: &mut Screen) {
        screen.paint(self.trail, Cell::DIM);
        screen.set(self.at, Cell::ON);
    }
}
