//! Linux on 64-bit Arm, under qemu.

use std::fs;
use std::process::Command;

use anyhow::Result;

use super::Toolchain;
use super::foreign::Foreign;
use crate::packages::System;
use crate::pinned::Extent;
use crate::{commands, debian};

const GCC: &str = "aarch64-linux-gnu-gcc";

pub fn run(toolchain: &Toolchain, extent: Extent) -> Result<()> {
    debian::require(&[
        ("qemu-aarch64", "qemu-user"),
        (GCC, "gcc-aarch64-linux-gnu"),
        ("/usr/aarch64-linux-gnu/lib/libc.so", "libc6-dev-arm64-cross"),
        ("/usr/aarch64-linux-gnu/lib/libstdc++.so.6", "libstdc++6-arm64-cross"),
    ])?;
    let arm = Foreign {
        toolchain,
        name: "arm",
        triple: "aarch64-unknown-linux-gnu",
        system: System::LinuxArm,
        extent,
        // No unit test is for Arm alone, so the other lints see them all.
        linted: &["--examples", "--test=*"],
        tests: &["loading", "sys", "tool"],
        // The first reads nvCOMP 4.0, which is pinned for this machine only. The others each build cushim again.
        left_out: &["third_party_library", "stripped_cushim_program", "programs::real"],
        // The tool is started hundreds of times, and qemu translates its code anew each time.
        optimised: &["cushim-cli", "clap_builder", "strsim", "memchr"],
    };
    let kit = arm.install_scripts()?;
    fs::copy(arm.source("cc"), kit.join("cc"))?;
    commands::run(Command::new(GCC).args(["-c", "-fPIC", "-o"]).arg(kit.join("spawn.o")).arg(arm.source("spawn.c")))?;
    arm.check(&arm.build(GCC.as_ref())?)
}
