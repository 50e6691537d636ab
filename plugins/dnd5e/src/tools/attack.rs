//! A weapon attack, by a character or from a stat block.

use tablehost_sdk::dice::Mode;
use tablehost_sdk::prelude::*;

use crate::act::dice::RealRoll;
use crate::act::{Actor, Power, Scene, Swing};
use crate::game::Game;
use crate::lore::block::Action;
use crate::lore::leading_number;
use crate::lore::weapons::{self, Grip, Weapon};
use crate::model::Character;
use crate::rules::amount::Amount;
use crate::rules::damage::Part;
use crate::rules::effect::{Effect, Flag};
use crate::rules::map::FEET;
use crate::say::party;

pub const TOOLS: &[Tool] = tools![attack];

/// Folded names for a blow with no weapon.
const UNARMED: [&str; 6] = ["unarmed", "unarmed strike", "fist", "fists", "punch", "mains nues"];

/// An attack, ready to be rolled.
struct Armed {
    power: Power,
    /// The action's own text, and what it cost.
    text: String,
    cost: String,
    /// A finesse or ranged weapon.
    suits_sneak_attack: bool,
}

/// Make one weapon or natural attack: it rolls, works out advantage, range and cover, and applies damage, resistances
/// and riders. Call once for each attack of a Multiattack. Spells: cast_spell. Breaths: force_save.
#[tool(presets("5e-play"))]
fn attack(
    game: &mut Game,
    attacker: Name,
    target: Name,
    /// An item held, a stat block's attack, or "unarmed". Default: the best that reaches.
    weapon: Option<Line>,
    two_handed: bool,
    off_hand: bool,
    /// Needed only without a map.
    thrown: bool,
    /// Doubled on a critical: "1d6 fire", "sneak attack", or "smite 2", which spends that slot on a hit.
    extra_damage: Option<Line>,
    /// An opportunity attack: it spends the reaction.
    reaction: bool,
    /// Only for a cause that is not a condition or on the map.
    advantage: bool,
    disadvantage: bool,
    /// To hit: "2", "1d4".
    bonus: Option<Line>,
    /// Real dice: the d20's face.
    #[arg(min = 1, max = 20)]
    roll: Option<i64>,
    /// Real dice: the sum of the faces for each damage part, without modifiers.
    damage_rolls: Option<Vec<i64>>,
    /// Real dice: the target's d20 against a rider.
    rolls: Option<Vec<RealRoll>>,
) -> Result<Answer> {
    let mut scene = Scene::for_action(game)?;
    let (attacker, target) = (scene.find(&attacker)?, scene.find(&target)?);
    scene.require_able(&attacker)?;
    scene.take_dice(roll, rolls, damage_rolls)?;
    scene.take_odds(advantage, disadvantage, bonus)?;
    let (weapon, grip) = (weapon.and_then(Line::non_empty), Grip { two_handed, off_hand });
    let mut swing = Swing { thrown, is_opportunity: reaction, ..Swing::default() };
    let feet = if reaction { Some(FEET) } else { scene.feet_between(&attacker, &target)? };
    let Armed { power, text, mut cost, suits_sneak_attack } = match scene.creature(&attacker)?.sheet {
        Some(sheet) => from_sheet(&scene, &attacker, sheet, weapon.as_deref(), grip, feet, &mut swing)?,
        None => from_block(&mut scene, &attacker, weapon.as_deref(), grip, feet, thrown)?,
    };
    let rogue = scene.creature(&attacker)?.sheet.map_or(0, |sheet| sheet.level_as("rogue"));
    let sneak_dice = Amount::of((rogue + 1) / 2, 6);
    let mut smite = None;
    if let Some(extra) = extra_damage.and_then(Line::non_empty) {
        let mut extra = extra.to_lowercase();
        if let Some(level) = extra.trim_start_matches("divine ").strip_prefix("smite") {
            let level = level.split(' ').find_map(leading_number).unwrap_or(1);
            (smite, extra) = (Some(level), format!("{} radiant", smite_dice(&scene, &attacker, &target, level)?));
        }
        ensure!(rogue > 0 || !extra.contains("sneak"), "{} is no rogue. Give extra_damage as dice.", attacker.name);
        let extra = extra.replace("sneak attack", "sneak").replace("sneak", &sneak_dice.to_string());
        swing.extra = Part::parse_all("extra_damage", &extra)?;
    }
    if reaction {
        cost += &scene.spend_reaction(&attacker)?;
    }
    if let Some(reach) = power
        .effect
        .reach
        .filter(|_| attacker.place.is_some() && !thrown && feet.is_none_or(|feet| Some(feet) <= power.effect.reach))
        && scene.creature(&attacker)?.sheet.is_some()
    {
        scene.fighter_mut(&attacker)?.reach = reach;
    }

    swing.opening = format!("{} attacks {} with {}", attacker.name, target.name, power.name);
    let (has_extra, is_flanked) = (!swing.extra.is_empty(), scene.is_flanked(&attacker, &target)?);
    let struck = scene.strike(&attacker, &target, &power, swing)?;
    if struck.hit {
        scene.leave_to_game_master(&power, &text);
        let slots = scene.sheet_mut(&attacker)?.zip(smite).and_then(|(sheet, level)| sheet.spend_slot(level));
        cost.extend(slots.map(|slots| format!(" Level {} slots: {} of {} left.", slots.level, slots.left, slots.max)));
    }
    let is_standing = !scene.creature(&target)?.is_down();
    let proviso = match (struck.mode, is_flanked) {
        _ if rogue == 0 || has_extra || !suits_sneak_attack || !struck.hit || !is_standing => None,
        (Mode::Advantage, _) | (Mode::Normal, Some(true)) => Some(""),
        (Mode::Normal, None) => Some(" if an ally is within 5 ft of the target"),
        _ => None,
    };
    scene.lines.0.extend(proviso.map(|proviso| {
        format!("Sneak Attack applies{proviso}, once a turn: {sneak_dice} more, twice that on a critical. To add it, undo and repeat with the same roll and extra_damage \"sneak attack\".")
    }));
    scene.lines.add(cost.trim().to_owned());
    if !reaction && !cost.contains("legendary") {
        remind_of_stat_block(&mut scene, &attacker, is_flanked)?;
        scene.note_turn(&attacker)?;
    }
    let mut results = scene.results()?;
    let fields = crate::views::merged(results.remove(0), json!({"attacker": attacker.name, "weapon": power.name}));
    Ok(scene.finish()?.with_all(fields))
}

fn smite_dice(scene: &Scene<'_>, attacker: &Actor, target: &Actor, level: i64) -> Result<Amount> {
    let paladin = scene.creature(attacker)?.sheet.filter(|sheet| sheet.level_as("paladin") >= 2);
    let Some(sheet) = paladin else { refuse!("{} has no Divine Smite. Give extra_damage as dice.", attacker.name) };
    ensure!(
        sheet.slots_of(level).is_some_and(|slots| slots.left > 0),
        "No level {level} slot is left. {}",
        party::slots_left(sheet)
    );
    let is_unholy = scene.is_of_type(target, "undead/fiend")? == Some(true);
    Ok(Amount::of(1 + level.min(4) + i64::from(is_unholy), 8))
}

fn remind_of_stat_block(scene: &mut Scene<'_>, attacker: &Actor, is_flanked: Option<bool>) -> Result<()> {
    let block = scene.block(attacker)?;
    if let Some(routine) = block.all_actions().into_iter().find(|action| action.name == "Multiattack") {
        scene
            .lines
            .field("Its Multiattack", &if routine.text.is_empty() { routine.effect().left } else { routine.text });
    }
    if is_flanked.is_none() && block.has_trait("Pack Tactics") {
        scene.lines.add("It has Pack Tactics, which only a map can show.".to_owned());
    }
    Ok(())
}

/// Higher is likelier: one that reaches, without a penalty, and then the one that deals the most.
fn merit(effect: &Effect, feet: Option<i64>, thrown: bool) -> (u8, i64) {
    let in_reach = effect.reach.filter(|_| !thrown).map(|reach| feet.is_none_or(|feet| feet <= reach));
    let fit = match (in_reach, effect.range, feet) {
        (Some(true), ..) | (None, Some(_), None) => 2,
        (_, Some((normal, _)), Some(feet)) if feet > FEET && feet <= normal => 2,
        (_, Some((_, long)), Some(feet)) if feet <= long => 1,
        _ => 0,
    };
    let damage: i64 = effect.first.damage.iter().map(|part| part.amount.weight()).sum();
    (fit, damage * (8 + effect.to_hit.unwrap_or(0)))
}

fn from_sheet(
    scene: &Scene<'_>,
    attacker: &Actor,
    sheet: &Character,
    named: Option<&str>,
    grip: Grip,
    feet: Option<i64>,
    swing: &mut Swing,
) -> Result<Armed> {
    let weapon = match named {
        Some(name) if UNARMED.contains(&&*names::fold(name)) => Weapon::unarmed(),
        Some(name) => named_weapon(sheet, name)?,
        None => {
            let in_hand = |weapon: &Weapon| {
                sheet.equipment.iter().any(|(_, it)| it.as_ref().is_some_and(|it| it.name == weapon.name))
            };
            let rank = |weapon: &Weapon| {
                let (fit, worth) = merit(&weapon.effect(sheet, grip), feet, swing.thrown);
                (
                    fit > 0,
                    weapon.name != Weapon::unarmed().name || sheet.level_as("monk") > 0,
                    fit,
                    in_hand(weapon) != grip.off_hand,
                    worth,
                )
            };
            sheet.weapons()?.into_iter().rev().max_by_key(rank).unwrap_or_else(Weapon::unarmed)
        }
    };
    let mut effect = weapon.effect(sheet, grip);
    let is_melee = effect.reach.is_some_and(|reach| !swing.thrown && feet.is_none_or(|feet| feet <= reach));
    if is_melee && weapon.uses_strength(sheet) && scene.is_marked(attacker, Flag::Raging)?.is_some() {
        let fury = 2 + [9, 16].iter().filter(|from| sheet.level() >= **from).count() as i64;
        effect.first.damage.iter_mut().take(1).for_each(|part| part.amount.constant += fury);
    }
    swing.keenness = [("superior critical", 2), ("improved critical", 1)]
        .iter()
        .find(|it| sheet.has_feature(it.0))
        .map_or(0, |it| it.1);
    let is_small = sheet.is_of_race(&["halfling", "halfelin", "halfeline", "gnome"]);
    swing.odds.worse(is_small && weapon.has("heavy"), "a heavy weapon in small hands");
    let cost =
        if weapon.is_known_to(sheet) { String::new() } else { format!("{} is not proficient with it.", sheet.name) };
    let suits_sneak_attack = weapon.has("finesse") || weapon.is_ranged();
    let power =
        Power { name: weapon.name, source: Some(attacker.clone()), effect, nature: weapon.nature, ..Power::default() };
    Ok(Armed { power, text: String::new(), cost, suits_sneak_attack })
}

fn named_weapon(sheet: &Character, name: &str) -> Result<Weapon> {
    let held: Vec<_> = sheet.belongings().collect();
    if let Some(index) = names::whole(name, &held.iter().map(|item| item.name.as_str()).collect::<Vec<_>>()) {
        return match Weapon::of(held[index])? {
            Some(weapon) => Ok(weapon),
            None => refuse!(
                "Nothing says what damage {name} deals. Add it again with a description such as \"1d8 slashing\"."
            ),
        };
    }
    let is_spell = sheet.spells_known.iter().any(|spell| names::fold(&spell.name) == names::fold(name));
    ensure!(!is_spell, "{name} is a spell: use cast_spell.");
    let mut weapons = sheet.weapons()?;
    let listed: Vec<&str> = weapons.iter().map(|weapon| weapon.name.as_str()).collect();
    // "Light crossbow" is also "Crossbow, light" and "Arbalète légère".
    let kind = |name: &str| weapons::entry_for(name).ok().flatten().map(|entry| entry.get("name").to_owned());
    let same_kind = || listed.iter().position(|own| kind(own).is_some_and(|own| Some(own) == kind(name)));
    let index = names::find(&format!("weapon of {}", sheet.name), name, &listed)
        .or_else(|error| same_kind().filter(|_| !name.contains('+')).ok_or(error))?;
    Ok(weapons.swap_remove(index))
}

fn from_block(
    scene: &mut Scene<'_>,
    attacker: &Actor,
    named: Option<&str>,
    grip: Grip,
    feet: Option<i64>,
    thrown: bool,
) -> Result<Armed> {
    let is_attack = |action: &Action| action.effect().is_attack() || !action.effect().same_as.is_empty();
    let (block, combatant) = (scene.block(attacker)?, scene.creature(attacker)?.combatant);
    let (own_reach, is_bloodied) = (
        block.fields().number("reach").unwrap_or(FEET),
        combatant.hit_points.map(|now| 2 * now) <= combatant.hit_points_max,
    );
    let complete = |name: &str, effect: &mut Effect| {
        if effect.reach.is_none() && effect.range.is_none() {
            // A typed "Longbow +4, 1d8+2" has the range of any longbow.
            let entry = weapons::entry_for(name).ok().flatten().unwrap_or_default();
            effect.range = Effect::parse(&format!("range {}", entry.get("range"))).range;
            let longer = if entry.get("properties").contains("reach") { FEET } else { 0 };
            effect.reach = (!entry.get("type").contains("ranged")).then_some(own_reach + longer);
        }
    };
    let mut attacks = block.all_actions();
    attacks.retain(|action| action.effect().is_attack());
    let action = match named {
        Some(name)
            if UNARMED.contains(&&*names::fold(name)) && attacks.iter().all(|it| it.name != "Unarmed Strike") =>
        {
            let strength = scene.modifier(attacker, crate::rules::abilities::Ability::Strength)?.unwrap_or(0);
            let clauses = format!("{strength:+} to hit, {} bludgeoning", (1 + strength).max(0));
            Action { name: "Unarmed Strike".into(), clauses, ..Action::default() }
        }
        _ if attacks.is_empty() => refuse!(
            "{} has no attack recorded. Give its stat block one with save_monster: actions \"Bite +5, 2d6+3 piercing\".",
            attacker.name
        ),
        Some(name) => scene.find_action(attacker, name, "attack", &is_attack)?,
        None => {
            let rank = |action: &Action| {
                let mut effect = action.effect();
                complete(&action.name, &mut effect);
                let is_free = effect.legendary_cost.is_none() && combatant.uses_spent.get(&action.name).is_none();
                (is_free, merit(&effect, feet, thrown).0)
            };
            attacks.into_iter().rev().max_by_key(rank).unwrap_or_default()
        }
    };
    if !is_attack(&action) {
        let routine = if action.text.is_empty() { action.effect().left } else { action.text.clone() };
        ensure!(
            action.name != "Multiattack",
            "A Multiattack is one call for each attack: {}.",
            routine.trim_end_matches('.')
        );
        refuse!("{} is not an attack: use force_save with source and action.", action.name);
    }
    let (mut power, cost) = scene.use_action(attacker, &action)?;
    let effect = &mut power.effect;
    complete(&action.name, effect);
    let other =
        effect.two_handed.clone().filter(|_| grip.two_handed).or(effect.bloodied.clone().filter(|_| is_bloodied));
    if let Some((first, other)) = effect.first.damage.first_mut().zip(other) {
        first.amount = other;
    }
    Ok(Armed { power, text: action.text, cost, suits_sneak_attack: false })
}
