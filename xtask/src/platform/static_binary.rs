//! Static programs. One with glibc could call `dlopen`, and would crash later.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use super::probe::{self, Report};
use super::{Target, Toolchain, canary};
use crate::{commands, debian, packages};

const GLIBC: Target = Target { flags: &["-Ctarget-feature=+crt-static"], ..Target::LINUX };
/// Nothing defines `__wrap_dlopen`, so a program that can call `dlopen` fails to link.
const NO_DLOPEN: &str = "-Wl,--wrap=dlopen";

pub fn run(toolchain: &Toolchain) -> Result<()> {
    debian::require(&[("musl-gcc", "musl-tools")])?;
    let dynamic = Target::LINUX.build_tool(toolchain, &[])?;
    let (_, was_loaded) = canary::offer_to(&mut probe::tool_with_real_libraries(&dynamic, &[])?)?;
    ensure!(was_loaded, "a dynamic tool doesn't load the canary, so it shows nothing");
    check(toolchain, GLIBC, &[NO_DLOPEN], "static glibc")?;

    // Rust's own build for musl comes with LLVM's unwinder. GCC's stands in, and wants one function of glibc's.
    let unwinder = commands::output(Command::new("cc").arg("-print-file-name=libgcc_eh.a"))?;
    let folder = packages::cached("gcc-unwinder", |folder| {
        fs::create_dir(folder)?;
        Ok(fs::copy(unwinder.trim(), folder.join("libunwind.a")).map(drop)?)
    })?;
    let flags = [
        "-Clinker=musl-gcc",
        "-Clink-self-contained=no",
        "-Crelocation-model=static",
        "-L/usr/lib/x86_64-linux-musl",
        &format!("-L{}", folder.display()),
    ];
    let musl = Target::from_source("x86_64-unknown-linux-musl", &flags);
    check(toolchain, musl, &[NO_DLOPEN, "-Wl,--defsym=_dl_find_object=0"], "static musl")
}

fn check(toolchain: &Toolchain, target: Target, link_arguments: &[&str], name: &str) -> Result<()> {
    let mut tool = probe::tool_with_real_libraries(&target.build_tool(toolchain, link_arguments)?, &[])?;
    Report::of(&mut tool)?.expect_only("static_binary", name)?;
    ensure!(!canary::offer_to(&mut tool)?.1, "{name} ran a library's constructor");
    println!("{name}: links no call to dlopen, and doesn't run the constructor that a dynamic tool runs");
    Ok(())
}
