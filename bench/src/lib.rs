//! What the GPU benchmarks share: fair timing, plain function pointers, and the lines of `bench.jsonl`.
#![allow(unsafe_code)]

pub mod raw_nvcomp;
pub mod text;

use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;
use std::{hint, thread};

use cushim::Library;
use cushim::gpu::Stream;

/// The result of a benchmark's `main`.
pub type Outcome = Result<(), Box<dyn std::error::Error>>;

/// The median seconds that each job takes. They run in turns, after one round that isn't counted.
pub fn race<const N: usize>(rounds: usize, mut jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for round in 0..=rounds {
        // Each job goes first equally often.
        for index in (0..N).map(|turn| (turn + round) % N) {
            times[index].push(seconds(&mut jobs[index]));
        }
    }
    times.map(|mut times| {
        times.remove(0);
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
}

/// Makes that many calls, and waits for the device.
pub fn many(stream: &Stream, calls: usize, mut call: impl FnMut()) -> impl FnMut() {
    move || {
        (0..calls).for_each(|_| call());
        stream.device().synchronize().unwrap();
    }
}

/// Runs `job` while that many other threads each keep a core at work.
pub fn beside_busy_threads<T>(count: usize, job: impl FnOnce() -> T) -> T {
    let is_over = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 0..count {
            scope.spawn(|| {
                while !is_over.load(Relaxed) {
                    hint::spin_loop()
                }
            });
        }
        let result = job();
        is_over.store(true, Relaxed);
        result
    })
}

/// How long one run takes.
pub fn seconds(job: impl FnOnce()) -> f64 {
    let start = Instant::now();
    job();
    start.elapsed().as_secs_f64()
}

/// Prints one job's line: cushim's figure, the baseline's, and the peer's if there is one.
pub fn report(job: &str, unit: &str, figures: &[f64]) {
    let [cushim, baseline, peer] =
        [0, 1, 2].map(|at| serde_json::json!(figures.get(at).map(|x| (x * 1e3).round() / 1e3)));
    println!(r#"{{"job": "{job}", "unit": "{unit}", "cushim": {cushim}, "baseline": {baseline}, "peer": {peer}}}"#);
}

/// As [`report`], for jobs that each moved `bytes` in these many seconds.
pub fn report_rate<const N: usize>(job: &str, bytes: usize, seconds: [f64; N]) {
    report(job, "GB/s", &seconds.map(|seconds| bytes as f64 / seconds / 1e9));
}

/// An export of the copy that cushim loaded, as a plain function pointer: what a linked C program calls.
///
/// # Safety
/// `F` is the export's type.
pub unsafe fn plain<F: Copy>(library: Library, export: &str) -> F {
    // SAFETY: the library is loaded already and stays so, and the caller answers for the type.
    unsafe {
        let library =
            ManuallyDrop::new(libloading::Library::new(library.path().expect("a library")).expect("a library"));
        *library.get::<F>(export).expect("an export")
    }
}

/// Panics unless a plain call succeeded.
#[track_caller]
pub fn check(status: i32) {
    assert_eq!(status, 0);
}
