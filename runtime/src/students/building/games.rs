//! Finding a project's game, and reading how it is declared before anything calls it.

use super::compile::{Build, Part};
use super::definitions::{self, Interface};
use super::{Sources, files::Kind, glue};
use crate::messages::warn;
use crate::students::symbols::{self, GLUE, MEMBERS, PARAMETERS, UPDATE, called, plain};
use anyhow::{Result, anyhow, bail};
use itertools::{Itertools, chain};
use std::cmp::Reverse;
use std::path::{Path, PathBuf};

/// Asks the compiler about `Info`. A field that is only named otherwise gives another kind of error.
const LAYOUT: &str = r#"
#include <assert.h>
#include <stddef.h>
#define AT(name, ints) static_assert(offsetof(Info, name) == 2 * sizeof(int*) + 4 * ints, "");
static_assert(sizeof(Info) >= 2 * sizeof(int*) + 4 * 4, "");
static_assert(offsetof(Info, field) == 0 && sizeof(((Info*)0)->field) == sizeof(int*), "");
static_assert(sizeof(((Info*)0)->field[0][0]) == 4, "");
AT(score, 0) AT(level, 2) AT(speed, 3) AT(pause, 4)
"#;
const RESULT: &str = "return another struct than { int **field, **next; int score, high_score, \
                      level, speed, pause; }";

pub struct Game {
    /// What the console calls: the project's own part, or glue.
    pub part: Part,
    /// The file that defines its `updateCurrentState`.
    pub file: PathBuf,
    pub scope: String,
    /// The scopes whose `updateCurrentState` it uses or holds.
    reaches: Vec<String>,
}

impl Game {
    fn new(part: Part, Interface { file, scope, .. }: Interface) -> Self {
        let updates = chain(called(&part.functions, UPDATE), called(&part.needs, UPDATE));
        Self { part, file, scope, reaches: updates.map(|update| update.scope).collect() }
    }

    /// Whether they are layers of one game, such as a controller and its model. Glue that the
    /// console makes has a folder to itself, so only calls count for it.
    fn is_layer_of(&self, other: &Self) -> bool {
        let together = self.part.file.path.parent() == other.part.file.path.parent();
        let calls = self.reaches.contains(&other.scope) || other.reaches.contains(&self.scope);
        self.scope != other.scope && (calls || together)
    }
}

/// Why the functions can't be called as they are.
fn flaw(build: &Build, game: &Interface) -> Result<Option<&'static str>> {
    let Interface { file, scope, input, update } = game;
    if scope == GLUE || update.head.is_empty() || Kind::of(file) == Some(Kind::Built) {
        return Ok(None);
    } else if !symbols::take_the_courses_parameters([&input.head, &update.head]) {
        return Ok(Some(PARAMETERS));
    } else if update.in_class {
        return Ok(Some(MEMBERS));
    }
    let (name, call) = match Kind::of(file) {
        Some(Kind::C) => ("layout.c", update.name.clone()),
        _ => ("layout.cc", format!("{scope}::{}", update.name)),
    };
    let info = format!("#define Info BrickInfo\ntypedef __typeof__({call}()) Info;");
    let text = format!("#include \"{}\"\n{info}{LAYOUT}", file.display());
    let answer = build.text(name, &text, file)?.err();
    let says = |words| answer.iter().flat_map(|error| error.errors()).any(|it| it.contains(words));
    let is_member = says("without object") || says("without an object");
    Ok(if is_member { Some(MEMBERS) } else { says(" failed").then_some(RESULT) })
}

/// Each `updateCurrentState` that may be the game's, with the part that has its symbol.
fn candidates(build: &Build) -> Vec<(Interface, Option<&Part>)> {
    let defined = build.files.iter().flat_map(definitions::read).collect_vec();
    let mut all = Vec::new();
    for part in &build.parts {
        for update in called(&part.functions, UPDATE) {
            all.push((Interface::at(&defined, &part.file.path, &update.scope), Some(part)));
        }
    }
    let in_classes = defined.iter().filter(|one| one.in_class && plain(&one.name) == plain(UPDATE));
    all.extend(in_classes.map(|one| (Interface::at(&defined, &one.file, &one.scope), None)));
    // A file that is named chooses the game, together with any glue beside it.
    let named = build.files.iter().filter(|file| file.named).map(|file| &file.path);
    let named = named.filter(|path| all.iter().any(|(game, _)| game.file == **path)).collect_vec();
    all.retain(|(Interface { file, scope, .. }, _)| {
        let is_beside = || named.iter().any(|path| path.parent() == file.parent());
        named.is_empty() || named.contains(&file) || scope == GLUE && is_beside()
    });
    all
}

/// `None` if nothing defines `updateCurrentState`. It fails unless there is one game to play.
pub fn choose(sources: &Sources, build: &Build) -> Result<Option<Game>> {
    let (mut games, mut unfit, mut refusals) = (Vec::new(), Vec::new(), Vec::new());
    for (game, part) in candidates(build) {
        match (flaw(build, &game)?, part) {
            (None, Some(part)) => games.push(Game::new(part.clone(), game)),
            (flaw, _) => unfit.push((game, flaw.unwrap_or(MEMBERS))),
        }
    }
    // Where C++ offers plain functions, its classes are what lies behind them.
    let has_facade = games.iter().any(|game| game.part.file.kind != Kind::C);
    for (game, flaw) in unfit.into_iter().filter(|_| !has_facade) {
        let mut why = symbols::refusal(flaw, [&game.input.head, &game.update.head]);
        if flaw == MEMBERS {
            let (name, text) = glue::text(&game, true, "");
            match build.text(&name, &text, &game.file)? {
                Ok(part) => {
                    games.push(Game::new(part, game));
                    continue;
                }
                Err(error) => {
                    let error = error.errors().next().unwrap_or_default();
                    why += &format!("\n{} can't be made and called as it is: {error}", game.scope);
                }
            }
        }
        let command = sources.command("glue", &game.file, &[]);
        let why = format!("{} {why}\nTo write glue for them:\n  {command}", game.file.display());
        refusals.push((game.file, why));
    }

    // Of a game's layers, the student's glue is taken, else plain functions, else the outermost.
    let is_made = |game: &Game| game.part.file.path != game.file;
    games.sort_by_key(|game| (game.scope != GLUE, is_made(game), Reverse(game.reaches.len())));
    let is_first = |place: usize| !games[..place].iter().any(|it| it.is_layer_of(&games[place]));
    let firsts = (0..games.len()).filter(|&place| is_first(place));
    let files: Vec<&Path> = firsts.map(|place| games[place].file.as_path()).unique().collect();
    if files.len() > 1 {
        let commands = files.iter().map(|it| sources.command_for_one_of(it, &files)).join("\n  ");
        let count = if files.len() == 2 { "two" } else { "several" };
        bail!("there are {count} games; add each by itself:\n  {commands}");
    }
    let Some(game) = games.into_iter().next() else {
        return refusals.into_iter().next().map_or(Ok(None), |(_, why)| Err(anyhow!(why)));
    };
    for (_, why) in refusals.iter().filter(|(file, _)| file.parent() != game.file.parent()) {
        warn(format!("{} is built, and this is left out: {why}", game.file.display()));
    }
    Ok(Some(game))
}
