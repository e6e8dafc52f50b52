//! wasmi's errors, in a player's words.

use brick_core::cartridge::portable::Imports;
use brick_sdk::host::{Fault, text};
use wasmi::{Error, TrapCode};

/// How deep calls may nest.
pub(crate) const MAX_DEPTH: usize = 1000;

pub(crate) fn invalid(error: &Error) -> Fault {
    format!("is damaged, or uses a feature of WebAssembly that the console lacks: {}", quote(error))
}

/// Why a call, or the start of an instance, has failed.
pub(crate) fn failure(error: &Error, imports: &Imports) -> Fault {
    let place = imports.place();
    match error.as_trap_code() {
        Some(TrapCode::OutOfFuel) => imports.out_of_fuel(),
        Some(TrapCode::StackOverflow) => {
            format!("overflowed its stack in {place}: calls can nest {MAX_DEPTH} deep at most")
        }
        Some(TrapCode::MemoryOutOfBounds) => format!(
            "crashed in {place}: it reached outside its memory, by a bad pointer or a full stack"
        ),
        _ => format!("crashed in {place}: {}", quote(error)),
    }
}

/// An error may quote a name from the module.
fn quote(error: &Error) -> String {
    text::clean_line(text::cut(&error.to_string(), 200))
}
