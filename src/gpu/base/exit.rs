//! Keeps other threads out of NVIDIA's libraries while the process exits.
//!
//! `exit` runs the libraries' destructors and stops no thread, so a call under way would use what they free. Handlers
//! run in reverse order of registration. Ours therefore comes first: it lets the calls under way end, and holds up new
//! ones.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};
use std::{process, thread};

use crate::{Error, ErrorKind, Result};

/// The longest that either side waits for the other: a call may be stuck behind a kernel, and a later handler may join
/// a thread that is held up.
pub(crate) const PATIENCE: Duration = Duration::from_secs(5);

static BUSY_THREADS: AtomicUsize = AtomicUsize::new(0);
static IS_EXITING: AtomicBool = AtomicBool::new(false);
/// The exit calls this after other threads' calls, and lets teams' threads work meanwhile.
#[cfg(feature = "collective")]
pub(crate) static WAIT_FOR_TEAMS: std::sync::OnceLock<fn()> = std::sync::OnceLock::new();
#[cfg(feature = "collective")]
static IS_PAST_TEAMS: AtomicBool = AtomicBool::new(false);
/// A forked child inherits the handler and the count, but not the threads.
static PROCESS: AtomicU32 = AtomicU32::new(0);

thread_local! {
    static DEPTH: Cell<usize> = const { Cell::new(0) };
}

/// While it lives, the process's exit waits for this thread.
pub(crate) struct Busy(PhantomData<*const ()>);

/// Begins a stretch of calls into a library. Once another thread has begun the exit, this one normally ends here.
#[inline]
pub(crate) fn busy() -> Result<Busy> {
    busy_unless(&IS_EXITING)
}

/// As `busy`, for a team's own thread. It must be able to leave or abort while the exit waits for the device.
#[cfg(feature = "collective")]
pub(crate) fn busy_for_team() -> Result<Busy> {
    busy_unless(&IS_PAST_TEAMS)
}

/// Whether a team's thread must give up what it is waiting for.
#[cfg(feature = "collective")]
pub(crate) fn is_past_teams() -> bool {
    IS_PAST_TEAMS.load(SeqCst)
}

pub(crate) fn refusal() -> Error {
    Error::new(ErrorKind::Other, "the process is exiting")
}

#[inline]
fn busy_unless(is_too_late: &AtomicBool) -> Result<Busy> {
    let depth = DEPTH.replace(DEPTH.get() + 1);
    let busy = Busy(PhantomData);
    if depth == 0 {
        BUSY_THREADS.fetch_add(1, SeqCst);
        if is_too_late.load(SeqCst) {
            drop(busy);
            thread::sleep(PATIENCE);
            return Err(refusal());
        }
    }
    Ok(busy)
}

impl Drop for Busy {
    #[inline]
    fn drop(&mut self) {
        if DEPTH.replace(DEPTH.get() - 1) == 1 {
            BUSY_THREADS.fetch_sub(1, SeqCst);
        }
    }
}

/// Has the process's exit wait for calls that another thread has yet to begin.
#[cfg(feature = "collective")]
pub(crate) struct Errand(());

#[cfg(feature = "collective")]
impl Errand {
    pub fn new() -> Self {
        BUSY_THREADS.fetch_add(1, SeqCst);
        Self(())
    }
}

#[cfg(feature = "collective")]
impl Drop for Errand {
    fn drop(&mut self) {
        BUSY_THREADS.fetch_sub(1, SeqCst);
    }
}

/// The kinds of call that have been made. A library registers more destructors in the first call of a kind.
pub(crate) struct FirstCalls(AtomicU64);

impl FirstCalls {
    pub const fn new() -> Self {
        Self(AtomicU64::new(0))
    }

    /// Follows each call, whose `kind` is under 64. After the first, it puts our handler ahead again.
    #[inline]
    pub fn note(&self, kind: u32) {
        let bit = 1 << kind;
        if self.0.load(SeqCst) & bit == 0 && self.0.fetch_or(bit, SeqCst) & bit == 0 {
            register();
        }
    }
}

/// Starts a thread that calls the driver, in stretches of `busy`. It gives `None` if the system refuses.
pub(crate) fn spawn(name: &str, work: Box<dyn FnOnce() + Send>) -> Option<thread::JoinHandle<()>> {
    static DRIVER: FirstCalls = FirstCalls::new();
    DRIVER.note(0);
    thread::Builder::new().name(name.into()).spawn(work).ok()
}

/// Windows ends the other threads before it unloads a library, and NVIDIA's libraries load nowhere else.
#[cold]
fn register() {
    PROCESS.store(process::id(), SeqCst);
    #[cfg(target_os = "linux")]
    {
        unsafe extern "C" {
            fn atexit(handler: extern "C" fn()) -> i32;
        }
        // SAFETY: the handler is a plain function that doesn't unwind. A refusal only leaves the exit unguarded.
        unsafe { atexit(wait_for_calls) };
    }
}

#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(crate) extern "C" fn wait_for_calls() {
    if PROCESS.load(SeqCst) != process::id() || IS_EXITING.swap(true, SeqCst) {
        return;
    }
    // This thread stays free to call, as a later handler may.
    let own = usize::from(DEPTH.replace(DEPTH.get() + 1) > 0);
    wait_for_all_but(own, PATIENCE);
    #[cfg(feature = "collective")]
    if let Some(wait_for_teams) = WAIT_FOR_TEAMS.get() {
        wait_for_teams();
        // Ranks that were behind the device's work finish leaving, and then those that wait for other ranks abort.
        wait_for_all_but(own, PATIENCE / 2);
        IS_PAST_TEAMS.store(true, SeqCst);
        wait_for_all_but(own, PATIENCE / 2);
    }
}

fn wait_for_all_but(own: usize, patience: Duration) {
    let deadline = Instant::now() + patience;
    while BUSY_THREADS.load(SeqCst) > own && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(1));
    }
}
