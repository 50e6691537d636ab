//! Runs the server for a benchmark: prints its origin, and ends with its input.

use std::io;

fn main() -> io::Result<()> {
    let steward = steward_test_server::Steward::start()?;
    println!("{}", steward.origin());
    io::copy(&mut io::stdin(), &mut io::sink()).map(drop)
}
