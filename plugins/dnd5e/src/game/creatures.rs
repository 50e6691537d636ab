//! Whom a name means, and how a creature gets its sheet or its stat block.

use dnd5e_rules::derive::Content;
use dnd5e_rules::world::{Creature, Id, Origin};
use tablehost_sdk::{Error, Result, names, refuse};

use super::Game;
use crate::compendium::french;
use crate::model::Character;
use crate::sheet::BaseStats;

/// What a participant's name stands for.
pub enum Identity {
    /// One that the world has: a character, or an NPC with a stat block.
    Known(Id),
    /// By its stat block's name.
    Monster(String),
    Stranger,
}

impl Game {
    /// At full hit points, with every Hit Die.
    pub fn add_character(&mut self, sheet: Character) -> Result<Id> {
        let sheet = self.characters.add(sheet)?;
        let (id, name) = (Id::from(&*sheet.id), sheet.name.clone());
        let hp = Some(BaseStats::new(&*self.build(&id)?).max_hit_points());
        self.world.get_mut()?.add(Creature {
            id: id.clone(),
            name,
            origin: Origin::Character,
            hp,
            ..Creature::default()
        });
        Ok(id)
    }

    /// Someone in the running fight.
    pub fn find_fighter(&self, text: &str) -> Result<Id> {
        self.require_fight()?;
        let world = self.world.get()?;
        let ids = world.fight.ids();
        let listed: Vec<&str> = ids.iter().map(|id| world.name_in_fight(id)).collect();
        let found = names::find("combatant", french::as_listed(text, &listed), &listed);
        if found.is_err() {
            self.refuse_bystander(text)?;
        }
        Ok(ids[found?].clone())
    }

    /// A tabletop's token is on the map for all to see, and so is no unknown name.
    fn refuse_bystander(&self, text: &str) -> Result<()> {
        let world = self.world.get()?;
        let stands_by =
            |it: &&Creature| it.origin == Origin::Token && !it.is_dead() && world.fight.combatant(&it.id).is_none();
        match world.creatures().filter(stands_by).find(|it| names::same(&it.name, text)) {
            Some(Creature { name, .. }) => {
                refuse!("{name} stands by, and is not in the fight. Call add_combatant first.")
            }
            None => Ok(()),
        }
    }

    pub fn require_fight(&self) -> Result<()> {
        let fight = &self.world.get()?.fight;
        match (fight.acting(), fight.is_open()) {
            (Some(_), _) => Ok(()),
            (None, true) => refuse!("No fight is running. Close the last one with end_combat."),
            (None, false) => refuse!("No fight is running. Begin one with start_combat."),
        }
    }

    /// Anyone, in the fight or not.
    pub fn find_creature(&self, text: &str) -> Result<Id> {
        Ok(self.find_creatures(&[text])?.remove(0))
    }

    /// Each creature once. One refusal names every text that fits none, or several.
    pub fn find_creatures(&self, texts: &[impl AsRef<str>]) -> Result<Vec<Id>> {
        let (mut found, mut unknown) = (Vec::new(), Vec::new());
        for text in texts.iter().map(AsRef::as_ref) {
            match &self.creatures_called(text)?[..] {
                [only] => push_new(&mut found, only.clone()),
                _ => unknown.push(text),
            }
        }
        if unknown.is_empty() {
            return Ok(found);
        }
        unknown.iter().try_for_each(|text| self.refuse_bystander(text))?;
        let mut everyone = Vec::new();
        self.called()?.into_iter().for_each(|(_, name)| push_new(&mut everyone, name));
        Err(names::unknown("creature", &unknown, &everyone))
    }

    /// The one with this id or whole name, in English or French, or else all whose names hold the text.
    pub fn creatures_called(&self, text: &str) -> Result<Vec<Id>> {
        let (ids, listed): (Vec<&Id>, Vec<&str>) = self.called()?.into_iter().unzip();
        let (fighters, others) = listed.split_at(self.world.get()?.fight.combatants().len());
        if names::check_one("creature", text, &listed).is_err() {
            let mut fitting = Vec::new();
            names::matching(text, &listed).into_iter().for_each(|index| push_new(&mut fitting, ids[index].clone()));
            return Ok(fitting);
        }
        let whole = names::whole(text, fighters)
            .or_else(|| ids.iter().position(|id| *id.0 == *text))
            .or_else(|| Some(fighters.len() + names::whole(text, others)?));
        let mut places = whole.map_or_else(|| french::fitting(text, &listed), |index| vec![index]);
        if places.is_empty() {
            places = names::containing(text, &listed);
        }
        let mut fitting = Vec::new();
        for index in places {
            push_new(&mut fitting, ids[index].clone());
        }
        Ok(fitting)
    }

    /// A newcomer to a fight, with its sheet or its stat block, whichever its name stands for.
    pub fn recruit(&self, newcomer: Creature) -> Result<Creature> {
        let known = self.world.get()?.creatures().filter(|it| !matches!(it.origin, Origin::Combatant | Origin::Token));
        let known: Vec<&str> = known.map(|creature| creature.name.as_str()).chain(self.monsters.names()?).collect();
        let stem = names::without_number(&newcomer.name).filter(|_| names::matching(&newcomer.name, &known).is_empty());
        names::check_one("creature", stem.as_ref().unwrap_or(&newcomer.name), &known)?;
        Ok(match self.identify(&newcomer.name)? {
            Identity::Known(id) => self.enlisted(&id, newcomer.hidden, newcomer.ally)?,
            Identity::Monster(name) => newcomer.with_block(&Content::stat_block(self, &name).unwrap_or_default()),
            Identity::Stranger => newcomer,
        })
    }

    /// One that the world has, as it comes into a fight. A character starts with the reach of its first melee weapon.
    pub fn enlisted(&self, id: &Id, hidden: bool, ally: bool) -> Result<Creature> {
        let own = self.world.get()?.creature(id);
        // One that has just hidden by a check stays so.
        let hidden = hidden || own.stealth.is_some();
        let (hidden, ally) = if own.origin == Origin::Token { (own.hidden, ally || own.ally) } else { (hidden, ally) };
        let mut creature = Creature { id: id.clone(), origin: own.origin, hidden, ..Creature::default() };
        if own.is_character() {
            creature.reach = self.weapons(id).iter().find_map(|weapon| weapon.target.as_ref()?.reach);
        } else {
            (creature.reach, creature.ally) = (own.reach, ally);
        }
        Ok(creature)
    }

    /// Those who stand on a tabletop's map and are not in the fight.
    pub fn bystanders(&self) -> Result<Vec<&Creature>> {
        let world = self.world.get()?;
        let standing = world.ground.visit.tokens.iter().filter(|token| world.fight.place_of(&token.id).is_none());
        Ok(standing.map(|token| world.creature(&token.id)).filter(|it| it.origin == Origin::Token).collect())
    }

    /// By their own name or the one that they share. Namesakes that the party has not seen stay out, if it has seen any.
    pub fn bystanders_called(&self, name: &str) -> Result<Vec<Id>> {
        let is_meant = |own: &str| {
            names::same(own, name) || names::without_number(own).is_some_and(|stem| names::same(&stem, name))
        };
        let mut found = self.bystanders()?;
        found.retain(|creature| is_meant(&creature.name));
        if found.iter().any(|creature| creature.is_seen()) {
            found.retain(|creature| creature.is_seen());
        }
        Ok(found.into_iter().map(|creature| creature.id.clone()).collect())
    }

    /// Gives an NPC the creature of a stat block, unhurt.
    pub fn embody(&mut self, npc: &str, block: &str) -> Result<String> {
        let missing =
            || Error::new(format!("No stat block is called {block}. lookup finds one, and save_monster adds one."));
        let block = Content::stat_block(self, block).ok_or_else(missing)?;
        let (id, name) = (Id::from(npc), self.npcs.get(npc)?.name.clone());
        let world = self.world.get_mut()?;
        let Creature { ally, hidden, effects, .. } = world.creature(&id).clone();
        world.add(
            Creature { id, name, origin: Origin::Npc, ally, hidden, effects, ..Creature::default() }.with_block(&block),
        );
        Ok(block.name.clone())
    }

    /// The fight's order under its own names, then everyone under theirs.
    fn called(&self) -> Result<Vec<(&Id, &str)>> {
        let world = self.world.get()?;
        let fighters = world.fight.combatants().iter();
        let fighters = fighters.map(|it| (&it.id, it.alias.as_deref().unwrap_or(&world.creature(&it.id).name)));
        let others = world.creatures().filter(|creature| match creature.origin {
            Origin::Combatant => false,
            Origin::Token => !world.fight.is_running && !creature.is_dead(),
            _ => true,
        });
        Ok(fighters.chain(others.map(|creature| (&creature.id, creature.name.as_str()))).collect())
    }

    /// A character's id or whole name; else an NPC's; else a stat block's; else the one character that shares whole
    /// words with it.
    pub fn identify(&self, name: &str) -> Result<Identity> {
        if self.characters.contains(name)? {
            return Ok(Identity::Known(name.into()));
        }
        if let Some(id) = self.characters.named(name)? {
            return Ok(Identity::Known(id.as_str().into()));
        }
        let npcs: Vec<&Creature> = self.world.get()?.creatures().filter(|it| it.origin == Origin::Npc).collect();
        let found = names::whole(name, &npcs.iter().map(|npc| npc.name.as_str()).collect::<Vec<_>>());
        if let Some(npc) = found.map(|index| npcs[index]).filter(|npc| names::same(&npc.name, name)) {
            return Ok(Identity::Known(npc.id.clone()));
        }
        if let Some(block) = Content::stat_block(self, name) {
            return Ok(Identity::Monster(block.name.clone()));
        }
        let sheets = self.characters.ids()?.into_iter().zip(self.characters.names()?);
        let mut alike = sheets.filter(|(_, own)| has_words(own, name) || has_words(name, own));
        Ok(match (alike.next(), alike.next()) {
            (Some((only, _)), None) => Identity::Known(only.into()),
            _ => Identity::Stranger,
        })
    }
}

/// Whether a name has all the words of another, side by side.
fn has_words(name: &str, part: &str) -> bool {
    fn words(text: &str) -> Vec<&str> {
        let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, '-' | '\u{2010}'..='\u{2015}');
        text.split(is_gap).filter(|word| !word.is_empty()).collect()
    }
    let count = words(part).len();
    count > 0 && words(name).windows(count).any(|run| names::same(&run.join(" "), part))
}

fn push_new<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}
