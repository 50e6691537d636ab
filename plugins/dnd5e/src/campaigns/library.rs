//! The list of campaigns, which one this session plays, and the deleted ones.

use serde::{Deserialize, Serialize};
use tablehost_sdk::{Error, Result, context, ensure, names, refuse, session, store};

use super::{campaign_names, format_1, format_3};
use crate::game::Game;
use crate::model;
use crate::save::migrate::Records;

/// The version of this plugin's keys and values. A change to them raises it, and adds a migration.
pub const FORMAT: u32 = 4;
/// The later ones only add index keys, and move what was imported. So without imports this one can be read as it is.
const OLDEST_READABLE_FORMAT: u32 = 2;
const FORMAT_KEY: &str = "format";
const CAMPAIGNS_KEY: &str = "campaigns";
const TRASH_KEY: &str = "trash";
/// The session's note: its campaign's key, or nothing after that was deleted.
const ACTIVE_NOTE: &str = "campaign";
/// The list is read by every call.
const MAX_CAMPAIGNS: usize = 500;

#[derive(Clone, Serialize, Deserialize)]
pub struct Listed {
    pub key: String,
    pub name: String,
    /// When it was last created, loaded or, in the trash, deleted.
    pub at: String,
}

/// The campaigns, the one most recently loaded or changed first.
pub struct Library {
    pub campaigns: Vec<Listed>,
}

impl Library {
    /// Every call begins here, so none goes on after a newer tablehost has migrated the keys.
    pub fn open() -> Result<Self> {
        Self::check_format()?;
        Ok(Self { campaigns: store::get(CAMPAIGNS_KEY)?.unwrap_or_default() })
    }

    fn check_format() -> Result<()> {
        // The format is written with the first campaign, and imports may have come before that.
        let found = match store::get(FORMAT_KEY)? {
            None if format_3::has_imports()? => OLDEST_READABLE_FORMAT,
            found => found.unwrap_or(FORMAT),
        };
        ensure!(found <= FORMAT, "These campaigns were stored by a newer tablehost (5e format {found}). Upgrade it.");
        if found == FORMAT || (found >= OLDEST_READABLE_FORMAT && context().read_only && !format_3::has_imports()?) {
            return Ok(());
        }
        Self::migrate(found)
    }

    /// `prepare` gets here first, unless it could not write or the keys were replaced after it ran.
    fn migrate(found: u32) -> Result<()> {
        ensure!(
            !context().read_only,
            "These campaigns were stored by an earlier tablehost, and must be converted before they can be read. \
             Start tablehost once without --read-only, or call a tool that may write, such as load_campaign."
        );
        store::put(FORMAT_KEY, &FORMAT)?;
        let campaigns: Vec<Listed> = store::get(CAMPAIGNS_KEY)?.unwrap_or_default();
        let campaigns = [campaigns, Self::trash()?].concat();
        format_3::gather_imports(&campaigns.iter().map(|listed| listed.key.as_str()).collect::<Vec<_>>())?;
        for Listed { key, name, .. } in &campaigns {
            if found == 1
                && let Err(error) = Records::all(key).and_then(|records| format_1::convert(key, &records))
            {
                refuse!("The campaign {name} could not be brought to this version's format. {error}");
            }
            // A damaged campaign must not keep the others from opening. It goes without its index, and says what is
            // wrong with it when it is used.
            Game::at(key).rebuild_index().ok();
        }
        Ok(())
    }

    /// A session starts from the campaign last used, then keeps its own whatever other sessions load.
    pub fn active(&self) -> Result<Option<&Listed>> {
        if let Some(key) = session::get::<String>(ACTIVE_NOTE)? {
            return Ok(self.campaigns.iter().find(|listed| listed.key == key));
        }
        self.campaigns.first().map(|latest| session::set(ACTIVE_NOTE, &latest.key).map(|()| latest)).transpose()
    }

    /// The key of the campaign that the session plays, or would start from. Once it plays one, this reads no key.
    pub fn active_key() -> Result<Option<String>> {
        if let Some(key) = session::get(ACTIVE_NOTE)? {
            return Ok(Some(key));
        }
        Ok(Self::open()?.campaigns.into_iter().next().map(|latest| latest.key))
    }

    pub fn require_active(&self) -> Result<&Listed> {
        match self.active()? {
            Some(active) => Ok(active),
            None => refuse!("No campaign is active. Use create_campaign, or load_campaign. {}", self.listing()),
        }
    }

    /// By its whole name, else by a part that fits only one.
    pub fn find(&self, text: &str) -> Result<&Listed> {
        if let Some(listed) = named(&self.campaigns, text) {
            return Ok(listed);
        }
        if let Some(deleted) = named(&Self::trash()?, text) {
            refuse!("{} was deleted: restore_campaign brings it back. {}", deleted.name, self.listing());
        }
        Ok(&self.campaigns[names::find("campaign", text, &names_of(&self.campaigns))?])
    }

    pub fn has_name(&self, name: &str) -> bool {
        !campaign_names::matching(&self.campaigns, name).is_empty()
    }

    pub fn check_free(&self, name: &str) -> Result<()> {
        ensure!(!slug(name).is_empty(), "A campaign's name needs a letter or a digit.");
        names::check_one("campaign", name, &names_of(&self.campaigns))?;
        match campaign_names::matching(&self.campaigns, name).first() {
            Some(taken) => refuse!("The campaign {} exists. Use load_campaign, or choose another name.", taken.name),
            None => Ok(()),
        }
    }

    /// The name itself if it is free, else with the first number that makes it so.
    pub fn free_name(&self, name: &str) -> String {
        let mut candidate = name.to_owned();
        for number in 2..self.campaigns.len() + 3 {
            if self.has_name(&candidate) {
                candidate = format!("{name} ({number})");
            }
        }
        candidate
    }

    /// Lists a campaign last, so that it takes no session's place.
    pub fn add(&mut self, listed: Listed) -> Result<()> {
        ensure!(
            self.campaigns.len() < MAX_CAMPAIGNS,
            "There are {MAX_CAMPAIGNS} campaigns, the limit. Delete one first."
        );
        self.campaigns.push(listed);
        store::put(FORMAT_KEY, &FORMAT)?;
        store::put(CAMPAIGNS_KEY, &self.campaigns)
    }

    /// Makes a campaign this session's, and the one that the next session starts from.
    pub fn activate(&mut self, key: &str) -> Result<()> {
        session::set(ACTIVE_NOTE, key)?;
        if context().read_only {
            return Ok(());
        }
        let listed = self.take(key)?;
        self.campaigns.insert(0, Listed { at: model::now(), ..listed });
        store::put(CAMPAIGNS_KEY, &self.campaigns)
    }

    pub fn note_change(&mut self, key: &str) -> Result<()> {
        if self.campaigns.first().is_some_and(|latest| latest.key == key) { Ok(()) } else { self.activate(key) }
    }

    /// The most recently deleted first. Their keys stay in the store as they were.
    pub fn trash() -> Result<Vec<Listed>> {
        Ok(store::get(TRASH_KEY)?.unwrap_or_default())
    }

    pub fn delete(&mut self, key: &str) -> Result<()> {
        self.active()?;
        let mut trash = Self::trash()?;
        trash.insert(0, Listed { at: model::now(), ..self.take(key)? });
        store::put(TRASH_KEY, &trash)?;
        store::put(CAMPAIGNS_KEY, &self.campaigns)
    }

    /// Takes the latest deleted campaign that the text means out of the trash.
    pub fn take_from_trash(text: &str) -> Result<Listed> {
        let mut trash = Self::trash()?;
        let index = match named(&trash, text).and_then(|found| trash.iter().position(|one| one.key == found.key)) {
            Some(index) => index,
            None => names::find("deleted campaign", text, &names_of(&trash))?,
        };
        let listed = trash.remove(index);
        store::put(TRASH_KEY, &trash)?;
        Ok(listed)
    }

    fn listing(&self) -> String {
        match names_of(&self.campaigns)[..] {
            [] => "There is no campaign yet.".to_owned(),
            ref all => format!("The campaigns: {}.", names::list(all)),
        }
    }

    fn take(&mut self, key: &str) -> Result<Listed> {
        let index = self.campaigns.iter().position(|listed| listed.key == key);
        Ok(self.campaigns.remove(index.ok_or_else(|| Error::new("That campaign has been deleted."))?))
    }
}

fn names_of(campaigns: &[Listed]) -> Vec<&str> {
    campaigns.iter().map(|listed| listed.name.as_str()).collect()
}

/// None if the name fits two different ones.
fn named<'a>(campaigns: &'a [Listed], name: &str) -> Option<&'a Listed> {
    let fitting = campaign_names::matching(campaigns, name);
    let first = *fitting.first()?;
    if fitting.iter().all(|other| campaign_names::same(&other.name, &first.name)) { Some(first) } else { None }
}

/// A folded name without its punctuation. dndkit names its files so.
pub fn slug(name: &str) -> String {
    names::fold(&names::fold(name).replace(|letter: char| !letter.is_alphanumeric() && !" _".contains(letter), ""))
}
