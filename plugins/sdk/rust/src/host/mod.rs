//! The host's imports as plain functions: the real ones in WebAssembly, the test host's natively.

#[cfg(not(target_family = "wasm"))]
pub mod native;
#[cfg(not(target_family = "wasm"))]
pub mod native_service;
#[cfg(not(target_family = "wasm"))]
pub mod native_store;
#[cfg(target_family = "wasm")]
pub mod wasm;

use std::time::Duration;

#[cfg(target_family = "wasm")]
pub(crate) use wasm::imports::*;
#[cfg(not(target_family = "wasm"))]
pub(crate) use {native::imports::*, native_service::imports::*, native_store::imports::*};

/// A duration as the host takes it. It is rounded up, so that a wait is never cut short.
pub(crate) fn milliseconds(duration: Duration) -> u32 {
    u32::try_from(duration.as_micros().div_ceil(1000)).unwrap_or(u32::MAX)
}
