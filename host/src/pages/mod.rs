//! The live pages: who may see what, the players' links, and the feeds. It knows no game, and only ever reads one.
//!
//! On a laptop the server has a thread of its own, so that making and sending views slows no call.

mod activity;
mod address;
mod feeds;
mod links;
mod listener;
mod peer;
mod routes;

use std::sync::Arc;

pub use activity::Activity;
pub use links::{LinkAccess, Links};
pub use listener::{ACCEPT_RETRY, LINGER, expect_acknowledgements};
pub use peer::{Peer, is_proxied};
pub use routes::Server;

use crate::catalog::{Origin, Plugin};
use crate::settings::Settings;
use crate::table::Table;

/// Whom a page or a view is for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Audience {
    /// Anyone. Only on this computer does it always get the players' links.
    Table {
        is_local: bool,
    },
    Player {
        seat: String,
    },
    GameMaster,
}

/// Where one plugin's pages are.
pub struct Site {
    /// Empty, or `/plugins/<name>`.
    path: String,
    /// Goes into each of its tokens, so that no plugin can make another's.
    owner: Option<String>,
}

impl Audience {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Table { .. } => "table",
            Self::Player { .. } => "player",
            Self::GameMaster => "gm",
        }
    }

    pub fn seat(&self) -> Option<&str> {
        if let Self::Player { seat } = self { Some(seat) } else { None }
    }
}

impl Site {
    /// The bundled game keeps the short routes and the tokens that dndkit gave out, whatever else has pages.
    pub fn of(plugin: &Plugin) -> Self {
        if plugin.is_bundled() {
            return Self { path: String::new(), owner: None };
        }
        Self { path: format!("/plugins/{}", plugin.manifest.name), owner: Some(plugin.data_owner()) }
    }
}

/// One that is being developed may gain them with its next build.
fn may_have_pages(plugin: &Plugin) -> bool {
    plugin.manifest.pages.is_some() || matches!(plugin.origin, Origin::File(_))
}

/// Starts the server, if the user has turned it on. Nothing that goes wrong here stops the game.
pub fn serve(table: &Arc<Table>, settings: &Settings) {
    match &settings.web {
        Some(web) if table.lineup().catalog.plugins.iter().any(|plugin| may_have_pages(plugin)) => {
            listener::start(Arc::clone(table), web.clone())
        }
        Some(_) => tracing::warn!("WEB_PORT is set, but none of the selected toolsets has pages."),
        None => {}
    }
}
