//! The core's behaviour, with a cartridge in this process and a host that keeps all in memory.

mod choices;
mod devices;
mod faults;
mod host;
mod memory;
mod menus;
mod music;
mod network;
mod online;
mod prompts;
mod records;
mod saves;
mod screens;
mod settings;
mod slips;
mod time_travel;
mod tug;
mod two_players;
mod vault;
mod well;
