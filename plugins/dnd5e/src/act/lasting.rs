//! What a power leaves behind: conditions and marks, and when each ends.

use tablehost_sdk::{Result, ensure};

use super::{Actor, Power, Scene};
use crate::model::{Character, Lasting};
use crate::rules::abilities::Ability;
use crate::rules::conditions::Condition;
use crate::rules::effect::{Effect, Flag, Until};
use crate::say;

/// Four on each combatant of the largest fight. They are one stored value with the order.
const MAX_LASTING: usize = 2_000;
/// A longer time is no count of turns, as for `set_condition`.
const MAX_COUNTED_ROUNDS: i64 = 100;

impl Lasting {
    pub fn effect(&self) -> Effect {
        Effect::parse(&self.terms)
    }

    /// The creature whose turns it counts.
    pub(super) fn clock(&self, effect: &Effect) -> &str {
        if matches!(effect.until, Some(Until::SourceStarts | Until::SourceEnds)) { &self.source } else { &self.target }
    }
}

impl Character {
    /// Its armor class under the spells on it, and what lasts on it by name.
    pub fn under_spells(&self, all: &[Lasting]) -> (i64, Vec<String>) {
        let (marks, dexterity) = (marks_on(&self.id, all), self.modifier(Ability::Dexterity));
        let floors = marks.iter().filter_map(|(_, effect)| effect.armor_floor);
        let floor =
            floors.map(|(least, adds)| least + if adds { dexterity } else { 0 }).fold(self.armor_class, i64::max);
        let bonus: i64 = marks.iter().map(|(_, effect)| effect.armor_bonus).sum();
        (floor + bonus, marks.into_iter().map(|(name, _)| name).collect())
    }
}

/// What lasts on a creature, by name. The same spell twice counts once.
fn marks_on(key: &str, all: &[Lasting]) -> Vec<(String, Effect)> {
    let mut marks: Vec<(String, Effect)> = Vec::new();
    for lasting in all.iter().filter(|it| it.target == key && !it.terms.is_empty()) {
        if marks.iter().all(|(name, _)| *name != lasting.name) {
            marks.push((lasting.name.clone(), lasting.effect()));
        }
    }
    marks
}

impl Scene<'_> {
    pub(super) fn marks(&self, actor: &Actor) -> Result<Vec<(String, Effect)>> {
        Ok(marks_on(&actor.key, &self.game.state.get()?.lasting_effects))
    }

    /// The name of what gives it this mark.
    pub fn is_marked(&self, actor: &Actor, flag: Flag) -> Result<Option<String>> {
        Ok(self.marks(actor)?.into_iter().find(|(_, effect)| effect.has(flag)).map(|(name, _)| name))
    }

    pub fn is_under(&self, actor: &Actor, power: &str) -> Result<bool> {
        Ok(self.marks(actor)?.iter().any(|(name, _)| name == power))
    }

    /// Imposes conditions and marks, and remembers what will end them.
    pub fn afflict(&mut self, power: &Power, target: &Actor, conditions: &[Condition]) -> Result<String> {
        let (effect, name) = (&power.effect, &target.name);
        if conditions.is_empty() && !effect.marks() && !effect.has(Flag::Repeat) {
            return Ok(String::new());
        }
        let defenses = self.defenses(target)?;
        let (shrugged, conditions): (Vec<Condition>, Vec<_>) = match conditions.first() {
            // The others hang on the first: a creature that cannot be grappled is not restrained by the grapple.
            Some(first) if defenses.shrugs_off(*first) => return Ok(format!("{name} is immune to being {first}.")),
            _ => conditions.iter().partition(|condition| defenses.shrugs_off(**condition)),
        };
        let rounds = effect.rounds.or(power.duration).filter(|_| effect.until.is_none());
        let source = power.source.as_ref().map(|source| source.key.clone()).unwrap_or_default();
        let terms = power.clauses.clone();
        let mut lasting =
            Lasting { name: power.name.clone(), target: target.key.clone(), source, terms, ..Lasting::default() };
        (lasting.dc, lasting.concentration) = (effect.dc.unwrap_or(0), power.concentration);
        let acting = self.game.state.get()?.turn().map(|turn| self.actor_at(turn)).transpose()?;
        lasting.turns_left = match effect.until {
            Some(Until::TargetEnds | Until::SourceEnds) => {
                1 + i64::from(acting.is_some_and(|it| it.key == lasting.clock(effect)))
            }
            _ => rounds.unwrap_or(0),
        };

        let mut sequel = String::new();
        for condition in &conditions {
            let is_managed = self.holds_through_lasting(&target.key, condition.word())?;
            let is_ad_hoc = !power.nature.spell && conditions.len() == 1 && effect.rounds.is_some();
            let count =
                rounds.filter(|rounds| *rounds <= MAX_COUNTED_ROUNDS && (*condition != Condition::Prone || is_ad_hoc));
            let (_, mut status) = self.game.status(&target.target)?;
            let had = condition.is_among(status.conditions).then(|| status.rounds.get(condition.word()).copied());
            let count = count.map(|rounds| rounds as i32);
            let count = had.map_or(count, |old| old.zip(count).map(|(old, new)| old.max(new)));
            sequel.extend(status.add(*condition, count).map(|spell| format!(" {spell} ends.")));
            if *condition != Condition::Prone && (had.is_none() || is_managed) {
                lasting.conditions.push(condition.word().to_owned());
            }
        }
        let is_kept =
            !lasting.conditions.is_empty() || effect.marks() || (conditions.is_empty() && effect.has(Flag::Repeat));
        let mut terms = Vec::new();
        if is_kept {
            terms.extend(effect.until.map(|until| until.to_string()).or(rounds.map(say::duration)));
            terms.extend(effect.escape_dc.map(|dc| format!("escape DC {dc}")));
            terms.extend(effect.has(Flag::Repeat).then(|| "next_turn repeats the save".to_owned()));
            self.add_lasting(lasting)?;
        }
        let state = conditions.iter().map(|condition| condition.word()).collect::<Vec<_>>().join(" and ");
        let state = if state.is_empty() { format!("under {}", power.name) } else { state };
        terms.splice(0..0, marks_in_words(effect));
        let terms = if terms.is_empty() { String::new() } else { format!(" ({})", terms.join(", ")) };
        sequel.extend(shrugged.iter().map(|condition| format!(" It is immune to being {condition}.")));
        self.outcome(target).set("conditions", conditions.iter().map(|condition| condition.word()).collect());
        Ok(format!("{name} is {state}{terms}.{sequel}"))
    }

    /// It takes the place of the same power's from the same source.
    pub fn add_lasting(&mut self, new: Lasting) -> Result<()> {
        let all = &mut self.game.state.get_mut()?.lasting_effects;
        all.retain(|old| {
            (&old.name, &old.target, &old.source, old.terms.is_empty())
                != (&new.name, &new.target, &new.source, new.terms.is_empty())
        });
        ensure!(all.len() < MAX_LASTING, "{MAX_LASTING} effects are running, the limit. A rest ends most of them.");
        all.push(new);
        Ok(())
    }

    /// Ends what lasts on a creature and fits, and gives a sentence for each, with a space before it.
    pub(super) fn end_marks(&mut self, actor: &Actor, fits: &dyn Fn(&Effect) -> bool) -> Result<String> {
        let ended = self.end_where(&|lasting| lasting.target == actor.key && fits(&lasting.effect()))?;
        Ok(ended.iter().flat_map(|sentence| [" ", sentence]).collect())
    }

    /// Ends each that fits, with a sentence for those that showed.
    pub fn end_where(&mut self, fits: &dyn Fn(&Lasting) -> bool) -> Result<Vec<String>> {
        let mut said = Vec::new();
        while let Some(index) = self.game.state.get()?.lasting_effects.iter().position(fits) {
            said.extend(self.end_lasting(index)?);
        }
        Ok(said)
    }

    pub(super) fn end_lasting(&mut self, index: usize) -> Result<Option<String>> {
        let lasting = self.game.state.get_mut()?.lasting_effects.remove(index);
        let Some(target) = self.with_key(&lasting.target)? else { return Ok(None) };
        if lasting.terms.is_empty() {
            let held = self.game.status(&target.target)?.1.concentration;
            let ended = held.take_if(|spell| lasting.concentration && *spell == lasting.name);
            return Ok(ended.map(|spell| format!("{}'s {spell} ends.", target.name)));
        }
        let mut lifted = Vec::new();
        for condition in lasting.conditions.iter().filter_map(|word| Condition::from_word(word)) {
            let is_held_otherwise = self.holds_through_lasting(&target.key, condition.word())?;
            let (_, mut status) = self.game.status(&target.target)?;
            let stays = is_held_otherwise || (status.is_down && condition == Condition::Unconscious);
            if !stays && condition.is_among(status.conditions) {
                status.remove(condition);
                lifted.push(condition.word());
            }
        }
        Ok(match lifted[..] {
            [] if !lasting.conditions.is_empty() => None,
            [] => Some(format!("{} ends on {}.", lasting.name, target.name)),
            _ => Some(format!("{} is no longer {}.", target.name, lifted.join(" or "))),
        })
    }

    /// Ends whatever has lost its hold: its concentration, its grappler, its creature or its first condition.
    pub fn settle(&mut self) -> Result<()> {
        let mut index = 0;
        while let Some(lasting) = self.game.state.get()?.lasting_effects.get(index) {
            if self.still_holds(lasting)? {
                index += 1;
            } else {
                let said = self.end_lasting(index)?;
                self.lines.0.extend(said);
            }
        }
        Ok(())
    }

    fn still_holds(&self, lasting: &Lasting) -> Result<bool> {
        let Some(target) = self.with_key(&lasting.target)? else { return Ok(false) };
        let (target, effect) = (self.creature(&target)?, lasting.effect());
        let source = self.with_key(&lasting.source)?;
        let source = source.as_ref().map(|source| self.creature(source)).transpose()?;
        let is_grapple = Condition::Grappled.is_among(&lasting.conditions) && !lasting.source.is_empty();
        Ok(lasting.conditions.first().is_none_or(|first| target.conditions().contains(first))
            && (!lasting.concentration || source.is_some_and(|source| source.concentration() == Some(&lasting.name)))
            && (!is_grapple || source.is_some_and(|source| source.helpless().is_none()))
            && (lasting.clock(&effect) == lasting.target || source.is_some())
            && !(effect.has(Flag::Raging) && (target.is_down() || target.has(Condition::Unconscious))))
    }

    fn holds_through_lasting(&self, key: &str, condition: &str) -> Result<bool> {
        let all = &self.game.state.get()?.lasting_effects;
        Ok(all.iter().any(|lasting| lasting.target == key && lasting.conditions.iter().any(|held| held == condition)))
    }

    /// A condition that is set by hand no longer ends with what imposed it.
    pub fn take_over(&mut self, actor: &Actor, condition: Condition) -> Result<()> {
        if self.holds_through_lasting(&actor.key, condition.word())? {
            self.game.state.get_mut()?.lasting_effects.retain_mut(|lasting| {
                let had = lasting.conditions.len();
                lasting.conditions.retain(|held| lasting.target != actor.key || held != condition.word());
                had == 0 || !lasting.conditions.is_empty()
            });
        }
        Ok(())
    }
}

fn marks_in_words(effect: &Effect) -> Vec<String> {
    let scope = if effect.has(Flag::Once) { "the next attack" } else { "attacks" };
    let marks = [
        (effect.armor_bonus != 0).then(|| format!("{:+} AC", effect.armor_bonus)),
        effect
            .armor_floor
            .map(|(least, dexterity)| format!("AC at least {least}{}", if dexterity { " + DEX" } else { "" })),
        effect.roll_bonus.as_ref().map(|amount| format!("{amount} on attacks and saves")),
        effect.has(Flag::Exposed).then(|| format!("advantage for {scope} on it")),
        effect.has(Flag::Obscured).then(|| format!("disadvantage for {scope} on it")),
        effect.has(Flag::Hindered).then(|| format!("disadvantage for {scope} that it makes")),
        effect.has(Flag::Raging).then(|| "its damage bonus and resistances are applied".to_owned()),
    ];
    marks.into_iter().flatten().collect()
}
