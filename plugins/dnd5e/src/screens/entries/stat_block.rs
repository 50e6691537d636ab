//! A stat block as keywords and numbers, which a page words in its reader's language.

use dnd5e_rules::content::{Defense, Feature, Formula, StatBlock, Step, Targeting, attack_in, save_in};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Skill, modifier_of};
use serde_json::{Value, json};

use crate::compendium::{french, srd};
use crate::say::tree;
use crate::util::merged;

pub fn fields(block: &StatBlock) -> Value {
    let wisdom = block.scores.get(&Ability::Wisdom).map(|score| modifier_of(*score));
    let perception = block.skills.get(&Skill::Perception).copied().or(wisdom);
    let groups = [
        ("trait", &block.traits),
        ("action", &block.actions),
        ("bonus_action", &block.bonus_actions),
        ("reaction", &block.reactions),
        ("legendary", &block.legendary),
    ];
    let features = groups.into_iter().flat_map(|(group, all)| all.iter().map(move |one| feature(group, one)));
    without_blanks(json!({
        "size": block.size,
        "type": block.kind,
        "alignment": block.alignment,
        "hit_dice": block.hit_dice,
        "xp": block.xp,
        "initiative": block.initiative,
        "speeds": block.speed,
        "scores": block.scores,
        "saves": block.saves,
        "skills": block.skills,
        "senses": block.senses,
        "passive_perception": perception.map(|bonus| 10 + bonus),
        "vulnerable": defenses(&block.vulnerable),
        "resists": defenses(&block.resists),
        "immune": defenses(&block.immune),
        "immune_to": block.immune_to,
        "languages": block.languages,
        "legendary_actions": block.legendary_actions,
        "legendary_resistances": block.legendary_resistances,
        "casting": block.casting,
        "features": features.collect::<Value>(),
        "text": block.text,
    }))
}

fn defenses(all: &[Defense]) -> Value {
    all.iter().map(|defense| json!({"type": defense.kind, "provisos": defense.provisos})).collect()
}

/// Its main figures. Unless they say all that it does, `rules` has the whole of it in English.
fn feature(group: &str, feature: &Feature) -> Value {
    let attack = attack_in(&feature.steps);
    let save = save_in(&feature.steps).map(|save| {
        let dc = save.dc.as_ref().or(feature.dc.as_ref());
        json!({"ability": save.ability, "dc": dc.and_then(number), "damage": damage(&save.fail), "half": save.half})
    });
    let aim = feature.target.as_ref().map(|target| {
        let area = target.area.as_ref().map(|area| json!({"shape": area.shape, "feet": number(&area.feet)}));
        json!({"reach": target.reach, "range": target.range, "long": target.long, "area": area})
    });
    let own = json!({
        "group": group,
        "name": feature.name,
        "bonus": attack.and_then(|attack| attack.bonus.as_ref()).and_then(number),
        "damage": damage(attack.map_or(&feature.steps, |attack| &attack.hit)),
        "save": save,
        "routines": feature.routines,
        "recharge": feature.recharge,
        "uses": feature.uses.as_ref().and_then(number),
        "cost": feature.legendary,
        "rules": if is_told_by_figures(feature) { String::new() } else { tree::feature(feature) },
        "french": french_words(feature),
    });
    without_blanks(merged(own, aim.unwrap_or_default()))
}

/// Only a trait with the very words of a built-in one has their French.
fn french_words(feature: &Feature) -> Option<String> {
    Edition::ALL.iter().find_map(|&edition| {
        let built_in = srd::shared_trait(edition, &feature.name)?;
        let french = french::about(edition, french::Kind::Trait, &built_in.name)?;
        let is_same = feature.about == built_in.about && feature.left == built_in.left;
        is_same.then(|| [french.about, french.left].join(" ").trim().to_owned())
    })
}

/// A list of attacks to make, or one attack or save that only deals damage.
fn is_told_by_figures(feature: &Feature) -> bool {
    let only_harms = |steps: &[Step]| steps.iter().all(|step| matches!(step, Step::Damage(_)));
    let is_plain = match &feature.steps[..] {
        [] => true,
        [Step::Attack(attack)] => {
            let has_terms = attack.advantage.is_some() || attack.disadvantage.is_some() || attack.two_handed.is_some();
            let has_more = has_terms || attack.half || attack.critical_times.is_some() || !attack.miss.is_empty();
            let has_bonus = attack.bonus.as_ref().and_then(number).is_some();
            has_bonus && !has_more && only_harms(&attack.hit)
        }
        [Step::Save(save)] => {
            let has_terms = save.advantage.is_some() || save.disadvantage.is_some() || save.fails.is_some();
            let has_dc = save.dc.as_ref().or(feature.dc.as_ref()).and_then(number).is_some();
            has_dc && !has_terms && save.pass.is_empty() && only_harms(&save.fail)
        }
        _ => false,
    };
    let others = Feature { steps: Vec::new(), routines: Vec::new(), ..feature.clone() };
    let is_choosy = |target: &Targeting| {
        let is_wide = target.area.as_ref().is_some_and(|area| area.width.is_some());
        is_wide || target.seen || target.only.is_some() || target.side.is_some() || target.count.is_some()
    };
    let is_limited = feature.needs.is_some() || feature.target.as_deref().is_some_and(is_choosy);
    let has_words = [&feature.about, &feature.left, &feature.text].iter().any(|words| !words.is_empty());
    is_plain && !others.has_rules() && !is_limited && !has_words && !feature.magical && feature.uses.is_none()
}

/// What these steps deal outright. What hangs on a branch or a save is not among it.
fn damage(steps: &[Step]) -> Vec<Value> {
    let part = |step: &Step| match step {
        Step::Damage(part) => Some(json!({"dice": part.amount, "type": part.kind})),
        _ => None,
    };
    steps.iter().filter_map(part).collect()
}

/// None for a formula that is no plain number.
fn number(formula: &Formula) -> Option<i64> {
    formula.to_string().parse().ok()
}

fn without_blanks(mut object: Value) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| match value {
            Value::Null => false,
            Value::String(text) => !text.is_empty(),
            Value::Array(items) => !items.is_empty(),
            Value::Object(fields) => !fields.is_empty(),
            _ => true,
        });
    }
    object
}
