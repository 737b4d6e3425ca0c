//! The system that is checked: the crate as compiled for it, and the tools that build and run its programs.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::artifacts;
use crate::packages::System;

pub struct Target {
    pub system: System,
    pub compiler: PathBuf,
    pub tool: PathBuf,
    pub rustc: PathBuf,
    pub rustc_options: Vec<OsString>,
    /// The program that runs the system's programs, where this machine can't.
    pub runner: Option<PathBuf>,
}

impl Target {
    /// This machine, with the crate and the tool that a cargo command builds.
    pub fn built_by(cargo: &mut Command, compiler: &Path) -> Result<Self> {
        let artifacts = artifacts::build(cargo)?;
        let ours = || artifacts.iter().filter(|artifact| artifact.target.name == "cushim").flat_map(|a| &a.filenames);
        let rlib = ours().find(|file| file.extension().is_some_and(|extension| extension == "rlib"));
        let tool = ours().find(|file| file.ends_with("cushim") || file.ends_with("cushim.exe"));
        let mut target = Self::of_crate(rlib.context("cargo built no library")?);
        (target.tool, target.compiler) = (tool.context("cargo built no tool")?.clone(), compiler.into());
        // When cross-compiling, macros lie apart from the crate's other dependencies.
        let folders = artifacts.iter().flat_map(|artifact| &artifact.filenames).filter_map(|file| file.parent());
        for folder in folders.filter(|folder| folder.ends_with("deps")).collect::<BTreeSet<_>>() {
            target.rustc_options.extend(["-L".into(), folder.into()]);
        }
        Ok(target)
    }

    /// This machine, with a crate that has no dependencies and no tool.
    pub(super) fn of_crate(rlib: &Path) -> Self {
        Self {
            system: System::Host,
            compiler: super::DEFAULT_COMPILER.into(),
            tool: PathBuf::new(),
            rustc: "rustc".into(),
            rustc_options: vec![format!("--extern=cushim={}", rlib.display()).into()],
            runner: None,
        }
    }

    /// A compiler that knows the crate, and writes DWARF.
    pub(super) fn rustc(&self) -> Command {
        let mut rustc = Command::new(&self.rustc);
        rustc.args(&self.rustc_options);
        if self.system == System::Windows {
            // With this flag LLVM writes DWARF beside Microsoft's format.
            rustc.env("RUSTC_BOOTSTRAP", "1").arg("-Zllvm-module-flag=Dwarf Version:u32:4:warning");
            rustc.arg("-Clink-arg=-debug:dwarf");
        }
        rustc
    }

    pub(super) fn program_name(&self, stem: &str) -> String {
        format!("{stem}{}", if self.system == System::Windows { ".exe" } else { "" })
    }

    pub(super) fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(self.runner.as_deref().unwrap_or(program));
        command.args(self.runner.is_some().then_some(program));
        command
    }
}
