//! Which features a sheet has: those that its parts bring, and those that are written on it.

use dnd5e_rules::content::{Feature, Grants, Item};
use tablehost_sdk::Result;
use tablehost_sdk::names::fold;

use super::{Build, Catalog, Part, Source};
use crate::compendium::srd;
use crate::model::{Character, Resource};

/// No feature has a longer name, so a longer text is not looked up.
const MAX_NAME_BYTES: usize = 200;
/// Several times what the most elaborate character has. It also bounds how deep features can bring features.
const MAX_FEATURES: usize = 500;
/// Folded starts of the words that make a line on a sheet one about proficiency.
const TRAINING_WORDS: [&str; 4] = ["proficien", "training", "trained", "maitrise"];

impl Build {
    /// A class that is not known here is given the benefit of the doubt.
    pub fn is_trained_in(&self, sheet: &Character, weapon: &Item) -> bool {
        let (name, group) = (fold(&weapon.name), weapon.kind.split(' ').next().unwrap_or_default());
        let mut granted = self.grants().flat_map(|grants| &grants.weapons);
        self.classes.iter().any(|class| class.rules.is_none())
            || granted.any(|known| known == group || known.eq_ignore_ascii_case(&name))
            || sheet.has_written_training(&name)
            || sheet.has_written_training(&format!("{group} weapon"))
    }

    pub(super) fn add_part(&mut self, name: &str, grants: Grants, source: Source, catalog: Catalog<'_>) -> Result<()> {
        let due: Vec<String> = grants.features.range(..=source.level).flat_map(|(_, names)| names).cloned().collect();
        self.parts.push(Part { name: name.to_owned(), grants, source });
        for name in due {
            match catalog.feature(&name)? {
                Some(feature) => self.add_feature(feature, source, catalog)?,
                None => self.unknown.push(name),
            }
        }
        Ok(())
    }

    /// A feature that two parts bring is had once, with the more uses that either gives it.
    pub(super) fn add_feature(&mut self, mut feature: Feature, source: Source, catalog: Catalog<'_>) -> Result<()> {
        let class = source.class.and_then(|index| self.classes[index].rules.as_ref());
        let own_uses = class.and_then(|class| class.uses.get(&feature.name));
        let uses = own_uses.map(|uses| uses.evaluate(&|_| source.level).constant.into());
        if let Some(had) = self.features.iter_mut().find(|had| had.name == feature.name && had.group == feature.group) {
            had.uses = uses.or(had.uses.take());
            return Ok(());
        }
        if self.features.len() >= MAX_FEATURES {
            self.unknown.push(feature.name);
            return Ok(());
        }
        let best = feature.abilities.iter().rev().copied().max_by_key(|ability| self.scores[*ability as usize]);
        (feature.uses, feature.ability) = (uses.or(feature.uses), best.or(feature.ability).or(source.ability));
        (feature.level, feature.is_gear) = (Some(source.level), source.is_gear);
        let (name, grants, ability) = (feature.name.clone(), feature.grants.take(), feature.ability);
        self.features.push(feature);
        grants.map_or(Ok(()), |grants| self.add_part(&name, *grants, Source { ability, ..source }, catalog))
    }

    pub(super) fn add_written_features(&mut self, sheet: &Character, catalog: Catalog<'_>) -> Result<()> {
        for line in sheet.written_features() {
            if !self.add_line(line, sheet, catalog)? && !speaks_of_training(&fold(line)) {
                self.unknown.push(line.clone());
            }
        }
        for resource in &sheet.own_resources {
            self.add_resource(resource, sheet.level());
        }
        Ok(())
    }

    /// A line is `Name`, `Name (remark)`, `Name: remark`, `Heading (Name)` or `Heading: Name, Name`. Says whether all
    /// that it names is known.
    fn add_line(&mut self, line: &str, sheet: &Character, catalog: Catalog<'_>) -> Result<bool> {
        if self.add_named(line, sheet, catalog)? {
            return Ok(true);
        }
        let Some((head, rest)) = line.split_once([':', '(', '–', '—']).or_else(|| line.split_once(" - ")) else {
            return Ok(false);
        };
        // `Heading: Name, Name` may stand for the features `Heading (Name)`.
        let variants: Vec<String> = rest
            .split([',', ';'])
            .map(|name| format!("{} ({})", head.trim(), name.trim_matches([' ', ')', '.'])))
            .collect();
        let mut are_variants = variants.len() <= MAX_FEATURES;
        for name in &variants {
            are_variants = are_variants && name.len() <= MAX_NAME_BYTES && catalog.feature(name)?.is_some();
        }
        if are_variants {
            return variants.iter().try_fold(true, |_, name| self.add_named(name, sheet, catalog));
        }
        let has_head = self.add_named(head, sheet, catalog)?;
        // After a feature that asks for a choice comes that choice. After any other comes a remark.
        let asks = self.picks().any(|(part, _)| fold(&part.name) == fold(head));
        if (has_head && !asks) || self.add_named(rest, sheet, catalog)? {
            return Ok(true);
        }
        let mut knows_all = true;
        for name in rest.split(['(', ')', ':']).next().unwrap_or_default().split([',', ';']) {
            knows_all &= self.add_named(name, sheet, catalog)?;
        }
        Ok(knows_all || has_head)
    }

    /// Adds the feature or subclass of this whole name or alias. Says whether there is one.
    fn add_named(&mut self, name: &str, sheet: &Character, catalog: Catalog<'_>) -> Result<bool> {
        let name = name.trim().trim_end_matches('.');
        if name.len() > MAX_NAME_BYTES {
            return Ok(false);
        }
        // A bare name means the one of that name that it has, before any other.
        let is_had = |had: &Feature| had.name.split_once(" (").is_some_and(|(own, _)| own.eq_ignore_ascii_case(name));
        let feature = if sheet.race.traits.iter().any(|line| line == name) {
            catalog.feature(name)?
        } else {
            catalog.feat_or_feature(name)?
        };
        if self.features.iter().any(is_had)
            && feature.as_ref().is_none_or(|feature| feature.group.is_empty() && feature.grants.is_none())
        {
            return Ok(true);
        }
        if let Some(feature) = feature {
            let picker = self.picks().find(|(_, pick)| pick.of == feature.group).map(|(part, _)| part.source);
            let source = picker.unwrap_or(Source { level: sheet.level(), ..Source::default() });
            return self.add_feature(feature, source, catalog).map(|()| true);
        }
        for index in 0..self.classes.len() {
            if self.add_subclass(index, name, catalog)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// It takes the place of its namesake's uses, and keeps that one's rules. With no uses it hides its namesake.
    fn add_resource(&mut self, resource: &Resource, level: i64) {
        let folded = fold(&resource.name);
        let namesake = match self.features.iter().position(|feature| fold(&feature.name) == folded) {
            Some(index) => Some(self.features.remove(index)),
            None => srd::feature(self.edition, &folded).filter(|feature| feature.uses.is_some()),
        };
        let namesake = namesake.unwrap_or_default();
        for sharer in self.features.iter_mut().filter(|it| !it.shares.is_empty() && it.shares == namesake.name) {
            sharer.shares.clone_from(&resource.name);
        }
        if resource.uses > 0 {
            self.features.push(Feature {
                // Spent uses are counted under the resource's spelling.
                name: resource.name.clone(),
                uses: Some(resource.uses.into()),
                per: Some(resource.rest),
                short_from: None,
                short_regains: 0,
                shares: String::new(),
                level: namesake.level.or(Some(level)),
                ..namesake
            });
        }
    }
}

impl Character {
    /// Whether a line of its features lists this folded weapon or armor by name, or speaks of training in it.
    pub(super) fn has_written_training(&self, gear: &str) -> bool {
        self.written_features().map(|line| fold(line)).any(|line| {
            let is_listed =
                line.split([':', '(', ')', ',', ';']).any(|piece| piece.trim().trim_end_matches('s') == gear);
            is_listed || (line.contains(gear) && TRAINING_WORDS.iter().any(|word| line.contains(word)))
        })
    }

    fn written_features(&self) -> impl Iterator<Item = &String> {
        self.race.traits.iter().chain(&self.features_and_traits)
    }
}

fn speaks_of_training(folded: &str) -> bool {
    let has_any = |words: &[&str]| words.iter().any(|word| folded.contains(word));
    has_any(&TRAINING_WORDS) && has_any(&["weapon", "armor", "shield"])
}
