//! The live pages: who may see what, the players' links, and the feeds. It knows no game, and only ever reads one.
//!
//! On a laptop the server has a thread of its own, so that making and sending views slows no call.

mod activity;
pub mod address;
mod feeds;
pub mod host_names;
mod keys;
mod links;
mod listener;
mod listing;
mod routes;

use std::sync::Arc;

pub use activity::Activity;
pub use address::Address;
pub use keys::{KeySource, LinkKeys};
pub use links::{LinkAccess, Links};
pub use listener::{ACCEPT_RETRY, LINGER, expect_acknowledgements};
pub use listing::{Listed, list};
pub use routes::Server;

use crate::catalog::{Origin, Plugin};
use crate::settings::Settings;
use crate::table::Table;

/// Whom a page or a view is for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Audience {
    Table,
    Player { seat: String },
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
            Self::Table => "table",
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

    /// A name that no other site can have.
    fn qualified(&self, name: &str) -> String {
        match &self.owner {
            Some(owner) => format!("{owner}\0{name}"),
            None => name.to_owned(),
        }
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
