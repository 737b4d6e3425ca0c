use std::ffi::CStr;
use std::ptr::null_mut;

use cushim::sys::nvcomp::{self, nvcompAlignmentRequirements_t, v4, v5, v6};
use cushim::sys::runtime::{self, cudaError_t};
use cushim::{ErrorKind, Library, Result, has};

use crate::common::packages::*;
use crate::common::{Fake, each_in_fresh_process, in_fresh_process};

/// Calls a query that takes default options and writes its answer through the last argument.
macro_rules! ask {
    ($function:path $(, $size:expr)?) => {{
        let mut answer = Default::default();
        // SAFETY: the only pointer is to a live value of the right type.
        unsafe { $function($($size,)? Default::default(), &mut answer) }.map(|()| answer)
    }};
}

/// The output bounds for 64 KiB, then the alignments for compressing, through one major's module.
macro_rules! queries {
    ($major:ident) => {{
        use $major::*;
        let bounds = [
            ask!(nvcompBatchedLZ4CompressGetMaxOutputChunkSize, 65536),
            ask!(nvcompBatchedSnappyCompressGetMaxOutputChunkSize, 65536),
            ask!(nvcompBatchedZstdCompressGetMaxOutputChunkSize, 65536),
            ask!(nvcompBatchedDeflateCompressGetMaxOutputChunkSize, 65536),
            ask!(nvcompBatchedGdeflateCompressGetMaxOutputChunkSize, 65536),
            ask!(nvcompBatchedBitcompCompressGetMaxOutputChunkSize, 65536),
            ask!(nvcompBatchedANSCompressGetMaxOutputChunkSize, 65536),
        ];
        let alignments = [
            ask!(nvcompBatchedLZ4CompressGetRequiredAlignments),
            ask!(nvcompBatchedSnappyCompressGetRequiredAlignments),
            ask!(nvcompBatchedZstdCompressGetRequiredAlignments),
            ask!(nvcompBatchedDeflateCompressGetRequiredAlignments),
            ask!(nvcompBatchedGdeflateCompressGetRequiredAlignments),
            ask!(nvcompBatchedBitcompCompressGetRequiredAlignments),
            ask!(nvcompBatchedANSCompressGetRequiredAlignments),
        ];
        (bounds.map(Result::unwrap), alignments.map(triple))
    }};
}

fn triple(answer: Result<nvcompAlignmentRequirements_t>) -> [usize; 3] {
    answer.map(|needs| [needs.input, needs.output, needs.temp]).unwrap()
}

const NVCOMPS: [(u32, &str); 4] = [(4, NVCOMP_4), (5, NVCOMP_5), (6, NVCOMP_6_CU12), (6, NVCOMP_6_CU13)];

#[test]
#[ignore = "needs NVIDIA's libraries: cargo xtask test"]
fn nvcomp_gives_its_sizes_and_alignments_through_each_majors_module() {
    each_in_fresh_process(
        &NVCOMPS,
        |scene, (_, package)| _ = scene.set("CUSHIM_NVCOMP", folder(package)),
        |_, (major, _)| {
            let (bounds, alignments) = match major {
                4 => queries!(v4),
                5 => queries!(v5),
                _ => queries!(v6),
            };
            let (ans_bound, ans) = if *major == 6 { (92720, [16, 16, 1]) } else { (89288, [4, 8, 4]) };
            assert_eq!(bounds, [65800, 76490, 65547, 148256, 131360, 65632, ans_bound]);
            assert_eq!(alignments, [[1, 1, 2], [1, 1, 1], [4, 1, 1], [1, 8, 8], [1, 4, 8], [1, 8, 1], ans]);
            let zstd = match major {
                4 => Ok(nvcomp::nvcompBatchedZstdDecompressRequiredAlignments),
                _ => ask!(nvcomp::nvcompBatchedZstdDecompressGetRequiredAlignments),
            };
            assert_eq!(triple(zstd), [1, 1, 8]);
        },
    );
}

#[test]
#[ignore = "needs NVIDIA's libraries: cargo xtask test"]
fn only_the_installed_nvcomps_form_is_called() {
    each_in_fresh_process(
        &NVCOMPS,
        |scene, (_, package)| _ = scene.set("CUSHIM_NVCOMP", folder(package)),
        |_, (installed, _)| {
            for (major, has, answer) in [
                (
                    4,
                    has!(nvcomp::v4::nvcompBatchedLZ4CompressAsync),
                    ask!(v4::nvcompBatchedLZ4CompressGetMaxOutputChunkSize, 1),
                ),
                (
                    5,
                    has!(nvcomp::v5::nvcompBatchedLZ4CompressAsync),
                    ask!(v5::nvcompBatchedLZ4CompressGetMaxOutputChunkSize, 1),
                ),
                (
                    6,
                    has!(nvcomp::v6::nvcompBatchedLZ4CompressAsync),
                    ask!(v6::nvcompBatchedLZ4CompressGetMaxOutputChunkSize, 1),
                ),
            ] {
                assert_eq!((has, answer.is_ok()), (major == *installed, major == *installed));
                if let Err(error) = answer {
                    assert_eq!(
                        (error.kind(), error.status::<nvcomp::nvcompStatus_t>()),
                        (ErrorKind::Unavailable, None)
                    );
                    let (text, version) = (error.to_string(), Library::Nvcomp.version().unwrap());
                    assert!(text.starts_with("nvcompBatchedLZ4CompressGetMaxOutputChunkSize "), "{text}");
                    assert!(
                        text.contains(&format!("needs nvcomp {major}.0.0")) && text.ends_with(&format!("is {version}")),
                        "{text}"
                    );
                }
            }
        },
    );
}

#[test]
#[ignore = "needs NVIDIA's libraries: cargo xtask test"]
fn half_precision_means_two_bytes_on_both_sides_of_the_swap() {
    macro_rules! half_alignment {
        ($major:ident) => {{
            let mut options = $major::nvcompBatchedBitcompCompressOpts_t::default();
            options.data_type = $major::nvcompType_t::NVCOMP_TYPE_FLOAT16;
            let mut needs = nvcompAlignmentRequirements_t::default();
            // SAFETY: the pointer is to a live value.
            unsafe { $major::nvcompBatchedBitcompCompressGetRequiredAlignments(options, &mut needs) }.unwrap();
            needs.input
        }};
    }
    each_in_fresh_process(
        &NVCOMPS[1..3],
        |scene, (_, package)| _ = scene.set("CUSHIM_NVCOMP", folder(package)),
        |_, (major, _)| assert_eq!(if *major == 5 { half_alignment!(v5) } else { half_alignment!(v6) }, 2),
    );
}

#[test]
#[ignore = "needs NVIDIA's libraries: cargo xtask test"]
fn runtime_form_of_another_major_is_refused_although_the_export_is_there() {
    in_fresh_process(
        |scene| _ = scene.set("CUSHIM_RUNTIME", folder(RUNTIME_12)),
        |_| {
            assert!(has!(runtime::v12::cudaMemAdvise) && !has!(runtime::v13::cudaMemAdvise));
            // Runtime 12 exports both of these names, but not as 11 or 13 declares them.
            assert!(
                !has!(runtime::cudaSignalExternalSemaphoresAsync)
                    && !Library::Runtime.has("cudaMemcpyWithAttributesAsync")
            );
            // SAFETY: the form doesn't fit, so nothing is called.
            let error = unsafe { runtime::v11::cudaGetDeviceProperties(null_mut(), 0) }.unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Unavailable);
            assert!(error.to_string().contains("runtime 11.8 or newer, and older than 12.0"), "{error}");
        },
    );
}

#[test]
#[ignore = "needs NVIDIA's libraries: cargo xtask test"]
fn functions_without_a_status_return_their_value() {
    each_in_fresh_process(
        // On Windows, release 13 answers only through the driver.
        &[
            RUNTIME_11,
            RUNTIME_12,
            #[cfg(unix)]
            RUNTIME_13,
        ],
        |scene, package| _ = scene.set("CUSHIM_RUNTIME", folder(package)),
        |_, _| {
            // SAFETY: it takes no pointer, and returns a static string.
            let name = unsafe { CStr::from_ptr(runtime::cudaGetErrorName(cudaError_t::cudaErrorNotReady).unwrap()) };
            assert_eq!(name, c"cudaErrorNotReady");
            let float = runtime::cudaChannelFormatKind::cudaChannelFormatKindFloat;
            // SAFETY: it takes no pointer.
            let channels = unsafe { runtime::cudaCreateChannelDesc(32, 16, 8, 0, float) }.unwrap();
            assert_eq!((channels.x, channels.y, channels.z, channels.w, channels.f), (32, 16, 8, 0, float));
        },
    );
}

#[test]
#[ignore = "needs NVIDIA's libraries: cargo xtask test"]
fn runtime_tells_no_driver_from_an_old_one() {
    in_fresh_process(
        |scene| _ = scene.set("CUSHIM_RUNTIME", folder(RUNTIME_12)).set("CUSHIM_DRIVER", "nowhere"),
        |_| {
            // SAFETY: the pointer is to a place for one integer.
            let error = unsafe { runtime::cudaGetDeviceCount(&mut 0) }.unwrap_err();
            assert_eq!(error.kind(), ErrorKind::NotFound);
            assert!(error.to_string().contains("CUSHIM_DRIVER") && !error.to_string().contains("too old"), "{error}");
        },
    );
}

#[test]
#[ignore = "needs NVIDIA's libraries: cargo xtask test"]
fn runtime_names_a_driver_that_is_too_old() {
    in_fresh_process(
        |scene| {
            let driver = Fake::driver(11080).build(scene.path("driver"));
            scene.set("CUSHIM_RUNTIME", folder(RUNTIME_13)).set("CUSHIM_DRIVER", driver);
        },
        |_| {
            // SAFETY: the pointer is to a place for one integer.
            let error = unsafe { runtime::cudaGetDeviceCount(&mut 0) }.unwrap_err();
            assert_eq!(error.status(), Some(cudaError_t::cudaErrorInsufficientDriver));
            assert!(error.to_string().contains("too old") && error.to_string().ends_with("is 11.8"), "{error}");
        },
    );
}
