//! The releases that the server can play.

use serde_json::Value;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    /// No documents, saved rolls or dice history. A new character must be assigned to its campaign.
    V1_1,
    /// The baseline.
    #[default]
    V1_5,
    /// Acknowledges rolls and chat, redraws the map itself, and loses no write to a drop.
    V1_5_4,
    /// As 1.5.4, with whispers, and new names for the DM and the game systems.
    V1_7,
}

impl Version {
    /// A map with the fields that this release adds.
    pub(crate) fn stored_map(self, mut map: Value) -> Value {
        if self > Self::V1_1 {
            map["fogEnabled"] = true.into();
        }
        map
    }

    /// A reply or a payload in this release's names. The table itself keeps the old ones.
    pub(crate) fn worded(self, mut value: Value) -> Value {
        if self >= Self::V1_7 {
            rename(&mut value);
        }
        value
    }
}

fn rename(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(rename),
        Value::Object(fields) => fields.values_mut().for_each(rename),
        Value::String(text) => {
            let name = match text.as_str() {
                "DM" => "GM",
                "DND_5E" => "FIFTH_EDITION",
                "PATHFINDER_2E" => "FANTASY_D20",
                "CALL_OF_CTHULHU_7E" => "HORROR_D100",
                _ => return,
            };
            name.clone_into(text);
        }
        _ => {}
    }
}
