//! The programs that a check needs from the system.

use std::env;

use anyhow::{Result, ensure};

/// Takes each program, or file by its full path, with its Debian packages. It fails with the command that installs
/// those missing.
pub fn require(programs: &[(&str, &str)]) -> Result<()> {
    let path = env::var_os("PATH").unwrap_or_default();
    let is_missing = |program: &str| !env::split_paths(&path).any(|folder| folder.join(program).is_file());
    let (names, packages): (Vec<&str>, Vec<&str>) =
        programs.iter().copied().filter(|(name, _)| is_missing(name)).unzip();
    ensure!(names.is_empty(), "missing: {}. On Debian: apt-get install {}", names.join(", "), packages.join(" "));
    Ok(())
}
