//! Which of several good copies is used.

use std::fs;

use cushim::ErrorKind::InvalidInput;
use cushim::Library::{Driver, Nvcomp, Runtime};

use crate::common::system::LIB;
use crate::common::{Fake, Scene, each_in_fresh_process, in_fresh_process, native};
use crate::{listed, version};

/// Each in a folder of its own, in `CUSHIM_PATH`.
fn runtimes(scene: &mut Scene, numbers: &[u32]) {
    let folders: Vec<_> = numbers.iter().map(u32::to_string).collect();
    for (&number, folder) in numbers.iter().zip(&folders) {
        Fake::runtime(number).build(scene.path(folder));
    }
    scene.set("CUSHIM_PATH", native(&folders.join(":")));
}

fn calls(scene: &Scene, event: &str) -> usize {
    scene.events().iter().filter(|logged| *logged == event).count()
}

#[test]
fn newest_in_a_row_that_suits_the_driver_wins_and_the_others_are_closed() {
    each_in_fresh_process(
        &[(13000, "13.0", "newer release"), (12020, "12.9", "newer CUDA major"), (11080, "11.8", "newer CUDA major")],
        |scene, &(driver, ..)| runtimes(scene.with_driver(driver), &[11080, 12020, 12090, 13000, 12040]),
        |scene, (_, expected, reason)| {
            assert_eq!(version(Runtime).unwrap(), *expected);
            assert_eq!(calls(scene, "open") - calls(scene, "close"), 2);
            assert!(listed(scene, Runtime)[4].1.contains(reason));
        },
    );
}

#[test]
fn build_too_new_for_the_driver_loses_to_a_later_row_but_is_used_when_chosen() {
    each_in_fresh_process(
        &[("", 12), ("13000", 13)],
        |scene, (chosen, _)| {
            runtimes(scene.with_driver(12040).set("CUSHIM_RUNTIME", chosen), &[13000]);
            Fake::runtime(12040).build(scene.set("CUDA_HOME", "cuda").path(format!("cuda/{LIB}")));
        },
        |_, &(_, major)| assert_eq!(Runtime.version().unwrap().major(), major),
    );
}

#[test]
fn search_follows_the_drivers_real_version() {
    in_fresh_process(
        |scene| runtimes(scene.with_driver(13000).set("CUSHIM_PRETEND", "driver=12.0"), &[12040, 13000]),
        |_| assert_eq!(version(Runtime).unwrap(), "13.0"),
    );
}

#[test]
fn preferred_major_wins_and_is_an_error_once_another_is_loaded() {
    in_fresh_process(
        |scene| runtimes(scene.with_driver(13000), &[13000, 12040]),
        |scene| {
            assert_eq!(Runtime.prefer_major(9).unwrap_err().kind(), InvalidInput);
            assert_eq!(Driver.prefer_major(12).unwrap_err().kind(), InvalidInput);
            Runtime.prefer_major(12).unwrap();
            assert_eq!(version(Runtime).unwrap(), "12.4");
            assert!(listed(scene, Runtime)[1].1.contains("prefers"));

            Runtime.prefer_major(12).unwrap();
            let why = Runtime.prefer_major(13).unwrap_err();
            assert!(
                why.kind() == InvalidInput && why.to_string().contains(&native("12040/libcudart.so.12")),
                "{why:?}"
            );
        },
    );
}

#[test]
fn nvcomp_is_ranked_by_file_names_and_packages_and_only_one_is_opened() {
    each_in_fresh_process(
        // A DLL's name never has the release.
        &[(12040, if cfg!(windows) { "5.0.0" } else { "5.2.0" }), (13000, "5.3.0")],
        |scene, &(driver, _)| {
            Fake::nvcomp(5000).build(scene.path("plain"));
            #[cfg(unix)]
            {
                let link = Fake::nvcomp(5200).build(scene.path("archive/lib"));
                fs::rename(&link, link.with_extension("5.2.0.13")).unwrap();
                std::os::unix::fs::symlink("libnvcomp.so.5.2.0.13", link).unwrap();
            }
            Fake::nvcomp(5300).build(scene.path(format!("wheel/{LIB}")));
            fs::write(scene.path("wheel/__init__.py"), "__cuda_version__ = '13'\n__version__ = '5.3.0.16'\n").unwrap();
            scene.with_driver(driver).set("CUSHIM_PATH", native("plain:archive:wheel"));
        },
        |scene, (_, expected)| {
            assert_eq!(version(Nvcomp).unwrap(), *expected);
            assert_eq!(calls(scene, "nvcompGetProperties"), 1);
        },
    );
}
