//! A throwaway process that plays one script on a library, and reports what it sees.

use crate::backends::{child, wire};
use crate::students::run::clock;
use crate::students::run::driver::{Driver, STILL};
use crate::students::run::snapshot::{FieldShape, Snapshot};
use crate::students::{launch::LaunchConfig, system};
use brick_sdk::host::Fault;
use brick_sdk::{Button, Generator, Random, SECOND};
use serde::{Deserialize, Serialize};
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
    Changed(u32, Box<Snapshot>),
    Heap(u64),
    Threaded(bool),
    Shape(FieldShape),
    Revived,
    /// With why the library can't be opened, if so.
    Done(Option<Fault>),
}

/// Reads a [`Script`] from standard input, and writes [`ProbeMessage`]s.
pub fn serve(config: &LaunchConfig) -> io::Result<()> {
    let (mut requests, mut pipe) = child::connect(Duration::ZERO)?;
    let script: Script = wire::receive(&mut requests)?;
    system::limit_cpu_time(CPU_LIMIT);
    let mut started = Driver::start(config, Generator::new(0).below(u32::MAX), Box::new(|_| {}));
    if let Ok(driver) = &mut started {
        driver.frozen = script.frozen;
        play(driver, &script, &mut pipe)?;
    }
    wire::send(&mut pipe, &ProbeMessage::Done(started.err()))
}

fn play(driver: &mut Driver, script: &Script, pipe: &mut impl io::Write) -> io::Result<()> {
    let mut send = |message| wire::send(pipe, &message);
    let mut keys = script.keys.iter().peekable();
    // A key takes two turns of the loop, as the updates before it may change the picture.
    let mut due_key = None;
    let mut last_sent: Option<Snapshot> = None;
    let mut moved_at = 0;
    loop {
        let now = driver.ticks;
        if last_sent.as_ref() != Some(&driver.snapshot) {
            let last = last_sent.replace(driver.snapshot.clone());
            if last.is_none_or(|last| last.field != driver.snapshot.field) {
                moved_at = now;
            }
            send(ProbeMessage::Changed(now, Box::new(driver.snapshot.clone())))?;
        }
        if let Some(&(_, key)) = due_key.take() {
            driver.press(key);
            continue;
        } else if let Some(key) = keys.next_if(|(tick, _)| *tick <= now) {
            due_key = Some(key);
            driver.sync();
            continue;
        }
        if now.is_multiple_of(SECOND) {
            system::limit_cpu_time(CPU_LIMIT);
            send(ProbeMessage::Heap(system::heap_in_use()))?;
            send(ProbeMessage::Threaded(clock::is_threaded()))?;
        }
        if now == SECOND / 4 {
            send(ProbeMessage::Shape(driver.info.shape()))?;
        }
        // The console would not call a library again that has freed its field.
        let has_freed = moved_at > 0 && !driver.snapshot.is_whole();
        if now >= script.ticks || script.until_still && has_freed {
            return Ok(());
        } else if script.until_still && now - moved_at > STILL {
            return if revives(driver) { send(ProbeMessage::Revived) } else { Ok(()) };
        }
        driver.tick();
    }
}

/// Whether a key moves a field that has come to a stop.
fn revives(driver: &mut Driver) -> bool {
    let still = driver.snapshot.field;
    [Button::Left, Button::Right].into_iter().any(|key| {
        driver.press(Some(key));
        for _ in 0..SECOND {
            driver.tick();
        }
        driver.snapshot.field != still
    })
}
