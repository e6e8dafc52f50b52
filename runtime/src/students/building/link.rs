//! Linking the parts that the two functions need, or saying what is missing.

use super::compile::{CompileError, Part};
use super::files::Kind;
use super::{linker, tools};
use crate::students::symbols::{INTERFACE, part_of_interface};
use anyhow::{Result, anyhow, bail};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

impl Part {
    fn offers(&self, function: &str) -> impl Iterator<Item = &String> {
        self.functions.iter().filter(move |symbol| part_of_interface(symbol) == Some(function))
    }

    fn folder(&self) -> &Path {
        self.file.path.parent().unwrap_or(&self.file.path)
    }
}

/// Returns the library, which is in `work`.
pub fn library(parts: &[Part], failures: &[CompileError], work: &Path) -> Result<PathBuf> {
    for function in INTERFACE {
        if !parts.iter().any(|part| part.offers(function).next().is_some()) {
            return Err(blame(failures, &[function]).unwrap_or_else(|| {
                anyhow!(
                    "none of the files defines {function}; name the one that does, or its folder"
                )
            }));
        }
    }
    let home = folder_of_game(parts)?;
    // Another game's folder may have functions of the same names, so the nearest come first.
    let mut parts: Vec<&Part> = parts.iter().collect();
    let shared = |part: &Part| part.folder().iter().zip(home).take_while(|(a, b)| a == b).count();
    parts.sort_by_key(|part| std::cmp::Reverse(shared(part)));
    let (archives, objects): (Vec<&Part>, Vec<&Part>) =
        parts.iter().partition(|part| part.built.extension().is_some_and(|end| end == "a"));
    let spare = work.join("spare.a");
    if !objects.is_empty() {
        let mut ar = Command::new("ar");
        ar.arg("qcs").arg(&spare).args(objects.iter().map(|part| &part.built));
        tools::run(&mut ar)?.map_err(anyhow::Error::msg)?;
    }

    let library = work.join("library");
    let link = |whole: &[&Part]| {
        let is_cpp = |symbol: &String| symbol.starts_with("_Z") || symbol.starts_with("__cxa");
        let mut symbols = parts.iter().flat_map(|part| part.functions.iter().chain(&part.needs));
        let mut command = tools::compiler(symbols.any(is_cpp));
        command.arg("-o").arg(&library);
        let roots =
            parts.iter().flat_map(|part| INTERFACE.into_iter().flat_map(|f| part.offers(f)));
        let on_demand = archives.iter().map(|part| part.built.as_path());
        let on_demand = on_demand.chain((!objects.is_empty()).then_some(spare.as_path()));
        let whole = whole.iter().map(|part| part.built.as_path());
        command.args(linker::arguments(roots, whole, on_demand, work)?);
        tools::run(command.args(tools::words("LDFLAGS")))
    };
    // All of the game's folder if that links, as `init` may name any function in it.
    let belongs = |part: &&Part| {
        let is_program = part.functions.iter().any(|function| function == "main");
        part.file.named || part.folder().starts_with(home) && !is_program
    };
    if link(&parts.iter().copied().filter(belongs).collect::<Vec<_>>())?.is_err() {
        link(&[])?.map_err(|complaints| explain(&complaints, failures))?;
    }
    Ok(library)
}

/// Fails if there are two games: the same symbol twice, or one in C and one in C++.
fn folder_of_game(parts: &[Part]) -> Result<&Path> {
    let offered = parts.iter().flat_map(|part| part.offers(INTERFACE[1]).map(move |s| (part, s)));
    let offered: Vec<(&Part, &String)> = offered.collect();
    for (place, (one, symbol)) in offered.iter().enumerate() {
        let is_rival = |(other, same): &&(&Part, &String)| {
            let found = !one.file.named && !other.file.named && one.folder() != other.folder();
            let kinds = [one.file.kind, other.file.kind];
            same == symbol || found && kinds.contains(&Kind::C) && kinds.contains(&Kind::Cpp)
        };
        if let Some((other, _)) = offered[..place].iter().find(is_rival) {
            let (one, other) = (one.file.path.display(), other.file.path.display());
            bail!("there are two games, in {other} and {one}; name the folder or files of one");
        }
    }
    let folders = offered.iter().map(|(part, _)| part.folder());
    Ok(folders.min_by_key(|folder| folder.iter().count()).unwrap_or(Path::new("")))
}

/// The error of a file that may have defined one of these, had it compiled.
fn blame(failures: &[CompileError], names: &[&str]) -> Option<anyhow::Error> {
    let mentions = |failure: &&CompileError| names.iter().any(|name| failure.mentions(name));
    failures.iter().find(mentions).map(CompileError::error)
}

fn explain(complaints: &str, failures: &[CompileError]) -> anyhow::Error {
    let missing: BTreeSet<&str> = complaints.lines().filter_map(linker::missing_symbol).collect();
    let bare = missing.iter().filter_map(|name| name.split('(').next()?.rsplit("::").next());
    let bare: Vec<&str> = bare.collect();
    let any = |starts: &[&str]| bare.iter().any(|name| starts.iter().any(|s| name.starts_with(s)));
    let advice = if any(&["__gcov", "llvm_gc", "__asan", "__ubsan", "__tsan"]) {
        "build it again without --coverage and -fsanitize, or name its sources"
    } else if any(&["stdscr", "wrefresh", "wgetch", "mvprintw", "printw", "initscr"]) {
        "some are from ncurses, so move the drawing and the keyboard into the front end"
    } else if let Some(error) = blame(failures, &bare) {
        return error;
    } else if complaints.contains("-fPIC") {
        return anyhow!(
            "it was not compiled for a shared library; add -fPIC to its compiler's flags and build \
             it again, or name its sources"
        );
    } else if missing.is_empty() {
        return anyhow!("it doesn't link:\n{complaints}");
    } else {
        "name the file or folder that defines each, or put a library in LDFLAGS"
    };
    let more = if missing.len() > 8 { " and more" } else { "" };
    let names = missing.into_iter().take(8).collect::<Vec<_>>().join(", ");
    anyhow!("it doesn't link, as nothing defines {names}{more}; {advice}")
}
