//! Running other programs.

use std::env;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::paths::workspace;

/// The cargo that started us, at the root of the checkout.
pub fn cargo() -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(workspace());
    command
}

/// Runs a command, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("can't run {:?}", command.get_program()))?;
    ensure!(status.success(), "{command:?} ended with {status}");
    Ok(())
}

/// Runs a command, fails if it does, and returns what it printed.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("can't run {:?}", command.get_program()))?;
    ensure!(output.status.success(), "{command:?} ended with {}", output.status);
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Runs a `cargo test` whose arguments include `--`. Since cargo passes with no test, it first counts them.
pub fn test(command: impl Fn() -> Result<Command>, expected: Tests) -> Result<()> {
    let listing = output(command()?.args(["--list", "--format=pretty"]))?;
    let counts: Vec<_> = listing.lines().filter(|line| line.trim_end().ends_with(" 0 benchmarks")).collect();
    let empty = counts.iter().filter(|line| line.starts_with("0 tests")).count();
    let is_met = empty < counts.len() && (expected == Tests::InSomeBinary || empty == 0);
    ensure!(is_met, "{empty} of {} binaries have no test for {:?}", counts.len(), command()?);
    run(&mut command()?)
}

/// Where [`test`] must find tests.
#[derive(Clone, Copy, PartialEq)]
pub enum Tests {
    InEachBinary,
    InSomeBinary,
}
