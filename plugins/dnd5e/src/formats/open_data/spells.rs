//! A spell's record as an entry, and the spells that a monster casts.

use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, DamageType};
use tablehost_sdk::{Result, ensure};

use super::source::{self, Source};
use crate::compendium::clauses::{Clauses, Flag, Shape, Sum};
use crate::compendium::words::{self, Words};
use crate::compendium::{Entry, Kind, leading_number, prose, srd};
use crate::rules::names;

pub fn read(source: &Source, entry: &mut Entry) -> Result<()> {
    let is_cantrip = source.text(&["level"]).eq_ignore_ascii_case("cantrip");
    let level = if is_cantrip {
        0
    } else {
        source.required(&[if source.has_any(&["spell_level"]) { "spell_level" } else { "level" }], 0..=9)?
    };
    entry.push("level", &level.to_string());
    entry.push("school", &source.text(&["school"]).to_lowercase());
    entry.push("time", &source.text(&["casting_time"]).replace('_', " "));
    entry.push("range", &source.text(&["range_text", "range"]));
    let letters = ["verbal", "somatic", "material"].into_iter().zip(["V", "S", "M"]);
    let letters = letters.filter(|(word, _)| source.is_set(&[&format!("requires_{word}_components"), word]));
    let letters = letters.map(|(_, letter)| letter).collect::<Vec<_>>().join(", ");
    entry.push(
        "components",
        &if letters.is_empty() { source::text(source.get(&["components"]), ", ") } else { letters },
    );
    entry.push("duration", &source.text(&["duration"]));
    entry.push("concentration", if source.is_set(&["requires_concentration", "concentration"]) { "yes" } else { "" });
    entry.push("ritual", if source.is_set(&["can_be_cast_as_ritual", "ritual"]) { "yes" } else { "" });
    let classes = source::text(source.get(&["classes", "dnd_class"]), ", ");
    entry.push("classes", &classes.split(", ").map(source::without_document).collect::<Vec<_>>().join(", "));

    let (text, higher) = (source.text(&["desc", "description"]), source.text(&["higher_level"]));
    entry.push("effect", &with_structure(prose::spell(&text, &higher, level), source, level)?);
    let material = source.get(&["material_specified", "material"]).as_str();
    entry.push("material", material.unwrap_or_default());
    entry.push("text", &[text, higher].join("\n"));
    Ok(())
}

/// The fields beside a text give what the text did not.
fn with_structure(read: String, source: &Source, level: i64) -> Result<String> {
    let at = |table: &str, level: i64| source.text(&[&format!("{table}.{level}")]).replace("MOD", "mod");
    let (damage, healing) = ("damage.damage_at_slot_level", "heal_at_slot_level");
    let dice = [
        at(damage, level),
        at("damage.damage_at_character_level", 1),
        at(healing, level),
        source.text(&["damage_roll"]),
    ];
    let given = dice.iter().find(|dice| !dice.is_empty());
    let amount = given.and_then(|dice| Sum::parse(dice));
    let is_loose = source.has_any(&["damage_roll"]);
    ensure!(
        given.is_none() || amount.is_some() || is_loose,
        "\"{:.40}\" is not dice.",
        given.map_or("", String::as_str)
    );

    let (effect, mut clauses) = (Clauses::parse(&read), vec![read]);
    let has_amount = effect.healing.is_some() || !(effect.first.damage.is_empty() && effect.failed.damage.is_empty());
    // Open5e's fields were drawn from its texts by a program, so they count only for a text without dice.
    let has_dice = words::split(&source.text(&["desc"])).iter().any(|word| words::is_dice(word));
    if let Some(amount) = amount
        && !(has_amount || (is_loose && has_dice))
    {
        let kind = source.text(&["damage.damage_type", "damage_types"]).to_lowercase();
        let kind = kind.lines().next().and_then(names::damage_type);
        let save = names::ability(&source.text(&["dc.dc_type", "saving_throw_ability"]));
        clauses.extend(match (&*source.text(&["attack_type", "attack_roll"]), save) {
            _ if effect.resolves() => None,
            ("melee", _) => Some(Flag::MeleeSpell.to_string()),
            ("ranged" | "true", _) => Some(Flag::RangedSpell.to_string()),
            (_, save) => save.map(|ability| format!("{} save", ability.short())),
        });
        clauses.push(if dice[2].is_empty() {
            format!("{amount} {}", kind.map_or("", DamageType::word))
        } else {
            format!("heals {amount}")
        });
        if source.text(&["dc.dc_success"]) == "half" {
            clauses.push(Flag::Half.to_string());
        }
    }
    if effect.per_slot.is_none() {
        let step = [damage, healing].into_iter().find_map(|table| {
            let (mut step, own) = (Sum::parse(&at(table, level + 1))?.amount, Sum::parse(&at(table, level))?.amount);
            step.dice.iter_mut().zip(&own.dice).for_each(|(step, own)| step.0 -= own.0);
            step.dice.retain(|(count, _)| *count > 0);
            step.constant -= own.constant;
            (step.weight() > 0).then(|| format!("+{step} per slot"))
        });
        clauses.extend(step);
    }
    let grows = !at("damage.damage_at_character_level", 5).is_empty() && !effect.has(Flag::Scales);
    if grows {
        clauses.push(Flag::Scales.to_string());
    }
    let shape = Shape::from_word(&source.text(&["area_of_effect.type", "shape_type"]).replace("cylinder", "sphere"));
    let area = shape.zip(source.number(&["area_of_effect.size", "shape_size"]).filter(|feet| *feet > 0));
    clauses.extend(
        area.filter(|_| effect.area.is_none() && !effect.is_attack()).map(|(shape, feet)| format!("{feet} ft {shape}")),
    );
    clauses.retain(|clause| !clause.is_empty());
    Ok(clauses.iter().map(|clause| clause.trim()).collect::<Vec<_>>().join(", "))
}

/// A Spellcasting trait's DC, slots and spells, from lines such as `2nd level (3 slots): hold person, shatter`.
pub fn read_casting(text: &str, source: &Source, entry: &mut Entry) {
    let all = words::split(text);
    let words = Words(&all);
    let ability = words.0.iter().find_map(|word| Ability::ALL.iter().copied().find(|one| one.name() == word));
    let dc = words.number_in("dc #").or(source.number(&["spellcasting.dc"]));
    let level = words.find("* level spellcaster").and_then(|at| leading_number(words.at(at)));
    let numbers = [
        dc.map(|dc| format!("DC {dc}")),
        words.number_in("# to hit").or(dc.map(|dc| dc - 8)).map(|bonus| format!("attack {bonus:+}")),
        level.map(|level| format!("level {level}")),
        ability.map(Ability::short),
    ];
    if entry.get("casting").is_empty() {
        entry.push("casting", &numbers.into_iter().flatten().collect::<Vec<_>>().join(", "));
    }

    let (mut slots, mut spells) = (Vec::new(), Vec::new());
    for (head, listed) in text.lines().filter_map(|line| line.split_once(':')).filter(|(head, _)| head.len() < 40) {
        let head = words::split(head.trim_start_matches(['-', '*', ' ']));
        let (head, level) = (Words(&head), head.first().and_then(|word| leading_number(word)));
        let count = head.number_in("# slot|slots");
        slots.extend(level.zip(count).map(|(level, count)| format!("level {level}: {count}")));
        let allowance = match head.number_in("# / day") {
            Some(uses) => format!(" ({uses} a day)"),
            None if count.is_some() || head.has("cantrips|cantrip") => String::new(),
            None if head.has("at will") => " (at will)".to_owned(),
            None => continue,
        };
        let outside: String = listed.split(['(', ')']).step_by(2).collect();
        spells.extend(outside.split(',').map(spelling).filter(|name| !name.is_empty()).map(|name| name + &allowance));
    }
    if spells.is_empty() {
        let uses = source.number(&["usage.times"]);
        for spell in source.list(&["spellcasting.spells"]) {
            let allowance = match spell.number(&["usage.times"]).or(uses) {
                Some(uses) => format!(" ({uses} a day)"),
                None if spell.has_any(&["usage"]) => " (at will)".to_owned(),
                None => String::new(),
            };
            spells.push(spelling(&spell.text(&["name"])) + &allowance);
        }
        let count = |level: i64| source.number(&[&format!("spellcasting.slots.{level}")]);
        slots.extend((1..=9).filter_map(|level| Some(format!("level {level}: {}", count(level)?))));
    }
    for (key, mut list) in [("slots", slots), ("spells", spells)] {
        let known: Vec<String> = entry.get(key).split(", ").filter(|it| !it.is_empty()).map(str::to_owned).collect();
        list.retain(|one| !known.contains(one));
        entry.set(key, &[known, list].concat().join(", "));
    }
}

fn spelling(name: &str) -> String {
    let name = name.trim_matches([' ', '*', '_', '.']);
    srd::listed(Edition::Original, Kind::Spell, name)
        .map_or_else(|| name.to_owned(), |(_, entry)| entry.get("name").to_owned())
}
