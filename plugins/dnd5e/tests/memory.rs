//! What a campaign remembers: the events that the table writes, the recap, and exports that come back.

mod exports;
mod journal;
mod recap;
