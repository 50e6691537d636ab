//! A monster's record, and those of its actions.

use dnd5e_rules::content::Part;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Movement, Sense};
use serde_json::Value;
use tablehost_sdk::{Result, ensure};

use crate::compendium::{leading_number, prose, routines};
use crate::formats::Import;
use crate::formats::printed::{Monster, Paragraph, Section, Stated, casting};
use crate::formats::source::{self, Source};
use crate::rules::challenge::walking_speed;
use crate::rules::{damage, names};

const LISTS: [(Section, &str); 6] = [
    (Section::Traits, "special_abilities"),
    (Section::Traits, "traits"),
    (Section::Actions, "actions"),
    (Section::BonusActions, "bonus_actions"),
    (Section::Reactions, "reactions"),
    (Section::Legendary, "legendary_actions"),
];

/// A bad action is skipped, and its monster kept.
pub fn read(source: Source<'_>, import: &mut Import<'_>) -> Monster {
    let with = |text: String, detail: String| {
        if detail.is_empty() || text.is_empty() { text } else { format!("{text} ({detail})") }
    };
    let rating = source.text(&["challenge_rating", "challenge_rating_text", "challenge_rating_decimal", "cr"]);
    let mut monster = Monster {
        name: super::name(source),
        size: source.text(&["size"]),
        kind: format!("{} {}", source.text(&["type"]), source.text(&["subtype"])),
        alignment: source.text(&["alignment"]),
        armor_class: armor_class(source),
        hit_points: with(source.text(&["hit_points"]), source.text(&["hit_points_roll", "hit_dice"])),
        speed: speed(source),
        passive_perception: source.number(&["senses.passive_perception", "passive_perception"]),
        initiative: source.text(&["initiative_bonus"]),
        resistances: defenses(source, "damage_resistances", "nonmagical_attack_resistance"),
        vulnerabilities: defenses(source, "damage_vulnerabilities", ""),
        immunities: defenses(source, "damage_immunities", "nonmagical_attack_immunity")
            + "; "
            + &defenses(source, "condition_immunities", ""),
        senses: senses(source),
        languages: source.joined(&["languages_desc", "languages"], ", "),
        challenge: format!("{rating} ({})", source.text(&["xp", "experience_points", "experience_points_integer"])),
        legendary_text: source.text(&["legendary_desc"]),
        description: given(source.text(&["desc"])),
        ..Monster::default()
    };
    read_bonuses(source, &mut monster);
    for (section, list) in LISTS {
        for action in in_order(source.list(&[list])) {
            match paragraph(section, action) {
                Ok(paragraph) => monster.paragraphs.push(paragraph),
                Err(fault) => import.skip(&format!("One of the {list} of {}", monster.name), &fault),
            }
        }
    }
    monster
}

pub fn in_order(mut actions: Vec<Source<'_>>) -> Vec<Source<'_>> {
    actions.sort_by_cached_key(|action| action.number(&["order_in_statblock", "order"]));
    actions
}

pub fn paragraph(section: Section, source: Source<'_>) -> Result<Paragraph> {
    let section = match &*source.text(&["action_type"]) {
        "BONUS_ACTION" => Section::BonusActions,
        "REACTION" => Section::Reactions,
        "LEGENDARY_ACTION" => Section::Legendary,
        "LAIR_ACTION" => Section::Other,
        _ => section,
    };
    let (mut name, mut text) = (super::name(source), source.text(&["desc", "description"]));
    ensure!(!(name.is_empty() && text.is_empty()), "it has neither a name nor a desc.");
    let limits = limits(source, section);
    if !limits.is_empty() && prose::feature(&name, "").name == name {
        name = format!("{name} ({limits})");
    }
    if !source.text(&["limited_to_form"]).is_empty() {
        text += &format!("\n{}.", source.text(&["limited_to_form"]));
    }
    if !text.lines().any(casting::is_list) {
        text += &spell_lists(source);
    }
    let stated = source.list(&["attacks"]).first().map_or_else(|| stated(source), |attack| stated_attack(*attack));
    Ok(Paragraph { stated, ..Paragraph::new(section, &name, &text) })
}

/// From a record of Open5e's CreatureActionAttack.
pub fn stated_attack(source: Source<'_>) -> Stated {
    let part = |key: &str| {
        let field = |name: &str| format!("{key}_{name}");
        let dice = format!("{}{}", source.positive(&[&field("die_count")])?, source.text(&[&field("die_type")]));
        let bonus = source.number(&[&field("bonus")]).unwrap_or(0);
        damage::part(format!("{dice}{bonus:+} {}", source.text(&[&field("type")])).trim())
    };
    let range = source.positive(&["range"]);
    Stated {
        to_hit: source.number(&["to_hit_mod"]),
        reach: source.positive(&["reach"]),
        range: range.map(|normal| (normal, source.positive(&["long_range"]).unwrap_or(normal))),
        damage: ["damage", "extra_damage"].into_iter().filter_map(part).collect(),
        // Many of these records have "thunder" for any type of damage.
        is_guessed: true,
        ..Stated::default()
    }
}

fn stated(source: Source<'_>) -> Stated {
    let part = |part: &Source<'_>| -> Option<Part> {
        let part = part.list(&["from.options"]).first().copied().unwrap_or(*part);
        let bonus = part.number(&["damage_bonus"]).map(|bonus| format!("{bonus:+}")).unwrap_or_default();
        let dice = Some(part.text(&["damage_dice"])).filter(|dice| !dice.is_empty())?;
        damage::part(format!("{dice}{bonus} {}", part.text(&["damage_type.index", "damage_type"])).trim())
    };
    let parts = source.list(&["damage"]);
    // A part with a DC of its own is a rider's.
    let damage: Vec<Part> = parts.iter().filter(|it| !it.has_any(&["dc"])).chain([&source]).filter_map(part).collect();
    let save = names::ability(&source.text(&["dc.dc_type.index", "dc.dc_type"]));
    Stated {
        // Open5e gives 0 to whatever is no attack.
        to_hit: source.number(&["attack_bonus"]).filter(|bonus| *bonus != 0 && !damage.is_empty()),
        dc: source.number(&["dc.dc_value"]).filter(|_| save.is_some()),
        save,
        half: source.text(&["dc.success_type"]) == "half",
        negates: source.text(&["dc.success_type"]) == "none",
        damage,
        routines: routines(source),
        ..Stated::default()
    }
}

/// From the fields that 5e-bits gives a Multiattack. None if any count is no number.
fn routines(source: Source<'_>) -> Vec<Vec<String>> {
    let steps = |steps: Vec<Source<'_>>| {
        let step =
            |step: &Source<'_>| Some(vec![step.text(&["action_name"]); routines::count_in(&step.text(&["count"]))?]);
        Some(steps.iter().map(step).collect::<Option<Vec<_>>>()?.concat())
    };
    let Some(always) = steps(source.list(&["actions"])) else { return Vec::new() };
    let options = source.list(&["action_options.from.options"]);
    let routine = |option: &Source<'_>| {
        let own = steps(if option.has_any(&["items"]) { option.list(&["items"]) } else { vec![*option] })?;
        Some([always.clone(), own].concat())
    };
    if options.is_empty() && !always.is_empty() {
        return vec![always];
    }
    options.iter().map(routine).collect::<Option<_>>().unwrap_or_default()
}

/// As a book has them in brackets after a name.
fn limits(source: Source<'_>, section: Section) -> String {
    let count = source.positive(&["usage.times", "usage.min_value", "usage_limits.param", "uses_param"]);
    let usage = match &*source.text(&["usage.type", "usage_limits.type", "uses_type"]).to_lowercase().replace('_', " ")
    {
        "per day" => Some(format!("{}/Day", count.unwrap_or(1))),
        "recharge on roll" | "recharge" => count.map(|face| format!("Recharge {face}")),
        "recharge after rest" if source.text(&["usage.rest_types"]) == "long" => Some("1/Day".to_owned()),
        "recharge after rest" => Some("Recharges after a Short or Long Rest".to_owned()),
        _ => None,
    };
    let cost = source
        .number(&["legendary_action_cost", "legendary_cost"])
        .filter(|cost| *cost > 1 && section == Section::Legendary);
    usage.into_iter().chain(cost.map(|cost| format!("Costs {cost} Actions"))).collect::<Vec<_>>().join(", ")
}

/// The lines that a book would have, from the fields in which 5e-bits lists a monster's spells.
fn spell_lists(source: Source<'_>) -> String {
    let mut lines = String::new();
    for spell in source.list(&["spellcasting.spells"]) {
        let level = spell.number(&["level"]).unwrap_or(0);
        let head = match (spell.number(&["usage.times"]), source.number(&[&format!("spellcasting.slots.{level}")])) {
            (Some(uses), _) => format!("{uses}/day"),
            (None, Some(slots)) if !spell.has_any(&["usage"]) => format!("Level {level} ({slots} slots)"),
            _ => "At will".to_owned(),
        };
        lines += &format!("\n{head}: {}", spell.text(&["name"]));
    }
    match source.number(&["spellcasting.dc"]).filter(|_| !lines.is_empty() && !source.text(&["desc"]).contains("DC")) {
        Some(dc) => format!("\nSpell save DC {dc}, {}.{lines}", source.text(&["spellcasting.ability.index"])),
        None => lines,
    }
}

/// Of several, those that need a spell or a condition are not the usual one.
fn armor_class(source: Source<'_>) -> String {
    let all = source.list(&["armor_class"]);
    let is_usual = |armor: &&Source<'_>| !["spell", "condition"].contains(&&*armor.text(&["type"]));
    let Some(usual) = all.iter().rfind(is_usual).or(all.first()) else { return String::new() };
    let (value, worn) = if usual.0.is_object() {
        (usual.text(&["value"]), usual.joined(&["armor", "desc"], ", "))
    } else {
        (source::text(usual.0, ""), source.text(&["armor_desc", "armor_detail"]))
    };
    let others = all.iter().filter(|armor| !is_usual(armor) && armor.0 != usual.0);
    let others = others.map(|it| format!(", {} with {}", it.text(&["value"]), it.text(&["spell", "condition"])));
    let worn = if worn.is_empty() || value.is_empty() { String::new() } else { format!(" ({worn})") };
    value + &worn + &others.collect::<String>()
}

fn speed(source: Source<'_>) -> String {
    if source.get(&["speed"]).is_string() {
        return source.text(&["speed"]);
    }
    let mut ways = Vec::new();
    for way in Movement::ALL.iter().map(|way| way.word()) {
        ways.extend(
            walking_speed(&source.text(&[&format!("speed.{way}"), way])).map(|feet| format!("{way} {feet} ft.")),
        );
    }
    let hover = if source.is_set(&["speed.hover", "hover"]) { " (hover)" } else { "" };
    let notes = Some(source.text(&["speed.notes"])).filter(|notes| !notes.is_empty());
    ways.join(", ") + hover + &notes.map(|notes| format!(" ({notes})")).unwrap_or_default()
}

fn senses(source: Source<'_>) -> String {
    if source.get(&["senses"]).is_string() {
        return source.text(&["senses"]);
    }
    let sense = |name: &&str| {
        let given = source.text(&[&format!("senses.{name}"), &format!("{name}_range")]);
        walking_speed(&given).filter(|feet| *feet > 0).map(|_| format!("{name} {given}"))
    };
    Sense::WORDS.iter().filter_map(sense).collect::<Vec<_>>().join(", ")
}

fn read_bonuses(source: Source<'_>, monster: &mut Monster) {
    for (ability, score) in Ability::ALL.iter().zip(&mut monster.scores) {
        let name = ability.name();
        *score = source.text(&[name, &format!("ability_scores.{name}"), &format!("ability_score_{name}")]);
        let paths = [format!("{name}_save"), format!("saving_throws.{name}"), format!("saving_throw_{name}")];
        monster.saves.extend(source.number(&[&paths[0], &paths[1], &paths[2]]).map(|it| format!("{name} {it:+}, ")));
    }
    let line = |name: &str, bonus: &Value| {
        let bonus = leading_number(&source::text(bonus, ""))?;
        Some(format!("{} {bonus:+}, ", name.replace(['_', '-'], " ")))
    };
    for proficiency in source.list(&["proficiencies"]) {
        let key =
            proficiency.text(&["proficiency.index", "proficiency"]).to_lowercase().replace(": ", " ").replace('-', " ");
        let bonus = proficiency.get(&["value"]);
        monster.skills.extend(key.strip_prefix("skill ").and_then(|name| line(name, bonus)));
        monster.saves.extend(key.strip_prefix("saving throw ").and_then(|name| line(name, bonus)));
    }
    monster.skills.extend(line("perception", source.get(&["perception"])));
    for (name, bonus) in source.get(&["skills", "skill_bonuses"]).as_object().into_iter().flatten() {
        monster.skills.extend(line(name, bonus));
    }
    for (key, bonus) in source.0.as_object().into_iter().flatten() {
        monster.skills.extend(key.strip_prefix("skill_bonus_").and_then(|name| line(name, bonus)));
    }
}

/// `nonmagical` is the flag by which Open5e says that the physical types in its list hold only against plain attacks.
fn defenses(source: Source<'_>, key: &str, nonmagical: &str) -> String {
    let within = format!("resistances_and_immunities.{key}");
    let printed = source.text(&[&format!("{key}_display"), &format!("{within}_display")]);
    if !printed.is_empty() {
        return printed;
    }
    let entry = |it: &Source<'_>| if it.has_any(&["index"]) { it.text(&["index"]) } else { source::text(it.0, "") };
    let listed: Vec<String> = source.list(&[key, &within]).iter().map(entry).collect();
    if source.is_set(&[nonmagical]) {
        let others = listed.iter().filter(|word| !names::damage_type(word).is_some_and(|kind| kind.is_physical()));
        return others.map(|word| format!("{word}; ")).collect::<String>()
            + "bludgeoning, piercing, slashing from nonmagical attacks";
    }
    given(listed.join("; "))
}

/// One of Open5e's books has the word "False" in a field that is empty.
fn given(text: String) -> String {
    if text.eq_ignore_ascii_case("false") { String::new() } else { text }
}
