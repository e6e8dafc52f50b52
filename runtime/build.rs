//! Builds the cartridges that `roms.toml` lists, and lists the SDK's source, so that the binary can
//! carry both: `cargo install` ships nothing but binaries.

use serde::Deserialize;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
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
        println!("cargo:rerun-if-changed={}", root.join(source).display());
    }
    // Where a BrickGame library can be given the console's clock: see src/students/system/glibc.rs.
    println!("cargo:rustc-check-cfg=cfg(glibc)");
    let target = env::var("TARGET")?;
    if ["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu"].contains(&target.as_str()) {
        println!("cargo:rustc-cfg=glibc");
    }

    let sdk = carry(&root, "sdk/Cargo.toml")? + &carry(&root, "sdk/src")?;
    fs::write(out.join("sdk.rs"), format!("&[\n{sdk}]"))?;

    let shelf: Shelf = toml::from_str(&fs::read_to_string(root.join("roms.toml"))?)?;
    let names: Vec<String> = shelf.rom.into_iter().map(|rom| rom.name).collect();
    let folder = match cargo("build", &root, &out, &names) {
        // With no linker for the target, this can only be a `cargo check`, which needs no games.
        Err(_) if target != env::var("HOST")? && cargo("check", &root, &out, &names).is_ok() => {
            println!(
                "cargo:warning=no cartridges are bundled, as they can't be linked for {target}"
            );
            println!("cargo:rerun-if-changed=a-file-that-is-absent-so-that-this-is-tried-again");
            return Ok(fs::write(out.join("bundled.rs"), "&[]")?);
        }
        built => built?,
    };

    // In a debug build, time matters more than size.
    let level = if env::var("PROFILE")? == "release" { 9 } else { 0 };
    let mut table = String::from("&[\n");
    for name in &names {
        let library = fs::read(folder.join(library_name(name)?))?;
        let (size, crc, packed) = (library.len(), crc32fast::hash(&library), out.join(name));
        fs::write(&packed, miniz_oxide::deflate::compress_to_vec(&library, level))?;
        let deflated = format!("include_bytes!({:?})", packed.display().to_string());
        writeln!(
            table,
            "Bundled {{ name: {name:?}, size: {size}, crc: {crc}, deflated: {deflated} }},"
        )?;
    }
    Ok(fs::write(out.join("bundled.rs"), table + "]")?)
}

/// A table row, of its path and its text, for a file or for each source file in a folder.
fn carry(root: &Path, path: &str) -> Result<String> {
    let whole = root.join(path);
    if whole.is_file() {
        let wanted = path.ends_with(".rs") || path.ends_with(".toml");
        let row = format!("({path:?}, include_str!({:?})),\n", whole.display().to_string());
        return Ok(if wanted { row } else { String::new() });
    }
    let names = fs::read_dir(whole)?.map(|entry| Ok(entry?.file_name().display().to_string()));
    let mut names = names.collect::<Result<Vec<String>>>()?;
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    names.iter().map(|name| carry(root, &format!("{path}/{name}"))).collect()
}

/// Runs a command of Cargo's on the cartridges. Returns the folder that holds the libraries.
fn cargo(command: &str, root: &Path, out: &Path, names: &[String]) -> Result<PathBuf> {
    let release = env::var("PROFILE")? == "release";
    let target = env::var("TARGET")?;
    // OUT_DIR is <profile>/build/<package>/out, and differs for check, build and test. A folder
    // beside <package> serves them all, and stays clear of the outer build's lock.
    let folder = out.join("../../brickconsole-cartridges");
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.current_dir(root).args([command, "--target", &target]);
    cargo.arg("--target-dir").arg(&folder);
    cargo.args(["--profile", if release { "cartridge" } else { "dev" }]);
    cargo.args(names.iter().flat_map(|name| ["--package", name]));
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
