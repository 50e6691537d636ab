//! The tools that run encounters and fights.

use serde_json::Value;
use tablehost_sdk::{Answer, Result, Tool, ensure};

use super::{PLAY, encounters};
use crate::api::ENVIRONMENT;
use crate::call::{Call, doing, plan, reading, setting};
use crate::fields::Shape::{List, Object};
use crate::fields::{Field, field, flag, group, number, which};
use crate::kinds::{CHARACTER, ENCOUNTER};
use crate::order::{self, COMBAT};
use crate::say::{self, game};

const COMBATANTS: Field = field("combatants", List(&Object(&[which(&CHARACTER), number("initiative").required()])));
const CLOCK: Field =
    group(&[flag("advance_time").about("Whether rounds move the clock."), number("time_per_round_seconds")]);

pub const TOOLS: &[Tool] = &[
    doing(
        "steward_start_encounter",
        "Begin a prepared encounter, and set its weather if it has one. If it starts combat, its NPCs are spawned and \
         initiative is rolled for them and every player character who is not archived. Starting it again replaces the NPCs.",
        &plan(&[which(&ENCOUNTER)], encounters::start).reads(&[COMBAT]).raises(),
    )
    .presets(PLAY),
    setting(
        "steward_end_encounter",
        "Finish an encounter. This deletes the NPCs that it spawned and ends any combat. Loot is not rolled.",
        &plan(&[which(&ENCOUNTER)], encounters::end).raises(),
    )
    .presets(PLAY),
    reading(
        "steward_get_combat",
        "The round, whose turn it is, and each combatant's id, initiative, numbers and effects.",
        &plan(&[], get),
    )
    .presets(PLAY),
    doing(
        "steward_start_combat",
        "Start a fight among existing characters, with initiatives that you give. It replaces a running one. Rounds \
         take 6 seconds of game time unless you say otherwise.",
        &plan(&[COMBATANTS.required().min(1), CLOCK], |call| {
            warn_if_replaced(call)?;
            prepare(call)?;
            Ok(shown(call.send("POST", "combat/start")?))
        })
        .reads(&[COMBAT]),
    )
    .presets(PLAY),
    doing(
        "steward_next_turn",
        "Pass the turn to the next combatant. A new round runs down effects that last rounds, and fires round rules.",
        &plan(&[], next_turn).reads(&[COMBAT, "", ENVIRONMENT]).raises(),
    )
    .presets(PLAY),
    setting(
        "steward_update_combat",
        "Change the running fight. combatants replaces the whole order, so list everyone who stays. In mid-round the turn stays with whoever has it.",
        &plan(&[COMBATANTS, CLOCK], update).reads(&[COMBAT]).raises(),
    )
    .presets(PLAY),
    setting(
        "steward_end_combat",
        "End the fight. NPCs that an encounter spawned stay until steward_end_encounter.",
        &plan(&[], |call| {
            let text = match call.campaign.get(COMBAT)?["round"].as_i64() {
                Some(round) => format!("Combat ended in round {round}."),
                None => "No combat was running.".to_owned(),
            };
            Ok(Answer::new(text).with_all(call.send("POST", "combat/end")?))
        }),
    )
    .presets(PLAY),
];

fn get(call: &mut Call) -> Result<Answer> {
    let combat = call.campaign.get(COMBAT)?;
    for id in order::deleted(&mut call.campaign, &combat)? {
        call.warn(format!("Unknown (#{id}) is a deleted character. steward_next_turn takes it out of the order."));
    }
    Ok(shown((*combat).clone()))
}

fn next_turn(call: &mut Call) -> Result<Answer> {
    let mut combat = running(call)?;
    let deleted = order::deleted(&mut call.campaign, &combat)?;
    let is_passed_by_removal = deleted.contains(&game::acting(&combat)["character_id"]);
    if !deleted.is_empty() {
        combat = order::remove(call, &combat, &deleted)?;
        call.warn(format!("Took {} out of the order.", say::count(deleted.len() as u64, "deleted character")));
    }
    if !is_passed_by_removal {
        combat = order::pass_turn(call, &combat)?;
    }
    Ok(shown(combat))
}

fn update(call: &mut Call) -> Result<Answer> {
    let before = running(call)?;
    prepare(call)?;
    let changes = call.arguments.take();
    let combat = order::change(call, &before, &changes)?;
    let (before, now) = (game::acting(&before), game::acting(&combat));
    if !now.is_null() && now["character_id"] != before["character_id"] {
        call.warn(format!("The turn passed from {} to {}.", say::name(before), say::name(now)));
    }
    Ok(shown(combat))
}

/// Looks over the arguments that start or change a fight.
fn prepare(call: &mut Call) -> Result<()> {
    // Steward would take rounds of no length as 6 seconds each.
    if call.arguments["time_per_round_seconds"].as_f64() == Some(0.0) {
        call.arguments["advance_time"] = false.into();
    }
    let all = call.campaign.get(CHARACTER.all)?;
    for character in CHARACTER.rows(&all)? {
        if say::is_archived(character) && order::has(&call.arguments, &character["id"]) {
            call.warn(format!("{} is archived, and is in the fight as you asked.", say::title(character)));
        }
    }
    Ok(())
}

fn running(call: &mut Call) -> Result<Value> {
    let combat = call.campaign.get(COMBAT)?;
    ensure!(combat["active"] == true, "Not in combat. Use steward_start_combat or steward_start_encounter first.");
    Ok((*combat).clone())
}

pub fn warn_if_replaced(call: &mut Call) -> Result<()> {
    if let Some(round) = call.campaign.get(COMBAT)?["round"].as_i64() {
        call.warn(format!("This replaced a combat that was in round {round}."));
    }
    Ok(())
}

fn shown(combat: Value) -> Answer {
    Answer::new(say::joined([game::combat(&combat), game::events(&combat)], "\n")).with_all(combat)
}
