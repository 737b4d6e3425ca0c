//! Checks that each way into CUDA is an error, then prints the report as JSON.
#![allow(unsafe_code)]

use cushim::ErrorKind::NotFound;
use cushim::gpu::Device;
use cushim::sys::runtime::cudaGetDeviceCount;

fn main() -> serde_json::Result<()> {
    assert_eq!(cushim::init().unwrap_err().kind(), NotFound);
    assert_eq!(Device::new(0).unwrap_err().kind(), NotFound);
    assert!(!cushim::has!(driver::cuMemAllocAsync));
    // SAFETY: the argument is a place for one integer.
    assert_eq!(unsafe { cudaGetDeviceCount(&mut 0) }.unwrap_err().kind(), NotFound);
    println!("{}", serde_json::to_string(&cushim::probe())?);
    Ok(())
}
