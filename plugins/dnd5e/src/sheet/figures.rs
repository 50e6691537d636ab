//! The stat block that a build comes to. What its features add to these figures is the engine's to work out.

use std::collections::BTreeMap;
use std::rc::Rc;

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{Feature, Figure, Modifier, Roll, StatBlock, Timing};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Movement, Size, Skill, modifier_of};
use tablehost_sdk::names::fold;

use super::gear::{Worn, is_shield};
use super::{Build, wording};
use crate::model::Character;
use crate::rules::damage::split_defenses;
use crate::rules::{classes, names};

/// What a roll's line calls [`Overrides::bonuses`](crate::model::Overrides::bonuses).
const OVERRIDE: &str = "override";
const USUAL_SPEED: i64 = 30;
const BARE_ARMOR_CLASS: i64 = 10;
const HIGHEST_USUAL_SCORE: i64 = 20;

impl Build {
    /// Those that it has chosen, and then those that it is granted.
    pub fn skills(&self, sheet: &Character) -> Vec<Skill> {
        let chosen = sheet.skill_proficiencies.iter().filter_map(|name| names::skill(name));
        let mut skills = Vec::new();
        for skill in chosen.chain(self.grants().flat_map(|grants| grants.skills.iter().copied())) {
            if !skills.contains(&skill) {
                skills.push(skill);
            }
        }
        skills
    }

    /// Those of its first class, by their full names, unless the sheet overrides them.
    pub fn class_saves(&self, sheet: &Character) -> Vec<String> {
        let first = self.parts.first().filter(|part| part.source.class == Some(0));
        let usual = || first.iter().flat_map(|part| &part.grants.saves).map(|save| save.name().to_owned()).collect();
        sheet.overrides.saving_throws.clone().unwrap_or_else(usual)
    }

    pub(super) fn stat_block(&mut self, sheet: &Character, worn: &[Worn]) -> StatBlock {
        let (given, (immune, immune_to)) = (&sheet.overrides, split_defenses(&sheet.immune_to));
        let usual = classes::proficiency(sheet.level()) + self.grants().map(|grants| grants.proficiency).sum::<i64>();
        let mut block = StatBlock {
            name: sheet.name.clone(),
            size: self.races.iter().rev().find_map(|race| race.size).or(Some(Size::Medium)),
            kind: self.creature_type(sheet),
            alignment: sheet.alignment.clone().unwrap_or_default(),
            wears: worn.iter().filter_map(|worn| worn.armor.kind).collect(),
            hit_dice: self.hit_dice().to_string(),
            resists: split_defenses(&sheet.resists).0,
            immune,
            immune_to,
            reach: (sheet.own_reach > 0).then_some(sheet.own_reach),
            proficiency: Some(given.proficiency_bonus.unwrap_or(usual)),
            level: sheet.level(),
            is_inspired: sheet.inspiration,
            ..StatBlock::default()
        };
        for &ability in Ability::ALL {
            block.scores.insert(ability, self.score(sheet, ability));
        }
        self.armor_terms = armor_terms(worn, block.scores[&Ability::Dexterity]);
        self.hit_point_terms = self.hit_points(modifier_of(block.scores[&Ability::Constitution]));
        let mut figure = |figure, given: Option<i64>, usual: i64| {
            block.given.extend(given.map(|_| figure));
            given.unwrap_or(usual)
        };
        let sum = |terms: &[(String, i64)]| terms.iter().map(|(_, term)| term).sum();
        block.ac = figure(Figure::ArmorClass, given.armor_class, sum(&self.armor_terms));
        block.hp = figure(Figure::HitPoints, given.hit_points_max, sum(&self.hit_point_terms));
        let speed = self.races.iter().rev().find_map(|race| race.speed).unwrap_or(USUAL_SPEED);
        block.speed.insert(Movement::Walk, figure(Figure::Speed, given.speed, speed));
        self.add_training(sheet, &mut block);
        block.casting = self.casting(sheet, &block.scores);
        for worn in worn {
            self.add_drawbacks(sheet, worn, block.scores[&Ability::Strength]);
        }
        for feature in std::mem::take(&mut self.features).into_iter().chain(overridden_bonuses(sheet)) {
            let list = match feature.takes {
                None | Some(Timing::Minutes) => &mut block.traits,
                Some(Timing::Action | Timing::Attack) => &mut block.actions,
                Some(Timing::BonusAction) => &mut block.bonus_actions,
                Some(Timing::Reaction) => &mut block.reactions,
            };
            list.push(Rc::new(feature));
        }
        block
    }

    fn score(&self, sheet: &Character, ability: Ability) -> i64 {
        let (own, bonus) =
            (sheet.score(ability), self.grants().filter_map(|it| it.score_bonus.get(&ability)).sum::<i64>());
        let raised = (own + bonus).min(own.max(HIGHEST_USUAL_SCORE));
        self.grants().filter_map(|grants| grants.least_scores.get(&ability).copied()).fold(raised, i64::max)
    }

    fn hit_dice(&self) -> Amount {
        let mut dice = Amount::default();
        for class in &self.classes {
            dice.add(&Amount::of(class.levels.level, class.hit_die()), 1);
        }
        dice
    }

    /// The first level of all has its whole die.
    fn hit_points(&self, constitution: i64) -> Vec<(String, i64)> {
        let mut terms = Vec::new();
        for (index, class) in self.classes.iter().enumerate() {
            let (die, level) = (class.hit_die(), class.levels.level);
            let known = (index == 0).then_some(die).into_iter().chain(class.levels.rolls.iter().copied());
            let faces = known.map(Some).chain(std::iter::repeat(None)).take(level as usize);
            let total = faces.map(|face| classes::hit_point_gain(die, face, constitution)).sum();
            terms.push((format!("{} {level}, d{die}{constitution:+} a level", class.levels.name), total));
        }
        terms
    }

    fn add_training(&self, sheet: &Character, block: &mut StatBlock) {
        let proficiency = block.proficiency_bonus();
        let modifier = |scores: &BTreeMap<Ability, i64>, ability| modifier_of(scores[&ability]);
        let granted = self.parts.iter().enumerate().filter(|(index, part)| *index > 0 || part.source.class.is_none());
        let mut saves: Vec<Ability> = granted.flat_map(|(_, part)| part.grants.saves.iter().copied()).collect();
        saves.extend(self.class_saves(sheet).iter().filter_map(|name| names::ability(name)));
        for ability in saves {
            block.saves.insert(ability, modifier(&block.scores, ability) + proficiency);
        }
        for skill in self.skills(sheet) {
            let times = if names::has_skill(&sheet.skill_expertise, skill) { 2 } else { 1 };
            block.skills.insert(skill, modifier(&block.scores, skill.ability()) + times * proficiency);
        }
        for tool in sheet.tool_proficiencies.iter().chain(self.grants().flat_map(|grants| &grants.tools)) {
            let is_expert = sheet.skill_expertise.iter().any(|name| fold(name) == fold(tool));
            block.tools.insert(tool.clone(), if is_expert { 2 } else { 1 });
        }
    }

    /// It has the English name of each race too, which is what a rule asks for.
    fn creature_type(&self, sheet: &Character) -> String {
        let mut kind = vec!["humanoid".to_owned()];
        let known = self.races.iter().flat_map(|race| wording::words(&race.name));
        for word in wording::words(&sheet.whole_race()).into_iter().chain(known) {
            if !kind.contains(&word) {
                kind.push(word);
            }
        }
        kind.join(" ")
    }
}

fn armor_terms(worn: &[Worn], dexterity: i64) -> Vec<(String, i64)> {
    let mut terms = match worn.iter().find(|worn| !is_shield(&worn.armor)) {
        Some(suit) => suit.terms(dexterity),
        None => vec![("no armor".to_owned(), BARE_ARMOR_CLASS), (Ability::Dexterity.short(), modifier_of(dexterity))],
    };
    terms.extend(worn.iter().filter(|worn| is_shield(&worn.armor)).flat_map(|shield| shield.terms(dexterity)));
    terms
}

fn overridden_bonuses(sheet: &Character) -> Option<Feature> {
    let bonus = |(roll, bonus): (&str, &i32)| Some(Modifier::Bonus(vec![Roll::parse(roll)?], i64::from(*bonus).into()));
    let modifiers = sheet.overrides.bonuses.as_ref()?.iter().filter_map(bonus).collect();
    Some(Feature { name: OVERRIDE.to_owned(), modifiers, is_gear: true, ..Feature::default() })
}
