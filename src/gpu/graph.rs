//! Work recorded once and replayed with one call.
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::ptr::null_mut;

use super::guard::refuse_in_capture;
use super::{Args, Device, Handle, Kernel, Launch, Module, Node, Stream, require};
use crate::Result;
use crate::sys::driver::*;

/// Work and its order, from [`Stream::capture`] or built node by node. The driver doesn't lock it, so it isn't `Sync`.
///
/// It keeps its kernels loaded. Of buffers and textures it holds only the addresses.
#[derive(Debug)]
pub struct Graph {
    raw: Handle<CUgraph_st>,
    pub(super) device: Device,
    modules: RefCell<Vec<Module>>,
    /// Unless a node was given a priority, all run at that of the stream that replays them.
    pub(super) has_priorities: Cell<bool>,
}

/// A graph made ready for [`Stream::replay`]. Later changes to the graph don't reach it.
#[derive(Debug)]
pub struct Executable {
    raw: Handle<CUgraphExec_st>,
    device: Device,
    _modules: Vec<Module>,
    not_sync: PhantomData<Cell<()>>,
}

impl Graph {
    /// A graph with no nodes.
    #[doc(alias = "cuGraphCreate")]
    pub fn new(device: &Device) -> Result<Self> {
        let _current = device.enter()?;
        // SAFETY: `raw` is a place for one graph.
        Ok(Self::own(device, Handle::create(|raw| unsafe { cuGraphCreate(raw, 0) })?, Vec::new()))
    }

    pub(super) fn own(device: &Device, raw: Handle<CUgraph_st>, modules: Vec<Module>) -> Self {
        Self { raw, device: device.clone(), modules: modules.into(), has_priorities: Cell::new(false) }
    }

    /// Adds a launch that starts when the nodes in `after` have finished. Its arguments are checked as in
    /// [`Stream::launch`], but may be of any stream of the device.
    ///
    /// # Safety
    /// The arguments have the types that the kernel declares. The driver reads them now, and before 12.4 they can't be
    /// checked.
    #[doc(alias = "cuGraphAddKernelNode")]
    pub unsafe fn add_kernel<A: Args>(
        &self,
        kernel: &Kernel,
        launch: Launch,
        arguments: A,
        after: &[Node],
    ) -> Result<Node<'_>> {
        self.device.admit("the kernel", kernel.device())?;
        kernel.check_arguments(A::SIZES)?;
        require!(
            after.iter().all(|node| std::ptr::eq(node.graph, self)),
            "a node can only follow nodes of its own graph"
        );
        let after: Vec<CUgraphNode> = after.iter().map(Node::as_raw).collect();
        let mut p = CUDA_KERNEL_NODE_PARAMS_v1::default();
        (p.func, p.sharedMemBytes) = (kernel.as_raw(), launch.shared_memory);
        (p.gridDimX, p.gridDimY, p.gridDimZ) = (launch.grid.x, launch.grid.y, launch.grid.z);
        (p.blockDimX, p.blockDimY, p.blockDimZ) = (launch.block.x, launch.block.y, launch.block.z);
        let _current = self.device.enter()?;
        let raw = arguments.pass(
            |owner| self.device.admit("the memory", owner.device()),
            |pointers| {
                p.kernelParams = pointers;
                // SAFETY: the nodes are this graph's, and the driver copies the arguments during the call.
                Handle::create(|raw| unsafe {
                    cuGraphAddKernelNode(raw, self.as_raw(), after.as_ptr(), after.len(), &p)
                })
            },
        )?;
        self.modules.borrow_mut().push(kernel.module.clone());
        let node = Node { graph: self, raw: raw.get() };
        if launch.is_cooperative {
            // SAFETY: the node is ours, and nobody else has it.
            node.set_cooperative(true).inspect_err(|_| _ = unsafe { cuGraphDestroyNode(node.raw) })?;
        }
        Ok(node)
    }

    /// Its kernel nodes, in no promised order.
    #[doc(alias = "cuGraphGetNodes")]
    pub fn kernel_nodes(&self) -> Result<Vec<Node<'_>>> {
        let _current = self.device.enter()?;
        let mut count = 0;
        // SAFETY: with no list, it writes only the count.
        unsafe { cuGraphGetNodes(self.as_raw(), null_mut(), &mut count)? };
        let mut all = vec![null_mut(); count];
        if count > 0 {
            // SAFETY: the list has room for `count` nodes.
            unsafe { cuGraphGetNodes(self.as_raw(), all.as_mut_ptr(), &mut count)? };
        }
        let mut kernels = Vec::new();
        for raw in all {
            let mut kind = CUgraphNodeType::default();
            // SAFETY: the node is live, and `kind` is a place for one type.
            unsafe { cuGraphNodeGetType(raw, &mut kind)? };
            if kind == CUgraphNodeType::CU_GRAPH_NODE_TYPE_KERNEL {
                kernels.push(Node { graph: self, raw });
            }
        }
        Ok(kernels)
    }

    /// Makes it ready to replay.
    #[doc(alias = "cuGraphInstantiate", alias = "cuGraphInstantiateWithFlags")]
    pub fn instantiate(&self) -> Result<Executable> {
        refuse_in_capture("instantiating a graph")?;
        let by_node = CUgraphInstantiate_flags::CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY.0.into();
        let flags = if self.has_priorities.get() { by_node } else { 0 };
        let _current = self.device.enter()?;
        // SAFETY: the graph is live, and `raw` is a place for the result.
        let raw = Handle::create(|raw| unsafe { cuGraphInstantiateWithFlags(raw, self.as_raw(), flags) })?;
        Ok(Executable {
            raw,
            device: self.device.clone(),
            _modules: self.modules.borrow().clone(),
            not_sync: PhantomData,
        })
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
    /// and may be used on this stream as the graph uses it. Each of its kernels meets the conditions of [`launch`](Self::launch).
    #[doc(alias = "cuGraphLaunch")]
    pub unsafe fn replay(&self, graph: &Executable) -> Result<()> {
        self.0.refuse_in_capture("replaying a graph")?;
        self.device().admit("the graph", &graph.device)?;
        let _current = self.device().enter()?;
        // SAFETY: both handles are live, and the caller answers for the work.
        unsafe { cuGraphLaunch(graph.as_raw(), self.as_raw()) }
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        // SAFETY: the graph is ours, and what was instantiated from it doesn't depend on it.
        self.device.0.clean_up(|| unsafe { cuGraphDestroy(self.as_raw()) });
    }
}

impl Drop for Executable {
    fn drop(&mut self) {
        let raw = self.raw;
        // SAFETY: it is ours, and the driver lets a replay under way finish.
        self.device.release(move || unsafe { cuGraphExecDestroy(raw.get()) });
    }
}
