//! The files that users bring.

mod adventures;
mod characters;
mod fields;
mod five_tools;
mod foundry;
mod maps;
mod markdown;
mod marks;
mod namesakes;
mod open_data;
mod packs;
mod pasted;
mod prose;
mod reports;
mod unread;
mod whole_campaign;
