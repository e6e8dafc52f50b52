//! `brickconsole scores`

use super::options::{Outcome, Places};
use crate::messages;
use crate::store::records;
use anyhow::Result;
use brick_core::frame::score_text;
use brick_core::storage::scores::PLACES;
use brick_core::storage::{Record, RecordKey};
use brick_sdk::host::text;
use serde::Serialize;
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// Print an array of JSON objects
    #[arg(long)]
    json: bool,
    /// Print the ten best games of each variant, not only the best
    #[arg(long)]
    all: bool,
}

#[derive(Serialize)]
struct Line {
    #[serde(flatten)]
    record: Record,
    /// In its table, from 1. Only with `--all`.
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<usize>,
}

pub fn run(args: &Args, places: &Places) -> Result<Outcome> {
    let home = places.home()?;
    let scores = records::read(&home)?;
    if scores.damaged {
        messages::warn(format!("{} is damaged; this is what can be read", home.scores().display()));
    }
    let mut keys: Vec<RecordKey> = scores.records.iter().map(Record::key).collect();
    keys.sort_by_key(|key| (key.cartridge, key.variant, key.options.clone(), key.level));
    keys.dedup();
    let mut lines = Vec::new();
    for key in keys {
        let shown = if args.all { PLACES } else { 1 };
        for (place, record) in (1..=shown).zip(scores.table(&key)) {
            let tape = record.tape.as_ref().map(|tape| home.data.join(tape).display().to_string());
            // The game's id means nothing outside the file.
            let record = Record { tape, game: String::new(), ..record.clone() };
            lines.push(Line { record, place: args.all.then_some(place) });
        }
    }
    let mut out = std::io::stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::to_string_pretty(&lines)?)?;
    } else if lines.is_empty() {
        writeln!(out, "No records yet.")?;
    } else {
        write_table(&mut out, &lines)?;
    }
    Ok(Outcome::Passed)
}

fn write_table(out: &mut impl Write, lines: &[Line]) -> Result<()> {
    let game = |record: &Record| format!("{}, {}", record.cartridge, record.key().title());
    let width = lines.iter().map(|line| game(&line.record).chars().count()).max().unwrap_or(0);
    for Line { record, place } in lines {
        let place = place.map_or(String::new(), |place| format!("{place:>4}."));
        let score = score_text(record.score, record.rank);
        let date = text::cut(&record.date, 10);
        let tape = record.tape.as_deref().unwrap_or("(no tape)");
        let line = format!("{:width$}{place}  {score:>8}  {date:10}  {tape}", game(record));
        writeln!(out, "{}", text::clean_line(&line))?;
    }
    Ok(())
}
