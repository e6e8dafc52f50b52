//! The road of each variant, behind one set of questions.

use crate::car::CAR;
use crate::traffic::{Lanes, Traffic};
use crate::tunnel::Tunnel;
use brick_sdk::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
pub enum Road {
    Open(Traffic),
    Tunnel(Tunnel),
}

impl Default for Road {
    fn default() -> Self {
        Self::new(1)
    }
}

impl Road {
    /// The variant's road, with nothing in the way yet.
    pub fn new(variant: u32) -> Self {
        match variant {
            1 => Self::Open(Traffic::new(Lanes::Two)),
            2 => Self::Open(Traffic::new(Lanes::Three)),
            _ => Self::Tunnel(Tunnel::default()),
        }
    }

    pub fn is_tunnel(&self) -> bool {
        matches!(self, Self::Tunnel(_))
    }

    /// The column where the car starts.
    pub fn start(&self) -> i32 {
        match self {
            Self::Open(traffic) if traffic.lanes == Lanes::Two => 2,
            _ => 3,
        }
    }

    /// Where steering to one `side` (-1 or 1) takes a car, if there is road there.
    pub fn beside(&self, car: i32, side: i32) -> Option<i32> {
        match self {
            Self::Open(traffic) => {
                Some(car + side * CAR.width()).filter(|to| traffic.lanes.columns().contains(to))
            }
            Self::Tunnel(_) => Some(car + side).filter(|to| (0..=WIDTH - CAR.width()).contains(to)),
        }
    }

    /// Brings it down by one row, and returns the points earned. `stage` is the level, but goes on
    /// past 10.
    pub fn shift(&mut self, stage: u32, dice: &mut impl Random) -> u32 {
        match self {
            Self::Open(traffic) => traffic.shift(stage, dice),
            Self::Tunnel(tunnel) => tunnel.shift(Level::new(stage), dice),
        }
    }

    /// The cells that the car must not touch.
    pub fn obstacles(&self) -> Vec<Point> {
        match self {
            Self::Open(traffic) => traffic.cars().collect(),
            Self::Tunnel(tunnel) => tunnel.walls().collect(),
        }
    }

    pub fn draw(&self, screen: &mut Screen) {
        match self {
            Self::Open(traffic) => {
                screen.paint(traffic.kerbs(), Cell::ON);
                screen.paint(traffic.cars(), Cell::ON.tinted(Tint::Red));
            }
            Self::Tunnel(tunnel) => screen.paint(tunnel.walls(), Cell::ON),
        }
    }
}
