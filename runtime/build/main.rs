//! Builds what the binary carries, as `cargo install` ships nothing but binaries: the cartridges
//! that `roms.toml` lists, their portable forms, the web page, the SDK's source, and SDL's
//! database of gamepads.

mod icon;
mod native;
mod nested;
mod pad_database;
mod portable;
mod sdk_source;
#[path = "../src/project/portable/toolchain.rs"]
mod toolchain;

use serde::Deserialize;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Deserialize)]
struct Shelf {
    rom: Vec<Rom>,
}

#[derive(Deserialize)]
struct Rom {
    name: String,
}

fn main() -> Result<()> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for source in ["roms.toml", "Cargo.toml", "Cargo.lock", "cartridges", "sdk"] {
        watch(&root.join(source));
    }
    // Where a BrickGame library can be given the console's clock: see src/students/system/glibc.rs.
    println!("cargo:rustc-check-cfg=cfg(glibc)");
    let target = env::var("TARGET")?;
    if ["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu"].contains(&target.as_str()) {
        println!("cargo:rustc-cfg=glibc");
    }

    let shelf: Shelf = toml::from_str(&fs::read_to_string(root.join("roms.toml"))?)?;
    let names: Vec<&str> = shelf.rom.iter().map(|rom| rom.name.as_str()).collect();
    fs::write(out.join("sdk.rs"), sdk_source::table(&root)?)?;
    fs::write(out.join("pads.rs"), pad_database::lines(&root, &out)?)?;
    fs::write(out.join("bundled.rs"), native::table(&root, &out, &names)?)?;
    fs::write(out.join("web.rs"), portable::web(&root, &out, &names)?)?;
    icon::embed();
    Ok(())
}

/// Has this script run again when a file, or anything in a folder, changes.
fn watch(path: &Path) {
    println!("cargo:rerun-if-changed={}", path.display());
}

/// Deflates `bytes` into `file`, and returns the expression that includes it.
fn include_deflated(bytes: &[u8], file: &Path) -> Result<String> {
    // In a debug build, time matters more than size.
    let level = if env::var("PROFILE")? == "release" { 9 } else { 0 };
    fs::write(file, miniz_oxide::deflate::compress_to_vec(bytes, level))?;
    Ok(format!("include_bytes!({:?})", file.display().to_string()))
}
