//! Launching a kernel.
#![allow(unsafe_code)]

use std::ptr::null_mut;

use super::{Args, Kernel, Stream};
use crate::Result;
use crate::sys::driver::{cuLaunchCooperativeKernel, cuLaunchKernel};

/// A size in up to three dimensions: `256`, `[16, 16]` or `[8, 8, 4]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dim {
    /// The width, along which neighbours are adjacent in memory.
    pub x: u32,
    /// The height.
    pub y: u32,
    /// The depth.
    pub z: u32,
}

impl From<u32> for Dim {
    #[inline]
    fn from(x: u32) -> Self {
        Self { x, y: 1, z: 1 }
    }
}

impl From<[u32; 2]> for Dim {
    #[inline]
    fn from([x, y]: [u32; 2]) -> Self {
        Self { x, y, z: 1 }
    }
}

impl From<[u32; 3]> for Dim {
    #[inline]
    fn from([x, y, z]: [u32; 3]) -> Self {
        Self { x, y, z }
    }
}

/// How a kernel is launched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Launch {
    pub(super) grid: Dim,
    pub(super) block: Dim,
    pub(super) shared_memory: u32,
    pub(super) is_cooperative: bool,
}

impl Launch {
    /// A grid of blocks, each of `block` threads. With an empty grid nothing runs.
    #[inline]
    pub fn new(grid: impl Into<Dim>, block: impl Into<Dim>) -> Self {
        Self { grid: grid.into(), block: block.into(), shared_memory: 0, is_cooperative: false }
    }

    /// At least `len` threads along x, in blocks of 256. The kernel must ignore those past the end.
    #[inline]
    pub fn for_len(len: usize) -> Self {
        // No device takes a grid of the saturated size, so too long a launch is an error.
        Self::new(u32::try_from(len.div_ceil(256)).unwrap_or(u32::MAX), 256)
    }

    /// Enough blocks of this shape for a thread at each point of `size`. The kernel must ignore those outside it.
    pub fn covering(size: impl Into<Dim>, block: impl Into<Dim>) -> Self {
        let (size, block) = (size.into(), block.into());
        // An empty block is left for the driver to refuse.
        let blocks = |side: u32, threads: u32| side.div_ceil(threads.max(1));
        Self::new([blocks(size.x, block.x), blocks(size.y, block.y), blocks(size.z, block.z)], block)
    }

    /// Gives each block this many bytes of dynamic shared memory.
    #[inline]
    pub fn with_shared_memory(self, bytes: u32) -> Self {
        Self { shared_memory: bytes, ..self }
    }

    /// Runs all blocks at once, so that they can wait for each other. A grid too large for that is an error.
    #[doc(alias = "cuLaunchCooperativeKernel")]
    pub fn cooperative(self) -> Self {
        Self { is_cooperative: true, ..self }
    }
}

impl Stream {
    /// Queues a kernel. It allocates nothing.
    ///
    /// An argument of another stream is an error. From driver 12.4, so is a wrong number or size of arguments.
    /// Give numbers their types: a bare `2.0` is an `f64`, and a length is a `usize`.
    ///
    /// # Safety
    /// The arguments have the types that the kernel declares. The kernel touches only memory that this stream may use,
    /// within its bounds, and writes only what was passed as mutable.
    #[doc(alias = "cuLaunchKernel")]
    #[inline]
    pub unsafe fn launch<A: Args>(&self, kernel: &Kernel, launch: Launch, arguments: A) -> Result<()> {
        self.device().admit("the kernel", kernel.device())?;
        kernel.check_arguments(A::SIZES)?;
        let Launch { grid, block, shared_memory, is_cooperative } = launch;
        let (f, stream) = (kernel.as_raw(), self.as_raw());
        arguments.pass(
            |owner| self.admit_owner(owner),
            |pointers| {
                if grid.x == 0 || grid.y == 0 || grid.z == 0 {
                    return Ok(());
                }
                self.0.keep_if_captured(&kernel.module);
                let _current = self.device().enter()?;
                let (Dim { x, y, z }, b) = (grid, block);
                // SAFETY: the driver copies the arguments during the call. The caller answers for what the kernel does.
                unsafe {
                    if is_cooperative {
                        cuLaunchCooperativeKernel(f, x, y, z, b.x, b.y, b.z, shared_memory, stream, pointers)
                    } else {
                        cuLaunchKernel(f, x, y, z, b.x, b.y, b.z, shared_memory, stream, pointers, null_mut())
                    }
                }
            },
        )
    }
}
