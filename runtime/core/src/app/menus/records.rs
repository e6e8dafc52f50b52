//! The chosen cartridge's tables of records, and one record of them.

use super::content::{Command, Content, Dial, TapeUse};
use super::context::Context;
use super::game::score_name;
use super::id::MenuId;
use crate::app::config::Screen;
use crate::console::Console;
use crate::display::MenuStyle;
use crate::frame::score_text;
use crate::storage::{Record, RecordKey};
use brick_sdk::Rank;
use brick_sdk::host::{Setup, text};

/// Of the game on show, or else of the next one.
fn current_key(console: &Console) -> Option<RecordKey<'_>> {
    if let Some(game) = console.game() {
        return game.record_key();
    }
    let info = console.label()?;
    let setup = info.fit(console.setup().clone());
    RecordKey::new(&console.entry().id, info, &setup, setup.level)
}

/// A table for each ranked variant, and one for each level or choice of rules that has any record.
pub(in crate::app) fn tables(console: &Console) -> Vec<RecordKey<'_>> {
    let Some(info) = console.label() else { return Vec::new() };
    let cartridge = &console.entry().id;
    let records = console.storage.scores().records.iter();
    let mut known: Vec<RecordKey> = records.map(Record::key).collect();
    known.extend(current_key(console));
    let mut tables = Vec::new();
    for (number, variant) in (1..).zip(&info.variants) {
        if variant.rank == Rank::Unranked {
            continue;
        }
        let plain =
            RecordKey::new(cartridge, info, &Setup { variant: number, ..Setup::default() }, 1);
        let is_ours = |key: &&RecordKey| key.cartridge == cartridge && key.variant == variant.name;
        let mut own: Vec<RecordKey> = Vec::new();
        for key in known.iter().filter(is_ours).chain(&plain) {
            let order = (key.level, &key.options);
            let place = own.partition_point(|other| (other.level, &other.options) < order);
            if !own.contains(key) {
                own.insert(place, key.clone());
            }
        }
        tables.append(&mut own);
    }
    tables
}

/// The place among the [`tables`] at which the records open.
pub(in crate::app) fn current_table(console: &Console) -> usize {
    let current = current_key(console);
    tables(console).into_iter().position(|key| Some(key) == current).unwrap_or(0)
}

pub(super) fn table(cx: &Context, place: usize) -> Content {
    let mut content = Content::new(MenuStyle::List, "Records");
    let tables = tables(cx.console);
    let Some(key) = tables.get(place) else {
        content.menu.text = "This game keeps no records.".into();
        return content;
    };
    let records = cx.console.storage.scores().table(key);
    if tables.len() > 1 {
        // A title with a level or options may be cut short, so the note has all of it.
        let note = if key.title() == key.variant { String::new() } else { key.title() };
        content.dial("Variant", &key.title(), &note, Dial::Table);
    } else {
        content.fact("Variant", key.title());
    }
    if records.is_empty() {
        content.fact("No records yet.", String::new());
    }
    for (place, record) in (1..).zip(records) {
        let mut label = format!("{place:>2}. {:10}", text::clean_line(text::cut(&record.date, 10)));
        label.extend(record.last_level.map(|level| format!(" Level {level}")));
        let row = content.link(&label, MenuId::Record(Box::new(record.clone())));
        row.value = score_text(record.score, record.rank);
    }
    // It opens on the best record. Left and Right change the table from any row.
    content.menu.selected = Some(1);
    content
}

pub(super) fn record(cx: &Context, record: &Record) -> Content {
    let mut content = Content::new(MenuStyle::List, "Record");
    content.menu.text = text::clean_line(&record.key().title());
    content.fact(score_name(record.rank), score_text(record.score, record.rank));
    if let Some(level) = record.last_level {
        content.fact("Level", level.to_string());
    }
    content.fact("Date", text::clean_line(text::cut(&record.date, 10)));
    if record.tape.is_none() || cx.console.label().is_some_and(|info| !info.repeatable) {
        content.fact("Replay", "None".into());
        return content;
    }
    let command = |purpose: TapeUse| Command::UseRecord(Box::new(record.clone()), purpose);
    content.button("Watch replay", command(TapeUse::Watch));
    content.button("Race this ghost", command(TapeUse::RaceGhost)).note =
        "Play the same game, with this one beside you.".into();
    content.button("Play this seed", command(TapeUse::PlaySeed)).note =
        "A new game that starts just as this one did.".into();
    if cx.screen != Screen::Libretro {
        content.button("Save a GIF", command(TapeUse::SaveGif));
    }
    content
}
