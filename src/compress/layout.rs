//! Where a batch's parts lie in scratch, and the tables that tell the device so.

use std::ops::Range;

use super::limits::TEMP_MARGIN;
use super::plan::{Plan, Side, Staged};
use super::ranges::laid_out;
use super::{Codec, Direction, forms};
use crate::Result;
use crate::gpu::{ALLOCATION_ALIGNMENT, Stream};

/// One entry of `copy_chunks`: from, to, the room there, and the address of the size or 0.
pub type CopyEntry = [u64; 4];

/// A batch's plan, and where its parts lie in scratch.
pub struct Layout {
    pub plan: Plan,
    pub upload: Range<usize>,
    /// Four columns with a word for each chunk, then the copies, then the bytes of an empty chunk.
    pub tables: Range<usize>,
    pub slots: Range<usize>,
    pub temp: Range<usize>,
    pub empty_chunks: Vec<usize>,
}

impl Layout {
    /// `upload_bytes` is the room for host input, which comes first.
    pub fn new(
        stream: &Stream,
        codec: Codec,
        direction: Direction,
        sides: [Side; 2],
        upload_bytes: usize,
    ) -> Result<Self> {
        let [input, output] = sides;
        let plan = Plan::new(codec, direction, input, output)?;
        let _current = stream.device().enter()?;
        let mut temp_bytes = 0;
        for group in &plan.groups {
            temp_bytes = temp_bytes.max(forms::temp_bytes(codec, direction, group.shape, stream)?);
        }
        let mut empty_chunks = Vec::new();
        if direction == Direction::Compress && plan.order.len() < input.ranges.len() {
            let has_room = |index: usize| output.ranges[index].len() >= codec.empty_chunk().len();
            empty_chunks
                .extend((0..input.ranges.len()).filter(|&index| input.ranges[index].is_empty() && has_room(index)));
        }
        let copies = plan.staged_inputs.len() + plan.staged_outputs.len() + empty_chunks.len();
        let table_bytes = (plan.order.len() + copies + 1) * size_of::<CopyEntry>();
        let sizes = [upload_bytes, table_bytes, plan.slot_bytes, temp_bytes];
        let parts = laid_out(sizes.into_iter(), ALLOCATION_ALIGNMENT);
        let [upload, tables, slots, temp] = [0, 1, 2, 3].map(|index| parts[index].clone());
        Ok(Self { plan, upload, tables, slots, temp, empty_chunks })
    }

    pub fn scratch_bytes(&self) -> usize {
        self.temp.end.saturating_add(TEMP_MARGIN)
    }

    /// `limit` is the most room that the codec can use.
    pub fn write_tables(&self, codec: Codec, limit: usize, at: &Addresses, words: &mut [u64]) {
        let Plan { order, staged_inputs, staged_outputs, .. } = &self.plan;
        let place =
            |side: Side, index: usize| (side.base + side.ranges[index].start as u64, side.ranges[index].len() as u64);
        let empty_chunk = at.tables + (self.tables.len() - size_of::<CopyEntry>()) as u64;
        let (inputs, words) = words.split_at_mut(order.len());
        let (input_sizes, words) = words.split_at_mut(order.len());
        let (outputs, words) = words.split_at_mut(order.len());
        let (rooms, words) = words.split_at_mut(order.len());
        for (position, &index) in order.iter().enumerate() {
            (inputs[position], input_sizes[position]) = place(at.input, index);
            let (address, room) = place(at.output, index);
            (outputs[position], rooms[position]) = (address, room.min(limit as u64));
        }
        let mut copies = Vec::new();
        for &Staged { position, offset } in staged_inputs {
            let slot = at.slots + offset as u64;
            copies.push([std::mem::replace(&mut inputs[position], slot), slot, input_sizes[position], 0]);
        }
        for &Staged { position, offset } in staged_outputs {
            let (slot, (address, room)) = (at.slots + offset as u64, place(at.output, order[position]));
            outputs[position] = slot;
            copies.push([slot, address, room, at.sizes + 8 * position as u64]);
        }
        let empty = codec.empty_chunk();
        copies.extend(
            self.empty_chunks.iter().map(|&index| [empty_chunk, place(at.output, index).0, empty.len() as u64, 0]),
        );
        let (entries, last) = words.split_at_mut(4 * copies.len());
        entries.copy_from_slice(copies.as_flattened());
        bytemuck::cast_slice_mut(last)[..empty.len()].copy_from_slice(empty);
    }
}

/// The device addresses that a batch's tables refer to.
pub struct Addresses<'a> {
    pub input: Side<'a>,
    pub output: Side<'a>,
    pub tables: u64,
    pub slots: u64,
    pub sizes: u64,
}
