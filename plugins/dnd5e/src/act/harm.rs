//! Damage and healing as they reach one creature, and what follows: falling, dying, a concentration save.

use tablehost_sdk::{Result, ensure, refuse};

use super::dice::Damage;
use super::{Actor, Scene};
use crate::model::Character;
use crate::rules::abilities::Ability;
use crate::rules::conditions::{Condition, concentration_dc};
use crate::rules::damage::{self, DamageType, Defenses, Nature};
use crate::rules::effect::Flag;
use crate::rules::health::Harm;
use crate::say::party;

/// The DC of Undead Fortitude, before the damage is added.
const FORTITUDE_DC: i64 = 5;

/// How damage arrives.
#[derive(Clone, Copy, Default)]
pub struct Blow {
    pub nature: Nature,
    pub halved: bool,
    /// None where the server cannot know.
    pub critical: Option<bool>,
    /// It cannot take the last hit point.
    pub spares: bool,
    /// The model rolls any save that it calls for.
    pub is_told: bool,
}

impl Scene<'_> {
    pub(super) fn defenses(&self, actor: &Actor) -> Result<Defenses> {
        let creature = self.creature(actor)?;
        let mut defenses = match creature.sheet {
            Some(sheet) => sheet.defenses(),
            None => self.block(actor)?.defenses(),
        };
        if creature.has(Condition::Petrified) {
            defenses.resists += ", all";
            defenses.immune += ", poison, poisoned";
        }
        if self.is_marked(actor, Flag::Raging)?.is_some() {
            defenses.resists += ", bludgeoning, piercing, slashing";
        }
        Ok(defenses)
    }

    /// What damage comes to for this creature, and the steps if there are any.
    pub(super) fn weigh(&self, actor: &Actor, damage: &Damage, blow: Blow) -> Result<(i64, String)> {
        let mut taken = damage.clone();
        if blow.halved {
            damage::halve(&mut taken);
        }
        let is_plain = !blow.nature.spell && damage.iter().all(|(kind, _)| kind.is_none());
        let defenses = if is_plain { Defenses::default() } else { self.defenses(actor)? };
        let (mut total, mut steps, mut is_changed) = (0, Vec::new(), blow.halved);
        for ((kind, whole), (_, amount)) in damage.iter().zip(taken) {
            let (left, how) = defenses.against(*kind, blow.nature, amount);
            let halving = if blow.halved { format!(", halved to {amount}") } else { String::new() };
            steps.push(format!("{whole}{}{halving}{how}", kind.map(|kind| format!(" {kind}")).unwrap_or_default()));
            (total, is_changed) = (total + left, is_changed || !how.is_empty());
        }
        Ok((total, if is_changed { format!(" ({})", steps.join("; ")) } else { String::new() }))
    }

    /// Deals damage, and says so: "6 damage (13 fire, halved to 6). Ogre: 53/59 HP."
    pub fn hurt(&mut self, actor: &Actor, damage: &Damage, blow: Blow) -> Result<String> {
        let (mut total, steps) = self.weigh(actor, damage, blow)?;
        let creature = self.creature(actor)?;
        let Some(hit_points) = creature.hit_points() else {
            self.outcome(actor).damage += total;
            return Ok(format!(
                "{total} damage{steps}, which you must track: it has no HP recorded (see save_monster)."
            ));
        };
        let pool = hit_points + creature.temporary_hit_points();
        if blow.spares {
            total = total.min((pool - 1).max(0));
        }
        let is_holy = damage.iter().any(|(kind, _)| *kind == Some(DamageType::Radiant));
        let (mut lost, mut fortitude) = (total, String::new());
        if hit_points > 0
            && total >= pool
            && !is_holy
            && blow.critical != Some(true)
            && self.block(actor)?.has_trait("Undead Fortitude")
        {
            let stands;
            (stands, fortitude) = self.undead_fortitude(actor, FORTITUDE_DC + total, blow)?;
            lost = if stands { pool - 1 } else { total };
        }
        self.outcome(actor).damage += total;
        // The model has just said the amount.
        let sum = if blow.is_told && steps.is_empty() { String::new() } else { format!("{total} damage{steps}. ") };
        Ok(format!("{sum}{fortitude}{}", self.wound(actor, lost, blow)?))
    }

    /// Takes hit points off, whatever the defenses.
    pub(super) fn wound(&mut self, actor: &Actor, amount: i64, blow: Blow) -> Result<String> {
        let held = self.creature(actor)?.concentration().map(str::to_owned);
        let woken =
            if amount > 0 { self.end_marks(actor, &|effect| effect.has(Flag::EndsOnDamage))? } else { String::new() };
        let mut text = self.change(actor, -amount, blow.critical)? + &woken;
        let Some(spell) = held.filter(|_| amount > 0) else { return Ok(text) };
        let dc = concentration_dc(amount);
        if self.creature(actor)?.concentration().is_none() {
            text += &format!(" {spell} ends.");
        } else if blow.is_told || self.hand.is_real {
            let bonus = self.save_bonus(actor, Ability::Constitution)?.map(|bonus| format!(", at {bonus:+}"));
            text += &format!(
                " To keep {spell}: a CON save, DC {dc}{} (roll_check concentration).",
                bonus.unwrap_or_default()
            );
            self.outcome(actor).set("concentration_dc", dc.into());
        } else {
            text += &format!(" {}", self.keep_concentration(actor, dc, false)?.text);
        }
        Ok(text)
    }

    pub fn heal(&mut self, actor: &Actor, amount: i64) -> Result<String> {
        self.outcome(actor).healing += amount;
        self.change(actor, amount, None)
    }

    pub fn grant_temporary(&mut self, actor: &Actor, amount: i64) -> Result<String> {
        let pool = match self.sheet_mut(actor)? {
            Some(sheet) => &mut sheet.temporary_hit_points,
            None => &mut self.fighter_mut(actor)?.temporary_hit_points,
        };
        *pool = amount.max(*pool);
        self.change(actor, 0, None)
    }

    /// To 0 hit points, or to its death.
    pub(super) fn fell(&mut self, actor: &Actor, kills: bool) -> Result<String> {
        let spell = self.creature(actor)?.concentration().map(|spell| format!(" {spell} ends.")).unwrap_or_default();
        if let Some(sheet) = self.sheet_mut(actor)? {
            if kills {
                sheet.die()
            } else {
                sheet.set_hit_points(0)
            }
            return Ok(format!("{}: {}, {}.{spell}", sheet.name, party::own_hit_points(sheet), party::down(sheet)));
        }
        let fighter = self.fighter_mut(actor)?;
        (fighter.hit_points, fighter.concentration) = (Some(0), None);
        Ok(self.change(actor, 0, None)? + &spell)
    }

    /// Damages by a negative amount, or heals. Gives the creature's name, its hit points and its state.
    fn change(&mut self, actor: &Actor, amount: i64, critical: Option<bool>) -> Result<String> {
        if let Some(sheet) = self.sheet_mut(actor)? {
            let sequel = change_character(sheet, amount, critical)?;
            return Ok(format!("{}: {}{sequel}.", sheet.name, party::own_hit_points(sheet)));
        }
        let (name, fighter) = (&actor.name, self.fighter_mut(actor)?);
        fighter.change_hit_points(amount);
        let Some(left) = fighter.hit_points else {
            refuse!("{name} has no HP recorded. Give it a stat block with save_monster, then repeat this.")
        };
        let text = format!("{name}: {}", party::hit_points(left, fighter.hit_points_max, fighter.temporary_hit_points));
        let Some(place) = actor.place.filter(|_| left == 0) else { return Ok(text + ".") };
        self.fall(place);
        let block = self.block(actor)?;
        let traits = ["Death Burst", "Death Throes", "Regeneration", "Relentless", "Misty Escape", "Rejuvenation"];
        let due = traits.into_iter().find(|name| block.has_trait(name));
        let advice =
            due.map(|name| format!(" Its {name} may apply: lookup {} has it.", block.name)).unwrap_or_default();
        Ok(format!("{text}, and out of the fight.{advice}"))
    }

    fn undead_fortitude(&mut self, actor: &Actor, dc: i64, blow: Blow) -> Result<(bool, String)> {
        let given = self.hand.take_roll(actor);
        if given.is_none() && (blow.is_told || self.hand.is_real) {
            let bonus = self.save_bonus(actor, Ability::Constitution)?.unwrap_or(0);
            return Ok((
                false,
                format!(
                    "Undead Fortitude: roll a CON save, DC {dc}, at {bonus:+}. On a success, undo and leave it 1 HP. "
                ),
            ));
        }
        let save = self.plain_save(actor, Ability::Constitution, dc, given)?;
        Ok((save.success, format!("Undead Fortitude, {}. ", save.text)))
    }
}

impl Character {
    fn defenses(&self) -> Defenses {
        let mut resists = self.resists.clone();
        resists.extend(self.is_of_race(&["dwarf", "nain", "naine"]).then(|| "poison".to_owned()));
        resists.extend(self.is_of_race(&["tiefling", "tieffelin", "tieffeline"]).then(|| "fire".to_owned()));
        Defenses { immune: self.immune_to.join(","), resists: resists.join(","), vulnerable: String::new() }
    }
}

fn change_character(sheet: &mut Character, amount: i64, critical: Option<bool>) -> Result<String> {
    let was_down = sheet.down().is_some();
    if amount >= 0 {
        ensure!(
            amount == 0 || !sheet.is_dead(),
            "{} is dead and cannot be healed. To revive, set HP with update_character.",
            sheet.name
        );
        sheet.heal(amount);
        let wakes = was_down && amount > 0;
        return Ok(if wakes { format!(", and conscious again{}", party::still_prone(sheet)) } else { String::new() });
    }
    let harm = sheet.damage(-amount);
    if harm == Harm::HitWhileDown && critical == Some(true) {
        sheet.death_saves_failure = (sheet.death_saves_failure + 1).min(3);
    }
    Ok(match harm {
        Harm::Standing => String::new(),
        Harm::Dropped => ", unconscious, prone and dying".to_owned(),
        Harm::KilledOutright => ", dead from massive damage".to_owned(),
        Harm::AlreadyDead => ", already dead, at 3 failures".to_owned(),
        Harm::HitWhileDown if sheet.is_dead() => ", dead, at 3 failures".to_owned(),
        Harm::HitWhileDown if critical.is_some() => format!(", {}", party::down(sheet)),
        Harm::HitWhileDown => {
            format!(", {}. A critical hit is two: add the second with record_death_save", party::down(sheet))
        }
    })
}
