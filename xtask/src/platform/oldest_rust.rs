//! The `rust-version` that the manifests state.

use anyhow::Result;

use super::Toolchain;
use super::debian;
use crate::packages;

const FEATURES: [&str; 6] = ["", "gpu", "sparse", "compress", "num-complex", "serde"];

pub fn run(toolchain: &Toolchain) -> Result<()> {
    debian::require(&[("cc", "gcc")])?;
    for feature in FEATURES {
        let mut cargo = toolchain.cargo("oldest-rust")?;
        packages::run(cargo.args([
            "check",
            "--locked",
            "--package",
            "cushim",
            "--no-default-features",
            "--features",
            feature,
        ]))?;
    }
    packages::run(toolchain.cargo("oldest-rust")?.args(["check", "--locked", "--all-features"]))
}
