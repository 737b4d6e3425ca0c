//! Our own kernels, from `kernels.cu`.

use crate::Result;
use crate::gpu::{Device, Kernel, Launch, Module};

/// The most blocks that one of our kernels gets. Each thread strides over the rest.
pub(super) const MOST_BLOCKS: usize = 2048;

/// By the type's number. They are looked up at the start, because that isn't allowed during capture.
#[derive(Debug)]
pub(super) struct Kernels {
    pub scale: Vec<Kernel>,
    pub dot_parts: Vec<Kernel>,
    pub dot_total: Vec<Kernel>,
    pub axpby: Vec<Kernel>,
    pub arithmetic: Vec<Kernel>,
    pub conjugate: Vec<Kernel>,
    pub narrow: Vec<Kernel>,
    pub widen: Vec<Kernel>,
    pub count_diagonal: Vec<Kernel>,
}

impl Kernels {
    pub fn load(device: &Device) -> Result<Self> {
        let module = Module::from_ptx(device, include_str!("kernels.ptx"))?;
        let each = |name: &str, types: &[&str]| {
            types.iter().map(|ty| module.kernel(&format!("{name}_{ty}"))).collect::<Result<Vec<_>>>()
        };
        let (reals, indices) = (&["f32", "f64"], &["i32", "i64"]);
        Ok(Self {
            scale: each("scale", &["f32", "f64", "c32", "c64"])?,
            dot_parts: each("dot_parts", reals)?,
            dot_total: each("dot_total", reals)?,
            axpby: each("axpby", reals)?,
            arithmetic: each("arithmetic", reals)?,
            conjugate: each("conjugate", reals)?,
            narrow: each("narrow", indices)?,
            widen: each("widen", indices)?,
            count_diagonal: each("count_diagonal", indices)?,
        })
    }
}

/// For a kernel that strides over `len` elements.
pub(super) fn striding(len: usize) -> Launch {
    Launch::for_len(len.min(MOST_BLOCKS * 256))
}
