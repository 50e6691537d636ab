//! Uses every import and export of plugin API 1.0.0. `tests/fixtures/plugins/keepsake.wasm` was built from this, and is
//! never built again: it stands for the plugins that users have installed.

use std::time::Duration;

use serde_json::Value;
use tablehost_sdk::dice::Dice;
use tablehost_sdk::pages::{Audience, Pages};
use tablehost_sdk::prelude::*;
use tablehost_sdk::rest::Request;
use tablehost_sdk::{Format, Prompt, Service, Skill, Widget, events, files, links, scratch, session};

const NAME: &str = "keepsake";
const PAGE: &str = "<!doctype html><title>Keepsake</title>";
const MARK: &[u8] = b"keepsake ";

/// Count one more, and roll a die.
#[tool]
fn keepsake_count(#[arg(min = 1, default = 1)] by: i64) -> Result<Answer> {
    let count = store::get("n/count")?.unwrap_or(0) + by;
    store::put("n/count", &count)?;
    store::checkpoint("n/", "count")?;
    scratch::set("last", &count, 60)?;
    session::set("last", &count)?;
    let roll = Dice::new("1d1+6").who("Ada").roll()?;
    Ok(Answer::new(format!("Counted {count}.")).with("count", count).with("total", roll.total))
}

/// Take back the last count, or forget them all.
#[tool(destructive)]
fn keepsake_undo(forget: bool) -> Result<Answer> {
    if forget {
        store::forget("n/")?;
        store::delete("n/count")?;
    }
    Ok(Answer::new("Undone.").with("label", store::undo("n/")?))
}

/// Say what the host gives.
#[tool(read_only)]
fn keepsake_look() -> Result<Answer> {
    links::show();
    let names: Vec<String> = files::entries("settings")?.into_iter().map(|entry| entry.name).collect();
    let texts = names.iter().map(|name| Ok(String::from_utf8_lossy(&files::read("settings", name)?).into_owned()));
    Ok(Answer::json().with_all(json!({
        "keys": store::scan("n/").count(),
        "notes": [scratch::get::<i64>("last")?, session::get::<i64>("last")?],
        "rolls": dice::recent(9, true)?.len(),
        "texts": texts.collect::<Result<Vec<_>>>()?,
        "written": files::write("downloads", "keepsake.txt", b"kept")?,
        "colour": context().setting("COLOUR"),
        "pages": links::served().is_some() && links::link("ada").is_some(),
    })))
}

/// Send a request to its own service.
#[tool]
fn keepsake_ask(page: String, post: bool) -> Result<Answer> {
    let response = Request::new(NAME, if post { "POST" } else { "GET" }, &["pages", &page]).query("q", "a b").send()?;
    Ok(Answer::json().with_all(json!({
        "status": response.status,
        "body": String::from_utf8_lossy(&response.body),
        "note": response.note,
        "service": Service::status(NAME)?,
    })))
}

/// Say something on CozyVTT, and give its echo.
#[tool]
fn keepsake_say(content: String) -> Result<Answer> {
    let (table, wait) = ("cozyvtt", Duration::from_secs(30));
    events::connect(table, wait)?;
    let mut since = events::emit(table, "chat.message", &json!({"content": content, "type": "DM"}), false)?;
    while let Some(event) = events::poll(table, since, 1, wait)?.events.pop() {
        if event.name == "chat.message" {
            events::mark_redraw(table, event.seq)?;
            return Ok(Answer::json().with("echo", events::latest(table, &event.name)?.map(|event| event.payload())));
        }
        since = event.seq;
    }
    events::give_up(table, "chat.message", &json!({}), None, wait)?;
    events::run_again(table, since, wait)?;
    refuse!("No echo came.")
}

fn view(_: &str, audience: &Audience) -> Result<Value> {
    Ok(json!({"count": store::get::<i64>("n/count")?, "is_gm": *audience == Audience::GameMaster}))
}

fn load(content: &[u8]) -> Result<String> {
    store::put("n/count", &serde_json::from_slice::<i64>(&content[MARK.len()..])?)?;
    Ok("Loaded.".to_owned())
}

fn save() -> Result<Vec<u8>> {
    Ok([MARK, store::get_json("n/count")?.unwrap_or_default().as_bytes()].concat())
}

pub const TOOLSET: Toolset = Toolset::new(NAME, "1.0.0")
    .with_store()
    .with_folders(&["settings", "downloads"])
    .with_settings(&["COLOUR"])
    .with_services(&[
        Service::new(NAME).routes(&["GET,POST /pages/*"]),
        Service::new("cozyvtt").events(&["chat.message"]),
    ])
    .tools(&[tools![keepsake_count, keepsake_undo, keepsake_look, keepsake_ask, keepsake_say]])
    .formats(&[Format::new(NAME, |content| content.starts_with(MARK), load).exported_by(save)])
    .widgets(&[Widget::new("count", PAGE, &["keepsake_count"])])
    .skills(&[Skill::new("keepsake-counting", "How to count.", "Count.")])
    .prompts(&[Prompt::new("keepsake_greeting", "A greeting.", "Hello.")])
    .pages(Pages::new(view).table(PAGE, &["count"]).player(PAGE, &["count"], || Ok(vec!["ada".to_owned()])));

tablehost_sdk::export!(TOOLSET);
