//! End-to-end tests, through the real binary and the built libraries. They are one program, so
//! that they are linked once.

mod api;
mod bots;
mod brickgame;
mod check;
mod couch;
mod dev;
mod export;
mod faults;
mod foreign_files;
mod frozen;
mod given_tapes;
mod header;
mod headless;
mod homes;
mod mistakes;
mod pads;
mod progress;
mod projects;
mod records;
mod released;
mod replays;
mod rig;
mod saves;
mod screen;
mod serve;
mod settings;
mod shelving;
mod sound;
mod storage;
mod terminal;
mod trust;
mod tutorial;
mod typed;
mod wasm;
mod window;
