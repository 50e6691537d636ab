//! An entry that has the figures and the clauses of its built-in namesake takes the built-in rules, which are richer
//! than what can be read from prose. Any other entry is left as its file has it.
//!
//! Each function takes the edition that the entry was written for, or else the campaign's. That one is tried first.

mod figures;
mod trees;

use std::rc::Rc;

use dnd5e_rules::content::{
    Armor, Feature, Item, Modifier, Spell, StatBlock, Step, Weapon, all_steps, attack_in, save_in,
};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::map::FEET;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Property, Sense};
use tablehost_sdk::names;

use super::block::lists;
use super::spell::span_in;
use super::words::{self, Words};
use super::{prose, routines, srd};
use crate::rules::challenge::walking_speed;
use figures::Figures;

/// Places among a stat block's [`lists`].
const TRAITS: usize = 0;
const LEGENDARY: usize = 4;

/// Feature by feature, and only those that the block has. A trait that many built-in monsters share serves any monster.
pub fn stat_block(edition: Edition, block: &mut StatBlock) {
    let find = |it| srd::monster(it, &block.name).or_else(|| srd::monster(it, block.name.split(" (").next()?));
    let mut namesakes: Vec<StatBlock> = editions(edition).filter_map(find).collect();
    if let Some(own) = namesakes.iter().find(|own| (own.ac, own.hp) == (block.ac, block.hp) && block.wears.is_empty()) {
        block.wears.clone_from(&own.wears);
    }
    let whole = block.clone();
    let is_built_in = namesakes.iter().any(|own| (own.ac, own.hp, &own.scores) == (whole.ac, whole.hp, &whole.scores));
    let mut sorted: [Vec<Rc<Feature>>; 5] = Default::default();
    for (place, list) in lists(block).into_iter().enumerate() {
        for theirs in list.drain(..) {
            let mut candidates = Vec::new();
            for (at, ours) in namesakes.iter_mut().flat_map(|own| lists(own).into_iter().enumerate()) {
                // The 2014 books print bonus actions, and some reactions, among the traits.
                if at == place || (place == TRAITS && at != LEGENDARY) {
                    candidates.extend(namesake(ours, &theirs.name).map(|own| (at, own.clone())));
                }
            }
            candidates.extend(editions(edition).filter_map(|it| Some((place, shared(it, &theirs)?))));
            let is_common = editions(edition).any(|it| srd::shared_trait(it, &theirs.name).is_some());
            let is_same = |own: &Feature| prose::says_the_same(&theirs.text, own, &whole.name);
            let is_partly_read = prose::is_partly_read(&theirs.left);
            candidates.retain(|(_, own)| match (own.has_rules(), is_common) {
                (true, true) => is_built_in || is_same(own),
                // In another book's block, built-in rules could only add to a text that is read whole.
                (true, false) => is_built_in || is_partly_read || !theirs.has_rules(),
                (false, _) => is_built_in,
            });
            candidates.sort_by_cached_key(|(_, own)| is_common && own.has_rules() && !is_same(own));
            match candidates.into_iter().find(|(_, own)| stands_for(own, &theirs, &whole)) {
                Some((at, own)) => {
                    let is_borrowed = (!is_built_in || (is_common && own.has_rules())) && !is_same(&own);
                    let mut own = in_place_of(own, &theirs, &whole);
                    if is_borrowed {
                        prose::mark_as_borrowed(&mut own.left);
                    }
                    sorted[at].push(Rc::new(own));
                }
                None => sorted[place].push(theirs),
            }
        }
    }
    for (list, features) in lists(block).into_iter().zip(sorted) {
        *list = features;
    }
}

/// Gives whether it took the built-in rules. Its own range, duration and concentration stay.
pub fn spell(edition: Edition, spell: &mut Spell) -> bool {
    let text = [spell.text.as_str(), &spell.range, &spell.duration, &spell.time].join("\n");
    let is_same = |own: &Spell| {
        let is_as_far =
            spell.range.is_empty() || walking_speed(&spell.range).is_some() == walking_speed(&own.range).is_some();
        own.level == spell.level
            && is_as_far
            && Figures::of_spell(own).agree_with(&Figures::of_spell(spell), &text)
            && (spell.text.is_empty() || prose::is_ground_for(&text, &trees::of_spell(own), &trees::of_spell(spell)))
    };
    let namesakes = editions(edition).filter_map(|it| srd::spell(it, &spell.name));
    let Some(mut own) = namesakes.map(|own| trees::aimed_as_in(&spell.text, own)).find(is_same) else {
        return false;
    };
    if let (Some(usual), Some(feet), Some(target)) =
        (walking_speed(&own.range), walking_speed(&spell.range), &mut own.target)
        && target.range == Some(usual)
    {
        target.range = Some(feet);
    }
    if !spell.duration.is_empty() {
        if spell.lasts != span_in(&own.duration, own.concentration) || spell.concentration != own.concentration {
            (own.lasts, own.longer) = (spell.lasts.take(), std::mem::take(&mut spell.longer));
        }
        own.concentration = false;
    }
    own.concentration |= spell.concentration;
    own.ritual = spell.ritual;
    if !spell.classes.is_empty() {
        own.classes = std::mem::take(&mut spell.classes);
    }
    overwrite([
        (&mut own.school, &spell.school),
        (&mut own.time, &spell.time),
        (&mut own.range, &spell.range),
        (&mut own.components, &spell.components),
        (&mut own.duration, &spell.duration),
        (&mut own.text, &spell.text),
    ]);
    *spell = own;
    true
}

/// Gives whether it took the built-in rules. A name may end in the kind of weapon or armor, in brackets.
pub fn item(edition: Edition, item: &mut Item) -> bool {
    let stem = item.name.split(" (").next().unwrap_or_default();
    let find = |it| srd::item(it, &item.name).or_else(|| srd::item(it, stem).filter(|own| !own.rarity.is_empty()));
    let Some(mut own) = editions(edition).filter_map(find).find(|own| is_same_item(own, item)) else { return false };
    if item.attunement != ["anyone"] || own.attunement.is_empty() {
        own.attunement = std::mem::take(&mut item.attunement);
    }
    if srd::item(edition, &item.name).is_none() {
        for feature in own.features.iter_mut().filter(|feature| feature.shares == own.name) {
            feature.shares.clone_from(&item.name);
        }
        own.name.clone_from(&item.name);
    }
    if own.weapon.is_none() && own.armor.is_none() {
        (own.weapon, own.armor) = (item.weapon.take(), item.armor.take());
        overwrite([(&mut own.base, &item.base)]);
    }
    if !own.rarity.is_empty() {
        overwrite([(&mut own.rarity, &item.rarity)]);
    }
    overwrite([(&mut own.cost, &item.cost), (&mut own.weight, &item.weight), (&mut own.text, &item.text)]);
    *item = own;
    true
}

/// The built-in weapon of this name and damage, for a source that gives its properties in another file.
pub fn usual_weapon(edition: Edition, item: &Item) -> Option<Item> {
    let damage = &item.weapon.as_ref()?.damage;
    srd::item(edition, &item.name).filter(|own| own.weapon.as_ref().is_some_and(|weapon| weapon.damage == *damage))
}

fn editions(first: Edition) -> impl Iterator<Item = Edition> {
    [first].into_iter().chain(Edition::ALL.iter().copied().filter(move |other| *other != first))
}

/// Each text that is given takes the place of the one before it.
fn overwrite<const COUNT: usize>(texts: [(&mut String, &String); COUNT]) {
    for (place, given) in texts {
        if !given.is_empty() {
            place.clone_from(given);
        }
    }
}

fn is_same_item(own: &Item, theirs: &Item) -> bool {
    let is_same_weapon = own.weapon.as_ref().zip(theirs.weapon.as_ref()).is_none_or(|(ours, it)| is_like(ours, it));
    let figures = |it: &Armor| (it.ac, it.adds_dex, it.max_dex, it.strength, it.noisy);
    let is_same_armor = own.armor.as_ref().zip(theirs.armor.as_ref()).is_none_or(|(a, b)| figures(a) == figures(b));
    let text = [theirs.name.as_str(), &theirs.text].join("\n");
    let is_only_listed = theirs.text.is_empty() && theirs.bonus == 0;
    let mut given = Figures::of_item(theirs);
    // A potion's text names a spell, whose rules its tree spells out.
    let names_spell = own.consumed.is_some() && Words(&words::split(&theirs.text)).has("spell");
    let is_grounded = || names_spell || prose::is_ground_for(&text, &trees::of_item(own), &trees::of_item(theirs));
    if names_spell {
        given.refer_to(Figures::of_item(own));
    }
    is_same_weapon
        && is_same_armor
        && (is_only_listed || (Figures::of_item(own).agree_with(&given, &text) && is_grounded()))
}

fn is_like(ours: &Weapon, theirs: &Weapon) -> bool {
    let has_all = |one: &Weapon, other: &Weapon| {
        one.properties.iter().all(|it| *it == Property::Monk || other.properties.contains(it))
    };
    (&ours.damage, &ours.two_handed, ours.range, ours.long)
        == (&theirs.damage, &theirs.two_handed, theirs.range, theirs.long)
        && has_all(ours, theirs)
        && has_all(theirs, ours)
        && (theirs.mastery.is_empty() || names::same(&ours.mastery, &theirs.mastery))
}

/// The shared trait of this name, with the feature's own DC.
fn shared(edition: Edition, theirs: &Feature) -> Option<Feature> {
    let mut own = srd::shared_trait(edition, &theirs.name).filter(Feature::has_rules)?;
    if save_in(&own.steps).is_some_and(|save| save.dc.is_none()) {
        own.dc = Some(Words(&words::split(&theirs.text)).number_in("dc #")?.into());
    }
    Some(own)
}

fn stands_for(own: &Feature, theirs: &Feature, block: &StatBlock) -> bool {
    let lacks = |step: &Step| matches!(step, Step::Use(name) if block.features().all(|it| it.name != *name));
    if all_steps(&own.steps).into_iter().any(lacks) {
        return false;
    }
    if !theirs.routines.is_empty() && !theirs.text.is_empty() && theirs.left.is_empty() {
        // Its text was read whole, so the built-in one could only add ways that it does not have.
        return false;
    }
    if !own.routines.is_empty() {
        return own.routines.iter().flatten().all(|name| named(block, name).is_some())
            && has_routines(own, theirs, block);
    }
    let darkvision = block.senses.get(&Sense::Darkvision);
    let has_other_range =
        |it: &Modifier| matches!(it, Modifier::Sense(_, feet) if darkvision.is_some_and(|own| own != feet));
    if own.modifiers.iter().any(has_other_range) || !prose::bears_out(&theirs.text, own) {
        return false;
    }
    let is_limited = |feature: &Feature| feature.uses.is_some() || feature.recharge.is_some();
    if own.recharge.is_some() && !is_limited(theirs) {
        return false;
    }
    let mut figures = Figures::of_feature(own);
    if !is_limited(theirs) {
        figures.add_uses(own);
    }
    let (mut given, folded) = (Figures::of_feature(theirs), names::fold(&theirs.text));
    for other in block.actions.iter().filter(|other| other.name != theirs.name) {
        if [" uses ", " one ", " a "].iter().any(|lead| folded.contains(&format!("{lead}{}", stem(&other.name)))) {
            given.refer_to(Figures::of_feature(other));
        }
    }
    // The reach of an attack is always printed, so one that is not given is no more than the usual.
    let reach = |it: &Feature| it.target.as_ref().and_then(|target| target.reach).unwrap_or(FEET).max(FEET);
    (!theirs.is_attack() || reach(own) == reach(theirs))
        && figures.agree_with(&given, &theirs.text)
        && (theirs.text.is_empty()
            || prose::is_ground_for(&theirs.text, &trees::of_feature(own), &trees::of_feature(theirs)))
}

/// The built-in rules, under the file's name, text, bonus to hit and limits.
fn in_place_of(mut own: Feature, theirs: &Feature, block: &StatBlock) -> Feature {
    let bonus = attack_in(&theirs.steps).and_then(|attack| attack.bonus.as_ref());
    for step in &mut own.steps {
        if let (Step::Attack(attack), Some(bonus)) = (step, bonus) {
            attack.bonus = Some(bonus.clone());
        }
    }
    if theirs.uses.is_some() || theirs.recharge.is_some() {
        (own.uses, own.per, own.recharge) = (theirs.uses.clone(), theirs.per, theirs.recharge);
        overwrite([(&mut own.shares, &theirs.shares)]);
    }
    own.legendary = theirs.legendary.or(own.legendary);
    (own.name, own.text) = (theirs.name.clone(), theirs.text.clone());
    for name in own.routines.iter_mut().flatten() {
        if let Some(meant) = named(block, name) {
            name.clone_from(&meant.name);
        }
    }
    prose::check_feature(&mut own);
    own
}

/// Whether ours make as many attacks as theirs do, or as their text counts, and with nothing that it leaves out.
fn has_routines(own: &Feature, theirs: &Feature, block: &StatBlock) -> bool {
    let is_attack = |name: &&String| named(block, name).is_some_and(Feature::is_attack);
    let times = |routine: &[String], name: &String| routine.iter().filter(|other| is_alike(other, name)).count();
    let all = words::split(&theirs.text);
    let folded = names::fold(&theirs.text);
    let names_none = block.actions.iter().all(|it| !it.is_attack() || !folded.contains(&stem(&it.name)));
    let is_general = names_none || Words(&all).has("melee|ranged attack|attacks");
    if !own.routines.iter().flatten().all(|name| folded.contains(&stem(name)) || (is_general && is_attack(&name))) {
        return false;
    }
    let is_ours = |routine: &Vec<String>| {
        let is_same = |ours: &Vec<String>| {
            ours.iter().chain(routine).filter(is_attack).all(|name| times(ours, name) == times(routine, name))
        };
        own.routines.iter().any(is_same)
    };
    if !theirs.routines.is_empty() {
        return theirs.routines.iter().all(is_ours);
    }
    let counts: Vec<usize> = all.iter().filter_map(|word| routines::count_in(word)).collect();
    let totals: Vec<usize> = own.routines.iter().map(|ours| ours.iter().filter(is_attack).count()).collect();
    counts.iter().max().is_some_and(|most| totals.iter().max() == Some(most))
}

fn named<'a>(block: &'a StatBlock, name: &str) -> Option<&'a Feature> {
    [&block.actions, &block.bonus_actions, &block.traits].into_iter().find_map(|list| namesake(list, name))
}

fn namesake<'a>(list: &'a [Rc<Feature>], name: &str) -> Option<&'a Feature> {
    let exact = list.iter().find(|feature| feature.name == name);
    exact.or_else(|| list.iter().find(|feature| is_alike(&feature.name, name))).map(Rc::as_ref)
}

fn is_alike(one: &str, other: &str) -> bool {
    stem(one) == stem(other)
}

/// The sources differ in plurals, and in what they add in brackets.
fn stem(name: &str) -> String {
    names::fold(name.split('(').next().unwrap_or(name)).trim_end_matches('s').to_owned()
}
