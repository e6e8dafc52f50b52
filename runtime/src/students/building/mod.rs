//! Making a BrickGame library from what a student has: sources, objects or static archives.
//!
//! Their own Makefile is not used, as it seldom makes a shared library and often needs Qt or Check.

mod compile;
mod files;
mod link;
mod linker;
mod tools;

use crate::backends::Rom;
use crate::project::{Project, mentions};
use crate::students::symbols::INTERFACE;
use anyhow::{Context, Result, bail};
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
        let found = files::find(&sources.paths).ok()?;
        let mention = |name| found.files.iter().any(|file| mentions(&file.path, name));
        let is_cartridge =
            path.is_dir() && !INTERFACE.into_iter().any(mention) && Project::is_cartridge(path);
        (!is_cartridge).then_some(sources)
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
        let mut checksum = crc32fast::Hasher::new();
        for path in &self.paths {
            checksum.update(path.as_os_str().as_encoded_bytes());
        }
        let name = self.name();
        let folder = under.join("built").join(format!("{name}@{:08x}", checksum.finalize()));
        let unwritable = || format!("can't write in {}", folder.display());
        fs::create_dir_all(&folder).with_context(unwritable)?;
        let library = folder.join(format!("{DLL_PREFIX}{name}{DLL_SUFFIX}"));
        let built = self.build_as(&library, &folder);
        // This removes the folder only if it is empty, as after a first build that failed.
        let _ = fs::remove_dir(&folder);
        built.map(|()| library)
    }

    fn build_as(&self, library: &Path, folder: &Path) -> Result<()> {
        let work = TempDir::with_prefix_in(".build-", folder)?;
        let (parts, failures) = compile::all(&files::find(&self.paths)?, work.path())?;
        let draft = link::library(&parts, &failures, work.path())?;
        fs::rename(draft, library).with_context(|| format!("can't write {}", library.display()))
    }
}
