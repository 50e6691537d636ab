//! What is wrong with a sheet, or probably missing from it, before play.

use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, ArmorKind, modifier_of};
use tablehost_sdk::Result;
use tablehost_sdk::names::fold;

use super::choices::{self as wording, MAX_QUOTED_CHARS, some_of};
use crate::model::{Character, Overrides, Pairs};
use crate::rules::{classes, names};
use crate::sheet::choices::{Choices, Topic};
use crate::sheet::{BaseStats, Build, Catalog};
use crate::text::cut;

/// The most that feats and race add to each level's hit points.
const MOST_EXTRA_HIT_POINTS: i64 = 3;

pub struct Finding {
    /// It breaks a rule, and is not merely unusual.
    pub breaks_rule: bool,
    pub subject: String,
    pub problem: String,
    /// The tool that mends it, and how.
    pub fix: String,
}

impl Finding {
    pub fn broken(subject: &str, problem: &str, fix: &str) -> Self {
        Self { breaks_rule: true, subject: subject.to_owned(), problem: problem.to_owned(), fix: fix.to_owned() }
    }

    pub fn likely(subject: &str, problem: &str, fix: &str) -> Self {
        Self { breaks_rule: false, ..Self::broken(subject, problem, fix) }
    }
}

struct Review<'a> {
    sheet: &'a Character,
    build: &'a Build,
    catalog: Catalog<'a>,
    findings: Vec<Finding>,
}

/// A sentence for each choice that the rules do not allow, for the call that makes it.
pub fn warnings(sheet: &Character, build: &Build, choices: &Choices, catalog: Catalog<'_>) -> Vec<String> {
    let mut review = Review { sheet, build, catalog, findings: Vec::new() };
    review.requirements(choices);
    if review.knows_its_classes() {
        review.surplus(choices);
    }
    review.findings.into_iter().map(|finding| format!("Kept, though {}.", finding.problem)).collect()
}

pub fn review(sheet: &Character, build: &Build, catalog: Catalog<'_>) -> Result<Vec<Finding>> {
    let (mut review, choices) =
        (Review { sheet, build, catalog, findings: Vec::new() }, Choices::of(sheet, build, catalog)?);
    review.unknowns()?;
    review.omissions(&choices);
    review.overrides()?;
    for open in wording::open(sheet, build, &choices, catalog)? {
        review.add(false, &format!("it has yet to choose {}", open.what), &open.call);
    }
    review.requirements(&choices);
    review.several_classes();
    if review.knows_its_classes() {
        review.surplus(&choices);
        review.armor();
    }
    review.attunement()?;
    Ok(review.findings)
}

impl Review<'_> {
    fn add(&mut self, breaks_rule: bool, problem: &str, fix: &str) {
        self.findings.push(Finding { breaks_rule, ..Finding::broken(&self.sheet.name, problem, fix) });
    }

    fn knows_its_classes(&self) -> bool {
        self.build.classes.iter().all(|class| class.rules.is_some())
    }

    fn unknowns(&mut self) -> Result<()> {
        let mut others = self.build.unknown.clone();
        for class in self.build.classes.iter().filter(|class| class.rules.is_none()) {
            let name = &class.levels.name;
            let fix = if self.catalog.lacks_levels(name)? {
                "update_character with a level for each class in character_class, as in \"Fighter 3 / Rogue 2\""
            } else {
                "update_character with character_class, or save_homebrew"
            };
            self.add(true, &format!("the class {name} is unknown, so it gives no saves or spell slots"), fix);
            others.retain(|other| other != name);
        }
        if !others.is_empty() {
            let quoted: Vec<String> = others.iter().map(|line| cut(line, MAX_QUOTED_CHARS).0).collect();
            let problem = format!("the rules here do not know {}, so that is not applied", some_of(&quoted));
            self.add(false, &problem, "save_homebrew, or apply it yourself");
        }
        Ok(())
    }

    fn omissions(&mut self, choices: &Choices) {
        let (sheet, build) = (self.sheet, self.build);
        if sheet.player().is_none() {
            self.add(false, "nobody plays it", "update_character with player_name");
        }
        let unset: Vec<String> =
            Ability::ALL.iter().filter(|one| sheet.score(**one) == 10).map(|one| one.short()).collect();
        if unset.len() >= 3 {
            self.add(false, &format!("{} are still at 10", unset.join(", ")), "update_character with the scores");
        }
        if build.skills(sheet).is_empty() && choices.open().all(|choice| choice.topic != Topic::Skill) {
            self.add(false, "it has no skills", "update_character with skills");
        }
        if !sheet.belongings().any(|item| item.item_type == "weapon") {
            self.add(false, "it has no weapon", "add_item_to_character with item_type weapon");
        }
        if !build.slots(sheet).is_empty() && sheet.spells_known.is_empty() && build.granted_spells().next().is_none() {
            self.add(true, "it has spell slots but knows no spell", "set_known_spell");
        }
    }

    fn overrides(&mut self) -> Result<()> {
        let (sheet, given) = (self.sheet, &self.sheet.overrides);
        if given.is_empty() {
            return Ok(());
        }
        let bare = Character { overrides: Overrides::default(), ..sheet.clone() };
        let build = Build::of(&bare, self.catalog)?;
        let derived = BaseStats::new(&build);
        let number = |given: Option<i64>, derived: i64| given.map(|given| (given.to_string(), derived.to_string()));
        let saves = |names: &[String]| {
            let has = |ability: &&Ability| names.iter().any(|name| names::ability(name) == Some(**ability));
            or_none(Ability::ALL.iter().filter(has).map(|ability| ability.short()).collect())
        };
        let saves = given.saving_throws.as_ref().map(|own| (saves(own), saves(&build.class_saves(&bare))));
        let ability = given.spellcasting_ability.clone().filter(|ability| !ability.is_empty());
        let usual_ability = build.casting_ability(&bare).map_or("none", Ability::name).to_owned();
        let slots = |slots: &Pairs<i32>| {
            or_none(slots.iter().map(|(level, count)| format!("{count} of level {level}")).collect())
        };
        let bonuses = |all: &Pairs<i32>| or_none(all.iter().map(|(roll, bonus)| format!("{roll} {bonus:+}")).collect());
        for (key, label, values) in [
            ("hit_points_max", "max HP", number(given.hit_points_max, derived.max_hit_points())),
            ("armor_class", "AC", number(given.armor_class, derived.armor_class())),
            ("speed", "speed", number(given.speed, derived.speed())),
            (
                "proficiency_bonus",
                "proficiency bonus",
                number(given.proficiency_bonus, build.block.proficiency_bonus()),
            ),
            ("saving_throws", "saving throws", saves.filter(|(given, derived)| given != derived)),
            ("spellcasting_ability", "spellcasting ability", ability.map(|ability| (ability, usual_ability))),
            (
                "spell_slots",
                "spell slots",
                given.spell_slots.as_ref().map(|own| (slots(own), slots(&build.slots(&bare)))),
            ),
            ("bonuses", "adjustments to rolls", given.bonuses.as_ref().map(|own| (bonuses(own), "none".to_owned()))),
        ] {
            let Some((own, derived)) = values else { continue };
            let mut problem = format!("an override sets its {label} to {own}, where the rules give {derived}");
            let limits = if key == "hit_points_max" { self.broken_hit_point_limits() } else { None };
            if let Some((least, most)) = limits {
                problem += &format!(", and no rolls give less than {least} or more than {most}");
            }
            let call = wording::update(sheet, &format!("derive: [\"{key}\"]"));
            self.add(limits.is_some(), &problem, &format!("{call} to drop it, unless it is meant"));
        }
        Ok(())
    }

    /// The least and the most that its maximum can be, if its override is outside them.
    fn broken_hit_point_limits(&self) -> Option<(i64, i64)> {
        if !self.knows_its_classes() {
            return None;
        }
        let given = self.sheet.overrides.hit_points_max?;
        let constitution = modifier_of(self.build.block.scores[&Ability::Constitution]);
        let gain = |die, face| classes::hit_point_gain(die, Some(face), constitution);
        let first = self.build.classes.first()?.hit_die();
        let least = gain(first, first) + (self.sheet.level() - 1) * gain(first, 1);
        let each = self.build.classes.iter().map(|it| (it.levels.level, gain(it.hit_die(), it.hit_die())));
        let most = each.map(|(level, gain)| level * (gain + MOST_EXTRA_HIT_POINTS)).sum();
        (!(least..=most).contains(&given)).then_some((least, most))
    }

    fn requirements(&mut self, choices: &Choices) {
        let (sheet, build) = (self.sheet, self.build);
        for feature in build.block.features().filter(|feature| !feature.is_gear) {
            let lacking = choices.lacks(feature, feature.level.unwrap_or(sheet.level()), sheet, build);
            if !lacking.is_empty() {
                let problem = format!("{} requires {}", feature.name, lacking.join(" and "));
                self.add(true, &problem, "update_character with other features");
            }
        }
    }

    fn several_classes(&mut self) {
        let unmet = wording::unmet_needs(self.sheet, self.build);
        if !unmet.is_empty() {
            let fix = "update_character with the scores, or with character_class";
            self.add(true, &format!("to have several classes, {unmet}"), fix);
        }
    }

    /// It breaks a rule unless something that is not known here could allow it.
    fn surplus(&mut self, choices: &Choices) {
        let is_sure = !self.build.is_in_doubt();
        for topic in [Topic::Skill, Topic::Expertise, Topic::Feature, Topic::Spell] {
            let names: Vec<String> =
                choices.surplus.iter().filter(|entry| entry.topic == topic).map(|entry| entry.name.clone()).collect();
            if names.is_empty() {
                continue;
            }
            let (list, fix) = match (topic, wording::list_of(topic, self.sheet).0) {
                (Topic::Spell, _) => ("spells", "set_known_spell with forget".to_owned()),
                (_, argument) => (argument, format!("update_character with {argument}")),
            };
            let problem = format!("it has more {list} than it may choose, with no place for {}", some_of(&names));
            self.add(is_sure, &problem, &fix);
        }
        for choice in choices.all.iter().filter(|it| it.topic == Topic::Prepared && it.chosen.len() > it.count) {
            let (has, may) = (choice.chosen.len(), choice.count);
            let problem = format!("it has {has} {} spells ready, and may prepare {may}", choice.asker);
            self.add(is_sure, &problem, "set_known_spell with prepared false");
        }
    }

    fn armor(&mut self) {
        let (sheet, build) = (self.sheet, self.build);
        for armor in build.untrained_armor(sheet) {
            let problem = format!("it is not trained in the {armor} that it wears");
            self.add(!build.is_in_doubt(), &problem, "update_item to take it off");
        }
        let of_first_class = build.parts.iter().filter(|part| part.source.class == Some(0));
        let is_trained = of_first_class.flat_map(|part| &part.grants.armor).any(|kind| *kind != ArmorKind::Shield);
        let has = BaseStats::new(build).armor_class();
        let bare = 10 + modifier_of(build.block.scores[&Ability::Dexterity]);
        if is_trained && build.block.wears.is_empty() && has <= bare && sheet.overrides.armor_class.is_none() {
            self.add(false, &format!("AC {has} counts no armor, though its class wears some"), "add_item_to_character");
        }
    }

    fn attunement(&mut self) -> Result<()> {
        let (sheet, block) = (self.sheet, &self.build.block);
        if sheet.belongings().filter(|item| item.attuned).count() >= self.build.attunements() {
            return Ok(());
        }
        let classes = sheet.classes.iter().map(|class| class.name.as_str());
        let itself = fold(&classes.chain([&*block.kind, &*block.alignment]).collect::<Vec<_>>().join(" "));
        let may = |who: &String| match who.as_str() {
            "anyone" => true,
            "spellcaster" => block.casting.is_some(),
            other => itself.contains(&fold(other)),
        };
        let mut idle = Vec::new();
        for item in sheet.belongings().filter(|item| !item.attuned) {
            if self.catalog.identify(&item.name)?.is_some_and(|it| it.entry.attunement.iter().any(may)) {
                idle.push(item.name.clone());
            }
        }
        if !idle.is_empty() {
            self.add(false, &format!("{} would work if attuned", some_of(&idle)), "update_item with attuned");
        }
        Ok(())
    }
}

fn or_none(parts: Vec<String>) -> String {
    if parts.is_empty() { "none".to_owned() } else { parts.join(", ") }
}
