//! Copies between borrowed host memory and the device. Each has finished when its call returns.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::mem::MaybeUninit;

use super::host::host_vector;
use super::{Buffer, Pod, Stream, View, ViewMut, same_len, staging};
use crate::Result;
use crate::sys::driver::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Up,
    Down,
}

/// The two ends of a copy.
#[derive(Clone, Copy)]
pub(super) struct Route {
    pub direction: Direction,
    pub host: *mut u8,
    pub device: CUdeviceptr,
    pub bytes: usize,
}

impl Route {
    /// # Safety
    /// Both ends stay valid, and otherwise untouched, until the stream has done the copy.
    #[inline]
    pub unsafe fn queue(self, stream: CUstream) -> Result<()> {
        let host = self.host.cast::<c_void>();
        // SAFETY: the caller answers for both ends.
        unsafe {
            match self.direction {
                _ if self.bytes == 0 => Ok(()),
                Direction::Up => cuMemcpyHtoDAsync_v2(self.device, host, self.bytes, stream),
                Direction::Down => cuMemcpyDtoHAsync_v2(host, self.device, self.bytes, stream),
            }
        }
    }
}

/// A large copy is staged through pinned memory on several threads: see [`set_transfer_threads`](super::set_transfer_threads).
impl Stream {
    /// Copies `source` into a new buffer.
    pub fn upload<T: Pod>(&self, source: &[T]) -> Result<Buffer<T>> {
        // SAFETY: it is filled before anything can read it.
        let mut buffer = unsafe { self.uninit(source.len())? };
        self.upload_to(source, &mut buffer)?;
        Ok(buffer)
    }

    /// Copies `source` to a place of equal length, after the work queued so far.
    #[doc(alias = "cuMemcpyHtoD")]
    pub fn upload_to<'d, T: Pod>(&self, source: &[T], destination: impl Into<ViewMut<'d, T>>) -> Result<()> {
        let destination = destination.into();
        same_len(source.len(), destination.len())?;
        // SAFETY: the slice has that many bytes, and is only read.
        unsafe { self.transfer(Direction::Up, source.as_ptr().cast_mut(), destination.0) }
    }

    /// Waits for the work queued so far, and copies `source` into a new `Vec`.
    pub fn download<'s, T: Pod>(&self, source: impl Into<View<'s, T>>) -> Result<Vec<T>> {
        let source = source.into();
        let mut host = host_vector::<T>(source.len())?;
        self.download_to_uninit(source, &mut host.spare_capacity_mut()[..source.len()])?;
        // SAFETY: the copy has written that many elements.
        unsafe { host.set_len(source.len()) };
        Ok(host)
    }

    /// Waits for the work queued so far, and copies `source` to a slice of equal length.
    #[doc(alias = "cuMemcpyDtoH")]
    pub fn download_to<'s, T: Pod>(&self, source: impl Into<View<'s, T>>, destination: &mut [T]) -> Result<()> {
        let source = source.into();
        same_len(source.len(), destination.len())?;
        // SAFETY: the slice has that many bytes, and any bits are a valid `Pod`.
        unsafe { self.transfer(Direction::Down, destination.as_mut_ptr(), source) }
    }

    /// On success every element of `destination` has been written.
    pub(crate) fn download_to_uninit<T: Pod>(&self, source: View<T>, destination: &mut [MaybeUninit<T>]) -> Result<()> {
        same_len(source.len(), destination.len())?;
        // SAFETY: the slice has that many bytes.
        unsafe { self.transfer(Direction::Down, destination.as_mut_ptr().cast(), source) }
    }

    /// # Safety
    /// `host` has as many elements as `view`, which nothing else writes or, in a download, reads during the call.
    unsafe fn transfer<T: Pod>(&self, direction: Direction, host: *mut T, view: View<T>) -> Result<()> {
        self.0.refuse_in_capture("copying to or from the host")?;
        let route = Route { direction, host: host.cast(), device: self.admit(&view)?, bytes: view.bytes() };
        let _current = self.device().enter()?;
        // SAFETY: both ends are borrowed for the call, and both ways of copying finish within it.
        unsafe {
            if staging::copy(&self.0, route)? {
                return Ok(());
            }
            // The slice may be pinned, and then the driver doesn't wait of its own accord.
            route.queue(self.as_raw()).and(self.0.drain())
        }
    }
}
