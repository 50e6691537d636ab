//! The kinds of row in a campaign: where Steward keeps each, and what arguments and answers call it.

use serde_json::Value;
use tablehost_sdk::{Error, Result};

use crate::{api, say};

#[derive(PartialEq, Eq)]
pub struct Kind {
    pub noun: &'static str,
    /// In the name of the tool that lists them, and the field of its answer.
    pub plural: &'static str,
    pub route: &'static str,
    /// The route that gives every one, where `route` leaves some out.
    pub all: &'static str,
    /// The key of the rows in that reply, where it is not a bare list.
    pub within: Option<&'static str>,
    pub id_argument: &'static str,
    pub name_argument: &'static str,
}

const fn kind([noun, plural, route, id_argument, name_argument]: [&'static str; 5]) -> Kind {
    Kind { noun, plural, route, all: route, within: None, id_argument, name_argument }
}

pub const CHARACTER: Kind = Kind {
    all: "characters?include_spawned=1&include_archived=1",
    ..kind(["character", "characters", "characters", "character_id", "character_name"])
};
pub const EFFECT: Kind = kind(["status effect", "status_effects", "status-effects", "status_effect_id", "effect_name"]);
pub const ITEM: Kind = kind(["item", "items", "items", "item_id", "item_name"]);
pub const LOCATION: Kind =
    Kind { within: Some("locations"), ..kind(["location", "locations", "locations", "location_id", "location_name"]) };
pub const EDGE: Kind = Kind {
    all: "locations",
    within: Some("edges"),
    ..kind(["edge", "locations", "locations/edges", "edge_id", "edge_name"])
};
pub const ENCOUNTER: Kind = kind(["encounter", "encounters", "encounters", "encounter_id", "encounter_name"]);
pub const RULE: Kind = kind(["rule", "rules", "rules", "rule_id", "rule_name"]);
pub const TABLE: Kind = kind(["random table", "random_tables", "random-tables", "table_id", "table_name"]);
// SQLite takes a limit of -1 as none.
pub const NOTE: Kind = Kind {
    all: "journal?limit=-1",
    within: Some("notes"),
    ..kind(["journal note", "journal", "journal", "note_id", "note_title"])
};
pub const PREP: Kind = Kind {
    all: "session-preps?limit=-1",
    within: Some("preps"),
    ..kind(["session prep", "session_preps", "session-preps", "prep_id", "prep_title"])
};

impl Kind {
    pub fn route_of(&self, row: &Value) -> String {
        format!("{}/{}", self.route, say::id(row))
    }

    pub fn rows<'a>(&self, reply: &'a Value) -> Result<&'a [Value]> {
        api::rows(self.within.map_or(reply, |key| &reply[key]))
    }

    /// What a row of the reply answers to. An edge with no label goes by its ends.
    pub fn name_in(&self, reply: &Value, row: &Value) -> String {
        match say::name(row) {
            "" if *self == EDGE => {
                format!("{} to {}", place(reply, &row["from_location_id"]), place(reply, &row["to_location_id"]))
            }
            name => name.to_owned(),
        }
    }

    pub fn not_found(&self, id: i64, campaign: i64) -> Error {
        let Self { noun, plural, .. } = self;
        let place = if *self == CHARACTER { format!(" in campaign #{campaign}") } else { String::new() };
        let word = noun.rsplit(' ').next().unwrap_or(noun);
        let noun = say::capitalised(noun);
        Error::new(format!("{noun} #{id} not found{place}. Use steward_list_{plural} to see available {word}s."))
    }
}

/// The name of a location of the map, which is the reply that lists locations and edges.
pub fn place<'a>(map: &'a Value, id: &Value) -> &'a str {
    say::each(&map["locations"]).iter().find(|location| location["id"] == *id).map_or("nowhere", say::name)
}
