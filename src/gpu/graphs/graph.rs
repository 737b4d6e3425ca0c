//! Work recorded once and replayed with one call.
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::sync::Arc;

use crate::gpu::base::captures::refuse_in_capture;
use crate::gpu::base::exit;
use crate::gpu::base::handle::Handle;
use crate::gpu::reuse::cache::Side;
use crate::gpu::work::aborts::{self, Abort};
use crate::gpu::work::device::Device;
use crate::gpu::work::recording::Kept;
use crate::gpu::work::stream::Stream;
use crate::sys::driver::*;
use crate::{Error, Result};

/// Work and its order, from [`Stream::capture`] or built node by node. The driver doesn't lock it, so it isn't `Sync`.
///
/// It keeps its kernels loaded, and the temporary buffers of its capture. Of other buffers and textures it holds only the addresses.
#[derive(Debug)]
pub struct Graph {
    raw: Handle<CUgraph_st>,
    pub(crate) device: Device,
    pub(crate) kept: RefCell<Vec<Kept>>,
    aborts: Vec<Arc<Abort>>,
    /// Unless a node was given a priority, all run at that of the stream that replays them.
    pub(crate) has_priorities: Cell<bool>,
}

/// A graph made ready for [`Stream::replay`]. Later changes to the graph don't reach it.
#[derive(Debug)]
pub struct Executable {
    raw: Handle<CUgraphExec_st>,
    device: Device,
    _kept: Vec<Kept>,
    aborts: Vec<Arc<Abort>>,
    not_sync: PhantomData<Cell<()>>,
}

impl Graph {
    /// A graph with no nodes.
    #[doc(alias = "cuGraphCreate")]
    pub fn new(device: &Device) -> Result<Self> {
        let _entered = device.enter()?;
        // SAFETY: `raw` is a place for one graph.
        Ok(Self::own(device, Handle::create(|raw| unsafe { cuGraphCreate(raw, 0) })?, Vec::new(), Vec::new()))
    }

    pub(crate) fn own(device: &Device, raw: Handle<CUgraph_st>, kept: Vec<Kept>, aborts: Vec<Arc<Abort>>) -> Self {
        Self { raw, device: device.clone(), kept: kept.into(), aborts, has_priorities: Cell::new(false) }
    }

    /// Makes it ready to replay.
    #[doc(alias = "cuGraphInstantiate", alias = "cuGraphInstantiateWithFlags")]
    pub fn instantiate(&self) -> Result<Executable> {
        refuse_in_capture("instantiating a graph")?;
        let by_node = CUgraphInstantiate_flags::CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY.0.into();
        let flags = if self.has_priorities.get() { by_node } else { 0 };
        // SAFETY: the graph is live, and `raw` is a place for the result.
        let create = || Handle::create(|raw| unsafe { cuGraphInstantiateWithFlags(raw, self.as_raw(), flags) });
        let raw = self.device.store().retrying(Side::Device, 0, create)?;
        let (_kept, aborts) = (self.kept.borrow().clone(), self.aborts.clone());
        Ok(Executable { raw, device: self.device.clone(), _kept, aborts, not_sync: PhantomData })
    }

    /// The handle, which stays this graph's.
    pub fn as_raw(&self) -> CUgraph {
        self.raw.get()
    }
}

impl Executable {
    /// The handle, which stays this one's.
    pub fn as_raw(&self) -> CUgraphExec {
        self.raw.get()
    }
}

impl Stream {
    /// Queues all the work of a graph.
    ///
    /// # Safety
    /// All memory that the graph uses still exists, be it a buffer, a borrowed view, an array, a texture or a global,
    /// and may be used on this stream as the graph uses it. Each of its kernels meets the conditions of
    /// [`launch`](Self::launch). Executables of one capture share its temporary buffers, so two of them don't run at
    /// the same time. Nor do two uses of one `Blas`, whose workspace its graphs share. A graph with a `Team`'s
    /// operations is replayed on that team's stream, and by every rank at the same point among the team's calls.
    #[doc(alias = "cuGraphLaunch")]
    pub unsafe fn replay(&self, graph: &Executable) -> Result<()> {
        self.0.refuse_in_capture("replaying a graph")?;
        self.device().admit("the graph", &graph.device)?;
        let _entered = self.device().enter()?;
        // An operation that was queued after the exit had waited for the device could hang the process. The team
        // is then lost, since its other ranks may have queued their part.
        let give_up = |why: &Error| graph.aborts.iter().for_each(|abort| _ = abort.verdict.set(Err(why.clone())));
        let _busy = (!graph.aborts.is_empty()).then(exit::busy).transpose().inspect_err(give_up)?;
        aborts::report(&graph.aborts)?;
        self.0.aborts.add(&graph.aborts);
        // SAFETY: both handles are live, and the caller answers for the work.
        unsafe { cuGraphLaunch(graph.as_raw(), self.as_raw()) }
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        // SAFETY: the graph is ours, and what was instantiated from it doesn't depend on it.
        self.device.store().context.destroy(|| unsafe { cuGraphDestroy(self.as_raw()) });
    }
}

impl Drop for Executable {
    fn drop(&mut self) {
        // SAFETY: it is ours, and the driver lets a replay under way finish.
        self.device.store().context.destroy(|| unsafe { cuGraphExecDestroy(self.as_raw()) });
    }
}
