//! Gives the engine a campaign's sheets and stat blocks, and the compendium behind them. Each is worked out once in a call.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use dnd5e_rules::content::{Feature, Spell, StatBlock};
use dnd5e_rules::derive::{Content, View};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Condition;
use dnd5e_rules::world::Id;
use tablehost_sdk::store::Record;
use tablehost_sdk::{Error, Result, names};

use super::Game;
use crate::compendium::{Compendium, french, srd};
use crate::model::{self, Character, Encounter, Monster};
use crate::rules::challenge::Difficulty;
use crate::sheet::{Build, Catalog};

type Memo<T> = RefCell<BTreeMap<String, T>>;

#[derive(Default)]
pub struct Derived {
    builds: Memo<Option<Rc<Build>>>,
    weapons: Memo<Vec<Rc<Feature>>>,
    blocks: Memo<Option<Rc<StatBlock>>>,
    spells: Memo<Option<Rc<Spell>>>,
    conditions: Memo<Rc<Feature>>,
    common: OnceCell<Vec<Rc<Feature>>>,
    /// The engine cannot be told of an entry that is unreadable, so the call is refused afterwards.
    failure: OnceCell<Error>,
}

impl Derived {
    fn packs<'a>(&self, record: &'a Record<Vec<String>>) -> &'a [String] {
        record.get().map(Vec::as_slice).unwrap_or_else(|error| {
            self.failure.get_or_init(|| error);
            &[]
        })
    }
}

impl Game {
    pub fn view(&self) -> Result<View<'_>> {
        Ok(View::new(self.world.get()?, self))
    }

    pub fn catalog(&self) -> Catalog<'_> {
        Catalog { homebrew: &self.homebrew, edition: self.edition(), packs: self.derived.packs(&self.packs) }
    }

    pub fn compendium(&self) -> Compendium<'_> {
        self.catalog().compendium()
    }

    pub fn edition(&self) -> Edition {
        self.rules.get().copied().unwrap_or_else(|error| {
            self.derived.failure.get_or_init(|| error);
            Edition::default()
        })
    }

    /// What a character's sheet comes to.
    pub fn build(&self, id: &Id) -> Result<Rc<Build>> {
        let build = self.build_if_any(id);
        self.check_content()?;
        build.ok_or_else(|| Error::new("That creature has no sheet."))
    }

    pub fn sheet_mut(&mut self, id: &str) -> Result<&mut Character> {
        self.forget_derived();
        self.characters.get_mut(id)
    }

    /// For a change to a sheet that looks things up.
    pub fn sheet_and_catalog(&mut self, id: &Id) -> Result<(&mut Character, Catalog<'_>)> {
        self.forget_derived();
        let catalog =
            Catalog { homebrew: &self.homebrew, edition: self.edition(), packs: self.derived.packs(&self.packs) };
        Ok((self.characters.get_mut(&id.0)?, catalog))
    }

    /// After a sheet or a stat block has changed.
    pub fn forget_derived(&mut self) {
        self.derived = Derived { failure: std::mem::take(&mut self.derived.failure), ..Derived::default() };
    }

    pub fn check_content(&self) -> Result<()> {
        self.derived.failure.get().cloned().map_or(Ok(()), Err)
    }

    /// By whole name, with or without a trailing number: the bestiary's, else an imported one, else the SRD's.
    pub fn stat_block(&self, name: &str) -> Result<Option<Monster>> {
        match self.in_bestiary(name)? {
            Some(monster) => Ok(Some(monster.clone())),
            None => Ok(in_compendium(self.compendium(), name)?.map(Monster::of_block)),
        }
    }

    /// For characters of these levels. None without any, or if a monster has no stat block.
    pub fn difficulty(&self, encounter: &Encounter, levels: &[i64]) -> Result<Option<Difficulty>> {
        let mut groups = Vec::new();
        for group in &encounter.monsters {
            let Some(block) = Content::stat_block(self, &group.monster) else { return Ok(None) };
            groups.push((block.xp, group.count));
        }
        Ok(Difficulty::of(self.edition(), levels, &groups))
    }

    fn in_bestiary(&self, name: &str) -> Result<Option<&Monster>> {
        let in_english = spellings(name).filter_map(|spelling| french::monster_meant(self.edition(), &spelling));
        for spelling in spellings(name).chain(in_english) {
            if let Some(id) = self.monsters.named(&spelling)? {
                return self.monsters.get(&id).map(Some);
            }
        }
        Ok(None)
    }

    fn build_if_any(&self, id: &Id) -> Option<Rc<Build>> {
        self.remember(&self.derived.builds, &id.0, &|| {
            if !self.characters.contains(&id.0)? {
                return Ok(None);
            }
            Ok(Some(Rc::new(Build::of(self.characters.get(&id.0)?, self.catalog())?)))
        })
    }

    fn own_spell(&self, caster: &Id, name: &str) -> Option<&model::Spell> {
        let sheet = self.characters.get(&caster.0).ok()?;
        sheet.spells_known.iter().find(|spell| spell.name.eq_ignore_ascii_case(name))
    }

    fn remember<T: Clone + Default>(&self, memo: &Memo<T>, key: &str, work_out: &dyn Fn() -> Result<T>) -> T {
        if let Some(known) = memo.borrow().get(key) {
            return known.clone();
        }
        let value = work_out().unwrap_or_else(|error| {
            self.derived.failure.get_or_init(|| error);
            T::default()
        });
        memo.borrow_mut().insert(key.to_owned(), value.clone());
        value
    }
}

impl Content for Game {
    fn edition(&self) -> Edition {
        Self::edition(self)
    }

    fn sheet(&self, character: &Id) -> Option<Rc<StatBlock>> {
        self.build_if_any(character).map(|build| Rc::clone(&build.block))
    }

    fn weapons(&self, character: &Id) -> Vec<Rc<Feature>> {
        self.remember(&self.derived.weapons, &character.0, &|| {
            let weapons = self.build(character)?.weapons(self.characters.get(&character.0)?, self.catalog())?;
            Ok(weapons.into_iter().map(Rc::new).collect())
        })
    }

    fn stat_block(&self, name: &str) -> Option<Rc<StatBlock>> {
        self.remember(&self.derived.blocks, name, &|| match self.in_bestiary(name)? {
            Some(monster) => Ok(Some(Rc::new(monster.block()))),
            None => Ok(in_compendium(self.compendium(), name)?.map(Rc::new)),
        })
    }

    fn spell(&self, caster: &Id, name: &str) -> Option<Rc<Spell>> {
        self.remember(&self.derived.spells, &format!("{caster}/{name}"), &|| match self.own_spell(caster, name) {
            Some(own) => Ok(Some(Rc::new(own.rules(self.compendium())?))),
            None => Ok(self.compendium().spell(name)?.map(Rc::new)),
        })
    }

    fn reaction_spell(&self, caster: &Id, name: &str) -> Option<Rc<Spell>> {
        let is_character = !caster.0.starts_with('#');
        let has_tree = is_character && self.own_spell(caster, name).is_some_and(|own| own.tree.is_some());
        if !has_tree && !srd::is_reaction_spell(self.edition(), name) {
            return None;
        }
        self.spell(caster, name).filter(|spell| !spell.reactions.is_empty())
    }

    fn condition(&self, condition: Condition) -> Rc<Feature> {
        self.remember(&self.derived.conditions, condition.word(), &|| {
            Ok(Rc::new(srd::condition(self.edition(), condition)))
        })
    }

    fn basic_action(&self, name: &str) -> Option<Rc<Feature>> {
        srd::basic_action(self.edition(), name).map(Rc::new)
    }

    fn common(&self) -> &[Rc<Feature>] {
        self.derived.common.get_or_init(|| srd::common(self.edition()).into_iter().map(Rc::new).collect())
    }
}

fn spellings(name: &str) -> impl Iterator<Item = String> {
    [Some(name.to_owned()), names::without_number(name)].into_iter().flatten()
}

fn in_compendium(compendium: Compendium<'_>, name: &str) -> Result<Option<StatBlock>> {
    spellings(name).find_map(|spelling| compendium.stat_block(&spelling).transpose()).transpose()
}
