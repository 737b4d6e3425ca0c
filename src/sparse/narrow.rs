//! CSR with 32-bit indices: the one form in which every release converts and multiplies sparse matrices.
#![allow(unsafe_code)]

use super::descriptor::{self, BASE, Descriptor, pointer};
use super::kernels::striding;
use super::{Format, Index, Matrix, MatrixView, Sparse, Value, handle};
use crate::gpu::{Buffer, Kernel, Pod, Stream, View};
use crate::sys::cusparse::*;
use crate::{Error, ErrorKind, Result};

/// A matrix in the making.
pub struct Narrow<T> {
    /// That of the arrays.
    pub shape: [usize; 2],
    /// The arrays are those of the matrix's transpose, and so are its own CSC.
    pub is_flipped: bool,
    pub offsets: Buffer<i32>,
    pub indices: Buffer<i32>,
    pub values: Buffer<T>,
}

pub fn check_fits([rows, columns]: [usize; 2], entries: usize) -> Result<()> {
    if rows.max(columns).max(entries) < i32::MAX as usize {
        return Ok(());
    }
    let message = format!(
        "cusparse does this only below 2^31 rows, columns and entries, not for {rows} x {columns} with {entries}"
    );
    Err(Error::new(ErrorKind::Unavailable, message))
}

impl<T: Value> Narrow<T> {
    /// It is valid once something has filled in the arrays, or as it is with no entries.
    pub fn zeroed(stream: &Stream, shape: [usize; 2], entries: usize, is_flipped: bool) -> Result<Self> {
        check_fits(shape, entries)?;
        let (offsets, indices, values) =
            (stream.zeroed(shape[0] + 1)?, stream.zeroed(entries)?, stream.zeroed(entries)?);
        Ok(Self { shape, is_flipped, offsets, indices, values })
    }

    /// A copy of the operand, with its transposing and conjugating.
    pub fn of<I: Index>(sparse: &Sparse, stream: &Stream, a: MatrixView<T, I>) -> Result<Self> {
        sparse.admit(stream)?;
        a.admit(stream)?;
        let ([rows, columns], entries, is_csc) = (a.stored_shape, a.values.len(), a.format == Format::Csc);
        let shape = if is_csc { [columns, rows] } else { [rows, columns] };
        let mut narrow = Self::zeroed(stream, shape, entries, is_csc != a.operation.transposes())?;
        if a.is_blank() {
            return Ok(narrow);
        }
        let kernel = &sparse.0.kernels.narrow[usize::from(I::IS_WIDE)];
        let first = resized(stream, kernel, a.arrays[0])?;
        narrow.indices = resized(stream, kernel, a.arrays[1])?;
        if a.format == Format::Coo {
            let (from, to) = (pointer(first.as_raw()).cast(), pointer(narrow.offsets.as_raw()).cast());
            // SAFETY: the row indices are valid and in order, and there is an offset for each row and one more.
            sparse.with_handle(stream, |handle| unsafe {
                cusparseXcoo2csr(handle, from, entries as i32, rows as i32, to, BASE)
            })?;
        } else {
            narrow.offsets = first;
        }
        stream.copy(a.values, &mut narrow.values)?;
        if a.operation.conjugates() {
            let kernel = &sparse.0.kernels.conjugate[T::NUMBER % 2];
            // SAFETY: the values are complex, with parts of that kernel's type.
            unsafe { stream.launch(kernel, striding(entries), (&mut narrow.values, entries as u64))? };
        }
        Ok(narrow)
    }

    /// The same matrix, with the arrays of its CSC if `is_flipped`, and else of its CSR.
    pub fn flipped_to(self, sparse: &Sparse, stream: &Stream, is_flipped: bool) -> Result<Self> {
        if self.is_flipped == is_flipped {
            return Ok(self);
        }
        let ([rows, columns], entries) = (self.shape, self.values.len());
        let other = Self::zeroed(stream, [columns, rows], entries, is_flipped)?;
        if entries == 0 {
            return Ok(other);
        }
        let [m, n, nnz] = [rows, columns, entries].map(|number| number as i32);
        let ([offsets, indices, values], [to_offsets, to_indices, to_values]) =
            (self.addresses().map(pointer), other.addresses().map(pointer));
        macro_rules! transpose {
            ($function:ident, $handle:expr, $last:expr) => {
                $function(
                    $handle,
                    m,
                    n,
                    nnz,
                    values,
                    offsets.cast(),
                    indices.cast(),
                    to_values,
                    to_offsets.cast(),
                    to_indices.cast(),
                    T::CUSPARSE_TYPE,
                    cusparseAction_t::CUSPARSE_ACTION_NUMERIC,
                    BASE,
                    cusparseCsr2CscAlg_t::CUSPARSE_CSR2CSC_ALG1,
                    $last,
                )
            };
        }
        // SAFETY: the one matrix is valid, the other has its transposed sizes, and the workspace has the size asked for.
        sparse.with_handle(stream, |handle| unsafe {
            let workspace = handle::workspace(stream, |out| transpose!(cusparseCsr2cscEx2_bufferSize, handle, out))?;
            transpose!(cusparseCsr2cscEx2, handle, pointer(workspace.as_raw()))
        })?;
        Ok(other)
    }

    pub fn into_matrix<I: Index>(self, sparse: &Sparse, stream: &Stream, format: Format) -> Result<Matrix<T, I>> {
        let Self { shape: [lines, across], offsets, indices, values, is_flipped } =
            self.flipped_to(sparse, stream, format == Format::Csc)?;
        let first = if format == Format::Coo { row_indices(sparse, stream, &offsets, indices.len())? } else { offsets };
        let kernel = &sparse.0.kernels.widen[usize::from(I::IS_WIDE)];
        let arrays = [resized(stream, kernel, first.view())?, resized(stream, kernel, indices.view())?];
        // SAFETY: these come from a valid matrix, or from cuSPARSE's product or transposition, which order entries.
        unsafe {
            Matrix::from_device(format, if is_flipped { [across, lines] } else { [lines, across] }, arrays, values)
        }
    }

    pub fn describe(&self) -> Result<Descriptor<cusparseSpMatDescr>> {
        descriptor::sparse::<T, i32>(Format::Csr, self.shape, self.values.len(), self.addresses())
    }

    /// Gives a result the entries that cuSPARSE has counted for it.
    ///
    /// # Safety
    /// `described` is this matrix's descriptor.
    pub unsafe fn allocate_entries(
        &mut self,
        stream: &Stream,
        described: &Descriptor<cusparseSpMatDescr>,
    ) -> Result<()> {
        let mut entries = 0;
        // SAFETY: the descriptor is live, and the others are places for one number.
        unsafe { cusparseSpMatGetSize(described.get(), &mut 0, &mut 0, &mut entries)? };
        // A count that overflowed is negative, and so fails too. From 2^32 on, `sparsify` or cuSPARSE has refused.
        check_fits(self.shape, entries as usize)?;
        (self.indices, self.values) = (stream.zeroed(entries as usize)?, stream.zeroed(entries as usize)?);
        let [offsets, indices, values] = self.addresses().map(pointer);
        if entries > 0 {
            // SAFETY: the arrays have the sizes that the descriptor says.
            unsafe { cusparseCsrSetPointers(described.get(), offsets, indices, values) }
        } else {
            stream.fill(&mut self.offsets, 0)
        }
    }

    fn addresses(&self) -> [u64; 3] {
        [self.offsets.as_raw(), self.indices.as_raw(), self.values.as_raw()]
    }
}

/// `kernel` is the `narrow` or `widen` from the one index type to the other.
fn resized<From: Pod, To: Pod>(stream: &Stream, kernel: &Kernel, from: View<From>) -> Result<Buffer<To>> {
    // SAFETY: the kernel takes these two arrays, and writes every element of the second.
    unsafe {
        let mut to = stream.uninit(from.len())?;
        stream.launch(kernel, striding(from.len()), (from, &mut to, from.len() as u64))?;
        Ok(to)
    }
}

fn row_indices(sparse: &Sparse, stream: &Stream, offsets: &Buffer<i32>, entries: usize) -> Result<Buffer<i32>> {
    let (indices, rows) = (stream.zeroed(entries)?, offsets.len() as i32 - 1);
    if entries > 0 {
        let (from, to) = (pointer(offsets.as_raw()).cast(), pointer(indices.as_raw()).cast());
        sparse.with_handle(stream, |handle| {
            // SAFETY: the offsets are valid, and there is an index for each entry.
            unsafe { cusparseXcsr2coo(handle, from, entries as i32, rows, to, BASE) }
        })?;
    }
    Ok(indices)
}
