//! What a character's choices come to. A [`Build`] gathers all that its classes, race, background, written features and
//! gear grant, and ends in the stat block that the engine plays. It is worked out afresh in each call, and never stored.

pub mod ammunition;
mod base_stats;
mod casting;
mod catalog;
pub mod choices;
pub mod completion;
pub mod description;
mod features;
mod figures;
pub mod gear;
pub mod growth;
mod item_features;
mod kits;
pub mod options;
pub mod preparation;
pub mod weapons;
pub mod wording;

use std::rc::Rc;

pub use base_stats::BaseStats;
pub use catalog::Catalog;
use dnd5e_rules::content::{Class, Feature, Grants, Package, Pick, Spellcasting, StatBlock};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, ArmorKind};
use tablehost_sdk::Result;

use crate::model::{Character, ClassLevels, OptionKind};
use crate::rules::classes;

#[derive(Default)]
pub struct Build {
    pub edition: Edition,
    pub classes: Vec<TakenClass>,
    /// A race, and then its subrace.
    pub races: Vec<Package>,
    pub background: Option<Package>,
    /// Every part of it that grants anything, in the order that they were found.
    pub parts: Vec<Part>,
    /// What is written on the sheet and is not known here, so that nothing of it is applied.
    pub unknown: Vec<String>,
    /// What its armor class is made of before any feature, and its hit points.
    pub armor_terms: Vec<(String, i64)>,
    pub hit_point_terms: Vec<(String, i64)>,
    pub block: Rc<StatBlock>,
    /// As the sheet has them, in the order of the abilities.
    scores: [i64; 6],
    /// They move to the block once all are found.
    features: Vec<Feature>,
}

/// A class of the sheet, with the rules that are known for it.
pub struct TakenClass {
    pub levels: ClassLevels,
    pub rules: Option<Class>,
    pub subclass: Option<Package>,
}

/// A class, a package, a feature or an item, with what it grants.
pub struct Part {
    pub name: String,
    pub grants: Grants,
    pub source: Source,
}

/// Where something came from, which says what `level` and `mod` mean in it.
#[derive(Clone, Copy, Default)]
pub struct Source {
    /// Its place in [`Build::classes`].
    pub class: Option<usize>,
    pub level: i64,
    pub ability: Option<Ability>,
    pub is_gear: bool,
}

impl TakenClass {
    pub fn casting(&self) -> Option<&Spellcasting> {
        let own = self.rules.as_ref().and_then(|class| class.casting.as_ref());
        own.or_else(|| self.subclass.as_ref()?.casting.as_ref())
    }

    pub fn hit_die(&self) -> i64 {
        classes::hit_die(self.rules.as_ref())
    }

    /// It has the level for a subclass, and none is named.
    pub fn lacks_subclass(&self) -> bool {
        let is_due = self.rules.as_ref().is_some_and(|class| (1..=self.levels.level).contains(&class.subclass_at));
        is_due && self.subclass.is_none() && self.levels.subclass.is_none()
    }
}

impl Build {
    pub fn of(sheet: &Character, catalog: Catalog<'_>) -> Result<Self> {
        let mut build = Self {
            edition: catalog.edition,
            scores: std::array::from_fn(|index| sheet.score(Ability::ALL[index])),
            ..Self::default()
        };
        for levels in &sheet.classes {
            build.add_class(levels, catalog)?;
        }
        build.add_origins(sheet, catalog)?;
        build.add_written_features(sheet, catalog)?;
        let worn = build.add_gear(sheet, catalog)?;
        build.block = Rc::new(build.stat_block(sheet, &worn));
        Ok(build)
    }

    pub fn grants(&self) -> impl Iterator<Item = &Grants> {
        self.parts.iter().map(|part| &part.grants)
    }

    /// Every choice that is the player's, with the part that asks for it.
    pub fn picks(&self) -> impl Iterator<Item = (&Part, &Pick)> {
        self.parts.iter().flat_map(|part| part.grants.picks.iter().map(move |pick| (part, pick)))
    }

    pub fn is_trained_in_armor(&self, kind: ArmorKind) -> bool {
        self.grants().any(|grants| grants.armor.contains(&kind))
    }

    /// Whether something that is not known here, or not chosen yet, could grant it more.
    pub fn is_in_doubt(&self) -> bool {
        !self.unknown.is_empty() || self.classes.iter().any(TakenClass::lacks_subclass)
    }

    fn add_class(&mut self, levels: &ClassLevels, catalog: Catalog<'_>) -> Result<()> {
        let (index, mut rules) = (self.classes.len(), catalog.class(&levels.name)?);
        let mut granted = Vec::new();
        match &mut rules {
            Some(class) => {
                granted.extend([if index == 0 { class.first.take() } else { class.later.take() }, class.grants.take()])
            }
            None => self.unknown.push(levels.name.clone()),
        }
        self.classes.push(TakenClass { levels: levels.clone(), rules, subclass: None });
        for grants in granted.into_iter().flatten() {
            self.add_part(&levels.name, grants, self.source_of(index), catalog)?;
        }
        if let Some(text) = &levels.subclass
            && !self.add_subclass(index, text, catalog)?
        {
            self.unknown.push(text.clone());
        }
        Ok(())
    }

    /// Says whether that class has a subclass of this name.
    fn add_subclass(&mut self, index: usize, text: &str, catalog: Catalog<'_>) -> Result<bool> {
        let class = &mut self.classes[index];
        let Some(mut subclass) = catalog.subclass(text, Some(&class.levels.name))? else { return Ok(false) };
        let is_due = class.rules.as_ref().is_none_or(|rules| class.levels.level >= rules.subclass_at);
        if is_due && class.subclass.is_none() {
            let (name, grants) = (subclass.name.clone(), subclass.grants.take().unwrap_or_default());
            class.subclass = Some(subclass);
            self.add_part(&name, grants, self.source_of(index), catalog)?;
        }
        Ok(true)
    }

    fn add_origins(&mut self, sheet: &Character, catalog: Catalog<'_>) -> Result<()> {
        let race = sheet.whole_race();
        let (mut races, is_whole) = catalog.races(&race)?;
        if !is_whole {
            self.unknown.push(race);
        }
        let written = sheet.background.as_deref().filter(|text| !text.is_empty());
        let mut background = written.map(|text| catalog.package(OptionKind::Background, text)).transpose()?.flatten();
        for package in races.iter_mut().chain(&mut background) {
            let source = Source { level: sheet.level(), ..Source::default() };
            self.add_part(&package.name, package.grants.take().unwrap_or_default(), source, catalog)?;
        }
        (self.races, self.background) = (races, background);
        Ok(())
    }

    fn source_of(&self, index: usize) -> Source {
        let class = &self.classes[index];
        Source {
            class: Some(index),
            level: class.levels.level,
            ability: class.casting().map(|it| it.ability),
            is_gear: false,
        }
    }
}

impl Character {
    /// A dndkit save has the subrace apart, as `Hill` or as `Hill Dwarf`.
    pub fn whole_race(&self) -> String {
        match self.race.subrace.as_deref().filter(|subrace| !subrace.is_empty()) {
            Some(subrace) if subrace.contains(&self.race.name) => subrace.to_owned(),
            Some(subrace) if !self.race.name.contains(subrace) => format!("{subrace} {}", self.race.name),
            _ => self.race.name.clone(),
        }
    }
}
