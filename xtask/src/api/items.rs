//! The public items, a line each, as rustdoc sees them with all features on x86-64 Linux.

use std::collections::{BTreeSet, HashSet};

use anyhow::Result;

use super::snapshot::IMPLEMENTS;
use crate::commands;
use crate::platform::{Target, Toolchain};

/// Left off the paths, since the names are plain without them.
const PREFIXES: [&str; 12] = [
    "cushim::",
    "core::clone::",
    "core::cmp::",
    "core::convert::",
    "core::default::",
    "core::ffi::primitives::",
    "core::ffi::",
    "core::hash::",
    "core::marker::",
    "core::option::",
    "core::panic::unwind_safe::",
    "core::",
];

pub fn list(toolchain: &Toolchain) -> Result<BTreeSet<String>> {
    let mut cargo = Target::LINUX.cargo(toolchain, "rustdoc")?;
    cargo.env("RUSTC_BOOTSTRAP", "1").args(["--package=cushim", "--lib", "--all-features"]);
    commands::run(cargo.args(["-Zunstable-options", "--output-format=json"]))?;
    let json = Target::LINUX.build_folder().join("doc/cushim.json");
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).sorted(false).build()?;

    let lines: Vec<_> = api.items().map(|item| (item, item.to_string())).collect();
    let trait_impls: HashSet<_> =
        lines.iter().filter(|(_, line)| split_impl(line).is_some()).map(|(item, _)| item.id()).collect();
    // The trait fixes the signatures of its methods.
    let own = lines.iter().filter(|(item, line)| {
        !(line.split(' ').take(3).any(|word| word == "fn")
            && item.parent_id().is_some_and(|parent| trait_impls.contains(&parent)))
    });
    Ok(own.filter_map(|(_, line)| promise(line)).collect())
}

/// The line in short, unless users can't rely on it.
fn promise(line: &str) -> Option<String> {
    let line = PREFIXES.iter().fold(line.to_owned(), |line, prefix| line.replace(prefix, ""));
    match split_impl(&line) {
        Some((name, _)) if name.contains('!') || name.ends_with("Freeze") => None,
        Some((name, ty)) => Some(format!("{ty}{IMPLEMENTS}{name}")),
        // An inherent block matters only for its bounds.
        None if line.starts_with("impl ") => None,
        None => Some(line.replacen("pub ", "", 1)),
    }
}

/// The trait, after any parameters, and the type.
fn split_impl(line: &str) -> Option<(&str, &str)> {
    line.trim_start_matches("unsafe ").strip_prefix("impl")?.trim_start().split_once(" for ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn having_a_trait_is_a_promise_and_lacking_one_is_not() {
        assert_eq!(promise("impl<T> core::marker::Send for cushim::A<T>").unwrap(), "A<T> implements <T> Send");
        assert_eq!(promise("impl<T> !core::marker::Send for cushim::A<T>"), None);
    }
}
