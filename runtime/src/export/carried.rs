//! The portable games and the parts of the page, which the binary carries if it was built with
//! Rust's WebAssembly target at hand.

use crate::project::INSTALL_TARGET;
use anyhow::{Context, Result, anyhow};

pub struct Web {
    /// Each bundled game's name, and its module, deflated.
    games: &'static [(&'static str, &'static [u8])],
    /// The console's module, deflated.
    runtime: &'static [u8],
    /// The module that unpacks the others in the page, deflated.
    unpacker: &'static [u8],
    pub index: &'static str,
    pub style: &'static str,
    pub main: &'static str,
    pub worker: &'static str,
}

static WEB: Option<Web> = include!(concat!(env!("OUT_DIR"), "/web.rs"));

/// The error says how to get a binary that has them.
pub fn web() -> Result<&'static Web> {
    WEB.as_ref().with_context(|| {
        format!(
            "this brickconsole was built without the web page and the portable forms of its games, \
             as Rust had no WebAssembly target. To get them, run in its source folder:\n  \
             {INSTALL_TARGET}\n  cargo install --path runtime"
        )
    })
}

impl Web {
    pub fn game(&self, name: &str) -> Result<Vec<u8>> {
        let game = self.games.iter().find(|(known, _)| *known == name);
        inflate(game.with_context(|| format!("{name} is not a bundled game"))?.1)
    }

    pub fn runtime(&self) -> Result<Vec<u8>> {
        inflate(self.runtime)
    }

    pub fn unpacker(&self) -> Result<Vec<u8>> {
        inflate(self.unpacker)
    }
}

fn inflate(deflated: &[u8]) -> Result<Vec<u8>> {
    miniz_oxide::inflate::decompress_to_vec(deflated)
        .map_err(|error| anyhow!("this brickconsole is damaged ({error}); install it again"))
}
