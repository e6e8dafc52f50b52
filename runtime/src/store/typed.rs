//! Files as people type and save them: any byte-order mark, UTF-16, any line ending, and keys in
//! capitals.

use super::disk;
use anyhow::Result;
use brick_sdk::host::text;
use std::io::{self, BufRead, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The limit for `roms.toml` and `settings.toml`.
const MAX_TOML: u64 = 1 << 20;

/// Reads text line by line as it arrives, in whichever encoding it begins.
pub struct Lines<R> {
    source: io::BufReader<R>,
    encoding: Option<Encoding>,
    after_return: bool,
    line: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let source = io::BufReader::with_capacity(1 << 16, source);
        Self { source, encoding: None, after_return: false, line: Vec::new() }
    }

    /// Whether the next line has not arrived yet, so that reading it may block.
    pub fn is_dry(&self) -> bool {
        self.source.buffer().len() <= 2 * usize::from(self.after_return)
    }

    /// The next line, without its ending. Of a longer one, a little over `most` bytes are read.
    pub fn next(&mut self, most: usize) -> io::Result<Option<String>> {
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => *self.encoding.insert(match self.source.fill_buf()? {
                [0xff, 0xfe, ..] | [0xff] | [1..=255, 0, ..] => {
                    Encoding::Utf16 { big_endian: false }
                }
                [0xfe, 0xff, ..] | [0xfe] | [0, 1..=255, ..] => {
                    Encoding::Utf16 { big_endian: true }
                }
                _ => Encoding::Utf8,
            }),
        };
        let width = if encoding == Encoding::Utf8 { 1 } else { 2 };
        self.line.clear();
        while self.line.len() <= most * width + 3 {
            let mut unit = [0; 2];
            match self.source.read_exact(&mut unit[..width]) {
                Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => return Err(error),
                Err(_) if self.line.is_empty() => return Ok(None),
                Err(_) => break,
                Ok(()) if encoding == (Encoding::Utf16 { big_endian: true }) => unit.reverse(),
                Ok(()) => {}
            }
            match (std::mem::replace(&mut self.after_return, unit == [b'\r', 0]), unit) {
                (true, [b'\n', 0]) => {}
                (_, [b'\n' | b'\r', 0]) => break,
                _ => self.line.extend(&unit[..width]),
            }
        }
        let mut line = match encoding {
            Encoding::Utf8 => String::from_utf8_lossy(&self.line).into_owned(),
            Encoding::Utf16 { .. } => {
                let units = self.line.chunks_exact(2).map(|u| u16::from_le_bytes([u[0], u[1]]));
                char::decode_utf16(units)
                    .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
                    .collect()
            }
        };
        // The second is the end-of-file mark of DOS.
        line.retain(|c| c != '\u{feff}' && c != '\u{1a}');
        Ok(Some(line))
    }
}

/// A TOML file that a person has typed.
pub struct Typed {
    pub path: PathBuf,
    /// In UTF-8, with `\n` after each line.
    pub text: String,
    line_starts: Vec<usize>,
}

pub type Value<'a> = Spanned<DeValue<'a>>;

impl Typed {
    /// `None` if there is no such file.
    pub fn read(path: &Path) -> Result<Option<Self>> {
        let Some(bytes) = disk::read(path, MAX_TOML)? else { return Ok(None) };
        let (mut lines, mut text, mut line_starts) =
            (Lines::new(&bytes[..]), String::new(), vec![]);
        while let Some(line) = lines.next(bytes.len())? {
            line_starts.push(text.len());
            // Web pages and word processors put in spaces that TOML doesn't know.
            let odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
            let (code, rest) = line.split_at(line.find(['"', '\'', '#']).unwrap_or(line.len()));
            text += &code.replace(odd_space, " ");
            text += rest.trim_end_matches(odd_space);
            text.push('\n');
        }
        Ok(Some(Self { path: path.into(), text, line_starts }))
    }

    /// A message that begins with the file and the line.
    pub fn at(&self, span: Range<usize>, message: impl std::fmt::Display) -> String {
        let line = self.line_starts.partition_point(|&start| start <= span.start).max(1);
        text::clean_line(&format!("{}, line {line}: {message}", self.path.display()))
    }

    /// All that can be read, and a message for each of the first few lines that can't.
    pub fn parse(&self) -> (DeTable<'_>, Vec<String>) {
        let (table, errors) = DeTable::parse_recoverable(&self.text);
        let mut messages: Vec<(usize, String)> = Vec::new();
        for error in errors.iter().take(50) {
            let span = error.span().unwrap_or_default();
            let start = self.text.as_bytes()[..span.start.min(self.text.len())]
                .iter()
                .rposition(|&byte| byte == b'\n')
                .map_or(0, |end| end + 1);
            let line = self.text[start..].lines().next().unwrap_or_default().trim();
            let hint = match line {
                _ if line.contains(['“', '”', '‘', '’']) => "use straight quotes",
                _ if line.contains('\\') => "write a path with / or in 'single quotes'",
                _ => "a line is [section] or key = value, with text in \"quotes\"",
            };
            if messages.iter().all(|(other, _)| *other != start) {
                let (line, why) = (text::quoted(line), error.message());
                messages.push((start, self.at(span, format!("can't read {line} ({why}); {hint}"))));
            }
        }
        messages.sort();
        (table.into_inner(), messages.into_iter().take(5).map(|(_, message)| message).collect())
    }

    /// A table's entries in the file's order, each under the one of `known` that its key means.
    /// A message for each other key is added to `mistakes`.
    pub fn entries<'t, 'k>(
        &self,
        table: &'t DeTable<'t>,
        known: &[&'k str],
        mistakes: &mut Vec<String>,
    ) -> Vec<(&'k str, &'t Value<'t>)> {
        let mut all: Vec<_> = table.iter().collect();
        all.sort_by_key(|(key, _)| key.span().start);
        let mut entries: Vec<(&str, &Value)> = Vec::new();
        for (key, value) in all {
            let word = plain(key.get_ref());
            let mistake = match known.iter().find(|known| **known == word) {
                // Only [[lists]] may come twice.
                Some(name)
                    if entries.iter().any(|(seen, first)| seen == name && !is_list(first)) =>
                {
                    format!("`{name}` is set twice; remove one")
                }
                Some(name) => {
                    entries.push((name, value));
                    continue;
                }
                None => {
                    let hint = text::suggest(&word, known.iter().copied());
                    format!("{} is not known here; {hint}", text::quoted(key.get_ref()))
                }
            };
            mistakes.push(self.at(key.span(), mistake));
        }
        entries
    }
}

fn is_list(value: &Value) -> bool {
    value
        .get_ref()
        .as_array()
        .is_some_and(|items| items.iter().all(|item| item.get_ref().is_table()))
}

/// A key or a name without the differences that mean nothing.
pub fn plain(word: &str) -> String {
    word.trim().to_lowercase().replace(['-', ' '], "_")
}
