//! Tries the candidates in turn. A refused one is closed before the next, since the first to load owns the name.

use std::path::Path;

use super::name::Name;
use super::os::{self, Handle, PLATFORM};
use super::search::{self, Candidate, Listing, Pinned};
use super::settings::{self, Choices};
use super::vet::{self, Linkage};
use super::{Loaded, identify, imports, names, pretend, problem};
use crate::{Error, Library};

/// How the search for one library ended.
pub struct Outcome {
    pub result: Result<Loaded, Error>,
    pub candidates: Vec<Candidate>,
}

/// Lists the candidates into the vector and opens the best. The error is for when there was none at all.
pub type Search = fn(Library, &Choices, &mut Vec<Candidate>) -> Result<Loaded, Error>;

pub fn run(library: Library, search: Search) -> Outcome {
    #[cfg(windows)]
    let _meanwhile = os::dialogs::NoDialogs::begin();
    let choices = settings::take_choices(library);
    let mut candidates = Vec::new();
    let result = pretend::around(library, || {
        settings::check_enabled(library)?;
        os::check_can_load()?;
        search(library, &choices, &mut candidates).map_err(|not_found| {
            let problems = candidates.iter().filter_map(|refused| refused.problem.as_ref());
            match (problems.min_by_key(|why| problem::rank(why.kind())), &choices.pinned) {
                (Some(most_telling), _) => most_telling.clone(),
                (None, Some(pinned)) => problem::not_where_pinned(library, pinned),
                (None, None) => not_found,
            }
        })
    });
    Outcome { result, candidates }
}

/// The driver's [`Search`]: the first copy that works.
pub fn first_good(library: Library, choices: &Choices, met: &mut Vec<Candidate>) -> Result<Loaded, Error> {
    let names = wanted_names(library, choices.pinned.as_ref());
    let mut listing = Listing::of(&names);
    search::driver::list(&mut listing, choices.pinned.as_ref());
    *met = listing.found;
    for candidate in met {
        let opened = inspect_as(library, candidate).and_then(|linkage| {
            let _open_meanwhile = imports::secure(&candidate.path, &linkage)?;
            accept(library, &candidate.path, &linkage, open_inspected(candidate)?)
        });
        match opened {
            Ok(loaded) => return Ok(loaded),
            Err(why) => refuse(candidate, why),
        }
    }
    Err(problem::no_driver())
}

/// A chosen folder may hold the library under the name that linkers use.
#[inline(never)]
pub fn wanted_names(library: Library, pinned: Option<&Pinned>) -> Vec<Name> {
    let mut names = names::all(library, PLATFORM);
    if pinned.is_some() {
        names.push(names::unversioned(library, PLATFORM));
    }
    names
}

#[inline(never)]
pub fn refuse(candidate: &mut Candidate, why: Error) {
    candidate.problem = Some(if candidate.held_as.is_some() { problem::held_by_program(&why) } else { why });
}

/// Vets a candidate, and refuses one that calls itself another library.
#[inline(never)]
pub fn inspect_as(library: Library, candidate: &Candidate) -> Result<Linkage, Error> {
    let linkage = inspect(candidate)?;
    if linkage.soname.as_deref().and_then(names::owner_of).is_some_and(|owner| owner != library) {
        return Err(problem::wrong_library(library, &candidate.path));
    }
    Ok(linkage)
}

/// What the process holds is not read again: the file may have been replaced since.
#[inline(never)]
pub fn inspect(candidate: &Candidate) -> Result<Linkage, Error> {
    match candidate.held_as {
        soname @ Some(_) => Ok(Linkage { soname, ..Default::default() }),
        None => vet::vet(&candidate.path),
    }
}

#[inline(never)]
pub fn open_inspected(candidate: &Candidate) -> Result<Handle, Error> {
    let open = if candidate.held_as.is_some() { Handle::share } else { open_vetted };
    open(&candidate.path).map_err(|reason| problem::refused_by_loader(&candidate.path, &reason))
}

/// It fails with the system loader's words. Those of Windows never say which import is missing, so we add that.
pub fn open_vetted(path: &Path) -> Result<Handle, String> {
    let opened = Handle::open(path);
    #[cfg(windows)]
    let opened = opened.map_err(|reason| {
        let missing = vet::dll_imports(path).into_iter().filter(|name| os::lacks_import(path, *name));
        missing.fold(reason, |reason, name| reason + &problem::missing_import(&name))
    });
    opened
}

/// Asks an open library what it is, and closes it unless it may be used.
#[inline(never)]
pub fn accept(library: Library, path: &Path, linkage: &Linkage, handle: Handle) -> Result<Loaded, Error> {
    let (version, cuda_major) = identify::identify(library, &handle, path, linkage.soname.as_deref())?;
    Ok(Loaded { path: path.into(), version, real_version: version, cuda_major, must_avoid_driver: false, handle })
}
