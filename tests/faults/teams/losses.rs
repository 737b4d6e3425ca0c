//! A rank that dies, hangs or never comes.

use std::task::{Context, Waker};
use std::thread;
use std::time::Duration;

use cushim::ErrorKind::{PeerLost, TimedOut};
use cushim::Result;
use cushim::collective::Reduction::Sum;
use cushim::collective::{self, Id, Team};
use cushim::gpu::{Buffer, Device, Pinned, Stream, block_on};
use cushim::sys::nccl::ncclResult_t;

use super::{AMPLE, LONG, SHORT, assert_fails, control, expect_ended, run, two_ranks, with_silent_peer};
use crate::fake::{self, Hold};
use crate::scenarios::replay;

fn expect_usable(stream: &Stream) -> Result<()> {
    let (teams, mut x) = (Team::local([stream], LONG)?, stream.upload(&[3])?);
    teams[0].all_reduce_in_place(stream, &mut x, Sum)?;
    block_on(stream.synchronize_async())?;
    stream.download(&x).map(|found| assert_eq!(found, [3]))
}

/// The timeout is set last, so that the call itself can't miss it on a busy machine.
fn reduce_in_vain_and_drop(stream: &Stream, x: &mut Buffer<i32>, timeout: Duration) -> Result<()> {
    let team = with_silent_peer(stream, LONG)?;
    team.all_reduce_in_place(stream, x, Sum).and(team.set_timeout(timeout))
}

fn unable_to_connect(stream: &Stream, timeout: Duration) -> Result<Team> {
    with_silent_peer(stream, timeout).inspect(|_| control("fake_pause_launches"))
}

#[test]
fn rank_that_never_joins_is_a_timeout() {
    run(|| {
        let stream = &Stream::new(&Device::new(0)?)?;
        let cause = "rank 0 of 2 couldn't join its team: not every rank has come within 100ms";
        assert_fails(Team::join(stream, &Id::new()?, 0, 2, SHORT), TimedOut, cause);
        expect_ended(0, 1);
        expect_usable(stream)
    });
}

#[test]
fn every_kind_of_wait_fails_on_a_silent_peer_until_the_team_is_dropped() {
    run(|| {
        let device = &Device::new(0)?;
        let (stream, follower, bystander) = (&Stream::new(device)?, &Stream::new(device)?, &Stream::new(device)?);
        let (team, mut x) = (with_silent_peer(stream, LONG)?, stream.upload(&[1])?);
        let pinned = Pinned::zeroed(device, 1)?;
        team.all_reduce_in_place(stream, &mut x, Sum)?;
        let (event, transfer) = (stream.record()?, stream.download_async(&x, pinned)?);
        follower.wait_for(&event).and(team.set_timeout(SHORT))?;
        let outcomes = [
            stream.download(&x).map(drop),
            stream.synchronize(),
            stream.is_done().map(drop),
            block_on(stream.synchronize_async()),
            follower.synchronize(),
            transfer.wait().map(drop).map_err(Into::into),
            team.check(),
            team.all_reduce_in_place(stream, &mut x, Sum),
        ];
        outcomes.into_iter().for_each(|outcome| assert_fails(outcome, PeerLost, "didn't end within 100ms"));
        bystander.synchronize()?;
        drop(team);
        assert_fails(event.synchronize(), PeerLost, "rank 0 of 2 has lost its team");
        expect_ended(0, 1);
        expect_usable(stream).and(expect_usable(follower))
    });
}

#[test]
fn loss_after_the_team_was_dropped_is_still_reported_once() {
    run(|| {
        let stream = &Stream::new(&Device::new(0)?)?;
        let mut x = stream.upload(&[1])?;
        reduce_in_vain_and_drop(stream, &mut x, SHORT)?;
        expect_ended(0, 1);
        assert_fails(stream.download(&x), PeerLost, "didn't end");
        expect_usable(stream)
    });
}

#[test]
fn cancelled_await_leaves_the_loss_to_be_reported() {
    run(|| {
        let stream = &Stream::new(&Device::new(0)?)?;
        let (team, mut x) = (with_silent_peer(stream, LONG)?, stream.upload(&[1])?);
        team.all_reduce_in_place(stream, &mut x, Sum)?;
        let mut wait = Box::pin(stream.synchronize_async());
        assert!(wait.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending());
        control::<()>("fake_close_connections");
        expect_ended(0, 1);
        thread::sleep(SHORT);
        drop((wait, team));
        assert_fails(stream.download(&x), PeerLost, "has died");
        Ok(())
    });
}

#[test]
fn error_of_a_group_stands_for_only_one_of_its_lost_teams() {
    run(|| {
        let streams = [Stream::new(&Device::new(0)?)?, Stream::new(&Device::new(1)?)?];
        let teams = [unable_to_connect(&streams[0], SHORT)?, unable_to_connect(&streams[1], SHORT)?];
        let sources = [streams[0].upload(&[1])?, streams[1].upload(&[2])?];
        let sent = collective::group(&teams, |group| {
            streams.iter().zip(&sources).try_for_each(|(stream, source)| group.send(stream, source, 1))
        });
        assert_fails(sent, PeerLost, "within 100ms");
        drop(teams);
        assert_eq!(streams.iter().filter(|stream| stream.synchronize().is_err()).count(), 1);
        Ok(())
    });
}

#[test]
fn error_of_one_team_does_not_stand_for_anothers() {
    run(|| {
        let device = &Device::new(0)?;
        let (streams, follower) = ([Stream::new(device)?, Stream::new(device)?], Stream::new(device)?);
        let teams = [with_silent_peer(&streams[0], LONG)?, with_silent_peer(&streams[1], LONG)?];
        for (team, stream) in teams.iter().zip(&streams) {
            team.receive(stream, &mut stream.zeroed::<u8>(1)?, 1)?;
            follower.wait_for(&stream.record()?)?;
        }
        control::<()>("fake_close_connections");
        assert_fails(follower.synchronize(), PeerLost, "has died");
        expect_ended(0, 2);
        drop(teams);
        assert_fails(streams[1].synchronize(), PeerLost, "has died");
        streams[0].synchronize().and(follower.synchronize())
    });
}

#[test]
fn closed_connection_ends_an_awaited_operation_with_nccls_words_made_harmless() {
    run(|| {
        let stream = &Stream::new(&Device::new(0)?)?;
        let (team, mut x) = (with_silent_peer(stream, Duration::MAX)?, stream.upload(&[1])?);
        team.receive(stream, &mut x, 1)?;
        let end = stream.synchronize_async();
        control::<()>("fake_close_connections");
        let why = block_on(end).unwrap_err();
        assert_eq!(why.status(), Some(ncclResult_t::ncclRemoteError));
        assert_fails::<()>(Err(why), PeerLost, r"(its last warning: connection closed by \u{1b}[31mpeer)");
        expect_ended(0, 1);
        Ok(())
    });
}

#[test]
fn trouble_in_leaving_spoils_no_finished_work() {
    run(|| {
        let stream = &Stream::new(&Device::new(0)?)?;
        let (teams, mut x) = (Team::local([stream], LONG)?, stream.upload(&[1])?);
        teams[0].all_reduce_in_place(stream, &mut x, Sum)?;
        stream.synchronize()?;
        control::<()>("fake_fail_finalizing");
        drop(teams);
        expect_ended(0, 1);
        stream.download(&x).map(drop)
    });
}

/// The fake queues the kernel while it aborts, and that is a misuse if the buffer has gone.
#[test]
fn call_that_cannot_connect_times_out_and_keeps_its_buffer_until_nccl_lets_go() {
    run(|| {
        let mut stream = Stream::new(&Device::new(0)?)?;
        let team = unable_to_connect(&stream, SHORT)?;
        assert_fails(team.send(&stream, &stream.zeroed::<u8>(5 << 20)?, 1), PeerLost, "didn't end");
        drop(team);
        let team = unable_to_connect(&stream, SHORT)?;
        assert_fails(stream.capture(|stream| team.send(stream, &stream.zeroed::<u8>(1)?, 1)), PeerLost, "didn't end");
        expect_ended(0, 2);
        Ok(())
    });
}

#[test]
fn call_whose_launch_is_stuck_behind_a_long_kernel_keeps_its_buffer_however_long_that_takes() {
    run(|| {
        let (streams, teams) = two_ranks()?;
        control::<()>("fake_pause_launches");
        let hold = Hold::on(&streams[0]);
        teams.iter().try_for_each(|team| team.set_timeout(SHORT))?;
        thread::scope(|scope| {
            let stuck = scope.spawn(|| {
                let (x, mut unrelated) = (streams[0].zeroed::<u8>(5 << 20)?, Stream::new(streams[1].device())?);
                // Most ways of waiting are refused to a thread that is capturing.
                unrelated.capture(|_| teams[0].send(&streams[0], &x, 1)).map(drop)
            });
            fake::eventually(|| control::<i32>("fake_groups") == 1);
            // Rank 0's clock hasn't started, so the error is rank 1's.
            thread::sleep(3 * SHORT);
            assert_fails(teams[1].receive(&streams[1], &mut streams[1].zeroed::<u8>(5 << 20)?, 0), PeerLost, "rank 1");
            thread::sleep(SHORT * 25);
            drop(hold);
            assert_fails(stuck.join().unwrap(), PeerLost, "rank 1");
            expect_ended(0, 2);
            Ok(())
        })
    });
}

#[test]
fn failed_call_leaves_the_loss_of_an_earlier_team_to_be_reported() {
    run(|| {
        let stream = &Stream::new(&Device::new(0)?)?;
        let (second, mut x) = (unable_to_connect(stream, SHORT)?, stream.upload(&[1])?);
        reduce_in_vain_and_drop(stream, &mut x, 2 * SHORT)?;
        assert_fails(second.send(stream, &x, 1), PeerLost, "within 100ms");
        drop(second);
        assert_fails(stream.download(&x), PeerLost, "within 200ms");
        expect_ended(0, 2);
        Ok(())
    });
}

#[test]
fn team_that_cannot_connect_does_not_time_out_the_others_of_its_group() {
    run(|| {
        let device = &Device::new(0)?;
        let streams = [Stream::new(device)?, Stream::new(device)?];
        let teams = [unable_to_connect(&streams[0], AMPLE + 5 * SHORT)?, Team::local([&streams[1]], LONG)?.remove(0)];
        teams[1].set_timeout(AMPLE)?;
        let mut values = [streams[0].upload(&[1])?, streams[1].upload(&[2])?];
        let outcome = collective::group(&teams, |group| {
            streams.iter().zip(&mut values).try_for_each(|(stream, x)| group.all_reduce_in_place(stream, x, Sum))
        });
        assert_fails(outcome, PeerLost, "rank 0 of 2");
        streams[1].download(&values[1]).map(|found| assert_eq!(found, [2]))
    });
}

#[test]
fn graph_of_a_lost_team_is_refused_for_good() {
    run(|| {
        let mut stream = Stream::new(&Device::new(0)?)?;
        let (team, x) = (with_silent_peer(&stream, LONG)?, stream.upload(&[1])?);
        let graph = stream.capture(|stream| team.send(stream, &x, 1))?.instantiate()?;
        replay(&stream, &graph)?;
        control::<()>("fake_close_connections");
        expect_ended(0, 1);
        assert_fails(stream.synchronize(), PeerLost, "has died");
        drop(team);
        assert_fails(replay(&stream, &graph), PeerLost, "has died");
        stream.synchronize()
    });
}

#[test]
fn ranks_of_one_process_are_lost_together() {
    run(|| {
        let (streams, teams) = two_ranks()?;
        teams[1].receive(&streams[1], &mut streams[1].zeroed::<u8>(1)?, 0)?;
        teams[1].set_timeout(SHORT)?;
        expect_ended(0, 2);
        assert_fails(teams[0].check(), PeerLost, "rank 1 of 2 has lost");
        Ok(())
    });
}

#[test]
fn failure_of_the_driver_in_a_call_loses_the_team_and_leaks_nothing() {
    run(|| {
        let stream = &Stream::new(&Device::new(0)?)?;
        for (function, lost) in [(c"cuMemsetD32Async", 1), (c"fake_queue_exchange", 2)] {
            let (teams, mut x) = (Team::local([stream], LONG)?, stream.upload(&[1])?);
            fake::fail_functions(function);
            let why = teams[0].all_reduce_in_place(stream, &mut x, Sum).unwrap_err();
            fake::fail_functions(c"");
            assert_fails(teams[0].check(), why.kind(), &why.to_string());
            thread::sleep(SHORT);
            expect_ended(0, lost);
        }
        expect_usable(stream)
    });
}
