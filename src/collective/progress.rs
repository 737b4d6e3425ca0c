//! Tells how long the device has been in one operation, with no call of the driver.
//!
//! The stream writes a word of pinned memory before and after each operation, in a graph's replays too. An event
//! wouldn't do: asking about one can wait for a lock whose holder waits for the very kernel that is stuck.
#![allow(unsafe_code)]

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::Result;
use crate::gpu::{Device, Pinned, Stream};
use crate::sys::driver::cuMemsetD32Async;

const IDLE: u32 = 0;
const BEGUN: u32 = 1;
/// The host writes this over `BEGUN`, and so can tell the next operation from this one.
const NOTICED: u32 = 2;

#[derive(Debug)]
pub struct Progress(Pinned<u32>);

impl Progress {
    pub fn new(device: &Device) -> Result<Self> {
        Pinned::zeroed(device, 1).map(Self)
    }

    pub fn queue_begin(&self, stream: &Stream) -> Result<()> {
        self.queue(stream, BEGUN)
    }

    pub fn queue_end(&self, stream: &Stream) -> Result<()> {
        self.queue(stream, IDLE)
    }

    /// `noticed` is the caller's note of when the present operation was first seen.
    pub fn running_for(&self, noticed: &mut Instant) -> Duration {
        if self.word().compare_exchange(BEGUN, NOTICED, Relaxed, Relaxed) != Err(NOTICED) {
            *noticed = Instant::now();
            return Duration::ZERO;
        }
        noticed.elapsed()
    }

    pub fn is_under_way(&self) -> bool {
        self.word().load(Relaxed) != IDLE
    }

    fn word(&self) -> &AtomicU32 {
        // SAFETY: the word is ours and aligned, and the host touches it only through this.
        unsafe { AtomicU32::from_ptr(self.0.start()) }
    }

    fn queue(&self, stream: &Stream, word: u32) -> Result<()> {
        let _current = stream.device().make_current()?;
        // SAFETY: the device has pinned memory at the host's address. It is released only after the device's work, and
        // a graph that writes it keeps it.
        unsafe { cuMemsetD32Async(self.0.start().addr() as u64, word, 1, stream.as_raw()) }
    }
}
