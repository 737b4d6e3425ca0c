//! Where libraries are found, and what becomes of bad copies.

use std::fs;
#[cfg(unix)]
use std::os::unix::fs::symlink;
use std::path::Path;

use cushim::ErrorKind::{self, *};
use cushim::Library::{Driver, Nvcomp, Runtime};

use crate::common::system::LIBRARY_PATH;
use crate::common::{Fake, Scene, each_in_fresh_process, in_fresh_process, native};
use crate::{refused, runtime_device_count, runtime_version_call, version};

const BAD_COPIES: &[(&str, ErrorKind)] = &[
    ("empty", Damaged),
    ("text", Damaged),
    ("truncated", Damaged),
    ("zeroed tail", Damaged),
    #[cfg(unix)]
    ("fifo", Damaged),
    #[cfg(unix)]
    ("broken link", Damaged),
    #[cfg(unix)]
    ("link loop", Damaged),
    ("folder", Damaged),
    ("32-bit", WrongArchitecture),
    ("other processor", WrongArchitecture),
    ("stub", Stub),
    ("no functions", WrongLibrary),
    ("runtime", WrongLibrary),
    ("lost dependency", MissingDependency),
];

fn plant_bad_driver(scene: &Scene, flaw: &str) {
    let path = scene.path("bad/libcuda.so.1");
    let edit = |change: fn(&mut Vec<u8>)| {
        let mut bytes = fs::read(Fake::driver(12000).build(scene.path("bad"))).unwrap();
        change(&mut bytes);
        fs::write(&path, bytes).unwrap();
    };
    let build = |fake: Fake| fs::rename(fake.build(scene.path("build")), &path).unwrap();
    match flaw {
        "empty" => fs::write(&path, "").unwrap(),
        "text" => fs::write(&path, "INPUT(libcuda.so.1.1)").unwrap(),
        "truncated" => edit(|bytes| bytes.truncate(5000)),
        "zeroed tail" => edit(|bytes| bytes[5000..].fill(0)),
        #[cfg(unix)]
        "fifo" => assert!(std::process::Command::new("mkfifo").arg(&path).status().unwrap().success()),
        #[cfg(unix)]
        "broken link" => symlink("libcuda.so.535.0", &path).unwrap(),
        #[cfg(unix)]
        "link loop" => symlink("libcuda.so.1", &path).unwrap(),
        "folder" => fs::create_dir(&path).unwrap(),
        "32-bit" if cfg!(windows) => edit(|bytes| set_pe_machine(bytes, 0x14c)),
        "other processor" if cfg!(windows) => edit(|bytes| set_pe_machine(bytes, 0xaa64)),
        "32-bit" => edit(|bytes| bytes[4] = 1),
        "other processor" => edit(|bytes| bytes[18] = 21),
        "stub" => build(Fake::driver(0).define("VERSION_STATUS", 34)),
        "no functions" => build(Fake::other("libcuda.so.1")),
        "runtime" => build(Fake::runtime(12040)),
        "lost dependency" => build(Fake::driver(12000).needing(&Fake::other("liblost.so").build(scene.path("lost")))),
        _ => unreachable!("{flaw}"),
    }
}

fn set_pe_machine(bytes: &mut [u8], machine: u16) {
    let header = usize::from(bytes[60]);
    bytes[header + 4..][..2].copy_from_slice(&machine.to_le_bytes());
}

#[test]
fn bad_copy_does_not_hide_the_good_driver() {
    each_in_fresh_process(
        BAD_COPIES,
        |scene, (flaw, _)| {
            plant_bad_driver(scene, flaw);
            Fake::driver(12040).build(scene.path("good"));
            scene.set_library_path(&["bad", "bad", "good"]).set("CUSHIM_DISABLE", "runtime,cusparse,nvcomp");
        },
        |scene, &(_, kind)| {
            assert_eq!(Driver.path().unwrap(), scene.path("good/libcuda.so.1"));
            assert_eq!(version(Driver).unwrap(), "12.4");
            assert_eq!(refused(Driver), [kind]);
        },
    );
}

#[test]
fn bad_copy_alone_is_named_with_its_fault_and_a_remedy() {
    each_in_fresh_process(
        BAD_COPIES,
        |scene, (flaw, _)| {
            plant_bad_driver(scene, flaw);
            scene.set("CUSHIM_DRIVER", "bad");
        },
        |_, &(_, kind)| {
            let why = cushim::init().unwrap_err();
            assert_eq!(why.kind(), kind);
            assert!(why.to_string().contains(&native("bad/libcuda.so.1")) && why.remedy().is_some(), "{why:?}");
        },
    );
}

#[test]
fn refused_copy_is_closed_before_the_next_is_opened() {
    in_fresh_process(
        |scene| {
            plant_bad_driver(scene, "stub");
            Fake::driver(12040).build(scene.path("good"));
            scene.set_library_path(&["bad", "good"]);
        },
        |scene| {
            Driver.version().unwrap();
            assert_eq!(scene.events(), ["open", "cuDriverGetVersion", "close", "open", "cuDriverGetVersion"]);
        },
    );
}

#[test]
#[cfg(unix)]
fn copy_in_the_process_wins_whatever_its_file_is_called_and_even_once_that_is_gone() {
    in_fresh_process(
        |scene| {
            let held = scene.path("held.so");
            fs::rename(Fake::driver(12020).build(scene.path("build")), &held).unwrap();
            Fake::driver(12040).build(scene.path("other"));
            scene.preload(held).set_library_path(&["other"]);
        },
        |scene| {
            fs::remove_file(scene.path("held.so")).unwrap();
            assert_eq!(version(Driver).unwrap(), "12.2");
            assert_eq!(Driver.path().unwrap(), scene.path("held.so"));
        },
    );
}

#[test]
fn stub_that_the_program_holds_is_reported_and_passed_over() {
    in_fresh_process(
        |scene| {
            plant_bad_driver(scene, "stub");
            Fake::driver(12040).build(scene.path("good"));
            let stub = scene.path("bad/libcuda.so.1");
            scene.preload(stub).set_library_path(&["good"]).set("CUSHIM_DISABLE", "runtime,cusparse,nvcomp");
        },
        |_| {
            assert_eq!(version(Driver).unwrap(), "12.4");
            let problem = cushim::probe().library(Driver).tried[0].problem.clone();
            assert!(problem.kind() == Stub && problem.to_string().contains("already loaded"), "{problem:?}");
        },
    );
}

#[test]
fn working_directory_is_not_searched() {
    in_fresh_process(
        |scene| {
            Fake::driver(12000).build(scene.path("."));
            let good = Fake::driver(12040).build(scene.path("good"));
            scene.set(LIBRARY_PATH, format!("{}{}", native(":.:"), good.parent().unwrap().display()));
        },
        |_| assert_eq!(version(Driver).unwrap(), "12.4"),
    );
}

#[test]
fn library_that_imports_the_driver_gets_ours_or_is_refused() {
    each_in_fresh_process(
        &[("good", Ok("4.0.0")), ("bad", Err(MissingDependency))],
        |scene, (driver, _)| {
            plant_bad_driver(scene, "truncated");
            let nvcomp = Fake::nvcomp(4000).needing(&Fake::driver(12040).build(scene.path("good")));
            nvcomp.build(scene.path("nvcomp"));
            scene.set("CUSHIM_DRIVER", driver).set("CUSHIM_NVCOMP", "nvcomp").set_library_path(&["bad"]);
        },
        |_, (_, expected)| assert_eq!(version(Nvcomp), expected.map(String::from)),
    );
}

#[test]
fn with_a_damaged_or_disabled_driver_the_runtime_answers_only_version_queries() {
    each_in_fresh_process(
        &[("", Damaged), ("driver", Disabled)],
        |scene, (disabled, _)| {
            plant_bad_driver(scene, "truncated");
            Fake::runtime(12040).build(scene.path("runtime"));
            scene.set("CUSHIM_DRIVER", "bad").set("CUSHIM_RUNTIME", "runtime").set_library_path(&["bad"]);
            scene.set("CUSHIM_DISABLE", disabled);
        },
        |scene, &(_, kind)| {
            assert_eq!(version(Runtime).unwrap(), "12.4");
            assert_eq!(runtime_version_call().unwrap(), 12040);
            assert_eq!(runtime_device_count().unwrap_err().kind(), kind);
            assert!(!scene.events().contains(&"cudaGetDeviceCount".into()));
            assert_eq!(Runtime.report().warnings[0].kind, cushim::report::WarningKind::CallsRefused);
        },
    );
}

#[test]
#[cfg(unix)]
fn causes_do_not_depend_on_the_loaders_words() {
    each_in_fresh_process(
        BAD_COPIES,
        |scene, (flaw, _)| {
            plant_bad_driver(scene, flaw);
            let words = Fake::other("libwords.so").define("MUSL_WORDS", 1).build(scene.path("musl"));
            scene.set("CUSHIM_DRIVER", "bad").preload(words);
        },
        |_, &(_, kind)| {
            let why = Driver.version().unwrap_err();
            assert_eq!(why.kind(), kind);
            assert_eq!(why.to_string().contains("Error loading shared library"), kind == MissingDependency);
        },
    );
}

#[test]
fn damaged_nvidia_library_that_a_candidate_imports_never_reaches_the_loader() {
    each_in_fresh_process(
        &[(&["bad", "good"][..], Ok("12.4")), (&["bad"], Err(MissingDependency))],
        |scene, (folders, _)| {
            let inner = Fake::other("libnvidia-fatbinaryloader.so.440.33.01").build(scene.path("good"));
            fs::write(
                scene.path(Path::new("bad").join(inner.file_name().unwrap())),
                &fs::read(&inner).unwrap()[..5000],
            )
            .unwrap();
            let outer = Fake::other("libnvrm_gpu.so").needing(&inner).build(scene.path("outer"));
            Fake::driver(12040).needing(&outer).build(scene.path("driver"));
            scene.set("CUSHIM_DRIVER", "driver").set_library_path(&[&["outer"][..], folders].concat());
        },
        |_, (_, expected)| assert_eq!(version(Driver), expected.map(String::from)),
    );
}
