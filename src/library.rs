//! The libraries that cushim binds.

use std::fmt;
use std::str::FromStr;

use crate::{Error, ErrorKind, Version, releases};

/// One of NVIDIA's libraries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Library {
    /// The CUDA driver: `libcuda.so.1` or `nvcuda.dll`.
    Driver,
    /// The CUDA runtime, also called cudart.
    Runtime,
    /// cuSPARSE, for sparse linear algebra.
    Cusparse,
    /// nvCOMP, for compression.
    Nvcomp,
}

impl Library {
    /// Every library, the driver first.
    pub const ALL: &'static [Self] = &[Self::Driver, Self::Runtime, Self::Cusparse, Self::Nvcomp];

    /// The lower-case name used in settings, in JSON and for the library's module in [`sys`](crate::sys).
    pub const fn name(self) -> &'static str {
        match self {
            Self::Driver => "driver",
            Self::Runtime => "runtime",
            Self::Cusparse => "cusparse",
            Self::Nvcomp => "nvcomp",
        }
    }

    /// Reads a version of this library as people write it: `12.4`, `v12.4`, a package's `12.4.127`, or the `12040` that
    /// its version function gives.
    ///
    /// The driver's version is that of the CUDA it supports, so a release such as `550.54` is an error that says so.
    ///
    /// ```
    /// use cushim::Library;
    ///
    /// assert_eq!(Library::Driver.parse_version("12040")?.to_string(), "12.4");
    /// assert_eq!(Library::Nvcomp.parse_version("5300")?.to_string(), "5.3.0");
    /// assert!(Library::Driver.parse_version("550.54").is_err());
    /// # Ok::<(), cushim::Error>(())
    /// ```
    pub fn parse_version(self, text: &str) -> Result<Version, Error> {
        self.read_version(text).map_err(|fault| Error::new(ErrorKind::InvalidInput, format!("{text:?} {fault}")))
    }

    /// As `parse_version`, with only the end of a sentence for an error, which is all that a setting needs.
    pub(crate) fn read_version(self, text: &str) -> Result<Version, &'static str> {
        let typed = Version::from_typed(text).ok_or("is not a version such as 12.4 or 12.5.10")?;
        let has_patch = matches!(self, Self::Cusparse | Self::Nvcomp);
        let version = match (typed.major(), typed.minor()) {
            (number @ 1000..100_000, 0) if has_patch || number % 10 == 0 => self.decode_version(number),
            (100..1000, _) => {
                return Err(
                    "is a driver release, not a version of the library: the driver's version is that of the CUDA \
                            it supports, such as 12.4, which nvidia-smi shows as \"CUDA Version\"",
                );
            }
            (1000.., _) => return Err("is not a version such as 12.4 or 12040"),
            (major, minor) if has_patch => Version::with_patch(major, minor, typed.patch()),
            (major, minor) => Version::new(major, minor),
        };
        if self == Self::Cusparse && !self.knows_major(version.major()) && Self::Runtime.knows_major(version.major()) {
            return Err(
                "is a version of CUDA, and cuSPARSE has its own: CUDA 12 has cuSPARSE 12.0 to 12.5, and CUDA 13 \
                        has 12.6 and later",
            );
        }
        Ok(version)
    }

    /// The version that the library's own version function means by `number`.
    pub(crate) fn decode_version(self, number: u32) -> Version {
        let (major, rest) = (number / 1000, number % 1000);
        match self {
            Self::Driver | Self::Runtime => Version::new(major, rest / 10),
            Self::Cusparse | Self::Nvcomp => Version::with_patch(major, rest / 100, rest % 100),
        }
    }

    /// As `from_str`, with no error to word: settings have their own, and every program links this.
    #[inline(never)]
    pub(crate) fn named(text: &[u8]) -> Option<Self> {
        let text = text.trim_ascii();
        let name = text
            .split_at_checked(3)
            .filter(|(start, _)| start.eq_ignore_ascii_case(b"lib"))
            .map_or(text, |(_, rest)| rest);
        let others = [("cuda", Self::Driver), ("nvcuda", Self::Driver), ("cudart", Self::Runtime)];
        let mut names = Self::ALL.iter().map(|&library| (library.name(), library)).chain(others);
        names.find(|(known, _)| known.as_bytes().eq_ignore_ascii_case(name)).map(|(_, library)| library)
    }

    /// The oldest known release, and the newest known major.
    pub(crate) fn known_span(self) -> (Version, u32) {
        let releases = self.releases();
        (releases[0], releases[releases.len() - 1].major())
    }

    pub(crate) fn knows_major(self, major: u32) -> bool {
        self.releases().iter().any(|known| known.major() == major)
    }

    /// The releases that cushim's table was read from, oldest first. Of later ones it knows nothing new.
    pub const fn releases(self) -> &'static [Version] {
        match self {
            Self::Driver => releases::DRIVER,
            Self::Runtime => releases::RUNTIME,
            Self::Cusparse => releases::CUSPARSE,
            Self::Nvcomp => releases::NVCOMP,
        }
    }
}

impl fmt::Display for Library {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Library {
    type Err = Error;

    /// Reads a library's name in any letter case. `cuda`, `cudart` and a leading `lib` are accepted too.
    fn from_str(text: &str) -> Result<Self, Error> {
        Self::named(text.trim().as_bytes()).ok_or_else(|| {
            let message = format!("{text:?} is not a library: expected driver, runtime, cusparse or nvcomp");
            Error::new(ErrorKind::InvalidInput, message)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Library::*;

    #[test]
    fn versions_are_read_in_every_form_that_people_meet() {
        for (library, text, version) in [
            (Driver, " 12040\r\n", "12.4"),
            (Driver, "V12.4.1", "12.4"),
            (Driver, "12", "12.0"),
            (Runtime, "12.9.79", "12.9"),
            (Cusparse, "12510", "12.5.10"),
            (Cusparse, "12.5.10.65", "12.5.10"),
            (Nvcomp, "5.3", "5.3.0"),
        ] {
            assert_eq!(library.parse_version(text).unwrap().to_string(), version);
        }
    }

    #[test]
    fn another_kind_of_number_is_explained() {
        for (library, text, hint) in [
            (Driver, "550.54", "driver release"),
            (Runtime, "575.57.08", "driver release"),
            (Driver, "470", "driver release"),
            (Cusparse, "13.0", "cuSPARSE has its own"),
            (Driver, "12040.1", "not a version"),
            (Driver, "1204", "not a version"),
            (Driver, "12,4", "not a version"),
        ] {
            let error = library.parse_version(text).unwrap_err().to_string();
            assert!(error.contains(text) && error.contains(hint), "{error}");
        }
    }
}
