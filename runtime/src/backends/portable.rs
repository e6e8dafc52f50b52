//! Telling a portable cartridge from a native library, and loading it into a sandbox.

use super::prints::Prints;
use brick_core::cartridge::portable::{MAGIC, MAX_FILE};
use brick_sdk::host::{Fault, text};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

/// Whether the file is named `.wasm`. Such a file is never run as native code, whatever is in it
/// now or later. So its name is all that a player, or a tape, has to trust.
pub fn is_always_sandboxed(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("wasm"))
}

/// Whether [`load`] takes the file, so that it would not be run as native code.
pub fn is_sandboxed(path: &Path) -> bool {
    is_always_sandboxed(path) || path.is_file() && matches!(read(path), Ok(Some(_)))
}

/// Loads the regular file at this path. `None` if it is for the native loader.
pub fn load(path: &Path, prints: &Prints) -> Result<Option<Arc<brick_wasm::Cartridge>>, Fault> {
    let shown = text::clean_line(&path.display().to_string());
    match read(path) {
        Ok(Some(bytes)) => {
            let prints = prints.clone();
            let print = Arc::new(move |words: &str| prints.write(words.as_bytes()));
            brick_wasm::load(&bytes, print).map(Some)
        }
        _ if !is_always_sandboxed(path) => Ok(None),
        Ok(None) => Err(format!(
            "is not a portable cartridge: {shown} is named .wasm, but is not a WebAssembly module; \
             get the file again"
        )),
        Err(error) => Err(format!("can't be read: {shown}: {error}")),
    }
}

/// The file, if it begins as a module does. It is cut one byte after the limit, so that too large
/// a one shows.
fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let mut file = File::open(path)?.take(MAX_FILE as u64 + 1);
    let mut bytes = Vec::new();
    file.by_ref().take(MAGIC.len() as u64).read_to_end(&mut bytes)?;
    if bytes != MAGIC {
        return Ok(None);
    }
    file.read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}
