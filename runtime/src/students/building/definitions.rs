//! Where a project's text defines the two functions, and how. Symbols can't tell that for C, or
//! for a class that is written in a header.

use super::files::{Kind, SourceFile, nearness};
use crate::students::symbols::{INTERFACE, plain};
use itertools::Itertools;
use regex_lite::Regex;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// A comment or string, the head of a function or of a scope, or any other brace.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?sx) //[^\n]* | /\*.*?\*/ | "(?:\\.|[^"\\\n])*" | [{}]
        | \b(?<kind>namespace|class|struct) \s+ (?<opened>\w+(?:::\w+)*) [\w\s:,<>]* \{
        | (?<head> (?:static\s+)? [\w:<>]+ [\s*&]+ (?:(?<owner>[\w:]+)::)?
            (?<name>(?i:user_?input|update_?current_?state)) \s* \([^()]*\) ) [\w\s]* \{"#;
    Regex::new(pattern).expect("the pattern is valid")
});

#[derive(Clone, Default)]
pub struct Definition {
    pub file: PathBuf,
    pub scope: String,
    pub name: String,
    /// Its result, name and parameters, on one line. Empty if it was not found.
    pub head: String,
    /// It is written inside its class, so it has no symbol until something calls it.
    pub in_class: bool,
}

pub fn read(SourceFile { path: file, kind, .. }: &SourceFile) -> Vec<Definition> {
    let text = String::from_utf8_lossy(&std::fs::read(file).unwrap_or_default()).into_owned();
    let mut found = Vec::new();
    // The search is slow, and most files have neither function.
    if *kind == Kind::Built || !["nput", "urrent"].iter().any(|part| text.contains(part)) {
        return found;
    }
    // The kind and name of each block that is open.
    let mut open: Vec<(&str, &str)> = Vec::new();
    for token in TOKEN.captures_iter(&text) {
        let part = |name| token.name(name).map_or("", |part| part.as_str());
        if !part("head").is_empty() {
            let scopes = open.iter().map(|&(_, name)| name).chain([part("owner")]);
            found.push(Definition {
                file: file.into(),
                scope: scopes.filter(|name| !name.is_empty()).join("::"),
                name: part("name").into(),
                head: part("head").split_whitespace().join(" "),
                in_class: matches!(open.last(), Some(("class" | "struct", _))),
            });
        }
        if &token[0] == "}" {
            open.pop();
        } else if token[0].ends_with('{') && !token[0].starts_with("//") {
            open.push((part("kind"), part("opened")));
        }
    }
    found
}

/// A game's two functions, whose `updateCurrentState` is in this file and scope.
pub struct Interface {
    pub file: PathBuf,
    pub scope: String,
    pub input: Definition,
    pub update: Definition,
}

impl Interface {
    /// Takes the definitions that lie nearest to the file.
    pub fn at(all: &[Definition], file: &Path, scope: &str) -> Self {
        // After `using namespace`, the text has only the end of the scope.
        let in_scope = |one: &Definition| scope.ends_with(&one.scope);
        let rank = |one: &&Definition| (nearness(&one.file, file), in_scope(one), one.scope.len());
        let [input, update] = INTERFACE.map(|name| {
            // A macro or an `#if` may hide the scope, so the file's own definition will do.
            let named = all.iter().filter(|one| plain(&one.name) == plain(name));
            let fits = named.filter(|one| in_scope(one) || one.file == file);
            let unknown = Definition { name: name.into(), ..Definition::default() };
            fits.max_by_key(rank).cloned().unwrap_or(unknown)
        });
        Self { file: file.into(), scope: scope.into(), input, update }
    }
}
