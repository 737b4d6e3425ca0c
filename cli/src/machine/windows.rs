//! What the worker needs of Windows.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::os::windows::io::AsHandle;

const SEM_FAILCRITICALERRORS: u32 = 1;
const SEM_NOGPFAULTERRORBOX: u32 = 2;
const SEM_NOOPENFILEERRORBOX: u32 = 0x8000;
const STD_OUTPUT_HANDLE: u32 = -11i32 as u32;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn SetErrorMode(mode: u32) -> u32;
    safe fn GetCurrentProcess() -> isize;
    fn SetStdHandle(stream: u32, handle: isize) -> i32;
    fn TerminateProcess(process: isize, status: u32) -> i32;
}

pub fn as_file(stream: impl AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}

/// Makes a crash end the process at once, where Windows would wait for someone to close a dialog.
pub fn prepare_for_libraries() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    // A DLL that inspected stdout would wait behind our read of the next job: Windows serves one call on it at a time.
    // SAFETY: null means that there is no such stream, and the old handle stays open.
    unsafe { SetStdHandle(STD_OUTPUT_HANDLE, 0) };
}

/// An ordinary exit waits for the loader's lock, which a library that hangs while loading holds. An abort is a crash.
pub fn exit_at_once() -> ! {
    // SAFETY: the handle is this process's own.
    unsafe { TerminateProcess(GetCurrentProcess(), 0) };
    std::process::abort()
}
