//! The oldest supported Rust, from conda-forge, so that no check depends on which Rust the machine has.

use std::path::PathBuf;
use std::process::Command;
use std::{env, iter};

use anyhow::Result;

use crate::{debian, packages, paths};

const VERSION: &str = concat!(env!("CARGO_PKG_RUST_VERSION"), ".0");
/// The standard library of any other target is built from `rust-src`.
const PARTS: [&str; 5] = [
    "rust",
    "rust-src",
    "rust-std-x86_64-unknown-linux-gnu",
    "rust-std-aarch64-unknown-linux-gnu",
    "rust-std-x86_64-pc-windows-msvc",
];

pub struct Toolchain {
    prefix: PathBuf,
}

impl Toolchain {
    /// Unpacks it unless it is cached. It links with the system's C compiler.
    pub fn fetch() -> Result<Self> {
        debian::require(&[("cc", "gcc libc6-dev")])?;
        let parts = PARTS.map(|part| format!("{part}={VERSION}"));
        Ok(Self {
            prefix: packages::cached(&format!("rust-{VERSION}"), |folder| packages::unpack_conda(&parts, folder))?,
        })
    }

    /// Its cargo, at the root of the checkout. It builds into `target/platform/BUILD`, so checks don't evict each other.
    pub fn cargo(&self, build: &str) -> Result<Command> {
        let bin = self.prefix.join("bin");
        let path = env::var_os("PATH").unwrap_or_default();
        let mut command = Command::new(bin.join("cargo"));
        command.env("PATH", env::join_paths(iter::once(bin).chain(env::split_paths(&path)))?);
        // The cargo that started us put its own toolchain's libraries there.
        command.env_remove("LD_LIBRARY_PATH").env("CARGO_TARGET_DIR", build_folder(build));
        command.env("CARGO_INCREMENTAL", "0").current_dir(paths::workspace());
        Ok(command)
    }
}

pub fn build_folder(build: &str) -> PathBuf {
    paths::workspace().join("target/platform").join(build)
}
