//! A throwaway process that plays one script on a library, and tells what it sees.

use super::driver::Driver;
use super::ending::{STILL, Watch};
use super::sight::{Layout, Sight};
use super::{Plan, adapter, clock};
use crate::backends::{child, wire};
use crate::platform::{self, guest};
use brick_sdk::host::Fault;
use brick_sdk::{Button, Generator, SECOND};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::time::Duration;

pub const COMMAND: &str = "--try-brickgame";
/// The processor time for a second of the game, beyond which it is in an endless loop. Unlike
/// the time of day, this doesn't depend on how busy the machine is.
const COMPUTING: Duration = Duration::from_millis(200);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Script {
    pub(super) ticks: u32,
    /// Each after its tick, in order. `None` is the same calls without the key.
    pub(super) keys: Vec<(u32, Option<Button>)>,
    pub(super) frozen: bool,
    /// It ends early once the field stands still, after trying whether keys still move it.
    pub(super) until_still: bool,
    /// It ends where the console would take the game to be over.
    pub(super) until_over: bool,
    /// Each call is named before it is made. That is slow, and only a report needs it.
    pub(super) names_calls: bool,
    /// As in a tape.
    pub(super) seed: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Note {
    Calling(String),
    /// Sent when it differs from the last, with its tick.
    Saw(u32, Box<Sight>),
    /// Sent for each second of the game.
    Measured {
        heap: u64,
        threaded: bool,
    },
    Laid(Layout),
    /// It stood still, and whether a key then moved it.
    Stopped {
        revived: bool,
    },
    Refused(Fault),
    Done,
}

/// Reads a [`Script`] from standard input, and writes [`Note`]s.
pub fn serve(arguments: &[OsString]) -> io::Result<()> {
    let plan = Plan::from_arguments(arguments).ok_or(io::ErrorKind::InvalidInput)?;
    let (mut requests, mut notes) = (platform::take_stdin()?, platform::take_stdout()?);
    platform::end_with(&requests, Duration::ZERO)?;
    platform::limit_memory(child::MEMORY);
    let script: Script = wire::receive(&mut requests)?;
    let mut calls = script.names_calls.then(|| notes.try_clone()).transpose()?;
    let announce = move |call: &str| {
        drop(calls.as_mut().map(|calls| wire::send(calls, &Note::Calling(call.into()))));
    };
    guest::limit_computing(COMPUTING);
    let seed = adapter::seed(&mut Generator::new(script.seed));
    let watch = Watch::new(plan.habits.over);
    let last = match Driver::start(&plan, seed, Box::new(announce)) {
        Ok(driver) => play(driver, watch, &script, &mut notes).map(|()| Note::Done)?,
        Err(fault) => Note::Refused(fault),
    };
    wire::send(&mut notes, &last)
}

/// Tells each change of the picture.
struct Witness<'a> {
    notes: &'a mut File,
    told: Option<Sight>,
    moved_at: u32,
    watch: Option<Watch>,
}

impl Witness<'_> {
    /// True if the game is watched, and over.
    fn look(&mut self, Driver { sight, ticks, .. }: &Driver) -> io::Result<bool> {
        if self.told.as_ref() != Some(sight) {
            wire::send(self.notes, &Note::Saw(*ticks, Box::new(sight.clone())))?;
            if self.told.replace(sight.clone()).is_none_or(|told| told.field != sight.field) {
                self.moved_at = *ticks;
            }
        }
        Ok(self.watch.as_mut().is_some_and(|watch| watch.is_over(sight, *ticks)))
    }
}

fn play(mut driver: Driver, watch: Watch, script: &Script, notes: &mut File) -> io::Result<()> {
    driver.frozen = script.frozen;
    let watch = script.until_over.then_some(watch);
    let mut witness = Witness { notes, told: None, moved_at: 0, watch };
    let mut keys = script.keys.iter().peekable();
    while !witness.look(&driver)? {
        let (now, moved_at) = (driver.ticks, witness.moved_at);
        if let Some(&(_, key)) = keys.next_if(|(at, _)| *at <= now) {
            driver.settle();
            if witness.look(&driver)? {
                break;
            }
            driver.press(key);
            continue;
        }
        let notes = &mut *witness.notes;
        if now.is_multiple_of(SECOND) {
            guest::limit_computing(COMPUTING);
            let (heap, threaded) = (guest::heap_in_use(), clock::is_threaded());
            wire::send(notes, &Note::Measured { heap, threaded })?;
        }
        if now == SECOND / 4 {
            wire::send(notes, &Note::Laid(driver.layout()))?;
        }
        // A game that has freed its field would not be called again.
        let freed = moved_at > 0 && !driver.sight.is_whole();
        if script.until_still && (freed || now - moved_at > STILL) {
            let revived = !freed && revives(&mut driver);
            return wire::send(notes, &Note::Stopped { revived });
        }
        if now >= script.ticks {
            break;
        }
        driver.tick();
    }
    Ok(())
}

fn revives(driver: &mut Driver) -> bool {
    let still = driver.sight.field;
    [Button::Left, Button::Right].into_iter().any(|key| {
        driver.press(Some(key));
        (0..SECOND).for_each(|_| driver.tick());
        driver.sight.field != still
    })
}
