//! Runs the server for a benchmark: prints one line of JSON that says how to reach it, and ends with its input.

use std::io;

use cozyvtt_test_server::{Options, Vtt, seed};
use serde_json::json;

fn main() -> io::Result<()> {
    let vtt = Vtt::start(Options::default())?;
    let email = seed::email(seed::DM);
    println!("{}", json!({"url": vtt.url(), "email": email, "password": seed::PASSWORD, "campaign": seed::CAMPAIGN}));
    io::copy(&mut io::stdin(), &mut io::sink()).map(drop)
}
