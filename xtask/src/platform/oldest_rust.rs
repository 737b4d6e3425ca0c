//! The `rust-version` that the manifests state.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::target::BUILD;
use super::{Target, Toolchain};
use crate::{artifacts, commands};

const STATED: &str = env!("CARGO_PKG_RUST_VERSION");

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    id: String,
    /// The workspace's own packages have none.
    source: Option<String>,
    rust_version: Option<String>,
    features: BTreeMap<String, Vec<String>>,
}

pub fn run(toolchain: &Toolchain) -> Result<()> {
    let mut cargo = toolchain.cargo(BUILD)?;
    cargo.args([
        "metadata",
        "--locked",
        "--format-version=1",
        "--all-features",
        "--filter-platform",
        Target::LINUX.triple,
    ]);
    let metadata: Metadata = serde_json::from_str(&commands::output(&mut cargo)?)?;
    let cushim = metadata.packages.iter().find(|package| package.name == "cushim").context("no package cushim")?;
    // These two only name others.
    let is_own = |feature: &&str| !["default", "full"].contains(feature);
    let features: Vec<&str> = cushim.features.keys().map(String::as_str).filter(is_own).collect();
    // Checking it would be quicker, but `old-glibc` and `static` can reuse this build.
    let mut built = artifacts::build(Target::LINUX.cargo(toolchain, "build")?.arg("--package=cushim-cli"))?;
    for feature in [&[""], &features[..]].concat() {
        let mut cargo = Target::LINUX.cargo(toolchain, "check")?;
        cargo.args(["--package", "cushim", "--no-default-features", "--features", feature]);
        built.extend(artifacts::build(&mut cargo)?);
    }
    println!(
        "Rust {STATED}: no warning in the tool, or in the crate with no feature or each of {}",
        features.join(", ")
    );

    let dependencies = metadata
        .packages
        .iter()
        .filter(|package| package.source.is_some() && built.iter().any(|artifact| artifact.package_id == package.id));
    let needs = dependencies.filter_map(|package| Some((minor(package.rust_version.as_ref()?), &package.name)));
    let (needed, name) = needs.max().context("no dependency states a rust-version")?;
    ensure!(needed == minor(STATED), "the dependencies allow an older Rust than {STATED}; {name} needs the newest");
    println!("Rust {STATED}: {name} allows nothing older");
    Ok(())
}

fn minor(version: &str) -> Option<u32> {
    version.split('.').nth(1)?.parse().ok()
}
