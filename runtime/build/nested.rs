//! Running Cargo from within Cargo, which doesn't tell a build script of `--locked` or `--offline`.

use crate::Result;
use std::env;
use std::path::Path;
use std::process::Command;

/// Makes a command of Cargo's build these packages for a target. It never changes `Cargo.lock`, and
/// it stays offline unless a crate that they need is missing. None is after the outer build has
/// read the same `Cargo.lock`; only `cargo install` without `--locked` may have taken others.
pub fn select(cargo: &mut Command, root: &Path, target: &str, packages: &[&str]) -> Result<()> {
    let packages = packages.iter().flat_map(|package| ["--package", package]);
    let arguments: Vec<&str> = packages.chain(["--locked"]).collect();
    cargo.args(&arguments);

    // `cargo tree` needs the same crates, and builds nothing.
    let mut tree = Command::new(env::var("CARGO")?);
    tree.current_dir(root).args(["tree", "--offline", "--edges", "no-dev", "--target", target]);
    if tree.args(&arguments).output()?.status.success() {
        cargo.arg("--offline");
    }
    Ok(())
}
