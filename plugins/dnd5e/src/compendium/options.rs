//! An entry that characters are built from, whatever its kind.

use dnd5e_rules::content::{Class, Feature, Grants, Item, Package, Pick, Spellcasting};
use serde::Serialize;
use tablehost_sdk::Result;

use crate::model::OptionKind;

/// What a pick can be of, besides a group of features.
const PLAIN_PICKS: [&str; 7] = ["skill", "expertise", "tool", "language", "cantrip", "spell", "score"];
/// The group of the features that are feats.
pub const FEAT_GROUP: &str = "feat";

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum OptionEntry {
    Feature(Box<Feature>),
    Package(Box<Package>),
    Class(Box<Class>),
    Item(Box<Item>),
}

/// Whether a pick of this is one among features.
pub fn is_group(of: &str) -> bool {
    !PLAIN_PICKS.contains(&of)
}

impl OptionEntry {
    pub fn decode(kind: OptionKind, json: &str) -> Result<Self> {
        Ok(match kind {
            OptionKind::Feature | OptionKind::Feat => Self::Feature(Box::new(serde_json::from_str(json)?)),
            OptionKind::Subclass | OptionKind::Race | OptionKind::Background => {
                Self::Package(Box::new(serde_json::from_str(json)?))
            }
            OptionKind::Class => Self::Class(Box::new(serde_json::from_str(json)?)),
            OptionKind::Item => Self::Item(Box::new(serde_json::from_str(json)?)),
        })
    }

    pub fn json(&self) -> Result<String> {
        Ok(serde_json::to_string(self)?)
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Feature(feature) => &feature.name,
            Self::Package(package) => &package.name,
            Self::Class(class) => &class.name,
            Self::Item(item) => &item.name,
        }
    }

    /// The class of a subclass, or the race of a subrace.
    pub fn parent(&self) -> &str {
        if let Self::Package(package) = self { &package.of } else { "" }
    }

    pub fn group(&self) -> &str {
        if let Self::Feature(feature) = self { &feature.group } else { "" }
    }

    pub fn casting(&self) -> Option<&Spellcasting> {
        match self {
            Self::Package(package) => package.casting.as_ref(),
            Self::Class(class) => class.casting.as_ref(),
            Self::Feature(_) | Self::Item(_) => None,
        }
    }

    /// The features that it holds whole: itself, or an item's.
    pub fn features(&self) -> &[Feature] {
        match self {
            Self::Feature(feature) => std::slice::from_ref(&**feature),
            Self::Item(item) => &item.features,
            Self::Package(_) | Self::Class(_) => &[],
        }
    }

    pub fn features_mut(&mut self) -> &mut [Feature] {
        match self {
            Self::Feature(feature) => std::slice::from_mut(&mut **feature),
            Self::Item(item) => &mut item.features,
            Self::Package(_) | Self::Class(_) => &mut [],
        }
    }

    pub fn grants(&self) -> Vec<&Grants> {
        match self {
            Self::Package(package) => package.grants.iter().collect(),
            Self::Class(class) => [&class.first, &class.later, &class.grants].into_iter().flatten().collect(),
            _ => self.features().iter().filter_map(|feature| feature.grants.as_deref()).collect(),
        }
    }

    pub fn grants_mut(&mut self) -> Vec<&mut Grants> {
        match self {
            Self::Package(package) => package.grants.iter_mut().collect(),
            Self::Class(class) => {
                [&mut class.first, &mut class.later, &mut class.grants].into_iter().flatten().collect()
            }
            other => other.features_mut().iter_mut().filter_map(|feature| feature.grants.as_deref_mut()).collect(),
        }
    }

    /// Its picks among features.
    pub fn group_picks(&self) -> Vec<&Pick> {
        self.grants().into_iter().flat_map(|grants| &grants.picks).filter(|pick| is_group(&pick.of)).collect()
    }

    /// The names of the features that it brings by this level.
    pub fn brings(&self, level: i64) -> Vec<&String> {
        let due = self.grants().into_iter().flat_map(|grants| grants.features.range(..=level));
        due.flat_map(|(_, names)| names).collect()
    }

    /// The names of the features that its picks list.
    pub fn offers(&self) -> Vec<&String> {
        self.group_picks().into_iter().flat_map(|pick| &pick.from).collect()
    }
}
