//! Tells whoever waits for work that a library has aborted it.
//!
//! Aborted kernels end as if all were well, and leave wrong results. The driver knows nothing of it.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, OnceLock};

use crate::Result;
use crate::mutex::lock;

/// Whether one owner's work has been aborted.
#[derive(Debug, Default)]
pub struct Abort {
    /// It is an error before the first kernel is aborted, and `Ok` once none can be.
    pub verdict: OnceLock<Result<()>>,
    pub is_owner_dropped: AtomicBool,
    was_reported: AtomicBool,
}

/// The aborts that concern a stream or a capture.
#[derive(Debug, Default)]
pub struct Aborts {
    /// It spares the lock when all are over. It changes only under the lock.
    has_any: AtomicBool,
    list: Mutex<Vec<Arc<Abort>>>,
}

impl Abort {
    /// The caller must pass the error on.
    pub fn report(&self) -> Result<()> {
        self.verdict
            .get()
            .map_or(Ok(()), |verdict| verdict.clone().inspect_err(|_| self.was_reported.store(true, SeqCst)))
    }

    /// While the owner lives, other threads may still take the results for good ones. So one report isn't enough.
    fn is_over(&self) -> bool {
        let is_acknowledged = || self.was_reported.load(SeqCst) && self.is_owner_dropped.load(SeqCst);
        self.verdict.get().is_some_and(|verdict| verdict.is_ok() || is_acknowledged())
    }
}

impl Aborts {
    #[inline]
    pub fn add(&self, aborts: &[Arc<Abort>]) {
        aborts.iter().for_each(|abort| self.add_one(abort));
    }

    fn add_one(&self, abort: &Arc<Abort>) {
        let mut list = lock(&self.list);
        list.retain(|other| !other.is_over());
        if !abort.is_over() && !list.iter().any(|other| Arc::ptr_eq(other, abort)) {
            list.push(Arc::clone(abort));
            self.has_any.store(true, SeqCst);
        }
    }

    /// Those that are over too.
    pub fn all(&self) -> Vec<Arc<Abort>> {
        lock(&self.list).clone()
    }

    /// Those that concern the work queued so far.
    #[inline]
    pub fn current(&self) -> Vec<Arc<Abort>> {
        #[cold]
        fn listed(aborts: &Aborts) -> Vec<Arc<Abort>> {
            let list = lock(&aborts.list);
            let current: Vec<_> = list.iter().filter(|abort| !abort.is_over()).cloned().collect();
            aborts.has_any.store(!current.is_empty(), SeqCst);
            current
        }
        if self.has_any.load(SeqCst) { listed(self) } else { Vec::new() }
    }
}

/// Follows a wait, and fails if any of them has happened. Only the first counts as reported.
#[inline]
pub fn report(aborts: &[Arc<Abort>]) -> Result<()> {
    aborts.iter().try_for_each(|abort| abort.report())
}
