//! The Cargo workspace around a new project. Its manifest is only read.
//!
//! A member can't be a workspace itself, and a workspace can't have two packages of one name. So
//! the members share one SDK.

use super::files::SDK_FOLDER;
use super::manifest::{self, SDK_PACKAGE};
use glob::{MatchOptions, Pattern};
use std::path::{Component, Path, PathBuf};
use toml_edit::Item;

pub struct Workspace {
    /// Absolute, with no links.
    pub root: PathBuf,
    /// Its `[workspace]`.
    table: Item,
}

/// Where a member gets the SDK.
pub enum SharedSdk {
    /// From `[workspace.dependencies]`.
    Inherited,
    /// From this folder, which may have yet to be written.
    At(PathBuf),
}

impl Workspace {
    /// The nearest above a folder, which is absolute and has no links, unless that excludes it.
    pub fn around(folder: &Path) -> Option<Self> {
        let open = |root: &Path| {
            let table = manifest::read(root)?.get("workspace")?.clone();
            Some(Self { root: root.into(), table })
        };
        folder.ancestors().skip(1).filter_map(open).find(|found| !found.excludes(folder))
    }

    fn paths(&self, key: &str) -> Vec<PathBuf> {
        let list = self.table.get(key).and_then(Item::as_array).into_iter().flatten();
        let paths = list.filter_map(|path| path.as_str()).map(Path::new);
        paths
            .map(|path| path.components().filter(|&it| it != Component::CurDir).collect())
            .collect()
    }

    fn excludes(&self, folder: &Path) -> bool {
        let is_under =
            |key| self.paths(key).iter().any(|path| folder.starts_with(self.root.join(path)));
        is_under("exclude") && !is_under("members")
    }

    /// Whether its `members` take in the folder.
    pub fn lists(&self, folder: &Path) -> bool {
        let Ok(inside) = folder.strip_prefix(&self.root) else { return false };
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        let members = self.paths("members");
        let mut patterns = members.iter().filter_map(|path| Pattern::new(path.to_str()?).ok());
        patterns.any(|pattern| pattern.matches_path_with(inside, options))
    }

    /// For a new member: the SDK that the workspace has already, or else a copy in its root.
    pub fn sdk(&self, member: &Path) -> SharedSdk {
        if self.table.get("dependencies").and_then(|all| all.get(SDK_PACKAGE)).is_some() {
            return SharedSdk::Inherited;
        }
        let mut packages = self.members();
        packages.push(self.root.clone());
        let used = packages.iter().find_map(|it| manifest::sdk_path(it)?.canonicalize().ok());
        // With `members = ["*"]`, Cargo would take a copy in the root for a broken member.
        let owner = if self.lists(&self.root.join(SDK_FOLDER)) { member } else { &self.root };
        SharedSdk::At(used.unwrap_or_else(|| owner.join(SDK_FOLDER).join("sdk")))
    }

    fn members(&self) -> Vec<PathBuf> {
        let root = PathBuf::from(Pattern::escape(&self.root.to_string_lossy()));
        let mut members = Vec::new();
        for pattern in self.paths("members") {
            let found = glob::glob(&root.join(pattern).to_string_lossy());
            members.extend(found.into_iter().flatten().flatten());
        }
        members.retain(|member| !self.excludes(member));
        members
    }
}

/// The folder as an absolute path with no links, though its end may not be there yet.
pub fn resolve(folder: &Path) -> std::io::Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for part in std::path::absolute(folder)?.components() {
        if part == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(part);
        }
        resolved = resolved.canonicalize().unwrap_or(resolved);
    }
    Ok(resolved)
}

/// The way from one resolved folder to another, as a manifest writes it on every system.
pub fn relative(from: &Path, to: &Path) -> String {
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    let up = from.components().skip(shared).map(|_| "..".into());
    let down = to.components().skip(shared).map(|part| part.as_os_str().to_string_lossy());
    up.chain(down).collect::<Vec<_>>().join("/")
}
