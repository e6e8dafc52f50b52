//! Two players against each other. Their orders wait for the tick and are then carried out
//! together, so that neither is ever first.

use crate::battle::PLAYER_SHOTS;
use crate::tank::{Shot, Tank};
use crate::*;
use brick_sdk::parts::opponent;

const ROUNDS_TO_WIN: u32 = 3;
/// So that drawn rounds can't go on for ever.
const MOST_ROUNDS: u32 = 7;
const ROUND_TICKS: u32 = 60 * SECOND;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Orders {
    drive: Option<Direction>,
    fire: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Versus {
    pub walls: Grid,
    pub tanks: PerPlayer<Tank>,
    pub shots: Vec<Shot>,
    controls: PerPlayer<Controls>,
    orders: PerPlayer<Orders>,
    is_hit: PerPlayer<bool>,
    round: u32,
}

impl Versus {
    pub fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        match (state, event) {
            (Ready, Enter) => self.line_up(),
            (Ready, Tick) if cx.after(SECOND) => Duelling,
            (Duelling, Tick) => self.advance(cx),
            (Duelling, _) => {
                let orders = &mut self.orders[cx.player()];
                match self.controls[cx.player()].read(event, cx) {
                    Some(Command::Drive(way)) => orders.drive = Some(way),
                    Some(Command::Fire) => orders.fire = true,
                    None => {}
                }
                Duelling
            }
            (RoundOver, Tick) if cx.after(3 * SECOND / 2) => self.standing(cx),
            _ => cx.idle(state),
        }
    }

    /// Each half of the field is the other turned round.
    fn line_up(&mut self) -> State {
        let tank = |x, y, facing| Tank { centre: Point::new(x, y), facing, ..Tank::default() };
        *self = Self {
            walls: Wave::new(Level::FIRST, self.round).walls(),
            tanks: PerPlayer::new(tank(1, 18, Direction::Up), tank(8, 1, Direction::Down)),
            round: self.round + 1,
            ..Self::default()
        };
        Ready
    }

    fn advance(&mut self, cx: &mut Context) -> State {
        let orders = std::mem::take(&mut self.orders);
        self.drive(orders);
        self.settle(cx);
        let pace = cx.level().pace(5, 2);
        if cx.every(pace) {
            self.move_shots();
        }
        for (player, &tank) in self.tanks.iter() {
            let flying = self.shots.iter().filter(|shot| shot.player() == player).count();
            if orders[player].fire && flying < PLAYER_SHOTS {
                self.shots.extend(tank.volley(cx.time(), pace).map(|shot| shot.of(player)));
                cx.sound(Sound::Shoot);
            }
        }
        self.settle(cx);
        match (self.is_hit[1], self.is_hit[2]) {
            (false, false) if !cx.after(ROUND_TICKS) => return Duelling,
            (false, true) => cx.add_score_for(1, 1),
            (true, false) => cx.add_score_for(2, 1),
            _ => {}
        }
        cx.sound(Sound::Crash);
        RoundOver
    }

    /// If both drive into the same gap, neither gets it.
    fn drive(&mut self, orders: PerPlayer<Orders>) {
        let mut moved = self.tanks;
        for (player, tank) in moved.iter_mut() {
            if let Some(way) = orders[player].drive {
                tank.drive(way, &self.walls, &[self.tanks[opponent(player)]]);
            }
        }
        if moved[1].fits(&self.walls, &[moved[2]]) {
            self.tanks = moved;
        }
    }

    /// Two shots that would swap places cancel each other.
    fn move_shots(&mut self) {
        let before = self.shots.clone();
        self.shots.retain_mut(|shot| {
            shot.at += shot.heading;
            !before
                .iter()
                .any(|other| other.at == shot.at && other.heading == shot.heading.opposite())
        });
    }

    /// Spends every shot that has met something.
    fn settle(&mut self, cx: &mut Context) {
        let (shots, walls) = (std::mem::take(&mut self.shots), self.walls.clone());
        for shot in &shots {
            let target = opponent(shot.player());
            if walls.has(shot.at) {
                self.walls.set(shot.at, false);
                cx.sound(Sound::Hit);
            } else if self.tanks[target].covers(shot.at) {
                self.is_hit[target] = true;
            } else if shot.at.on_field()
                && !shots.iter().any(|other| other.at == shot.at && other.player() == target)
            {
                self.shots.push(*shot);
            }
        }
    }

    fn standing(&self, cx: &Context) -> State {
        let (first, second) = (cx.score_of(1), cx.score_of(2));
        if first.max(second) < ROUNDS_TO_WIN && self.round < MOST_ROUNDS {
            return Ready;
        }
        match first.cmp(&second) {
            std::cmp::Ordering::Greater => WonBy1,
            std::cmp::Ordering::Less => WonBy2,
            std::cmp::Ordering::Equal => Drawn,
        }
    }

    pub fn draw(&self, state: State, screen: &mut Screen) {
        screen.paint(self.walls.bricks(), Cell::ON);
        screen.paint(self.shots.iter().map(|shot| shot.at), Cell::ON.tinted(Tint::Orange));
        for (player, tank) in self.tanks.iter() {
            tank.draw_numbered(player, screen);
            if self.is_hit[player] {
                screen.paint(tank.cells(), Cell::glyph('*').tinted(Tint::Red));
            }
        }
        screen.add_stat("ROUND", self.round);
        screen.set_caption(match (state, self.is_hit[1], self.is_hit[2]) {
            (Ready, ..) => "Get ready",
            (RoundOver, true, false) => "Player 1 is hit",
            (RoundOver, false, true) => "Player 2 is hit",
            (RoundOver, true, true) => "Both are hit: a draw",
            (RoundOver, ..) => "Time is up: a draw",
            _ => "",
        });
    }
}
