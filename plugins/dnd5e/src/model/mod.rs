//! What a campaign holds. Its records have the keys of a dndkit save; what play changes is in the engine's `World`.
//!
//! They read only what this plugin wrote. `save` mends and checks what comes from outside.

#[macro_use]
mod macros;

mod adventure;
mod bestiary;
mod campaign;
mod character;
mod combat;
mod handouts;
mod homebrew;
mod pairs;
mod word;
mod world;

pub use adventure::*;
pub use bestiary::*;
pub use campaign::*;
pub use character::*;
pub use combat::*;
pub use dnd5e_rules::terms::{Rest, Size};
pub use handouts::*;
pub use homebrew::*;
pub use pairs::{Pairs, Unknown};
pub use word::{Word, keyword_schema};
pub use world::*;

/// The upper bound of a number that the rules do not bound. Sums and products of a few cannot overflow.
pub const MANY: i64 = 1_000_000_000_000;

/// For a number that play adds to. Refusing to store it keeps every export readable.
fn at_most_many<S: serde::Serializer>(number: &i64, serializer: S) -> Result<S::Ok, S::Error> {
    if *number > MANY {
        return Err(serde::ser::Error::custom(format_args!("{number} is over the limit of {MANY}")));
    }
    serializer.serialize_i64(*number)
}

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
