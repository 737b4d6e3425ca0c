//! Keeps Windows from asking the user about an empty drive or a bad DLL.
#![allow(unsafe_code)]

use std::ptr::null_mut;

const SEM_FAILCRITICALERRORS: u32 = 1;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn GetThreadErrorMode() -> u32;
    fn SetThreadErrorMode(mode: u32, previous: *mut u32) -> i32;
}

/// Until it is dropped, this thread gets an error where Windows would show a message box.
pub struct NoDialogs(u32);

impl NoDialogs {
    pub fn begin() -> Self {
        let previous = GetThreadErrorMode();
        set_mode(previous | SEM_FAILCRITICALERRORS);
        Self(previous)
    }
}

impl Drop for NoDialogs {
    fn drop(&mut self) {
        set_mode(self.0);
    }
}

fn set_mode(mode: u32) {
    // SAFETY: the pointer may be null.
    unsafe { SetThreadErrorMode(mode, null_mut()) };
}
