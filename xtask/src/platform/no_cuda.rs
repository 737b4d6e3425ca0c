//! Systems for which NVIDIA has no libraries, or none that can be run here.

use std::process::Command;

use anyhow::Result;

use super::probe::{self, Report};
use super::{Target, Toolchain};
use crate::artifacts::{self, executable};
use crate::pinned::Extent;
use crate::{commands, debian, packages};

const MAC: Target = Target::from_source("aarch64-apple-darwin", &[]);
const ARM_WINDOWS: Target = Target::from_source("aarch64-pc-windows-msvc", &[]);
const X86: Target = Target::from_source(
    "i686-unknown-linux-gnu",
    &[
        "-Clinker=i686-linux-gnu-gcc",
        "-Clink-arg=-Wl,--dynamic-linker=/usr/i686-linux-gnu/lib/ld-linux.so.2,-rpath=/usr/i686-linux-gnu/lib",
    ],
);
const WASI: Target = Target::from_source(
    "wasm32-wasip1",
    &["-Clink-self-contained=no", "-L/usr/lib/wasm32-wasi", "-Clink-arg=/usr/lib/wasm32-wasi/crt1-command.o"],
);
const TOOL: &str = "--package=cushim-cli";
const WASI_RUNTIME: &str = "wasmer=7.0.1";

pub fn run(toolchain: &Toolchain, extent: Extent) -> Result<()> {
    debian::require(&[
        ("i686-linux-gnu-gcc", "gcc-i686-linux-gnu"),
        ("/usr/i686-linux-gnu/lib/crt1.o", "libc6-dev-i386-cross"),
        ("/usr/lib/wasm32-wasi/libc.a", "wasi-libc"),
    ])?;
    // The tool's dependencies are slow to build, so only `--all` builds it for 32 bits and for Windows on Arm.
    for (target, with_tool) in [(MAC, true), (ARM_WINDOWS, extent.all)] {
        let mut cargo = target.cargo(toolchain, "check")?;
        commands::run(cargo.args(["--all-features", "--package=cushim"]).args(with_tool.then_some(TOOL)))?;
        let checked = if with_tool { "the crate and the tool compile" } else { "the crate compiles" };
        println!("{}: {checked}; not linked or run", target.triple);
    }

    let mut cargo = X86.cargo(toolchain, "build")?;
    cargo.args(["--package=fallback", "--features=cushim/full"]).args(extent.all.then_some(TOOL));
    let built = artifacts::build(&mut cargo)?;
    let programs: &[&str] = if extent.all { &["fallback", "cushim"] } else { &["fallback"] };
    for program in programs {
        let mut command = probe::tool_with_real_libraries(&executable(&built, program)?, &[])?;
        Report::of(&mut command)?.expect_only("not_found", &format!("{program} on 32-bit x86"))?;
    }

    // The tool needs child processes, which WASI lacks.
    let built = artifacts::build(WASI.cargo(toolchain, "build")?.arg("--package=fallback"))?;
    let (mut wasmer, home) = (Command::new(packages::conda(WASI_RUNTIME)?.join("bin/wasmer")), tempfile::tempdir()?);
    wasmer.env("WASMER_DIR", home.path()).arg("run").arg(executable(&built, "fallback")?);
    Report::of(&mut wasmer)?.expect_only("not_found", "WebAssembly program")
}
