//! What a library showed while a script was played, and what can be read from that.

use crate::students::quirks::Quirks;
use crate::students::run::snapshot::{Field, FieldShape, ROWS, Snapshot, WILD, is_solid};
use brick_sdk::SECOND;
use itertools::Itertools;

/// Changes up to this tick belong to the start of the game.
const START_UP: u32 = 6;

#[derive(Default)]
pub struct Observation {
    /// Each snapshot that differs from the one before, with its tick.
    pub changes: Vec<(u32, Snapshot)>,
    /// The heap's size, second by second.
    pub heap: Vec<u64>,
    pub threaded: bool,
    pub shape: FieldShape,
    /// The field came to a stop, and a key then moved it again.
    pub revived: bool,
    pub died: bool,
}

impl Observation {
    pub fn snapshots(&self) -> impl Iterator<Item = &Snapshot> {
        self.changes.iter().map(|(_, snapshot)| snapshot)
    }

    pub fn has_field(&self) -> bool {
        self.snapshots().any(Snapshot::is_whole)
    }

    /// Each field that differs from the one before, with its tick.
    pub fn fields(&self) -> Vec<(u32, &Field)> {
        let fields = self.changes.iter().map(|(tick, snapshot)| (*tick, &snapshot.field));
        fields.dedup_by(|old, new| old.1 == new.1).collect()
    }

    /// The ticks at which the field changed, once the game was under way.
    pub fn moves(&self) -> Vec<u32> {
        self.fields().iter().map(|&(tick, _)| tick).filter(|&tick| tick > START_UP).collect()
    }

    pub fn advances(&self) -> bool {
        self.moves().len() >= 2
    }

    /// Whether it went another way than `other`, as far as both got.
    pub fn differs_from(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.fields(), other.fields());
        let finished = |run: &Self| !run.died && !run.changes.is_empty();
        ours.iter().zip(&theirs).any(|(ours, theirs)| ours != theirs)
            || finished(self) && finished(other) && ours.len() != theirs.len()
    }

    /// Whether something got from high up to the floor in one move, or pieces piled up at once.
    pub fn hard_drops(&self) -> bool {
        let is_solid_row = |row: &[u8; 10]| row.iter().copied().any(is_solid);
        let lowest = |field: &Field| field.iter().rposition(is_solid_row).unwrap_or(0);
        let mut steps = self.fields().into_iter().tuple_windows();
        let leaps = steps.any(|(old, new)| new.0 > START_UP && lowest(new.1) > lowest(old.1) + 8);
        let early = self.changes.iter().filter(|(at, _)| (START_UP + 1..3 * SECOND).contains(at));
        let lit: Vec<usize> = early.map(|(_, snapshot)| snapshot.lit()).collect();
        // Twelve cells are three pieces.
        leaps || matches!(lit[..], [first, .., last] if last >= first + 12)
    }

    /// Whether cells are lit again and again, and none goes out but for a wipe at the end.
    pub fn only_piles_up(&self) -> bool {
        let fields = self.fields();
        let moves = fields.windows(2).filter(|pair| {
            let mut cells = pair[0].1.as_flattened().iter().zip(pair[1].1.as_flattened());
            cells.any(|(&old, &new)| old != 0 && new == 0)
        });
        fields.len() > 4 && moves.count() <= 1
    }

    /// Whether all that was lit vanishes for longer than a blink, and then comes back.
    pub fn goes_dark(&self) -> bool {
        let is_gap = |run: &[(u32, &Field)]| {
            *run[1].1 == Field::default() && run[1].0 > START_UP && run[2].0 - run[1].0 >= 20
        };
        self.fields().windows(3).take(ROWS + 8).any(is_gap)
    }

    /// Whether a pile that has neared the top gives way to a piece or two.
    pub fn starts_again(&self) -> bool {
        let is_low = |seen: &&Snapshot| seen.field[4..].contains(&[0; 10]);
        self.snapshots().skip_while(is_low).any(|seen| (1..=8).contains(&seen.lit()))
    }

    /// The value of four cells that lie on the floor after a second, and the bottom rows with them.
    pub fn shadow(&self) -> Option<(u8, Vec<[u8; 10]>)> {
        let (_, snapshot) = self.changes.iter().rfind(|(tick, _)| *tick < SECOND)?;
        let value = snapshot.field[ROWS - 1].into_iter().max().filter(|v| (2..=250).contains(v))?;
        let count = |rows: &[[u8; 10]]| rows.as_flattened().iter().filter(|&&c| c == value).count();
        let (high, low) = snapshot.field.split_at(ROWS - 4);
        let has_piece = high.iter().any(|row| *row != [0; 10]);
        (has_piece && count(high) == 0 && count(low) == 4).then(|| (value, low.to_vec()))
    }

    /// The size at which the preview is most often one piece of four cells, if it often is.
    pub fn size_of_pieces(&self) -> Option<(usize, usize)> {
        let fits = |size: &_| self.snapshots().filter(|seen| is_piece(seen, *size)).count();
        // Of equals, the last is taken.
        let best = [(3, 3), (4, 2), (2, 4), (3, 4), (5, 5), (4, 4)].into_iter().max_by_key(fits);
        best.filter(|size| 3 * fits(size) > self.changes.len())
    }

    /// Whether the preview ever looks like memory that was never set.
    pub fn has_wild_preview(&self) -> bool {
        self.snapshots().flat_map(|seen| &seen.next[..4]).any(|row| row[..4].contains(&WILD))
    }

    /// The first sign that the game ended with, and never showed in play. A `level` or `speed` of 0
    /// and an empty preview occur in play, so they are no signs.
    pub fn end_sign(&self, quirks: &Quirks) -> String {
        let (moves, last) = (self.moves(), self.snapshots().last());
        let (Some(first), Some(last)) = (moves.first(), last) else { return "still".into() };
        // A title screen may show the sign too, and the last move may be a wipe that follows it.
        let in_play = *first..moves[moves.len().saturating_sub(2)].max(first + 1);
        let marks_the_end = |name: &String| {
            let sign = quirks.with("over", name).over;
            let mut played = self.changes.iter().filter(|(tick, _)| in_play.contains(tick));
            last.shows(sign) && played.all(|(_, snapshot)| !snapshot.shows(sign))
        };
        let signs = [
            (!last.wild).then(|| "no-field".into()),
            Some(format!("pause={}", last.pause)),
            (last.level < 0).then(|| format!("level={}", last.level)),
            (last.speed < 0).then(|| format!("speed={}", last.speed)),
        ];
        let otherwise = if self.revived { "never" } else { "still" };
        signs.into_iter().flatten().find(marks_the_end).unwrap_or(otherwise.into())
    }

    /// The bytes that the heap grows by in a second, if it does so all the time.
    pub fn heap_growth(&self) -> u64 {
        let growths = self.heap.windows(2).skip(1).map(|pair| pair[1].saturating_sub(pair[0]));
        median(growths).unwrap_or(0)
    }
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

pub fn median<T: Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut sorted = values.sorted();
    sorted.nth(sorted.len() / 2)
}
