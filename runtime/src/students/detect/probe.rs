//! A throwaway process that plays one script on a library, and reports what it sees.

use crate::backends::{child, wire};
use crate::students::launch::LaunchConfig;
use crate::students::run::clock;
use crate::students::run::driver::Driver;
use crate::students::run::ending::STILL;
use crate::students::run::snapshot::{FieldShape, Snapshot};
use crate::students::system;
use brick_sdk::host::Fault;
use brick_sdk::{Button, Generator, SECOND};
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io;
use std::time::Duration;

pub const COMMAND: &str = "--try-brickgame";
/// Long enough for two steps of a slow piece that starts above the field.
pub const SHORT: u32 = 8 * SECOND;
pub const LONG: u32 = 150 * SECOND;
/// The processor time for a second of the game, beyond which it is in an endless loop. Unlike
/// the time of day, this doesn't depend on how busy the machine is.
const CPU_LIMIT: Duration = Duration::from_millis(200);

#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Script {
    pub ticks: u32,
    /// Each with its tick, in order. `None` makes the same calls without a key.
    pub keys: Vec<(u32, Option<Button>)>,
    /// The library's clock stands still.
    pub frozen: bool,
    /// It ends early once the field stands still, after trying whether keys still move it.
    pub until_still: bool,
    /// It ends where the console would take the game to be over.
    pub until_over: bool,
    /// Each call is announced. That is slow, and only a report needs it.
    pub names_calls: bool,
    /// As in a tape.
    pub seed: u64,
}

impl Script {
    pub fn of(keys: impl IntoIterator<Item = (u32, Option<Button>)>) -> Self {
        Self { ticks: SHORT, keys: keys.into_iter().collect(), ..Self::default() }
    }

    /// A key early enough for a fast snake, and again late enough for a slow piece.
    pub fn tapping(key: Option<Button>) -> Self {
        Self::of([4, 40, 130].map(|tick| (tick, key)))
    }

    /// Down, again and again, piles pieces up and runs a snake into the wall.
    pub fn losing() -> Self {
        let keys = (SECOND..LONG).step_by(8).map(|tick| (tick, Some(Button::Down)));
        Self { ticks: LONG, until_still: true, ..Self::of(keys) }
    }
}

/// The parts of an observation, sent as they are seen so that a crash loses none.
#[derive(Serialize, Deserialize)]
pub enum ProbeMessage {
    Calling(String),
    Changed(u32, Box<Snapshot>),
    Heap(u64),
    Threaded,
    Shape(FieldShape),
    Revived,
    /// The error is why the library can't be opened.
    Done(Result<(), Fault>),
}

/// Reads a [`Script`] from standard input, and writes [`ProbeMessage`]s.
pub fn serve(config: &LaunchConfig) -> io::Result<()> {
    let (mut requests, mut pipe) = child::connect(Duration::ZERO)?;
    let script: Script = wire::receive(&mut requests)?;
    let announce = match script.names_calls {
        true => child::announcer(pipe.try_clone()?, ProbeMessage::Calling),
        false => Box::new(|_: &str| {}),
    };
    system::limit_cpu_time(CPU_LIMIT);
    let mut driver = match Driver::start(config, &mut Generator::new(script.seed), announce) {
        Ok(driver) => driver,
        Err(fault) => return wire::send(&mut pipe, &ProbeMessage::Done(Err(fault))),
    };
    driver.frozen = script.frozen;
    let mut probe = Probe { driver, pipe, last_sent: None, moved_at: 0 };
    probe.play(&script)?;
    probe.send(ProbeMessage::Done(Ok(())))
}

struct Probe {
    driver: Driver,
    pipe: File,
    last_sent: Option<Snapshot>,
    /// The tick at which the field last changed.
    moved_at: u32,
}

impl Probe {
    fn send(&mut self, message: ProbeMessage) -> io::Result<()> {
        wire::send(&mut self.pipe, &message)
    }

    fn play(&mut self, script: &Script) -> io::Result<()> {
        let mut keys = script.keys.iter().peekable();
        while self.observe(script)? {
            let now = self.driver.ticks;
            if let Some(&(_, key)) = keys.next_if(|(tick, _)| *tick <= now) {
                self.driver.sync();
                if !self.observe(script)? {
                    break;
                }
                self.driver.press(key);
                continue;
            }
            if now.is_multiple_of(SECOND) {
                system::limit_cpu_time(CPU_LIMIT);
                self.send(ProbeMessage::Heap(system::heap_in_use()))?;
                if clock::is_threaded() {
                    self.send(ProbeMessage::Threaded)?;
                }
            }
            if now == SECOND / 4 {
                self.send(ProbeMessage::Shape(self.driver.info.shape()))?;
            }
            if script.until_still && now - self.moved_at > STILL && !self.has_freed_its_field() {
                return self.try_to_revive();
            }
            if now >= script.ticks || script.until_still && self.has_freed_its_field() {
                break;
            }
            self.driver.tick();
        }
        Ok(())
    }

    /// Sends the snapshot if it has changed. False if the script ends here, as the game is over.
    fn observe(&mut self, script: &Script) -> io::Result<bool> {
        let Driver { snapshot, ticks, .. } = &self.driver;
        if self.last_sent.as_ref() != Some(snapshot) {
            if self.last_sent.as_ref().is_none_or(|last| last.field != snapshot.field) {
                self.moved_at = *ticks;
            }
            self.last_sent = Some(snapshot.clone());
            self.send(ProbeMessage::Changed(*ticks, Box::new(snapshot.clone())))?;
        }
        Ok(!(script.until_over && self.driver.is_over()))
    }

    /// The console would not call such a library again.
    fn has_freed_its_field(&self) -> bool {
        self.moved_at > 0 && !self.driver.snapshot.is_whole()
    }

    fn try_to_revive(&mut self) -> io::Result<()> {
        let still = self.driver.snapshot.field;
        for key in [Button::Left, Button::Right] {
            self.driver.press(Some(key));
            for _ in 0..SECOND {
                self.driver.tick();
            }
            if self.driver.snapshot.field != still {
                return self.send(ProbeMessage::Revived);
            }
        }
        Ok(())
    }
}
