//! A linear layer as one call to cuBLASLt, with the plans that are kept for such calls.
#![allow(unsafe_code)]

use std::collections::VecDeque;
use std::ffi::c_void;
use std::fmt;
use std::ptr::{from_ref, without_provenance_mut};

use super::gemm::operation;
use super::product::{LIMITS, Operand, Product};
use super::{Activation, Element, Layout, Precision};
use crate::Result;
use crate::gpu::exit::FirstCalls;
use crate::gpu::library::descriptor::Descriptor;
use crate::gpu::{SharedBuffer, Stream};
use crate::sys::cublas::cublasHandle_t;
use crate::sys::cublaslt::*;

/// A large model has a dozen shapes for each size of batch.
const MOST_PLANS: usize = 256;
/// cuBLASLt can't be told that a bias is less aligned. The other operands are held to it too.
const LEAST_ALIGNMENT: u64 = 16;
const USUAL_ALIGNMENT: u64 = 256;

/// cuBLASLt's own, since a layer may be turned away before it gets there.
static FIRST_CALLS: FirstCalls = FirstCalls::new();

/// A layer that cuBLASLt may be given, with its operands in the caller's order. Its plan checks its shape.
pub struct Layer {
    shape: Shape,
    addresses: [u64; 3],
    lens: [usize; 3],
    bias: u64,
}

/// All that the choice of a kernel depends on.
#[derive(Clone, Copy, PartialEq)]
struct Shape {
    layouts: [Layout; 3],
    /// cuBLASLt assumes the usual one unless it is told, and its kernel then faults.
    alignments: [u32; 3],
    element: cudaDataType,
    precision: Precision,
    epilogue: cublasLtEpilogue_t,
}

/// The latest first. A shape that is wrong, or for which cuBLASLt has no kernel, is remembered too.
#[derive(Default)]
pub struct Plans(VecDeque<(Shape, Option<Plan>)>);

struct Plan {
    description: Descriptor<cublasLtMatmulDescOpaque_t>,
    layouts: [Descriptor<cublasLtMatrixLayoutOpaque_t>; 3],
    algorithm: cublasLtMatmulAlgo_t,
    /// The address that the description holds.
    bias: u64,
    /// The elements that each view must have, in the caller's order.
    spans: [usize; 3],
}

impl Layer {
    /// `bias` is 0 if there is none.
    #[inline]
    pub fn new<T: Element>(
        layouts: [Layout; 3],
        [x, weights, y]: [u64; 3],
        lens: [usize; 3],
        bias: u64,
        activation: Activation,
        precision: Precision,
    ) -> Option<Self> {
        let epilogue = match (activation, bias) {
            (Activation::None, 0) => return None,
            (Activation::None, _) => cublasLtEpilogue_t::CUBLASLT_EPILOGUE_BIAS,
            (Activation::Relu, 0) => cublasLtEpilogue_t::CUBLASLT_EPILOGUE_RELU,
            (Activation::Relu, _) => cublasLtEpilogue_t::CUBLASLT_EPILOGUE_RELU_BIAS,
            // cuBLASLt doesn't say how precise its `tanh` is.
            (Activation::Gelu, _) if size_of::<T>() == 8 => return None,
            (Activation::Gelu, 0) => cublasLtEpilogue_t::CUBLASLT_EPILOGUE_GELU,
            (Activation::Gelu, _) => cublasLtEpilogue_t::CUBLASLT_EPILOGUE_GELU_BIAS,
        };
        // Its bias is for the rows of a column-major result, which are the columns of a row-major one.
        if !layouts[2].is_row_major || !(x | weights | y | bias).is_multiple_of(LEAST_ALIGNMENT) {
            return None;
        }
        let alignments = [weights, x, y | bias].map(|address| 1 << (address | USUAL_ALIGNMENT).trailing_zeros());
        let shape = Shape { layouts, alignments, element: T::TYPE, precision, epilogue };
        Some(Self { shape, addresses: [x, weights, y], lens, bias })
    }
}

impl Plans {
    /// Queues the layer, and tells whether it did. It doesn't if the layer is wrong, or cuBLASLt has no kernel for it.
    ///
    /// # Safety
    /// The layer's addresses hold as many elements of type `T` as its lengths say, and its bias has one for each column.
    /// The stream may use them and the workspace, and is the handle's, whose context is current.
    #[inline]
    pub unsafe fn run<T: Element>(
        &mut self,
        handle: cublasHandle_t,
        stream: &Stream,
        layer: &Layer,
        workspace: &SharedBuffer<u8>,
    ) -> Result<bool> {
        // cuBLAS's handle is also one of cuBLASLt's.
        let handle = handle.cast();
        let is_long_enough = |plan: &&mut Plan| plan.spans.iter().zip(&layer.lens).all(|(span, len)| span <= len);
        let Some(plan) = self.of(handle, layer, workspace.len())?.filter(is_long_enough) else { return Ok(false) };
        // `y` is row-major, so the product is swapped: `a` is the weights.
        let ([one, zero], [b, a, c]) = ([1.0, 0.0].map(T::Factor::from), layer.addresses.map(pointer));
        let ([a_layout, b_layout, c_layout], description) =
            (plan.layouts.each_ref().map(Descriptor::get), plan.description.get());
        // SAFETY: the plan was made for this shape and these alignments, and the views hold its spans.
        #[rustfmt::skip]
        let result = unsafe {
            if plan.bias != layer.bias {
                set_bias(description, layer.bias)?;
                plan.bias = layer.bias;
            }
            cublasLtMatmul(
                handle, description, from_ref(&one).cast(), a, a_layout, b, b_layout, from_ref(&zero).cast(),
                c, c_layout, c, c_layout, &plan.algorithm, pointer(workspace.as_raw()), workspace.len(), stream.as_raw(),
            )
        };
        FIRST_CALLS.note(1);
        match result {
            Err(why) if why.status() == Some(cublasStatus_t::CUBLAS_STATUS_NOT_SUPPORTED) => Ok(false),
            result => result.map(|()| true),
        }
    }

    #[inline]
    fn of(&mut self, handle: cublasLtHandle_t, layer: &Layer, workspace: usize) -> Result<Option<&mut Plan>> {
        let place = self.0.iter().position(|(shape, _)| *shape == layer.shape);
        if place != Some(0) {
            let entry = match place.and_then(|place| self.0.remove(place)) {
                Some(entry) => entry,
                None => (layer.shape, Plan::new(handle, layer, workspace)?),
            };
            self.0.push_front(entry);
            self.0.truncate(MOST_PLANS);
        }
        Ok(self.0[0].1.as_mut())
    }
}

impl fmt::Debug for Plans {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} plans", self.0.len())
    }
}

impl Plan {
    #[cold]
    fn new(handle: cublasLtHandle_t, Layer { shape, bias, .. }: &Layer, workspace: usize) -> Result<Option<Self>> {
        use cublasLtMatmulDescAttributes_t as Attribute;
        use cublasLtMatmulPreferenceAttributes_t as Preference;

        let operands = shape.layouts.map(|layout| (layout, 0, usize::MAX));
        let product = Product::checked(1, [""; 3], operands).ok().flatten();
        let Some(Product { a, b, c, .. }) = &product.filter(|it| it.sizes()[2] > 0 && it.is_within(LIMITS)) else {
            return Ok(None);
        };
        let (spans, (compute, factor)) = ([b, a, c].map(|operand| operand.span(1)), shape.precision.of(shape.element));
        let layout = |operand: &Operand| {
            let ((lines, len), step) = (operand.layout.lines(), operand.layout.leading_dimension as i64);
            // SAFETY: `raw` is a place for one layout, and that is the call that frees one.
            unsafe {
                let create =
                    |raw: &mut _| cublasLtMatrixLayoutCreate(raw, shape.element, len as u64, lines as u64, step);
                Descriptor::new(create, cublasLtMatrixLayoutDestroy)
            }
        };
        let layouts = [layout(a)?, layout(b)?, layout(c)?];
        let (mut found, mut count) = (cublasLtMatmulHeuristicResult_t::default(), 0);
        // SAFETY: each `raw` is a place for one descriptor, which gets its own call to free it. Each attribute is given a
        // value of its documented size, and there is room for the one result that is asked for.
        unsafe {
            let description =
                Descriptor::new(|raw| cublasLtMatmulDescCreate(raw, compute, factor), cublasLtMatmulDescDestroy)?;
            for (attribute, value) in [
                (Attribute::CUBLASLT_MATMUL_DESC_TRANSA, operation(a).0),
                (Attribute::CUBLASLT_MATMUL_DESC_TRANSB, operation(b).0),
                (Attribute::CUBLASLT_MATMUL_DESC_EPILOGUE, shape.epilogue.0),
            ] {
                cublasLtMatmulDescSetAttribute(description.get(), attribute, from_ref(&value).cast(), 4)?;
            }
            set_bias(description.get(), *bias)?;

            let wishes = Descriptor::new(|raw| cublasLtMatmulPreferenceCreate(raw), cublasLtMatmulPreferenceDestroy)?;
            let room = Preference::CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES;
            cublasLtMatmulPreferenceSetAttribute(wishes.get(), room, from_ref(&(workspace as u64)).cast(), 8)?;
            let sums_are_wide = cublasLtReductionScheme_t::CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE.0;
            for (wish, value) in [
                (Preference::CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, shape.alignments[0]),
                (Preference::CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, shape.alignments[1]),
                (Preference::CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, shape.alignments[2]),
                (Preference::CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, shape.alignments[2]),
                (Preference::CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK, sums_are_wide),
            ] {
                cublasLtMatmulPreferenceSetAttribute(wishes.get(), wish, from_ref(&value).cast(), 4)?;
            }
            let [a, b, c] = layouts.each_ref().map(Descriptor::get);
            let (asked, wishes) = (description.get(), wishes.get());
            let outcome = cublasLtMatmulAlgoGetHeuristic(handle, asked, a, b, c, c, wishes, 1, &mut found, &mut count);
            FIRST_CALLS.note(0);
            match outcome {
                Err(why) if why.status() != Some(cublasStatus_t::CUBLAS_STATUS_NOT_SUPPORTED) => Err(why),
                outcome => {
                    let is_found =
                        outcome.is_ok() && count == 1 && found.state == cublasStatus_t::CUBLAS_STATUS_SUCCESS;
                    Ok(is_found.then_some(Self { description, layouts, algorithm: found.algo, bias: *bias, spans }))
                }
            }
        }
    }
}

/// # Safety
/// The description is live.
#[inline]
unsafe fn set_bias(description: cublasLtMatmulDesc_t, bias: u64) -> Result<()> {
    let attribute = cublasLtMatmulDescAttributes_t::CUBLASLT_MATMUL_DESC_BIAS_POINTER;
    // SAFETY: the attribute is an address.
    unsafe { cublasLtMatmulDescSetAttribute(description, attribute, from_ref(&bias).cast(), 8) }
}

#[inline]
fn pointer(address: u64) -> *mut c_void {
    without_provenance_mut(address as usize)
}
