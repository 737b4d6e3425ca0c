//! Ranks that die, never come, or disagree.

use std::thread;
use std::time::{Duration, Instant};

use cushim::collective::Reduction::Sum;
use cushim::collective::Team;
use cushim::gpu::Stream;
use cushim::{ErrorKind, Result};

use crate::ranks::{LONG, Rank, on_ranks};

const TIMEOUT: Duration = Duration::from_secs(5);

/// `wait` must fail in that way, and not much later than the timeout.
fn expect_failure(kind: ErrorKind, wait: impl FnOnce() -> Result<()>) {
    let (start, why) = (Instant::now(), wait().unwrap_err());
    assert_eq!(why.kind(), kind, "{why}");
    assert!(start.elapsed() < TIMEOUT * 2, "{why}");
}

/// All but the last rank form a new team on the same streams.
fn survivors_go_on(rank: &Rank) -> Result<()> {
    let Rank { number, size, stream, .. } = rank;
    let (team, mut x) = (Team::join(stream, &rank.id("survivors")?, *number, size - 1, LONG)?, stream.upload(&[1u32])?);
    team.all_reduce_in_place(stream, &mut x, Sum)?;
    stream.download(&x).map(|found| assert_eq!(found, [*size as u32 - 1]))
}

#[test]
#[ignore = "needs a GPU"]
fn rank_killed_on_purpose_in_an_operation_is_an_error_for_the_others() -> Result<()> {
    on_ranks(&[2, 4], |rank| {
        let (stream, team, mut x) = (&rank.stream, rank.join()?, rank.stream.zeroed::<f32>(16 << 20)?);
        let mut add_up = || team.all_reduce_in_place(stream, &mut x, Sum).and_then(|()| stream.synchronize());
        add_up().and(team.set_timeout(TIMEOUT))?;
        if rank.is_last() {
            thread::spawn(|| {
                thread::sleep(Duration::from_millis(300));
                // SAFETY: it takes any signal.
                unsafe { libc::raise(libc::SIGKILL) }
            });
        }
        expect_failure(ErrorKind::PeerLost, || (0..).try_for_each(|_| add_up()));
        drop((team, x));
        survivors_go_on(rank)
    })
}

#[test]
#[ignore = "needs a GPU"]
fn rank_that_never_joins_on_purpose_is_an_error_for_the_others() -> Result<()> {
    on_ranks(&[2, 4], |rank| {
        if rank.is_last() {
            return Ok(());
        }
        let id = rank.id("all")?;
        expect_failure(ErrorKind::TimedOut, || {
            Team::join(&rank.stream, &id, rank.number, rank.size, TIMEOUT).map(drop)
        });
        survivors_go_on(rank)
    })
}

/// NCCL connects two ranks in their first message, and a graph holds up its abort.
#[test]
#[ignore = "needs a GPU"]
fn rank_that_stops_calling_on_purpose_ends_a_first_message_and_a_replay() -> Result<()> {
    on_ranks(&[2], |rank| {
        let teams = [rank.join()?, Team::join(&rank.stream, &rank.id("second")?, rank.number, 2, LONG)?];
        let mut x = rank.stream.zeroed::<f32>(99)?;
        let graph = rank.stream.capture(|stream| teams[1].all_reduce_in_place(stream, &mut x, Sum))?.instantiate()?;
        if rank.is_last() {
            thread::sleep(TIMEOUT * 4);
            return Ok(());
        }
        teams.iter().try_for_each(|team| team.set_timeout(TIMEOUT))?;
        let [first, second] = teams;
        expect_failure(ErrorKind::PeerLost, || first.receive(&rank.stream, &mut x, 1));
        drop(first);
        // SAFETY: `x` is still here, and the other rank is in another process.
        unsafe { rank.stream.replay(&graph)? };
        expect_failure(ErrorKind::PeerLost, || rank.stream.synchronize());
        drop((second, graph));
        survivors_go_on(rank)
    })
}

#[test]
#[ignore = "needs a GPU"]
fn process_exits_although_an_operation_is_stuck_on_purpose() -> Result<()> {
    on_ranks(&[2], |rank| {
        let (stream, team, mut x) = (&rank.stream, rank.join()?, rank.stream.zeroed::<f32>(99)?);
        team.all_reduce_in_place(stream, &mut x, Sum).and(stream.synchronize())?;
        if rank.is_last() {
            thread::sleep(TIMEOUT);
            return Ok(());
        }
        team.all_reduce_in_place(stream, &mut x, Sum).and(team.set_timeout(TIMEOUT / 2))?;
        // As `process::exit` would leave it.
        std::mem::forget(team);
        Ok(())
    })
}

#[test]
#[ignore = "needs a GPU"]
fn processes_that_disagree_on_purpose_write_only_within_their_own_lengths() -> Result<()> {
    const WHOLE: usize = 4 << 20;
    on_ranks(&[2], |rank| {
        let stream = &rank.stream;
        for (case, short) in [2, 2, 2, 1 << 20, 1 << 20, 1 << 20].into_iter().enumerate() {
            let team = Team::join(stream, &rank.id(&case.to_string())?, rank.number, 2, LONG)?;
            let (mut x, len) = (stream.upload(&vec![rank.number as u32 + 1; WHOLE])?, [short, WHOLE][rank.number]);
            team.set_timeout(TIMEOUT / 2)?;
            let queued = match (case % 3, x.slice_mut(..len)?) {
                (0, x) => team.all_reduce_in_place(stream, x, Sum),
                (1, x) => team.all_gather_in_place(stream, x),
                (_, x) if rank.is_last() => team.send(stream, &x, 0),
                (_, x) => team.receive(stream, x, 1),
            };
            // Either may succeed, with wrong values.
            let _ = (queued, stream.synchronize());
            drop(team);
            let _ = stream.synchronize();
            assert!(stream.download(x.slice(len..)?)?.iter().all(|value| *value == 1), "case {case}");
        }
        Ok(())
    })
}

#[test]
#[ignore = "needs a GPU"]
fn two_ranks_on_one_gpu_on_purpose_are_refused_in_nccls_words() -> Result<()> {
    on_ranks(&[1], |rank| {
        let why = Team::local([&rank.stream, &Stream::new(rank.stream.device())?], LONG).unwrap_err();
        assert!(why.kind() == ErrorKind::InvalidInput && why.to_string().contains(" GPU"), "{why}");
        Ok(())
    })
}
