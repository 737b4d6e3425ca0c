//! Between the formats, and to and from dense matrices.
#![allow(unsafe_code)]

use super::descriptor::{self, pointer};
use super::narrow::Narrow;
use super::scalar::Factor;
use super::{Format, Index, Layout, Matrix, MatrixView, Sparse, Value, handle};
use crate::gpu::{Stream, View, ViewMut, require};
use crate::sys::cusparse::*;
use crate::{Error, ErrorKind, Result};

/// These allocate, and take matrices of fewer than 2^31 rows, columns and entries, whatever their index type.
impl Sparse {
    /// A new matrix in `format`. To transpose one, convert [`transposed`](Matrix::transposed) or
    /// [`adjoint`](Matrix::adjoint).
    #[doc(alias = "transpose", alias = "cusparseCsr2cscEx2", alias = "cusparseXcoo2csr", alias = "cusparseXcsr2coo")]
    pub fn convert<'a, T: Value, I: Index>(
        &self,
        stream: &Stream,
        a: impl Into<MatrixView<'a, T, I>>,
        format: Format,
    ) -> Result<Matrix<T, I>> {
        Narrow::of(self, stream, a.into())?.into_matrix(self, stream, format)
    }

    /// Queues writing `a`, zeros included, to a dense matrix of the same shape.
    #[doc(alias = "cusparseSparseToDense")]
    pub fn expand<'a, 'd, T: Value, I: Index>(
        &self,
        stream: &Stream,
        a: impl Into<MatrixView<'a, T, I>>,
        (dense, layout): (impl Into<ViewMut<'d, T>>, Layout),
    ) -> Result<()> {
        const ALGORITHM: cusparseSparseToDenseAlg_t = cusparseSparseToDenseAlg_t::CUSPARSE_SPARSETODENSE_ALG_DEFAULT;

        let (a, dense) = (a.into(), dense.into());
        require!(
            a.shape() == layout.shape,
            "the sparse matrix is {:?} and the dense one {:?}",
            a.shape(),
            layout.shape
        );
        let (address, narrow) =
            (layout.admit(stream, "the dense matrix", &dense.view())?, Narrow::of(self, stream, a)?);
        if a.is_blank() {
            // SAFETY: the view holds a matrix of that layout.
            return unsafe { self.scale(stream, address, layout, &Factor::host(T::zeroed())) };
        }
        let layout = if narrow.is_flipped { layout.transposed() } else { layout };
        let (from, to) = (narrow.describe()?, descriptor::dense::<T>(address, layout)?);
        // SAFETY: the one matrix is valid, the other has its shape, and the workspace has the size asked for.
        self.with_handle(stream, |handle| unsafe {
            let workspace = handle::workspace(stream, |out| {
                cusparseSparseToDense_bufferSize(handle, from.get(), to.get(), ALGORITHM, out)
            })?;
            cusparseSparseToDense(handle, from.get(), to.get(), ALGORITHM, pointer(workspace.as_raw()))
        })
    }

    /// A new matrix in `format`, of a dense one's elements that aren't zero. It waits for the stream, and the dense
    /// matrix must have fewer than 2^32 elements.
    #[doc(alias = "cusparseDenseToSparse_convert")]
    pub fn sparsify<'d, T: Value, I: Index>(
        &self,
        stream: &Stream,
        (dense, layout): (impl Into<View<'d, T>>, Layout),
        format: Format,
    ) -> Result<Matrix<T, I>> {
        const ALGORITHM: cusparseDenseToSparseAlg_t = cusparseDenseToSparseAlg_t::CUSPARSE_DENSETOSPARSE_ALG_DEFAULT;

        self.admit(stream)?;
        // cuSPARSE leaves the entries out of order. So it makes the other format, and the transposition sorts them.
        let (address, is_flipped) = (layout.admit(stream, "the dense matrix", &dense.into())?, format != Format::Csc);
        let ([rows, columns], layout) = (layout.shape, if is_flipped { layout.transposed() } else { layout });
        // cuSPARSE counts the entries in 32 bits, and a count that wrapped would look valid.
        if rows as u128 * columns as u128 > u32::MAX.into() {
            let message = format!("cusparse takes a dense matrix of fewer than 2^32 elements, not {rows} x {columns}");
            return Err(Error::with_remedy(ErrorKind::Unavailable, message, "convert some of the rows at a time"));
        }
        let mut narrow = Narrow::<T>::zeroed(stream, layout.shape, 0, is_flipped)?;
        if layout.span()? > 0 {
            let (from, to) = (descriptor::dense::<T>(address, layout)?, narrow.describe()?);
            // SAFETY: both have one shape, the workspace has the size asked for, and the entries are allocated as counted.
            self.with_handle(stream, |handle| unsafe {
                let workspace = handle::workspace(stream, |out| {
                    cusparseDenseToSparse_bufferSize(handle, from.get(), to.get(), ALGORITHM, out)
                })?;
                let at = pointer(workspace.as_raw());
                cusparseDenseToSparse_analysis(handle, from.get(), to.get(), ALGORITHM, at)?;
                narrow.allocate_entries(stream, &to)?;
                if !narrow.values.is_empty() {
                    cusparseDenseToSparse_convert(handle, from.get(), to.get(), ALGORITHM, at)?;
                }
                Ok(())
            })?;
        }
        narrow.into_matrix(self, stream, format)
    }
}
