//! A matrix times a matrix, once or for a batch.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::ptr::{from_ref, without_provenance_mut};

use super::handle::Call;
use super::product::{LIMITS, Operand, Product};
use super::{Activation, Blas, Element, Layout};
use crate::Result;
use crate::gpu::{Stream, View, ViewMut};
use crate::sys::cublas::*;

impl Blas {
    /// Queues `c = alpha * a * b + beta * c`. To multiply by a transpose, give [`Layout::transposed`].
    ///
    /// If `beta` is zero, `c` isn't read, so it may hold NaNs.
    #[doc(
        alias = "cublasGemmEx",
        alias = "cublasSgemm",
        alias = "cublasDgemm",
        alias = "cublasHgemm",
        alias = "matmul"
    )]
    #[inline]
    pub fn gemm<'a, 'b, 'c, T: Element>(
        &self,
        stream: &Stream,
        alpha: T::Factor,
        a: (impl Into<View<'a, T>>, Layout),
        b: (impl Into<View<'b, T>>, Layout),
        beta: T::Factor,
        c: (impl Into<ViewMut<'c, T>>, Layout),
    ) -> Result<()> {
        let (a_view, b_view, c_view) = (a.0.into(), b.0.into(), c.0.into());
        let usual = Product::usual(LIMITS, [a.1, b.1, c.1], [a_view.len(), b_view.len(), c_view.len()]);
        let Some(product) = usual.filter(|_| alpha.into() != 0.0) else {
            return self.gemm_batched(stream, 1, alpha, (a_view, a.1, 0), (b_view, b.1, 0), beta, (c_view, c.1, 0));
        };
        self.admit(stream)?;
        let addresses = [stream.admit(&a_view)?, stream.admit(&b_view)?, stream.admit(&c_view.view())?];
        // SAFETY: the views were admitted, and hold the product's operands. It is within the limits.
        self.call(stream, Call::Gemm, |handle, _| unsafe {
            self.queue::<T>(handle, &product, addresses, [alpha, beta])
        })
    }

    /// As [`gemm`](Self::gemm), for `count` products. Each operand also has a stride: the elements from one matrix's
    /// start to the next one's.
    ///
    /// A stride of 0 uses one `a` or `b` for all. The results mustn't overlap: they follow one another, or lie side by
    /// side within their leading dimension.
    #[doc(alias = "cublasGemmStridedBatchedEx", alias = "bmm")]
    #[allow(clippy::too_many_arguments, reason = "they stand in the formula's order")]
    pub fn gemm_batched<'a, 'b, 'c, T: Element>(
        &self,
        stream: &Stream,
        count: usize,
        alpha: T::Factor,
        a: (impl Into<View<'a, T>>, Layout, usize),
        b: (impl Into<View<'b, T>>, Layout, usize),
        beta: T::Factor,
        c: (impl Into<ViewMut<'c, T>>, Layout, usize),
    ) -> Result<()> {
        let (a_view, b_view, c_view) = (a.0.into(), b.0.into(), c.0.into());
        self.admit(stream)?;
        let addresses = [stream.admit(&a_view)?, stream.admit(&b_view)?, stream.admit(&c_view.view())?];
        let operands = [(a.1, a.2, a_view.len()), (b.1, b.2, b_view.len()), (c.1, c.2, c_view.len())];
        let Some(product) = Product::checked(count, ["a", "b", "c"], operands)? else { return Ok(()) };
        // SAFETY: the views were admitted, and hold the product's operands.
        unsafe { self.multiply::<T>(stream, &product, addresses, [alpha, beta]) }
    }

    /// # Safety
    /// The addresses are those of the views that the product was checked for, in the caller's order, and the stream may
    /// use them.
    pub(super) unsafe fn multiply<T: Element>(
        &self,
        stream: &Stream,
        product: &Product,
        addresses: [u64; 3],
        [alpha, beta]: [T::Factor; 2],
    ) -> Result<()> {
        // An empty operand has no address to give cuBLAS.
        if product.sizes()[2] == 0 || alpha.into() == 0.0 {
            // SAFETY: the caller answers for `c`.
            return unsafe {
                self.shared.kernels.finish::<T>(stream, (addresses[2], product), beta, 0, Activation::None)
            };
        }
        self.call(stream, if product.count == 1 { Call::Gemm } else { Call::Batched }, |handle, _| {
            product.each_piece(LIMITS, &mut |piece| {
                let beta = if piece.continues { T::Factor::from(1.0) } else { beta };
                // SAFETY: the piece lies within the views, and within the limits.
                unsafe { self.queue::<T>(handle, piece, addresses, [alpha, beta]) }
            })
        })
    }

    /// # Safety
    /// As for `multiply`. The product is within the limits and not empty, and the handle is ours and ready for a call.
    #[inline(always)]
    unsafe fn queue<T: Element>(
        &self,
        handle: cublasHandle_t,
        product: &Product,
        [a, b, c]: [u64; 3],
        [alpha, beta]: [T::Factor; 2],
    ) -> Result<()> {
        let (a, b) = if product.is_swapped { (b, a) } else { (a, b) };
        let ((compute, _), [m, n, k]) = (self.precision.of(T::TYPE), product.sizes().map(|size| size as i32));
        let (alpha, beta, any) =
            (from_ref(&alpha).cast(), from_ref(&beta).cast(), cublasGemmAlgo_t::CUBLAS_GEMM_DEFAULT);
        let (a, lda, stride_a) = described::<T>(a, &product.a);
        let (b, ldb, stride_b) = described::<T>(b, &product.b);
        let (c, ldc, stride_c) = described::<T>(c, &product.c);
        let (op_a, op_b, ty) = (operation(&product.a), operation(&product.b), T::TYPE);
        // SAFETY: within the limits the sizes fit their types. The factors are of the type that `compute` takes, and the
        // caller answers for the memory.
        #[rustfmt::skip]
        let result = unsafe {
            match product.count as i32 {
                1 => cublasGemmEx(handle, op_a, op_b, m, n, k, alpha, a, ty, lda, b, ty, ldb, beta, c, ty, ldc, compute, any),
                count => cublasGemmStridedBatchedEx(
                    handle, op_a, op_b, m, n, k, alpha, a, ty, lda, stride_a, b, ty, ldb, stride_b,
                    beta, c, ty, ldc, stride_c, count, compute, any,
                ),
            }
        };
        result
    }
}

/// Its address, leading dimension and stride.
#[inline]
fn described<T>(view: u64, operand: &Operand) -> (*mut c_void, i32, i64) {
    let address = without_provenance_mut(view as usize + operand.offset * size_of::<T>());
    (address, operand.layout.leading_dimension as i32, operand.stride as i64)
}

/// cuBLAS sees a row-major matrix as its transpose.
#[inline]
pub(super) fn operation(operand: &Operand) -> cublasOperation_t {
    if operand.layout.is_row_major { cublasOperation_t::CUBLAS_OP_T } else { cublasOperation_t::CUBLAS_OP_N }
}
