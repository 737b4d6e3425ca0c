//! Loaded device code.
#![allow(unsafe_code)]

use std::ffi::{CString, c_void};
use std::ptr::without_provenance_mut;
use std::sync::Arc;

use super::device::drain_device;
use super::guard::refuse_in_capture;
use super::{Device, Handle, invalid, require};
use crate::loader::shown;
use crate::sys::driver::*;
use crate::{Error, Library, Result};

const LOG_BYTES: usize = 16 << 10;

/// Kernels and globals loaded on a device. Clones are cheap, and its kernels keep it loaded.
///
/// Any stream may still be running it, so unloading waits for the whole device.
#[derive(Clone, Debug)]
pub struct Module(pub(super) Arc<Loaded>);

#[derive(Debug)]
pub(super) struct Loaded {
    pub raw: Handle<CUmod_st>,
    pub device: Device,
}

impl Module {
    /// Compiles PTX for the device. If that fails, the error has the compiler's log.
    #[doc(alias = "cuModuleLoadData", alias = "cuModuleLoadDataEx")]
    pub fn from_ptx(device: &Device, ptx: &str) -> Result<Self> {
        let ptx = ptx.trim_start_matches('\u{feff}').trim_end_matches('\0');
        // The driver would take a text that starts like an ELF file for one, and read past its end.
        let is_text = |c: char| !c.is_control() || c.is_whitespace();
        require!(ptx.starts_with(is_text) && !ptx.contains('\0'), "this is not PTX: it is empty or binary");
        // SAFETY: it is text, and `load` ends it with a zero.
        unsafe { Self::load(device, ptx.as_bytes()) }.map_err(|why| name_versions(why, ptx))
    }

    /// Loads a cubin or a fatbin, at any alignment.
    ///
    /// # Safety
    /// `image` is a whole, undamaged file from NVIDIA's tools: the driver takes no length, and trusts its headers.
    #[doc(alias = "cuModuleLoadFatBinary", alias = "cubin", alias = "fatbin")]
    pub unsafe fn from_binary(device: &Device, image: &[u8]) -> Result<Self> {
        require!(!image.is_empty(), "the image is empty");
        // SAFETY: the caller answers for the image.
        unsafe { Self::load(device, image) }
    }

    /// # Safety
    /// `image` is text, or a whole cubin or fatbin.
    unsafe fn load(device: &Device, image: &[u8]) -> Result<Self> {
        refuse_in_capture("loading a module")?;
        let mut aligned = vec![0u64; image.len() / 8 + 1];
        bytemuck::cast_slice_mut(&mut aligned)[..image.len()].copy_from_slice(image);
        let mut log = vec![0u8; LOG_BYTES];
        let mut options = [CUjit_option::CU_JIT_ERROR_LOG_BUFFER, CUjit_option::CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES];
        let mut values: [*mut c_void; 2] = [log.as_mut_ptr().cast(), without_provenance_mut(LOG_BYTES)];
        let _current = device.enter()?;
        let loaded = Handle::create(|raw| {
            // SAFETY: the copy of the image ends in a zero, and the log has the size given.
            unsafe { cuModuleLoadDataEx(raw, aligned.as_ptr().cast(), 2, options.as_mut_ptr(), values.as_mut_ptr()) }
        });
        let raw = loaded.map_err(|why| {
            let log = String::from_utf8_lossy(log.split(|byte| *byte == 0).next().unwrap_or_default());
            let lines: String = log.lines().map(|line| format!("\n{}", shown(line))).collect();
            why.restated(format!("{why}{lines}"))
        })?;
        Ok(Self(Arc::new(Loaded { raw, device: device.clone() })))
    }

    /// The handle, which stays this module's.
    pub fn as_raw(&self) -> CUmodule {
        self.0.raw.get()
    }

    /// Runs the look-up of a `what`, and words its failure.
    pub(super) fn look_up<T>(&self, what: &str, name: &str, find: impl FnOnce(CString) -> Result<T>) -> Result<T> {
        // The driver loads code and data when they are first asked for.
        refuse_in_capture("looking into a module")?;
        let c_name = CString::new(name).map_err(|_| invalid(format_args!("{name:?} is not a name")))?;
        let _current = self.0.device.enter()?;
        find(c_name).map_err(|why| match why.status() {
            Some(CUresult::CUDA_ERROR_NOT_FOUND) => {
                let remedy = "check the spelling; in C++, declare it `extern \"C\"` so that its name isn't mangled";
                why.reworded(why.kind(), format!("the module has no {what} named {name:?}"), Some(remedy.into()))
            }
            _ => why,
        })
    }
}

/// Says which PTX and which driver it was, if the one is too new for the other.
fn name_versions(why: Error, ptx: &str) -> Error {
    let version = ptx.lines().find_map(|line| line.trim_start().strip_prefix(".version")?.split_whitespace().next());
    match (why.status(), version, Library::Driver.version()) {
        (Some(CUresult::CUDA_ERROR_UNSUPPORTED_PTX_VERSION), Some(version), Ok(driver)) => {
            why.restated(format!("PTX {} is too new for driver {driver}: {why}", shown(version)))
        }
        _ => why,
    }
}

impl Drop for Loaded {
    fn drop(&mut self) {
        let raw = self.raw;
        // SAFETY: the module is ours, and nothing runs it or copies its globals once the device is idle.
        self.device.release(move || drain_device().and_then(|()| unsafe { cuModuleUnload(raw.get()) }));
    }
}
