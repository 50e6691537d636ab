//! The structured arguments of `save_monster`, checked and written into a stat block's tree.

use std::collections::BTreeMap;
use std::rc::Rc;

use dnd5e_rules::content::{Casting, Feature, Part, StatBlock, save_in};
use dnd5e_rules::edition::Edition;
use schemars::JsonSchema;
use serde::Deserialize;
use tablehost_sdk::names::fold;
use tablehost_sdk::prelude::*;

use super::texts;
use crate::compendium::block::{MAX_ACTIONS, is_named, lists, read_routines};
use crate::compendium::clauses::{Clauses, Flag, Shape};
use crate::compendium::{leading_number, srd};
use crate::rules::{damage, names};

const MAX_DAILY_USES: i64 = 1_000;

/// With a bonus it is an attack, whose save is a rider. Without one it is an action for `force_save`.
#[derive(Deserialize, JsonSchema)]
pub struct Attack {
    name: Name,
    /// To hit. None for a breath or gaze.
    #[schemars(range(min = -100, max = 100))]
    bonus: Option<i64>,
    /// "2d6+3 piercing, 1d6 fire".
    damage: Option<Line>,
    damage_type: Option<Line>,
    #[schemars(range(min = 5, max = 1_000))]
    reach: Option<i64>,
    /// "80/320".
    range: Option<Line>,
    shape: Option<Shape>,
    #[schemars(range(min = 5, max = 1_000))]
    feet: Option<i64>,
    ability: Option<Line>,
    #[schemars(range(min = 1, max = 100))]
    dc: Option<i64>,
    /// An attack's further damage on a failed save.
    save_damage: Option<Line>,
    half_on_save: Option<bool>,
    condition: Option<Line>,
    #[schemars(range(min = 1, max = 100))]
    rounds: Option<i64>,
    /// The least face of the d6.
    #[schemars(range(min = 2, max = 6))]
    recharge: Option<i64>,
}

pub struct StatLines {
    pub attacks: Option<Vec<Attack>>,
    pub scores: Option<Vec<Line>>,
    pub saves: Option<Vec<Line>>,
    pub skills: Option<Vec<Line>>,
    pub resistances: Option<Vec<Line>>,
    pub immunities: Option<Vec<Line>>,
    pub vulnerabilities: Option<Vec<Line>>,
    pub creature_type: Option<Line>,
    pub reach: Option<i64>,
    pub spells: Option<Vec<Line>>,
    pub spell_dc: Option<i64>,
}

impl StatLines {
    pub fn apply(self, block: &mut StatBlock) -> Result<()> {
        for attack in self.attacks.into_iter().flatten() {
            let feature = attack.feature()?;
            drop_feature(block, &feature.name);
            block.actions.push(Rc::new(feature));
        }
        read_routines(block);
        ensure!(block.features().count() <= MAX_ACTIONS, "A stat block holds at most {MAX_ACTIONS} actions.");
        set_numbers(&mut block.scores, self.scores, ("scores", "STR 18"), names::ability)?;
        set_numbers(&mut block.saves, self.saves, ("saves", "DEX +5"), names::ability)?;
        set_numbers(&mut block.skills, self.skills, ("skills", "Stealth +6"), names::skill)?;
        let defenses = |given| Ok::<_, Error>(damage::split_defenses(&damage::defense_argument(&texts(Some(given)))?));
        if let Some(given) = self.resistances {
            block.resists = defenses(given)?.0;
        }
        if let Some(given) = self.immunities {
            (block.immune, block.immune_to) = defenses(given)?;
        }
        if let Some(given) = self.vulnerabilities {
            block.vulnerable = defenses(given)?.0;
        }
        if let Some(kind) = self.creature_type {
            block.kind = fold(&kind);
        }
        block.reach = self.reach.or(block.reach);
        if self.spells.is_some() {
            set_spells(block.casting.get_or_insert_default(), &texts(self.spells));
        }
        if let Some(dc) = self.spell_dc {
            let casting = block.casting.get_or_insert_default();
            (casting.dc, casting.attack) = (Some(dc), Some(dc - 8));
        }
        Ok(())
    }
}

pub fn drop_feature(block: &mut StatBlock, name: &str) {
    for list in lists(block) {
        list.retain(|feature| !is_named(feature, name));
    }
}

/// Lays a tree over a stat block's. `has` says which keys it gave. Numbers by name join those that are there, and a
/// feature takes the place of its namesake in the same list. The figures that a `Monster` has fields for are left out.
pub fn merge(edition: Edition, block: &mut StatBlock, mut given: StatBlock, has: &dyn Fn(&str) -> bool) -> Result<()> {
    for (list, features) in lists(block).into_iter().zip(lists(&mut given)) {
        for feature in features.drain(..) {
            ensure!(!feature.name.trim().is_empty(), "Each feature in tree needs a name.");
            let feature = with_shared_rules(edition, feature)?;
            match list.iter_mut().find(|known| is_named(known, &feature.name)) {
                Some(known) => *known = feature,
                None => list.push(feature),
            }
        }
    }
    block.scores.extend(given.scores);
    block.saves.extend(given.saves);
    block.skills.extend(given.skills);
    block.senses.extend(given.senses);
    replace(has("type"), &mut block.kind, given.kind.to_lowercase());
    replace(has("alignment"), &mut block.alignment, given.alignment.to_lowercase());
    replace(has("wears"), &mut block.wears, given.wears);
    replace(has("hit_dice"), &mut block.hit_dice, given.hit_dice);
    replace(has("resists"), &mut block.resists, given.resists);
    replace(has("immune"), &mut block.immune, given.immune);
    replace(has("vulnerable"), &mut block.vulnerable, given.vulnerable);
    replace(has("immune_to"), &mut block.immune_to, given.immune_to);
    replace(has("languages"), &mut block.languages, given.languages);
    replace(has("hovers"), &mut block.hovers, given.hovers);
    replace(has("reach"), &mut block.reach, given.reach);
    replace(has("proficiency"), &mut block.proficiency, given.proficiency);
    replace(has("level"), &mut block.level, given.level);
    replace(has("casting"), &mut block.casting, given.casting);
    replace(has("text"), &mut block.text, given.text);
    Ok(())
}

fn replace<T>(is_given: bool, place: &mut T, value: T) {
    if is_given {
        *place = value;
    }
}

/// A feature that has only a name, a DC or a cost is the shared one of that name, as in the built-in stat blocks.
fn with_shared_rules(edition: Edition, feature: Rc<Feature>) -> Result<Rc<Feature>> {
    let is_bare = !feature.has_rules() && feature.about.is_empty() && feature.left.is_empty();
    let shared = if is_bare { srd::shared_trait(edition, &feature.name) } else { None };
    let Some(shared) = shared else { return Ok(feature) };
    let Feature { dc, uses, per, recharge, legendary, shares, text, .. } = Rc::unwrap_or_clone(feature);
    let needs_dc = save_in(&shared.steps).is_some_and(|save| save.dc.is_none());
    ensure!(dc.is_some() || !needs_dc, "{} in tree needs a dc.", shared.name);
    Ok(Rc::new(Feature { dc, uses, per, recharge, legendary, shares, text, ..shared }))
}

impl Attack {
    fn feature(self) -> Result<Feature> {
        let (name, given) = (&self.name, |text: &Option<Line>| text.clone().and_then(Line::non_empty));
        let kind = given(&self.damage_type).map(|text| names::require_damage_type(&text)).transpose()?;
        let parts = |text: &Option<Line>| {
            let parts = damage::parts(name, &given(text).unwrap_or_default())?.into_iter();
            Ok::<_, Error>(parts.map(|part| Part { kind: part.kind.or(kind), ..part }.to_string()).collect::<Vec<_>>())
        };
        let save = self.dc.zip(given(&self.ability).as_deref().and_then(names::ability));
        let is_whole =
            save.is_some() || (self.bonus.is_some() && self.dc.is_none() && given(&self.save_damage).is_none());
        ensure!(is_whole, "{name} needs a bonus to hit, or for a save both dc and ability.");

        let mut clauses: Vec<String> = self.bonus.map(|bonus| format!("{bonus:+} to hit")).into_iter().collect();
        clauses.extend(self.reach.map(|feet| format!("reach {feet}")));
        clauses.extend(
            given(&self.range)
                .map(|range| format!("range {}", range.replace(' ', "").trim_end_matches(['f', 't', '.']))),
        );
        clauses.extend(self.feet.map(|feet| format!("{feet} ft {}", self.shape.unwrap_or_default())));
        let at = clauses.len();
        clauses.extend(parts(&self.damage)?);
        if let Some((dc, ability)) = save {
            clauses
                .insert(if self.bonus.is_some() { clauses.len() } else { at }, format!("DC {dc} {}", ability.short()));
        }
        clauses.extend(parts(&self.save_damage)?);
        if self.half_on_save == Some(true) {
            clauses.push(Flag::Half.to_string());
        }
        clauses
            .extend(given(&self.condition).map(|text| names::condition(&text)).transpose()?.map(|it| it.to_string()));
        clauses.extend(self.rounds.map(|rounds| format!("{rounds} rounds")));
        clauses.extend(self.recharge.map(|face| format!("recharge {face}")));
        let read = Clauses::parse(&clauses.join(", "));
        ensure!(read.unread.is_empty() && read.left.is_empty(), "The range of {name} must be feet, like 60 or 80/320.");
        Ok(read.feature(name))
    }
}

/// From texts such as `Dexterity +5`.
fn set_numbers<K: Ord>(
    numbers: &mut BTreeMap<K, i64>,
    given: Option<Vec<Line>>,
    (argument, example): (&str, &str),
    recognise: fn(&str) -> Option<K>,
) -> Result<()> {
    for text in texts(given) {
        let (name, number) =
            text.split_at(text.find(|letter: char| letter.is_ascii_digit() || "+-".contains(letter)).unwrap_or(0));
        let number = leading_number(number).filter(|number| number.abs() <= 100);
        let Some((key, number)) = recognise(name.trim_end_matches([' ', ':'])).zip(number) else {
            refuse!("\"{text}\" cannot be read in {argument}. Write each like \"{example}\".")
        };
        numbers.insert(key, number);
    }
    Ok(())
}

/// Each is cast at will, unless a number of times a day follows its name.
fn set_spells(casting: &mut Casting, spells: &[String]) {
    (casting.spells, casting.at_will, casting.daily) = Default::default();
    for spell in spells {
        let (name, uses) =
            spell.split_at(spell.find(|letter: char| letter.is_ascii_digit() || letter == '(').unwrap_or(spell.len()));
        let name = name.trim().replace(',', "");
        match leading_number(uses.trim_start_matches('(')) {
            Some(uses) => drop(casting.daily.insert(name, uses.min(MAX_DAILY_USES))),
            None => casting.at_will.push(name),
        }
    }
}
