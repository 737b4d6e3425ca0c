use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;

use cushim::sys::driver::{self, CUresult};
use cushim::sys::runtime::{self, cudaError_t};
use cushim::{Error, ErrorKind, Library, has};

use crate::common::{Fake, Scene, each_in_fresh_process, in_fresh_process, native};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: it passes every request on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn install(scene: &mut Scene, driver: Fake) {
    scene.set("CUSHIM_DRIVER", driver.build(scene.path("driver")));
}

fn allocate() -> Error {
    // SAFETY: the fake fails without looking at its arguments.
    unsafe { driver::cuMemAlloc_v2(null_mut(), 0) }.unwrap_err()
}

fn add_node() -> Error {
    // SAFETY: the fake fails without looking at its arguments.
    unsafe { driver::cuGraphAddNode(null_mut(), null_mut(), null_mut(), 0, null_mut()) }.unwrap_err()
}

#[test]
fn failed_call_names_the_function_and_the_status() {
    in_fresh_process(
        |scene| install(scene, Fake::driver(12040)),
        |_| {
            let error = allocate();
            assert_eq!(error.to_string(), "cuMemAlloc_v2 failed with CUDA_ERROR_INVALID_CONTEXT (201)");
            assert_eq!(error.status(), Some(CUresult::CUDA_ERROR_INVALID_CONTEXT));
            assert_eq!(error.status::<cudaError_t>(), None);
        },
    );
}

#[test]
fn statuses_have_their_kinds_and_an_unknown_one_is_kept() {
    let cases = [
        (2, ErrorKind::OutOfMemory),
        (600, ErrorKind::NotReady),
        (700, ErrorKind::DeviceFault),
        (4321, ErrorKind::Other),
    ];
    each_in_fresh_process(
        &cases,
        |scene, (status, _)| install(scene, Fake::driver(12040).define("INIT_STATUS", status)),
        |_, (status, kind)| {
            // SAFETY: zero is the valid argument.
            let error = unsafe { driver::cuInit(0) }.unwrap_err();
            assert_eq!((error.kind(), error.status()), (*kind, Some(CUresult(*status))));
            assert!(error.to_string().contains(&status.to_string()), "{error}");
        },
    );
}

#[test]
fn function_newer_than_the_driver_is_refused_with_both_versions() {
    in_fresh_process(
        |scene| install(scene, Fake::driver(11080)),
        |_| {
            let (error, path) = (add_node(), Library::Driver.path().unwrap().display());
            assert_eq!(error.to_string(), format!("cuGraphAddNode needs driver 12.2 or newer; {path} is 11.8"));
            assert_eq!((error.kind(), error.status::<CUresult>()), (ErrorKind::Unavailable, None));
            assert!(format!("{error:#}").ends_with(error.remedy().unwrap()));
            assert!(!has!(driver::cuGraphAddNode) && has!(driver::cuMemAlloc_v2));
        },
    );
}

#[test]
fn missing_export_fails_that_call_alone_and_names_function_and_library() {
    in_fresh_process(
        |scene| install(scene, Fake::driver(12040)),
        |_| {
            // SAFETY: it takes no arguments.
            let error = unsafe { driver::cuCtxSynchronize() }.unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Unavailable);
            assert!(
                error.to_string().starts_with("cuCtxSynchronize ")
                    && error.to_string().contains(&native("libcuda.so.1"))
            );
            assert!(!has!(driver::cuCtxSynchronize));
            cushim::init().unwrap();
        },
    );
}

#[test]
fn call_without_its_library_gives_the_librarys_error() {
    in_fresh_process(
        |scene| _ = scene.set("CUSHIM_DISABLE", "1"),
        |_| {
            // SAFETY: it takes no pointer.
            let no_status = unsafe { runtime::cudaGetErrorName(cudaError_t::cudaSuccess) }.unwrap_err();
            for error in [allocate(), allocate(), no_status] {
                assert_eq!(error.kind(), ErrorKind::Disabled);
                assert!(error.to_string().contains("CUSHIM_DISABLE") && error.remedy().is_some(), "{error}");
            }
        },
    );
}

#[test]
fn failing_allocates_nothing() {
    in_fresh_process(
        |scene| install(scene, Fake::driver(11080)),
        |_| {
            let fail = || [allocate(), add_node()];
            let _resolved = fail();
            let before = ALLOCATIONS.get();
            let errors = fail().clone();
            assert_eq!((ALLOCATIONS.get(), errors.len()), (before, 2));
        },
    );
}
