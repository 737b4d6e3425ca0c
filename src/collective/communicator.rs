//! NCCL's communicator for one rank, on the thread that makes all its calls.
//!
//! Only a communicator whose calls don't block can be aborted when a peer is lost. Before 2.27, NCCL keeps the state of
//! such a call with the calling thread, so all come from one. That thread also watches the clock, since whoever waits
//! for the stream is inside the driver.
#![allow(unsafe_code)]

use std::ptr::null_mut;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{hint, mem, thread};

use super::call::{Call, Seat};
use super::failure;
use super::id::Id;
use super::neighbours::Neighbours;
use super::progress::Progress;
use crate::gpu::exit::{self, Busy, Errand, FirstCalls};
use crate::gpu::{Abort, Device, Handle, answer, log_failure};
use crate::mutex::lock;
use crate::sys::driver::CUstream_st;
use crate::sys::nccl::*;
use crate::{Error, Result};

/// How often an idle thread looks for errors and at the clock.
const PAUSE: Duration = Duration::from_millis(10);
/// How long a thread polls before it sleeps. NCCL queues a kernel within this time, and a burst's next call comes within
/// it. The thread doesn't yield, which on a busy machine would cost a whole time slice.
pub const SPIN: Duration = Duration::from_micros(150);

static FIRST_CALLS: FirstCalls = FirstCalls::new();

/// What a rank's thread shares with its `Team`.
pub struct Rank {
    pub seat: Seat,
    pub device: Device,
    pub abort: Arc<Abort>,
    pub neighbours: Arc<Neighbours>,
    pub progress: Progress,
    pub timeout: Mutex<Duration>,
}

/// It gets one outcome. After an error it stays connected for as long as NCCL may still queue the calls.
pub type Reply = Sender<Result<()>>;

pub enum Request {
    Queue { calls: Vec<Call>, stream: Handle<CUstream_st>, is_captured: bool, reply: Reply },
    Leave(Errand),
}

/// It stays in one place, since NCCL's own thread may read `raw` through the address that it was given.
struct Communicator<'a> {
    raw: ncclComm_t,
    rank: &'a Rank,
    has_joined: bool,
    noticed: Instant,
    /// Of a request that failed while NCCL may still have been working on it.
    unsettled: Option<Reply>,
    /// Has an exit that ended one of our calls wait for the abort too.
    until_aborted: Option<Busy>,
}

impl Rank {
    /// Gives the team up, and returns the first reason that there was.
    pub fn lose(&self, why: Error) -> Error {
        // One that has left with its work done has no say. Any other waits here until all its neighbours have been told.
        if !matches!(self.abort.verdict.get(), Some(Ok(()))) {
            self.neighbours.lose(&why);
        }
        self.abort.verdict.get().and_then(|verdict| verdict.clone().err()).unwrap_or(why)
    }

    /// The whole life of the thread.
    pub fn run(self: Arc<Self>, id: Id, joined: Reply, requests: Receiver<Request>) {
        let (noticed, entered) = (Instant::now(), self.device.enter());
        let mut communicator = Communicator {
            raw: null_mut(),
            rank: &self,
            has_joined: false,
            noticed,
            unsettled: None,
            until_aborted: None,
        };
        let outcome = entered.as_ref().map_err(Error::clone).and_then(|_| communicator.join(id));
        self.neighbours.close();
        let _ = joined.send(outcome.clone().map_err(|why| self.lose(why)));
        drop(joined);

        let served = outcome.and_then(|()| communicator.serve(&requests));
        let busy = exit::busy_for_team();
        let left = served.and_then(|_errand| busy.as_ref().map_err(Error::clone).and_then(|_| communicator.leave()));
        if let Err(why) = left {
            self.lose(why);
            // An abort lasts until the team's graphs are gone, and no caller is to wait for that.
            drop(requests);
            // NCCL's destructors may have run by now, unless they are waiting for our stuck kernel.
            if busy.is_ok() || self.progress.is_under_way() {
                communicator.abort();
            }
        }
        drop((communicator, busy));
        // The last use of a device calls the driver.
        match exit::busy() {
            Ok(_busy) => drop((entered, self)),
            Err(_) => mem::forget((entered, self)),
        }
    }
}

impl Communicator<'_> {
    fn join(&mut self, id: Id) -> Result<()> {
        let (_busy, Seat { rank, size, .. }) = (exit::busy()?, self.rank.seat);
        let mut config = ncclConfig_t::default();
        config.blocking = 0;
        // SAFETY: `raw` is a place for one communicator, and the configuration states its own size.
        let begun =
            unsafe { ncclCommInitRankConfig(&mut self.raw, size as i32, id.as_raw(), rank as i32, &mut config) };
        let joined = self.finish(begun, true);
        FIRST_CALLS.note(0);
        joined.map(|()| self.has_joined = true)
    }

    /// Goes on until the team is left or lost.
    fn serve(&mut self, requests: &Receiver<Request>) -> Result<Errand> {
        let mut awake_until = Instant::now();
        loop {
            match receive(requests, awake_until, PAUSE) {
                Ok(Request::Queue { calls, stream, is_captured, reply }) => {
                    let queued = self.queue(&calls, stream, is_captured).map_err(|why| self.rank.lose(why));
                    let _ = reply.send(queued.clone());
                    queued.inspect_err(|_| self.unsettled = Some(reply))?;
                    awake_until = Instant::now() + SPIN;
                }
                Ok(Request::Leave(errand)) => return Ok(errand),
                Err(RecvTimeoutError::Disconnected) => return Ok(Errand::new()),
                Err(RecvTimeoutError::Timeout) => {
                    exit::busy_for_team().and_then(|_busy| self.is_ready(Duration::ZERO)).map(drop)?
                }
            }
        }
    }

    fn queue(&mut self, calls: &[Call], stream: Handle<CUstream_st>, is_captured: bool) -> Result<()> {
        let _busy = exit::busy_for_team()?;
        self.is_ready(Duration::ZERO)?;
        // SAFETY: the communicator is ready, and the sender keeps the stream and the places until it has the reply.
        let begun = unsafe {
            ncclGroupStart()?;
            let made = calls.iter().try_for_each(|call| or_in_progress(call.make(self.raw, stream.get())));
            made.and(ncclGroupEnd())
        };
        // Otherwise the clock starts only when the device gets here: NCCL may be waiting for room behind a long kernel.
        let queued = self.finish(begun, is_captured);
        FIRST_CALLS.note(1);
        queued
    }

    /// Lets queued work end, and sends what is still buffered, which the other ranks may need.
    fn leave(&mut self) -> Result<()> {
        // It has no time limit: our work may be behind a long kernel, and slower ranks may still send through this one.
        // SAFETY: the communicator is ready, and nobody can queue more on it.
        self.finish(unsafe { ncclCommFinalize(self.raw) }, false)?;
        let _ = self.rank.abort.verdict.set(Ok(()));
        // SAFETY: it is ours, and isn't used again.
        log_failure(or_in_progress(unsafe { ncclCommDestroy(self.raw) }));
        Ok(())
    }

    fn abort(&self) {
        if !self.raw.is_null() {
            // SAFETY: it is ours, and isn't used again.
            log_failure(or_in_progress(unsafe { ncclCommAbort(self.raw) }));
        }
    }

    /// Waits for a call that goes on inside NCCL. With `is_timed` the timeout bounds that, and not only the device's work.
    fn finish(&mut self, begun: Result<()>, is_timed: bool) -> Result<()> {
        let explain =
            |why: Error| why.status().map_or(why, |it| failure::reported(self.rank.seat, self.has_joined, it));
        or_in_progress(begun).map_err(explain)?;
        let start = Instant::now();
        while !self.is_ready(if is_timed { start.elapsed() } else { Duration::ZERO })? {
            if exit::is_past_teams() {
                self.until_aborted = Some(exit::busy_for_team()?);
                return Err(exit::refusal());
            }
            match start.elapsed() {
                waited if waited < SPIN => hint::spin_loop(),
                waited => thread::sleep(PAUSE.min(waited / 16)),
            }
        }
        Ok(())
    }

    /// Whether NCCL has no call under way. It fails if the team is lost.
    fn is_ready(&mut self, waited: Duration) -> Result<bool> {
        self.rank.abort.verdict.get().cloned().transpose()?;
        // SAFETY: the communicator is live, and `state` is a place for one status.
        let state = answer(|state| unsafe { ncclCommGetAsyncError(self.raw, state) })?;
        let (is_ready, timeout) = (state == ncclResult_t::ncclSuccess, *lock(&self.rank.timeout));
        if !is_ready && state != ncclResult_t::ncclInProgress {
            return Err(failure::reported(self.rank.seat, self.has_joined, state));
        }
        if self.rank.progress.running_for(&mut self.noticed) > timeout || !is_ready && waited > timeout {
            return Err(failure::timed_out(self.rank.seat, self.has_joined, timeout));
        }
        Ok(is_ready)
    }
}

/// Polls before it sleeps, since waking a thread takes longer than NCCL's own call.
pub fn receive<T>(inbox: &Receiver<T>, awake_until: Instant, timeout: Duration) -> Result<T, RecvTimeoutError> {
    while Instant::now() < awake_until {
        match inbox.try_recv() {
            Ok(message) => return Ok(message),
            Err(_) => hint::spin_loop(),
        }
    }
    inbox.recv_timeout(timeout)
}

fn or_in_progress(outcome: Result<()>) -> Result<()> {
    outcome.or_else(|why| if why.status() == Some(ncclResult_t::ncclInProgress) { Ok(()) } else { Err(why) })
}
