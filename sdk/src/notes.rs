//! Calls in a game's source that never had an effect, for `brickconsole check` to point out.
//!
//! Nothing is gathered until the console first asks, and only `check` does. Until then each call
//! costs one load of a flag.

use std::collections::BTreeMap;
use std::panic::Location;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

type Place = &'static Location<'static>;

static IS_GATHERING: AtomicBool = AtomicBool::new(false);
static TIMERS: Mutex<BTreeMap<Place, Timer>> = Mutex::new(BTreeMap::new());
static DRAWINGS: Mutex<BTreeMap<Place, Drawing>> = Mutex::new(BTreeMap::new());

/// What one call of `every` asked about.
#[derive(Clone, Copy, Default)]
pub(crate) struct Beat {
    pub(crate) period: u32,
    pub(crate) time: u32,
    /// When the state was entered, which tells one stay in a state from another.
    pub(crate) entered: u32,
}

impl Beat {
    /// Whether `other` is a beat that came just when this one was next due, and always will.
    fn is_taken_by(self, other: Self) -> bool {
        self.entered == other.entered
            && self.time.checked_next_multiple_of(self.period) == Some(other.time)
            && self.period.is_multiple_of(other.period)
    }
}

/// One `every` in the source.
#[derive(Default)]
struct Timer {
    last: Beat,
    has_fired: bool,
    /// Another `every` that held at its beat.
    taken_by: Option<Place>,
}

/// One call in the source that draws.
struct Drawing {
    area: &'static str,
    has_shown: bool,
}

/// A portable cartridge is never asked, so it carries none of this.
#[inline]
fn is_gathering() -> bool {
    cfg!(not(target_family = "wasm")) && IS_GATHERING.load(Ordering::Relaxed)
}

fn lock<T>(table: &Mutex<T>) -> MutexGuard<'_, T> {
    table.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Takes a call of `every`.
#[inline]
#[track_caller]
pub(crate) fn asked(beat: Beat) {
    if is_gathering() {
        add_beat(Location::caller(), beat);
    }
}

#[cold]
fn add_beat(place: Place, beat: Beat) {
    let mut timers = lock(&TIMERS);
    let timer = timers.entry(place).or_default();
    timer.last = beat;
    if !beat.time.is_multiple_of(beat.period) {
        return;
    }
    timer.has_fired = true;
    // One that is yet to be asked in this step then fires too, which clears it.
    for timer in timers.values_mut().filter(|timer| timer.last.is_taken_by(beat)) {
        timer.taken_by = Some(place);
    }
}

/// Takes a cell that was drawn, inside an area such as "the field" or beyond its edge.
#[inline]
#[track_caller]
pub(crate) fn drew(area: &'static str, is_inside: bool) {
    if is_gathering() {
        add_cell(Location::caller(), area, is_inside);
    }
}

#[cold]
fn add_cell(place: Place, area: &'static str, is_inside: bool) {
    let mut drawings = lock(&DRAWINGS);
    let drawing = drawings.entry(place).or_insert(Drawing { area, has_shown: false });
    drawing.has_shown |= is_inside;
}

/// A line for each call that has had no effect since this was first called.
pub(crate) fn report() -> String {
    IS_GATHERING.store(true, Ordering::Relaxed);
    let mut lines = String::new();
    for (place, timer) in lock(&TIMERS).iter() {
        if let Some(other) = timer.taken_by.filter(|_| !timer.has_fired && is_in_game(place)) {
            lines += &format!(
                "{place}: this every({}) never fired, as the `every` at {other} takes each of its \
                 beats; put this arm first, or ask for both in one arm\n",
                timer.last.period
            );
        }
    }
    for (place, Drawing { area, has_shown }) in lock(&DRAWINGS).iter() {
        if !has_shown && is_in_game(place) {
            lines += &format!("{place}: all that this drew was outside {area}\n");
        }
    }
    lines
}

/// An author can do nothing about a call in the SDK's own source.
fn is_in_game(place: Place) -> bool {
    Path::new(file!()).parent().is_none_or(|sdk| !Path::new(place.file()).starts_with(sdk))
}
