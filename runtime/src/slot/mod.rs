//! Finds, loads and supervises cartridges. A [`Slot`] holds one, here or in a child process.

pub mod brickgame;
pub mod bundled;
pub mod child;
pub mod library;
mod loader;
mod prints;
mod process;
mod rom;
mod server;
pub mod wire;

pub use loader::{Isolation, Loader};
pub use prints::Prints;
pub use rom::{Rom, Source};
pub use wire::Report;

use brick_sdk::host::{Fault, Info, Input, Loaded, Setup};
use std::sync::Arc;
use wire::{Reply, Request};

/// The way to a cartridge, wherever it runs.
trait Link: Send {
    /// Returns the last reply to a request. `score` is kept up to date meanwhile.
    fn call(&mut self, request: Request, score: &mut u32) -> Result<Reply, Fault>;
}

/// A loaded cartridge, with room for one game. After a fault it is of no more use.
pub struct Slot {
    link: Box<dyn Link>,
    info: Arc<Info>,
    score: u32,
}

const OUT_OF_TURN: &str = "answered with something that the console did not ask for";

impl Slot {
    /// A cartridge in this process: nothing protects us from it.
    pub fn in_process(cartridge: Arc<Loaded>) -> Self {
        let info = Arc::new(cartridge.info().clone());
        Self { link: Box::new(server::Server::new(cartridge)), info, score: 0 }
    }

    pub fn info(&self) -> &Arc<Info> {
        &self.info
    }

    /// The score last heard of, even from the midst of a run that ended in a fault.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Sets up a new game, which waits for Start.
    pub fn begin(&mut self, setup: Setup) -> Result<Report, Fault> {
        self.score = 0;
        self.report(Request::Begin(setup))
    }

    /// Plays inputs, until they or the game end.
    pub fn run(&mut self, inputs: Vec<Input>) -> Result<Report, Fault> {
        self.report(Request::Run(inputs))
    }

    /// As [`run`](Self::run), but every tick is sent, even to a game that is idle.
    pub fn run_awake(&mut self, inputs: Vec<Input>) -> Result<Report, Fault> {
        self.report(Request::RunAwake(inputs))
    }

    /// Goes on from a checkpoint.
    pub fn restore(&mut self, checkpoint: Vec<u8>) -> Result<Report, Fault> {
        self.report(Request::Restore(checkpoint))
    }

    /// A checkpoint of the game. The inner error is a refusal, after which the game can go on.
    pub fn save(&mut self) -> Result<Result<Vec<u8>, String>, Fault> {
        match self.call(Request::Save)? {
            Reply::Saved(saved) => Ok(saved.map_err(|why| brick_sdk::host::text::clean(&why))),
            _ => Err(OUT_OF_TURN.into()),
        }
    }

    fn report(&mut self, request: Request) -> Result<Report, Fault> {
        let Reply::Report(report) = self.call(request)? else { return Err(OUT_OF_TURN.into()) };
        let report = report.checked(&self.info)?;
        self.score = report.status.score;
        Ok(report)
    }

    fn call(&mut self, request: Request) -> Result<Reply, Fault> {
        self.link.call(request, &mut self.score)?.or_fault()
    }
}
