//! The variant that starts gently, and pays for aim.

use crate::formation::{Formation, INVADER};
use brick_sdk::prelude::*;

const LONGEST_STREAK: u32 = 5;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Armour {
    Whole,
    /// The next hit destroys the invader, unless a miss comes first.
    Cracked,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Arcade {
    bombs_from: u32,
    /// The hits since the last miss.
    streak: u32,
    /// That of the top rank, whose invaders are the first of the formation.
    pub armour: Vec<Armour>,
}

impl Arcade {
    /// A wave or a life begins, with a truce. The first of a game leaves time to find the keys.
    pub fn new(cx: &Context) -> Self {
        let is_first = cx.time() == 0;
        let truce = if is_first { cx.level().pace(8 * SECOND, 2 * SECOND) } else { SECOND };
        let armour = vec![Armour::Whole; 3];
        Self { bombs_from: cx.time() + truce, streak: 0, armour }
    }

    /// Whether armour stops a shot in this cell.
    pub fn stops(&mut self, shot: Point, formation: &Formation) -> bool {
        let is_hit = |&invader: &Point| overlap([shot], INVADER.at(invader));
        let mut armoured = formation.invaders.iter().take(self.armour.len());
        let Some(place) = armoured.position(is_hit) else { return false };
        if self.armour[place] == Armour::Cracked {
            self.armour.remove(place);
            return false;
        }
        self.armour[place] = Armour::Cracked;
        true
    }

    pub fn is_truce(&self, cx: &Context) -> bool {
        !cx.reached(self.bombs_from)
    }

    /// Counts a hit, and returns what its points are multiplied by.
    pub fn hit(&mut self) -> u32 {
        self.streak = (self.streak + 1).min(LONGEST_STREAK);
        self.streak
    }

    /// After the truce, a miss with no streak to lose brings the formation down a row.
    pub fn miss(&mut self, formation: &mut Formation, cx: &Context) {
        if self.streak == 0 && !self.is_truce(cx) {
            formation.invaders.iter_mut().for_each(|invader| invader.y += 1);
        }
        self.streak = 0;
        self.armour.fill(Armour::Whole);
    }

    pub fn draw(&self, formation: &Formation, screen: &mut Screen) {
        for (&invader, &armour) in formation.invaders.iter().zip(&self.armour) {
            if armour == Armour::Whole {
                screen.paint(INVADER.at(invader), Cell::glyph('X').tinted(Tint::Purple));
            }
        }
        screen.add_stat("STREAK", self.streak);
    }
}
