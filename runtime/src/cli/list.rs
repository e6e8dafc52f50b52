//! `brickconsole list`

use super::catalog::Catalog;
use super::options::{Outcome, Places};
use crate::backends::{Rom, portable};
use anyhow::Result;
use brick_sdk::host::Info;
use serde::Serialize;
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// Print an array of JSON objects
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry {
    name: String,
    title: String,
    variants: Vec<String>,
    path: Option<String>,
    error: Option<String>,
    repeatable: bool,
    sandboxed: bool,
    featured: Option<u32>,
    author: Option<String>,
    version: Option<String>,
    licence: Option<String>,
}

fn entry(catalog: &Catalog, rom: &Rom) -> Entry {
    let backend = catalog.load(rom);
    let info = backend.as_ref().ok().map(|backend| backend.info());
    let credit = |field: fn(&Info) -> &String| {
        info.map(|info| field(info).clone()).filter(|text| !text.is_empty())
    };
    let path = catalog.loader.path(rom).ok();
    Entry {
        name: rom.name.clone(),
        title: info.map_or(&rom.name, |info| &info.title).clone(),
        variants: info.iter().flat_map(|info| &info.variants).map(|v| v.name.clone()).collect(),
        path: path.as_ref().map(|path| path.display().to_string()),
        error: backend.as_ref().err().map(ToString::to_string),
        repeatable: info.is_some_and(|info| info.repeatable),
        sandboxed: path.is_some_and(|path| portable::is_sandboxed(&path)),
        featured: info.map(|info| info.featured),
        author: credit(|info| &info.author),
        version: credit(|info| &info.version),
        licence: credit(|info| &info.licence),
    }
}

pub fn run(args: &Args, places: &Places) -> Result<Outcome> {
    let catalog = Catalog::open(places)?;
    let entries: Vec<Entry> =
        catalog.shelf.entries.iter().map(|rom| entry(&catalog, rom)).collect();
    let mut out = std::io::stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::to_string_pretty(&entries)?)?;
        return Ok(Outcome::Passed);
    }
    let widest =
        |text: fn(&Entry) -> &String| entries.iter().map(|e| text(e).chars().count()).max();
    let names = widest(|entry| &entry.name).unwrap_or(0);
    let titles = widest(|entry| &entry.title).unwrap_or(0);
    for Entry { name, title, variants, error, repeatable, sandboxed, .. } in &entries {
        let numbered = (1..).zip(variants).map(|(n, name): (u32, _)| format!("{n} {name}"));
        let variants = numbered.collect::<Vec<String>>().join(", ");
        let mut mark = String::new();
        if *sandboxed {
            mark += " (sandboxed)";
        }
        if !repeatable {
            mark += " (not repeatable)";
        }
        match error {
            Some(error) => writeln!(out, "{name:names$}  error: {error}")?,
            None => writeln!(out, "{name:names$}  {title:titles$}  {variants}{mark}")?,
        }
    }
    Ok(Outcome::Passed)
}
