//! Stat blocks, spells and gear, in words.

use serde_json::Value;

use super::{Lines, count};
use crate::lore::Entry;
use crate::lore::block::{ACTION_KEYS, Action, actions_in};
use crate::model::{Monster, Pairs};

pub fn headline(monster: &Monster) -> String {
    let rating = monster.challenge_rating.as_ref().map(|rating| format!("CR {rating}, ")).unwrap_or_default();
    let speed = monster.speed.as_ref().filter(|speed| !speed.trim().is_empty());
    let speed = speed.map(|speed| format!(", speed {speed}")).unwrap_or_default();
    let Monster { name, size, armor_class, hit_points, xp, initiative_bonus, .. } = monster;
    format!(
        "{name}: {size}{}, AC {armor_class}, {hit_points} HP, {rating}{xp} XP, initiative {initiative_bonus:+}{speed}",
        if monster.boss { " boss" } else { "" }
    )
}

pub fn block(monster: &Monster) -> String {
    let mut lines = Lines::new(headline(monster));
    if monster.legendary_actions + monster.legendary_resistances > 0 {
        let actions = count(monster.legendary_actions, "action");
        lines
            .add(format!("Legendary: {actions} a round, {} a day", count(monster.legendary_resistances, "resistance")));
    }
    for (key, value) in monster.fields().iter().filter(|(key, _)| !ACTION_KEYS.contains(key)) {
        lines.field(&capital(key), value);
    }
    for action in actions_in(monster.fields()) {
        let text = if action.text.is_empty() { String::new() } else { format!(" | {}", action.text) };
        lines.add(format!("{} - {}{text}", capital(action.key), action.line()));
    }
    lines.field("Actions", &monster.actions);
    lines.field("Notes", &monster.notes);
    lines.text()
}

/// What it can do on its turn, without the notes.
pub fn options(monster: &Monster, spent: &Pairs<i32>) -> Lines {
    let (actions, mut lines) = (actions_in(monster.fields()), Lines::default());
    let brief = |action: &Action| match action.clauses.split(';').next().unwrap_or_default() {
        "" if action.name == "Multiattack" && action.clauses.is_empty() => format!("Multiattack ({})", action.text),
        "" if action.name == "Multiattack" || action.name == "Regeneration" => {
            format!("{} ({})", action.name, action.effect().left)
        }
        clauses if clauses.is_empty() || action.key == "trait" => action.name.clone(),
        clauses => format!("{} ({clauses})", action.name),
    };
    let of = |keys: &[&str]| actions.iter().filter(|it| keys.contains(&it.key)).map(brief).collect::<Vec<_>>();
    lines.list("Its actions", &of(&["action", "bonus action"]));
    lines.field("Its spells", monster.fields().get("spells"));
    lines.list("Its traits", &of(&["trait"]));
    lines.list("Spent", &spent.iter().map(|(name, times)| format!("{name} x{times}")).collect::<Vec<_>>());
    lines
}

/// Each with its cost.
pub fn legendary_options(monster: &Monster) -> Vec<String> {
    let priced = |action: Action| Some(format!("{} ({})", action.name, action.effect().legendary_cost?));
    monster.all_actions().into_iter().filter_map(priced).collect()
}

/// A spell or an item.
pub fn entry(entry: &Entry) -> String {
    let mut facts = Lines::default();
    for (key, value) in entry.fields().iter().filter(|(key, _)| !["name", "effect", "text", "base"].contains(key)) {
        facts.add(match key {
            "school" | "type" | "properties" | "rarity" | "time" => value.to_owned(),
            "ac" => format!("AC {value}"),
            _ if value == "yes" => key.to_owned(),
            _ => format!("{key} {value}"),
        });
    }
    let mut lines = Lines::new(format!("{}: {}.", entry.get("name"), facts.0.join("; ")));
    lines.field("Effect", entry.get("effect").trim_start_matches([';', ' ']));
    lines.add(entry.get("text").to_owned());
    lines.text()
}

pub fn fields(entry: &Entry) -> Value {
    let value = |text: &str| text.parse::<i64>().map_or_else(|_| Value::from(text), Value::from);
    entry.fields().iter().filter(|(key, _)| *key != "text").map(|(key, text)| (key.to_owned(), value(text))).collect()
}

/// For a list.
pub fn line(entry: &Entry) -> String {
    let facts = [("cr", "CR "), ("level", "level "), ("type", ""), ("cost", "")].into_iter();
    let facts: Vec<String> = facts
        .filter(|(key, _)| !entry.get(key).is_empty())
        .map(|(key, word)| [word, entry.get(key)].concat())
        .collect();
    if facts.is_empty() {
        entry.get("name").to_owned()
    } else {
        format!("{} ({})", entry.get("name"), facts.join(", "))
    }
}

fn capital(key: &str) -> String {
    let mut letters = key.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}
