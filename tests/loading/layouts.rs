//! NVIDIA's real files, laid out as its packages install them.

mod real {
    use std::path::PathBuf;

    use cushim::Library::{Cusparse, Nvcomp, Runtime};

    use crate::common::packages::*;
    use crate::common::system::{SITE_PACKAGES, link};
    use crate::common::{Scene, each_in_fresh_process, in_fresh_process, native};
    use crate::{is_loaded, version};

    fn site_packages(scene: &Scene) -> PathBuf {
        scene.path(format!("venv/{SITE_PACKAGES}"))
    }

    #[test]
    #[ignore = "needs NVIDIA's libraries: cargo xtask test"]
    fn pip_install_is_all_that_is_needed_whatever_the_drivers_version() {
        each_in_fresh_process(
            &[
                (12010, &[RUNTIME_11, CUSPARSE_CU11, NVCOMP_4][..], ["11.8", "11.7.5", "4.2.0"]),
                (12010, &[RUNTIME_12, CUSPARSE_CU12, JIT_LINK_12_9, NVCOMP_5], ["12.9", "12.5.10", "5.3.0"]),
                (13000, &[RUNTIME_13, CUSPARSE_CU13, NVCOMP_6_CU13], ["13.5", "12.9.8", "6.0.0"]),
            ],
            |scene, &(driver, wheels, _)| {
                wheels.iter().for_each(|wheel| install(wheel, &site_packages(scene)));
                scene.with_driver(driver).set("VIRTUAL_ENV", "venv").set_library_path(&[folder(OLD_JIT_LINK)]);
            },
            |_, (.., expected)| {
                assert_eq!([Runtime, Cusparse, Nvcomp].map(|it| version(it).unwrap()), *expected);
                assert!(!is_loaded(&folder(OLD_JIT_LINK).join(native("libnvJitLink.so.12"))));
            },
        );
    }

    #[test]
    #[ignore = "needs NVIDIA's libraries: cargo xtask test"]
    fn of_builds_with_one_name_the_drivers_is_used() {
        each_in_fresh_process(
            &[(12090, 12), (13000, 13)],
            |scene, &(driver, _)| {
                for wheel in [RUNTIME_12, RUNTIME_13, CUSPARSE_CU12, CUSPARSE_CU13, JIT_LINK_12_9] {
                    install(wheel, &site_packages(scene));
                }
                // Bare files: nothing but their contents tells these two apart.
                for (wheel, file) in [(NVCOMP_6_CU13, "a/libnvcomp.so.6"), (NVCOMP_6_CU12, "b/libnvcomp.so.6")] {
                    link(folder(wheel).join(native("libnvcomp.so.6")), scene.path(file));
                }
                scene.with_driver(driver).set("CONDA_PREFIX", "venv").set("CUSHIM_PATH", native("a:b"));
            },
            |scene, &(_, major)| {
                let report = cushim::probe();
                assert_eq!([Runtime, Cusparse, Nvcomp].map(|it| report.library(it).cuda_major), [Some(major); 3]);
                assert_ne!(is_loaded(&scene.path("a/libnvcomp.so.6")), is_loaded(&scene.path("b/libnvcomp.so.6")));
            },
        );
    }

    #[test]
    #[ignore = "needs NVIDIA's libraries: cargo xtask test"]
    #[cfg(unix)] // Wine lets a DLL load although a function that it imports is missing.
    fn outdated_jit_link_alone_is_named_with_the_loaders_words() {
        in_fresh_process(
            |scene| {
                [CUSPARSE_CU12, OLD_JIT_LINK].iter().for_each(|wheel| install(wheel, &site_packages(scene)));
                scene.set("CUSHIM_CUSPARSE", site_packages(scene));
            },
            |_| {
                if let Some(why) = failure_without_another_jit_link() {
                    let text = why.to_string();
                    assert_eq!(why.kind(), cushim::ErrorKind::MissingDependency);
                    assert!(text.contains("libnvJitLink.so.12") && text.contains("__nvJitLink"), "{text}");
                }
            },
        );
    }

    #[test]
    #[ignore = "needs NVIDIA's libraries: cargo xtask test"]
    fn jit_link_stub_is_never_loaded() {
        in_fresh_process(
            |scene| {
                install(CUSPARSE_CU12, &site_packages(scene));
                let stub = crate::common::Fake::other("libnvJitLink.so.12").define("LINK_STUB", 1);
                stub.build(scene.path("stubs"));
                scene.set("CUSHIM_CUSPARSE", site_packages(scene)).set("CUSHIM_PATH", "stubs");
            },
            |scene| {
                assert!(failure_without_another_jit_link().is_none_or(|why| why.kind() == cushim::ErrorKind::Stub));
                assert!(scene.events().is_empty());
            },
        );
    }

    /// cuSPARSE's error. It may load only where the machine has a good nvJitLink of its own.
    fn failure_without_another_jit_link() -> Option<cushim::Error> {
        let why = Cusparse.version().err();
        #[cfg(unix)]
        let has_another = std::fs::read_to_string("/proc/self/maps").is_ok_and(|maps| {
            maps.contains("libnvJitLink") && !maps.contains(OLD_JIT_LINK) && !maps.contains("/stubs/")
        });
        #[cfg(windows)]
        let has_another = false;
        assert_eq!(why.is_none(), has_another, "{why:?}");
        why
    }
}
