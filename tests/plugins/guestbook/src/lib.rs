//! A book that players sign from their pages, with pictures. Each view holds a random number, so that a test can tell
//! whether it has been made again.

use std::time::Duration;

use serde_json::Value;
use tablehost_sdk::dice::Dice;
use tablehost_sdk::pages::{Audience, Pages};
use tablehost_sdk::prelude::*;
use tablehost_sdk::{Widget, action, actions, blobs, links, random_below, scratch, session};

const PAGE: &str = include_str!("page.html");
const LINES: &str = "line/";
/// Longer than any test.
const NOTE_SECONDS: u32 = 3_600;

/// Write a line in the book.
#[action(player, gm)]
fn sign(#[arg(max = 8_388_608)] text: String, #[arg(min = 1, max = 5, default = 3)] stars: u32) -> Result<Answer> {
    let number = add_line(&text)?;
    ensure!(text != "Boo", "Be kind.");
    Ok(Answer::json().with("number", number).with("stars", stars))
}

/// Count one more knock.
#[action(table, player, gm)]
fn knock() -> Result<Answer> {
    let knocks = store::get("knocks")?.unwrap_or(0) + 1;
    store::put("knocks", &knocks)?;
    Ok(Answer::json().with("knocks", knocks))
}

/// Tear out every line.
#[action(gm)]
fn erase() -> Result<String> {
    for entry in store::scan(LINES) {
        store::delete(&entry?.0)?;
    }
    Ok("Erased.".to_owned())
}

/// Say what the host tells an action, and gives it.
#[action(table, player, gm)]
fn peek() -> Result<Answer> {
    Ok(Answer::json()
        .with("who", who())
        .with("read_only", context().read_only)
        .with("rolls", dice::recent(10, true)?.len())
        .with("links", ["ann", "bob"].map(|seat| links::link(seat).is_some()))
        .with("mood", session::get::<String>("mood")?)
        .with("wait", store::run_again(Duration::ZERO).err().map(|error| error.to_string())))
}

/// Write a line, and then go wrong.
#[action(player)]
fn misbehave(how: String) -> Result<String> {
    add_line(&how)?;
    match how.as_str() {
        "ramble" => Ok("a".repeat(16 << 10)),
        "loop" => loop {
            std::hint::spin_loop();
        },
        _ => panic!("the butler did it"),
    }
}

/// Store a text under a key, or with no text delete the key.
#[tool]
fn guestbook_set(key: String, text: Option<String>) -> Result<String> {
    match text {
        Some(text) => store::put(&key, &text)?,
        None => store::delete(&key)?,
    }
    Ok("Set.".to_owned())
}

/// Roll in secret, and note a mood in the session.
#[tool]
fn guestbook_scheme() -> Result<String> {
    Dice::new("1d4+700").secret(true).roll()?;
    session::set("mood", "grim")?;
    Ok("Schemed.".to_owned())
}

/// Store a picture. A player's page shows those for its seat, and every page those for `all`.
#[tool]
fn guestbook_pin(
    content: String,
    /// The content is written this many times over.
    #[arg(default = 1)]
    times: usize,
    #[arg(default = "image/svg+xml")] media_type: String,
    shown_to: Option<String>,
    /// Refuse after storing it.
    fails: bool,
) -> Result<Answer> {
    let digest = blobs::put(content.repeat(times).as_bytes(), &media_type)?;
    if let Some(seat) = shown_to {
        store::put(&format!("picture/{seat}"), &digest)?;
    }
    ensure!(!fails, "The pin broke.");
    Ok(Answer::new("Pinned.").with("digest", digest))
}

/// Delete a picture's content, and leave the keys that name it.
#[tool]
fn guestbook_burn(digest: String) -> Result<String> {
    blobs::delete(&digest)?;
    Ok("Burnt.".to_owned())
}

/// Give the lines, the knocks, each seat's link, and how often `guestbook_wait` has been run.
#[tool(read_only)]
fn guestbook_read() -> Result<Answer> {
    let links: Value =
        seats()?.into_iter().map(|seat| (seat.clone(), links::link(&seat).map(|link| link.url))).collect();
    let knocks = store::get("knocks")?.unwrap_or(0);
    Ok(Answer::new("Read.").with("lines", lines()?).with("knocks", knocks).with("links", links).with("runs", runs()?))
}

/// Wait until the book has a line, or the store has this blob.
#[tool(read_only)]
fn guestbook_wait(wait_ms: u64, digest: Option<String>) -> Result<Answer> {
    scratch::set("runs", &(runs()? + 1), NOTE_SECONDS)?;
    let lines = lines()?;
    let has_blob = blobs::get(&digest.unwrap_or_default())?.is_some();
    if lines.is_empty() && !has_blob {
        store::run_again(Duration::from_millis(wait_ms))?;
    }
    Ok(Answer::new("Waited.").with("lines", lines).with("has_blob", has_blob).with("runs", runs()?))
}

fn runs() -> Result<u32> {
    Ok(scratch::get("runs")?.unwrap_or(0))
}

fn who() -> String {
    match context().audience {
        Some(Audience::Player(seat)) => seat,
        Some(Audience::GameMaster) => "gm".to_owned(),
        _ => "table".to_owned(),
    }
}

fn lines() -> Result<Vec<Value>> {
    store::scan(LINES).values().collect()
}

/// Gives the line's number.
fn add_line(text: &str) -> Result<usize> {
    let number = lines()?.len() + 1;
    store::put(&format!("{LINES}{number:04}"), &json!({"who": who(), "text": text}))?;
    Ok(number)
}

fn view(name: &str, _: &Audience) -> Result<Value> {
    let picture = |seat: &str| store::get::<String>(&format!("picture/{seat}"));
    let shows = match name {
        "notice" => json!(store::get::<String>("notice")?),
        "beat" => json!(store::get::<String>("beat")?),
        "lines" => json!(lines()?),
        "rolls" => json!(dice::recent(10, false)?.len()),
        "wall" => json!(picture("all")?),
        "pictures" => picture(&who())?.into_iter().collect(),
        "wait" => json!(store::run_again(Duration::ZERO).err().map(|error| error.to_string())),
        _ => refuse!("There is no view called {name}."),
    };
    Ok(json!({"shows": shows, "made": random_below(u32::MAX)}))
}

fn seats() -> Result<Vec<String>> {
    let mut seats = vec!["ann".to_owned(), "bob".to_owned()];
    seats.extend(store::get("guest")?);
    Ok(seats)
}

const PAGES: Pages = Pages::new(view)
    .table(PAGE, &["notice", "beat", "lines", "rolls", "wall", "wait"])
    .player(PAGE, &["lines", "wall", "pictures"], seats)
    .game_master(PAGE, &["lines", "pictures", "activity"])
    .timeless();

pub const TOOLSET: Toolset = Toolset::new("guest-book", "1.0.0")
    .with_store()
    .tools(&[tools![guestbook_set, guestbook_scheme, guestbook_pin, guestbook_burn, guestbook_read, guestbook_wait]])
    .actions(&[actions![sign, knock, erase, peek, misbehave]])
    .widgets(&[Widget::new("book", "<!doctype html><title>Guestbook</title>", &["guestbook_read"])])
    .pages(PAGES);

tablehost_sdk::export!(TOOLSET);
