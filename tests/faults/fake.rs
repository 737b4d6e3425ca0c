//! Builds the fake libraries, and works the controls at the ends of `ledger.h` and `work.h`.

use std::ffi::{CStr, c_char};
use std::process::Command;
use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant};

use cushim::Result;
use cushim::gpu::Stream;
use cushim::sys::driver::{CUcontext, CUstream};
use libloading::Library;

use crate::common::{Fake, Scene, build_once, each_in_fresh_process, in_fresh_process};

const DRIVER: &str = "libcuda.so.1";

#[derive(Clone, Copy, Debug)]
pub struct Driver {
    pub version: u32,
    pub has_pools: bool,
    pub pinning_microseconds: u32,
}

impl Driver {
    pub const USUAL: Self = Self { version: 13020, has_pools: true, pinning_microseconds: 0 };
    /// With and without the call that marks a whole device, and with and without pools.
    pub const EACH: [Self; 4] = [
        Self::USUAL,
        Self { has_pools: false, ..Self::USUAL },
        Self { version: 11080, ..Self::USUAL },
        Self { version: 11080, has_pools: false, ..Self::USUAL },
    ];

    pub fn install(self, scene: &mut Scene) {
        let (version, pools, pinning) = (self.version, u8::from(self.has_pools), self.pinning_microseconds);
        let options =
            [format!("-DVERSION={version}"), format!("-DPOOLS={pools}"), format!("-DPINNING_MICROSECONDS={pinning}")];
        build(scene, "driver.c", DRIVER, "CUSHIM_DRIVER", &options.each_ref().map(String::as_str));
    }

    #[cfg(all(feature = "compress", feature = "sparse"))]
    pub fn install_with_libraries(self, scene: &mut Scene) {
        self.install(scene);
        build(scene, "cusparse.c", "libcusparse.so.12", "CUSHIM_CUSPARSE", &[DRIVER]);
        build(scene, "nvcomp.c", "libnvcomp.so.6", "CUSHIM_NVCOMP", &[DRIVER]);
    }

    #[cfg(feature = "collective")]
    pub fn install_with_nccl(self, scene: &mut Scene) {
        self.install(scene);
        build(scene, "nccl.c", "libnccl.so.2", "CUSHIM_NCCL", &[DRIVER]);
    }

    /// Runs `check` in a new process. It must succeed, with no misuse or leak.
    pub fn run(self, check: impl FnOnce() -> Result<()>) {
        in_fresh_process(|scene| self.install(scene), |_| expect_clean(check()));
    }

    /// Runs `check` in a new process. The audit must then have just these lines.
    pub fn run_misusing(self, expected: &[&str], check: impl FnOnce()) {
        in_fresh_process(
            |scene| self.install(scene),
            |_| {
                check();
                assert_eq!(audit_now().lines().collect::<Vec<_>>(), expected);
            },
        );
    }
}

/// As `Driver::run`, on each kind of driver.
pub fn on_each_driver(check: impl Fn(&Driver) -> Result<()>) {
    each_in_fresh_process(
        &Driver::EACH,
        |scene, driver| driver.install(scene),
        |_, driver| expect_clean(check(driver)),
    );
}

/// Compiles a fake library in the scene's folder, and names it to cushim in `variable`.
fn build(scene: &mut Scene, source: &str, name: &str, variable: &'static str, options: &[&str]) {
    let file = scene.path(name);
    build_once(format!("{source} {name} {options:?}"), &file, || {
        let mut cc = Command::new("cc");
        cc.current_dir(file.parent().unwrap());
        cc.args(Fake::library_options(name)).args(["-pthread", "-o", name]);
        cc.arg(format!("{}/tests/faults/{source}", env!("CARGO_MANIFEST_DIR")));
        assert!(cc.args(options).status().unwrap().success());
    });
    scene.set(variable, file);
}

pub fn expect_clean(outcome: Result<()>) {
    assert_eq!(audit(), "");
    outcome.unwrap();
}

/// Calls a control, given with its C signature.
macro_rules! control {
    ($name:ident($($argument:ident: $ty:ty),*) -> $result:ty) => {
        // SAFETY: the signature is the one in the C source.
        unsafe { LIBRARY.get::<unsafe extern "C" fn($($ty),*) -> $result>(stringify!($name)).unwrap()($($argument),*) }
    };
}

static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    // SAFETY: the fake's initialiser only makes a key.
    unsafe { Library::new(std::env::var("CUSHIM_DRIVER").unwrap()) }.unwrap()
});

/// Makes the call with this number fail, counting from 1 and from now.
pub fn fail_call(number: usize) {
    control!(fake_fail_call(number: usize) -> ());
}

/// Makes every call of these functions fail.
pub fn fail_functions(names: &'static CStr) {
    let names = names.as_ptr();
    control!(fake_fail_functions(names: *const c_char) -> ());
}

/// Stands for a long kernel: nothing behind it ends until it is dropped.
pub struct Hold;

impl Hold {
    pub fn on(stream: &Stream) -> Self {
        let stream = stream.as_raw();
        control!(fake_hold(stream: CUstream) -> ());
        Self
    }

    /// Holds the next work that this function queues.
    #[cfg(all(feature = "compress", feature = "sparse"))]
    pub fn next(function: &'static CStr) -> Self {
        let function = function.as_ptr();
        control!(fake_hold_next(function: *const c_char) -> ());
        Self
    }

    /// Stops each call of this function before it has looked at anything.
    pub fn at_entry(function: &'static CStr) -> Self {
        let function = function.as_ptr();
        control!(fake_pause(function: *const c_char) -> ());
        Self
    }

    /// Checks that `call`, on another thread, lasts until the hold ends. It is ended when `is_waiting` has held a while.
    pub fn outlast<T: Send>(self, is_waiting: impl Fn() -> bool, call: impl FnOnce() -> T + Send) -> T {
        thread::scope(|scope| {
            let caller = scope.spawn(call);
            eventually(|| is_waiting() || caller.is_finished());
            thread::sleep(Duration::from_millis(20));
            let has_waited = !caller.is_finished();
            drop(self);
            assert!(has_waited, "the call didn't wait");
            caller.join().unwrap()
        })
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        control!(fake_let_go() -> ());
    }
}

/// Whether a thread is waiting inside the driver.
pub fn is_waited_in() -> bool {
    control!(fake_waiting_threads() -> usize) > 0
}

/// From now on both devices have had a fault.
pub fn fault() {
    control!(fake_fault() -> ());
}

/// From now on each device can access the other's memory, once that is turned on.
pub fn make_peers() {
    control!(fake_make_peers() -> ());
}

/// How many copies between devices didn't go through the host.
pub fn direct_copies() -> usize {
    control!(fake_direct_copies() -> usize)
}

/// Limits the memory that both devices have between them.
pub fn set_capacity(bytes: usize) {
    control!(fake_set_capacity(bytes: usize) -> ());
}

/// The most that a pool has had in use or in frees that hadn't finished.
#[cfg(all(feature = "compress", feature = "sparse"))]
pub fn most_pooled_bytes() -> usize {
    control!(fake_most_pooled_bytes() -> usize)
}

/// How much work has been queued.
#[cfg(all(feature = "compress", feature = "sparse"))]
pub fn queued() -> usize {
    control!(fake_queued() -> usize)
}

pub fn calls() -> usize {
    control!(fake_calls() -> usize)
}

/// How many objects this function has made.
pub fn made(function: &CStr) -> usize {
    let (function, only_live) = (function.as_ptr(), 0);
    control!(fake_count(function: *const c_char, only_live: i32) -> usize)
}

/// How many of those are left.
pub fn live(function: &CStr) -> usize {
    let (function, only_live) = (function.as_ptr(), 1);
    control!(fake_count(function: *const c_char, only_live: i32) -> usize)
}

pub fn retained_contexts() -> usize {
    control!(fake_retained_contexts() -> usize)
}

/// Waits for what another thread is to bring about.
#[track_caller]
pub fn eventually(is_so: impl Fn() -> bool) {
    assert!(waits_for(is_so), "it never came about");
}

fn waits_for(is_so: impl Fn() -> bool) -> bool {
    let start = Instant::now();
    while !is_so() && start.elapsed() < Duration::from_secs(15) {
        thread::sleep(Duration::from_micros(200));
    }
    is_so()
}

/// The function that was made to fail, if it was reached.
pub fn failed_function() -> Option<String> {
    Some(text(control!(fake_failed_function() -> *const c_char))).filter(|name| !name.is_empty())
}

pub fn most_pinned_bytes() -> usize {
    control!(fake_most_pinned_bytes() -> usize)
}

/// This thread's context, without a call that could be made to fail.
pub fn current() -> CUcontext {
    control!(fake_current() -> CUcontext)
}

/// A line for each misuse and leak since the last audit, once the contexts have been released.
pub fn audit() -> String {
    waits_for(|| retained_contexts() == 0);
    audit_now()
}

fn audit_now() -> String {
    text(control!(fake_audit() -> *const c_char))
}

fn text(from_fake: *const c_char) -> String {
    // SAFETY: the fake returns static C strings.
    unsafe { CStr::from_ptr(from_fake) }.to_str().unwrap().into()
}
