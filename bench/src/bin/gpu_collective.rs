//! What an all-reduce costs, beside NCCL's plain call on a blocking communicator, and on one that can be aborted.
//!
//! Two processes share the GPU and talk over loopback. The GPU takes turns between them, so for a small message only
//! the time to queue it is compared.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::io::{Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::ptr::null_mut;
use std::time::Duration;
use std::{env, io, thread};

use cushim::Library;
use cushim::collective::Reduction::Sum;
use cushim::collective::{Id, Team};
use cushim::gpu::{Device, Stream};
use cushim::sys::nccl::*;
use cushim_bench::{Outcome, beside_busy_threads, check, many, plain, race, report};

const LEN: usize = (64 << 20) / size_of::<f32>();

type AllReduce = unsafe extern "C" fn(u64, u64, usize, u32, u32, ncclComm_t, *mut c_void) -> i32;

fn main() -> Outcome {
    let Some(rank) = env::args().nth(1) else { return succeeded(as_rank(0).status()?) };
    // The plain communicator would wait for ever for a rank that has failed.
    thread::spawn(|| {
        thread::sleep(Duration::from_secs(120));
        std::process::abort()
    });
    let stream = &Stream::new(&Device::new(0)?)?;
    if rank == "1" {
        let mut bytes = [0; 3 * 128];
        io::stdin().read_exact(&mut bytes)?;
        return all_reduce(stream, &bytes.chunks(128).map(Id::from_bytes).collect::<Result<Vec<_>, _>>()?, 1);
    }
    let (ids, mut other) = ([Id::new()?, Id::new()?, Id::new()?], as_rank(1).stdin(Stdio::piped()).spawn()?);
    other.stdin.take().ok_or("no pipe")?.write_all(&ids.each_ref().map(Id::as_bytes).concat())?;
    all_reduce(stream, &ids, 0)?;
    succeeded(other.wait()?)
}

fn succeeded(status: ExitStatus) -> Outcome {
    Ok(status.success().then_some(()).ok_or(format!("a rank ended with {status}"))?)
}

/// NCCL refuses two ranks on one GPU, unless they claim to be on different hosts.
fn as_rank(rank: usize) -> Command {
    let mut command = Command::new(env::current_exe().expect("a path"));
    command.arg(rank.to_string()).env("NCCL_HOSTID", format!("host{rank}"));
    command.env("NCCL_SOCKET_IFNAME", "lo").env("NCCL_IB_DISABLE", "1");
    command
}

/// Waits until a communicator whose calls don't block has none under way.
///
/// # Safety
/// The communicator is live.
unsafe fn settle(communicator: ncclComm_t) {
    let mut state = ncclResult_t::ncclInProgress;
    while state == ncclResult_t::ncclInProgress {
        // SAFETY: `state` is a place for one status.
        unsafe { ncclCommGetAsyncError(communicator, &mut state) }.unwrap();
    }
    check(state.0 as i32);
}

/// The ids are for our team, the blocking communicator and the other one.
fn all_reduce(stream: &Stream, ids: &[Id], rank: usize) -> Outcome {
    let team = Team::join(stream, &ids[0], rank, 2, Duration::from_secs(60))?;
    let (x, mut y) = (stream.zeroed::<f32>(LEN)?, stream.zeroed(LEN)?);
    let id = |number: usize| ncclUniqueId { internal: std::array::from_fn(|at| ids[number].as_bytes()[at] as _) };
    let (from, to, element, sum) = (x.as_raw(), y.as_raw(), ncclDataType_t::ncclFloat32.0, ncclRedOp_t::ncclSum.0);
    let (mut blocking, mut abortable, mut config) = (null_mut(), null_mut(), ncclConfig_t::default());
    config.blocking = 0;
    // SAFETY: that is the export's type, both buffers have `LEN` floats on the stream, and both ranks make the same calls.
    let jobs = stream.device().with_context(|| unsafe {
        ncclCommInitRank(&mut blocking, 2, id(1), rank as i32)?;
        // Its status is "in progress", and `settle` checks the outcome.
        let _ = ncclCommInitRankConfig(&mut abortable, 2, id(2), rank as i32, &mut config);
        settle(abortable);
        let raw: AllReduce = plain(Library::Nccl, "ncclAllReduce");
        let mut ours =
            |len| team.all_reduce(stream, x.slice(..len).unwrap(), y.slice_mut(..len).unwrap(), Sum).unwrap();
        let on = |communicator, len| raw(from, to, len, element, sum, communicator, stream.as_raw().cast());
        let (plain_call, abortable_call) =
            (|len| check(on(blocking, len)), |len| (on(abortable, len), settle(abortable)).1);
        let whole = race(51, [&mut many(stream, 1, || ours(LEN)), &mut many(stream, 1, || plain_call(LEN))]);
        let burst = race(101, [&mut || ours(1), &mut || plain_call(1), &mut || abortable_call(1)]);
        stream.synchronize()?;
        let pause = || thread::sleep(Duration::from_millis(1));
        let [_, woken, _, after_pause] =
            race(101, [&mut { pause }, &mut || ours(1), &mut { pause }, &mut || abortable_call(1)]);
        stream.synchronize()?;
        // Each of the two ranks keeps half of the cores at work.
        let half = thread::available_parallelism().map_or(2, usize::from) / 2;
        let busy = beside_busy_threads(half, || race(101, [&mut || ours(1), &mut || abortable_call(1)]));
        // It sends what the other rank may still need.
        let _ = ncclCommFinalize(abortable);
        settle(abortable);
        let _ = ncclCommDestroy(abortable);
        stream.synchronize().and_then(|()| ncclCommDestroy(blocking))?;
        Ok([
            ("all_reduce", whole),
            ("all_reduce_queuing", [burst[0], burst[1]]),
            ("all_reduce_queuing_abortable", [burst[0], burst[2]]),
            ("all_reduce_queuing_after_pause", [woken, after_pause]),
            ("all_reduce_queuing_busy", busy),
        ])
    })?;
    if rank == 0 {
        jobs.into_iter().for_each(|(job, seconds)| report(job, "us", &seconds.map(|seconds| seconds * 1e6)));
    }
    Ok(())
}
