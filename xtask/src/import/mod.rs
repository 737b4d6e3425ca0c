//! `cargo xtask import`: reads every release's headers and export list into `symbols.toml`.

mod compare;
mod constants;
mod entries;
mod forms;
mod model;
mod published;
mod release;
mod source;
#[cfg(test)]
mod tests;
mod topics;
mod typedefs;
mod types;

use anyhow::{Context, Result, anyhow, ensure};
use clang::{Clang, Index};

use self::model::Release;
use self::source::Source;
use self::types::Lenders;
use crate::packages::pip;
use crate::table::{LIBRARIES, Table, split_path};

const STATUS_TYPES: [&str; 4] = ["CUresult", "cudaError_t", "cusparseStatus_t", "nvcompStatus_t"];

pub fn run(allow_breaks: bool) -> Result<()> {
    let clang = Clang::new().map_err(|why| anyhow!("importing needs libclang: {why}"))?;
    let index = Index::new(&clang, false, false);
    let mut table = Table::read()?;
    // cuSPARSE's and nvCOMP's headers include the runtime's.
    let newest_runtime = table.releases("runtime")?.pop().context("no runtime package is listed")?.1;
    let support = table.packages.support.iter().map(String::as_str).chain([newest_runtime]);
    let support = support.map(pip).collect::<Result<Vec<_>>>()?;
    let mut lenders = Lenders::new();
    for (name, status) in LIBRARIES.into_iter().zip(STATUS_TYPES) {
        let published = table.library(name)?;
        let mut releases = Vec::new();
        for (version, requirement) in table.releases(name)? {
            let items = release::read(&Source::fetch(name, requirement, &support)?, &index, &published.rules, &lenders);
            releases.push(Release { version, items: items.with_context(|| format!("reading {requirement}"))? });
        }
        let library = entries::spell(&forms::cut(name, &releases, published)?, status, published)?;
        let broken = published::broken_paths(published, &library);
        ensure!(
            allow_breaks || broken.is_empty(),
            "these {name} items would go or change; see docs/extending.md: {broken:#?}"
        );
        for path in library.enums.keys().chain(library.structs.keys()).chain(library.aliases.keys()) {
            if let (None, ty) = split_path(path) {
                lenders.entry(ty.to_owned()).or_insert(name);
            }
        }
        table.libraries.insert(name.to_owned(), library);
    }
    table.write()
}
