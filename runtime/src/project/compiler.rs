//! Building a project with Cargo or Make, and finding the library or the first error.

use super::diagnostics::Diagnostics;
use super::files::is_library;
use super::folder::{Language, Project};
use anyhow::{Result, bail};
use serde_json::Value;
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// How Cargo is to report a build, for [`run_compiler`] to read.
pub(super) const CARGO_REPORT: [&str; 2] =
    ["--color=never", "--message-format=json-render-diagnostics"];
pub(super) const NO_CDYLIB: &str =
    "Cargo.toml builds no cartridge; put crate-type = [\"cdylib\"] under [lib]";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Debug,
    /// A Makefile has one way to build, which serves for both.
    Release,
}

pub struct Built {
    pub library: PathBuf,
    /// Names in patterns that the compiler let pass with a warning, each as a line with its place.
    pub misspellings: Vec<String>,
}

impl Project {
    /// Returns the library, or in one line why there is none; the outer error is that the tool
    /// can't be run. `say` gets each line that the compiler prints.
    pub fn build(
        &self,
        profile: Profile,
        say: &mut dyn FnMut(&str),
    ) -> Result<Result<Built, String>> {
        self.check_is_cartridge()?;
        let (tool, package) = match self.language {
            Language::Rust => ("cargo", "Rust"),
            Language::C => ("make", "Make and a C compiler"),
        };
        let mut command = Command::new(tool);
        command.current_dir(&self.folder);
        match (self.language, profile) {
            (Language::Rust, Profile::Debug) => command.arg("build").args(CARGO_REPORT),
            (Language::Rust, Profile::Release) => {
                command.args(["build", "--release"]).args(CARGO_REPORT)
            }
            (Language::C, _) => command.arg("--silent"),
        };
        let report = match run_compiler(command, say) {
            Err(error) if error.kind() == ErrorKind::NotFound && self.folder.is_dir() => {
                bail!("`{tool}` is not installed, or not on the PATH; install {package}")
            }
            Err(error) => bail!("can't run `{tool}` in {}: {error}", self.folder.display()),
            Ok(report) => report,
        };
        let library = match (report.failure, self.language) {
            (Some(failure), _) => Err(failure),
            (None, Language::Rust) => {
                self.cdylib(&report.artifacts, is_library).ok_or_else(|| NO_CDYLIB.into())
            }
            (None, Language::C) => self.newest_library().ok_or_else(|| {
                "`make` left no shared library in the project's folder or in build/".into()
            }),
        };
        Ok(library.map(|library| Built { library, misspellings: report.misspellings }))
    }

    pub(super) fn check_is_cartridge(&self) -> Result<()> {
        if !Self::is_cartridge(&self.folder) {
            bail!(
                "{} is not a cartridge's project, so its Makefile is not run: it has no .brick \
                 folder, and no source file that defines brick_cartridge",
                self.folder.display()
            );
        }
        Ok(())
    }

    /// The file of the wanted kind that Cargo has built from this project's own manifest.
    pub(super) fn cdylib(
        &self,
        artifacts: &[Value],
        is_wanted: fn(&Path) -> bool,
    ) -> Option<PathBuf> {
        let manifest = self.folder.join("Cargo.toml").canonicalize().ok()?;
        let is_ours = |artifact: &&Value| {
            let path =
                artifact["manifest_path"].as_str().map(|path| Path::new(path).canonicalize());
            path.is_some_and(|path| path.is_ok_and(|path| path == manifest))
        };
        let ours = artifacts.iter().filter(is_ours);
        let files = ours.filter_map(|artifact| artifact["filenames"].as_array()).flatten();
        files.filter_map(Value::as_str).map(PathBuf::from).find(|path| is_wanted(path))
    }

    fn newest_library(&self) -> Option<PathBuf> {
        let folders = [self.folder.clone(), self.folder.join("build")];
        let entries =
            folders.iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
        let libraries = entries.map(|entry| entry.path()).filter(|path| is_library(path));
        libraries.max_by_key(|path| path.metadata().and_then(|file| file.modified()).ok())
    }
}

/// What a run of Cargo, Make or a compiler has told.
pub(super) struct Report {
    /// The first error, in one line.
    pub failure: Option<String>,
    /// Cargo's messages about what it has built.
    pub artifacts: Vec<Value>,
    pub misspellings: Vec<String>,
}

/// `say` gets each line that is meant for the author.
pub(super) fn run_compiler(command: Command, say: &mut dyn FnMut(&str)) -> io::Result<Report> {
    let tool = command.get_program().display().to_string();
    let (mut lines, mut artifacts) = (Vec::new(), Vec::new());
    let mut diagnostics = Diagnostics::default();
    let passed = run(command, |line| match serde_json::from_str::<Value>(&line) {
        Ok(message) if message["reason"].is_string() => artifacts.push(message),
        _ => {
            for line in diagnostics.read(line) {
                say(&line);
                lines.push(line);
            }
        }
    })?;
    let failure =
        (!passed).then(|| first_error(&lines).unwrap_or_else(|| format!("`{tool}` failed")));
    Ok(Report { failure, artifacts, misspellings: diagnostics.misspellings })
}

/// Passes on the lines of both its outputs, and says whether it succeeded.
fn run(mut command: Command, mut line: impl FnMut(String)) -> io::Result<bool> {
    let (reader, writer) = io::pipe()?;
    let mut child =
        command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // The command has a copy of the pipe's writing end, so the reading would never end.
    drop(command);
    for bytes in BufReader::new(reader).split(b'\n').map_while(Result::ok) {
        line(String::from_utf8_lossy(&bytes).trim_end().into());
    }
    Ok(child.wait()?.success())
}

/// A C compiler's `file:line: error: …`, or rustc's error and place put in that form.
fn first_error(lines: &[String]) -> Option<String> {
    let is_error = |line: &String| {
        line.starts_with("error")
            || ["error: ", "undefined reference", ": *** "].iter().any(|mark| line.contains(mark))
    };
    let at = lines.iter().position(is_error)?;
    Some(match lines.get(at + 1).and_then(|next| next.trim_start().strip_prefix("--> ")) {
        Some(place) => format!("{place}: {}", lines[at]),
        None => lines[at].clone(),
    })
}
