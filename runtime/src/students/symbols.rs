//! Finding the interface's functions among a library's symbols, plain or C++-mangled.

use super::binary;
use crate::backends::portable;
use brick_sdk::host::{Fault, text};
use std::path::{Path, PathBuf};

pub const INPUT: &str = "userInput";
pub const UPDATE: &str = "updateCurrentState";
pub const INTERFACE: [&str; 2] = [INPUT, UPDATE];
/// The scope of `glue_userInput` and `glue_updateCurrentState`, which come before all others.
pub const GLUE: &str = "glue";
pub const MEMBERS: &str = "are members of a class";
pub const PARAMETERS: &str = "take other parameters";
pub const LIKE_MEMBERS: &str = "fail when called, and seem to be members of a class";

pub struct Symbols {
    library: PathBuf,
    functions: Vec<Function>,
}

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

    fn full_name(&self) -> String {
        format!("{}::{}", self.scope, self.name).trim_start_matches("::").into()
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
    let has = |name| symbols.called(name).next().is_some();
    let is_cartridge = symbols.functions.iter().any(|it| it.symbol == "brick_cartridge");
    let advice = "add the file that defines it to the library";
    match symbols.best_scope() {
        _ if is_cartridge || !has(INPUT) && !has(UPDATE) => Ok(false),
        Some(scope) => symbols.flaw(scope).map_or(Ok(true), |it| Err(symbols.refuse(scope, it))),
        None if !has(UPDATE) => Err(format!("has {INPUT} but no {UPDATE}; {advice}")),
        None if !has(INPUT) => Err(format!("has {UPDATE} but no {INPUT}; {advice}")),
        None => Err(format!("has {INPUT} and {UPDATE} in different namespaces; put them in one")),
    }
}

/// The scope of a symbol, if it is a function of this name.
pub fn scope_of(symbol: &str, name: &str) -> Option<String> {
    let function = Function::parse(symbol.into());
    is_same_name(&function.name, name).then_some(function.scope)
}

/// Splits off a word that follows its length, as in `3s21`.
fn counted_word(text: &str) -> Option<(&str, &str)> {
    let (length, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    rest.split_at_checked(length.parse().ok()?)
}

impl Symbols {
    pub fn read(library: &Path) -> Self {
        let functions = binary::exports(library).into_iter().flatten().map(Function::parse);
        Self { library: library.into(), functions: functions.collect() }
    }

    fn called(&self, name: &'static str) -> impl Iterator<Item = &Function> {
        self.functions.iter().filter(move |function| is_same_name(&function.name, name))
    }

    fn find(&self, scope: &str, name: &'static str) -> Option<&str> {
        let found = self.called(name).filter(|function| function.scope == scope);
        let best = found.min_by_key(|function| (function.name != name, function.symbol.len()));
        best.map(|function| function.symbol.as_str())
    }

    /// The scopes that have both functions.
    fn scopes(&self) -> impl Iterator<Item = &str> {
        let scopes = self.called(INPUT).map(|function| function.scope.as_str());
        scopes.filter(|scope| self.find(scope, UPDATE).is_some())
    }

    /// A class comes last, as its functions can be called only if they are static.
    pub fn best_scope(&self) -> Option<&str> {
        self.scopes().min_by_key(|&scope| {
            let is_class = self.functions.iter().any(|it| it.member && it.scope == scope);
            let has_capital = scope.contains(char::is_uppercase);
            let doubts = (self.flaw(scope).is_some(), is_class, has_capital);
            (scope != GLUE, doubts, scope.matches("::").count(), scope)
        })
    }

    /// `None` if the library doesn't tell: a symbol is the same for a member, a static member and
    /// a function in a namespace. `s21` is the course's namespace.
    fn are_members(&self, scope: &str) -> Option<bool> {
        if ["", GLUE, "s21"].contains(&scope) {
            return Some(false);
        }
        if self.declarations(scope).iter().any(|text| text.ends_with("const")) {
            return Some(true);
        }
        binary::takes_this(&self.library, self.find(scope, INPUT)?)
    }

    pub fn may_be_members(&self, scope: &str) -> bool {
        self.are_members(scope) != Some(false)
    }

    fn declarations(&self, scope: &str) -> [String; 2] {
        self.interface(scope).unwrap_or_default().map(|symbol| {
            let parsed = cpp_demangle::Symbol::new(symbol).ok();
            parsed.map_or_else(|| symbol.into(), |parsed| parsed.to_string())
        })
    }

    /// What is seen to be wrong without a call.
    fn flaw(&self, scope: &str) -> Option<&'static str> {
        let [input, update] = self.declarations(scope);
        if !take_the_courses_parameters([&input, &update]) {
            return Some(PARAMETERS);
        }
        self.are_members(scope)?.then_some(MEMBERS)
    }

    pub fn refuse(&self, scope: &str, flaw: &str) -> Fault {
        let [input, update] = self.declarations(scope);
        let advice = "Give its sources to `brickconsole add`, or to `brickconsole glue`.";
        format!("{} {advice}", refusal(flaw, [&input, &update]))
    }

    /// The symbols of `userInput` and `updateCurrentState` in a scope.
    pub fn interface(&self, scope: &str) -> Result<[&str; 2], Fault> {
        self.find(scope, INPUT).zip(self.find(scope, UPDATE)).map(Into::into).ok_or_else(|| {
            let (scope, known) = (text::quoted(scope), Vec::from_iter(self.scopes()));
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
            let exact = self.functions.iter().find(|function| function.full_name() == name);
            let found =
                exact.or_else(|| self.functions.iter().find(|function| function.name == name));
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
            self.functions.iter().filter(suggests).map(Function::full_name).collect();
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
