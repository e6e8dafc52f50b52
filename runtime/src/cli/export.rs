//! `brickconsole export`

use super::catalog::Catalog;
use super::options::{Outcome, Places, WrongCall, check_output};
use super::portable::{self, Origin};
use crate::export::{carried, page};
use crate::messages::{self, shell_word};
use crate::store::home::expand;
use anyhow::{Context, Result};
use std::io::Write;
use std::path::{Path, PathBuf, absolute};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("output").required(true).multiple(true))]
pub struct Args {
    /// A cartridge's name, or the path of a project or a .wasm; with none, all portable games
    cart: Option<String>,
    /// Write a portable cartridge, which plays on any system, in a sandbox
    #[arg(long, value_name = "FILE", group = "output", requires = "cart")]
    wasm: Option<PathBuf>,
    /// Write one web page that plays it, and needs no other file
    #[arg(long, value_name = "FILE", group = "output")]
    html: Option<PathBuf>,
}

pub fn run(args: &Args, places: &Places) -> Result<Outcome> {
    let catalog = Catalog::open(places)?;
    let (wasm, html) = (args.wasm.as_deref().map(expand), args.html.as_deref().map(expand));
    let origin = args.cart.as_deref().map(|cart| Origin::find(&catalog, cart)).transpose()?;
    let mut inputs = catalog.inputs(None);
    inputs.extend(origin.iter().flat_map(Origin::inputs));
    for (option, output) in [("--wasm", &wasm), ("--html", &html)] {
        if let Some(output) = output {
            check_output(option, output, &inputs)?;
        }
    }
    if let (Some(wasm), Some(html)) = (&wasm, &html)
        && absolute(wasm)? == absolute(html)?
    {
        return Err(WrongCall("--wasm and --html need a file each".into()).into());
    }
    // Before a project's build, which takes a while.
    let web = html.is_some().then(carried::web).transpose()?;

    let games = match origin {
        Some(origin) => vec![origin.game()?],
        None => portable::shelf(catalog.shelf.menu(), messages::warn)?,
    };
    if let (Some(file), [game]) = (&wasm, &games[..]) {
        write(file, &game.module)?;
    }
    if let (Some(file), Some(web)) = (&html, web) {
        write(file, page::assemble(web, &games, page::Delivery::Exported)?.as_bytes())?;
    }
    Ok(Outcome::Passed)
}

fn write(file: &Path, bytes: &[u8]) -> Result<()> {
    let shown = shell_word(file);
    std::fs::write(file, bytes).with_context(|| format!("can't write {shown}"))?;
    // Not on standard output, which may be the file.
    let _ = writeln!(std::io::stderr(), "Wrote {shown} ({} KiB).", bytes.len().div_ceil(1024));
    Ok(())
}
