//! A monster's record as an entry.

use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Size};
use serde_json::Value;
use tablehost_sdk::{Result, ensure, names, refuse};

use super::source::{self, Source};
use crate::compendium::block::{ACTION_KEYS, Action, MAX_ACTIONS, actions_in};
use crate::compendium::clauses::{Damage, Flag};
use crate::compendium::words::{self, Words};
use crate::compendium::{Entry, leading_number, prose};
use crate::rules::challenge::Rating;
use crate::rules::damage::defense_entries;
use crate::rules::names::{ability, skill as skill_named};

const MOST: i64 = 1_000_000;
const LEGENDARY_ACTIONS: i64 = 3;

pub fn read(source: &Source, entry: &mut Entry) -> Result<()> {
    // A swarm's is "Medium swarm of Tiny beasts", and some say "Small or Medium".
    let size = source.text(&["size"]).to_lowercase().replace("titanic", "gargantuan");
    match size.split(' ').find_map(Size::from_word) {
        Some(size) => entry.push("size", size.word()),
        None => ensure!(size.is_empty(), "size is \"{size:.40}\", not one of {}.", names::list(Size::WORDS)),
    }
    entry.push("type", &format!("{} {}", source.text(&["type"]), source.text(&["subtype"])).to_lowercase());
    entry.push("alignment", &source.text(&["alignment"]));
    // Of several, those that need a spell or a condition are not the usual one.
    let is_usual = |armor: &Source| !["spell", "condition"].contains(&&*armor.text(&["type"]));
    let armor = source.list(&["armor_class"]);
    let armor = match armor.iter().rfind(|armor| is_usual(armor)).or(armor.first()) {
        Some(armor) => {
            armor.required(&["value"], 0..=MOST).map_err(|_| tablehost_sdk::Error::new("armor_class has no value."))?
        }
        None => source.required(&["armor_class"], 0..=MOST)?,
    };
    entry.push("ac", &armor.to_string());
    entry.push("hp", &source.required(&["hit_points"], 0..=MOST)?.max(1).to_string());
    entry.push("hit dice", &source.text(&["hit_points_roll", "hit_dice"]));
    rating(source, entry)?;
    entry.push("speed", &speed(source));
    entry.push("initiative", &source.number(&["initiative_bonus"]).map(|it| format!("{it:+}")).unwrap_or_default());
    bonuses(source, entry)?;
    defenses(source, entry);
    entry.push("senses", &senses(source));
    entry.push("languages", &source::text(source.get(&["languages_desc", "languages"]), ", "));
    entry.push("text", &source.text(&["desc"]));

    let lists = ["special_abilities", "actions", "bonus_actions", "reactions", "legendary_actions"];
    for (key, list) in ACTION_KEYS.into_iter().zip(lists).chain([("trait", "traits")]) {
        ensure!(matches!(source.get(&[list]), Value::Array(_) | Value::Null), "{list} is not a list.");
        source.list(&[list]).iter().try_for_each(|action| add_action(key, action, entry))?;
    }
    finish(entry, &source.text(&["legendary_desc"]))
}

/// Adds Open5e's separate records of actions or traits, in place of the entry's own of that sort.
pub fn attach(parts: &[&Source], entry: &mut Entry) -> Result<()> {
    let is_trait = |part: &Source| part.model() == "creaturetrait";
    entry
        .retain(&|key, _| !(ACTION_KEYS.contains(&key) && parts.iter().any(|part| is_trait(part) == (key == "trait"))));
    parts.iter().try_for_each(|part| add_action(if is_trait(part) { "trait" } else { "action" }, part, entry))?;
    finish(entry, "")
}

fn replace_actions(entry: &mut Entry, actions: &[Action]) {
    entry.retain(&|key, _| !ACTION_KEYS.contains(&key));
    for key in ACTION_KEYS {
        actions.iter().filter(|action| action.key == key).for_each(|action| entry.push(key, &action.to_field()));
    }
}

fn rating(source: &Source, entry: &mut Entry) -> Result<()> {
    let given = source.text(&["challenge_rating", "cr"]);
    let plain = if given.contains('.') { given.trim_end_matches('0').trim_end_matches('.') } else { &given };
    let fractions = [("0.125", "1/8"), ("0.25", "1/4"), ("0.5", "1/2")];
    let plain = fractions.iter().find(|(decimal, _)| *decimal == plain).map_or(plain, |(_, fraction)| fraction);
    let xp = source.checked(&["xp", "experience_points"], 0..=1_000 * MOST)?;
    // Only at rating 0 does the rating not settle the experience.
    let xp = match Rating::recognise(plain) {
        Some(rating) => xp.filter(|_| plain == "0").unwrap_or(rating.xp),
        None if given.is_empty() || xp.is_some() => xp.unwrap_or(0),
        None => refuse!("challenge_rating is \"{given:.40}\", not 0, 1/8, 1/4, 1/2 or 1 to 30."),
    };
    entry.push("cr", plain);
    entry.push("xp", &xp.to_string());
    Ok(())
}

fn speed(source: &Source) -> String {
    if let Some(text) = source.get(&["speed"]).as_str() {
        return text.to_owned();
    }
    let feet = |way: &str| source.number(&[&format!("speed.{way}"), way]).filter(|feet| *feet > 0);
    let others =
        ["burrow", "climb", "fly", "swim"].into_iter().filter_map(|way| Some(format!(", {way} {} ft.", feet(way)?)));
    match (feet("walk"), others.collect::<String>()) {
        (None, others) if others.is_empty() && source.get(&["speed", "walk"]).is_null() => others,
        (walk, others) => format!("{} ft.{others}", walk.unwrap_or(0)),
    }
}

fn senses(source: &Source) -> String {
    let sense = |name: &str| {
        let feet = source.number(&[&format!("senses.{name}"), &format!("{name}_range")]).filter(|feet| *feet > 0)?;
        Some(format!("{name} {feet} ft."))
    };
    let mut all: Vec<String> =
        ["blindsight", "darkvision", "tremorsense", "truesight"].into_iter().filter_map(sense).collect();
    let passive = source.number(&["senses.passive_perception", "passive_perception"]);
    all.extend(passive.map(|score| format!("passive Perception {score}")));
    source.get(&["senses"]).as_str().map_or_else(|| all.join(", "), str::to_owned)
}

fn bonuses(source: &Source, entry: &mut Entry) -> Result<()> {
    let (mut scores, mut saves, mut skills) = (Vec::new(), Vec::new(), Vec::new());
    for ability in Ability::ALL {
        let name = ability.name();
        let paths = [name, &format!("ability_scores.{name}"), &format!("ability_score_{name}")];
        scores.push(format!("{} {}", ability.short(), source.checked(&paths, 0..=100)?.unwrap_or(10)));
        let paths = [format!("{name}_save"), format!("saving_throws.{name}"), format!("saving_throw_{name}")];
        saves.extend(source.number(&[&paths[0], &paths[1], &paths[2]]).map(|it| format!("{} {it:+}", ability.short())));
    }
    let mut skill = |name: &str, bonus: &Value| {
        let known = skill_named(name).zip(leading_number(&source::text(bonus, "")));
        skills.extend(known.map(|(skill, bonus)| format!("{skill} {bonus:+}")));
    };
    for proficiency in source.list(&["proficiencies"]) {
        match proficiency.text(&["proficiency"]).split_once(": ") {
            Some(("Skill", name)) => skill(name, proficiency.get(&["value"])),
            Some((_, key)) => saves.extend(proficiency.number(&["value"]).map(|bonus| format!("{key:.3} {bonus:+}"))),
            None => {}
        }
    }
    source.get(&["skills", "skill_bonuses"]).as_object().into_iter().flatten().for_each(|(name, it)| skill(name, it));
    for (key, bonus) in source.0.as_object().into_iter().flatten() {
        skill(key.strip_prefix("skill_bonus_").unwrap_or_default(), bonus);
    }
    [("scores", scores), ("saves", saves), ("skills", skills)]
        .iter()
        .for_each(|(key, it)| entry.push(key, &it.join(", ")));
    Ok(())
}

fn defenses(source: &Source, entry: &mut Entry) {
    let phrase = |key: &str| {
        let within = format!("resistances_and_immunities.{key}");
        let paths = [&format!("{key}_display"), &format!("{within}_display"), key, &within];
        source::text(source.get(&paths), ";")
    };
    for (key, phrase) in [
        ("resists", phrase("damage_resistances")),
        ("immune", phrase("damage_immunities") + ";" + &phrase("condition_immunities")),
        ("vulnerable", phrase("damage_vulnerabilities")),
    ] {
        entry.push(key, &defense_entries(&phrase).join(", "));
    }
}

fn add_action(key: &'static str, source: &Source, entry: &mut Entry) -> Result<()> {
    let key = match &*source.text(&["action_type"]) {
        "BONUS_ACTION" => "bonus action",
        "REACTION" => "reaction",
        "LEGENDARY_ACTION" => "legendary action",
        _ => key,
    };
    let (text, (name, mut usage)) = (source.text(&["desc"]), prose::usage(&source.text(&["name"])));
    ensure!(!(name.is_empty() && text.is_empty()), "one of its actions or traits has neither a name nor a desc.");
    let name = if name.is_empty() { "Unnamed".to_owned() } else { name.replace([',', ';'], "") };
    let count = source.number(&["usage.times", "usage.min_value", "usage_limits.param", "uses_param"]).unwrap_or(1);
    usage.extend(
        match &*source.text(&["usage.type", "usage_limits.type", "uses_type"]).to_lowercase().replace('_', " ") {
            _ if !usage.is_empty() => None,
            "per day" => Some(format!("{} a day", count.max(1))),
            "recharge on roll" | "recharge" => Some(format!("recharge {}", count.max(1))),
            "recharge after rest" => Some("1 a rest".to_owned()),
            _ => None,
        },
    );
    if key == "legendary action" && !usage.iter().any(|clause| clause.starts_with("legendary")) {
        usage.push(format!("legendary {}", source.number(&["legendary_action_cost"]).unwrap_or(1).max(1)));
    }
    if name.ends_with("Spellcasting") {
        super::spells::read_casting(&text, source, entry);
    }
    let choices = choices(&text);
    if !choices.is_empty() && !usage.is_empty() {
        usage.push(format!("shares {name}"));
    }
    for (name, text) in if choices.is_empty() { vec![(&*name, &*text)] } else { choices } {
        let read =
            if name == "Multiattack" || name.ends_with("Spellcasting") { String::new() } else { prose::action(text) };
        let read =
            with_structure(read, source).map_err(|fault| tablehost_sdk::Error::new(format!("{name:.80}: {fault}")))?;
        let clauses = [&[read], &usage[..]].concat().join(", ").trim_matches([',', ' ']).to_owned();
        let routine = if name == "Multiattack" { routine(source) } else { String::new() };
        let clauses = if routine.is_empty() { clauses } else { format!("{clauses}; {routine}") };
        entry.push(key, &Action { key, name: name.to_owned(), clauses, text: text.to_owned() }.to_field());
    }
    Ok(())
}

/// The separate breaths of "Breath Weapons": paragraphs that each have a name and a DC.
fn choices(text: &str) -> Vec<(&str, &str)> {
    let named = text.lines().filter_map(|line| line.trim_start_matches(['*', '_', '-', ' ']).split_once('.'));
    let named =
        named.filter(|(name, text)| name.split(' ').count() <= 3 && !name.contains([',', ';']) && text.contains("DC"));
    let named: Vec<_> = named.map(|(name, text)| (name, text.trim_start_matches(['*', '_', ' ']))).collect();
    if named.len() > 1 { named } else { Vec::new() }
}

/// The text is trusted first, since the fields beside it often mix up a hit's damage and a rider's. They serve where
/// the text has no numbers.
fn with_structure(read: String, source: &Source) -> Result<String> {
    let mut damage = Vec::new();
    for part in source.list(&["damage"]).iter().chain([source]).filter(|part| !part.get(&["damage_dice"]).is_null()) {
        let bonus = part.number(&["damage_bonus"]).map(|bonus| format!("{bonus:+}")).unwrap_or_default();
        let line = format!("{}{bonus} {}", part.text(&["damage_dice"]), part.text(&["damage_type"]));
        ensure!(
            Damage::parse(&line).is_some() || !read.is_empty() || part.0 == source.0,
            "\"{line:.40}\" is not damage."
        );
        damage.extend(Damage::parse(&line).map(|part| part.to_string()));
    }
    let to_hit = source.number(&["attack_bonus"]).filter(|bonus| *bonus != 0 && !damage.is_empty());
    let save = source.number(&["dc.dc_value"]).zip(ability(&source.text(&["dc.dc_type"])));
    let text = source.text(&["desc"]);
    if !read.is_empty() || text.contains("DC") || words::split(&text).iter().any(|word| words::is_dice(word)) {
        return Ok(read);
    }
    let mut clauses: Vec<String> = Vec::new();
    match (to_hit, save) {
        (Some(bonus), _) => clauses.push(format!("{bonus:+} to hit")),
        (None, Some((dc, ability))) => clauses.push(format!("DC {dc} {}", ability.short())),
        (None, None) => return Ok(read),
    }
    clauses.extend(damage);
    if to_hit.is_none() && source.text(&["dc.success_type"]) == "half" {
        clauses.push(Flag::Half.to_string());
    }
    Ok(clauses.join(", "))
}

/// `1 Bite + 2 Claw`, from the fields that 5e-bits gives a Multiattack.
fn routine(source: &Source) -> String {
    let step = |step: &Source| format!("{} {}", step.text(&["count"]), step.text(&["action_name"]));
    let steps = |steps: Vec<Source>| steps.iter().map(step).collect::<Vec<_>>().join(" + ");
    let option =
        |option: &Source| if option.has_any(&["items"]) { steps(option.list(&["items"])) } else { step(option) };
    let options: Vec<String> = source.list(&["action_options.from.options"]).iter().map(option).collect();
    [steps(source.list(&["actions"])), options.join(" or ")].join(" + ").trim_matches(['+', ' ']).to_owned()
}

/// Counts legendary actions and resistances, and ties a legendary "Tail Attack" to the attack that it makes.
fn finish(entry: &mut Entry, legendary_text: &str) -> Result<()> {
    let mut actions = actions_in(entry.fields());
    ensure!(actions.len() <= MAX_ACTIONS, "it has over {MAX_ACTIONS} actions and traits.");
    let attacks: Vec<String> = actions.iter().filter(|it| it.read().is_attack()).map(|it| it.name.clone()).collect();
    for action in actions.iter_mut().filter(|action| action.clauses.starts_with("legendary")) {
        let text = names::fold(&action.text);
        let made = attacks.iter().find(|name| text.contains(names::fold(name).trim_end_matches('s')));
        if let Some(name) = made
            && (text.contains("attack") || text.contains("strike") || text.contains("uses"))
        {
            action.clauses = format!("as {name}, {}", action.clauses);
        }
    }
    let stated = Words(&words::split(legendary_text)).number_in("# legendary actions");
    let has_legendary = actions.iter().any(|action| action.key == "legendary action");
    let each_round = if has_legendary { stated.unwrap_or(LEGENDARY_ACTIONS) } else { 0 };
    let resistance = actions.iter().find(|action| action.name.starts_with("Legendary Resistance"));
    let resistances = resistance.map_or(0, |action| action.read().uses.unwrap_or(LEGENDARY_ACTIONS));
    if each_round + resistances > 0 {
        entry.set("legendary", &format!("actions {each_round}, resistances {resistances}"));
    }
    replace_actions(entry, &actions);
    Ok(())
}
