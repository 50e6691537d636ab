//! The shared host, over real sockets: on SQLite, and on PostgreSQL with two replicas.

mod connectors;
mod fairness;
mod isolation;
mod moving;
mod oauth;
mod repeats;
mod replicas;
mod server;
mod services;
mod single;
pub mod support;
mod tokens;
