//! What a new game is called, from the name of its folder.

use crate::backends::Rom;
use brick_sdk::host::text;

/// What can't name a Rust library: keywords, the crates that the starter uses, Cargo's own
/// folders, and devices on Windows.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield alloc core proc_macro std test brick_sdk insta serde build deps examples \
    incremental aux con nul prn";

#[derive(Debug, PartialEq, Eq)]
pub struct Names {
    /// What players type.
    pub name: String,
    /// What the menu shows.
    pub title: String,
    /// What Cargo calls it.
    pub package: String,
}

impl Names {
    pub fn of(folder: &str) -> Self {
        let name = Rom::name_from(folder);
        let words = text::clean_line(folder).replace(['-', '_'], " ");
        let mut letters = words.trim().chars();
        let first = letters.next().map_or("Game".into(), |first| first.to_uppercase().to_string());
        let title = text::cut(&(first + letters.as_str()), 64).trim_end().to_owned();
        let reserved = RESERVED.split_whitespace().any(|word| word == name.replace('-', "_"));
        let usable = name.starts_with(|c: char| c.is_ascii_lowercase()) && !reserved;
        Self { package: if usable { name.clone() } else { format!("game-{name}") }, name, title }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_folder_gives_a_name_a_title_and_a_package() {
        for (folder, name, title, package) in [
            ("catch", "catch", "Catch", "catch"),
            ("My Game", "my-game", "My Game", "my-game"),
            ("2048", "2048", "2048", "game-2048"),
            ("test", "test", "Test", "game-test"),
            ("match", "match", "Match", "game-match"),
            ("brick-sdk", "brick-sdk", "Brick sdk", "game-brick-sdk"),
            ("змейка", "game", "Змейка", "game"),
            ("_", "_", "Game", "game-_"),
            ("a\u{1b}b", "a-b", "A b", "a-b"),
        ] {
            let names = Names::of(folder);
            assert_eq!([names.name, names.title, names.package], [name, title, package]);
        }
        assert_eq!(Names::of(&"я".repeat(99)).title.len(), 64);
    }
}
