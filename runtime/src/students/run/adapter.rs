//! The cartridge that stands for a library.
#![allow(unsafe_code)]

use super::driver::Driver;
use super::snapshot::{GHOST, Snapshot};
use crate::backends::child::Announce;
use crate::students::launch::LaunchConfig;
use brick_sdk::abi;
use brick_sdk::host::{Fault, Loaded};
use brick_sdk::prelude::*;
use parking_lot::Mutex;
use std::ffi::{CString, c_char};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

states! {
    Start => [Playing],
    Playing => [GameOver],
    GameOver => lost,
}

// A library keeps its game in globals, so there is one game to a process, and these are global.
static PENDING: Mutex<Option<(LaunchConfig, Announce)>> = Mutex::new(None);
static STARTED: AtomicBool = AtomicBool::new(false);
static FAULT: OnceLock<CString> = OnceLock::new();
static SDK_ERROR: OnceLock<Option<unsafe extern "C" fn() -> *const c_char>> = OnceLock::new();

const ONE_GAME_ONLY: &str =
    "is a BrickGame library, which can play one game in a process; leave out --in-process";

/// The cartridge. Its game takes over this process's working directory.
pub fn load(config: LaunchConfig, announce: Announce) -> Result<Arc<Loaded>, Fault> {
    if STARTED.load(Relaxed) {
        return Err(ONE_GAME_ONLY.into());
    }
    let exported = brick_sdk::guest::describe::<Adapter>();
    let name = CString::new(config.name.as_str()).unwrap_or_default();
    SDK_ERROR.get_or_init(|| exported.raw.error);
    let raw = abi::RawCartridge {
        name: name.as_ptr(),
        title: name.as_ptr(),
        flags: if config.quirks.repeatable { 0 } else { abi::UNREPEATABLE },
        save: None,
        load: None,
        copy: None,
        error: Some(error),
        ..exported.raw
    };
    *PENDING.lock() = Some((config, announce));
    // SAFETY: `describe` keeps the rules, and the owner holds all that `raw` points to.
    unsafe { Loaded::new(&raw, Box::new((exported, name))) }
}

fn fail(fault: Fault) {
    FAULT.get_or_init(|| CString::new(fault).unwrap_or_default());
}

extern "C" fn error() -> *const c_char {
    let sdk_error = SDK_ERROR.get().copied().flatten();
    // SAFETY: the SDK's own function, which may be called after any call.
    let otherwise = sdk_error.map_or(std::ptr::null(), |error| unsafe { error() });
    FAULT.get().map_or(otherwise, |fault| fault.as_ptr())
}

/// The library is opened only now, so that even its constructors see the game's seed.
fn start(cx: &mut Context) -> Result<Driver, Fault> {
    STARTED.store(true, Relaxed);
    let (config, announce) = PENDING.lock().take().ok_or(ONE_GAME_ONLY)?;
    Driver::start(&config, cx.below(u32::MAX), announce)
}

/// The trait requires `Clone` and serde, but [`load`] leaves out the functions that use them.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Adapter {
    #[serde(skip)]
    driver: Option<Arc<Mutex<Driver>>>,
    shown: Snapshot,
}

impl Adapter {
    /// Takes in what the library shows, unless it has wiped that at the end of its game.
    fn follow(&mut self, driver: &mut Driver, cx: &mut Context) -> State {
        // A null field, or one that has been freed, is how some libraries end their game.
        let is_end = driver.snapshot.rows.is_none() || driver.snapshot.shows(driver.quirks.over);
        if let Some(flaw) = driver.snapshot.flaw().filter(|_| self.shown.is_whole() && !is_end) {
            fail(format!("returned a bad `field` in mid-game: {flaw}"));
            return Playing;
        }
        let is_over = driver.is_over();
        let score = driver.snapshot.score.max(0) as u32;
        if is_over {
            cx.set_score(score.max(cx.score()));
            if driver.snapshot.is_whole() && score == cx.score() {
                self.shown = driver.snapshot.clone();
            }
            return GameOver;
        }
        self.shown = driver.snapshot.clone();
        cx.set_score(score);
        cx.set_level(driver.snapshot.level());
        cx.set_speed(driver.rank().unwrap_or(0));
        Playing
    }
}

impl Cartridge for Adapter {
    type State = State;
    const LABEL: Label = Label::new("brickgame", "BrickGame").help(
        "A BrickGame library. The arrows and Action go to its userInput, and it chooses its own \
         level.",
    );

    fn step(&mut self, state: State, event: Event, cx: &mut Context) -> State {
        if (state, event) == (Start, Press(Button::Start)) {
            match start(cx) {
                Ok(driver) => self.driver = Some(Arc::new(Mutex::new(driver))),
                Err(fault) => fail(fault),
            }
            return Playing;
        }
        let (Playing, Some(driver)) = (state, self.driver.clone()) else { return cx.idle(state) };
        let driver = &mut *driver.lock();
        if let Press(_) | Repeat(_) = event {
            driver.sync();
            if self.follow(driver, cx) == GameOver {
                return GameOver;
            }
        }
        match event {
            Tick => driver.tick(),
            Press(key @ (Left | Right | Up | Down | Action)) => driver.press(Some(key)),
            Repeat(key) if driver.quirks.repeat.contains(&key) => driver.press(Some(key)),
            Release(key) => driver.release(key),
            _ => {}
        }
        self.follow(driver, cx)
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        for at in Point::all() {
            screen.set(at, cell(self.shown.field[at.y as usize][at.x as usize]));
        }
        // A piece in the fifth row or column is moved into the box.
        let piece = self.shown.piece((5, 5));
        let left = i32::from(piece.iter().any(|&(x, _)| x == 4));
        let up = i32::from(piece.iter().any(|&(_, y)| y == 4));
        for (x, y) in piece {
            screen.paint_next([(x as i32 - left, y as i32 - up)], cell(self.shown.next[y][x]));
        }
        if let Some(flaw) = self.shown.flaw().filter(|_| state != Start) {
            screen.set_caption(flaw);
        }
    }
}

/// Values above 1 are mostly colours, and at least tell an apple from a snake.
fn cell(value: u8) -> Cell {
    match value {
        0 => Cell::OFF,
        1 => Cell::ON,
        GHOST => Cell::DIM,
        _ => Cell::ON.tinted(Tint::ALL[usize::from(value - 2) % Tint::ALL.len()]),
    }
}

impl Drop for Adapter {
    fn drop(&mut self) {
        if let Some(driver) = self.driver.take().and_then(Arc::into_inner) {
            driver.into_inner().terminate();
        }
    }
}
