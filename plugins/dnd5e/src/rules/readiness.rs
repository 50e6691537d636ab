//! What is wrong with a sheet, or probably missing from it, before play.

use dnd5e_rules::content::Class;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Ability;

use super::classes;
use crate::model::Character;

/// The most that feats and race add to each level's hit points.
const MOST_EXTRA_HIT_POINTS: i64 = 3;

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

pub fn review(sheet: &Character) -> Vec<Finding> {
    let name = &sheet.name;
    let mut findings = match &sheet.class() {
        Some(class) => {
            [hit_points(sheet, class), armor(sheet, class), expertise(sheet, class)].into_iter().flatten().collect()
        }
        None => vec![Finding::broken(
            name,
            &format!("the class {} is unknown, so it gives no saves or spell slots", sheet.character_class.name),
            "remove_from_campaign, then create_character with a 5e class",
        )],
    };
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
    if !sheet.slot_counts().is_empty() && sheet.spells_known.is_empty() {
        findings.push(Finding::broken(name, "it has spell slots but knows no spell", "set_known_spell"));
    }
    findings
}

fn hit_points(sheet: &Character, class: &Class) -> Option<Finding> {
    let (die, constitution, level) = (class.hit_die, sheet.modifier(Ability::Constitution), sheet.level());
    let least = classes::hit_points(die, Some(1), constitution, level);
    let most = level * (die + constitution + MOST_EXTRA_HIT_POINTS);
    let average = classes::hit_points(die, None, constitution, level);
    let max = sheet.hit_points_max;
    (!(least..=most).contains(&max)).then(|| {
        let problem = format!("{max} max HP is outside {least} to {most} for level {level} (the average is {average})");
        Finding::broken(&sheet.name, &problem, "update_character with hit_points_max")
    })
}

fn armor(sheet: &Character, class: &Class) -> Option<Finding> {
    const FIX: &str = "update_character with armor_class";
    let (has, bare) = (sheet.armor_class, 10 + sheet.modifier(Ability::Dexterity));
    let Some((second, _)) = class.unarmored else {
        let problem = format!("AC {has} counts no armor, though its class wears some");
        return (class.wears_armor && has <= bare).then(|| Finding::likely(&sheet.name, &problem, FIX));
    };
    let least = bare + sheet.modifier(second);
    let problem =
        format!("AC {has} is under the {least} that its class gives without armor (with DEX and {})", second.short());
    (has < least).then(|| Finding::broken(&sheet.name, &problem, FIX))
}

fn expertise(sheet: &Character, class: &Class) -> Option<Finding> {
    let (has, due) = (sheet.skill_expertise.len(), classes::expertise(class, sheet.level()));
    let problem = format!("it has expertise in {has} skills, and {due} are due");
    (has < due).then(|| Finding::likely(&sheet.name, &problem, "update_character with expertise"))
}
