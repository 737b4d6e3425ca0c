//! Fetches the real libraries and headers that symbols.toml pins for the tests.

mod wheels;

use std::process::Command;

use anyhow::Result;

pub use self::wheels::{Pins, Wheel};
use crate::packages::{self, System};
use crate::table::{Library, Table};
use crate::{apt, parallel};

// Other commands use these by name.
pub const DRIVER_12_9: &str = "cuda-compat-impl=575.57.08";
pub const RUNTIME_12: &str = "nvidia-cuda-runtime-cu12==12.9.79";
pub const CUSPARSE_12: &str = "nvidia-cusparse-cu12==12.5.10.65";
pub const NVJITLINK: &str = "nvidia-nvjitlink-cu12==12.9.86";
pub const NVCOMP_6: &str = "nvidia-libnvcomp-cu12==6.0.0.12";
/// Its PTX is accepted by every driver from 11.8 on.
pub const NVRTC: &str = "nvidia-cuda-nvrtc-cu11==11.8.89";

// Single tests need these for their faults, so the ABI check leaves them out.
const OUTDATED_NVJITLINK: &str = "nvidia-nvjitlink-cu12==12.0.140";
const OUTDATED_ARM_NVJITLINK: &str = "nvidia-nvjitlink-cu12==12.3.101";
/// It imports driver functions, which the later releases look up at run time.
const LINKED_NVCOMP: &str = "nvidia-nvcomp-cu12==4.0.0.0";

/// With `NVRTC` and those that the descriptions pin, each release that `compile` is tested on, and its headers.
const FOR_COMPILE: [&str; 10] = [
    "nvidia-cuda-cccl-cu11==11.8.89.post1",
    "nvidia-cuda-nvrtc-cu12==12.0.140",
    "nvidia-cuda-runtime-cu12==12.0.146",
    "nvidia-cuda-nvcc-cu12==12.0.140",
    "nvidia-cuda-cccl-cu12==12.0.140",
    "nvidia-cuda-nvrtc-cu12==12.9.86",
    "nvidia-cuda-cccl-cu12==12.9.27",
    "nvidia-cuda-runtime==13.0.96",
    "nvidia-cuda-crt==13.0.88",
    "nvidia-cuda-cccl==13.0.85",
];

/// Which of the pinned releases a run takes.
#[derive(Clone, Copy, clap::Args)]
pub struct Extent {
    /// Also take the newest release of each library's every package, and on Windows and Arm the large libraries. In
    /// `no-cuda`, also build the tool for 32-bit x86 and for Windows on Arm.
    #[arg(long)]
    pub all: bool,
}

impl Extent {
    pub const USUAL: Self = Self { all: false };
}

/// One waits for the network while another is unpacked.
const DOWNLOADS_AT_ONCE: usize = 3;

pub struct Fetched {
    /// Whether the cache has all that is pinned from conda-forge, which a machine may not reach.
    pub has_conda: bool,
}

/// Fills the cache for this machine.
pub fn fetch(extent: Extent) -> Result<Fetched> {
    fetch_for(System::Host, extent)
}

pub fn fetch_for(system: System, extent: Extent) -> Result<Fetched> {
    let for_single_tests: &[&str] = match system {
        System::Host => &[&[OUTDATED_NVJITLINK, LINKED_NVCOMP, NVRTC][..], &FOR_COMPILE].concat(),
        System::LinuxArm => &[OUTDATED_ARM_NVJITLINK],
        System::Windows => &[OUTDATED_NVJITLINK],
    };
    for_single_tests.iter().try_for_each(|requirement| system.pip(requirement).map(drop))?;
    let table = &Table::descriptions()?;
    fetch_libraries(Pins { table, system, extent }, &Vec::from_iter(&table.libraries))
}

/// Fetches what the checks of these libraries need.
pub fn fetch_libraries(pins: Pins, libraries: &[&Library]) -> Result<Fetched> {
    let fetch_wheels = |library: &&Library| {
        pins.tested(library)?.iter().try_for_each(|wheel| {
            pins.header_packages(library, wheel).and_then(|_| pins.library_packages(library, wheel)).map(drop)
        })
    };
    let fetch_others = || match pins.system {
        System::Host => fetch_debian(libraries).and_then(|()| fetch_conda(libraries)),
        System::LinuxArm | System::Windows => Ok(false),
    };
    let (has_conda, _) = parallel::join(fetch_others, || parallel::map(libraries, DOWNLOADS_AT_ONCE, fetch_wheels))?;
    Ok(Fetched { has_conda })
}

fn fetch_conda(libraries: &[&Library]) -> Result<bool> {
    let has_micromamba = Command::new("micromamba").arg("--version").output().is_ok();
    for tests in libraries.iter().map(|library| &library.description.tests) {
        let copies = tests.copies.iter().filter(|copy| copy.debian.is_none()).map(|copy| &copy.package);
        for specification in copies.chain(&tests.stub) {
            if !has_micromamba && packages::fetched(specification)?.is_none() {
                eprintln!("micromamba isn't on PATH, so the checks on conda-forge's drivers and stubs are left out");
                return Ok(false);
            }
            packages::conda(specification)?;
        }
    }
    Ok(true)
}

fn fetch_debian(libraries: &[&Library]) -> Result<()> {
    let copies = libraries.iter().flat_map(|library| &library.description.tests.copies);
    for (package, suite) in copies.filter_map(|copy| Some((&copy.package, copy.debian.as_ref()?))) {
        if packages::fetched(package)?.is_none() && apt::mirror().is_none() {
            eprintln!("apt has no mirror of Debian, so the checks on Debian's drivers and NVML are left out");
            return Ok(());
        }
        packages::non_free(package, suite)?;
    }
    Ok(())
}
