//! Rolls and damage, in words, with every die and every cause.

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::Roll;
use dnd5e_rules::derive::{Blindness, View};
use dnd5e_rules::event::{
    AdjustedDamage, Adjustment, Attacked, Cause, D20, Damaged, Purpose, Rerolled, Rethrow, Rolled, Tested,
};
use dnd5e_rules::map::sight::Cover;

use crate::text::secret;

pub fn attacked(view: View<'_>, attacker: &str, attack: &Attacked) -> String {
    let target = &view.creature(&attack.target).name;
    let opening = match attack.missile {
        Some(number) => format!("Ray {number} at {target}"),
        None if attack.is_spell => format!("Attack on {target}"),
        None => format!(
            "{attacker} attacks {target} with {}{}{}",
            attack.name,
            attack.ammunition.as_ref().map(|name| format!(" and {name}")).unwrap_or_default(),
            if attack.is_thrown { ", thrown" } else { "" }
        ),
    };
    let cause = |(name, bonus): &(String, Option<i64>)| bonus.map_or(name.clone(), |bonus| format!("{name} {bonus:+}"));
    let causes: Vec<String> = attack.armor.causes.iter().map(cause).chain(cover(attack.cover)).collect();
    let causes = if causes.is_empty() { String::new() } else { format!(" ({})", causes.join(", ")) };
    let verdict = match &attack.critical_by {
        Some(cause) => format!("a critical hit (target {cause})"),
        None if attack.decoy == Some(true) => "a hit on a decoy".to_owned(),
        None if attack.decoy == Some(false) => "a miss on a decoy".to_owned(),
        None if attack.is_critical => "a critical hit".to_owned(),
        None if attack.is_hit => "a hit".to_owned(),
        None if attack.roll.face == 1 => "a natural 1, a miss".to_owned(),
        None => "a miss".to_owned(),
    };
    let armor = format!("AC {}{causes}", attack.armor.total);
    let armor = if view.creature(&attack.target).is_party() { armor } else { secret(&armor) };
    format!("{opening}{} against {armor}: {verdict}.", d20(view, &attack.roll))
}

pub fn tested(view: View<'_>, who: &str, tested: &Tested) -> String {
    let mut text = format!("{who}, {}", label(tested.kind));
    match &tested.against {
        Some(spell) if tested.kind == Roll::Concentration => text += &format!(" (CON save) to keep {spell}"),
        Some(name) if !tested.is_main || tested.kind.is_check() => text += &format!(" against {name}"),
        _ => {}
    }
    text.extend(tested.dc.map(|dc| format!(", DC {dc}")));
    text.extend(cover(tested.cover).map(|cover| format!(", with {cover}")));
    match (&tested.roll, &tested.fails_by) {
        (Some(roll), _) => text += &d20(view, roll),
        (None, Some(cause)) if tested.is_success == Some(true) => text += &format!(": no roll, by {cause}"),
        (None, cause) => text += &format!(": no roll, as it is {}", cause.as_deref().unwrap_or("willing")),
    }
    text += tested.is_success.map_or(".", |success| if success { ", a success." } else { ", a failure." });
    text + if tested.has_scores { "" } else { " It has no scores recorded." }
}

pub fn label(roll: Roll) -> String {
    match roll {
        Roll::Initiative => "Initiative".to_owned(),
        Roll::DeathSave => "Death save".to_owned(),
        Roll::Concentration => "Concentration".to_owned(),
        other => other.to_string(),
    }
}

/// " with advantage (hidden): d20 [4, 17]+5 = 22".
pub fn d20(view: View<'_>, roll: &D20) -> String {
    let [better, worse] = [&roll.better, &roll.worse].map(|causes| {
        let mut words: Vec<String> = causes.iter().map(|one| cause(view, one)).collect();
        words.dedup();
        words.join(", ")
    });
    let advantage = match (better.is_empty(), worse.is_empty()) {
        (true, true) => String::new(),
        (false, true) => format!(" with advantage ({better})"),
        (true, false) => format!(" with disadvantage ({worse})"),
        (false, false) => format!(" (cancelling out: {better} against {worse})"),
    };
    let extra =
        |(name, value): &(String, i64)| format!(" {value:+} ({})", if name.is_empty() { "bonus" } else { name });
    let extras: String = roll.extras.iter().map(extra).collect();
    format!("{advantage}: d20 {}{:+}{extras} = {}", faces(&roll.faces, roll.is_real), roll.modifier, roll.total)
}

/// "2d6 [3, 5]+2 = 10 fire." Empty for a flat amount other than damage, whose result is told anyway.
pub fn rolled(rolled: &Rolled, is_named: bool) -> String {
    let Rolled { name, purpose, amount, kind, total, .. } = rolled;
    if amount.dice.is_empty() && *purpose != Purpose::Damage {
        return String::new();
    }
    let what = match (purpose, kind) {
        (Purpose::Damage, Some(kind)) => format!(" {kind}"),
        (Purpose::Other, _) => String::new(),
        _ => format!(" {purpose}"),
    };
    let name = if is_named { format!("{name}: ") } else { String::new() };
    if amount.dice.is_empty() {
        return format!("{name}{total}{what}.");
    }
    let constant = if amount.constant == 0 { String::new() } else { format!("{:+}", amount.constant) };
    let dice = Amount { constant: 0, ..amount.clone() };
    let total = if dice.most() < 0 { *total } else { *total.max(&0) };
    format!("{name}{dice} {}{constant} = {total}{what}.", faces(&rolled.faces, rolled.is_real))
}

pub fn rerolled(Rerolled { way, by, faces }: &Rerolled) -> String {
    let Some((first, second)) = faces.first() else {
        let rule = match way {
            Rethrow::Again | Rethrow::Twice => "lets real dice be rolled again",
            Rethrow::Raised => "raises the low faces of real dice",
            Rethrow::Exploded => "adds a die for each highest face of real dice",
        };
        return format!("{by} {rule}. These are taken as they stand.");
    };
    let each = |tell: fn(&(i64, i64)) -> String| faces.iter().map(tell).collect::<Vec<_>>().join(", ");
    match way {
        Rethrow::Again => format!("{by} rolls again: {}.", each(|(before, after)| format!("{before} to {after}"))),
        Rethrow::Raised => format!("{by} raises {}.", each(|(before, after)| format!("{before} to {after}"))),
        Rethrow::Twice => format!("{by} rolls {second} as well, and keeps {}.", first.max(second)),
        Rethrow::Exploded => format!("Its highest faces add {}.", each(|(_, added)| added.to_string())),
    }
}

/// "6 damage (13 fire, halved to 6)."
pub fn damage(damaged: &Damaged) -> String {
    if damaged.parts.iter().all(|part| part.steps.is_empty()) {
        // The model has just said the amount, or the roll of its one part has.
        return if damaged.is_told || damaged.rolls == 1 {
            String::new()
        } else {
            format!("{} damage.", damaged.total)
        };
    }
    format!("{} damage ({}).", damaged.total, damaged.parts.iter().map(adjusted).collect::<Vec<_>>().join("; "))
}

fn adjusted(part: &AdjustedDamage) -> String {
    let mut text = part.kind.map_or(part.rolled.to_string(), |kind| format!("{} {kind}", part.rolled));
    for (adjustment, left) in &part.steps {
        text += &match adjustment {
            Adjustment::Halved | Adjustment::Reduced | Adjustment::Resisted => format!(", {adjustment} to {left}"),
            Adjustment::Immune | Adjustment::Absorbed => format!(", {adjustment}"),
            Adjustment::Least => format!(", raised to {left}"),
            Adjustment::Vulnerable => format!(", vulnerable so {left}"),
            Adjustment::Uncertain => ", with a defense that sometimes holds, which is not applied".to_owned(),
            Adjustment::NoAttack => {
                ", taken whole as it is no attack: for a weapon's, give damage_type \"nonmagical\" and the type"
                    .to_owned()
            }
        };
    }
    text
}

fn cover(cover: Cover) -> Option<String> {
    (cover != Cover::None).then(|| format!("{cover} cover {:+}", cover.bonus()))
}

fn faces(faces: &[i64], is_real: bool) -> String {
    let faces: Vec<String> = faces.iter().map(i64::to_string).collect();
    format!("[{}{}]", faces.join(", "), if is_real { ", real dice" } else { "" })
}

fn cause(view: View<'_>, cause: &Cause) -> String {
    match cause {
        Cause::Given => "given".to_owned(),
        Cause::Own(name) => name.clone(),
        Cause::Target(name) => format!("target {name}"),
        Cause::Unseen(Blindness::Hidden) => "hidden".to_owned(),
        Cause::Unseen(Blindness::Invisible) => "invisible".to_owned(),
        Cause::Unseen(Blindness::Blinded) => "target blinded".to_owned(),
        Cause::Unseen(Blindness::Obscured(zone)) => format!("unseen in {zone}"),
        Cause::CannotSee(Blindness::Hidden) => "target hidden".to_owned(),
        Cause::CannotSee(Blindness::Invisible) => "target invisible".to_owned(),
        Cause::CannotSee(Blindness::Blinded) => "blinded".to_owned(),
        Cause::CannotSee(Blindness::Obscured(zone)) => format!("target unseen in {zone}"),
        Cause::Surprised => "surprised".to_owned(),
        Cause::LongRange => "long range".to_owned(),
        Cause::FoeBeside(foe) => format!("{} is within 5 ft", view.creature(foe).name),
    }
}
