//! `cargo xtask generate`: writes `src/sys` from `symbols.toml`, offline.

mod declarations;
mod docs;
mod modules;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::paths::{files, workspace};
use crate::table::{LIBRARIES, Table, Version};

const FIRST_LINE: &str = "// Generated from symbols.toml by `cargo xtask generate`. Do not edit.\n";

/// With `check`, writes nothing, and fails if anything would change.
pub fn run(check: bool) -> Result<()> {
    let wanted = sources(&Table::read()?)?;
    let mut stale: Vec<PathBuf> = Vec::new();
    for library in LIBRARIES {
        let present = files(&workspace().join("src/sys").join(library)).unwrap_or_default();
        stale.extend(present.into_iter().filter(|path| !wanted.contains_key(path)));
    }
    let is_current = |path: &PathBuf| fs::read_to_string(path).is_ok_and(|text| text == wanted[path]);
    stale.extend(wanted.keys().filter(|path| !is_current(path)).cloned());
    ensure!(!check || stale.is_empty(), "these files are stale; run `cargo xtask generate`: {stale:#?}");
    for path in stale {
        match wanted.get(&path) {
            Some(text) => {
                fs::create_dir_all(path.with_file_name(""))?;
                fs::write(path, text)?;
            }
            None => fs::remove_file(path)?,
        }
    }
    Ok(())
}

fn sources(table: &Table) -> Result<BTreeMap<PathBuf, String>> {
    let src = workspace().join("src");
    let mut sources = BTreeMap::new();
    let mut listed = "//! The releases that the table was read from, oldest first.\n\nuse crate::Version;\n".to_owned();
    for name in LIBRARIES {
        let releases: Vec<Version> = table.releases(name)?.into_iter().map(|(version, _)| version).collect();
        for (file, text) in modules::files(name, table.library(name)?, &releases)? {
            sources.insert(src.join("sys").join(name).join(format!("{file}.rs")), format!("{FIRST_LINE}{text}"));
        }
        writeln!(listed, "\npub const {}: &[Version] = &[", name.to_uppercase())?;
        for release in &releases {
            let constructor = if release.0.len() == 2 { "new" } else { "with_patch" };
            writeln!(listed, "    Version::{constructor}({}),", release.to_string().replace('.', ", "))?;
        }
        listed += "];\n";
    }
    sources.insert(src.join("releases.rs"), format!("{FIRST_LINE}{listed}"));
    Ok(sources)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn function_added_by_hand_is_declared_and_listed() {
        let line = "cuNew_v2 = { in = \"14.1..\", args = \"bytes: usize\" }";
        let text = fs::read_to_string(workspace().join("symbols.toml")).unwrap();
        let text = text.replace("[driver.functions.mem]", &format!("[driver.functions.mem]\n{line}"));
        let sources = sources(&Table::parse(&text).unwrap()).unwrap();
        let source = |file: &str| &sources[&workspace().join("src/sys/driver").join(file)];
        assert!(source("mem.rs").contains("#[doc(alias = \"cuNew\")]\n    fn cuNew_v2(bytes: usize), \"14.1..\";"));
        assert!(source("rows.rs").contains("\ncuNew_v2 14.1..\n"));
    }
}
