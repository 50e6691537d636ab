//! The web server, over real sockets. `tests/browser` has what needs a browser.

mod access;
pub mod client;
mod content;
mod feeds;
mod plugins;
mod refusals;
