//! How the system's linker is asked for a shared library, and how it words what is missing.

use crate::students::binary::PREFIX;
use std::ffi::OsString;
use std::io;
use std::path::Path;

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
pub fn arguments<'a>(
    roots: impl Iterator<Item = &'a String>,
    whole: impl Iterator<Item = &'a Path>,
    on_demand: impl Iterator<Item = &'a Path>,
    work: &Path,
) -> io::Result<Vec<OsString>> {
    let mut all: Vec<OsString> = ["-shared", "-fPIC", "-pthread"].map(Into::into).into();
    all.extend(roots.map(|symbol| format!("-Wl,-u,{PREFIX}{symbol}").into()));
    if cfg!(target_vendor = "apple") {
        all.extend(whole.flat_map(|path| ["-Wl,-force_load".into(), path.into()]));
        all.extend(on_demand.map(Into::into));
        return Ok(all);
    }
    all.push("-Wl,--no-undefined,-Bsymbolic,--whole-archive".into());
    all.extend(whole.map(Into::into));
    all.push("-Wl,--no-whole-archive,--start-group".into());
    all.extend(on_demand.map(Into::into));
    all.extend(["-Wl,--end-group", "-lm"].map(Into::into));
    if cfg!(glibc) {
        let streams = work.join("streams.c");
        std::fs::write(&streams, STREAMS)?;
        all.push("-Wl,--wrap=stdin,--wrap=stdout,--wrap=stderr".into());
        all.extend(["-xc".into(), streams.into(), "-xnone".into()]);
    }
    Ok(all)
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
