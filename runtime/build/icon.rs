//! The icon of the Windows executable.

use crate::watch;
use std::env;

pub fn embed() {
    const FILE: &str = "packaging/brickconsole.ico";
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    watch(FILE.as_ref());
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon(FILE).set("FileDescription", "Brick Console");
    // A console with no icon still plays, and `cargo check` needs none.
    if let Err(error) = resource.compile_for("brickconsole") {
        println!("cargo:warning=the program has no icon, as the resource compiler failed: {error}");
    }
}
