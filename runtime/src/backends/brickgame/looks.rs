//! The part of the trial that reads the picture: hidden rows, a shadow, the preview, the ending.

use super::Habits;
use super::bench::{Bench, Run};
use super::over::Over;
use super::probe::Script;
use super::sight::{Field, ROWS, Sight, WILD};
use brick_sdk::Button::Left;
use brick_sdk::SECOND;
use brick_sdk::host::Fault;
use std::rc::Rc;

/// A game played to its end, with as much of the preview as there can be.
pub(super) fn lost_game(bench: &mut Bench, habits: &Habits) -> Result<Rc<Run>, Fault> {
    bench.run(&Habits { preview: (5, 5), ..habits.clone() }, Script::losing())
}

/// A value that lies on the floor while the first piece is high up, and moves with it.
pub(super) fn ghost(bench: &mut Bench, habits: &Habits) -> Result<u8, Fault> {
    let floor = |run: &Run| {
        let (_, sight) = run.sights.iter().rfind(|(at, _)| *at < SECOND)?;
        let value = sight.field[ROWS - 1].into_iter().max().filter(|v| (2..=250).contains(v))?;
        let count = |rows: &[[u8; 10]]| rows.as_flattened().iter().filter(|&&c| c == value).count();
        let (high, low) = sight.field.split_at(ROWS - 4);
        let has_piece = high.iter().any(|row| *row != [0; 10]);
        (has_piece && count(high) == 0 && count(low) == 4).then(|| (value, low.to_vec()))
    };
    let Some((value, alone)) = floor(&*bench.run(habits, Script::tapping(None))?) else {
        return Ok(0);
    };
    let steered = floor(&*bench.run(habits, Script::tapping(Some(Left)))?);
    Ok(if steered.is_some_and(|(same, low)| same == value && low != alone) { value } else { 0 })
}

/// In a field of more than twenty rows, pieces come to rest below the twentieth.
pub(super) fn hidden_rows(bench: &mut Bench, habits: &Habits) -> Result<usize, Fault> {
    let extra = bench.run(habits, Script::tapping(None))?.layout.rows.saturating_sub(ROWS).min(4);
    if habits.border || extra == 0 {
        return Ok(0);
    }
    let lost = lost_game(bench, &Habits { top: extra, ..habits.clone() })?;
    let fields = lost.fields();
    // Dark at first, and lit for good by the first piece.
    let is_floor = |y: usize| {
        let lit = |(_, field): &(u32, &Field)| field[y] != [0; 10];
        let mut history: Vec<bool> = fields[..fields.len() * 3 / 4].iter().map(lit).collect();
        history.dedup();
        history == [false, true]
            && lit(&fields[fields.len() / 3])
            && fields.iter().all(|(_, field)| !field[y].contains(&WILD))
    };
    Ok((1..=extra).rfind(|top| is_floor(ROWS - 1 - extra + top)).unwrap_or(0))
}

/// The size at which the preview is most often one piece of four cells, if it mostly is.
pub(super) fn size_of_pieces(run: &Run) -> Option<(usize, usize)> {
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
    let best = [(3, 3), (4, 2), (2, 4), (3, 4), (5, 5), (4, 4)].into_iter().max_by_key(fits);
    best.filter(|size| 3 * fits(size) > run.sights.len())
}

/// A preview of something else is shown, unless it looks like memory that was never set.
pub(super) fn other_preview(run: &Run) -> (usize, usize) {
    let wild = |sight: &Sight| sight.next[..4].iter().any(|row| row[..4].contains(&WILD));
    if run.sights.iter().any(|(_, sight)| wild(sight)) { (0, 0) } else { (4, 4) }
}

/// What was not so while the game ran, and has been so ever since it first was.
pub(super) fn sign(lost: &Run, preview: (usize, usize)) -> Over {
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
