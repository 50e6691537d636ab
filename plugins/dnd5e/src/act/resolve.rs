//! All that a power does once it has reached its targets.

use serde_json::json;
use tablehost_sdk::{Error, Result, ensure, refuse};

use super::dice::Damage;
use super::saves::{Save, Saved};
use super::{Actor, Blow, Power, Scene};
use crate::model::FailedSave;
use crate::rules::abilities::Ability;
use crate::rules::conditions::Condition;
use crate::rules::damage::halve;
use crate::rules::effect::Flag;
use crate::rules::health::{DeathSave, FATAL_EXHAUSTION};
use crate::rules::map::sight::Cover;

/// Rogues and monks have Evasion from this level.
const EVASION_LEVEL: i64 = 7;
const BAD_FAILURE: i64 = 5;

/// What a power rolls once for all of its targets, when the first needs it.
#[derive(Default)]
struct Shared {
    /// Where in the answer those rolls go.
    line: usize,
    failed: Option<Damage>,
    healing: Option<i64>,
}

impl Scene<'_> {
    /// Applies a power that needs no attack roll. Damage and healing are rolled once, for all.
    pub fn resolve(&mut self, power: &Power, targets: &[Actor]) -> Result<()> {
        let effect = &power.effect;
        if let [lone] = targets
            && effect.area.is_none()
            && !effect.only.is_empty()
        {
            let fits = self.is_of_type(lone, &effect.only)? != Some(false);
            ensure!(
                fits,
                "{} works only on a {}, and {} is none.",
                power.name,
                effect.only.replace('/', " or "),
                lone.name
            );
        }
        if effect.pool.is_some() {
            return self.spend_pool(power, targets);
        }
        let mut first = Vec::new();
        if !effect.first.damage.is_empty() && !targets.is_empty() {
            let text;
            (first, text) = self.roll_damage(power.source.as_ref(), &power.name, &effect.first.damage, 1)?;
            self.lines.add(format!("Damage: {text}."));
        }
        let mut shared = Shared { line: self.lines.0.len(), ..Shared::default() };
        let blow = Blow {
            nature: power.nature,
            critical: Some(false),
            spares: effect.has(Flag::LeavesOne),
            ..Blow::default()
        };
        for target in targets {
            self.outcome(target);
            let text = match self.why_spared(power, target)? {
                Some(cause) => format!("{} is not affected: {cause}.", target.name),
                None => self.affect(power, target, first.clone(), blow, &mut shared)?,
            };
            self.lines.add(text);
        }
        Ok(())
    }

    /// Applies a hit: its damage, and whatever rides on it.
    pub(super) fn land(&mut self, power: &Power, target: &Actor, damage: Damage, blow: Blow) -> Result<()> {
        let (before, mut text) = (self.outcome(target).damage, String::new());
        match self.why_spared(power, target)? {
            Some(cause) => {
                text += &if damage.is_empty() { String::new() } else { self.hurt(target, &damage, blow)? + " " };
                text += &format!("The rest does not affect {}: {cause}.", target.name);
            }
            None => {
                let mut shared = Shared { line: self.lines.0.len(), ..Shared::default() };
                text = self.affect(power, target, damage, blow, &mut shared)?;
            }
        }
        self.lines.add(text);
        if let Some(source) = power.source.as_ref().filter(|_| power.effect.has(Flag::Drains)) {
            let drained = (self.outcome(target).damage - before) / 2;
            let text = self.heal(source, drained)?;
            self.lines.add(format!("It drains {drained}. {text}"));
        }
        Ok(())
    }

    fn why_spared(&self, power: &Power, target: &Actor) -> Result<Option<String>> {
        let (effect, creature) = (&power.effect, self.creature(target)?);
        let is_of = |types: &str| if types.is_empty() { Ok(None) } else { self.is_of_type(target, types) };
        let too_big = effect.largest.filter(|largest| creature.combatant.size > *largest);
        let too_strong = effect.most_hit_points.filter(|most| creature.hit_points().is_some_and(|own| own > *most));
        Ok(match (too_big, too_strong) {
            _ if is_of(&effect.only)? == Some(false) => Some(format!("it is no {}", effect.only.replace('/', " or "))),
            _ if is_of(&effect.not)? == Some(true) => {
                Some(format!("it spares any {}", effect.not.replace('/', " or ")))
            }
            (Some(largest), _) => Some(format!("it is larger than {largest}")),
            (_, Some(most)) => Some(format!("it has over {most} HP")),
            _ => None,
        })
    }

    /// `damage` is what it takes whatever its save. With the save's own it is one blow.
    fn affect(
        &mut self,
        power: &Power,
        target: &Actor,
        mut damage: Damage,
        mut blow: Blow,
        shared: &mut Shared,
    ) -> Result<String> {
        let (effect, mut said) = (&power.effect, Vec::new());
        let (mut conditions, mut fails, mut refund) = (effect.first.conditions.clone(), true, None);
        let is_felled = |scene: &Self, damage: &Damage, blow| {
            let creature = scene.creature(target)?;
            let pool = creature.hit_points().map(|left| left + creature.temporary_hit_points());
            Ok::<_, Error>(
                creature.sheet.is_none()
                    && pool.is_some_and(|pool| scene.weigh(target, damage, blow).is_ok_and(|it| it.0 >= pool)),
            )
        };
        let needs_save = !effect.has(Flag::NoFirstSave) && (damage.is_empty() || !is_felled(self, &damage, blow)?);
        if let Some(ability) = effect.save.filter(|_| needs_save) {
            let saved = self.roll_against(power, target, ability)?;
            // A spell or a breath has named its DC already. A rider has not.
            let risks: Vec<&str> = effect.failed.conditions.iter().map(|condition| condition.word()).collect();
            let risks =
                if risks.is_empty() { String::new() } else { format!(" against being {}", risks.join(" and ")) };
            let stakes =
                if effect.is_attack() { format!("{risks}, DC {}", effect.dc.unwrap_or(0)) } else { ",".to_owned() };
            said.push(format!("{}{stakes} {}.", target.name, saved.text));
            let (whole, halved) = self.save_damage(power, target, ability, saved.success, shared)?;
            let with = |more: &Damage| merged(&damage, more);
            let can_resist = !saved.success && self.creature(target)?.combatant.legendary_resistances_left > 0;
            let is_deadly = effect.has(Flag::Dies)
                || effect.has(Flag::Drops)
                || (can_resist && is_felled(self, &with(&whole), blow)?);
            let resists = can_resist && is_deadly && !is_felled(self, &with(&halved), blow)?;
            if let Some(place) = target.place.filter(|_| resists) {
                self.game.state.get_mut()?.spend_resistance(place);
                said.push("To survive it spends a legendary resistance, and succeeds.".to_owned());
                self.outcome(target).set("success", true.into());
            } else if can_resist {
                refund = Some(self.weigh(target, &with(&whole), blow)?.0 - self.weigh(target, &with(&halved), blow)?.0);
            }
            fails = !saved.success && !resists;
            let evades = self.evades(power, target, ability)?;
            if damage.is_empty() && effect.has(Flag::Half) && fails == evades {
                (damage, blow.halved) = (whole, true);
            } else {
                damage = with(if fails {
                    &whole
                } else if evades {
                    const { &Vec::new() }
                } else {
                    &halved
                });
                said.extend((!fails && !evades && !halved.is_empty()).then(|| "That part is halved.".to_owned()));
            }
            said.extend(evades.then(|| "It has Evasion.".to_owned()));
            conditions.extend(effect.failed.conditions.iter().filter(|_| fails));
            let is_bad = fails && saved.total.zip(effect.dc).is_some_and(|(total, dc)| total <= dc - BAD_FAILURE);
            conditions.extend(effect.failed_badly.iter().filter(|_| is_bad));
        }
        if !damage.is_empty() {
            said.push(self.hurt(target, &damage, blow)?);
        }
        if fails && (effect.has(Flag::Dies) || effect.has(Flag::Drops)) {
            said.push(self.fell(target, effect.has(Flag::Dies))?);
        }
        said.extend(self.restore(power, target, shared)?);
        let creature = self.creature(target)?;
        let is_gone = creature.is_down() && creature.sheet.is_none_or(|sheet| sheet.is_dead());
        let held = creature.conditions().to_vec();
        if !is_gone && (fails || !conditions.is_empty()) {
            said.push(self.afflict(power, target, &conditions)?);
        }
        if let Some(hit_points) = refund.filter(|_| !is_gone) {
            let gained = self.creature(target)?.conditions().iter().filter(|one| !held.contains(one));
            let conditions = gained
                .filter(|one| !effect.first.conditions.iter().any(|first| first.word() == *one))
                .cloned()
                .collect();
            let fighter = self.fighter_mut(target)?;
            fighter.last_failed_save =
                Some(FailedSave { name: power.name.clone(), hit_points, conditions, ..FailedSave::default() });
            let left = fighter.legendary_resistances_left;
            said.push(format!("A legendary resistance ({left} left) makes this a success: use_legendary."));
        }
        said.retain(|sentence| !sentence.is_empty());
        Ok(said.join(" "))
    }

    fn roll_against(&mut self, power: &Power, target: &Actor, ability: Ability) -> Result<Saved> {
        let (is_main, dc) = (!power.effect.is_attack(), power.effect.dc);
        let cover = if ability == Ability::Dexterity { self.cover_against(power, target)? } else { Cover::None };
        let given = self.hand.take_roll(target).or_else(|| self.hand.roll.take());
        let saved =
            self.save(target, ability, Save { dc, given, is_main, against_magic: power.nature.spell, cover })?;
        let outcome = self.outcome(target);
        outcome.set(if is_main { "total" } else { "save_total" }, json!(saved.total));
        outcome.set("success", saved.success.into());
        if is_main {
            outcome.set("mode", json!(saved.mode));
        }
        Ok(saved)
    }

    /// The damage of a failed save, and that of a successful one.
    fn save_damage(
        &mut self,
        power: &Power,
        target: &Actor,
        ability: Ability,
        success: bool,
        shared: &mut Shared,
    ) -> Result<(Damage, Damage)> {
        let effect = &power.effect;
        let is_due = !success || (effect.has(Flag::Half) && !self.evades(power, target, ability)?);
        if shared.failed.is_none() && is_due && !effect.failed.damage.is_empty() {
            let (damage, text) = self.roll_damage(power.source.as_ref(), &power.name, &effect.failed.damage, 1)?;
            self.lines.0.insert(
                shared.line,
                format!("{}: {text}.", if effect.is_attack() { "Against a save" } else { "Damage" }),
            );
            shared.failed = Some(damage);
        }
        let whole = shared.failed.clone().unwrap_or_default();
        let mut halved = if effect.has(Flag::Half) { whole.clone() } else { Vec::new() };
        halve(&mut halved);
        Ok((whole, halved))
    }

    fn evades(&self, power: &Power, target: &Actor, ability: Ability) -> Result<bool> {
        if ability != Ability::Dexterity || !power.effect.has(Flag::Half) || power.effect.is_attack() {
            return Ok(false);
        }
        let sheet = self.creature(target)?.sheet;
        let is_trained = sheet.is_some_and(|it| it.level_as("rogue").max(it.level_as("monk")) >= EVASION_LEVEL);
        Ok(is_trained || self.block(target)?.has_trait("Evasion"))
    }

    /// Healing of every sort.
    fn restore(&mut self, power: &Power, target: &Actor, shared: &mut Shared) -> Result<Option<String>> {
        let (effect, name) = (&power.effect, &target.name);
        if effect.has(Flag::Stabilizes) || effect.has(Flag::Revives) {
            let sheet = self.sheet_mut(target)?.filter(|sheet| sheet.is_dead() == effect.has(Flag::Revives));
            let Some(sheet) = sheet else {
                refuse!(
                    "{} is for a character who is {}, and {name} is not.",
                    power.name,
                    if effect.has(Flag::Revives) { "dead" } else { "dying" }
                )
            };
            if effect.has(Flag::Stabilizes) {
                return sheet.record_death_save(DeathSave::Stabilized).map(|()| Some(format!("{name} is stable.")));
            }
            sheet.exhaustion = sheet.exhaustion.min(FATAL_EXHAUSTION - 1);
            sheet.death_saves_failure = 0;
        }
        let creature = self.creature(target)?;
        let missing = (creature.max_hit_points().unwrap_or(0) - creature.hit_points().unwrap_or(0)).max(0);
        if effect.has(Flag::HealsAll) {
            return self.heal(target, missing).map(Some);
        }
        let Some(dice) = effect.healing.as_ref().or(effect.temporary.as_ref()) else { return Ok(None) };
        let amount = match shared.healing {
            Some(amount) => amount,
            None => {
                let (amount, text) = self.roll_amount(power.source.as_ref(), &power.name, dice)?;
                self.lines.0.insert(
                    shared.line,
                    format!("{}: {text}.", if effect.healing.is_some() { "Healing" } else { "Temporary HP" }),
                );
                amount
            }
        };
        let share = if effect.has(Flag::Shared) { amount.min(missing) } else { amount };
        shared.healing = Some(if effect.has(Flag::Shared) { amount - share } else { amount });
        if effect.healing.is_some() { self.heal(target, share) } else { self.grant_temporary(target, share) }.map(Some)
    }

    /// Sleep and Color Spray: the weakest first, for as long as the hit points last.
    fn spend_pool(&mut self, power: &Power, targets: &[Actor]) -> Result<()> {
        let Some(dice) = &power.effect.pool else { return Ok(()) };
        let (mut left, text) = self.roll_amount(power.source.as_ref(), &power.name, dice)?;
        self.lines.add(format!("It affects {text} HP of creatures, the weakest first."));
        let hit_points = |actor: &Actor| self.creature(actor).ok().and_then(|creature| creature.hit_points());
        let ranked = targets.iter().map(|target| (target, hit_points(target).unwrap_or(i64::MAX))).collect();
        for (target, hit_points) in crate::game::sorted_by(ranked, |(_, hit_points)| format!("{hit_points:020}")) {
            let conditions = &power.effect.first.conditions;
            let is_sleep = conditions.contains(&Condition::Unconscious);
            let creature = self.creature(target)?;
            let cause = match self.why_spared(power, target)? {
                _ if creature.has(Condition::Unconscious) || conditions.iter().all(|one| creature.has(*one)) => {
                    Some("it is past that already".to_owned())
                }
                None if is_sleep && self.defenses(target)?.shrugs_off(Condition::Charmed) => {
                    Some("it cannot be charmed".to_owned())
                }
                None if hit_points > left => Some(format!("it has more than the {left} HP left")),
                cause => cause,
            };
            self.outcome(target).set("success", cause.is_some().into());
            left -= if cause.is_none() { hit_points } else { 0 };
            let text = match cause {
                Some(cause) => format!("{} is not affected: {cause}.", target.name),
                None => self.afflict(power, target, conditions)?,
            };
            self.lines.add(text);
        }
        Ok(())
    }
}

fn merged(damage: &Damage, more: &Damage) -> Damage {
    let mut all = damage.clone();
    for (kind, amount) in more {
        match all.iter_mut().find(|(known, _)| known == kind) {
            Some((_, sum)) => *sum += amount,
            None => all.push((*kind, *amount)),
        }
    }
    all
}
