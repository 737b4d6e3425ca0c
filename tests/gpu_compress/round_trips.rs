//! What is compressed comes back, whatever its shape.

use cushim::compress::{Codec, Compressor, Direction, Element, Level, Pipeline};

use crate::codecs;
use crate::data::*;
use crate::fixture::*;

#[test]
#[ignore = "needs a GPU"]
fn every_option_restores_every_shape_of_batch() {
    let cases = Cases::new();
    cases.each(compressing(codecs::every()), |rig| {
        let (codec, unit) = (rig.codec, unit(rig.codec));
        let uneven = UNEVEN.map(|count| count * unit);
        for (case, data, chunks) in [
            ("no chunks", &TEXT[..], vec![]),
            ("empty chunks", &TEXT, spaced([0; 3], 0)),
            ("one element", &TEXT, spaced([unit], 0)),
            ("uneven sizes", &TEXT, spaced(uneven, 0)),
            ("odd offsets", &TEXT, spaced(uneven, 3)),
            ("incompressible", &NOISE, spaced([CHUNK, 1000], 0)),
        ] {
            // New scratch then starts as rubbish, which a codec must not trust.
            drop(rig.stream.upload(&NOISE[..CHUNK])?);
            cases.check(codec, case, || rig.round_trip(data, &chunks));
        }
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn one_byte_chunk_in_a_later_call_than_large_ones_is_restored() {
    let high = [Codec::Deflate, Codec::Gdeflate, Codec::Gzip].map(|format| format(Level::High));
    // So many tiny chunks get a call of their own, after the large one has used the scratch.
    let chunks = spaced([CHUNK].into_iter().chain([1; 64]), 0);
    Cases::new().each(compressing(high), |rig| rig.round_trip(&TEXT, &chunks).map(drop));
}

#[test]
#[ignore = "needs a GPU"]
fn missing_option_is_refused_with_the_release_that_has_it() {
    let cases = Cases::new();
    for codec in codecs::every().into_iter().filter(|codec| !codecs::is_installed(*codec, Direction::Compress)) {
        cases.check(codec, "refusal", || {
            let (stream, chunks) = (cushim::gpu::Stream::new(&DEVICE)?, spaced([64], 0));
            let on_stream = Compressor::new(&DEVICE, codec).and_then(|mut it| it.compress(&stream, &*TEXT, &chunks));
            let on_host = Pipeline::new(&DEVICE, codec).and_then(|mut it| it.compress(&TEXT, &chunks));
            for error in [on_stream.err(), on_host.err()] {
                let error = error.ok_or("succeeded")?;
                ensure!(codecs::names_the_release(&error, codec, Direction::Compress), "{error}");
            }
            Ok(())
        });
    }
}

#[test]
#[ignore = "needs a GPU"]
fn half_precision_is_exact_and_shrinks() {
    let mut random = fastrand::Rng::with_seed(3);
    let near_one: Vec<u8> = (0..CHUNK / 2).flat_map(|_| (0x3c00 + random.u16(..16)).to_le_bytes()).collect();
    let every_value: Vec<u8> = (0..=u16::MAX).flat_map(u16::to_le_bytes).collect();
    Cases::new().each(compressing([Codec::Ans(Element::F16), Codec::Bitcomp(Element::F16)]), |rig| {
        rig.round_trip(&every_value, &spaced([CHUNK; 2], 0))?;
        let size = rig.round_trip(&near_one, &spaced([CHUNK], 0))?;
        ensure!(size < CHUNK * 9 / 10, "values near 1 came to {size} of {CHUNK} bytes");
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn highest_level_is_smaller_than_entropy_alone() {
    let cases = Cases::new();
    for format in [Codec::Deflate, Codec::Gdeflate, Codec::Gzip] {
        cases.each(compressing([format(Level::EntropyOnly)]), |rig| {
            let chunks = spaced([16 << 10], 0);
            let entropy = rig.round_trip(&TEXT, &chunks)?;
            let highest = Rig::new(format(Level::Highest))?.round_trip(&TEXT, &chunks)?;
            ensure!(highest < entropy, "{highest} bytes against {entropy}");
            Ok(())
        });
    }
}

#[test]
#[ignore = "needs a GPU"]
fn huge_chunk_of_16_mib_is_restored_or_refused_by_its_limit() {
    // One chunk keeps little of the device busy, so the formats run side by side.
    std::thread::scope(|scope| {
        for codec in formats() {
            scope.spawn(move || {
                Cases::new().each([codec], |rig| {
                    let (limit, chunks) = (codec.max_chunk_size(Direction::Compress)?, spaced([TEXT.len()], 0));
                    if limit >= TEXT.len() {
                        return rig.round_trip(&TEXT, &chunks).map(drop);
                    }
                    let is_early = codecs::release() < cushim::Version::new(4, 2);
                    ensure!(is_early && limit == CHUNK, "the limit is {limit}");
                    refused(rig.compressor.compress(&rig.stream, &*TEXT, &chunks), "at most 65536")
                })
            });
        }
    });
}

#[test]
#[ignore = "needs a GPU"]
fn huge_batch_of_100_000_small_chunks_is_restored() {
    Cases::new().each(formats(), |rig| {
        let chunks = spaced((0..100_000).map(|index| 64 + index % 5 * unit(rig.codec)), 0);
        rig.round_trip(&TEXT, &chunks).map(drop)
    });
}
