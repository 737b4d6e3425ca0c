//! `cargo xtask sanitize`: the loader's tests under AddressSanitizer and ThreadSanitizer, and the safe layers' under the
//! latter.

use anyhow::Result;

use crate::platform::{Target, Toolchain, build_folder, without_c_codecs};
use crate::{commands, packages, pinned};

const LINE_NUMBERS: &str = "-Cdebuginfo=line-tables-only";
const ADDRESS: Target = Target { flags: &["-Zsanitizer=address", LINE_NUMBERS], ..Target::LINUX };
/// It reports races that aren't there unless it sees the standard library's locks.
const THREAD: Target = Target::from_source(Target::LINUX.triple, &["-Zsanitizer=thread", LINE_NUMBERS]);

const LOADER: &[&str] = &["--no-default-features", "--lib", "--test=loading"];
const LAYERS: &[&str] = &["--features=collective", "--test=faults"];

pub fn run() -> Result<()> {
    let toolchain = Toolchain::fetch()?;
    pinned::fetch(pinned::Extent::USUAL)?;

    // NVIDIA's libraries, `dlerror` and the tests' own helpers all leave memory behind.
    test(&toolchain, ADDRESS, ("ASAN_OPTIONS", "detect_leaks=0"), LOADER, &[])?;
    println!("AddressSanitizer: no report from the unit tests or the loading tests");

    // By default each child would sleep before it exits.
    let options = ("TSAN_OPTIONS", "atexit_sleep_ms=0");
    // Reading damaged files takes minutes under it, and so does failing each call in turn.
    test(&toolchain, THREAD, options, LOADER, &["--skip=vet::"])?;
    test(&toolchain, THREAD, options, LAYERS, &["--skip=no_failing_call", "--skip=real::"])?;
    println!("ThreadSanitizer: no report from the unit tests, the loading tests or the safe layers");
    Ok(())
}

fn test(
    toolchain: &Toolchain,
    sanitizer: Target,
    (variable, options): (&str, &str),
    selection: &[&str],
    filter: &[&str],
) -> Result<()> {
    let command = || {
        let mut cargo = sanitizer.cargo(toolchain, "test")?;
        // A folder of its own lets it run beside the other targets' checks.
        cargo.env("CARGO_TARGET_DIR", build_folder("sanitizers"));
        cargo.env("RUSTC_BOOTSTRAP", "1").env("CUSHIM_TEST_PACKAGES", packages::cache()?);
        // One test runs out of address space on purpose.
        cargo.env(variable, format!("{options}:allocator_may_return_null=1"));
        cargo.args(["--package=cushim", "--no-fail-fast"]).args(selection).args(without_c_codecs(sanitizer.triple));
        // Those tests build programs of their own, which no sanitizer would see.
        cargo.args(["--", "--include-ignored", "--skip=programs::"]).args(filter);
        Ok(cargo)
    };
    commands::test(command, commands::Tests::InEachBinary)
}
