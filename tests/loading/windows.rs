//! What only Windows's loader does. Each child's working directory is its scene.
#![allow(unsafe_code)]

use cushim::ErrorKind::{MissingDependency, NotFound};
use cushim::Library::{Driver, Nvcomp, Runtime};

use crate::common::{Fake, each_in_fresh_process, in_fresh_process};
use crate::version;

#[test]
fn dependency_is_found_beside_the_dll_and_never_in_the_working_directory() {
    each_in_fresh_process(
        &[
            ("helper.dll", "lib", true),
            ("helper.dll", ".", false),
            ("cuhelper.dll", "lib", true),
            ("cuhelper.dll", ".", false),
            // Of the imports, only NVIDIA's are looked for on PATH.
            ("cuhelper.dll", "path", true),
            ("NVHELPER.dll", "path", true),
        ],
        |scene, (name, folder, _)| {
            Fake::other(name).define("LOGS_ERROR_MODE", 1).build(scene.path("."));
            let helper = Fake::other(name).build(scene.path(folder));
            Fake::nvcomp(5300).needing(&helper).build(scene.path("lib"));
            let path = format!(".;{}", scene.path("path").display());
            scene.set("CUSHIM_NVCOMP", "lib").set("PATH", path);
        },
        |scene, &(name, _, is_found)| match Nvcomp.version() {
            Ok(_) => assert!(is_found && scene.events() == ["open", "open", "nvcompGetProperties"]),
            Err(why) => {
                assert!(!is_found && why.kind() == MissingDependency && why.to_string().contains(name), "{why:?}");
                assert!(scene.events().is_empty());
            }
        },
    );
}

#[test]
fn dll_in_the_working_directory_is_not_loaded_even_when_it_is_the_only_one() {
    in_fresh_process(
        |scene| {
            for fake in [Fake::driver(12040), Fake::runtime(12040), Fake::nvcomp(5300)] {
                fake.build(scene.set("PATH", ";.;.\\;Z:").path("."));
            }
        },
        |scene| {
            assert_eq!([Driver, Runtime, Nvcomp].map(version), [const { Err(NotFound) }; 3]);
            assert!(scene.events().is_empty());
        },
    );
}

#[test]
fn dialogs_are_off_during_the_search_and_the_programs_mode_returns() {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn GetThreadErrorMode() -> u32;
    }
    in_fresh_process(
        |scene| {
            _ = Fake::driver(12040).define("LOGS_ERROR_MODE", 1).build(scene.set("CUSHIM_DRIVER", "lib").path("lib"))
        },
        |scene| {
            // The watcher runs outside the call that loads.
            cushim::report::watch_opening(|_| assert_eq!(GetThreadErrorMode() & 1, 1));
            assert_eq!((GetThreadErrorMode(), Driver.version().is_ok(), GetThreadErrorMode()), (0, true, 0));
            assert!(scene.events().contains(&"no dialogs".into()));
        },
    );
}

#[test]
fn chosen_path_may_be_typed_as_on_windows() {
    each_in_fresh_process(
        &["\"my lib\"", " \"my lib\\\" ", "MY LIB/NVCUDA.DLL", "my lib\\bare"],
        |scene, typed| {
            let driver = Fake::driver(12020).build(scene.set("CUSHIM_DRIVER", typed).path("my lib"));
            std::fs::copy(driver, scene.path("my lib/bare")).unwrap();
            // Windows would add the extension, and load a file that was never vetted.
            std::fs::rename(Fake::driver(12040).build(scene.path("other")), scene.path("my lib/bare.dll")).unwrap();
        },
        |_, _| assert_eq!(version(Driver).unwrap(), "12.2"),
    );
}

#[test]
fn default_folders_are_searched() {
    each_in_fresh_process(
        &[
            "programs/NVIDIA GPU Computing Toolkit/CUDA/v12.4/bin",
            "programs/Python312/Lib/site-packages/nvidia/cuda_runtime/bin",
            "local/Programs/Python/Python313/Lib/site-packages/nvidia/cuda_runtime/bin",
        ],
        |scene, folder| _ = Fake::runtime(12040).build(scene.path(folder)),
        |scene, folder| {
            for (variable, folder) in [("ProgramFiles", "programs"), ("LOCALAPPDATA", "local")] {
                // SAFETY: on Windows this is always sound. A new process would have its `ProgramFiles` reset.
                unsafe { std::env::set_var(variable, scene.path(folder)) };
            }
            assert_eq!(Runtime.path().unwrap(), scene.path(folder).join("cudart64_12.dll"));
        },
    );
}

mod real {
    use std::fs;

    use cushim::ErrorKind::{Damaged, WrongArchitecture};
    use cushim::Library::Cusparse;

    use super::*;
    use crate::common::packages::*;
    use crate::common::system::link;

    #[test]
    #[ignore = "needs NVIDIA's libraries: cargo xtask platform windows"]
    fn runtime_that_is_32_bit_cut_short_or_ends_in_zeros_is_refused() {
        type Change = fn(&mut Vec<u8>);
        let cases: [(_, Change, _); 4] = [
            ("cudart32_110.dll", |_| (), WrongArchitecture),
            ("cudart64_110.dll", |bytes| bytes.truncate(400_000), Damaged),
            ("cudart64_110.dll", |bytes| bytes[100_000..].fill(0), Damaged),
            ("cudart64_110.dll", |bytes| bytes[490_000..].fill(0), Damaged),
        ];
        each_in_fresh_process(
            &cases,
            |scene, (name, change, _)| {
                let mut bytes = fs::read(folder(RUNTIME_11).join(name)).unwrap();
                change(&mut bytes);
                fs::write(scene.set("CUSHIM_RUNTIME", "lib").path("lib/cudart64_110.dll"), bytes).unwrap();
            },
            |_, &(.., kind)| assert_eq!(version(Runtime), Err(kind)),
        );
    }

    #[test]
    #[ignore = "needs NVIDIA's libraries: cargo xtask platform windows"]
    fn runtime_13_has_a_version_without_the_driver_that_it_passes_every_call_to() {
        in_fresh_process(
            |scene| {
                Fake::other("nvcudart_hybrid64.dll").build(scene.set("CUSHIM_RUNTIME", folder(RUNTIME_13)).path("."));
            },
            |scene| {
                assert_eq!(version(Runtime).unwrap(), "13.5");
                assert_eq!(crate::runtime_version_call().unwrap_err().kind(), NotFound);
                assert!(scene.events().is_empty());
            },
        );
    }

    #[test]
    #[ignore = "needs NVIDIA's libraries: cargo xtask platform windows"]
    fn jit_link_in_the_working_directory_is_not_loaded() {
        in_fresh_process(
            |scene| {
                link(folder(JIT_LINK_12_9).join("nvJitLink_120_0.dll"), scene.path("nvJitLink_120_0.dll"));
                scene.set("CUSHIM_CUSPARSE", folder(CUSPARSE_CU12));
            },
            |_| assert_eq!(version(Cusparse), Err(MissingDependency)),
        );
    }

    #[test]
    #[ignore = "needs NVIDIA's libraries: cargo xtask platform windows"]
    fn nvidias_libraries_are_kept_from_a_driver_in_the_working_directory() {
        each_in_fresh_process(
            &[[RUNTIME_11, CUSPARSE_CU11], [RUNTIME_13, CUSPARSE_CU13]],
            |scene, [runtime, cusparse]| {
                Fake::driver(13000).build(scene.path("."));
                scene.set("CUSHIM_RUNTIME", folder(runtime)).set("CUSHIM_CUSPARSE", folder(cusparse));
            },
            |scene, _| {
                // SAFETY: the pointer is to a place for one handle.
                let created = unsafe { cushim::sys::cusparse::cusparseCreate(&mut std::ptr::null_mut()) };
                assert!(created.is_err() && crate::runtime_device_count().is_err());
                assert!(Runtime.version().is_ok() && Cusparse.version().is_ok() && scene.events().is_empty());
            },
        );
    }
}
