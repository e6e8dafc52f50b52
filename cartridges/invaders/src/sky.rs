//! All that is on the field, and what happens when two things meet.

use crate::arcade::Arcade;
use crate::cannon::{CANNON, CANNON_ROW};
use crate::formation::Formation;
use crate::sounds;
use brick_sdk::prelude::*;

const SHIELDS: Sprite = Sprite::new(&["##....##"; 2]);
const SAUCER: Sprite = Sprite::new(&["###"]);

const SHOT_TICKS: u32 = 2;
const SAUCER_TICKS: u32 = 15;
const TICKS_TO_SAUCER: u32 = 10 * SECOND;
/// The fewest ticks in which a new bomb reaches the cannon, and rows between two bombs. They leave
/// time to see each bomb and to step aside.
const WARNING: u32 = 40;
const BOMB_GAP: i32 = 6;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Sky {
    pub formation: Formation,
    /// The muzzle's column. At an edge one wing is off the field.
    pub cannon: i32,
    pub shields: Vec<Point>,
    pub shot: Option<Point>,
    pub bombs: Vec<Point>,
    /// Its left cell.
    pub saucer: Option<Point>,
    stage: u32,
    marches_at: u32,
    saucer_at: u32,
    #[serde(default)]
    pub arcade: Option<Arcade>,
}

impl Sky {
    pub fn new(stage: u32) -> Self {
        let (formation, shields) = (Formation::new(stage.into()), SHIELDS.at((1, 15)).collect());
        Self { formation, shields, stage, cannon: 4, ..Self::default() }
    }

    /// Clears the air, and gives the player a second before the march.
    pub fn regroup(&mut self, now: u32) {
        self.formation.return_to_top();
        (self.shot, self.saucer, self.bombs) = (None, None, Vec::new());
        (self.marches_at, self.saucer_at) = (now + SECOND, now + TICKS_TO_SAUCER);
    }

    pub fn muzzle(&self) -> Point {
        Point::new(self.cannon, CANNON_ROW)
    }

    fn cannon_cells(&self) -> impl Iterator<Item = Point> {
        CANNON.at(self.muzzle() + Direction::Left)
    }

    pub fn cannon_is_hit(&self) -> bool {
        overlap(self.cannon_cells(), self.bombs.iter().copied())
    }

    pub fn fire(&mut self, cx: &mut Context) {
        if self.shot.is_none() {
            self.shot = Some(self.muzzle() + Direction::Up);
            cx.sound(Sound::Shoot);
            self.collide(cx);
        }
    }

    /// Whether anything moves on this tick.
    pub fn is_due(&self, cx: &Context) -> bool {
        cx.reached(self.marches_at)
            || cx.every(bomb_pace(cx.level()))
            || self.shot.is_some() && cx.every(SHOT_TICKS)
            || cx.reached(self.saucer_at)
    }

    /// Each kind moves in its turn and collides at once, so that no two can swap places unharmed.
    pub fn advance(&mut self, cx: &mut Context) {
        if cx.every(SHOT_TICKS) {
            self.shot = self.shot.map(|at| at + Direction::Up);
            let has_missed = self.shot.take_if(|at| !at.on_field()).is_some();
            if let Some(arcade) = self.arcade.as_mut().filter(|_| has_missed) {
                arcade.miss(&mut self.formation, cx);
            }
            self.collide(cx);
        }
        if cx.reached(self.saucer_at) {
            let to = self.saucer.unwrap_or(Point::new(WIDTH, 0)) + Direction::Left;
            self.saucer = Some(to).filter(|at| at.x > -SAUCER.width());
            self.saucer_at += if self.saucer.is_some() { SAUCER_TICKS } else { TICKS_TO_SAUCER };
            self.collide(cx);
        }
        if cx.reached(self.marches_at) {
            self.formation.march();
            self.marches_at += self.formation.pace(self.stage);
            sounds::march(self.formation.invaders.first().map_or(0, |at| at.x), cx);
            self.collide(cx);
        }
        if cx.every(bomb_pace(cx.level())) {
            self.bombs.iter_mut().for_each(|bomb| bomb.y += 1);
            self.bombs.retain(|bomb| bomb.on_field());
            self.drop_bomb(cx);
            self.collide(cx);
        }
    }

    /// Now and then. Half are aimed at the cannon.
    fn drop_bomb(&mut self, cx: &mut Context) {
        if self.arcade.as_ref().is_some_and(|arcade| arcade.is_truce(cx))
            || !cx.chance(cx.level().pace(3, 12), 24)
        {
            return;
        }
        let lowest = CANNON_ROW - WARNING.div_ceil(bomb_pace(cx.level())) as i32;
        let is_apart = |at: &Point| self.bombs.iter().all(|bomb| (bomb.y - at.y).abs() >= BOMB_GAP);
        let bays = self.formation.cells().map(|at| at + Direction::Down);
        let bays = bays.filter(|at| at.y <= lowest).filter(is_apart);
        let bomb = match cx.chance(1, 2) {
            true => bays.min_by_key(|at| (at.x - self.cannon).abs()),
            false => cx.pick(bays),
        };
        self.bombs.extend(bomb);
    }

    fn collide(&mut self, cx: &mut Context) {
        if self.shot.is_some_and(|at| self.strike(at, cx)) {
            self.shot = None;
        }
        self.bombs.retain(|&bomb| !take(&mut self.shields, bomb));
        self.shields.retain(|&shield| !overlap([shield], self.formation.cells()));
    }

    /// Destroys what the shot has met, and says whether there was anything.
    fn strike(&mut self, at: Point, cx: &mut Context) -> bool {
        if self.arcade.as_mut().is_some_and(|arcade| arcade.stops(at, &self.formation)) {
            cx.sound(Sound::Hit);
        } else if self.formation.shoot(at) {
            self.score(1, sounds::INVADER_HIT, cx);
        } else if self.saucer.take_if(|saucer| overlap([at], SAUCER.at(*saucer))).is_some() {
            self.saucer_at += TICKS_TO_SAUCER;
            self.score(5, sounds::SAUCER_HIT, cx);
        } else {
            return take(&mut self.bombs, at) || take(&mut self.shields, at);
        }
        true
    }

    fn score(&mut self, points: u32, tune: &str, cx: &mut Context) {
        cx.add_score(points * cx.level().get() * self.arcade.as_mut().map_or(1, Arcade::hit));
        cx.play(tune);
    }

    pub fn draw(&self, screen: &mut Screen) {
        screen.paint(&self.shields, Cell::DIM);
        screen.paint(self.formation.cells(), Cell::ON.tinted(Tint::Purple));
        if let Some(arcade) = &self.arcade {
            arcade.draw(&self.formation, screen);
        }
        screen
            .paint(self.saucer.iter().flat_map(|&at| SAUCER.at(at)), Cell::ON.tinted(Tint::Orange));
        screen.paint(self.cannon_cells().chain(self.shot), Cell::ON.tinted(Tint::Blue));
        // A blinking bomb would be faint for half of its fall.
        screen.paint(&self.bombs, Cell::glyph('*').tinted(Tint::Red));
    }
}

/// The ticks that a bomb takes to fall by one row.
pub fn bomb_pace(level: Level) -> u32 {
    level.pace(10, 5)
}

/// Removes a cell, and says whether it was there.
fn take(cells: &mut Vec<Point>, at: Point) -> bool {
    cells.extract_if(.., |cell| *cell == at).count() > 0
}
