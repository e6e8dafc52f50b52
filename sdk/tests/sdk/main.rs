//! The SDK's tests. They are one program, so that they are linked once, and lie outside `src/`, so
//! that projects get no copy of them.

mod boundary;
mod buttons;
mod drawing;
mod kit;
mod maps;
mod panel;
mod parts;
mod players;
mod probe;
mod random;
mod saving;
mod services;
mod skill;
mod state_field;
mod states;
mod tapes;
mod text;
mod time;
