//! A sparse matrix times another.
#![allow(unsafe_code)]

use std::ptr::null_mut;

use super::descriptor::{Descriptor, PLAIN, pointer};
use super::narrow::Narrow;
use super::scalar::Factor;
use super::{Format, Index, Matrix, MatrixView, Sparse, Value, handle};
use crate::Result;
use crate::gpu::{Stream, require};
use crate::sys::cusparse::*;

const ALGORITHM: cusparseSpGEMMAlg_t = cusparseSpGEMMAlg_t::CUSPARSE_SPGEMM_DEFAULT;

impl Sparse {
    /// The product `a * b` as a new CSR matrix. It waits for the stream, and all three matrices must have fewer than
    /// 2^31 rows, columns and entries.
    #[doc(alias = "cusparseSpGEMM_compute")]
    pub fn spgemm<'a, 'b, T: Value, I: Index>(
        &self,
        stream: &Stream,
        a: impl Into<MatrixView<'a, T, I>>,
        b: impl Into<MatrixView<'b, T, I>>,
    ) -> Result<Matrix<T, I>> {
        let (a, b) = (a.into(), b.into());
        require!(a.shape()[1] == b.shape()[0], "{:?} can't be multiplied by {:?}", a.shape(), b.shape());
        let mut product = Narrow::zeroed(stream, [a.shape()[0], b.shape()[1]], 0, false)?;
        let left = Narrow::of(self, stream, a)?.flipped_to(self, stream, false)?;
        let right = Narrow::of(self, stream, b)?.flipped_to(self, stream, false)?;
        if !a.is_blank() && !b.is_blank() {
            // SAFETY: both are valid, and the product has their shape and no entries.
            self.with_handle(stream, |handle| unsafe { self.multiply(handle, stream, [&left, &right], &mut product) })?;
        }
        product.into_matrix(self, stream, Format::Csr)
    }

    /// # Safety
    /// The handle is this stream's, in the host's pointer mode. The factors are valid and not flipped, and `product` has
    /// their shape and no entries.
    unsafe fn multiply<T: Value>(
        &self,
        handle: cusparseHandle_t,
        stream: &Stream,
        factors: [&Narrow<T>; 2],
        product: &mut Narrow<T>,
    ) -> Result<()> {
        let (a, b, c) = (factors[0].describe()?, factors[1].describe()?, product.describe()?);
        let (one, zero) = (Factor::host(T::UNITY), Factor::host(T::zeroed()));
        // SAFETY: the caller answers for the matrices. Both workspaces have the size asked for, and last until the copy.
        unsafe {
            let state = Descriptor::new(|raw| cusparseSpGEMM_createDescr(raw), cusparseSpGEMM_destroyDescr)?;
            macro_rules! step {
                ($function:ident $(, $last:expr)*) => {
                    $function(handle, PLAIN, PLAIN, one.pointer(), a.get(), b.get(), zero.pointer(), c.get(), T::CUSPARSE_TYPE, ALGORITHM, state.get() $(, $last)*)
                };
            }
            let estimate = handle::workspace(stream, |bytes| step!(cusparseSpGEMM_workEstimation, bytes, null_mut()))?;
            step!(cusparseSpGEMM_workEstimation, &mut estimate.len(), pointer(estimate.as_raw()))?;
            let work = handle::workspace(stream, |bytes| step!(cusparseSpGEMM_compute, bytes, null_mut()))?;
            step!(cusparseSpGEMM_compute, &mut work.len(), pointer(work.as_raw()))?;
            product.allocate_entries(stream, &c)?;
            if product.values.is_empty() { Ok(()) } else { step!(cusparseSpGEMM_copy) }
        }
    }
}
