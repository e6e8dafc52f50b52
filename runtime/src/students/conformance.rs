//! Which parts of the interface a library keeps, in words for a student.
//!
//! It fails for what spoils play. What the console makes up for is a note.

use super::detect::probe::{LONG, SHORT, Script};
use super::detect::{self, observation::Observation, runner::Runner};
use super::plugin::INIT_ADVICE;
use super::quirks::{self, EndSign, Quirks};
use super::run::snapshot::{COLUMNS, Field, ROWS, Snapshot, WILD};
use super::{symbols, system};
use crate::backends::{Loader, Rom, Source};
use crate::check::Grade::{self, Failed, Note, Passed, Skipped};
use crate::check::{TestCase, Verdict};
use brick_sdk::Button::{self, Action, Down, Left, Pause, Right, Start, Up};
use brick_sdk::host::{Fault, Input, Setup};
use brick_sdk::{Generator, Random, SECOND};
use itertools::Itertools;

const KEYS: [Button; 5] = [Left, Right, Up, Down, Action];
const RANDOM_GAMES: usize = 5;
const NO_START: &str = "no cell is above 0 after userInput(Start, false); begin the game there.";
const STILL: &str = "the field stands still for 8 seconds; move the game in \
    updateCurrentState(), and draw the moving piece into `field`. If another function moves it, \
    put step = \"NAME\" in its entry in roms.toml.";
const NO_KEYS: &str = "Left and Right change nothing in `field`; act on them in userInput(), \
    with UserAction_t in the course's order";
const NO_SIGN: &str = "nothing shows that a game is over, so the console waits for the field to \
    stand still; return a value of its own in `pause`, such as 2";
const GLUE_ADVICE: &str = "`brickconsole glue` on the sources writes a file in which to do so";

type Line = (Grade, String);

/// `None` for any other cartridge, for a library that can't be loaded, and on a system where it
/// can't be given the console's clock.
pub fn check(loader: &Loader, rom: &Rom) -> Option<Verdict> {
    let Source::File(library) = &rom.source else { return None };
    if !system::CAN_REBIND || symbols::is_library(library) != Ok(true) {
        return None;
    }
    let mut quirks = detect::quirks(rom, library, &loader.cache).ok()?;
    let runner = &Runner::new(library);
    let alone = runner.run_without_keys(&quirks);
    let starts = alone.snapshots().any(|seen| seen.lit() > 0);
    let advances = alone.advances();
    let field = field(&alone);
    let is_whole = field.0 != Failed;
    // The preview is judged as the library gives it, even if its entry hides it.
    quirks.fixed.remove("preview");
    let quirks = &quirks;
    let no_start = format!("{NO_START} {INIT_ADVICE}");
    // Each topic, with whether the library gets far enough for it to mean anything.
    let topics = [
        ("loading", true, (Passed, "it has userInput and updateCurrentState".into())),
        ("starts", true, either(starts, "a game appears in the field", Failed, &no_start)),
        ("field", starts || !is_whole, field),
        ("advances", starts, either(advances, "the field changes as time passes", Failed, STILL)),
        ("steers", starts, steering(runner, quirks)),
        ("pauses", advances, pausing(runner, quirks)),
        ("ends", advances, ending(quirks)),
        ("preview", starts, preview(&runner.lost_game(quirks))),
        ("memory", starts, memory(alone.heap_growth())),
        ("repeats", advances, repeating(quirks.repeatable, alone.threaded)),
    ];
    let mut verdict = Verdict::default();
    for (topic, reached, (grade, text)) in topics {
        match reached {
            true => verdict.add(topic, grade, text),
            false => verdict.add(topic, Skipped, "the game doesn't get that far"),
        }
    }
    verdict.playable = verdict.passed();
    // It may be shelved all the same, as its entry is where a habit is set.
    if is_whole && let Some(doubt) = wrong_picture(runner, quirks) {
        verdict.add("picture", Failed, format!("{doubt}. {GLUE_ADVICE}"));
    }
    if let Err(fault) = play_games(loader, rom, &mut verdict.evidence) {
        // The lines after the first are advice, which the report gives with the tape.
        verdict.add("play", Failed, format!("it {}", fault.lines().next().unwrap_or_default()));
    } else {
        verdict.add("play", Passed, format!("{RANDOM_GAMES} random games ran without a crash"));
    }
    let unusual = quirks::KEYS.iter().filter(|(key, plainest, _)| quirks.text(key) != *plainest);
    let unusual = unusual.map(|(key, ..)| quirks.line(key)).join(", ");
    if !unusual.is_empty() {
        verdict.add("habits", Note, format!("it is played with {unusual}"));
    }
    runner.fault.take().is_none().then_some(verdict)
}

/// The praise if it holds, or else the flaw with its grade.
fn either(holds: bool, praise: &str, grade: Grade, flaw: &str) -> Line {
    if holds { (Passed, praise.into()) } else { (grade, flaw.into()) }
}

fn field(run: &Observation) -> Line {
    let last = run.snapshots().last().filter(|_| !run.has_field());
    if let Some(flaw) = last.and_then(Snapshot::flaw) {
        (Failed, flaw)
    } else if let Some(apart) = run.shape.spacing.filter(|&apart| apart < COLUMNS) {
        (Failed, format!("its rows lie {apart} ints apart: it needs 20 rows of 10 ints"))
    } else if run.snapshots().any(|seen| seen.field.as_flattened().contains(&WILD)) {
        (Note, "some cells hold huge values; give it 20 rows of 10 ints, and set each".into())
    } else {
        (Passed, "20 rows of 10 cells can be read".into())
    }
}

/// What makes the field look unlike a game's, with the cause or the setting.
fn wrong_picture(runner: &Runner, quirks: &Quirks) -> Option<&'static str> {
    let alone = runner.run_without_keys(quirks);
    let lost = runner.lost_game(quirks);
    let across = (0..24).map(|tap| (SECOND + 4 * tap, Some(if tap < 12 { Right } else { Left })));
    let across = runner.run(quirks, Script::of(across));
    let idle = runner.run(quirks, Script { keys: Vec::new(), ..Script::losing() });
    let always = |run: &Observation, test: fn(&Field) -> bool| {
        let lit = run.snapshots().filter(|seen| seen.lit() > 0).map(|seen| test(&seen.field));
        lit.reduce(|all, one| all && one) == Some(true)
    };
    let has_walls = |field: &Field| field.iter().all(|row| row[0] != 0) && !field[0].contains(&0);
    let is_doubled = |field: &Field| field.as_flattened().chunks(2).all(|two| two[0] == two[1]);
    let has_landed_once = |seen: &Snapshot| seen.lit() <= 8 && seen.field[ROWS - 1] != [0; COLUMNS];
    let never_stops = lost.moves().last() > Some(&(LONG - 10 * SECOND));
    Some(if always(&alone, |field| !field.as_flattened().contains(&0)) {
        "every cell is lit, as when `field` holds characters; give empty cells as 0"
    } else if always(&alone, has_walls) {
        "its walls are shown, which hides a row and a column; set border = true, or leave them out"
    } else if lost.only_piles_up() {
        "no falling piece is ever seen; draw it into `field`"
    } else if across.advances() && across.differs_from(&alone) && always(&across, is_doubled) {
        "each cell is two columns wide, so half of the field is hidden; give each one column"
    } else if across.goes_dark() {
        "the piece leaves the 10 columns that are shown; give those 10 only"
    } else if lost.goes_dark() {
        "the piece falls below the 20 rows that are shown; set `top`, or give the last 20"
    } else if idle.revived && idle.snapshots().last().is_some_and(has_landed_once) {
        "the next piece comes only with a key; set idle = -1, or bring it in the update"
    } else if never_stops && quirks.idle == Some(Start as i32) {
        "it never ends, as Start is sent for no key and restarts it; set `idle` to another value"
    } else if never_stops && lost.starts_again() && !quirks.fixed.contains("over") {
        "it never ends, as it starts again by itself; set `over`, or stop and give `pause` as 2"
    } else {
        return None;
    })
}

fn steering(runner: &Runner, quirks: &Quirks) -> Line {
    let keys = KEYS.into_iter().filter(|&key| runner.key_acts(quirks, key));
    let keys = keys.map(|key| format!("{key:?}")).join(", ");
    either(runner.steers(quirks), &format!("these keys change the game: {keys}"), Failed, NO_KEYS)
}

fn pausing(runner: &Runner, quirks: &Quirks) -> Line {
    const PAUSED_AT: u32 = 10;
    // Whether it moves between two ticks, if it is paused and later given this key.
    let moves = |key, from: u32, to: u32| {
        let keys = [(PAUSED_AT, Some(Pause)), (SHORT, Some(key))];
        let run = runner.run(quirks, Script { ticks: 2 * SHORT, ..Script::of(keys) });
        // A few ticks are allowed for each key to be shown.
        run.moves().iter().any(|tick| (from + 6..to).contains(tick))
    };
    let flaw = if moves(Pause, PAUSED_AT, SHORT) {
        "the game goes on after Pause; move nothing while it is paused"
    } else if moves(Pause, SHORT, u32::MAX) {
        return (Passed, "Pause stops the game, and Pause resumes it".into());
    } else if moves(Start, SHORT, u32::MAX) {
        "only Start resumes after Pause; let Pause resume too"
    } else {
        "nothing resumes the game after Pause; let Pause do so"
    };
    (Note, format!("{flaw}. The console pauses it all the same, by stopping its clock"))
}

fn ending(quirks: &Quirks) -> Line {
    let has_sign = !matches!(quirks.over, EndSign::Still | EndSign::Never);
    either(has_sign, &format!("a lost game shows as {}", quirks.text("over")), Note, NO_SIGN)
}

fn preview(lost: &Observation) -> Line {
    let has_no_rows = lost.snapshots().all(|snapshot| snapshot.next_rows < Some(1));
    if let Some((rows, columns)) = lost.size_of_pieces() {
        (Passed, format!("`next` shows a piece in {rows} rows of {columns} cells"))
    } else if lost.snapshots().all(|snapshot| snapshot.next_rows.is_none()) {
        (Note, "`next` is null; most front ends read 4 rows of 4 ints there".into())
    } else if has_no_rows || lost.has_wild_preview() {
        (Note, "`next` is a bad pointer or was never set; give it 4 rows of 4 zeroed ints".into())
    } else if lost.snapshots().all(|snapshot| snapshot.piece((4, 4)).is_empty()) {
        (Note, "`next` is always empty; draw the coming piece there, if any".into())
    } else {
        (Passed, "`next` shows a picture".into())
    }
}

fn memory(growth: u64) -> Line {
    let advice = "allocate `field` and `next` once, as the console never frees them";
    let flaw = format!("the heap grows by {growth} bytes a second; {advice}");
    either(growth == 0, "the heap doesn't grow during play", Note, &flaw)
}

fn repeating(repeatable: bool, threaded: bool) -> Line {
    let why = if threaded { "it runs a thread" } else { "the same keys gave two different games" };
    let flaw = format!("{why}, so it can't be recorded or rewound");
    either(repeatable, "the same keys and seed give the same game", Note, &flaw)
}

/// Plays a game with no keys, one that is lost, and random ones, until one of them crashes.
fn play_games(loader: &Loader, rom: &Rom, evidence: &mut Option<TestCase>) -> Result<(), Fault> {
    // The library never gets Aux. Each game has the keys to choose from, and so many presses.
    let plain = [(&[Button::Aux][..], SHORT / 8), (&[Down][..], LONG / 8)];
    let games = plain.into_iter().chain([(&KEYS[..], 60 * SECOND / 8); RANDOM_GAMES]);
    for (seed, (keys, presses)) in (0..).zip(games) {
        let mut random = Generator::new(seed);
        let keys = (0..presses).map(|_| keys[random.below(keys.len() as u32) as usize]);
        let taps = [Start].into_iter().chain(keys);
        let inputs = taps.flat_map(|key| [Input::Press(key), Input::Release(key), Input::Wait(8)]);
        let setup = Setup { seed, ..Setup::default() };
        let case = TestCase { setup, inputs: inputs.collect(), given: 0 };
        let play = || {
            // The scores of these games must not reach the library's own files.
            let folder = tempfile::tempdir().map_err(|error| format!("has no folder: {error}"))?;
            let mut loader = loader.clone();
            loader.folders = folder.path().into();
            let mut game = loader.load(rom)?;
            game.begin(case.setup.clone())?;
            game.run(case.inputs.clone())
        };
        play().inspect_err(|_| *evidence = Some(case))?;
    }
    Ok(())
}
