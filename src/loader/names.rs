//! What the libraries' files are called.

use super::name::Name;
use crate::Library;

/// The family of operating system, which settles file names and formats.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    Linux,
    Windows,
}

/// The names of the supported releases, newest first.
#[inline(never)]
pub fn supported(library: Library, platform: Platform) -> Vec<Name> {
    let mut names = Vec::new();
    for release in library.releases().iter().rev() {
        let name = of_major(library, release.major(), platform);
        if names.last() != Some(&name) {
            names.push(name);
        }
    }
    if (library, platform) == (Library::Nvcomp, Platform::Windows) {
        // Release 4's pip package has no version in the name.
        names.push(unversioned(library, platform));
    }
    names
}

/// The supported names, then those of the majors on either side: finding one explains more than "not found".
#[inline(never)]
pub fn all(library: Library, platform: Platform) -> Vec<Name> {
    let mut names = supported(library, platform);
    for major in majors(library) {
        let name = of_major(library, major, platform);
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// The supported majors, and those on either side.
pub fn majors(library: Library) -> std::ops::Range<u32> {
    match library.releases() {
        [oldest, .., newest] => oldest.major() - 1..newest.major() + 3,
        _ => 0..0,
    }
}

/// The name that the system loader knows a release by.
#[inline(never)]
pub fn of_major(library: Library, major: u32, platform: Platform) -> Name {
    let stem = stem(library);
    Name::new(match (platform, library, major) {
        (Platform::Linux, Library::Driver, _) => b"libcuda.so.1",
        (Platform::Linux, Library::Runtime, 10) => b"libcudart.so.10.2",
        (Platform::Linux, Library::Runtime, 11) => b"libcudart.so.11.0",
        (Platform::Linux, ..) => return Name::format(format_args!("lib{stem}.so.{major}")),
        (Platform::Windows, Library::Driver, _) => b"nvcuda.dll",
        (Platform::Windows, Library::Runtime, 10) => b"cudart64_102.dll",
        (Platform::Windows, Library::Runtime, 11) => b"cudart64_110.dll",
        (Platform::Windows, ..) => return Name::format(format_args!("{stem}64_{major}.dll")),
    })
}

/// The name that linkers use.
#[inline(never)]
pub fn unversioned(library: Library, platform: Platform) -> Name {
    let (prefix, suffix) = if platform == Platform::Linux { ("lib", "so") } else { ("", "dll") };
    Name::format(format_args!("{prefix}{}.{suffix}", stem(library)))
}

/// The library whose SONAME this is, of whatever release.
pub fn owner_of(soname: &str) -> Option<Library> {
    Library::ALL.iter().copied().find(|&library| soname.starts_with(&*unversioned(library, Platform::Linux)))
}

/// Whether `name` is the driver. Windows ignores letter case.
pub fn is_driver(name: &str) -> bool {
    name == "libcuda.so.1" || name.eq_ignore_ascii_case("nvcuda.dll")
}

/// Whether `name` is nvJitLink, which cuSPARSE 12.0 to 12.6 need in order to load.
pub fn is_jit_link(name: &str) -> bool {
    starts_with_any_case(name, "nvJitLink")
}

/// Whether `name` looks like one of NVIDIA's. Another's that is taken for one is vetted too, and on Windows found on `PATH`.
pub fn may_be_nvidias(name: &str) -> bool {
    starts_with_any_case(name, "cu") || starts_with_any_case(name, "nv")
}

/// Linux's `lib` doesn't count.
fn starts_with_any_case(name: &str, start: &str) -> bool {
    name.strip_prefix("lib").unwrap_or(name).get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start))
}

fn stem(library: Library) -> &'static str {
    match library {
        Library::Driver => "cuda",
        Library::Runtime => "cudart",
        Library::Cusparse | Library::Nvcomp => library.name(),
    }
}
