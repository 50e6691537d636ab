//! tablehost: an MCP server whose toolsets are sandboxed WebAssembly components. `docs/internals/architecture.md` is the map.
//!
//! The modules stand in layers, from the top down. One may import from its own layer and those below, but never in a
//! cycle. They are public for the tests in `tests/`: they are not an API, and change freely.

mod cli;

pub mod hosting;
pub mod install;
mod mcp;
pub mod web;

pub mod table;

pub mod catalog;
pub mod sandbox;

pub mod dice;
mod files;
pub mod links;
pub mod services;
pub mod store;

pub mod contract;
pub mod settings;
mod util;

pub use cli::run;
pub use contract::{Bundled, Embedded};
