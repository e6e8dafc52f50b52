//! Compiling each file by itself, and learning what it defines and needs.

use super::files::{self, Kind, SourceFile, nearness};
use super::{glue, tools};
use crate::students::binary::PREFIX;
use anyhow::{Result, anyhow};
use itertools::Itertools;
use rayon::prelude::*;
use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::{NamedTempFile, TempDir};

/// A plain `inline` function has no symbol, so it links only where it has been inlined.
const INLINE: &str = "-Dinline=inline __attribute__((always_inline))";
const C_FLAGS: [&str; 3] = ["-std=gnu11", "-fcommon", INLINE];
pub const MACRO_ADVICE: &str =
    "If your Makefile passes a macro, put CFLAGS=-DNAME (CXXFLAGS for C++) before the command.";

type Compiled = Result<Part, CompileError>;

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

impl Part {
    fn read(file: &SourceFile, built: PathBuf) -> Result<Self> {
        let listing = tools::run(Command::new("nm").args(["-g", "-P"]).arg(&built))?;
        let flaw = "is not built for this machine, or is damaged";
        let listing = listing.map_err(|why| anyhow!("{} {flaw}: {why}", file.path.display()))?;
        let symbols = |kinds: &[char]| {
            let rows = listing.lines().filter_map(|it| it.strip_prefix(PREFIX)?.split_once(' '));
            rows.filter(|(_, rest)| rest.starts_with(kinds)).map(|(name, _)| name.into()).collect()
        };
        let (functions, needs) = (symbols(&['T']), symbols(&['U', 'W']));
        Ok(Self { file: file.clone(), built, functions, needs })
    }
}

/// A file of a folder that doesn't compile. That matters only if the library needs it.
pub struct CompileError {
    pub path: PathBuf,
    complaints: String,
}

impl CompileError {
    /// What each error says, without its place.
    pub fn errors(&self) -> impl Iterator<Item = &str> {
        self.complaints.lines().filter_map(|line| Some(line.split_once("error: ")?.1))
    }

    /// What the compiler said from its first error on, as `dev` shows the first line by itself.
    pub fn error(&self) -> anyhow::Error {
        let start = self.complaints.lines().position(|line| line.contains("error: "));
        let said = self.complaints.lines().skip(start.unwrap_or(0)).take(20).join("\n");
        if said.contains("No such file") || said.contains("file not found") {
            return anyhow!("{said}\nIf that header is yours, name its folder too.");
        }
        anyhow!("{said}\n{MACRO_ADVICE}")
    }
}

/// A project with its files compiled.
pub struct Build {
    pub files: Vec<SourceFile>,
    includes: Vec<PathBuf>,
    pub work: TempDir,
    pub parts: Vec<Part>,
    pub failures: Vec<CompileError>,
}

impl Build {
    /// Compiles on every core. The parts are in the order of the files.
    pub fn new(paths: &[PathBuf], work: TempDir) -> Result<Self> {
        let files = files::find(paths)?;
        let includes = files::includes(paths, &files);
        let mut build = Self { files, includes, work, parts: Vec::new(), failures: Vec::new() };
        let units = build.files.par_iter().filter(|file| file.kind != Kind::Header);
        let results: Vec<_> = units.map(|file| (file, build.one(file, &file.path))).collect();
        for (file, result) in results {
            let is_needed = file.named || file.path.file_stem() == Some(glue::STEM.as_ref());
            match result? {
                Ok(part) => build.parts.push(part),
                Err(failure) if is_needed => return Err(failure.error()),
                Err(failure) => build.failures.push(failure),
            }
        }
        Ok(build)
    }

    /// Compiles a text of our own, which includes the project's file `source`.
    pub fn text(&self, name: &str, text: &str, source: &Path) -> Result<Compiled> {
        let path = tempfile::tempdir_in(&self.work)?.keep().join(name);
        fs::write(&path, text)?;
        let kind = Kind::of(&path).unwrap_or(Kind::C);
        self.one(&SourceFile { path, kind, named: true }, source)
    }

    /// Two games may have headers of one name, so the folders nearest to `place` come first.
    fn one(&self, file: &SourceFile, place: &Path) -> Result<Compiled> {
        if file.kind == Kind::Built {
            return Part::read(file, file.path.clone()).map(Ok);
        }
        let object = NamedTempFile::with_suffix_in(".o", &self.work)?.keep()?.1;
        let includes = self.includes.iter().sorted_by_key(|it| Reverse(nearness(it, place)));
        let cpp = file.kind == Kind::Cpp;
        let compile = |flags: &[&str]| {
            let mut compiler = tools::compiler(cpp);
            compiler.args(flags).args(["-c", "-g", "-fPIC", "-w", "-DBRICKCONSOLE"]);
            // Neither form lets a project's own time.h hide the system's.
            for folder in includes.clone() {
                compiler.arg("-iquote").arg(folder).arg("-idirafter").arg(folder);
            }
            compiler.args(tools::words(if cpp { "CXXFLAGS" } else { "CFLAGS" }));
            tools::run(compiler.arg(&file.path).arg("-o").arg(&object))
        };
        let mut said = compile(if cpp { &["-std=gnu++20"] } else { &C_FLAGS })?;
        // Some functions can't be inlined, such as one that calls itself.
        if !cpp && said.is_err() {
            said = compile(&C_FLAGS[..2])?;
        }
        match said {
            Ok(_) => Part::read(file, object).map(Ok),
            Err(complaints) => Ok(Err(CompileError { path: file.path.clone(), complaints })),
        }
    }
}
