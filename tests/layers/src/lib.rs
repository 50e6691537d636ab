//! Reads a crate's source, without building it, and says where its modules break their layers.
//!
//! The layers are in `tests/project.rs`. They are made of top-level modules. `lib.rs` is above them all, so a module
//! may use a name that `lib.rs` re-exports from a lower layer, but nothing that `lib.rs` itself defines. Items under
//! `#[cfg(test)]` may use any layer.

mod confinement;
mod imports;
mod layers;
mod paths;
mod source;

pub use confinement::{check_only_user, check_unsafe_only_in};
pub use layers::{Layer, check_layers};
pub use source::Crate;
