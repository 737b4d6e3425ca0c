//! What the worker needs of a Unix.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::fs::File;
use std::io;
use std::os::fd::AsFd;

// SAFETY: this is POSIX's signature, and any status may be given at any time.
unsafe extern "C" {
    safe fn _exit(status: c_int) -> !;
}

pub fn as_file(stream: impl AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

/// A crash ends the process without asking anyone, so there is nothing to set.
pub fn prepare_for_libraries() {}

/// An ordinary exit waits for the system loader's lock, which a library that hangs while loading holds.
pub fn exit_at_once() -> ! {
    _exit(0)
}
