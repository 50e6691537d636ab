//! Reads the attack and the save of a text, and whom they can affect. Each reading gives None if it is not applied.

use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Size;

use super::phrases::Phrase;
use super::reader::{Moment, NOBODY, Reader, require};
use super::wordings::{Aim, Effect, Limit, Meaning};
use crate::compendium::clauses::Flag;
use crate::compendium::words::number;

impl Reader {
    /// A feature is used when the game master finds that it applies. A spell's roll must be part of its casting.
    fn can_open(&self) -> bool {
        self.moment == Moment::Opening && (self.level.is_none() || !(self.is_lost || self.place.has_proviso))
    }

    pub fn attack(&mut self, phrase: &Phrase<'_>) -> Option<()> {
        require(self.can_open() && (phrase.meaning == Meaning::Attack || self.level.is_some()))?;
        self.drop_pending();
        self.clauses.to_hit = phrase.number();
        self.aiming.is_ranged = phrase.has("ranged") && !phrase.has("melee");
        self.aiming.is_melee = phrase.has("melee") && !phrase.has("ranged");
        if phrase.meaning == Meaning::SpellAttack {
            self.clauses.flags.push(if phrase.has("melee") { Flag::MeleeSpell } else { Flag::RangedSpell });
        } else if phrase.has("spell") {
            self.clauses.flags.push(Flag::Magical);
        }
        self.moment = if self.says_hit { Moment::Aiming } else { Moment::Hit };
        self.forget_gaps();
        Some(())
    }

    pub fn hit(&mut self) -> Option<()> {
        if self.can_open() && self.level.is_some() && self.unread.is_empty() && self.pending.is_empty() {
            self.clauses.flags.push(Flag::RangedSpell);
        } else if self.moment != Moment::Aiming {
            return require(self.moment == Moment::Hit);
        }
        self.moment = Moment::Hit;
        self.forget_gaps();
        Some(())
    }

    pub fn save(&mut self, phrase: &Phrase<'_>) -> Option<()> {
        let is_rider = self.moment == Moment::Hit && !self.place.has_proviso && !self.is_lost && !self.is_limited;
        let is_joined = !self.place.has_gap || self.applied.is_some() || phrase.is_joined;
        require(self.clauses.save.is_none() && (self.can_open() || (is_rider && is_joined)))?;
        require(self.level.is_some() || phrase.number().is_some())?;
        if phrase.meaning == Meaning::Unless {
            self.hang_on_save()?;
            self.awaits_half = !["unless", "negates"].iter().any(|word| phrase.has(word));
            if phrase.has("half") {
                self.clauses.flags.push(Flag::Half);
            }
        } else if self.applied.is_none() || !phrase.is_joined && !self.place.has_success {
            self.drop_pending();
        }
        self.pending.clear();
        let names_targets_next = phrase.words.last().is_some_and(|last| number(last).is_some());
        if self.moment == Moment::Opening {
            if self.has_story && !self.aiming.has_subject && !names_targets_next {
                let is_bare = phrase.first_word() == "dc" && !self.hints_at_targets;
                self.unread.push(if is_bare { NOBODY } else { "whom" }.to_owned());
            }
            self.forget_gaps();
        }
        (self.clauses.save, self.clauses.dc) = (phrase.ability(), phrase.number());
        self.moment = if phrase.meaning == Meaning::Unless { Moment::Success } else { Moment::Failure };
        Some(())
    }

    /// Makes what was said before a save the result of failing it. Of a hit, that is the last of several parts.
    fn hang_on_save(&mut self) -> Option<()> {
        let clauses = &mut self.clauses;
        if clauses.is_attack() {
            require(clauses.first.damage.len() > 1 && !clauses.first.has_riders())?;
            clauses.failed.damage.extend(clauses.first.damage.pop());
        } else {
            require(!clauses.first.is_empty())?;
            clauses.failed = std::mem::take(&mut clauses.first);
        }
        Some(())
    }

    pub fn drop_pending(&mut self) {
        if !self.pending.is_empty() {
            self.unread.append(&mut self.pending);
            self.clauses.first = Default::default();
            self.clauses.flags.retain(|flag| *flag != Flag::Half);
            (self.clauses.rounds, self.clauses.until) = (None, None);
        }
    }

    /// The clauses have one limit, for all that follows an attack's damage or else for the whole.
    pub fn limit(&mut self, limit: Limit, phrase: &Phrase<'_>, next: Option<&Phrase<'_>>) -> Option<()> {
        let is_aim = self.moment == Moment::Opening || (!self.clauses.is_attack() && self.is_still_aiming(Aim::One));
        let has_earlier_rider = self.clauses.first.has_riders() && !self.place.has_rider;
        let follows_damage = self.applied == Some(Meaning::Effect(Effect::Damage)) && !phrase.is_joined;
        let is_for_riders = self.moment == Moment::Hit && !has_earlier_rider && !follows_damage && !self.place.has_gap;
        require(is_aim || (is_for_riders && !self.is_limited && !(self.place.has_rider && phrase.is_joined)))?;
        require(next.is_none_or(|next| next.meaning != Meaning::Or || is_aim))?;
        let kinds: Vec<&str> = phrase.taken.iter().map(|kind| kind.trim_end_matches('s')).collect();
        match limit {
            Limit::Size => self.clauses.largest = Size::from_word(phrase.taken.first()?),
            Limit::Only if kinds.is_empty() => self.clauses.only.clone_from(phrase.words.last()?),
            Limit::Only => self.clauses.only = kinds.join("/"),
            Limit::Not => self.clauses.not = kinds.join("/"),
        }
        if matches!(phrase.first_word(), "a" | "one") {
            self.place.has_subject = true;
            self.aiming.read(Aim::One, phrase, &mut self.clauses)?;
        }
        self.place.has_limit = true;
        self.is_limited |= self.place.has_rider;
        Some(())
    }
}
