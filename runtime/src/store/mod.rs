//! All that the console reads from and writes to the user's folders.

pub mod disk;
pub mod home;
pub mod kept;
pub mod last_played;
mod memory;
mod records;
pub mod roms;
pub mod scores;
pub mod settings;
pub mod shelving;
pub mod typed;
mod writer;

pub use home::Home;
pub use memory::Store;
pub use records::Records;
pub use writer::Writer;
