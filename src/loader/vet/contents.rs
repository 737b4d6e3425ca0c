//! What a file's contents tell about its build, without running it.

use std::path::Path;

use super::{Image, elf, number, pe};
use crate::Error;
use crate::loader::names::Platform;
use crate::loader::{os, problem};

/// The toolkit's stubs for cuSPARSE and nvJitLink are under 100 KB, and the real libraries over 40 MB.
const LARGEST_SMALL_FILE: u64 = 256 << 10;
/// Part of what each function of such a stub prints.
const STUB_NOTICE: &[u8] = b"using the stub version of";
const FATBIN_MAGIC: u64 = 0xba55_ed50;

/// Refuses a link stub that would print when called.
pub fn check_is_no_stub(path: &Path) -> Result<(), Error> {
    let is_stub = read_small(path).is_some_and(|bytes| bytes.windows(STUB_NOTICE.len()).any(|at| at == STUB_NOTICE));
    if is_stub { Err(problem::library_stub(path)) } else { Ok(()) }
}

/// The version that a runtime's DLL states in its resources: 13050 for 13.5, as in 6.14.11.13050.
pub fn stated_runtime_version(path: &Path) -> Option<u32> {
    if os::PLATFORM == Platform::Windows { with_image(path, pe::last_version_number) } else { None }
}

/// The DLLs that a whole DLL imports.
#[cfg(windows)]
pub fn dll_imports(path: &Path) -> Vec<super::Name> {
    with_image(path, |image| pe::imports(image).ok()).unwrap_or_default()
}

/// The whole file, if it is a regular and small one.
pub fn read_small(path: &Path) -> Option<Vec<u8>> {
    with_image(path, |image| {
        let mut bytes = vec![0; Some(image.size).filter(|&size| size <= LARGEST_SMALL_FILE)? as usize];
        image.source.fill(0, &mut bytes).then_some(bytes)
    })
}

/// Whether nvCOMP's GPU code starts at compute capability 7.5, the oldest that CUDA 13 compiles for.
///
/// Its builds for CUDA 12 start at 7.0 or lower. That is an observation, so it only ranks copies.
pub fn is_built_for_cuda_13(path: &Path) -> bool {
    with_image(path, |image| oldest_gpu(image, os::PLATFORM)).is_some_and(|capability| capability >= 75)
}

/// The compute capability, times ten, of the first entry of the first fat binary.
pub(super) fn oldest_gpu(image: &Image, platform: Platform) -> Option<u64> {
    let start = match platform {
        Platform::Linux => elf::section_offset(image, b".nv_fatbin\0"),
        Platform::Windows => pe::section_offset(image, b".nv_fatb"),
    };
    let head = image.read(start?, 48).ok()?;
    (number(&head, 0, 4) == FATBIN_MAGIC).then(|| number(&head, 44, 4))
}

fn with_image<T>(path: &Path, read: impl FnOnce(&Image) -> Option<T>) -> Option<T> {
    let file = os::open_without_blocking(path).ok()?;
    let size = file.metadata().ok().filter(|metadata| metadata.is_file())?.len();
    read(&Image { source: &file, size })
}
