//! The console's [`Memory`]: it answers from RAM, and has each change written behind it.

use super::kept::{self, Files, Found};
use super::last_played::LastPlayed;
use super::scores::{Record, Scores};
use super::{Home, Writer, disk};
use crate::backends::Rom;
use crate::console::{Kept, Memory, Occasion};
use brick_sdk::host::{Setup, VariantInfo};
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::time::SystemTime;

#[derive(Default)]
pub struct Store {
    scores: Scores,
    /// By cartridge, once it has been asked about: the game that was left, and then the one that
    /// was in play when a console closed. The last is the one on offer.
    kept: HashMap<String, Vec<Kept>>,
    /// `None` for a store that forgets.
    disk: Option<(Home, Writer)>,
    faults: Option<(PathBuf, Writer)>,
    /// If set, the menu marks only these cartridges: those whose games were left in this run.
    offered: Option<HashSet<String>>,
}

impl Store {
    /// A store that reads nothing, and writes only the tapes of faults, into the cache.
    pub fn forgetful(home: &Home, writer: Writer) -> Self {
        Self { faults: Some((home.cache.join("faults"), writer)), ..Self::default() }
    }

    pub fn open(home: &Home, writer: Writer) -> Self {
        let path = home.scores();
        let scores = Scores::read(&path).map_err(|error| writer.warn(format!("{error:#}")));
        let scores = scores.unwrap_or_default();
        if let Some(aside) = scores.aside(&path) {
            let (count, aside) = (scores.records.len(), aside.display());
            let shown = path.display();
            writer.warn(format!("{shown} is damaged: {count} of its records could be read, and it is set aside as {aside}"));
            writer.then(move || Scores::read(&path)?.write(&path));
        }
        let faults = Some((home.data.join("tapes"), writer.clone()));
        Self {
            scores,
            kept: HashMap::new(),
            disk: Some((home.clone(), writer)),
            faults,
            offered: None,
        }
    }

    /// Keeps games of earlier runs out of the menu's picture, so that the same tape always gives
    /// the same frames. Pause still takes them up.
    pub fn hiding_earlier_games(self) -> Self {
        Self { offered: Some(HashSet::new()), ..self }
    }

    /// The cartridges whose games were in play when a console closed, no earlier than `since`.
    /// The latest is first.
    pub fn in_play(home: &Home, since: Option<SystemTime>) -> Vec<String> {
        kept::in_play(&home.games(), since)
    }

    fn files(&self, rom: &Rom) -> Option<(Files, &Writer)> {
        self.disk.as_ref().map(|(home, writer)| (Files::of(&home.games(), rom), writer))
    }

    fn games(&mut self, rom: &Rom) -> &mut Vec<Kept> {
        self.kept.entry(rom.id()).or_insert_with(|| {
            let Some((home, writer)) = &self.disk else { return Vec::new() };
            let Files { left, in_play } = Files::of(&home.games(), rom);
            [left, in_play].into_iter().filter_map(|path| read_kept(path, rom, writer)).collect()
        })
    }

    /// The game that was in play when a console closed takes the place of the one that was left.
    fn leave_earlier_game(&mut self, rom: &Rom) {
        let games = self.games(rom);
        games.drain(..games.len().saturating_sub(1));
        let Some((files, writer)) = self.files(rom) else { return };
        writer.then(move || kept::rename(&files.in_play, &files.left));
    }
}

/// A damaged file is set aside, and replaced by what can be read of it.
fn read_kept(path: PathBuf, rom: &Rom, writer: &Writer) -> Option<Kept> {
    let bytes = match kept::read(&path).map_err(|error| writer.warn(format!("{error:#}"))).ok()? {
        Found::Nothing => return None,
        Found::Game(game) => return Some(game),
        Found::Damaged(bytes) => bytes,
    };
    let (game, aside) = (kept::salvage(&bytes), disk::aside(&path, "damaged", &bytes));
    writer.warn(format!("{} is damaged, and is set aside as {}", path.display(), aside.display()));
    let (id, saved) = (rom.id(), game.clone());
    writer.then(move || {
        disk::replace(&aside, &bytes)?;
        saved.map_or_else(|| kept::remove(&path), |game| kept::write(&path, id, game))
    });
    game
}

pub(super) fn new_record(rom: &Rom, variant: &VariantInfo, score: u32) -> Record {
    let date = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
    let (cartridge, rank) = (rom.id(), variant.rank);
    Record { cartridge, variant: variant.name.clone(), rank, score, date, tape: None }
}

/// Relative to the data folder. Variants whose names differ get files that differ.
fn record_tape(rom: &Rom, variant: &str) -> String {
    let plain = Rom::name_from(variant);
    let mark = format!("{:04x}", crc32fast::hash(variant.as_bytes()) as u16);
    format!("tapes/{}.{plain}-{mark}.tape", rom.file_stem())
}

impl Memory for Store {
    fn record(&self, rom: &Rom, variant: &VariantInfo) -> Option<u32> {
        self.scores.best(&rom.id(), variant)
    }

    fn set_record(&mut self, rom: &Rom, variant: &VariantInfo, score: u32) {
        let record = new_record(rom, variant, score);
        self.scores.offer(record.clone());
        let Some((home, writer)) = &self.disk else { return };
        let path = home.scores();
        let topic = format!("record {} {}", rom.id(), variant.name);
        writer.update(topic, move || Scores::put(&path, record));
    }

    fn file_tape(&mut self, rom: &Rom, occasion: Occasion, tape: &str) -> Option<PathBuf> {
        let (path, writer) = match occasion {
            Occasion::Fault => (self.faults.as_ref())
                .map(|(folder, w)| (folder.join(format!("{}.fault.tape", rom.file_stem())), w))?,
            Occasion::Last => {
                self.disk.as_ref().map(|(h, w)| (h.data.join("tapes/last.tape"), w))?
            }
            Occasion::Record(variant, _) => (self.disk.as_ref())
                .map(|(home, w)| (home.data.join(record_tape(rom, &variant.name)), w))?,
        };
        let (topic, to, tape) = (path.display().to_string(), path.clone(), tape.to_owned());
        let Occasion::Record(variant, score) = occasion else {
            writer.update(topic, move || disk::replace(&to, tape.as_bytes()));
            return Some(path);
        };
        let (id, variant) = (rom.id(), variant.clone());
        let (name, file) = (record_tape(rom, &variant.name), self.disk.as_ref()?.0.scores());
        writer.update(topic, move || {
            let mut scores = Scores::read(&file)?;
            let record = scores.find(&id, &variant.name, variant.rank);
            let Some(record) = record.filter(|record| record.score == score) else { return Ok(()) };
            disk::replace(&to, tape.as_bytes())?;
            if record.tape.replace(name).is_none() { scores.write(&file) } else { Ok(()) }
        });
        Some(path)
    }

    fn kept(&mut self, rom: &Rom) -> Option<&Kept> {
        self.games(rom).last()
    }

    fn offers(&mut self, rom: &Rom) -> bool {
        self.offered.as_ref().is_none_or(|ids| ids.contains(&rom.id())) && self.kept(rom).is_some()
    }

    fn refused(&mut self, rom: &Rom) -> Option<PathBuf> {
        let (files, writer) = self.files(rom)?;
        writer.finish();
        let set_aside = |path: &PathBuf| {
            let bytes = kept::bytes(path).ok()??;
            let copy = disk::aside(&files.left, "refused", &bytes);
            let to = copy.clone();
            writer.then(move || disk::replace(&to, &bytes));
            Some(copy)
        };
        // Both, as the one is about to take the other's place.
        let copy = set_aside(&files.in_play).or(set_aside(&files.left))?;
        // It stays on offer in the menu, for the day that the older cartridge comes back.
        self.leave_earlier_game(rom);
        Some(copy)
    }

    fn begun(&mut self, rom: &Rom, setup: Setup) {
        self.leave_earlier_game(rom);
        if let Some((home, writer)) = self.disk.clone().filter(|_| rom.shelved) {
            let last = LastPlayed::new(rom.id(), setup.variant, setup.level.get());
            writer.update("last played".into(), move || last.write(&home));
        }
    }

    fn resumed(&mut self, rom: &Rom) {
        self.games(rom).pop();
        let Some((Files { left, in_play }, writer)) = self.files(rom) else { return };
        writer.then(move || if in_play.exists() { Ok(()) } else { kept::rename(&left, &in_play) });
    }

    fn progressed(&mut self, rom: &Rom, game: Kept) {
        let (Some((files, writer)), id) = (self.files(rom), rom.id()) else { return };
        writer.update(format!("in play {id}"), move || kept::write(&files.in_play, id, game));
    }

    fn left(&mut self, rom: &Rom, game: Kept) {
        self.kept.insert(rom.id(), vec![game.clone()]);
        self.offered.iter_mut().for_each(|ids| ids.extend([rom.id()]));
        let (Some((files, writer)), id) = (self.files(rom), rom.id()) else { return };
        writer.then(move || {
            kept::write(&files.left, id, game)?;
            kept::remove(&files.in_play)
        });
    }

    fn ended(&mut self, rom: &Rom) {
        let Some((files, writer)) = self.files(rom) else { return };
        writer.then(move || kept::remove(&files.in_play));
    }
}
