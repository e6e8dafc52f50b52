//! The time that a library sees, in nanoseconds since its game began.
//!
//! It moves when the console ticks. A sleep in a call moves it at once, and the driver then lets
//! the console catch up. A library's own threads sleep until the console gets to their time, so
//! they stop in a pause and keep up with a tape.

use parking_lot::{Condvar, Mutex};
use std::cell::Cell;
use std::sync::LazyLock;
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

pub const MILLISECOND: u64 = 1_000_000;
/// A real wait ends after its time, never on it, and libraries count on `now > deadline`.
pub const LATE: u64 = 50_000;
/// So many readings with no time between them are a loop that waits for the clock.
const SPIN: u32 = 500;
/// The real time for a thread to get back to sleep, or for a call to return, before we take it to
/// be waiting for the other.
const STALL: Duration = Duration::from_millis(50);

#[derive(Default)]
struct Clock {
    now: u64,
    /// The real time at which the call that is under way began, which tells it from the next.
    call: Option<Instant>,
    /// The sleeping threads, each with its time to wake, soonest first.
    sleepers: Vec<(u64, ThreadId)>,
    /// The threads that were started or woken and have not gone to sleep since.
    awake: usize,
    threaded: bool,
}

static CLOCK: LazyLock<Mutex<Clock>> = LazyLock::new(Mutex::default);
static CHANGED: Condvar = Condvar::new();

thread_local! {
    static IS_DRIVER: Cell<bool> = const { Cell::new(false) };
    /// The last time that this thread read, and how often.
    static READINGS: Cell<(u64, u32)> = const { Cell::new((0, 0)) };
}

pub fn now() -> u64 {
    CLOCK.lock().now
}

pub fn is_threaded() -> bool {
    CLOCK.lock().threaded
}

/// Makes a call into the library, and lets any thread that it starts get going.
pub fn during<T>(call: impl FnOnce() -> T) -> T {
    IS_DRIVER.set(true);
    READINGS.set((0, 0));
    CLOCK.lock().call = Some(Instant::now());
    CHANGED.notify_all();
    let result = call();
    CLOCK.lock().call = None;
    wait_for_threads();
    result
}

/// Waits until the library's threads are all asleep, but not for long.
fn wait_for_threads() {
    let mut clock = CLOCK.lock();
    CHANGED.wait_while_for(&mut clock, |clock| clock.awake > 0, STALL);
    clock.awake = 0;
}

/// Moves on to `time`, and wakes each thread at its moment on the way.
pub fn advance(time: u64) {
    loop {
        let mut clock = CLOCK.lock();
        let Some(&(due, _)) = clock.sleepers.first().filter(|&&(due, _)| due <= time) else {
            clock.now = clock.now.max(time);
            return;
        };
        clock.sleepers.remove(0);
        clock.now = clock.now.max(due);
        clock.awake += 1;
        CHANGED.notify_all();
        drop(clock);
        wait_for_threads();
    }
}

/// The library reads the clock.
pub fn read() -> u64 {
    let time = now();
    let (last, count) = READINGS.get();
    let count = if time == last { count + 1 } else { 0 };
    READINGS.set((time, count));
    if count >= SPIN {
        sleep(MILLISECOND);
    }
    time
}

/// The library sleeps.
pub fn sleep(length: u64) {
    // A sleep in a call is exact, as tapes depend on it. A library with threads has no tapes.
    if IS_DRIVER.get() {
        return advance(now().saturating_add(length));
    }
    let mut clock = CLOCK.lock();
    let due = clock.now.saturating_add(length.max(MILLISECOND)).saturating_add(LATE);
    let sleeper = (due, thread::current().id());
    let place = clock.sleepers.partition_point(|&(other, _)| other <= due);
    clock.sleepers.insert(place, sleeper);
    clock.awake = clock.awake.saturating_sub(1);
    CHANGED.notify_all();
    while clock.sleepers.contains(&sleeper) {
        let call = clock.call;
        let stuck = |clock: &mut Clock| clock.call == call && clock.sleepers.contains(&sleeper);
        // A call that stalls is joining this thread, or wants a lock that it sleeps with. The end
        // of a call wakes nobody, so the wait may also time out long after it.
        if call.is_none() {
            CHANGED.wait(&mut clock);
        } else if CHANGED.wait_while_for(&mut clock, stuck, STALL).timed_out() && clock.call == call
        {
            clock.sleepers.retain(|other| *other != sleeper);
            clock.now = clock.now.max(due);
        }
    }
}

/// The library starts a thread.
pub fn expect_thread() {
    let mut clock = CLOCK.lock();
    clock.threaded = true;
    clock.awake += 1;
}
