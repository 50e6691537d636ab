//! Finds the map, character, member or picture that an argument means, with at most one read of the campaign.

use std::cell::OnceCell;

use serde_json::{Value, json};
use tablehost_sdk::{Result, ensure, refuse};

use crate::find::{self, is_id, items, text};
use crate::{Api, Campaign};

/// The most that the server gives at once.
const PICTURES_PAGE: u32 = 100;

/// It lasts for one call, so what it has read cannot be stale by more than that.
pub struct Lookup<'a> {
    pub api: &'a Api,
    campaign: OnceCell<Campaign>,
}

impl<'a> Lookup<'a> {
    pub fn new(api: &'a Api) -> Self {
        Self { api, campaign: OnceCell::new() }
    }

    /// For a call that has read the campaign already.
    pub fn knowing(api: &'a Api, campaign: Campaign) -> Self {
        Self { api, campaign: campaign.into() }
    }

    pub fn campaign(&self) -> Result<&Campaign> {
        if let Some(campaign) = self.campaign.get() {
            return Ok(campaign);
        }
        let campaign = Campaign::read(self.api)?;
        Ok(self.campaign.get_or_init(|| campaign))
    }

    /// A blank text means the current map.
    pub fn map_id(&self, wanted: &str) -> Result<String> {
        if !wanted.trim().is_empty() {
            return self.id_in("maps", wanted, |maps| find::row("map", wanted, maps));
        }
        match self.campaign()?.current_map() {
            Some(id) => Ok(id.to_owned()),
            None => refuse!("There is no current map. Give a map_id from map_list."),
        }
    }

    pub fn map_id_to_delete(&self, wanted: &str) -> Result<String> {
        self.id_in("maps", wanted, |maps| find::exact_row("map", wanted, maps))
    }

    /// `{map, spiritVisible}`, with all the tokens and walls that this account may see.
    pub fn read_map(&self, map_id: &str) -> Result<Value> {
        let reply = self.api.get(&["maps", map_id])?;
        ensure!(reply["map"].is_object(), "CozyVTT's reply holds no map. Have the user run `tablehost doctor`.");
        Ok(reply)
    }

    /// An id may also be that of a character outside the campaign.
    pub fn character_id(&self, wanted: &str) -> Result<String> {
        self.id_in("characters", wanted, |characters| find::row("character", wanted, characters))
    }

    pub fn character_id_to_delete(&self, wanted: &str) -> Result<String> {
        self.id_in("characters", wanted, |characters| find::exact_row("character", wanted, characters))
    }

    /// One of the campaign's characters, without its sheet.
    pub fn character(&self, wanted: &str) -> Result<&Value> {
        find::row("character", wanted, items(&self.campaign()?.json["characters"]))
    }

    /// Each member as `{id, name, role}`.
    pub fn members(&self) -> Result<Vec<Value>> {
        let member =
            |row: &Value| json!({"id": row["userId"], "name": row["user"]["displayName"], "role": row["role"]});
        Ok(items(&self.campaign()?.json["memberships"]).iter().map(member).collect())
    }

    /// A member is also found by the whole name of one of their characters.
    pub fn member(&self, wanted: &str) -> Result<Value> {
        let members = self.members()?;
        let owner = find::whole_row("character", wanted, items(&self.campaign()?.json["characters"]));
        let wanted = match (find::whole_row("member", wanted, &members), owner) {
            (None, Some(character)) => text(character, "userId"),
            _ => wanted,
        };
        find::row("member", wanted, &members).cloned()
    }

    /// An asset's id, for its name. An id, an address or an empty text stays as it is. `kind` is `MAP` or `TOKEN`.
    pub fn picture(&self, kind: &str, wanted: &str) -> Result<String> {
        if wanted.is_empty() || is_id(wanted) || wanted.contains('/') {
            return Ok(wanted.to_owned());
        }
        let request = self.api.request("GET", &["assets"]).query("type", kind).query("limit", PICTURES_PAGE);
        let page = self.api.send(request.query("search", wanted.trim()))?;
        let pictures = items(&page["assets"]);
        ensure!(!pictures.is_empty(), "No picture has that name. Give an asset's id, or add one with image_upload.");
        Ok(text(find::row("picture", wanted, pictures)?, "id").to_owned())
    }

    fn id_in(&self, list: &str, wanted: &str, pick: impl Fn(&[Value]) -> Result<&Value>) -> Result<String> {
        if is_id(wanted) {
            return Ok(wanted.to_owned());
        }
        Ok(text(pick(items(&self.campaign()?.json[list]))?, "id").to_owned())
    }
}
