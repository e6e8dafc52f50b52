//! A Rust project, for which the SDK has the exports and Cargo takes our settings.

use super::compile;
use super::toolchain::{INSTALL_TARGET, Toolchain};
use crate::messages::shell_word;
use crate::project::compiler::{CARGO_REPORT, NO_CDYLIB};
use crate::project::{Project, manifest};
use crate::store::disk;
use anyhow::{Context, Error, Result, bail};
use std::path::{Path, PathBuf};

const SETTINGS: &str = include_str!("../../../portable.toml");

/// Returns the module's path.
pub fn build(project: &Project, scratch: &Path, say: &mut dyn FnMut(&str)) -> Result<PathBuf> {
    let sdk = manifest::sdk_copy(&project.folder).join("sdk");
    if sdk.is_dir() && !sdk.join("src/guest/portable.rs").is_file() {
        bail!(
            "the project's copy of the SDK is too old for portable cartridges; run:\n  \
             brickconsole upgrade {}",
            shell_word(&project.folder)
        );
    }
    let toolchain =
        Toolchain::find(&project.folder, "cargo".into(), "rustc".into()).map_err(Error::msg)?;
    if !toolchain.has_target() {
        bail!("Rust's WebAssembly target is not installed; run:\n  {INSTALL_TARGET}");
    }
    let settings = scratch.join("portable.toml");
    disk::create(&settings, SETTINGS)?;
    let mut cargo = toolchain.build_cartridges(&settings);
    cargo.args(CARGO_REPORT);
    let report = compile(cargo, say)?;
    let is_module = |path: &Path| path.extension().is_some_and(|extension| extension == "wasm");
    project.cdylib(&report.artifacts, is_module).context(NO_CDYLIB)
}
