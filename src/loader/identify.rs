//! Asks an open library for its version, without starting the driver.
#![allow(unsafe_code)]

use std::ffi::{OsStr, c_int, c_void};
use std::mem::transmute;
use std::path::Path;

use super::os::{Handle, PLATFORM};
use super::{names, problem, supports, vet};
use crate::form::Form;
use crate::{Error, Library, Version};

/// `CUDA_ERROR_STUB_LIBRARY`.
const STUB_STATUS: c_int = 34;

/// `cuDriverGetVersion`, `cudaRuntimeGetVersion` and `nvcompGetProperties`. The last fills two integers.
type GetVersion = unsafe extern "system" fn(*mut [u32; 2]) -> c_int;
/// `cusparseGetProperty`: 0, 1 and 2 ask for the major, minor and patch numbers.
type GetProperty = unsafe extern "system" fn(c_int, *mut u32) -> c_int;

/// The library's version and the CUDA major that it was built for, if it is a release that we may call.
pub fn identify(
    library: Library,
    handle: &Handle,
    path: &Path,
    soname: Option<&str>,
) -> Result<(Version, Option<u32>), Error> {
    let query = handle.symbol(version_function(library)).ok_or_else(|| problem::wrong_library(library, path))?;
    let (version, cuda_major) = if library == Library::Runtime && is_runtime_before_12(handle, path, soname) {
        // Its version function would start the driver. Release 11.8 was the last, and added this export.
        if handle.symbol("cudaLaunchKernelExC").is_none() {
            return Err(problem::unsupported(library, path, &"11.7 or older"));
        }
        (Version::new(11, 8), Some(11))
    } else if library == Library::Runtime
        && let Some(version) = vet::stated_runtime_version(path).map(|number| library.decode_version(number))
        && is_part_of_the_driver(version)
    {
        (version, Some(version.major()))
    } else {
        // SAFETY: `query` is this library's version function, and `handle` keeps it loaded.
        unsafe { ask(library, query.as_ptr()) }.map_err(|status| match status {
            STUB_STATUS => problem::stub(path),
            _ => problem::damaged(path, &format_args!("doesn't tell its version (status {status})")),
        })?
    };
    if supports(library, version) {
        Ok((version, cuda_major))
    } else {
        Err(problem::unsupported(library, path, &version))
    }
}

/// Whether `form` is a version function that never looks for the driver.
pub fn is_harmless_query(form: &Form, installed: Version) -> bool {
    form.export == version_function(form.library)
        && (form.library != Library::Runtime || installed.major() >= 12 && !is_part_of_the_driver(installed))
}

/// From release 13, Windows's runtime passes every call on to a DLL of the driver's, even the one for its version.
fn is_part_of_the_driver(runtime: Version) -> bool {
    cfg!(windows) && runtime.major() >= 13
}

/// cuSPARSE kept its major for CUDA 13, whose builds start at 12.6.
pub fn cuda_major_of_cusparse(version: Version) -> Option<u32> {
    match (version.major(), version.minor()) {
        (11, _) | (12, ..6) => Some(version.major()),
        (12, _) => Some(13),
        _ => None,
    }
}

fn version_function(library: Library) -> &'static str {
    match library {
        Library::Driver => "cuDriverGetVersion",
        Library::Runtime => "cudaRuntimeGetVersion",
        Library::Cusparse => "cusparseGetProperty",
        Library::Nvcomp => "nvcompGetProperties",
    }
}

/// Release 12 removed texture references, so the export tells even a renamed file.
fn is_runtime_before_12(handle: &Handle, path: &Path, soname: Option<&str>) -> bool {
    let name = names::of_major(Library::Runtime, 11, PLATFORM);
    handle.symbol("cudaBindTexture").is_some() || soname.map(OsStr::new).or(path.file_name()) == Some(name.as_ref())
}

/// Calls the version function, and fails with its status.
///
/// # Safety
/// `query` is the address of `version_function(library)` in a library that is loaded.
unsafe fn ask(library: Library, query: *mut c_void) -> Result<(Version, Option<u32>), c_int> {
    let check = |status| if status == 0 { Ok(()) } else { Err(status) };
    if library == Library::Cusparse {
        let mut numbers = [0; 3];
        for (property, number) in (0..).zip(&mut numbers) {
            // SAFETY: every release has this signature, and writes one integer.
            check(unsafe { transmute::<*mut c_void, GetProperty>(query)(property, number) })?;
        }
        let [major, minor, patch] = numbers;
        let version = Version::with_patch(major, minor, patch);
        return Ok((version, cuda_major_of_cusparse(version)));
    }
    let mut answer = [0; 2];
    // SAFETY: every release takes one pointer, and writes at most two integers.
    check(unsafe { transmute::<*mut c_void, GetVersion>(query)(&mut answer) })?;
    let [number, cudart] = answer;
    let version = library.decode_version(number);
    Ok((
        version,
        if library == Library::Nvcomp { (cudart > 0).then_some(cudart / 1000) } else { Some(version.major()) },
    ))
}
