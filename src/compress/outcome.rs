//! What became of each chunk.

use std::ops::Range;

use super::Direction;
use crate::gpu::{Buffer, Stream};
use crate::sys::nvcomp::nvcompStatus_t;
use crate::{Error, ErrorKind, Library, Result};

/// A batch that has been queued. Work queued after it can use its output without waiting for this.
#[derive(Debug)]
#[must_use = "only its outcome tells whether each chunk succeeded"]
pub struct Pending {
    /// The size of each chunk that nvCOMP got, then the status of each.
    results: Buffer<u64>,
    order: Vec<usize>,
    rooms: Vec<usize>,
    empty_size: usize,
    direction: Direction,
    fills_each_place: bool,
}

/// Each chunk's size or failure.
#[derive(Clone, Debug)]
#[must_use = "only it tells whether each chunk succeeded"]
pub struct Outcome {
    sizes: Vec<usize>,
    /// By index, in order.
    failures: Vec<(usize, nvcompStatus_t)>,
}

impl Pending {
    /// `order` lists the chunks that nvCOMP got. The others were empty, and came to `empty_size` bytes.
    pub(super) fn new(
        results: Buffer<u64>,
        order: Vec<usize>,
        places: &[Range<usize>],
        empty_size: usize,
        direction: Direction,
    ) -> Self {
        Self {
            results,
            order,
            rooms: places.iter().map(Range::len).collect(),
            empty_size,
            direction,
            fills_each_place: false,
        }
    }

    /// Makes it a failure for a chunk to come out shorter than its place.
    pub(super) fn filling_each_place(self) -> Self {
        Self { fills_each_place: true, ..self }
    }

    /// Waits for the stream that it was queued on, and fetches the sizes and statuses.
    pub fn wait(&self, stream: &Stream) -> Result<Outcome> {
        let mut sizes = vec![self.empty_size; self.rooms.len()];
        // A copy to ordinary memory that has to wait inside the driver holds up other threads' copies.
        stream.synchronize()?;
        let results = stream.download(&self.results)?;
        let (written, statuses) = results.split_at(self.order.len());
        let mut failures = Vec::new();
        for ((&index, &size), &status) in self.order.iter().zip(written).zip(bytemuck::cast_slice::<u64, u32>(statuses))
        {
            sizes[index] = size as usize;
            if status != 0 {
                failures.push((index, nvcompStatus_t(status)));
            } else if size == 0 && self.direction == Direction::Compress {
                // nvCOMP 4 gives no status for compressing.
                failures.push((index, nvcompStatus_t::nvcompErrorCannotCompress));
            }
        }
        failures.sort_unstable_by_key(|(index, _)| *index);
        let mut outcome = Outcome { sizes, failures };
        outcome.fail_unless(|index, size| size <= self.rooms[index], nvcompStatus_t::nvcompErrorOutputBufferTooSmall);
        if self.fills_each_place {
            outcome.fail_unless(|index, size| size == self.rooms[index], nvcompStatus_t::nvcompErrorCannotDecompress);
        }
        Ok(outcome)
    }
}

impl Outcome {
    pub(super) const EMPTY: Self = Self { sizes: Vec::new(), failures: Vec::new() };

    /// How many bytes each chunk wrote. If any failed, the error names the first by its index.
    pub fn sizes(&self) -> Result<&[usize]> {
        self.failures.first().map_or(Ok(&self.sizes), |&(index, status)| Err(failure(index, status)))
    }

    /// Each chunk's size, or its own error, whose [`status`](Error::status) is an `nvcompStatus_t`.
    pub fn chunks(&self) -> impl ExactSizeIterator<Item = Result<usize>> {
        self.sizes.iter().enumerate().map(|(index, &size)| {
            let found = self.failures.binary_search_by_key(&index, |(index, _)| *index);
            found.map_or(Ok(size), |at| Err(failure(index, self.failures[at].1)))
        })
    }

    /// Fails each chunk that hasn't yet, and whose index and size aren't as they should be.
    pub(super) fn fail_unless(&mut self, is_right: impl Fn(usize, usize) -> bool, status: nvcompStatus_t) {
        let wrong = self.sizes.iter().enumerate().filter(|(index, size)| !is_right(*index, **size));
        self.failures.extend(wrong.map(|(index, _)| (index, status)));
        self.failures.sort_by_key(|(index, _)| *index);
        self.failures.dedup_by_key(|(index, _)| *index);
    }

    /// Adds the chunks that follow.
    pub(super) fn append(&mut self, later: Self) {
        self.failures.extend(later.failures.into_iter().map(|(index, status)| (self.sizes.len() + index, status)));
        self.sizes.extend(later.sizes);
    }
}

fn failure(index: usize, status: nvcompStatus_t) -> Error {
    let is_ours = [nvcompStatus_t::nvcompErrorCudaError, nvcompStatus_t::nvcompErrorInternal].contains(&status);
    let kind = if is_ours { ErrorKind::Other } else { ErrorKind::InvalidInput };
    Error::with_status(kind, format!("chunk {index} failed with {status}"), Library::Nvcomp, status.0 as i32)
}
