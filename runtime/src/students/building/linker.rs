//! How the system's linker is asked for a shared library, and how it words what is missing.

use crate::students::binary::PREFIX;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

/// An archive that was compiled for a program can't reach a variable of another library. So its
/// three streams are given to it as variables of its own.
const STREAMS: &str = r#"
#define STREAM(name) \
  extern void* __real_##name; \
  __attribute__((visibility("hidden"))) void* __wrap_##name; \
  __attribute__((constructor(101))) static void copy_##name(void) { \
    __wrap_##name = __real_##name; \
  }
STREAM(stdin) STREAM(stdout) STREAM(stderr)
"#;

/// For a library with nothing undefined: all of `whole`, and as much of the archives `on_demand`
/// as that and the symbols `roots` need. It may write a file in `work`.
pub fn add_arguments(
    command: &mut Command,
    roots: &[String],
    whole: &[&PathBuf],
    on_demand: &[PathBuf],
    work: &Path,
) -> io::Result<()> {
    command.args(["-shared", "-fPIC", "-pthread"]);
    command.args(roots.iter().map(|symbol| format!("-Wl,-u,{PREFIX}{symbol}")));
    if cfg!(target_vendor = "apple") {
        command.args(whole.iter().flat_map(|path| [Path::new("-Wl,-force_load"), path]));
        command.args(on_demand);
        return Ok(());
    }
    command.arg("-Wl,--no-undefined,-Bsymbolic,--whole-archive").args(whole);
    command.arg("-Wl,--no-whole-archive,--start-group").args(on_demand);
    command.args(["-Wl,--end-group", "-lm"]);
    if cfg!(glibc) {
        let streams = work.join("streams.c");
        std::fs::write(&streams, STREAMS)?;
        command
            .args(["-Wl,--wrap=stdin,--wrap=stdout,--wrap=stderr", "-xc"])
            .arg(streams)
            .arg("-xnone");
    }
    Ok(())
}

/// The symbol that a line of GNU ld, lld or Apple's ld complains of.
pub fn missing_symbol(line: &str) -> Option<&str> {
    let gnu = || line.split_once("undefined reference to `")?.1.rsplit_once('\'');
    let lld = || Some(line.split_once("undefined symbol: ")?.1);
    let apple = || line.trim().strip_prefix('"')?.strip_suffix("\", referenced from:");
    gnu()
        .map(|(name, _)| name)
        .or_else(lld)
        .or_else(|| apple().map(|name| name.strip_prefix(PREFIX).unwrap_or(name)))
}
