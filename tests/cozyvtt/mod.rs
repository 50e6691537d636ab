//! The CozyVTT bridge, against the server in `tests/servers/cozyvtt`.

mod characters;
mod chat;
mod confirming;
mod creatures;
mod dice;
mod doctor;
mod documents;
pub mod game;
mod gates;
mod grants;
mod hit_points;
mod initiative;
mod maps;
mod names;
mod network;
mod polling;
mod presets;
mod races;
mod rates;
mod requests;
mod restoring;
mod sessions;
mod sign_in;
mod socket;
mod tokens;
mod travel;
