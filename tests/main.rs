//! End-to-end tests, through the real binary and the built libraries. They are one program, so
//! that they are linked once.

mod brickgame;
mod check;
mod dev;
mod header;
mod headless;
mod projects;
mod rig;
mod shelving;
mod tutorial;
