//! Compression on a stream.
#![allow(unsafe_code)]

use std::borrow::Cow;
use std::ops::Range;

use super::batch::{Part, filled, without_empty};
use super::engine::Engine;
use super::plan::output_slots;
use super::ranges::{check_within, end_of};
use super::{Batch, Codec, Direction, HostBatch, Input, Pending, PendingBatch};
use crate::Result;
use crate::gpu::{Device, Stream, ViewMut, require};

/// Compresses and decompresses batches on a stream, with scratch memory that it keeps for the next.
///
/// Chunks are byte ranges of one input, at any offsets. With input on the device, a call only queues work,
/// except that nvCOMP itself waits when it decompresses Bitcomp. Each batch in flight keeps 32 bytes a chunk or more
/// pinned, which later ones reuse. Dropping it waits for the device.
///
/// ```no_run
/// use cushim::compress::{Codec, Compressor, chunks};
/// use cushim::gpu::{Device, Stream};
///
/// let stream = Stream::new(&Device::new(0)?)?;
/// let mut lz4 = Compressor::new(stream.device(), Codec::Lz4)?;
/// let (data, ranges) = (stream.upload(&[7u8; 100_000])?, chunks(100_000, 64 << 10)?);
///
/// let batch = lz4.compress(&stream, &data, &ranges)?.wait(&stream)?;
/// let mut restored = stream.zeroed::<u8>(data.len())?;
/// lz4.decompress(&stream, &batch, &mut restored, &ranges)?.wait(&stream)?.sizes()?;
/// # Ok::<(), cushim::Error>(())
/// ```
#[derive(Debug)]
pub struct Compressor(Engine);

impl Compressor {
    /// Fails if the installed nvCOMP can't even decompress with this codec.
    pub fn new(device: &Device, codec: Codec) -> Result<Self> {
        Engine::new(device, codec).map(Self)
    }

    /// How much device memory it holds as scratch.
    pub fn scratch_bytes(&self) -> usize {
        self.0.scratch.len()
    }

    /// Queues compressing each of `chunks` into a new [`Batch`].
    pub fn compress<'i>(
        &mut self,
        stream: &Stream,
        input: impl Into<Input<'i>>,
        chunks: &[Range<usize>],
    ) -> Result<PendingBatch> {
        let (input, codec) = (input.into(), self.0.codec);
        input.check(codec, Direction::Compress, chunks)?;
        let ranges = output_slots(codec, chunks)?;
        let mut bytes = stream.zeroed(end_of(&ranges))?;
        let pending = self.compress_to(stream, input, chunks, &mut bytes, &ranges)?;
        let uncompressed_sizes = chunks.iter().map(Range::len).collect();
        Ok(PendingBatch { batch: Batch { codec, bytes, ranges, uncompressed_sizes }, pending })
    }

    /// Queues compressing each of `chunks` to the start of its place in `output`. The places must not overlap.
    ///
    /// A place smaller than [`Codec::max_compressed_size`] of the largest chunk costs a copy, and its chunk fails if
    /// it doesn't fit. The rest of a place may be overwritten.
    #[doc(alias = "nvcompBatchedLZ4CompressAsync", alias = "nvcompBatchedZstdCompressAsync")]
    pub fn compress_to<'i, 'o>(
        &mut self,
        stream: &Stream,
        input: impl Into<Input<'i>>,
        chunks: &[Range<usize>],
        output: impl Into<ViewMut<'o, u8>>,
        places: &[Range<usize>],
    ) -> Result<Pending> {
        // SAFETY: any bytes can be compressed.
        unsafe { self.0.run(stream, Direction::Compress, (input.into(), chunks), (output.into(), places)) }
    }

    /// Queues decompressing each chunk of `batch` to the start of its place in `output`, which must have room for it.
    pub fn decompress<'o>(
        &mut self,
        stream: &Stream,
        batch: &Batch,
        output: impl Into<ViewMut<'o, u8>>,
        places: &[Range<usize>],
    ) -> Result<Pending> {
        let (output, sizes) = (output.into(), &batch.uncompressed_sizes);
        check_codec(batch.codec, self.0.codec)?;
        require!(sizes.len() == places.len(), "there are {} chunks and {} places for them", sizes.len(), places.len());
        let mut places = Cow::Borrowed(places);
        if !places.iter().map(Range::len).eq(sizes.iter().copied()) {
            check_within(&places, output.len(), "output")?;
            for (index, (size, place)) in sizes.iter().zip(&*places).enumerate() {
                require!(*size <= place.len(), "chunk {index} needs {size} bytes, and its place has {}", place.len());
            }
            places = filled(&places, sizes).into();
        }
        let chunks = without_empty(&batch.ranges, sizes);
        // SAFETY: this process compressed the chunks with this codec, nothing has changed them, and each fits.
        unsafe { self.decompress_foreign(stream, batch.view(), &chunks, output, &places) }
            .map(Pending::filling_each_place)
    }

    /// Queues decompressing chunks from anywhere, each to the start of its place in `output`. A chunk of no bytes
    /// gives none.
    ///
    /// # Safety
    /// Each chunk is valid for the codec, and its place has room for all that it holds. Up to 5.0, nvCOMP's headers promise
    /// a status for a corrupt chunk. From 5.1 only ANS does, and LZ4 unless a hardware engine does the work: the others
    /// may write out of bounds, or hang the device.
    #[doc(alias = "nvcompBatchedLZ4DecompressAsync", alias = "nvcompBatchedZstdDecompressAsync")]
    pub unsafe fn decompress_foreign<'i, 'o>(
        &mut self,
        stream: &Stream,
        input: impl Into<Input<'i>>,
        chunks: &[Range<usize>],
        output: impl Into<ViewMut<'o, u8>>,
        places: &[Range<usize>],
    ) -> Result<Pending> {
        // SAFETY: the caller's promise is the same.
        unsafe { self.0.run(stream, Direction::Decompress, (input.into(), chunks), (output.into(), places)) }
    }

    /// Copies a batch's chunks, without the gaps between them, to the host.
    pub fn download(&mut self, stream: &Stream, batch: &Batch) -> Result<HostBatch> {
        // SAFETY: packing fills it.
        let mut packed = unsafe { stream.uninit(batch.ranges.iter().map(Range::len).sum())? };
        self.0.pack(stream, batch.view(), &batch.ranges, packed.view_mut())?;
        let parts = vec![Part::new(stream.download(&packed)?, &batch.ranges)];
        Ok(HostBatch { codec: batch.codec, parts, uncompressed_sizes: batch.uncompressed_sizes.clone() })
    }
}

/// Fails unless `ours` can decompress what `made_with` compressed. Options don't matter: the chunks tell them.
pub(super) fn check_codec(made_with: Codec, ours: Codec) -> Result<()> {
    let is_same = std::mem::discriminant(&made_with) == std::mem::discriminant(&ours);
    require!(is_same, "the batch was compressed with {made_with:?}, and this is for {ours:?}");
    Ok(())
}
