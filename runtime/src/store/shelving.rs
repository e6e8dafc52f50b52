//! Editing a `roms.toml`. Only the entry changes: comments, layout, encoding and line endings stay.

use super::typed::{Typed, plain};
use super::{disk, roms};
use anyhow::{Context, Result, bail};
use std::fs::File;
use std::ops::Range;
use std::path::{Path, PathBuf};
use toml_edit::{Document, Item, TableLike};

/// A shelf's file, which no other console writes meanwhile.
pub struct ShelfFile {
    path: PathBuf,
    encoding: Encoding,
    text: String,
    entries: Vec<Entry>,
    /// Just inside the bracket of `rom = [`, if the file lists them so.
    inline_list: Option<usize>,
    _lock: File,
}

struct Entry {
    name: String,
    /// All its text but its comments.
    spans: Vec<Range<usize>>,
    inline: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16 {
        big_endian: bool,
    },
    /// Some code page. Each byte is taken for a character, and so comes back as it was.
    Bytes,
}

impl Encoding {
    fn decode(bytes: &[u8]) -> Option<(Self, String)> {
        let big_endian = match bytes {
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => false,
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => true,
            _ => {
                return Some(match str::from_utf8(bytes) {
                    Ok(text) => (Self::Utf8, text.into()),
                    Err(_) => (Self::Bytes, bytes.iter().copied().map(char::from).collect()),
                });
            }
        };
        let (pairs, []) = bytes.as_chunks::<2>() else { return None };
        let read = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let units: Vec<u16> = pairs.iter().copied().map(read).collect();
        Some((Self::Utf16 { big_endian }, String::from_utf16(&units).ok()?))
    }

    fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Bytes => text.chars().map(|c| c as u8).collect(),
            Self::Utf16 { big_endian } => {
                let write = if big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
                text.encode_utf16().flat_map(write).collect()
            }
        }
    }

    fn quote(self, text: &str) -> String {
        if self != Self::Bytes || text.is_ascii() {
            return toml_edit::Value::from(text).to_string();
        }
        let escape = |c: char| match c {
            ' '..='~' if c != '"' && c != '\\' => c.to_string(),
            _ => format!("\\U{:08X}", u32::from(c)),
        };
        format!("\"{}\"", text.chars().map(escape).collect::<String>())
    }
}

/// The text without what the console overlooks and TOML doesn't, each byte still in its place.
fn strict(text: &str) -> String {
    let overlooked = |c: char| matches!(c, '\u{feff}' | '\u{1a}') || c > '~' && c.is_whitespace();
    let blank = |c: char| match c {
        '\r' => "\n".into(),
        _ if overlooked(c) => " ".repeat(c.len_utf8()),
        _ => c.to_string(),
    };
    text.chars().map(blank).collect()
}

fn name_of(entry: &dyn TableLike) -> String {
    let name = entry.iter().find(|(key, _)| plain(key) == "name");
    name.and_then(|(_, name)| name.as_str()).unwrap_or_default().trim().to_lowercase()
}

impl ShelfFile {
    /// A file that isn't there is empty. One that isn't TOML is refused.
    pub fn open(path: &Path) -> Result<Self> {
        let lock = disk::lock(path.parent().unwrap_or(Path::new(".")))?;
        let untouched = || format!("{} is left untouched; put it right first", path.display());
        if let Some(typed) = Typed::read(path)? {
            disk::check_version(path, &typed.text, roms::VERSION)?;
            if let Some(mistake) = typed.parse().1.first() {
                bail!("{}: {mistake}", untouched());
            }
        }
        let bytes = disk::read(path, u32::MAX.into())?.unwrap_or_default();
        let (encoding, text) =
            Encoding::decode(&bytes).context("its UTF-16 is damaged").with_context(untouched)?;
        let document = Document::parse(strict(&text)).with_context(untouched)?;
        let (mut entries, mut inline_list) = (Vec::new(), None);
        for (_, list) in document.iter().filter(|(key, _)| plain(key) == "rom") {
            if let Item::ArrayOfTables(tables) = list {
                entries.extend(tables.iter().map(|table| {
                    let line = |(key, item): (&str, &Item)| {
                        Some(table.key(key)?.span()?.start..item.span()?.end)
                    };
                    let header = table.span().and_then(|span| {
                        Some(span.start..span.start + text[span.start..].find("]]")? + 2)
                    });
                    let spans = header.into_iter().chain(table.iter().filter_map(line)).collect();
                    Entry { name: name_of(table), spans, inline: false }
                }));
            } else if let Some(array) = list.as_array() {
                inline_list = array.span().map(|span| span.start + 1);
                entries.extend(array.iter().filter_map(|value| {
                    let name = name_of(value.as_inline_table()?);
                    Some(Entry { name, spans: vec![value.span()?], inline: true })
                }));
            } else {
                bail!("{}: begin each cartridge with `[[rom]]`", untouched());
            }
        }
        Ok(Self { path: path.into(), encoding, text, entries, inline_list, _lock: lock })
    }

    pub fn names(&self) -> Vec<String> {
        self.entries.iter().map(|entry| entry.name.clone()).collect()
    }

    pub fn add(mut self, name: &str, library: &Path) -> Result<()> {
        let shown = self.path.display();
        if self.entries.iter().any(|entry| entry.name == name) {
            bail!("{shown} has another `{name}`; choose a name with --name");
        } else if self.entries.len() >= roms::MAX_ROMS {
            bail!("{shown} is full, with {} cartridges; remove one", roms::MAX_ROMS);
        }
        let library = library.to_str().with_context(|| {
            format!("{} is not Unicode, which {shown} needs; rename it", library.display())
        })?;
        let (name, library) = (self.encoding.quote(name), self.encoding.quote(library));
        let keys = [format!("name = {name}"), format!("path = {library}")];
        if let Some(start) = self.inline_list {
            let last = self.entries.iter().rfind(|entry| entry.inline);
            let (at, comma) = last.map_or((start, ""), |last| (last.spans[0].end, ", "));
            self.text.insert_str(at, &format!("{comma}{{ {} }}", keys.join(", ")));
            return self.write();
        }
        let ending = ["\r\n", "\r"].into_iter().find(|ending| self.text.contains(ending));
        let ending = ending.unwrap_or("\n");
        if self.text.is_empty() {
            self.text = format!("version = {}\n", roms::VERSION);
        } else if !self.text.ends_with(['\n', '\r']) {
            self.text += ending;
        }
        self.text += &["", "[[rom]]", &keys[0], &keys[1], ""].join(ending);
        self.write()
    }

    /// Takes out every entry of that name.
    pub fn remove(mut self, name: &str) -> Result<()> {
        let mut spans = Vec::new();
        for entry in self.entries.iter().filter(|entry| entry.name == name) {
            spans.extend(entry.spans.iter().cloned());
            spans.extend(entry.inline.then(|| self.comma_after(entry.spans[0].end)).flatten());
        }
        spans.sort_by_key(|span| std::cmp::Reverse(span.start));
        spans.into_iter().for_each(|span| self.cut(span));
        self.write()
    }

    /// The comma that follows an item of a list, beyond any comments.
    fn comma_after(&self, end: usize) -> Option<Range<usize>> {
        let mut in_comment = false;
        let (place, next) = strict(&self.text[end..]).char_indices().find(|&(_, c)| {
            in_comment = c == '#' || in_comment && c != '\n';
            !in_comment && !c.is_whitespace()
        })?;
        (next == ',').then_some(end + place..end + place + 1)
    }

    /// Deletes the span and the spaces after it, and its line if nothing else is on it. A blank
    /// line above a `[[rom]]` goes with it.
    fn cut(&mut self, span: Range<usize>) {
        fn line_break(text: &str, has: fn(&str, &str) -> bool) -> usize {
            ["\r\n", "\n", "\r"].into_iter().find(|ending| has(text, ending)).map_or(0, str::len)
        }
        let is_header = self.text[span.clone()].starts_with("[[");
        let mut after = self.text[span.end..].trim_start_matches([' ', '\t']);
        let mut before = &self.text[..span.start];
        let above = before.trim_end_matches([' ', '\t']);
        let starts_line = above.is_empty() || above.ends_with(['\n', '\r', '\u{feff}']);
        if starts_line && (after.is_empty() || after.starts_with(['\n', '\r'])) {
            after = &after[line_break(after, |text, ending| text.starts_with(ending))..];
            let higher = &above[..above.len() - line_break(above, |text, end| text.ends_with(end))];
            before = if is_header && higher.ends_with(['\n', '\r']) { higher } else { above };
        }
        self.text = [before, after].concat();
    }

    fn write(self) -> Result<()> {
        Document::parse(strict(&self.text)).with_context(|| {
            format!("{} is laid out in a way that must be edited by hand", self.path.display())
        })?;
        disk::replace(&self.path, &self.encoding.encode(&self.text))
    }
}
