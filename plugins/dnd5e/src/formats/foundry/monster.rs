//! An NPC as a monster of the pack, with the spells that it carries.

use std::rc::Rc;

use dnd5e_rules::content::{Feature, StatBlock};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, ArmorKind, Movement};
use serde_json::Value;
use tablehost_sdk::{Result, ensure, refuse};

use super::activity::Activity;
use super::actor::Actor;
use super::effects::Bonuses;
use super::{body, casting, enrichers, feature, gear, terms, wording};
use crate::compendium::{block, prose};
use crate::formats::loose::Loose;
use crate::formats::{Import, printed, readings};
use crate::rules::challenge;
use crate::rules::damage::{defense_entries, split_defenses};

const MAX_SCORE: i64 = 30;
/// With its spells. An archmage has a few dozen.
const MAX_ITEMS: usize = 500;

pub fn import(import: &mut Import<'_>, actor: &Actor<'_>) -> Result<()> {
    let mut monster = match figures(actor) {
        Ok(monster) => monster,
        Err(fault) => {
            import.skip(&actor.document.name("name"), &fault);
            return Ok(());
        }
    };
    for item in
        actor.items.iter().filter(|item| item.text("type") == "feat" || gear::KINDS.contains(&item.text("type")))
    {
        add_feature(actor, item, &mut monster);
    }
    monster.casting = casting::with_written(casting::carried(import, actor)?, &mut monster);
    for part in actor.unread_items().chain(unread_figures(actor, &monster)) {
        import.note_partly_read(&monster.name, &part);
    }
    printed::finish_features(import.edition, &mut monster);
    import.add_monster(monster);
    Ok(())
}

fn figures(actor: &Actor<'_>) -> Result<StatBlock> {
    let (system, traits) = (actor.system, actor.system.at("traits"));
    ensure!(actor.items.len() <= MAX_ITEMS, "it has over {MAX_ITEMS} features, items and spells.");
    let Some(hp) = system.positive("attributes.hp.max").or(system.positive("attributes.hp.value")) else {
        refuse!("it has no hit points.")
    };
    let Some(ac) = armor_class(actor).filter(|ac| *ac > 0) else { refuse!("it has no armor class that can be read.") };
    let rating = system.written("details.cr");
    let rating = rating.trim_end_matches(".0");
    let kind = ["value", "custom", "subtype", ""].map(|key| system.at("details.type").text(key)).join(" ");
    let defenses = |key: &str| {
        let typed: Vec<String> = terms::typed(traits.at(key)).flat_map(|text| defense_entries(&text)).collect();
        [terms::defenses(traits.at(key)), split_defenses(&typed).0].concat()
    };
    let swarm = if system.text("details.type.swarm").is_empty() { "" } else { "swarm " };
    let mut monster = StatBlock {
        name: actor.document.name("name"),
        size: terms::size(traits.text("size")),
        kind: format!("{swarm}{kind}").to_lowercase().split_whitespace().collect::<Vec<_>>().join(" "),
        alignment: system.name("details.alignment").to_lowercase(),
        ac,
        wears: worn(actor).filter_map(|item| gear::armor(item)?.kind).collect(),
        hp,
        hit_dice: system.text("attributes.hp.formula").replace(' ', ""),
        cr: block::rating_in(rating),
        xp: challenge::Rating::recognise(rating).map_or(0, |rating| rating.xp),
        speed: terms::speeds(system.at("attributes.movement")),
        hovers: system.is("attributes.movement.hover"),
        resists: defenses("dr"),
        immune: defenses("di"),
        vulnerable: defenses("dv"),
        immune_to: terms::conditions(&traits.words("ci.value")),
        senses: terms::senses(system.at("attributes.senses")),
        languages: terms::listed(traits.at("languages")).join(", "),
        legendary_actions: system.count("resources.legact.max"),
        legendary_resistances: system.count("resources.legres.max"),
        text: enrichers::plain(actor, &Value::Null, system.text("details.biography.value")),
        ..StatBlock::default()
    };
    for &ability in Ability::ALL {
        let score = actor.score(ability);
        ensure!((0..=MAX_SCORE).contains(&score), "its {} is {score}, and must be 0 to {MAX_SCORE}.", ability.name());
        monster.scores.insert(ability, score);
        let training = if system.is(&format!("abilities.{ability}.proficient")) { actor.proficiency() } else { 0 };
        let more = training
            + actor.number(&format!("abilities.{ability}.bonuses.save"))
            + actor.number("bonuses.abilities.save");
        if more != 0 {
            monster.saves.insert(ability, actor.modifier(ability) + more);
        }
    }
    for (key, _) in system.fields("skills") {
        if let Some((skill, bonus)) = terms::skill(key).zip(actor.skill_bonus(key))
            && bonus != actor.modifier(skill.ability())
        {
            monster.skills.insert(skill, bonus);
        }
    }
    if monster.speed.is_empty() && system.at("attributes.movement").is_object() {
        monster.speed.insert(Movement::Walk, 0);
    }
    let quickness = actor.number("attributes.init.bonus");
    monster.initiative = (quickness != 0).then(|| actor.modifier(Ability::Dexterity) + quickness);
    // Such a text often has a proviso that no field holds.
    for (key, label) in [("dr", "Resists"), ("di", "Immune to"), ("dv", "Vulnerable to"), ("ci", "Immune to")] {
        for text in terms::typed(traits.at(key)) {
            monster.text = format!("{}\n{label}: {text}.", monster.text).trim().to_owned();
        }
    }
    Ok(monster)
}

fn unread_figures(actor: &Actor<'_>, monster: &StatBlock) -> Vec<String> {
    let mut unread = Vec::from_iter(body::temporary_maximum(actor));
    let rating = actor.system.written("details.cr");
    if monster.cr.is_none() && !rating.is_empty() {
        unread.push(format!("the challenge rating {rating:.20}"));
    }
    let bonus = actor.number("skills.prc.bonuses.passive");
    if bonus != 0 {
        unread.push(format!("{bonus:+} to passive Perception"));
    }
    unread
}

fn worn<'a>(actor: &Actor<'a>) -> impl Iterator<Item = &'a Value> {
    actor.items_of("equipment").filter(|item| item.is("system.equipped"))
}

fn armor_class(actor: &Actor<'_>) -> Option<i64> {
    let (own, dexterity) = (actor.system.at("attributes.ac"), actor.modifier(Ability::Dexterity));
    let (mut base, mut shield) = (10 + dexterity, 0);
    for (item, armor) in worn(actor).filter_map(|item| Some((item, gear::armor(item)?))) {
        let added = if armor.adds_dex { dexterity.min(armor.max_dex.unwrap_or(dexterity)) } else { 0 };
        let place = if armor.kind == Some(ArmorKind::Shield) { &mut shield } else { &mut base };
        *place = armor.ac + added + item.number("system.armor.magicalBonus").unwrap_or(0);
    }
    let base = match own.text("calc") {
        "flat" | "" => return own.number("flat").or(own.number("value")),
        "natural" => own.number("flat")?,
        "default" => base,
        "custom" => actor.value(own.text("formula"), None)?,
        "mage" | "draconic" => 13 + dexterity,
        "unarmoredMonk" => 10 + dexterity + actor.modifier(Ability::Wisdom),
        "unarmoredBarb" => 10 + dexterity + actor.modifier(Ability::Constitution),
        _ => return None,
    };
    Some(base + shield)
}

fn add_feature(actor: &Actor<'_>, item: &Value, monster: &mut StatBlock) {
    let (mut fields, activities) = (feature::read(actor, item), Activity::all(actor, item));
    let is_in_use = item.text("type") == "feat" || item.is("system.equipped");
    let bonuses = if is_in_use { Bonuses::of_item(actor, item) } else { Bonuses::default() };
    let is_only_carried = item.text("type") != "feat" && fields.steps.is_empty() && bonuses.modifiers.is_empty();
    if is_only_carried {
        monster.text = format!("{}\nIt carries: {}.", monster.text, fields.name).trim().to_owned();
        return;
    }
    if fields.text.is_empty() {
        fields.text = activities.iter().map(|it| wording::summary(*it)).collect::<Vec<_>>().join(" ").trim().to_owned();
    }
    if fields.name.is_empty() || (fields.text.is_empty() && activities.is_empty() && bonuses.modifiers.is_empty()) {
        return;
    }
    let activation = feature::activation(item, &activities);
    // A legendary action that only names an attack is tied to that attack later. Its own fields are a poor copy.
    let text = fields.text.to_lowercase();
    let names_attack = actor
        .items_of("weapon")
        .any(|it| it.text("name") != fields.name && text.contains(&it.name("name").to_lowercase()));
    if activation.text("type") == "legendary" && names_attack && fields.is_attack() && !text.contains(char::is_numeric)
    {
        fields.steps.clear();
    }
    let mut own = Feature { steps: Vec::new(), target: None, takes: None, ..fields.clone() };
    if !fields.steps.is_empty() || !printed::casting::read(&mut own, &mut monster.casting) {
        own = readings::feature(fields);
    }
    if !own.has_rules() && !bonuses.modifiers.is_empty() {
        own.modifiers = bonuses.modifiers;
        own.left.clear();
        prose::check_feature(&mut own);
    }
    if own.name.starts_with("Legendary Resistance") {
        // The block counts those.
        own.uses = None;
    }
    let others = other_saves(&activities, &own);
    let list = match activation.text("type") {
        "legendary" | "mythic" => {
            own.legendary = activation.positive("value").or(own.legendary).or(Some(1));
            if own.casts.is_empty() {
                own.casts.extend(feature::casts(actor, item).into_iter().map(|(grant, _)| grant));
            }
            &mut monster.legendary
        }
        "bonus" => &mut monster.bonus_actions,
        kind if kind.starts_with("reaction") => &mut monster.reactions,
        "action" => &mut monster.actions,
        _ if own.is_attack() => &mut monster.actions,
        _ => &mut monster.traits,
    };
    list.extend([own].into_iter().chain(others).map(Rc::new));
}

/// An item may offer several saves, as a choice of breaths does. Each further one is an action that shares its uses.
fn other_saves(activities: &[Activity<'_>], first: &Feature) -> Vec<Feature> {
    let saves = activities.iter().filter(|it| it.kind() == "save" && !first.is_attack()).skip(1);
    let mut all = Vec::new();
    for save in saves.filter(|it| terms::timing(it.own.text("activation.type")).is_some()) {
        let name = save.own.name("name");
        let Some(text) = first.text.lines().find_map(|line| line.strip_prefix(&name)?.strip_prefix(". ")) else {
            continue;
        };
        let fields = Feature {
            steps: save.steps(text),
            target: save.targeting().map(Box::new),
            takes: terms::timing(save.own.text("activation.type")),
            text: text.to_owned(),
            name,
            uses: first.uses.clone(),
            per: first.per,
            recharge: first.recharge,
            ..Feature::default()
        };
        all.push(Feature { shares: first.name.clone(), ..readings::feature(fields) });
    }
    all
}
