//! The checks for a system whose programs this machine runs through an emulator.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::target::without_c_codecs;
use super::toolchain::{Toolchain, build_folder};
use crate::abi_check::{self, Target};
use crate::packages::System;
use crate::pinned::{self, Extent};
use crate::{commands, parallel, paths};

/// The systems share it, so that macros and build scripts are compiled once.
const BUILD: &str = "foreign";

pub struct Foreign<'a> {
    pub toolchain: &'a Toolchain,
    /// Of the folder beside this file that has its scripts `linker` and `run`.
    pub name: &'static str,
    pub triple: &'static str,
    pub system: System,
    pub extent: Extent,
    /// Cargo's choice of the targets that clippy sees, beside the crate and the tool.
    pub linted: &'static [&'static str],
    /// The test binaries that run there, apart from the unit tests.
    pub tests: &'static [&'static str],
    /// Parts of the names of the tests that are not run.
    pub left_out: &'static [&'static str],
    /// The packages that take longer to emulate than to optimise.
    pub optimised: &'static [&'static str],
}

impl Foreign<'_> {
    /// One of its scripts or C files.
    pub fn source(&self, file: &str) -> PathBuf {
        paths::workspace().join("xtask/src/platform").join(self.name).join(file)
    }

    /// Copies its scripts to where what they need is built, and returns that folder.
    pub fn install_scripts(&self) -> Result<PathBuf> {
        fs::create_dir_all(self.kit())?;
        for script in ["linker", "run"] {
            fs::copy(self.source(script), self.kit().join(script))?;
        }
        Ok(self.kit())
    }

    /// Lints, and builds the tests, while NVIDIA's packages download. `compiler` will judge the layouts.
    pub fn build(&self, compiler: &Path) -> Result<Target> {
        let build = || {
            let mut lint = self.cargo_test()?;
            lint.env("RUSTC_WORKSPACE_WRAPPER", paths::workspace().join("xtask/src/platform/lint"));
            commands::run(lint.arg("--no-run").args(self.linted))?;
            // It comes second, so that the files under their plain names are the ones with code.
            Target::built_by(self.chosen_tests()?.arg("--no-run"), compiler)
        };
        let (_, mut target) = parallel::join(|| pinned::fetch_for(self.system, self.extent), build)?;
        (target.system, target.runner) = (self.system, Some(self.kit().join("run")));
        target.rustc = Path::new(self.chosen_tests()?.get_program()).with_file_name("rustc");
        let linker = format!("-Clinker={}", self.kit().join("linker").display());
        target.rustc_options.extend(["--target", self.triple, &linker].map(Into::into));
        Ok(target)
    }

    /// Runs the tests, then those on NVIDIA's libraries, then the ABI check.
    pub fn check(&self, target: &Target) -> Result<()> {
        let tests = |filter: &[&str]| {
            let mut cargo = self.chosen_tests()?;
            cargo.env("CUSHIM_TEST_PACKAGES", self.system.cache()?).arg("--").args(filter);
            cargo.args(self.left_out.iter().flat_map(|name| ["--skip", name]));
            Ok(cargo)
        };
        commands::test(|| tests(&[]), commands::Tests::InEachBinary)?;
        commands::test(|| tests(&["--ignored", "real::"]), commands::Tests::InSomeBinary)?;
        abi_check::check(target, None, self.extent)
    }

    fn kit(&self) -> PathBuf {
        build_folder(BUILD).join(self.name)
    }

    fn chosen_tests(&self) -> Result<Command> {
        let mut cargo = self.cargo_test()?;
        cargo.args(["--no-fail-fast", "--lib", "--bins"]).args(self.tests.iter().flat_map(|test| ["--test", test]));
        Ok(cargo)
    }

    fn cargo_test(&self) -> Result<Command> {
        let mut cargo = self.toolchain.cargo(BUILD)?;
        // As variables, these also reach the tests that build a program.
        let prefix = format!("CARGO_TARGET_{}", self.triple.to_uppercase().replace('-', "_"));
        cargo.env(format!("{prefix}_LINKER"), self.kit().join("linker"));
        cargo.env(format!("{prefix}_RUNNER"), self.kit().join("run")).env("CARGO_PROFILE_DEV_DEBUG", "0");
        cargo.args(["test", "--locked", "--all-features", "--target", self.triple]);
        cargo.args(["--package", "cushim", "--package", "cushim-cli"]);
        cargo.args(without_c_codecs(self.triple));
        cargo.args(self.optimised.iter().map(|package| format!("--config=profile.dev.package.{package}.opt-level=1")));
        Ok(cargo)
    }
}
