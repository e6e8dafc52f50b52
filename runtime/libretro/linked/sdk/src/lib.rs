//! The SDK with another [`export!`], for cartridges that are linked into one library.
//!
//! Each package beside this one builds a bundled game's source as an `rlib`, with this crate under
//! the name `brick_sdk`. The game's own package can't do that: every cartridge exports the same
//! symbol, and a second crate type would cost its `.wasm` the link-time optimisation.

pub use brick_sdk::*;

/// The SDK's prelude, with this crate's [`export!`].
pub mod prelude {
    pub use crate::export;
    pub use brick_sdk::prelude::*;
}

/// Gives the crate a function `load`, and exports no symbol.
#[macro_export]
macro_rules! export {
    ($game:ty) => {
        /// The cartridge.
        pub fn load() -> Result<::std::sync::Arc<$crate::host::Loaded>, $crate::host::Fault> {
            $crate::host::Loaded::of::<$game>()
        }
    };
}
