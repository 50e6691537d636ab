//! What an item does when it is used, from its activities, and how often it can be used.

use dnd5e_rules::content::{Feature, SpellGrant, Step, save_in};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::terms::Rest;
use serde_json::Value;

use super::activity::Activity;
use super::actor::Actor;
use super::{enrichers, terms, wording};
use crate::compendium::{Kind, srd};
use crate::formats::loose::Loose;

/// The kinds of activity that roll something, in the order in which one is taken for its item's main use.
const ROLLING: [&str; 4] = ["attack", "save", "heal", "damage"];
/// A compendium's id for a spell is so many letters of a prefix, and then the start of the spell's name.
const ID_PREFIX_LENGTH: usize = 6;

/// From the fields alone. Its text names every roll that its steps lack, so that a check of it finds them.
pub fn read(actor: &Actor<'_>, item: &Value) -> Feature {
    let all = Activity::all(actor, item);
    let mut feature =
        Feature { name: item.name("name"), text: enrichers::description(actor, item), ..Feature::default() };
    let of_kind = |kind: &str| all.iter().position(|it| it.kind() == kind);
    let main = ROLLING.into_iter().find_map(of_kind);
    let mut used = Vec::from_iter(main);
    if let Some(main) = main.map(|index| all[index]) {
        (feature.steps, feature.target) = (main.steps(&feature.text), main.targeting().map(Box::new));
    }
    if let ([Step::Attack(attack)], Some(index)) = (&mut feature.steps[..], of_kind("save"))
        && all[index].targeting().is_none_or(|target| target.area.is_none())
    {
        attack.hit.extend(all[index].steps(&feature.text));
        used.push(index);
    }
    if save_in(&feature.steps).is_some_and(|save| save.half) && !feature.text.to_lowercase().contains("half") {
        feature.text += "\nOn a successful save, it takes half as much damage.";
    }
    let compact: String = feature.text.split_whitespace().collect();
    for (index, activity) in all.iter().enumerate() {
        let is_said = activity.damage().iter().all(|part| compact.contains(&part.amount.evaluate(&|_| 0).to_string()));
        if !used.contains(&index) && !is_said {
            feature.text += &format!("\nAlso: {}", wording::summary(*activity));
        }
        activity.unread().iter().for_each(|formula| feature.left += &format!("It also rolls {formula}. "));
    }
    (feature.text, feature.left) = (feature.text.trim().to_owned(), feature.left.trim().to_owned());

    let first = main.map(|index| all[index]).or(all.first().copied());
    feature.takes = terms::timing(activation(item, &all).text("type"));
    let counted =
        first.map(|it| it.own).filter(|own| own.text("type") != "cast" && item.written("system.uses.max").is_empty());
    set_uses(actor, counted.unwrap_or(item.at("system")).at("uses"), &mut feature);
    feature
}

/// What using an item takes: that of its first activity which takes anything.
pub fn activation<'a>(item: &'a Value, activities: &[Activity<'a>]) -> &'a Value {
    let own = activities.iter().map(|it| it.own.at("activation")).find(|it| !it.text("type").is_empty());
    own.unwrap_or(item.at("system.activation"))
}

pub fn set_uses(actor: &Actor<'_>, uses: &Value, feature: &mut Feature) {
    let recovery = uses.list("recovery");
    let period = |wanted: &[&str]| recovery.iter().copied().find(|it| wanted.contains(&it.text("period")));
    if let Some(recharge) = period(&["recharge"]) {
        feature.recharge = Some(recharge.number("formula").unwrap_or(6).clamp(1, 6));
        return;
    }
    feature.uses = actor.formula(&uses.written("max"), None).filter(|most| most.to_string() != "0");
    if feature.uses.is_none() {
        return;
    }
    if period(&["turn", "turnStart", "turnEnd", "round"]).is_some() {
        (feature.uses, feature.once_a_round) = (None, true);
    } else if let Some(short) = period(&["sr"]) {
        match short.positive("formula").filter(|_| short.text("type") == "formula") {
            Some(count) => feature.short_regains = count,
            None => feature.per = Some(Rest::Short),
        }
    } else if let Some(daily) = period(&["dawn", "dusk", "day"]).filter(|it| it.text("type") == "formula") {
        feature.regains = actor.formula(&daily.written("formula"), None);
    }
}

pub fn spent(actor: &Actor<'_>, item: &Value) -> i64 {
    let uses = item.at("system.uses");
    match uses.number("left").zip(actor.value(&uses.written("max"), None)) {
        Some((left, most)) => (most - left).max(0),
        None => uses.count("spent"),
    }
}

/// The spells that an item's activities cast, each with its activity.
pub fn casts<'a>(actor: &'a Actor<'a>, item: &'a Value) -> Vec<(SpellGrant, &'a Value)> {
    let mut all = Vec::new();
    for own in Activity::all(actor, item).into_iter().filter(|it| it.kind() == "cast").map(|it| it.own) {
        let Some(name) = spell_name(actor, item, own) else { continue };
        let is_paid = |it: &&Value| it.text("type") == "itemUses";
        let grant = SpellGrant {
            name,
            slot: own.positive("spell.level"),
            spends: own.list("consumption.targets").into_iter().find(is_paid).and_then(|it| it.number("value")),
            daily: actor.value(&own.written("uses.max"), None).filter(|count| *count > 0),
            dc: own.positive("spell.challenge.save").filter(|_| own.is("spell.challenge.override")),
            ..SpellGrant::default()
        };
        all.push((grant, own));
    }
    all
}

/// An activity has only the id of its spell. The name is on the actor's copy, in a link to it, or in the id itself.
fn spell_name(actor: &Actor<'_>, item: &Value, activity: &Value) -> Option<String> {
    let (uuid, own_id) = (activity.text("spell.uuid"), activity.text("_id"));
    let is_copy = |spell: &&Value| !own_id.is_empty() && spell.text("flags.dnd5e.cachedFor").ends_with(own_id);
    let link = format!("{uuid}]{{");
    let linked = || Some(item.text("system.description.value").split_once(&link)?.1.split_once('}')?.0.to_owned());
    let by_id = || {
        let start = uuid.rsplit('.').next()?.get(ID_PREFIX_LENGTH..)?.trim_end_matches('0').to_lowercase();
        let mut all = srd::all(Edition::Revised, Kind::Spell);
        let found = all.find(|(key, _)| !start.is_empty() && key.replace([' ', '\'', '/'], "").starts_with(&start));
        found.map(|(_, entry)| entry.get("name").to_owned())
    };
    actor.items_of("spell").find(is_copy).map(|spell| spell.name("name")).or_else(linked).or_else(by_id)
}
