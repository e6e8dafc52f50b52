//! Compiling each file by itself, and learning what it defines and needs.

use super::files::{File, Found, Kind};
use super::tools;
use anyhow::{Result, anyhow, bail};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// Something to link.
pub(super) struct Part {
    pub(super) file: File,
    /// The object or archive.
    pub(super) built: PathBuf,
    pub(super) functions: Vec<String>,
    pub(super) needs: Vec<String>,
}

/// A file of a folder that doesn't compile. That matters only if the library needs it.
pub(super) struct Failure {
    path: PathBuf,
    complaints: String,
}

impl Failure {
    pub(super) fn mentions(&self, name: &str) -> bool {
        crate::project::mentions(&self.path, name)
    }

    /// The first error, and then the start of all that the compiler said.
    pub(super) fn error(&self) -> anyhow::Error {
        let lines: Vec<&str> = self.complaints.lines().take(20).collect();
        let first = self.complaints.lines().find(|line| line.contains("error: "));
        let first =
            first.map_or_else(|| format!("{} doesn't compile", self.path.display()), String::from);
        let rest = lines.iter().filter(|line| **line != first).flat_map(|line| ["\n", line]);
        let advice = match first.contains("No such file") || first.contains("file not found") {
            true => "\nIf that header is yours, name its folder too.",
            false => "",
        };
        anyhow!("{first}{}{advice}", rest.collect::<String>())
    }
}

pub(super) fn all(found: &Found, work: &Path) -> Result<(Vec<Part>, Vec<Failure>)> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let turns = std::iter::from_fn(|| {
            let place = next.fetch_add(1, Relaxed);
            let object = work.join(format!("{place}.o"));
            Some((place, one(found.files.get(place)?, &found.includes, object)))
        });
        turns.collect::<Vec<_>>()
    };
    let mut done: Vec<_> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(take_turns)).collect();
        workers.into_iter().filter_map(|worker| worker.join().ok()).flatten().collect()
    });
    done.sort_by_key(|(place, _)| *place);
    let (mut parts, mut failures) = (Vec::new(), Vec::new());
    for (place, result) in done {
        match result? {
            Ok(part) => parts.push(part),
            Err(failure) if found.files[place].named => return Err(failure.error()),
            Err(failure) => failures.push(failure),
        }
    }
    Ok((parts, failures))
}

fn one(file: &File, includes: &[PathBuf], object: PathBuf) -> Result<Result<Part, Failure>> {
    let built = if file.kind == Kind::Built { file.path.clone() } else { object };
    if file.kind != Kind::Built {
        let cpp = file.kind == Kind::Cpp;
        let mut compiler = tools::compiler(cpp);
        compiler.args(if cpp { &["-std=gnu++20"][..] } else { &["-std=gnu11", "-fcommon"] });
        compiler.args(["-c", "-g", "-fPIC", "-w"]);
        // Neither form lets a project's own time.h hide the system's.
        for folder in includes {
            compiler.arg("-iquote").arg(folder).arg("-idirafter").arg(folder);
        }
        compiler.args(tools::words(if cpp { "CXXFLAGS" } else { "CFLAGS" }));
        if let Err(complaints) = tools::run(compiler.arg(&file.path).arg("-o").arg(&built))? {
            return Ok(Err(Failure { path: file.path.clone(), complaints }));
        }
    }
    let listing = match tools::run(Command::new("nm").args(["-g", "-P"]).arg(&built))? {
        Ok(listing) => listing,
        Err(why) => {
            bail!("{} is not built for this machine, or is damaged: {why}", file.path.display())
        }
    };
    let symbols = |kind: &str| {
        let rows = listing.lines().filter_map(|line| line.split_once(' '));
        let names = rows.filter(|(_, rest)| rest.starts_with(kind)).map(|(name, _)| name);
        names.map(|name| crate::platform::linker::plain_name(name).to_owned()).collect()
    };
    Ok(Ok(Part { file: file.clone(), built, functions: symbols("T"), needs: symbols("U") }))
}
