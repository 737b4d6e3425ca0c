//! Solving a triangular system.
#![allow(unsafe_code)]

use std::marker::PhantomData;

use super::dense::admit_vector;
use super::descriptor::{self, Described, Descriptor, needs_csr, pointer};
use super::kernels::striding;
use super::operand::{Operation, Prepared};
use super::scalar::Factor;
use super::{Format, Index, Layout, MatrixView, Scalar, Sparse, Value, handle};
use crate::Result;
use crate::gpu::{Buffer, Stream, View, ViewMut, require};
use crate::sys::cusparse::*;

const ALGORITHM: cusparseSpSVAlg_t = cusparseSpSVAlg_t::CUSPARSE_SPSV_ALG_DEFAULT;

/// Which half of a matrix, as it is stored and before any transposing, is the system. The other is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Triangle {
    Lower,
    Upper,
}

/// What a triangular system has on its diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Diagonal {
    /// The matrix's own entries, which must all be stored. A zero among them gives infinities or NaN.
    Stored,
    /// Ones, whatever is stored.
    Unit,
}

/// Solves `A * x = alpha * b` for one triangular matrix. It owns its workspace, and running it allocates nothing while
/// the matrix's values stay as they are.
#[derive(Debug)]
pub struct Spsv<T> {
    /// `None` if the matrix has no entries, and so is the identity.
    analysis: Option<Analysis>,
    system: (Triangle, Diagonal),
    prepared: Prepared,
    /// That of the values that were analysed.
    edition: Option<u64>,
    sparse: Sparse,
    values: PhantomData<T>,
}

#[derive(Debug)]
struct Analysis {
    solver: Descriptor<cusparseSpSVDescr>,
    a: Described,
    b: Descriptor<cusparseDnVecDescr>,
    x: Descriptor<cusparseDnVecDescr>,
    /// cuSPARSE keeps its address, and reads it in each solve.
    _workspace: Buffer<u8>,
}

impl Sparse {
    /// Analyses a triangle of the square matrix `a` for solving. It waits for the stream.
    #[doc(alias = "cusparseSpSV_analysis", alias = "cusparseSpSV_bufferSize")]
    pub fn prepare_spsv<'a, T: Value, I: Index>(
        &self,
        stream: &Stream,
        a: impl Into<MatrixView<'a, T, I>>,
        triangle: Triangle,
        diagonal: Diagonal,
    ) -> Result<Spsv<T>> {
        let (a, system) = (a.into(), (triangle, diagonal));
        self.admit(stream)?;
        a.admit(stream)?;
        let [rows, columns] = a.shape();
        require!(rows == columns, "a triangular system is square, not {rows} x {columns}");
        if diagonal == Diagonal::Stored {
            let stored = self.count_diagonal(stream, a)?;
            require!(
                stored == rows as u64,
                "the matrix is singular: it stores {stored} of its {rows} diagonal entries"
            );
        }
        let analysis = Analysis::new(self, stream, a, system)?;
        Ok(Spsv {
            analysis,
            system,
            prepared: a.prepared(),
            edition: Some(a.identity.edition),
            sparse: self.clone(),
            values: PhantomData,
        })
    }

    /// cuSPARSE doesn't say what it does about a missing one.
    fn count_diagonal<T: Value, I: Index>(&self, stream: &Stream, a: MatrixView<T, I>) -> Result<u64> {
        let (mut found, is_coo) = (stream.zeroed::<u64>(1)?, a.format == Format::Coo);
        let count = if is_coo { a.values.len() } else { a.stored_shape[0] };
        let arguments = (a.arrays[0], a.arrays[1], count as u64, u32::from(is_coo), &mut found);
        // SAFETY: those are the kernel's arguments, and the matrix is valid and square.
        unsafe { stream.launch(&self.0.kernels.count_diagonal[usize::from(I::IS_WIDE)], striding(count), arguments)? };
        Ok(stream.download(&found)?[0])
    }
}

impl<T: Value> Spsv<T> {
    /// Has the next run analyse the matrix again. Call it if its values changed other than through
    /// [`Matrix::values_mut`](super::Matrix::values_mut): in borrowed memory, or by a graph.
    pub fn note_new_values(&mut self) {
        self.edition = None;
    }

    /// Queues solving `a * x = alpha * b`, where `a` is what it was prepared for.
    ///
    /// If the values of `a` may have changed, it first analyses them again, which can't be done during capture. A graph
    /// that was captured before that must not be replayed after it.
    #[doc(alias = "cusparseSpSV_solve")]
    pub fn run<'a, 'b, 'x, I: Index>(
        &mut self,
        stream: &Stream,
        alpha: impl Scalar<T>,
        a: impl Into<MatrixView<'a, T, I>>,
        b: impl Into<View<'b, T>>,
        x: impl Into<ViewMut<'x, T>>,
    ) -> Result<()> {
        let (alpha, a, b, x) = (alpha.admit(stream)?, a.into(), b.into(), x.into());
        a.admit_as(self.prepared, stream)?;
        let len = a.stored_shape[0];
        let (b_at, x_at) = (admit_vector(stream, "b", &b, len)?, admit_vector(stream, "x", &x.view(), len)?);
        if self.edition != Some(a.identity.edition) {
            self.analysis = Analysis::new(&self.sparse, stream, a, self.system)?;
            self.edition = Some(a.identity.edition);
        }
        let Some(Analysis { solver, a, b, x, .. }) = &self.analysis else {
            stream.copy(b, x)?;
            // SAFETY: `x` has that many elements.
            return unsafe { self.sparse.scale(stream, x_at, Layout::vector(len), &alpha) };
        };
        // SAFETY: the matrix is the valid one that was analysed, the vectors fit it, and this stream orders them all.
        self.sparse.call(stream, alpha.mode(), |handle| unsafe {
            cusparseDnVecSetValues(b.get(), pointer(b_at))?;
            cusparseDnVecSetValues(x.get(), pointer(x_at))?;
            cusparseSpSV_solve(
                handle,
                a.operation,
                alpha.pointer(),
                a.matrix.get(),
                b.get(),
                x.get(),
                T::CUSPARSE_TYPE,
                ALGORITHM,
                solver.get(),
            )
        })
    }
}

impl Analysis {
    fn new<T: Value, I: Index>(
        sparse: &Sparse,
        stream: &Stream,
        a: MatrixView<T, I>,
        system: (Triangle, Diagonal),
    ) -> Result<Option<Self>> {
        stream.refuse_in_capture("analysing a triangular matrix")?;
        if a.is_blank() {
            return Ok(None);
        }
        if (a.format, a.operation) == (Format::Csc, Operation::Adjoint) {
            return Err(needs_csr("cusparse can't solve with the adjoint of a CSC matrix"));
        }
        let len = a.stored_shape[0];
        let stand_ins = [stream.zeroed::<T>(len)?, stream.zeroed::<T>(len)?];
        let (b, x) = (
            descriptor::vector::<T>(stand_ins[0].as_raw(), len)?,
            descriptor::vector::<T>(stand_ins[1].as_raw(), len)?,
        );
        let (a, one) = (a.describe()?, Factor::host(T::UNITY));
        mark(&a, system)?;
        let (operation, matrix, factor) = (a.operation, a.matrix.get(), one.pointer());
        // SAFETY: the descriptors fit each other, and the workspace has the size asked for and is kept.
        let (solver, _workspace) = sparse.call(stream, one.mode(), |handle| unsafe {
            let solver = Descriptor::new(|raw| cusparseSpSV_createDescr(raw), cusparseSpSV_destroyDescr)?;
            let (b, x) = (b.get(), x.get());
            macro_rules! step {
                ($function:ident, $last:expr) => {
                    $function(handle, operation, factor, matrix, b, x, T::CUSPARSE_TYPE, ALGORITHM, solver.get(), $last)
                };
            }
            let workspace = handle::workspace(stream, |bytes| step!(cusparseSpSV_bufferSize, bytes))?;
            step!(cusparseSpSV_analysis, pointer(workspace.as_raw()))?;
            Ok((solver, workspace))
        })?;
        Ok(Some(Self { solver, a, b, x, _workspace }))
    }
}

/// Tells the descriptor which triangle and diagonal it has.
fn mark(a: &Described, (triangle, diagonal): (Triangle, Diagonal)) -> Result<()> {
    let is_lower = (triangle == Triangle::Lower) != a.is_flipped;
    let fill = if is_lower {
        cusparseFillMode_t::CUSPARSE_FILL_MODE_LOWER
    } else {
        cusparseFillMode_t::CUSPARSE_FILL_MODE_UPPER
    };
    let diagonal = match diagonal {
        Diagonal::Stored => cusparseDiagType_t::CUSPARSE_DIAG_TYPE_NON_UNIT,
        Diagonal::Unit => cusparseDiagType_t::CUSPARSE_DIAG_TYPE_UNIT,
    };
    let attributes = [
        (cusparseSpMatAttribute_t::CUSPARSE_SPMAT_FILL_MODE, fill.0),
        (cusparseSpMatAttribute_t::CUSPARSE_SPMAT_DIAG_TYPE, diagonal.0),
    ];
    attributes.into_iter().try_for_each(|(which, mut value)| {
        // SAFETY: the descriptor is live, and each of these attributes is one enum.
        unsafe { cusparseSpMatSetAttribute(a.matrix.get(), which, (&raw mut value).cast(), size_of_val(&value)) }
    })
}
