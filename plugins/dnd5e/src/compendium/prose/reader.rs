//! Reads a text phrase by phrase. A phrase is applied only where its place in the text leaves no doubt of when it holds
//! and for whom. All else is kept as unread.

use dnd5e_rules::terms::Condition;

use super::aim::{self, Aiming};
use super::phrases::{Phrase, phrases};
use super::vocabulary::{is_more_than_story, is_of_kindling, is_proviso, is_rule};
use super::wordings::{Aim, Detail, Effect, Meaning};
use super::{pattern, sentences};
use crate::compendium::clauses::{Clauses, Flag};
use crate::compendium::words::number;

/// It stands among the unread words if a save is asked for, and nothing says of whom.
pub const NOBODY: &str = "nobody";

pub struct Reading {
    pub clauses: Clauses,
    /// The words that say something which the clauses do not.
    pub unread: Vec<String>,
}

/// When the effects that come next take place.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Moment {
    /// No roll has been asked for.
    #[default]
    Opening,
    /// Between an attack and its "Hit:".
    Aiming,
    Hit,
    Failure,
    Success,
    /// After a save, in a sentence that does not say how that went.
    Afterwards,
}

/// What is known of the sentence that is being read.
#[derive(Default)]
pub struct Place {
    pub has_subject: bool,
    /// Something before this point was not understood.
    pub has_gap: bool,
    /// That was a proviso, which governs the rest.
    pub has_proviso: bool,
    pub has_success: bool,
    pub has_failure: bool,
    /// Its save comes after what it spares.
    pub has_unless: bool,
    /// An "if" was understood, and whatever else stands before its effect may be part of it.
    pub is_within_if: bool,
    /// It adds to a condition that is imposed already.
    pub extends: bool,
    pub has_roll: bool,
    pub has_limit: bool,
    pub has_rider: bool,
}

#[derive(Default)]
pub struct Reader {
    /// Of a spell.
    pub level: Option<i64>,
    /// An attack's damage comes after "Hit:", and not at once.
    pub says_hit: bool,
    pub clauses: Clauses,
    pub unread: Vec<String>,
    pub moment: Moment,
    pub place: Place,
    pub aiming: Aiming,
    /// Whether the last phrase was applied, and what it meant.
    pub applied: Option<Meaning>,
    /// An earlier proviso or save was not read, and what follows may hang on it.
    pub is_lost: bool,
    /// "On a success" may now be about another save than the first.
    pub has_other_save: bool,
    /// Only a text of bare figures may leave out whom it means.
    pub has_story: bool,
    /// The story has a word that may stand for some targets and not others.
    pub hints_at_targets: bool,
    /// The text has said "you".
    pub is_about_caster: bool,
    /// Damage was named before a save, and nothing has said yet what a success does to it.
    pub awaits_half: bool,
    /// "Failure:" heads all that follows, up to the next heading.
    pub has_headings: bool,
    /// A limit holds for the riders so far, and would not for another.
    pub is_limited: bool,
    /// The words of effects that came before any roll, until something says when they hold.
    pub pending: Vec<String>,
}

/// `level` is that of a spell, and None for a feature.
pub fn read(text: &str, level: Option<i64>) -> Reading {
    let mut sentences = sentences::split(text);
    sentences.retain(|sentence| !is_of_kindling(sentence));
    // A typed attack starts with its bare bonus.
    if let Some(first) = sentences.first_mut()
        && let Some(at) = first.iter().take(2).position(|word| word.starts_with(['+', '-']) && number(word).is_some())
        && (at == 0 || first[0] == "at")
        && first.get(at + 1).is_none_or(|next| !["to", "bonus", "ac"].contains(&next.as_str()))
    {
        let bonus = [first[at].as_str(), "to", "hit"].map(str::to_owned);
        first.splice(..=at, bonus);
    }
    let all: Vec<Vec<Phrase<'_>>> = sentences.iter().map(|sentence| phrases(sentence)).collect();
    let meanings = all.iter().flatten().map(|phrase| phrase.meaning);
    let mut after_attack = meanings.skip_while(|meaning| !matches!(meaning, Meaning::Attack | Meaning::SpellAttack));
    let says_hit =
        after_attack.find(|it| matches!(it, Meaning::OnHit | Meaning::Effect(Effect::Damage))) == Some(Meaning::OnHit);
    let mut reader = Reader { level, says_hit, ..Reader::default() };
    for sentence in &all {
        reader.sentence(sentence);
    }
    let mut reading = reader.finish();
    if !reading.clauses.resolves() && reading.clauses.regeneration.is_none() {
        // "As the elder" stands for rules that are written elsewhere.
        let is_reference = sentences.len() == 1 && sentences[0][0] == "as";
        let rules = sentences.iter().filter(|sentence| is_reference || is_more_than_story(sentence, level.is_some()));
        reading = Reading { clauses: Clauses::default(), unread: rules.flatten().cloned().collect() };
    }
    reading
}

impl Reader {
    fn sentence(&mut self, sentence: &[Phrase<'_>]) {
        if self.moment != Moment::Opening && sentence.iter().all(is_story) {
            return;
        }
        self.begin(sentence);
        let known = self.unread.len();
        for (at, phrase) in sentence.iter().enumerate() {
            let next = sentence.get(at + 1);
            if self.phrase(phrase, next).is_none() {
                self.pass_over(phrase, next);
                self.applied = None;
                continue;
            }
            if phrase.meaning != Meaning::Nothing {
                self.applied = Some(phrase.meaning);
            }
            let is_result = matches!(phrase.meaning, Meaning::Effect(_) | Meaning::Save);
            self.place.is_within_if =
                !is_result && (self.place.is_within_if || matches!(phrase.first_word(), "if" | "that" | "who"));
        }
        let unread = &self.unread[known..];
        if self.moment != Moment::Opening {
            let is_aiming = self.clauses.first.is_empty() && self.clauses.save.is_none();
            self.is_lost |= self.place.has_proviso && !is_aiming;
        } else if self.level.is_some() {
            // What the spell does comes later than its casting.
            self.is_lost |= unread.iter().any(|word| matches!(&**word, "next" | "whenever" | "action" | "following"));
        }
        self.is_limited |= self.place.has_limit && self.clauses.is_attack();
    }

    fn begin(&mut self, sentence: &[Phrase<'_>]) {
        let has = |meaning| sentence.iter().any(|phrase| phrase.meaning == meaning);
        let has_success = has(Meaning::OnSuccess) || has(Meaning::Unless);
        self.place = Place {
            has_success,
            has_unless: has(Meaning::Unless),
            has_failure: has(Meaning::OnFailure),
            ..Place::default()
        };
        self.applied = None;
        if self.clauses.save.is_some() {
            let is_terse =
                !self.has_story && sentence.first().is_some_and(|it| matches!(it.meaning, Meaning::Effect(_)));
            self.moment = match (self.place.has_failure, has_success) {
                (true, _) => Moment::Failure,
                (false, true) => Moment::Success,
                (false, false) if self.moment == Moment::Failure && self.has_headings => {
                    self.place.has_failure = true;
                    Moment::Failure
                }
                (false, false) if is_terse && self.clauses.failed.is_empty() => Moment::Failure,
                (false, false) => Moment::Afterwards,
            };
        }
    }

    /// None if it is not applied.
    fn phrase(&mut self, phrase: &Phrase<'_>, next: Option<&Phrase<'_>>) -> Option<()> {
        let next_meaning = next.map(|next| next.meaning);
        let is_opening = self.moment == Moment::Opening;
        match phrase.meaning {
            Meaning::Nothing => {}
            Meaning::Unknown if phrase.has("creature") => {
                require(!is_opening || self.aiming.has_subject && self.applied.is_some() || self.is_first_word())?
            }
            Meaning::Unknown => return None,
            // "In a direction you choose" picks no targets.
            Meaning::Aim(Aim::Chosen) if !phrase.has("each") && !self.follows_subject() => {
                require(!self.place.has_subject)?
            }
            Meaning::Aim(aim) if is_opening || self.moment == Moment::Aiming || self.is_still_aiming(aim) => {
                self.place.has_subject |= aim::is_subject(aim);
                self.aiming.read(aim, phrase, &mut self.clauses)?;
            }
            Meaning::Aim(Aim::Target) => self.aiming.is_singular |= phrase.first_word() == "target",
            Meaning::Aim(Aim::One | Aim::Everyone) => {
                require(self.is_first_word() && (self.clauses.save.is_some() || self.place.extends))?
            }
            Meaning::Aim(_) => return None,
            Meaning::Attack | Meaning::SpellAttack => self.attack(phrase)?,
            Meaning::OnHit => self.hit()?,
            Meaning::Save | Meaning::Unless => self.save(phrase)?,
            Meaning::Or => {
                let halves = matches!(
                    next_meaning,
                    Some(Meaning::Detail(Detail::Half | Detail::HalfOnSave | Detail::HalfOnMiss))
                );
                require(halves || self.applied == Some(Meaning::Save))?;
                self.place.has_failure = true;
            }
            Meaning::OnFailure | Meaning::OnSuccess => {
                require(self.clauses.save.is_some() && !self.has_other_save)?;
                self.has_headings |= phrase.words.len() == 1;
                self.moment = if phrase.meaning == Meaning::OnFailure { Moment::Failure } else { Moment::Success };
            }
            Meaning::While => {
                let held = phrase.condition().unwrap_or(Condition::Grappled);
                let has_failed = self.clauses.failed.conditions.contains(&held);
                require(!self.place.has_gap && (has_failed || self.clauses.first.conditions.contains(&held)))?;
                self.moment = if has_failed { Moment::Failure } else { Moment::Hit };
                self.place.extends = true;
            }
            Meaning::Limit(limit) => self.limit(limit, phrase, next)?,
            Meaning::Effect(effect) => self.effect(effect, phrase, next)?,
            Meaning::Detail(detail) => self.detail(detail, phrase, next)?,
            Meaning::Growth(growth) => self.growth(growth, phrase)?,
        }
        Some(())
    }

    fn follows_subject(&self) -> bool {
        matches!(self.applied, Some(Meaning::Aim(aim)) if aim::is_subject(aim))
    }

    /// Whether the subject of a clause may come now.
    fn is_first_word(&self) -> bool {
        let follows_opening =
            matches!(self.applied, None | Some(Meaning::OnFailure | Meaning::OnSuccess | Meaning::While));
        follows_opening && !self.place.has_gap
    }

    /// What came before a roll does not govern what comes of it.
    pub fn forget_gaps(&mut self) {
        self.place = Place { has_success: self.place.has_success, has_roll: true, ..Place::default() };
    }

    /// The 2024 form names its targets after the save, and a typed line has its distances anywhere.
    pub fn is_still_aiming(&self, aim: Aim) -> bool {
        let clauses = &self.clauses;
        let follows_roll = clauses.failed.is_empty() && clauses.first.is_empty() && !self.place.has_failure;
        let is_distance = matches!(aim, Aim::Reach | Aim::Range | Aim::Shape) && !self.has_story;
        is_distance
            || (follows_roll && self.moment != Moment::Afterwards && !(clauses.is_attack() && clauses.save.is_some()))
    }

    /// Keeps a phrase as unread, unless it is the story that a text opens with.
    fn pass_over(&mut self, phrase: &Phrase<'_>, next: Option<&Phrase<'_>>) {
        let word = phrase.first_word();
        let is_word = matches!(phrase.meaning, Meaning::Unknown | Meaning::Or);
        self.has_story = true;
        self.hints_at_targets |= pattern::fits("<kind>", word)
            || matches!(word, "enemies" | "foes" | "allies" | "those" | "who" | "anyone" | "nearby");
        self.is_about_caster |= word == "you";
        if is_word && self.moment == Moment::Opening {
            let restricts = (is_proviso(word) && !matches!(word, "or" | "can"))
                || matches!(word, "creature" | "living" | "non" | "hostile" | "friendly" | "allied");
            let restricts = restricts || (self.level.is_some() && pattern::fits("<kind>", word));
            let is_lead_in = next.is_some_and(|next| matches!(next.meaning, Meaning::Aim(_)))
                && matches!(word, "in" | "to" | "with");
            if !restricts && !is_rule(word) && (!self.place.has_subject || is_lead_in) {
                return;
            }
        }
        self.place.has_gap = true;
        self.place.has_proviso |= self.place.is_within_if;
        self.place.has_proviso |= match phrase.meaning {
            Meaning::Unknown | Meaning::Or => is_proviso(word),
            Meaning::Effect(_) | Meaning::Detail(_) | Meaning::Growth(_) => false,
            _ => true,
        };
        self.has_other_save |= self.clauses.save.is_some() && matches!(phrase.meaning, Meaning::Save | Meaning::Unless);
        self.has_other_save |= self.clauses.save.is_some() && matches!(word, "repeat" | "repeats" | "check");
        self.unread.extend_from_slice(phrase.words);
    }

    /// Whether what comes now holds for certain.
    pub fn is_sure(&self, phrase: &Phrase<'_>) -> bool {
        !self.place.has_proviso && (!self.place.has_gap || phrase.is_joined)
    }

    fn finish(mut self) -> Reading {
        if !self.unread.is_empty() || self.clauses.has(Flag::Half) {
            self.drop_pending();
        }
        if self.clauses.save.is_none() {
            self.clauses.flags.retain(|flag| *flag != Flag::Half);
        }
        if self.awaits_half && !self.clauses.has(Flag::Half) {
            self.unread.extend(self.clauses.failed.damage.drain(..).map(|part| part.sum.to_string()));
        }
        if self.clauses.reach == Some(0) {
            // The clauses reach the next square at the least.
            self.unread.push("reach".to_owned());
        }
        let is_whole = self.unread.is_empty();
        if !self.aiming.settle(&mut self.clauses, self.level.is_some(), is_whole) {
            self.unread.push("whom".to_owned());
        }
        let clauses = &self.clauses;
        let is_bare_save = clauses.save.is_some() && clauses.failed.is_empty();
        if is_whole
            && self.has_story
            && (is_bare_save || clauses.is_attack() && clauses.first.is_empty() && clauses.save.is_none())
        {
            self.unread.push("what".to_owned());
        }
        Reading { clauses: self.clauses, unread: self.unread }
    }
}

/// Whether a phrase could stand in a sentence that only describes.
fn is_story(phrase: &Phrase<'_>) -> bool {
    let word = phrase.first_word();
    let concerns_play = matches!(word, "creature" | "you" | "object" | "objects" | "effect" | "this");
    phrase.meaning == Meaning::Unknown && !concerns_play && !is_rule(word) && !is_proviso(word)
}

/// None unless it holds, so that `?` leaves a phrase unread.
pub fn require(holds: bool) -> Option<()> {
    if holds { Some(()) } else { None }
}
