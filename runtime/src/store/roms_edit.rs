//! Editing a `roms.toml`. Only the entry changes: comments, layout, encoding and line endings stay.

use super::{disk, roms};
use anyhow::{Context, Result, bail};
use brick_core::text::{check_version, plain};
use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use std::fs::File;
use std::ops::Range;
use std::path::{Path, PathBuf};
use toml_edit::{Document, Item, TableLike};

/// A shelf's file, which no other console writes meanwhile.
pub struct ShelfFile {
    path: PathBuf,
    encoding: &'static Encoding,
    bytes: Vec<u8>,
    /// The bytes as [`as_text`] gives them.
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
    /// The value of its `path`.
    path: Option<Range<usize>>,
    inline: bool,
}

/// The file as UTF-8, with the encoding that its byte-order mark names. Bytes that are not UTF-8
/// stay as they are, so that a comment in some code page comes back unharmed.
fn decode(bytes: Vec<u8>) -> Option<(&'static Encoding, Vec<u8>)> {
    match Encoding::for_bom(&bytes) {
        Some((utf16, _)) if utf16 != UTF_8 => {
            let text = utf16.decode_without_bom_handling_and_without_replacement(&bytes)?;
            Some((utf16, text.as_bytes().into()))
        }
        _ => Some((UTF_8, bytes)),
    }
}

/// encoding_rs writes no UTF-16.
fn encode(encoding: &'static Encoding, bytes: Vec<u8>) -> Vec<u8> {
    if encoding == UTF_8 {
        return bytes;
    }
    let write = if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
    String::from_utf8_lossy(&bytes).encode_utf16().flat_map(write).collect()
}

/// The bytes as text of the same length, with `?` for each that is not UTF-8.
fn as_text(bytes: &[u8]) -> String {
    let pieces = bytes
        .utf8_chunks()
        .map(|chunk| chunk.valid().to_owned() + &"?".repeat(chunk.invalid().len()));
    pieces.collect()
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

fn path_of(entry: &dyn TableLike) -> Option<Range<usize>> {
    entry.iter().find(|(key, _)| plain(key) == "path")?.1.span()
}

impl ShelfFile {
    /// A file that isn't there is empty. One that isn't TOML is refused.
    pub fn open(path: &Path) -> Result<Self> {
        let lock = disk::lock(path.parent().unwrap_or(Path::new(".")))?;
        let untouched = || format!("{} is left untouched; put it right first", path.display());
        if let Some(typed) = disk::read_lenient_toml(path)? {
            check_version(path.display(), &typed.text, roms::VERSION)?;
            if let Some(mistake) = typed.parse().1.first() {
                bail!("{}: {mistake}", untouched());
            }
        }
        let bytes = disk::read(path, u32::MAX.into())?.unwrap_or_default();
        let (encoding, bytes) =
            decode(bytes).context("its UTF-16 is damaged").with_context(untouched)?;
        let text = as_text(&bytes);
        let document = Document::parse(strict(&text)).with_context(untouched)?;
        let mut entries = Vec::new();
        let mut inline_list = None;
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
                    Entry { name: name_of(table), spans, path: path_of(table), inline: false }
                }));
            } else if let Some(array) = list.as_array() {
                inline_list = array.span().map(|span| span.start + 1);
                entries.extend(array.iter().filter_map(|value| {
                    let table = value.as_inline_table()?;
                    let spans = vec![value.span()?];
                    Some(Entry { name: name_of(table), spans, path: path_of(table), inline: true })
                }));
            } else {
                bail!("{}: begin each cartridge with `[[rom]]`", untouched());
            }
        }
        Ok(Self { path: path.into(), encoding, bytes, text, entries, inline_list, _lock: lock })
    }

    pub fn names(&self) -> Vec<String> {
        self.entries.iter().map(|entry| entry.name.clone()).collect()
    }

    /// Whether an entry of that name is a cartridge of the user's own, and not a bundled one.
    pub fn has_path(&self, name: &str) -> bool {
        self.entries.iter().any(|entry| entry.name == name && entry.path.is_some())
    }

    pub fn add(self, name: &str, library: &Path) -> Result<()> {
        let library = self.unicode(library)?;
        self.add_entry(name, Some(library))
    }

    pub fn add_bundled(self, name: &str) -> Result<()> {
        self.add_entry(name, None)
    }

    fn add_entry(mut self, name: &str, library: Option<&str>) -> Result<()> {
        let shown = self.path.display();
        if self.entries.iter().any(|entry| entry.name == name) {
            bail!("{shown} has another `{name}`; choose a name with --name");
        } else if self.entries.len() >= roms::MAX_ROMS {
            bail!("{shown} is full, with {} cartridges; remove one", roms::MAX_ROMS);
        }
        let mut keys = vec![format!("name = {}", toml_edit::Value::from(name))];
        keys.extend(library.map(|path| format!("path = {}", toml_edit::Value::from(path))));
        if let Some(start) = self.inline_list {
            let last = self.entries.iter().rfind(|entry| entry.inline);
            let (at, comma) = last.map_or((start, ""), |last| (last.spans[0].end, ", "));
            self.splice(at..at, &format!("{comma}{{ {} }}", keys.join(", ")));
            return self.write();
        }
        let ending = ["\r\n", "\r"].into_iter().find(|ending| self.text.contains(ending));
        let ending = ending.unwrap_or("\n");
        let mut lines = String::new();
        if self.text.is_empty() {
            lines = format!("version = {}\n", roms::VERSION);
        } else if !self.text.ends_with(['\n', '\r']) {
            lines += ending;
        }
        lines += &["", "[[rom]]", &keys.join(ending), ""].join(ending);
        self.splice(self.text.len()..self.text.len(), &lines);
        self.write()
    }

    /// Points an entry at another library. Its place and its other keys stay.
    pub fn set_path(mut self, name: &str, library: &Path) -> Result<()> {
        let entry = self.entries.iter().find(|entry| entry.name == name);
        let span = entry.and_then(|entry| entry.path.clone());
        let span =
            span.with_context(|| format!("{} has no path for `{name}`", self.path.display()))?;
        let library = toml_edit::Value::from(self.unicode(library)?);
        self.splice(span, &library.to_string());
        self.write()
    }

    fn unicode<'a>(&self, library: &'a Path) -> Result<&'a str> {
        library.to_str().with_context(|| {
            let shown = self.path.display();
            format!("{} is not Unicode, which {shown} needs; rename it", library.display())
        })
    }

    /// Takes out every entry of that name.
    pub fn remove(mut self, name: &str) -> Result<()> {
        let mut spans = Vec::new();
        for entry in self.entries.iter().filter(|entry| entry.name == name) {
            spans.extend(entry.spans.iter().cloned());
            spans.extend(entry.inline.then(|| self.comma_after(entry.spans[0].end)).flatten());
        }
        spans.sort_by_key(|span| std::cmp::Reverse(span.start));
        for span in spans {
            self.cut(span);
        }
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
        self.splice(before.len()..self.text.len() - after.len(), "");
    }

    fn splice(&mut self, span: Range<usize>, new: &str) {
        self.text.replace_range(span.clone(), new);
        self.bytes.splice(span, new.bytes());
    }

    fn write(self) -> Result<()> {
        Document::parse(strict(&self.text)).with_context(|| {
            format!("{} is laid out in a way that must be edited by hand", self.path.display())
        })?;
        disk::replace(&self.path, &encode(self.encoding, self.bytes))
    }
}
