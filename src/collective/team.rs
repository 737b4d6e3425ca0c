//! Joining and leaving a team, and giving it up.

use std::fmt;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::call::Seat;
use super::communicator::{Rank, Request};
use super::exiting;
use super::id::Id;
use super::neighbours::Neighbours;
use super::progress::Progress;
use super::settings::check_calls_do_not_block;
use crate::gpu::exit::{self, Errand};
use crate::gpu::{Stream, fork, main_exit, require};
use crate::mutex::lock;
use crate::sys::driver::CUdevice_attribute;
use crate::{Error, ErrorKind, Library, Result, Version};

const MOST_RANKS: usize = 1 << 20;

/// One GPU's place among those that work together, with the stream on which its operations are queued.
///
/// Every rank must make the same calls in the same order, with the same types and lengths. Each call takes the stream
/// again, so that [`Stream::capture`] keeps sole use of it. It returns when the work has been queued. The first of a
/// kind also waits for the other ranks, while NCCL connects them.
///
/// If an operation lasts longer than the timeout, or NCCL fails, the team is lost. Its work is aborted and leaves wrong
/// results. So its calls fail from then on, and so does every wait for its stream until the team has been dropped. The
/// exception is that another rank's abort can let an operation here end with wrong results, and only a later one fail.
///
/// Dropping it doesn't wait, and queued work goes on. A captured graph keeps the rank in the team.
#[derive(Debug)]
#[doc(alias = "ncclComm_t", alias = "communicator")]
pub struct Team(pub(super) Arc<Membership>);

/// The rank leaves when this goes.
pub(super) struct Membership {
    pub rank: Arc<Rank>,
    /// Never lent, so nothing can capture through it.
    pub stream: Stream,
    /// Locked during each call, so that the stream gets one operation after another.
    pub requests: Mutex<Sender<Request>>,
}

impl Team {
    /// Joins as `rank`, counted from 0, of `size` ranks, and waits for all the others. Each needs a GPU of its own.
    ///
    /// `timeout` bounds this wait, which then fails with [`ErrorKind::TimedOut`], and each later operation.
    #[doc(alias = "ncclCommInitRank", alias = "ncclCommInitRankConfig")]
    pub fn join(stream: &Stream, id: &Id, rank: usize, size: usize, timeout: Duration) -> Result<Self> {
        let (team, joined) = Self::start(stream, id, rank, size, timeout)?;
        team.finish_joining(&joined).map(|()| team)
    }

    /// A whole team in this process: a rank for each stream, in their order. Each stream must be on another GPU.
    ///
    /// Give each rank to a thread of its own, or make the calls of all of them in one [`group`](super::group).
    #[doc(alias = "ncclCommInitAll")]
    pub fn local<'a>(streams: impl IntoIterator<Item = &'a Stream>, timeout: Duration) -> Result<Vec<Self>> {
        let streams: Vec<_> = streams.into_iter().collect();
        require!(!streams.is_empty(), "a team needs at least one stream");
        let (id, mut teams, mut answers) = (Id::new()?, Vec::new(), Vec::new());
        let started = streams.iter().enumerate().try_for_each(|(rank, stream)| {
            let (team, joined) = Self::start(stream, &id, rank, streams.len(), timeout)?;
            teams.push(team);
            answers.push(joined);
            Ok(())
        });
        let joined = started
            .and_then(|()| teams.iter().zip(&answers).try_for_each(|(team, joined)| team.finish_joining(joined)));
        joined.inspect_err(|why| teams.iter().for_each(|team| team.give_up(why)))?;
        Ok(teams)
    }

    /// This rank's number, from 0.
    pub fn rank(&self) -> usize {
        self.seat().rank
    }

    /// How many ranks there are.
    pub fn size(&self) -> usize {
        self.seat().size
    }

    /// Sets how long an operation may take, from when the stream gets to it. That includes waiting for slower ranks.
    pub fn set_timeout(&self, timeout: Duration) -> Result<()> {
        fork::refuse_in_child()?;
        check_timeout(timeout).map(|()| *lock(&self.0.rank.timeout) = timeout)
    }

    /// Fails if the team has been lost. It doesn't wait.
    #[doc(alias = "ncclCommGetAsyncError")]
    pub fn check(&self) -> Result<()> {
        fork::refuse_in_child()?;
        self.0.rank.abort.report()
    }

    fn start(
        stream: &Stream,
        id: &Id,
        rank: usize,
        size: usize,
        timeout: Duration,
    ) -> Result<(Self, Receiver<Result<()>>)> {
        require!((1..=MOST_RANKS).contains(&size), "a team has from 1 to {MOST_RANKS} ranks, not {size}");
        require!(rank < size, "there is no rank {rank} among {size}: they are numbered from 0");
        check_timeout(timeout).and(check_calls_do_not_block())?;
        stream.0.refuse_in_capture("joining a team")?;
        let (_busy, device) = (main_exit::busy()?, stream.device());
        let reduces_8_bit_floats = Library::Nccl.version()? >= Version::new(2, 24)
            && device.attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)? >= 9;
        let (seat, abort, progress) =
            (Seat { rank, size, reduces_8_bit_floats }, Arc::default(), Progress::new(device)?);
        let neighbours = Neighbours::enter(id, seat, device, &abort)?;
        let rank =
            Arc::new(Rank { seat, device: device.clone(), abort, neighbours, progress, timeout: timeout.into() });
        exiting::enrol(&rank);

        let ((requests, inbox), (reply, joined), id) = (mpsc::channel(), mpsc::channel(), *id);
        let shared = Arc::clone(&rank);
        if exit::spawn("cushim-team", Box::new(move || shared.run(id, reply, inbox))).is_none() {
            return Err(rank.lose(Error::new(ErrorKind::Other, "the system refused the thread that a team needs")));
        }
        let membership = Membership { rank, stream: Stream(Arc::clone(&stream.0)), requests: requests.into() };
        Ok((Self(Arc::new(membership)), joined))
    }

    pub(super) fn seat(&self) -> Seat {
        self.0.rank.seat
    }

    pub(super) fn stream(&self) -> &Stream {
        &self.0.stream
    }

    pub(super) fn give_up(&self, why: &Error) {
        self.0.rank.lose(why.clone());
    }

    /// Any failure loses the team, since this rank is then out of step with the others. Only the failure that ends up in
    /// `outcome` counts as reported.
    pub(super) fn fail(&self, why: Error, outcome: &mut Result<()>) {
        self.give_up(&why);
        if outcome.is_ok() {
            *outcome = self.check().and(Err(why));
        }
    }

    fn finish_joining(&self, joined: &Receiver<Result<()>>) -> Result<()> {
        heard(joined.recv().ok()).map_err(|why| self.0.rank.lose(why))
    }
}

/// Takes the answer of a rank's thread, or `None` if that has ended.
pub(super) fn heard(answer: Option<Result<()>>) -> Result<()> {
    answer.unwrap_or_else(|| Err(Error::new(ErrorKind::Other, "the team's thread has ended")))
}

fn check_timeout(timeout: Duration) -> Result<()> {
    require!(!timeout.is_zero(), "a team's timeout can't be zero; `Duration::MAX` turns it off");
    Ok(())
}

impl fmt::Debug for Membership {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rank {} of {} on {:?}", self.rank.seat.rank, self.rank.seat.size, self.stream)
    }
}

impl Drop for Team {
    fn drop(&mut self) {
        self.0.rank.abort.is_owner_dropped.store(true, SeqCst);
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        let requests = self.requests.get_mut().unwrap_or_else(PoisonError::into_inner).clone();
        let abort = Arc::clone(&self.rank.abort);
        // A forked child forgets this, and so never takes the channel's lock to close it.
        self.stream.0.outside_capture(move |queue| {
            // With its work done, trouble in leaving, such as a peer that has already gone, spoils no result.
            if queue.device.enter().and_then(|_entered| queue.is_done()).unwrap_or(false) {
                let _ = abort.verdict.set(Ok(()));
            }
            let _ = requests.send(Request::Leave(Errand::new()));
        });
    }
}
