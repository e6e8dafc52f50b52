//! What a library showed while a script was played, and what can be read from that.

use crate::students::run::snapshot::{Field, FieldShape, ROWS, Snapshot, is_solid};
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
        let lowest = |field: &Field| {
            field.iter().rposition(|row| row.iter().copied().any(is_solid)).unwrap_or(0)
        };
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
        let is_high =
            |seen: &Snapshot| seen.field.iter().filter(|row| **row != [0; 10]).count() > 15;
        self.snapshots().skip_while(|seen| !is_high(seen)).any(|seen| (1..=8).contains(&seen.lit()))
    }

    /// The bytes that the heap grows by in a second, if it does so all the time.
    pub fn heap_growth(&self) -> u64 {
        let growths = self.heap.windows(2).skip(1).map(|pair| pair[1].saturating_sub(pair[0]));
        median(growths).unwrap_or(0)
    }
}

pub fn median<T: Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut sorted = values.sorted();
    sorted.nth(sorted.len() / 2)
}
