//! Finding the interface's functions among a library's symbols, plain or C++-mangled.

use super::system;
use crate::backends::portable;
use brick_sdk::host::{Fault, text};
use std::path::Path;

pub const INPUT: &str = "userInput";
pub const UPDATE: &str = "updateCurrentState";
pub const INTERFACE: [&str; 2] = [INPUT, UPDATE];
/// The scope of `glue_userInput` and `glue_updateCurrentState`, which come before all others.
pub const GLUE: &str = "glue";
pub const MEMBERS: &str = "are members of a class";
pub const PARAMETERS: &str = "take other parameters";
pub const GLUE_ADVICE: &str = "`brickconsole glue` on the sources writes a file in which to do so";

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
            let (scope, name) = symbol.strip_prefix("glue_").map_or(("", &*symbol), |n| (GLUE, n));
            return Self { name: name.into(), scope: scope.into(), member: false, symbol };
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

    fn is(&self, name: &str) -> bool {
        is_same_name(&self.name, name)
    }

    fn full_name(&self) -> String {
        if self.scope.is_empty() {
            self.name.clone()
        } else {
            format!("{}::{}", self.scope, self.name)
        }
    }
}

/// Style guides turn `userInput` into `UserInput` and `user_input`.
pub fn is_same_name(written: &str, name: &str) -> bool {
    written.replace('_', "").eq_ignore_ascii_case(name)
}

/// Whether the two declarations can be called with a key and with nothing. `hold` may be left out,
/// and so may the parameters altogether, as in a C symbol.
pub fn take_the_courses_parameters(declarations: [&str; 2]) -> bool {
    let [input, update] = declarations.map(|text| Some(text.split(['(', ')']).nth(1)?.trim()));
    let takes_key = |list: &str| !list.contains(['*', '&']) && list.split(',').count() <= 2;
    input.is_none_or(|list| takes_key(list) && !matches!(list, "" | "void"))
        && matches!(update, None | Some("" | "void"))
}

/// What is said of a file whose two functions have a flaw.
pub fn refusal(flaw: &str, declarations: [&str; 2]) -> String {
    let [input, update] = declarations
        .map(|text| if text.is_empty() { "nothing".into() } else { format!("`{text}`") });
    format!(
        "has functions that {flaw}: found {input} and {update}, expected `void \
         userInput(UserAction_t, bool)` and `GameInfo_t updateCurrentState()`."
    )
}

/// Whether the file is a student's library. It fails for one whose functions can't be called.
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
        (true, true) => match symbols.scopes().first() {
            None => {
                Err(format!("has {INPUT} and {UPDATE} in different namespaces; put them in one"))
            }
            Some(scope) => {
                symbols.flaw(scope).map_or(Ok(true), |it| Err(symbols.refuse(scope, it)))
            }
        },
    }
}

/// The scope of a symbol, if it is a function of this name.
pub fn scope_of(symbol: &str, name: &str) -> Option<String> {
    let function = Function::parse(symbol.into());
    function.is(name).then_some(function.scope)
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
            let doubts = (self.flaw(scope).is_some(), self.is_class(scope));
            (scope != GLUE, doubts, scope.matches("::").count(), scope.clone())
        });
        scopes.dedup();
        scopes
    }

    fn is_class(&self, scope: &str) -> bool {
        self.0.iter().any(|function| function.member && function.scope == scope)
    }

    /// A symbol doesn't tell a namespace from a class without a constructor, but a capital may.
    pub fn may_be_class(&self, scope: &str) -> bool {
        let name = scope.rsplit("::").next().unwrap_or_default();
        name.starts_with(char::is_uppercase) || self.is_class(scope)
    }

    fn declarations(&self, scope: &str) -> [String; 2] {
        self.interface(scope).unwrap_or_default().map(|symbol| {
            let parsed = cpp_demangle::Symbol::new(symbol).ok();
            parsed.map_or_else(|| symbol.into(), |parsed| parsed.to_string())
        })
    }

    /// What the signatures alone show to be wrong.
    fn flaw(&self, scope: &str) -> Option<&'static str> {
        let [input, update] = self.declarations(scope);
        if !take_the_courses_parameters([&input, &update]) {
            return Some(PARAMETERS);
        }
        update.ends_with("const").then_some(MEMBERS)
    }

    pub fn refuse(&self, scope: &str, flaw: &str) -> Fault {
        let [input, update] = self.declarations(scope);
        let advice = "Give its sources to `brickconsole add`, which makes or offers glue.";
        format!("{} {advice}", refusal(flaw, [&input, &update]))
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
