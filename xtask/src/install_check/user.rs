//! A new user's first steps: installing the tool, and running the README's first example and its test in a new project.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::artifacts::{self, Artifact};
use crate::commands;
use crate::platform::Report;

/// Where cushim comes from.
pub struct Source<'a> {
    pub name: &'a str,
    /// For `cargo install`.
    pub tool: &'a [&'a str],
    /// For `cargo add`.
    pub library: &'a [&'a str],
    pub readme: &'a Path,
}

impl Source<'_> {
    pub fn try_out(&self, scratch: &Path) -> Result<()> {
        let home = scratch.join(self.name);
        self.install_tool(scratch, &home)?;
        self.run_example(scratch, &home.join("first-project"))
    }

    fn install_tool(&self, scratch: &Path, root: &Path) -> Result<()> {
        let mut install = cargo(scratch, "install");
        check_is_todays(&artifacts::build(install.args(["--debug", "--root"]).arg(root).args(self.tool))?, scratch)?;
        let report = Report::of(without_gpu(&root.join("bin/cushim")).arg("--json"))?;
        let problem = report.gpu.problem.context("the tool found a GPU, though all are hidden")?;
        ensure!(report.libraries.len() == 4, "the tool reported {:?}", report.libraries);
        println!("from {}: the tool installs and probes: {}", self.name, problem.message);
        Ok(())
    }

    fn run_example(&self, scratch: &Path, project: &Path) -> Result<()> {
        commands::run(cargo(scratch, "new").arg("--vcs=none").arg(project))?;
        let readme = fs::read_to_string(self.readme)?;
        fs::write(project.join("src/main.rs"), first_example(&readme).context("the README has no Rust example")?)?;
        // A user gets the newest `half`, and Cargo.lock holds an old one.
        commands::run(cargo(scratch, "add").args(self.library).arg("--features=full,half").current_dir(project))?;
        let built = artifacts::build(cargo(scratch, "build").current_dir(project))?;
        check_is_todays(&built, scratch)?;

        let tested = commands::output(cargo(scratch, "test").current_dir(project))?;
        ensure!(tested.contains(" 1 passed"), "the README's example has no test that passes: {tested}");

        let printed = commands::output(&mut without_gpu(&artifacts::executable(&built, "first-project")?))?;
        let line = printed.lines().find(|line| line.contains("CPU"));
        let line = line.with_context(|| format!("the README's example didn't fall back: {printed}"))?;
        println!("from {}: the README's first example prints: {line}", self.name);
        Ok(())
    }
}

/// Fails unless cushim came from the scratch folder, whose name is new, so that no cache can have it.
fn check_is_todays(built: &[Artifact], scratch: &Path) -> Result<()> {
    let library = built.iter().find(|artifact| artifact.target.name == "cushim" && artifact.target.kind == ["lib"]);
    let origin = &library.context("cushim wasn't built")?.package_id;
    let name = scratch.file_name().unwrap_or_default().to_string_lossy();
    ensure!(origin.contains(&*name), "cargo took {origin}, not the cushim under test");
    Ok(())
}

/// It keeps the machine's cargo settings. The build folder is new, so nothing in it is stale.
fn cargo(scratch: &Path, subcommand: &str) -> Command {
    let mut cargo = commands::cargo();
    cargo.args([subcommand, "--quiet"]).current_dir(scratch);
    cargo.env("CARGO_TARGET_DIR", scratch.join("target")).env("CARGO_INCREMENTAL", "0");
    cargo
}

fn without_gpu(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.env("CUDA_VISIBLE_DEVICES", "");
    command
}

fn first_example(readme: &str) -> Option<&str> {
    let (_attributes, rest) = readme.split_once("```rust")?.1.split_once('\n')?;
    Some(rest.split_once("```")?.0)
}
