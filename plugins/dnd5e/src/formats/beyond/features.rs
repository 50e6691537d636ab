//! The features of a race, a class, a background and feats, with the modifiers and actions that belong to each.

use dnd5e_rules::content::{Feature, Formula, Part, Save, Step, Targeting, Timing};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, DamageType, Rest};
use serde_json::Value;

use super::{ability, by_id, modifiers, spells};
use crate::compendium::srd;
use crate::formats::character::{Hero, Origin, Trait};
use crate::formats::html;
use crate::formats::loose::Loose;

/// The keys under which a file lists options, actions and modifiers. Those of items are read with the items.
const GROUPS: [&str; 4] = ["race", "class", "background", "feat"];
/// In the order of their ids from 1 on.
const DAMAGE_TYPES: [&str; 13] = [
    "bludgeoning",
    "piercing",
    "slashing",
    "necrotic",
    "acid",
    "cold",
    "fire",
    "lightning",
    "thunder",
    "poison",
    "psychic",
    "radiant",
    "force",
];
const USUAL_HIGHEST_SCORE: i64 = 20;
const SHORT_REST: i64 = 1;
/// Several times what a character of level 20 has. Each modifier looks for its feature among them.
const MAX_FEATURES: usize = 2_000;

/// A feature, with what tells it from the others.
struct Listed {
    group: &'static str,
    id: String,
    /// It is for a level that the character has not reached.
    is_ahead: bool,
    own: Trait,
}

/// Adds its traits, its training and its scores.
pub fn add(sheet: &Value, classes: &[&Value], hero: &mut Hero) {
    let mut all = listed(sheet, classes);
    let (mut raised, mut highest) = ([0; 6], [USUAL_HIGHEST_SCORE; 6]);
    let mut least = [0; 6];
    let is_weapon =
        |name: &str| Edition::ALL.iter().any(|it| srd::item(*it, name).is_some_and(|it| it.weapon.is_some()));
    for group in GROUPS {
        for modifier in sheet.at("modifiers").list(group) {
            let owner = owner_of(&all, group, modifier);
            let class = owner.and_then(|index| match all[index].own.origin {
                Origin::Class(class) | Origin::Subclass(class) => Some(class),
                _ => None,
            });
            // A class that was joined later gives only some of its training.
            let is_withheld = class.is_some_and(|class| class > 0)
                && *modifier.at("availableToMulticlass") == false
                && modifier.text("type") == "proficiency";
            if modifier.text("type").contains(|letter: char| !letter.is_ascii_lowercase() && letter != '-') {
                hero.unread.push(modifiers::label(modifier));
                continue;
            }
            if is_withheld || owner.is_some_and(|index| all[index].is_ahead) {
                continue;
            }
            let amount = modifiers::value(modifier).unwrap_or(0);
            match (modifiers::kind(modifier), modifiers::score(modifier)) {
                (("bonus", _), Some(score)) => raised[score as usize] += amount,
                (("set", _), Some(score)) => least[score as usize] = amount,
                (("bonus", "ability-score-maximum"), _) => {
                    ability(modifier, "statId").into_iter().for_each(|score| highest[score as usize] += amount);
                }
                (("size", _) | ("set", "subclass"), _) => {}
                ((_, subject), _) if subject.starts_with("choose") => {}
                _ if modifiers::add_training(modifier, &mut hero.training, &is_weapon) => {}
                _ => {
                    let own_level =
                        class.filter(|_| classes.len() > 1).map(|class| classes[class].count("level").to_string());
                    let (known, unread) = match owner.map(|index| &mut all[index].own) {
                        Some(own) => (&mut own.rules.modifiers, &mut own.unread),
                        None => (&mut hero.modifiers, &mut hero.unread),
                    };
                    match modifiers::read(modifier, own_level.as_deref().unwrap_or("level")) {
                        Some(read) => known.push(read),
                        None => unread.push(modifiers::label(modifier)),
                    }
                }
            }
        }
        for action in sheet.at("actions").list(group).into_iter().take(MAX_FEATURES) {
            add_action(&mut all, group, action);
        }
    }
    hero.traits = all.into_iter().filter(|it| !it.is_ahead && !it.own.rules.name.is_empty()).map(|it| it.own).collect();

    for &score in Ability::ALL {
        let index = score as usize;
        let listed =
            |key: &str| sheet.list(key).into_iter().find(|it| ability(it, "id") == Some(score))?.number("value");
        let base = listed("stats").unwrap_or(0);
        let usual = (base + raised[index]).min(highest[index].max(base)) + listed("bonusStats").unwrap_or(0);
        let usual = if least[index] > 0 { usual.max(least[index]) } else { usual };
        hero.scores[index] = listed("overrideStats").filter(|given| *given != 0).unwrap_or(usual);
    }
}

/// From a `limitedUse`. Gives how many are spent.
pub fn set_uses(limit: &Value, feature: &mut Feature) -> i64 {
    let mut terms = Vec::from_iter(limit.positive("maxUses").map(|uses| uses.to_string()));
    terms.extend(ability(limit, "statModifierUsesId").map(|ability| ability.to_string()));
    if limit.is("useProficiencyBonus") {
        terms.push("prof".to_owned());
    }
    let sum = terms.join("+");
    feature.uses =
        Formula::parse(&if ability(limit, "statModifierUsesId").is_some() { format!("max(1,{sum})") } else { sum });
    if feature.uses.is_some()
        && (limit.number("resetType") == Some(SHORT_REST) || limit.text("resetType") == "Short Rest")
    {
        feature.per = Some(Rest::Short);
    }
    limit.count("numberUsed")
}

pub fn timing(activation: &Value) -> Option<Timing> {
    match activation.number("activationType")? {
        1 => Some(Timing::Action),
        3 => Some(Timing::BonusAction),
        4 => Some(Timing::Reaction),
        6 | 7 => Some(Timing::Minutes),
        _ => None,
    }
}

fn listed(sheet: &Value, classes: &[&Value]) -> Vec<Listed> {
    let mut all = Vec::new();
    let level: i64 = classes.iter().map(|class| class.count("level")).sum();
    for own in sheet.list("race.racialTraits") {
        all.push(entry("race", own.at("definition"), Origin::Race, true, level));
    }
    for (index, class) in classes.iter().enumerate() {
        let (base, subclass) = (class.at("definition"), class.at("subclassDefinition"));
        for own in class.list("classFeatures").into_iter().map(|own| own.at("definition")) {
            // A feature that does not say whose it is counts as the class's only where there is no subclass.
            let is_of_class = !subclass.is_object() || own.written("classId") == base.written("id");
            let origin = if is_of_class { Origin::Class(index) } else { Origin::Subclass(index) };
            all.push(entry("class", own, origin, true, class.count("level")));
        }
    }
    for own in sheet.list("feats") {
        all.push(entry("feat", own.at("definition"), Origin::Feat, false, level));
    }
    all.truncate(MAX_FEATURES);
    for group in GROUPS {
        for option in sheet.at("options").list(group).into_iter().take(MAX_FEATURES) {
            let parent = owner_of(&all, group, option).map(|index| &all[index]);
            let origin = parent.map(|it| it.own.origin).filter(|origin| *origin != Origin::Feat).unwrap_or_default();
            let is_ahead = parent.is_some_and(|parent| parent.is_ahead);
            all.push(Listed {
                is_ahead,
                ..entry(group, option.at("definition"), origin, origin == Origin::Race, level)
            });
        }
    }
    let background = sheet.at("background.definition");
    if !background.is("featureIsFeat") {
        let own =
            serde_json::json!({"name": background["featureName"], "description": background["featureDescription"]});
        all.push(entry("background", &own, Origin::Other, false, level));
    }
    for action in sheet.list("customActions") {
        all.push(entry("custom", action, Origin::Other, false, level));
    }
    all
}

fn entry(group: &'static str, definition: &Value, origin: Origin, is_granted: bool, level: i64) -> Listed {
    // The features that a class gains several times have their level in front: `8: Name`.
    let name = definition.name("name");
    let name = name.split_once(": ").filter(|(level, _)| level.parse::<u8>().is_ok()).map_or(&*name, |(_, name)| name);
    let text = ["description", "snippet"].map(|key| definition.text(key)).into_iter().find(|text| !text.is_empty());
    let rules = Feature { name: name.to_owned(), text: plain(text.unwrap_or_default()), ..Feature::default() };
    Listed {
        group,
        id: definition.written("id"),
        is_ahead: definition.count("requiredLevel") > level,
        own: Trait { rules, origin, is_granted, ..Trait::default() },
    }
}

/// Without HTML, and without the tags such as `[spell]` that make links.
pub fn plain(text: &str) -> String {
    let mut text = html::plain(text);
    for tag in
        ["spell", "condition", "item", "magicitem", "monster", "skill", "sense", "action", "wprop", "rules", "rule"]
    {
        text = text.replace(&format!("[{tag}]"), "").replace(&format!("[/{tag}]"), "");
    }
    text
}

fn owner_of(all: &[Listed], group: &str, part: &Value) -> Option<usize> {
    let id = part.written("componentId");
    all.iter().position(|it| it.group == group && it.id == id && !id.is_empty())
}

/// An action gives its feature uses and rolls. One with a name of its own is a feature beside that one.
fn add_action(all: &mut Vec<Listed>, group: &'static str, action: &Value) {
    let owner = owner_of(all, group, action);
    let name = action.name("name");
    let is_same = |index: &usize| all[*index].own.rules.name == name;
    let index = owner.filter(is_same).or_else(|| (0..all.len()).find(is_same)).unwrap_or_else(|| {
        let (origin, is_granted, is_ahead) = owner
            .map(|index| &all[index])
            .map(|it| (it.own.origin, it.own.is_granted, it.is_ahead))
            .unwrap_or_default();
        let origin = if origin == Origin::Feat { Origin::Other } else { origin };
        all.push(Listed { is_ahead, id: String::new(), ..entry(group, action, origin, is_granted, 0) });
        all.len() - 1
    });
    let own = &mut all[index].own;
    own.spent = set_uses(action.at("limitedUse"), &mut own.rules);
    own.rules.takes = timing(action.at("activation"));
    let kind = by_id(&DAMAGE_TYPES, action, "damageTypeId").and_then(DamageType::from_word);
    if let Some(save) = ability(action, "saveStatId")
        && let Some(amount) = modifiers::dice(action).and_then(|dice| Formula::parse(&dice)).filter(|_| kind.is_some())
    {
        let usual = ability(action, "abilityModifierStatId").and_then(|it| Formula::parse(&format!("8+prof+{it}")));
        own.rules.steps = vec![Step::Save(Box::new(Save {
            ability: save,
            dc: action.positive("fixedSaveDc").map(Formula::from).or(usual),
            fail: vec![Step::Damage(Part { amount, kind })],
            half: own.rules.text.contains("half"),
            ..Save::default()
        }))];
        let range = action.at("range");
        let area = spells::area(range.at("aoeType"), range.positive("aoeSize"));
        own.rules.target = Some(Box::new(Targeting { range: range.positive("range"), area, ..Targeting::default() }));
    }
    // The feature that it belongs to may be the one that the campaign knows.
    if let Some(owner) = owner {
        all[owner].own.spent = all[owner].own.spent.max(all[index].own.spent);
    }
}
