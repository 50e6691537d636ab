//! Every page that a table has now, for the commands that print or renew links.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::{PluginSlot, Table};
use crate::contract::{Audience, Role};
use crate::links::Site;

/// One page.
pub struct ListedPage {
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

impl Table {
    /// For each plugin its table screen, its game master's page and, `with_seats`, its players' pages.
    pub async fn pages(self: &Arc<Self>, with_seats: bool) -> Result<Vec<ListedPage>, String> {
        let mut listed = Vec::new();
        for slot in &self.plugins().slots {
            let (has_page, site) = (|role| slot.plugin.manifest.views_of(role).is_some(), &slot.plugin.identity.site);
            let mut add =
                |audience, name, player| listed.push(ListedPage { site: site.clone(), audience, name, player });
            if has_page(Role::Table) {
                add(Audience::Table, "table screen".to_owned(), None);
            }
            if has_page(Role::Gm) {
                add(Audience::GameMaster, "game master".to_owned(), None);
            }
            if with_seats && has_page(Role::Player) {
                let mut names = self.seat_names(slot).await?;
                for seat in self.seats(slot).await?.0 {
                    let SeatName { name, player } =
                        names.remove(&seat).unwrap_or(SeatName { name: seat.clone(), player: None });
                    add(Audience::Player { seat }, name, player);
                }
            }
        }
        Ok(listed)
    }

    async fn seat_names(self: &Arc<Self>, slot: &Arc<PluginSlot>) -> Result<BTreeMap<String, SeatName>, String> {
        let manifest = &slot.plugin.manifest;
        let Some(view) = manifest.pages.as_ref().and_then(|pages| pages.seat_names.as_ref()) else {
            return Ok(BTreeMap::new());
        };
        let (json, _) = self.view(slot, view, &Audience::GameMaster).await?;
        serde_json::from_str(&json).map_err(|error| format!("The view {view} of {} is wrong: {error}.", manifest.name))
    }
}
