//! What a sheet's classes and background would choose. A class with no kit borrows that of the class most like it.

use dnd5e_rules::content::{self, Class, Kit, Package};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Ability;
use tablehost_sdk::Result;
use tablehost_sdk::names::fold;

use super::choices::{Choice, Entry, Topic};
use super::gear::is_shield;
use super::growth::Priorities;
use super::{Build, Catalog, TakenClass};
use crate::compendium::gear::plain_within;
use crate::compendium::srd;
use crate::model::{Character, OptionKind};
use crate::rules::coins::Purse;
use crate::rules::names;

pub(super) struct Kits {
    /// One for each class of the build, and then its background's.
    all: Vec<Kit>,
    edition: Edition,
}

impl Kits {
    pub fn of(build: &Build) -> Self {
        let edition = build.edition;
        let of_class =
            |class: &TakenClass| srd::kit(edition, &class.levels.name).unwrap_or_else(|| borrowed(edition, class));
        let background = build.background.as_ref().and_then(|background| srd::kit(edition, &background.name));
        Self { all: build.classes.iter().map(of_class).chain(background).collect(), edition }
    }

    /// Those of the class that it has most of. `given` are left as they are.
    pub fn priorities(&self, build: &Build, given: &[Ability]) -> Priorities {
        let mut order = Vec::new();
        for &ability in self.all[build.main_class()].scores.iter().chain(Ability::ALL) {
            if !order.contains(&ability) && !given.contains(&ability) {
                order.push(ability);
            }
        }
        Priorities { order }
    }

    /// The keys of what is liked for a choice, the best first: by the class that asks, and then by the others.
    pub fn liked(&self, choice: &Choice) -> Vec<String> {
        let is_of_spells = matches!(choice.topic, Topic::Cantrip | Topic::Spell | Topic::Prepared);
        let of_lists: Vec<Kit> =
            choice.from.iter().filter(|_| is_of_spells).filter_map(|it| srd::kit(self.edition, it)).collect();
        let kits = choice.source.class.map(|index| &self.all[index]).into_iter().chain(&self.all).chain(&of_lists);
        kits.flat_map(|kit| if is_of_spells { &kit.spells } else { &kit.prefers }).map(|name| fold(name)).collect()
    }

    /// Those that the kits name, and then those of the built-in races.
    pub fn languages(&self) -> Vec<Entry> {
        let is_language = |name: &&String| {
            names::skill(name).is_none()
                && srd::item(self.edition, name).is_none()
                && srd::feature(self.edition, name).is_none()
        };
        let liked = self.all.iter().flat_map(|kit| &kit.prefers).filter(is_language).cloned();
        let races = built_in(self.edition, OptionKind::Race)
            .filter_map(|name| srd::option::<Package>(self.edition, OptionKind::Race, &name));
        let spoken = races.filter_map(|race| race.grants).flat_map(|grants| grants.languages);
        liked.chain(spoken).map(|name| Entry::new(self.edition, Topic::Language, &name)).collect()
    }

    /// Those of its first class and its background together.
    pub fn coins(&self, build: &Build) -> String {
        let mut purse = Purse::default();
        for kit in self.for_gear(build) {
            purse.add(&Purse::read(&kit.coins));
        }
        if purse.copper() == 0 { String::new() } else { purse.to_string() }
    }

    fn for_gear(&self, build: &Build) -> impl Iterator<Item = &Kit> {
        self.all.iter().take(1).chain(&self.all[build.classes.len()..])
    }

    /// The gear of its first class and its background, as far as it can use it.
    pub fn items(&self, sheet: &Character, build: &Build, catalog: Catalog<'_>) -> Result<Vec<String>> {
        let mut items = Vec::new();
        for line in self.for_gear(build).flat_map(|kit| &kit.items) {
            items.extend(most_fitting(line.split(" or "), sheet, build, catalog)?);
        }
        if srd::kit(self.edition, &build.classes[0].levels.name).is_some() {
            return Ok(items);
        }
        let is_suit = |gear: &content::Item| gear.armor.as_ref().is_some_and(|armor| !is_shield(armor));
        let is_weapon = |gear: &content::Item| gear.weapon.as_ref().is_some_and(|it| it.range.is_none());
        let lines: Vec<String> = built_in(self.edition, OptionKind::Class)
            .filter_map(|it| srd::kit(self.edition, &it))
            .flat_map(|it| it.items)
            .collect();
        for is_of_kind in [&is_suit as &dyn Fn(&content::Item) -> bool, &is_weapon] {
            let fits = |name: &str| plain_within(self.edition, name).is_some_and(|gear| is_of_kind(&gear));
            if !items.iter().any(|name| fits(name)) {
                let others = lines.iter().flat_map(|line| line.split(" or ")).filter(|name| fits(name));
                items.extend(most_fitting(others, sheet, build, catalog)?);
            }
        }
        Ok(items)
    }
}

impl Build {
    /// The place of the class that it has most levels in. Of several, the first.
    pub fn main_class(&self) -> usize {
        (0..self.classes.len()).rev().max_by_key(|index| self.classes[*index].levels.level).unwrap_or(0)
    }
}

pub(super) fn built_in(edition: Edition, kind: OptionKind) -> impl Iterator<Item = String> {
    srd::options_listed(edition, kind).map(|entry| entry.get("name").to_owned())
}

/// The first that it is trained in and that is not too heavy for it, or else the first that it is trained in.
fn most_fitting<'a>(
    names: impl Iterator<Item = &'a str>,
    sheet: &Character,
    build: &Build,
    catalog: Catalog<'_>,
) -> Result<Option<String>> {
    let mut too_heavy = None;
    for name in names {
        let gear = catalog.identify(name)?.and_then(|identity| identity.base).unwrap_or_default();
        let (is_trained, is_too_heavy) = match (&gear.armor, &gear.weapon) {
            (Some(armor), _) => (
                build.is_trained_in_armor(armor.kind.unwrap_or_default()),
                armor.strength > Some(sheet.score(Ability::Strength)) && !build.grants().any(|it| it.bears_armor),
            ),
            (None, Some(weapon)) => (build.is_trained_in(sheet, &gear), build.is_too_weak_for(weapon)),
            (None, None) => (true, false),
        };
        if is_trained && !is_too_heavy {
            return Ok(Some(name.to_owned()));
        }
        if is_trained && too_heavy.is_none() {
            too_heavy = Some(name.to_owned());
        }
    }
    Ok(too_heavy)
}

/// The scores that the class itself relies on come first.
fn borrowed(edition: Edition, class: &TakenClass) -> Kit {
    let ability = class.casting().map(|casting| casting.ability);
    let needs: Vec<Ability> =
        class.rules.iter().flat_map(|it| &it.needs).filter_map(|any| any.first().copied()).collect();
    let unlikeness = |other: &Class| {
        let casts_otherwise = other.casting.as_ref().map(|casting| casting.ability) != ability;
        let shares_no_need = !other.needs.iter().flatten().any(|need| needs.contains(need));
        (casts_otherwise, shares_no_need, (other.hit_die - class.hit_die()).abs())
    };
    let with_kits = built_in(edition, OptionKind::Class)
        .filter_map(|name| srd::class(edition, &name).zip(srd::kit(edition, &name)));
    let mut kit = with_kits.min_by_key(|(other, _)| unlikeness(other)).map(|(_, kit)| kit).unwrap_or_default();
    kit.scores = ability.into_iter().chain(needs).chain(kit.scores).collect();
    kit
}
