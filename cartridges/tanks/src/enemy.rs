//! How an enemy hunts: it drives until it is in line with the player, takes aim, and fires.

use crate::tank::{Kind, Tank};
use crate::wave::Wave;
use brick_sdk::prelude::*;
use std::collections::VecDeque;

/// How long an enemy stands still after it enters.
pub const GRACE: u32 = SECOND;
/// The moves for which a boss that was hit flees, and can't be hurt.
const FLIGHT: u32 = 5;
/// An enemy that is in line comes no closer than this, from centre to centre.
const RANGE: i32 = 7;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Enemy {
    pub tank: Tank,
    /// The hits that it takes to destroy it.
    pub armour: u32,
    pub acts_at: u32,
    loaded_at: u32,
    /// Whether it faced the player after its last move. That is the player's warning.
    aimed: bool,
    flight_left: u32,
}

/// The rest of the battle, as one enemy sees it.
pub struct View<'a> {
    pub walls: &'a Grid,
    pub player: Point,
    /// Every tank but its own.
    pub others: &'a [Tank],
}

impl Enemy {
    /// One that has just entered, facing the far end of the field.
    pub fn new(kind: Kind, centre: Point, armour: u32, now: u32) -> Self {
        let facing = if centre.y < HEIGHT / 2 { Direction::Down } else { Direction::Up };
        let (tank, acts_at) = (Tank { kind, centre, facing }, now + GRACE);
        Self { tank, armour, acts_at, loaded_at: acts_at + GRACE, aimed: false, flight_left: 0 }
    }

    pub fn is_fleeing(self) -> bool {
        self.flight_left > 0
    }

    /// Takes a hit, and says whether it did harm.
    pub fn hurt(&mut self) -> bool {
        if self.is_fleeing() {
            return false;
        }
        (self.armour, self.flight_left) = (self.armour.saturating_sub(1), FLIGHT);
        true
    }

    /// Makes one move, and says whether that was to fire.
    pub fn act(&mut self, view: &View, wave: Wave, cx: &mut Context) -> bool {
        let now = cx.time();
        let was_aimed = std::mem::take(&mut self.aimed);
        if self.is_fleeing() {
            (self.flight_left, self.acts_at) = (self.flight_left - 1, now + wave.beat() / 2);
            let way = self.escape(view, cx);
            self.tank.drive(way, view.walls, view.others);
            return false;
        }
        self.acts_at = now + wave.beat();
        let Some(way) = line_of_fire(self.tank, view.player) else {
            // A whim now and then breaks up jams, and keeps the player guessing.
            let way = self.route(view).filter(|_| cx.chance(7, 8));
            let way = way.or_else(|| cx.pick(Direction::ALL)).unwrap_or_default();
            self.tank.drive(way, view.walls, view.others);
            return false;
        };
        self.aimed = true;
        if self.tank.facing == way && was_aimed && now >= self.loaded_at {
            self.loaded_at = now + wave.reload();
            return true;
        }
        if self.tank.facing != way || self.tank.centre.distance(view.player) > RANGE {
            self.tank.drive(way, view.walls, view.others);
        }
        false
    }

    /// The first step of a shortest way into line. Of equals it takes the one straight ahead.
    fn route(&self, view: &View) -> Option<Direction> {
        let ahead = self.tank.facing;
        let ways = [ahead, ahead.clockwise(), ahead.anticlockwise(), ahead.opposite()];
        let mut seen = Grid::default();
        let mut queue = VecDeque::from(ways.map(|way| (self.tank.centre + way, way)));
        while let Some((centre, first)) = queue.pop_front() {
            let there = Tank { centre, ..self.tank };
            if seen.has(centre) || !there.fits(view.walls, view.others) {
                continue;
            }
            if line_of_fire(there, view.player).is_some() {
                return Some(first);
            }
            seen.set(centre, true);
            queue.extend(ways.map(|way| (centre + way, first)));
        }
        None
    }

    /// A way with room, straight on if that isn't along the line of fire.
    fn escape(&self, view: &View, cx: &mut Context) -> Direction {
        let line = line_of_fire(self.tank, view.player);
        let is_open = |&way: &Direction| {
            line.is_none_or(|line| way != line && way != line.opposite())
                && Tank { centre: self.tank.centre + way, ..self.tank }
                    .fits(view.walls, view.others)
        };
        let ahead = self.tank.facing;
        let turn = || cx.pick(Direction::ALL.into_iter().filter(is_open));
        Some(ahead).filter(is_open).or_else(turn).unwrap_or(ahead)
    }
}

/// The way that a tank must face to hit the player, if it is in line. Walls don't count, as it can
/// shoot through them.
fn line_of_fire(tank: Tank, player: Point) -> Option<Direction> {
    // The boss lines up as exactly as its width allows. Its outer shots then pass on either side,
    // and the player can cancel the middle one.
    let (target, slack) = match tank.kind {
        Kind::Boss => (Point::new(player.x.clamp(2, WIDTH - 3), player.y.clamp(2, HEIGHT - 3)), 0),
        _ => (player, 1),
    };
    let Point { x, y } = target - tank.centre;
    if x.abs() <= slack {
        Some(if y < 0 { Direction::Up } else { Direction::Down })
    } else if y.abs() <= slack {
        Some(if x < 0 { Direction::Left } else { Direction::Right })
    } else {
        None
    }
}
