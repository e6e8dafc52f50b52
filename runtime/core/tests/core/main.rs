//! The core's behaviour, with a cartridge in this process and a host that keeps all in memory.

mod devices;
mod faults;
mod host;
mod saves;
mod time_travel;
