//! Windows on x86-64, with Microsoft's ABI, under Wine. MinGW's C runtime stands in for the Windows SDK.

mod wine;

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use self::wine::Wine;
use super::Toolchain;
use super::foreign::Foreign;
use crate::packages::System;
use crate::pinned::Extent;
use crate::{commands, debian};

const GCC: &str = "x86_64-w64-mingw32-gcc";

pub fn run(toolchain: &Toolchain, extent: Extent) -> Result<()> {
    debian::require(&[
        ("wine", "wine"),
        ("/usr/lib/wine/wine64", "wine64"),
        // Without it, one start in thousands fails because Linux put the heap where Windows wants a page.
        ("/usr/lib/wine/wine64-preloader", "wine64-preloader"),
        (GCC, "gcc-mingw-w64-x86-64-win32"),
        ("clang", "clang"),
    ])?;
    let windows = Foreign {
        toolchain,
        name: "windows",
        triple: "x86_64-pc-windows-msvc",
        system: System::Windows,
        extent,
        linted: &["--all-targets"],
        tests: &["loading", "sys", "tool"],
        left_out: &[],
        optimised: &[],
    };
    let kit = windows.install_scripts()?;
    compile(&windows.source("runtime.c"), &kit.join("runtime.o"), &["-c"])?;
    let mut dlltool = Command::new("x86_64-w64-mingw32-dlltool");
    dlltool.current_dir(&kit).args(["--output-lib", "vcruntime.a", "--input-def"]);
    commands::run(dlltool.arg(windows.source("vcruntime.def")))?;
    // MinGW's gcc lays out bit-fields and enums in its own way, and clang follows Microsoft's compiler.
    let target = windows.build("clang".as_ref())?;

    let wine = Wine::start(&kit)?;
    compile(&windows.source("random.c"), &wine.system32().join("bcryptprimitives.dll"), &["-shared"])?;
    for (name, program) in [("cc.exe", GCC), ("cargo.exe", "cargo")] {
        compile(
            &windows.source("bridge.c"),
            &wine.system32().join(name),
            &["-municode", &format!("-DPROGRAM={program:?}")],
        )?;
    }
    windows.check(&target)
}

fn compile(source: &Path, output: &Path, options: &[&str]) -> Result<()> {
    commands::run(Command::new(GCC).arg(source).args(options).arg("-o").arg(output))
}
