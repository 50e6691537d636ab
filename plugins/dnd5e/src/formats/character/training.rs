//! What an imported character is trained in, and the bonuses that only its file knows of.

use dnd5e_rules::content::{Feature, Grants, Modifier};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Movement;
use tablehost_sdk::{Result, names};

use super::draft::Draft;
use super::modifiers;
use crate::act::sheets::drop_needless_overrides;
use crate::sheet::{BaseStats, Build};

impl Draft<'_> {
    /// A sheet lists only what it has chosen, and so leaves out what it is granted.
    pub fn add_training(&mut self) -> Result<()> {
        let (build, theirs) = (self.build()?, &self.hero.training);
        for skill in theirs.skills.iter().filter(|skill| !build.block.skills.contains_key(skill)) {
            add_new(&mut self.sheet.skill_proficiencies, skill.word());
        }
        for tool in &theirs.tools {
            let tool = self.item_name(tool)?;
            if !build.block.tools.contains_key(&tool) {
                add_new(&mut self.sheet.tool_proficiencies, &tool);
            }
        }
        for name in &theirs.expertise {
            let name = self.item_name(name)?;
            add_new(&mut self.sheet.skill_expertise, &name);
        }
        for language in &theirs.languages {
            if !build.grants().flat_map(|grants| &grants.languages).any(|own| names::same(own, language)) {
                add_new(&mut self.sheet.languages, language);
            }
        }
        let lacks_class_save =
            build.class_saves(&self.sheet).iter().any(|name| theirs.saves.iter().all(|save| save.name() != name));
        if lacks_class_save && !theirs.saves.is_empty() {
            self.sheet.overrides.saving_throws = Some(theirs.saves.iter().map(|it| it.name().to_owned()).collect());
        }
        Ok(())
    }

    /// Call it last. One feature holds all that is left over, so that the numbers are still derived.
    pub fn add_what_is_left(&mut self) -> Result<()> {
        let (hero, build) = (self.hero, self.build()?);
        let mut all = std::mem::take(&mut self.extra);
        all.extend(hero.typed.iter().cloned());
        let ours: Vec<&Modifier> = self.unmatched.iter().collect();
        all.extend(hero.modifiers.iter().filter(|it| !modifiers::has_equal(&ours, it, build.block.level)).cloned());
        let usual = build.block.speed.get(&Movement::Walk).copied().unwrap_or_default();
        // A file may have the speed with a feature's bonus already in it.
        if let Some(speed) = hero.speed.filter(|speed| ![usual, BaseStats::new(&build).speed()].contains(speed)) {
            all.push(Modifier::Speed((speed - usual).into()));
        }
        if let Some((size, usual)) = hero.size.zip(build.block.size).filter(|(size, usual)| size != usual) {
            all.push(Modifier::Size(size as i64 - usual as i64));
        }
        let grants = self.further_training(&build)?;
        let has_training = !(grants.saves.is_empty() && grants.armor.is_empty() && grants.weapons.is_empty());
        if has_training || !all.is_empty() {
            let feature = Feature {
                name: format!("{}'s sheet", hero.name),
                about: "Bonuses and training that its imported sheet has beside its features.".to_owned(),
                modifiers: all,
                grants: has_training.then(|| Box::new(grants)),
                ..Feature::default()
            };
            self.report.homebrew.push(feature.name.clone());
            self.add_own_feature(feature, 0)?;
        }

        let mut slots = build.slots(&self.sheet);
        hero.given_slots.iter().for_each(|(level, count)| slots.set(&level.to_string(), *count as i32));
        if slots != build.slots(&self.sheet) {
            self.sheet.overrides.spell_slots = Some(slots);
        }
        self.sheet.overrides.armor_class = hero.given_armor_class;
        self.sheet.overrides.hit_points_max = hero.given_hit_points;
        drop_needless_overrides(&mut self.sheet, self.game.catalog())
    }

    fn further_training(&self, build: &Build) -> Result<Grants> {
        let (theirs, mut grants) = (&self.hero.training, Grants::default());
        grants.saves.extend(theirs.saves.iter().filter(|save| !build.block.saves.contains_key(save)));
        grants.armor.extend(theirs.armor.iter().filter(|kind| !build.is_trained_in_armor(**kind)));
        for name in &theirs.weapons {
            let (name, is_trained) = match self.game.catalog().item(name)? {
                Some(weapon) => (weapon.name.clone(), build.is_trained_in(&self.sheet, &weapon)),
                None => (name.clone(), build.grants().any(|grants| grants.weapons.contains(name))),
            };
            if !is_trained {
                add_new(&mut grants.weapons, &name);
            }
        }
        Ok(grants)
    }

    fn item_name(&self, name: &str) -> Result<String> {
        Ok(self.game.catalog().item(name)?.map_or_else(|| name.to_owned(), |item| item.name))
    }
}

fn add_new(list: &mut Vec<String>, name: &str) {
    if !list.iter().any(|own| own == name) {
        list.push(name.to_owned());
    }
}
