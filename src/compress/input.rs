//! The bytes that a batch's chunks are ranges of.

use std::ops::Range;

use super::ranges::check_within;
use super::{Codec, Direction};
use crate::Result;
use crate::gpu::{Buffer, SharedBuffer, View, ViewMut, require};

/// Bytes on the device or the host. Whatever takes one takes `&buffer`, a view, `&vec` and a slice too.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Input<'a> {
    /// Used where it is, with no waiting.
    Device(View<'a, u8>),
    /// Uploaded first, which waits for the stream.
    Host(&'a [u8]),
}

macro_rules! on_device {
    ($($ty:ty),*) => {$(
        impl<'a> From<$ty> for Input<'a> {
            fn from(bytes: $ty) -> Self {
                Self::Device(bytes.into())
            }
        }
    )*};
}

on_device!(View<'a, u8>, &'a ViewMut<'_, u8>, &'a Buffer<u8>, &'a mut Buffer<u8>, &'a SharedBuffer<u8>);

impl<'a> From<&'a [u8]> for Input<'a> {
    fn from(bytes: &'a [u8]) -> Self {
        Self::Host(bytes)
    }
}

impl<'a> From<&'a Vec<u8>> for Input<'a> {
    fn from(bytes: &'a Vec<u8>) -> Self {
        Self::Host(bytes)
    }
}

impl<'a, const N: usize> From<&'a [u8; N]> for Input<'a> {
    fn from(bytes: &'a [u8; N]) -> Self {
        Self::Host(bytes)
    }
}

impl Input<'_> {
    /// Fails unless each chunk lies within the input, and is one that the codec can take.
    pub(super) fn check(&self, codec: Codec, direction: Direction, chunks: &[Range<usize>]) -> Result<()> {
        let len = match self {
            Self::Device(view) => view.len(),
            Self::Host(bytes) => bytes.len(),
        };
        let limit = codec.max_chunk_size(direction)?;
        check_within(chunks, len, "input")?;
        let unit = if direction == Direction::Compress { codec.element().size() } else { 1 };
        for (index, len) in chunks.iter().map(Range::len).enumerate() {
            require!(len <= limit, "chunk {index} has {len} bytes, and {codec:?} takes at most {limit}");
            require!(
                len & (unit - 1) == 0,
                "chunk {index} has {len} bytes, which isn't a whole number of {:?}",
                codec.element()
            );
        }
        Ok(())
    }
}
