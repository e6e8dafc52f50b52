//! Finding a project's game, and reading how it is declared before anything calls it.

use super::compile::{Compiler, Part};
use super::definitions::{self, Definition};
use super::files::{Kind, SourceFile};
use super::{Sources, glue};
use crate::students::symbols::{self, GLUE, MEMBERS, PARAMETERS, UPDATE, scope_of};
use anyhow::{Result, anyhow, bail};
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
    fn new(part: Part, file: &Path, scope: &str) -> Self {
        let symbols = part.functions.iter().chain(&part.needs);
        let reaches = symbols.filter_map(|symbol| scope_of(symbol, UPDATE)).collect();
        Self { part, file: file.into(), scope: scope.into(), reaches }
    }

    /// Whether they are layers of one game, such as a controller and its model.
    fn is_layer_of(&self, other: &Self) -> bool {
        let is_own = |game: &Self| game.part.file.path == game.file;
        let together = is_own(self) && is_own(other) && self.file.parent() == other.file.parent();
        let calls = self.reaches.contains(&other.scope) || other.reaches.contains(&self.scope);
        self.scope != other.scope && (calls || together)
    }
}

/// Why the functions of a scope in `source` can't be called as they are.
fn flaw(
    compiler: &Compiler,
    source: &Path,
    scope: &str,
    [input, update]: &[Definition; 2],
) -> Result<Option<&'static str>> {
    if scope == GLUE || update.head.is_empty() || Kind::of(source) == Some(Kind::Built) {
        return Ok(None);
    }
    if !symbols::take_the_courses_parameters([&input.head, &update.head]) {
        return Ok(Some(PARAMETERS));
    }
    if update.in_class {
        return Ok(Some(MEMBERS));
    }
    let (extension, owner) = match Kind::of(source) {
        Some(Kind::C) => ("c", String::new()),
        _ => ("cc", format!("{scope}::")),
    };
    let text = format!(
        "#include \"{}\"\n#define Info BrickInfo\ntypedef __typeof__({owner}{}()) Info;{LAYOUT}",
        source.display(),
        update.name
    );
    let answer = compiler.text(&format!("layout.{extension}"), &text, source)?.err();
    let says = |words| answer.iter().flat_map(|error| error.errors()).any(|it| it.contains(words));
    let is_member = says("without object") || says("without an object");
    Ok(if is_member { Some(MEMBERS) } else { says(" failed").then_some(RESULT) })
}

/// `None` if nothing defines `updateCurrentState`. It fails unless there is one game to play.
pub fn choose(sources: &Sources, compiler: &Compiler, parts: &[Part]) -> Result<Option<Game>> {
    let defined = compiler.found.definitions();
    let mut places: Vec<(&SourceFile, String, Option<&Part>)> = Vec::new();
    for part in parts {
        let scopes = part.functions.iter().filter_map(|symbol| scope_of(symbol, UPDATE));
        places.extend(scopes.map(|scope| (&part.file, scope, Some(part))));
    }
    for one in defined.iter().filter(|one| one.in_class && symbols::is_same_name(&one.name, UPDATE))
    {
        let file = compiler.found.files.iter().find(|file| file.path == one.file);
        places.extend(file.map(|file| (file, one.scope.clone(), None)));
    }
    // A file that is named chooses the game, together with any glue beside it.
    let named = places.iter().filter(|(file, ..)| file.named);
    let named: Vec<_> = named.map(|(file, ..)| file.path.parent()).collect();
    places.retain(|(file, scope, _)| {
        named.is_empty() || file.named || scope == GLUE && named.contains(&file.path.parent())
    });

    let (mut games, mut unfit) = (Vec::new(), Vec::new());
    for (file, scope, part) in places {
        let pair = definitions::nearest(&defined, &file.path, &scope);
        match (flaw(compiler, &file.path, &scope, &pair)?, part) {
            (None, Some(part)) => games.push(Game::new(part.clone(), &file.path, &scope)),
            (flaw, _) => unfit.push((&file.path, scope, pair, flaw.unwrap_or(MEMBERS))),
        }
    }
    // Where C++ offers plain functions, its classes are what lies behind them.
    let has_facade = games.iter().any(|game| game.part.file.kind != Kind::C);
    let mut refusals = Vec::new();
    for (file, scope, pair, flaw) in unfit.iter().filter(|_| !has_facade) {
        let mut sentence = symbols::refusal(flaw, [&pair[0].head, &pair[1].head]);
        if *flaw == MEMBERS {
            let (name, text) = glue::text(file, scope, pair, true, "");
            match compiler.text(&name, &text, file)? {
                Ok(part) => {
                    games.push(Game::new(part, file, scope));
                    continue;
                }
                Err(error) => {
                    let why = error.errors().next().unwrap_or_default();
                    sentence += &format!("\n{scope} can't be made and called as it is: {why}");
                }
            }
        }
        let command = sources.command("glue", file, &[]);
        let place = file.display();
        refusals.push((file, format!("{place} {sentence}\nTo write glue for them:\n  {command}")));
    }

    // Of a game's layers, the student's glue is taken, else plain functions, else the outermost.
    games.sort_by_key(|game| {
        let is_made = game.part.file.path != game.file;
        (game.scope != GLUE, is_made, std::cmp::Reverse(game.reaches.len()))
    });
    let is_first = |place: usize| !games[..place].iter().any(|it| it.is_layer_of(&games[place]));
    let firsts = (0..games.len()).filter(|&place| is_first(place));
    let files: Vec<&Path> = firsts.map(|place| games[place].file.as_path()).collect();
    if files.iter().any(|file| *file != files[0]) {
        let commands = files.iter().map(|file| sources.command_for_one_of(file, &files));
        let commands = commands.collect::<Vec<_>>().join("\n  ");
        let count = if files.len() == 2 { "two" } else { "several" };
        bail!("there are {count} games; add each by itself:\n  {commands}");
    }
    let Some(game) = games.into_iter().next() else {
        return refusals.into_iter().next().map_or(Ok(None), |(_, why)| Err(anyhow!(why)));
    };
    for (_, why) in refusals.iter().filter(|(file, _)| file.parent() != game.file.parent()) {
        crate::messages::warn(format!(
            "{} is built, and this is left out: {why}",
            game.file.display()
        ));
    }
    Ok(Some(game))
}
