//! The raw layer: its types, and what its functions do when they can and can't be called.
#![allow(unsafe_code)]

#[cfg(any(target_os = "linux", windows))]
#[path = "../common/mod.rs"]
mod common;

#[cfg(any(target_os = "linux", windows))]
mod calls;
#[cfg(any(target_os = "linux", windows))]
mod real;
mod types;
