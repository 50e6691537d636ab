//! Finds a class, a race, a feature or an item: the campaign's own, or else the built-in one.

use dnd5e_rules::content::{Class, Feature, Item, Package, Timing};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use serde::de::DeserializeOwned;
use tablehost_sdk::store::Collection;
use tablehost_sdk::{Result, names};

use crate::compendium::{Compendium, Entry, FEAT_GROUP, Kind, OptionEntry, srd};
use crate::model::{self, Homebrew, OptionKind};

#[derive(Clone, Copy)]
pub struct Catalog<'a> {
    pub homebrew: &'a Collection<Homebrew>,
    pub edition: Edition,
    pub packs: &'a [String],
}

impl<'a> Catalog<'a> {
    pub fn compendium(self) -> Compendium<'a> {
        Compendium { edition: self.edition, packs: self.packs }
    }

    /// By whole name or alias, as are the next three.
    pub fn class(self, name: &str) -> Result<Option<Class>> {
        self.entry(OptionKind::Class, name)
    }

    pub fn package(self, kind: OptionKind, name: &str) -> Result<Option<Package>> {
        self.entry(kind, name)
    }

    pub fn feature(self, name: &str) -> Result<Option<Feature>> {
        match self.entry(OptionKind::Feature, name)? {
            None => self.own(OptionKind::Feat, name),
            feature => Ok(feature),
        }
    }

    /// An imported one comes between the campaign's and the built-in one.
    pub fn item(self, name: &str) -> Result<Option<Item>> {
        match self.own(OptionKind::Item, name)? {
            None => self.compendium().item(name),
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

    /// An entry of any kind, by whole name or alias.
    pub fn option(self, kind: OptionKind, name: &str) -> Result<Option<OptionEntry>> {
        let of_feature = |feature| OptionEntry::Feature(Box::new(feature));
        Ok(match kind {
            OptionKind::Feature => self.feature(name)?.map(of_feature),
            OptionKind::Feat => self.feat_or_feature(name)?.filter(|it| it.group == FEAT_GROUP).map(of_feature),
            OptionKind::Class => self.class(name)?.map(|class| OptionEntry::Class(Box::new(class))),
            OptionKind::Item => self.item(name)?.map(|item| OptionEntry::Item(Box::new(item))),
            OptionKind::Subclass | OptionKind::Race | OptionKind::Background => {
                self.package(kind, name)?.map(|package| OptionEntry::Package(Box::new(package)))
            }
        })
    }

    /// The fields that lists show, for every entry of a kind, the campaign's first. Feats are among the features too.
    pub fn listed(self, kind: OptionKind) -> Result<Vec<Entry>> {
        let is_feature = matches!(kind, OptionKind::Feature | OptionKind::Feat);
        let (mut all, mut hidden) = (Vec::new(), Vec::new());
        for own_kind in if is_feature { vec![OptionKind::Feature, OptionKind::Feat] } else { vec![kind] } {
            for name in self.own_names(own_kind)? {
                let Some(json) = self.own_json(own_kind, &name)? else { continue };
                all.push(listing(&OptionEntry::decode(own_kind, &json)?));
                hidden.push((names::fold(&name), own_kind == OptionKind::Feat));
            }
        }
        // A feat takes the place only of another feat.
        let is_hidden = |entry: &Entry| {
            let (key, is_feat) = (names::fold(entry.get("name")), entry.get("group") == FEAT_GROUP);
            hidden.iter().any(|(own, is_own_feat)| *own == key && (is_feat || !is_own_feat))
        };
        let others = if kind == OptionKind::Item {
            self.compendium().all(Kind::Item)?
        } else {
            srd::options_listed(self.edition, kind).collect()
        };
        all.extend(others.into_iter().filter(|entry| hidden.is_empty() || !is_hidden(entry)));
        all.retain(|entry| kind != OptionKind::Feat || entry.get("group") == FEAT_GROUP);
        Ok(all)
    }

    /// The names of the features of a group.
    pub fn members(self, group: &str) -> Result<Vec<String>> {
        self.names_where(OptionKind::Feature, "group", group)
    }

    /// The names of a class's subclasses, or of a race's subraces.
    pub fn children(self, kind: OptionKind, parent: &str) -> Result<Vec<String>> {
        self.names_where(kind, "of", parent)
    }

    /// Each of the campaign's own entries, with its id and kind.
    pub fn all_own(self) -> Result<Vec<(String, OptionKind, OptionEntry)>> {
        let mut all = Vec::new();
        for own in self.homebrew.all()? {
            if let Some(kind) = own.name.split_once(": ").and_then(|(kind, _)| OptionKind::from_word(kind)) {
                all.push((own.id.clone(), kind, OptionEntry::decode(kind, own.tree.get())?));
            }
        }
        Ok(all)
    }

    /// Every folded name and alias of a kind, the campaign's first.
    pub fn spellings(self, kind: OptionKind) -> Result<Vec<String>> {
        let own = self.own_names(kind)?.into_iter().map(|name| names::fold(&name));
        Ok(own.chain(srd::option_spellings(self.edition, kind).map(str::to_owned)).collect())
    }

    pub fn own_names(self, kind: OptionKind) -> Result<Vec<String>> {
        let prefix = kind.label("");
        Ok(self
            .homebrew
            .names()?
            .into_iter()
            .filter_map(|name| name.strip_prefix(&prefix))
            .map(str::to_owned)
            .collect())
    }

    /// The campaign's own alone. `T` must be the type of that kind's entries.
    pub fn own<T: DeserializeOwned>(self, kind: OptionKind, name: &str) -> Result<Option<T>> {
        self.own_json(kind, name)?.map(|json| Ok(serde_json::from_str(&json)?)).transpose()
    }

    fn names_where(self, kind: OptionKind, key: &str, value: &str) -> Result<Vec<String>> {
        let fitting = self.listed(kind)?.into_iter().filter(|entry| entry.get(key).eq_ignore_ascii_case(value));
        Ok(fitting.map(|entry| entry.get("name").to_owned()).collect())
    }

    fn own_json(self, kind: OptionKind, name: &str) -> Result<Option<String>> {
        if self.homebrew.count()? == 0 {
            return Ok(None);
        }
        let Some(id) = self.homebrew.named(&kind.label(name))? else { return Ok(None) };
        Ok(Some(self.homebrew.get(&id)?.tree.get().to_owned()))
    }

    fn entry<T: DeserializeOwned>(self, kind: OptionKind, name: &str) -> Result<Option<T>> {
        Ok(self.own(kind, name)?.or_else(|| srd::option(self.edition, kind, name)))
    }

    /// What an item does that is used up by it. None for any other.
    pub fn when_used_up(self, item: &model::Item) -> Result<Option<Feature>> {
        let Some(entry) = self.identify(item.rules_name())?.map(|identity| identity.entry) else { return Ok(None) };
        Ok(entry.consumed.map(|activity| Feature {
            name: item.name.clone(),
            left: entry.left,
            takes: entry.takes.or(Some(Timing::Action)),
            magical: !entry.rarity.is_empty(),
            target: activity.target,
            steps: activity.steps,
            ..Feature::default()
        }))
    }
}

/// With the fields that the built-in lists have.
fn listing(own: &OptionEntry) -> Entry {
    let mut entry = Entry::default();
    entry.push("name", own.name());
    entry.push("of", own.parent());
    entry.push("group", own.group());
    if let OptionEntry::Item(item) = own {
        entry.push("type", &item.kind);
        entry.push("cost", &item.cost);
        entry.push("rarity", &item.rarity);
    }
    entry
}
