//! The host's imports as plain functions: the real ones in WebAssembly, the test host's natively.

#[cfg(not(target_family = "wasm"))]
pub mod native;
#[cfg(not(target_family = "wasm"))]
pub mod native_service;
#[cfg(target_family = "wasm")]
pub mod wasm;

#[cfg(target_family = "wasm")]
pub(crate) use wasm::imports::*;
#[cfg(not(target_family = "wasm"))]
pub(crate) use {native::imports::*, native_service::imports::*};
