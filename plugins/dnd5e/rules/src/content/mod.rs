//! Spells, monsters, features and gear, as one typed tree. Nothing here changes during play.
//!
//! `docs/reference/dnd5e-tree.md` describes how the tree is written.

mod activity;
mod build;
mod effect;
mod entries;
mod formula;
mod notation;
mod predicate;

pub use activity::*;
pub use build::*;
pub use effect::*;
pub use entries::*;
pub use formula::{Formula, Variable};
pub use notation::*;
pub use predicate::*;
