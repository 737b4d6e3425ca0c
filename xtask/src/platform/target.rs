//! A system to compile for. All share one build folder, so that macros and build scripts are compiled once.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use super::toolchain::{self, Toolchain};
use crate::artifacts::{self, executable};

pub const BUILD: &str = "targets";

#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub triple: &'a str,
    /// For rustc, in every crate.
    pub flags: &'a [&'a str],
    /// Whether the standard library is compiled from source.
    pub builds_std: bool,
}

impl<'a> Target<'a> {
    pub const LINUX: Self = Self { triple: "x86_64-unknown-linux-gnu", flags: &[], builds_std: false };

    /// One whose standard library the toolchain lacks.
    pub const fn from_source(triple: &'a str, flags: &'a [&'a str]) -> Self {
        Self { triple, flags, builds_std: true }
    }

    /// `cargo SUBCOMMAND` for it, with warnings denied.
    pub fn cargo(&self, toolchain: &Toolchain, subcommand: &str) -> Result<Command> {
        let mut cargo = toolchain.cargo(BUILD)?;
        cargo.args([subcommand, "--quiet", "--locked", "--target", self.triple]);
        cargo.env("CARGO_ENCODED_RUSTFLAGS", [&["-Dwarnings", "-Cdebuginfo=0"], self.flags].concat().join("\x1f"));
        if self.builds_std {
            cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=std,panic_abort");
        }
        Ok(cargo)
    }

    pub fn build_folder(&self) -> PathBuf {
        toolchain::build_folder(BUILD).join(self.triple)
    }

    /// Builds the tool. Other arguments for the linker don't rebuild its dependencies.
    pub fn build_tool(&self, toolchain: &Toolchain, link_arguments: &[&str]) -> Result<PathBuf> {
        let mut cargo = self.cargo(toolchain, "rustc")?;
        let mut for_rustc = vec!["--".into()];
        for_rustc.extend(link_arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
        executable(&artifacts::build_with(cargo.arg("--package=cushim-cli"), &for_rustc)?, "cushim")
    }
}

/// Cargo's arguments that leave the C of LZ4 and zstd uncompiled. Only the tests of `compress` call it.
pub fn without_c_codecs(triple: &str) -> [String; 2] {
    ["lz4", "zstd"].map(|library| format!("--config=target.{triple}.{library}.rustc-link-lib=[]"))
}
