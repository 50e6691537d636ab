//! Sanity rolls, and the game day over which their losses add up.

use tablehost_sdk::prelude::*;

use super::plain_roll;
use crate::memory::{self, LastCheck};
use crate::party::Party;
use crate::roller::{Ask, from_dice, rolling};
use crate::rules::check::Level;
use crate::rules::sanity::{Madness, Mind, Stakes};
use crate::sheet::{Condition, Pool, Sheet};

/// Make an investigator's Sanity roll, roll the loss and take it. Rolls INT after a loss of 5 or more, and records
/// temporary or indefinite insanity. What a bout of madness looks like is yours to say.
#[tool]
pub fn coc_sanity(
    party: &Party,
    who: Name,
    /// On a success and on a failure: "1/1d6". One amount, such as "1d4", is lost with no Sanity roll.
    loss: Line,
    /// Hide the dice. The player still sees the sheet change.
    secret: bool,
    /// The Sanity roll, from real dice.
    #[arg(min = 1, max = 100)]
    rolled: Option<i64>,
    #[arg(min = 0)] rolled_loss: Option<i64>,
    #[arg(min = 1, max = 100)] rolled_int: Option<i64>,
) -> Result<Answer> {
    let Some(stakes) = Stakes::parse(&loss) else {
        refuse!("loss must be like \"0/1d4\", \"1d3/2d10+1\" or \"2\", not \"{loss}\".");
    };
    let sheet = party.find(&who)?;
    let (who, mind, int) = (&sheet.name, mind_of(&sheet)?, sheet.skill("INT")?.value);
    ensure!(mind.sanity > 0, "{who} has no Sanity left to lose, and is permanently insane.");
    rolling(&party.api, secret, |roller| {
        let mut lines = Vec::new();
        let (level, amount) = match &stakes {
            Stakes::Certain(amount) => (None, amount),
            Stakes::Roll { success, failure } => {
                let (level, line) = plain_roll(roller, who, ("Sanity", mind.sanity), ("rolled", rolled))?;
                lines.push(line);
                (Some(level), if level.is_success() { success } else { failure })
            }
        };
        let ask = Ask { who, purpose: "Sanity loss", argument: "rolled_loss" };
        let (loss, how) = match level {
            Some(Level::Fumble) => (amount.most(), ", the most for a fumble".to_owned()),
            _ => (roller.amount(&ask, amount, rolled_loss)?, from_dice(amount, rolled_loss)),
        };
        let mut understands = false;
        if mind.calls_for_int(loss) {
            let (level, line) = plain_roll(roller, who, ("INT", int), ("rolled_int", rolled_int))?;
            lines.push(line);
            understands = level.is_success();
        }

        let (sheet, (before, madness)) = party.change(&sheet, |sheet| take(sheet, loss, understands))?;
        let after = before.less(loss);
        memory::keep_sanity_at_dawn(&sheet, before.at_dawn)?;
        LastCheck::forget(&sheet)?;
        let (today, limit) = (after.lost_today(), after.daily_limit());
        lines.push(format!("{who} loses {loss} Sanity{how}: {} to {}.", before.sanity, after.sanity));
        lines.push(format!("Lost this game day: {today}. Indefinite insanity comes at {limit}."));
        lines.extend(madness.map(|madness| told(madness).to_owned()));
        let answer = Answer::new(lines.join("\n")).with("level", level).with("loss", loss).with("madness", madness);
        Ok(answer.with("sanity", after.sanity).with("lost_today", today))
    })
}

/// Start a new game day for every investigator, so that Sanity losses add up from 0 again. It heals nothing and ends no
/// insanity: coc_adjust does.
#[tool(idempotent)]
pub fn coc_new_day(party: &Party) -> Result<String> {
    party.members()?.iter().try_for_each(|member| memory::forget_day(&member.id))?;
    Ok("A new game day has begun: nobody has lost Sanity in it.".to_owned())
}

pub fn mind_of(sheet: &Sheet) -> Result<Mind> {
    let sanity = sheet.points(Pool::Sanity)?;
    let at_dawn = memory::sanity_at_dawn(sheet)?.map_or(sanity, |at_dawn| at_dawn.max(sanity));
    let is_insane = sheet.has(Condition::TemporaryInsanity) || sheet.has(Condition::IndefiniteInsanity);
    Ok(Mind { sanity, at_dawn, is_insane })
}

/// Gives the mind before the loss, and what came of it.
fn take(sheet: &mut Sheet, loss: i64, understands: bool) -> Result<(Mind, Option<Madness>)> {
    let mind = mind_of(sheet)?;
    let madness = match mind.madness(loss, understands) {
        Some(Madness::Indefinite) if sheet.has(Condition::IndefiniteInsanity) => Some(Madness::Bout),
        madness => madness,
    };
    sheet.add(Pool::Sanity, -loss)?;
    match madness {
        Some(Madness::Temporary) => sheet.set(Condition::TemporaryInsanity, true),
        Some(Madness::Indefinite | Madness::Permanent) => sheet.set(Condition::IndefiniteInsanity, true),
        Some(Madness::Bout) | None => {}
    }
    Ok((mind, madness))
}

fn told(madness: Madness) -> &'static str {
    match madness {
        Madness::Temporary => "Temporary insanity: run a bout of madness. Clear it with coc_adjust in 1d10 hours.",
        Madness::Bout => "Already insane: run another bout of madness.",
        Madness::Indefinite => "Indefinite insanity: run a bout of madness. It lasts until treated.",
        Madness::Permanent => "Permanent insanity: the investigator leaves play.",
    }
}
