//! A process that exits with teams at work. NCCL's destructors wait for the device, and crash NCCL's calls under way.

use std::sync::OnceLock;
use std::time::Duration;
use std::{mem, thread};

use cushim::collective::Reduction::Sum;
use cushim::collective::{Id, Team};
use cushim::gpu::{Device, Stream};
use cushim::{Library, Result};

use super::{LONG, SHORT, control, with_silent_peer};
use crate::common::in_fresh_process;
use crate::fake::{self, Driver, Hold};

unsafe extern "C" {
    fn atexit(handler: extern "C" fn()) -> i32;
    safe fn _exit(status: i32) -> !;
}

/// After `main`, and by the time that NCCL's destructors would run, that many ranks must have left or been aborted.
fn exit_after<const DESTROYED: i32, const ABORTED: i32>(main: impl FnOnce(Stream) -> Result<()>) {
    extern "C" fn check<const DESTROYED: i32, const ABORTED: i32>() {
        if ["fake_destroyed", "fake_aborted"].map(control::<i32>) != [DESTROYED, ABORTED] {
            _exit(8)
        }
    }
    in_fresh_process(
        |scene| Driver::USUAL.install_with_nccl(scene),
        |_| {
            let stream = Stream::new(&Device::new(0).unwrap()).unwrap();
            Library::Nccl.version().unwrap();
            // SAFETY: the handler is a plain function. It runs after cushim's, which are registered later.
            unsafe { atexit(check::<DESTROYED, ABORTED>) };
            main(stream).unwrap();
            thread::spawn(|| {
                thread::sleep(3 * LONG);
                _exit(9)
            });
        },
    );
}

#[test]
fn exit_waits_for_a_dropped_team_to_leave_behind_a_kernel_that_outlasts_its_patience() {
    exit_after::<1, 0>(|stream| {
        let (teams, mut x) = (Team::local([&stream], LONG)?, stream.upload(&[1])?);
        let hold = Hold::on(&stream);
        teams[0].all_reduce_in_place(&stream, &mut x, Sum)?;
        thread::spawn(move || {
            thread::sleep(Duration::from_secs(11));
            drop(hold);
        });
        Ok(())
    });
}

#[test]
fn stuck_operation_of_a_team_that_is_never_dropped_is_aborted_during_the_exit() {
    exit_after::<0, 1>(|stream| {
        let (team, mut x) = (with_silent_peer(&stream, LONG)?, stream.upload(&[1])?);
        team.all_reduce_in_place(&stream, &mut x, Sum).and(team.set_timeout(5 * SHORT))?;
        mem::forget((team, x));
        Ok(())
    });
}

#[test]
fn stuck_operation_of_a_dropped_team_is_aborted_during_the_exit() {
    exit_after::<0, 1>(|stream| {
        let (team, mut x) = (with_silent_peer(&stream, LONG)?, stream.upload(&[1])?);
        team.all_reduce_in_place(&stream, &mut x, Sum).and(team.set_timeout(5 * SHORT))
    });
}

#[test]
fn join_that_still_waits_for_a_rank_is_aborted_before_the_exit_goes_on() {
    exit_after::<0, 1>(|stream| {
        thread::spawn(move || Team::join(&stream, &Id::new()?, 0, 2, Duration::MAX));
        fake::eventually(|| control::<i32>("fake_made") == 1);
        Ok(())
    });
}

#[test]
fn call_that_the_exit_refuses_loses_the_team_whose_other_rank_waits_for_it() {
    second_rank_comes_during_the_exit(false);
}

#[test]
fn replay_that_the_exit_refuses_loses_the_team_too() {
    second_rank_comes_during_the_exit(true);
}

fn second_rank_comes_during_the_exit(replays: bool) {
    static IS_EXITING: OnceLock<()> = OnceLock::new();
    extern "C" fn announce() {
        let _ = IS_EXITING.set(());
    }
    exit_after::<0, 2>(|near| {
        let mut far = Stream::new(&Device::new(1)?)?;
        let teams = Team::local([&near, &far], Duration::MAX)?;
        let (mut x, mut y) = (near.upload(&[1])?, far.upload(&[2])?);
        let graph = far.capture(|far| teams[1].group(|group| group.send(far, &y, 0)))?.instantiate()?;
        teams[0].all_reduce_in_place(&near, &mut x, Sum)?;
        thread::spawn(move || {
            IS_EXITING.wait();
            thread::sleep(5 * SHORT);
            let _ = match replays {
                // SAFETY: `y` is still here, and the replay is refused.
                true => unsafe { far.replay(&graph) },
                false => teams[1].all_reduce_in_place(&far, &mut y, Sum),
            };
        });
        mem::forget(x);
        // SAFETY: the handler is a plain function. It runs just before cushim's.
        unsafe { atexit(announce) };
        Ok(())
    });
}
