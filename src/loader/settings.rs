//! What the program and the user chose: a library's path, and which libraries are off.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use super::search::Pinned;
use super::{os, problem};
use crate::mutex::lock;
use crate::{Error, Library};

/// What the program asked for a library. It can change until the search reads it.
pub struct Request {
    pub path: Option<PathBuf>,
    pub major: Option<u32>,
}

/// What steers one library's search.
pub struct Choices {
    pub pinned: Option<Pinned>,
    pub preferred_major: Option<u32>,
}

/// It is `None` once the search has begun.
#[inline(never)]
pub fn request(library: Library) -> MutexGuard<'static, Option<Request>> {
    static REQUESTS: [Mutex<Option<Request>>; Library::ALL.len()] =
        [const { Mutex::new(Some(Request { path: None, major: None })) }; Library::ALL.len()];

    lock(&REQUESTS[library as usize])
}

/// The program's request, and the library's variable if the program gave no path.
pub fn take_choices(library: Library) -> Choices {
    let Request { path, major } = request(library).take().unwrap_or(Request { path: None, major: None });
    let setting = if path.is_some() { "Library::set_path" } else { path_variable(library) };
    let path = path.or_else(|| full_path(&variable(setting)?));
    Choices { pinned: path.map(|path| Pinned::new(path, setting)), preferred_major: major }
}

/// The variable that holds the library's path.
pub fn path_variable(library: Library) -> &'static str {
    match library {
        Library::Driver => "CUSHIM_DRIVER",
        Library::Runtime => "CUSHIM_RUNTIME",
        Library::Cusparse => "CUSHIM_CUSPARSE",
        Library::Nvcomp => "CUSHIM_NVCOMP",
    }
}

/// A path as someone typed it, made absolute and rid of stray spaces, quotes and slashes. It is `None` if blank.
pub fn full_path(typed: &OsStr) -> Option<PathBuf> {
    let path = match typed.to_str() {
        // `set NAME="C:\my folder"` keeps the quotes, and no file's name can have any.
        Some(text) if cfg!(windows) && text.contains('"') => Path::new(text.trim_ascii().trim_matches('"')),
        Some(text) if !Path::new(typed).exists() => Path::new(text.trim_ascii()),
        _ => Path::new(typed),
    };
    if path.as_os_str().is_empty() {
        return None;
    }
    // With no working directory the path stays relative, and no file will be found there.
    let mut full = if path.is_absolute() { PathBuf::new() } else { std::env::current_dir().unwrap_or_default() };
    full.extend(path.components());
    Some(full)
}

/// Fails if `CUSHIM_DISABLE` names the library, or is malformed.
pub fn check_enabled(library: Library) -> Result<(), Error> {
    let Some(value) = variable("CUSHIM_DISABLE") else { return Ok(()) };
    match disables(&value.to_string_lossy(), library) {
        Some(false) => Ok(()),
        Some(true) => Err(problem::disabled(library)),
        None => Err(problem::bad_disable(&value)),
    }
}

/// An environment variable. A setuid program has none: its caller mustn't choose the code that it runs.
pub fn variable(name: &str) -> Option<OsString> {
    if os::is_privileged() { None } else { std::env::var_os(name) }
}

fn disables(list: &str, library: Library) -> Option<bool> {
    let mut named = false;
    for word in list.split(|c: char| c == ',' || c == ';' || c.is_ascii_whitespace()) {
        if is_one_of(word, "1 all true yes on") {
            named = true;
        } else if !word.is_empty() && !is_one_of(word, "0 none false no off") {
            named |= Library::named(word.as_bytes())? == library;
        }
    }
    Some(named)
}

#[inline(never)]
fn is_one_of(word: &str, words: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn disable_list_is_read_as_people_type_it() {
        for list in ["1", "TRUE", "nvcomp", " cuSPARSE, nvCOMP\r\n", "cudart nvcomp,"] {
            assert_eq!(disables(list, Library::Nvcomp), Some(true), "{list:?}");
        }
        for list in ["", " ", "0", "False", "driver,cusparse"] {
            assert_eq!(disables(list, Library::Nvcomp), Some(false), "{list:?}");
        }
        for list in ["2", "nvcomp,cublas", "nvcomp=1"] {
            assert_eq!(disables(list, Library::Nvcomp), None, "{list:?}");
        }
    }
}
