//! The folders of `src` use only those that docs/architecture.md allows them.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const VOCABULARY: &str = "*.rs";

/// The part of `src` that holds what `crate::NAME` is.
fn part_of(name: &str) -> &str {
    match name {
        "has" => "sys",
        "init" | "probe" | "report" | "Function" => "capability",
        _ if Path::new("src").join(name).is_dir() => name,
        _ => VOCABULARY,
    }
}

/// The first name of each path from `crate::` in code, also within one pair of braces.
fn names_used(code: &str) -> Vec<String> {
    let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let first = |path: &str| path.trim_start().chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect();
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split_once('}').unwrap().0.split(',').collect(),
        None => vec![rest],
    });
    paths.map(first).filter(|name: &String| !name.is_empty()).collect()
}

fn code_in(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code_in(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn paths_are_found_in_lists_and_not_in_comments() {
    let code = "use crate::{Result,\n  gpu::Stream, has,\n};\n/// crate::sparse\nlet a = crate::init();";
    let names = names_used(code);
    assert_eq!(names.iter().map(|name| part_of(name)).collect::<Vec<_>>(), [VOCABULARY, "gpu", "sys", "capability"]);
}

#[test]
fn each_folder_uses_only_those_that_the_architecture_page_allows() {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    for path in fs::read_dir("src").unwrap().map(|entry| entry.unwrap().path()).filter(|path| !path.ends_with("lib.rs"))
    {
        let part = part_of(path.file_name().unwrap().to_str().unwrap());
        let row = page.lines().find(|line| line.starts_with(&format!("| `src/{part}` |")));
        let allowed = row.unwrap_or_else(|| panic!("the page has no row for {part}")).split('|').nth(3).unwrap();
        let names = names_used(&code_in(&path));
        let is_allowed = |used: &&str| [VOCABULARY, part].contains(used) || allowed.contains(&format!("`{used}`"));
        let forbidden: BTreeSet<_> = names.iter().map(|name| part_of(name)).filter(|used| !is_allowed(used)).collect();
        assert!(forbidden.is_empty(), "{} uses {forbidden:?}", path.display());
    }
}
