//! A Wine installation of our own, whose server runs as long as the checks do.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::Result;

use crate::commands;

pub struct Wine {
    prefix: PathBuf,
}

impl Wine {
    /// `kit` holds the script `run`, which expects the prefix beside it.
    pub fn start(kit: &Path) -> Result<Self> {
        let wine = Self { prefix: kit.join("wine") };
        fs::create_dir_all(&wine.prefix)?;
        wine.stop();
        // The server outlasts the pauses between programs, but not by much a run that was killed.
        commands::run(&mut wine.server("--persistent=60"))?;
        // Wine's services inherit the first program's streams, and would keep a pipe open.
        commands::run(Command::new(kit.join("run")).arg("wineboot").stdout(Stdio::null()).stderr(Stdio::null()))?;
        Ok(wine)
    }

    pub fn system32(&self) -> PathBuf {
        self.prefix.join("drive_c/windows/system32")
    }

    /// It concerns this prefix alone, and fails harmlessly if no server runs.
    fn stop(&self) {
        let _ = ["--kill", "--wait"].map(|option| self.server(option).status());
    }

    fn server(&self, option: &str) -> Command {
        let mut command = Command::new("wineserver");
        command.arg(option).env("WINEPREFIX", &self.prefix).stdout(Stdio::null()).stderr(Stdio::null());
        command
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        self.stop();
    }
}
