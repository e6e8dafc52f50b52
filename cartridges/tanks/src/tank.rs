//! The shapes of tanks, the room that they take, and their shots.

use brick_sdk::prelude::*;

const PLAYER: Sprite = Sprite::new(&[".#.", "###", "###"]);
const HUNTER: Sprite = Sprite::new(&[".#.", "###", "#.#"]);
const BOSS: Sprite = Sprite::new(&["#.#.#", "#####", ".###.", "#####", "##.##"]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    Player,
    Hunter,
    Boss,
}

/// A tank takes up its whole square, so there is always room to turn. Only its bricks can be hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tank {
    pub kind: Kind,
    pub centre: Point,
    pub facing: Direction,
}

impl Tank {
    fn sprite(self) -> Sprite {
        match self.kind {
            Kind::Player => PLAYER,
            Kind::Hunter => HUNTER,
            Kind::Boss => BOSS,
        }
    }

    /// The cells from its centre to its edge.
    pub fn radius(self) -> i32 {
        self.sprite().width() / 2
    }

    pub fn cells(self) -> impl Iterator<Item = Point> + Clone {
        self.sprite().facing(self.facing).at(self.centre - (self.radius(), self.radius()))
    }

    pub fn covers(self, at: Point) -> bool {
        self.is_within(at, self.radius()) && self.cells().any(|cell| cell == at)
    }

    /// Whether a point is at most `reach` rows and columns from its centre.
    pub fn is_within(self, at: Point, reach: i32) -> bool {
        (at.x - self.centre.x).abs() <= reach && (at.y - self.centre.y).abs() <= reach
    }

    /// Whether its square is on the field, and free of walls and of the other tanks.
    pub fn fits(self, walls: &Grid, others: &[Tank]) -> bool {
        let span = || -self.radius()..=self.radius();
        span().all(|y| span().all(|x| walls.is_free(self.centre + (x, y))))
            && !others.iter().any(|tank| self.is_within(tank.centre, self.radius() + tank.radius()))
    }

    /// Turns to face `way`, or if it does already, moves that way if there is room.
    pub fn drive(&mut self, way: Direction, walls: &Grid, others: &[Tank]) {
        let moved = Self { centre: self.centre + way, ..*self };
        if self.facing != way {
            self.facing = way;
        } else if moved.fits(walls, others) {
            *self = moved;
        }
    }

    /// Draws the tank of one of two players, who must tell them apart in one colour too.
    pub fn draw_numbered(self, player: u32, screen: &mut Screen) {
        let (skin, tint) =
            if player == 1 { (Cell::ON, Tint::Blue) } else { (Cell::glyph('X'), Tint::Green) };
        screen.paint(self.cells(), skin.tinted(tint));
        screen.set(self.centre, Cell::digit(player).tinted(tint));
    }

    /// A shot in front of each barrel.
    pub fn volley(self, now: u32, pace: u32) -> impl Iterator<Item = Shot> {
        let barrels: &[i32] = if self.kind == Kind::Boss { &[-2, 0, 2] } else { &[0] };
        let (ahead, reach) = (Point::from(self.facing), self.radius() + 1);
        barrels.iter().map(move |side| Shot {
            at: self.centre + (ahead.x * reach + ahead.y * side, ahead.y * reach + ahead.x * side),
            heading: self.facing,
            hostile: self.kind != Kind::Player,
            by_partner: false,
            pace,
            moves_at: now + pace,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub at: Point,
    pub heading: Direction,
    /// Whether an enemy fired it.
    pub hostile: bool,
    /// Whether player 2 did.
    #[serde(default)]
    pub by_partner: bool,
    /// The ticks that it takes over a cell.
    pub pace: u32,
    pub moves_at: u32,
}

impl Shot {
    /// The same shot, fired by this player.
    pub fn of(self, player: u32) -> Self {
        Self { by_partner: player == 2, ..self }
    }

    /// Who fired it, unless it is hostile.
    pub fn player(self) -> u32 {
        if self.by_partner { 2 } else { 1 }
    }
}
