//! Has the process's exit wait for the devices that have teams.
//!
//! NCCL's destructors would wait for them anyway. But by then no stuck operation could be aborted, and a rank that was
//! leaving behind a long kernel would go on with what they had freed.

use std::mem;
use std::sync::{Arc, Mutex, Weak};

use super::communicator::Rank;
use crate::gpu::{exit, log_failure};
use crate::mutex::lock;

static RANKS: Mutex<Vec<Weak<Rank>>> = Mutex::new(Vec::new());

pub fn enrol(rank: &Arc<Rank>) {
    let mut ranks = lock(&RANKS);
    ranks.retain(|other| other.strong_count() > 0);
    ranks.push(Arc::downgrade(rank));
    let _ = exit::WAIT_FOR_TEAMS.set(wait_for_devices);
}

/// Meanwhile each rank's thread goes on watching, so a stuck operation lasts only until its timeout.
fn wait_for_devices() {
    let ranks: Vec<_> = lock(&RANKS).iter().filter_map(Weak::upgrade).collect();
    // The exit itself may be holding up a thread in the middle of a capture.
    ranks.iter().for_each(|rank| log_failure(rank.device.store().wait_after_captures(2 * exit::PATIENCE)));
    // Dropping the last of a rank would free memory, which is no use now.
    mem::forget(ranks);
}
