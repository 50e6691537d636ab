//! What `guestbook` cannot also be: a plugin with a service, with no widget, and with a view that shows the time.

use serde_json::Value;
use tablehost_sdk::pages::{Audience, Pages};
use tablehost_sdk::prelude::*;
use tablehost_sdk::{Service, action, actions, rest};

const PAGE: &str = "<!doctype html><title>Courier</title>";

/// Post a letter to the service.
#[action(table, gm)]
fn post(to: String) -> Result<Answer> {
    let reply = rest::Request::new("courier", "POST", &["letters", &to]).send()?;
    ensure!(reply.status == 200, "Nobody lives there.");
    Ok(Answer::json().with("reply", reply.json()))
}

/// Say that the courier is there.
#[tool(read_only)]
fn courier_ping() -> Result<String> {
    Ok("Here.".to_owned())
}

fn clock(_: &str, _: &Audience) -> Result<Value> {
    Ok(context().now.unix_ms.into())
}

pub const TOOLSET: Toolset = Toolset::new("courier", "1.0.0")
    .with_services(&[Service::new("courier").routes(&["POST /letters/*"])])
    .tools(&[tools![courier_ping]])
    .actions(&[actions![post]])
    .pages(Pages::new(clock).table(PAGE, &["clock"]).game_master(PAGE, &["clock"]));

tablehost_sdk::export!(TOOLSET);
