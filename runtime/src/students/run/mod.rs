//! A library in this process. The [`adapter`] is the cartridge; its [`driver`] decides on the
//! [`calls`] into the library, which sees the console's [`clock`] through shims for libc.

mod adapter;
mod calls;
// Without the shims, nothing reads the clock.
#[cfg_attr(not(glibc), allow(dead_code))]
pub mod clock;
pub mod driver;
#[cfg(glibc)]
mod libc_shims;
pub mod snapshot;

pub use adapter::load;
