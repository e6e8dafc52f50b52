//! Compiling each file by itself, and learning what it defines and needs.

use super::files::{Found, Kind, SourceFile, nearness};
use super::{glue, linker, tools};
use anyhow::{Result, anyhow, bail};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, mpsc};
use std::{fs, thread};

/// Something to link.
#[derive(Clone)]
pub struct Part {
    pub file: SourceFile,
    /// The object or archive.
    pub built: PathBuf,
    pub functions: Vec<String>,
    /// What it calls but doesn't define, or defines inline.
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

    /// What each error says, without its place.
    pub fn errors(&self) -> impl Iterator<Item = &str> {
        self.complaints.lines().filter_map(|line| Some(line.split_once("error: ")?.1))
    }

    /// The first error, and then the start of all that the compiler said.
    pub fn error(&self) -> anyhow::Error {
        let lines: Vec<&str> = self.complaints.lines().take(20).collect();
        let first = self.complaints.lines().find(|line| line.contains("error: "));
        let first =
            first.map_or_else(|| format!("{} doesn't compile", self.path.display()), String::from);
        let rest = lines.iter().filter(|line| **line != first).flat_map(|line| ["\n", line]);
        let advice = match first.contains("No such file") || first.contains("file not found") {
            true => "If that header is yours, name its folder too.".into(),
            false => define_advice(&self.path),
        };
        anyhow!("{first}\n{}\n{advice}", rest.collect::<String>().trim_start_matches('\n'))
    }
}

/// How to pass a macro, with those of the nearest Makefile.
pub fn define_advice(path: &Path) -> String {
    let makefile = path.ancestors().take(5).find_map(|at| fs::read(at.join("Makefile")).ok());
    let makefile = String::from_utf8_lossy(&makefile.unwrap_or_default()).into_owned();
    let macros = makefile.split_whitespace().filter(|word| word.starts_with("-D"));
    let macros = Vec::from_iter(macros.collect::<BTreeSet<_>>()).join(" ");
    let known = if macros.is_empty() { macros } else { format!(" Your Makefile has {macros}.") };
    format!("If it needs a macro, put CFLAGS=-DNAME (CXXFLAGS for C++) before the command.{known}")
}

pub struct Compiler<'a> {
    pub found: &'a Found,
    pub work: &'a Path,
    /// More flags for C files.
    pub c_flags: &'a [&'a str],
}

impl Compiler<'_> {
    /// Compiles on every core. The results are in the order of the files.
    pub fn all(&self) -> Result<(Vec<Part>, Vec<CompileError>)> {
        let files = self.found.files.iter().enumerate();
        let jobs = Mutex::new(files.filter(|(_, file)| file.kind != Kind::Header));
        let next_job = || jobs.lock().ok()?.next();
        let (sender, results) = mpsc::channel();
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                scope.spawn(|| {
                    while let Some((place, file)) = next_job() {
                        let object = self.work.join(format!("{place}.o"));
                        let _ = sender.send((place, self.one(&file.path, file, object)));
                    }
                });
            }
        });
        let (mut parts, mut failures) = (Vec::new(), Vec::new());
        for (place, result) in results.try_iter().collect::<BTreeMap<_, _>>() {
            let file = &self.found.files[place];
            let is_needed = file.named || file.path.file_stem() == Some(glue::STEM.as_ref());
            match result? {
                Ok(part) => parts.push(part),
                Err(failure) if is_needed => return Err(failure.error()),
                Err(failure) => failures.push(failure),
            }
        }
        Ok((parts, failures))
    }

    /// Compiles a text of our own, which includes the project's file `source`.
    pub fn text(
        &self,
        name: &str,
        text: &str,
        source: &Path,
    ) -> Result<Result<Part, CompileError>> {
        let path = tempfile::tempdir_in(self.work)?.keep().join(name);
        fs::write(&path, text)?;
        let kind = Kind::of(&path).unwrap_or(Kind::C);
        let object = path.with_extension("o");
        self.one(source, &SourceFile { path, kind, named: true }, object)
    }

    /// Two games may have headers of one name, so the folders nearest to `place` come first.
    fn one(
        &self,
        place: &Path,
        file: &SourceFile,
        object: PathBuf,
    ) -> Result<Result<Part, CompileError>> {
        let built = if file.kind == Kind::Built { file.path.clone() } else { object };
        if file.kind != Kind::Built {
            let cpp = file.kind == Kind::Cpp;
            let mut compiler = tools::compiler(cpp);
            compiler.args(if cpp { &["-std=gnu++20"][..] } else { &["-std=gnu11", "-fcommon"] });
            compiler.args(if cpp { &[][..] } else { self.c_flags });
            compiler.args(["-c", "-g", "-fPIC", "-w", "-DBRICKCONSOLE"]);
            let mut includes: Vec<&PathBuf> = self.found.includes.iter().collect();
            includes.sort_by_key(|folder| Reverse(nearness(folder, place)));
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
        let symbols = |kinds: &[char]| {
            let rows = listing.lines().filter_map(|line| line.split_once(' '));
            let names = rows.filter(|(_, rest)| rest.starts_with(kinds)).map(|(name, _)| name);
            names.map(|name| linker::plain_name(name).to_owned()).collect()
        };
        let (functions, needs) = (symbols(&['T']), symbols(&['U', 'W']));
        Ok(Ok(Part { file: file.clone(), built, functions, needs }))
    }
}
