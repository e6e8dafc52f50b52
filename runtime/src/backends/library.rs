//! Opening a dynamic library as a cartridge.
#![allow(unsafe_code)]

use super::file_kind;
use brick_sdk::abi;
use brick_sdk::host::{Fault, Loaded};
use libloading::Library;
use std::error::Error;
use std::path::Path;
use std::sync::Arc;

/// Says what is wrong if there is plainly no library at `path`.
pub fn check_exists(path: &Path) -> Result<(), Fault> {
    let shown = path.display();
    match path.metadata() {
        Ok(file) if file.is_dir() || path.extension().is_some_and(|ending| ending == "a") => {
            Err(format!("is not a dynamic library: `brickconsole add` or `dev` builds {shown}"))
        }
        Ok(file) if file.is_file() => Ok(()),
        Ok(_) => Err(format!("is not a library: {shown} is a device")),
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
            Err(format!("is missing: there is no file {shown}; build it, or correct the path"))
        }
        Err(error) => Err(format!("can't be read: {shown}: {error}")),
    }
}

/// Why the system's loader would not have a library.
pub fn refusal(path: &Path, error: &libloading::Error) -> Fault {
    let shown = path.display();
    if let Some(kind) = file_kind::describe(path) {
        return format!("is not a library that this machine can load: {shown} {kind}");
    }
    let why = error.source().map_or_else(|| error.to_string(), ToString::to_string);
    let why = why.strip_prefix(&format!("{shown}: ")).unwrap_or(&why);
    format!("is not a library that this machine can load: {shown}: {why}")
}

/// Loads the cartridge at an absolute path into this process, for good: Rust libraries can't be
/// unloaded safely.
pub fn load(path: &Path) -> Result<Arc<Loaded>, Fault> {
    let shown = path.display();
    let loadable = crate::platform::loadable_path(path).unwrap_or_else(|_| path.into());
    // SAFETY: none can be had. The user named this library, and the manual says what that means.
    let library = unsafe { Library::new(loadable) }.map_err(|error| refusal(path, &error))?;
    let library = std::mem::ManuallyDrop::new(library);
    // SAFETY: a symbol of this name has this type, by the rules of `brick.h`.
    let entry = unsafe { library.get::<abi::Entry>(abi::ENTRY) }.map_err(|_| {
        format!(
            "is not a cartridge: {shown} is a library, but has no brick_cartridge function; \
             in Rust, export! writes it. Nor has it userInput and updateCurrentState"
        )
    })?;
    // SAFETY: as above; the description lives as long as the library.
    unsafe { Loaded::new(entry(), Box::new(())) }
}
