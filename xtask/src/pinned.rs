//! The real libraries and headers that the tests run against.

use std::process::Command;

use anyhow::Result;

use crate::packages::{self, System};

/// A runtime, which has the driver's headers too, and the two packages that complete its headers.
pub type Toolkit = [&'static str; 3];

pub const CUDA_11_8: Toolkit =
    ["nvidia-cuda-runtime-cu11==11.8.89", "nvidia-cuda-nvcc-cu11==11.8.89", "nvidia-cuda-profiler-api-cu11==11.8.86"];
pub const CUDA_12_9: Toolkit =
    ["nvidia-cuda-runtime-cu12==12.9.79", "nvidia-cuda-nvcc-cu12==12.9.86", "nvidia-cuda-profiler-api-cu12==12.9.79"];
pub const CUDA_13_2: Toolkit = ["nvidia-cuda-runtime==13.2.86", CUDA_13_5[1], CUDA_13_5[2]];
pub const CUDA_13_5: Toolkit =
    ["nvidia-cuda-runtime==13.5.76", "nvidia-cuda-crt==13.5.79", "nvidia-cuda-profiler-api==13.5.76"];

pub const CUSPARSE: [&str; 3] =
    ["nvidia-cusparse-cu11==11.7.5.86", "nvidia-cusparse-cu12==12.5.10.65", "nvidia-cusparse==12.9.8.2"];
pub const NVJITLINK: &str = "nvidia-nvjitlink-cu12==12.9.86";
const OUTDATED_NVJITLINK: &str = "nvidia-nvjitlink-cu12==12.0.140";
const OUTDATED_ARM_NVJITLINK: &str = "nvidia-nvjitlink-cu12==12.3.101";
pub const NVCOMP: [&str; 4] = [
    "nvidia-nvcomp-cu12==4.2.0.14",
    "nvidia-libnvcomp-cu12==5.3.0.16",
    "nvidia-libnvcomp-cu12==6.0.0.12",
    "nvidia-libnvcomp-cu13==6.0.0.12",
];
/// It imports driver functions, which the later releases look up at run time.
const LINKED_NVCOMP: &str = "nvidia-nvcomp-cu12==4.0.0.0";
/// Its PTX is accepted by every driver from 11.8 on.
pub const NVRTC: &str = "nvidia-cuda-nvrtc-cu11==11.8.89";

// These are on conda-forge, not on PyPI.
pub const DRIVER_12_9: &str = "cuda-compat-impl=575.57.08";
pub const DRIVER_13_2: &str = "cuda-compat-impl=595.45.04";
const DRIVER_STUB: &str = "cuda-driver-dev_linux-64=12.9";
const CUSPARSE_STUB: &str = "libcusparse-dev=12.5.10.65";

/// Fills the cache with another system's libraries, and with the toolkits' headers, which are the same everywhere.
pub fn fetch_for(system: System) -> Result<()> {
    let outdated = if system == System::LinuxArm { OUTDATED_ARM_NVJITLINK } else { OUTDATED_NVJITLINK };
    let toolkits = [CUDA_11_8, CUDA_12_9, CUDA_13_5];
    for requirement in [&toolkits.map(|[runtime, ..]| runtime)[..], &CUSPARSE, &NVCOMP, &[NVJITLINK, outdated]].concat()
    {
        system.pip(requirement)?;
    }
    toolkits
        .iter()
        .flat_map(|[_, headers @ ..]| headers)
        .try_for_each(|requirement| packages::pip(requirement).map(drop))
}

/// Whether the conda-forge packages are in the cache.
#[derive(Clone, Copy, PartialEq)]
pub enum Drivers {
    Present,
    Absent,
}

/// Fills the cache. The drivers are left out where they aren't cached and micromamba is missing.
pub fn fetch() -> Result<Drivers> {
    let toolkits = [CUDA_11_8, CUDA_12_9, CUDA_13_2, CUDA_13_5];
    for requirement in
        [toolkits.as_flattened(), &CUSPARSE, &NVCOMP, &[NVJITLINK, OUTDATED_NVJITLINK, LINKED_NVCOMP, NVRTC]].concat()
    {
        packages::pip(requirement)?;
    }
    let has_micromamba = Command::new("micromamba").arg("--version").output().is_ok();
    for specification in [DRIVER_12_9, DRIVER_13_2, DRIVER_STUB, CUSPARSE_STUB] {
        if !has_micromamba && !packages::folder(specification)?.exists() {
            eprintln!("micromamba isn't on PATH, so the real drivers aren't fetched and their tests stay ignored");
            return Ok(Drivers::Absent);
        }
        packages::conda(specification)?;
    }
    Ok(Drivers::Present)
}
