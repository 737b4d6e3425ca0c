//! Borrowed device memory.
#![allow(unsafe_code)]

use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeBounds;

use bytemuck::Pod;

use crate::Result;
use crate::gpu::base::checks::{bytes_for, invalid, range_within, require};
use crate::gpu::work::device::Device;
use crate::gpu::work::queue::Queue;
use crate::gpu::work::recording::Recording;
use crate::gpu::work::stream::Stream;
use crate::sys::driver::CUdeviceptr;

/// Where some memory may be used.
#[derive(Clone, Copy, Debug)]
pub enum Owner<'a> {
    Stream(&'a Queue),
    /// On any of its streams.
    Device(&'a Device),
    /// In one capture.
    Capture(&'a Recording),
}

/// Device memory to read: all or part of a buffer, or someone else's. Whatever takes one takes `&buffer` too.
#[derive(Clone, Copy)]
pub struct View<'a, T> {
    address: CUdeviceptr,
    len: usize,
    pub(crate) owner: Owner<'a>,
    elements: PhantomData<&'a [T]>,
}

/// Device memory to write. Whatever takes one takes `&mut buffer` and `&mut view` too.
#[derive(Debug)]
pub struct ViewMut<'a, T>(pub(crate) View<'a, T>);

impl<'a> Owner<'a> {
    #[inline]
    pub(crate) fn device(self) -> &'a Device {
        match self {
            Self::Stream(queue) => &queue.device,
            Self::Device(device) => device,
            Self::Capture(recording) => &recording.device,
        }
    }

    /// Fails for a capture's temporary memory.
    pub(crate) fn refuse_temporary(self) -> Result<()> {
        require!(
            !matches!(self, Self::Capture(_)),
            "this buffer was made during a capture, and can be used only in that capture"
        );
        Ok(())
    }
}

impl Stream {
    #[inline]
    pub(crate) fn admit_owner(&self, owner: Owner) -> Result<()> {
        match owner {
            Owner::Stream(queue) if std::ptr::eq(queue, &*self.0) => Ok(()),
            _ => self.admit_other(owner),
        }
    }

    /// Kept out of `admit_owner`, so that the usual case is small enough to inline.
    fn admit_other(&self, owner: Owner) -> Result<()> {
        self.device().admit("the memory", owner.device())?;
        match owner {
            Owner::Stream(queue) => {
                require!(
                    queue.is(&self.0),
                    "the memory belongs to another stream; call `hand_over` or `into_shared` first"
                )
            }
            Owner::Capture(recording) if !recording.is_open_on(self.as_raw().addr()) => owner.refuse_temporary()?,
            Owner::Capture(_) | Owner::Device(_) => {}
        }
        Ok(())
    }

    /// The view's address, if this stream may use it.
    #[inline]
    pub(crate) fn admit<T>(&self, view: &View<T>) -> Result<CUdeviceptr> {
        self.admit_owner(view.owner).map(|()| view.address)
    }
}

impl<'a, T: Pod> View<'a, T> {
    #[inline]
    pub(crate) fn new(owner: Owner<'a>, address: CUdeviceptr, len: usize) -> Self {
        Self { address, len, owner, elements: PhantomData }
    }

    /// Borrows someone else's memory, for use on `stream`.
    ///
    /// # Safety
    /// `address` points to `len` initialised elements that the stream's device can read. They stay allocated until the
    /// work queued with the view has finished, and whatever writes them is ordered with that stream.
    pub unsafe fn borrow_raw(stream: &'a Stream, address: CUdeviceptr, len: usize) -> Result<Self> {
        check_raw::<T>(address, len)?;
        Ok(Self::new(Owner::Stream(&stream.0), address, len))
    }

    /// The address of its first element, which is 0 for an empty buffer.
    #[inline]
    pub fn as_raw(&self) -> CUdeviceptr {
        self.address
    }

    /// How many elements it has.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Some of its elements.
    pub fn slice(self, range: impl RangeBounds<usize>) -> Result<Self> {
        let range = range_within(range, self.len)?;
        Ok(Self::new(self.owner, self.address + (range.start * size_of::<T>()) as u64, range.len()))
    }

    /// The same bytes as another type, if their number and their alignment suit it.
    pub fn cast<U: Pod>(self) -> Result<View<'a, U>> {
        let (bytes, size) = (self.bytes(), size_of::<U>());
        let len = bytes.checked_div(size).filter(|len| len * size == bytes);
        let len =
            len.ok_or_else(|| invalid(format_args!("{bytes} bytes aren't a whole number of {size}-byte elements")))?;
        check_raw::<U>(self.address, len)?;
        Ok(View::new(self.owner, self.address, len))
    }

    #[inline]
    pub(crate) fn bytes(&self) -> usize {
        self.len * size_of::<T>()
    }
}

pub(crate) fn check_raw<T>(address: CUdeviceptr, len: usize) -> Result<()> {
    let (bytes, alignment) = (bytes_for::<T>(len)? as u64, align_of::<T>() as u64);
    require!(
        bytes == 0 || address != 0 && address.checked_add(bytes).is_some(),
        "{address:#x} can't hold {bytes} bytes"
    );
    require!(
        bytes == 0 || address.is_multiple_of(alignment),
        "the address {address:#x} isn't aligned to {alignment} bytes"
    );
    Ok(())
}

impl<'a, T: Pod> ViewMut<'a, T> {
    /// Borrows someone else's memory, for use on `stream`.
    ///
    /// # Safety
    /// As for [`View::borrow_raw`]. The memory is also writable, no other view of it is in use, and whatever reads it
    /// is ordered with that stream.
    pub unsafe fn borrow_raw(stream: &'a Stream, address: CUdeviceptr, len: usize) -> Result<Self> {
        // SAFETY: the caller promises more than this needs.
        unsafe { View::borrow_raw(stream, address, len) }.map(Self)
    }

    /// The address of its first element.
    pub fn as_raw(&self) -> CUdeviceptr {
        self.0.address
    }

    /// How many elements it has.
    pub fn len(&self) -> usize {
        self.0.len
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The same memory, to read.
    #[inline]
    pub fn view(&self) -> View<'_, T> {
        self.0
    }

    /// The same memory for a shorter time, so that this view outlasts a call that takes one.
    #[inline]
    pub fn view_mut(&mut self) -> ViewMut<'_, T> {
        ViewMut(self.0)
    }

    /// Some of its elements.
    pub fn slice(self, range: impl RangeBounds<usize>) -> Result<Self> {
        self.0.slice(range).map(Self)
    }

    /// The elements before `index`, and the rest.
    pub fn split_at(self, index: usize) -> Result<(Self, Self)> {
        Ok((Self(self.0.slice(..index)?), Self(self.0.slice(index..)?)))
    }

    /// The same bytes as another type, if their number and their alignment suit it.
    pub fn cast<U: Pod>(self) -> Result<ViewMut<'a, U>> {
        self.0.cast().map(ViewMut)
    }
}

impl<'a, T: Pod> From<&'a ViewMut<'_, T>> for View<'a, T> {
    #[inline]
    fn from(view: &'a ViewMut<'_, T>) -> Self {
        view.view()
    }
}

impl<'a, T: Pod> From<&'a mut ViewMut<'_, T>> for ViewMut<'a, T> {
    #[inline]
    fn from(view: &'a mut ViewMut<'_, T>) -> Self {
        view.view_mut()
    }
}

impl<T> fmt::Debug for View<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}; {}] at {:#x}", std::any::type_name::<T>(), self.len, self.address)
    }
}
