//! A graph's node, and a kernel node's attributes.
#![allow(unsafe_code)]

use std::ptr::without_provenance_mut;

use super::{Graph, Pod, View, answer, require};
use crate::Result;
use crate::sys::driver::*;

/// One step of a [`Graph`]. The attributes are those of a launch, and take effect when the graph is next instantiated.
#[derive(Clone, Copy, Debug)]
#[doc(alias = "cuGraphKernelNodeSetAttribute", alias = "cuGraphKernelNodeGetAttribute")]
pub struct Node<'g> {
    pub(super) graph: &'g Graph,
    pub(super) raw: CUgraphNode,
}

impl Node<'_> {
    /// The handle, which stays its graph's.
    pub fn as_raw(&self) -> CUgraphNode {
        self.raw
    }

    /// Tells the L2 cache how to treat the kernel's accesses to `memory`: the share `hit_ratio` of them as `hit`, and
    /// the rest as `miss`.
    pub fn set_access_policy_window<'m, T: Pod>(
        &self,
        memory: impl Into<View<'m, T>>,
        hit_ratio: f32,
        hit: CUaccessProperty,
        miss: CUaccessProperty,
    ) -> Result<()> {
        let memory = memory.into();
        self.graph.device.admit("the memory", memory.owner.device())?;
        require!((0.0..=1.0).contains(&hit_ratio), "a hit ratio is from 0 to 1, not {hit_ratio}");
        let mut window = CUaccessPolicyWindow_v1::default();
        (window.base_ptr, window.num_bytes) = (without_provenance_mut(memory.as_raw() as usize), memory.bytes());
        (window.hitRatio, window.hitProp, window.missProp) = (hit_ratio, hit, miss);
        self.set(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW, |value| {
            value.accessPolicyWindow = window
        })
    }

    /// Its access policy window, which has no bytes if none is set.
    pub fn access_policy_window(&self) -> Result<CUaccessPolicyWindow_v1> {
        // SAFETY: the value started as zeros, and this is the attribute's member.
        Ok(unsafe { self.get(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW)?.accessPolicyWindow })
    }

    /// Sets whether it is a [cooperative](super::Launch::cooperative) launch.
    pub fn set_cooperative(&self, is_cooperative: bool) -> Result<()> {
        self.set(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_COOPERATIVE, |value| {
            value.cooperative = is_cooperative.into()
        })
    }

    /// Whether it is a cooperative launch.
    pub fn is_cooperative(&self) -> Result<bool> {
        // SAFETY: the value started as zeros, and this is the attribute's member.
        Ok(unsafe { self.get(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_COOPERATIVE)?.cooperative } != 0)
    }

    /// Sets its priority, one of [`Device::priorities`](super::Device::priorities). From then on every node of the graph
    /// runs at its own priority, and not at the replaying stream's.
    pub fn set_priority(&self, priority: i32) -> Result<()> {
        self.set(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_PRIORITY, |value| value.priority = priority)?;
        self.graph.has_priorities.set(true);
        Ok(())
    }

    /// Its priority.
    pub fn priority(&self) -> Result<i32> {
        // SAFETY: the value started as zeros, and this is the attribute's member.
        Ok(unsafe { self.get(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_PRIORITY)?.priority })
    }

    fn set(&self, which: CUlaunchAttributeID, write: impl FnOnce(&mut CUlaunchAttributeValue)) -> Result<()> {
        let mut value = CUlaunchAttributeValue::default();
        write(&mut value);
        let _current = self.graph.device.enter()?;
        // SAFETY: the node lives as long as its graph, which this thread alone has.
        unsafe { cuGraphKernelNodeSetAttribute(self.raw, which, &value) }
    }

    fn get(&self, which: CUlaunchAttributeID) -> Result<CUlaunchAttributeValue> {
        let _current = self.graph.device.enter()?;
        // SAFETY: the node lives as long as its graph, and `value` is a place for any attribute.
        answer(|value| unsafe { cuGraphKernelNodeGetAttribute(self.raw, which, value) })
    }
}
