//! Page-locked host memory, and the asynchronous copies that it allows.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;
use std::{fmt, slice};

use super::guard::refuse_in_capture;
use super::transfer::{Direction, Route};
use super::{Device, Event, Handle, Pod, Refused, Stream, View, ViewMut, bytes_for, same_len};
use crate::Result;
use crate::sys::driver::*;

/// Host memory that devices copy at the link's full rate, and while the host does other work. It is used as a slice.
///
/// Pinning is slow, and dropping waits for the device, so keep and reuse it.
pub struct Pinned<T> {
    start: Handle<T>,
    len: usize,
    device: Device,
    /// The end of the copy under way. Only the memory of a `Transfer` has one.
    busy_until: Option<Event>,
    elements: PhantomData<T>,
}

/// A copy under way, which has its host memory until [`wait`](Self::wait) gives that back.
#[derive(Debug)]
#[must_use = "dropping it waits for the copy, and frees the pinned memory"]
pub struct Transfer<T>(Pinned<T>);

/// Ordinary cached memory, usable by every device. Write-combined memory would be slow to read.
pub(super) fn allocate(bytes: usize) -> Result<Handle<c_void>> {
    // SAFETY: `start` is a place for one pointer.
    Handle::create(|start| unsafe { cuMemHostAlloc(start, bytes, CU_MEMHOSTALLOC_PORTABLE) })
}

impl<T: Pod> Pinned<T> {
    /// Pins `len` elements, all bits zero.
    #[doc(alias = "cuMemHostAlloc")]
    pub fn zeroed(device: &Device, len: usize) -> Result<Self> {
        refuse_in_capture("pinning memory")?;
        let bytes = bytes_for::<T>(len)?;
        let _current = device.enter()?;
        let start = if bytes == 0 { NonNull::dangling().as_ptr() } else { allocate(bytes)?.get().cast::<T>() };
        // SAFETY: the allocation has `len` elements, and is aligned for any type that `bytes_for` accepts.
        unsafe { start.write_bytes(0, len) };
        Ok(Self { start: Handle(start), len, device: device.clone(), busy_until: None, elements: PhantomData })
    }
}

impl<T> Deref for Pinned<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: the elements are ours and initialised. During a copy, nobody has the `Pinned`.
        unsafe { slice::from_raw_parts(self.start.get(), self.len) }
    }
}

impl<T> DerefMut for Pinned<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`, and the borrow is exclusive.
        unsafe { slice::from_raw_parts_mut(self.start.get(), self.len) }
    }
}

impl<T> AsRef<[T]> for Pinned<T> {
    fn as_ref(&self) -> &[T] {
        self
    }
}

impl<T> AsMut<[T]> for Pinned<T> {
    fn as_mut(&mut self) -> &mut [T] {
        self
    }
}

impl<T> fmt::Debug for Pinned<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pinned").field("len", &self.len).finish_non_exhaustive()
    }
}

impl<T> Drop for Pinned<T> {
    fn drop(&mut self) {
        if self.len * size_of::<T>() > 0 {
            let start = Handle(self.start.get().cast::<c_void>());
            let end = self.busy_until.take();
            self.device.release(move || {
                end.map_or(Ok(()), |end| end.wait())?;
                // SAFETY: the memory is ours, and its last copy has ended.
                unsafe { cuMemFreeHost(start.get()) }
            });
        }
    }
}

impl Stream {
    /// Queues a copy to a place of equal length, and returns at once.
    #[doc(alias = "cuMemcpyHtoDAsync")]
    pub fn upload_async<'d, T: Pod>(
        &self,
        source: Pinned<T>,
        destination: impl Into<ViewMut<'d, T>>,
    ) -> Result<Transfer<T>, Refused<Pinned<T>>> {
        let destination = destination.into();
        self.start(Direction::Up, same_len(source.len, destination.len()), source, destination.0)
    }

    /// Queues a copy to pinned memory of equal length, and returns at once.
    #[doc(alias = "cuMemcpyDtoHAsync")]
    pub fn download_async<'s, T: Pod>(
        &self,
        source: impl Into<View<'s, T>>,
        destination: Pinned<T>,
    ) -> Result<Transfer<T>, Refused<Pinned<T>>> {
        let source = source.into();
        self.start(Direction::Down, same_len(source.len(), destination.len), destination, source)
    }

    /// As `upload_async`, for as much of the start of `source` as the destination takes.
    #[cfg(feature = "compress")]
    pub(crate) fn upload_start_async<T: Pod>(&self, source: Pinned<T>, destination: ViewMut<T>) -> Result<Transfer<T>> {
        let fits = same_len(source.len.min(destination.len()), destination.len());
        Ok(self.start(Direction::Up, fits, source, destination.0)?)
    }

    /// `fits` is an error unless `memory` has at least the view's length.
    fn start<T: Pod>(
        &self,
        direction: Direction,
        fits: Result<()>,
        mut memory: Pinned<T>,
        view: View<T>,
    ) -> Result<Transfer<T>, Refused<Pinned<T>>> {
        let queue = || {
            fits?;
            self.0.refuse_in_capture("copying to or from the host")?;
            let route =
                Route { direction, host: memory.start.get().cast(), device: self.admit(&view)?, bytes: view.bytes() };
            let _current = self.device().enter()?;
            // SAFETY: the stream orders the view, and nobody gets the memory back before the copy has ended.
            unsafe { route.queue(self.as_raw())? };
            self.0.record(false).inspect_err(|_| _ = self.0.drain())
        };
        match queue() {
            Ok(end) => {
                memory.busy_until = Some(end);
                Ok(Transfer(memory))
            }
            Err(error) => Err(Refused { error, value: memory }),
        }
    }
}

impl<T> Transfer<T> {
    /// Whether the copy has finished. It doesn't wait.
    pub fn is_done(&self) -> Result<bool> {
        self.0.busy_until.as_ref().map_or(Ok(true), Event::is_done)
    }

    /// Waits for the copy, and gives back its host memory.
    pub fn wait(mut self) -> Result<Pinned<T>, Refused<Self>> {
        if let Err(error) = self.0.busy_until.as_ref().map_or(Ok(()), Event::synchronize) {
            return Err(Refused { error, value: self });
        }
        self.0.busy_until = None;
        Ok(self.0)
    }
}
