//! Helpers for tests. A library loads once in a process, so each scenario runs in a process of its own.
#![allow(dead_code, unused_imports, reason = "each test binary uses a part")]

mod built;
mod fake;
pub mod packages;
mod process;
mod scene;
pub mod system;

pub use built::build_once;
pub use fake::Fake;
pub use process::{each_in_fresh_process, in_fresh_process};
pub use scene::Scene;
pub use system::native;
