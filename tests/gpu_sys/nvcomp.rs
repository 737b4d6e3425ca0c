//! nvCOMP, whose three majors take different arguments under the same names.

use std::ffi::c_void;
use std::ptr::null_mut;

use cushim::sys::nvcomp::{nvcompStatus_t, v4, v5, v6};
use cushim::{ErrorKind, Library, Result};

use crate::device::{self, Array, Memory};

const CHUNK: usize = 1 << 16;
const CHUNKS: usize = 4;
const TOTAL: usize = CHUNK * CHUNKS;

/// Equally spaced chunks, with the arrays of addresses and sizes that nvCOMP takes.
struct Batch {
    bytes: Array<u8>,
    addresses: *const *mut c_void,
    sizes: Array<usize>,
}

impl Batch {
    fn new(memory: &Memory, bytes: &[u8], size_of_each: usize) -> Result<Self> {
        let spacing = bytes.len() / CHUNKS;
        let bytes = memory.upload(bytes)?;
        let addresses = Vec::from_iter((0..CHUNKS).map(|index| bytes.pointer().wrapping_add(index * spacing)));
        let addresses = memory.upload(&addresses)?.pointer().cast();
        Ok(Self { bytes, addresses, sizes: memory.upload(&[size_of_each; CHUNKS])? })
    }
}

/// The largest compressed chunk, and the scratch space to compress and to decompress.
fn sizes(major: u32) -> Result<(usize, usize, usize)> {
    let (mut bound, mut pack, mut unpack) = (0, 0, 0);
    // SAFETY: the outputs are live locals.
    unsafe {
        match major {
            4 => {
                v4::nvcompBatchedLZ4CompressGetMaxOutputChunkSize(CHUNK, Default::default(), &mut bound)?;
                v4::nvcompBatchedLZ4CompressGetTempSize(CHUNKS, CHUNK, Default::default(), &mut pack)?;
                v4::nvcompBatchedLZ4DecompressGetTempSize(CHUNKS, CHUNK, &mut unpack)?;
            }
            5 => {
                v5::nvcompBatchedLZ4CompressGetMaxOutputChunkSize(CHUNK, Default::default(), &mut bound)?;
                v5::nvcompBatchedLZ4CompressGetTempSizeAsync(CHUNKS, CHUNK, Default::default(), &mut pack, TOTAL)?;
                v5::nvcompBatchedLZ4DecompressGetTempSizeAsync(CHUNKS, CHUNK, Default::default(), &mut unpack, TOTAL)?;
            }
            _ => {
                let stream = null_mut();
                v6::nvcompBatchedLZ4CompressGetMaxOutputChunkSize(CHUNK, Default::default(), &mut bound)?;
                v6::nvcompBatchedLZ4CompressGetTempSize(CHUNKS, CHUNK, Default::default(), &mut pack, TOTAL, stream)?;
                v6::nvcompBatchedLZ4DecompressGetTempSize(
                    CHUNKS,
                    CHUNK,
                    Default::default(),
                    &mut unpack,
                    TOTAL,
                    stream,
                )?;
            }
        }
    }
    Ok((bound, pack, unpack))
}

#[test]
#[ignore = "needs a GPU"]
fn lz4_round_trip_restores_the_bytes() -> Result<()> {
    let memory = device::enter()?;
    let major = Library::Nvcomp.version()?.major();
    let (bound, pack_scratch, unpack_scratch) = sizes(major)?;
    let text = Vec::from_iter((0..).flat_map(|line| format!("this is line number {line}\n").into_bytes()).take(TOTAL));
    let original = Batch::new(&memory, &text, CHUNK)?;
    let packed = Batch::new(&memory, &vec![0; bound.next_multiple_of(16) * CHUNKS], 0)?;
    let restored = Batch::new(&memory, &vec![0; TOTAL], 0)?;
    let room = pack_scratch.max(unpack_scratch);
    let scratch = memory.upload(&vec![0u8; room])?.pointer().cast();
    let statuses = memory.upload(&[nvcompStatus_t::nvcompErrorInternal; CHUNKS])?;

    // From 5 on, both calls take options and statuses.
    macro_rules! round_trip {
        ($major:ident, [$($compress_statuses:expr)?], [$($decompress_options:expr)?]) => {{
            $major::nvcompBatchedLZ4CompressAsync(
                original.addresses.cast(), original.sizes.pointer(), CHUNK, CHUNKS, scratch, room,
                packed.addresses, packed.sizes.pointer(), Default::default(), $($compress_statuses,)? null_mut(),
            )?;
            $major::nvcompBatchedLZ4DecompressAsync(
                packed.addresses.cast(), packed.sizes.pointer(), original.sizes.pointer(), restored.sizes.pointer(),
                CHUNKS, scratch, room, restored.addresses, $($decompress_options,)? statuses.pointer(), null_mut(),
            )?;
        }};
    }
    let compress_statuses = memory.upload(&[nvcompStatus_t::nvcompErrorInternal; CHUNKS])?.pointer();
    // SAFETY: every array is on the device, has `CHUNKS` entries or the size that nvCOMP asked for, and outlives the work.
    unsafe {
        match major {
            4 => round_trip!(v4, [], []),
            5 => round_trip!(v5, [compress_statuses], [Default::default()]),
            _ => round_trip!(v6, [compress_statuses], [Default::default()]),
        }
    }

    assert_eq!(statuses.download()?, [nvcompStatus_t::nvcompSuccess; CHUNKS]);
    assert!(packed.sizes.download()?.iter().all(|size| (1..CHUNK / 2).contains(size)));
    assert_eq!(restored.sizes.download()?, [CHUNK; CHUNKS]);
    assert!(restored.bytes.download()? == text);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn forms_of_the_other_majors_are_refused() -> Result<()> {
    device::enter()?;
    let installed = Library::Nvcomp.version()?.major();
    for major in [4, 5, 6].into_iter().filter(|major| *major != installed) {
        assert_eq!(sizes(major).unwrap_err().kind(), ErrorKind::Unavailable, "{major}");
    }
    Ok(())
}
