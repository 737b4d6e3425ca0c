//! Systems for which NVIDIA has no libraries, or none that can be run here.

use std::process::Command;

use anyhow::Result;

use super::probe::{self, Report};
use super::{Target, Toolchain};
use crate::artifacts::{self, executable};
use crate::{commands, debian, packages};

const NEVER_RUN: [&str; 2] = ["aarch64-apple-darwin", "aarch64-pc-windows-msvc"];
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
const WASI_RUNTIME: &str = "wasmer=7.0.1";

pub fn run(toolchain: &Toolchain) -> Result<()> {
    debian::require(&[
        ("i686-linux-gnu-gcc", "gcc-i686-linux-gnu"),
        ("/usr/i686-linux-gnu/lib/crt1.o", "libc6-dev-i386-cross"),
        ("/usr/lib/wasm32-wasi/libc.a", "wasi-libc"),
    ])?;
    for triple in NEVER_RUN {
        commands::run(Target::from_source(triple, &[]).cargo(toolchain, "check")?.arg("--all-features"))?;
        println!("{triple}: the crate and the tool compile; not linked or run");
    }

    let built = artifacts::build(X86.cargo(toolchain, "build")?.args(["--package=fallback", "--package=cushim-cli"]))?;
    Report::of(&mut Command::new(executable(&built, "fallback")?))?.expect_only("not_found", "32-bit x86 program")?;
    let mut tool = probe::tool_with_real_libraries(&executable(&built, "cushim")?, &[])?;
    Report::of(&mut tool)?.expect_only("not_found", "32-bit x86 tool")?;

    // The tool needs child processes, which WASI lacks.
    let built = artifacts::build(WASI.cargo(toolchain, "build")?.arg("--package=fallback"))?;
    let (mut wasmer, home) = (Command::new(packages::conda(WASI_RUNTIME)?.join("bin/wasmer")), tempfile::tempdir()?);
    wasmer.env("WASMER_DIR", home.path()).arg("run").arg(executable(&built, "fallback")?);
    Report::of(&mut wasmer)?.expect_only("not_found", "WebAssembly program")
}
