//! Memory that is kept from one batch to the next.
#![allow(unsafe_code)]

use crate::Result;
use crate::gpu::{Buffer, Pinned, Stream, Transfer, ViewMut};

/// Device memory that grows to the largest size asked of it.
#[derive(Debug, Default)]
pub struct Scratch(Option<Buffer<u8>>);

impl Scratch {
    pub fn len(&self) -> usize {
        self.0.as_ref().map_or(0, Buffer::len)
    }

    /// # Safety
    /// Each byte is written before it is read.
    pub unsafe fn take(&mut self, stream: &Stream, bytes: usize) -> Result<ViewMut<'_, u8>> {
        // One that doesn't do is freed first, so that both are never held.
        let buffer = match self.0.take().filter(|kept| kept.len() >= bytes && stream.admit(&kept.view()).is_ok()) {
            Some(kept) => kept,
            // SAFETY: the caller's promise is the same.
            None => unsafe { stream.uninit(bytes)? },
        };
        self.0.insert(buffer).slice_mut(..bytes)
    }
}

/// Pinned memory through which tables reach the device without the host waiting.
#[derive(Debug, Default)]
pub struct Courier(Vec<(usize, Transfer<u64>)>);

impl Courier {
    /// Queues a copy of the words that `write` fills in.
    pub fn send(&mut self, stream: &Stream, destination: ViewMut<u64>, write: impl FnOnce(&mut [u64])) -> Result<()> {
        let len = destination.len();
        let is_free = |(room, transfer): &(usize, Transfer<u64>)| *room >= len && transfer.is_done().unwrap_or(false);
        // Those that are too small stay, because freeing one waits for the device.
        let mut words = match self.0.iter().position(is_free) {
            Some(index) => self.0.swap_remove(index).1.wait()?,
            None => Pinned::zeroed(stream.device(), len.max(512).next_power_of_two())?,
        };
        write(&mut words[..len]);
        self.0.push((words.len(), stream.upload_start_async(words, destination)?));
        Ok(())
    }
}
