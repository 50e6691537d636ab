//! The spells of a character's classes, race and feats.

use dnd5e_rules::content::{Area, Attack, Feature, Formula, Part, Save, Shape, Spell, Step, Targeting, Timing};
use dnd5e_rules::map::FEET;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::DamageType;
use serde_json::Value;

use super::{ability, by_id, features, modifiers};
use crate::formats::character::KnownSpell;
use crate::formats::loose::{Loose, meaning};
use crate::formats::readings;
use crate::text;

/// A spell has the name of its shape, and an action has the id.
#[rustfmt::skip]
const SHAPES: [(&str, Shape); 12] = [
    ("Cone", Shape::Cone), ("Cube", Shape::Cube), ("Cylinder", Shape::Sphere), ("Line", Shape::Line),
    ("Sphere", Shape::Sphere), ("Square", Shape::Cube), ("Emanation", Shape::Aura),
    ("1", Shape::Cone), ("2", Shape::Cube), ("3", Shape::Sphere), ("4", Shape::Line), ("5", Shape::Sphere),
];
const MELEE: i64 = 1;
const HOURS: i64 = 7;

pub fn read(sheet: &Value, classes: &[&Value]) -> Vec<KnownSpell> {
    let mut all = Vec::new();
    for list in sheet.list("classSpells") {
        let class = classes.iter().position(|class| class.written("id") == list.written("characterClassId"));
        // A class that knows its spells marks none as prepared.
        let prepares = class.is_some_and(|index| classes[index].positive("definition.spellPrepareType").is_some())
            || list.list("spells").iter().any(|spell| spell.is("prepared"));
        for own in list.list("spells") {
            let is_prepared = !prepares || own.is("prepared") || own.is("alwaysPrepared");
            all.push(KnownSpell { class, is_prepared, takes_slots: true, free: None, ..known(own) });
        }
    }
    for group in ["race", "class", "background", "feat"] {
        for own in sheet.at("spells").list(group) {
            let id = own.written("componentId");
            let has_it =
                |class: &&Value| class.list("classFeatures").iter().any(|it| it.written("definition.id") == id);
            all.push(KnownSpell { class: classes.iter().position(has_it).filter(|_| group == "class"), ..known(own) });
        }
    }
    all
}

pub fn area(shape: &Value, feet: Option<i64>) -> Option<Area> {
    Some(Area { shape: meaning(&SHAPES, &shape.written(""))?, feet: feet?.into(), width: None })
}

fn known(own: &Value) -> KnownSpell {
    let (mut free, takes_slots) = (Feature::default(), own.is("usesSpellSlot"));
    let spent = features::set_uses(own.at("limitedUse"), &mut free);
    KnownSpell {
        rules: spell(own.at("definition")),
        class: None,
        ability: ability(own, "spellCastingAbilityId"),
        is_prepared: true,
        takes_slots: takes_slots || own.is("castOnlyAsRitual"),
        free: (!takes_slots && !own.is("castOnlyAsRitual")).then_some(free),
        spent,
    }
}

fn spell(definition: &Value) -> Spell {
    let (range, duration) = (definition.at("range"), definition.at("duration"));
    let components = definition.list("components").into_iter().filter_map(|id| by_id(&["V", "S", "M"], id, ""));
    let mut spell = Spell {
        name: definition.name("name"),
        level: definition.number("level").unwrap_or(0),
        school: definition.name("school").to_lowercase(),
        time: time(definition.at("activation")),
        range: range.positive("rangeValue").map_or_else(|| range.name("origin"), |feet| format!("{feet} feet")),
        components: components.collect::<Vec<_>>().join(", "),
        duration: match duration.positive("durationInterval") {
            Some(count) => text::count(count, &duration.name("durationUnit").to_lowercase()),
            None => duration.name("durationType"),
        },
        concentration: definition.is("concentration"),
        ritual: definition.is("ritual"),
        text: features::plain(definition.text("description")),
        ..Spell::default()
    };
    let target = Targeting {
        reach: (range.text("origin") == "Touch").then_some(FEET),
        range: range.positive("rangeValue"),
        area: area(range.at("aoeType"), range.positive("aoeValue")),
        ..Targeting::default()
    };
    let fields = Feature { steps: steps(definition, &spell), target: Some(Box::new(target)), ..Feature::default() };
    readings::complete_spell(&mut spell, fields);
    spell
}

fn time(activation: &Value) -> String {
    let count = activation.positive("activationTime").unwrap_or(1);
    match features::timing(activation) {
        Some(Timing::Minutes) if activation.number("activationType") == Some(HOURS) => text::count(count, "hour"),
        Some(Timing::Minutes) => text::count(count, "minute"),
        Some(timing) => format!("1 {timing}"),
        None => String::new(),
    }
}

/// The fields do not say whether several damages are dealt together, so only the first is taken from them.
fn steps(definition: &Value, spell: &Spell) -> Vec<Step> {
    let all = definition.list("modifiers");
    let damage = all.iter().filter(|it| it.text("type") == "damage").find_map(|it| {
        let kind = DamageType::from_word(it.text("subType"));
        Some(Step::Damage(Part { amount: amount(it, definition)?, kind }))
    });
    let (half, harm) = (damage.is_some() && spell.text.contains("half"), Vec::from_iter(damage));
    if definition.is("requiresAttackRoll") {
        let melee = definition.number("attackType") == Some(MELEE);
        return vec![Step::Attack(Box::new(Attack { melee, hit: harm, ..Attack::default() }))];
    }
    if let Some(ability) = ability(definition, "saveDcAbilityId").filter(|_| definition.is("requiresSavingThrow")) {
        return vec![Step::Save(Box::new(Save { ability, fail: harm, half, ..Save::default() }))];
    }
    let healing = all.iter().find(|it| modifiers::kind(it) == ("bonus", "hit-points"));
    match healing.and_then(|it| amount(it, definition)) {
        Some(amount) => vec![Step::Heal(amount)],
        // Damage of a spell that lasts comes about later, as its text says.
        None if definition.positive("duration.durationInterval").is_some() => Vec::new(),
        None => harm,
    }
}

/// With what a higher slot adds, or for a cantrip a higher level.
fn amount(modifier: &Value, definition: &Value) -> Option<Formula> {
    let mut text = modifiers::dice(modifier)?;
    let higher = modifier.list("atHigherLevels.higherLevelDefinitions").first().copied();
    let higher = higher.or_else(|| definition.list("atHigherLevels.higherLevelDefinitions").first().copied());
    if let Some((count, rest)) = text.split_once('d')
        && let Some(higher) = higher
        && let Some(more) = higher.positive("dice.diceCount")
    {
        text = match (definition.count("level"), higher.positive("level").unwrap_or(1)) {
            (0, _) => format!("({count}*tier)d{rest}"),
            (_, every) if definition.text("scaleType") != "spelllevel" => {
                format!("({count}+{more}*(up/{every}))d{rest}")
            }
            _ => text.clone(),
        };
    }
    Formula::parse(&if modifier.is("usePrimaryStat") { format!("{text}+mod") } else { text })
}
