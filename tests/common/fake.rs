//! Small libraries with NVIDIA's names, for faults that the real ones can't be made to show.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{build_once, native};

/// A library to compile from `fake.c`, which lists the settings that [`define`](Self::define) can change.
#[derive(Clone, Debug)]
pub struct Fake {
    soname: String,
    flags: Vec<String>,
}

impl Fake {
    /// `version` is as the library reports it: 12040 for 12.4.
    pub fn driver(version: u32) -> Self {
        Self::new("DRIVER", "libcuda.so.1".into(), version)
    }

    pub fn runtime(version: u32) -> Self {
        let suffix = if version / 1000 == 11 { ".0" } else { "" };
        Self::new("RUNTIME", format!("libcudart.so.{}{suffix}", version / 1000), version)
    }

    /// `version` is 5300 for 5.3.0.
    pub fn nvcomp(version: u32) -> Self {
        Self::new("NVCOMP", format!("libnvcomp.so.{}", version / 1000), version)
    }

    /// A library that tells its version as cuBLAS does. `version` is 12091 for 12.9.1.
    pub fn property(stem: &str, version: u32) -> Self {
        let fake = Self::other(&format!("lib{stem}.so.{}", version / 1000));
        fake.define("PROPERTY", format!("{stem}GetProperty")).define("NUMBERS", version)
    }

    /// NVML, whose start runs this C statement.
    pub fn nvml(start: &str) -> Self {
        Self::other("libnvidia-ml.so.1").define("TEXT", r#""12.550.163.01""#).define("NVML_START", start)
    }

    /// A library with none of NVIDIA's functions.
    pub fn other(soname: &str) -> Self {
        Self::new("OTHER", soname.into(), 0)
    }

    pub fn define(mut self, name: &str, value: impl Display) -> Self {
        self.flags.push(format!("-D{name}={value}"));
        self
    }

    /// Makes it import another library, by that one's SONAME.
    pub fn needing(mut self, library: &Path) -> Self {
        self.flags.extend(["-Wl,--no-as-needed".into(), library.to_str().unwrap().into()]);
        // A DLL is imported only for the sake of a function.
        if cfg!(windows) { self.define("NEEDED", anchor(library)) } else { self }
    }

    pub fn with_run_path(mut self, folders: &str) -> Self {
        self.flags.push(format!("-Wl,-rpath,{folders}"));
        self
    }

    /// Compiles it into `folder` under its SONAME, and returns the file.
    pub fn build(&self, folder: impl AsRef<Path>) -> PathBuf {
        std::fs::create_dir_all(&folder).unwrap();
        let file = folder.as_ref().join(&self.soname);
        build_once(format!("{self:?}"), &file, || self.compile(&file));
        file
    }

    /// What makes `cc` build a library. A DLL takes its name from its file.
    pub fn library_options(soname: &str) -> [String; 3] {
        ["-shared".into(), "-fPIC".into(), if cfg!(windows) { "-s".into() } else { format!("-Wl,-soname,{soname}") }]
    }

    fn compile(&self, file: &Path) {
        let source = tempfile::Builder::new().suffix(".c").tempfile_in(file.parent().unwrap()).unwrap();
        std::fs::write(&source, include_bytes!("fake.c")).unwrap();
        let mut command = Command::new("cc");
        command.arg(source.path()).args(Self::library_options(&self.soname)).arg(format!("-DANCHOR={}", anchor(file)));
        let status = command.args(&self.flags).arg("-o").arg(file).status().expect("cc");
        assert!(status.success(), "{self:?} doesn't compile");
    }

    fn new(kind: &str, soname: String, version: u32) -> Self {
        Self { soname: native(&soname), flags: Vec::new() }.define(kind, 1).define("VERSION", version)
    }
}

/// A function that only the fake with this file name has.
fn anchor(library: &Path) -> String {
    format!("in_{}", library.file_name().unwrap().to_str().unwrap().replace(['.', '-'], "_"))
}
