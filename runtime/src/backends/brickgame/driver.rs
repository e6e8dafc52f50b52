//! The front end that a library expects: it turns ticks and buttons into calls, by its habits.

use super::clock::{self, MILLISECOND};
use super::guest::Guest;
use super::habits::Pace;
use super::sight::{GameInfo, Layout, Sight};
use super::{Announce, Habits, Plan};
use brick_sdk::host::Fault;
use brick_sdk::{Button, Level, SECOND};

/// A state machine may take this many updates to act on a key.
const SETTLING: u32 = 4;
/// How far ahead of its time a key may take an update, from a library that counts them.
const ADVANCE: u64 = 200 * MILLISECOND;
/// How far the library's sleeps may take its clock beyond the console's before updates wait.
const LEAD: u64 = 50 * MILLISECOND;
/// A `speed` above this is milliseconds, not a rank.
const TOP_RANK: i32 = 20;

pub(super) struct Driver {
    guest: Guest,
    habits: Habits,
    info: GameInfo,
    pub(super) sight: Sight,
    pub(super) ticks: u32,
    /// For the trial: the library's clock stands still.
    pub(super) frozen: bool,
    update_at: u64,
    fall_at: u64,
    /// Judged by the first `speed`, as milliseconds shrink and ranks grow.
    speed_is_rank: Option<bool>,
}

impl Driver {
    /// Opens the library and starts its game.
    pub(super) fn start(plan: &Plan, seed: u32, announce: Announce) -> Result<Self, Fault> {
        let mut driver = Self {
            guest: Guest::open(plan, seed, announce)?,
            habits: plan.habits.clone(),
            info: GameInfo::default(),
            sight: Sight::default(),
            ticks: 0,
            frozen: false,
            update_at: 0,
            fall_at: 0,
            speed_is_rank: None,
        };
        for key in &plan.habits.start {
            if let Some(key) = key {
                driver.guest.input(*key as i32, plan.habits.hold);
            }
            driver.info = driver.guest.update();
        }
        if driver.habits.pace == Pace::Clock {
            driver.update(SETTLING);
        }
        driver.look();
        (driver.update_at, driver.fall_at) = (driver.period(), driver.step());
        Ok(driver)
    }

    fn now(&self) -> u64 {
        u64::from(self.ticks) * 1000 * MILLISECOND / u64::from(SECOND)
    }

    /// The library's `speed`, if it is fit for the panel.
    pub(super) fn rank(&self) -> Option<u32> {
        self.speed_is_rank.filter(|&rank| rank).and(self.sight.speed.try_into().ok())
    }

    /// The time of one step, for a library that leaves that to its front end.
    fn step(&self) -> u64 {
        let millis = match self.speed_is_rank {
            Some(false) => self.sight.speed.clamp(20, 2000) as u32,
            _ => Level::new(self.sight.level.max(0) as u32).pace(600, 100),
        };
        u64::from(millis) * MILLISECOND
    }

    fn period(&self) -> u64 {
        match self.habits.pace {
            Pace::Clock => 0,
            Pace::Every(millis) => u64::from(millis) * MILLISECOND,
            Pace::Speed => self.step(),
        }
    }

    /// Makes up to so many updates, fewer if the library sleeps. True if it made one.
    fn update(&mut self, most: u32) -> bool {
        let (limit, mut made) = (if self.frozen { 0 } else { self.now() } + LEAD, 0);
        while made < most && clock::now() <= limit {
            if let Some(action) = self.habits.idle {
                self.guest.input(action, self.habits.hold);
            }
            self.info = self.guest.update();
            made += 1;
        }
        made > 0
    }

    fn look(&mut self) {
        self.sight = self.info.look(&self.habits);
        if self.sight.speed > 0 {
            self.speed_is_rank.get_or_insert(self.sight.speed <= TOP_RANK);
        }
    }

    pub(super) fn tick(&mut self) {
        self.ticks += 1;
        let now = self.now();
        if !self.frozen {
            clock::advance(now);
        }
        if let Some(hold) = self.habits.fall.filter(|_| now >= self.fall_at) {
            self.fall_at += self.step();
            self.guest.input(Button::Down as i32, hold);
        }
        let Some(late) = now.checked_sub(self.update_at) else { return };
        let period = self.period();
        let due = late.checked_div(period).unwrap_or(0) + 1;
        self.update_at += due * period;
        if self.update(due as u32) {
            self.look();
        }
    }

    /// Lets a state machine come to rest before a key. Between two pieces it may lose the key, or
    /// loop for ever.
    pub(super) fn settle(&mut self) {
        if self.habits.pace == Pace::Clock && self.update(SETTLING) {
            self.look();
        }
    }

    /// `None` goes through the same motions with no key, for the trial to compare with.
    pub(super) fn press(&mut self, key: Option<Button>) {
        if let Some(key) = key {
            let hold = self.habits.hold || self.habits.boost && key == Button::Action;
            self.guest.input(key as i32, hold);
        }
        self.show_key();
    }

    pub(super) fn repeat(&mut self, key: Button) {
        if self.habits.repeat.contains(&key) {
            self.press(Some(key));
        }
    }

    pub(super) fn release(&mut self, key: Button) {
        if self.habits.boost && key == Button::Action {
            self.guest.input(key as i32, false);
        }
    }

    /// Shows what a key has done at once, without speeding the game up.
    fn show_key(&mut self) {
        let period = self.period();
        let updates = match self.habits.pace {
            Pace::Clock => SETTLING,
            Pace::Every(_) => (self.update_at <= self.now() + ADVANCE).into(),
            Pace::Speed => 0,
        };
        if self.update(updates) {
            self.update_at += period;
            return self.look();
        }
        // The last update's field often shows it already, unless that has been erased or freed.
        let seen = self.info.look(&self.habits);
        if seen.is_whole() && seen.lit() == self.sight.lit() {
            self.sight.field = seen.field;
        }
    }

    pub(super) fn layout(&self) -> Layout {
        self.info.layout()
    }

    /// Many write their score file now, and some only on the call after.
    pub(super) fn terminate(&mut self) {
        if self.sight.is_whole() {
            self.guest.input(Button::Terminate as i32, self.habits.hold);
            self.update(1);
        }
    }
}
