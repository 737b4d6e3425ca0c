//! Shows whether a program runs a library's code.

use std::process::Command;

use anyhow::Result;

use super::probe::Report;
use crate::{commands, paths};

/// Runs the tool with `canary.c` as its driver. It returns the report, and whether the canary's constructor ran.
pub fn offer_to(tool: &mut Command) -> Result<(Report, bool)> {
    let scratch = tempfile::tempdir()?;
    let (library, mark) = (scratch.path().join("libcuda.so.1"), scratch.path().join("mark"));
    let source = paths::workspace().join("xtask/src/platform/canary.c");
    commands::run(
        Command::new("cc").args(["-shared", "-fPIC", "-Wl,-soname,libcuda.so.1", "-o"]).arg(&library).arg(source),
    )?;
    let report = Report::of(tool.env("CUSHIM_DRIVER", library).env("CANARY_MARK", &mark))?;
    Ok((report, mark.exists()))
}
