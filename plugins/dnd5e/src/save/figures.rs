//! Between the numbers that a save has on a sheet and those that the rules derive. Where the two differ, the save's
//! become overrides, so that a sheet keeps every number that it showed.

use dnd5e_rules::content::Roll;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Skill};
use tablehost_sdk::Result;

use super::dndkit::Figures;
use crate::model::{Character, MANY, Overrides, Pairs};
use crate::rules::names;
use crate::sheet::gear::is_shield;
use crate::sheet::{BaseStats, Build, Catalog};

/// The one feature that format 1 added to the checks that a sheet shows.
const HALF_PROFICIENCY: &str = "Jack of All Trades";

/// Of suits, and of shields. Nobody carries more, and each pair is tried.
const MAX_PIECES_TRIED: usize = 8;

pub fn of(sheet: &Character, build: &Build) -> Figures {
    let base_stats = BaseStats::new(build);
    let ability = || build.casting_ability(sheet).map(|ability| ability.name().to_owned());
    Figures {
        armor_class: base_stats.armor_class().clamp(0, MANY),
        speed: base_stats.speed().min(MANY),
        hit_points_max: base_stats.max_hit_points().min(MANY),
        proficiency_bonus: build.block.proficiency_bonus(),
        saving_throw_proficiencies: build.class_saves(sheet),
        spellcasting_ability: sheet.overrides.spellcasting_ability.clone().or_else(ability).filter(|it| !it.is_empty()),
        spell_slots: build.slots(sheet),
    }
}

/// The sheet as JSON, without its classes, its overrides and what it wears if an import would work them out the same.
/// So a dndkit save comes back as it was.
pub fn plainest(sheet: &Character, build: &Build, catalog: Catalog<'_>) -> Result<String> {
    let mut plain = Character { classes: Vec::new(), overrides: Overrides::default(), ..sheet.clone() };
    wear(&mut plain, [None; 2]);
    let (whole, short) = (serde_json::to_string(sheet)?, serde_json::to_string(&plain)?);
    adopt(&mut plain, of(sheet, build), catalog)?;
    Ok(if serde_json::to_string(&plain)? == whole { short } else { whole })
}

/// Makes a sheet that has been read from a save come to the figures that stood on it.
pub fn adopt(sheet: &mut Character, shown: Figures, catalog: Catalog<'_>) -> Result<()> {
    let was_derived = !sheet.classes.is_empty();
    if sheet.classes.iter().map(|class| class.level).sum::<i64>() != sheet.level() {
        sheet.classes = catalog.classes_of_level(&sheet.character_class.name, sheet.level())?;
        let first = &mut sheet.classes[0];
        first.subclass = first.subclass.take().or(sheet.character_class.subclass.clone().filter(|it| !it.is_empty()));
    }
    if !was_derived {
        wear_what_shows(sheet, shown.armor_class, catalog)?;
    }
    let derived = of(sheet, &Build::of(sheet, catalog)?);
    let given = &mut sheet.overrides;
    keep(&mut given.armor_class, shown.armor_class, derived.armor_class);
    keep(&mut given.speed, shown.speed, derived.speed);
    keep(&mut given.hit_points_max, shown.hit_points_max, derived.hit_points_max);
    keep(&mut given.proficiency_bonus, shown.proficiency_bonus, derived.proficiency_bonus);
    keep(&mut given.saving_throws, shown.saving_throw_proficiencies, derived.saving_throw_proficiencies);
    keep(&mut given.spell_slots, shown.spell_slots, derived.spell_slots);
    let [shown, derived] = [shown.spellcasting_ability, derived.spellcasting_ability].map(Option::unwrap_or_default);
    keep(&mut given.spellcasting_ability, shown, derived);
    if !was_derived {
        keep_bonuses(sheet, &Build::of(sheet, catalog)?);
    }
    Ok(())
}

fn keep<T: PartialEq>(given: &mut Option<T>, shown: T, derived: T) {
    if shown != derived {
        *given = Some(shown);
    }
}

/// A save does not say which armor in an inventory is worn. It is the suit and shield that come nearest to the sheet's
/// armor class without passing it, so that loot changes nothing.
fn wear_what_shows(sheet: &mut Character, shown: i64, catalog: Catalog<'_>) -> Result<()> {
    let (mut suits, mut shields) = (vec![None], vec![None]);
    for (index, item) in sheet.inventory.iter().enumerate() {
        let identity = catalog.identify(&item.name)?.filter(|_| item.item_type == "armor");
        if let Some(armor) = identity.as_ref().and_then(|identity| identity.armor()) {
            if is_shield(armor) { &mut shields } else { &mut suits }.push(Some(index));
        }
    }
    let mut best: Option<(i64, [Option<usize>; 2])> = None;
    for suit in suits.iter().take(MAX_PIECES_TRIED) {
        for shield in shields.iter().take(MAX_PIECES_TRIED).filter(|_| suits.len() + shields.len() > 2) {
            wear(sheet, [*suit, *shield]);
            let armor_class = BaseStats::new(&Build::of(sheet, catalog)?).armor_class();
            if armor_class <= shown && best.is_none_or(|(best, _)| armor_class > best) {
                best = Some((armor_class, [*suit, *shield]));
            }
        }
    }
    wear(sheet, best.map_or([None; 2], |(_, pieces)| pieces));
    Ok(())
}

fn wear(sheet: &mut Character, pieces: [Option<usize>; 2]) {
    for (index, item) in sheet.inventory.iter_mut().enumerate() {
        item.worn = pieces.contains(&Some(index));
    }
}

/// A sheet showed its saves, its trained skills, its passive Perception and its initiative.
fn keep_bonuses(sheet: &mut Character, build: &Build) {
    let (base_stats, proficiency) = (BaseStats::new(build), build.block.proficiency_bonus());
    let untrained = if build.block.features().any(|it| it.name == HALF_PROFICIENCY) { proficiency / 2 } else { 0 };
    let saves = build.class_saves(sheet);
    let mut shown = vec![(Roll::Initiative, untrained)];
    for &ability in Ability::ALL {
        let is_trained = saves.iter().any(|name| names::ability(name) == Some(ability));
        shown.push((Roll::Save(Some(ability)), if is_trained { proficiency } else { 0 }));
    }
    for &skill in Skill::ALL {
        if names::has_skill(&sheet.skill_proficiencies, skill) {
            let times = if names::has_skill(&sheet.skill_expertise, skill) { 2 } else { 1 };
            shown.push((Roll::Skill(skill), times * proficiency));
        } else if skill == Skill::Perception {
            shown.push((Roll::Skill(skill), untrained));
        }
    }
    let mut bonuses = Pairs::default();
    for (roll, training) in shown {
        let was = sheet.modifier(roll.ability().unwrap_or_default()) + training;
        let difference = was - base_stats.view().bonus(&base_stats.id, roll).unwrap_or(was);
        if let Ok(difference) = i32::try_from(difference)
            && difference != 0
        {
            bonuses.set(&roll.to_string(), difference);
        }
    }
    sheet.overrides.bonuses = Some(bonuses).filter(|bonuses| !bonuses.is_empty());
}
