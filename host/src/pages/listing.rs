//! Every page that a table has now, for the commands that print or renew links.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::{Audience, Site};
use crate::catalog::Plugin;
use crate::table::Table;

/// One page.
pub struct Listed {
    pub site: Site,
    pub audience: Audience,
    /// What people call it.
    pub name: String,
    /// Who sits there, for a seat whose plugin knows.
    pub player: Option<String>,
}

#[derive(Deserialize)]
struct SeatName {
    name: String,
    player: Option<String>,
}

/// For each plugin its table screen, its game master's page and, `with_seats`, its players' pages.
pub async fn list(table: &Arc<Table>, with_seats: bool) -> Result<Vec<Listed>, String> {
    let mut listed = Vec::new();
    for plugin in &table.lineup().catalog.plugins {
        let Some(pages) = &plugin.manifest.pages else { continue };
        let mut add = |audience, name, player| listed.push(Listed { site: Site::of(plugin), audience, name, player });
        if pages.table.is_some() {
            add(Audience::Table, "table screen".to_owned(), None);
        }
        if pages.gm.is_some() {
            add(Audience::GameMaster, "game master".to_owned(), None);
        }
        if with_seats && pages.player.is_some() {
            let mut names = seat_names(table, plugin, pages.seat_names.as_deref()).await?;
            for seat in table.seats(&plugin.manifest.name).await? {
                let SeatName { name, player } =
                    names.remove(&seat).unwrap_or(SeatName { name: seat.clone(), player: None });
                add(Audience::Player { seat }, name, player);
            }
        }
    }
    Ok(listed)
}

async fn seat_names(
    table: &Arc<Table>,
    plugin: &Plugin,
    view: Option<&str>,
) -> Result<BTreeMap<String, SeatName>, String> {
    let Some(view) = view else { return Ok(BTreeMap::new()) };
    let json = table.view(&plugin.manifest.name, view, &Audience::GameMaster).await?;
    serde_json::from_str(&json)
        .map_err(|error| format!("The view {view} of {} is wrong: {error}.", plugin.manifest.name))
}
