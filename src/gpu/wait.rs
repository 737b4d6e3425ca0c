//! Waits that memory safety rests on.
//!
//! While any thread captures in global mode, as PyTorch does, the driver refuses a wait although the work still runs.
#![allow(unsafe_code)]

use crate::sys::driver::{CUstreamCaptureMode, cuThreadExchangeStreamCaptureMode};
use crate::{ErrorKind, Result};

/// Calls `wait`, and if that was refused, again where no capture forbids it.
#[inline]
pub(super) fn surely(wait: impl Fn() -> Result<()>) -> Result<()> {
    wait().or_else(|why| if why.kind() == ErrorKind::DeviceFault { Err(why) } else { despite_captures(wait) })
}

/// Runs calls that touch no captured stream, without the driver's guard for captures elsewhere.
#[cold]
pub(super) fn despite_captures<T>(calls: impl FnOnce() -> T) -> T {
    let mut mode = CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED;
    // SAFETY: `mode` is a place for one mode.
    let was_exchanged = unsafe { cuThreadExchangeStreamCaptureMode(&mut mode) }.is_ok();
    let result = calls();
    if was_exchanged {
        // SAFETY: as above. It now holds the thread's earlier mode.
        let _ = unsafe { cuThreadExchangeStreamCaptureMode(&mut mode) };
    }
    result
}
