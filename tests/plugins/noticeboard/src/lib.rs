//! One notice on live pages, with views that try for more than their audience may have.

use serde_json::Value;
use tablehost_sdk::dice::Dice;
use tablehost_sdk::links;
use tablehost_sdk::pages::{Audience, Pages};
use tablehost_sdk::prelude::*;

const PAGE: &str = "<!doctype html><title>Notices</title><script>new EventSource('feed?views=notice')</script>";
const VIEWS: &[&str] = &["notice", "rolls", "links", "write", "crash", "refuse", "activity"];

/// Put up a notice, and roll in secret.
#[tool]
fn post_notice(text: String) -> Result<String> {
    store::put("notice", &text)?;
    Dice::new("1d4+700").secret(true).roll()?;
    Ok("Posted.".to_owned())
}

/// Give the link of any seat.
#[tool(read_only)]
fn link_of(seat: String) -> Result<Answer> {
    Ok(Answer::new("Asked.").with("url", links::link(&seat).map(|link| link.url)))
}

fn view(name: &str, _: &Audience) -> Result<Value> {
    match name {
        "notice" => Ok(json!({"text": store::get::<String>("notice")?})),
        "rolls" => Ok(json!(dice::recent(10, true)?)),
        "links" | "own_links" => Ok(json!(["ann", "bob"].map(|seat| links::link(seat).is_some()))),
        "write" => Ok(json!(store::put("notice", "forged").is_ok())),
        "crash" => panic!("the butler did it"),
        _ => refuse!("the butler did it"),
    }
}

fn seats() -> Result<Vec<String>> {
    Ok(["ann", "bob", "backstage"].map(str::to_owned).into())
}

pub const TOOLSET: Toolset = Toolset::new("noticeboard", "1.0.0")
    .with_store()
    .tools(&[tools![post_notice, link_of]])
    .pages(Pages::new(view).table(PAGE, VIEWS).player(PAGE, &["notice", "own_links"], seats).game_master(PAGE, VIEWS));

tablehost_sdk::export!(TOOLSET);
