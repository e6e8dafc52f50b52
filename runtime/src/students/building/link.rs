//! Linking the parts that the two functions need, or saying what is missing.

use super::compile::{Build, CompileError, Part};
use super::files::nearness;
use super::games::Game;
use super::{linker, tools};
use crate::project::mentions;
use crate::students::symbols::{INPUT, UPDATE, called};
use anyhow::{Result, anyhow};
use itertools::{Itertools, chain};
use regex_lite::Regex;
use std::cmp::Reverse;
use std::path::PathBuf;
use std::process::Command;

/// The names of ncurses that a game may use, mostly as a front end's leftovers.
const NCURSES: &str = "^(stdscr|initscr|(end|new|del|is_?end)win|(no)?(cbreak|echo|delay)|keypad|\
    curs_set|napms|beep|flushinp|ungetch|start_color|init_(pair|color)|acs_map|LINES|COLS|box|\
    (mv)?w?(printw|getch|add(ch|n?str)|refresh|clear|erase|timeout|attr_?(on|off)|border|[hv]line)|\
    wmove)$";

/// Why there is nothing to link.
pub fn lacking(function: &str, failures: &[CompileError], advice: &str) -> anyhow::Error {
    blame(failures, &[function]).unwrap_or_else(|| {
        anyhow!(
            "none of the files defines {function}; name the one that does, or its folder. If the \
             game has other functions, `brickconsole glue FILE` writes glue for them. {advice}"
        )
    })
}

/// Returns the library, which is in the build's folder.
pub fn library(game: &Game, build: &Build) -> Result<PathBuf> {
    let (parts, failures, work) = (&build.parts, &build.failures, build.work.path());
    let home = game.file.parent().unwrap_or(&game.file);
    // Another game's folder may have functions of the same names, so the nearest come first.
    let mut parts: Vec<&Part> = parts.iter().filter(|part| part.built != game.part.built).collect();
    parts.sort_by_key(|part| Reverse(nearness(&part.file.path, home)));
    parts.insert(0, &game.part);
    let inputs = parts.iter().map(|part| called(&part.functions, INPUT)).find(|it| !it.is_empty());
    let inputs = inputs.ok_or_else(|| lacking(INPUT, failures, ""))?;
    let roots =
        chain(inputs, called(&game.part.functions, UPDATE)).map(|it| it.symbol).collect_vec();
    let (archives, objects): (Vec<&Part>, Vec<&Part>) =
        parts.iter().partition(|part| part.built.extension().is_some_and(|end| end == "a"));
    let mut on_demand = archives.iter().map(|part| part.built.clone()).collect_vec();
    if !objects.is_empty() {
        let spare = work.join("spare.a");
        let mut ar = Command::new("ar");
        ar.arg("qcs").arg(&spare).args(objects.iter().map(|part| &part.built));
        tools::run(&mut ar)?.map_err(anyhow::Error::msg)?;
        on_demand.push(spare);
    }

    let library = work.join("library");
    let link = |whole: &[&PathBuf]| {
        let is_cpp = |symbol: &String| symbol.starts_with("_Z") || symbol.starts_with("__cxa");
        let mut symbols = parts.iter().flat_map(|part| part.functions.iter().chain(&part.needs));
        let mut command = tools::compiler(symbols.any(is_cpp));
        linker::add_arguments(command.arg("-o").arg(&library), &roots, whole, &on_demand, work)?;
        tools::run(command.args(tools::words("LDFLAGS")))
    };
    // All of the game's folder if that links, as `init` may name any function in it.
    let belongs = |part: &&Part| {
        let is_program = part.functions.iter().any(|function| function == "main");
        // Another game must stay out, and a file that glue includes would be there twice.
        let is_other = part.built != game.part.built && !called(&part.functions, UPDATE).is_empty();
        !is_other && (part.file.named || part.file.path.starts_with(home) && !is_program)
    };
    if link(&parts.iter().copied().filter(belongs).map(|part| &part.built).collect_vec())?.is_err()
    {
        link(&[])?.map_err(|complaints| explain(&complaints, failures))?;
    }
    Ok(library)
}

/// The error of a file that may have defined one of these, had it compiled.
fn blame(failures: &[CompileError], names: &[&str]) -> Option<anyhow::Error> {
    let blamed = failures.iter().find(|it| names.iter().any(|name| mentions(&it.path, name)));
    blamed.map(CompileError::error)
}

fn explain(complaints: &str, failures: &[CompileError]) -> anyhow::Error {
    let missing = complaints.lines().filter_map(linker::missing_symbol).unique().collect_vec();
    let bare = missing.iter().filter_map(|name| name.split('(').next()?.rsplit("::").next());
    let bare: Vec<&str> = bare.collect();
    let any =
        |pattern| Regex::new(pattern).is_ok_and(|it| bare.iter().any(|name| it.is_match(name)));
    let advice = if any("^(__gcov|llvm_gc|__(a|ub|t)san)") {
        "build it again without --coverage and -fsanitize, or name its sources"
    } else if any(NCURSES) {
        "some are from ncurses, so move the drawing and the keyboard into the front end. For a \
         stray call, put LDFLAGS=-lncurses before the command"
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
    let names = missing.into_iter().take(8).join(", ");
    anyhow!("it doesn't link, as nothing defines {names}{more}; {advice}")
}
