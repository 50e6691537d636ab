//! One d20 roll: what gives it advantage, what is added to it, and what may still change it once it has failed.

use super::Referee;
use super::triggers::{Consent, HeldTrigger, Interruption, Occasion};
use crate::amount::Amount;
use crate::content::{Ending, Hook, Interrupt, Modifier, Roll};
use crate::derive::{Facts, Found, Link, Truth};
use crate::event::{Cause, D20, Rerolled, What};
use crate::refusal::Result;
use crate::terms::Mode;
use crate::world::Id;

/// A d20 about to be rolled.
pub(super) struct Attempt<'a> {
    pub who: &'a Id,
    /// The target of an attack, or whoever forces a save.
    pub other: Option<&'a Id>,
    pub label: &'a str,
    pub facts: &'a Facts,
    pub modifier: i64,
    /// The DC or the armor class.
    pub needs: Option<i64>,
    pub real: Option<i64>,
    /// The call's advantage, disadvantage and bonus are for it.
    pub is_main: bool,
    pub better: Vec<Cause>,
    pub worse: Vec<Cause>,
}

pub(super) enum Attempted {
    Rolled(D20),
    /// By the name of what makes it fail without a roll.
    Fails(String),
}

/// A modifier that touches the roll, and its bearer.
struct Influence {
    bearer: Id,
    found: Found,
    /// It hung on an unknown, and was taken as an offer.
    is_chosen: bool,
}

impl Referee<'_> {
    pub(super) fn attempt(&mut self, mut attempt: Attempt<'_>) -> Result<Attempted> {
        let (who, roll) = (attempt.who, attempt.facts.roll.unwrap_or(Roll::Attack));
        let (influences, uncertain) = self.influences(&attempt, roll);
        if let Some(fails) = influences.iter().find(|it| matches!(it.found.modifier, Modifier::Fails(_))) {
            return Ok(Attempted::Fails(fails.found.holding.name().to_owned()));
        }
        if attempt.is_main && self.roll_options.advantage {
            attempt.better.push(Cause::Given);
        }
        if attempt.is_main && self.roll_options.disadvantage {
            attempt.worse.push(Cause::Given);
        }
        let unchosen_mode = weigh(&attempt, influences.iter().filter(|it| !it.is_chosen)).mode;
        let mut d20 = weigh(&attempt, influences.iter());
        d20.extras = self.extras(&attempt, &influences);
        let dice = Amount { constant: attempt.modifier + sum(&d20.extras), ..Amount::of(1, 20) };
        d20.faces = match attempt.real {
            Some(face) => {
                self.witness(Some(who), attempt.label, &dice, face);
                // The player threw one die, before anyone knew that there should be two.
                let needs_second = d20.mode != Mode::Normal && d20.mode != unchosen_mode;
                let second =
                    if needs_second { self.throw(Some(who), attempt.label, &dice, Mode::Normal) } else { Vec::new() };
                [vec![face], second].concat()
            }
            None => self.throw(Some(who), attempt.label, &dice, d20.mode),
        };
        if let Some(luck) = influences.iter().find(|it| matches!(it.found.modifier, Modifier::RerollsOnes(_)))
            && let Some(one) = d20.faces.iter_mut().find(|face| **face == 1)
        {
            let mut rerolled = Rerolled { by: luck.found.holding.name().to_owned(), ..Rerolled::default() };
            if attempt.real.is_none() {
                *one = self.roll_quietly(Some(who), &rerolled.by, &Amount::of(1, 20));
                rerolled.faces.push((1, *one));
            }
            // It is told before the roll that it changes, so it says whose it is.
            let by = format!("{}'s {}", self.world.creature(who).name, rerolled.by);
            self.tell(who, What::Rerolled(Rerolled { by, ..rerolled }));
        }
        d20.face = kept_face(&d20);
        for influence in &influences {
            match &influence.found.modifier {
                Modifier::LeastFace(_, least) if *least > d20.face => {
                    d20.extras.push((influence.found.holding.name().to_owned(), least - d20.face));
                }
                Modifier::Left(_, text) => {
                    self.tell_once(What::Left(influence.found.holding.name().into(), text.clone()))
                }
                _ => {}
            }
        }
        (d20.modifier, d20.is_real) = (attempt.modifier, attempt.real.is_some());
        d20.total = d20.face + d20.modifier + sum(&d20.extras);
        if let Some(floor) = influences.iter().find(|it| matches!(it.found.modifier, Modifier::LeastTotalIsScore(_)))
            && let Some(score) = roll.ability().and_then(|it| self.view().score(who, it)).filter(|it| *it > d20.total)
        {
            d20.extras.push((floor.found.holding.name().to_owned(), score - d20.total));
            d20.total = score;
        }
        self.offer_uncertain(&attempt, &d20, uncertain);
        self.use_up(&influences)?;
        Ok(Attempted::Rolled(d20))
    }

    /// Lets whoever has failed by this much change the roll, and says whether it succeeds outright. A roll with no
    /// DC has failed by 0.
    pub(super) fn second_chance(
        &mut self,
        attempt: (&Id, Option<&Id>, &Facts),
        d20: Option<&mut D20>,
        by: i64,
    ) -> Result<bool> {
        let (who, other, facts) = attempt;
        let facts = Facts { failed_by: by, ..facts.clone() };
        // Where nobody has said what it needs, only its owner can tell whether the roll wants changing.
        let is_due = |armed: &HeldTrigger| by > 0 || armed.trigger().optional;
        let occasion = Occasion { bearer: who, hook: Hook::WouldFail, other, facts: &facts };
        let mut answers = vec![self.fire_where(occasion, &is_due)?];
        if by > 0 && !answers[0].succeeds {
            answers.extend(self.fire_around(who, Hook::AllyWouldFail, false, &facts)?);
        }
        let (succeeds, mut gain) = (answers.iter().any(|answer| answer.succeeds), 0);
        if let Some(d20) = d20 {
            let before = d20.total;
            for Interruption { reroll, real_face, face, added, .. } in &answers {
                if let Some(reroll) = reroll {
                    self.reroll(who, d20, reroll, *real_face);
                }
                d20.face = face.unwrap_or(d20.face);
                d20.extras.extend_from_slice(added);
            }
            d20.total = d20.face + d20.modifier + sum(&d20.extras);
            gain = d20.total - before;
        }
        if !succeeds && gain < by {
            for (bearer, feature) in answers.iter().flat_map(|answer| &answer.staked) {
                self.regain(bearer, feature, feature.spends.unwrap_or(1));
            }
        }
        Ok(succeeds)
    }

    fn reroll(&mut self, who: &Id, d20: &mut D20, how: &Interrupt, real: Option<i64>) {
        let (mut others, die) = (d20.clone(), Amount::of(1, 20));
        let new = match real {
            Some(face) => {
                self.witness(Some(who), "Reroll", &die, face);
                face
            }
            None => self.roll_quietly(Some(who), "Reroll", &die),
        };
        d20.is_real = real.is_some();
        d20.faces.push(new);
        d20.face = new;
        match how {
            // A real die is the one that its player has kept.
            Interrupt::RerollWithAdvantage if real.is_none() => {
                d20.faces.push(self.roll_quietly(Some(who), "Reroll", &die));
                d20.face = new.max(d20.faces[d20.faces.len() - 1]);
            }
            Interrupt::RerollDie if others.mode != Mode::Normal && others.faces.len() == 2 => {
                let counted = usize::from(others.faces[0] != others.face);
                others.faces[counted] = new;
                d20.face = kept_face(&others);
            }
            _ => {}
        }
    }

    /// Changes a roll that has succeeded by what someone else has done about it.
    pub(super) fn spoil(&mut self, who: &Id, d20: &mut D20, answer: &Interruption) {
        if let Some(name) = &answer.hindered_by {
            if d20.mode == Mode::Advantage {
                d20.mode = Mode::Normal;
                d20.faces.truncate(1);
            } else if d20.worse.is_empty() {
                d20.mode = Mode::Disadvantage;
                d20.faces.push(self.roll_quietly(Some(who), name, &Amount::of(1, 20)));
            }
            d20.worse.push(Cause::Own(name.clone()));
            d20.face = kept_face(d20);
        }
        d20.extras.extend_from_slice(&answer.added);
        d20.total = d20.face + d20.modifier + sum(&d20.extras);
    }

    /// Those that hold, and those that may and are still to be offered.
    fn influences(&mut self, attempt: &Attempt<'_>, roll: Roll) -> (Vec<Influence>, Vec<Influence>) {
        let mut sides = vec![(attempt.who, attempt.other, roll)];
        if let (Roll::Attack, Some(target)) = (roll, attempt.other) {
            sides.push((target, Some(attempt.who), Roll::Attacked));
        }
        let (mut sure, mut uncertain, mut chosen) = (Vec::new(), Vec::new(), Vec::<(Id, String)>::new());
        for (bearer, other, roll) in sides {
            for found in self.view().modifiers(bearer, other, attempt.facts, &|modifier| touches(modifier, roll)) {
                let key = (bearer.clone(), found.holding.name().to_owned());
                let is_chosen = found.truth == Truth::Unknown && !matches!(found.modifier, Modifier::Left(..));
                let influence = Influence { bearer: bearer.clone(), found, is_chosen };
                if !is_chosen || chosen.contains(&key) {
                    sure.push(influence);
                    continue;
                }
                match self.consent(bearer, &key.1, true) {
                    Consent::Given(_) => {
                        chosen.push(key);
                        sure.push(influence);
                    }
                    Consent::Unasked => uncertain.push(influence),
                    Consent::Withheld => {}
                }
            }
        }
        (sure, uncertain)
    }

    fn extras(&mut self, attempt: &Attempt<'_>, influences: &[Influence]) -> Vec<(String, i64)> {
        let mut given = if attempt.is_main { self.roll_options.bonus.clone() } else { None };
        let mut extras = Vec::new();
        for Influence { bearer, found, .. } in influences {
            let Modifier::Bonus(_, formula) = &found.modifier else { continue };
            let (name, mut amount) = (found.holding.name(), self.view().amount_of(bearer, found, formula));
            // Whoever throws a real d20 may throw this die too, and give it as the bonus.
            let (least, most) = amount.face_range();
            let is_this_die = |given: &mut Amount| {
                let is_face =
                    attempt.real.is_some() && given.dice.is_empty() && (least..=most).contains(&given.constant);
                !amount.dice.is_empty() && (*given == amount || is_face)
            };
            if let Some(given) = given.take_if(is_this_die) {
                amount = given;
            }
            extras.push((name.to_owned(), self.roll_quietly(Some(attempt.who), name, &amount)));
        }
        if let Some(given) = given {
            extras.push((String::new(), self.roll_quietly(Some(attempt.who), "bonus", &given)));
        }
        extras.retain(|(_, amount)| *amount != 0);
        extras
    }

    /// What would help is offered after a failure, and what would hinder after a success.
    fn offer_uncertain(&mut self, attempt: &Attempt<'_>, d20: &D20, uncertain: Vec<Influence>) {
        let is_success = attempt.needs.map(|needs| d20.total >= needs);
        for Influence { bearer, found, .. } in uncertain {
            let helps = match &found.modifier {
                Modifier::Advantage(_) if !d20.better.is_empty() => continue,
                Modifier::Disadvantage(_) if !d20.worse.is_empty() => continue,
                Modifier::Bonus(_, formula) => self.view().amount_of(&bearer, &found, formula).weight() > 0,
                other => matches!(other, Modifier::Advantage(_) | Modifier::LeastFace(..)),
            };
            if is_success != Some(helps) {
                self.offer_modifier(&bearer, &found);
            }
        }
    }

    fn use_up(&mut self, influences: &[Influence]) -> Result<()> {
        for Influence { bearer, found, .. } in influences {
            if let Link::Effect(def, number) = &found.holding.link
                && def.until.contains(&Ending::Used)
            {
                self.end_effect(bearer, *number)?;
            }
        }
        Ok(())
    }
}

fn touches(modifier: &Modifier, roll: Roll) -> bool {
    match modifier {
        Modifier::Advantage(rolls)
        | Modifier::Disadvantage(rolls)
        | Modifier::NoAdvantage(rolls)
        | Modifier::Bonus(rolls, _)
        | Modifier::Fails(rolls)
        | Modifier::LeastFace(rolls, _)
        | Modifier::RerollsOnes(rolls)
        | Modifier::LeastTotalIsScore(rolls)
        | Modifier::Left(rolls, _) => rolls.iter().any(|own| own.covers(roll)),
        _ => false,
    }
}

/// The mode and its causes.
fn weigh<'a>(attempt: &Attempt<'_>, influences: impl Iterator<Item = &'a Influence>) -> D20 {
    let (mut better, mut worse, mut is_denied) = (attempt.better.clone(), attempt.worse.clone(), false);
    for Influence { bearer, found, .. } in influences {
        let name = found.holding.name().to_owned();
        let cause = if bearer == attempt.who { Cause::Own(name) } else { Cause::Target(name) };
        match found.modifier {
            Modifier::Advantage(_) if !better.contains(&cause) => better.push(cause),
            Modifier::Disadvantage(_) if !worse.contains(&cause) => worse.push(cause),
            Modifier::NoAdvantage(_) => is_denied = true,
            _ => {}
        }
    }
    if is_denied {
        better.clear();
    }
    let mode = match (better.is_empty(), worse.is_empty()) {
        (false, true) => Mode::Advantage,
        (true, false) => Mode::Disadvantage,
        _ => Mode::Normal,
    };
    D20 { mode, better, worse, ..D20::default() }
}

fn kept_face(d20: &D20) -> i64 {
    let kept = if d20.mode == Mode::Disadvantage { d20.faces.iter().min() } else { d20.faces.iter().max() };
    kept.copied().unwrap_or(1)
}

fn sum(extras: &[(String, i64)]) -> i64 {
    extras.iter().map(|(_, amount)| amount).sum()
}
