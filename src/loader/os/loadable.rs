//! Systems that can load NVIDIA's libraries.
#![allow(unsafe_code)]

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod native;

use std::ffi::c_void;
use std::path::Path;
use std::ptr::NonNull;

#[cfg(windows)]
pub use native::lacks_import;
pub use native::{in_process, is_privileged, loader_folders, open_without_blocking, this_object};

pub fn check_can_load() -> crate::Result<()> {
    Ok(())
}

/// Keeps a library loaded until it is dropped.
pub struct Handle(native::Library);

impl Handle {
    /// Loads a vetted file and binds all its imports. It fails with the system loader's words.
    pub fn open(path: &Path) -> Result<Self, String> {
        crate::loader::watch::announce(path);
        native::open(path).map(Self).map_err(reason)
    }

    /// Takes a share in a library that [`in_process`] listed.
    pub fn share(path: &Path) -> Result<Self, String> {
        native::share(path).map(Self).map_err(reason)
    }

    /// The address of an export.
    #[inline(never)]
    pub fn symbol(&self, name: &str) -> Option<NonNull<c_void>> {
        // SAFETY: the address is taken as an untyped pointer, and not used here.
        let symbol = unsafe { self.0.get::<*mut c_void>(name) }.ok()?;
        NonNull::new(*symbol)
    }
}

/// Going through `dyn Error` would link every variant's `Debug` form.
fn reason(error: libloading::Error) -> String {
    match error {
        libloading::Error::DlOpen { source } => source.to_string(),
        #[cfg(windows)]
        libloading::Error::LoadLibraryExW { source } => source.to_string(),
        _ => "the system loader gave no reason".into(),
    }
}
