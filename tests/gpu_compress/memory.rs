//! Device memory stays under its caps.

use cushim::ErrorKind;
use cushim::compress::{Codec, Level, Pipeline, chunks};
use cushim::gpu::Stream;

use crate::data::*;
use crate::fixture::*;

#[test]
#[ignore = "needs a GPU"]
fn huge_number_of_tiny_chunks_takes_at_most_8_gib_of_scratch() {
    let (cases, _lock) = Cases::alone();
    cases.each(compressing([Codec::Gzip(Level::High), Codec::Deflate(Level::Medium)]), |rig| {
        rig.round_trip(&TEXT, &chunks(800_000, 8)?)?;
        ensure!(rig.compressor.scratch_bytes() <= 8 << 30, "it holds {} bytes", rig.compressor.scratch_bytes());
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn batch_is_done_in_passes_under_the_cap_or_refused_if_one_chunk_is_over_it() {
    Cases::new().each(formats(), |rig| {
        let sizes = (0..60).map(|index| 4000 - index % 4 * 1000);
        let ranges = spaced(sizes.chain([0, 4000]), 3);
        // A chunk from the host, at an odd offset, needs the most.
        rig.round_trip(&TEXT, &ranges[..1])?;
        let cap = rig.compressor.scratch_bytes() + 50_000;
        rig.compressor.set_scratch_cap(cap);
        rig.round_trip(&TEXT, &ranges)?;
        let compressed = rig.compress(&TEXT, &ranges)?;
        // SAFETY: the compressor just made these chunks.
        unsafe { rig.reads(&compressed, &pieces(&TEXT, &ranges))? };
        ensure!(rig.compressor.scratch_bytes() <= cap, "it holds {} bytes, over {cap}", rig.compressor.scratch_bytes());

        rig.compressor.set_scratch_cap(100);
        ensure!(rig.compressor.scratch_bytes() == 0, "it kept its scratch");
        let why = rig.compressor.compress(&rig.stream, &*TEXT, &ranges).err().ok_or("passed the cap")?;
        ensure!(why.kind() == ErrorKind::OutOfMemory && why.to_string().ends_with("the cap is 100"), "{why}");
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn kept_plan_serves_another_output_and_gives_way_to_other_places() {
    Cases::new().each(formats(), |Rig { stream, compressor, .. }| {
        let ranges = spaced([4096; 3], 0);
        let batch = compressor.compress(stream, &*TEXT, &ranges)?.wait(stream)?;
        // They are kept, so that the next has another address.
        let mut outputs = Vec::new();
        for (shift, gap) in [(0, 0), (0, 0), (1, 0), (1, 16), (0, 16)] {
            let (mut output, places) = (stream.upload(&vec![UNTOUCHED; shift + 13_000])?, spaced([4096; 3], gap));
            let outcome = compressor.decompress(stream, &batch, output.slice_mut(shift..)?, &places)?.wait(stream)?;
            same(&written(&stream.download(&output)?[shift..], &places, outcome.sizes()?)?, &pieces(&TEXT, &ranges))?;
            outputs.push(output);
        }
        refused(compressor.decompress(stream, &batch, &mut stream.zeroed(12_000)?, &spaced([4096; 3], 16)), "chunk 2: ")
    });
}

#[test]
#[ignore = "needs a GPU"]
fn huge_buffer_that_filled_the_device_does_not_count_once_it_is_dropped() {
    let (cases, _lock) = Cases::alone();
    cases.check(Codec::Zstd, "after a drop", || {
        let stream = Stream::new(&DEVICE)?;
        DEVICE.synchronize()?;
        let mut earliest = Pipeline::new(&DEVICE, Codec::Zstd)?;
        earliest.compress(&TEXT, &spaced([CHUNK], 0))?;
        // What earlier tests left in the cache counts as free, and their children's memory may still be coming back.
        let mut filling = Vec::new();
        let mut early = loop {
            DEVICE.trim()?;
            filling.push(stream.zeroed::<u8>(DEVICE.memory()?.free.saturating_sub(1 << 30))?);
            let mut early = Pipeline::new(&DEVICE, Codec::Zstd)?;
            let refusal = refused(early.compress(&TEXT, &spaced([CHUNK], 0)), "the cap is");
            if refusal.is_ok() || filling.len() == 5 {
                break refusal.map(|()| early)?;
            }
        };
        // Its cap never goes down.
        earliest.compress(&TEXT, &spaced([CHUNK], 0))?;
        drop(filling);
        for pipeline in [&mut early, &mut Pipeline::new(&DEVICE, Codec::Zstd)?] {
            let batch = pipeline.compress(&TEXT, &chunks(TEXT.len(), CHUNK)?)?;
            same(&[&pipeline.decompress(&batch)?], &[&TEXT])?;
        }
        Ok(())
    });
}
