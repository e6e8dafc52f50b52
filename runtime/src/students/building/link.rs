//! Linking the parts that the two functions need, or saying what is missing.

use super::compile::{Build, CompileError, MACRO_ADVICE, Part};
use super::files::nearness;
use super::games::Game;
use super::tools;
use crate::project::mentions;
use crate::students::binary::PREFIX;
use crate::students::symbols::{INPUT, INTERFACE, UPDATE, called};
use anyhow::{Result, anyhow};
use itertools::{Itertools, chain};
use regex_lite::Regex;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The names of ncurses that a game may use, mostly as a front end's leftovers.
const NCURSES: &str = "^(stdscr|initscr|(end|new|del|is_?end)win|(no)?(cbreak|echo|delay)|keypad|\
    curs_set|napms|beep|flushinp|ungetch|start_color|init_(pair|color)|acs_map|LINES|COLS|box|\
    (mv)?w?(printw|getch|add(ch|n?str)|refresh|clear|erase|timeout|attr_?(on|off)|border|[hv]line)|\
    wmove)$";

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

/// Why there is nothing to link.
pub fn lacking(failures: &[CompileError]) -> anyhow::Error {
    let flaw = "none of the files defines userInput, or none updateCurrentState; name the one that \
                does, or its folder. For other functions, `brickconsole glue FILE` writes glue.";
    blame(failures, &INTERFACE).unwrap_or_else(|| anyhow!("{flaw} {MACRO_ADVICE}"))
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
    let inputs = inputs.ok_or_else(|| lacking(failures))?;
    let roots = chain(inputs, called(&game.part.functions, UPDATE));
    let roots = roots.map(|root| format!("-Wl,-u,{PREFIX}{}", root.symbol)).collect_vec();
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
    let is_cpp = |symbol: &String| symbol.starts_with("_Z") || symbol.starts_with("__cxa");
    let has_cpp = parts.iter().flat_map(|part| chain(&part.functions, &part.needs)).any(is_cpp);
    // All of `whole`, and as much of the rest as that and the roots need.
    let link = |whole: &[&PathBuf]| {
        let mut command = tools::compiler(has_cpp);
        command.args(["-shared", "-fPIC", "-pthread", "-o"]).arg(&library).args(&roots);
        if cfg!(target_vendor = "apple") {
            command.args(whole.iter().flat_map(|path| [Path::new("-Wl,-force_load"), path]));
            command.args(&on_demand);
        } else {
            command.arg("-Wl,--no-undefined,-Bsymbolic,--whole-archive").args(whole);
            command.arg("-Wl,--no-whole-archive,--start-group").args(&on_demand);
            command.args(["-Wl,--end-group", "-lm"]);
        }
        if cfg!(glibc) {
            std::fs::write(work.join("streams.c"), STREAMS)?;
            command.arg("-Wl,--wrap=stdin,--wrap=stdout,--wrap=stderr");
            command.arg("-xc").arg(work.join("streams.c")).arg("-xnone");
        }
        tools::run(command.args(tools::words("LDFLAGS")))
    };
    // All of the game's folder if that links, as `init` may name any function in it.
    let belongs = |part: &&Part| {
        let is_program = part.functions.iter().any(|function| function == "main");
        // Another game must stay out, and a file that glue includes would be there twice.
        let is_other = part.built != game.part.built && !called(&part.functions, UPDATE).is_empty();
        !is_other && (part.file.named || part.file.path.starts_with(home) && !is_program)
    };
    let whole = parts.iter().copied().filter(belongs).map(|part| &part.built).collect_vec();
    if link(&whole)?.is_err() {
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
    let missing = complaints.lines().filter_map(missing_symbol).unique().collect_vec();
    let bare = missing.iter().filter_map(|name| name.split('(').next()?.rsplit("::").next());
    let bare: Vec<&str> = bare.collect();
    let regex = |pattern| Regex::new(pattern).expect("the pattern is valid");
    let any = |regex: Regex| bare.iter().any(|name| regex.is_match(name));
    let advice = if any(regex("^(__gcov|llvm_gc|__(a|ub|t)san)")) {
        "build it again without --coverage and -fsanitize, or name its sources"
    } else if any(regex(NCURSES)) {
        "some are from ncurses, so move the drawing and the keyboard into the front end. For a \
         stray call, put LDFLAGS=-lncurses before the command"
    } else if let Some(error) = blame(failures, &bare) {
        return error;
    } else if complaints.contains("-fPIC") {
        let advice = "add -fPIC to its compiler's flags and build it again, or name its sources";
        return anyhow!("it was not compiled for a shared library; {advice}");
    } else if missing.is_empty() {
        return anyhow!("it doesn't link:\n{complaints}");
    } else {
        "name the file or folder that defines each, or put a library in LDFLAGS"
    };
    let more = if missing.len() > 8 { " and more" } else { "" };
    let names = missing.into_iter().take(8).join(", ");
    anyhow!("it doesn't link, as nothing defines {names}{more}; {advice}")
}

/// The symbol that a line of GNU ld, lld or Apple's ld complains of.
pub fn missing_symbol(line: &str) -> Option<&str> {
    let gnu = || Some(line.split_once("undefined reference to `")?.1.rsplit_once('\'')?.0);
    let lld = || Some(line.split_once("undefined symbol: ")?.1);
    let apple = || line.trim().strip_prefix('"')?.strip_suffix("\", referenced from:");
    gnu().or_else(lld).or_else(|| apple().map(|name| name.strip_prefix(PREFIX).unwrap_or(name)))
}
