//! Picks the best copy of a library other than the driver. A program that uses only the driver doesn't link this.

use std::path::{Path, PathBuf};
use std::slice;

use super::attempt::{accept, inspect, inspect_as, open_inspected, open_vetted, refuse, wanted_names};
use super::name::Name;
use super::os::{self, Handle, PLATFORM};
use super::search::rank::Criteria;
use super::search::{Candidate, Listing, installs};
use super::settings::Choices;
use super::{Loaded, imports, load, names, problem, shown, vet};
use crate::{Error, ErrorKind, Library};

/// The [`Search`](super::attempt::Search) of these libraries.
pub fn best(library: Library, choices: &Choices, met: &mut Vec<Candidate>) -> Result<Loaded, Error> {
    let driver = load(Library::Driver);
    let driver_major = driver.ok().map(|driver| driver.real_version.major());
    let criteria = Criteria { library, driver_major, preferred_major: choices.preferred_major };
    let names = wanted_names(library, choices.pinned.as_ref());
    let mut listing = Listing::of(&names);
    installs::list(&mut listing, library, choices.pinned.as_ref());
    *met = listing.found;
    if met.len() > 1 {
        met.iter_mut().for_each(|candidate| candidate.rank = criteria.estimate(candidate));
    }

    // A trial makes a copy's rank exact. If another may then be better, it is closed, and may get one more turn.
    let mut had_trial = vec![!criteria.can_open_on_trial(); met.len()];
    while let Some(index) = leader(met) {
        let candidate = &mut met[index];
        match open(library, candidate, driver.err()) {
            Err(why) => refuse(candidate, why),
            Ok(loaded) if std::mem::replace(&mut had_trial[index], true) => return Ok(loaded),
            Ok(loaded) => {
                candidate.rank = criteria.rank(candidate, loaded.version, loaded.cuda_major);
                if leader(met) == Some(index) {
                    return Ok(loaded);
                }
            }
        }
    }
    Err(problem::not_found(library, driver_major))
}

/// The best that hasn't been refused, and of equals the first.
fn leader(met: &[Candidate]) -> Option<usize> {
    (0..met.len()).filter(|&index| met[index].problem.is_none()).min_by_key(|&index| met[index].rank)
}

fn open(library: Library, candidate: &Candidate, driver_error: Option<&Error>) -> Result<Loaded, Error> {
    let path = &candidate.path;
    let linkage = inspect_as(library, candidate)?;
    vet::check_is_no_stub(path)?;
    if let Some(driver_error) = driver_error
        && linkage.needs_driver
    {
        return Err(problem::needs_driver(path, driver_error));
    }
    let _open_meanwhile = imports::secure(path, &linkage)?;
    let handle = match &linkage.jit_link {
        Some(jit_link) => open_after_jit_link(path, jit_link)?,
        None => open_inspected(candidate)?,
    };
    let mut loaded = accept(library, path, &linkage, handle)?;
    let is_turned_off = |why: &Error| matches!(why.kind(), ErrorKind::Disabled | ErrorKind::BadSetting);
    loaded.must_avoid_driver = driver_error.is_some_and(|why| is_turned_off(why) || reaches_a_driver(path));
    Ok(loaded)
}

/// Opens nvJitLink first and by full path, so that the system loader never meets a damaged or outdated copy.
fn open_after_jit_link(path: &Path, name: &Name) -> Result<Handle, Error> {
    let mut listing = Listing::of(slice::from_ref(name));
    installs::list_jit_links(&mut listing, path);
    let mut first_failure = None;
    for jit_link in &listing.found {
        let vetted = inspect(jit_link).and_then(|_| vet::check_is_no_stub(&jit_link.path));
        let failure = match vetted.and_then(|()| open_inspected(jit_link)) {
            // Once the dependent is open, it keeps nvJitLink loaded.
            Ok(_open_meanwhile) => match open_vetted(path) {
                Ok(handle) => return Ok(handle),
                Err(reason) => {
                    let (tried, reason) = (shown(&jit_link.path), shown(&reason));
                    problem::needs_jit_link(path, name, format_args!("and doesn't load with {tried}: {reason}"))
                }
            },
            Err(why) if why.kind() == ErrorKind::Stub => problem::needs_stub(path, name, &why),
            Err(why) => problem::needs_jit_link(path, name, format_args!("and {why}")),
        };
        first_failure.get_or_insert(failure);
    }
    Err(first_failure.unwrap_or_else(|| problem::needs_jit_link(path, name, format_args!("which was not found"))))
}

/// Whether the system loader, asked by this loaded library for the driver by bare name, would meet any file at all.
fn reaches_a_driver(library: &Path) -> bool {
    let names = [names::of_major(Library::Driver, 0, PLATFORM)];
    // Unlike our search, the system loader follows a relative folder.
    let is_in = |folder: &PathBuf| folder.join(&*names[0]).exists();
    !os::in_process(&names).is_empty() || os::loader_folders(&names, Some(library)).iter().any(is_in)
}
