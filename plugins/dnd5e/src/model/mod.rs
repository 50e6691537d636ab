//! What a campaign holds. Each record is stored, imported and exported in one form: that of a dndkit save.

#[macro_use]
mod record;

mod bestiary;
mod campaign;
mod character;
mod combat;
mod world;

pub use bestiary::*;
pub use campaign::*;
pub use character::*;
pub use combat::*;
pub use record::{Pairs, Unknown, keyword_schema};
pub use world::*;

/// The upper bound of a number that the rules do not bound. Sums and products of a few cannot overflow.
const MANY: i64 = 1_000_000_000_000;

/// Eight random letters and digits, without those that are read alike.
pub fn new_id() -> String {
    const ALPHABET: &[u8] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
    (0..8).map(|_| char::from(ALPHABET[tablehost_sdk::random_below(ALPHABET.len() as u32) as usize])).collect()
}

/// The key that keeps an imported value which does not fit its own.
pub fn set_aside(key: &str) -> String {
    format!("{key}_as_imported")
}

/// The local time, as a save has it.
pub fn now() -> String {
    tablehost_sdk::context().now.local().to_owned()
}
