//! The one trait through which the console talks to a cartridge.

use super::messages::{OUT_OF_TURN, Reply, Report, Request};
use brick_sdk::host::{Fault, Info, Input, Setup, text};
use std::sync::Arc;

/// A loaded cartridge, with room for one game. After a fault it is of no more use.
pub trait Backend: Send {
    /// Its label and its states.
    fn info(&self) -> &Arc<Info>;

    /// Passes a request to the cartridge, and waits for the reply. The reply is checked later.
    fn call(&mut self, request: Request) -> Result<Reply, Fault>;

    /// The last score that it told of, even from the middle of a run that ended in a fault.
    fn score(&self) -> u32;

    /// Whether its process has crashed, hung or been killed. That may be no fault of the game's.
    fn has_died(&self) -> bool {
        false
    }

    /// Whether it is two cartridges that play a [`Duel`](super::Duel).
    fn is_duel(&self) -> bool {
        false
    }
}

impl dyn Backend {
    /// Sets up a new game, which waits for Start.
    pub fn begin(&mut self, setup: Setup) -> Result<Report, Fault> {
        self.report(Request::Begin(setup))
    }

    /// Plays inputs, until they or the game end.
    pub fn run(&mut self, inputs: Vec<Input>) -> Result<Report, Fault> {
        self.report(Request::Run(inputs))
    }

    /// As `run`, but every tick is sent, even to a game that is idle.
    pub fn run_awake(&mut self, inputs: Vec<Input>) -> Result<Report, Fault> {
        self.report(Request::RunAwake(inputs))
    }

    /// Replaces what the game remembers. The report has the memory if that was a change.
    pub fn recall(&mut self, memory: Vec<u8>) -> Result<Report, Fault> {
        self.report(Request::Recall(memory))
    }

    /// Continues from a checkpoint.
    pub fn restore(&mut self, checkpoint: Vec<u8>) -> Result<Report, Fault> {
        self.report(Request::Restore(checkpoint))
    }

    /// A checkpoint of the game. The inner error is a refusal, after which the game can go on.
    pub fn save(&mut self) -> Result<Result<Vec<u8>, String>, Fault> {
        match self.call(Request::Save)? {
            Reply::Saved(saved) => Ok(saved.map_err(|why| text::clean(&why))),
            _ => Err(OUT_OF_TURN.into()),
        }
    }

    /// Lines about likely mistakes in its source, from all play since this was first called.
    /// `None` if it takes no notes.
    pub fn notes(&mut self) -> Result<Option<String>, Fault> {
        match self.call(Request::Notes)? {
            Reply::Notes(notes) => Ok(notes.map(|notes| text::clean(&notes))),
            _ => Err(OUT_OF_TURN.into()),
        }
    }

    fn report(&mut self, request: Request) -> Result<Report, Fault> {
        match self.call(request)? {
            Reply::Report(report) => report.checked(self.info()),
            _ => Err(OUT_OF_TURN.into()),
        }
    }
}
