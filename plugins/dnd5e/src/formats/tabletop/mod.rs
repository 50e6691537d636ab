//! The stat blocks and sheets of a virtual tabletop, in the neutral shape that a follower sends them in.

mod sheet;
mod stat_block;

pub use sheet::Sheet;
pub use stat_block::PrintedBlock;
