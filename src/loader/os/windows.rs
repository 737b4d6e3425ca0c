//! Windows's loader.
#![allow(unsafe_code)]

use std::ffi::OsString;
use std::fs::File;
use std::os::windows::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::{env, io};

pub use libloading::os::windows::Library;
use libloading::os::windows::{LOAD_LIBRARY_SEARCH_DEFAULT_DIRS, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR};

use crate::loader::name::Name;

/// The longest path, in UTF-16 units.
const LONGEST_PATH: u32 = 32_768;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetModuleHandleW(name: *const u16) -> isize;
    fn GetModuleHandleExW(flags: u32, address: *const u16, module: *mut isize) -> i32;
    fn GetModuleFileNameW(module: isize, buffer: *mut u16, capacity: u32) -> u32;
    fn GetSystemDirectoryW(buffer: *mut u16, capacity: u32) -> u32;
}

pub fn open(path: &Path) -> Result<Library, libloading::Error> {
    // Windows wants backslashes here.
    let mut path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    if path.extension().is_none() {
        // Without the dot it would add `.dll`, and load another file.
        path.as_mut_os_string().push(".");
    }
    // These flags keep the working directory out of the search for its imports.
    let flags = LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS;
    // SAFETY: this runs the initialisers of a vetted file installed or chosen as NVIDIA's, as linking to it would.
    unsafe { Library::load_with_flags(path, flags) }
}

/// Whether the loader finds no file for this import of a DLL.
pub fn lacks_import(dll: &Path, name: Name) -> bool {
    let lower = name.to_ascii_lowercase();
    // These are no files: the loader maps them to parts of Windows.
    let is_api_set = lower.starts_with("api-ms-") || lower.starts_with("ext-ms-");
    let folders = [dll.parent().map(Path::to_owned), program_folder(), system_folder()];
    !is_api_set
        && !folders.iter().flatten().any(|folder| folder.join(&*name).exists())
        && in_process(&[name]).is_empty()
}

pub fn share(path: &Path) -> Result<Library, libloading::Error> {
    Library::open_already_loaded(path)
}

/// The loaded modules that have one of these names.
pub fn in_process(names: &[Name]) -> Vec<(Name, PathBuf)> {
    let path_of = |name: &Name| {
        let wide: Vec<u16> = name.encode_utf16().chain([0]).collect();
        // SAFETY: the name ends in a zero.
        let module = unsafe { GetModuleHandleW(wide.as_ptr()) };
        file_of(module)
    };
    names.iter().filter_map(|name| Some((*name, path_of(name)?))).collect()
}

/// The program or DLL that holds cushim.
pub fn this_object() -> Option<PathBuf> {
    const FROM_ADDRESS_WITH_NO_NEW_REFERENCE: u32 = 4 | 2;
    let mut module = 0;
    // SAFETY: with these flags the second argument is only compared, and the third is a place for one handle.
    unsafe { GetModuleHandleExW(FROM_ADDRESS_WITH_NO_NEW_REFERENCE, this_object as *const u16, &mut module) };
    file_of(module)
}

fn file_of(module: isize) -> Option<PathBuf> {
    // SAFETY: the buffer has that capacity, and a module unloaded meanwhile only makes the call fail.
    (module != 0).then(|| path_from(|buffer| unsafe { GetModuleFileNameW(module, buffer, LONGEST_PATH) }))?
}

/// System32, then `PATH`. What a DLL, `asker`, looks for may also come from the program's folder and the working one.
pub fn loader_folders(_: &[Name], asker: Option<&Path>) -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = [asker.and_then(|_| program_folder()), system_folder(), asker.map(|_| ".".into())];
    folders.into_iter().flatten().chain(env::split_paths(&path)).collect()
}

fn program_folder() -> Option<PathBuf> {
    Some(env::current_exe().ok()?.parent()?.into())
}

fn system_folder() -> Option<PathBuf> {
    // SAFETY: the buffer has that capacity.
    path_from(|buffer| unsafe { GetSystemDirectoryW(buffer, LONGEST_PATH) })
}

pub fn is_privileged() -> bool {
    false
}

pub fn open_without_blocking(path: &Path) -> io::Result<File> {
    File::open(path)
}

/// Calls `fill` with room for `LONGEST_PATH` units. It returns how many it wrote, or zero.
fn path_from(fill: impl FnOnce(*mut u16) -> u32) -> Option<PathBuf> {
    let mut buffer = vec![0; LONGEST_PATH as usize];
    let length = fill(buffer.as_mut_ptr()) as usize;
    buffer.get(..length).filter(|path| !path.is_empty()).map(|path| OsString::from_wide(path).into())
}
