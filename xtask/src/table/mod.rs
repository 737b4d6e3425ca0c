//! `symbols.toml` as data: the importer writes it and the generator reads it.

mod range;
mod write;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use wildmatch::WildMatch;

pub use range::{Range, Version};

use crate::paths::workspace;

/// In the order in which they may borrow types from one another.
pub const LIBRARIES: [&str; 4] = ["driver", "runtime", "cusparse", "nvcomp"];

pub struct Table {
    pub packages: Packages,
    pub libraries: BTreeMap<String, Library>,
}

/// pip requirements, oldest first.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Packages {
    pub runtime: Vec<String>,
    pub cusparse: Vec<String>,
    pub nvcomp: Vec<String>,
    pub support: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Library {
    pub rules: Rules,
    /// By topic.
    #[serde(default)]
    pub functions: BTreeMap<String, Entries>,
    #[serde(default)]
    pub enums: Entries,
    #[serde(default)]
    pub structs: Entries,
    #[serde(default)]
    pub aliases: Entries,
    #[serde(default)]
    pub constants: Entries,
}

/// What a header can't tell.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub reference: String,
    pub archive: Option<String>,
    #[serde(default)]
    pub flags: Patterns,
    #[serde(default)]
    pub literals: Patterns,
    #[serde(default)]
    pub renumbered: Patterns,
    #[serde(default)]
    pub subsets: Vec<Subset>,
    /// Sentences for the docs, by item.
    #[serde(default)]
    pub notes: BTreeMap<String, String>,
    /// By reason.
    #[serde(default)]
    pub omit: BTreeMap<String, Patterns>,
}

/// An enum that the header spells as macros over another enum.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Subset {
    pub name: String,
    pub of: String,
    pub constants: Patterns,
    pub functions: Patterns,
}

/// Names, in which `*` stands for anything.
#[derive(Clone, Default, Deserialize)]
pub struct Patterns(Vec<String>);

/// By Rust path within the library's module: `cuInit`, `v12::cudaDeviceProp`.
pub type Entries = BTreeMap<String, Entry>;

/// One form of an item. The section that it stands in says which keys apply.
#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    #[serde(rename = "in")]
    pub range: Range,
    pub args: Option<String>,
    pub returns: Option<String>,
    pub c_name: Option<String>,
    #[serde(rename = "type")]
    pub ty: Option<String>,
    pub value: Option<String>,
    #[serde(default)]
    pub union: bool,
    pub size: Option<usize>,
    pub align: Option<usize>,
    pub default: Option<String>,
    pub fields: Option<Vec<String>>,
    pub values: Option<Vec<String>>,
}

impl Table {
    pub fn read() -> Result<Self> {
        Self::parse(&fs::read_to_string(path())?).context("reading symbols.toml")
    }

    /// Each section is read by itself, since `serde(flatten)` would lose the key that an error is in.
    pub fn parse(text: &str) -> Result<Self> {
        let mut sections: toml::Table = text.parse()?;
        let packages = sections.remove("packages").context("no [packages]")?.try_into()?;
        let mut libraries = BTreeMap::new();
        for (name, section) in sections {
            let library: Library = section.try_into().with_context(|| format!("in [{name}]"))?;
            let mut paths = BTreeSet::new();
            for path in library.functions.values().flat_map(Entries::keys) {
                ensure!(paths.insert(path), "{name}'s {path} stands under two topics");
            }
            libraries.insert(name, library);
        }
        Ok(Self { packages, libraries })
    }

    pub fn library(&self, name: &str) -> Result<&Library> {
        self.libraries.get(name).with_context(|| format!("symbols.toml has no [{name}.rules]"))
    }

    /// The library's releases, oldest first, each with the package that holds its headers.
    pub fn releases(&self, library: &str) -> Result<Vec<(Version, &str)>> {
        let (requirements, parts) = match library {
            "cusparse" => (&self.packages.cusparse, 3),
            "nvcomp" => (&self.packages.nvcomp, 3),
            _ => (&self.packages.runtime, 2),
        };
        let mut releases = Vec::new();
        for requirement in requirements {
            let (_, version) = requirement.split_once("==").with_context(|| format!("{requirement} isn't pinned"))?;
            releases.push((version.parse::<Version>()?.truncated(parts), requirement.as_str()));
        }
        releases.sort();
        Ok(releases)
    }
}

impl Library {
    pub fn empty(rules: Rules) -> Self {
        let none = Entries::new;
        Self { rules, functions: BTreeMap::new(), enums: none(), structs: none(), aliases: none(), constants: none() }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&String, &Entry)> {
        self.functions.values().chain([&self.enums, &self.structs, &self.aliases, &self.constants]).flatten()
    }
}

impl Rules {
    pub fn omits(&self, name: &str) -> bool {
        self.omit.values().any(|patterns| patterns.matches(name))
    }
}

impl Patterns {
    pub fn matches(&self, name: &str) -> bool {
        self.0.iter().any(|pattern| WildMatch::new(pattern).matches(name))
    }
}

/// Splits `v12::name` into its module and its name.
pub fn split_path(path: &str) -> (Option<&str>, &str) {
    path.split_once("::").map_or((None, path), |(module, name)| (Some(module), name))
}

/// An export's name without its per-thread suffix, and that suffix.
pub fn split_per_thread(export: &str) -> (&str, &str) {
    export.split_at(export.len() - if export.ends_with("_ptds") || export.ends_with("_ptsz") { 5 } else { 0 })
}

/// An export's name without any suffix: what C source calls it.
pub fn base_name(export: &str) -> &str {
    let (name, _) = split_per_thread(export);
    name.rsplit_once("_v").filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(name, |(base, _)| base)
}

/// Whether a field is spare room that users must leave zeroed.
pub fn is_reserved(field: &str) -> bool {
    let stem = field.trim_end_matches(|c: char| c.is_ascii_digit());
    field.starts_with('_') || ["reserved", "pad", "padding", "unused"].contains(&stem)
}

fn path() -> PathBuf {
    workspace().join("symbols.toml")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slip_in_an_entry_written_by_hand_names_it() {
        let text = fs::read_to_string(path()).unwrap();
        for (entry, words) in [
            (r#"cuInit = { in = "2.0.." }"#, "cuInit stands under two topics"),
            (r#"cuNew = { in = "4.0" }"#, "functions.new.cuNew.in"),
        ] {
            let error = Table::parse(&format!("{text}[driver.functions.new]\n{entry}")).err().unwrap();
            assert!(format!("{error:#}").contains(words), "{error:#}");
        }
    }
}
