//! The game's arithmetic. Nothing here rolls a die, reads a sheet or calls the host.

pub mod amount;
pub mod check;
pub mod development;
pub mod opposed;
pub mod sanity;
pub mod wounds;
