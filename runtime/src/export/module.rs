//! The `.wasm` file of a cartridge that has one.

use super::carried;
use crate::backends::{Rom, Source, portable};
use crate::messages::shell_word;
use crate::store::disk;
use anyhow::{Context, Result, bail};
use brick_core::cartridge::portable::MAX_FILE;

pub fn module(rom: &Rom) -> Result<Vec<u8>> {
    let name = &rom.name;
    match &rom.source {
        Source::Bundled(bundled) => carried::web()?.game(bundled.name),
        Source::Broken(mistake) => bail!("{name} can't be loaded: {mistake}"),
        Source::File(path) if path.is_file() && !portable::is_sandboxed(path) => bail!(
            "{name} has no portable form, as {} is not a .wasm file; export its project's folder",
            shell_word(path)
        ),
        Source::File(path) if path.exists() && !path.is_file() => {
            bail!("{name} can't be loaded: {} is not a regular file", shell_word(path))
        }
        Source::File(path) => disk::read(path, MAX_FILE as u64)?.with_context(|| {
            format!("{name} can't be loaded: there is no file {}", shell_word(path))
        }),
    }
}
