//! Releases read each other's chunks, through the folder `CUSHIM_TEST_EXCHANGE`: `RELEASE/CODEC/INDEX`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, io, process, thread};

use cushim::compress::Codec;

use crate::codecs::release;
use crate::data::*;
use crate::fixture::*;

const FOLDER: &str = "CUSHIM_TEST_EXCHANGE";
const CHILD_READS: &str = "CUSHIM_TEST_EXCHANGE_CHILD";
const OWN_NAMES: [&str; 4] = ["GDeflate", "ANS", "Bitcomp", "Cascaded"];
/// By the child's exit code, from [`FIRST_CODE`] on.
const VERDICTS: [&str; 3] = ["ok", "wrong", "failed"];
const FIRST_CODE: i32 = 40;

fn place(release: &Path, codec: Codec) -> PathBuf {
    release.join(format!("{codec:?}"))
}

/// The name and folder of each release that wrote this codec.
fn writers(folder: &Path, codec: Codec) -> Vec<(String, PathBuf)> {
    let entries = folder.read_dir().unwrap().map(Result::unwrap);
    let releases = entries.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()));
    releases.filter(|(_, path)| place(path, codec).is_dir()).collect()
}

fn write(rig: &mut Rig, release: &Path) -> Checked {
    let (data, chunks) = sample(unit(rig.codec));
    let (compressed, place) = (rig.compress(&data, &chunks)?, place(release, rig.codec));
    fs::create_dir_all(&place)?;
    for (index, chunk) in compressed.iter().enumerate() {
        fs::write(place.join(index.to_string()), chunk)?;
    }
    Ok(())
}

/// # Safety
/// The installed release understands what `release` wrote.
unsafe fn read(rig: &mut Rig, release: &Path) -> Checked {
    let ((data, chunks), place) = (sample(unit(rig.codec)), place(release, rig.codec));
    let compressed = (0..chunks.len()).map(|index| fs::read(place.join(index.to_string())));
    // SAFETY: `write` made the chunks of the same sample, and the caller answers for their format.
    unsafe { rig.reads(&compressed.collect::<Result<Vec<_>, _>>()?, &pieces(&data, &chunks)) }
}

#[test]
#[ignore = "needs a GPU"]
fn standard_chunks_of_every_release_are_read() {
    let (cases, temporary) = (Cases::new(), tempfile::tempdir().unwrap());
    let folder = env::var_os(FOLDER).map_or(temporary.path().to_owned(), PathBuf::from);
    let ours = folder.join(release().to_string());
    cases.each(formats().into_iter().filter(|codec| !place(&ours, *codec).exists()), |rig| write(rig, &ours));
    cases.each(STANDARD, |rig| {
        for (writer, path) in writers(&folder, rig.codec) {
            // SAFETY: these formats are standards.
            cases.check(rig.codec, &format!("from {writer}"), || unsafe { read(rig, &path) });
        }
        Ok(())
    });
}

fn verdict_of_child(test: &str, index: usize, release: &Path) -> &'static str {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args([test, "--exact", "--ignored"]).env(CHILD_READS, format!("{index}:{}", release.display()));
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let deadline = Instant::now() + Duration::from_secs(5);
    while Instant::now() < deadline {
        if let Some(status) = child.try_wait().unwrap() {
            let verdict = (FIRST_CODE..).zip(VERDICTS).find(|(code, _)| status.code() == Some(*code));
            return verdict.map_or("crashed", |(_, verdict)| verdict);
        }
        thread::sleep(Duration::from_millis(10));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    "crashed (no answer in 5 s)"
}

/// A measurement: NVIDIA promises nothing here, so any verdict passes. The bundle runs it only when asked to.
#[test]
#[ignore = "needs a GPU"]
fn nvidias_own_formats_are_tried_across_releases_on_purpose() {
    if let Ok(task) = env::var(CHILD_READS) {
        let (index, release) = task.split_once(':').unwrap();
        let mut rig = Rig::new(NVIDIAS_OWN[index.parse::<usize>().unwrap()]).unwrap();
        // SAFETY: not known, which is why this process does nothing else and is killed if it hangs.
        let result = unsafe { read(&mut rig, Path::new(release)) };
        process::exit(FIRST_CODE + result.map_or_else(|why| if why.is::<cushim::Error>() { 2 } else { 1 }, |()| 0));
    }
    // Past the harness, which hides what a passing test prints.
    #[allow(clippy::explicit_write, reason = "the harness would capture `eprintln!`")]
    let say = |line: &str| writeln!(io::stderr(), "cross-version: {line}").unwrap();
    if env::var_os("CUSHIM_TEST_EXCHANGE_OWN").is_none() {
        return say("not tried, because CUSHIM_TEST_EXCHANGE_OWN isn't set");
    }
    let folder = PathBuf::from(env::var_os(FOLDER).expect("CUSHIM_TEST_EXCHANGE names the folder"));
    let (test, ours) = (thread::current().name().unwrap().to_owned(), release().to_string());
    for (index, (codec, name)) in NVIDIAS_OWN.into_iter().zip(OWN_NAMES).enumerate() {
        let writers = writers(&folder, codec);
        assert!(!writers.is_empty(), "no release has written {name}");
        for (writer, path) in writers.iter().filter(|(writer, _)| *writer != ours) {
            say(&format!("{name} {writer} -> {ours}: {}", verdict_of_child(&test, index, path)));
        }
    }
}
