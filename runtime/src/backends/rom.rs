//! A cartridge as the shelf knows it, before it is loaded.

use super::bundled::Bundled;
use brick_sdk::host::{is_name, text};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Rom {
    pub name: String,
    pub source: Source,
    /// False for a library that is played by its path.
    pub shelved: bool,
    /// The keys of its entry that belong to a plugin, in the file's order.
    pub extras: Vec<(String, toml::Value)>,
}

#[derive(Clone, Debug)]
pub enum Source {
    Bundled(&'static Bundled),
    File(PathBuf),
    /// An entry with a mistake in it, and what that is.
    Broken(String),
}

impl Rom {
    /// One of the console's own, under its own name.
    pub fn bundled(bundled: &'static Bundled) -> Self {
        let source = Source::Bundled(bundled);
        Self { name: bundled.name.into(), source, shelved: true, extras: Vec::new() }
    }

    /// The library at this path, as a cartridge that is not on the shelf.
    pub fn at(path: &Path) -> Self {
        let mut path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        // The folder alone is resolved: the library may be a link that is pointed at each build.
        let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
        if let (Some(folder), Some(name)) = (folder, path.file_name()) {
            path = folder.join(name);
        }
        let name = Self::name_of_file(&path);
        Self { name, source: Source::File(path), shelved: false, extras: Vec::new() }
    }

    fn name_of_file(path: &Path) -> String {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        Self::name_from(stem.strip_prefix("lib").unwrap_or(&stem))
    }

    /// Whether a `CART` argument is a path. A bare word is never taken for a file.
    pub fn is_path(cart: &str) -> bool {
        cart.contains(['/', '\\', '.'])
    }

    /// The nearest thing to `text` that can name a cartridge or a file.
    pub fn name_from(text: &str) -> String {
        let text = text.to_ascii_lowercase();
        let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let mut name = words.filter(|word| !word.is_empty()).collect::<Vec<&str>>().join("-");
        name.truncate(48);
        if name.is_empty() { "game".into() } else { name }
    }

    /// Says why `name` can't be a cartridge's, and what could.
    pub fn check_name(name: &str) -> Result<(), String> {
        is_name(name).then_some(()).ok_or_else(|| {
            let (name, better) = (text::quoted(name), Self::name_from(name));
            format!("{name} can't be a name: use up to 64 of a-z, 0-9, - and _, as in `{better}`")
        })
    }

    /// What tapes call it and scores belong to: its name on the shelf, or else its path.
    pub fn id(&self) -> String {
        match &self.source {
            Source::File(path) if !self.shelved => path.display().to_string(),
            _ => self.name.clone(),
        }
    }

    /// The [`file_stem`](Self::file_stem) of the cartridge with this id.
    pub fn file_stem_of(id: &str) -> String {
        if is_name(id) {
            return id.into();
        }
        format!("{}@{:08x}", Self::name_of_file(Path::new(id)), crc32fast::hash(id.as_bytes()))
    }

    /// The [`id`](Self::id) that its file would have off the shelf. `None` if it has no file.
    pub fn file_id(&self) -> Option<String> {
        let Source::File(path) = &self.source else { return None };
        Some(Self::at(path).id())
    }

    /// Its [`id`](Self::id) in a form that is safe in a file name.
    pub fn file_stem(&self) -> String {
        Self::file_stem_of(&self.id())
    }
}
