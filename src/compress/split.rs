//! Cuts a batch in host memory into sub-batches that each fit a budget of device memory.

use std::ops::Range;

use super::layout::Layout;
use super::plan::{MOST_CHUNKS, Side, output_slots};
use super::ranges::{end_of, laid_out};
use super::upload::Upload;
use super::{Codec, Direction};
use crate::Result;
use crate::gpu::Stream;

/// Large enough to keep the device busy, and small enough for copies to overlap with work.
const USUAL_BYTES: usize = 256 << 20;

/// Some consecutive chunks of one input.
pub struct SubBatch<'a> {
    pub input: &'a [u8],
    pub chunks: &'a [Range<usize>],
    /// Where each goes in the output memory.
    pub places: Vec<Range<usize>>,
    pub output_bytes: usize,
    pub scratch_bytes: usize,
}

/// Chunks in host memory. To decompress, each has a room.
#[derive(Clone, Copy)]
pub struct Segment<'a> {
    pub input: &'a [u8],
    pub chunks: &'a [Range<usize>],
    pub rooms: Option<&'a [usize]>,
}

impl SubBatch<'_> {
    pub fn device_bytes(&self) -> usize {
        self.output_bytes.saturating_add(self.scratch_bytes)
    }
}

impl<'a> Segment<'a> {
    /// Only a sub-batch of a single chunk can exceed `budget`.
    pub fn split(self, stream: &Stream, codec: Codec, budget: usize) -> Result<Vec<SubBatch<'a>>> {
        let mut sub_batches = Vec::new();
        let (mut first, mut most_bytes) = (0, USUAL_BYTES);
        while first < self.chunks.len() {
            let mut count = self.count_within(first, most_bytes);
            let mut sub_batch = self.sub_batch(stream, codec, first..first + count)?;
            while count > 1 && sub_batch.device_bytes() > budget {
                // With much fixed scratch the proportion is near 1, so each try takes off a quarter at least.
                let in_proportion = (count as u128 * budget as u128 / sub_batch.device_bytes() as u128) as usize;
                count = in_proportion.min(count * 3 / 4).max(1);
                sub_batch = self.sub_batch(stream, codec, first..first + count)?;
            }
            // The next will hardly take much more, so it needn't start from far above.
            let taken = (first..first + count).map(|index| self.size(index)).fold(0, usize::saturating_add);
            most_bytes = taken.saturating_mul(4).clamp(1, USUAL_BYTES);
            sub_batches.push(sub_batch);
            first += count;
        }
        Ok(sub_batches)
    }

    /// What its first chunk needs by itself.
    pub fn least_device_bytes(&self, stream: &Stream, codec: Codec) -> Result<usize> {
        Ok(self.sub_batch(stream, codec, 0..1)?.device_bytes())
    }

    fn size(&self, index: usize) -> usize {
        self.rooms.map_or(self.chunks[index].len(), |rooms| rooms[index])
    }

    /// How many chunks from `first` on have at most `bytes` uncompressed; at least one.
    fn count_within(&self, first: usize, bytes: usize) -> usize {
        let mut total = 0usize;
        let fits = |index: &usize| {
            total = total.saturating_add(self.size(*index));
            total <= bytes
        };
        (first..self.chunks.len()).take(MOST_CHUNKS).take_while(fits).count().max(1)
    }

    fn sub_batch(&self, stream: &Stream, codec: Codec, indices: Range<usize>) -> Result<SubBatch<'a>> {
        let chunks = &self.chunks[indices.clone()];
        let (direction, places) = match self.rooms {
            None => (Direction::Compress, output_slots(codec, chunks)?),
            Some(rooms) => (Direction::Decompress, laid_out(rooms[indices].iter().copied(), 1)),
        };
        let upload = Upload::of(chunks);
        let sides = [&upload.places, &places].map(|ranges| Side { base: 0, ranges });
        let scratch_bytes = Layout::new(stream, codec, direction, sides, upload.len)?.scratch_bytes();
        // Compressed chunks are packed into as much again.
        let output_bytes = end_of(&places) * if direction == Direction::Compress { 2 } else { 1 };
        Ok(SubBatch { input: self.input, chunks, places, output_bytes, scratch_bytes })
    }
}
