//! `brickconsole saves`

use super::options::{Outcome, Places};
use crate::messages;
use crate::store::saves;
use anyhow::Result;
use brick_core::frame::score_text;
use brick_sdk::Rank;
use brick_sdk::host::text;
use serde_json::json;
use std::cmp::Reverse;
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// Print an array of JSON objects
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, places: &Places) -> Result<Outcome> {
    let mut saves = saves::list(&places.home()?, None, messages::warn);
    saves.sort_by_key(|save| (save.cartridge.clone(), save.variant, Reverse(save.order)));
    let mut out = std::io::stdout().lock();
    if args.json {
        let objects = saves.iter().map(|save| {
            json!({
                "id": save.id, "cartridge": save.cartridge, "variant": save.variant,
                "score": save.score, "practice": save.practice, "date": save.date,
            })
        });
        writeln!(out, "{}", serde_json::to_string_pretty(&objects.collect::<Vec<_>>())?)?;
    } else if saves.is_empty() {
        writeln!(out, "No saved games.")?;
    } else {
        let width = saves.iter().map(|save| save.id.chars().count()).max().unwrap_or(0);
        writeln!(out, "{:width$}  Variant     Score  Saved (UTC)", "Game")?;
        for save in &saves {
            let date = text::cut(&save.date, 16).replace('T', " ");
            let score = score_text(save.score, save.rank.unwrap_or(Rank::Score));
            let line = format!("{:width$}  {:>7}  {score:>8}  {date}", save.id, save.variant);
            writeln!(out, "{}", text::clean_line(line.trim_end()))?;
        }
        writeln!(out, "To continue one: brickconsole --resume GAME")?;
    }
    Ok(Outcome::Passed)
}
