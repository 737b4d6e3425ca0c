//! NVIDIA's pip packages.
#![allow(unsafe_code)]

use std::fs;

use cushim::ErrorKind::{Damaged, WrongLibrary};
use cushim::Library::{Cusparse, Driver, Nvcomp, Runtime};

use crate::common::packages::*;
use crate::common::{Fake, each_in_fresh_process, in_fresh_process, native};
use crate::{runtime_device_count, runtime_version_call, version};

#[test]
#[ignore = "needs NVIDIA's libraries: cargo xtask test"]
fn every_release_gives_its_version_and_cuda_major() {
    each_in_fresh_process(
        &[
            (Runtime, RUNTIME_11, "11.8", 11),
            (Runtime, RUNTIME_12, "12.9", 12),
            (Runtime, RUNTIME_13, "13.5", 13),
            (Cusparse, CUSPARSE_CU11, "11.7.5", 11),
            (Cusparse, CUSPARSE_CU12, "12.5.10", 12),
            (Cusparse, CUSPARSE_CU13, "12.9.8", 13),
            (Nvcomp, NVCOMP_4, "4.2.0", 12),
            (Nvcomp, NVCOMP_5, "5.3.0", 12),
            (Nvcomp, NVCOMP_6_CU12, "6.0.0", 12),
            (Nvcomp, NVCOMP_6_CU13, "6.0.0", 13),
        ],
        |scene, _| {
            scene.set_library_path(&[folder(JIT_LINK_12_9)]);
        },
        |_, &(library, package, printed, cuda_major)| {
            library.set_path(folder(package)).unwrap();
            assert_eq!(library.version().unwrap().to_string(), printed);
            assert_eq!(cushim::probe().library(library).cuda_major, Some(cuda_major));
        },
    );
}

#[test]
#[ignore = "needs NVIDIA's libraries: cargo xtask test"]
fn version_and_has_queries_never_call_the_driver() {
    each_in_fresh_process(
        &[
            [RUNTIME_11, CUSPARSE_CU11, NVCOMP_4],
            [RUNTIME_12, CUSPARSE_CU12, NVCOMP_5],
            [RUNTIME_13, CUSPARSE_CU13, NVCOMP_6_CU13],
        ],
        |scene, _| {
            Fake::driver(13000).build(scene.path("lib"));
            scene.set("CUSHIM_DRIVER", "lib").set_library_path(&[folder(JIT_LINK_12_9)]);
        },
        |scene, packages| {
            let questions = [(Runtime, "cudaMalloc"), (Cusparse, "cusparseSpMV"), (Nvcomp, "nvcompGetProperties")];
            for ((library, function), package) in questions.into_iter().zip(packages) {
                library.set_path(folder(package)).unwrap();
                assert!(library.version().is_ok() && library.has(function));
            }
            assert!(Driver.has("cuInit"));
            assert_eq!(scene.events(), ["open", "cuDriverGetVersion"]);

            // The log does show it when the runtime reaches for the driver. Windows's runtime 13 wants another DLL.
            let _ = runtime_device_count();
            assert_eq!(scene.events().len() > 2, cfg!(unix) || packages[0] != RUNTIME_13);
        },
    );
}

#[test]
#[ignore = "needs NVIDIA's libraries: cargo xtask test"]
fn truncated_driver_on_the_path_does_not_crash_the_runtime() {
    each_in_fresh_process(
        &[(RUNTIME_11, Err(Damaged)), (RUNTIME_12, Ok(12090))],
        |scene, (runtime, _)| {
            let driver = Fake::driver(12040).build(scene.path("bad"));
            fs::write(&driver, &fs::read(&driver).unwrap()[..5000]).unwrap();
            scene.set("CUSHIM_DRIVER", driver).set("CUSHIM_RUNTIME", folder(runtime)).set_library_path(&["bad"]);
        },
        |_, &(_, version_call)| {
            assert_eq!(runtime_device_count().unwrap_err().kind(), Damaged);
            assert_eq!(runtime_version_call().map_err(|why| why.kind()), version_call);
        },
    );
}

#[test]
#[ignore = "needs NVIDIA's libraries: cargo xtask test"]
fn old_or_truncated_jit_link_does_not_hide_the_right_one() {
    in_fresh_process(
        |scene| {
            let whole = fs::read(folder(OLD_JIT_LINK).join(native("libnvJitLink.so.12"))).unwrap();
            fs::write(scene.path("bad/libnvJitLink.so.12"), &whole[..100_000]).unwrap();
            scene.set_library_path(&["bad".into(), folder(OLD_JIT_LINK), folder(JIT_LINK_12_9)]);
            scene.set("CUSHIM_CUSPARSE", folder(CUSPARSE_CU12));
        },
        |_| assert_eq!(version(Cusparse).unwrap(), "12.5.10"),
    );
}

#[test]
#[ignore = "needs NVIDIA's libraries: cargo xtask test"]
#[cfg(unix)] // Wine lets a DLL load although a function that it imports is missing.
fn old_jit_link_that_the_program_holds_is_named() {
    in_fresh_process(
        |scene| {
            scene.preload(folder(OLD_JIT_LINK).join(native("libnvJitLink.so.12")));
            scene.set("CUSHIM_CUSPARSE", folder(CUSPARSE_CU12));
        },
        |_| {
            let why = Cusparse.version().unwrap_err();
            assert!(
                why.kind() == cushim::ErrorKind::MissingDependency
                    && why.to_string().contains(folder(OLD_JIT_LINK).to_str().unwrap()),
                "{why:?}"
            );
        },
    );
}

#[test]
#[ignore = "needs NVIDIA's libraries: cargo xtask test"]
fn one_library_given_as_another_is_refused() {
    in_fresh_process(
        |scene| {
            scene.set("CUSHIM_RUNTIME", folder(NVCOMP_5).join(native("libnvcomp.so.5")));
        },
        |_| assert_eq!(version(Runtime), Err(WrongLibrary)),
    );
}

#[test]
#[ignore = "needs NVIDIA's libraries: cargo xtask test"]
#[cfg(unix)] // A DLL has no run path.
fn truncated_driver_beside_cusparse_does_not_crash_it() {
    in_fresh_process(
        |scene| {
            let driver = Fake::driver(12040).build(scene.path("shipped"));
            fs::write(&driver, &fs::read(&driver).unwrap()[..5000]).unwrap();
            let cusparse = folder(CUSPARSE_CU11).join(native("libcusparse.so.11"));
            crate::common::system::link(cusparse, scene.path("shipped/libcusparse.so.11"));
            scene.set("CUSHIM_DRIVER", driver).set("CUSHIM_CUSPARSE", "shipped");
        },
        |_| {
            // SAFETY: the pointer is to a place for one handle.
            let created = unsafe { cushim::sys::cusparse::cusparseCreate(&mut std::ptr::null_mut()) };
            assert_eq!(created.unwrap_err().kind(), Damaged);
        },
    );
}
