//! `cargo xtask bundle`: a folder that checks cushim on a GPU machine with no Rust and no toolkit.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::artifacts::{self, Target};
use crate::{commands, paths};

const GROUPS: [&str; 3] = ["tests", "examples", "benches"];

pub fn run(folder: &Path) -> Result<()> {
    let is_free = !folder.exists() || fs::read_dir(folder)?.next().is_none();
    let is_bundle = folder.join("run").is_file() && GROUPS.iter().all(|group| folder.join(group).is_dir());
    ensure!(is_free || is_bundle, "{} is neither empty nor an earlier bundle", folder.display());

    let mut cargo = commands::cargo();
    cargo.args(["build", "--release", "--package", "cushim", "--package", "cushim-cli"]);
    if paths::workspace().join("bench/src/bin").exists() {
        cargo.args(["--package", "cushim-bench"]);
    }
    let built = artifacts::build(cargo.args(["--all-features", "--bins", "--examples", "--test", "gpu_*"]))?;

    for group in GROUPS.map(|group| folder.join(group)) {
        if is_bundle {
            fs::remove_dir_all(&group)?;
        }
        fs::create_dir_all(group)?;
    }
    for artifact in built {
        if let (Some(executable), Some(group)) = (&artifact.executable, group_of(&artifact.target)) {
            let copy = folder.join(group).join(&artifact.target.name);
            commands::run(Command::new("strip").arg(executable).arg("-o").arg(&copy))?;
            println!("{:>6} KB  {}", fs::metadata(&copy)?.len() / 1000, copy.display());
        }
    }
    fs::copy(paths::workspace().join("xtask/src/bundle.sh"), folder.join("run"))?;
    Ok(())
}

/// The bundle's subfolder for a binary, or `None` if it is left out.
fn group_of(target: &Target) -> Option<&'static str> {
    match (target.kind.first()?.as_str(), target.name.as_str()) {
        ("bin", "cushim") => Some(""),
        ("bin", name) if name.starts_with("gpu_") => Some("benches"),
        ("test", _) => Some("tests"),
        ("example", _) => Some("examples"),
        _ => None,
    }
}
