//! Owned device memory.
#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::mem;
use std::ops::RangeBounds;
use std::sync::Arc;

use super::stream::Queue;
use super::view::{Owner, check_raw};
use super::{Pod, Stream, View, ViewMut, bytes_for};
use crate::Result;
use crate::sys::driver::*;

/// Device memory that belongs to one stream, which orders its allocation, its uses and its release.
///
/// Make one with [`Stream::upload`], [`Stream::zeroed`] or [`Stream::uninit`]. Dropping it doesn't wait for the work
/// that uses it, on any device that has stream-ordered allocation.
#[derive(Debug)]
pub struct Buffer<T> {
    /// Zero when there is nothing to free.
    address: CUdeviceptr,
    len: usize,
    pub(super) queue: Arc<Queue>,
    elements: PhantomData<T>,
}

impl Stream {
    /// Allocates `len` elements, all bits zero.
    pub fn zeroed<T: Pod>(&self, len: usize) -> Result<Buffer<T>> {
        // SAFETY: it is filled before anything can read it.
        let mut buffer = unsafe { self.uninit(len)? };
        self.fill(&mut buffer, T::zeroed())?;
        Ok(buffer)
    }

    /// Allocates `len` elements, and leaves in them whatever was there.
    ///
    /// # Safety
    /// Each element is written before it is read.
    #[doc(alias = "cuMemAllocAsync", alias = "cuMemAlloc")]
    #[inline]
    pub unsafe fn uninit<T: Pod>(&self, len: usize) -> Result<Buffer<T>> {
        self.0.refuse_in_capture("allocating")?;
        let bytes = bytes_for::<T>(len)?;
        let mut address = 0;
        if bytes > 0 && self.device().0.has_pools {
            // SAFETY: `address` is a place for one pointer, and the stream is live.
            self.0.call_in_order(|stream| unsafe { cuMemAllocAsync(&mut address, bytes, stream) })?;
        } else if bytes > 0 {
            // SAFETY: `address` is a place for one pointer.
            self.device().with_context(|| unsafe { cuMemAlloc_v2(&mut address, bytes) })?;
        }
        Ok(Buffer::own(self, address, len))
    }
}

impl<T: Pod> Buffer<T> {
    #[inline]
    fn own(stream: &Stream, address: CUdeviceptr, len: usize) -> Self {
        Self { address, len, queue: Arc::clone(&stream.0), elements: PhantomData }
    }

    /// Takes over an allocation, and frees it on `stream`.
    ///
    /// # Safety
    /// `address` came from `cuMemAlloc`, `cuMemAllocAsync` or the runtime's equivalents on the stream's device, and
    /// holds `len` initialised elements. Nothing else will use or free it, and its earlier uses are ordered before what
    /// is queued on `stream` from now on.
    pub unsafe fn from_raw(stream: &Stream, address: CUdeviceptr, len: usize) -> Result<Self> {
        check_raw::<T>(address, len)?;
        Ok(Self::own(stream, address, len))
    }

    /// Gives up the allocation, whose address is 0 if it is empty. Its new owner must keep the primary context, and
    /// order its own work after this buffer's stream.
    #[must_use = "the allocation leaks unless its new owner frees it"]
    pub fn into_raw(mut self) -> CUdeviceptr {
        mem::take(&mut self.address)
    }

    /// The address, which stays this buffer's.
    pub fn as_raw(&self) -> CUdeviceptr {
        self.address
    }

    /// How many elements it has.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// All of it, to read.
    #[inline]
    pub fn view(&self) -> View<'_, T> {
        View::new(Owner::Stream(&self.queue), self.address, self.len)
    }

    /// All of it, to write.
    #[inline]
    pub fn view_mut(&mut self) -> ViewMut<'_, T> {
        ViewMut(self.view())
    }

    /// Some of it, to read.
    pub fn slice(&self, range: impl RangeBounds<usize>) -> Result<View<'_, T>> {
        self.view().slice(range)
    }

    /// Some of it, to write.
    pub fn slice_mut(&mut self, range: impl RangeBounds<usize>) -> Result<ViewMut<'_, T>> {
        self.view_mut().slice(range)
    }

    /// Moves it to another stream of its device, which will first wait for the work queued on its present one.
    pub fn hand_over(&mut self, stream: &Stream) -> Result<()> {
        stream.0.refuse_in_capture("handing over")?;
        stream.device().admit("the buffer", &self.queue.device)?;
        // We don't have the present stream to ourselves, so another thread could begin to capture it.
        let captures = stream.device().0.captures.hold();
        self.queue.refuse_in_capture("handing over")?;
        stream.wait_for(&self.queue.record(false)?)?;
        drop(captures);
        self.queue = Arc::clone(&stream.0);
        Ok(())
    }
}

impl<T> Drop for Buffer<T> {
    #[inline]
    fn drop(&mut self) {
        let address = self.address;
        if address == 0 {
            return;
        }
        if self.queue.device.0.has_pools {
            // SAFETY: the allocation is ours, and all its uses are on this stream, before the free.
            self.queue.release_in_order(move |stream| unsafe { cuMemFreeAsync(address, stream) });
        } else {
            // SAFETY: the allocation is ours, and all its uses were on this stream.
            self.queue.release_when_idle(move || unsafe { cuMemFree_v2(address) });
        }
    }
}

impl<'a, T: Pod> From<&'a Buffer<T>> for View<'a, T> {
    #[inline]
    fn from(buffer: &'a Buffer<T>) -> Self {
        buffer.view()
    }
}

impl<'a, T: Pod> From<&'a mut Buffer<T>> for ViewMut<'a, T> {
    #[inline]
    fn from(buffer: &'a mut Buffer<T>) -> Self {
        buffer.view_mut()
    }
}

impl<'a, T: Pod> From<&'a mut Buffer<T>> for View<'a, T> {
    #[inline]
    fn from(buffer: &'a mut Buffer<T>) -> Self {
        buffer.view()
    }
}
