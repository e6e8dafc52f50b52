//! Finding a library's habits, by playing it in different ways and comparing what it shows.
//!
//! The library sees the same clock and seed each time, so any difference comes from the keys.

use super::bench::{Bench, Run};
use super::habits::{Pace, START, UP, USUAL_PACE};
use super::over::Over;
use super::probe::Script;
use super::symbols::Symbols;
use super::{Habits, looks};
use brick_sdk::Button::{self, Action, Down, Left, Pause, Right, Start, Up};
use brick_sdk::host::Fault;

/// How well a library does under some habits. Earlier fields matter more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    steers: bool,
    advances: bool,
    survives: bool,
    /// A timed Down doesn't drop the piece all the way.
    gentle: bool,
    shows: bool,
}

const PLAYS: Merit =
    Merit { steers: true, advances: true, survives: true, gentle: true, shows: true };

/// The habits, with the given ones among them. One that plays in no way gets the least bad.
pub(super) fn find(bench: &mut Bench, symbols: &Symbols) -> Result<Habits, Fault> {
    let mut habits = way_to_play(bench, symbols)?;
    let walled = bench.run(&habits, Script::tapping(None))?.layout.walled;
    habits.idle = harmless_idle(bench, &habits)?;
    habits.pace = pace(bench, &habits)?;
    habits.border = walled;
    habits.ghost = looks::ghost(bench, &habits)?;
    habits.top = looks::hidden_rows(bench, &habits)?;
    let lost = looks::lost_game(bench, &habits)?;
    let pieces = looks::size_of_pieces(&lost);
    habits.preview = pieces.unwrap_or_else(|| looks::other_preview(&lost));
    habits = bench.given.over(habits);
    habits.repeatable = repeats_itself(bench, &habits, &lost)?;
    held_keys(bench, &mut habits, pieces.is_some())?;
    let advances = bench.run(&habits, Script::tapping(None))?.advances();
    habits.over = if advances { looks::sign(&lost, habits.preview) } else { Over::Never };
    Ok(bench.given.over(habits))
}

const STARTS: [&[Option<Button>]; 5] = [
    &[Some(Start)],
    &[Some(Pause)],
    &[None, Some(Start)],
    &[Some(Start), Some(Start)],
    &[Some(Start), Some(Pause)],
];

/// Every way to start it and keep it going, the commonest and least intrusive first.
fn candidates(base: &Habits) -> Vec<Habits> {
    // A snake may wait for its first turn. Up as "no key" would move it too, and spoil it.
    let nudged: [&[Option<Button>]; 3] =
        [STARTS[0], &[Some(Start), Some(Right)], &[Some(Start), Some(Up)]];
    let held_or_not = |start: &[Option<Button>]| {
        [false, true].map(|hold| Habits { start: start.into(), hold, ..base.clone() })
    };
    let mut all: Vec<Habits> = nudged.into_iter().flat_map(held_or_not).collect();
    let with = |idle, fall| {
        let plain = STARTS.into_iter().flat_map(held_or_not);
        plain.map(move |habits| Habits { idle, fall, ..habits })
    };
    all.extend([None, Some(UP), Some(-1), Some(8)].into_iter().flat_map(|idle| with(idle, None)));
    // Some count on a front end that never sleeps.
    all.push(Habits { pace: Pace::Every(2), ..base.clone() });
    all.extend(with(Some(START), None).take(2));
    all.extend(with(None, Some(false)).zip(with(None, Some(true))).flat_map(<[Habits; 2]>::from));
    all
}

/// What it needs to have a field at all: nothing, its score file, or a call of its own.
fn foundation(bench: &mut Bench, base: Habits, symbols: &Symbols) -> Result<Habits, Fault> {
    let starts = STARTS[..3].iter().map(|&start| Habits { start: start.into(), ..base.clone() });
    let held = Habits { hold: true, ..base.clone() };
    let unaided = starts.chain([held]).map(|habits| (habits, base.clone()));
    let inits = [String::new()].into_iter().chain(symbols.initialisers());
    let aided = inits.flat_map(|init| {
        let with = |files| Habits { init: init.clone(), files, ..base.clone() };
        [false, true].map(|files| (with(files), with(files)))
    });
    for (tried, found) in unaided.chain(aided) {
        let run = bench.run(&tried, Script::tapping(None))?;
        // One that dies later on has a fault that these would not cure.
        let lives = run.death.is_none() || run.advances();
        if lives && run.sights.iter().any(|(_, sight)| sight.is_whole()) {
            return Ok(found);
        }
    }
    Ok(base)
}

fn way_to_play(bench: &mut Bench, symbols: &Symbols) -> Result<Habits, Fault> {
    let mut best: Option<(Merit, Habits)> = None;
    for scope in symbols.scopes().into_iter().take(3) {
        let base = foundation(bench, Habits { scope, ..Habits::default() }, symbols)?;
        for habits in candidates(&base) {
            let habits = bench.given.over(habits);
            let merit =
                merit(bench, &habits, best.as_ref().map(|best| best.0).unwrap_or_default())?;
            if merit == PLAYS {
                return Ok(habits);
            }
            if best.as_ref().is_none_or(|best| merit > best.0) {
                best = Some((merit, habits));
            }
        }
    }
    Ok(best.map(|best| best.1).unwrap_or_default())
}

fn merit(bench: &mut Bench, habits: &Habits, to_beat: Merit) -> Result<Merit, Fault> {
    let alone = bench.run(habits, Script::tapping(None))?;
    let shows = alone.sights.iter().any(|(_, sight)| sight.lit() > 0);
    let hoped = Merit {
        steers: shows,
        advances: alone.advances(),
        survives: alone.death.is_none() && shows,
        gentle: shows && (habits.fall.is_none() || !alone.plunges()),
        shows,
    };
    // A still picture is tried with keys only under the plainest habits, to keep the trial short.
    let worth_keys =
        hoped > to_beat && (hoped.advances || habits.idle.or(habits.fall.map(i32::from)).is_none());
    Ok(Merit { steers: shows && worth_keys && steers(bench, habits)?, ..hoped })
}

pub(super) fn acts(bench: &mut Bench, habits: &Habits, key: Button) -> Result<bool, Fault> {
    let alone = bench.run(habits, Script::tapping(None))?;
    Ok(bench.run(habits, Script::tapping(Some(key)))?.differs_from(&alone))
}

/// A snake that is heading sideways ignores Left and Right.
pub(super) fn steers(bench: &mut Bench, habits: &Habits) -> Result<bool, Fault> {
    let mut acts = |key| acts(bench, habits, key);
    Ok(acts(Left)? || acts(Right)? || acts(Up)? && acts(Down)?)
}

/// Up is the safest "no key", as it is in range, but not if it steers.
fn harmless_idle(bench: &mut Bench, habits: &Habits) -> Result<Option<i32>, Fault> {
    if habits.idle != Some(UP) {
        return Ok(habits.idle);
    }
    let script = Script::of([(4, Some(Left)), (40, Some(Down)), (80, Some(Right))]);
    let up = bench.run(habits, script.clone())?;
    for idle in [Some(-1), Some(8), Some(START)] {
        let other = Habits { idle, ..habits.clone() };
        if merit(bench, &other, Merit::default())? == PLAYS {
            let differs = bench.run(&other, script)?.differs_from(&up);
            return Ok(if differs { idle } else { habits.idle });
        }
    }
    Ok(habits.idle)
}

/// A library that moves while its clock stands still is counting updates.
fn pace(bench: &mut Bench, habits: &Habits) -> Result<Pace, Fault> {
    let timeless = Habits { fall: None, ..habits.clone() };
    let frozen = bench.run(&timeless, Script { frozen: true, ..Script::of([]) })?;
    let moves = frozen.moves();
    let mut gaps: Vec<u32> = moves.windows(2).map(|pair| pair[1] - pair[0]).collect();
    gaps.sort_unstable();
    let Some(&gap) = gaps.get(gaps.len() / 2) else {
        // One that leaks on each update is given fewer.
        let plain = bench.run(habits, Script::tapping(None))?;
        return Ok(if plain.growth() == 0 && plain.advances() { Pace::Clock } else { USUAL_PACE });
    };
    Ok(match (habits.pace, gap) {
        (USUAL_PACE, ..=3) => Pace::Speed,
        // A step of about 0.4 s, where it would be frantic or tedious.
        (Pace::Every(millis), ..=6 | 80..) => Pace::Every((millis * 24 / gap.max(1)).max(1)),
        (pace, _) => pace,
    })
}

/// Whether a whole game goes the same way twice.
fn repeats_itself(bench: &mut Bench, habits: &Habits, lost: &Run) -> Result<bool, Fault> {
    if lost.threaded {
        return Ok(false);
    }
    let again =
        bench.run_afresh(&Habits { preview: (5, 5), ..habits.clone() }, &Script::losing())?;
    let shown = |run: &Run| {
        let sights = run.sights.iter();
        let mut shown: Vec<_> = sights
            .map(|(at, sight)| (*at, (sight.field, sight.piece(habits.preview), sight.score)))
            .collect();
        shown.dedup_by(|later, earlier| later.1 == earlier.1);
        shown
    };
    Ok(!bench.gave_up() && shown(lost) == shown(&again))
}

/// Which keys bear repeating. A held Down must not drop piece after piece, and a held arrow must
/// not rush a snake.
fn held_keys(bench: &mut Bench, habits: &mut Habits, has_pieces: bool) -> Result<(), Fault> {
    let tried = habits.clone();
    if has_pieces {
        let downs =
            bench.run(&tried, Script::of((70..110).step_by(8).map(|at| (at, Some(Down)))))?;
        habits.repeat.extend((!downs.plunges()).then_some(Down));
        return Ok(());
    }
    if acts(bench, &tried, Up)? || acts(bench, &tried, Down)? {
        habits.repeat.clear();
    }
    let mut action = |first: Option<Button>, second: Option<Button>, boost| {
        bench.run(&Habits { boost, ..tried.clone() }, Script::of([(4, first), (4, second)]))
    };
    let (never, once) = (action(None, None, false)?, action(Some(Action), None, false)?);
    if once.differs_from(&never) {
        let twice = action(Some(Action), Some(Action), false)?;
        habits
            .repeat
            .extend((twice.differs_from(&once) && twice.differs_from(&never)).then_some(Action));
    } else {
        habits.boost = action(Some(Action), None, true)?.differs_from(&never);
    }
    Ok(())
}
