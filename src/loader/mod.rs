//! Finds, vets and opens each library once, and decides whether a function may be called.

mod attempt;
mod choose;
mod identify;
mod imports;
mod name;
mod names;
mod os;
mod pretend;
mod problem;
mod request;
mod search;
mod settings;
mod slot;
mod vet;
mod watch;

use std::ffi::c_void;
use std::fmt;
use std::path::PathBuf;
use std::ptr::NonNull;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use once_cell::race::OnceBox;

use crate::form::Form;
use crate::{Error, Library, Version};
use attempt::{Outcome, Search};
pub(crate) use problem::shown;
pub(crate) use request::{prefer_major, set_path};
pub(crate) use search::Candidate;
pub(crate) use slot::{Slot, callable};
pub use watch::watch_opening;

/// A library that was accepted. It stays open until the process ends.
pub(crate) struct Loaded {
    pub path: PathBuf,
    /// What is reported: the real version, unless `CUSHIM_PRETEND` lowers it.
    pub version: Version,
    /// What signatures and the search follow.
    pub real_version: Version,
    /// The CUDA major that it was built for, where that can be told.
    pub cuda_major: Option<u32>,
    /// We have no driver, and the library could find one for itself.
    pub must_avoid_driver: bool,
    handle: os::Handle,
}

impl fmt::Display for Loaded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is {}", shown(&self.path), self.real_version)?;
        if self.version != self.real_version {
            write!(f, ", lowered to {} by CUSHIM_PRETEND", self.version)?;
        }
        Ok(())
    }
}

/// Why a form can't be called.
#[derive(Clone, Copy)]
pub(crate) enum Absence {
    Library(&'static Error),
    OutOfRange(&'static Loaded),
    NotExported(&'static Loaded),
}

/// The function that opens a library, the first time that it is called.
///
/// Only the result for `library` is linked when that is a constant. So calls and `has!` keep theirs in a static, and a
/// program that uses the driver alone doesn't carry the search for the others.
#[inline(always)]
pub(crate) const fn opener(library: Library) -> fn() {
    match library {
        Library::Driver => || open_once(Library::Driver, attempt::first_good),
        Library::Runtime => || open_after_driver(Library::Runtime),
        Library::Cusparse => || open_after_driver(Library::Cusparse),
        Library::Nvcomp => || open_after_driver(Library::Nvcomp),
    }
}

/// The library, opened at the first call.
#[inline(always)]
pub(crate) fn load(library: Library) -> Result<&'static Loaded, &'static Error> {
    outcome(library, opener(library)).result.as_ref()
}

/// The files that the search met, best first.
pub(crate) fn candidates(library: Library) -> Vec<&'static Candidate> {
    let mut met: Vec<_> = outcome(library, opener(library)).candidates.iter().collect();
    met.sort_by_key(|candidate| candidate.rank);
    met
}

/// The form's address, if the library is loaded, its version is in the form's range and the export is there.
///
/// `open` is the library's [`opener`].
pub(crate) fn find(form: &Form, open: fn()) -> Result<NonNull<c_void>, Absence> {
    let loaded = outcome(form.library, open).result.as_ref().map_err(Absence::Library)?;
    if !form.holds_in(loaded.real_version) || loaded.version < form.since {
        return Err(Absence::OutOfRange(loaded));
    }
    loaded.handle.symbol(form.export).ok_or(Absence::NotExported(loaded))
}

/// The driver's error, if calling `form` could make its library open a driver that we refused or that is disabled.
///
/// NVIDIA's libraries ask the system loader for the driver by bare name, and crash on a damaged one.
pub(crate) fn driver_hazard(form: &Form, open: fn()) -> Option<&'static Error> {
    let loaded = outcome(form.library, open).result.as_ref().ok()?;
    let is_at_risk = loaded.must_avoid_driver && !identify::is_harmless_query(form, loaded.real_version);
    load(Library::Driver).err().filter(|_| is_at_risk)
}

/// Whether the signatures of this release are known. The driver never changes one, so any driver will do.
pub(crate) fn supports(library: Library, version: Version) -> bool {
    library == Library::Driver || library.knows_major(version.major()) && version >= library.releases()[0]
}

static OUTCOMES: [OnceLock<Outcome>; Library::ALL.len()] = [const { OnceLock::new() }; Library::ALL.len()];

#[inline(never)]
fn outcome(library: Library, open: fn()) -> &'static Outcome {
    static INTERRUPTED: OnceBox<Outcome> = OnceBox::new();

    let cell = &OUTCOMES[library as usize];
    if cell.get().is_none() {
        open();
    }
    let interrupted = || Box::new(Outcome { result: Err(problem::forked()), candidates: Vec::new() });
    cell.get().unwrap_or_else(|| INTERRUPTED.get_or_init(interrupted))
}

/// The first library loaded owns its name, so the others will share the driver that we chose.
fn open_after_driver(library: Library) {
    let _ = load(Library::Driver);
    open_once(library, choose::best);
}

/// It leaves no outcome only in a child that was forked during the search.
#[inline(never)]
fn open_once(library: Library, search: Search) {
    static SEARCHING_PROCESS: [AtomicU32; Library::ALL.len()] = [const { AtomicU32::new(0) }; Library::ALL.len()];

    // Such a child inherits the lock, but not the thread that would release it. Only Unix forks, and in
    // WebAssembly asking for the id panics.
    let this_process = if cfg!(unix) { std::process::id() } else { 1 };
    let searcher = SEARCHING_PROCESS[library as usize].compare_exchange(0, this_process, Relaxed, Relaxed);
    if searcher.is_err_and(|process| process != this_process) {
        return;
    }
    let mut searched_here = false;
    let outcome = OUTCOMES[library as usize].get_or_init(|| {
        searched_here = true;
        attempt::run(library, search)
    });
    // Only now, with no lock held: a logger may call cushim.
    if searched_here {
        log_outcome(library, outcome);
    }
}

fn log_outcome(library: Library, outcome: &Outcome) {
    for problem in outcome.candidates.iter().filter_map(|candidate| candidate.problem.as_ref()) {
        note(format_args!("passed over: {problem}"));
    }
    match &outcome.result {
        Ok(loaded) => note(format_args!("{library} {} is {}", loaded.version, shown(&loaded.path))),
        Err(why) => note(format_args!("no {library}: {why:#}")),
    }
}

#[inline(never)]
fn note(line: std::fmt::Arguments) {
    log::debug!("{line}");
}
