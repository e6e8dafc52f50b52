//! The desktop's hosts for the core's `App`. The window and the terminal share one [`event_loop`].
//! They and `headless` have their effects carried out by one [`Services`].

mod choice;
pub mod embedded;
pub mod event_loop;
mod focus;
pub mod headless;
mod mailbox;
mod network;
mod pictures;
mod services;
mod terminal;
mod window;
mod window_size;

pub use choice::{Frontend, Wanted};
pub use mailbox::Mailbox;
pub use services::Services;
