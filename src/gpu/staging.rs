//! Large copies of ordinary memory. The driver stages those on one thread, at a fraction of the link's rate, so we
//! stage them ourselves on several.
//!
//! Each thread has a lane: one pinned slot and a stream. The link idles 9 µs between any two pieces, so they are large.
//! An upload is bound by the host's memory, and does best on fewer threads that fill half a slot while the other travels.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex};
use std::{mem, ptr, thread};

use super::stream::{self, Queue};
use super::transfer::{Direction, Route};
use super::{Handle, pinned, wait};
use crate::Result;
use crate::mutex::lock;
use crate::sys::driver::*;

const MIB: usize = 1 << 20;
const SLOT_BYTES: usize = 4 * MIB;
/// With these a device's pool pins 64 MiB.
const MOST_LANES: usize = 16;
const MOST_LANES_UP: usize = 8;
/// A smaller copy doesn't pay for starting threads.
const SMALLEST_COPY: usize = 16 * MIB;
/// Below this, half-size pieces spread a download over the threads more evenly.
const LONG_COPY: usize = 256 * MIB;

static THREAD_LIMIT: LazyLock<AtomicUsize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from).into());

/// Sets the most threads that one copy between ordinary memory and a device may use, in the whole process.
///
/// Copies of 16 MiB and more are staged through pinned memory on a thread for each core, up to 8 for an upload and
/// 16 for a download. Each thread needs 4 MiB pinned, which the device keeps for later copies. With fewer than 2
/// threads for an upload or 4 for a download the driver's own copy is as fast, and is used. So 0 turns staging off.
pub fn set_transfer_threads(limit: usize) {
    THREAD_LIMIT.store(limit, Ordering::Relaxed);
}

/// A device's lanes that aren't lent out. One that is `None` has yet to be made.
pub(super) struct Pool(Mutex<Vec<Option<Lane>>>);

/// Its context is current when it is dropped.
pub(super) struct Lane {
    slot: Handle<c_void>,
    stream: Handle<CUstream_st>,
}

impl Default for Pool {
    fn default() -> Self {
        Self(Mutex::new((0..MOST_LANES).map(|_| None).collect()))
    }
}

impl Pool {
    /// Up to `wanted` lanes, first those that are made.
    fn lend(&self, wanted: usize) -> Vec<Option<Lane>> {
        let mut lanes = lock(&self.0);
        lanes.sort_by_key(Option::is_some);
        let kept = lanes.len().saturating_sub(wanted);
        lanes.split_off(kept)
    }

    pub fn drain(&mut self) -> Vec<Lane> {
        mem::take(&mut *lock(&self.0)).into_iter().flatten().collect()
    }
}

impl Lane {
    fn new() -> Result<Self> {
        let slot = pinned::allocate(SLOT_BYTES)?;
        // SAFETY: nothing has used the memory.
        let stream = stream::create(0).inspect_err(|_| _ = unsafe { cuMemFreeHost(slot.get()) })?;
        Ok(Self { slot, stream })
    }

    fn wait(&self) -> Result<()> {
        // SAFETY: the stream is ours.
        wait::surely(|| unsafe { cuStreamSynchronize(self.stream.get()) })
    }

    /// # Safety
    /// Both ends of each piece are valid and ours, and it fits half the slot.
    unsafe fn upload(&self, pieces: impl Iterator<Item = Route>) -> Result<()> {
        for (piece, offset) in pieces.zip([0, SLOT_BYTES / 2].into_iter().cycle()) {
            // SAFETY: the caller answers for the piece. Only the other half can be travelling while this one is filled.
            unsafe {
                let half = self.slot.get().cast::<u8>().add(offset);
                ptr::copy_nonoverlapping(piece.host, half, piece.bytes);
                self.wait()?;
                Route { host: half, ..piece }.queue(self.stream.get())?;
            }
        }
        self.wait()
    }

    /// # Safety
    /// Both ends of each piece are valid and ours, and it fits the slot.
    unsafe fn download(&self, pieces: impl Iterator<Item = Route>) -> Result<()> {
        let slot = self.slot.get().cast();
        for piece in pieces {
            // SAFETY: the caller answers for the piece, and the slot is idle before and after.
            unsafe {
                Route { host: slot, ..piece }.queue(self.stream.get())?;
                self.wait()?;
                ptr::copy_nonoverlapping(slot, piece.host, piece.bytes);
            }
        }
        Ok(())
    }
}

impl Drop for Lane {
    fn drop(&mut self) {
        // SAFETY: both are ours, and idle.
        let _ = unsafe { cuStreamDestroy_v2(self.stream.get()).and(cuMemFreeHost(self.slot.get())) };
    }
}

/// A copy cut into pieces, which threads claim one at a time.
struct Job {
    route: Route,
    piece_bytes: usize,
    claimed: AtomicUsize,
}

// SAFETY: each piece goes to one thread, so no two touch the same bytes of the route's host memory.
unsafe impl Sync for Job {}

impl Job {
    /// Pieces end where huge pages of the host memory do, so that no two threads fault on the same one.
    fn claim(&self) -> Option<Route> {
        let Self { route: Route { host, device, bytes, direction }, piece_bytes, .. } = *self;
        let boundary = |index: usize| (index * piece_bytes).saturating_sub(host.addr() % piece_bytes).min(bytes);
        let index = self.claimed.fetch_add(1, Ordering::Relaxed);
        let (start, end) = (boundary(index), boundary(index + 1));
        let piece =
            Route { direction, host: host.wrapping_add(start), device: device + start as u64, bytes: end - start };
        (start < end).then_some(piece)
    }

    /// Carries pieces until none is left, unless the lane can't be made.
    ///
    /// # Safety
    /// Both ends of the route are valid and otherwise untouched.
    unsafe fn work(&self, queue: &Queue, place: &mut Option<Lane>) -> Result<()> {
        let _current = queue.device.enter()?;
        let Some(lane) = place.take().or_else(|| Lane::new().ok()) else { return Ok(()) };
        let (pieces, is_upload) = (std::iter::from_fn(|| self.claim()), self.route.direction == Direction::Up);
        // SAFETY: the caller answers for the route, and no piece is larger than a slot, or going up than half of one.
        let carried = unsafe { if is_upload { lane.upload(pieces) } else { lane.download(pieces) } };
        if carried.is_ok() || lane.wait().is_ok() {
            *place = Some(lane);
        } else {
            // A copy may still be using its slot.
            mem::forget(lane);
        }
        carried
    }
}

/// Does the whole copy after the work on `queue`, or gives `false` and leaves it to the driver.
///
/// # Safety
/// Both ends of the route are valid and otherwise untouched during the call. The queue's context is current.
pub(super) unsafe fn copy(queue: &Queue, route: Route) -> Result<bool> {
    if route.bytes < SMALLEST_COPY {
        return Ok(false);
    }
    let (piece_bytes, fewest, most) = match route.direction {
        Direction::Up => (SLOT_BYTES / 2, 2, MOST_LANES_UP),
        Direction::Down => (if route.bytes < LONG_COPY { SLOT_BYTES / 2 } else { SLOT_BYTES }, 4, MOST_LANES),
    };
    let wanted = THREAD_LIMIT.load(Ordering::Relaxed).min(most).min(route.bytes / piece_bytes);
    if wanted < fewest || is_known_to_driver(route.host)? {
        return Ok(false);
    }
    queue.drain()?;
    let job = Job { route, piece_bytes, claimed: AtomicUsize::new(0) };
    let pool = &queue.device.0.staging;
    let mut lanes = pool.lend(wanted);
    // SAFETY: the caller answers for the route.
    let work = |lane: &mut Option<Lane>| unsafe { job.work(queue, lane) };
    let worked = if lanes.len() < fewest { Ok(()) } else { on_threads(&mut lanes, work) };
    lock(&pool.0).append(&mut lanes);
    // Any thread that had a lane went on until no piece was left.
    worked.map(|()| job.claimed.into_inner() > 0)
}

/// Runs `work` on each lane, this thread taking the first. If no other thread can be started, none of them is run.
fn on_threads(lanes: &mut [Option<Lane>], work: impl Fn(&mut Option<Lane>) -> Result<()> + Sync) -> Result<()> {
    let Some((own, others)) = lanes.split_first_mut() else { return Ok(()) };
    thread::scope(|scope| {
        let spawn = |lane| thread::Builder::new().name("cushim-copy".into()).spawn_scoped(scope, || work(lane)).ok();
        let helpers: Vec<_> = others.iter_mut().map_while(spawn).collect();
        let own = if helpers.is_empty() { Ok(()) } else { work(own) };
        helpers.into_iter().map(|helper| helper.join().expect("copying doesn't panic")).fold(own, Result::and)
    })
}

/// Memory that is pinned or managed goes at the link's rate as it is.
fn is_known_to_driver(host: *mut u8) -> Result<bool> {
    let mut kind = 0u32;
    let mut asked = CUpointer_attribute::CU_POINTER_ATTRIBUTE_MEMORY_TYPE;
    // SAFETY: this attribute is one integer. It stays zero for memory that the driver doesn't know.
    unsafe { cuPointerGetAttributes(1, &mut asked, &mut (&raw mut kind).cast(), host.addr() as u64)? };
    Ok(kind != 0)
}
