//! `collective` on a fake NCCL, with a rank on each fake device.

mod exits;
mod losses;
mod mistakes;
mod operations;
#[cfg(target_arch = "x86_64")]
mod real;

use std::sync::LazyLock;
use std::time::Duration;

use cushim::collective::{Id, Team};
use cushim::gpu::{Device, Stream};
use cushim::{ErrorKind, Result};
use libloading::Library;

use crate::common::in_fresh_process;
use crate::fake::{self, Driver, expect_clean};

const LONG: Duration = Duration::from_secs(15);
/// For an operation that is to succeed, even on a busy machine.
const AMPLE: Duration = Duration::from_secs(2);
const SHORT: Duration = Duration::from_millis(100);

static NCCL: LazyLock<Library> = LazyLock::new(|| {
    // SAFETY: the fake has no initialiser.
    unsafe { Library::new(std::env::var("CUSHIM_NCCL").unwrap()) }.unwrap()
});

fn run(check: impl FnOnce() -> Result<()>) {
    in_fresh_process(|scene| Driver::USUAL.install_with_nccl(scene), |_| expect_clean(check()));
}

/// Calls one of the controls at the end of `nccl.c` that take nothing.
fn control<T>(name: &str) -> T {
    // SAFETY: the caller gives the result's type.
    unsafe { NCCL.get::<unsafe extern "C" fn() -> T>(name).unwrap()() }
}

/// Waits until that many ranks have left, and that many have been aborted.
#[track_caller]
fn expect_ended(destroyed: i32, aborted: i32) {
    fake::eventually(|| ["fake_destroyed", "fake_aborted"].map(control::<i32>) == [destroyed, aborted]);
}

fn two_ranks() -> Result<([Stream; 2], Vec<Team>)> {
    let streams = [Stream::new(&Device::new(0)?)?, Stream::new(&Device::new(1)?)?];
    Team::local(&streams, LONG).map(|teams| (streams, teams))
}

/// Rank 0 of two. The other is in another process, and will take part in nothing.
fn with_silent_peer(stream: &Stream, timeout: Duration) -> Result<Team> {
    let id = Id::new()?;
    // SAFETY: that is the control's signature, and an id has 128 bytes.
    unsafe {
        NCCL.get::<unsafe extern "C" fn(*const u8, i32)>("fake_join_silently").unwrap()(id.as_bytes().as_ptr(), 1)
    };
    let team = Team::join(stream, &id, 0, 2, LONG)?;
    team.set_timeout(timeout).map(|()| team)
}

#[track_caller]
fn assert_fails<T>(outcome: Result<T>, kind: ErrorKind, cause: &str) {
    let why = outcome.map(drop).unwrap_err();
    assert!(why.kind() == kind && why.to_string().contains(cause), "{why:?}");
}
