//! Every bound on what a notation may ask for. Past one, the roll is refused; nothing is clamped.

/// Characters of text, labels and comment included. Several times the longest macro people paste.
pub const MAX_LENGTH: usize = 1_000;

/// Brackets inside brackets. Reading, rolling and printing recurse on them, so this bounds the stack.
pub const MAX_DEPTH: usize = 32;

/// Dice asked for in one notation. Enough for a swarm's damage, and few enough to list each one.
pub const MAX_DICE: usize = 1_000;

/// Dice thrown in one roll, explosions and rerolls included. It ends a roll that would almost never stop, and is far
/// enough above [`MAX_DICE`] that an ordinary exploding roll does not meet it by chance.
pub const MAX_THROWS: usize = 5_000;

/// Sides of a die. Covers any random table, and keeps a face to seven digits.
pub const MAX_SIDES: u32 = 1_000_000;

/// Size of any number, written or computed. JSON readers that use doubles hold every whole number up to here.
pub const MAX_MAGNITUDE: i64 = (1 << 53) - 1;

/// Bytes of a reading, which goes into a model's context. A longer one lists only the first dice of each group.
pub const MAX_READING: usize = 8_000;
