//! cuSPARSE.

use std::ptr::null_mut;

use cushim::Result;
use cushim::sys::cusparse::*;
use cushim::sys::runtime::cudaDataType;

use crate::device;

#[test]
#[ignore = "needs a GPU"]
fn spmv_multiplies_a_csr_matrix_by_a_vector() -> Result<()> {
    let memory = device::enter()?;
    // 1 0 2 0
    // 0 0 0 0
    // 3 4 0 5
    let row_starts = memory.upload(&[0, 2, 2, 5])?.pointer().cast();
    let columns = memory.upload(&[0, 2, 0, 1, 3])?.pointer().cast();
    let values = memory.upload(&[1.0, 2.0, 3.0, 4.0, 5.0f64])?.pointer().cast();
    let x = memory.upload(&[1.0, 10.0, 100.0, 1000.0f64])?;
    let y = memory.upload(&[1.0, 2.0, 3.0f64])?;
    let (alpha, beta) = (std::ptr::from_ref(&2.0f64).cast(), std::ptr::from_ref(&-1.0f64).cast());

    let (index, real) = (cusparseIndexType_t::CUSPARSE_INDEX_32I, cudaDataType::CUDA_R_64F);
    let base = cusparseIndexBase_t::CUSPARSE_INDEX_BASE_ZERO;
    let plain = cusparseOperation_t::CUSPARSE_OPERATION_NON_TRANSPOSE;
    let algorithm = cusparseSpMVAlg_t::CUSPARSE_SPMV_ALG_DEFAULT;
    let (mut handle, mut matrix, mut input, mut output) = (null_mut(), null_mut(), null_mut(), null_mut());
    let (mut mode, mut bytes) = (cusparsePointerMode_t::CUSPARSE_POINTER_MODE_DEVICE, 0);
    // SAFETY: the sizes and types describe the arrays above, and the scratch space is as large as cuSPARSE asks.
    unsafe {
        cusparseCreate(&mut handle)?;
        cusparseGetPointerMode(handle, &mut mode)?;
        assert_eq!(mode, cusparsePointerMode_t::CUSPARSE_POINTER_MODE_HOST);
        cusparseCreateCsr(&mut matrix, 3, 4, 5, row_starts, columns, values, index, index, base, real)?;
        cusparseCreateDnVec(&mut input, 4, x.pointer().cast(), real)?;
        cusparseCreateDnVec(&mut output, 3, y.pointer().cast(), real)?;
        cusparseSpMV_bufferSize(handle, plain, alpha, matrix, input, beta, output, real, algorithm, &mut bytes)?;
        let scratch = memory.upload(&vec![0u8; bytes])?.pointer().cast();
        cusparseSpMV(handle, plain, alpha, matrix, input, beta, output, real, algorithm, scratch)?;
    }
    assert_eq!(y.download()?, [401.0, -2.0, 10083.0]);
    Ok(())
}
