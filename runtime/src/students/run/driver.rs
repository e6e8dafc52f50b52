//! The front end that a library expects: it turns ticks and buttons into calls, by its quirks.

use super::calls::OpenLibrary;
use super::clock::{self, MILLISECOND};
use super::snapshot::{GameInfo, Snapshot};
use crate::backends::child::Announce;
use crate::students::launch::LaunchConfig;
use crate::students::quirks::{EndSign, Pace, Quirks};
use brick_sdk::host::Fault;
use brick_sdk::{Button, SECOND};

/// A state machine may take this many updates to act on a key.
const SYNC_UPDATES: u32 = 4;
/// How far ahead of its time a key may take an update, from a library that counts them.
const ADVANCE: u64 = 200 * MILLISECOND;
/// How far the library's sleeps may take its clock beyond the console's before updates wait.
const LEAD: u64 = 50 * MILLISECOND;
/// A `speed` above this is milliseconds, not a rank.
const TOP_RANK: i32 = 20;
/// Longer than any step, even with a new piece still above the field.
pub const STILL: u32 = 5 * SECOND;

pub struct Driver {
    library: OpenLibrary,
    pub quirks: Quirks,
    pub info: GameInfo,
    pub snapshot: Snapshot,
    pub ticks: u32,
    /// For detection: the library's clock stands still.
    pub frozen: bool,
    update_at: u64,
    fall_at: u64,
    /// Judged by the first `speed`, as milliseconds shrink and ranks grow.
    speed_is_rank: Option<bool>,
    /// The snapshot that `is_over` last saw, and the tick at which that changed.
    judged: Option<(Snapshot, u32)>,
}

impl Driver {
    /// Opens the library and starts its game.
    pub fn start(config: &LaunchConfig, seed: u32, announce: Announce) -> Result<Self, Fault> {
        let mut driver = Self {
            library: OpenLibrary::open(config, seed, announce)?,
            quirks: config.quirks.clone(),
            info: GameInfo::default(),
            snapshot: Snapshot::default(),
            judged: None,
            ticks: 0,
            frozen: false,
            update_at: 0,
            fall_at: 0,
            speed_is_rank: None,
        };
        for key in &config.quirks.start {
            if let Some(key) = key {
                driver.library.input(*key as i32, config.quirks.hold);
            }
            driver.info = driver.library.update();
        }
        driver.sync();
        driver.take_snapshot();
        driver.update_at = driver.period();
        driver.fall_at = driver.step();
        Ok(driver)
    }

    fn now(&self) -> u64 {
        u64::from(self.ticks) * 1000 * MILLISECOND / u64::from(SECOND)
    }

    /// The library's `speed`, if it is fit for the panel.
    pub fn rank(&self) -> Option<u32> {
        self.speed_is_rank.filter(|&rank| rank).and(self.snapshot.speed.try_into().ok())
    }

    /// The time of one step, for a library that leaves that to its front end.
    fn step(&self) -> u64 {
        let millis = match self.speed_is_rank {
            Some(false) => self.snapshot.speed.clamp(20, 2000) as u32,
            _ => self.snapshot.level().pace(600, 100),
        };
        u64::from(millis) * MILLISECOND
    }

    fn period(&self) -> u64 {
        match self.quirks.pace {
            Pace::Clock => 0,
            Pace::Every(millis) => u64::from(millis) * MILLISECOND,
            Pace::Speed => self.step(),
        }
    }

    /// Makes up to so many updates, fewer if the library sleeps. True if it made one.
    fn update(&mut self, most: u32) -> bool {
        let limit = if self.frozen { LEAD } else { self.now() + LEAD };
        let mut made = 0;
        while made < most && clock::now() <= limit {
            if let Some(action) = self.quirks.idle {
                self.library.input(action, self.quirks.hold);
            }
            self.info = self.library.update();
            made += 1;
        }
        if made > 0 {
            self.take_snapshot();
        }
        made > 0
    }

    fn take_snapshot(&mut self) {
        self.snapshot = self.info.snapshot(&self.quirks);
        if self.snapshot.speed > 0 {
            self.speed_is_rank.get_or_insert(self.snapshot.speed <= TOP_RANK);
        }
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        let now = self.now();
        if !self.frozen {
            clock::advance(now);
        }
        if let Some(hold) = self.quirks.fall.filter(|_| now >= self.fall_at) {
            self.fall_at += self.step();
            self.library.input(Button::Down as i32, hold);
        }
        let Some(late) = now.checked_sub(self.update_at) else { return };
        let period = self.period();
        let due = late.checked_div(period).unwrap_or(0) + 1;
        self.update_at += due * period;
        self.update(due as u32);
    }

    /// Updates the library until its state machine has come to rest. A key that arrives between
    /// two pieces may be lost, or send it into an endless loop.
    pub fn sync(&mut self) {
        if self.quirks.pace == Pace::Clock {
            self.update(SYNC_UPDATES);
        }
    }

    /// `None` goes through the same motions with no key, for detection to compare with.
    pub fn press(&mut self, key: Option<Button>) {
        if let Some(key) = key {
            let hold = self.quirks.hold || self.quirks.boost && key == Button::Action;
            self.library.input(key as i32, hold);
        }
        // What the key has done is shown at once, without speeding the game up.
        let period = self.period();
        let updates = match self.quirks.pace {
            Pace::Clock => SYNC_UPDATES,
            Pace::Every(_) => (self.update_at <= self.now() + ADVANCE).into(),
            Pace::Speed => 0,
        };
        if self.update(updates) {
            self.update_at += period;
            return;
        }
        // The last update's field often shows it already, unless that has been erased or freed.
        let seen = self.info.snapshot(&self.quirks);
        if seen.is_whole() && seen.lit() == self.snapshot.lit() {
            self.snapshot.field = seen.field;
        }
    }

    pub fn release(&mut self, key: Button) {
        if self.quirks.boost && key == Button::Action {
            self.library.input(key as i32, false);
        }
    }

    /// The interface has no word for the end. Call this after every change.
    pub fn is_over(&mut self) -> bool {
        let sign = self.quirks.over;
        let (last, since) = self.judged.take().unwrap_or((self.snapshot.clone(), self.ticks));
        let changed_at = if last == self.snapshot { since } else { self.ticks };
        self.judged = Some((self.snapshot.clone(), changed_at));
        // The sign counts once it has been absent, as a title screen may show it too.
        let signalled = !last.shows(sign) && self.snapshot.shows(sign);
        let is_sure = self.quirks.fixed.contains("over");
        let freed = last.is_whole() && !self.snapshot.is_whole();
        // A win seldom has the same sign as a loss, so stillness counts for those with a sign too.
        let timeout = if sign == EndSign::Still { STILL } else { 2 * STILL };
        let stopped = self.ticks - changed_at >= timeout;
        let score_fell = last.score > 0 && self.snapshot.score == 0;
        if freed || signalled && (is_sure || !self.goes_on(|seen| seen.shows(sign))) {
            return true;
        }
        sign != EndSign::Never && (stopped || score_fell && !self.goes_on(|seen| seen.score == 0))
    }

    /// Tests a guess at the end by running the library's clock ahead, so that a true end is told on
    /// its own tick. The game goes on if the sign goes away, or the field changes more than once:
    /// a single change may be a wipe.
    fn goes_on(&mut self, shows_sign: impl Fn(&Snapshot) -> bool) -> bool {
        let at_sign = self.snapshot.clone();
        let mut moves = 0;
        let ahead = if self.quirks.dies_at_end { 0 } else { STILL };
        for _ in 0..ahead {
            let before = self.snapshot.field;
            self.tick();
            moves += u32::from(self.snapshot.field != before);
            if !self.snapshot.is_whole() {
                break;
            } else if moves > 1 || !shows_sign(&self.snapshot) {
                return true;
            }
        }
        self.snapshot = at_sign;
        false
    }

    /// Many write their score file now, and some only on the call after.
    pub fn terminate(&mut self) {
        if self.snapshot.is_whole() {
            self.library.input(Button::Terminate as i32, self.quirks.hold);
            self.update(1);
        }
    }
}
