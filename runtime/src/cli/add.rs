//! `brickconsole add`

use super::catalog::{Catalog, Found, build};
use super::options::{Outcome, Places, WrongCall};
use crate::backends::bundled::RESERVED_NAMES;
use crate::backends::{Rom, Source, portable};
use crate::messages::{self, shell_word};
use crate::project::{Profile, Project};
use crate::store::home::expand;
use crate::store::roms_edit::ShelfFile;
use crate::store::{Home, disk, records, saves};
use crate::students::Sources;
use anyhow::{Context, Result, bail};
use brick_sdk::host::text;
use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A library, a .wasm file or a project's folder; or a BrickGame project's static archive, files or folders, to be built
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Its name on the shelf, if not the one on its label
    #[arg(long)]
    name: Option<String>,
    /// Add it if it loads, without playing it first
    #[arg(long)]
    no_check: bool,
    /// Play it from a copy in the console's own folder, so that the original can go; the default for a .wasm
    #[arg(long)]
    copy: bool,
    /// Play it from where it lies, without being asked
    #[arg(long, conflicts_with = "copy")]
    no_copy: bool,
}

/// A game that was bundled after the first release leaves its name to a user's cartridge, unless
/// that would then get its records or its saved games.
fn gives_up_its_name(rom: &Rom, home: &Home) -> bool {
    let Source::Bundled(game) = rom.source else { return false };
    let has_no_records = records::read(home)
        .is_ok_and(|scores| scores.records.iter().all(|record| record.cartridge != rom.name));
    let has_no_saves = saves::list(home, Some(&rom.name), drop).is_empty();
    !RESERVED_NAMES.contains(&game.name) && has_no_records && has_no_saves
}

pub fn run(args: &Args, places: &Places) -> Result<Outcome> {
    args.name.as_deref().map_or(Ok(()), Rom::check_name).map_err(WrongCall)?;
    let catalog = Catalog::open(places)?;
    let Found { rom, misspellings } = library_of(&args.paths, &catalog)?;
    let library = PathBuf::from(rom.id());
    let is_sandboxed = portable::is_sandboxed(&library);
    if !is_sandboxed {
        messages::warn(
            "a library is native code and runs with all your rights whenever it is loaded; \
             add only what you trust",
        );
    }
    // A portable cartridge is one small file, which has likely come as a download.
    let wants_copy = args.copy || is_sandboxed && !args.no_copy;
    let label = super::student::shelf_name(&rom, &catalog.load(&rom)?.info().name);
    let name = args.name.as_ref().unwrap_or(&label);
    let copy = copy_path(&catalog, name, &library)?;
    let file = places.shelf_file(&catalog.home)?;
    let known = catalog.shelf.entries.iter().find(|known| known.name == *name);
    if let Some(known) = known.filter(|known| !gives_up_its_name(known, &catalog.home)) {
        let is_in_place = known.file_id() == rom.file_id();
        if !is_in_place && known.file_id() != Rom::at(&copy).file_id() {
            let or_remove = match known.source {
                Source::Bundled(_) => String::new(),
                _ => format!(", or first `brickconsole remove {name}`"),
            };
            bail!("the shelf has another `{name}`; choose a name with --name{or_remove}");
        }
        // Sources that were built anew may play otherwise than before.
        if !args.no_check && is_in_place && library.starts_with(catalog.home.data.join("built")) {
            super::check::validate(&catalog, &Found { rom: known.clone(), misspellings }, &[]);
        }
        writeln!(std::io::stdout(), "{name} is on the shelf already.")?;
        if wants_copy || !is_in_place {
            write_copy(&catalog, &library, &copy)?;
            ShelfFile::open(&file)?.set_path(name, &copy)?;
            tell_of_copy(&copy)?;
        }
        return Ok(Outcome::Passed);
    }
    if !args.no_check {
        let found = Found { rom: Rom { name: name.clone(), ..rom }, misspellings };
        let verdict = super::check::validate(&catalog, &found, &[]);
        if !verdict.passed() && !verdict.playable {
            bail!("{name} is not added; --no-check adds it as it is");
        }
    }
    // What has just been built can be built again.
    let is_named = Rom::at(&expand(&args.paths[0])).id() == library.display().to_string();
    let copies = wants_copy || is_named && !args.no_copy && asks_for_copy(&library)?;
    if copies {
        write_copy(&catalog, &library, &copy)?;
    }
    ShelfFile::open(&file)?.add(name, if copies { &copy } else { &library })?;
    writeln!(std::io::stdout(), "Added {name} to {}.", shell_word(&file))?;
    if copies {
        tell_of_copy(&copy)?;
        return Ok(Outcome::Passed);
    }
    let shown = shell_word(&library);
    writeln!(std::io::stdout(), "It is played from {shown}, so leave that file there.")?;
    if !args.no_copy && !library.starts_with(&catalog.home.data) {
        let command = messages::command_with("--copy");
        writeln!(std::io::stdout(), "Or have the console keep a copy:\n  {command}")?;
    }
    Ok(Outcome::Passed)
}

/// Only a person at a terminal is asked.
fn asks_for_copy(library: &Path) -> Result<bool> {
    if !std::io::stdin().is_terminal() || !std::io::stderr().is_terminal() {
        return Ok(false);
    }
    let shown = text::clean_line(&shell_word(library));
    write!(std::io::stderr(), "The game is lost if {shown} is deleted. Keep a copy? [y/N] ")?;
    let mut answer = String::new();
    std::io::stdin().read_line(&mut answer)?;
    Ok(answer.trim_start().starts_with(['y', 'Y']))
}

/// The folder goes by the content, so that one copy never replaces another that is on a shelf.
fn copy_path(catalog: &Catalog, name: &str, library: &Path) -> Result<PathBuf> {
    let folder = format!("{name}@{:08x}", crc32fast::hash(&read(library)?));
    Ok(catalog.home.copies().join(folder).join(library.file_name().unwrap_or_default()))
}

fn read(library: &Path) -> Result<Vec<u8>> {
    std::fs::read(library).with_context(|| format!("can't read {}", shell_word(library)))
}

fn write_copy(catalog: &Catalog, library: &Path, copy: &Path) -> Result<()> {
    let _lock = disk::lock(&catalog.home.copies())?;
    disk::replace(copy, &read(library)?)?;
    // A library may need others that lie beside it.
    catalog
        .load(&Rom::at(copy))
        .context("a copy doesn't load, so the library must stay in place")?;
    Ok(())
}

fn tell_of_copy(copy: &Path) -> Result<()> {
    let shown = shell_word(copy);
    Ok(writeln!(std::io::stdout(), "It is played from a copy, {shown}, so the original can go.")?)
}

/// The library at a path, or the one that is built from a project or from a student's sources.
fn library_of(paths: &[PathBuf], catalog: &Catalog) -> Result<Found> {
    let paths: Vec<PathBuf> = paths.iter().map(|path| expand(path)).collect();
    if let [folder] = &paths[..]
        && folder.is_dir()
        && Project::is_cartridge(folder)
        && Sources::recognise(folder).is_none()
    {
        return build(folder, Profile::Release);
    }
    Ok(match Sources::of(&paths)? {
        Some(sources) => Rom::at(&sources.build(&catalog.home.data)?).into(),
        None => Rom::at(&paths[0]).into(),
    })
}
