//! `cargo xtask platform`: cushim built for other systems, and run there, from x86-64 Linux.

mod debian;
mod oldest_rust;
mod toolchain;

use anyhow::Result;
use clap::ValueEnum;

use self::toolchain::Toolchain;

#[derive(Clone, Copy, ValueEnum)]
pub enum Platform {
    /// The oldest supported Rust, with each feature alone and with none.
    OldestRust,
}

pub fn run(platform: Platform) -> Result<()> {
    let toolchain = Toolchain::fetch()?;
    match platform {
        Platform::OldestRust => oldest_rust::run(&toolchain),
    }
}
