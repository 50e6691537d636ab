//! Which magic ammunition an attack is made with, and what is said of a character's ranged attacks.

use dnd5e_rules::content::{Step, all_steps};
use dnd5e_rules::event::What;
use dnd5e_rules::intent::Swing;
use dnd5e_rules::world::Id;
use tablehost_sdk::prelude::*;

use super::{stacks, using};
use crate::act::Scene;
use crate::game::{Game, ammunition};
use crate::model::Item;
use crate::sheet::ammunition::MagicAmmunition;

/// The attacker's stack of magic ammunition that has this name, or whose name alone has it as a part.
pub fn find(game: &Game, who: &Id, text: &str) -> Result<Option<MagicAmmunition>> {
    let items: Vec<&Item> = using::belongings(game, who)?.into_iter().map(|(item, _)| item).collect();
    match stacks::find("", &items, text) {
        Ok(index) => MagicAmmunition::of(items[index], game.catalog()),
        Err(_) => Ok(None),
    }
}

/// Refuses a choice that names no magic ammunition and can mean nothing else, since a plain shot would go in its place.
pub fn check_choice(game: &Game, who: &Id, choice: &str) -> Result<()> {
    let mut stacks = Vec::new();
    for (item, _) in using::belongings(game, who)? {
        if MagicAmmunition::of(item, game.catalog())?.is_some() {
            stacks.push(item.name.as_str());
        }
    }
    let actions = game.view()?.actions(who);
    let mut attacks = actions.iter().filter(|action| action.feature.is_attack());
    let has_choices = attacks.any(|it| all_steps(&it.feature.steps).iter().any(|step| matches!(step, Step::Choose(_))));
    ensure!(
        stacks.is_empty() || has_choices,
        "\"{choice}\" does not name one stack of magic ammunition. Leave choice out, or use: {}.",
        names::list(&stacks)
    );
    Ok(())
}

/// With no weapon named, it goes to the first that shoots it.
pub fn load(game: &Game, swing: &mut Swing, magic: MagicAmmunition) -> Result<()> {
    ensure!(swing.with.is_empty(), "Magic ammunition is one archer's. Leave out with.");
    let (view, who, name) = (game.view()?, &swing.attacker, &magic.stack.effect.name);
    let mut shooters = Vec::new();
    for action in view.actions(who).iter().filter(|action| action.feature.is_attack()) {
        if ammunition::kind_for(game, who, &action.feature.name)?.is_some_and(|plain| magic.replaces(&plain)) {
            shooters.push(action.feature.name.clone());
        }
    }
    let Some(first) = shooters.first() else {
        refuse!("{} has no weapon that shoots {name}.", view.creature(who).name)
    };
    let weapon = swing.action.get_or_insert_with(|| first.clone());
    ensure!(shooters.contains(weapon), "{weapon} does not shoot {name}. Use: {}.", names::list(&shooters));
    swing.ammunition = Some(magic.stack);
    Ok(())
}

/// Says that a thrown weapon is not counted, and names the magic ammunition that a plain shot has passed over.
pub fn remarks(scene: &Scene<'_>, who: &Id, weapon: &str) -> Result<Vec<String>> {
    let own = scene.events.iter().filter(|event| event.who.as_ref() == Some(who));
    let attacks: Vec<_> =
        own.filter_map(|it| if let What::Attacked(attack) = &it.what { Some(attack) } else { None }).collect();
    let (items, mut lines) = (using::belongings(scene.game, who)?, Vec::new());
    if attacks.iter().any(|attack| attack.is_thrown) && items.iter().any(|(item, _)| item.name == weapon) {
        lines.push(format!(
            "The thrown {weapon} stays on the sheet. If it is not got back, use remove_item_from_character."
        ));
    }
    if let Some(plain) = ammunition::kind_for(scene.game, who, weapon)?
        && attacks.iter().all(|attack| attack.ammunition.is_none())
    {
        let mut stacks = Vec::new();
        for (item, _) in items {
            if MagicAmmunition::of(item, scene.game.catalog())?.is_some_and(|magic| magic.replaces(&plain)) {
                stacks.push(item.name.as_str());
            }
        }
        if !stacks.is_empty() {
            lines.push(format!("To shoot magic ammunition, give it as choice: {}.", names::list(&stacks)));
        }
    }
    Ok(lines)
}
