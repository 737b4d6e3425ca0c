//! All that one device has allocated, holds back and keeps.
#![allow(unsafe_code)]

use std::mem;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::time::Duration;

use super::cache::{Block, Cache, Side};
use super::pool::{self, Pool};
use super::releases::{PATIENCE, Point, Release, Releases};
use super::spares::{self, Spares};
use super::worker::Worker;
use crate::capability::attribute;
use crate::gpu::base::captures::Captures;
use crate::gpu::base::context::{Context, log_failure};
use crate::gpu::base::fork;
use crate::gpu::base::handle::{Handle, answer};
use crate::gpu::base::marker::Markers;
use crate::mutex::lock;
use crate::sys::driver::*;
use crate::{ErrorKind, Result, has};

/// The address of its text, the module, and the sizes of each kernel's parameters.
type BuiltInModule = (usize, Handle<CUmod_st>, Arc<std::collections::HashMap<String, Arc<[usize]>>>);

/// The device's cache may have one part in this many of its memory, unless a limit is set.
const USUAL_DEVICE_SHARE: usize = 32;
const USUAL_PINNED_LIMIT: usize = 256 << 20;
/// The pool is looked at each time that this much has been dropped, even if the amount in use is steady.
const DROPPED_BETWEEN_LOOKS: usize = 256 << 20;

pub struct Store {
    pub context: Context,
    pub ordinal: u32,
    pub captures: &'static Captures,
    pub markers: Arc<Markers>,
    pub spares: Arc<Spares>,
    /// Whether the device can free in a stream's order.
    pub has_pools: bool,
    /// The pinned slots that staged copies have now.
    pub staging_slots: AtomicUsize,
    /// Whether one of our streams still had work when it was dropped.
    pub was_left_busy: AtomicBool,
    /// The modules of our own kernels, by the address of their text. Loading one stalls every thread, so they stay.
    pub built_in_modules: Mutex<Vec<BuiltInModule>>,
    /// The devices that were to be given access to this one's memory, and how that went.
    pub peers: Mutex<Vec<(Weak<Self>, Result<()>)>>,
    total_bytes: usize,
    /// It wraps around.
    bytes_ever_dropped: AtomicUsize,
    caches: [Arc<Cache>; 2],
    pool: OnceLock<Option<Arc<Pool>>>,
    releases: Arc<Releases>,
    worker: Worker,
}

/// Opening, and the figures.
impl Store {
    pub fn open(ordinal: u32) -> Result<Self> {
        // SAFETY: `device` is a place for one device.
        let device = answer(|device| unsafe { cuDeviceGet(device, ordinal as i32) })?;
        let has_pools = has!(driver::cuMemAllocFromPoolAsync)
            && attribute(device, CUdevice_attribute::CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED)? != 0;
        // SAFETY: `bytes` is a place for one size.
        let total_bytes = answer(|bytes| unsafe { cuDeviceTotalMem_v2(bytes, device) })?;
        let (context, captures) = (Context::retain(device)?, Captures::of(ordinal));
        let markers = Markers::new(context);
        let releases = Arc::new(Releases::new(Arc::clone(&markers), captures));
        let limits = [(Side::Device, total_bytes / USUAL_DEVICE_SHARE), (Side::Pinned, USUAL_PINNED_LIMIT)];
        Ok(Self {
            context,
            ordinal,
            captures,
            markers,
            spares: Arc::default(),
            has_pools,
            staging_slots: 0.into(),
            was_left_busy: false.into(),
            built_in_modules: Mutex::default(),
            peers: Mutex::default(),
            total_bytes,
            bytes_ever_dropped: 0.into(),
            caches: limits.map(|(side, limit)| Arc::new(Cache::new(side, limit))),
            pool: OnceLock::new(),
            worker: Worker::new(Arc::clone(&releases)),
            releases,
        })
    }

    pub fn in_use(&self, side: Side) -> usize {
        self.cache(side).in_use.load(Relaxed)
    }

    pub fn held_back(&self, side: Side) -> Result<usize> {
        fork::refuse_in_child()?;
        self.releases.sweep().map(|()| self.releases.held_back(side))
    }

    pub fn cached(&self, side: Side) -> Result<usize> {
        let _entered = self.context.enter()?;
        let in_pool = self.pool_if_made().filter(|_| side == Side::Device).map_or(Ok(0), |pool| pool.unused_bytes())?;
        Ok(in_pool + self.cache(side).bytes())
    }

    #[inline]
    pub fn limit(&self, side: Side) -> usize {
        self.cache(side).limit.load(Relaxed)
    }

    pub fn set_limit(&self, side: Side, bytes: usize) -> Result<()> {
        let _entered = self.context.enter()?;
        self.cache(side).limit.store(bytes, Relaxed);
        match self.pool_if_made() {
            Some(pool) if side == Side::Device => pool.trim_to_limit(),
            _ => Ok(()),
        }
    }

    #[inline]
    fn cache(&self, side: Side) -> &Arc<Cache> {
        &self.caches[side as usize]
    }

    fn pool_if_made(&self) -> Option<&Arc<Pool>> {
        self.pool.get()?.as_ref()
    }
}

/// Allocating.
impl Store {
    /// It is `None` where pools can't be used.
    #[inline]
    pub fn pool(&self) -> Option<CUmemoryPool> {
        let make = || {
            let pool = self
                .has_pools
                .then(|| Pool::new(self.context, Arc::clone(self.cache(Side::Device)), Arc::clone(&self.spares)))?;
            pool.inspect_err(|why| log::debug!("allocating without a pool, because {why}")).ok().map(Arc::new)
        };
        self.pool.get_or_init(make).as_ref().map(|pool| pool.raw.get())
    }

    /// Counts memory as in use.
    #[inline]
    pub fn count(&self, side: Side, bytes: usize) {
        let before = self.cache(side).in_use.fetch_add(bytes, Relaxed);
        if side == Side::Device && before / pool::STEP != (before + bytes) / pool::STEP {
            self.follow_use();
        }
    }

    /// Counts memory as no longer in use. If that leaves too much in the pool, it gives the release that trims it.
    #[inline]
    pub fn uncount(&self, side: Side, bytes: usize) -> Option<Release> {
        let before = self.cache(side).in_use.fetch_sub(bytes, Relaxed);
        let dropped = (side == Side::Device).then(|| self.bytes_ever_dropped.fetch_add(bytes, Relaxed))?;
        // Past the limit each stream that gives the pool memory needs a release, for an allocation to wait on.
        let is_due = dropped % DROPPED_BETWEEN_LOOKS + bytes >= DROPPED_BETWEEN_LOOKS
            || bytes > spares::LARGEST && self.pool_if_made().is_some_and(|pool| pool.had_too_much());
        (is_due || before / pool::STEP != (before - bytes) / pool::STEP).then(|| self.follow_use())?
    }

    /// As `count`, for memory that the pool has just given. If that made it grow while frees past the limit are still
    /// queued, this waits for them. A stream that reuses its own memory never waits.
    #[inline]
    pub fn count_from_pool(&self, bytes: usize) {
        #[cold]
        fn count_and_wait(store: &Store, pool: &Pool, bytes: usize) -> Result<()> {
            let has_grown = store.context.enter().and_then(|_entered| pool.has_grown());
            store.count(Side::Device, bytes);
            let _entered = store.context.enter()?;
            if has_grown? { store.releases.settle(|| !pool.follow_use().unwrap_or(false)) } else { Ok(()) }
        }
        match self.pool_if_made().filter(|pool| pool.had_too_much()) {
            Some(pool) => log_failure(count_and_wait(self, pool, bytes)),
            None => self.count(Side::Device, bytes),
        }
    }

    /// Has the pool keep its limit. If it has too much, this gives the release that trims it.
    #[cold]
    fn follow_use(&self) -> Option<Release> {
        let (_entered, pool) = (self.context.enter().ok()?, self.pool_if_made()?);
        // The driver trims only in a synchronising call, which a program that awaits never makes.
        let (has_too_much, pool) = (pool.follow_use().ok()?, Arc::clone(pool));
        has_too_much.then(|| Release {
            side: Side::Device,
            bytes: 0,
            is_slow: true,
            action: Box::new(move || pool.trim_to_limit()),
        })
    }

    /// Waits and frees, if too much is held back or kept. A failure here is no reason to refuse the allocation.
    #[inline]
    pub fn make_room(&self, side: Side) {
        if (self.releases.is_past(side, self.limit(side)) || self.cache(side).is_past_limit()) && !fork::is_child() {
            self.wait_for_room(side);
            self.shrink_if_past_limit(side);
        }
    }

    #[cold]
    fn wait_for_room(&self, side: Side) {
        log_failure(self.releases.settle(|| !self.releases.is_past(side, self.limit(side))));
    }

    #[cold]
    fn shrink_if_past_limit(&self, side: Side) {
        if self.cache(side).is_past_limit() {
            log_failure(self.context.enter().map(|_entered| self.cache(side).shrink_to(self.limit(side))));
        }
    }

    /// A plain allocation of at least `bytes`, reused if possible. It may wait, as `make_room` does.
    pub fn block(&self, side: Side, bytes: usize) -> Result<Block> {
        fork::refuse_in_child()?;
        let cache = self.cache(side);
        let kept = cache.take(bytes).or_else(|| {
            self.wait_for_room(side);
            cache.take(bytes)
        });
        self.shrink_if_past_limit(side);
        let block = kept.map_or_else(|| self.retrying(side, bytes, || cache.allocate(bytes)), Ok)?;
        self.count(side, block.bytes);
        Ok(block)
    }

    /// As `block` for pinned memory, but it neither waits nor frees.
    pub fn staging_block(&self, bytes: usize) -> Result<Block> {
        let (_entered, cache) = (self.context.enter()?, self.cache(Side::Pinned));
        let block = cache.take(bytes).map_or_else(|| cache.allocate(bytes), Ok)?;
        self.count(Side::Pinned, block.bytes);
        Ok(block)
    }

    /// Makes something of about `bytes` in the context. If memory is short, all that is kept goes back for a second try.
    pub fn retrying<T>(&self, side: Side, bytes: usize, mut make: impl FnMut() -> Result<T>) -> Result<T> {
        let _entered = self.context.enter()?;
        let could_fit = side == Side::Pinned || bytes <= self.total_bytes;
        let made = make().or_else(|why| {
            if why.kind() != ErrorKind::OutOfMemory || !could_fit {
                return Err(why);
            }
            log_failure(self.trim());
            make()
        });
        made.map_err(|why| match why.kind() {
            ErrorKind::OutOfMemory if bytes > 0 => why.restated(format!("there is no room for {bytes} bytes: {why}")),
            _ => why,
        })
    }

    /// Waits for what is held back, and frees all that isn't in use.
    pub fn trim(&self) -> Result<()> {
        let _entered = self.context.enter()?;
        // SAFETY: each is the pool's, and is released after all the device's work.
        self.spares.drain_all().into_iter().for_each(|block| self.release(None, unsafe { self.pooled(block) }));
        self.releases.renew_patience();
        let settled = self.releases.settle(|| false);
        self.caches.iter().for_each(|cache| cache.shrink_to(0));
        if let Some(pool) = self.pool_if_made() {
            pool.trim_to(0)?;
            // Frees may still be queued on any stream.
            if settled.is_ok() && pool.unused_bytes()? >= pool::STEP && self.captures.synchronize_device(PATIENCE)? {
                pool.trim_to(0)?;
            }
        }
        settled
    }

    /// Waits for the whole device, unless one of its streams is being captured. Freeing is cheapest right after.
    pub fn synchronize(&self) -> Result<bool> {
        let _entered = self.context.enter()?;
        let has_waited = self.captures.synchronize_device(Duration::ZERO)?;
        if has_waited {
            log_failure(self.releases.sweep());
            [Side::Device, Side::Pinned].into_iter().for_each(|side| self.shrink_if_past_limit(side));
        }
        Ok(has_waited)
    }

    /// Waits for the whole device and frees nothing. It first gives other threads' captures that long to end.
    #[cfg(feature = "collective")]
    pub fn wait_after_captures(&self, patience: Duration) -> Result<()> {
        self.context.enter().and_then(|_entered| self.captures.synchronize_device(patience)).map(drop)
    }
}

/// Releasing. None of these waits.
impl Store {
    /// Runs `release` after a point, or with none after all the work that the device has now.
    pub fn release(&self, after: Option<Point>, release: Release) {
        if fork::is_child() {
            return mem::forget((after, release));
        }
        self.releases.push(after, release);
        self.worker.wake();
    }

    /// The release that puts a block in its cache.
    ///
    /// # Safety
    /// The block came from this store, and the release runs only after all work that uses it.
    pub unsafe fn reusable(&self, side: Side, block: Block) -> Release {
        self.uncount(side, block.bytes);
        let cache = Arc::clone(self.cache(side));
        let action = Box::new(move || {
            // SAFETY: the caller answers for the block.
            unsafe { cache.put(block) };
            Ok(())
        });
        Release { side, bytes: block.bytes, is_slow: false, action }
    }

    /// The release of something that has `bytes` on the device, and whose `free` stalls other threads.
    pub fn stalling(&self, bytes: usize, free: impl FnOnce() -> Result<()> + Send + 'static) -> Release {
        let cache = Arc::clone(self.cache(Side::Device));
        let action = Box::new(move || {
            cache.put_leftover(bytes, Box::new(free));
            Ok(())
        });
        Release { side: Side::Device, bytes, is_slow: false, action }
    }

    /// As `stalling`, for a `free` that waits for the device. That would ruin any capture, so it stays a leftover until
    /// none is under way.
    #[cfg(feature = "blas")]
    pub fn stalling_between_captures(&self, free: super::cache::Action) -> Release {
        fn attempt(cache: Weak<Cache>, captures: &'static Captures, free: super::cache::Action) -> Result<()> {
            captures.between(free).unwrap_or_else(|free| {
                if let Some(kept) = cache.upgrade() {
                    kept.put_leftover(0, Box::new(move || attempt(cache, captures, free)));
                }
                Ok(())
            })
        }
        let (cache, captures) = (Arc::downgrade(self.cache(Side::Device)), self.captures);
        self.stalling(0, move || attempt(cache, captures, free))
    }

    /// The release that gives a block back to the pool.
    ///
    /// # Safety
    /// The block came from this store's pool, and the release runs only after all work that uses it.
    pub unsafe fn pooled(&self, Block { address, bytes }: Block) -> Release {
        let pool = self.pool_if_made().cloned();
        // SAFETY: the caller answers for the block.
        let action =
            Box::new(move || pool.map_or(Ok(()), |pool| unsafe { pool.free(address) }.and(pool.trim_to_limit())));
        Release { side: Side::Device, bytes, is_slow: true, action }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if fork::is_child() {
            return self.worker.abandon();
        }
        let (context, caches, pool) = (self.context, self.caches.clone(), self.pool_if_made().cloned());
        let (modules, markers) = (mem::take(&mut *lock(&self.built_in_modules)), Arc::clone(&self.markers));
        let would_wait =
            *self.was_left_busy.get_mut() || !modules.is_empty() || caches.iter().any(|cache| !cache.is_empty());
        let is_closed = self.worker.finish(would_wait, move || {
            // SAFETY: no handle to the device is left, and the work that could use any of this has ended.
            unsafe {
                log_failure(context.enter().map(|_entered| {
                    caches.iter().for_each(|cache| cache.shrink_to(0));
                    modules.iter().for_each(|(_, module, _)| log_failure(cuModuleUnload(module.get())));
                    log_failure(pool.map_or(Ok(()), |pool| pool.destroy()));
                }));
                markers.destroy_unused();
                context.release();
            }
        });
        if !is_closed || !context.is_active() {
            context.leave();
        }
    }
}
