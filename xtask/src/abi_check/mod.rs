//! `cargo xtask abi-check`: compares the compiled crate with C compiled against NVIDIA's headers.
//!
//! It shares no code or data with the importer. The names to check come from the headers, and what they mean comes
//! from the debug information and constant data that the C compiler and rustc write.

mod comparison;
mod debug_info;
mod exceptions;
mod header;
mod probe;
mod releases;
mod shapes;
mod table;
mod target;
#[cfg(test)]
mod tests;
mod types;

use std::collections::BTreeSet;
use std::path::Path;
use std::thread;

use anyhow::{Context, Result, ensure};

use self::comparison::Comparison;
use self::releases::Release;
pub use self::target::Target;
use crate::{commands, pinned};

pub const DEFAULT_COMPILER: &str = "cc";

/// Checks every pinned release, or those of one library. The packages must have been fetched.
pub fn run(compiler: &Path, only: Option<&str>) -> Result<()> {
    check(&Target::built_by(commands::cargo().args(["build", "--package", "cushim-cli"]), compiler)?, only)
}

/// As [`run`], for any system. On another than this one it takes the releases that have a package for it.
pub fn check(target: &Target, only: Option<&str>) -> Result<()> {
    let by_library = releases::ALL.chunk_by(|a, b| a.library.name == b.library.name);
    let chosen = by_library.filter(|releases| only.is_none_or(|only| only == releases[0].library.name));
    let mistakes: usize = thread::scope(|scope| {
        let checks: Vec<_> = chosen.map(|releases| scope.spawn(|| check_library(releases, target))).collect();
        checks.into_iter().map(|check| check.join().expect("a check panicked")).sum::<Result<_>>()
    })?;
    ensure!(mistakes == 0, "the crate differs from NVIDIA's headers in {mistakes} places");
    Ok(())
}

/// Prints the result for each release, and returns the number of mistakes.
fn check_library(releases: &[Release], target: &Target) -> Result<usize> {
    let mut mistakes = 0;
    let mut declared = BTreeSet::new();
    for release in releases.iter().filter(|release| release.is_pinned_for(target.system)) {
        let title = format!("{} {}", release.library.name, release.version);
        let (summary, found) = check_release(release, target, &mut declared).context(title.clone())?;
        let lines: String = found.iter().map(|mistake| format!("\n    {mistake}")).collect();
        println!("{title}: {summary}: {} mistakes{lines}", found.len());
        mistakes += found.len();
    }
    Ok(mistakes)
}

/// `declared` holds the previous release's functions, and is left holding this one's.
fn check_release(
    release: &Release,
    target: &Target,
    declared: &mut BTreeSet<String>,
) -> Result<(String, BTreeSet<String>)> {
    let name = release.library.name;
    let source = release.source(target)?;
    let mut headers = vec![source.compile()?, source.with_macro("CUDA_API_PER_THREAD_DEFAULT_STREAM").compile()?];
    let public = headers.iter().flat_map(|header| header.functions.keys().cloned());
    if name == releases::DRIVER.name {
        // The driver keeps every export that an earlier header reached.
        declared.extend(public);
        let internal = source.with_macro("__CUDA_API_VERSION_INTERNAL").compile()?;
        declared.extend(table::reached_by_typedefs(&headers[0], &internal));
        headers.push(internal);
    } else {
        *declared = public.collect();
    }
    declared.retain(|function| !exceptions::is_unbound(function));

    let mut symbols = target.command(&target.tool);
    symbols.env_clear().args(["symbols", name]);
    let (expected, basis) = if let Some(file) = release.library_file(target.system)? {
        symbols.env(format!("CUSHIM_{}", name.to_uppercase()), &file);
        symbols.env("CUSHIM_PATH", target.system.folder(pinned::NVJITLINK)?);
        (&*declared & &table::exports(&file)?, "library loaded")
    } else {
        symbols.args(["--at", release.version]);
        (declared.clone(), "headers only")
    };
    let rows = table::available(&mut symbols)?;

    let (modules, status_type, age) = (&release.modules(), release.library.status_type, release.age());
    let comparison = Comparison { source: &source, headers: &headers, rows: &rows, target, modules, status_type, age };
    let mut outcome = comparison.run()?;
    outcome.mistakes.extend(table::completeness(&expected, &rows));
    let counts = format!("{} functions, {} types, {} constants", rows.len(), outcome.types, outcome.constants);
    Ok((format!("{counts} ({basis})"), outcome.mistakes))
}
