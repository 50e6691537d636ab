//! A campaign's own classes, races, features and gear.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

keywords! {
    OptionKind {
        Feature = "feature",
        /// A feature that only a sheet can name, so that it may share its name with one of a race or a class.
        Feat = "feat",
        Subclass = "subclass",
        Class = "class",
        Race = "race",
        Background = "background",
        Item = "item",
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Homebrew {
    pub id: String,
    /// Its kind and its name, as `race: Goliath`, so that a collection's index tells both.
    pub name: String,
    /// The entry of the content tree, which is decoded only when it is used.
    pub tree: Box<RawValue>,
}
entity!(Homebrew, "homebrew", name);

impl OptionKind {
    /// What [`Homebrew::name`] is for one of this kind.
    pub fn label(self, name: &str) -> String {
        format!("{self}: {name}")
    }
}
