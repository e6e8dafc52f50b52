//! The C library's clocks, sleeps and threads, on the console's [`clock`].

use crate::students::run::clock::{self, MILLISECOND};
use crate::students::system::{Shim, fail};
use libc::{clockid_t, timespec, timeval};
use std::ffi::{c_int, c_uint, c_void};
use std::mem::MaybeUninit;
use std::ptr;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

const SECOND: u64 = 1000 * MILLISECOND;
static SEED: AtomicU32 = AtomicU32::new(0);
/// Counts the signals to all condition variables.
static SIGNALS: AtomicU64 = AtomicU64::new(0);

// An optional reference is passed as a pointer that may be null, so reading it needs no `unsafe`.
type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;
type Time<'a> = Option<&'a timespec>;
type Limit<'a> = Option<&'a mut timeval>;
type Set = *mut libc::fd_set;
type Condition = *mut libc::pthread_cond_t;
type Mutex = *mut libc::pthread_mutex_t;
type Id = *mut libc::pthread_t;
type Options = *const libc::pthread_attr_t;
type Run = Option<extern "C" fn(*mut c_void) -> *mut c_void>;

pub fn shims(seed: u32) -> Vec<Shim> {
    SEED.store(seed, Relaxed);
    vec![
        ("time", time as _),
        ("gettimeofday", gettimeofday as _),
        ("clock_gettime", clock_gettime as _),
        ("timespec_get", timespec_get as _),
        ("clock", processor_clock as _),
        ("sleep", sleep as _),
        ("usleep", usleep as _),
        ("nanosleep", nanosleep as _),
        ("thrd_sleep", nanosleep as _),
        ("clock_nanosleep", clock_nanosleep as _),
        ("select", select as _),
        ("poll", poll as _),
        ("pthread_create", pthread_create as _),
        ("thrd_create", thrd_create as _),
        ("pthread_cond_timedwait", timedwait as _),
        ("pthread_cond_clockwait", clockwait as _),
        ("pthread_cond_signal", signal as _),
        ("pthread_cond_broadcast", signal as _),
    ]
}

/// What a clock reads as the game begins. It follows the seed, and so does `srand(time(NULL))`.
fn origin(id: clockid_t) -> u64 {
    let seed = u64::from(SEED.load(Relaxed));
    match id {
        libc::CLOCK_REALTIME | libc::CLOCK_REALTIME_COARSE | libc::CLOCK_TAI => {
            (1_000_000_000 + seed % 500_000_000) * SECOND
        }
        libc::CLOCK_PROCESS_CPUTIME_ID | libc::CLOCK_THREAD_CPUTIME_ID => {
            (1 + seed % 10_000) * 1000
        }
        // Small enough for milliseconds in an `int`.
        _ => (1000 + seed % 500_000) * SECOND,
    }
}

fn read(id: clockid_t) -> timespec {
    let time = origin(id).saturating_add(clock::read());
    timespec { tv_sec: (time / SECOND) as _, tv_nsec: (time % SECOND) as _ }
}

fn nanoseconds(time: timespec) -> u64 {
    (time.tv_sec.max(0) as u64).saturating_mul(SECOND).saturating_add(time.tv_nsec.max(0) as u64)
}

fn until(id: clockid_t, time: timespec) -> u64 {
    nanoseconds(time).saturating_sub(origin(id)).saturating_sub(clock::now())
}

/// False for a null pointer.
fn store<T>(out: Out<T>, value: T) -> bool {
    out.map(|out| out.write(value)).is_some()
}

extern "C" fn time(out: Out<libc::time_t>) -> libc::time_t {
    let seconds = read(libc::CLOCK_REALTIME).tv_sec;
    store(out, seconds);
    seconds
}

extern "C" fn gettimeofday(out: Out<timeval>, _zone: *mut c_void) -> c_int {
    let timespec { tv_sec, tv_nsec } = read(libc::CLOCK_REALTIME);
    store(out, timeval { tv_sec, tv_usec: tv_nsec / 1000 });
    0
}

extern "C" fn clock_gettime(id: clockid_t, out: Out<timespec>) -> c_int {
    if store(out, read(id)) { 0 } else { fail(libc::EFAULT) }
}

extern "C" fn timespec_get(out: Out<timespec>, base: c_int) -> c_int {
    if store(out, read(libc::CLOCK_REALTIME)) { base } else { 0 }
}

extern "C" fn processor_clock() -> libc::clock_t {
    (nanoseconds(read(libc::CLOCK_PROCESS_CPUTIME_ID)) / 1000) as _
}

extern "C" fn sleep(seconds: c_uint) -> c_uint {
    clock::sleep(u64::from(seconds) * SECOND);
    0
}

extern "C" fn usleep(microseconds: c_uint) -> c_int {
    clock::sleep(u64::from(microseconds) * 1000);
    0
}

extern "C" fn nanosleep(length: Time, _left: *mut timespec) -> c_int {
    let Some(&length) = length else { return fail(libc::EFAULT) };
    clock::sleep(nanoseconds(length));
    0
}

extern "C" fn clock_nanosleep(id: clockid_t, flags: c_int, time: Time, _: *mut timespec) -> c_int {
    let Some(&time) = time else { return libc::EFAULT };
    let is_length = flags & libc::TIMER_ABSTIME == 0;
    clock::sleep(if is_length { nanoseconds(time) } else { until(id, time) });
    0
}

unsafe extern "C" fn select(count: c_int, read: Set, write: Set, error: Set, most: Limit) -> c_int {
    if let (0, Some(&timeval { tv_sec, tv_usec })) = (count, most.as_deref()) {
        clock::sleep(nanoseconds(timespec { tv_sec, tv_nsec: tv_usec.saturating_mul(1000) }));
        return 0;
    }
    // SAFETY: the caller's arguments.
    unsafe { libc::select(count, read, write, error, most.map_or(ptr::null_mut(), ptr::from_mut)) }
}

unsafe extern "C" fn poll(files: *mut libc::pollfd, count: libc::nfds_t, millis: c_int) -> c_int {
    if count == 0 && millis >= 0 {
        clock::sleep(millis as u64 * MILLISECOND);
        return 0;
    }
    // SAFETY: the caller's arguments.
    unsafe { libc::poll(files, count, millis) }
}

unsafe extern "C" fn pthread_create(id: Id, how: Options, run: Run, data: *mut c_void) -> c_int {
    let Some(run) = run else { return libc::EINVAL };
    clock::expect_thread();
    // SAFETY: the caller's arguments.
    unsafe { libc::pthread_create(id, how, run, data) }
}

unsafe extern "C" fn thrd_create(id: Id, run: Run, data: *mut c_void) -> c_int {
    const THRD_ERROR: c_int = 2;
    // SAFETY: a C11 thread is a POSIX thread whose result is the low half of the register.
    let error = unsafe { pthread_create(id, ptr::null(), run, data) };
    if error == 0 { 0 } else { THRD_ERROR }
}

unsafe extern "C" fn signal(condition: Condition) -> c_int {
    SIGNALS.fetch_add(1, Relaxed);
    // SAFETY: the caller's argument. Waking more threads than were asked for is allowed.
    unsafe { libc::pthread_cond_broadcast(condition) }
}

unsafe extern "C" fn timedwait(condition: Condition, mutex: Mutex, time: Time) -> c_int {
    let Some(&deadline) = time else { return libc::EINVAL };
    // The variable doesn't tell which clock it uses, but the two clocks are decades apart.
    let is_date = nanoseconds(deadline) >= origin(libc::CLOCK_REALTIME) / 2;
    let id = if is_date { libc::CLOCK_REALTIME } else { libc::CLOCK_MONOTONIC };
    // SAFETY: the caller's arguments.
    unsafe { clockwait(condition, mutex, id, time) }
}

/// Sleeps in short steps. A signal to any variable ends the wait, as C allows spurious wake-ups.
unsafe extern "C" fn clockwait(_: Condition, mutex: Mutex, id: clockid_t, time: Time) -> c_int {
    let Some(&time) = time else { return libc::EINVAL };
    let signals = SIGNALS.load(Relaxed);
    let deadline = nanoseconds(time).saturating_sub(origin(id));
    // SAFETY: the caller holds the mutex.
    unsafe { libc::pthread_mutex_unlock(mutex) };
    // Even a deadline that has passed takes some time.
    loop {
        clock::sleep(until(id, time).saturating_add(clock::LATE).min(16 * MILLISECOND));
        if SIGNALS.load(Relaxed) != signals || clock::now() > deadline {
            break;
        }
    }
    // SAFETY: and gets it back.
    unsafe { libc::pthread_mutex_lock(mutex) };
    if until(id, time) == 0 { libc::ETIMEDOUT } else { 0 }
}
