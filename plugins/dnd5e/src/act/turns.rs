//! What time does: repeated saves as a turn ends, recharges as one starts, and what a rest or a fight's end stops.

use tablehost_sdk::Result;
use tablehost_sdk::dice::Dice;

use super::saves::Save;
use super::{Actor, Scene};
use crate::lore::{self, Kind};
use crate::model::{Lasting, Rest};
use crate::rules::conditions::Condition;
use crate::rules::effect::{Effect, Flag, Until};
use crate::say;

/// In rounds.
const SHORT_REST: i64 = 600;
const LONG_REST: i64 = 8 * SHORT_REST;

impl Scene<'_> {
    pub fn end_turn(&mut self, actor: &Actor) -> Result<()> {
        let mut index = 0;
        while let Some(lasting) = self.game.state.get()?.lasting_effects.get(index).cloned() {
            let is_over = self.repeat_save(actor, &lasting)? || self.count_turn(actor, index)?;
            let said = if is_over { self.end_lasting(index)? } else { None };
            self.lines.0.extend(said);
            index += usize::from(!is_over);
        }
        Ok(())
    }

    /// For whoever acts now, if anyone does.
    pub fn start_turn(&mut self) -> Result<()> {
        let Some(turn) = self.game.state.get()?.turn() else { return Ok(()) };
        let actor = self.actor_at(turn)?;
        let ended = self.end_where(&|lasting| {
            let effect = lasting.effect();
            matches!(effect.until, Some(Until::TargetStarts | Until::SourceStarts))
                && lasting.clock(&effect) == actor.key
        })?;
        self.lines.0.extend(ended);
        if self.creature(&actor)?.combatant.uses_spent.0.is_empty() {
            return Ok(());
        }
        let mut rolled: Vec<String> = Vec::new();
        for action in self.block(&actor)?.all_actions() {
            let effect = action.effect();
            let name = if effect.shares.is_empty() { action.name } else { effect.shares };
            let is_spent = self.creature(&actor)?.combatant.uses_spent.get(&name).is_some() && !rolled.contains(&name);
            let Some(least) = effect.recharge.filter(|_| is_spent) else { continue };
            let face = Dice::new("1d6").who(&actor.name).label("Recharge").secret(true).roll()?.total;
            if face >= least {
                self.fighter_mut(&actor)?.uses_spent.remove(&name);
            }
            let verb = if face >= least { "recharges" } else { "does not recharge" };
            self.lines.add(format!("{name} {verb}: a {face} on the d6, which needs {least}."));
            rolled.push(name);
        }
        Ok(())
    }

    /// After the order is cleared: what was measured in turns or held by a foe is over.
    pub fn end_fight(&mut self) -> Result<()> {
        let ended =
            self.end_where(&|lasting| lasting.effect().until.is_some() || lasting.effect().has(Flag::Raging))?;
        self.lines.0.extend(ended);
        self.settle()
    }

    /// Lets a rest's time pass for these characters.
    pub fn pass_rest(&mut self, ids: &[String], rest: Rest) -> Result<()> {
        let rounds = if rest == Rest::Long { LONG_REST } else { SHORT_REST };
        let ended = self.end_where(&|lasting| {
            ids.contains(&lasting.target)
                && ((1..=rounds).contains(&lasting.turns_left) || lasting.effect().until.is_some())
        })?;
        self.lines.0.extend(ended);
        if !self.game.state.get()?.lasting_effects.is_empty() {
            let running = self.game.state.get_mut()?.lasting_effects.iter_mut().filter(|it| ids.contains(&it.target));
            running.for_each(|lasting| lasting.turns_left = (lasting.turns_left - rounds).max(0));
        }
        self.settle()
    }

    /// What lasts on a creature, for the start of its turn.
    pub fn reminders(&self, actor: &Actor) -> Result<Vec<String>> {
        let own =
            self.game.state.get()?.lasting_effects.iter().filter(|it| it.target == actor.key && !it.terms.is_empty());
        let reminder = |lasting: &Lasting| {
            let effect = lasting.effect();
            let mut notes: Vec<String> = effect.escape_dc.map(|dc| format!("escape DC {dc}")).into_iter().collect();
            notes.extend(effect.save.filter(|_| !effect.left.is_empty()).map(|_| format!("DC {}", lasting.dc)));
            notes.extend(Some(say::cut(&effect.left, 200).0).filter(|left| !left.is_empty()));
            if notes.is_empty() { lasting.name.clone() } else { format!("{} ({})", lasting.name, notes.join(", ")) }
        };
        Ok(own.map(reminder).collect())
    }

    /// The zones and spell weapons that are up: "Odo's Moonbeam".
    pub fn running_spells(&self) -> Result<Vec<String>> {
        let mut running = Vec::new();
        for lasting in self.game.state.get()?.lasting_effects.iter().filter(|lasting| lasting.terms.is_empty()) {
            let spell = lore::find(Kind::Spell, &lasting.name)?;
            let caster = self
                .with_key(&lasting.source)?
                .filter(|_| spell.is_some_and(|it| Effect::parse(it.get("effect")).has(Flag::Again)));
            running.extend(caster.map(|caster| format!("{}'s {}", caster.name, lasting.name)));
        }
        Ok(running)
    }

    /// Says whether that ends it.
    fn repeat_save(&mut self, actor: &Actor, lasting: &Lasting) -> Result<bool> {
        let effect = lasting.effect();
        let is_due = lasting.target == actor.key && effect.has(Flag::Repeat);
        let Some(ability) = effect.save.filter(|_| is_due) else { return Ok(false) };
        if self.creature(actor)?.sheet.is_some_and(|sheet| sheet.is_dead()) {
            return Ok(false);
        }
        // Only a spell's clauses leave the DC to its caster.
        let (given, against_magic) = (self.hand.take_roll(actor), effect.dc.is_none());
        let saved =
            self.save(actor, ability, Save { dc: Some(lasting.dc), given, against_magic, ..Save::default() })?;
        let mut text = format!("{} against {}, DC {} {}.", actor.name, lasting.name, lasting.dc, saved.text);
        let hardens = !saved.success && effect.has(Flag::ThenPetrified);
        if hardens && !self.defenses(actor)?.shrugs_off(Condition::Petrified) {
            self.game.status(&actor.target)?.1.add(Condition::Petrified, None);
            text += " It is petrified.";
        } else if !saved.success && self.creature(actor)?.combatant.legendary_resistances_left > 0 {
            let failed = crate::model::FailedSave { name: lasting.name.clone(), is_repeat: true, ..Default::default() };
            self.fighter_mut(actor)?.last_failed_save = Some(failed);
            text += " It has a legendary resistance: use_legendary with resistance ends this.";
        }
        self.lines.add(text);
        Ok(saved.success || hardens)
    }

    /// Says whether its time is up.
    fn count_turn(&mut self, actor: &Actor, index: usize) -> Result<bool> {
        let lasting = &mut self.game.state.get_mut()?.lasting_effects[index];
        let is_counted = lasting.turns_left > 0 && lasting.clock(&lasting.effect()) == actor.key;
        lasting.turns_left -= i64::from(is_counted);
        Ok(is_counted && lasting.turns_left == 0)
    }
}
