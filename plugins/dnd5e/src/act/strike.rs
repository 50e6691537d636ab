//! One attack roll, with a weapon or a spell, and what a hit does.

use serde_json::json;
use tablehost_sdk::dice::Mode;
use tablehost_sdk::{Result, ensure, refuse};

use super::dice::Test;
use super::{Actor, Blow, Power, Scene};
use crate::rules::abilities::Ability;
use crate::rules::conditions::Condition;
use crate::rules::damage::Part;
use crate::rules::effect::Flag;
use crate::rules::map::FEET;
use crate::rules::map::sight::Cover;
use crate::rules::odds::{self, Odds};

const SHIELD_BONUS: i64 = 5;

/// What an attack has besides its power.
#[derive(Clone, Default)]
pub struct Swing {
    pub extra: Vec<Part>,
    pub thrown: bool,
    /// The target has moved on since it was in reach.
    pub is_opportunity: bool,
    /// How many faces below 20 are critical too.
    pub keenness: i64,
    pub odds: Odds,
    /// What the answer calls it: "Ray 2".
    pub opening: String,
}

pub struct Struck {
    pub hit: bool,
    pub mode: Mode,
}

impl Scene<'_> {
    pub fn strike(&mut self, attacker: &Actor, target: &Actor, power: &Power, swing: Swing) -> Result<Struck> {
        let (effect, Swing { extra, thrown, is_opportunity, keenness, mut odds, opening }) = (&power.effect, swing);
        ensure!(attacker.key != target.key, "{} cannot attack itself.", attacker.name);
        let passing = is_opportunity && effect.reach.is_some() && !thrown;
        let feet = self
            .feet_between(attacker, target)?
            .map(|feet| if passing { feet.min(effect.reach.unwrap_or(feet)) } else { feet });
        let is_ranged = self.check_reach(attacker, target, power, feet, thrown)?;
        let is_close = feet.map_or(!is_ranged, |feet| feet <= FEET);
        let cover = if passing { Cover::None } else { self.cover_from(attacker, target)? };
        ensure!(
            cover != Cover::Total,
            "{} has total cover from {}, and cannot be targeted.",
            target.name,
            attacker.name
        );
        let (armor, armor_text) = self.armor_class(target, cover)?;
        odds.join(&self.hand.odds);
        if is_ranged {
            odds.worse(feet.zip(effect.range).is_some_and(|(feet, (normal, _))| feet > normal), "long range");
            let pressing = self.foes_beside(attacker, true)?.unwrap_or_default();
            pressing.iter().take(1).for_each(|(_, foe)| odds.worse(true, &format!("{foe} is within 5 ft")));
        }
        self.weigh_attack(attacker, target, is_close, &mut odds)?;

        let given = self.hand.roll.take().or_else(|| self.hand.take_roll(attacker));
        let given = given
            .or_else(|| if power.nature.spell && effect.save.is_none() { self.hand.take_roll(target) } else { None });
        let modifier = effect.to_hit.unwrap_or(0);
        let roll = self
            .test(attacker, Test { label: &power.name, modifier, odds, given, is_main: true, can_be_blessed: true })?;
        let is_natural = roll.face >= 20 - keenness;
        let hit = is_natural || (roll.face > 1 && roll.total >= armor);
        let helpless = odds::invites_critical(self.creature(target)?).filter(|_| hit && is_close);
        let critical = is_natural || helpless.is_some();
        let verdict = match helpless {
            _ if is_natural => format!("a natural {}, a critical hit", roll.face),
            Some(condition) => format!("a hit, critical on the {condition}"),
            None if roll.face == 1 => "a natural 1, a miss".to_owned(),
            None => (if hit { "a hit" } else { "a miss" }).to_owned(),
        };
        let flight = if is_ranged && effect.reach.is_some() { ", thrown" } else { "" };
        let mut line = format!("{opening}{flight}{} against {armor_text}: {verdict}.", roll.text);
        let outcome = self.outcome(target);
        if !outcome.fields.contains_key("hit") || (hit && outcome.fields["hit"] == false) {
            let fields =
                json!({"mode": roll.mode, "total": roll.total, "armor_class": armor, "hit": hit, "critical": critical});
            outcome.fields.extend(fields.as_object().cloned().unwrap_or_default());
        }
        let mut aside = self.after_attack(attacker, target)?;
        if hit && !is_natural && roll.total < armor + SHIELD_BONUS && self.could_cast_shield(target)? {
            aside += &format!(
                " {}'s Shield would stop it: if so, undo, cast Shield, and repeat with roll {}.",
                target.name, roll.face
            );
        }

        let mut parts = effect.first.damage.clone();
        if let Some(first) = parts.first_mut() {
            first.amount = effect.thrown.clone().filter(|_| is_ranged).unwrap_or(first.amount.clone());
        }
        let usual = parts.first().and_then(|part| part.kind);
        parts.extend(extra.into_iter().map(|part| Part { kind: part.kind.or(usual), ..part }));
        let blow = Blow { nature: power.nature, critical: Some(critical), halved: !hit, ..Blow::default() };
        let mut damage = Vec::new();
        if !parts.is_empty() && (hit || effect.has(Flag::HalfOnMiss)) {
            let times = if critical { 2 + i64::from(effect.has(Flag::TripleCritical)) } else { 1 };
            let text;
            (damage, text) = self.roll_damage(Some(attacker), &power.name, &parts, times)?;
            line += &format!(" {text}.");
        }
        self.lines.add(line);
        if hit {
            self.land(power, target, damage, blow)?;
        } else if !damage.is_empty() {
            let text = self.hurt(target, &damage, blow)?;
            self.lines.add(text);
        }
        self.lines.add(aside.trim().to_owned());
        Ok(Struck { hit, mode: roll.mode })
    }

    /// Refuses a target that is too far away, and says whether the attack is a ranged one.
    fn check_reach(
        &self,
        attacker: &Actor,
        target: &Actor,
        power: &Power,
        feet: Option<i64>,
        thrown: bool,
    ) -> Result<bool> {
        let (effect, name) = (&power.effect, &power.name);
        ensure!(!thrown || effect.range.is_some(), "{name} cannot be thrown.");
        let is_melee = effect
            .reach
            .is_some_and(|reach| !thrown && (effect.range.is_none() || feet.is_none_or(|feet| feet <= reach)));
        let (what, limit) =
            if is_melee { ("reach", effect.reach) } else { ("range", effect.range.map(|range| range.1)) };
        if let Some((feet, limit)) = feet.zip(limit).filter(|(feet, limit)| feet > limit) {
            refuse!(
                "{} is {feet} ft from {}, and {name} has a {what} of {limit} ft. Use move_token first, or another attack.",
                target.name,
                attacker.name
            );
        }
        Ok(!is_melee && !effect.has(Flag::MeleeSpell))
    }

    /// With spells and cover, and that in words.
    fn armor_class(&self, target: &Actor, cover: Cover) -> Result<(i64, String)> {
        let creature = self.creature(target)?;
        let Some(own) = creature.armor_class() else {
            refuse!("{} has no AC recorded. Give it a stat block with save_monster, then repeat this.", target.name)
        };
        let (mut floor, mut bonus, mut causes) = (own, cover.bonus(), Vec::new());
        for (name, effect) in self.marks(target)? {
            if let Some((least, adds_dexterity)) = effect.armor_floor {
                let least =
                    least + if adds_dexterity { self.modifier(target, Ability::Dexterity)?.unwrap_or(0) } else { 0 };
                causes.extend((least > floor).then(|| name.clone()));
                floor = floor.max(least);
            }
            causes.extend((effect.armor_bonus != 0).then(|| format!("{:+} {name}", effect.armor_bonus)));
            bonus += effect.armor_bonus;
        }
        causes.extend((cover != Cover::None).then(|| format!("{:+} for {cover} cover", cover.bonus())));
        let causes = if causes.is_empty() { String::new() } else { format!(" ({})", causes.join(", ")) };
        Ok((floor + bonus, format!("AC {}{causes}", floor + bonus)))
    }

    fn weigh_attack(&self, attacker: &Actor, target: &Actor, is_close: bool, odds: &mut Odds) -> Result<()> {
        odds.of_attack(self.creature(attacker)?, self.creature(target)?, is_close);
        for (bearer, flag) in [(target, Flag::Exposed), (target, Flag::Obscured), (attacker, Flag::Hindered)] {
            match self.is_marked(bearer, flag)? {
                Some(name) if flag == Flag::Exposed => odds.better(true, &name),
                Some(name) => odds.worse(true, &name),
                None => {}
            }
        }
        let has_pack = self.block(attacker)?.has_trait("Pack Tactics");
        odds.better(has_pack && self.is_flanked(attacker, target)? == Some(true), "Pack Tactics");
        Ok(())
    }

    /// Whether another foe of the target is beside it. None without a map.
    pub fn is_flanked(&self, attacker: &Actor, target: &Actor) -> Result<Option<bool>> {
        Ok(self.foes_beside(target, false)?.map(|foes| foes.iter().any(|(place, _)| Some(*place) != attacker.place)))
    }

    fn could_cast_shield(&self, actor: &Actor) -> Result<bool> {
        let creature = self.creature(actor)?;
        let knows = match creature.sheet {
            Some(sheet) => {
                sheet.slots().iter().any(|slots| slots.left > 0)
                    && sheet.spells_known.iter().any(|spell| spell.name.eq_ignore_ascii_case("shield"))
            }
            None => self.block(actor)?.spells().iter().any(|(name, _)| *name == "Shield"),
        };
        Ok(knows && !creature.combatant.reaction_used && creature.helpless().is_none())
    }

    /// Hit or miss, an attack gives away a hiding place and uses up what was good for one attack.
    fn after_attack(&mut self, attacker: &Actor, target: &Actor) -> Result<String> {
        let mut text = self.end_marks(target, &|effect| effect.has(Flag::Once) && effect.has(Flag::Exposed))?;
        text += &self.end_marks(attacker, &|effect| effect.has(Flag::Once) && !effect.has(Flag::Exposed))?;
        if self.creature(attacker)?.combatant.hidden {
            self.fighter_mut(attacker)?.hidden = false;
            text += &format!(" {} is no longer hidden.", attacker.name);
        }
        Ok(text)
    }

    /// Casting a spell ends Invisibility as attacking does.
    pub fn after_casting(&mut self, caster: &Actor) -> Result<String> {
        self.end_marks(caster, &|effect| {
            effect.has(Flag::Once) && effect.first.conditions.contains(&Condition::Invisible)
        })
    }
}
