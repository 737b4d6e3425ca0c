//! The releases that are checked, and where their headers and libraries lie.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::header::Source;
use super::shapes::Age;
use super::target::Target;
use crate::packages::{self, System};
use crate::{paths, pinned};

pub struct Library {
    pub name: &'static str,
    prefix: &'static str,
    pub status_type: &'static str,
    file_stem: &'static str,
    dll_stems: &'static [&'static str],
    headers: &'static [&'static str],
}

pub const DRIVER: Library = Library {
    name: "driver",
    prefix: "cu",
    status_type: "CUresult",
    file_stem: "libcuda.so.1",
    dll_stems: &["nvcuda.dll"],
    headers: &["cuda.h", "cudaProfiler.h", "cudaTypedefs.h"],
};
const RUNTIME: Library = Library {
    name: "runtime",
    prefix: "cuda",
    status_type: "cudaError_t",
    file_stem: "libcudart.so",
    dll_stems: &["cudart64_"],
    headers: &["cuda_runtime_api.h", "cuda_profiler_api.h"],
};
const CUSPARSE: Library = Library {
    name: "cusparse",
    prefix: "cusparse",
    status_type: "cusparseStatus_t",
    file_stem: "libcusparse.so",
    dll_stems: &["cusparse64_"],
    headers: &["cusparse.h"],
};
const NVCOMP: Library = Library {
    name: "nvcomp",
    prefix: "nvcomp",
    status_type: "nvcompStatus_t",
    file_stem: "libnvcomp.so",
    dll_stems: &["nvcomp64_", "nvcomp.dll"],
    headers: &["nvcomp.h"],
};

pub struct Release {
    pub library: &'static Library,
    pub version: &'static str,
    toolkit: pinned::Toolkit,
    /// The package that has the library itself. No driver 11.8 or 13.5 is pinned.
    package: Option<&'static str>,
}

const fn release(
    library: &'static Library,
    version: &'static str,
    toolkit: pinned::Toolkit,
    package: Option<&'static str>,
) -> Release {
    Release { library, version, toolkit, package }
}

/// Each library's releases, oldest first.
pub const ALL: &[Release] = &[
    release(&DRIVER, "11.8", pinned::CUDA_11_8, None),
    release(&DRIVER, "12.9", pinned::CUDA_12_9, Some(pinned::DRIVER_12_9)),
    release(&DRIVER, "13.2", pinned::CUDA_13_2, Some(pinned::DRIVER_13_2)),
    release(&DRIVER, "13.5", pinned::CUDA_13_5, None),
    release(&RUNTIME, "11.8", pinned::CUDA_11_8, Some(pinned::CUDA_11_8[0])),
    release(&RUNTIME, "12.9", pinned::CUDA_12_9, Some(pinned::CUDA_12_9[0])),
    release(&RUNTIME, "13.5", pinned::CUDA_13_5, Some(pinned::CUDA_13_5[0])),
    release(&CUSPARSE, "11.7.5", pinned::CUDA_11_8, Some(pinned::CUSPARSE[0])),
    release(&CUSPARSE, "12.5.10", pinned::CUDA_12_9, Some(pinned::CUSPARSE[1])),
    release(&CUSPARSE, "12.9.8", pinned::CUDA_13_5, Some(pinned::CUSPARSE[2])),
    release(&NVCOMP, "4.2.0", pinned::CUDA_12_9, Some(pinned::NVCOMP[0])),
    release(&NVCOMP, "5.3.0", pinned::CUDA_12_9, Some(pinned::NVCOMP[1])),
    release(&NVCOMP, "6.0.0", pinned::CUDA_12_9, Some(pinned::NVCOMP[2])),
    release(&NVCOMP, "6.0.0", pinned::CUDA_13_5, Some(pinned::NVCOMP[3])),
];

impl Release {
    pub fn age(&self) -> Age {
        let newest = ALL.iter().rfind(|other| other.library.name == self.library.name);
        if newest.is_some_and(|newest| newest.version == self.version) { Age::Newest } else { Age::Older }
    }

    /// The modules below `sys` that a user of this release would import: its major's, then those of later minors.
    pub fn modules(&self) -> Vec<String> {
        let name = self.library.name;
        let numbers: Vec<u32> = self.version.split('.').flat_map(str::parse).collect();
        let exists = |module: &String| {
            let path = paths::workspace().join("src/sys").join(name).join(module);
            path.is_dir() || path.with_extension("rs").is_file()
        };
        let path = |module| format!("{name}::{module}");
        let major = Some(format!("v{}", numbers[0])).filter(exists).map_or(name.into(), path);
        let minors = (0..=numbers[1]).map(|minor| format!("v{}_{minor}", numbers[0])).filter(exists).map(path);
        [major].into_iter().chain(minors).collect()
    }

    /// The drivers' packages are pinned for this machine only.
    pub fn is_pinned_for(&self, system: System) -> bool {
        system == System::Host || self.library.name != DRIVER.name || self.package.is_none()
    }

    /// The shared library, if it is in the cache.
    pub fn library_file(&self, system: System) -> Result<Option<PathBuf>> {
        let files = self.own_files(system)?;
        let stems = if system == System::Windows { self.library.dll_stems } else { &[self.library.file_stem] };
        let file = stems.iter().find_map(|stem| file_named(&files, stem));
        ensure!(file.is_some() || files.is_empty(), "its package has no file named {stems:?}");
        Ok(file)
    }

    pub fn source(&self, target: &Target) -> Result<Source> {
        let mut files = self.own_files(target.system)?;
        let mut text: String = self.library.headers.iter().map(|name| format!("#include <{name}>\n")).collect();
        let codecs = files.iter().filter(|file| file.parent().is_some_and(|folder| folder.ends_with("include/nvcomp")));
        for header in codecs.filter(|file| file.extension().is_some_and(|extension| extension == "h")) {
            text += &format!("#include \"{}\"\n", header.display());
        }
        if let Some(header) = file_named(&files, "cusparse.h") {
            text += &half_precision_functions(&fs::read_to_string(header)?);
        }
        let [runtime, headers @ ..] = self.toolkit;
        files.extend(paths::files(&target.system.folder(runtime)?)?);
        for package in headers {
            files.extend(paths::files(&packages::folder(package)?)?);
        }
        let folders = files.iter().filter_map(|file| file.ancestors().find(|folder| folder.ends_with("include")));
        let mut include_folders: Vec<PathBuf> = folders.map(Path::to_owned).collect();
        include_folders.dedup();
        // nvCOMP 4's packages include two headers that they don't ship.
        include_folders.push(paths::workspace().join("xtask/src/abi_check/include"));
        Ok(Source {
            compiler: target.compiler.clone(),
            system: target.system,
            include_folders,
            text,
            prefix: self.library.prefix,
        })
    }

    fn own_files(&self, system: System) -> Result<Vec<PathBuf>> {
        let folder = self.package.map(|package| system.folder(package)).transpose()?.filter(|folder| folder.exists());
        folder.map_or(Ok(Vec::new()), |folder| paths::files(&folder))
    }
}

fn file_named(files: &[PathBuf], start: &str) -> Option<PathBuf> {
    files.iter().find(|file| file.file_name().is_some_and(|name| name.to_string_lossy().starts_with(start))).cloned()
}

/// cuSPARSE declares these for C++ alone, only because C has no `__half`.
fn half_precision_functions(header: &str) -> String {
    let blocks = header.split("#if defined(__cplusplus)").skip(1).filter_map(|rest| rest.split("#endif").next());
    let functions: String = blocks.filter(|block| block.contains("cusparseHprune")).collect();
    format!("#define CUSPARSE_DEPRECATED\ntypedef struct __half __half;\n{functions}")
}
