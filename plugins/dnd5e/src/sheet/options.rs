//! What a choice can still be made from, and what a sheet must have to take an option or a second class.

use dnd5e_rules::content::{Feature, Package, Requirement};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, ArmorKind, Skill};
use tablehost_sdk::Result;
use tablehost_sdk::names::fold;

use super::choices::{Choice, Choices, Entry, Topic};
use super::{Build, Catalog};
use crate::compendium::{Kind, srd};
use crate::model::{Character, OptionKind};

/// What a class's `needs` ask for.
pub const MULTICLASS_SCORE: i64 = 13;

impl Catalog<'_> {
    /// The subraces of a race or the subclasses of a class: the built-in ones, and the campaign's.
    pub(super) fn packages_of(self, kind: OptionKind, parent: &str) -> Result<(Vec<String>, Vec<String>)> {
        let listed =
            srd::options_listed(self.edition, kind).filter(|entry| entry.get("of").eq_ignore_ascii_case(parent));
        let built_in: Vec<String> = listed.map(|entry| entry.get("name").to_owned()).collect();
        let mut own = Vec::new();
        for name in self.own_names(kind)?.into_iter().filter(|name| !built_in.contains(name)) {
            if self.own::<Package>(kind, &name)?.is_some_and(|package| package.of.eq_ignore_ascii_case(parent)) {
                own.push(name);
            }
        }
        Ok((built_in, own))
    }

    fn features_of_group(self, group: &str) -> Result<Vec<Feature>> {
        let listed = srd::options_listed(self.edition, OptionKind::Feature).filter(|entry| entry.get("group") == group);
        let mut names: Vec<String> = listed.map(|entry| entry.get("name").to_owned()).collect();
        names.extend([self.own_names(OptionKind::Feature)?, self.own_names(OptionKind::Feat)?].concat());
        let mut all: Vec<Feature> = Vec::new();
        for name in names {
            if let Some(feature) = self.feat_or_feature(&name)?
                && feature.group == group
                && all.iter().all(|other| other.name != feature.name)
            {
                all.push(feature);
            }
        }
        Ok(all)
    }
}

impl Choices {
    /// What the sheet may take for one of them, and does not have yet. Any language may be taken, so it lists none
    /// unless the choice does.
    pub fn options(
        &self,
        choice: &Choice,
        sheet: &Character,
        build: &Build,
        catalog: Catalog<'_>,
    ) -> Result<Vec<Entry>> {
        let entry = |name: &str| Entry::new(catalog.edition, choice.topic, name);
        let listed = || choice.from.iter().map(|name| entry(name)).collect();
        let mut all: Vec<Entry> = match choice.topic {
            Topic::Subrace | Topic::Subclass | Topic::Prepared | Topic::Points => return Ok(listed()),
            Topic::Skill => Skill::WORDS.iter().map(|skill| entry(skill)).collect(),
            Topic::Expertise => {
                let tools = build.block.tools.keys().filter(|_| !choice.from.is_empty()).map(|tool| entry(tool));
                build.skills(sheet).into_iter().map(|skill| entry(skill.word())).chain(tools).collect()
            }
            Topic::Tool if choice.from.is_empty() => {
                let tools = srd::all(catalog.edition, Kind::Item).filter(|(_, item)| item.get("type") == "tool");
                tools.map(|(_, tool)| entry(tool.get("name"))).collect()
            }
            Topic::Tool | Topic::Language => listed(),
            Topic::Cantrip | Topic::Spell => {
                let spells = srd::all(catalog.edition, Kind::Spell).map(|(key, spell)| Entry::of_spell(key, &spell));
                spells.filter(|spell| (spell.level == 0) == (choice.topic == Topic::Cantrip)).collect()
            }
            Topic::Feature => {
                let mut features = catalog.features_of_group(&choice.group)?;
                features.retain(|feature| self.lacks(feature, choice.source.level, sheet, build).is_empty());
                features.iter().map(|feature| Entry::of_feature(&feature.name, &feature.group)).collect()
            }
        };
        all.retain(|entry| choice.accepts(entry) && !self.has(entry));
        Ok(all)
    }

    /// What an option requires and the sheet lacks. `level` is that in the class that offers it.
    pub fn lacks(&self, option: &Feature, level: i64, sheet: &Character, build: &Build) -> Vec<String> {
        let Some(Requirement { level: least, has, scores, any_score }) = option.requires.as_deref() else {
            return Vec::new();
        };
        let mut lacking = Vec::new();
        if level < *least {
            lacking.push(format!("level {least}"));
        }
        for name in has {
            let is_feature = build.block.features().any(|feature| feature.name.eq_ignore_ascii_case(name));
            if !is_feature && !self.has(&Entry::new(build.edition, Topic::Spell, name)) {
                lacking.push(name.clone());
            }
        }
        let is_low =
            |(ability, least): &(&Ability, &i64)| sheet.score(**ability).max(build.block.scores[ability]) < **least;
        let named = |(ability, least): (&Ability, &i64)| format!("{} {least}", ability.short());
        lacking.extend(scores.iter().filter(is_low).map(named));
        if !any_score.is_empty() && any_score.iter().all(|score| is_low(&score)) {
            lacking.push(any_score.iter().map(named).collect::<Vec<_>>().join(" or "));
        }
        lacking
    }
}

impl Build {
    /// With several classes, each list of abilities of which one must be high enough, and the class that says so.
    pub(super) fn needs(&self) -> impl Iterator<Item = (&str, &[Ability])> {
        let classes = self.classes.iter().filter(|_| self.classes.len() > 1).filter_map(|class| class.rules.as_ref());
        let needs = classes.flat_map(|class| class.needs.iter().map(|any| (class.name.as_str(), any.as_slice())));
        needs.filter(|(_, any)| !any.is_empty())
    }

    pub fn unmet_needs<'a>(&'a self, sheet: &Character) -> Vec<(&'a str, &'a [Ability])> {
        self.needs().filter(|(_, any)| any.iter().all(|ability| sheet.score(*ability) < MULTICLASS_SCORE)).collect()
    }

    /// The kinds of armor that it wears without training.
    pub fn untrained_armor(&self, sheet: &Character) -> Vec<String> {
        let untrained = self.block.wears.iter().filter(|kind| !self.is_trained_in_armor(**kind));
        let written = |kind: &ArmorKind| match kind {
            ArmorKind::Shield => kind.to_string(),
            suit => format!("{suit} armor"),
        };
        untrained.map(written).filter(|armor| !sheet.has_written_training(&fold(armor))).collect()
    }
}
