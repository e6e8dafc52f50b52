//! Cartridges in the caller's own process, for bots.

use crate::backends::{Loader, Prints, Rom, bundled, library, portable};
use crate::store::Home;
use brick_core::cartridge::no_such_cartridge;
use brick_sdk::host::{Fault, Info, Input, Loaded, Machine, Module, Setup, Status};
use brick_sdk::{Button, Ending, Point, Screen};
use std::fmt;
use std::path::Path;
use std::sync::Arc;

/// Why a cartridge can't be loaded, or what it did wrong.
#[derive(Clone, Debug)]
pub struct Error(String);

impl Error {
    fn of(name: &str, fault: Fault) -> Self {
        Self(format!("{name} {fault}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Something in one of the two forms that a cartridge has.
#[derive(Clone)]
enum Form<N, P> {
    Native(N),
    Portable(P),
}

/// Evaluates the same expression for either [`Form`]. Unlike a trait object, that leaves the calls
/// into a native cartridge inlined.
macro_rules! either {
    ($form:expr, $inner:ident => $expression:expr) => {
        match $form {
            Form::Native($inner) => $expression,
            Form::Portable($inner) => $expression,
        }
    };
}

/// A loaded cartridge. A native one stays in memory until the process ends.
///
/// It runs in this process. A `.wasm` file is in a sandbox there, but nothing protects the caller
/// from a native library's crashes; only its panics are caught. To have that protection, or to play
/// a BrickGame library, talk to `brickconsole headless`.
#[derive(Clone)]
pub struct Cartridge(Form<Arc<Loaded>, Arc<brick_wasm::Cartridge>>);

impl fmt::Debug for Cartridge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Cartridge").field(&self.info().name).finish()
    }
}

impl Cartridge {
    fn info(&self) -> &Info {
        either!(&self.0, cartridge => cartridge.info())
    }

    /// One of the console's own games. It is unpacked into the console's cache folder.
    pub fn bundled(name: &str) -> Result<Self, Error> {
        let known = bundled::ALL.iter().map(|bundled| bundled.name);
        let bundled = bundled::named(name).ok_or_else(|| Error(no_such_cartridge(name, known)))?;
        let home = Home::from_environment().map_err(|error| Error(error.to_string()))?;
        // The loader may unpack it into a folder that lasts only as long as it does.
        let loader = Loader::new(home.unpacked());
        Self::open(loader.path(&Rom::bundled(bundled)).map_err(|fault| Error::of(name, fault))?)
    }

    /// The cartridge in a `.wasm` file, which runs in a sandbox; or in a dynamic library, which is
    /// native code and runs with your rights.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let rom = Rom::at(path.as_ref());
        let path = std::path::absolute(&path).unwrap_or_else(|_| path.as_ref().into());
        let loaded = library::check_exists(&path).and_then(|()| {
            match portable::load(&path, &Prints::Stderr)? {
                Some(cartridge) => Ok(Form::Portable(cartridge)),
                None => library::load(&path).map(Form::Native),
            }
        });
        loaded.map(Self).map_err(|fault| Error::of(&rom.name, fault))
    }

    /// The names of its variants. The first is number 1.
    pub fn variants(&self) -> impl Iterator<Item = &str> {
        self.info().variants.iter().map(|variant| variant.name.as_str())
    }

    /// Begins a game, as Start does after `--seed`, `--variant` and `--level`.
    pub fn start(&self, seed: u64, variant: u32, level: u32) -> Result<Game, Error> {
        let setup = Setup { seed, variant, level, ..Setup::default() };
        let machine = match &self.0 {
            Form::Native(cartridge) => Machine::new(cartridge, setup).map(Form::Native),
            Form::Portable(cartridge) => {
                Machine::new(cartridge, setup).map(Box::new).map(Form::Portable)
            }
        };
        let mut game = Game(machine.map_err(|fault| Error::of(&self.info().name, fault))?);
        game.tap(Button::Start).map(|()| game)
    }
}

/// One game. Its methods are the steps of a tape, and give the frames that the tape would.
///
/// Once it has ended, they do nothing. After an [`Error`] it is of no more use.
pub struct Game(Form<Machine, Box<Machine<brick_wasm::Cartridge>>>);

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut game = f.debug_struct("Game");
        game.field("state", &self.state()).field("time", &self.time()).finish_non_exhaustive()
    }
}

impl Game {
    fn info(&self) -> &Info {
        either!(&self.0, machine => machine.info())
    }

    fn status(&self) -> Status {
        either!(&self.0, machine => machine.status())
    }

    fn blame<T>(&self, result: Result<T, Fault>) -> Result<T, Error> {
        result.map_err(|fault| Error::of(&self.info().name, fault))
    }

    fn input(&mut self, input: Input) -> Result<(), Error> {
        let result = either!(&mut self.0, machine => machine.input(input));
        self.blame(result)
    }

    /// The button goes down, and repeats while it stays so. Pause and Terminate do nothing.
    pub fn press(&mut self, button: Button) -> Result<(), Error> {
        self.input(Input::Press(button))
    }

    /// The button goes up.
    pub fn release(&mut self, button: Button) -> Result<(), Error> {
        self.input(Input::Release(button))
    }

    /// The button goes down and up at once. One that is down is let go first.
    pub fn tap(&mut self, button: Button) -> Result<(), Error> {
        self.release(button)?;
        self.press(button)?;
        self.release(button)
    }

    /// Puts the cursor on a cell, as a mouse does.
    pub fn point_at(&mut self, at: impl Into<Point>) -> Result<(), Error> {
        self.input(Input::PointAt(at.into()))
    }

    /// So many sixtieths of a second pass.
    pub fn wait(&mut self, ticks: u32) -> Result<(), Error> {
        self.input(Input::Wait(ticks))
    }

    /// An independent game that goes on exactly as this one would, to search ahead with.
    pub fn try_clone(&self) -> Result<Self, Error> {
        let copy = match &self.0 {
            Form::Native(machine) => machine.copy().map(Form::Native),
            Form::Portable(machine) => machine.copy().map(Box::new).map(Form::Portable),
        };
        self.blame(copy).map(Self)
    }

    /// Has the cartridge draw its picture.
    pub fn screen(&self) -> Result<Screen, Error> {
        self.blame(either!(&self.0, machine => machine.draw()))
    }

    /// The name of the cartridge's own state.
    pub fn state(&self) -> &str {
        &self.info().states[self.status().state as usize].name
    }

    /// `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        either!(&self.0, machine => machine.ending())
    }

    /// Points; or in a variant that ranks by time, hundredths of a second.
    pub fn score(&self) -> u32 {
        self.status().score
    }

    /// From 1 to 10.
    pub fn level(&self) -> u32 {
        self.status().level
    }

    /// The ticks that it has run for.
    pub fn time(&self) -> u32 {
        self.status().time
    }
}
