//! Hundreds of scenes want the same few fakes, and compiling one takes longer than most tests.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};

/// Gives `file` the bytes that `compile` writes there. Only this process's first call with `recipe` compiles, so
/// `recipe` must name all that those bytes depend on.
pub fn build_once(recipe: String, file: &Path, compile: impl FnOnce()) {
    static BUILT: Mutex<BTreeMap<String, Arc<OnceLock<Vec<u8>>>>> = Mutex::new(BTreeMap::new());
    let slot = BUILT.lock().unwrap().entry(recipe).or_default().clone();
    let bytes = slot.get_or_init(|| {
        compile();
        fs::read(file).unwrap()
    });
    // As a linker does, so that a link to an earlier file, or a process that has loaded it, keeps that one.
    _ = fs::remove_file(file);
    fs::write(file, bytes).unwrap();
}
