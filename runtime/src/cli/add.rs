//! `brickconsole add`

use super::catalog::{Catalog, Found, build};
use super::options::{Outcome, Places, WrongCall};
use crate::backends::{Rom, Source};
use crate::messages::{self, shell_word};
use crate::project::{Profile, Project};
use crate::store::home::expand;
use crate::store::roms_edit::ShelfFile;
use crate::students::Sources;
use anyhow::{Result, bail};
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A library or a project's folder; or a BrickGame project's static archive, files or folders, to be built
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Its name on the shelf, if not the one on its label
    #[arg(long)]
    name: Option<String>,
    /// Add it if it loads, without playing it first
    #[arg(long)]
    no_check: bool,
}

pub fn run(args: &Args, places: &Places) -> Result<Outcome> {
    args.name.as_deref().map_or(Ok(()), Rom::check_name).map_err(WrongCall)?;
    let catalog = Catalog::open(places)?;
    let Found { rom, misspellings } = library_of(&args.paths, &catalog)?;
    let library = PathBuf::from(rom.id());
    messages::warn(
        "a cartridge is native code and runs with all your rights, from now on; \
         add only what you trust",
    );
    let label = super::student::shelf_name(&rom, &catalog.load(&rom)?.info().name);
    let name = args.name.as_ref().unwrap_or(&label);
    if let Some(known) = catalog.shelf.entries.iter().find(|known| known.name == *name) {
        if known.file_id() == rom.file_id() {
            writeln!(std::io::stdout(), "{name} is on the shelf already.")?;
            return Ok(Outcome::Passed);
        }
        let or_remove = match known.source {
            Source::Bundled(_) => String::new(),
            _ => format!(", or first `brickconsole remove {name}`"),
        };
        bail!("the shelf has another `{name}`; choose a name with --name{or_remove}");
    }
    if !args.no_check {
        let found = Found { rom: Rom { name: name.clone(), ..rom }, misspellings };
        let verdict = super::check::validate(&catalog, &found);
        if !verdict.passed() && !verdict.playable {
            bail!("{name} is not added; --no-check adds it as it is");
        }
    }
    let file = places.shelf_file(&catalog.home)?;
    ShelfFile::open(&file)?.add(name, &library)?;
    writeln!(
        std::io::stdout(),
        "Added {name} to {}.\nIt is played from {}, so leave that file there.",
        shell_word(&file),
        shell_word(&library)
    )?;
    Ok(Outcome::Passed)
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
