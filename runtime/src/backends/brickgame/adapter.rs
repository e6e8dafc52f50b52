//! The cartridge that stands for a library.
#![allow(unsafe_code)]

use super::driver::Driver;
use super::ending::Watch;
use super::sight::{GHOST, Sight};
use super::{Announce, Plan};
use brick_sdk::abi;
use brick_sdk::host::{Fault, Loaded};
use brick_sdk::prelude::*;
use std::ffi::{CString, c_char};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

states! {
    Start => [Playing],
    Playing => [GameOver],
    GameOver => lost,
}

/// A library keeps its game in globals, so there is one game to a process, and these are global.
static PLAN: Mutex<Option<(Plan, Announce)>> = Mutex::new(None);
static BEGUN: AtomicBool = AtomicBool::new(false);
static FAILURE: OnceLock<CString> = OnceLock::new();
static PANIC: OnceLock<unsafe extern "C" fn() -> *const c_char> = OnceLock::new();

const SPENT: &str =
    "is a BrickGame library, which can play one game in a process; leave out --in-process";

pub(super) fn load(plan: Plan, announce: Announce) -> Result<Arc<Loaded>, Fault> {
    if BEGUN.load(Relaxed) {
        return Err(SPENT.into());
    }
    let exported = brick_sdk::guest::describe::<Adapter>();
    let name = CString::new(plan.name.as_str()).unwrap_or_default();
    if let Some(error) = exported.raw.error {
        PANIC.get_or_init(|| error);
    }
    let raw = abi::RawCartridge {
        name: name.as_ptr(),
        title: name.as_ptr(),
        flags: if plan.habits.repeatable { 0 } else { abi::UNREPEATABLE },
        save: None,
        load: None,
        copy: None,
        error: Some(error),
        ..exported.raw
    };
    *PLAN.lock().unwrap_or_else(PoisonError::into_inner) = Some((plan, announce));
    // SAFETY: `describe` keeps the rules, and the owner holds all that `raw` points to.
    unsafe { Loaded::new(&raw, Box::new((exported, name))) }
}

extern "C" fn error() -> *const c_char {
    match FAILURE.get() {
        Some(failure) => failure.as_ptr(),
        // SAFETY: the SDK's own function, which may be called after any call.
        None => PANIC.get().map_or(std::ptr::null(), |error| unsafe { error() }),
    }
}

/// The seed that a library gets, in a game with these random numbers.
pub(super) fn seed(random: &mut impl Random) -> u32 {
    random.below(u32::MAX)
}

struct Game {
    driver: Driver,
    watch: Watch,
}

// SAFETY: its pointers lead to the library's own data, and one thread at a time has the game.
unsafe impl Send for Game {}

impl Game {
    /// The library is opened only now, so that even its constructors see the game's seed.
    fn begin(seed: u32) -> Result<Self, Fault> {
        BEGUN.store(true, Relaxed);
        let (plan, announce) =
            PLAN.lock().unwrap_or_else(PoisonError::into_inner).take().ok_or(SPENT)?;
        Ok(Self {
            driver: Driver::start(&plan, seed, announce)?,
            watch: Watch::new(plan.habits.over),
        })
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        self.driver.terminate();
    }
}

/// The trait asks for copies and saves, which the description then says that there are none of.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Adapter {
    #[serde(skip)]
    game: Option<Arc<Mutex<Game>>>,
    shown: Sight,
}

impl Adapter {
    /// Takes in what the library shows, unless it has wiped that at the end of its game.
    fn follow(&mut self, game: &mut Game, cx: &mut Context) -> State {
        let sight = &game.driver.sight;
        let over = game.watch.is_over(sight, game.driver.ticks);
        let score = sight.score.max(0) as u32;
        if over {
            cx.set_score(score.max(cx.score()));
            if sight.is_whole() && score == cx.score() {
                self.shown = sight.clone();
            }
            return GameOver;
        }
        self.shown = sight.clone();
        cx.set_score(score);
        cx.set_level(Level::new(sight.level.max(0) as u32));
        cx.set_speed(game.driver.rank().unwrap_or(0));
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
            match Game::begin(seed(cx)) {
                Ok(game) => self.game = Some(Arc::new(game.into())),
                Err(fault) => drop(FAILURE.set(CString::new(fault).unwrap_or_default())),
            }
            return Playing;
        }
        let Some(game) = self.game.clone().filter(|_| state == Playing) else {
            return cx.idle(state);
        };
        let game = &mut *game.lock().unwrap_or_else(PoisonError::into_inner);
        if let Press(_) | Repeat(_) = event {
            game.driver.settle();
            if self.follow(game, cx) == GameOver {
                return GameOver;
            }
        }
        match event {
            Tick => game.driver.tick(),
            Press(key @ (Left | Right | Up | Down | Action)) => game.driver.press(Some(key)),
            Repeat(key) => game.driver.repeat(key),
            Release(key) => game.driver.release(key),
            _ => {}
        }
        self.follow(game, cx)
    }

    fn draw(&self, state: State, screen: &mut Screen) {
        let sight = &self.shown;
        for at in Point::all() {
            screen.set(at, cell(sight.field[at.y as usize][at.x as usize]));
        }
        // A piece in the fifth row or column is moved into the box.
        let piece = sight.piece((5, 5));
        let left = i32::from(piece.iter().any(|&(x, _)| x == 4));
        let up = i32::from(piece.iter().any(|&(_, y)| y == 4));
        for (x, y) in piece {
            screen.paint_next([(x as i32 - left, y as i32 - up)], cell(sight.next[y][x]));
        }
        if let Some(flaw) = sight.flaw().filter(|_| state != Start) {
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
