//! `roms.toml`: the shelf.

use super::disk;
use super::home::{Home, expand};
use crate::backends::bundled::Bundled;
use crate::backends::{Plugin, Rom, Source, bundled, library};
use anyhow::{Context, Result, bail};
use brick_core::text::{LenientToml, Value, check_version};
use brick_sdk::host::{is_name, text};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub(super) const VERSION: i64 = 1;
pub const MAX_ROMS: usize = 1000;

#[derive(Default)]
pub struct Shelf {
    /// Every entry, in order. One with a mistake in it is [`Source::Broken`].
    pub entries: Vec<Rom>,
    /// What the user should be told.
    pub mistakes: Vec<String>,
    names: HashSet<String>,
    /// Of its file. Paths are relative to this.
    folder: PathBuf,
}

impl Shelf {
    /// Exactly the cartridges of `only`; or without it, the bundled ones and then the user's.
    pub fn read(home: &Home, only: Option<&Path>, plugin: &dyn Plugin) -> Result<Self> {
        let mut shelf = Self::default();
        if let Some(path) = only {
            let path = std::path::absolute(expand(path))?;
            shelf.folder = path.parent().unwrap_or(&path).into();
            let missing = || format!("there is no file {}; check --roms", path.display());
            if !shelf.add_file(&disk::read_lenient_toml(&path)?.with_context(missing)?, plugin)? {
                bail!(shelf.mistakes.join("\n"));
            }
            return Ok(shelf);
        }
        shelf.names.extend(bundled::RESERVED_NAMES.map(String::from));
        shelf.folder = home.config.clone();
        let file = disk::read_lenient_toml(&home.roms());
        let added =
            file.and_then(|file| file.map(|file| shelf.add_file(&file, plugin)).transpose());
        if let Err(error) = added {
            shelf.mistakes.push(format!("{error:#}"));
        }
        let games: Vec<Rom> = bundled::ALL.iter().filter_map(|it| shelf.entry_for(it)).collect();
        shelf.entries.splice(..0, games);
        Ok(shelf)
    }

    /// A bundled game under a name that the user's entries have left free. `None` if they list
    /// the game themselves, or leave it no name.
    fn entry_for(&self, game: &'static Bundled) -> Option<Rom> {
        let is_game = |rom: &Rom| matches!(rom.source, Source::Bundled(it) if it.name == game.name);
        if bundled::RESERVED_NAMES.contains(&game.name) {
            return Some(Rom::bundled(game));
        } else if self.entries.iter().any(is_game) {
            return None;
        }
        let mut names = [game.name.to_owned(), game.alias()].into_iter();
        let name = names.find(|name| !self.names.contains(name))?;
        Some(Rom { name, ..Rom::bundled(game) })
    }

    /// What the menu offers: each name once.
    pub fn menu(&self) -> Vec<Rom> {
        let mut seen = HashSet::new();
        self.entries
            .iter()
            .filter(|rom| is_name(&rom.name) && seen.insert(&rom.name))
            .cloned()
            .collect()
    }

    /// Adds what can be read. False if the file is not TOML.
    fn add_file(&mut self, file: &LenientToml, plugin: &dyn Plugin) -> Result<bool> {
        check_version(&file.name, &file.text, VERSION)?;
        let (table, errors) = file.parse();
        let is_toml = errors.is_empty();
        self.mistakes.extend(errors);
        let mut entries: Vec<&Value> = Vec::new();
        for (key, value) in file.entries(&table, &["version", "rom"], &mut self.mistakes) {
            match (key, value.get_ref().as_array()) {
                ("version", _) if value.get_ref().is_integer() => {}
                ("version", _) => self.mistakes.push(file.at(value.span(), "write `version = 1`")),
                (_, Some(list)) => entries.extend(list.iter()),
                (_, None) => {
                    self.mistakes
                        .push(file.at(value.span(), "begin each cartridge with `[[rom]]`"));
                }
            }
        }
        if entries.len() > MAX_ROMS {
            let (path, count) = (&file.name, entries.len());
            bail!(
                "{path} lists {count} cartridges, and the limit is {MAX_ROMS}; split it, and use --roms"
            );
        }
        entries.sort_by_key(|entry| entry.span().start);
        for entry in entries {
            self.add_entry(file, entry, plugin);
        }
        Ok(is_toml)
    }

    fn add_entry(&mut self, file: &LenientToml, entry: &Value, plugin: &dyn Plugin) {
        let mut name = None;
        let mut path = None;
        let mut mistakes = Vec::new();
        let table = entry.get_ref().as_table();
        let keys = [vec!["name", "path"], plugin.keys()].concat();
        let mut extras = Vec::new();
        let entries = table.map(|table| file.entries(table, &keys, &mut mistakes));
        for (key, value) in entries.unwrap_or_default() {
            match (key, value.get_ref().as_str().map(str::trim)) {
                ("name", Some(text)) => name = Some((text.to_lowercase(), value.span())),
                ("path", Some(text)) => path = Some(text),
                ("name" | "path", _) => {
                    mistakes.push(file.at(value.span(), format!("put the {key} in \"quotes\"")))
                }
                _ => {
                    let written = file.text.get(value.span()).unwrap_or_default();
                    let value_read = written.parse().unwrap_or_else(|_| written.into());
                    match plugin.check_value(key, &value_read) {
                        Ok(()) => extras.push((key.into(), value_read)),
                        Err(why) => mistakes.push(file.at(value.span(), why)),
                    }
                }
            }
        }
        let (name, span) = name.unwrap_or((String::new(), entry.span()));
        let fresh = self.names.insert(name.clone());
        let found = self.source(&name, path, fresh).map_err(|why| file.at(span.clone(), why));
        let source = match (mistakes.is_empty(), found) {
            (true, Ok(source)) => source,
            (true, Err(mistake)) => Source::Broken(mistake),
            (false, _) => Source::Broken(mistakes.join("; ")),
        };
        match &source {
            Source::Broken(mistake) => self.mistakes.push(mistake.clone()),
            Source::File(path) => {
                let fault = library::check_exists(path).err();
                self.mistakes.extend(fault.map(|fault| file.at(span, format!("{name} {fault}"))));
            }
            Source::Bundled(_) => {}
        }
        let name = text::clean_line(text::cut(&name, 80));
        self.entries.push(Rom { name, source, shelved: true, extras });
    }

    fn source(&self, name: &str, path: Option<&str>, fresh: bool) -> Result<Source, String> {
        if name.is_empty() {
            return Err("this [[rom]] has no name; add `name = \"...\"`".into());
        }
        Rom::check_name(name)?;
        if !fresh {
            return Err(format!("`{name}` repeats a name that is on the shelf already; rename it"));
        }
        match path {
            Some(path) => {
                let folder = &self.folder;
                Ok(Source::File(folder.join(expand(Path::new(path))).components().collect()))
            }
            None => bundled::named(name)
                .or_else(|| bundled::aliased(name))
                .map(Source::Bundled)
                .ok_or_else(|| {
                    let hint = text::suggest(name, bundled::ALL.iter().map(|bundled| bundled.name));
                    format!(
                        "`{name}` has no `path`, and no bundled cartridge has that name; {hint}"
                    )
                }),
        }
    }
}
