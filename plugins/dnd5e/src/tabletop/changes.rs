//! What people have changed about one creature on a tabletop.
//!
//! Their place for it wins, if it has room there. A count wins unless the game has changed it too. Whatever is not taken
//! goes back on the tabletop, since the follower mirrors the outcome.

use dnd5e_rules::intent::{Correction, Heading, Intent, Move, Placement};
use dnd5e_rules::map::Square;
use dnd5e_rules::terms::Condition;
use dnd5e_rules::world::{Id, Origin};
use tablehost_sdk::Result;

use super::arrivals::{Names, Read, label};
use super::counts::{self, Counts};
use super::news::Change;
use super::{Intake, view};
use crate::say::fight;
use crate::text;

const MAX_KEY_CHARS: usize = 40;
const LEAST_CONCENTRATION_DC: i64 = 10;

impl Intake<'_> {
    pub(super) fn change(&mut self, change: Change, read: &Read) -> Result<()> {
        let id = &change.id;
        if !self.scene.game.world.get()?.has(id) {
            return Ok(());
        }
        let name = self.scene.name(id)?;
        if change.removed {
            return self.remove(id, &name);
        }
        if change.sheet.is_some() {
            self.note_deed(id, format!("edited the sheet of {name}"))?;
        }
        if let Some(block) = read.block(change.stat_block) {
            self.give_block(id, block)?;
            self.note_deed(id, format!("edited the stat block of {name}"))?;
        }
        if let Some(new_name) = &change.name {
            self.rename(id, &name, &label(new_name))?;
        }
        // Hiding comes first and showing last, so that the players' story has nothing of what lies between.
        if change.hidden == Some(true) {
            self.set_hidden(id, &name, true)?;
        }
        if change.side.is_some() {
            self.fit_size(id, change.side)?;
            self.note_deed(id, format!("resized {name}"))?;
        }
        if let Some(ally) = change.ally {
            self.set_ally(id, &name, ally)?;
        }
        self.change_counts(&change, &name, read)?;
        for (&condition, &holds) in &change.conditions {
            if self.has_condition(id, condition)? != holds {
                let deed = if holds {
                    format!("marked {name} as {condition}")
                } else {
                    format!("ended {condition} on {name}")
                };
                self.note_deed(id, deed)?;
                self.set_condition(id, condition, holds)?;
            }
        }
        if let Some([x, y]) = change.at {
            self.drag(id, &name, Square { x, y })?;
        }
        if change.hidden == Some(false) {
            self.set_hidden(id, &name, false)?;
        }
        Ok(())
    }

    /// It overrules an immunity, since a person has said so.
    pub(super) fn set_condition(&mut self, id: &Id, condition: Condition, holds: bool) -> Result<()> {
        if self.has_condition(id, condition)? == holds {
            return Ok(());
        }
        let intent = match (condition, holds) {
            (Condition::Exhaustion, _) => {
                Intent::Correct(id.clone(), Correction { exhaustion: Some(holds.into()), ..Correction::default() })
            }
            (_, true) => Intent::Afflict(vec![id.clone()], condition, None, true),
            (_, false) => Intent::Lift(vec![id.clone()], condition),
        };
        self.attempt(intent).map(drop)
    }

    fn has_condition(&self, id: &Id, condition: Condition) -> Result<bool> {
        let view = self.scene.game.view()?;
        Ok(if condition == Condition::Exhaustion { view.creature(id).exhaustion > 0 } else { view.has(id, condition) })
    }

    fn change_counts(&mut self, change: &Change, name: &str, read: &Read) -> Result<()> {
        let (id, view, mut taken) = (&change.id, self.scene.game.view()?, Counts::new());
        let ours = read.counts_before.get(id).cloned().map_or_else(|| counts::of(self.scene.game, id), Ok)?;
        let spell = view.creature(id).concentration().map(|effect| effect.name().to_owned());
        let is_open = view.creature(id).is_party();
        let guarded = |words: String| if is_open { words } else { text::secret(&words) };
        for (key, &(was, now)) in &change.counts {
            let (own, what) = (ours.get(key).copied(), counts::in_words(&text::cut(key, MAX_KEY_CHARS).0));
            if own == Some(now) {
                continue;
            }
            self.deeds.push(guarded(format!("set the {what} of {name} to {now}")));
            match own.filter(|own| was.is_some_and(|was| was != *own)) {
                Some(own) => self.scene.lines.add(guarded(format!(
                    "That is not taken, since the game has changed the {what} of {name} too, to {own}. Mend it if both count."
                ))),
                None => drop(taken.insert(key.clone(), now)),
            }
        }
        self.set_counts(id, &taken)?;
        if !self.scene.game.world.get()?.has(id) {
            return Ok(());
        }
        let remark = self.overruled(id, &taken)?;
        self.scene.lines.add(remark);
        let (fight, points) = (&self.scene.game.world.get()?.fight, taken.get(counts::HIT_POINTS));
        if fight.is_running
            && fight.combatant(id).is_none()
            && ours.get(counts::HIT_POINTS) == Some(&0)
            && points.is_some()
        {
            self.scene.lines.add(guarded(format!("add_combatant brings {name} back into the fight.")));
        }
        let lost = |key: &str| taken.get(key).zip(ours.get(key)).map_or(0, |(now, was)| was - now);
        let damage = lost(counts::HIT_POINTS) + lost(counts::TEMPORARY);
        if let Some(spell) = spell.filter(|_| damage > 0 && taken.get(counts::HIT_POINTS) != Some(&0)) {
            let dc = LEAST_CONCENTRATION_DC.max(damage / 2);
            self.scene
                .lines
                .add(guarded(format!("If that was damage, {name} needs a DC {dc} CON save to keep {spell}.")));
        }
        Ok(())
    }

    /// In its own turn it walks there, with all that this costs and sets off. Otherwise it is only put there.
    fn drag(&mut self, id: &Id, name: &str, to: Square) -> Result<()> {
        let view = self.scene.game.view()?;
        let (world, from) = (view.world, view::square(view, view.creature(id)));
        let is_away = from.is_none() && view.creature(id).is_down();
        if from == Some(to) || is_away || !world.ground.map.as_ref().is_some_and(|map| map.contains(to)) {
            return Ok(());
        }
        let (is_acting, stands_by) = (world.fight.acting() == Some(id), from.is_none() || world.token(id).is_none());
        let is_out_of_turn = world.fight.is_running && !is_acting;
        self.note_deed(id, format!("moved {name} to {to}"))?;
        if stands_by {
            self.stand(id, to)?;
            return self.attempt(Intent::Place(Vec::new())).map(drop);
        }
        let mut why_not_walked = None;
        if is_acting {
            why_not_walked = self.attempt(Intent::Move(Move::new(id.clone(), Heading::To(to))))?;
            if why_not_walked.is_none() {
                return Ok(());
            }
        }
        let placement = Placement { who: id.clone(), at: Some(to), ..Placement::default() };
        let remark = match (self.attempt(Intent::Place(vec![placement]))?, why_not_walked) {
            (Some(why), _) => text::secret(&format!("{name} is put back. {why}")),
            (None, Some(why)) => {
                text::secret(&format!("{name} is there, but could not walk it. undo takes it back. {why}"))
            }
            (None, None) if is_out_of_turn => fight::about(
                self.scene.game.world.get()?,
                id,
                format!("It is not {name}'s turn, so nothing is spent or provoked."),
            ),
            (None, None) => String::new(),
        };
        self.scene.lines.add(remark);
        Ok(())
    }

    fn set_hidden(&mut self, id: &Id, name: &str, hidden: bool) -> Result<()> {
        if self.scene.game.world.get()?.creature(id).hidden != hidden {
            self.attempt(Intent::Place(vec![Placement {
                who: id.clone(),
                hidden: Some(hidden),
                ..Placement::default()
            }]))?;
            self.note_deed(id, format!("{} {name}", if hidden { "hid" } else { "revealed" }))?;
        }
        if !hidden && view::is_out_of_sight(self.scene.game.view()?, id) {
            self.scene
                .lines
                .add(text::secret(&format!("The token of {name} is hidden again: the rules have it unseen.")));
        }
        Ok(())
    }

    fn set_ally(&mut self, id: &Id, name: &str, ally: bool) -> Result<()> {
        let creature = self.scene.game.world.get_mut()?.creature_mut(id);
        if creature.ally != ally && !creature.is_character() && !creature.hidden {
            creature.ally = ally;
            self.note_deed(id, format!("made {name} {}", if ally { "an ally" } else { "a foe" }))?;
        }
        Ok(())
    }

    fn rename(&mut self, id: &Id, old_name: &str, label: &str) -> Result<()> {
        let world = self.scene.game.world.get()?;
        if matches!(world.creature(id).origin, Origin::Character | Origin::Npc) || world.public_name(id) == label {
            return Ok(());
        }
        let name = if old_name == label { label.to_owned() } else { Names::in_use(self.scene.game, &[])?.free(label) };
        self.note_deed(id, format!("renamed {old_name} to {name}"))?;
        let creature = self.scene.game.world.get_mut()?.creature_mut(id);
        (creature.known_as, creature.name) = (Some(label.to_owned()).filter(|label| *label != name), name);
        Ok(())
    }

    /// A character or an NPC only loses its square.
    fn remove(&mut self, id: &Id, name: &str) -> Result<()> {
        self.note_deed(id, format!("took {name} off the map"))?;
        let world = self.scene.game.world.get_mut()?;
        if !matches!(world.creature(id).origin, Origin::Character | Origin::Npc) {
            return self.attempt(Intent::Erase(id.clone())).map(drop);
        }
        world.ground.visit.tokens.retain(|token| token.id != *id);
        if let Some(combatant) = world.fight.combatant_mut(id) {
            combatant.position = None;
        }
        Ok(())
    }

    fn note_deed(&mut self, id: &Id, deed: String) -> Result<()> {
        self.deeds.push(fight::about(self.scene.game.world.get()?, id, deed));
        Ok(())
    }
}
