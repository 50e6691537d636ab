//! The numbers that both a tabletop and the game keep of a creature, by the names that the view has for them.

use std::collections::BTreeMap;

use dnd5e_rules::intent::{Correction, DeathSave, Harm, Intent};
use dnd5e_rules::world::{DEATH_SAVES, Id, slot_key};
use tablehost_sdk::Result;

use super::Intake;
use super::news::MAX_NUMBER;
use crate::act::sheets::drop_needless_overrides;
use crate::game::Game;
use crate::rules::coins::Purse;
use crate::text;

pub const HIT_POINTS: &str = "hp";
pub const MAXIMUM: &str = "max_hp";
pub const TEMPORARY: &str = "temp_hp";
const SUCCESSES: &str = "death_successes";
const FAILURES: &str = "death_failures";
const EXPERIENCE: &str = "xp";
const SPENT_SLOTS: &str = "spent_slots_";

pub type Counts = BTreeMap<String, i64>;

/// Death saves that were made in secret are left out, and so is a count that could not come back.
pub fn of(game: &Game, id: &Id) -> Result<Counts> {
    let view = game.view()?;
    let (creature, mut counts) = (view.creature(id), Counts::new());
    if let Some((now, most)) = creature.hit_points().zip(view.max_hit_points(id)) {
        counts.extend(
            [(HIT_POINTS, now), (MAXIMUM, most), (TEMPORARY, creature.temporary)].map(|(key, it)| (key.into(), it)),
        );
    }
    if creature.is_character() {
        let (successes, failures) = creature.known_tally.unwrap_or((creature.successes, creature.failures));
        counts.extend([(SUCCESSES.into(), successes), (FAILURES.into(), failures)]);
        let spent =
            view.slots(id).into_iter().map(|it| (format!("{SPENT_SLOTS}{}", it.level), (it.max - it.left).max(0)));
        counts.extend(spent);
        let sheet = game.characters.get(&id.0)?;
        counts.insert(EXPERIENCE.into(), sheet.experience_points);
        counts.extend(Purse::read(&sheet.purse).coins().map(|(coin, count)| (coin.into(), count)));
    }
    counts.retain(|_, count| *count <= MAX_NUMBER);
    Ok(counts)
}

pub fn in_words(key: &str) -> String {
    match key {
        HIT_POINTS => "hit points".to_owned(),
        MAXIMUM => "hit point maximum".to_owned(),
        TEMPORARY => "temporary hit points".to_owned(),
        SUCCESSES => "death save successes".to_owned(),
        FAILURES => "death save failures".to_owned(),
        EXPERIENCE => "XP".to_owned(),
        _ => key.strip_prefix(SPENT_SLOTS).map_or(key.to_owned(), |level| format!("spent slots of level {level}")),
    }
}

impl Intake<'_> {
    /// As near as the rules allow. A count that the creature does not have is passed over.
    pub(super) fn set_counts(&mut self, id: &Id, counts: &Counts) -> Result<()> {
        if let Some(most) = counts.get(MAXIMUM).filter(|most| **most > 0) {
            self.set_maximum(id, *most)?;
        }
        let now = of(self.scene.game, id)?;
        let wanted = |key: &str| counts.get(key).copied().filter(|count| now.get(key).is_some_and(|own| own != count));
        if let Some(most) = now.get(MAXIMUM)
            && (wanted(HIT_POINTS).or(wanted(TEMPORARY)).is_some() || counts.contains_key(MAXIMUM))
        {
            let (hp, temporary) = (wanted(HIT_POINTS).map(|hp| hp.min(*most)), wanted(TEMPORARY));
            self.set_hit_points(id, hp, temporary)?;
        }
        if let Some(points) = wanted(EXPERIENCE) {
            self.scene.game.sheet_mut(&id.0)?.experience_points = points;
        }
        if Purse::default().coins().any(|(coin, _)| wanted(coin).is_some()) {
            let sheet = self.scene.game.sheet_mut(&id.0)?;
            let mut purse = Purse::read(&sheet.purse);
            purse.recount(wanted);
            sheet.purse = purse.to_string();
        }
        for slots in self.scene.game.view()?.slots(id) {
            if let Some(spent) = wanted(&format!("{SPENT_SLOTS}{}", slots.level)) {
                self.scene
                    .game
                    .world
                    .get_mut()?
                    .creature_mut(id)
                    .set_spent(&slot_key(slots.level), spent.min(slots.max));
            }
        }
        for (key, outcome) in [(SUCCESSES, DeathSave::Success), (FAILURES, DeathSave::Failure)] {
            if let Some(count) = wanted(key) {
                self.set_death_saves(id, outcome, count.min(DEATH_SAVES) - now[key])?;
            }
        }
        Ok(())
    }

    /// A sentence on those of the tabletop's counts that the game has otherwise. Empty if there are none.
    pub(super) fn overruled(&self, id: &Id, theirs: &Counts) -> Result<String> {
        let ours = of(self.scene.game, id)?;
        let differing = ours.iter().filter_map(|(key, own)| {
            let other = theirs.get(key).filter(|other| *other != own)?;
            Some(format!("{own} {}, not the tabletop's {other}", in_words(key)))
        });
        let (list, creature) = (differing.collect::<Vec<_>>().join("; "), self.scene.game.world.get()?.creature(id));
        let sentence = format!("{} has {list}.", creature.name);
        Ok(match (list.is_empty(), creature.is_party()) {
            (true, _) => String::new(),
            (false, true) => sentence,
            (false, false) => text::secret(&sentence),
        })
    }

    /// A form that has lost its own hit points ends, and its wearer does not fall.
    fn set_hit_points(&mut self, id: &Id, hp: Option<i64>, temporary: Option<i64>) -> Result<()> {
        let creature = self.scene.game.world.get()?.creature(id);
        let intent = match creature.form().and_then(|form| form.hp).filter(|_| hp == Some(0)) {
            Some(left) => Intent::Harm(vec![id.clone()], Harm { amount: left + creature.temporary, ..Harm::default() }),
            None => Intent::Correct(id.clone(), Correction { hp, temporary, ..Correction::default() }),
        };
        self.attempt(intent).map(drop)
    }

    /// What effects add to it stays on top.
    fn set_maximum(&mut self, id: &Id, most: i64) -> Result<()> {
        let game = &mut *self.scene.game;
        let (view, creature) = (game.view()?, game.world.get()?.creature(id));
        let (now, is_character) = (view.max_hit_points(id), creature.is_character());
        if now == Some(most) || creature.form().is_some() {
            return Ok(());
        }
        let base = if is_character { Some(view.own_block(id).hp) } else { creature.max_hp };
        let base = base.zip(now).map_or(most, |(base, now)| (base + most - now).max(1));
        if is_character {
            let (sheet, catalog) = game.sheet_and_catalog(id)?;
            sheet.overrides.hit_points_max = Some(base);
            drop_needless_overrides(sheet, catalog)?;
            game.forget_derived();
        } else {
            let creature = game.world.get_mut()?.creature_mut(id);
            (creature.max_hp, creature.hp) = (Some(base), creature.hp.or(Some(base)));
        }
        Ok(())
    }

    fn set_death_saves(&mut self, id: &Id, outcome: DeathSave, more: i64) -> Result<()> {
        for _ in 0..more {
            self.attempt(Intent::DeathSave(id.clone(), outcome))?;
        }
        let creature = self.scene.game.world.get_mut()?.creature_mut(id);
        if more < 0 && !creature.is_dead() && creature.known_tally.is_none() {
            let tally = if outcome == DeathSave::Success { &mut creature.successes } else { &mut creature.failures };
            *tally = (*tally + more).max(0);
        }
        Ok(())
    }
}
