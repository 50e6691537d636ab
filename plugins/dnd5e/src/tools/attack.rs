//! A weapon attack, by a character or from a stat block.

use std::rc::Rc;

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{Attack, Feature, Hook, Part, Step, Targeting};
use dnd5e_rules::derive::Action;
use dnd5e_rules::edition::Edition;
use dnd5e_rules::event::What;
use dnd5e_rules::intent::{Aim, Extra, Intent, Swing, Taken};
use dnd5e_rules::map::FEET;
use dnd5e_rules::terms::{Ability, ArmorKind, DamageType, Property};
use dnd5e_rules::world::Id;
use dnd5e_rules::{attacks_of_lunge, leads_to_attack};
use tablehost_sdk::prelude::*;

use super::shots;
use crate::act::Scene;
use crate::act::arguments::RealRoll;
use crate::act::offers::Pending;
use crate::compendium::{french, leading_number, srd, words};
use crate::game::Game;
use crate::rules::damage;
use crate::say::tree;
use crate::sheet::weapons;
use crate::util::merged;

pub const TOOLS: &[Tool] = tools![attack];

/// Make a weapon or natural attack: it rolls, works out advantage, range and cover, and applies all that follows.
/// Spells: cast_spell. Breaths: force_save.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn attack(
    game: &mut Game,
    attacker: Name,
    target: Name,
    /// An item held, a stat block's attack, or "unarmed". Default: the best that reaches.
    weapon: Option<Line>,
    /// The whole Multiattack or Attack action.
    routine: bool,
    /// First move into reach or range.
    approach: bool,
    /// Others who do the same, in turn.
    with: Option<Vec<Name>>,
    /// Then pass the turn.
    end_turn: bool,
    knock_out: bool,
    two_handed: bool,
    off_hand: bool,
    /// Needed only without a map.
    thrown: bool,
    /// Doubled on a critical: "1d6 fire". Or a feature chosen ahead, with its slot: "smite 2".
    extra_damage: Option<Line>,
    /// Magic ammunition, or one that the answer lists.
    choice: Option<Line>,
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
    /// Real dice: each part's sum, without modifiers.
    damage_rolls: Option<Vec<i64>>,
    /// Real dice: the target's d20 against a rider.
    rolls: Option<Vec<RealRoll>>,
) -> Result<Answer> {
    let mut scene = Scene::for_action(game)?;
    let (attacker, target) = (scene.game.find_creature(&attacker)?, scene.game.find_creature(&target)?);
    scene.take_dice(roll, rolls, damage_rolls)?;
    scene.take_roll_options(advantage, disadvantage, bonus)?;
    scene.ends_turn = end_turn;
    let with = scene.game.find_creatures(&with.unwrap_or_default())?;
    ensure!(
        !reaction || (with.is_empty() && !approach),
        "A reaction is one creature's, where it stands. Leave out with and approach."
    );
    let edition = scene.game.edition();
    let extras =
        extra_damage.and_then(Line::non_empty).map(|text| extras(edition, &text)).transpose()?.unwrap_or_default();
    let dice_of = |extra: &Extra| if let Extra::Dice(part) = extra { Some(part.amount.to_string()) } else { None };
    let given_dice: Vec<String> = extras.iter().filter_map(dice_of).collect();
    let (who, victim) = (attacker.clone(), target.clone());
    let (mut weapon, mut choice, mut magic_shot) = (super::text(weapon), super::text(choice), None);
    for text in [&mut choice, &mut weapon] {
        if let Some(found) = text.as_deref().map(|text| shots::find(scene.game, &who, text)).transpose()?.flatten() {
            (*text, magic_shot) = (None, Some(found));
        }
    }
    choice.iter().try_for_each(|choice| shots::check_choice(scene.game, &who, choice))?;
    let mut swing = Swing {
        attacker,
        target,
        two_handed,
        off_hand,
        thrown,
        reaction,
        routine,
        extras,
        choice,
        approach,
        knocks_out: knock_out,
        with,
        ..Swing::default()
    };
    let mut is_routine = routine;
    match weapon {
        Some(name) if is_bare_handed(&scene, &who, &name)? => {
            ensure!(swing.with.is_empty(), "A stat block that has no unarmed strike makes one alone. Leave out with.");
            let aim = Aim { targets: vec![victim.clone()], approach, ..Aim::default() };
            let fists = fists(scene.game.view()?.modifier(&who, Ability::Strength).unwrap_or(0));
            scene.play(Intent::Improvise(Some(who.clone()), Rc::new(fists), aim))?;
        }
        named => {
            named.iter().try_for_each(|name| choose(&scene, &mut swing, name))?;
            magic_shot.map_or(Ok(()), |magic| shots::load(scene.game, &mut swing, magic))?;
            is_routine = swing.routine;
            strike(&mut scene, swing)?;
        }
    }
    warn_of_doubling(&mut scene, &given_dice);
    let weapon = scene.events.iter().rev().find_map(|event| match &event.what {
        What::Attacked(attack) if event.who.as_ref() == Some(&who) => Some(attack.name.to_string()),
        _ => None,
    });
    name_gear(&mut scene, &who, weapon.as_deref().unwrap_or_default(), two_handed)?;
    if !reaction {
        let is_own_turn = scene.game.world.get()?.fight.acting().is_none_or(|acting| *acting == who);
        remind(&mut scene, &who, weapon.as_deref().unwrap_or_default(), is_routine || !is_own_turn)?;
        scene.note_turn(&who)?;
    }
    let mut fields = merged(scene.result_of(&victim)?, json!({"attacker": scene.name(&who)?, "weapon": weapon}));
    let results = scene.results()?;
    // A shot may have been drawn to someone else.
    let is_astray = scene.events.iter().any(|event| matches!(&event.what, What::Attacked(it) if it.target != victim));
    if results.len() > 1 || is_astray {
        fields["results"] = results.into();
    }
    Ok(scene.finish().with_all(fields))
}

/// An opportunity attack straight after the move that gave it takes that move's offer.
fn strike(scene: &mut Scene<'_>, swing: Swing) -> Result<()> {
    if let Some(pending) = Pending::of(scene.game)?
        && swing.reaction
        && !scene.ends_turn
    {
        let mut offers = pending.offers.iter().filter(|offer| offer.hook == Some(Hook::ReachLeft));
        if let Some(offer) = offers.find(|it| it.who == swing.attacker && it.other.as_ref() == Some(&swing.target)) {
            let (who, option, roll_options) = (offer.who.clone(), offer.option.clone(), scene.roll_options.clone());
            return scene.take_offer(pending, Taken { who, option, level: None, roll_options, swing: Some(swing) });
        }
    }
    scene.play(Intent::Attack(swing))
}

/// Dice and named options, in the order given: "smite 2, 1d6 fire".
fn extras(edition: Edition, text: &str) -> Result<Vec<Extra>> {
    let mut extras = Vec::new();
    let spaced = text.to_lowercase().replace(" and ", ",").replace(" plus ", ",");
    for piece in spaced.split([',', ';']).map(str::trim).filter(|piece| !piece.is_empty()) {
        // A plus joins the dice of one part, unless a name stands on either side of it.
        let terms: Vec<&str> = piece.split('+').map(str::trim).collect();
        if !terms.iter().any(|term| option(edition, term).is_some()) {
            extras.extend(damage::parts("extra_damage", piece)?.into_iter().map(Extra::Dice));
            continue;
        }
        for term in terms {
            match option(edition, term) {
                Some(Extra::Option(name, level)) => {
                    let has_dice = term.split([' ', '(', ')']).any(words::is_dice);
                    ensure!(
                        !has_dice,
                        "extra_damage takes dice and then their type, or a feature's name without dice."
                    );
                    let is_twice = extras.iter().any(|it| matches!(it, Extra::Option(own, _) if *own == name));
                    ensure!(
                        !is_twice,
                        "{name} counts once for a hit. To overrule that, give its dice as extra_damage."
                    );
                    extras.push(Extra::Option(name, level));
                }
                _ => extras.extend(damage::parts("extra_damage", term)?.into_iter().map(Extra::Dice)),
            }
        }
    }
    Ok(extras)
}

/// A name, with the level of a slot somewhere after it.
fn option(edition: Edition, term: &str) -> Option<Extra> {
    let name = term.split(|letter: char| letter.is_ascii_digit() || letter == '(').next()?;
    let name = name.trim().trim_end_matches("level").trim().trim_end_matches(" at");
    let level = term[name.len()..].split([' ', '(']).find_map(leading_number);
    let spell = srd::spell(edition, name).filter(|spell| !spell.reactions.is_empty()).map(|spell| spell.name);
    let known = spell.or_else(|| srd::feature(edition, name).map(|feature| feature.name));
    (name.len() > 1).then(|| Extra::Option(known.unwrap_or_else(|| name.to_owned()), level))
}

/// The dice in `extra_damage` may have been meant as a feature that has come by itself.
fn warn_of_doubling(scene: &mut Scene<'_>, given_dice: &[String]) {
    for pair in scene.events.windows(2) {
        if let (What::Triggered(name), What::Rolled(rolled)) = (&pair[0].what, &pair[1].what)
            && given_dice.contains(&rolled.amount.to_string())
        {
            scene
                .lines
                .add(format!("{name} came by itself. If extra_damage was meant as that, undo and leave it out."));
        }
    }
}

fn choose(scene: &Scene<'_>, swing: &mut Swing, text: &str) -> Result<()> {
    let (view, who) = (scene.game.view()?, &swing.attacker);
    let all = view.actions(who);
    let is_attack = |it: &Action| leads_to_attack(&it.feature, &all) || !attacks_of_lunge(it, &all).is_empty();
    if view.creature(who).is_character() && view.creature(who).form().is_none() {
        let attacks: Vec<&str> = all.iter().filter(|it| is_attack(it)).map(|it| it.feature.name.as_str()).collect();
        let text = french::as_listed(text, &attacks);
        let granted = all.iter().find(|it| {
            (it.granted_by.is_some() || it.feature.level.is_some())
                && it.feature.is_attack()
                && names::same(&it.feature.name, text)
        });
        swing.action = Some(match granted {
            Some(action) => action.feature.name.clone(),
            None => {
                scene.game.build(who)?.find_weapon(scene.game.characters.get(&who.0)?, scene.game.catalog(), text)?
            }
        });
    } else if all.iter().any(is_attack) {
        let action = scene.find_action(who, text, "attack", &is_attack)?;
        if action.feature.routines.is_empty() {
            let name = &action.feature.name;
            let is_in_routine =
                swing.routine && all.iter().flat_map(|it| &it.feature.routines).any(|it| it.contains(name));
            ensure!(
                is_in_routine || is_attack(&action),
                "{name} is not an attack: use force_save with source and action."
            );
            swing.action = Some(name.clone());
        } else {
            swing.routine = true;
        }
    }
    Ok(())
}

/// Whether a stat block strikes unarmed, and has no such attack of its own.
fn is_bare_handed(scene: &Scene<'_>, who: &Id, text: &str) -> Result<bool> {
    let (view, unarmed) = (scene.game.view()?, weapons::unarmed().name);
    let is_own = |action: &Action| action.feature.name == unarmed || names::same(&action.feature.name, text);
    Ok((weapons::is_unarmed(text) || french::is_name_of(text, &unarmed)) && !view.actions(who).iter().any(is_own))
}

fn fists(strength: i64) -> Feature {
    let damage =
        Part { amount: (&Amount::constant((1 + strength).max(0))).into(), kind: Some(DamageType::Bludgeoning) };
    let attack = Attack { bonus: Some(strength.into()), hit: vec![Step::Damage(damage)], ..Attack::default() };
    let target = Some(Box::new(Targeting { reach: Some(FEET), ..Targeting::default() }));
    Feature { target, steps: vec![Step::Attack(Box::new(attack))], ..weapons::unarmed() }
}

/// Names what a character's other gear means for an attack with this weapon.
fn name_gear(scene: &mut Scene<'_>, who: &Id, weapon: &str, two_handed: bool) -> Result<()> {
    let view = scene.game.view()?;
    if !view.creature(who).is_character() || view.creature(who).form().is_some() {
        return Ok(());
    }
    let Some(Action { feature, .. }) = view.action(who, weapon) else { return Ok(()) };
    let (sheet, has) = (scene.game.characters.get(&who.0)?, |property| feature.properties.contains(&property));
    if (two_handed || has(Property::TwoHanded)) && view.own_block(who).wears.contains(&ArmorKind::Shield) {
        scene.lines.add(format!(
            "This attack takes two hands, and {} holds a shield, which still counts for AC. update_item takes it off.",
            sheet.name
        ));
    }
    let remarks = shots::remarks(scene, who, weapon)?;
    scene.lines.0.extend(remarks);
    Ok(())
}

fn remind(scene: &mut Scene<'_>, who: &Id, weapon: &str, is_routine: bool) -> Result<()> {
    let view = scene.game.view()?;
    if let Ok(sheet) = scene.game.characters.get(&who.0) {
        if view.creature(who).form().is_none()
            && !weapon.is_empty()
            && !scene.game.build(who)?.is_proficient_with(sheet, scene.game.catalog(), weapon)
        {
            scene.lines.add(format!("{} is not proficient with it.", sheet.name));
        }
    } else if let Some(feature) = view.block(who).actions.iter().find(|it| !it.routines.is_empty() && !is_routine) {
        scene.lines.add(format!("It has {}: routine makes all of it.", tree::brief(feature)));
    }
    Ok(())
}
