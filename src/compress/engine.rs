//! Queues a planned batch: its tables, its staging, and nvCOMP's calls.
#![allow(unsafe_code)]

use std::ops::Range;
use std::ptr::without_provenance_mut as pointer;

use super::forms::{self, Call};
use super::layout::{Addresses, CopyEntry, Layout};
use super::plan::{Plan, Side};
use super::ranges::{check_apart, check_within, end_of, laid_out};
use super::scratch::{Courier, Scratch};
use super::upload::Upload;
use super::{Codec, Direction, Input, Pending};
use crate::Result;
use crate::gpu::{Device, Kernel, Launch, Module, Stream, View, ViewMut, require};

#[derive(Debug)]
pub struct Engine {
    pub codec: Codec,
    pub scratch: Scratch,
    courier: Courier,
    copy_chunks: Kernel,
}

impl Engine {
    pub fn new(device: &Device, codec: Codec) -> Result<Self> {
        // No release compresses what it can't decompress.
        codec.check(Direction::Decompress)?;
        let copy_chunks = Module::from_ptx(device, include_str!("copy.ptx"))?.kernel("copy_chunks")?;
        Ok(Self { codec, scratch: Scratch::default(), courier: Courier::default(), copy_chunks })
    }

    /// Checks the ranges, and queues the batch.
    ///
    /// # Safety
    /// To decompress, each chunk is valid for the codec, and fits its place.
    pub unsafe fn run(
        &mut self,
        stream: &Stream,
        direction: Direction,
        (input, chunks): (Input, &[Range<usize>]),
        (output, places): (ViewMut<u8>, &[Range<usize>]),
    ) -> Result<Pending> {
        let codec = self.codec;
        stream.refuse_in_capture("compression")?;
        require!(
            chunks.len() == places.len(),
            "there are {} chunks and {} places for them",
            chunks.len(),
            places.len()
        );
        input.check(codec, direction, chunks)?;
        check_within(places, output.len(), "output")?;
        check_apart(places)?;
        let output = Side { base: stream.admit(&output.view())?, ranges: places };
        let (upload, base) = match input {
            Input::Device(view) => (None, stream.admit(&view)?),
            Input::Host(bytes) => (Some((Upload::of(chunks), bytes)), 0),
        };
        let (ranges, upload_bytes) = upload.as_ref().map_or((chunks, 0), |(upload, _)| (&upload.places, upload.len));
        let mut input = Side { base, ranges };
        let layout = Layout::new(stream, codec, direction, [input, output], upload_bytes)?;

        // SAFETY: the upload and the tables are written below, the slots by copies or a fill, and the rest by nvCOMP.
        let mut scratch = unsafe { self.scratch.take(stream, layout.scratch_bytes())? };
        let start = scratch.as_raw();
        if let Some((upload, bytes)) = &upload {
            stream.upload_to(&upload.bytes(bytes, chunks), scratch.view_mut().slice(layout.upload.clone())?)?;
            input.base = start;
        }
        // A codec may skip padding, which mustn't carry an earlier batch's bytes to the output.
        stream
            .fill(scratch.view_mut().slice(layout.slots.start + layout.plan.input_slot_bytes..layout.slots.end)?, 0)?;
        let count = layout.plan.order.len();
        let results = stream.zeroed::<u64>(count + count.div_ceil(2))?;
        let (tables, slots) = (start + layout.tables.start as u64, start + layout.slots.start as u64);
        let at = Addresses { input, output, tables, slots, sizes: results.as_raw() };
        let limit = codec.max_chunk_size(direction)?;
        let words = scratch.slice(layout.tables.clone())?.cast()?;
        self.courier.send(stream, words, |words| layout.write_tables(codec, limit, &at, words))?;
        // SAFETY: the tables are as the plan made them from checked ranges. The caller answers for compressed input.
        unsafe { self.queue(stream, direction, &layout, &at, start + layout.temp.start as u64)? };
        let empty_size = if direction == Direction::Compress { codec.empty_chunk().len() } else { 0 };
        Ok(Pending::new(results, layout.plan.order, places, empty_size, direction))
    }

    /// # Safety
    /// The layout's tables have been sent, and `temp` is its part of scratch. Compressed input is valid.
    unsafe fn queue(
        &self,
        stream: &Stream,
        direction: Direction,
        layout: &Layout,
        at: &Addresses,
        temp: u64,
    ) -> Result<()> {
        let Plan { order, groups, staged_inputs, staged_outputs, .. } = &layout.plan;
        let column = |number: usize, position: usize| at.tables as usize + 8 * (number * order.len() + position);
        let largest = groups.first().map_or(0, |group| group.shape.largest);
        let copies = column(4, 0) as u64;
        let _current = stream.device().enter()?;
        // SAFETY: the inputs' copies come first in the table.
        unsafe { self.copy(stream, copies, staged_inputs.len(), largest)? };
        for group in groups {
            if self.codec.needs_clean_temp(direction) {
                // SAFETY: the caller answers for `temp`, which only this stream's calls use.
                stream.fill(unsafe { ViewMut::borrow_raw(stream, temp, layout.temp.len())? }, 0u8)?;
            }
            let first = group.positions.start;
            let call = Call {
                shape: group.shape,
                inputs: pointer(column(0, first)),
                input_sizes: pointer(column(1, first)),
                outputs: pointer(column(2, first)),
                rooms: pointer(column(3, first)),
                sizes: pointer(at.sizes as usize + 8 * first),
                statuses: pointer(at.sizes as usize + 8 * order.len() + 4 * first),
                temp: pointer(temp as usize),
                temp_bytes: layout.temp.len(),
                stream: stream.as_raw(),
            };
            // SAFETY: the plan met the codec's alignments, limits and bounds, and the stream orders all this memory.
            unsafe { forms::run(self.codec, direction, &call)? };
        }
        let later_copies = copies + (staged_inputs.len() * size_of::<CopyEntry>()) as u64;
        // SAFETY: the outputs' copies and the empty chunks' follow in the table.
        unsafe { self.copy(stream, later_copies, staged_outputs.len() + layout.empty_chunks.len(), largest) }
    }

    /// Queues copying ranges of `source`, which lie within it, one after another into `target`, which they fill.
    pub fn pack(
        &mut self,
        stream: &Stream,
        source: View<u8>,
        ranges: &[Range<usize>],
        target: ViewMut<u8>,
    ) -> Result<()> {
        let places = laid_out(ranges.iter().map(Range::len), 1);
        check_within(ranges, source.len(), "input")?;
        require!(end_of(&places) == target.len(), "the chunks don't fill their place");
        let (from, to) = (stream.admit(&source)?, stream.admit(&target.view())?);
        // SAFETY: the table is sent before it is read.
        let table = unsafe { self.scratch.take(stream, ranges.len() * size_of::<CopyEntry>())? };
        let address = table.as_raw();
        self.courier.send(stream, table.cast()?, |words| {
            for ((entry, range), place) in
                bytemuck::cast_slice_mut::<u64, CopyEntry>(words).iter_mut().zip(ranges).zip(&places)
            {
                *entry = [from + range.start as u64, to + place.start as u64, range.len() as u64, 0];
            }
        })?;
        // SAFETY: each entry lies within the two views.
        unsafe { self.copy(stream, address, ranges.len(), ranges.iter().map(Range::len).max().unwrap_or(0)) }
    }

    /// # Safety
    /// `table` has `count` entries, each of memory that the stream may read and write.
    unsafe fn copy(&self, stream: &Stream, table: u64, count: usize, largest: usize) -> Result<()> {
        // Few large chunks need several blocks each to fill the device.
        let blocks_each = (largest >> 16).min(4096 / count.max(1)).max(1) as u32;
        let grid = [u32::try_from(count).unwrap_or(u32::MAX), blocks_each];
        // SAFETY: the kernel takes the table, and touches only what its entries name.
        unsafe { stream.launch(&self.copy_chunks, Launch::new(grid, 256), (table,)) }
    }
}
