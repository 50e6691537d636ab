//! The web server, over real sockets. `tests/browser` has what needs a browser.

mod access;
mod client;
mod content;
mod feeds;
mod plugins;
