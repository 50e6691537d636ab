//! The 2024 rules.

mod beasts;
mod casters;
mod editions;
mod high_spells;
mod horrors;
mod low_spells;
mod magic_items;
mod martial;
mod masteries;
mod origins;
mod rules;
