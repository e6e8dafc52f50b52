//! The variant in which aim pays: ten walls, bombs, streaks, and a bonus for few returns.

use crate::sounds;
use brick_sdk::prelude::*;

pub const WALLS: [&str; 10] = [
    "..........
     ..######..
     ..######..
     ..........",
    "###....###
     ###....###
     ..........
     ...####...",
    "....##....
     ..##..##..
     ##..##..##
     ..##..##..",
    "#.#.##.#.#
     #.#.##.#.#
     #.#.##.#.#
     ..........",
    ".##....##.
     ####..####
     .########.
     ...####...",
    "##########
     ..........
     ##########
     ..........",
    "########..
     ..########
     ####......
     ......####",
    "..######..
     .##.##.##.
     ##########
     #..#..#..#",
    "####..####
     #..#..#..#
     #..####..#
     ##########",
    "##########
     ##########
     ####..####
     ##########",
];

const BOMBS: usize = 2;
/// The returns after which a wall's bonus is gone.
const PAR: u32 = 20;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Arcade {
    /// The bricks that take their neighbours with them.
    pub bombs: Vec<Point>,
    /// The bricks broken since the ball left the paddle.
    streak: u32,
    returns: u32,
}

impl Arcade {
    pub fn new(bricks: &Grid, dice: &mut impl Random) -> Self {
        let mut bombs: Vec<Point> = bricks.bricks().collect();
        dice.shuffle(&mut bombs);
        bombs.truncate(BOMBS);
        Self { bombs, ..Self::default() }
    }

    /// The ball leaves the paddle, by a serve or a return.
    pub fn count_return(&mut self) {
        self.streak = 0;
        self.returns += 1;
    }

    /// Sets off the bombs among the bricks that the ball has broken, and scores them all. Each
    /// brick of a streak is worth one more than the last.
    pub fn score(&mut self, mut broken: u32, bricks: &mut Grid, cx: &mut Context) {
        while let Some(place) = self.bombs.iter().position(|&bomb| !bricks.has(bomb)) {
            let corner = self.bombs.remove(place) - (1, 1);
            for at in Sprite::new(&["###"; 3]).at(corner) {
                broken += u32::from(bricks.has(at));
                bricks.set(at, false);
            }
            cx.play(sounds::BLAST);
        }
        for _ in 0..broken {
            self.streak += 1;
            cx.add_score(self.streak * cx.level().get());
        }
    }

    /// What the wall would pay at level 1 if it fell now.
    pub fn bonus(&self) -> u32 {
        5 * PAR.saturating_sub(self.returns)
    }

    pub fn draw(&self, screen: &mut Screen) {
        screen.paint(&self.bombs, Cell::glyph('*').tinted(Tint::Red));
        screen.add_stat("STREAK", self.streak);
        screen.add_stat("BONUS", self.bonus());
    }
}
