//! `cargo xtask test`: everything that needs no GPU.

use std::process::Command;

use anyhow::Result;

use crate::pinned::{self, Drivers};
use crate::{abi_check, commands, generate, packages, ptx};

pub fn run() -> Result<()> {
    let drivers = pinned::fetch()?;
    commands::run(&mut cargo_test())?;

    let real = || {
        let mut cargo = cargo_test();
        cargo.env("CUSHIM_TEST_PACKAGES", packages::cache()?).args(["--tests", "--", "--ignored", "real::"]);
        cargo.args((drivers == Drivers::Present).then_some("real_driver::"));
        Ok(cargo)
    };
    commands::test(real, commands::Tests::InSomeBinary)?;
    generate::run(true)?;
    ptx::run(true)?;
    abi_check::run(abi_check::DEFAULT_COMPILER.as_ref(), None)
}

/// The benchmarks hold no tests, and building them would build cudarc.
fn cargo_test() -> Command {
    let mut command = commands::cargo();
    command.args(["test", "--package", "cushim", "--package", "cushim-cli", "--package", "xtask"]);
    command.args(["--all-features", "--no-fail-fast"]);
    command
}
