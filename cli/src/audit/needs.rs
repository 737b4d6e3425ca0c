//! The versions of one library that a file needs, and whether this machine has them.

use std::path::Path;

use cushim::{Function, Library, Version};
use serde::Serialize;

use super::unseen::Unseen;
use super::uses::{Use, Uses, release_of};
use crate::machine::report::{Installed, Problem, Warning};

#[derive(Serialize)]
pub struct Needs<'a> {
    pub minimum: Option<Version>,
    /// Where the table starts, if that hides the minimum.
    pub minimum_at_most: Option<Version>,
    pub set_by: Vec<&'static str>,
    pub removed: Option<Version>,
    pub functions: Vec<&'static str>,
    pub unknown: Vec<&'a str>,
    pub linked_to: Option<&'a str>,
    pub installed: Option<Version>,
    pub problem: Option<&'a Problem>,
    pub warnings: &'a [Warning],
    pub satisfied: Option<bool>,
    /// Why `satisfied` can't be told.
    pub undecided: Option<Unseen>,
    pub details: Vec<Detail>,
}

#[derive(Serialize)]
pub struct Detail {
    pub export: &'static str,
    pub since: Version,
    pub removed: Option<Version>,
    pub optional: bool,
    pub available: bool,
}

impl<'a> Needs<'a> {
    pub fn new(library: Library, uses: &'a Uses, installed: &'a Installed) -> Self {
        let has_major = installed.version().is_some_and(|version| uses.major.is_none_or(|of| of == version.major()));
        let detail = |used: &Use| Detail {
            export: used.forms[0].export(),
            since: used.forms[0].since(),
            removed: used.forms.last().and_then(Function::removed),
            optional: used.is_optional,
            available: has_major && used.forms.iter().any(|form| installed.has(form)),
        };
        let details: Vec<_> = uses.functions.iter().map(detail).collect();
        let required = || details.iter().filter(|detail| !detail.optional);
        let first_of_major = uses.major.and_then(|major| library.parse_version(&major.to_string()).ok());
        // Only the driver's table dates the functions that came before its oldest release.
        let table_start = library.releases().first().copied().filter(|_| library != Library::Driver);
        let dated = || required().filter(|detail| Some(detail.since) != table_start);
        let floor = dated().map(|detail| detail.since).max().max(first_of_major);
        let minimum_at_most = table_start.filter(|_| required().next().is_some() && floor < table_start);
        let minimum = floor.filter(|_| minimum_at_most.is_none());

        let is_needed = required().next().is_some() || uses.linked_to.is_some() || uses.requires_unknown;
        let is_met = has_major && required().all(|detail| detail.available);
        let undecided = if !has_major && uses.major.is_some_and(|major| was_outranked(installed, library, major)) {
            Some(("outranked", "a copy of the linked major is here too, but cushim doesn't load it"))
        } else {
            (is_met && uses.requires_unknown).then_some(("unknown_names", "it imports functions that the table lacks"))
        };
        let mut functions: Vec<_> = details.iter().map(|detail| detail.export).collect();
        functions.dedup();
        Self {
            minimum,
            minimum_at_most,
            set_by: dated().filter(|detail| Some(detail.since) == minimum).map(|detail| detail.export).collect(),
            removed: required().filter_map(|detail| detail.removed).min(),
            functions,
            unknown: uses.unknown.iter().map(String::as_str).collect(),
            linked_to: uses.linked_to.as_deref(),
            installed: installed.version(),
            problem: installed.report.problem.as_ref(),
            warnings: &installed.report.warnings,
            satisfied: (is_needed && undecided.is_none()).then_some(is_met),
            undecided: undecided.map(|(kind, message)| Unseen { kind, message: message.into() }),
            details,
        }
    }
}

fn was_outranked(installed: &Installed, library: Library, major: u32) -> bool {
    let outranked = installed.report.candidates.iter().filter(|candidate| candidate.outcome == "outranked");
    let mut names = outranked.filter_map(|candidate| Path::new(&candidate.path).file_name()?.to_str());
    names.any(|name| release_of(name) == Some((library, Some(major))))
}
