//! Compiling each file by itself, and learning what it defines and needs.

use super::files::{Found, Kind, SourceFile};
use super::{linker, tools};
use anyhow::{Result, anyhow, bail};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, mpsc};
use std::thread;

/// Something to link.
pub struct Part {
    pub file: SourceFile,
    /// The object or archive.
    pub built: PathBuf,
    pub functions: Vec<String>,
    pub needs: Vec<String>,
}

/// A file of a folder that doesn't compile. That matters only if the library needs it.
pub struct CompileError {
    path: PathBuf,
    complaints: String,
}

impl CompileError {
    pub fn mentions(&self, name: &str) -> bool {
        crate::project::mentions(&self.path, name)
    }

    /// The first error, and then the start of all that the compiler said.
    pub fn error(&self) -> anyhow::Error {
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

/// Compiles on every core. The results are in the order of the files.
pub fn all(found: &Found, work: &Path) -> Result<(Vec<Part>, Vec<CompileError>)> {
    let jobs = Mutex::new(found.files.iter().enumerate());
    let next_job = || jobs.lock().ok()?.next();
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((place, file)) = next_job() {
                    let object = work.join(format!("{place}.o"));
                    let _ = sender.send((place, one(file, &found.includes, object)));
                }
            });
        }
    });
    let (mut parts, mut failures) = (Vec::new(), Vec::new());
    for (place, result) in results.try_iter().collect::<BTreeMap<_, _>>() {
        match result? {
            Ok(part) => parts.push(part),
            Err(failure) if found.files[place].named => return Err(failure.error()),
            Err(failure) => failures.push(failure),
        }
    }
    Ok((parts, failures))
}

fn one(
    file: &SourceFile,
    includes: &[PathBuf],
    object: PathBuf,
) -> Result<Result<Part, CompileError>> {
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
            return Ok(Err(CompileError { path: file.path.clone(), complaints }));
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
        names.map(|name| linker::plain_name(name).to_owned()).collect()
    };
    Ok(Ok(Part { file: file.clone(), built, functions: symbols("T"), needs: symbols("U") }))
}
