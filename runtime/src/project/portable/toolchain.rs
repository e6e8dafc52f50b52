//! The Rust that builds for WebAssembly. The build script uses this file too.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const TARGET: &str = "wasm32-unknown-unknown";
pub const INSTALL_TARGET: &str = "rustup target add wasm32-unknown-unknown";
/// Names a folder with `bin/cargo` and `bin/rustc`, to use in place of the ordinary ones.
pub const VARIABLE: &str = "BRICKCONSOLE_WASM_TOOLCHAIN";

pub struct Toolchain {
    cargo: PathBuf,
    rustc: PathBuf,
    sysroot: PathBuf,
    /// The `bin` folder of the toolchain that [`VARIABLE`] names.
    programs: Option<PathBuf>,
    /// Where it runs, which tells rustup what Rust is meant.
    folder: PathBuf,
}

impl Toolchain {
    /// The one that [`VARIABLE`] names, which must have the target, or else the ordinary one.
    pub fn find(folder: &Path, cargo: PathBuf, rustc: PathBuf) -> Result<Self, String> {
        let named = env::var_os(VARIABLE).filter(|named| !named.is_empty());
        let programs =
            named.and_then(|named| std::path::absolute(named).ok()).map(|it| it.join("bin"));
        let (cargo, rustc, cure) = match &programs {
            Some(bin) => (bin.join("cargo"), bin.join("rustc"), format!("correct {VARIABLE}")),
            None => (cargo, rustc, "install Rust".into()),
        };
        let asked = Command::new(&rustc).current_dir(folder).args(["--print", "sysroot"]).output();
        let answer =
            asked.map_err(|error| format!("can't run {}: {error}; {cure}", rustc.display()))?;
        if !answer.status.success() {
            let said = String::from_utf8_lossy(&answer.stderr);
            return Err(format!("{} failed: {}", rustc.display(), said.trim()));
        }
        let sysroot = String::from_utf8_lossy(&answer.stdout).trim_end().into();
        let toolchain = Self { cargo, rustc, sysroot, programs, folder: folder.into() };
        if toolchain.programs.is_some() && !toolchain.has_target() {
            return Err(format!("{} has no target {TARGET}; {cure}", toolchain.rustc.display()));
        }
        Ok(toolchain)
    }

    /// The folder that has a folder for each installed target.
    pub fn targets(&self) -> PathBuf {
        self.sysroot.join("lib/rustlib")
    }

    pub fn has_target(&self) -> bool {
        // Removing a target can leave its folders behind.
        let libraries = self.targets().join(TARGET).join("lib").read_dir();
        libraries.is_ok_and(|mut libraries| libraries.next().is_some())
    }

    /// `cargo build` for portable cartridges. `settings` is a file with the text of `portable.toml`.
    pub fn build_cartridges(&self, settings: &Path) -> Command {
        let mut cargo = self.build("portable");
        cargo.arg("--config").arg(settings);
        cargo
    }

    /// `cargo build` for WebAssembly.
    pub fn build(&self, profile: &str) -> Command {
        let mut cargo = Command::new(&self.cargo);
        cargo.current_dir(&self.folder).env("RUSTC", &self.rustc);
        cargo.args(["build", "--target", TARGET, "--profile", profile]);
        cargo.arg("--config").arg(format!("target.{TARGET}.rustflags={}", self.path_flags()));
        // These are meant for native code, as coverage's are, and flags here would replace ours.
        for name in
            ["RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS", "RUSTC_WRAPPER", "RUSTC_WORKSPACE_WRAPPER"]
        {
            cargo.env_remove(name);
        }
        // A toolchain may bring its own linker, for build scripts and macros.
        if let Some(programs) = &self.programs {
            let path = env::var_os("PATH").unwrap_or_default();
            let folders = [programs.clone()].into_iter().chain(env::split_paths(&path));
            cargo.env("PATH", env::join_paths(folders).unwrap_or(path));
        }
        cargo
    }

    /// The flags that keep this machine's folders out of the places that panics name. Cargo makes
    /// those in the workspace relative. Of the flags that fit a path, the last counts.
    fn path_flags(&self) -> toml::Value {
        let home = env::home_dir();
        let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
        let cargo_home = cargo_home.or_else(|| Some(home.as_ref()?.join(".cargo")));
        let mut flags = Vec::new();
        for (folder, name) in
            [(home, "~"), (cargo_home, "cargo"), (Some(self.sysroot.clone()), "rust")]
        {
            flags.extend(folder.map(|it| format!("--remap-path-prefix={}={name}", it.display())));
        }
        flags.into()
    }
}
