//! `CUSHIM_PRETEND`: lowers a library's reported version, so that programs can test their fallbacks.

use super::settings::variable;
use super::{Loaded, shown, supports};
use crate::{Error, ErrorKind, Library, Version};

/// Runs `load` if the setting is well formed, and lowers the version of what it loads.
pub fn around(library: Library, load: impl FnOnce() -> Result<Loaded, Error>) -> Result<Loaded, Error> {
    let setting = variable("CUSHIM_PRETEND").unwrap_or_default();
    let refuse = |fault: &str| {
        let message = format!("CUSHIM_PRETEND is \"{}\", in which one entry {fault}", shown(&setting));
        Error::with_remedy(ErrorKind::BadSetting, message, "write it as driver=11.8,cusparse=12.1.0, or unset it")
    };
    let wanted = wanted(&setting.to_string_lossy(), library).map_err(refuse)?;
    let mut loaded = load()?;
    if let Some(wanted) = wanted.filter(|wanted| *wanted < loaded.version) {
        // The older major's forms would be offered, and they don't fit the real library.
        if matches!(library, Library::Runtime | Library::Nvcomp) && wanted.major() != loaded.version.major() {
            let message = format!("CUSHIM_PRETEND asks for {library} {wanted}, whose signatures differ: {loaded}");
            return Err(Error::with_remedy(ErrorKind::BadSetting, message, "stay within the installed major"));
        }
        loaded.version = wanted;
        if library == Library::Driver {
            loaded.cuda_major = Some(wanted.major());
        }
    }
    Ok(loaded)
}

/// The version that `setting` gives `library`. Every entry is checked, so that a slip anywhere shows at once.
fn wanted(setting: &str, library: Library) -> Result<Option<Version>, &'static str> {
    let mut wanted = None;
    for entry in setting.as_bytes().split(|byte| b",;\n".contains(byte)).filter(|entry| !entry.trim_ascii().is_empty())
    {
        let at = entry.iter().position(|byte| b"=:".contains(byte)).ok_or("is not LIBRARY=VERSION")?;
        let named = entry.get(..at).and_then(Library::named).ok_or("names no library")?;
        let version =
            named.read_version(entry.get(at + 1..).and_then(|rest| str::from_utf8(rest).ok()).unwrap_or(""))?;
        if !supports(named, version) {
            return Err("is older than cushim supports, or of a major that it doesn't know");
        }
        if named == library && wanted.replace(version).is_some_and(|earlier| earlier != version) {
            return Err("contradicts another");
        }
    }
    Ok(wanted)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn setting_is_read_as_people_type_it() {
        for setting in ["driver=11.8", " cuSPARSE = 12.1.0 , Driver = 11080,\r\n", "cuda:v11.8;driver=11.8"] {
            assert_eq!(wanted(setting, Library::Driver), Ok(Some(Version::new(11, 8))), "{setting:?}");
        }
        for setting in ["", " ", "nvcomp=5"] {
            assert_eq!(wanted(setting, Library::Driver), Ok(None), "{setting:?}");
        }
    }

    #[test]
    fn slip_in_any_entry_is_refused() {
        for setting in
            ["11.8", "driver=", "cublas=12", "driver=520.61", "nvcomp=3", "driver=11,8", "driver=11.8,driver=12"]
        {
            assert!(wanted(setting, Library::Driver).is_err(), "{setting:?}");
        }
    }
}
