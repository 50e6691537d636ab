//! Moves a campaign to another edition. What it uses and the new edition lacks is kept as its own.

use dnd5e_rules::edition::Edition;
use dnd5e_rules::world::{Creature, Id};
use tablehost_sdk::prelude::*;

use crate::act::sheets::SheetChange;
use crate::act::sheets::put_homebrew;
use crate::campaigns::shelf;
use crate::compendium::Compendium;
use crate::compendium::{FEAT_GROUP, OptionEntry, srd};
use crate::game::Game;
use crate::model::{self, Monster, OptionKind};
use crate::say;
use crate::say::changes::Reading;
use crate::sheet::choices::Choices;
use crate::sheet::{Build, Catalog};
use crate::text::Lines;

/// Gives the lines of the answer.
pub fn move_campaign(game: &mut Game, new: Edition) -> Result<Vec<String>> {
    let old = game.edition();
    if new == old {
        return Ok(Vec::new());
    }
    ensure!(!game.world.get()?.fight.is_open(), "A fight is open. Close it with end_combat, then change the rules.");
    let ids: Vec<Id> = game.characters.ids()?.into_iter().map(Id::from).collect();
    ensure!(
        new > old || ids.is_empty(),
        "A campaign with characters cannot go back to the {new} rules. undo takes back a move."
    );
    let mut before = Vec::new();
    for id in &ids {
        before.push((SheetChange::begin(game, id)?, reading(game, id)?, game.build(id)?));
    }
    game.rules.set(new);
    let mut lines =
        Lines::new(format!("It is played by the {new} rules from now on. Ability scores stay as they are."));
    let mut kept = keep_monsters(game, old)?;
    for (id, (change, was, build)) in ids.iter().zip(before) {
        move_sheet(game, id, &build, &mut kept)?;
        lines.add(format!("{}:", game.characters.get(&id.0)?.name));
        let mut own = Lines(change.finish(game)?);
        own.0.extend(reading(game, id)?.changes_since(&was));
        let (sheet, build) = (game.characters.get(&id.0)?, game.build(id)?);
        let choices = Choices::of(sheet, &build, game.catalog())?;
        own.add(say::choices::open_in_brief(sheet, &choices));
        let broken = say::readiness::review(sheet, &build, game.catalog())?.into_iter().filter(|it| it.breaks_rule);
        own.0.extend(broken.map(|finding| format!("Warning: {}. Use {}.", finding.problem, finding.fix)));
        lines.0.extend(own.0.iter().map(|line| format!("  {line}")));
    }
    let packs: Vec<String> = shelf::in_use(Some(game))?.into_iter().map(|pack| pack.name).collect();
    lines.list(&format!("Packs that still come before their {new} namesakes, until manage_packs drops them"), &packs);
    lines.list(&format!("Not in the {new} rules, and kept as this campaign's own"), &kept);
    Ok(lines.0)
}

fn reading(game: &Game, id: &Id) -> Result<Reading> {
    Ok(Reading::of(game.view()?, game.characters.get(&id.0)?, &*game.build(id)?))
}

/// The monsters that its plans and creatures name. A creature takes the new figures, where it had the old ones.
fn keep_monsters(game: &mut Game, old: Edition) -> Result<Vec<String>> {
    let groups = game.encounters.all()?.into_iter().flat_map(|encounter| &encounter.monsters);
    let mut named: Vec<String> = groups.map(|group| group.monster.clone()).collect();
    named.extend(game.npcs.all()?.into_iter().filter_map(|npc| npc.stat_block.clone()));
    named.extend(game.world.get()?.creatures().filter_map(|creature| creature.block.clone()));
    let mut kept = Vec::new();
    for name in named {
        if let (None, Some(block)) = (game.stat_block(&name)?, Compendium::built_in(old).stat_block(&name)?) {
            kept.push(game.monsters.add(Monster { id: model::new_id(), ..Monster::of_block(block) })?.name.clone());
        }
    }
    game.forget_derived();
    for id in game.world.get()?.ids() {
        let Some(name) = game.world.get()?.creature(&id).block.clone() else { continue };
        let (Some(was), Some(now)) = (Compendium::built_in(old).stat_block(&name)?, game.stat_block(&name)?) else {
            continue;
        };
        let creature = game.world.get_mut()?.creature_mut(&id);
        if (creature.max_hp, creature.ac) == (Some(was.hp), Some(was.ac)) {
            let hp = creature.hp.map(|hp| if hp == was.hp { now.hit_points } else { hp.min(now.hit_points) });
            (creature.hp, creature.ac, creature.speed) = (None, None, None);
            *creature = Creature { hp, ..creature.clone().with_block(&now.block()) };
        }
    }
    Ok(kept)
}

/// `old` is what the sheet came to by the rules that it leaves.
fn move_sheet(game: &mut Game, id: &Id, old: &Build, kept: &mut Vec<String>) -> Result<()> {
    for (kind, name) in chosen(game, id, old)? {
        keep(game, old.edition, kind, &name, kept)?;
    }
    let (sheet, catalog) = game.sheet_and_catalog(id)?;
    let classes = sheet.classes.clone();
    for class in &mut sheet.classes {
        if let Some(text) = &class.subclass {
            class.subclass = Some(catalog.subclass(text, Some(&class.name))?.map_or(text.clone(), |it| it.name));
        }
    }
    if sheet.classes != classes {
        sheet.character_class.name.clear();
    }
    sheet.name_classes(catalog)?;
    for spell in sheet.spells_known.iter_mut().filter(|spell| spell.tree.is_none()) {
        match (Compendium::built_in(old.edition).spell(&spell.name)?, catalog.compendium().spell(&spell.name)?) {
            (Some(was), Some(now)) if was.name != now.name => (spell.name, spell.level) = (now.name, now.level),
            (Some(was), None) => {
                kept.push(was.name.clone());
                spell.tree = Some(was);
            }
            _ => {}
        }
    }
    // An option of a choice that its class no longer has goes with that choice.
    let mut lapsed = Vec::new();
    for line in &sheet.features_and_traits {
        if catalog.feat_or_feature(line)?.is_none() && srd::feature(old.edition, line).is_some() {
            lapsed.push(line.clone());
        }
    }
    sheet.features_and_traits.retain(|line| !lapsed.contains(line));
    // What its people used to give is now its own choice, since nobody forgets a language.
    let new = Build::of(sheet, catalog)?;
    for language in old.grants().flat_map(|grants| &grants.languages) {
        if !sheet.languages.contains(language) && new.grants().all(|it| !it.languages.contains(language)) {
            sheet.languages.push(language.clone());
        }
    }
    move_spent_uses(game, id)
}

/// What a sheet's player has chosen or found, and could keep under any rules: its people, options and gear.
fn chosen(game: &Game, id: &Id, old: &Build) -> Result<Vec<(OptionKind, String)>> {
    let sheet = game.characters.get(&id.0)?;
    let (earlier, new) = (Catalog { edition: old.edition, ..game.catalog() }, Build::of(sheet, game.catalog())?);
    let mut all: Vec<_> = old.races.iter().map(|race| (OptionKind::Race, race.name.clone())).collect();
    let is_still_chosen = |group: &String| group == FEAT_GROUP || new.picks().any(|(_, pick)| pick.of == *group);
    let options = old.block.features().filter(|feature| is_still_chosen(&feature.group));
    all.extend(options.map(|feature| (OptionKind::Feature, feature.name.clone())));
    for item in sheet.belongings() {
        all.extend(earlier.whole_item(item.rules_name())?.map(|entry| (OptionKind::Item, entry.name)));
    }
    Ok(all)
}

/// Copies a built-in entry that the campaign's edition lacks into the campaign, with the features that it brings.
fn keep(game: &mut Game, old: Edition, kind: OptionKind, name: &str, kept: &mut Vec<String>) -> Result<()> {
    let (None, Some(entry)) = (game.catalog().option(kind, name)?, srd::option_entry(old, kind, name)) else {
        return Ok(());
    };
    put_homebrew(game, kind, &entry)?;
    if !matches!(&entry, OptionEntry::Feature(feature) if feature.group.is_empty()) {
        kept.push(entry.name().to_owned());
    }
    entry.brings(i64::MAX).into_iter().try_for_each(|brought| keep(game, old, OptionKind::Feature, brought, kept))
}

/// Uses are counted by a feature's name, which may be another now.
fn move_spent_uses(game: &mut Game, id: &Id) -> Result<()> {
    let (edition, build) = (game.edition(), game.build(id)?);
    let creature = game.world.get_mut()?.creature_mut(id);
    for (name, count) in creature.spent.clone() {
        let is_gone = build.block.features().all(|feature| feature.pool() != name);
        if let Some(successor) = srd::feature(edition, &name).filter(|_| is_gone) {
            creature.set_spent(&name, 0);
            creature.set_spent(successor.pool(), count);
        }
    }
    Ok(())
}
