//! The first GPU's context, and arrays in its memory.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::ptr::null_mut;

use cushim::Result;
use cushim::sys::driver::*;

/// A test's allocations, which are freed together when it ends.
pub struct Memory(RefCell<Vec<CUdeviceptr>>);

/// Makes the primary context current on this thread.
pub fn enter() -> Result<Memory> {
    cushim::init()?;
    let (mut device, mut context) = (0, null_mut());
    // SAFETY: the outputs are live locals, and the context is never released.
    unsafe {
        cuDeviceGet(&mut device, 0)?;
        cuDevicePrimaryCtxRetain(&mut context, device)?;
        cuCtxSetCurrent(context)?;
    }
    Ok(Memory(RefCell::default()))
}

pub struct Array<T> {
    address: CUdeviceptr,
    length: usize,
    element: PhantomData<T>,
}

impl Memory {
    pub fn upload<T: Copy>(&self, values: &[T]) -> Result<Array<T>> {
        let mut address = 0;
        // SAFETY: the allocation is at least as long as the slice. The driver refuses one of no bytes.
        unsafe {
            cuMemAlloc_v2(&mut address, size_of_val(values).max(1))?;
            cuMemcpyHtoD_v2(address, values.as_ptr().cast(), size_of_val(values))?;
        }
        self.0.borrow_mut().push(address);
        Ok(Array { address, length: values.len(), element: PhantomData })
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        for address in self.0.take() {
            // SAFETY: it is ours, and the test has waited for its work or has failed.
            let _ = unsafe { cuMemFree_v2(address) };
        }
    }
}

impl<T: Copy> Array<T> {
    /// Waits for the null stream, and copies the array back.
    pub fn download(&self) -> Result<Vec<T>> {
        let mut values = Vec::<T>::with_capacity(self.length);
        // SAFETY: the copy fills the capacity, and the tests' element types are valid with any bits.
        unsafe {
            cuMemcpyDtoH_v2(values.as_mut_ptr().cast(), self.address, self.length * size_of::<T>())?;
            values.set_len(self.length);
        }
        Ok(values)
    }

    pub fn pointer(&self) -> *mut T {
        self.address as *mut T
    }
}
