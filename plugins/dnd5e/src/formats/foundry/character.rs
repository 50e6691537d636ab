//! A player character.

use std::collections::BTreeMap;

use dnd5e_rules::content::{Feature, MAX_SLOT_LEVEL, Modifier, Slots, Spellcasting};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Condition};
use serde_json::Value;

use super::actor::{Actor, identifier};
use super::body::{add_body, add_own_bonuses, take_scores};
use super::effects::Bonuses;
use super::{enrichers, feature, gear, spell, terms};
use crate::formats::character::{Count, Hero, HeroClass, KnownSpell, Origin, State, Training, Trait};
use crate::formats::loose::{Loose, meaning};
use crate::model::ClassLevels;
use crate::rules::classes::MAX_LEVEL;

#[rustfmt::skip]
const PROGRESSIONS: [(&str, Slots); 5] = [
    ("full", Slots::Full), ("half", Slots::Half), ("artificer", Slots::HalfFromStart), ("third", Slots::Third),
    ("pact", Slots::Pact),
];
const MAX_SLOTS: i64 = 9;

pub fn read(actor: &Actor<'_>) -> Hero {
    let (document, system) = (actor.document, actor.system);
    let mut classes: Vec<&Value> = actor.items_of("class").take(MAX_LEVEL as usize + 1).collect();
    classes.sort_by_key(|class| class.text("_id") != system.text("details.originalClass"));
    let race = actor.items_of("race").next().unwrap_or(&Value::Null);
    let named =
        |kind| actor.items_of(kind).next().map_or_else(|| system.at("details").name(kind), |it| it.name("name"));
    let ids = ["_id", "_stats.exportSource.uuid", "flags.exportSource.uuid"].map(|path| document.text(path));
    let id = ids.into_iter().find(|id| !id.is_empty()).and_then(|id| id.rsplit('.').next());
    let story = |path: &str| enrichers::plain(actor, &Value::Null, system.at("details").text(path));
    let notes = [("trait", "Personality"), ("ideal", "Ideals"), ("bond", "Bonds"), ("flaw", "Flaws")];
    let notes =
        notes.iter().filter(|(key, _)| !story(key).is_empty()).map(|(key, label)| format!("{label}: {}", story(key)));
    let mut hero = Hero {
        source: id.map(|id| format!("foundry {id:.40}")).unwrap_or_default(),
        name: document.name("name"),
        edition: classes.first().and_then(|class| Edition::from_word(&class.written("system.source.rules"))),
        classes: classes.iter().map(|class| class_of(actor, class)).collect(),
        race: named("race"),
        background: named("background"),
        alignment: system.name("details.alignment"),
        description: story("appearance"),
        bio: story("biography.value"),
        notes: notes.collect::<Vec<_>>().join("\n"),
        scores: std::array::from_fn(|index| actor.score(Ability::ALL[index])),
        training: training(actor),
        size: terms::size(system.text("traits.size")),
        hit_die_total: classes.iter().enumerate().map(|(index, class)| hit_die_total(class, index == 0)).sum(),
        given_hit_points: system.positive("attributes.hp.max"),
        items: actor
            .items
            .iter()
            .filter(|it| gear::KINDS.contains(&it.text("type")))
            .map(|it| gear::read(actor, it))
            .collect(),
        spells: actor.items_of("spell").filter_map(|item| known_spell(actor, item, &classes)).collect(),
        coins: ["pp", "gp", "ep", "sp", "cp"]
            .map(|coin| format!("{} {coin}", system.at("currency").count(coin)))
            .join(" "),
        experience: system.count("details.xp.value"),
        state: state(actor),
        unread: actor.unread_items().collect(),
        ..Hero::default()
    };
    for level in 1..=MAX_SLOT_LEVEL {
        let given = system.number(&format!("spells.spell{level}.override"));
        hero.given_slots.extend(given.map(|count| (level, count.clamp(0, MAX_SLOTS))));
    }
    add_traits(actor, &classes, &mut hero);
    add_body(actor, race, &mut hero);
    add_own_bonuses(actor, &mut hero);
    if is_unhurt(actor, &hero) {
        hero.state.hit_points = None;
    }
    let texts = actor.items.iter().map(|item| (item.text("name"), item.text("system.description.value")));
    for (name, _) in texts
        .chain([("its biography", system.text("details.biography.value"))])
        .filter(|it| enrichers::has_secret(it.1))
    {
        hero.unread.push(format!("the secret passage of {name:.80}, which its player could read here"));
    }
    hero
}

/// By Foundry's own count, which lacks the hit points of a feature that it has only as text.
fn is_unhurt(actor: &Actor<'_>, hero: &Hero) -> bool {
    let features = hero.traits.iter().map(|it| &it.rules).chain(hero.items.iter().flat_map(|it| &it.rules.features));
    let has_bonus =
        features.flat_map(|it| &it.modifiers).chain(&hero.modifiers).any(|it| matches!(it, Modifier::MaxHp(_)));
    let most = hero.hit_die_total.map(|total| total + actor.level() * actor.modifier(Ability::Constitution));
    most.is_some()
        && most == actor.system.number("attributes.hp.value")
        && !has_bonus
        && hero.given_hit_points.is_none()
}

/// How a spell is cast: `spell`, `pact`, `innate`, `atwill` or `ritual`. An older file has `prepared` and `always` too.
pub fn method(spell: &Value) -> &str {
    match spell.text("system.method") {
        "" => spell.text("system.preparation.mode"),
        method => method,
    }
}

fn subclass_of<'a>(actor: &Actor<'a>, class: &Value) -> Option<&'a Value> {
    actor.items_of("subclass").find(|subclass| subclass.text("system.classIdentifier") == identifier(class))
}

fn class_of(actor: &Actor<'_>, class: &Value) -> HeroClass {
    let (system, subclass) = (class.at("system"), subclass_of(actor, class));
    let casting = subclass.into_iter().chain([class]).find_map(|owner| {
        let own = owner.at("system.spellcasting");
        let ability = Ability::from_word(own.text("ability")).or(actor.casting_ability())?;
        Some(Spellcasting {
            ability,
            slots: meaning(&PROGRESSIONS, own.text("progression"))?,
            ..Spellcasting::default()
        })
    });
    let subclass = subclass.map_or_else(|| system.name("subclass"), |subclass| subclass.name("name"));
    HeroClass {
        levels: ClassLevels {
            name: class.name("name"),
            level: system.number("levels").unwrap_or(1),
            subclass: Some(subclass).filter(|name| !name.is_empty()),
            rolls: Vec::new(),
        },
        hit_die: hit_die(class),
        casting,
        hit_dice_spent: system.count("hd.spent").max(system.count("hitDiceUsed")),
    }
}

fn hit_die(class: &Value) -> i64 {
    let sides = |path| class.text(path).trim_start_matches('d').parse::<u8>().ok();
    sides("system.hd.denomination").or(sides("system.hitDice")).map_or(0, i64::from)
}

/// A level for which the file has no roll takes the average.
fn hit_die_total(class: &Value, is_first: bool) -> Option<i64> {
    let rolls = class.list("system.advancement").into_iter().find(|it| it.text("type") == "HitPoints")?.at("value");
    let die = Some(hit_die(class)).filter(|die| *die > 0)?;
    let face = |level: i64| match rolls.text(&level.to_string()) {
        "max" => die,
        _ => rolls.positive(&level.to_string()).unwrap_or(if is_first && level == 1 { die } else { die / 2 + 1 }),
    };
    Some((1..=class.count("system.levels").min(MAX_LEVEL)).map(face).sum())
}

fn training(actor: &Actor<'_>) -> Training {
    let (system, traits) = (actor.system, actor.system.at("traits"));
    let mut training = Training {
        saves: Ability::ALL.iter().copied().filter(|it| system.is(&format!("abilities.{it}.proficient"))).collect(),
        tools: terms::listed(traits.at("toolProf")),
        languages: terms::listed(traits.at("languages")),
        armor: traits.words("armorProf.value").into_iter().filter_map(terms::armor).collect(),
        weapons: terms::listed(traits.at("weaponProf")),
        masteries: traits.words("weaponProf.mastery.value").into_iter().map(terms::name).collect(),
        ..Training::default()
    };
    for (skill, own) in system.fields("skills").into_iter().filter_map(|(key, own)| Some((terms::skill(key)?, own))) {
        if own.count("value") >= 1 {
            training.skills.push(skill);
        }
        if own.count("value") >= 2 {
            training.expertise.push(skill.to_string());
        }
    }
    let own_tools = actor.items_of("tool").map(|tool| (tool.name("name"), tool.count("system.proficient")));
    for (name, times) in
        system.fields("tools").into_iter().map(|(key, own)| (terms::name(key), own.count("value"))).chain(own_tools)
    {
        if times >= 2 {
            training.expertise.push(name.clone());
        }
        if times >= 1 {
            training.tools.push(name);
        }
    }
    for weapon in actor.items_of("weapon") {
        if weapon.is("system.proficient") || weapon.text("system.type.value") == "natural" {
            let base = terms::name(weapon.text("system.type.baseItem"));
            training.weapons.push(if base.is_empty() { weapon.name("name") } else { base });
        }
    }
    training
}

fn add_traits(actor: &Actor<'_>, classes: &[&Value], hero: &mut Hero) {
    let mut owners: Vec<(&Value, Origin)> = actor.items_of("race").take(1).map(|race| (race, Origin::Race)).collect();
    for (index, class) in classes.iter().enumerate() {
        owners.push((class, Origin::Class(index)));
        owners.extend(subclass_of(actor, class).map(|subclass| (subclass, Origin::Subclass(index))));
    }
    let mut granted = BTreeMap::new();
    for (owner, origin) in &owners {
        for step in owner.list("system.advancement").into_iter().filter(|it| it.text("type") == "ItemGrant") {
            granted.extend(step.fields("value.added").into_iter().map(|(id, _)| (id, *origin)));
        }
    }
    for item in actor.items_of("feat").filter(|item| !item.text("name").is_empty()) {
        let (mut rules, mut bonuses) = (feature::read(actor, item), Bonuses::of_item(actor, item));
        rules.casts = feature::casts(actor, item).into_iter().map(|(grant, _)| grant).collect();
        if rules.takes.is_none() {
            // It comes about with something else, and only its text says with what.
            (rules.steps, rules.target) = (Vec::new(), None);
        }
        take_scores(&mut bonuses, hero);
        (rules.grants, rules.modifiers) =
            (bonuses.has_grants().then(|| Box::new(bonuses.grants.clone())), bonuses.modifiers);
        let by_grant = granted.get(item.text("_id")).copied();
        let origin = match item.text("system.type.value") {
            "feat" => Origin::Feat,
            "race" => Origin::Race,
            _ => by_grant.unwrap_or_default(),
        };
        hero.traits.push(Trait {
            rules,
            other_name: item.text("system.identifier").replace('-', " "),
            origin,
            is_granted: by_grant.is_some(),
            spent: feature::spent(actor, item),
            unread: bonuses.unread,
        });
    }
}

/// None for the copy of a spell that an item or a feature casts.
fn known_spell(actor: &Actor<'_>, item: &Value, classes: &[&Value]) -> Option<KnownSpell> {
    if !item.text("flags.dnd5e.cachedFor").is_empty() {
        return None;
    }
    let (system, method) = (item.at("system"), method(item));
    let owners = [system.text("sourceClass"), system.text("sourceItem").trim_start_matches("class:")];
    let takes_slots = !["innate", "atwill"].contains(&method);
    let mut free = Feature::default();
    feature::set_uses(actor, system.at("uses"), &mut free);
    let is_always_ready = !["prepared", "spell", "ritual"].contains(&method);
    Some(KnownSpell {
        rules: spell::read(actor, item),
        class: classes.iter().position(|class| owners.contains(&identifier(class).as_str())),
        ability: Ability::from_word(system.text("ability")),
        is_prepared: is_always_ready || system.is("prepared") || system.is("preparation.prepared"),
        takes_slots,
        free: (!takes_slots || free.uses.is_some()).then_some(free),
        spent: feature::spent(actor, item),
    })
}

fn state(actor: &Actor<'_>) -> State {
    let (attributes, spells) = (actor.system.at("attributes"), actor.system.at("spells"));
    let effects = actor.document.list("effects").into_iter().filter(|effect| !effect.is("disabled"));
    let statuses: Vec<&str> =
        effects.flat_map(|it| [it.words("statuses"), it.words("flags.core.statusId")].concat()).collect();
    let mut conditions = terms::conditions(&statuses);
    conditions.retain(|condition| *condition != Condition::Exhaustion);
    let left = |key: &str| spells.at(key).number("value").map(Count::Left);
    State {
        hit_points: attributes.number("hp.value").map(Count::Left),
        temporary: attributes.count("hp.temp"),
        slots: (1..=MAX_SLOT_LEVEL).filter_map(|level| Some((level, left(&format!("spell{level}"))?))).collect(),
        pact_slots: left("pact"),
        conditions,
        exhaustion: attributes.count("exhaustion"),
        death_successes: attributes.count("death.success"),
        death_failures: attributes.count("death.failure"),
        is_inspired: attributes.is("inspiration"),
    }
}
