//! What a turn opens with.

use tablehost_sdk::Result;

use super::{Lines, cut, fight, lore, party};
use crate::act::Scene;
use crate::rules::health::Down;

const BRIEF_ACTIONS_CHARS: usize = 600;
const FOES_MEASURED: usize = 4;

/// What the model must not forget for whoever acts.
pub fn turn_advice(scene: &Scene<'_>) -> Result<String> {
    let actor = scene.actor_at(scene.game.state.get()?.require_fight()?)?;
    let (acting, block, mut lines) = (scene.creature(&actor)?, scene.block(&actor)?, Lines::default());
    lines.list("On it", &scene.reminders(&actor)?);
    lines.list("Still running (cast_spell with again)", &scene.running_spells()?);
    match (acting.sheet, acting.sheet.and_then(|sheet| sheet.down())) {
        (_, Some(Down::Dying)) => {
            lines.add("Roll its death save with roll_check, or give it to record_death_save.".to_owned())
        }
        (_, Some(_)) => lines.add("There is nothing to do this turn: call next_turn.".to_owned()),
        _ if acting.helpless().is_some() => lines.add("It cannot act: call next_turn.".to_owned()),
        (Some(sheet), _) => lines.add(party::turn_reminders(sheet)),
        (None, _) => {
            lines.0.extend(lore::options(&block, &acting.combatant.uses_spent).0);
            let (actions, is_cut) = cut(&block.actions, BRIEF_ACTIONS_CHARS);
            lines.field("Its actions", &(actions + if is_cut { " (get_monsters has the rest)" } else { "" }));
        }
    }
    if let Some(own) = scene.footprint(&actor)?.filter(|_| acting.helpless().is_none()) {
        let foes = scene
            .game
            .state
            .get()?
            .fighters()
            .iter()
            .filter(|it| it.is_party() != acting.combatant.is_party() && !it.hidden);
        let foes = foes.filter_map(|foe| Some((foe.name.as_str(), own.feet_to(foe.footprint()?)))).collect();
        let mut nearest = crate::game::sorted_by(foes, |(_, feet)| format!("{feet:05}"));
        nearest.truncate(FOES_MEASURED);
        lines.list("Nearest foes", &fight::distance_list(&nearest));
    }
    for fighter in
        scene.game.state.get()?.fighters().iter().filter(|it| it.legendary_actions_left > 0 && it.name != acting.name())
    {
        let block = fighter.monster.as_deref().map(|name| scene.game.stat_block(name)).transpose()?.flatten();
        let label = format!(
            "After this turn {} may take a legendary action ({} left)",
            fighter.name, fighter.legendary_actions_left
        );
        lines.list(&label, &block.as_ref().map(lore::legendary_options).unwrap_or_default());
    }
    Ok(lines.text())
}
