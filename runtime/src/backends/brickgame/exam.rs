//! Which parts of the interface a library keeps, once its habits are known.

use super::bench::{Bench, Run, SHORT};
use super::over::Over;
use super::probe::Script;
use super::sight::{COLUMNS, WILD};
use super::{Given, Habits, Plan, looks, trial};
use crate::platform::guest;
use brick_sdk::Button::{self, Action, Down, Left, Pause, Right, Start, Up};
use brick_sdk::host::{Fault, Input};
use brick_sdk::{Generator, Random, SECOND};

const KEYS: [Button; 5] = [Left, Right, Up, Down, Action];
const RANDOM_GAMES: u64 = 5;

pub struct Exam {
    /// The lines of `roms.toml` that it is played with.
    pub habits: Vec<String>,
    pub starts: bool,
    pub advances: bool,
    pub steers: bool,
    /// The keys that change the picture.
    pub keys: Vec<Button>,
    pub pausing: Pausing,
    /// How it shows that a game is over, as the `over` key has it.
    pub sign: Option<String>,
    /// What is wrong with the field.
    pub flaw: Option<String>,
    pub wild_cells: bool,
    pub preview: Preview,
    /// In bytes for each second of play.
    pub growth: u64,
    pub threaded: bool,
    pub repeatable: bool,
    pub random_games: u64,
    pub death: Option<Death>,
}

pub enum Pausing {
    Ignored,
    Toggles,
    UntilStart,
    ForGood,
}

pub enum Preview {
    /// Rows and columns.
    Pieces(usize, usize),
    Other,
    Empty,
    Null,
    Unreadable,
}

pub struct Death {
    pub how: String,
    /// The game, in the console's terms.
    pub seed: u64,
    pub inputs: Vec<Input>,
}

impl Exam {
    pub fn of(plan: &Plan) -> Result<Self, Fault> {
        if !guest::REBINDS {
            return Err("can't be given the console's clock on this system".into());
        }
        let (given, habits) = (Given::default(), &plan.habits);
        let bench = &mut Bench::new(&plan.library, &given);
        let alone = bench.run(habits, Script::tapping(None))?;
        let mut keys = Vec::new();
        for key in KEYS {
            keys.extend(trial::acts(bench, habits, key)?.then_some(key));
        }
        let sights = || alone.sights.iter().map(|(_, sight)| sight);
        Ok(Self {
            habits: habits.unusual(),
            starts: sights().any(|sight| sight.lit() > 0),
            advances: alone.advances(),
            steers: trial::steers(bench, habits)?,
            keys,
            pausing: pausing(bench, habits)?,
            sign: (![Over::Still, Over::Never].contains(&habits.over))
                .then(|| habits.over.to_string()),
            flaw: flaw(&alone),
            wild_cells: sights().any(|sight| sight.field.as_flattened().contains(&WILD)),
            preview: preview(&*looks::lost_game(bench, habits)?),
            growth: alone.growth(),
            threaded: alone.threaded,
            repeatable: habits.repeatable,
            random_games: RANDOM_GAMES,
            death: death(&mut Bench::new(&plan.library, &given), habits)?,
        })
    }
}

fn flaw(run: &Run) -> Option<String> {
    if run.sights.iter().all(|(_, sight)| !sight.is_whole()) {
        return run.sights.last().and_then(|(_, sight)| sight.flaw());
    }
    let apart = run.layout.spacing;
    (run.layout.even_rows > 10 && apart < COLUMNS)
        .then(|| format!("its rows lie {apart} ints apart: it needs 20 rows of 10 ints"))
}

fn pausing(bench: &mut Bench, habits: &Habits) -> Result<Pausing, Fault> {
    const AT: u32 = 10;
    let mut resumed_by = |key| {
        let keys = [(AT, Some(Pause)), (SHORT, Some(key))];
        let moves = bench.run(habits, Script { ticks: 2 * SHORT, ..Script::of(keys) })?.moves();
        // A few ticks are allowed for each key to be shown.
        let count =
            |from: u32, to: u32| moves.iter().filter(|&at| (from + 6..to).contains(at)).count();
        Ok::<_, Fault>((count(AT, SHORT) == 0, count(SHORT, u32::MAX) > 0))
    };
    Ok(match resumed_by(Pause)? {
        (false, _) => Pausing::Ignored,
        (true, true) => Pausing::Toggles,
        _ if resumed_by(Start)?.1 => Pausing::UntilStart,
        _ => Pausing::ForGood,
    })
}

fn preview(run: &Run) -> Preview {
    let sights = || run.sights.iter().map(|(_, sight)| sight);
    match looks::size_of_pieces(run) {
        Some((rows, columns)) => Preview::Pieces(rows, columns),
        None if sights().all(|sight| sight.next_rows.is_none()) => Preview::Null,
        None if sights().all(|sight| sight.next_rows < Some(1)) => Preview::Unreadable,
        None if looks::other_preview(run) == (0, 0) => Preview::Unreadable,
        None if sights().all(|sight| sight.piece((4, 4)).is_empty()) => Preview::Empty,
        None => Preview::Other,
    }
}

/// The first of some games to go wrong: one with no keys, one that is lost, and random ones.
fn death(bench: &mut Bench, habits: &Habits) -> Result<Option<Death>, Fault> {
    let random = (1..=RANDOM_GAMES).map(|seed| {
        let (mut random, ticks) = (Generator::new(seed), 60 * SECOND);
        let keys = (10..ticks).step_by(9).map(|at| (at, Some(KEYS[random.below(5) as usize])));
        Script { ticks, seed, ..Script::of(keys) }
    });
    for script in [Script::of([]), Script::losing()].into_iter().chain(random) {
        let script = Script { until_over: true, until_still: false, names_calls: true, ..script };
        let run = bench.run_afresh(habits, &script)?;
        let Some(how) = run.death else { continue };
        // Each second that it lived through left a measure.
        let end = script.ticks.min((run.heap.len() as u32 + 1) * SECOND);
        let (mut inputs, mut now) = (vec![Input::Press(Start), Input::Release(Start)], 0);
        for (at, key) in script.keys.into_iter().filter(|&(at, _)| at <= end) {
            inputs.push(Input::Wait(at - std::mem::replace(&mut now, at)));
            inputs.extend(key.into_iter().flat_map(|key| [Input::Press(key), Input::Release(key)]));
        }
        inputs.push(Input::Wait(end - now + 1));
        return Ok(Some(Death { how, seed: script.seed, inputs }));
    }
    Ok(None)
}
