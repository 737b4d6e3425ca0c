//! Awaiting a batch, and working beside a long kernel or another library's capture.

use std::ptr::null_mut;
use std::thread;
use std::time::Duration;

use cushim::compress::{Codec, Compressor, Direction, Pipeline, chunks};
use cushim::gpu::{Device, Stream, block_on};
use cushim::sys::driver::*;

use crate::child::in_child;
use crate::codecs::is_installed;
use crate::fixture::{Cases, Checked, NVIDIAS_OWN, STANDARD};
use crate::hold::Holder;

fn bytes() -> Vec<u8> {
    (0..1 << 20).map(|at: u32| (at / 7) as u8).collect()
}

/// A round trip on the device and one on the host, and all that they made.
fn use_everything(stream: &Stream, codec: Codec) -> cushim::Result<impl Send + use<>> {
    let (data, device) = (bytes(), stream.device());
    let (mut compressor, mut pipeline, even) =
        (Compressor::new(device, codec)?, Pipeline::new(device, codec)?, chunks(data.len(), 1 << 16)?);
    let (input, mut output) = (stream.queue_upload(&data)?, stream.zeroed(data.len())?);
    let batch = block_on(compressor.compress(stream, &input, &even)?)?;
    assert_eq!(block_on(compressor.decompress(stream, &batch, &mut output, &even)?)?.sizes()?, [1 << 16; 16]);
    let on_host = pipeline.compress(&data, &even)?;
    assert!(stream.download(&output)? == data && pipeline.decompress(&on_host)? == data);
    Ok((compressor.compress(stream, &input, &even)?, compressor, pipeline, batch))
}

#[test]
#[ignore = "needs a GPU"]
fn beside_a_long_kernel_no_drop_waits_and_a_batch_is_awaited_without_it() -> Checked {
    let _cases = Cases::new();
    in_child(&[], || {
        let (device, data) = (Device::new(0)?, bytes());
        let (stream, other, mut holder) = (Stream::new(&device)?, Stream::new(&device)?, Holder::new(&device)?);
        let (resources, mut lz4) = (use_everything(&stream, Codec::Lz4)?, Compressor::new(&device, Codec::Lz4)?);
        let (input, even) = (other.upload(&data)?, chunks(data.len(), 1 << 16)?);
        let earlier = lz4.compress(&stream, &stream.upload(&data)?, &even)?;
        holder.during(&stream, || {
            assert_eq!(block_on(earlier)?.ranges().len(), 16);
            drop((resources, lz4));
            thread::sleep(Duration::from_millis(20));
            let again = block_on(Compressor::new(&device, Codec::Lz4)?.compress(&other, &input, &even)?)?;
            assert_eq!(again.ranges().len(), 16);
            Ok(())
        })
    })
}

#[test]
#[ignore = "needs a GPU"]
fn a_capture_in_global_mode_survives_every_codec_and_drop() -> Checked {
    let _cases = Cases::new();
    in_child(&[], || {
        let (device, mut graph) = (Device::new(0)?, null_mut());
        let (theirs, ours) = (Stream::new(&device)?, Stream::new(&device)?);
        let codecs = STANDARD.into_iter().chain(NVIDIAS_OWN).filter(|codec| is_installed(*codec, Direction::Compress));
        let use_each = || codecs.into_iter().try_for_each(|codec| use_everything(&ours, codec).map(drop));
        // SAFETY: the stream is live, and the graph is destroyed once.
        unsafe {
            cuStreamBeginCapture_v2(theirs.as_raw(), CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_GLOBAL)?;
            thread::scope(|scope| scope.spawn(use_each).join().unwrap())?;
            thread::sleep(Duration::from_millis(20));
            cuStreamEndCapture(theirs.as_raw(), &mut graph)?;
            Ok(cuGraphDestroy(graph)?)
        }
    })
}
