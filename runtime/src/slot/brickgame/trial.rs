//! Finding a library's habits, by playing it in different ways and comparing what it shows.
//!
//! The library sees the same clock and seed each time, so any difference comes from the keys.

use super::Habits;
use super::bench::{Bench, Run};
use super::ending::Over;
use super::habits::{Pace, UP, USUAL_PACE};
use super::probe::Script;
use super::sight::{ROWS, Sight, WILD};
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
pub(super) fn find(bench: &mut Bench, scopes: &[String]) -> Result<Habits, Fault> {
    let mut habits = way_to_play(bench, scopes)?;
    habits.border = bench.run(&habits, Script::tapping(None))?.layout.walled;
    habits.idle = harmless_idle(bench, &habits)?;
    habits.pace = pace(bench, &habits)?;
    habits.repeatable = repeats_itself(bench, &habits)?;
    habits.top = hidden_rows(bench, &habits)?;
    let lost = bench.run(&Habits { preview: (5, 5), ..habits.clone() }, Script::losing())?;
    habits.preview = preview(&lost);
    habits = bench.given.over(habits);
    habits.over = sign(&lost, habits.preview);
    if !bench.run(&habits, Script::tapping(None))?.advances() {
        habits.over = Over::Never;
    }
    held_keys(bench, &mut habits, lost.sights.iter().any(|(_, sight)| sight.has_preview()))?;
    Ok(bench.given.over(habits))
}

/// Every way to start it and keep it going, the commonest and least intrusive first.
fn candidates(base: &Habits) -> Vec<Habits> {
    let starts: [&[Option<Button>]; 5] = [
        &[Some(Start)],
        &[Some(Pause)],
        &[None, Some(Start)],
        &[Some(Start), Some(Start)],
        &[Some(Start), Some(Pause)],
    ];
    let mut all = Vec::new();
    let idles = [None, Some(UP), Some(-1), Some(8)].map(|idle| (idle, None));
    for drives in [&idles[..], &[(None, Some(false)), (None, Some(true))]] {
        for start in starts {
            for &(idle, fall) in drives {
                let with = |hold| Habits { start: start.into(), hold, idle, fall, ..base.clone() };
                all.extend([false, true].map(with));
            }
        }
        // Some count on a front end that never sleeps.
        all.push(Habits { pace: Pace::Every(2), ..base.clone() });
    }
    all
}

fn way_to_play(bench: &mut Bench, scopes: &[String]) -> Result<Habits, Fault> {
    let mut best: Option<(Merit, Habits)> = None;
    for scope in scopes.iter().take(3) {
        let mut base = Habits { scope: scope.clone(), ..Habits::default() };
        if bench.run(&base, Script::tapping(None))?.death.is_some() {
            let supplied = Habits { files: true, ..base.clone() };
            base.files = bench.run(&supplied, Script::tapping(None))?.death.is_none();
        }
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
    for idle in [Some(-1), Some(8)] {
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

fn repeats_itself(bench: &mut Bench, habits: &Habits) -> Result<bool, Fault> {
    let script = Script::of((10..200).step_by(10).map(|at| (at, Some(Down))));
    let habits = Habits { preview: (2, 4), ..habits.clone() };
    let (first, second) =
        (bench.run_afresh(&habits, &script)?, bench.run_afresh(&habits, &script)?);
    Ok(!first.threaded && first.sights == second.sights)
}

/// In a field of more than twenty rows, the first piece falls out of the bottom of the picture.
fn hidden_rows(bench: &mut Bench, habits: &Habits) -> Result<usize, Fault> {
    let extra = bench.run(habits, Script::tapping(None))?.layout.even_rows.saturating_sub(ROWS);
    if habits.border || !(1..=4).contains(&extra) {
        return Ok(0);
    }
    let mut keeps_a_floor = |top| {
        let lost =
            bench.run(&Habits { top, preview: (5, 5), ..habits.clone() }, Script::losing())?;
        let floor = lost.fields().into_iter().map(|(_, field)| field[ROWS - 1] != [0; 10]);
        let landed: Vec<bool> = floor.skip_while(|&lit| !lit).collect();
        Ok::<bool, Fault>(landed.len() > 4 && landed[..landed.len() / 2].iter().all(|&lit| lit))
    };
    Ok(if !keeps_a_floor(0)? && keeps_a_floor(extra)? { extra } else { 0 })
}

/// The size at which the preview is most often one piece of four cells.
fn preview(run: &Run) -> (usize, usize) {
    let is_piece = |sight: &Sight, size: (usize, usize)| {
        let cells = sight.piece(size);
        let touches = |a: &(usize, usize)| {
            cells.iter().filter(|b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1).count()
        };
        sight.next_rows >= Some(size.0)
            && cells.len() == 4
            && cells.iter().map(touches).sum::<usize>() >= 6
            && cells.iter().all(|&(x, y)| sight.next[y][x] != WILD)
    };
    let fits = |size: &(usize, usize)| {
        run.sights.iter().filter(|(_, sight)| is_piece(sight, *size)).count()
    };
    // Of equals, the last is taken.
    [(3, 3), (4, 2), (2, 4), (3, 4), (5, 5), (4, 4)].into_iter().max_by_key(fits).unwrap_or((4, 4))
}

/// What was not so while the game ran, and has been so ever since it first was.
fn sign(lost: &Run, preview: (usize, usize)) -> Over {
    let Some((_, last)) = lost.sights.last() else { return Over::Still };
    let from = lost.moves().first().copied().unwrap_or(0);
    let began = lost.sights.iter().rposition(|(at, _)| *at < from).unwrap_or(0);
    let tells = |over: &Over| {
        let shows = lost.sights[began..].iter().map(|(_, sight)| match over {
            Over::NoPreview => sight.piece(preview).is_empty(),
            _ => over.shows_in(sight),
        });
        let mut shows: Vec<bool> = shows.skip_while(|&shows| shows).collect();
        shows.dedup();
        shows == [false, true]
    };
    let signs = [
        Some(Over::NoField),
        Some(Over::Pause(last.pause)),
        (last.level <= 0).then_some(Over::Level(last.level)),
        (last.speed <= 0).then_some(Over::Speed(last.speed)),
        Some(Over::NoPreview),
    ];
    let otherwise = if lost.revived == Some(true) { Over::Never } else { Over::Still };
    signs.into_iter().flatten().find(tells).unwrap_or(otherwise)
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
