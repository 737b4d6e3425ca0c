//! A PTX kernel, launched by the driver and configured as a graph node by the runtime.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use cushim::Result;
use cushim::sys::driver::*;
use cushim::sys::runtime::{
    cudaAccessProperty, cudaGraphKernelNodeGetAttribute, cudaGraphKernelNodeSetAttribute, cudaKernelNodeAttrID,
    cudaLaunchAttributeValue,
};

use crate::device::{self, Array, Memory};

const PTX: &str = concat!(include_str!("../../examples/saxpy.ptx"), "\0");
const LENGTH: u32 = 200;
const THREADS: u32 = 256;

/// The kernel `y += 3 * x`, with `x[i] = i` and `y[i] = 1`.
struct Saxpy {
    kernel: CUfunction,
    y: Array<f32>,
    pointers: [*mut f32; 2],
    _memory: Memory,
}

impl Saxpy {
    fn load() -> Result<Self> {
        let memory = device::enter()?;
        let x = memory.upload(&Vec::from_iter((0..LENGTH).map(|index| index as f32)))?;
        let y = memory.upload(&[1.0; LENGTH as usize])?;
        let (mut module, mut kernel) = (null_mut(), null_mut());
        // SAFETY: both texts end in a nul, and the outputs are live locals.
        unsafe {
            cuModuleLoadData(&mut module, PTX.as_ptr().cast())?;
            cuModuleGetFunction(&mut kernel, module, c"saxpy".as_ptr())?;
        }
        Ok(Self { kernel, pointers: [x.pointer(), y.pointer()], y, _memory: memory })
    }

    fn arguments(&self) -> [*mut c_void; 4] {
        fn address<T>(value: &T) -> *mut c_void {
            std::ptr::from_ref(value).cast_mut().cast()
        }
        [address(&LENGTH), address(&3.0f32), address(&self.pointers[0]), address(&self.pointers[1])]
    }

    fn assert_ran_once(&self) -> Result<()> {
        assert_eq!(self.y.download()?, Vec::from_iter((0..LENGTH).map(|index| 1.0 + 3.0 * index as f32)));
        Ok(())
    }
}

#[test]
#[ignore = "needs a GPU"]
fn ptx_kernel_computes_the_right_values() -> Result<()> {
    let saxpy = Saxpy::load()?;
    let mut arguments = saxpy.arguments();
    // SAFETY: the arguments are the kernel's, and it stays within `LENGTH`.
    unsafe { cuLaunchKernel(saxpy.kernel, 1, 1, 1, THREADS, 1, 1, 0, null_mut(), arguments.as_mut_ptr(), null_mut())? };
    saxpy.assert_ran_once()
}

#[test]
#[ignore = "needs a GPU"]
fn runtime_sets_and_reads_both_kernel_node_attributes() -> Result<()> {
    let saxpy = Saxpy::load()?;
    let mut arguments = saxpy.arguments();
    let mut launch = CUDA_KERNEL_NODE_PARAMS_v1::default();
    launch.func = saxpy.kernel;
    (launch.gridDimX, launch.gridDimY, launch.gridDimZ) = (1, 1, 1);
    (launch.blockDimX, launch.blockDimY, launch.blockDimZ) = (THREADS, 1, 1);
    launch.kernelParams = arguments.as_mut_ptr();
    let (mut graph, mut node, mut executable) = (null_mut(), null_mut(), null_mut());

    // SAFETY: the arguments are the kernel's, every pointer is to a live local, and each attribute's value is read
    // through the member that the attribute names.
    unsafe {
        cuGraphCreate(&mut graph, 0)?;
        cuGraphAddKernelNode(&mut node, graph, null(), 0, &launch)?;
        let set = |id: cudaKernelNodeAttrID, value| cudaGraphKernelNodeSetAttribute(node, id, &value);
        let get = |id: cudaKernelNodeAttrID| {
            let mut value = cudaLaunchAttributeValue::default();
            cudaGraphKernelNodeGetAttribute(node, id, &mut value).map(|()| value)
        };

        let cooperative = cudaKernelNodeAttrID::cudaKernelNodeAttributeCooperative;
        assert_eq!(get(cooperative)?.cooperative, 0);
        let mut value = cudaLaunchAttributeValue::default();
        value.cooperative = 1;
        set(cooperative, value)?;
        assert_eq!(get(cooperative)?.cooperative, 1);

        let policy = cudaKernelNodeAttrID::cudaKernelNodeAttributeAccessPolicyWindow;
        let mut value = cudaLaunchAttributeValue::default();
        let window = &mut value.accessPolicyWindow;
        (window.base_ptr, window.num_bytes, window.hitRatio) = (saxpy.y.pointer().cast(), 512, 0.5);
        window.hitProp = cudaAccessProperty::cudaAccessPropertyPersisting;
        window.missProp = cudaAccessProperty::cudaAccessPropertyStreaming;
        set(policy, value)?;
        let [written, read] = [value, get(policy)?].map(|value| value.accessPolicyWindow);
        assert_eq!((read.base_ptr, read.num_bytes, read.hitRatio), (written.base_ptr, 512, 0.5));
        assert_eq!((read.hitProp, read.missProp), (written.hitProp, written.missProp));

        cuGraphInstantiateWithFlags(&mut executable, graph, 0)?;
        cuGraphLaunch(executable, null_mut())?;
    }
    saxpy.assert_ran_once()
}
