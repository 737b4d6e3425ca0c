//! `cargo xtask api`: a snapshot of the public API, so that no item goes or changes unnoticed.

mod items;
mod snapshot;

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Context, Result, ensure};

use crate::paths;
use crate::platform::Toolchain;

pub const SNAPSHOT: &str = "public-api.txt";

pub fn run(check: bool, allow_breaks: bool) -> Result<()> {
    let path = paths::workspace().join(SNAPSHOT);
    let saved = fs::read_to_string(&path).with_context(|| format!("reading {SNAPSHOT}"))?;
    let (before, now) = (snapshot::read(&saved), items::list(&Toolchain::fetch()?)?);
    let (gone, added) = (listing('-', &before, &now), listing('+', &now, &before));
    ensure!(
        gone.is_empty() || allow_breaks,
        "public items went or changed:\n{gone}{added}If that is meant, run `cargo xtask api --allow-breaks`"
    );
    let text = snapshot::write(&now);
    if check {
        ensure!(text == saved, "{SNAPSHOT} is stale:\n{added}Run `cargo xtask api`");
    } else {
        fs::write(path, text)?;
    }
    println!("{SNAPSHOT}: {} items, {} new, {} gone", now.len(), added.lines().count(), gone.lines().count());
    Ok(())
}

fn listing(sign: char, items: &BTreeSet<String>, except: &BTreeSet<String>) -> String {
    items.difference(except).map(|item| format!("{sign} {item}\n")).collect()
}
