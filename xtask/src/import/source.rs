//! Finds one release's headers and library in its package, and parses the headers.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clang::diagnostic::Severity;
use clang::{Entity, Index, TranslationUnit, Unsaved};
use object::Object;

use crate::packages::pip;
use crate::paths::files;

const RUNTIME_HEADERS: [&str; 6] = [
    "cuda_runtime_api.h",
    "cuda_profiler_api.h",
    "driver_types.h",
    "library_types.h",
    "surface_types.h",
    "texture_types.h",
];

/// cuSPARSE declares its half-precision functions for C++ only, and needs no more of `__half` than its size.
const HALF: &str = "#define __CUDA_FP16_H__\ntypedef struct { unsigned short bits; } __half;\n";

pub struct Source {
    pub library: &'static str,
    files: Vec<PathBuf>,
    /// The headers whose every declaration is bound. Others lend only the types that these use.
    own_headers: Vec<PathBuf>,
    include_folders: Vec<PathBuf>,
}

impl Source {
    pub fn fetch(library: &'static str, requirement: &str, support: &[PathBuf]) -> Result<Self> {
        let package = pip(requirement)?;
        let mut include_folders = vec![include_folder(&package)?];
        for folder in support {
            include_folders.push(include_folder(folder)?);
        }
        let find = |name: &str| {
            let mut paths = include_folders.iter().map(|folder| folder.join(name));
            paths.find(|path| path.exists()).with_context(|| format!("{requirement} has no {name}"))
        };
        let files = files(&package)?;
        let own_headers = match library {
            "driver" => vec![find("cuda.h")?],
            "runtime" => RUNTIME_HEADERS.into_iter().map(find).collect::<Result<_>>()?,
            "cusparse" => vec![find("cusparse.h")?],
            _ => {
                let codecs = include_folders[0].join("nvcomp");
                let is_c_header = |path: &&PathBuf| path.extension().is_some_and(|extension| extension == "h");
                let headers = files.iter().filter(is_c_header).filter(|path| path.parent() == Some(&codecs));
                [find("nvcomp.h")?].into_iter().chain(headers.cloned()).collect()
            }
        };
        Ok(Self { library, files, own_headers, include_folders })
    }

    /// Parses the headers with `before` and `after` around them.
    pub fn parse<'i>(&self, index: &'i Index, before: &str, after: &str) -> Result<TranslationUnit<'i>> {
        let (language, prelude) = if self.library == "cusparse" { ("-xc++", HALF) } else { ("-xc", "") };
        let includes: String = self.own_headers.iter().map(|path| format!("#include {path:?}\n")).collect();
        let mut unsaved = vec![Unsaved::new("/cushim/main.c", format!("{before}\n{prelude}{includes}{after}"))];
        // The packages of nvCOMP 4.0 to 5.0 include two headers that they don't ship.
        let lacking = [("nvcomp/version.h", ""), ("nvcomp_export.h", "#define NVCOMP_EXPORT\n")];
        for (name, text) in lacking {
            let path = self.include_folders[0].join(name);
            if self.library == "nvcomp" && !path.exists() {
                unsaved.push(Unsaved::new(path, text));
            }
        }
        let mut arguments = vec![language.to_owned(), "-w".to_owned(), "-ferror-limit=0".to_owned()];
        arguments.extend(self.include_folders.iter().map(|folder| format!("-I{}", folder.display())));
        let mut parser = index.parser("/cushim/main.c");
        Ok(parser.arguments(&arguments).unsaved(&unsaved).detailed_preprocessing_record(true).parse()?)
    }

    /// As `parse`, but any error fails: clang would carry on with `int` for what it doesn't know.
    pub fn parse_strictly<'i>(&self, index: &'i Index, before: &str, after: &str) -> Result<TranslationUnit<'i>> {
        let unit = self.parse(index, before, after)?;
        if let Some(error) = unit.get_diagnostics().iter().find(|found| found.get_severity() >= Severity::Error) {
            bail!("{error}");
        }
        Ok(unit)
    }

    pub fn owns(&self, entity: &Entity) -> bool {
        position(entity).is_some_and(|(path, _)| self.own_headers.contains(&path))
    }

    /// The names that the release's library exports. The driver is in no package, so it has no list.
    pub fn exports(&self) -> Result<Option<BTreeSet<String>>> {
        let prefix = match self.library {
            "driver" => return Ok(None),
            "runtime" => "libcudart.so.".to_owned(),
            name => format!("lib{name}.so."),
        };
        let is_library = |path: &&PathBuf| path.file_name().is_some_and(|n| n.to_string_lossy().starts_with(&prefix));
        let path = self.files.iter().find(is_library).with_context(|| format!("the package has no {prefix}*"))?;
        let bytes = object::ReadCache::new(fs::File::open(path)?);
        let file = object::File::parse(&bytes)?;
        let defined = file.dynamic_symbols().filter(object::ObjectSymbol::is_definition);
        Ok(Some(
            defined.map(|symbol| object::ObjectSymbol::name(&symbol).map(str::to_owned)).collect::<Result<_, _>>()?,
        ))
    }
}

/// The file and line of a declaration, outside any macro.
pub fn position(entity: &Entity) -> Option<(PathBuf, usize)> {
    let location = entity.get_location()?.get_expansion_location();
    Some((location.file?.get_path(), location.line as usize))
}

/// A unit's top-level declarations and macros, including those inside `extern "C"`.
pub fn declarations<'u>(unit: &'u TranslationUnit) -> Vec<Entity<'u>> {
    fn unwrap(entity: Entity<'_>) -> Vec<Entity<'_>> {
        use clang::EntityKind::{LinkageSpec, TranslationUnit, UnexposedDecl};
        match entity.get_kind() {
            TranslationUnit | LinkageSpec | UnexposedDecl => {
                entity.get_children().into_iter().flat_map(unwrap).collect()
            }
            _ => vec![entity],
        }
    }
    unwrap(unit.get_entity())
}

fn include_folder(package: &Path) -> Result<PathBuf> {
    let mut folders = fs::read_dir(package.join("nvidia"))?.flatten().map(|entry| entry.path().join("include"));
    folders.find(|folder| folder.is_dir()).with_context(|| format!("{} has no headers", package.display()))
}
