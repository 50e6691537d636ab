//! Finds a class, a race, a feature or an item: the campaign's own, or else the built-in one.

use dnd5e_rules::content::{Class, Feature, Item, Package};
use serde::de::DeserializeOwned;
use tablehost_sdk::store::Collection;
use tablehost_sdk::{Result, names};

use crate::lore::{self, srd};
use crate::model::{Homebrew, OptionKind};

#[derive(Clone, Copy)]
pub struct Catalog<'a>(pub &'a Collection<Homebrew>);

impl Catalog<'_> {
    /// By whole name or alias, as are the next three.
    pub fn class(self, name: &str) -> Result<Option<Class>> {
        self.entry(OptionKind::Class, name)
    }

    pub fn package(self, kind: OptionKind, name: &str) -> Result<Option<Package>> {
        self.entry(kind, name)
    }

    pub fn feature(self, name: &str) -> Result<Option<Feature>> {
        self.entry(OptionKind::Feature, name)
    }

    /// An imported one comes between the campaign's and the built-in one.
    pub fn item(self, name: &str) -> Result<Option<Item>> {
        match self.own(OptionKind::Item, name)? {
            None => lore::item(name),
            own => Ok(own),
        }
    }

    /// What a name that is written on a sheet means.
    pub fn feat_or_feature(self, name: &str) -> Result<Option<Feature>> {
        match self.own(OptionKind::Feat, name)? {
            None => self.feature(name),
            feat => Ok(feat),
        }
    }

    /// Every folded name and alias of a kind, the campaign's first.
    pub fn spellings(self, kind: OptionKind) -> Result<Vec<String>> {
        let own = self.own_names(kind)?.into_iter().map(|name| names::fold(&name));
        Ok(own.chain(srd::option_spellings(kind).map(str::to_owned)).collect())
    }

    pub fn own_names(self, kind: OptionKind) -> Result<Vec<String>> {
        let prefix = kind.label("");
        Ok(self.0.names()?.into_iter().filter_map(|name| name.strip_prefix(&prefix)).map(str::to_owned).collect())
    }

    /// The campaign's own alone. `T` must be the type of that kind's entries.
    pub fn own<T: DeserializeOwned>(self, kind: OptionKind, name: &str) -> Result<Option<T>> {
        self.own_json(kind, name)?.map(|json| Ok(serde_json::from_str(&json)?)).transpose()
    }

    fn own_json(self, kind: OptionKind, name: &str) -> Result<Option<String>> {
        if self.0.count()? == 0 {
            return Ok(None);
        }
        let Some(id) = self.0.named(&kind.label(name))? else { return Ok(None) };
        Ok(Some(self.0.get(&id)?.tree.get().to_owned()))
    }

    fn entry<T: DeserializeOwned>(self, kind: OptionKind, name: &str) -> Result<Option<T>> {
        Ok(self.own(kind, name)?.or_else(|| srd::option(kind, name)))
    }
}
