//! Sorts a file's imports and marks by library, and finds their forms in the table.

use std::collections::{BTreeMap, BTreeSet};

use cushim::{Function, Library};

use super::binary::Binary;
use crate::names;

/// What a file takes from one library.
#[derive(Default)]
pub struct Uses {
    /// The library's file name, if the file is linked to it.
    pub linked_to: Option<String>,
    /// The major in that name. The driver's has none.
    pub major: Option<u32>,
    pub functions: Vec<Use>,
    pub unknown: BTreeSet<String>,
    /// It can't load without a function that the table should know, and doesn't.
    pub requires_unknown: bool,
}

pub struct Use {
    /// The forms that it may be, oldest first: one, unless the file doesn't say which release it was built for.
    pub forms: Vec<Function>,
    /// The file loads without it.
    pub is_optional: bool,
}

pub fn by_library(binary: &Binary) -> BTreeMap<Library, Uses> {
    let mut table: BTreeMap<&str, Vec<Function>> = BTreeMap::new();
    for form in Library::ALL.iter().flat_map(|library| library.functions()) {
        table.entry(form.export()).or_default().push(form);
    }
    let forms_of = |export: &str| table.get(export).map_or(&[][..], Vec::as_slice);
    let owner = |export: &str| forms_of(export).first().map(Function::library).or(owner_by_prefix(export));

    let mut all: BTreeMap<Library, Uses> = BTreeMap::new();
    for name in &binary.needed {
        if let Some((library, major)) = release_of(name) {
            all.insert(library, Uses { linked_to: Some(name.clone()), major, ..Uses::default() });
        }
    }
    for import in &binary.imports {
        let library = match &*import.from {
            "" => owner(&import.name),
            file => release_of(file).map(|(library, _)| library),
        };
        let Some(library) = library else { continue };
        let uses = all.entry(library).or_default();
        let fits =
            |form: &&Function| form.library() == library && uses.major.is_none_or(|major| names::is_in(form, major));
        let forms = forms_of(&import.name).iter().filter(fits).copied().collect();
        uses.add(&import.name, forms, import.is_weak);
    }
    for (export, since) in &binary.marks {
        let Some(library) = owner(export) else { continue };
        let forms = forms_of(export).iter().filter(|form| form.since() == *since).copied().collect();
        all.entry(library).or_default().add(export, forms, true);
    }
    for uses in all.values_mut() {
        uses.functions.sort_by_key(|used| (used.forms[0].export(), used.forms[0].since(), used.is_optional));
        uses.functions.dedup_by_key(|used| (used.forms[0].export(), used.forms[0].since()));
    }
    all
}

impl Uses {
    fn add(&mut self, name: &str, mut forms: Vec<Function>, is_optional: bool) {
        forms.sort_by_key(Function::since);
        if forms.is_empty() {
            self.unknown.insert(name.into());
            // The compiler's own calls and C++ names are in every release, and never in the table.
            self.requires_unknown |= !(is_optional || name.starts_with("__cuda") || name.starts_with("_Z"));
        } else {
            self.functions.push(Use { forms, is_optional });
        }
    }
}

/// Reads `libcudart.so.12`, `cudart64_110.dll`, or the `libcudart-1a2b3c4d.so.12` of a Python wheel.
pub fn release_of(file: &str) -> Option<(Library, Option<u32>)> {
    let name = file.rsplit('/').next()?.to_ascii_lowercase();
    let (stem, number) = match name.strip_suffix(".dll") {
        Some(stem) => stem.split_once("64_").unwrap_or((stem, "")),
        None => name.split_once(".so")?,
    };
    let library = stem.split('-').next()?.parse().ok().filter(|_| stem.contains("cu") || stem.contains("nvcomp"))?;
    let major = number.trim_start_matches('.').split(['.', '-']).next()?.parse::<u32>().ok();
    // Up to CUDA 11 a DLL's name has the minor too.
    let major = major.map(|major| if major >= 65 { major / 10 } else { major });
    Some((library, major.filter(|_| library != Library::Driver)))
}

/// The library that a name outside the table seems to belong to.
fn owner_by_prefix(name: &str) -> Option<Library> {
    const PREFIXES: [(&str, Library); 5] = [
        ("cu", Library::Driver),
        ("cuda", Library::Runtime),
        ("__cuda", Library::Runtime),
        ("cusparse", Library::Cusparse),
        ("nvcomp", Library::Nvcomp),
    ];
    if name.starts_with("cusparseLt") {
        return None;
    }
    let starts = |prefix| name.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(char::is_uppercase));
    let in_namespace = name.starts_with("_Z") && name.contains("6nvcomp");
    PREFIXES
        .into_iter()
        .find(|&(prefix, _)| starts(prefix))
        .map(|(_, of)| of)
        .or(in_namespace.then_some(Library::Nvcomp))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn file_names_give_the_library_and_its_major() {
        for (name, expected) in [
            ("libcuda.so.1", Some((Library::Driver, None))),
            ("NVCUDA.DLL", Some((Library::Driver, None))),
            ("libcudart.so.11.0", Some((Library::Runtime, Some(11)))),
            ("cudart64_110.dll", Some((Library::Runtime, Some(11)))),
            ("/opt/lib/libcudart-1a2b3c4d.so.12.4.127", Some((Library::Runtime, Some(12)))),
            ("cusparse64_12.dll", Some((Library::Cusparse, Some(12)))),
            ("nvcomp.dll", Some((Library::Nvcomp, None))),
            ("libnvcomp_cpu.so.5", None),
            ("libcusparseLt.so.0", None),
            ("runtime.dll", None),
        ] {
            assert_eq!(release_of(name), expected, "{name}");
        }
    }
}
