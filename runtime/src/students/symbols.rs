//! Finding the interface's functions among a library's symbols, plain or C++-mangled.

use super::binary;
use crate::backends::portable;
use brick_sdk::host::{Fault, text};
use itertools::Itertools;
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
    exports: Vec<String>,
}

pub struct Function {
    pub symbol: String,
    /// With its parameters if it is C++; a C symbol is only a name.
    declaration: String,
    /// Its namespaces and classes, joined by `::`.
    pub scope: String,
    name: String,
}

impl Function {
    fn parse(symbol: &str) -> Self {
        // `_ZZ` begins what is local to a function, such as a lambda.
        let is_cpp = symbol.starts_with("_Z") && !symbol.starts_with("_ZZ");
        let parsed = cpp_demangle::Symbol::new(symbol).ok().filter(|_| is_cpp);
        let demangled = parsed.and_then(|parsed| parsed.demangle(&Default::default()).ok());
        let declaration = demangled.unwrap_or(symbol.into());
        let path = declaration.split(['(', '[']).next().unwrap_or_default();
        let glued = path.strip_prefix("glue_").map(|name| (GLUE, name));
        let (scope, name) = path.rsplit_once("::").or(glued).unwrap_or(("", path));
        Self { symbol: symbol.into(), scope: scope.into(), name: name.into(), declaration }
    }

    fn full_name(&self) -> String {
        format!("{}::{}", self.scope, self.name).trim_start_matches("::").into()
    }
}

/// Style guides turn `userInput` into `UserInput` and `user_input`, which this makes the same.
pub fn plain(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

/// The functions of this name. Demangling is slow, so only the symbols that hold it are read.
pub fn called(symbols: &[String], name: &str) -> Vec<Function> {
    let name = plain(name);
    let likely = symbols.iter().filter(|symbol| plain(symbol).contains(&name));
    likely.map(|symbol| Function::parse(symbol)).filter(|it| plain(&it.name) == name).collect()
}

/// Whether the two declarations can be called with a key and with nothing. `hold` may be left out,
/// and so may the parameters altogether, as in a C symbol.
pub fn take_the_courses_parameters(declarations: [&String; 2]) -> bool {
    let [input, update] = declarations.map(|text| Some(text.split(['(', ')']).nth(1)?.trim()));
    let takes_key = |list: &str| !list.contains(['*', '&']) && list.split(',').count() <= 2;
    input.is_none_or(|list| takes_key(list) && !matches!(list, "" | "void"))
        && matches!(update, None | Some("" | "void"))
}

/// What is said of a file whose two functions have a flaw.
pub fn refusal(flaw: &str, declarations: [&String; 2]) -> String {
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
    let [input, update] = INTERFACE.map(|name| !called(&symbols.exports, name).is_empty());
    let advice = "add the file that defines it to the library";
    match symbols.best_scope() {
        _ if !input && !update || symbols.exports.contains(&"brick_cartridge".into()) => Ok(false),
        Some(scope) => symbols.flaw(&scope).map_or(Ok(true), |it| Err(symbols.refuse(&scope, it))),
        None if !update => Err(format!("has {INPUT} but no {UPDATE}; {advice}")),
        None if !input => Err(format!("has {UPDATE} but no {INPUT}; {advice}")),
        None => Err(format!("has {INPUT} and {UPDATE} in different namespaces; put them in one")),
    }
}

impl Symbols {
    pub fn read(library: &Path) -> Self {
        Self { library: library.into(), exports: binary::exports(library).unwrap_or_default() }
    }

    /// `userInput` and `updateCurrentState` in a scope.
    pub fn interface(&self, scope: &str) -> Option<[Function; 2]> {
        let find = |name| {
            let found = called(&self.exports, name).into_iter().filter(|it| it.scope == scope);
            found.min_by_key(|function| (function.name != name, function.symbol.len()))
        };
        Some([find(INPUT)?, find(UPDATE)?])
    }

    /// The scopes that have both functions.
    pub fn scopes(&self) -> Vec<String> {
        let scopes = called(&self.exports, INPUT).into_iter().map(|function| function.scope);
        scopes.unique().filter(|scope| self.interface(scope).is_some()).collect()
    }

    /// What has a capital or a constructor comes last, as it is likely a class.
    pub fn best_scope(&self) -> Option<String> {
        self.scopes().into_iter().min_by_key(|scope| {
            let name = scope.rsplit("::").next().unwrap_or_default();
            let has_ctor = || called(&self.exports, name).iter().any(|it| it.scope == *scope);
            let is_class = || name.starts_with(char::is_uppercase) || has_ctor();
            let doubts = (self.flaw(scope).is_some(), self.may_be_members(scope) && is_class());
            (scope != GLUE, doubts, scope.matches("::").count(), scope.clone())
        })
    }

    /// `None` if the library doesn't tell: but for `const`, a symbol is the same for a member, a
    /// static member and a function in a namespace. `s21` is the course's namespace.
    fn are_members(&self, scope: &str) -> Option<bool> {
        let [input, update] = self.interface(scope)?;
        match scope {
            "" | GLUE | "s21" => Some(false),
            _ if update.declaration.ends_with("const") => Some(true),
            _ => binary::takes_this(&self.library, &input.symbol),
        }
    }

    pub fn may_be_members(&self, scope: &str) -> bool {
        self.are_members(scope) != Some(false)
    }

    fn declarations(&self, scope: &str) -> [String; 2] {
        self.interface(scope).map(|pair| pair.map(|it| it.declaration)).unwrap_or_default()
    }

    /// What is seen to be wrong without a call.
    fn flaw(&self, scope: &str) -> Option<&'static str> {
        if !take_the_courses_parameters(self.declarations(scope).each_ref()) {
            return Some(PARAMETERS);
        }
        self.are_members(scope)?.then_some(MEMBERS)
    }

    pub fn refuse(&self, scope: &str, flaw: &str) -> Fault {
        let advice = "Give its sources to `brickconsole add`, or to `brickconsole glue`.";
        format!("{} {advice}", refusal(flaw, self.declarations(scope).each_ref()))
    }

    /// The symbol of a function that a key names, with or without its namespaces.
    pub fn named(&self, key: &str, name: &str) -> Result<String, Fault> {
        let found = called(&self.exports, name.rsplit("::").next().unwrap_or(name));
        let exact = found.iter().find(|function| function.full_name() == name);
        if let Some(function) = exact.or(found.iter().find(|function| function.name == name)) {
            return Ok(function.symbol.clone());
        }
        let likely = self.initialisers();
        let hint = match key == "init" && !likely.is_empty() {
            true => text::suggest(name, likely.iter().map(String::as_str)),
            false => "check its spelling, and that it is not static".into(),
        };
        Err(format!("has no function {} for `{key}`; {hint}", text::quoted(name)))
    }

    /// A few functions whose names suggest that they set the game up, or best the whole game.
    pub fn initialisers(&self) -> Vec<String> {
        let has_any = |name: &str, words: &[&str]| words.iter().any(|it| plain(name).contains(it));
        let sets_up = |name: &str| has_any(name, &["init", "setup", "creategame"]);
        let likely = self.exports.iter().filter(|it| sets_up(it)).map(|it| Function::parse(it));
        let names = likely.filter(|it| sets_up(&it.name)).map(|function| function.full_name());
        // Templates and the system's own functions are no part of the game.
        let is_own = |name: &String| !name.starts_with('_') && !name.contains("std::");
        let names = names.filter(|name| is_own(name) && !name.contains('<'));
        let whole = ["game", "model", "tetris", "snake", "backend"];
        let names = names.sorted_by_key(|name| (!has_any(name, &whole), name.len(), name.clone()));
        names.dedup().take(6).collect()
    }
}
