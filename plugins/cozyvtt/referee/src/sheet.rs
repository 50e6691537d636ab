//! A CozyVTT character of the 5e system: what play changes on its sheet, and the rest in the shape that the engine reads.

use serde_json::{Map, Value, json};

use crate::stat_block::spaced;
use crate::vitals::{Vitals, list, text, whole};

const ABILITIES: [&str; 6] = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
const USUAL_SCORE: i64 = 10;
/// The engine's name for each count, and its place in a sheet's data.
const COUNTS: [(&str, &str); 11] = [
    ("hp", "/hp/current"),
    ("max_hp", "/hp/maximum"),
    ("temp_hp", "/hp/temporary"),
    ("death_successes", "/deathSaves/successes"),
    ("death_failures", "/deathSaves/failures"),
    ("xp", "/experiencePoints"),
    ("pp", "/currency/pp"),
    ("gp", "/currency/gp"),
    ("ep", "/currency/ep"),
    ("sp", "/currency/sp"),
    ("cp", "/currency/cp"),
];

/// A character as the server gives it.
pub struct Sheet(Value);

impl Sheet {
    /// None for one of another game.
    pub fn new(character: Value) -> Option<Self> {
        let data = &character["data"];
        (data["stats"].is_object() && data["hp"]["maximum"].is_number()).then_some(Self(character))
    }

    pub fn name(&self) -> String {
        text(&self.0["name"])
    }

    pub fn owner(&self) -> String {
        text(&self.0["userId"])
    }

    pub fn vitals(&self) -> Vitals {
        let data = &self.0["data"];
        Vitals::read(self.places().filter_map(|(key, place)| Some((key, data.pointer(&place)?))), &data["conditions"])
    }

    /// The body of the request that stores these. Newer servers refuse it if someone has saved the sheet since it was read.
    pub fn update(&self, vitals: &Vitals) -> Value {
        let mut data = self.0["data"].clone();
        for (key, place) in self.places() {
            if let Some((value, count)) = data.pointer_mut(&place).zip(vitals.counts.get(&key)) {
                *value = json!(count);
            }
        }
        data["conditions"] = vitals.written_conditions(&data["conditions"], false);
        let mut body = json!({"data": data});
        if let Some(time) = self.0.get("updatedAt") {
            body["updatedAt"] = time.clone();
        }
        body
    }

    /// It has none of the vitals, so it changes only when someone edits the rest.
    pub fn for_engine(&self) -> Value {
        let data = &self.0["data"];
        let features = list(&data["featuresAndTraits"]).chain(list(&data["features"]));
        json!({
            "id": text(&self.0["id"]),
            "name": self.name(),
            "class": text(&data["class"]),
            "level": whole(&data["level"]).unwrap_or(1),
            "race": text(&data["race"]),
            "background": text(&data["background"]),
            "alignment": text(&data["alignment"]),
            "scores": ABILITIES.map(|ability| whole(&data["stats"][ability]["score"]).unwrap_or(USUAL_SCORE)),
            "saves": marked(&data["savingThrows"], "proficient"),
            "skills": marked(&data["skills"], "proficient"),
            "expertise": marked(&data["skills"], "expertise"),
            "armor_class": whole(&data["armorClass"]),
            "speed": whole(&data["speed"]),
            "attacks": named(&data["attacks"]).map(attack).collect::<Value>(),
            "items": named(&data["inventory"]).map(item).collect::<Value>(),
            "spells": spells(&data["spellcasting"]),
            "features": features.map(|it| text(it.get("name").unwrap_or(it))).collect::<Vec<_>>(),
        })
    }

    fn places(&self) -> impl Iterator<Item = (String, String)> {
        let has_slots =
            |level: &i64| whole(&self.0["data"]["spellcasting"]["slots"][level.to_string()]["total"]) > Some(0);
        let slots = (1..=9).filter(has_slots);
        let slots =
            slots.map(|level| (format!("spent_slots_{level}"), format!("/spellcasting/slots/{level}/expended")));
        COUNTS.into_iter().map(|(key, place)| (key.to_owned(), place.to_owned())).chain(slots)
    }
}

/// The names whose entry has this flag.
fn marked(by_name: &Value, flag: &str) -> Vec<String> {
    let all = by_name.as_object().into_iter().flat_map(Map::iter);
    let mut names: Vec<String> = all.filter(|(_, entry)| entry[flag] == true).map(|(name, _)| spaced(name)).collect();
    names.sort_unstable();
    names
}

/// The editor saves rows that were never filled in.
fn named(rows: &Value) -> impl Iterator<Item = &Value> {
    list(rows).filter(|row| !text(&row["name"]).is_empty())
}

fn attack(row: &Value) -> Value {
    json!({
        "name": text(&row["name"]),
        "bonus": whole(&row["attackBonus"]),
        "damage": format!("{} {}", text(&row["damageRoll"]), text(&row["damageType"])).trim(),
        "range": whole(&row["range"]).unwrap_or(0),
        "properties": list(&row["properties"]).map(text).collect::<Vec<_>>(),
    })
}

fn item(row: &Value) -> Value {
    let (quantity, equipped, attuned) =
        (whole(&row["quantity"]).unwrap_or(1), row["equipped"] == true, row["attuned"] == true);
    json!({"name": text(&row["name"]), "quantity": quantity, "equipped": equipped, "attuned": attuned})
}

fn spells(casting: &Value) -> Value {
    let spell = |name: String, level: i64, prepared: bool| json!({"name": name, "level": level, "prepared": prepared});
    let cantrips =
        list(&casting["cantrips"]).map(text).filter(|name| !name.is_empty()).map(|name| spell(name, 0, true));
    // Those who know their spells, and prepare none, often tick none.
    let ticks_any = named(&casting["spells"]).any(|row| row["prepared"] == true);
    let others = named(&casting["spells"])
        .map(|row| spell(text(&row["name"]), whole(&row["level"]).unwrap_or(1), row["prepared"] == true || !ticks_any));
    cantrips.chain(others).collect()
}
