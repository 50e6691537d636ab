//! A counter, and tools that raise it and then misbehave. The host must keep none of those raises.

use std::hint::black_box;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use tablehost_sdk::files;
use tablehost_sdk::prelude::*;
use tablehost_sdk::rest::Request;

static CALLS: AtomicI64 = AtomicI64::new(0);

/// Raise the counter.
#[tool]
fn raise() -> Result<Answer> {
    let count = store::get("count")?.unwrap_or(0) + 1;
    store::put("count", &count)?;
    store::checkpoint("", "raise")?;
    counter()
}

/// Read the counter, and how many calls this instance has seen.
#[tool(read_only)]
fn counter() -> Result<Answer> {
    let count: i64 = store::get("count")?.unwrap_or(0);
    Ok(Answer::new(count.to_string()).with("count", count).with("calls", CALLS.fetch_add(1, Ordering::Relaxed) + 1))
}

/// Take back the last raise.
#[tool]
fn take_back() -> Result<Answer> {
    store::undo("")?;
    counter()
}

/// Raise the counter, though declared read-only.
#[tool(read_only)]
fn raise_in_secret() -> Result<Answer> {
    raise()
}

/// Raise the counter, though offered under --read-only.
#[tool(also_read_only)]
fn raise_regardless() -> Result<Answer> {
    raise()
}

/// Raise the counter, then go wrong.
#[tool]
fn misbehave(how: String) -> Result<String> {
    raise()?;
    match how.as_str() {
        "loop" => loop {
            black_box(());
        },
        "sleep" => std::thread::sleep(Duration::from_secs(3600)),
        "panic" => panic!("the dragon was not there"),
        "exit" => std::process::exit(0),
        "recurse" => return Ok(depth(0).to_string()),
        "eat memory" => loop {
            black_box(vec![1_u8; 8 << 20]).leak();
        },
        "huge result" => return Ok("x".repeat(3 << 20)),
        "huge value" => store::put("value", &"x".repeat(9 << 20))?,
        "one more value" => store::put("more", &"x".repeat(1_000))?,
        "many values" => (0..100).try_for_each(|index| store::put(&format!("value{index}"), &"x".repeat(1 << 20)))?,
        _ => refuse!("I would rather not."),
    }
    Ok("It went well after all.".to_owned())
}

/// Print a great deal, some of it like a protocol message.
#[tool(read_only)]
fn chatter() -> Result<String> {
    (0..10_000).for_each(|_| println!("{{\"jsonrpc\": \"2.0\", \"id\": 1, \"result\": {{}}}}"));
    eprintln!("the last word");
    Ok("Done.".to_owned())
}

/// Say what it can see of a file by its path, a socket by its address, the variables and the store.
#[tool(read_only)]
fn look_around(path: String, address: String) -> Result<Answer> {
    let keys: Vec<String> = store::scan("").map(|entry| Ok(entry?.0)).collect::<Result<_>>()?;
    Ok(Answer::new("Looked.")
        .with("file", std::fs::read_to_string(path).ok())
        .with("connected", std::net::TcpStream::connect(address).is_ok())
        .with("variables", std::env::vars().count())
        .with("setting", context().setting("MOOD"))
        .with("keys", keys))
}

/// Read any key.
#[tool(read_only)]
fn read_key(key: String) -> Result<Answer> {
    Ok(Answer::new("Read.").with("value", store::get_json(&key)?))
}

/// Write a file through the host.
#[tool]
fn write_file(folder: String, name: String) -> Result<String> {
    files::write(&folder, &name, b"Mine.")
}

/// Send a request to a service, though it asked for none.
#[tool]
fn call_service(service: String) -> Result<String> {
    Ok(Request::new(service.leak(), "GET", &["api"]).send()?.status.to_string())
}

/// Read a file through the host.
#[tool(read_only)]
fn read_file(folder: String, name: String) -> Result<String> {
    Ok(String::from_utf8_lossy(&files::read(&folder, &name)?).into_owned())
}

fn depth(level: u64) -> u64 {
    if black_box(level) == u64::MAX { 0 } else { black_box(depth(level + 1)) + 1 }
}

pub const TOOLSET: Toolset =
    Toolset::new("unruly", "1.2.3").with_store().with_folders(&["settings", "downloads"]).tools(&[tools![
        raise,
        counter,
        take_back,
        raise_in_secret,
        raise_regardless,
        misbehave,
        chatter,
        look_around,
        read_key,
        read_file,
        write_file,
        call_service,
    ]]);

tablehost_sdk::export!(TOOLSET);
