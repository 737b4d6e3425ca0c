//! `cargo xtask platform`: cushim built for other systems, and run there, from x86-64 Linux.

mod arm;
mod canary;
mod foreign;
mod no_cuda;
mod old_glibc;
mod oldest_rust;
mod probe;
mod static_binary;
mod target;
mod toolchain;
mod windows;

use anyhow::Result;
use clap::ValueEnum;

pub use self::old_glibc::OldGlibc;
pub use self::probe::Report;
pub use self::target::{Target, without_c_codecs};
pub use self::toolchain::{Toolchain, build_folder};
use crate::pinned::Extent;

#[derive(Clone, Copy, ValueEnum)]
pub enum Platform {
    /// The oldest supported Rust, with each feature alone and with none.
    OldestRust,
    /// The tool on glibc 2.17, with NVIDIA's libraries.
    OldGlibc,
    /// Static tools, with glibc and with musl.
    Static,
    /// 32-bit x86 and WebAssembly, which are run, and macOS and Arm Windows, which are only compiled for.
    NoCuda,
    /// Linux on 64-bit Arm, under qemu, with NVIDIA's libraries for it.
    Arm,
    /// Windows on x86-64, under Wine, with NVIDIA's libraries for it.
    Windows,
}

pub fn run(platform: Platform, extent: Extent) -> Result<()> {
    let toolchain = Toolchain::fetch()?;
    match platform {
        Platform::OldestRust => oldest_rust::run(&toolchain),
        Platform::OldGlibc => old_glibc::run(&toolchain),
        Platform::Static => static_binary::run(&toolchain),
        Platform::NoCuda => no_cuda::run(&toolchain, extent),
        Platform::Arm => arm::run(&toolchain, extent),
        Platform::Windows => windows::run(&toolchain, extent),
    }
}
