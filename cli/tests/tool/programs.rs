//! Builds the files that the tests load and audit.

use std::env::consts::{ARCH, EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::common::{Fake, Scene};

pub fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn compile(scene: &Scene, name: &str, source: &str, arguments: &[&str]) -> PathBuf {
    fs::write(scene.path("source.c"), source).unwrap();
    succeed(scene.command("cc").args(["-fPIC", "source.c", "-o"]).arg(scene.path(name)).args(arguments));
    scene.path(name)
}

/// Makes `program.exe`, stripped, which calls these functions of `library`.
pub fn link(scene: &Scene, library: &Path, functions: &[&str], preamble: &str) {
    let calls: String = functions.iter().map(|name| format!("int {name}(void); {name}();")).collect();
    let source = format!("{preamble}\nint main(void) {{ {calls} }}");
    compile(scene, "program.exe", &source, &["-s", library.to_str().unwrap()]);
}

/// A library to link to, which only has the names.
pub fn link_stub(scene: &Scene, soname: &str, functions: &[&str]) -> PathBuf {
    let source: String = functions.iter().map(|name| format!("int {name}(void) {{ return 0; }}")).collect();
    compile_library(scene, "stubs", soname, &source)
}

pub fn compile_library(scene: &Scene, folder: &str, soname: &str, source: &str) -> PathBuf {
    compile(scene, &format!("{folder}/{soname}"), source, &Fake::library_options(soname).each_ref().map(String::as_str))
}

/// The `raw_launch` example with a use of `has!` added, optimised and stripped.
pub fn cushim_example(flags: &[&str]) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let package = Path::new(env!("CARGO_TARGET_TMPDIR")).join("example");
    fs::create_dir_all(package.join("src")).unwrap();
    let dependency = format!("cushim = {{ path = {root:?}, default-features = false }}");
    let manifest = format!("[workspace]\n[package]\nname = 'example'\nedition = '2024'\n[dependencies]\n{dependency}");
    fs::write(package.join("Cargo.toml"), manifest).unwrap();
    fs::copy(root.join("Cargo.lock"), package.join("Cargo.lock")).unwrap();
    fs::copy(root.join("examples/saxpy.ptx"), package.join("src/saxpy.ptx")).unwrap();
    let source = include_str!("../../../examples/raw_launch.rs");
    let asking =
        source.replace("match cushim::init()", "dbg!(cushim::has!(driver::cuGraphAddNode)); match cushim::init()");
    assert_ne!(asking, source);
    fs::write(package.join("src/main.rs"), asking).unwrap();

    let triple = format!("{ARCH}-{}", if cfg!(windows) { "pc-windows-msvc" } else { "unknown-linux-gnu" });
    // Under Wine, the cargo that built this test can't be waited for.
    let mut cargo = Command::new(if cfg!(windows) { "cargo" } else { env!("CARGO") });
    cargo.current_dir(&package).args([
        "rustc",
        "--release",
        "--offline",
        "--target-dir",
        "target",
        "--target",
        &triple,
        "--",
    ]);
    succeed(cargo.arg("-Cstrip=symbols").args(flags));
    package.join(format!("target/{triple}/release/example{EXE_SUFFIX}"))
}

/// A 64-bit PE file with one import and one delay import, each a DLL and a function.
pub fn windows_program(import: [&str; 2], delayed: [&str; 2]) -> Vec<u8> {
    let mut file = vec![0; 0x800];
    let mut words = |at: usize, words: &[u32]| {
        let bytes: Vec<_> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
        file[at..][..bytes.len()].copy_from_slice(&bytes);
    };
    let (optional_header, directories, section) = (0x58, 0xc8, 0x148);
    words(0, &[u32::from_le_bytes(*b"MZ\0\0")]);
    words(0x3c, &[0x40, u32::from_le_bytes(*b"PE\0\0"), 0x0001_8664, 0, 0, 0, 0x0022_00f0]);
    words(optional_header, &[0x20b]);
    words(directories - 4, &[16, 0, 0, 0x200, 40]);
    words(directories + 13 * 8, &[0x240, 64]);
    // Addresses equal file offsets.
    words(section + 8, &[0x600, 0x200, 0x600, 0x200]);
    words(0x200, &[0x300, 0, 0, 0x400, 0x300]);
    words(0x240, &[1, 0x600, 0x380, 0x340, 0x340]);
    words(0x300, &[0x500 - 2]);
    words(0x340, &[0x700 - 2]);
    for (at, name) in (0x400..).step_by(0x100).zip([import, delayed].concat()) {
        file[at..][..name.len()].copy_from_slice(name.as_bytes());
    }
    file
}
