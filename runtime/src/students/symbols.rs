//! Finding the interface's functions among a library's symbols, plain or C++-mangled.

use super::system;
use crate::backends::portable;
use brick_sdk::host::{Fault, text};
use std::path::Path;

const INPUT: &str = "userInput";
const UPDATE: &str = "updateCurrentState";
pub const INTERFACE: [&str; 2] = [INPUT, UPDATE];

pub struct Symbols(Vec<Function>);

struct Function {
    symbol: String,
    /// Its namespaces and classes, joined by `::`.
    scope: String,
    /// Empty for a constructor, a destructor or an operator.
    name: String,
    /// Whether it can only be a member of a class.
    member: bool,
}

impl Function {
    /// Reads as much of the Itanium mangling as names need: `_ZN3s219userInputE…`.
    fn parse(symbol: String) -> Self {
        let Some(rest) = symbol.strip_prefix("_Z") else {
            return Self { name: symbol.clone(), symbol, scope: String::new(), member: false };
        };
        let nested = rest.starts_with('N');
        let constant = rest.starts_with("NK");
        let mut rest = &rest[usize::from(nested) + usize::from(constant)..];
        let mut words = Vec::new();
        while let Some((word, after)) = counted_word(rest).filter(|_| nested || words.is_empty()) {
            words.push(word);
            rest = after;
        }
        let unnamed = nested && !rest.starts_with(['E', 'B', 'I']);
        let name = if unnamed { "" } else { words.pop().unwrap_or_default() }.to_owned();
        let member = constant || unnamed && rest.starts_with(['C', 'D']);
        Self { scope: words.join("::"), name, member, symbol }
    }

    /// Style guides turn `userInput` into `UserInput` and `user_input`.
    fn is(&self, name: &str) -> bool {
        self.name.replace('_', "").eq_ignore_ascii_case(name)
    }

    fn full_name(&self) -> String {
        if self.scope.is_empty() {
            self.name.clone()
        } else {
            format!("{}::{}", self.scope, self.name)
        }
    }
}

/// Whether the file is a student's library. It fails for one that has only half of the interface.
pub fn is_library(file: &Path) -> Result<bool, Fault> {
    if portable::is_always_sandboxed(file) {
        return Ok(false);
    }
    let symbols = Symbols::read(file);
    if symbols.0.iter().any(|function| function.symbol == "brick_cartridge") {
        return Ok(false);
    }
    let has = |name: &str| symbols.0.iter().any(|function| function.is(name));
    let advice = "add the file that defines it to the library";
    match (has(INPUT), has(UPDATE)) {
        (false, false) => Ok(false),
        (true, false) => Err(format!("has {INPUT} but no {UPDATE}; {advice}")),
        (false, true) => Err(format!("has {UPDATE} but no {INPUT}; {advice}")),
        (true, true) if symbols.scopes().is_empty() => {
            Err(format!("has {INPUT} and {UPDATE} in different namespaces; put them in one"))
        }
        (true, true) => Ok(true),
    }
}

/// Which of the interface's two functions a symbol is, if either.
pub fn part_of_interface(symbol: &str) -> Option<&'static str> {
    let function = Function::parse(symbol.into());
    INTERFACE.into_iter().find(|name| function.is(name))
}

/// Splits off a word that follows its length, as in `3s21`.
fn counted_word(text: &str) -> Option<(&str, &str)> {
    let (length, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    rest.split_at_checked(length.parse().ok()?)
}

impl Symbols {
    pub fn read(library: &Path) -> Self {
        Self(system::exports(library).into_iter().map(Function::parse).collect())
    }

    fn find(&self, scope: &str, name: &str) -> Option<&str> {
        let found = self.0.iter().filter(|function| function.scope == scope && function.is(name));
        let best = found.min_by_key(|function| (function.name != name, function.symbol.len()));
        best.map(|function| function.symbol.as_str())
    }

    /// The scopes that have both functions, the likeliest first. A class comes last: its
    /// functions can be called only if they are static, which their symbols don't tell.
    pub fn scopes(&self) -> Vec<String> {
        let inputs = self.0.iter().filter(|function| function.is(INPUT));
        let mut scopes: Vec<String> = inputs.map(|function| function.scope.clone()).collect();
        scopes.retain(|scope| self.find(scope, UPDATE).is_some());
        scopes.sort_by_cached_key(|scope| {
            let class = self.0.iter().any(|function| function.member && function.scope == *scope);
            (class, scope.matches("::").count(), scope.clone())
        });
        scopes.dedup();
        scopes
    }

    /// The symbols of `userInput` and `updateCurrentState` in a scope.
    pub fn interface(&self, scope: &str) -> Result<[&str; 2], Fault> {
        self.find(scope, INPUT).zip(self.find(scope, UPDATE)).map(Into::into).ok_or_else(|| {
            let (scope, known) = (text::quoted(scope), self.scopes());
            format!("has no {INPUT} in the scope {scope}; set `scope` to one of {known:?}")
        })
    }

    /// Each name in the value of a key, with its symbol. A name may leave out its namespaces.
    pub fn named<'a>(
        &'a self,
        key: &str,
        names: &'a str,
    ) -> Result<Vec<(&'a str, &'a str)>, Fault> {
        let find = |name: &'a str| {
            let exact = self.0.iter().find(|function| function.full_name() == name);
            let found = exact.or_else(|| self.0.iter().find(|function| function.name == name));
            found.map(|function| (name, function.symbol.as_str())).ok_or_else(|| {
                let likely = if key == "init" { self.initialisers() } else { Vec::new() };
                let hint = match likely.is_empty() {
                    true => "check its spelling, and that it is not static".into(),
                    false => text::suggest(name, likely.iter().map(String::as_str)),
                };
                format!("has no function {} for `{key}`; {hint}", text::quoted(name))
            })
        };
        names.split([' ', ',', '(', ')']).filter(|name| !name.is_empty()).map(find).collect()
    }

    /// A few functions whose names suggest that they set the game up.
    pub fn initialisers(&self) -> Vec<String> {
        let suggests = |function: &&Function| {
            let name = function.name.to_lowercase();
            ["init", "setup", "creategame", "create_game"].iter().any(|word| name.contains(word))
                && !function.member
                && !function.scope.starts_with("std")
                && !name.starts_with('_')
        };
        let mut names: Vec<String> =
            self.0.iter().filter(suggests).map(Function::full_name).collect();
        let is_for_whole_game = |name: &str| {
            let name = name.to_lowercase();
            ["game", "model", "tetris", "snake", "backend"].iter().any(|word| name.contains(word))
        };
        names.sort_by_key(|name| (!is_for_whole_game(name), name.len(), name.clone()));
        names.dedup();
        names.truncate(6);
        names
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_namespace_comes_before_a_class_with_the_same_functions() {
        let symbols = [
            "_ZN3s214Game9userInputE12UserAction_tb",
            "_ZN3s214Game18updateCurrentStateEv",
            "_ZN3s214GameC2Ev",
            "_ZN3s215Plain9userInputE12UserAction_tb",
            "_ZN3s215Plain18updateCurrentStateEv",
            "_Z9userInput12UserAction_ti",
            "updateCurrentState",
            "_Z999cut",
            "_ZN",
        ];
        let symbols = Symbols(symbols.map(|symbol| Function::parse(symbol.into())).into());
        assert_eq!(symbols.scopes(), ["", "s21::Plain", "s21::Game"]);
        assert_eq!(
            symbols.interface(""),
            Ok(["_Z9userInput12UserAction_ti", "updateCurrentState"])
        );
    }
}
