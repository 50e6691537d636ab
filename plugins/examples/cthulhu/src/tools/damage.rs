//! Damage to an investigator.

use tablehost_sdk::prelude::*;

use super::plain_roll;
use crate::memory::LastCheck;
use crate::party::Party;
use crate::roller::{Ask, from_dice, rolling};
use crate::rules::amount::Amount;
use crate::rules::wounds::{Body, State};
use crate::sheet::{Condition, Pool, Sheet};

/// Roll one blow's damage and take it from an investigator. Records a major wound, rolls CON to stay conscious, and
/// says if they are dying or dead. Call it once for each blow. To heal, use coc_adjust.
#[tool]
pub fn coc_damage(
    party: &Party,
    /// The investigator who is hurt.
    who: Name,
    /// A number or a sum of dice, with any damage bonus written out: "1d6+1d4".
    damage: Line,
    /// Taken off the damage.
    #[arg(min = 0, default = 0)]
    armor: i64,
    /// Hide the dice. The player still sees the sheet change.
    secret: bool,
    /// The total of real dice, before armor.
    #[arg(min = 0)]
    rolled: Option<i64>,
    #[arg(min = 1, max = 100)] rolled_con: Option<i64>,
) -> Result<Answer> {
    let Some(amount) = Amount::parse(&damage) else {
        refuse!("damage must be a number or a sum of up to 100 dice, like \"1d6+1d4+2\", not \"{damage}\".");
    };
    let sheet = party.find(&who)?;
    let (who, body, con) = (&sheet.name, body_of(&sheet)?, sheet.skill("CON")?.value);
    rolling(&party.api, secret, |roller| {
        let total = roller.amount(&Ask { who, purpose: "Damage taken", argument: "rolled" }, &amount, rolled)?;
        let damage = (total - armor).max(0);
        let how = from_dice(&amount, rolled);
        let how = if armor > 0 { format!(", from {total}{how} less {armor} armor") } else { how };
        if damage == 0 {
            return Ok(Answer::new(format!("{who} takes no damage{how}.")).with("damage", 0));
        }
        let con_roll =
            body.calls_for_con(damage).then(|| plain_roll(roller, who, ("CON", con), ("rolled_con", rolled_con)));
        let con_roll = con_roll.transpose()?;
        let faints = con_roll.as_ref().is_some_and(|(level, _)| !level.is_success());

        let (sheet, before) = party.change(&sheet, |sheet| take(sheet, damage, faints))?;
        let (left, state) = (sheet.points(Pool::HitPoints)?, before.state_after(damage, faints));
        let mut lines = vec![format!("{who} takes {damage} damage{how}: {} to {left} hit points.", before.hit_points)];
        if before.is_major(damage) {
            lines.push("A major wound: they fall.".to_owned());
        }
        if let Some((_, line)) = con_roll {
            LastCheck::forget(&sheet)?;
            lines.push(line);
        }
        lines.push(told(state).to_owned());
        let answer = Answer::new(lines.join("\n")).with("damage", damage).with("hit_points", left);
        let answer = answer.with("conditions", sheet.conditions()).with("dead", state == State::Dead);
        Ok(party.show_hit_points(&sheet, answer))
    })
}

fn body_of(sheet: &Sheet) -> Result<Body> {
    Ok(Body {
        hit_points: sheet.points(Pool::HitPoints)?,
        maximum: sheet.maximum(Pool::HitPoints)?,
        has_major_wound: sheet.has(Condition::MajorWound),
        is_unconscious: sheet.has(Condition::Unconscious),
    })
}

/// Gives the body before the blow.
fn take(sheet: &mut Sheet, damage: i64, faints: bool) -> Result<Body> {
    let body = body_of(sheet)?;
    let state = body.state_after(damage, faints);
    sheet.add(Pool::HitPoints, -damage)?;
    for (condition, follows) in [
        (Condition::MajorWound, body.is_major(damage)),
        (Condition::Unconscious, state >= State::Unconscious),
        (Condition::Dying, state >= State::Dying),
    ] {
        if follows {
            sheet.set(condition, true);
        }
    }
    Ok(body)
}

fn told(state: State) -> &'static str {
    match state {
        State::Awake => "Still conscious.",
        State::Unconscious => "Unconscious, but not dying.",
        State::Dying => {
            "Dying: from the next round until First Aid succeeds, check CON each round. A failure is death."
        }
        State::Dead => "Dead: the blow exceeds their maximum hit points. The sheet can only show it as dying.",
    }
}
