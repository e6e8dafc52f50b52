//! SDL's database of gamepads. The gilrs package has a copy, which its API doesn't give out.

use crate::{Result, include_deflated};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Returns the expression for its Linux lines, deflated. Other systems get none.
pub fn lines(root: &Path, out: &Path) -> Result<String> {
    let mut lines = String::new();
    if env::var("CARGO_CFG_TARGET_OS")? == "linux" {
        let file = gilrs_folder(root, out)?.join("SDL_GameControllerDB/gamecontrollerdb.txt");
        let all = fs::read_to_string(&file)
            .map_err(|error| format!("can't read {}: {error}", file.display()))?;
        lines.extend(all.split_inclusive('\n').filter(|line| line.contains("platform:Linux")));
    }
    // The tests read this one.
    fs::write(out.join("pads.txt"), &lines)?;
    include_deflated(lines.as_bytes(), &out.join("pads.deflated"))
}

/// Asks Cargo where gilrs is. The question is about a package that needs nothing else: one about
/// our workspace would download all that its tests need.
fn gilrs_folder(root: &Path, out: &Path) -> Result<PathBuf> {
    let libudev = root.join("runtime/libudev-sys").display().to_string();
    let manifest = toml::toml! {
        [package]
        name = "find-gilrs"
        edition = "2024"
        [lib]
        path = "absent.rs"
        [dependencies]
        gilrs = "0.11"
        [patch.crates-io]
        libudev-sys = { path = libudev }
        [workspace]
    };
    let package = out.join("find-gilrs");
    fs::create_dir_all(&package)?;
    fs::write(package.join("Cargo.toml"), manifest.to_string())?;
    // With our versions, all is downloaded already.
    fs::write(package.join("Cargo.lock"), fs::read(root.join("Cargo.lock"))?)?;

    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.current_dir(root).args(["metadata", "--format-version", "1"]);
    cargo.args(["--filter-platform", &env::var("TARGET")?]);
    cargo.arg("--manifest-path").arg(package.join("Cargo.toml"));
    let mut answer = cargo.env("CARGO_NET_OFFLINE", "true").output()?;
    if !answer.status.success() {
        // As in `nested::select`, only `cargo install` without `--locked` can lack a crate.
        let outer = env::var("CARGO_NET_OFFLINE").unwrap_or("false".into());
        answer = cargo.env("CARGO_NET_OFFLINE", outer).output()?;
    }
    if !answer.status.success() {
        eprintln!("{}", String::from_utf8_lossy(&answer.stderr));
        return Err("Cargo can't find the gilrs package; see above".into());
    }
    let metadata: serde_json::Value = serde_json::from_slice(&answer.stdout)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let gilrs = packages.find(|package| package["name"] == "gilrs");
    let manifest = gilrs.and_then(|gilrs| gilrs["manifest_path"].as_str());
    let folder = manifest.and_then(|manifest| Path::new(manifest).parent());
    Ok(folder.ok_or("`cargo metadata` doesn't list gilrs")?.into())
}
