//! The quirks that are read from the picture: hidden rows, a shadow, the preview, the ending.

use super::{observation::Observation, probe::Script, runner::Runner};
use crate::students::quirks::Quirks;
use crate::students::run::snapshot::{Field, ROWS, Snapshot, WILD};
use brick_sdk::{Button::Left, SECOND};
use itertools::Itertools;

/// A value that lies on the floor while the first piece is high up, and moves with it; or 0.
pub fn ghost(runner: &Runner, quirks: &Quirks) -> u8 {
    let Some((value, alone)) = shadow(&runner.run_without_keys(quirks)) else { return 0 };
    let steered = shadow(&runner.run(quirks, Script::tapping(Some(Left))));
    if steered.is_some_and(|(same, rows)| same == value && rows != alone) { value } else { 0 }
}

/// The value of four cells that lie on the floor after a second, and the bottom rows with them.
fn shadow(run: &Observation) -> Option<(u8, Vec<[u8; 10]>)> {
    let (_, snapshot) = run.changes.iter().rfind(|(tick, _)| *tick < SECOND)?;
    let value = snapshot.field[ROWS - 1].into_iter().max().filter(|v| (2..=250).contains(v))?;
    let count = |rows: &[[u8; 10]]| rows.as_flattened().iter().filter(|&&c| c == value).count();
    let (high, low) = snapshot.field.split_at(ROWS - 4);
    let has_piece = high.iter().any(|row| *row != [0; 10]);
    (has_piece && count(high) == 0 && count(low) == 4).then(|| (value, low.to_vec()))
}

/// In a field of more than twenty rows, pieces come to rest below the twentieth.
pub fn hidden_rows(runner: &Runner, quirks: &Quirks) -> usize {
    let extra = runner.run_without_keys(quirks).shape.rows.saturating_sub(ROWS).min(4);
    if quirks.border || extra == 0 {
        return 0;
    }
    let lost = runner.lost_game(&quirks.with("top", extra));
    let fields: Vec<&Field> = lost.fields().into_iter().map(|(_, field)| field).collect();
    // The floor is dark at first, and the first piece to land lights it for good.
    let is_floor = |y: usize| {
        let is_lit = |field: &&Field| field[y] != [0; 10];
        turns_on_once(fields[..fields.len() * 3 / 4].iter().map(is_lit))
            && is_lit(&fields[fields.len() / 3])
            && fields.iter().all(|field| !field[y].contains(&WILD))
    };
    (1..=extra).rfind(|top| is_floor(ROWS - 1 - extra + top)).unwrap_or(0)
}

fn turns_on_once(history: impl Iterator<Item = bool>) -> bool {
    history.dedup().eq([false, true])
}

/// The size at which the preview is most often one piece of four cells, if it often is.
pub fn size_of_pieces(run: &Observation) -> Option<(usize, usize)> {
    let fits = |size: &(usize, usize)| run.snapshots().filter(|seen| is_piece(seen, *size)).count();
    // Of equals, the last is taken.
    let best = [(3, 3), (4, 2), (2, 4), (3, 4), (5, 5), (4, 4)].into_iter().max_by_key(fits);
    best.filter(|size| 3 * fits(size) > run.changes.len())
}

fn is_piece(snapshot: &Snapshot, (rows, columns): (usize, usize)) -> bool {
    let cells = snapshot.piece((rows, columns));
    let pairs = cells.iter().tuple_combinations();
    let edges = pairs.filter(|((x, y), (x2, y2))| x.abs_diff(*x2) + y.abs_diff(*y2) == 1);
    // Four cells hang together if they share three edges.
    snapshot.next_rows >= Some(rows)
        && cells.len() == 4
        && edges.count() >= 3
        && cells.iter().all(|&(x, y)| snapshot.next[y][x] != WILD)
}

/// Whether the preview ever looks like memory that was never set.
pub fn has_wild_preview(run: &Observation) -> bool {
    run.snapshots().any(|snapshot| snapshot.next[..4].iter().any(|row| row[..4].contains(&WILD)))
}

/// The first sign that was absent while the game ran, stayed once it had appeared, and came with
/// the last move. A `level` or `speed` of 0 and an empty preview occur in play, so they are no signs.
pub fn end_sign(lost: &Observation, quirks: &Quirks) -> String {
    let Some(last) = lost.snapshots().last() else { return "still".into() };
    let moves = lost.moves();
    let first_move = moves.first().copied().unwrap_or(0);
    let began = lost.changes.iter().rposition(|(tick, _)| *tick < first_move).unwrap_or(0);
    let marks_the_end = |name: &String| {
        let sign = quirks.with("over", name).over;
        let history = lost.snapshots().skip(began).map(|snapshot| snapshot.shows(sign));
        let absent = lost.changes.iter().rposition(|(_, snapshot)| !snapshot.shows(sign));
        let since = absent.and_then(|place| lost.changes.get(place + 1)).map_or(0, |&(at, _)| at);
        // A title screen may show the sign too, and the field may be wiped after it.
        turns_on_once(history.skip_while(|&shows| shows))
            && moves.iter().filter(|&&tick| tick > since).count() <= 1
    };
    let signs = [
        (!last.wild).then(|| "no-field".into()),
        Some(format!("pause={}", last.pause)),
        (last.level < 0).then(|| format!("level={}", last.level)),
        (last.speed < 0).then(|| format!("speed={}", last.speed)),
    ];
    let otherwise = if lost.revived { "never" } else { "still" };
    signs.into_iter().flatten().find(marks_the_end).unwrap_or(otherwise.into())
}
