//! Copies between ordinary memory and the device, beside pinned memory, the driver's own copy and cudarc.
#![allow(unsafe_code)]

use std::thread;

use cudarc::driver::CudaContext;
use cushim::Library::Driver;
use cushim::gpu::{Device, Pinned, Stream};
use cushim::sys::driver::CUstream;
use cushim_bench::{Outcome, beside_busy_threads, check, plain, race, report, report_rate, seconds};

const MIB: usize = 1 << 20;
const GIB: usize = 1 << 30;

/// The driver's copies, each waited for.
struct Plain {
    up: unsafe extern "C" fn(u64, *const u8, usize, CUstream) -> i32,
    down: unsafe extern "C" fn(*mut u8, u64, usize, CUstream) -> i32,
    wait: unsafe extern "C" fn(CUstream) -> i32,
    stream: CUstream,
    /// 4 GiB, as much as any slice here.
    device: u64,
}

impl Plain {
    fn upload(&self, host: &[u8]) {
        // SAFETY: both ends are long enough, and the copy is waited for.
        check(unsafe { (self.up)(self.device, host.as_ptr(), host.len(), self.stream) | (self.wait)(self.stream) });
    }

    fn download(&self, host: &mut [u8]) {
        // SAFETY: both ends are long enough, and the copy is waited for.
        check(unsafe {
            (self.down)(host.as_mut_ptr(), self.device, host.len(), self.stream) | (self.wait)(self.stream)
        });
    }
}

fn main() -> Outcome {
    let stream = Stream::new(&Device::new(0)?)?;
    let memory = stream.zeroed::<u8>(4 * GIB)?;
    // SAFETY: the fields have those exports' types.
    let driver = unsafe {
        Plain {
            up: plain(Driver, "cuMemcpyHtoDAsync_v2"),
            down: plain(Driver, "cuMemcpyDtoHAsync_v2"),
            wait: plain(Driver, "cuStreamSynchronize"),
            stream: stream.as_raw(),
            device: memory.as_raw(),
        }
    };
    let (mut ours, mut theirs) = (vec![1u8; 4 * GIB], vec![2u8; 4 * GIB]);
    first_copy(&stream, &driver, &ours[..GIB])?;
    one_gib(&stream, &driver, &mut ours[..GIB], &mut theirs[..GIB])?;
    every_size(&stream, &driver, &mut ours)?;
    with_few_cores(&stream, &driver, &mut ours)
}

/// The first staged copy also pins its slots.
fn first_copy(stream: &Stream, driver: &Plain, host: &[u8]) -> Outcome {
    let mut buffer = stream.zeroed::<u8>(GIB)?;
    let baseline = seconds(|| driver.upload(host));
    let first = seconds(|| stream.upload_to(host, &mut buffer).unwrap());
    report("upload_first", "ms", &[first * 1e3, baseline * 1e3]);
    Ok(())
}

fn one_gib(stream: &Stream, driver: &Plain, ours: &mut [u8], theirs: &mut [u8]) -> Outcome {
    let (mut buffer, mut pinned) = (stream.zeroed::<u8>(GIB)?, Pinned::<u8>::zeroed(stream.device(), GIB)?);
    let peer = CudaContext::new(0)?.new_stream()?;
    let mut slice = peer.alloc_zeros::<u8>(GIB)?;

    let mut peers = || peer.memcpy_htod(theirs, &mut slice).and_then(|()| peer.synchronize()).unwrap();
    let up =
        race(9, [&mut || stream.upload_to(ours, &mut buffer).unwrap(), &mut || driver.upload(&pinned), &mut peers]);
    report_rate("upload", GIB, up);

    let mut baseline = || driver.download(&mut pinned);
    let mut peers = || peer.memcpy_dtoh(&slice, theirs).and_then(|()| peer.synchronize()).unwrap();
    report_rate(
        "download",
        GIB,
        race(9, [&mut || stream.download_to(&buffer, ours).unwrap(), &mut baseline, &mut peers]),
    );

    // The vectors are kept, so that freeing them isn't timed.
    let (mut our_vectors, mut peer_vectors) = (Vec::new(), Vec::new());
    let mut peers = || peer_vectors.push(peer.clone_dtoh(&slice).unwrap());
    let new = race(5, [&mut || our_vectors.push(stream.download(&buffer).unwrap()), &mut baseline, &mut peers]);
    report_rate("download_new", GIB, new);
    Ok(())
}

/// From 4 KiB to 4 GiB, and most closely where staging begins.
fn every_size(stream: &Stream, driver: &Plain, host: &mut [u8]) -> Outcome {
    let sizes =
        [4, 32, 256].map(|kib| kib << 10).into_iter().chain([1, 4, 16, 24, 32, 64, 256, 4096].map(|mib| mib * MIB));
    sizes.into_iter().try_for_each(|bytes| both_ways("", stream, driver, &mut host[..bytes]))?;

    let (mut buffer, host) = (stream.zeroed::<u8>(256 * MIB)?, &host[..256 * MIB]);
    let mut queued = || stream.queue_upload_to(host, &mut buffer).and_then(|()| stream.synchronize()).unwrap();
    report_rate("queue_upload_256MiB", host.len(), race(5, [&mut queued, &mut || driver.upload(host)]));
    Ok(())
}

/// While other threads keep half or all of the other cores busy, and on a thread that is pinned to one core.
fn with_few_cores(stream: &Stream, driver: &Plain, host: &mut [u8]) -> Outcome {
    let mut some_sizes = |suffix| {
        [16, 64, 256].into_iter().try_for_each(|mib| both_ways(suffix, stream, driver, &mut host[..mib * MIB]))
    };
    let cores = thread::available_parallelism()?.get();
    for (suffix, busy) in [("_half_busy", cores / 2), ("_busy", cores - 1)] {
        beside_busy_threads(busy, || some_sizes(suffix))?;
    }
    // SAFETY: a set of cores may be all zeros, and the call only reads it.
    unsafe {
        let mut cores = std::mem::zeroed();
        libc::CPU_SET(libc::sched_getcpu() as usize, &mut cores);
        check(libc::sched_setaffinity(0, size_of_val(&cores), &cores));
    }
    some_sizes("_one_core")
}

fn both_ways(suffix: &str, stream: &Stream, driver: &Plain, host: &mut [u8]) -> Outcome {
    let bytes = host.len();
    let name = if bytes < MIB { format!("{}KiB{suffix}", bytes >> 10) } else { format!("{}MiB{suffix}", bytes / MIB) };
    let rounds = (GIB / bytes).clamp(3, 2001);
    let (mut buffer, host) = (stream.zeroed::<u8>(bytes)?, std::cell::RefCell::new(host));
    let up = race(
        rounds,
        [&mut || stream.upload_to(&host.borrow(), &mut buffer).unwrap(), &mut || driver.upload(&host.borrow())],
    );
    report_rate(&format!("upload_{name}"), bytes, up);
    let mut ours = || stream.download_to(&buffer, &mut host.borrow_mut()).unwrap();
    report_rate(
        &format!("download_{name}"),
        bytes,
        race(rounds, [&mut ours, &mut || driver.download(&mut host.borrow_mut())]),
    );
    Ok(())
}
