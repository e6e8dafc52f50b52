//! The bundled cartridges, as native libraries.

use crate::{Result, include_deflated, nested};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Builds them, and returns the expression for `backends::bundled::ALL`.
pub fn table(root: &Path, out: &Path, names: &[&str]) -> Result<String> {
    let target = env::var("TARGET")?;
    let folder = match cargo("build", root, out, names) {
        // With no linker for the target, this may be a `cargo check`, which needs no games.
        Err(_) if target != env::var("HOST")? && cargo("check", root, out, names).is_ok() => {
            // Anything more than a check fails for want of this library, and names it.
            println!("cargo:rustc-link-lib=static=the-bundled-games-need-a-linker-for-{target}");
            println!("cargo:rerun-if-changed=a-file-that-is-absent-so-that-this-is-tried-again");
            return Ok("&[]".into());
        }
        built => built?,
    };

    let mut table = String::from("&[\n");
    for name in names {
        let library = fs::read(folder.join(library_name(name)?))?;
        let (size, crc) = (library.len(), crc32fast::hash(&library));
        let deflated = include_deflated(&library, &out.join(name))?;
        writeln!(
            table,
            "Bundled {{ name: {name:?}, size: {size}, crc: {crc}, deflated: {deflated} }},"
        )?;
    }
    Ok(table + "]")
}

/// Runs a command of Cargo's on the cartridges. Returns the folder that holds the libraries.
fn cargo(command: &str, root: &Path, out: &Path, names: &[&str]) -> Result<PathBuf> {
    let release = env::var("PROFILE")? == "release";
    let target = env::var("TARGET")?;
    // OUT_DIR is <profile>/build/<package>/out, and differs for check, build and test. A folder
    // beside <package> serves them all, and stays clear of the outer build's lock.
    let folder = out.join("../../brickconsole-cartridges");
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.current_dir(root).args([command, "--target", &target]);
    cargo.arg("--target-dir").arg(&folder);
    cargo.args(["--profile", if release { "cartridge" } else { "dev" }]);
    nested::select(&mut cargo, root, &target, names)?;
    // The outer build may have been given its linker on the command line.
    if let Some(linker) = env::var_os("RUSTC_LINKER") {
        let triple = target.to_uppercase().replace(['-', '.'], "_");
        cargo.env(format!("CARGO_TARGET_{triple}_LINKER"), linker);
    }
    cargo.env("CARGO_PROFILE_DEV_STRIP", "debuginfo").env("CARGO_PROFILE_DEV_DEBUG", "false");
    // Under clippy this would lint the cartridges a second time.
    cargo.env_remove("RUSTC_WORKSPACE_WRAPPER");
    if !cargo.status()?.success() {
        return Err("a cartridge that roms.toml lists did not build; see above".into());
    }
    Ok(folder.join(target).join(if release { "cartridge" } else { "debug" }))
}

fn library_name(name: &str) -> Result<String> {
    let name = name.replace('-', "_");
    Ok(match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
        "windows" => format!("{name}.dll"),
        "macos" => format!("lib{name}.dylib"),
        _ => format!("lib{name}.so"),
    })
}
