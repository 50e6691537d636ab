//! A D&D Beyond character, as its character service gives it.

mod features;
mod gear;
mod modifiers;
mod spells;
mod typed;

use dnd5e_rules::content::{Modifier, Slots, Spellcasting};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Condition, Movement, Size};
use serde_json::Value;
use tablehost_sdk::Result;

use super::character::{self, Count, Hero, HeroClass, State};
use super::loose::{Loose, has_key};
use super::{Import, html, json};
use crate::model::ClassLevels;
use crate::rules::classes::MAX_LEVEL;

/// In the order of their ids from 1 on, as is the next.
const ALIGNMENTS: [&str; 9] = [
    "Lawful Good",
    "Neutral Good",
    "Chaotic Good",
    "Lawful Neutral",
    "Neutral",
    "Chaotic Neutral",
    "Lawful Evil",
    "Neutral Evil",
    "Chaotic Evil",
];
const CONDITIONS: [&str; 15] = [
    "blinded",
    "charmed",
    "deafened",
    "exhaustion",
    "frightened",
    "grappled",
    "incapacitated",
    "invisible",
    "paralyzed",
    "petrified",
    "poisoned",
    "prone",
    "restrained",
    "stunned",
    "unconscious",
];
/// The ids of the 2024 Player's Handbook, and of the free rules of that year.
const REVISED_SOURCES: [i64; 2] = [145, 148];

pub fn recognises(text: &str) -> bool {
    // A character that was brought from there into Foundry keeps some of these keys.
    json::starts_as_json(text)
        && has_key(text, &["baseHitPoints", "removedHitPoints", "overrideStats", "classSpells", "readonlyUrl"])
        && !has_key(text, &["prototypeToken", "ddbimporter"])
}

pub fn import(import: &mut Import<'_>) -> Result<()> {
    let whole = json::parse(import.text)?;
    for one in if whole.is_array() { whole.list("") } else { vec![&whole] } {
        let inner = ["data", "character"].map(|key| one.at(key)).into_iter().find(|it| it.is_object());
        character::bring(import, &read(inner.unwrap_or(one)))?;
    }
    Ok(())
}

fn read(sheet: &Value) -> Hero {
    let mut classes = sheet.list("classes");
    classes.truncate(MAX_LEVEL as usize + 1);
    classes.sort_by_key(|class| !class.is("isStartingClass"));
    let background = sheet.at("background");
    let is_custom = background.is("hasCustomBackground");
    let race = sheet.at("race");
    let mut hero = Hero {
        source: sheet.positive("id").map(|_| format!("beyond {}", sheet.written("id"))).unwrap_or_default(),
        name: sheet.name("name"),
        edition: edition(classes.first().copied(), race),
        classes: classes.iter().map(|class| class_of(class)).collect(),
        race: Some(race.name("fullName")).filter(|name| !name.is_empty()).unwrap_or_else(|| race.name("baseName")),
        background: background.name(if is_custom { "customBackground.name" } else { "definition.name" }),
        alignment: by_id(&ALIGNMENTS, sheet, "alignmentId").unwrap_or_default().to_owned(),
        description: labelled(
            sheet,
            &["gender", "age", "height", "weight", "hair", "eyes", "skin", "traits.appearance"],
        ),
        bio: html::plain(sheet.text("notes.backstory")),
        notes: labelled(
            sheet,
            &[
                "faith",
                "traits.personalityTraits",
                "traits.ideals",
                "traits.bonds",
                "traits.flaws",
                "notes.allies",
                "notes.organizations",
                "notes.enemies",
                "notes.personalPossessions",
                "notes.otherHoldings",
                "notes.otherNotes",
            ],
        ),
        size: race.number("sizeId").and_then(|id| Size::ALL.get(usize::try_from(id - 2).ok()?).copied()),
        speed: race.positive("weightSpeeds.normal.walk"),
        hit_die_total: sheet.positive("baseHitPoints"),
        given_hit_points: sheet.positive("overrideHitPoints"),
        items: gear::read(sheet),
        spells: spells::read(sheet, &classes),
        coins: ["pp", "gp", "ep", "sp", "cp"]
            .map(|coin| format!("{} {coin}", sheet.at("currencies").count(coin)))
            .join(" "),
        experience: sheet.count("currentXp"),
        state: state(sheet),
        ..Hero::default()
    };
    for way in Movement::ALL.iter().filter(|way| **way != Movement::Walk) {
        let feet = race.at("weightSpeeds.normal").positive(way.word());
        hero.modifiers.extend(feet.map(|feet| Modifier::Moves(*way, feet.into())));
    }
    features::add(sheet, &classes, &mut hero);
    typed::add(sheet, &mut hero);
    hero
}

/// The member of a list that an id stands for. Ids count from 1.
fn by_id<T: Copy>(all: &[T], holder: &Value, path: &str) -> Option<T> {
    all.get(usize::try_from(holder.number(path)? - 1).ok()?).copied()
}

fn ability(holder: &Value, path: &str) -> Option<Ability> {
    by_id(Ability::ALL, holder, path)
}

fn edition(class: Option<&Value>, race: &Value) -> Option<Edition> {
    let sources: Vec<i64> = class?.list("definition.sources").iter().filter_map(|it| it.number("sourceId")).collect();
    let mut features = class?.list("classFeatures").into_iter().map(|it| it.text("definition.name"));
    if sources.iter().any(|id| REVISED_SOURCES.contains(id)) || features.any(|name| name.starts_with("Core ")) {
        return Some(Edition::Revised);
    }
    (!sources.is_empty() || race.is("isLegacy")).then_some(Edition::Original)
}

fn class_of(class: &Value) -> HeroClass {
    let (own, subclass) = (class.at("definition"), class.at("subclassDefinition"));
    let slots = match own.number("spellRules.multiClassSpellSlotDivisor") {
        _ if class.list("classFeatures").iter().any(|it| it.text("definition.name") == "Pact Magic") => Slots::Pact,
        Some(2) if own.number("spellRules.multiClassSpellSlotRounding") == Some(2) => Slots::HalfFromStart,
        Some(2) => Slots::Half,
        Some(1) if own.is("canCastSpells") => Slots::Full,
        _ => Slots::Third,
    };
    let caster = [own, subclass].into_iter().find(|it| it.is("canCastSpells"));
    let casts_with = caster.and_then(|caster| ability(caster, "spellCastingAbilityId"));
    HeroClass {
        levels: ClassLevels {
            name: own.name("name"),
            level: class.number("level").unwrap_or(0),
            subclass: Some(subclass.name("name")).filter(|name| !name.is_empty()),
            rolls: Vec::new(),
        },
        hit_die: own.count("hitDice"),
        casting: casts_with.map(|ability| Spellcasting { ability, slots, ..Spellcasting::default() }),
        hit_dice_spent: class.count("hitDiceUsed"),
    }
}

/// A line for each of these fields that is filled in, as `personality traits: ...`.
fn labelled(sheet: &Value, paths: &[&str]) -> String {
    let mut lines = Vec::new();
    for path in paths.iter().filter(|path| !sheet.written(path).is_empty()) {
        let key = path.rsplit('.').next().unwrap_or(path);
        let label: String =
            key.chars().flat_map(|it| it.is_uppercase().then_some(' ').into_iter().chain([it])).collect();
        lines.push(format!("{}: {}", label.to_lowercase(), html::plain(&sheet.written(path))));
    }
    lines.join("\n")
}

fn state(sheet: &Value) -> State {
    let spent = |slots: &Value| (slots.count("level"), Count::Spent(slots.count("used")));
    let mut state = State {
        hit_points: Some(Count::Spent(sheet.count("removedHitPoints"))),
        temporary: sheet.count("temporaryHitPoints"),
        slots: sheet.list("spellSlots").into_iter().map(spent).collect(),
        pact_slots: sheet.list("pactMagic").iter().map(|slots| slots.count("used")).max().map(Count::Spent),
        death_successes: if sheet.is("deathSaves.isStabilized") { 3 } else { sheet.count("deathSaves.successCount") },
        death_failures: sheet.count("deathSaves.failCount"),
        is_inspired: sheet.is("inspiration"),
        ..State::default()
    };
    for own in sheet.list("conditions") {
        match by_id(&CONDITIONS, own, "id").and_then(Condition::from_word) {
            Some(Condition::Exhaustion) => state.exhaustion = own.positive("level").unwrap_or(1),
            other => state.conditions.extend(other),
        }
    }
    state
}
