//! The core's behaviour, with a cartridge in this process and a host that keeps all in memory.

mod choices;
mod devices;
mod faults;
mod host;
mod memory;
mod music;
mod saves;
mod time_travel;
mod vault;
