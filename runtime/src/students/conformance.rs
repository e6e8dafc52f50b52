//! Which parts of the interface a library keeps, in words for a student.
//!
//! It fails for what spoils play. What the console makes up for is a note.

use super::detect::observation::Observation;
use super::detect::probe::{LONG, SHORT, Script};
use super::detect::runner::Runner;
use super::detect::{self, picture};
use super::plugin::INIT_ADVICE;
use super::quirks::{EndSign, QuirkOverrides, Quirks, START};
use super::run::snapshot::{COLUMNS, Field, ROWS, WILD};
use super::symbols::{self, GLUE_ADVICE};
use super::system;
use crate::backends::{Loader, Rom, Source};
use crate::check::Grade::{self, Failed, Note, Passed, Skipped};
use crate::check::{TestCase, Verdict};
use brick_sdk::Button::{self, Action, Down, Left, Pause, Right, Start, Up};
use brick_sdk::host::{Fault, Input, Setup};
use brick_sdk::{Generator, Random, SECOND};
use std::path::Path;

const KEYS: [Button; 5] = [Left, Right, Up, Down, Action];
const RANDOM_GAMES: u64 = 5;

type Line = (Grade, String);

fn line(grade: Grade, text: impl Into<String>) -> Line {
    (grade, text.into())
}

/// `None` for any other cartridge, for a library that can't be loaded, and on a system where it
/// can't be given the console's clock.
pub fn check(loader: &Loader, rom: &Rom) -> Option<Verdict> {
    let Source::File(library) = &rom.source else { return None };
    if !system::CAN_REBIND || symbols::is_library(library) != Ok(true) {
        return None;
    }
    examine(library, &detect::quirks(rom, library, &loader.cache).ok()?).ok()
}

fn examine(library: &Path, quirks: &Quirks) -> Result<Verdict, Fault> {
    let runner = &mut Runner::new(library, QuirkOverrides::default());
    let alone = runner.run_without_keys(quirks)?;
    let starts = alone.shows_something();
    let advances = alone.advances();
    let flaw = field_flaw(&alone);
    // Each topic, with whether the library gets far enough for it to mean anything.
    let topics = [
        ("loading", true, line(Passed, "it has userInput and updateCurrentState")),
        ("starts", true, starting(starts)),
        ("field", starts || flaw.is_some(), field(&alone, flaw.as_deref())),
        ("advances", starts, advancing(advances)),
        ("steers", starts, steering(runner, quirks)?),
        ("pauses", advances, pausing(runner, quirks)?),
        ("ends", advances, ending(quirks.over)),
        ("preview", starts, preview(&*picture::lost_game(runner, quirks)?)),
        ("memory", starts, memory(alone.heap_growth())),
        ("repeats", advances, repeating(quirks.repeatable, alone.threaded)),
    ];
    let mut verdict = Verdict::default();
    for (topic, reached, (grade, text)) in topics {
        if reached {
            verdict.add(topic, grade, text);
        } else {
            verdict.add(topic, Skipped, "the game doesn't get that far");
        }
    }
    verdict.playable = verdict.passed();
    // It may be shelved all the same, as its entry is where a habit is set.
    if flaw.is_none()
        && let Some(doubt) = wrong_picture(runner, quirks)?
    {
        verdict.add("picture", Failed, doubt);
    }
    // A new runner, as the first may have given up after too many endless loops.
    play_games(&mut Runner::new(library, QuirkOverrides::default()), quirks, &mut verdict)?;
    let unusual = quirks.unusual();
    if !unusual.is_empty() {
        verdict.add("habits", Note, format!("it is played with {}", unusual.join(", ")));
    }
    Ok(verdict)
}

fn starting(starts: bool) -> Line {
    if starts {
        return line(Passed, "a game appears in the field");
    }
    let flaw = "no cell is above 0 after userInput(Start, false); begin the game there.";
    line(Failed, format!("{flaw} {INIT_ADVICE}"))
}

fn field_flaw(run: &Observation) -> Option<String> {
    if !run.snapshots().any(|snapshot| snapshot.is_whole()) {
        return run.snapshots().last()?.flaw();
    }
    let apart = run.shape.spacing;
    let overlaps = run.shape.even_rows > 10 && apart < COLUMNS;
    overlaps.then(|| format!("its rows lie {apart} ints apart: it needs 20 rows of 10 ints"))
}

fn field(run: &Observation, flaw: Option<&str>) -> Line {
    match flaw {
        Some(flaw) => line(Failed, flaw),
        None if run.snapshots().any(|seen| seen.field.as_flattened().contains(&WILD)) => {
            line(Note, "some cells hold huge values; give it 20 rows of 10 ints, and set each")
        }
        None => line(Passed, "20 rows of 10 cells can be read"),
    }
}

/// What makes the field look unlike a game's, with the cause or the setting.
fn wrong_picture(runner: &mut Runner, quirks: &Quirks) -> Result<Option<String>, Fault> {
    let alone = runner.run_without_keys(quirks)?;
    let lost = picture::lost_game(runner, quirks)?;
    let across = (0..24).map(|tap| (SECOND + 4 * tap, Some(if tap < 12 { Right } else { Left })));
    let across = runner.run(quirks, Script::of(across))?;
    let left =
        runner.run(quirks, Script { ticks: 60 * SECOND, until_still: true, ..Script::of([]) })?;
    let always = |run: &Observation, test: fn(&Field) -> bool| {
        let lit = run.snapshots().filter(|seen| seen.lit() > 0).map(|seen| test(&seen.field));
        lit.reduce(|all, one| all && one) == Some(true)
    };
    let has_stalled = left.revived
        && left
            .snapshots()
            .last()
            .is_some_and(|seen| seen.lit() <= 8 && seen.field[ROWS - 1] != [0; COLUMNS]);
    let (sight, cure) = if always(&alone, |field| field.iter().all(|row| !row.contains(&0))) {
        ("every cell is lit, as when `field` holds characters", "give empty cells as 0")
    } else if always(&alone, |field| field.iter().all(|row| row[0] != 0) && !field[0].contains(&0))
    {
        (
            "its walls are shown, which hides a row and a column",
            "set border = true, or leave them out",
        )
    } else if lost.only_piles_up() {
        ("no falling piece is ever seen", "draw it into `field`")
    } else if across.advances()
        && across.differs_from(&alone)
        && always(&across, |field| field.as_flattened().chunks(2).all(|pair| pair[0] == pair[1]))
    {
        ("each cell is two columns wide, so half of the field is hidden", "give each one column")
    } else if across.goes_dark() {
        ("the piece leaves the 10 columns that are shown", "give those 10 only")
    } else if lost.goes_dark() {
        ("the piece falls below the 20 rows that are shown", "set `top`, or give the last 20")
    } else if has_stalled {
        ("the next piece comes only with a key", "set idle = -1, or bring it in the update")
    } else if quirks.idle == Some(START) && lost.moves().last() > Some(&(LONG - 10 * SECOND)) {
        (
            "it never ends, as Start is sent for no key and restarts it",
            "set `idle` to another value",
        )
    } else {
        return Ok(None);
    };
    Ok(Some(format!("{sight}; {cure}. {GLUE_ADVICE}")))
}

fn advancing(advances: bool) -> Line {
    if advances {
        return line(Passed, "the field changes as time passes");
    }
    let flaw = "the field stands still for 8 seconds; move the game in updateCurrentState(), and \
                draw the moving piece into `field`. If another function moves it, put \
                step = \"NAME\" in its entry in roms.toml.";
    line(Failed, flaw)
}

fn steering(runner: &mut Runner, quirks: &Quirks) -> Result<Line, Fault> {
    let mut keys = Vec::new();
    for key in KEYS {
        if runner.key_acts(quirks, key)? {
            keys.push(format!("{key:?}"));
        }
    }
    if runner.steers(quirks)? {
        return Ok(line(Passed, format!("these keys change the game: {}", keys.join(", "))));
    }
    let flaw = "Left and Right change nothing in `field`; act on them in userInput(), with \
                UserAction_t in the course's order";
    Ok(line(Failed, flaw))
}

fn pausing(runner: &mut Runner, quirks: &Quirks) -> Result<Line, Fault> {
    const PAUSED_AT: u32 = 10;
    let mut pause_then = |key| {
        let keys = [(PAUSED_AT, Some(Pause)), (SHORT, Some(key))];
        runner.run(quirks, Script { ticks: 2 * SHORT, ..Script::of(keys) })
    };
    // A few ticks are allowed for each key to be shown.
    let moves = |run: &Observation, from: u32, to: u32| {
        run.moves().iter().any(|tick| (from + 6..to).contains(tick))
    };
    let toggled = pause_then(Pause)?;
    let flaw = if moves(&toggled, PAUSED_AT, SHORT) {
        "the game goes on after Pause; move nothing while it is paused"
    } else if moves(&toggled, SHORT, u32::MAX) {
        return Ok(line(Passed, "Pause stops the game, and Pause resumes it"));
    } else if moves(&*pause_then(Start)?, SHORT, u32::MAX) {
        "only Start resumes after Pause; let Pause resume too"
    } else {
        "nothing resumes the game after Pause; let Pause do so"
    };
    Ok(line(Note, format!("{flaw}. The console pauses it all the same, by stopping its clock")))
}

fn ending(sign: EndSign) -> Line {
    if !matches!(sign, EndSign::Still | EndSign::Never) {
        return line(Passed, format!("a lost game shows as {}", sign.name()));
    }
    let flaw = "nothing shows that a game is over, so the console waits for the field to stand \
                still; return a value of its own in `pause`, such as 2";
    line(Note, flaw)
}

fn preview(lost: &Observation) -> Line {
    let has_no_rows = lost.snapshots().all(|snapshot| snapshot.next_rows < Some(1));
    if let Some((rows, columns)) = picture::size_of_pieces(lost) {
        line(Passed, format!("`next` shows a piece in {rows} rows of {columns} cells"))
    } else if lost.snapshots().all(|snapshot| snapshot.next_rows.is_none()) {
        line(Note, "`next` is null; most front ends read 4 rows of 4 ints there")
    } else if has_no_rows || picture::has_wild_preview(lost) {
        line(Note, "`next` is a bad pointer or was never set; give it 4 rows of 4 zeroed ints")
    } else if lost.snapshots().all(|snapshot| snapshot.piece((4, 4)).is_empty()) {
        line(Note, "`next` is always empty; draw the coming piece there, if any")
    } else {
        line(Passed, "`next` shows a picture")
    }
}

fn memory(growth: u64) -> Line {
    if growth == 0 {
        return line(Passed, "the heap doesn't grow during play");
    }
    let advice = "allocate `field` and `next` once, as the console never frees them";
    line(Note, format!("the heap grows by {growth} bytes a second; {advice}"))
}

fn repeating(repeatable: bool, threaded: bool) -> Line {
    if repeatable {
        return line(Passed, "the same keys and seed give the same game");
    }
    let why = if threaded { "it runs a thread" } else { "the same keys gave two different games" };
    line(Note, format!("{why}, so it can't be recorded or rewound"))
}

/// Plays a game with no keys, one that is lost, and random ones, until one of them crashes.
fn play_games(runner: &mut Runner, quirks: &Quirks, verdict: &mut Verdict) -> Result<(), Fault> {
    let random_games = (1..=RANDOM_GAMES).map(random_game);
    for script in [Script::of([]), Script::losing()].into_iter().chain(random_games) {
        let script = Script { until_over: true, until_still: false, names_calls: true, ..script };
        let run = runner.run_afresh(quirks, &script)?;
        let was_whole = run.snapshots().any(|snapshot| snapshot.is_whole());
        let fault =
            run.snapshots().last().filter(|_| was_whole).and_then(|last| last.fault(quirks.over));
        if let Some(death) = run.death.or(fault) {
            verdict.add("play", Failed, format!("it {death}"));
            // The heap was measured once for each second that it lived through.
            let end = script.ticks.min((run.heap.len() as u32 + 1) * SECOND);
            verdict.evidence = Some(test_case(&script, end));
            return Ok(());
        }
    }
    verdict.add("play", Passed, format!("{RANDOM_GAMES} random games ran without a crash"));
    Ok(())
}

fn random_game(seed: u64) -> Script {
    let mut random = Generator::new(seed);
    let ticks = 60 * SECOND;
    let keys = (10..ticks).step_by(9).map(|tick| (tick, Some(KEYS[random.below(5) as usize])));
    Script { ticks, seed, ..Script::of(keys) }
}

/// The script up to the tick `end`, as the console's inputs.
fn test_case(script: &Script, end: u32) -> TestCase {
    let mut inputs = vec![Input::Press(Start), Input::Release(Start)];
    let mut now = 0;
    for &(tick, key) in script.keys.iter().filter(|&&(tick, _)| tick <= end) {
        inputs.push(Input::Wait(tick - now));
        now = tick;
        if let Some(key) = key {
            inputs.extend([Input::Press(key), Input::Release(key)]);
        }
    }
    inputs.push(Input::Wait(end - now + 1));
    TestCase { setup: Setup { seed: script.seed, ..Setup::default() }, inputs, given: 0 }
}
