//! `brickconsole scores`

use super::options::{Outcome, Places};
use crate::messages;
use crate::store::records;
use anyhow::Result;
use brick_core::frame::score_text;
use brick_core::storage::Record;
use brick_sdk::host::text;
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// Print an array of JSON objects
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, places: &Places) -> Result<Outcome> {
    let home = places.home()?;
    let scores = records::read(&home)?;
    if scores.damaged {
        messages::warn(format!("{} is damaged; this is what can be read", home.scores().display()));
    }
    let mut records = scores.records;
    records
        .sort_by_key(|it| (it.cartridge.clone(), it.variant.clone(), it.options.clone(), it.level));
    for record in &mut records {
        record.tape = record.tape.take().map(|tape| home.data.join(tape).display().to_string());
    }
    let mut out = std::io::stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::to_string_pretty(&records)?)?;
    } else if records.is_empty() {
        writeln!(out, "No records yet.")?;
    } else {
        let game = |record: &Record| format!("{}, {}", record.cartridge, record.key().title());
        let width = records.iter().map(|record| game(record).chars().count()).max().unwrap_or(0);
        for record in &records {
            let (score, date) =
                (score_text(record.score, record.rank), text::cut(&record.date, 10));
            let tape = record.tape.as_deref().unwrap_or("(no tape)");
            let line = format!("{:width$}  {score:>8}  {date:10}  {tape}", game(record));
            writeln!(out, "{}", text::clean_line(&line))?;
        }
    }
    Ok(Outcome::Passed)
}
