//! `brickconsole check`

use super::catalog::{Catalog, Found};
use super::options::{Outcome, Places, WrongCall, read_tape};
use crate::backends::{Prints, Rom};
use crate::check::{self, Finding, Grade, TestCase, Verdict};
use crate::messages::shell_word;
use crate::store::disk;
use crate::store::home::expand;
use crate::students;
use anyhow::{Result, anyhow};
use brick_core::{App, Role};
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A cartridge's name, or the path of a library, a .wasm file or a project to build first
    cart: String,
    /// Also check this tape's games, and play on at random from their ends; can be repeated
    #[arg(long, value_name = "TAPE")]
    tape: Vec<PathBuf>,
}

pub fn run(args: &Args, places: &Places) -> Result<Outcome> {
    let mut catalog = Catalog::open(places)?;
    catalog.loader.prints = Prints::Nowhere;
    let found = catalog.find_or_build(&args.cart)?;
    let mut given = Vec::new();
    for tape in &args.tape {
        given.extend(games_on(&expand(tape), &catalog, &found.rom)?);
    }
    Ok(validate(&catalog, &found, &given).passed().into())
}

fn games_on(tape: &Path, catalog: &Catalog, rom: &Rom) -> Result<Vec<TestCase>> {
    if rom.file_id().is_some_and(|file| students::is_library(Path::new(&file)) == Ok(true)) {
        let why = "a BrickGame library has checks of its own, so leave out --tape";
        return Err(WrongCall(why.into()).into());
    }
    let app = App::new(catalog.config(Role::Script, Some(rom))?);
    let games = app.games_on(&read_tape(tape)?);
    let games = games.map_err(|mistake| anyhow!("{}: {mistake}", tape.display()))?;
    Ok(games.into_iter().map(TestCase::from).collect())
}

/// Prints what is found.
pub fn validate(catalog: &Catalog, found: &Found, given: &[TestCase]) -> Verdict {
    let rom = &found.rom;
    let mut loader = catalog.loader.clone();
    // Hundreds of games are played. The tape of a failure shows what that one prints.
    loader.prints = Prints::Nowhere;
    let conformance = students::check(&loader, rom);
    let is_students = conformance.is_some();
    let mut verdict = conformance.unwrap_or_else(|| check::check(&|| loader.load(rom), given));
    for misspelling in &found.misspellings {
        verdict.add("patterns", Grade::Note, misspelling);
    }
    let mut report = String::new();
    for Finding { topic, grade, text } in &verdict.findings {
        let mark = match grade {
            Grade::Passed => "ok",
            Grade::Note => "note",
            Grade::Skipped => "skip",
            Grade::Failed => "FAIL",
        };
        report += &format!("{mark:4}  {topic:9}  {text}\n");
    }
    // The exit status is the verdict, even for a reader who has left.
    let _ = std::io::stdout().write_all(brick_sdk::host::text::clean(&report).as_bytes());
    let name = &rom.name;
    if verdict.passed() {
        let _ = writeln!(std::io::stdout(), "{name} passes.");
        return verdict;
    }
    let failures = verdict.findings.iter().filter(|finding| finding.grade == Grade::Failed);
    let topics = failures.map(|finding| finding.topic).collect::<Vec<&str>>().join(", ");
    let advice = match verdict.evidence.as_ref().map(|case| file_tape(catalog, rom, case)) {
        Some(Ok(tape)) if is_students => {
            format!(". {}", students::backtrace_advice(rom, &shell_word(&tape)))
        }
        Some(Ok(tape)) => format!(". To watch it:\n  brickconsole replay {}", shell_word(&tape)),
        Some(Err(error)) => format!(". There is no tape of it: {error:#}"),
        None => String::new(),
    };
    crate::messages::warn(format!("{name} fails the check of {topics}{advice}"));
    verdict
}

fn file_tape(catalog: &Catalog, rom: &Rom, case: &TestCase) -> Result<PathBuf> {
    // By its path, the tape needs no particular shelf, but it would lose its entry's extra keys.
    let id = rom.file_id().filter(|_| rom.extras.is_empty()).unwrap_or_else(|| rom.id());
    catalog.remember(rom);
    let folder = catalog.home.cache.join("checks");
    let _lock = disk::lock(&folder)?;
    let path = folder.join(rom.file_stem() + ".tape");
    disk::replace(&path, case.tape(&id).as_bytes()).map(|()| path)
}
