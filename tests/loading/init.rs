//! Starting the driver, and the report's devices.
#![allow(unsafe_code)]

use cushim::ErrorKind::*;
#[cfg(unix)]
use cushim::Library::Driver;
use cushim::sys::driver::CUresult;

use crate::common::{Fake, Scene, each_in_fresh_process, in_fresh_process, native};

fn install(scene: &mut Scene, driver: Fake) {
    let file = driver.build(scene.path("lib"));
    scene.set("CUSHIM_DRIVER", file).set("CUSHIM_DISABLE", "runtime,cusparse,nvcomp");
}

#[cfg(unix)]
fn holds_in_forked_child(check: fn() -> bool) -> bool {
    unsafe extern "C" {
        fn fork() -> i32;
        fn waitpid(child: i32, status: *mut i32, options: i32) -> i32;
        safe fn _exit(status: i32) -> !;
    }
    // SAFETY: the harness's other thread only waits, so it holds no lock that the child needs.
    let child = unsafe { fork() };
    if child == 0 {
        _exit(if check() { 0 } else { 1 });
    }
    let mut status = -1;
    // SAFETY: `status` is a place for one integer.
    unsafe { waitpid(child, &mut status, 0) };
    status == 0
}

#[test]
fn each_failure_to_start_has_its_kind_and_keeps_its_status() {
    each_in_fresh_process(
        &[
            (100, NoDevice),
            (803, DriverMismatch),
            (804, CompatUnsupported),
            (3, if cfg!(unix) { Forked } else { InitFailed }),
            (999, InitFailed),
            (7777, InitFailed),
        ],
        |scene, (status, _)| install(scene, Fake::driver(12040).define("INIT_STATUS", status)),
        |scene, &(status, kind)| {
            let why = cushim::init().unwrap_err();
            assert_eq!((why.kind(), why.status()), (kind, Some(CUresult(status))));
            assert!(why.to_string().contains(&native("lib/libcuda.so.1")) && why.remedy().is_some(), "{why:?}");
            let gpu = cushim::probe().gpu;
            assert_eq!((gpu.usable, gpu.problem.unwrap().kind(), gpu.cuda_majors), (false, kind, vec![]));
            assert_eq!(scene.events(), ["open", "cuDriverGetVersion", "cuInit"]);
        },
    );
}

#[test]
fn driver_that_starts_with_no_devices_is_no_gpu() {
    in_fresh_process(
        |scene| install(scene.set("CUDA_VISIBLE_DEVICES", ""), Fake::driver(12040).define("DEVICES", 0)),
        |_| {
            let why = cushim::init().unwrap_err();
            assert!(why.kind() == NoDevice && why.remedy().unwrap().contains("CUDA_VISIBLE_DEVICES"), "{why:?}");
        },
    );
}

#[test]
#[cfg(unix)]
fn child_forked_after_init_is_told_so_and_one_forked_after_queries_works() {
    in_fresh_process(
        |scene| install(scene, Fake::driver(12040)),
        |_| {
            assert!(Driver.version().is_ok() && Driver.has("cuInit"));
            assert!(holds_in_forked_child(|| cushim::init().is_ok()));
            cushim::init().unwrap();
            assert!(holds_in_forked_child(|| cushim::init().is_err_and(|why| why.kind() == Forked)));
            cushim::init().unwrap();
        },
    );
}

#[test]
fn cuda_majors_are_those_that_the_driver_and_the_devices_both_run() {
    each_in_fresh_process(
        &[(13000, 75, &[11, 12, 13][..]), (13000, 70, &[11, 12]), (12040, 90, &[11, 12]), (12040, 37, &[11])],
        |scene, &(driver, compute, _)| install(scene, Fake::driver(driver).define("COMPUTE", compute)),
        |_, &(.., majors)| assert_eq!(cushim::probe().gpu.cuda_majors, majors),
    );
}

#[test]
fn device_that_does_not_answer_does_not_hide_the_others() {
    in_fresh_process(
        |scene| install(scene, Fake::driver(12040).define("DEVICES", 2).define("LOST_DEVICE", 0)),
        |_| {
            let gpu = cushim::probe().gpu;
            assert!(gpu.usable && gpu.problem.unwrap().to_string().contains("GPU 0"));
            assert_eq!(gpu.devices.iter().map(|device| device.ordinal).collect::<Vec<_>>(), [1]);
        },
    );
}

#[test]
#[cfg(unix)]
fn child_forked_while_another_thread_loads_gets_an_error_and_does_not_hang() {
    in_fresh_process(
        |scene| install(scene, Fake::driver(12040).define("WAITS_FOR_FILE", 1)),
        |scene| {
            let loading = std::thread::spawn(|| cushim::Library::Driver.version());
            while !scene.events().contains(&"cuDriverGetVersion".into()) {
                std::thread::yield_now();
            }
            assert!(holds_in_forked_child(|| cushim::Library::Driver.version().is_err_and(|why| why.kind() == Forked)));
            std::fs::write(scene.path("go"), "").unwrap();
            assert!(loading.join().unwrap().is_ok());
        },
    );
}
