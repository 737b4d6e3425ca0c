//! The files that a cargo command builds.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::commands;

#[derive(Deserialize)]
pub struct Artifact {
    pub package_id: String,
    pub target: Target,
    pub filenames: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
}

#[derive(Deserialize)]
pub struct Target {
    pub name: String,
    pub kind: Vec<String>,
}

/// Runs a cargo command, and returns what it built or found fresh, dependencies included.
pub fn build(cargo: &mut Command) -> Result<Vec<Artifact>> {
    build_with(cargo, &[])
}

/// As [`build`], with arguments that must come last.
pub fn build_with(cargo: &mut Command, last: &[String]) -> Result<Vec<Artifact>> {
    let messages = commands::output(cargo.arg("--message-format=json-render-diagnostics").args(last))?;
    let artifacts = messages.lines().filter(|line| line.contains(r#""reason":"compiler-artifact""#));
    Ok(artifacts.map(serde_json::from_str).collect::<Result<_, _>>()?)
}

/// The program of this name among what was built.
pub fn executable(built: &[Artifact], name: &str) -> Result<PathBuf> {
    let mut named = built.iter().filter(|artifact| artifact.target.name == name);
    named.find_map(|artifact| artifact.executable.clone()).with_context(|| format!("cargo built no program {name}"))
}
