//! Cartridges in the caller's own process, for bots.

use crate::backends::{Loader, Rom, bundled, library};
use crate::store::Home;
use brick_core::cartridge::no_such_cartridge;
use brick_sdk::host::{Fault, Input, Loaded, Machine, Setup};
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

/// A loaded cartridge. It stays in memory until the process ends.
///
/// It runs in this process, so nothing protects the caller from its crashes; only its panics are
/// caught. To have that protection, or to play a BrickGame library, talk to `brickconsole headless`.
#[derive(Clone)]
pub struct Cartridge(Arc<Loaded>);

impl fmt::Debug for Cartridge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Cartridge").field(&self.0.info().name).finish()
    }
}

impl Cartridge {
    /// One of the console's own games. It is unpacked into the console's cache folder.
    pub fn bundled(name: &str) -> Result<Self, Error> {
        let known = bundled::ALL.iter().map(|bundled| bundled.name);
        let bundled = bundled::named(name).ok_or_else(|| Error(no_such_cartridge(name, known)))?;
        let home = Home::from_environment().map_err(|error| Error(error.to_string()))?;
        // The loader may unpack it into a folder that lasts only as long as it does.
        let loader = Loader::new(home.unpacked());
        Self::open(loader.path(&Rom::bundled(bundled)).map_err(|fault| Error::of(name, fault))?)
    }

    /// The cartridge in a dynamic library. That is native code, and runs with your rights.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let rom = Rom::at(path.as_ref());
        let path = std::path::absolute(&path).unwrap_or_else(|_| path.as_ref().into());
        let loaded = library::check_exists(&path).and_then(|()| library::load(&path));
        loaded.map(Self).map_err(|fault| Error::of(&rom.name, fault))
    }

    /// The names of its variants. The first is number 1.
    pub fn variants(&self) -> impl Iterator<Item = &str> {
        self.0.info().variants.iter().map(|variant| variant.name.as_str())
    }

    /// Begins a game, as Start does after `--seed`, `--variant` and `--level`.
    pub fn start(&self, seed: u64, variant: u32, level: u32) -> Result<Game, Error> {
        let setup = Setup { seed, variant, level, ..Setup::default() };
        let machine = Machine::new(&self.0, setup);
        let mut game = Game(machine.map_err(|fault| Error::of(&self.0.info().name, fault))?);
        game.tap(Button::Start).map(|()| game)
    }
}

/// One game. Its methods are the steps of a tape, and give the frames that the tape would.
///
/// Once it has ended, they do nothing. After an [`Error`] it is of no more use.
pub struct Game(Machine);

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut game = f.debug_struct("Game");
        game.field("state", &self.state()).field("time", &self.time()).finish_non_exhaustive()
    }
}

impl Game {
    fn blame<T>(&self, result: Result<T, Fault>) -> Result<T, Error> {
        result.map_err(|fault| Error::of(&self.0.info().name, fault))
    }

    fn input(&mut self, input: Input) -> Result<(), Error> {
        let result = self.0.input(input);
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
        self.blame(self.0.copy()).map(Self)
    }

    /// Has the cartridge draw its picture.
    pub fn screen(&self) -> Result<Screen, Error> {
        self.blame(self.0.draw())
    }

    /// The name of the cartridge's own state.
    pub fn state(&self) -> &str {
        &self.0.info().states[self.0.status().state as usize].name
    }

    /// `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.0.ending()
    }

    /// Points; or in a variant that ranks by time, hundredths of a second.
    pub fn score(&self) -> u32 {
        self.0.status().score
    }

    /// From 1 to 10.
    pub fn level(&self) -> u32 {
        self.0.status().level
    }

    /// The ticks that it has run for.
    pub fn time(&self) -> u32 {
        self.0.status().time
    }
}
