//! The rows of the search, and the layouts within them.

use std::path::{Path, PathBuf};

use cushim::Library::{Driver, Runtime};

use crate::common::system::{LIB, SITE_PACKAGES, odd_names};
use crate::common::{Fake, each_in_fresh_process, in_fresh_process, native};
use crate::{listed, version};

const TOOLKIT: &str = if cfg!(windows) { "cuda/bin" } else { "cuda/lib64" };

/// The runtime's folder in a Python environment.
fn wheel(environment: impl AsRef<Path>) -> PathBuf {
    environment.as_ref().join(native(&format!("{SITE_PACKAGES}/nvidia/cuda_runtime/{LIB}")))
}

#[test]
fn rows_come_in_order_even_where_a_later_one_has_a_newer_release() {
    let rows = [
        ("CUSHIM_PATH", PathBuf::from("path")),
        ("shipped with the program", "app/lib".into()),
        ("pip, in VIRTUAL_ENV", wheel("venv")),
        ("conda, in CONDA_PREFIX", format!("conda/{LIB}").into()),
        ("the system loader's path", "system".into()),
        ("CUDA_HOME", TOOLKIT.into()),
        (
            "pip's user folder",
            if cfg!(windows) {
                "Python/Python312/site-packages/nvidia/cuda_runtime/bin".into()
            } else {
                wheel(".local")
            },
        ),
    ];
    in_fresh_process(
        |scene| {
            for (minor, (_, folder)) in (0..).zip(&rows) {
                Fake::runtime(12000 + 10 * minor).build(scene.path(folder));
            }
            scene.with_driver(12090).install_program("app/bin").set_library_path(&["system"]);
            scene
                .set("CUSHIM_PATH", native(": path/ :nowhere"))
                .set("VIRTUAL_ENV", "venv")
                .set("CONDA_PREFIX", "conda");
            scene.set("CUDA_HOME", "cuda/");
        },
        |scene| {
            assert_eq!(version(Runtime).unwrap(), "12.0");
            let listed = listed(scene, Runtime);
            assert!(listed.iter().map(|row| row.0).eq(rows.iter().map(|row| row.0)), "{listed:?}");
            assert!(listed[0].1 == "used" && listed[1..].iter().all(|row| row.1.contains("earlier place")));
            assert_eq!(scene.events().iter().filter(|event| *event == "cudaRuntimeGetVersion").count(), 1);
        },
    );
}

#[test]
fn library_shipped_with_the_program_is_found_but_a_driver_is_not() {
    each_in_fresh_process(
        &[
            ("app", "app"),
            ("app", "app/lib"),
            ("app/bin", "app/lib"),
            ("site-packages/tool/bin", &format!("site-packages/nvidia/cuda_runtime/{LIB}")),
        ],
        |scene, (program, folder)| {
            Fake::runtime(12040).build(scene.install_program(program).path(folder));
            Fake::driver(12040).build(scene.path(folder));
        },
        |scene, (_, folder)| {
            assert_eq!(Runtime.path().unwrap(), scene.path(folder).join(native("libcudart.so.12")));
            assert_eq!(listed(scene, Driver), []);
        },
    );
}

#[test]
fn chosen_folder_may_be_any_level_of_an_installation() {
    let wheel = format!("venv/{SITE_PACKAGES}/nvidia/cuda_runtime/{LIB}");
    let mut cases: Vec<(&str, &str)> = vec![("cuda", TOOLKIT), ("venv", &wheel)];
    cases.extend(Path::new(&wheel).ancestors().take(4).map(|level| (level.to_str().unwrap(), &*wheel)));
    each_in_fresh_process(
        &cases,
        |scene, (chosen, folder)| {
            Fake::runtime(12040).build(scene.set("CUSHIM_RUNTIME", chosen).path(folder));
        },
        |scene, (chosen, folder)| {
            assert_eq!(Runtime.path().unwrap(), scene.path(folder).join(native("libcudart.so.12")));
            Runtime.set_path(chosen).unwrap();
            Runtime.set_path("/").unwrap_err();
        },
    );
}

#[test]
fn toolkits_compat_driver_is_used_only_when_pointed_to() {
    each_in_fresh_process(
        &[("cuda", &[][..]), ("cuda/compat", &[("CUSHIM_PATH", "used")])],
        |scene, (path, _)| {
            Fake::driver(12040).build(scene.path("cuda/compat"));
            scene.set("CUSHIM_PATH", path).set("CUDA_HOME", "cuda");
        },
        |scene, (_, expected)| assert_eq!(listed(scene, Driver), *expected),
    );
}

#[test]
#[cfg(unix)]
fn driver_whose_names_are_plain_copies_is_found() {
    in_fresh_process(
        |scene| {
            let driver = Fake::driver(12040).build(scene.set_library_path(&["wsl"]).path("wsl"));
            for name in ["libcuda.so", "libcuda.so.1.1"] {
                std::fs::copy(&driver, driver.with_file_name(name)).unwrap();
            }
        },
        |scene| assert_eq!(Driver.path().unwrap(), scene.path("wsl/libcuda.so.1")),
    );
}

#[test]
fn environment_may_have_any_name() {
    each_in_fresh_process(
        &odd_names(),
        |scene, name| {
            Fake::runtime(12040).build(scene.with_driver(12040).set("VIRTUAL_ENV", name).path(wheel(name)));
        },
        |scene, name| assert_eq!(Runtime.path().unwrap(), scene.path(wheel(name)).join(native("libcudart.so.12"))),
    );
}

#[test]
#[cfg(unix)]
fn loops_fifos_and_unreadable_places_do_not_hide_a_good_copy() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;

    use cushim::ErrorKind::{Damaged, NotFound};

    in_fresh_process(
        |scene| {
            symlink("loop", scene.path("loop")).unwrap();
            symlink("nvidia", scene.path("packages/nvidia")).unwrap();
            let fifos = [scene.path("pipe"), scene.path("fifo/libcudart.so.12")];
            assert!(Command::new("mkfifo").args(fifos).status().unwrap().success());
            for folder in ["closed", "private", "good"] {
                Fake::runtime(12040).build(scene.path(folder));
            }
            scene.with_driver(12040).set("CUSHIM_PATH", "loop:packages:pipe:fifo:closed:private:good");
            scene.set("CUSHIM_NVCOMP", "closed");
        },
        |scene| {
            let set_mode = |path, mode| fs::set_permissions(scene.path(path), PermissionsExt::from_mode(mode)).unwrap();
            set_mode("closed", 0);
            set_mode("private/libcudart.so.12", 0);
            drop_privileges();
            let (found, closed) = (Runtime.path(), cushim::Library::Nvcomp.version().unwrap_err());
            set_mode("closed", 0o700);
            assert_eq!(found.unwrap(), scene.path("good/libcudart.so.12"));
            assert_eq!(crate::refused(Runtime), [Damaged, Damaged]);
            assert!(closed.kind() == NotFound && closed.to_string().contains("can't be read"), "{closed:?}");
        },
    );
}

/// Makes this thread obey file permissions, even as root.
#[allow(unsafe_code)]
#[cfg(unix)]
fn drop_privileges() {
    unsafe extern "C" {
        fn capset(header: *mut [u32; 2], sets: *const [u32; 6]) -> i32;
    }
    const VERSION_3: u32 = 0x2008_0522;
    // SAFETY: version 3 reads a header of two words, and six words of capabilities.
    assert_eq!(unsafe { capset(&mut [VERSION_3, 0], &[0; 6]) }, 0);
}
