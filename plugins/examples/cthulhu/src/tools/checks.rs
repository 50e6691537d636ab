//! Checks and opposed rolls, and the two ways of mending one that failed.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use tablehost_sdk::prelude::*;

use crate::memory::LastCheck;
use crate::party::Party;
use crate::roller::{Ask, Roller, rolling, source};
use crate::rules::check::{Check, Difficulty, Stage};
use crate::rules::opposed::{Contest, oppose};
use crate::sheet::{Pool, Sheet, Skill};

/// One who rolls. The fields are `coc_check`'s arguments.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Side {
    who: Name,
    skill: Name,
    #[serde(default)]
    npc: bool,
    #[schemars(range(min = 0, max = 999))]
    value: Option<i64>,
    #[serde(default)]
    #[schemars(range(min = 0, max = 9))]
    bonus_dice: i64,
    #[serde(default)]
    #[schemars(range(min = 0, max = 9))]
    penalty_dice: i64,
    #[schemars(range(min = 1, max = 100))]
    rolled: Option<i64>,
}

/// A side whose sheet and skill have been found.
struct Attempt {
    who: String,
    sheet: Option<Sheet>,
    skill: String,
    /// Its roll is 0 until it is rolled.
    check: Check,
    given: Option<i64>,
}

/// Roll a skill, a characteristic or Luck. Gives the level of success, marks the skill for improvement if that is
/// earned, and says whether a failure can be pushed or mended with Luck. For Sanity use coc_sanity.
#[tool]
pub fn coc_check(
    party: &Party,
    /// An investigator's name, or a part of it.
    who: Name,
    /// Such as "Spot Hidden", "handgun", "DEX" or "Luck".
    skill: Name,
    #[arg(default = "regular")] difficulty: Difficulty,
    /// They cancel penalty dice one for one. At most two of either count.
    #[arg(min = 0, max = 9, default = 0)]
    bonus_dice: i64,
    #[arg(min = 0, max = 9, default = 0)] penalty_dice: i64,
    /// The roller has no sheet. Give value.
    npc: bool,
    /// The percentage to roll against, for an npc or a skill that the sheet lacks.
    #[arg(min = 0, max = 999)]
    value: Option<i64>,
    /// Hide the dice from the players. The skill is then not marked, as that would tell.
    secret: bool,
    /// The result of real dice, after any bonus or penalty dice.
    #[arg(min = 1, max = 100)]
    rolled: Option<i64>,
) -> Result<Answer> {
    let mut attempt = Side { who, skill, npc, value, bonus_dice, penalty_dice, rolled }.find(party)?;
    attempt.check.difficulty = difficulty;
    attempt.play(party, secret)
}

/// Roll two sides against each other and name the winner. Each side takes coc_check's arguments. It deals no damage:
/// follow a hit on an investigator with coc_damage.
#[tool]
pub fn coc_opposed(
    party: &Party,
    /// In melee, the attacker.
    first: Side,
    second: Side,
    /// Who wins a tie. skill: the higher value. dodge: the second side, who dodges. fight_back: the first, who attacks.
    #[arg(default = "skill")]
    contest: Contest,
    secret: bool,
) -> Result<Answer> {
    let mut sides = [first.find(party)?, second.find(party)?];
    let [one, other] = sides.each_ref().map(|side| side.sheet.as_ref().map(|sheet| &sheet.id));
    ensure!(one.is_none() || one != other, "Both sides are {}. Name two.", sides[0].who);
    rolling(&party.api, secret, |roller| {
        sides[0].roll(roller, "first.rolled")?;
        sides[1].roll(roller, "second.rolled")?;
        [sides[0].check, sides[1].check] = oppose(contest, [sides[0].check, sides[1].check]);
        let winner = sides.iter().position(|side| side.check.passes());
        let verdict = match (contest, winner) {
            (Contest::Skill, Some(index)) => format!("{} wins.", sides[index].who),
            (Contest::Skill, None) => "Neither wins: call it a stalemate, or roll again.".to_owned(),
            (Contest::Dodge, Some(1)) => format!("{} dodges.", sides[1].who),
            (_, Some(index)) => format!("{} hits {}.", sides[index].who, sides[1 - index].who),
            (_, None) => "Nobody is hit.".to_owned(),
        };
        let mut answer = Answer::new(verdict).with("winner", winner.map(|index| ["first", "second"][index]));
        for (key, side) in ["first", "second"].into_iter().zip(&sides) {
            let (text, facts) = side.settle(party, secret)?;
            answer = answer.and_say(&text).with_value(key, facts);
        }
        Ok(answer)
    })
}

/// Roll an investigator's failed check once more, on the same terms. First have the player justify it, and say what a
/// second failure will cost.
#[tool]
pub fn coc_push(
    party: &Party,
    who: Name,
    /// The result of real dice.
    #[arg(min = 1, max = 100)]
    rolled: Option<i64>,
) -> Result<Answer> {
    let sheet = party.find(&who)?;
    let LastCheck { skill, check, secret } = LastCheck::of(&sheet)?;
    if let Err(reason) = check.may_push() {
        refuse!("{}'s {skill} roll of {} cannot be pushed: {reason}.", sheet.name, check.roll);
    }
    let check = Check { stage: Stage::Pushed, ..check };
    Attempt { who: sheet.name.clone(), sheet: Some(sheet), skill, check, given: rolled }.play(party, secret)
}

/// Spend an investigator's Luck to lower their last check, point for point: just enough to pass it, or to win it if it
/// was opposed. Only when the player asks.
#[tool]
pub fn coc_spend_luck(
    party: &Party,
    who: Name,
    /// Buy this level of success instead.
    reach: Option<Difficulty>,
) -> Result<Answer> {
    let sheet = party.find(&who)?;
    let (name, LastCheck { skill, check, secret }) = (&sheet.name, LastCheck::of(&sheet)?);
    let cost = check.luck_cost(reach).map_err(|reason| {
        Error::new(format!("Luck cannot be spent on {name}'s {skill} roll of {}: {reason}.", check.roll))
    })?;
    let (_, (before, luck)) = party.change(&sheet, |sheet| {
        let luck = sheet.points(Pool::Luck)?;
        ensure!(luck >= cost, "That takes {cost} Luck, and {name} has {luck}.");
        sheet.add(Pool::Luck, -cost)
    })?;
    let bought = Check { roll: check.roll - cost, ..check };
    let (roll, level, verdict) = (bought.roll, bought.level(), verdict(&bought));
    let text = format!("{name} spends {cost} Luck ({before} to {luck}). {skill} is now {roll}, {level}: {verdict}.");
    LastCheck { skill, check: Check { stage: Stage::Bought, ..bought }, secret }.keep(&sheet)?;
    Ok(Answer::new(text).with_all(facts(&bought)).with("spent", cost).with("luck", luck))
}

impl Side {
    fn find(self, party: &Party) -> Result<Attempt> {
        let is_sanity = ["san", "sanity"].contains(&names::fold(&self.skill).as_str());
        ensure!(self.npc || !is_sanity, "Roll Sanity with coc_sanity, which also takes the loss.");
        let sheet = (!self.npc).then(|| party.find(&self.who)).transpose().map_err(|error| match error.data() {
            None => error.and_say("For someone with no sheet, pass npc and value."),
            Some(_) => error,
        })?;
        let skill = match (self.value, &sheet) {
            (Some(value), _) => Skill::unlisted(&self.skill, value),
            (None, Some(sheet)) => sheet
                .skill(&self.skill)
                .map_err(|error| error.and_say("For a skill that is not listed, pass value."))?,
            (None, None) => refuse!("Give value: {} is an npc, with no sheet to read {} from.", self.who, self.skill),
        };
        let (Skill { kind, value, .. }, extra_dice) = (&skill, (self.bonus_dice - self.penalty_dice).clamp(-2, 2));
        let (difficulty, stage) = (Difficulty::Regular, Stage::First);
        let check = Check { kind: *kind, value: *value, difficulty, extra_dice, roll: 0, stage };
        let who = sheet.as_ref().map_or_else(|| self.who.into(), |sheet| sheet.name.clone());
        Ok(Attempt { who, sheet, skill: skill.name, check, given: self.rolled })
    }
}

impl Attempt {
    fn play(mut self, party: &Party, secret: bool) -> Result<Answer> {
        rolling(&party.api, secret, |roller| {
            self.roll(roller, "rolled")?;
            let (text, facts) = self.settle(party, secret)?;
            Ok(Answer::new(text).with_all(facts))
        })
    }

    fn roll(&mut self, roller: &mut Roller, argument: &str) -> Result<()> {
        // The table is not told how good an npc is.
        let purpose = if self.sheet.is_some() { self.terms() } else { self.skill.clone() };
        let ask = Ask { who: &self.who, purpose: &purpose, argument };
        self.check.roll = roller.percentile(&ask, self.check.extra_dice, self.given)?;
        Ok(())
    }

    /// Such as `Listen 60, hard, 1 bonus die`.
    fn terms(&self) -> String {
        let difficulty = match self.check.difficulty {
            Difficulty::Regular => "",
            Difficulty::Hard => ", hard",
            Difficulty::Extreme => ", extreme",
        };
        let dice = match self.check.extra_dice {
            0 => "",
            1 => ", 1 bonus die",
            2.. => ", 2 bonus dice",
            -1 => ", 1 penalty die",
            _ => ", 2 penalty dice",
        };
        let pushed = if self.check.stage == Stage::Pushed { ", pushed" } else { "" };
        format!("{} {}{difficulty}{dice}{pushed}", self.skill, self.check.value)
    }

    /// Remembers the roll and marks the skill. Gives the text and the fields that tell of it.
    fn settle(&self, party: &Party, secret: bool) -> Result<(String, Value)> {
        let Self { who, check, .. } = self;
        let (terms, roll, source, level) = (self.terms(), check.roll, source(self.given), check.level());
        let mut sentences = vec![format!("{who}, {terms}: rolled {roll}{source}, {level}: {}.", verdict(check))];
        if let Some(sheet) = &self.sheet {
            LastCheck { skill: self.skill.clone(), check: *check, secret }.keep(sheet)?;
            sentences.extend(self.mark(party, sheet, secret));
            sentences.extend(remedies(check, sheet));
        }
        Ok((sentences.join(" "), facts(check)))
    }

    /// A mark that cannot be saved does not fail the check.
    fn mark(&self, party: &Party, sheet: &Sheet, secret: bool) -> Option<String> {
        let is_rolled = |skill: &Skill| skill.name == self.skill && skill.value == self.check.value;
        let skill = sheet.skills().into_iter().find(is_rolled)?;
        if !self.check.earns_mark() || skill.is_marked {
            return None;
        }
        if secret {
            return Some("It earns an improvement mark: add it with coc_adjust once the player may know.".to_owned());
        }
        let saved = party.change(sheet, |sheet| sheet.skill(&skill.name).map(|skill| sheet.set_mark(&skill, true)));
        Some(match saved {
            Ok(_) => "Marked for improvement.".to_owned(),
            Err(error) => format!("The roll stands, but add its improvement mark with coc_adjust: {error}"),
        })
    }
}

fn verdict(check: &Check) -> &'static str {
    match (check.stage, check.passes()) {
        (Stage::Opposed(_), true) => "wins",
        (Stage::Opposed(_), false) => "does not win",
        (Stage::Pushed, false) => "failed, and the consequence of pushing follows",
        (_, true) => "passed",
        (_, false) => "failed",
    }
}

fn remedies(check: &Check, sheet: &Sheet) -> Option<String> {
    let push = check.may_push().ok().map(|()| "push it (coc_push)".to_owned());
    let luck = check.luck_cost(None).ok().zip(sheet.points(Pool::Luck).ok()).filter(|(cost, luck)| cost <= luck);
    let spend = luck.map(|(cost, luck)| format!("spend {cost} of {luck} Luck (coc_spend_luck)"));
    let ways: Vec<String> = push.into_iter().chain(spend).collect();
    (!ways.is_empty()).then(|| format!("The player may {}.", ways.join(" or ")))
}

fn facts(check: &Check) -> Value {
    json!({"roll": check.roll, "value": check.value, "level": check.level(), "passed": check.passes()})
}
