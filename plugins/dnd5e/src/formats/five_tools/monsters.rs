//! A monster's record, as the texts that its stat block would print.

use std::collections::BTreeMap;

use dnd5e_rules::content::{MAX_SLOT_LEVEL, StatBlock};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Movement, Size, modifier_of};
use serde_json::Value;

use super::entries::{ability_name, text};
use crate::compendium::block::rating_in;
use crate::formats::printed::{Monster, Paragraph, Section};
use crate::formats::source::{Source, each};

const LISTS: [(&str, Section); 5] = [
    ("trait", Section::Traits),
    ("action", Section::Actions),
    ("bonus", Section::BonusActions),
    ("reaction", Section::Reactions),
    ("legendary", Section::Legendary),
];
const ALIGNMENTS: [(&str, &str); 7] = [
    ("L", "lawful"),
    ("N", "neutral"),
    ("C", "chaotic"),
    ("G", "good"),
    ("E", "evil"),
    ("U", "unaligned"),
    ("A", "any alignment"),
];
/// The spans by which a list of spells may be limited, and what a book calls each.
const SPANS: [(&str, &str); 6] = [
    ("daily", "day"),
    ("restLong", "long rest"),
    ("rest", "rest"),
    ("weekly", "week"),
    ("monthly", "month"),
    ("yearly", "year"),
];
/// Of a defense within a defense.
const MAX_DEPTH: usize = 4;
/// A longer description is cut, so that it does not cost its monster a place.
const MAX_LORE_CHARS: usize = 20_000;

/// What a file keeps apart from its monsters, by list and name.
pub struct Lore<'a>(BTreeMap<(&'static str, String), &'a Value>);

impl<'a> Lore<'a> {
    pub fn of(file: &'a Value) -> Self {
        let named = |list: &'static str| each(&file[list]).iter().map(move |it| ((list, text(&it["name"])), it));
        Self(super::SERVING.into_iter().flat_map(named).collect())
    }

    fn get(&self, list: &'static str, name: &Value) -> &'a Value {
        self.0.get(&(list, text(name))).copied().unwrap_or(&Value::Null)
    }
}

pub fn read(source: Source<'_>, lore: &Lore<'_>) -> Monster {
    let record = source.0;
    let line = |paths: &[&str]| text(source.get(paths)).replace('\n', ", ");
    let size = source.list(&["size"]).first().map(|code| text(code.0).to_lowercase()).filter(|code| !code.is_empty());
    let size = size.and_then(|code| Size::WORDS.iter().find(|word| word.starts_with(&code)));
    let tags = source.list(&["type.tags"]).into_iter().map(|tag| text(tag.0.get("tag").unwrap_or(tag.0)));
    let swarm = if source.get(&["type.swarmSize"]).is_null() { "" } else { "swarm of " };
    let fluff = Some(&record["fluff"]["entries"]).filter(|entries| !entries.is_null());
    let fluff = fluff
        .unwrap_or_else(|| &lore.get("monsterFluff", source.get(&["fluff._monsterFluff.name", "name"]))["entries"]);
    let (description, is_cut) = crate::text::cut(&[text(&record["variant"]), text(fluff)].join("\n"), MAX_LORE_CHARS);
    let mut monster = Monster {
        name: text(&record["name"]),
        size: size.map(|word| (*word).to_owned()).unwrap_or_default(),
        kind: format!(
            "{swarm}{} {}",
            line(&["type.type.choose", "type.type", "type"]),
            tags.collect::<Vec<_>>().join(" ")
        ),
        alignment: alignment(source),
        armor_class: source.list(&["ac"]).into_iter().map(armor_class).collect::<Vec<_>>().join(", "),
        hit_points: hit_points(source),
        speed: speed(source),
        initiative: initiative(source).map(|bonus| bonus.to_string()).unwrap_or_default(),
        saves: bonuses(&record["save"]),
        skills: bonuses(&record["skill"]),
        resistances: defenses(&record["resist"], "resist", 0),
        vulnerabilities: defenses(&record["vulnerable"], "vulnerable", 0),
        immunities: ["immune", "conditionImmune"].map(|key| defenses(&record[key], key, 0)).join("; "),
        senses: line(&["senses"]),
        passive_perception: source.number(&["passive"]),
        languages: line(&["languages"]),
        challenge: format!("{} ({})", line(&["cr.cr", "cr"]), line(&["cr.xp"])),
        legendary_text: match source.number(&["legendaryActions"]) {
            Some(count) => format!("Uses: {count}"),
            None => text(&record["legendaryHeader"]),
        },
        description: if is_cut { description + " (The file has more.)" } else { description },
        ..Monster::default()
    };
    for (ability, score) in Ability::ALL.iter().zip(&mut monster.scores) {
        *score = line(&[&format!("{ability}.special"), ability.word()]);
    }
    for (list, section) in LISTS {
        let entries = each(&record[list]).iter();
        monster.paragraphs.extend(entries.map(|entry| Paragraph::new(section, &text(&entry["name"]), &body(entry))));
    }
    monster.paragraphs.extend(source.list(&["spellcasting"]).into_iter().map(spellcasting));
    let group = lore.get("legendaryGroup", source.get(&["legendaryGroup.name"]));
    for (name, said) in [
        ("Mythic Actions", [&record["mythicHeader"], &record["mythic"]].map(text).join("\n")),
        ("Lair Actions", text(&group["lairActions"])),
        ("Regional Effects", text(&group["regionalEffects"])),
    ] {
        if !said.trim().is_empty() {
            monster.paragraphs.push(Paragraph::new(Section::Other, name, &said));
        }
    }
    monster
}

/// All of an entry but its name.
fn body(entry: &Value) -> String {
    text(if entry.is_object() { Source(entry).get(&["entries", "entry"]) } else { entry })
}

fn alignment(source: Source<'_>) -> String {
    let word = |code: &Value| ALIGNMENTS.iter().find(|(known, _)| code == known).map(|(_, word)| *word);
    match each(&source.0["alignment"]).iter().map(word).collect::<Option<Vec<_>>>() {
        Some(words) if words.len() <= 2 => words.join(" "),
        _ => "any of several alignments".to_owned(),
    }
}

fn armor_class(armor: Source<'_>) -> String {
    if !armor.0.is_object() {
        return text(armor.0);
    }
    let from = text(&armor.0["from"]).replace('\n', ", ");
    let from = if from.is_empty() { from } else { format!("({from})") };
    let parts = [text(armor.get(&["ac", "special"])), from, text(&armor.0["condition"])];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

fn hit_points(source: Source<'_>) -> String {
    let (average, dice) = (text(source.get(&["hp.average", "hp.special", "hp"])), text(source.get(&["hp.formula"])));
    if average.is_empty() || dice.is_empty() { average } else { format!("{average} ({dice})") }
}

fn speed(source: Source<'_>) -> String {
    if !source.0["speed"].is_object() {
        return source.text(&["speed"]);
    }
    let mut ways = Vec::new();
    for way in Movement::WORDS {
        let given = Source(&source.0["speed"][way]);
        let feet = match given.0 {
            Value::Bool(true) => source.text(&["speed.walk.number", "speed.walk"]),
            Value::Object(_) => given.text(&["number"]),
            plain => text(plain),
        };
        if !feet.is_empty() {
            ways.push(format!("{way} {feet} ft. {}", text(&given.0["condition"])).trim_end().to_owned());
        }
    }
    ways.join(", ") + if source.is_set(&["speed.canHover"]) { " (hover)" } else { "" }
}

/// It may be given as how many times the proficiency bonus counts.
fn initiative(source: Source<'_>) -> Option<i64> {
    let Some(times) = source.number(&["initiative.proficiency"]) else {
        return source.number(&["initiative.initiative", "initiative"]);
    };
    let rated = StatBlock { cr: rating_in(&source.text(&["cr.cr", "cr"])), ..StatBlock::default() };
    Some(modifier_of(source.number(&["dex"])?) + times * rated.proficiency_bonus())
}

fn bonuses(listed: &Value) -> String {
    let Some(fields) = listed.as_object() else { return text(listed) };
    fields.iter().map(|(name, bonus)| format!("{name} {}", text(bonus))).collect::<Vec<_>>().join(", ")
}

/// Each group that has a note of its own is set apart by semicolons.
fn defenses(listed: &Value, key: &str, depth: usize) -> String {
    let group = |entry: &Value| {
        if !entry.is_object() || depth > MAX_DEPTH {
            return text(entry);
        }
        let inner = defenses(&entry[key], key, depth + 1);
        let notes = ["preNote", "special", "note"].map(|note| text(&entry[note]).replace(';', ","));
        let is_known = notes.concat().to_lowercase().replace('-', "").contains("nonmagic");
        // Any other note limits the defense in a way that only the game master can judge.
        let only = if is_known || notes[2].contains("only") || notes[2].is_empty() || entry["cond"] == false {
            ""
        } else {
            "only "
        };
        format!("{} {}{} {only}{}", notes[0], inner.replace(';', ","), notes[1], notes[2]).trim().to_owned()
    };
    each(listed).iter().map(group).collect::<Vec<_>>().join("; ")
}

fn spellcasting(source: Source<'_>) -> Paragraph {
    let record = source.0;
    let names = |spells: &Value| text(spells).replace('\n', ", ");
    let mut lines = vec![text(&record["headerEntries"])];
    let ability = ability_name(&source.text(&["ability"]));
    if !lines[0].contains(&ability) {
        lines[0] += &format!(" Its spellcasting ability is {ability}.");
    }
    let mut add = |head: String, spells: &Value| {
        if !each(spells).is_empty() {
            lines.push(format!("{head}: {}", names(spells)));
        }
    };
    // A list is hidden where the header names its spells, and the name has their limit.
    let is_hidden = source.has_any(&["hidden"]) && text(&record["name"]).contains('(');
    add("At will".to_owned(), &record["will"]);
    add("Constant".to_owned(), &record["constant"]);
    for (key, span) in SPANS.into_iter().chain([("recharge", ""), ("legendary", ""), ("charges", "")]) {
        for (count, spells) in record[key].as_object().into_iter().flatten() {
            let is_free = is_hidden || key == "legendary";
            let head = match span {
                _ if is_free => "At will".to_owned(),
                "" => format!("{key} {count}"),
                span => format!("{}/{span}", count.trim_end_matches('e')),
            };
            add(head, spells);
        }
    }
    add("Cantrips".to_owned(), &record["spells"]["0"]["spells"]);
    for level in 1..=MAX_SLOT_LEVEL {
        let listed = Source(&record["spells"][level.to_string()]);
        add(format!("Level {level} ({} slots)", listed.number(&["slots"]).unwrap_or(0)), &listed.0["spells"]);
    }
    add("As rituals".to_owned(), &record["ritual"]);
    lines.push(text(&record["footerEntries"]));
    let section = LISTS.iter().find(|(list, _)| record["displayAs"] == *list).map_or(Section::Traits, |(_, it)| *it);
    Paragraph::new(section, &text(&record["name"]), &lines.join("\n"))
}
