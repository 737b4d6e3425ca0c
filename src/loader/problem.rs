//! The words for each way in which loading fails.

use std::ffi::OsStr;
use std::fmt::{self, Arguments, Display, Write};
use std::io;
use std::path::Path;

use super::search::Pinned;
use super::settings::path_variable;
use super::{names, os};
use crate::{Error, ErrorKind, Library};

const INSTALL_DRIVER: &str =
    "install NVIDIA's driver; in a container, pass the GPU through (with Docker, `--gpus all`)";
const AVOID_STUBS: &str = "install the real library, and keep the toolkit's `stubs` folder for linking only";

/// A path or other text from outside, which prints with its control characters escaped.
pub fn shown(text: &(impl AsRef<OsStr> + ?Sized)) -> Shown<'_> {
    Shown(text.as_ref())
}

pub struct Shown<'a>(&'a OsStr);

impl Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for c in self.0.to_string_lossy().chars() {
            if c.is_control() { write!(f, "\\u{{{:x}}}", u32::from(c))? } else { f.write_char(c)? }
        }
        Ok(())
    }
}

struct SupportedNames(Library);

impl Display for SupportedNames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for name in &names::supported(self.0, os::PLATFORM) {
            f.write_str(std::mem::replace(&mut separator, " or "))?;
            f.write_str(name)?;
        }
        Ok(())
    }
}

/// How much a refusal says about why there is no library. Lower is more.
pub fn rank(kind: ErrorKind) -> u8 {
    match kind {
        ErrorKind::MissingDependency => 0,
        ErrorKind::UnsupportedVersion => 1,
        ErrorKind::Damaged => 2,
        ErrorKind::Stub => 3,
        _ => 4,
    }
}

pub fn no_driver() -> Error {
    nowhere(Library::Driver, &INSTALL_DRIVER)
}

pub fn not_found(library: Library, driver_major: Option<u32>) -> Error {
    let package = match library {
        Library::Runtime => "cuda-runtime",
        Library::Nvcomp => "libnvcomp",
        _ => library.name(),
    };
    let build = match (library, driver_major) {
        (Library::Nvcomp, Some(13..)) => "-cu13",
        (Library::Runtime | Library::Cusparse, Some(..12)) => "-cu11",
        _ => "-cu12",
    };
    let variable = path_variable(library);
    let remedy = format!("run `pip install nvidia-{package}{build}`, or set {variable} to its file or folder");
    nowhere(library, &remedy)
}

fn nowhere(library: Library, remedy: &dyn Display) -> Error {
    let names = SupportedNames(library);
    let path = super::settings::variable("CUSHIM_PATH").unwrap_or_default();
    let note = if path.is_empty() { "" } else { ", not even in CUSHIM_PATH, whose folders are separated as in PATH: " };
    worded(
        ErrorKind::NotFound,
        &format_args!("the {library} library ({names}) was not found{note}{}", shown(&path)),
        remedy,
    )
}

pub fn not_where_pinned(library: Library, Pinned { path, is_folder, setting }: &Pinned) -> Error {
    let names = SupportedNames(library);
    let barrier = std::fs::metadata(path.join(".")).err().filter(|why| why.kind() == io::ErrorKind::PermissionDenied);
    let (fault, detail): (_, &dyn Display) = match &barrier {
        Some(why) => ("can't be read: ", why),
        None if *is_folder => ("holds no ", &names),
        None => ("doesn't exist", &""),
    };
    let remedy = "name the library's file or folder, or leave it unset";
    worded(ErrorKind::NotFound, &format_args!("{setting} names {}, which {fault}{detail}", shown(path)), &remedy)
}

pub fn disabled(library: Library) -> Error {
    worded(
        ErrorKind::Disabled,
        &format_args!("CUSHIM_DISABLE turns the {library} library off"),
        &"unset CUSHIM_DISABLE",
    )
}

pub fn bad_disable(value: &OsStr) -> Error {
    worded(
        ErrorKind::BadSetting,
        &format_args!("CUSHIM_DISABLE is \"{}\", which is not 1, 0 or a list of libraries", shown(value)),
        &"list any of driver, runtime, cusparse and nvcomp, with commas",
    )
}

pub fn forked() -> Error {
    let message = "this process was forked while another thread was loading NVIDIA's libraries";
    worded(ErrorKind::Forked, &message, &"fork before other threads use cushim, or start the child as a new program")
}

pub fn empty_path(library: Library) -> Error {
    Error::new(ErrorKind::InvalidInput, format!("the path given for the {library} library is empty"))
}

/// `method` was called with `wanted` after the search.
pub fn too_late(library: Library, method: &str, wanted: &dyn Display, loaded: Option<&Path>) -> Error {
    let fault = match loaded {
        Some(loaded) => format!("{wanted} can't be used: {} is already loaded as the {library} library", shown(loaded)),
        None => format!("{wanted} can't be used: the search for the {library} library has already failed"),
    };
    worded(ErrorKind::InvalidInput, &fault, &format_args!("call Library::{method} before anything else in cushim"))
}

pub fn no_such_major(library: Library, major: u32) -> Error {
    let (oldest, newest) = library.known_span();
    let message = match library {
        Library::Driver => "the driver must match the kernel module, so no major can be preferred".into(),
        _ => format!("{major} is not a major of {library}: this program knows {} to {newest}", oldest.major()),
    };
    Error::new(ErrorKind::InvalidInput, message)
}

pub fn damaged(path: &Path, fault: &dyn Display) -> Error {
    of_file(ErrorKind::Damaged, path, fault, &"reinstall it or remove it")
}

pub fn wrong_architecture(path: &Path) -> Error {
    let remedy = "install the 64-bit build for this machine";
    of_file(ErrorKind::WrongArchitecture, path, &"was built for another processor or word size", &remedy)
}

pub fn wrong_library(library: Library, path: &Path) -> Error {
    of_file(
        ErrorKind::WrongLibrary,
        path,
        &format_args!("is not the {library} library"),
        &format_args!("point {} at the right file", path_variable(library)),
    )
}

pub fn stub(path: &Path) -> Error {
    of_file(ErrorKind::Stub, path, &"is the toolkit's link stub, not a driver", &INSTALL_DRIVER)
}

pub fn library_stub(path: &Path) -> Error {
    of_file(ErrorKind::Stub, path, &"is the toolkit's link stub, not a working library", &AVOID_STUBS)
}

pub fn needs_stub(path: &Path, name: &str, why: &Error) -> Error {
    of_file(ErrorKind::Stub, path, &format_args!("needs {name}, and {why}"), &AVOID_STUBS)
}

pub fn needs_damaged(path: &Path, name: &str, why: &Error) -> Error {
    of_file(ErrorKind::MissingDependency, path, &format_args!("needs {name}, and {why}"), &"reinstall what it needs")
}

pub fn unsupported(library: Library, path: &Path, version: &dyn Display) -> Error {
    let (oldest, newest) = library.known_span();
    of_file(
        ErrorKind::UnsupportedVersion,
        path,
        &format_args!("is {library} {version}, and this program knows {oldest} to {newest}.x"),
        &"install a release in that range, or update the program",
    )
}

/// The system loader refused a file that is whole. Its words differ by system, so they are passed on unread.
pub fn refused_by_loader(path: &Path, reason: &str) -> Error {
    of_file(
        ErrorKind::MissingDependency,
        path,
        &format_args!("needs something that is missing or too old: {}", shown(reason)),
        &"install what it needs",
    )
}

/// A clause to follow the system loader's words.
#[cfg(windows)]
pub fn missing_import(name: &str) -> String {
    let is_microsofts = ["msvcp", "vcruntime"].iter().any(|start| name.to_ascii_lowercase().starts_with(start));
    let package = if is_microsofts { ", of the Visual C++ Redistributable," } else { "" };
    format!("; {name:?}{package} is not beside it, beside the program or in System32")
}

pub fn needs_driver(path: &Path, driver_error: &Error) -> Error {
    of_file(
        ErrorKind::MissingDependency,
        path,
        &format_args!("can't load without the driver: {driver_error}"),
        &driver_error.remedy().unwrap_or(INSTALL_DRIVER),
    )
}

/// `reason` continues the sentence after the name.
pub fn needs_jit_link(path: &Path, name: &str, reason: Arguments) -> Error {
    let remedy = "install the nvJitLink of the same CUDA release or a newer one: pip has it as nvidia-nvjitlink-cu12, and for CUDA 13 as nvidia-nvjitlink";
    of_file(ErrorKind::MissingDependency, path, &format_args!("needs {name}, {reason}"), &remedy)
}

/// Adds that the refused file is one that we can't unload.
pub fn held_by_program(problem: &Error) -> Error {
    worded(
        problem.kind(),
        &format_args!("{problem}; the program had already loaded it"),
        &"keep the program from linking to it or preloading it",
    )
}

#[inline(never)]
fn of_file(kind: ErrorKind, path: &Path, fault: &dyn Display, remedy: &dyn Display) -> Error {
    worded(kind, &format_args!("{} {fault}", shown(path)), remedy)
}

#[inline(never)]
fn worded(kind: ErrorKind, message: &dyn Display, remedy: &dyn Display) -> Error {
    Error::with_remedy(kind, format!("{message}"), format!("{remedy}"))
}
