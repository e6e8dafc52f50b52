//! All that the console reads from and writes to the user's folders. The core has the formats.

pub mod disk;
mod files;
pub mod home;
pub mod last_played;
pub mod memories;
pub mod played_libraries;
pub mod records;
pub mod roms;
pub mod roms_edit;
pub mod saves;
pub mod settings;
pub mod window_sizes;
mod writer;

pub use files::Files;
pub use home::Home;
pub use writer::Writer;
