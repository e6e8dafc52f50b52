//! Making a BrickGame library from what a student has: sources, objects or static archives.
//!
//! Their own Makefile is not used, as it seldom makes a shared library and often needs Qt or Check.

mod compile;
mod definitions;
mod files;
mod games;
mod glue;
mod link;
mod tools;

use crate::backends::Rom;
use crate::messages::shell_word;
use crate::project::{Project, mentions};
use crate::students::symbols::{INTERFACE, UPDATE, plain};
use anyhow::{Context, Result, bail};
use compile::Build;
use definitions::Interface;
use itertools::Itertools;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// The files and folders that the student named.
#[derive(Clone, Debug)]
pub struct Sources {
    /// Absolute.
    pub paths: Vec<PathBuf>,
}

impl Sources {
    /// `None` for one file that needs no building, such as a shared library.
    pub fn of(paths: &[PathBuf]) -> Result<Option<Self>> {
        let is_part = |path: &PathBuf| path.is_dir() || files::Kind::of(path).is_some();
        if paths.len() == 1 && !is_part(&paths[0]) {
            return Ok(None);
        }
        let find = |path: &PathBuf| {
            let shown = path.display();
            let found = path.canonicalize().with_context(|| format!("can't find {shown}"))?;
            if !is_part(path) {
                bail!("{shown} is not a folder, a C or C++ file, an object or a static archive");
            }
            Ok(found)
        };
        Ok(Some(Self { paths: paths.iter().map(find).collect::<Result<_>>()? }))
    }

    /// `None` if the path is a shared library, a cartridge's project, or has no sources.
    pub fn recognise(path: &Path) -> Option<Self> {
        let sources = Self::of(&[path.into()]).ok()?.filter(|_| !Project::is_marked(path))?;
        let mut files = files::find(&sources.paths).ok()?;
        files.retain(|file| file.kind != files::Kind::Header);
        let mention = |name| files.iter().any(|file| mentions(&file.path, name));
        let is_students = !path.is_dir() || INTERFACE.into_iter().any(mention);
        (is_students || !Project::is_cartridge(path)).then_some(sources)
    }

    /// A name for the game: the first path's, or that of the nearest folder that tells more.
    pub fn name(&self) -> String {
        let stems = self.paths[0].ancestors().filter_map(|path| path.file_stem()?.to_str());
        let mut names = stems.map(|stem| Rom::name_from(stem.strip_prefix("lib").unwrap_or(stem)));
        let vague = ["src", "brick_game", "backend", "build", "game"];
        names.find(|name| !vague.contains(&name.as_str())).unwrap_or_else(|| "game".into())
    }

    /// Builds the library under one of the console's folders, and returns its path. Nothing is
    /// written among the sources, and a build that fails leaves the last one as it was.
    pub fn build(&self, under: &Path) -> Result<PathBuf> {
        let built = under.join("built");
        let unwritable = || format!("can't write in {}", built.display());
        let work = fs::create_dir_all(&built).and_then(|()| TempDir::with_prefix_in(".", &built));
        let build = Build::new(&self.paths, work.with_context(unwritable)?)?;
        let game = games::choose(self, &build)?.ok_or_else(|| link::lacking(&build.failures))?;
        let draft = link::library(&game, &build)?;

        let bytes = self.paths.iter().map(|path| path.as_os_str().as_encoded_bytes());
        let checksum = crc32fast::hash(&bytes.collect_vec().concat());
        let name = self.name();
        let folder = built.join(format!("{name}@{checksum:08x}"));
        let library = folder.join(format!("{DLL_PREFIX}{name}{DLL_SUFFIX}"));
        fs::create_dir_all(&folder).with_context(unwritable)?;
        fs::rename(draft, &library).with_context(unwritable)?;
        Ok(library)
    }

    /// Glue for the student to complete, and its place beside the file that it includes.
    pub fn glue(&self) -> Result<(PathBuf, String)> {
        let defined = files::find(&self.paths)?.iter().flat_map(definitions::read).collect_vec();
        let named = self.paths.iter().rfind(|path| path.is_file());
        let updates = defined.iter().filter(|one| plain(&one.name) == plain(UPDATE));
        let mut updates = updates.filter(|one| named.is_none_or(|named| *named == one.file));
        let update = updates.next();
        let Some(file) = named.or(update.map(|update| &update.file)) else {
            bail!("none of the files defines {UPDATE}; name the game's main file after its folder");
        };
        if let Some(other) = updates.find(|other| other.file != *file) {
            let [one, other] = [file, &other.file].map(|file| self.command("glue", file, &[]));
            bail!("more than one file defines {UPDATE}; choose, as in:\n  {one}\n  {other}");
        }
        if files::Kind::of(file) == Some(files::Kind::Built) {
            bail!("glue needs the sources, and {} is built", file.display());
        }
        let game = Interface::at(&defined, file, update.map_or("", |update| &update.scope));
        // A name like `Game::userInput` is nearly always a member's.
        let is_qualified = game.update.head.contains(&format!("::{}", game.update.name));
        let is_member = game.update.in_class || is_qualified;
        let (name, text) = glue::text(&game, is_member, glue::UNFINISHED);
        Ok((file.with_file_name(name), text))
    }

    /// The command for these paths with `file` named, and without the files in `except`.
    fn command(&self, verb: &str, file: &Path, except: &[&Path]) -> String {
        let paths = self.paths.iter().map(PathBuf::as_path);
        let paths = paths.filter(|path| *path != file && !except.contains(path)).chain([file]);
        format!("brickconsole {verb} {}", paths.map(shell_word).join(" "))
    }

    /// The command that adds one game of several, named after what sets its path apart.
    fn command_for_one_of(&self, file: &Path, all: &[&Path]) -> String {
        let others = all.iter().filter(|other| **other != file);
        let shared = others.map(|other| files::nearness(other, file)).max().unwrap_or(0);
        let word = file.iter().nth(shared).and_then(|word| Path::new(word).file_stem()?.to_str());
        let name = Rom::name_from(&format!("my-{}", word.unwrap_or_default()));
        format!("{} --name {name}", self.command("add", file, all))
    }
}
