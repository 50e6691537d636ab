//! Reads what befalls a target, how long that lasts, and how it grows with a spell.

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::Variable;
use dnd5e_rules::terms::Condition;

use super::pattern::rounds_in;
use super::phrases::Phrase;
use super::reader::{Moment, Reader, require};
use super::vocabulary::is_qualifier;
use super::wordings::{Detail, Effect, Growth, Meaning};
use crate::compendium::clauses::{Damage, Flag, Regeneration, Stage, Sum};
use crate::rules::names::damage_type;

/// More than any blow has.
const MAX_PARTS: usize = 8;

impl Reader {
    /// None if it is not applied, as with the next two.
    pub fn effect(&mut self, effect: Effect, phrase: &Phrase<'_>, next: Option<&Phrase<'_>>) -> Option<()> {
        let next = next.filter(|next| !next.is_joined);
        let unknown_next = next.filter(|next| next.meaning == Meaning::Unknown).map(Phrase::first_word);
        let is_first_blow = self.moment == Moment::Hit && self.clauses.first.is_empty() && effect == Effect::Damage;
        let is_qualified = unknown_next
            .is_some_and(|word| is_qualifier(word) && !(is_first_blow && matches!(word, "if" | "to" | "on")));
        // Later on, it may be the target that deals it.
        require(is_first_blow || !["deal", "deals", "dealing"].iter().any(|word| phrase.has(word)))?;
        let is_sure = self.is_sure(phrase)
            || (is_first_blow
                && !self.place.has_proviso
                && !self.says_hit
                && self.clauses.to_hit.is_some()
                && self.place.has_roll);
        require(is_sure && !is_qualified && (!self.is_lost || self.place.extends || self.is_first_failure()))?;
        match effect {
            Effect::Healing | Effect::Temporary | Effect::Regeneration => return self.boon(effect, phrase),
            Effect::Drain => return self.drain(phrase),
            Effect::BareDice => require(!self.has_story && unknown_next.is_none())?,
            _ => {}
        }
        let next_meaning = next.map(|next| next.meaning);
        let is_damage = matches!(effect, Effect::Damage | Effect::BareDice);
        match self.moment {
            Moment::Opening => {
                let has_subject = self.place.has_subject || !self.has_story;
                require(
                    has_subject
                        && (is_damage || !self.pending.is_empty() || self.place.has_unless && !phrase.has("by")),
                )?;
                self.pending.extend_from_slice(phrase.words);
            }
            Moment::Hit if is_damage => {
                let is_limited = self.place.has_limit || matches!(next_meaning, Some(Meaning::Limit(_)));
                require(
                    is_first_blow
                        || !(is_limited || self.is_limited || self.place.extends || unknown_next == Some("for")),
                )?;
            }
            Moment::Hit => require(!self.is_limited || self.place.extends)?,
            Moment::Failure => {
                require(!(self.has_other_save || is_damage && (self.place.extends || unknown_next == Some("for"))))?;
                // "One creature that is charmed" names a target.
                require(is_damage || self.place.has_failure || self.place.extends || !self.aiming.has_subject)?;
                require(self.place.has_failure || next_meaning != Some(Meaning::OnSuccess))?;
                require(!matches!(next_meaning, Some(Meaning::Limit(_))))?;
            }
            _ => return None,
        }
        match effect {
            Effect::Condition => self.condition(phrase.condition()?)?,
            Effect::Push => self.stage().push = phrase.number().filter(|feet| *feet > 0),
            _ => {
                require(self.stage().damage.len() < MAX_PARTS)?;
                let damage = Damage { sum: sum(phrase)?, kind: phrase.damage_type() };
                self.stage().damage.push(damage);
            }
        }
        self.place.has_rider |= !is_damage;
        Some(())
    }

    /// A proviso about who makes a save does not change what failing it does.
    fn is_first_failure(&self) -> bool {
        self.moment == Moment::Failure && self.place.has_failure && !self.has_other_save
    }

    fn stage(&mut self) -> &mut Stage {
        if self.moment == Moment::Failure { &mut self.clauses.failed } else { &mut self.clauses.first }
    }

    /// The clauses have one duration, so all conditions but a fall must begin and end together.
    fn condition(&mut self, condition: Condition) -> Option<()> {
        let clauses = &self.clauses;
        let other = if self.moment == Moment::Failure { &clauses.first } else { &clauses.failed };
        let has_end = clauses.rounds.is_some() || clauses.until.is_some() || clauses.has(Flag::Repeat);
        let is_later = !self.place.has_rider && (lasts(&clauses.first) || lasts(&clauses.failed));
        if condition == Condition::Prone {
            require(!self.place.extends)?;
        } else {
            require(!lasts(other) && (self.place.extends || !(has_end || is_later)))?;
        }
        let is_held = self.stage().conditions.contains(&Condition::Grappled);
        require(!is_held || self.place.extends || matches!(condition, Condition::Restrained | Condition::Prone))?;
        if !self.stage().conditions.contains(&condition) {
            self.stage().conditions.push(condition);
        }
        Some(())
    }

    fn drain(&mut self, phrase: &Phrase<'_>) -> Option<()> {
        let clauses = &self.clauses;
        let blow = if clauses.failed.damage.is_empty() { &clauses.first.damage } else { &clauses.failed.damage };
        let last = blow.last()?;
        require(phrase.damage_type().is_none_or(|kind| last.kind == Some(kind)) && !self.is_limited)?;
        let amount =
            if phrase.damage_type().is_some() && blow.len() > 1 { Variable::LastPart } else { Variable::Damage };
        match self.moment {
            Moment::Hit | Moment::Failure => self.stage().drain = Some(amount),
            Moment::Afterwards if !clauses.is_attack() && amount == Variable::Damage => {
                self.clauses.flags.push(Flag::AlwaysDrains);
            }
            _ => return None,
        }
        self.place.has_rider = true;
        Some(())
    }

    /// Healing and temporary hit points are read only where no roll comes first.
    fn boon(&mut self, effect: Effect, phrase: &Phrase<'_>) -> Option<()> {
        let clauses = &mut self.clauses;
        require(self.moment == Moment::Opening && self.pending.is_empty() && !clauses.resolves())?;
        // Whoever is meant must be plain: the subject of this sentence, or the user if nobody else was named.
        require(self.place.has_subject || (!self.aiming.has_subject && self.unread.is_empty()))?;
        match effect {
            Effect::Regeneration => {
                require(self.level.is_none() && !self.aiming.has_subject)?;
                clauses.regeneration = Some(Regeneration { amount: phrase.number()?, stopped_by: Vec::new() });
                return Some(());
            }
            Effect::Healing => clauses.healing = Some(sum(phrase)?),
            _ => clauses.temporary = Some(sum(phrase)?),
        }
        if !self.aiming.has_subject && (self.level.is_none() || self.is_about_caster) {
            clauses.flags.push(Flag::OnSelf);
        }
        self.place.has_subject = true;
        Some(())
    }

    pub fn detail(&mut self, detail: Detail, phrase: &Phrase<'_>, next: Option<&Phrase<'_>>) -> Option<()> {
        let follows_damage = matches!(self.applied, Some(Meaning::Effect(Effect::Damage | Effect::BareDice)));
        let follows_condition = self.applied == Some(Meaning::Effect(Effect::Condition));
        let clauses = &mut self.clauses;
        let is_save_open = clauses.save.is_some() && !self.has_other_save;
        match detail {
            Detail::Half | Detail::HalfOnSave => return self.half(detail, phrase, next),
            Detail::HalfOnMiss => {
                require(self.moment == Moment::Hit && !self.place.has_gap)?;
                clauses.flags.push(Flag::HalfOnMiss);
            }
            Detail::Spared => require(is_save_open && (self.moment == Moment::Success || self.place.has_success))?,
            Detail::TwoHanded | Detail::Thrown | Detail::Bloodied => {
                let first = clauses.first.damage.first()?;
                require(follows_damage && self.moment == Moment::Hit)?;
                require(phrase.damage_type().is_none_or(|kind| first.kind == Some(kind)))?;
                // After a second part, the other amount might be meant to replace both.
                require(clauses.first.damage.len() == 1)?;
                *match detail {
                    Detail::TwoHanded => &mut clauses.two_handed,
                    Detail::Thrown => &mut clauses.thrown,
                    _ => &mut clauses.bloodied,
                } = Some(sum(phrase)?);
            }
            Detail::Escape => {
                require(
                    [&clauses.first, &clauses.failed].iter().any(|it| it.conditions.contains(&Condition::Grappled)),
                )?;
                require(clauses.escape_dc.is_none())?;
                clauses.escape_dc = phrase.number();
            }
            Detail::Lasts | Detail::Until(_) => {
                let is_held = clauses.escape_dc.is_some() || self.place.extends;
                require((follows_condition || phrase.has("automatically")) && !is_held)?;
                require(
                    (lasts(&clauses.first) || lasts(&clauses.failed))
                        && clauses.rounds.is_none()
                        && clauses.until.is_none(),
                )?;
                match detail {
                    Detail::Until(until) => clauses.until = Some(until),
                    _ => {
                        clauses.rounds =
                            Some(phrase.number().filter(|count| *count > 0)? * rounds_in(phrase.taken.last()?)?)
                    }
                }
            }
            Detail::LastsWithSpell => require(follows_condition && self.level.is_some())?,
            Detail::Repeat => {
                require(is_save_open && lasts(&clauses.failed) && !self.place.has_proviso)?;
                require(phrase.ability().is_none_or(|ability| clauses.save == Some(ability)))?;
                clauses.flags.push(Flag::Repeat);
                self.moment = Moment::Afterwards;
                self.has_other_save = true;
            }
            Detail::EndsOnSuccess => require(clauses.has(Flag::Repeat))?,
            Detail::Proof => {
                require(clauses.save.is_some() && !clauses.is_attack())?;
                clauses.flags.push(if phrase.has("ends") { Flag::ProofOnceEnded } else { Flag::Proof });
            }
            Detail::OfDrain => {
                require(clauses.first.drain.or(clauses.failed.drain).is_some() || clauses.has(Flag::AlwaysDrains))?;
            }
            Detail::StoppedBy => {
                clauses.regeneration.as_mut()?.stopped_by =
                    phrase.taken.iter().filter_map(|it| damage_type(it)).collect();
            }
            Detail::Lingers => {
                require(!clauses.regeneration.as_ref()?.stopped_by.is_empty())?;
                clauses.flags.push(Flag::Lingers);
            }
        }
        Some(())
    }

    fn half(&mut self, detail: Detail, phrase: &Phrase<'_>, next: Option<&Phrase<'_>>) -> Option<()> {
        let clauses = &mut self.clauses;
        let is_offered = self.applied == Some(Meaning::Or) || detail == Detail::HalfOnSave || !self.has_story;
        let is_of_damage = phrase.words.len() > 1 || next.is_none_or(|next| next.meaning != Meaning::Unknown);
        require((is_offered || self.place.has_success) && is_of_damage && !self.has_other_save)?;
        // "Or half as much with a successful save" comes before its save.
        let blow = if clauses.save.is_none() && self.place.has_success { &clauses.first } else { &clauses.failed };
        let is_all = blow.damage.len() == 1 || clauses.is_attack() && clauses.save.is_none() && blow.damage.len() > 1;
        require(!blow.damage.is_empty() && (phrase.damage_type().is_none() || is_all))?;
        if clauses.save.is_none() && clauses.is_attack() && phrase.damage_type().is_none() {
            // It is taken to mean the last part alone.
            self.unread.extend_from_slice(phrase.words);
        }
        clauses.flags.push(Flag::Half);
        Some(())
    }

    pub fn growth(&mut self, growth: Growth, phrase: &Phrase<'_>) -> Option<()> {
        let clauses = &mut self.clauses;
        let level = self.level?;
        require(!self.place.has_gap)?;
        let damage = clauses.first.damage.iter().chain(&clauses.failed.damage).map(|part| &part.sum);
        let sums: Vec<&Sum> = damage.chain(&clauses.healing).chain(&clauses.temporary).collect();
        let step = phrase.taken.iter().find_map(|word| Amount::parse(word));
        match growth {
            Growth::Cantrip => {
                require(level == 0 && sums.len() == 1 && sums[0].amount.dice == step?.dice)?;
                clauses.flags.push(Flag::Scales);
            }
            Growth::CantripTotals => {
                require(level == 0 && sums.len() == 1 && sums[0].amount.constant == 0)?;
                let [(count, sides)] = sums[0].amount.dice[..] else { return None };
                let totals = phrase.taken.iter().filter_map(|word| Amount::parse(word));
                require(totals.eq([2, 3, 4].map(|tier| Amount::of(count * tier, sides))))?;
                clauses.flags.push(Flag::Scales);
            }
            Growth::PerSlot => {
                let first = clauses.first.damage.first().or(clauses.failed.damage.first());
                let is_first =
                    phrase.damage_type().map_or(sums.len() == 1, |kind| first.is_some_and(|it| it.kind == Some(kind)));
                require(is_first && phrase.numbers().last() == Some(level))?;
                clauses.per_slot = Some((step?, if phrase.has("two") { 2 } else { 1 }));
            }
            Growth::Targets => {
                require(phrase.number() == Some(level) && clauses.area.is_none())?;
                clauses.targets_per_slot = 1;
            }
        }
        Some(())
    }
}

/// Whether it imposes a condition that needs an end.
fn lasts(stage: &Stage) -> bool {
    stage.conditions.iter().any(|condition| *condition != Condition::Prone)
}

fn sum(phrase: &Phrase<'_>) -> Option<Sum> {
    let amount = phrase.taken.iter().find_map(|word| Amount::parse(word))?;
    Some(Sum { amount, adds_modifier: phrase.has("modifier") || phrase.has("mod") })
}
