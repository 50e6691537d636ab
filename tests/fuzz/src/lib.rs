//! What the targets share: a mutator that keeps JSON well formed, and a table that checks each call made at it.

pub mod json;
pub mod table;
