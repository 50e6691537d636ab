//! A laptop's pages. They have a thread of their own, so that making and sending views slows no call.

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;

use super::listener::{ConnectionLimits, Listener};
use super::origin::OriginCheck;
use super::pages;
use super::visitors::{PageSource, TablePages};
use crate::catalog::{Origin, Plugin};
use crate::contract::Audience;
use crate::links::Address;
use crate::settings::Web;
use crate::table::Table;
use crate::util::logging;

/// A client often starts two servers. When the one with the port ends, the other takes over.
const BIND_RETRY: Duration = Duration::from_secs(1);

/// The port is bound before this returns, so that a first call already finds the pages on. Nothing that goes wrong here
/// stops the game.
pub fn serve_pages(table: Arc<Table>, web: Web) {
    // A plugin that is being developed may gain pages with its next build.
    let may_have_pages =
        |plugin: &Arc<Plugin>| plugin.manifest.pages.is_some() || matches!(plugin.origin, Origin::File(_));
    if !table.plugins().catalog.plugins.iter().any(may_have_pages) {
        return tracing::warn!("WEB_PORT is set, but none of the selected toolsets has pages.");
    }
    let bound = bind(&table, &web).inspect_err(|error| {
        let Web { host, port, .. } = &web;
        match table.setup.links.address_file.address() {
            Some(other) => {
                tracing::warn!("Port {port} is taken. Another tablehost serves these pages at {}.", other.base)
            }
            None => tracing::warn!("The pages are off until {host} port {port} can be used: {error}."),
        }
    });
    let run = move || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        if let Err(error) = runtime.and_then(|runtime| runtime.block_on(run(table, web, bound.ok()))) {
            tracing::error!("The pages have stopped: {error}.");
        }
    };
    if let Err(error) = std::thread::Builder::new().name("pages".to_owned()).spawn(run) {
        tracing::error!("The pages did not start: {error}.");
    }
}

fn bind(table: &Table, web: &Web) -> std::io::Result<std::net::TcpListener> {
    let listener = std::net::TcpListener::bind((web.host.as_str(), web.port))?;
    listener.set_nonblocking(true)?;
    table.setup.links.address_file.announce(Address::of(web, listener.local_addr()?));
    Ok(listener)
}

async fn run(table: Arc<Table>, web: Web, mut bound: Option<std::net::TcpListener>) -> std::io::Result<()> {
    let listener = loop {
        if let Some(listener) = bound {
            break TcpListener::from_std(listener)?;
        }
        tokio::time::sleep(BIND_RETRY).await;
        bound = bind(&table, &web).ok();
    };
    tell_links(&table).await.unwrap_or_else(|fault| tracing::error!("{fault}"));
    let names = OriginCheck::for_computer(&web.host, &hostname::get().unwrap_or_default().to_string_lossy());
    let source = PageSource::Own(TablePages::new(&table, tracing::Span::none()), Arc::new(names));
    Listener::new(ConnectionLimits::LAPTOP).accept(listener, pages::router(source).fallback(pages::not_found)).await;
    Ok(())
}

/// A link with a token is told to the user alone, and never reaches the log's file.
async fn tell_links(table: &Arc<Table>) -> Result<(), String> {
    let Some(address) = table.setup.links.address_file.address() else { return Ok(()) };
    let keys = table.setup.links.keys.current()?;
    for page in table.pages(false).await? {
        let Some(link) = keys.url(&address, &page.site, &page.audience) else { continue };
        match page.audience {
            Audience::GameMaster => logging::tell_user(&format!("The game master's page, not for players: {link}")),
            _ if address.is_public => logging::tell_user(&format!("The table screen is at {link}")),
            _ => tracing::info!("The table screen is at {link}"),
        }
    }
    Ok(())
}
