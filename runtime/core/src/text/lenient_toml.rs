//! TOML as people type it: with keys in capitals, with spaces from a web page, and with mistakes
//! that should cost only their own line.

use super::lines::{Lines, encoding_advice};
use brick_sdk::host::text;
use std::io::Read;
use std::ops::Range;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The most bytes in `roms.toml` or `settings.toml`.
pub const MAX_TOML: u64 = 1 << 20;

/// A TOML file that a person has typed.
pub struct LenientToml {
    /// What messages call it.
    pub name: String,
    /// In UTF-8, with `\n` after each line.
    pub text: String,
    line_starts: Vec<usize>,
}

pub type Value<'a> = Spanned<DeValue<'a>>;

impl LenientToml {
    pub fn new(name: String, bytes: &[u8]) -> Self {
        Self::of_lines(name, Lines::new(bytes))
    }

    pub fn of_text(name: String, text: &str) -> Self {
        Self::of_lines(name, Lines::of_text(text))
    }

    fn of_lines(name: String, mut lines: Lines<impl Read>) -> Self {
        let mut text = String::new();
        let mut line_starts = Vec::new();
        while let Ok(Some(line)) = lines.next_line(usize::MAX) {
            line_starts.push(text.len());
            // Web pages and word processors put in spaces that TOML doesn't know.
            let odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
            let (code, rest) = line.split_at(line.find(['"', '\'', '#']).unwrap_or(line.len()));
            text += &code.replace(odd_space, " ");
            text += rest.trim_end_matches(odd_space);
            text.push('\n');
        }
        Self { name, text, line_starts }
    }

    /// A message that begins with the file and the line.
    pub fn at(&self, span: Range<usize>, message: impl std::fmt::Display) -> String {
        let line = self.line_starts.partition_point(|&start| start <= span.start).max(1);
        text::clean_line(&format!("{}, line {line}: {message}", self.name))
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
            let hint = encoding_advice(line).unwrap_or(hint);
            if let Err(place) = messages.binary_search_by_key(&start, |&(other, _)| other) {
                let mistake =
                    format!("can't read {} ({}); {hint}", text::quoted(line), error.message());
                messages.insert(place, (start, self.at(span, mistake)));
            }
        }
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
        all.sort_unstable_by_key(|(key, _)| key.span().start);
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
