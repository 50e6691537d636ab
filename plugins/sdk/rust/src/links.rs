//! The addresses of the toolset's live [pages](crate::pages).

use serde_json::Value;

use crate::host;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Served {
    /// The table screen's address.
    pub table: String,
    /// Whether another device can reach it.
    pub reachable: bool,
    /// Whether [`show`] is in force.
    pub asked: bool,
    /// The command that prints the game master's link, which no plugin is given.
    pub command: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    pub url: String,
    /// Its QR code, as an SVG data URI.
    pub qr: String,
}

/// None while the pages are off.
pub fn served() -> Option<Served> {
    let served: Value = serde_json::from_str(&host::pages()?).ok()?;
    Some(Served {
        table: text(&served["table"])?,
        reachable: served["reachable"] == true,
        asked: served["asked"] == true,
        command: text(&served["command"]).unwrap_or_else(|| "tablehost links".to_owned()),
    })
}

/// None while the pages are off, and in a view whose audience may not have it: a player has only their own, and the
/// table has them after [`show`].
pub fn link(seat: &str) -> Option<Link> {
    let link: Value = serde_json::from_str(&host::link(seat)?).ok()?;
    Some(Link { url: text(&link["url"])?, qr: text(&link["qr"])? })
}

/// If this call succeeds, the table screen may show the links for five minutes.
pub fn show() {
    host::show_links();
}

fn text(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}
