//! A tabletop's tokens become creatures: a character by its sheet, and any other by its stat block or its name.

use std::collections::{BTreeMap, BTreeSet};

use dnd5e_rules::derive::{Content, View};
use dnd5e_rules::intent::Intent;
use dnd5e_rules::map::Square;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Size;
use dnd5e_rules::world::{Combatant, Creature, Id, MAX_COMBATANTS, Origin};
use tablehost_sdk::{Name, Result, ensure, names};

use super::news::{Arrival, Change};
use super::{Intake, counts, view};
use crate::act;
use crate::formats::Import;
use crate::formats::tabletop::PrintedBlock;
use crate::game::{Game, Identity};
use crate::say::fight;
use crate::text::{self, Lines};

/// For a token whose label could not be given in a call.
const NAMELESS: &str = "Creature";

/// What the stat blocks and sheets of one call have become.
#[derive(Default)]
pub struct Read {
    /// The name of each stat block, unless it was skipped.
    blocks: Vec<Option<String>>,
    /// By the keys of their tokens, each with whether it is new to the campaign.
    characters: BTreeMap<String, (Id, bool)>,
    /// The counts of those whose sheets have changed, from before that.
    pub counts_before: BTreeMap<Id, counts::Counts>,
}

impl Read {
    pub fn block(&self, place: Option<usize>) -> Option<&str> {
        self.blocks.get(place?)?.as_deref()
    }
}

pub fn read_rules(
    import: &mut Import<'_>,
    blocks: Vec<PrintedBlock>,
    arrivals: &[Arrival],
    changes: &[Change],
) -> Result<Read> {
    let blocks = blocks.into_iter().map(|block| block.add_to(import)).collect::<Result<_>>()?;
    let mut read = Read { blocks, ..Read::default() };
    for Change { id, sheet, .. } in changes {
        if let Some(sheet) = sheet {
            read.counts_before.insert(id.clone(), counts::of(import.game()?, id)?);
            sheet.bring(import)?;
        }
    }
    for Arrival { key, sheet, .. } in arrivals {
        let Some(sheet) = sheet else { continue };
        let known = import.game()?.characters.ids()?.len();
        if let Some(id) = sheet.bring(import)? {
            read.characters.insert(key.clone(), (id, import.game()?.characters.ids()?.len() > known));
        }
    }
    Ok(read)
}

impl Intake<'_> {
    /// Gives the creature of each by its key. A second token of one character gets none.
    pub(super) fn admit(&mut self, arrivals: Vec<Arrival>, read: &Read, is_link: bool) -> Result<BTreeMap<String, Id>> {
        let (mut ids, mut admitted) = (BTreeMap::new(), BTreeSet::new());
        let mut taken = Names::in_use(self.scene.game, &arrivals)?;
        let (told, mut strangers) = (std::mem::take(&mut self.scene.lines), Vec::new());
        let mut remarks = Lines::default();
        for arrival in &arrivals {
            let (id, is_new) = self.creature_of(arrival, read, &mut taken)?;
            if !admitted.insert(id.clone()) {
                remarks.add(format!("A second token of {} is left out.", self.scene.name(&id)?));
                continue;
            }
            if let Some(block) = read.block(arrival.stat_block) {
                self.give_block(&id, block)?;
            }
            let at = Square { x: arrival.at[0], y: arrival.at[1] };
            if is_new || arrival.id.is_none() {
                self.stand(&id, at)?;
            }
            if is_new {
                self.fit_size(&id, arrival.side)?;
                self.set_counts(&id, &arrival.counts)?;
                arrival.conditions.iter().try_for_each(|it| self.set_condition(&id, *it, true))?;
            }
            let (view, name) = (self.scene.game.view()?, self.scene.name(&id)?);
            let creature = view.creature(&id);
            if creature.block.is_none() && !creature.is_character() {
                strangers.push(fight::about(view.world, &id, name.clone()));
            }
            if arrival.id.is_none() {
                remarks.add(self.overruled(&id, &arrival.counts)?);
            }
            if !is_link {
                self.deeds.push(fight::about(view.world, &id, format!("put {name} on {at}")));
            }
            ids.insert(arrival.key.clone(), id);
        }
        if is_link {
            self.erase_tokens_but(&admitted)?;
        }
        if arrivals.is_empty() {
            self.scene.lines = told;
            return Ok(ids);
        }
        let world = self.scene.game.world.get()?;
        let count = world.creatures().filter(|creature| creature.origin == Origin::Token).count();
        ensure!(count <= MAX_COMBATANTS, "A map holds at most {MAX_COMBATANTS} creatures, and this has {count}.");
        if world.fight.is_running && !is_link {
            remarks.add("add_combatant brings a newcomer into the fight.".to_owned());
        }
        // The party looks around.
        act::resolve_quietly(self.scene.game, Intent::Place(Vec::new()))?;
        remarks.list("With no stat block, so that they have no attacks and no armor class", &strangers);
        self.scene.lines = Lines([told.0, remarks.0].concat());
        Ok(ids)
    }

    /// With whether it is new to the game.
    fn creature_of(&mut self, arrival: &Arrival, read: &Read, taken: &mut Names) -> Result<(Id, bool)> {
        if let Some(character) = read.characters.get(&arrival.key) {
            return Ok(character.clone());
        }
        let (game, own_id) = (&mut *self.scene.game, Id::from(&*format!("@{}", arrival.key)));
        let world = game.world.get()?;
        if let Some(id) = arrival.id.iter().chain([&own_id]).find(|id| world.has(id)) {
            if arrival.id.is_none() {
                game.world.get_mut()?.creature_mut(id).hidden = arrival.hidden;
            }
            return Ok((id.clone(), false));
        }
        let label = label(&arrival.name);
        let has_fog = world.ground.map.as_ref().is_some_and(|map| map.fog);
        let name = taken.free(&label);
        let mut creature = Creature {
            id: own_id.clone(),
            known_as: Some(label.clone()).filter(|label| *label != name),
            name,
            origin: Origin::Token,
            hidden: arrival.hidden,
            ally: arrival.ally && !arrival.hidden,
            is_unnoticed: has_fog && (!arrival.ally || arrival.hidden),
            ..Creature::default()
        };
        if read.block(arrival.stat_block).is_none() {
            match game.identify(&label) {
                Ok(Identity::Known(id)) if world.creature(&id).origin == Origin::Npc => {
                    game.world.get_mut()?.creature_mut(&id).hidden = arrival.hidden;
                    return Ok((id, false));
                }
                Ok(Identity::Monster(block)) => {
                    creature = creature.with_block(&Content::stat_block(game, &block).unwrap_or_default());
                }
                _ => {}
            }
        }
        game.world.get_mut()?.add(creature);
        Ok((own_id, true))
    }

    /// Its hit points stay as they are.
    pub(super) fn give_block(&mut self, id: &Id, name: &str) -> Result<()> {
        let block = Content::stat_block(self.scene.game, name).unwrap_or_default();
        let world = self.scene.game.world.get_mut()?;
        let own = world.creature(id).clone();
        if own.origin == Origin::Token && own.block.as_deref() != Some(name) {
            let (max_hp, size) = (own.max_hp, own.size);
            let new = Creature { ac: None, speed: None, ..own }.with_block(&block);
            world.add(Creature { max_hp: max_hp.or(new.max_hp), size: size.or(new.size), ..new });
        }
        Ok(())
    }

    /// Where the tabletop has it, whatever else is there. One who is not in a running fight only stands by.
    pub(super) fn stand(&mut self, id: &Id, at: Square) -> Result<()> {
        let world = self.scene.game.world.get_mut()?;
        ensure!(world.ground.map.as_ref().is_some_and(|map| map.contains(at)), "{at} is not on the map.");
        if let Some(combatant) = world.fight.combatant_mut(id) {
            combatant.position = Some(at);
            return Ok(());
        }
        world.fight.defeated.retain(|(_, foe)| foe.id != *id);
        let standing = &mut world.ground.visit.tokens;
        match standing.iter_mut().find(|token| token.id == *id) {
            Some(token) => token.position = Some(at),
            None => standing.push(Combatant { id: id.clone(), position: Some(at), ..Combatant::default() }),
        }
        Ok(())
    }

    /// A token that is drawn larger or smaller than its stat block says is as large as it is drawn.
    pub(super) fn fit_size(&mut self, id: &Id, side: Option<i64>) -> Result<()> {
        let creature = self.scene.game.world.get_mut()?.creature_mut(id);
        if let Some(side) = side.filter(|side| *side != creature.size.map_or(1, Size::side))
            && !creature.is_character()
        {
            creature.size = Size::ALL.iter().copied().rfind(|size| size.side() <= side);
        }
        Ok(())
    }

    fn erase_tokens_but(&mut self, kept: &BTreeSet<Id>) -> Result<()> {
        let all = self.scene.game.world.get()?.creatures().filter(|it| it.origin == Origin::Token && !it.is_down());
        let gone: Vec<Id> = all.map(|creature| creature.id.clone()).filter(|id| !kept.contains(id)).collect();
        gone.into_iter().try_for_each(|id| act::resolve_quietly(self.scene.game, Intent::Erase(id)))
    }
}

/// The folded names that creatures have, and the labels that several tokens share.
pub struct Names {
    taken: BTreeSet<String>,
    shared: BTreeSet<String>,
}

impl Names {
    pub fn in_use(game: &Game, arrivals: &[Arrival]) -> Result<Self> {
        let taken = game.world.get()?.creatures().map(|creature| names::fold(&creature.name)).collect();
        let (mut seen, labels) = (BTreeSet::new(), arrivals.iter().map(|it| names::fold(&label(&it.name))));
        Ok(Self { taken, shared: labels.filter(|label| !seen.insert(label.clone())).collect() })
    }

    /// Namesakes are numbered.
    pub fn free(&mut self, label: &str) -> String {
        let is_shared = self.shared.contains(&names::fold(label));
        let is_first = !self.taken.contains(&names::fold(label));
        let has_numbered = self.taken.contains(&names::fold(&format!("{label} 1")));
        let bare = (is_first && !is_shared && !has_numbered).then(|| label.to_owned());
        let numbered = (if is_first { 1 } else { 2 }..).map(|number: usize| format!("{label} {number}"));
        bare.into_iter().chain(numbered).find(|name| self.taken.insert(names::fold(name))).unwrap_or_default()
    }
}

pub fn label(text: &str) -> String {
    let name: Option<Name> = serde_json::from_value(text.into()).ok();
    name.map(String::from).filter(|name| !names::fold(name).is_empty()).unwrap_or(NAMELESS.to_owned())
}

/// Who is on the map, and where.
pub fn summary(view: View<'_>) -> Vec<String> {
    let (mut party, mut others) = (Vec::new(), Vec::new());
    for creature in view.world.creatures() {
        let (Some(at), id) = (view::square(view, creature), &creature.id) else { continue };
        let points = creature.hit_points().zip(view.max_hit_points(id)).map(|(now, most)| format!("{now}/{most} HP"));
        let armor = view.armor_class(id).map(|armor| format!("AC {armor}"));
        let hidden = creature.hidden.then(|| "hidden".to_owned());
        let figures = [points, armor, hidden].into_iter().flatten().collect::<Vec<_>>().join(", ");
        let figures = if creature.is_party() { figures } else { text::secret(&figures) };
        let words = fight::about(view.world, id, format!("{} at {at} {figures}", creature.name).trim_end().to_owned());
        if creature.is_party() { &mut party } else { &mut others }.push(words);
    }
    let mut lines = Lines::default();
    lines.field("The party", &party.join("; "));
    lines.field("Others", &others.join("; "));
    lines.0
}
