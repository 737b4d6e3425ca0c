//! Hands a group's calls to its teams' threads, and waits until NCCL has queued them.

use std::slice;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::call::Call;
use super::communicator::{Request, SPIN, receive};
use super::team::{Membership, Team, heard};
use crate::Result;
use crate::gpu::{Handle, exit};
use crate::mutex::lock;
use crate::order::sorted_by;

/// How long one team is waited for before the next is asked.
const TURN: Duration = Duration::from_millis(1);
/// A failed call keeps its buffers until NCCL's abort has ended, since NCCL may launch on them until then. But the abort
/// can go on to wait for this team's graphs or for other ranks, and tells of no step before its end. So the call waits
/// for the stream, behind which a launch may be stuck, and then at most this long.
const GRACE: Duration = Duration::from_secs(2);

type Answer = Receiver<Result<()>>;

/// When this returns, NCCL has queued the calls or has given up on them.
pub fn queue(parts: Vec<(&Team, Vec<Call>)>) -> Result<()> {
    // Other ranks of this process may have queued their part, which the exit would wait for.
    let _busy = exit::busy().inspect_err(|why| parts.iter().for_each(|(team, _)| team.give_up(why)))?;
    // The exiting thread is never held up, but the teams' threads no longer answer it.
    if exit::is_past_teams() {
        return Err(exit::refusal());
    }
    // Every thread locks teams in the same order.
    let parts = sorted_by(parts, |(team, _)| std::sync::Arc::as_ptr(&team.0).addr() as u64);
    let locks: Vec<_> = parts.iter().map(|(team, _)| lock(&team.0.requests)).collect();
    let (mut outcome, mut pending, mut failed) = (Ok(()), Vec::new(), Vec::new());
    // One rank's call may wait for another's, so all are under way before any is waited for.
    for ((team, calls), requests) in parts.into_iter().zip(&locks) {
        match begin(team, requests, calls) {
            Ok(answer) => pending.push((team, answer)),
            Err(why) => team.fail(why, &mut outcome),
        }
    }
    let awake_until = Instant::now() + SPIN;
    // A team's clock runs until its operation's end is marked, so none waits for another's answer.
    while let Some((team, answer)) = pending.pop() {
        let Membership { rank, stream, .. } = &*team.0;
        match receive(&answer, awake_until, TURN) {
            Err(RecvTimeoutError::Timeout) => pending.insert(0, (team, answer)),
            Ok(Ok(())) => rank.progress.queue_end(stream).unwrap_or_else(|why| team.fail(why, &mut outcome)),
            failure => {
                heard(failure.ok()).unwrap_or_else(|why| team.fail(why, &mut outcome));
                failed.push((team, answer));
            }
        }
    }
    // Healthy teams needn't wait for this, and a lost one takes no more calls.
    drop(locks);
    failed.iter().for_each(|(team, answer)| outlast_nccl(&team.0, answer));
    outcome
}

fn begin(team: &Team, requests: &Sender<Request>, calls: Vec<Call>) -> Result<Answer> {
    let Membership { rank, stream, .. } = &*team.0;
    let (recording, abort) = (stream.0.recording(), slice::from_ref(&rank.abort));
    let is_captured = recording.is_some();
    match recording {
        Some(recording) => {
            recording.aborts.add(abort);
            recording.keep(team.0.clone());
        }
        None => stream.0.aborts.add(abort),
    }
    rank.neighbours.compare(rank.seat.rank, &calls, is_captured)?;
    rank.progress.queue_begin(stream)?;
    let (reply, answer) = mpsc::channel();
    // If the thread has ended, the answer says so.
    let _ = requests.send(Request::Queue { calls, stream: Handle(stream.as_raw()), is_captured, reply });
    Ok(answer)
}

fn outlast_nccl(Membership { stream, .. }: &Membership, answer: &Answer) {
    // A captured launch doesn't wait. This wait must not be one that reports aborts, or it would use up another team's.
    if stream.0.recording().is_none() {
        let _ = stream.device().enter().and_then(|_entered| stream.0.finish_copy());
    }
    let _ = answer.recv_timeout(GRACE);
}
