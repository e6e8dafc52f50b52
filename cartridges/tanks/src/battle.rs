//! One wave's battle: who enters where, and what each shot hits.

use crate::enemy::{Enemy, View};
use crate::magazine::Magazine;
use crate::sounds;
use crate::tank::{Kind, Shot, Tank};
use crate::wave::Wave;
use brick_sdk::parts::PerPlayer;
use brick_sdk::prelude::*;

pub const CORNERS: [Point; 4] =
    [Point::new(1, 1), Point::new(8, 1), Point::new(8, 18), Point::new(1, 18)];
/// No enemy enters within so many rows and columns of the player's centre.
const SAFE_REACH: i32 = 6;
const ENTRY_TICKS: u32 = 90;
pub const PLAYER_SHOTS: usize = 2;
const PLAYER_SHOT_PACE: u32 = 2;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Battle {
    wave: Wave,
    pub walls: Grid,
    pub player: Tank,
    pub player_is_hit: bool,
    pub enemies: Vec<Enemy>,
    pub shots: Vec<Shot>,
    /// The hunters that have yet to enter.
    pub reserve: u32,
    next_entry: u32,
    pub boss_waits: bool,
    /// Player 2's tank.
    #[serde(default)]
    pub partner: Option<Tank>,
    /// Whether the tank that was hit is that one.
    #[serde(default)]
    partner_is_hit: bool,
    /// Without them, shells never run out.
    #[serde(default)]
    pub magazines: Option<PerPlayer<Magazine>>,
}

impl Battle {
    pub fn new(wave: Wave) -> Self {
        let (walls, reserve, boss_waits) = (wave.walls(), wave.hunters(), wave.has_boss());
        Self { wave, walls, reserve, boss_waits, ..Self::default() }
    }

    pub fn call_boss(&mut self) {
        (self.walls, self.boss_waits) = (Grid::default(), false);
        self.enemies = vec![Enemy::new(Kind::Boss, Point::default(), self.wave.boss_armour(), 0)];
    }

    /// Sends everyone back to their starting places. Damage to the walls and the boss stays.
    pub fn deploy(&mut self, cx: &mut Context) {
        (self.player_is_hit, self.next_entry) = (false, cx.time() + ENTRY_TICKS);
        self.shots.clear();
        self.partner_is_hit = false;
        self.magazines = (cx.variant() != crate::CLASSIC).then(PerPlayer::default);
        if let Some(armour) = self.boss_armour() {
            self.line_up(17, cx);
            self.enemies = vec![Enemy::new(Kind::Boss, Point::new(7, 2), armour, cx.time())];
        } else {
            self.line_up(10, cx);
            self.reserve += self.enemies.drain(..).count() as u32;
            (0..self.wave.crowd()).for_each(|_| self.send_hunter(cx));
        }
    }

    fn line_up(&mut self, row: i32, cx: &Context) {
        let tank = |x| Tank { centre: Point::new(x, row), ..Tank::default() };
        (self.player, self.partner) =
            if cx.players() == 2 { (tank(2), Some(tank(7))) } else { (tank(4), None) };
    }

    fn players(&self) -> impl Iterator<Item = Tank> + use<> {
        [self.player].into_iter().chain(self.partner)
    }

    fn tank_of(&mut self, player: u32) -> &mut Tank {
        self.partner.as_mut().filter(|_| player == 2).unwrap_or(&mut self.player)
    }

    /// The centre of the tank that was hit.
    pub fn wreck(&self) -> Point {
        self.partner.filter(|_| self.partner_is_hit).unwrap_or(self.player).centre
    }

    /// The centre of the player that an enemy hunts: the nearer, or by lot.
    fn prey(&self, enemy: Tank, cx: &mut Context) -> Point {
        let Some(partner) = self.partner else { return self.player.centre };
        let mut centres = [self.player.centre, partner.centre];
        cx.shuffle(&mut centres);
        let [one, other] = centres;
        if one.distance(enemy.centre) <= other.distance(enemy.centre) { one } else { other }
    }

    pub fn boss_armour(&self) -> Option<u32> {
        self.enemies.iter().find(|enemy| enemy.tank.kind == Kind::Boss).map(|boss| boss.armour)
    }

    pub fn is_won(&self) -> bool {
        self.enemies.is_empty() && self.reserve == 0
    }

    /// The time when something next moves by itself.
    pub fn next_move(&self) -> u32 {
        let shots = self.shots.iter().map(|shot| shot.moves_at);
        let enemies = self.enemies.iter().map(|enemy| enemy.acts_at);
        let magazines = self.magazines.iter().flat_map(PerPlayer::iter);
        let refills = magazines.filter_map(|(_, magazine)| magazine.next_refill());
        shots.chain(enemies).chain(refills).fold(self.next_entry, u32::min)
    }

    pub fn drive_player(&mut self, way: Direction, cx: &mut Context) {
        let before = *self.tank_of(cx.player());
        let mut tank = before;
        tank.drive(way, &self.walls, &self.tanks_but(before));
        if tank != before {
            *self.tank_of(cx.player()) = tank;
            cx.sound(if before.facing == way { Sound::Move } else { Sound::Turn });
        }
        self.settle(cx);
    }

    pub fn fire_player(&mut self, cx: &mut Context) {
        let player = cx.player();
        let flying = self.shots.iter().filter(|shot| !shot.hostile && shot.player() == player);
        if flying.count() >= PLAYER_SHOTS {
            return;
        }
        if self.magazines.as_mut().is_none_or(|magazines| magazines[player].take(cx.time())) {
            let volley = self.tank_of(player).volley(cx.time(), PLAYER_SHOT_PACE);
            self.fire(volley.map(|shot| shot.of(player)), cx);
        } else {
            cx.sound(Sound::Refuse);
        }
    }

    /// Moves all that is due. Things move one at a time, so nothing passes through anything else.
    pub fn advance(&mut self, cx: &mut Context) {
        let now = cx.time();
        for (_, magazine) in self.magazines.iter_mut().flat_map(PerPlayer::iter_mut) {
            magazine.refill(now);
        }
        while let Some(shot) = self.shots.iter_mut().find(|shot| shot.moves_at <= now) {
            shot.at += shot.heading;
            shot.moves_at = now.saturating_add(shot.pace);
            self.settle(cx);
        }
        while let Some(due) = self.enemies.iter().position(|enemy| enemy.acts_at <= now) {
            let others = self.tanks_but(self.enemies[due].tank);
            let player = self.prey(self.enemies[due].tank, cx);
            let view = View { walls: &self.walls, player, others: &others };
            if self.enemies[due].act(&view, self.wave, cx) {
                self.fire(self.enemies[due].tank.volley(now, self.wave.shot_pace()), cx);
            }
            self.settle(cx);
        }
        if self.next_entry <= now {
            self.next_entry = now + ENTRY_TICKS;
            self.send_hunter(cx);
        }
    }

    fn fire(&mut self, volley: impl Iterator<Item = Shot>, cx: &mut Context) {
        cx.sound(Sound::Shoot);
        self.shots.extend(volley);
        self.settle(cx);
    }

    fn send_hunter(&mut self, cx: &mut Context) {
        if self.reserve == 0 || self.enemies.len() >= self.wave.crowd() {
            return;
        }
        // Each starts a little out of step, so that they don't all fire at once.
        let now = cx.time() + cx.below(self.wave.beat());
        let tanks: Vec<Tank> = self.tanks().collect();
        let has_room = |hunter: &Enemy| {
            hunter.tank.fits(&self.walls, &tanks)
                && !self.players().any(|player| player.is_within(hunter.tank.centre, SAFE_REACH))
                && !self.shots.iter().any(|shot| hunter.tank.is_within(shot.at, 1))
        };
        let hunters = CORNERS.map(|corner| Enemy::new(Kind::Hunter, corner, 1, now));
        if let Some(hunter) = cx.pick(hunters.into_iter().filter(has_room)) {
            self.enemies.push(hunter);
            self.reserve -= 1;
        }
    }

    /// Spends every shot that has met something.
    fn settle(&mut self, cx: &mut Context) {
        let shots = std::mem::take(&mut self.shots);
        for shot in &shots {
            let meets = |other: &Shot| {
                other.at == shot.at
                    && (other.heading, other.hostile) != (shot.heading, shot.hostile)
            };
            if shot.at.on_field() && !self.strikes(shot, cx) && !shots.iter().any(meets) {
                self.shots.push(*shot);
            }
        }
    }

    /// Whether the shot is in a wall or a tank. If so, it does its damage.
    fn strikes(&mut self, shot: &Shot, cx: &mut Context) -> bool {
        if self.walls.has(shot.at) {
            self.walls.set(shot.at, false);
            cx.sound(Sound::Hit);
            return true;
        }
        if self.players().any(|player| player.covers(shot.at)) {
            self.player_is_hit |= shot.hostile;
            self.partner_is_hit |= shot.hostile && !self.player.covers(shot.at);
            return true;
        }
        let Some(enemy) = self.enemies.iter_mut().find(|enemy| enemy.tank.covers(shot.at)) else {
            return false;
        };
        if !shot.hostile && enemy.hurt() {
            let slain_boss = enemy.armour == 0 && enemy.tank.kind == Kind::Boss;
            cx.add_score_for(shot.player(), cx.level().get() * if slain_boss { 100 } else { 10 });
            cx.play(sounds::ENEMY_HIT);
            if let Some(magazines) = &mut self.magazines {
                magazines[shot.player()].add();
            }
            self.enemies.retain(|enemy| enemy.armour > 0);
        }
        true
    }

    pub fn tanks(&self) -> impl Iterator<Item = Tank> {
        self.enemies.iter().map(|enemy| enemy.tank).chain(self.players())
    }

    fn tanks_but(&self, one: Tank) -> Vec<Tank> {
        self.tanks().filter(|&tank| tank != one).collect()
    }

    pub fn draw(&self, screen: &mut Screen) {
        screen.paint(self.walls.bricks(), Cell::ON);
        if let Some(partner) = self.partner {
            self.player.draw_numbered(1, screen);
            partner.draw_numbered(2, screen);
        } else {
            screen.paint(self.player.cells(), Cell::ON.tinted(Tint::Blue));
        }
        match (self.magazines, self.partner) {
            (Some(magazines), Some(_)) => {
                screen.add_stat("SHELLS 1", magazines[1].shells);
                screen.add_stat("SHELLS 2", magazines[2].shells);
            }
            (Some(magazines), None) => screen.add_stat("SHELLS", magazines[1].shells),
            (None, _) => {}
        }
        for enemy in &self.enemies {
            let cell = if enemy.is_fleeing() { Cell::BLINK } else { Cell::ON };
            screen.paint(enemy.tank.cells(), cell.tinted(Tint::Red));
        }
        for shot in &self.shots {
            let tint = if shot.hostile { Tint::Orange } else { Tint::Cyan };
            screen.set(shot.at, Cell::ON.tinted(tint));
        }
    }
}
