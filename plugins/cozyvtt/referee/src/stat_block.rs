//! A token's stat block, as the printed lines that the engine reads.

use serde_json::{Map, Value, json};

use crate::vitals::{list, text};

const ABILITIES: [&str; 6] = ["str", "dex", "con", "int", "wis", "cha"];
const SIZES: [&str; 6] = ["tiny", "small", "medium", "large", "huge", "gargantuan"];

/// None for a token without one.
pub fn read(token: &Value) -> Option<Value> {
    let block = Some(&token["statBlock"]).filter(|block| block.is_object())?;
    let line = |key: &str| text(&block[key]);
    // "Small Humanoid (goblinoid)".
    let described = line("creatureType");
    let sized = described.split_once(' ').filter(|(size, _)| SIZES.contains(&&*size.to_lowercase()));
    let (size, kind) = sized.unwrap_or(("", &described));
    let most = [&block["hpMax"], &token["hp"]["max"]].map(text).into_iter().find(|most| !most.is_empty());
    let immunities = [line("damageImmunities"), line("conditionImmunities")];
    let name = text(&token["name"]);
    Some(json!({
        "name": tablehost_sdk::names::without_number(&name).map_or(name.clone(), |stem| stem.to_string()),
        "size": size,
        "type": kind,
        "alignment": line("alignment"),
        "armor_class": line("ac"),
        "hit_points": with_aside(&most.unwrap_or_default(), &line("hitDice")),
        "speed": line("speed"),
        "scores": ABILITIES.map(|ability| text(&block["abilities"][ability])),
        "saves": bonuses(&block["savingThrows"]),
        "skills": bonuses(&block["skills"]),
        "resistances": line("damageResistances"),
        "immunities": immunities.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join("; "),
        "vulnerabilities": line("damageVulnerabilities"),
        "senses": line("senses"),
        "languages": line("languages"),
        "challenge": with_aside(&line("challengeRating"), &line("xp")),
        "traits": entries(&block["traits"]),
        "actions": entries(&block["actions"]),
        "bonus_actions": entries(&block["bonusActions"]),
        "reactions": entries(&block["reactions"]),
        "legendary_actions": entries(&block["legendaryActions"]),
    }))
}

fn with_aside(figure: &str, aside: &str) -> String {
    if aside.is_empty() { figure.to_owned() } else { format!("{figure} ({aside})") }
}

/// "dex +5, sleight of hand +4".
fn bonuses(by_name: &Value) -> String {
    let all = by_name.as_object().into_iter().flat_map(Map::iter);
    let mut written: Vec<_> =
        all.filter_map(|(name, it)| Some(format!("{} {:+}", spaced(name), it.as_i64()?))).collect();
    written.sort_unstable();
    written.join(", ")
}

/// From "sleightOfHand" or "sleight_of_hand".
pub fn spaced(key: &str) -> String {
    let is_camel = key.contains(char::is_lowercase);
    let gap = |letter: char| if is_camel && letter.is_uppercase() { format!(" {letter}") } else { letter.to_string() };
    let words = key.replace('_', " ").chars().map(gap).collect::<String>().to_lowercase();
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn entries(all: &Value) -> Value {
    list(all).map(|entry| json!({"name": text(&entry["name"]), "text": text(&entry["description"])})).collect()
}
