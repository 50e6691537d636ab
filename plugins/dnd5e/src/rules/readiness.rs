//! What is wrong with a sheet, or probably missing from it, before play.

use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Ability;

use crate::model::Character;
use crate::sheet::Build;

pub struct Finding {
    /// It breaks a rule, and is not merely unusual.
    pub breaks_rule: bool,
    pub subject: String,
    pub problem: String,
    /// The tool that mends it, and how.
    pub fix: &'static str,
}

impl Finding {
    pub fn broken(subject: &str, problem: &str, fix: &'static str) -> Self {
        Self { breaks_rule: true, subject: subject.to_owned(), problem: problem.to_owned(), fix }
    }

    pub fn likely(subject: &str, problem: &str, fix: &'static str) -> Self {
        Self { breaks_rule: false, ..Self::broken(subject, problem, fix) }
    }
}

pub fn review(sheet: &Character, build: &Build) -> Vec<Finding> {
    let (name, mut findings) = (&sheet.name, Vec::new());
    for class in build.classes.iter().filter(|class| class.rules.is_none()) {
        let problem = format!("the class {} is unknown, so it gives no saves or spell slots", class.levels.name);
        findings.push(Finding::broken(name, &problem, "update_character with character_class, or save_homebrew"));
    }
    if sheet.player().is_none() {
        findings.push(Finding::likely(name, "nobody plays it", "update_character with player_name"));
    }
    let unset: Vec<String> =
        Ability::ALL.iter().filter(|one| sheet.score(**one) == 10).map(|one| one.short()).collect();
    if unset.len() >= 3 {
        let problem = format!("{} are still at 10", unset.join(", "));
        findings.push(Finding::likely(name, &problem, "update_character with the scores"));
    }
    if sheet.skill_proficiencies.is_empty() {
        findings.push(Finding::likely(name, "it has no skills", "update_character with skills"));
    }
    if !sheet.belongings().any(|item| item.item_type == "weapon") {
        findings.push(Finding::likely(name, "it has no weapon", "add_item_to_character with item_type weapon"));
    }
    if !build.slots(sheet).is_empty() && sheet.spells_known.is_empty() {
        findings.push(Finding::broken(name, "it has spell slots but knows no spell", "set_known_spell"));
    }
    findings
}
