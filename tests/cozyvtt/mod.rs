//! The CozyVTT bridge, against the server in `tests/servers/cozyvtt`.

mod characters;
mod confirming;
mod dice;
mod doctor;
mod documents;
pub mod game;
mod gates;
mod grants;
mod initiative;
mod maps;
mod network;
mod polling;
mod presets;
mod requests;
mod sessions;
mod sign_in;
mod socket;
mod tokens;
