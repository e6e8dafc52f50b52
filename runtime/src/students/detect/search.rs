//! The search for the quirks under which a library starts, moves and steers.

use super::observation::{Observation, median};
use super::picture;
use super::probe::Script;
use super::runner::Runner;
use crate::students::quirks::{EndSign, Pace, Quirks, START, UP, USUAL_PACE};
use crate::students::symbols::{GLUE, Symbols};
use brick_sdk::Button::{self, Action, Down, Left, Pause, Right, Start, Up};
use brick_sdk::host::Fault;

/// How well a library does under some quirks. Earlier fields matter more.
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

const STARTS: [&[Option<Button>]; 5] = [
    &[Some(Start)],
    &[Some(Pause)],
    &[None, Some(Start)],
    &[Some(Start), Some(Start)],
    &[Some(Start), Some(Pause)],
];

/// The quirks, with the overrides among them. A library that plays in no way gets the least bad.
pub fn find(runner: &mut Runner, symbols: &Symbols) -> Result<Quirks, Fault> {
    let mut quirks = way_to_play(runner, symbols)?;
    // Only calling them tells whether the functions of a class in a built library are static.
    let alone = runner.run_without_keys(&quirks)?;
    if symbols.may_be_class(&quirks.scope) && alone.death.is_some() && !alone.advances() {
        return Err(symbols.refuse(&quirks.scope, "seem to be members of a class"));
    }
    quirks.idle = harmless_idle(runner, &quirks)?;
    quirks.pace = pace(runner, &quirks)?;
    quirks.border = alone.shape.walled;
    quirks.ghost = picture::ghost(runner, &quirks)?;
    quirks.top = picture::hidden_rows(runner, &quirks)?;
    let lost = picture::lost_game(runner, &quirks)?;
    let pieces = picture::size_of_pieces(&lost);
    quirks.preview =
        pieces.unwrap_or(if picture::has_wild_preview(&lost) { (0, 0) } else { (4, 4) });
    quirks = runner.overrides.apply(quirks);
    quirks.repeatable = repeats_itself(runner, &quirks, &lost)?;
    held_keys(runner, &mut quirks, pieces.is_some())?;
    let advances = runner.run_without_keys(&quirks)?.advances();
    quirks.over = if advances { picture::end_sign(&lost) } else { EndSign::Never };
    Ok(runner.overrides.apply(quirks))
}

fn way_to_play(runner: &mut Runner, symbols: &Symbols) -> Result<Quirks, Fault> {
    let mut best = None;
    let mut to_beat = Merit::default();
    let scopes = symbols.scopes();
    let most = if scopes.iter().any(|scope| scope == GLUE) { 1 } else { 3 };
    for scope in scopes.into_iter().take(most) {
        let base = prerequisites(runner, Quirks { scope, ..Quirks::default() }, symbols)?;
        for quirks in candidates(&base) {
            let quirks = runner.overrides.apply(quirks);
            let merit = merit(runner, &quirks, to_beat)?;
            if merit == PLAYS {
                return Ok(quirks);
            }
            if best.is_none() || merit > to_beat {
                best = Some(quirks);
                to_beat = merit;
            }
        }
    }
    Ok(best.unwrap_or_default())
}

/// Adds what the library needs to have a field at all: nothing, its score file, or an `init`.
fn prerequisites(runner: &mut Runner, base: Quirks, symbols: &Symbols) -> Result<Quirks, Fault> {
    let mut has_field = |quirks: &Quirks| {
        let run = runner.run_without_keys(quirks)?;
        // One that dies later on has a fault that these would not cure.
        let lives = run.death.is_none() || run.advances();
        Ok::<_, Fault>(lives && run.snapshots().any(|snapshot| snapshot.is_whole()))
    };
    let starts = STARTS[..3].iter().map(|&start| Quirks { start: start.into(), ..base.clone() });
    for unaided in starts.chain([Quirks { hold: true, ..base.clone() }]) {
        if has_field(&unaided)? {
            return Ok(base);
        }
    }
    for init in [String::new()].into_iter().chain(symbols.initialisers()) {
        for files in [false, true] {
            let aided = Quirks { init: init.clone(), files, ..base.clone() };
            if has_field(&aided)? {
                return Ok(aided);
            }
        }
    }
    Ok(base)
}

/// Every way to start it and keep it going, the commonest and least intrusive first.
fn candidates(base: &Quirks) -> Vec<Quirks> {
    let mut all = Vec::new();
    let mut add = |starts: &[&[Option<Button>]], idle, falls: &[Option<bool>]| {
        for &start in starts {
            for hold in [false, true] {
                for &fall in falls {
                    all.push(Quirks { start: start.into(), hold, idle, fall, ..base.clone() });
                }
            }
        }
    };
    // A snake may wait for its first turn. Up as "no key" would move it too, and spoil its game.
    add(&[STARTS[0], &[Some(Start), Some(Right)], &[Some(Start), Some(Up)]], None, &[None]);
    for idle in [None, Some(UP), Some(-1), Some(8)] {
        add(&STARTS, idle, &[None]);
    }
    add(&STARTS[..1], Some(START), &[None]);
    add(&STARTS, None, &[Some(false), Some(true)]);
    // Some count on a front end that never sleeps. That is likelier than Start as "no key".
    let place = all.iter().position(|quirks| quirks.idle == Some(START)).unwrap_or(0);
    all.insert(place, Quirks { pace: Pace::Every(2), ..base.clone() });
    all
}

fn merit(runner: &mut Runner, quirks: &Quirks, to_beat: Merit) -> Result<Merit, Fault> {
    let alone = runner.run_without_keys(quirks)?;
    let shows = alone.shows_something();
    let at_best = Merit {
        steers: shows,
        advances: alone.advances(),
        survives: alone.death.is_none() && shows,
        gentle: shows && (quirks.fall.is_none() || !alone.hard_drops()),
        shows,
    };
    // A still picture is tried with keys only under the plainest quirks, to save time.
    let is_plain = quirks.idle.is_none() && quirks.fall.is_none();
    let worth_keys = shows && at_best > to_beat && (at_best.advances || is_plain);
    Ok(Merit { steers: worth_keys && runner.steers(quirks)?, ..at_best })
}

/// Up is the safest "no key", as it is in range, but not if it steers.
fn harmless_idle(runner: &mut Runner, quirks: &Quirks) -> Result<Option<i32>, Fault> {
    if quirks.idle != Some(UP) {
        return Ok(quirks.idle);
    }
    let script = Script::of([(4, Some(Left)), (40, Some(Down)), (80, Some(Right))]);
    let up = runner.run(quirks, script.clone())?;
    for idle in [Some(-1), Some(8), Some(START)] {
        let other = Quirks { idle, ..quirks.clone() };
        if merit(runner, &other, Merit::default())? == PLAYS {
            let differs = runner.run(&other, script)?.differs_from(&up);
            return Ok(if differs { idle } else { quirks.idle });
        }
    }
    Ok(quirks.idle)
}

/// A library that moves while its clock stands still is counting updates.
fn pace(runner: &mut Runner, quirks: &Quirks) -> Result<Pace, Fault> {
    let unprompted = Quirks { fall: None, ..quirks.clone() };
    let moves = runner.run(&unprompted, Script { frozen: true, ..Script::of([]) })?.moves();
    let Some(gap) = median(moves.windows(2).map(|pair| pair[1] - pair[0])) else {
        // One that leaks on each update is given fewer.
        let alone = runner.run_without_keys(quirks)?;
        let bears_many = alone.heap_growth() == 0 && alone.advances();
        return Ok(if bears_many { Pace::Clock } else { USUAL_PACE });
    };
    Ok(match (quirks.pace, gap) {
        (USUAL_PACE, ..=3) => Pace::Speed,
        // A game that would be frantic or tedious is scaled to a step of 24 ticks.
        (Pace::Every(millis), ..=6 | 80..) => Pace::Every((millis * 24 / gap.max(1)).max(1)),
        (pace, _) => pace,
    })
}

/// Whether a whole game goes the same way twice.
fn repeats_itself(runner: &mut Runner, quirks: &Quirks, lost: &Observation) -> Result<bool, Fault> {
    if lost.threaded {
        return Ok(false);
    }
    let widest = Quirks { preview: (5, 5), ..quirks.clone() };
    let again = runner.run_afresh(&widest, &Script::losing())?;
    let frames = |run: &Observation| {
        let mut frames = Vec::new();
        for (tick, snapshot) in &run.changes {
            frames.push((*tick, (snapshot.field, snapshot.piece(quirks.preview), snapshot.score)));
        }
        frames.dedup_by(|(_, later), (_, earlier)| later == earlier);
        frames
    };
    Ok(!runner.gave_up() && frames(lost) == frames(&again))
}

/// Finds which keys may repeat. A held Down must not drop piece after piece, and a held arrow
/// must not rush a snake.
fn held_keys(runner: &mut Runner, quirks: &mut Quirks, has_pieces: bool) -> Result<(), Fault> {
    let tried = quirks.clone();
    if has_pieces {
        let downs = (70..110).step_by(8).map(|tick| (tick, Some(Down)));
        if !runner.run(&tried, Script::of(downs))?.hard_drops() {
            quirks.repeat.push(Down);
        }
        return Ok(());
    }
    if runner.key_acts(&tried, Up)? || runner.key_acts(&tried, Down)? {
        quirks.repeat.clear();
    }
    let mut press = |first, second, boost| {
        runner.run(&Quirks { boost, ..tried.clone() }, Script::of([(4, first), (4, second)]))
    };
    let never = press(None, None, false)?;
    let once = press(Some(Action), None, false)?;
    if !once.differs_from(&never) {
        quirks.boost = press(Some(Action), None, true)?.differs_from(&never);
        return Ok(());
    }
    let twice = press(Some(Action), Some(Action), false)?;
    if twice.differs_from(&once) && twice.differs_from(&never) {
        quirks.repeat.push(Action);
    }
    Ok(())
}
