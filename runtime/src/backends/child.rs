//! A cartridge's process: this binary, run again with [`COMMAND`] and a library's path.

use super::wire::{self, Message};
use crate::platform;
use brick_core::cartridge;
use brick_sdk::host::{Fault, Loaded};
use std::fs::File;
use std::io::{self, BufReader};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// The argument that makes this binary a cartridge's process.
pub const COMMAND: &str = "--run-cartridge";
const MAX_MEMORY: u64 = 512 << 20;
/// How often a long run shows the watchdog that it is making progress.
const HEARTBEAT: Duration = Duration::from_millis(100);
/// The time that a cartridge has to tidy up once the console has hung up.
pub const GRACE: Duration = Duration::from_millis(200);

/// Is told of a call before it is made, so that the report of a crash can name it.
pub type Announce = Box<dyn FnMut(&str) + Send>;

/// Limits this process, and takes the pipes from and to the console out of the cartridge's reach.
pub fn connect(grace: Duration) -> io::Result<(File, File)> {
    let requests = platform::take_stdin()?;
    let replies = platform::take_stdout()?;
    platform::end_with(&requests, grace)?;
    platform::limit_memory(MAX_MEMORY);
    platform::crash_quietly();
    Ok((requests, replies))
}

/// Loads a cartridge, and serves the console until it hangs up.
pub fn serve(load: impl FnOnce(Announce) -> Result<Arc<Loaded>, Fault>) -> io::Result<()> {
    let (requests, mut replies) = connect(GRACE)?;
    let cartridge = match load(announcer(replies.try_clone()?, Message::Calling)) {
        Ok(cartridge) => cartridge,
        Err(fault) => return wire::send(&mut replies, &Message::Fault(fault)),
    };
    wire::send(&mut replies, &Message::Loaded(Box::new(cartridge.info().clone())))?;

    let mut requests = BufReader::new(requests);
    let mut machine = None;
    let mut sent_score = 0;
    while let Ok(request) = wire::receive(&mut requests) {
        let mut sent_at = Instant::now();
        let reply = cartridge::answer(&cartridge, &mut machine, request, |score| {
            // Each new score is sent at once, so that a crash later in the run can't lose it.
            if score != sent_score || sent_at.elapsed() >= HEARTBEAT {
                sent_score = score;
                sent_at = Instant::now();
                let _ = wire::send(&mut replies, &Message::Working(score));
            }
        });
        platform::flush_c_output();
        wire::send(&mut replies, &reply.map_or_else(Message::Fault, Message::Reply))?;
    }
    Ok(())
}

/// Sends each announced call down the pipe, as a `message`.
pub fn announcer<M: serde::Serialize + 'static>(
    mut pipe: File,
    message: fn(String) -> M,
) -> Announce {
    Box::new(move |call| {
        let _ = wire::send(&mut pipe, &message(call.into()));
    })
}
