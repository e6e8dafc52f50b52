//! The web page, which `tests/page/bench.js` times in Chromium.

use crate::bench::{Bench, repository};
use anyhow::{Result, ensure};
use std::process::Command;

pub fn measure(bench: &Bench) -> Result<()> {
    if !bench.command("export tetris --html tetris.html").output()?.status.success() {
        println!("  left out: it needs Rust's WebAssembly target");
        return Ok(());
    }
    let folder = repository().join("tests/page");
    let install = Command::new("npm").current_dir(&folder).args(["ci", "--silent"]).status();
    if !install.is_ok_and(|status| status.success()) {
        println!("  left out: it needs Node.js");
        return Ok(());
    }
    let mut node = Command::new("node");
    node.arg(folder.join("bench.js")).arg(bench.path("tetris.html"));
    ensure!(node.args(std::env::var_os("PEER_PAGE")).status()?.success());
    Ok(())
}
