//! The time that a library sees, in nanoseconds since its game began.
//!
//! It moves when the console ticks. A sleep in a call moves it at once, and the driver then lets
//! the console catch up. A library's own threads sleep until the console gets to their time, so
//! they stop in a pause and keep up with a tape.

use std::cell::Cell;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::Duration;

pub(super) const MILLISECOND: u64 = 1_000_000;
/// So many readings with no time between them are a loop that waits for the clock.
const SPIN: u32 = 500;
/// The real time for a thread to get back to sleep, or for a call to return, before we take it to
/// be waiting for the other.
const STALL: Duration = Duration::from_millis(50);

struct Clock {
    now: u64,
    /// The number of the call that is under way.
    call: Option<u64>,
    calls: u64,
    sleepers: Vec<(u64, ThreadId)>,
    /// The threads that were started or woken and have not gone to sleep since.
    awake: usize,
    threaded: bool,
}

static CLOCK: Mutex<Clock> = Mutex::new(Clock {
    now: 0,
    call: None,
    calls: 0,
    sleepers: Vec::new(),
    awake: 0,
    threaded: false,
});
static CHANGED: Condvar = Condvar::new();

thread_local! {
    static IS_DRIVER: Cell<bool> = const { Cell::new(false) };
    /// The last time that this thread read, and how often.
    static READINGS: Cell<(u64, u32)> = const { Cell::new((0, 0)) };
}

type Locked = MutexGuard<'static, Clock>;

fn lock() -> Locked {
    CLOCK.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn now() -> u64 {
    lock().now
}

pub(super) fn is_threaded() -> bool {
    lock().threaded
}

/// Makes a call into the library, and lets any thread that it starts get going.
pub(super) fn during<T>(call: impl FnOnce() -> T) -> T {
    IS_DRIVER.set(true);
    READINGS.set((0, 0));
    let mut clock = lock();
    clock.calls += 1;
    clock.call = Some(clock.calls);
    if clock.threaded {
        CHANGED.notify_all();
    }
    drop(clock);
    let result = call();
    let mut clock = lock();
    clock.call = None;
    drop(settle(clock));
    result
}

fn settle(clock: Locked) -> Locked {
    let waited = CHANGED.wait_timeout_while(clock, STALL, |clock| clock.awake > 0);
    let mut clock = waited.unwrap_or_else(PoisonError::into_inner).0;
    clock.awake = 0;
    clock
}

/// Moves on to `time`, and wakes each thread at its moment on the way.
pub(super) fn advance(time: u64) {
    let mut clock = lock();
    while let Some(first) = (0..clock.sleepers.len())
        .min_by_key(|&place| clock.sleepers[place].0)
        .filter(|&place| clock.sleepers[place].0 <= time)
    {
        let (due, _) = clock.sleepers.remove(first);
        (clock.now, clock.awake) = (clock.now.max(due), clock.awake + 1);
        CHANGED.notify_all();
        clock = settle(clock);
    }
    clock.now = clock.now.max(time);
}

/// The library reads the clock.
pub(super) fn read() -> u64 {
    let (time, (last, count)) = (now(), READINGS.get());
    let count = if time == last { count + 1 } else { 0 };
    READINGS.set((time, count));
    if count >= SPIN {
        sleep(MILLISECOND);
    }
    time
}

/// The library sleeps.
pub(super) fn sleep(length: u64) {
    if IS_DRIVER.get() {
        return advance(now().saturating_add(length));
    }
    let mut clock = lock();
    let sleeper = (clock.now.saturating_add(length.max(MILLISECOND)), thread::current().id());
    clock.sleepers.push(sleeper);
    clock.awake = clock.awake.saturating_sub(1);
    CHANGED.notify_all();
    while clock.sleepers.contains(&sleeper) {
        let Some(call) = clock.call else {
            clock = CHANGED.wait(clock).unwrap_or_else(PoisonError::into_inner);
            continue;
        };
        let stuck =
            |clock: &mut Clock| clock.call == Some(call) && clock.sleepers.contains(&sleeper);
        let waited = CHANGED.wait_timeout_while(clock, STALL, stuck);
        let (locked, wait) = waited.unwrap_or_else(PoisonError::into_inner);
        clock = locked;
        // The call is joining this thread, or wants a lock that it sleeps with.
        if wait.timed_out() {
            clock.sleepers.retain(|other| *other != sleeper);
            clock.now = clock.now.max(sleeper.0);
        }
    }
}

/// The library starts a thread.
pub(super) fn expect_thread() {
    let mut clock = lock();
    (clock.threaded, clock.awake) = (true, clock.awake + 1);
}
