//! Recording a stream's work as a graph.
#![allow(unsafe_code)]

use std::mem;

use super::guard::refuse_in_capture;
use super::{Graph, Handle, Stream};
use crate::Result;
use crate::mutex::lock;
use crate::sys::driver::*;

impl Stream {
    /// Records the launches, fills and device-to-device copies that `work` queues, and runs none of them.
    ///
    /// Allocating, copying to or from the host, handing over and synchronising are refused inside, and leave the
    /// capture intact. Whatever is dropped inside is freed afterwards. If `work` fails or panics, the stream is as it
    /// was.
    #[doc(alias = "cuStreamBeginCapture", alias = "cuStreamEndCapture")]
    pub fn capture(&mut self, work: impl FnOnce(&Self) -> Result<()>) -> Result<Graph> {
        refuse_in_capture("another capture")?;
        let mut capture = Capture::announce(self);
        capture.begin()?;
        let worked = work(self);
        let graph = capture.end();
        worked.and(graph)
    }
}

/// Ends the capture, however the closure is left.
struct Capture<'a> {
    stream: &'a Stream,
    is_open: bool,
}

impl<'a> Capture<'a> {
    fn announce(stream: &'a Stream) -> Self {
        stream.0.announce_capture();
        Self { stream, is_open: false }
    }

    fn begin(&mut self) -> Result<()> {
        let _current = self.stream.device().enter()?;
        // SAFETY: the stream is live.
        unsafe {
            cuStreamBeginCapture_v2(self.stream.as_raw(), CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_THREAD_LOCAL)?
        };
        self.is_open = true;
        Ok(())
    }

    fn end(&mut self) -> Result<Graph> {
        // The stream must leave capture even if the context can't be made current.
        let _current = self.stream.device().enter();
        self.is_open = false;
        let modules = mem::take(&mut *lock(&self.stream.0.captured_modules));
        // SAFETY: this thread began the capture, and `raw` is a place for one graph.
        let raw = Handle::create(|raw| unsafe { cuStreamEndCapture(self.stream.as_raw(), raw) })?;
        Ok(Graph::own(self.stream.device(), raw, modules))
    }
}

impl Drop for Capture<'_> {
    fn drop(&mut self) {
        if self.is_open {
            drop(self.end());
        }
        self.stream.0.retire_capture();
    }
}
