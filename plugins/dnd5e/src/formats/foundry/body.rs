//! What a player character's own fields and effects say, beside its features and items.

use dnd5e_rules::content::Modifier;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Movement};
use serde_json::Value;

use super::actor::Actor;
use super::effects::{self, Bonuses};
use super::terms;
use crate::formats::character::Hero;
use crate::formats::loose::Loose;

/// The actor's own fields for bonuses, besides those of each ability, skill and kind of attack.
const BONUS_FIELDS: &str = "attributes.ac.bonus attributes.hp.bonuses.level attributes.hp.bonuses.overall \
    attributes.init.bonus attributes.movement.bonus attributes.concentration.bonuses.save bonuses.abilities.check \
    bonuses.abilities.save bonuses.abilities.skill bonuses.spell.dc";

/// A sheet's scores hold all but what items add.
pub fn take_scores(bonuses: &mut Bonuses, hero: &mut Hero) {
    for (ability, bonus) in std::mem::take(&mut bonuses.grants.score_bonus) {
        hero.scores[ability as usize] += bonus;
    }
}

/// Its speeds, senses, defenses and armor class. The actor's own speeds and senses come before its race's.
pub fn add_body(actor: &Actor<'_>, race: &Value, hero: &mut Hero) {
    let (attributes, traits) = (actor.system.at("attributes"), actor.system.at("traits"));
    let (mut speeds, mut senses) = (terms::speeds(race.at("system.movement")), terms::senses(race.at("system.senses")));
    speeds.extend(terms::speeds(attributes.at("movement")));
    senses.extend(terms::senses(attributes.at("senses")));
    hero.speed = speeds.remove(&Movement::Walk);
    let all = &mut hero.modifiers;
    all.extend(speeds.into_iter().map(|(way, feet)| Modifier::Moves(way, feet.into())));
    all.extend(senses.into_iter().map(|(sense, feet)| Modifier::Sense(sense, feet)));
    all.extend(terms::defenses(traits.at("dr")).into_iter().map(|it| Modifier::Resists(vec![it])));
    all.extend(terms::defenses(traits.at("di")).into_iter().map(|it| Modifier::Immune(vec![it])));
    all.extend(terms::defenses(traits.at("dv")).into_iter().map(|it| Modifier::Vulnerable(vec![it])));
    all.extend(terms::conditions(&traits.words("ci.value")).into_iter().map(|it| Modifier::ImmuneTo(vec![it])));
    for key in ["dr", "di", "dv", "ci"] {
        hero.unread.extend(terms::typed(traits.at(key)).map(|text| format!("the defense \"{text:.80}\"")));
    }

    hero.unread.extend(temporary_maximum(actor));

    let armor = attributes.at("ac");
    let base = match armor.text("calc") {
        "default" => return,
        "flat" | "" => {
            hero.given_armor_class = armor.positive("flat").or(armor.positive("value"));
            return;
        }
        "natural" => armor.positive("flat").map(|base| Modifier::ArmorBase(base.into())),
        "custom" => actor.formula(armor.text("formula"), None).map(Modifier::ArmorBase),
        other => effects::armor_base(other),
    };
    match base {
        Some(base) => hero.modifiers.push(base),
        None => {
            hero.unread.push(format!("its armor class by {:.40} {:.80}", armor.text("calc"), armor.text("formula")))
        }
    }
}

/// The file does not say when it ends, so it is named and not applied.
pub fn temporary_maximum(actor: &Actor<'_>) -> Option<String> {
    let change = actor.system.number("attributes.hp.tempmax").filter(|change| *change != 0)?;
    Some(format!("a temporary {change:+} to its hit point maximum"))
}

/// What is typed into its fields, and the effects that lie on the actor itself or come with its race or class.
pub fn add_own_bonuses(actor: &Actor<'_>, hero: &mut Hero) {
    let mut paths: Vec<String> = BONUS_FIELDS.split(' ').map(str::to_owned).collect();
    for ability in Ability::ALL {
        paths.extend(["check", "save"].map(|roll| format!("abilities.{ability}.bonuses.{roll}")));
    }
    for kind in ["mwak", "rwak", "msak", "rsak"] {
        paths.extend(["attack", "damage"].map(|roll| format!("bonuses.{kind}.{roll}")));
    }
    for (key, _) in actor.system.fields("skills") {
        paths.extend(["check", "passive"].map(|roll| format!("skills.{key}.bonuses.{roll}")));
    }
    let mut bonuses = Bonuses::default();
    paths.iter().for_each(|path| bonuses.add_field(actor, path));

    // An older Foundry copied each item's effects to the actor.
    let is_copy = |effect: &Value| {
        let mut ids = effect.text("origin").split('.');
        ids.any(|id| {
            actor.items.iter().any(|it| it.text("_id") == id && it.list("effects").iter().any(|own| own.is("transfer")))
        })
    };
    let origins =
        actor.items.iter().filter(|it| ["race", "class", "subclass", "background"].contains(&it.text("type")));
    let mut all: Vec<&Value> = origins.flat_map(|item| item.list("effects")).filter(|it| it.is("transfer")).collect();
    all.extend(actor.document.list("effects").into_iter().filter(|it| it.words("statuses").is_empty() && !is_copy(it)));
    for effect in all {
        if effects::is_standing(effect) {
            bonuses.add_effect(actor, effect);
        } else if !effect.is("disabled") {
            hero.unread.push(format!("the running effect {:.80}{:.80}", effect.text("name"), effect.text("label")));
        }
    }
    take_scores(&mut bonuses, hero);
    for (ability, least) in &bonuses.grants.least_scores {
        hero.scores[*ability as usize] = hero.scores[*ability as usize].max(*least);
    }
    let (training, grants) = (&mut hero.training, bonuses.grants);
    training.saves.extend(grants.saves);
    training.skills.extend(grants.skills);
    training.armor.extend(grants.armor);
    training.weapons.extend(grants.weapons);
    training.languages.extend(grants.languages);
    hero.modifiers.extend(bonuses.modifiers);
    hero.unread.extend(bonuses.unread);
}
