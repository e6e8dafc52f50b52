//! A cartridge's process: this binary, run again with [`COMMAND`] and a library's path, or
//! the arguments of a BrickGame library's [`Plan`].

use super::brickgame::Plan;
use super::library;
use super::wire::{self, Message};
use crate::platform;
use brick_core::cartridge;
use std::ffi::OsString;
use std::io::{self, BufReader};
use std::path::Path;
use std::time::{Duration, Instant};

pub const COMMAND: &str = "--run-cartridge";
pub(super) const MEMORY: u64 = 512 << 20;
/// How often a long run shows the watchdog that it is getting on.
const HEARTBEAT: Duration = Duration::from_millis(100);
/// The time that a cartridge has to tidy up once the console has hung up.
pub(super) const GRACE: Duration = Duration::from_millis(200);

/// Serves the console on standard input and output until it hangs up.
pub fn serve(arguments: &[OsString]) -> io::Result<()> {
    let (requests, mut replies) = (platform::take_stdin()?, platform::take_stdout()?);
    platform::end_with(&requests, GRACE)?;
    platform::limit_memory(MEMORY);
    let loaded = match (arguments, Plan::from_arguments(arguments)) {
        ([path], _) => library::load(Path::new(path)),
        (_, Some(plan)) => {
            let mut calls = replies.try_clone()?;
            plan.load(Box::new(move |call| {
                drop(wire::send(&mut calls, &Message::Calling(call.into())))
            }))
        }
        _ => return Err(io::ErrorKind::InvalidInput.into()),
    };
    let cartridge = match loaded {
        Ok(cartridge) => cartridge,
        Err(fault) => return wire::send(&mut replies, &Message::Fault(fault)),
    };
    wire::send(&mut replies, &Message::Loaded(Box::new(cartridge.info().clone())))?;

    let (mut requests, mut machine) = (BufReader::new(requests), None);
    let mut told = 0;
    while let Ok(request) = wire::receive(&mut requests) {
        let mut heard = Instant::now();
        let reply = cartridge::answer(&cartridge, &mut machine, request, |score| {
            // Each new score is sent at once, so that a crash later in the run can't lose it.
            if score != told || heard.elapsed() >= HEARTBEAT {
                (told, heard) = (score, Instant::now());
                let _ = wire::send(&mut replies, &Message::Working(score));
            }
        });
        platform::flush_c_output();
        wire::send(&mut replies, &reply.map_or_else(Message::Fault, Message::Reply))?;
    }
    Ok(())
}
