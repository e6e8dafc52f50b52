//! The core's behaviour, with a cartridge in this process and a host that keeps all in memory.

mod choices;
mod devices;
mod faults;
mod host;
mod memory;
mod menus;
mod music;
mod prompts;
mod records;
mod saves;
mod screens;
mod settings;
mod slips;
mod time_travel;
mod vault;
mod well;
