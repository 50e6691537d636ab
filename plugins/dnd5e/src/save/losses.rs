//! A save's `not_in_dndkit` key: what dndkit would drop if it loaded the save and wrote it again.

use dnd5e_rules::edition::Edition;
use dnd5e_rules::world::{Creature, Origin, World};
use tablehost_sdk::store::Entity;
use tablehost_sdk::{Result, names};

use super::snapshot::is_plain;
use crate::compendium::packs;
use crate::game::Game;
use crate::game::gallery::Gallery;
use crate::model::{Character, Item, Monster, Npc};
use crate::say;

pub const KEY: &str = "not_in_dndkit";

/// One sentence for each kind of thing.
#[derive(Default)]
struct Losses(Vec<String>);

pub fn list(game: &Game, has_secret_events: bool) -> Result<Vec<String>> {
    let mut losses = Losses::default();
    if game.edition() != Edition::default() {
        losses.0.push(format!("dndkit plays by the 2014 rules, and this campaign by those of {}.", game.edition()));
    }
    losses.of_world(game.world.get()?);
    losses.of_sheets(&game.characters.all()?);
    let loot = game.state.get()?.party_loot.iter().map(|item| item.name.clone());
    losses.add("does not have the party's loot:", loot.collect());
    let monsters = names_of(game, "monsters", game.monsters.ids()?, |monster: &Monster| monster.tree.is_some())?;
    losses.add("keeps only the basic numbers and the texts of", monsters);
    let npcs = names_of(game, "npcs", game.npcs.ids()?, |npc: &Npc| npc.stat_block.is_some())?;
    losses.add("does not know the stat block of", npcs);
    losses.add("does not have the homebrew", game.homebrew.names()?.into_iter().map(str::to_owned).collect());
    losses.add("does not have the scenes of", game.adventures.all()?.iter().map(|it| it.title.clone()).collect());
    let used = game.packs.get()?;
    let packs: Vec<String> = packs::list()?.into_iter().filter(|it| used.contains(&it.key)).map(|it| it.name).collect();
    if !packs.is_empty() {
        losses.0.push(format!(
            "This file does not hold the packs {}. The format 5e-campaign has them.",
            names::list(&packs)
        ));
    }
    let has_handouts = !game.handouts.get()?.is_empty();
    if has_handouts || !Gallery::open(&game.key)?.pictures.is_empty() {
        losses
            .0
            .push("This file holds no pictures, portraits or handouts. The format 5e-campaign has them.".to_owned());
    }
    if has_secret_events {
        losses.0.push("dndkit treats secret events like any others.".to_owned());
    }
    Ok(losses.0)
}

/// Of those that fit. It holds one at a time, since all of them together may be most of the memory.
pub fn names_of<T: Entity>(game: &Game, collection: &str, ids: Vec<&str>, fits: fn(&T) -> bool) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for id in ids {
        let entity: T = game.stored_entity(collection, id)?;
        if fits(&entity) {
            names.push(entity.name().to_owned());
        }
    }
    Ok(names)
}

impl Losses {
    fn of_world(&mut self, world: &World) {
        let mut effects = Vec::new();
        for creature in world.creatures() {
            let running = creature.effects.iter().filter(|it| !is_plain(it) && !it.def.quiet && !it.is_bare());
            for effect in running {
                let named = format!("{} on {}", effect.name(), creature.name);
                if !effects.contains(&named) {
                    effects.push(named);
                }
            }
        }
        self.add("keeps conditions and concentration, but neither applies nor ends", effects);
        self.add("does not have the zones of", world.ground.zones.iter().map(|it| it.name.to_string()).collect());

        let named = |fits: &dyn Fn(&Creature) -> bool| -> Vec<String> {
            world.creatures().filter(|it| fits(it)).map(|it| it.name.clone()).collect()
        };
        self.add("does not have the changed form of", named(&|it| it.form().is_some()));
        self.add("does not know that a summons holds", named(&|it| it.origin == Origin::Summoned));
        self.add("keeps no hit points or conditions between fights for", named(&|it| it.origin == Origin::Npc));
        self.add("has no place between fights for", named(&|it| it.origin == Origin::Token));
        self.add("does not have the standing choices of", named(&|it| !it.policies.is_empty()));
        let has_spent = |it: &Creature| it.spent.keys().any(|key| !it.is_character() || !key.starts_with("slot "));
        self.add("does not count the spent uses of", named(&has_spent));
        self.add("has no temporary hit points for", named(&|it| !it.is_character() && it.temporary > 0));
        if world.clock.seconds > 0 {
            let passed = say::tree::seconds(world.clock.seconds);
            self.0.push(format!("dndkit has no game clock. This one stands at {passed}."));
        }
    }

    fn of_sheets(&mut self, sheets: &[&Character]) {
        let named = |fits: &dyn Fn(&Character) -> bool| -> Vec<String> {
            sheets.iter().filter(|it| fits(it)).map(|it| it.name.clone()).collect()
        };
        self.add("sees one class in", named(&|it| it.classes.len() > 1));
        self.add("does not know what is attuned to", named(&|it| it.belongings().any(|item| item.attuned)));
        let items = |fits: &dyn Fn(&Item) -> bool| -> Vec<String> {
            let all = sheets.iter().flat_map(|sheet| sheet.belongings());
            all.filter(|item| fits(item)).map(|item| item.name.clone()).collect()
        };
        self.add("does not count the spent charges of", items(&|it| !it.charges_spent.is_empty()));
        self.add("does not have the spells stored in", items(&|it| !it.stored_spells.is_empty()));
        self.add("does not know that these are put away:", items(&|it| it.put_away));
        self.add("does not know what these count as:", items(&|it| it.rules_name() != it.name));
        self.add("does not have the tool proficiencies of", named(&|it| !it.tool_proficiencies.is_empty()));
        self.add("does not have the purse of", named(&|it| !it.purse.is_empty()));
        self.add("does not have the added resources of", named(&|it| !it.own_resources.is_empty()));
        self.add("does not have the defenses of", named(&|it| !it.resists.is_empty() || !it.immune_to.is_empty()));
        self.add("does not have the reach of", named(&|it| it.own_reach > 0));
        let has_trees = |sheet: &Character| sheet.spells_known.iter().any(|spell| spell.tree.is_some());
        self.add("keeps only the texts of the homebrew spells of", named(&has_trees));
    }

    fn add(&mut self, what: &str, all: Vec<String>) {
        if !all.is_empty() {
            self.0.push(format!("dndkit {what} {}.", names::list(&all)));
        }
    }
}
