//! Running encounters and the turn order.

use serde_json::{Value, json};
use tablehost_sdk::{Answer, Result, Tool, ensure};

use super::PLAY;
use crate::call::{Call, doing, plan, reading, setting};
use crate::fields::Shape::{List, Object};
use crate::fields::{Field, field, flag, group, number, which};
use crate::kinds::{CHARACTER, ENCOUNTER};
use crate::say::{self, game};

const COMBAT: &str = "combat";
const COMBATANTS: Field = field("combatants", List(&Object(&[which(&CHARACTER), number("initiative").required()])));
const CLOCK: Field =
    group(&[flag("advance_time").about("Whether rounds move the clock."), number("time_per_round_seconds")]);

pub const TOOLS: &[Tool] = &[
    doing(
        "steward_start_encounter",
        "Begin a prepared encounter, and set its weather if it has one. If it starts combat, its NPCs are spawned and \
         initiative is rolled for them and every player character.",
        &plan(&[which(&ENCOUNTER)], start_encounter).reads(&[COMBAT]).raises(),
    )
    .presets(PLAY),
    setting(
        "steward_end_encounter",
        "Finish an encounter. This deletes the NPCs that it spawned and ends any combat. Loot is not rolled.",
        &plan(&[which(&ENCOUNTER)], end_encounter).raises(),
    )
    .presets(PLAY),
    reading(
        "steward_get_combat",
        "The round, whose turn it is, and each combatant's id, initiative, numbers and effects.",
        &plan(&[], |call| Ok(order((*call.campaign.get(COMBAT)?).clone()))),
    )
    .presets(PLAY),
    doing(
        "steward_start_combat",
        "Start a fight among existing characters, with initiatives that you give. It replaces a running one. Rounds \
         take 6 seconds of game time unless you say otherwise.",
        &plan(&[COMBATANTS.required().min(1), CLOCK], |call| {
            warn_if_replaced(call)?;
            Ok(order(call.send("POST", "combat/start")?))
        })
        .reads(&[COMBAT]),
    )
    .presets(PLAY),
    doing(
        "steward_next_turn",
        "Pass the turn to the next combatant. A new round runs down effects that last rounds, and fires round rules.",
        &plan(&[], |call| {
            running(call)?;
            Ok(order(call.send("POST", "combat/next-turn")?))
        })
        .reads(&[COMBAT])
        .raises(),
    )
    .presets(PLAY),
    setting(
        "steward_update_combat",
        "Change the running fight. combatants replaces the whole order, so list everyone who stays.",
        &plan(&[COMBATANTS, CLOCK], update).reads(&[COMBAT]),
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

fn start_encounter(call: &mut Call) -> Result<Answer> {
    let encounter = call.subject(&ENCOUNTER);
    if encounter["starts_combat"] == true {
        warn_if_replaced(call)?;
    }
    // Steward leaves this to its web app.
    let weather = say::plain(&encounter["environment_overrides"]["weather"]);
    let mut lines = vec![format!("Started encounter {}.", say::title(&encounter)), say::details(&encounter)];
    if !weather.is_empty() {
        call.campaign.write("PATCH", "environment", &json!({"weather": weather}))?;
        lines.push(format!("The weather is now {weather}."));
    }
    let reply = call.send("POST", &format!("{}/start", ENCOUNTER.route_of(&encounter)))?;
    if !say::is_empty(&reply["characters"]) {
        lines.push(format!("Present:\n{}", say::bullets(say::each(&reply["characters"]), say::line)));
    }
    lines.extend(reply.get("combat_state").map(game::combat));
    lines.push(game::events(&reply));
    Ok(Answer::new(say::joined(lines, "\n")).with_all(reply))
}

fn end_encounter(call: &mut Call) -> Result<Answer> {
    let encounter = call.subject(&ENCOUNTER);
    let reply = call.send("POST", &format!("{}/end", ENCOUNTER.route_of(&encounter)))?;
    let removed = say::count(reply["npcs_cleaned"].as_u64().unwrap_or_default(), "spawned NPC");
    let combat = if reply["combat_ended"] == true { " Combat ended." } else { "" };
    let mut lines = vec![format!("Ended encounter {}, and removed {removed}.{combat}", say::title(&encounter))];
    if !say::is_empty(&encounter["loot_table"]) {
        lines.push(format!("Its loot is yours to roll and hand out: {}", encounter["loot_table"]));
    }
    lines.push(game::events(&reply));
    Ok(Answer::new(say::joined(lines, "\n")).with_all(reply))
}

fn update(call: &mut Call) -> Result<Answer> {
    let (before, combat) = (running(call)?, call.send("PATCH", COMBAT)?);
    let now = game::acting(&combat);
    if !now.is_null() && now["character_id"] != before["character_id"] {
        let (before, now) = (say::name(&before), say::name(now));
        call.warn(format!("The turn passed from {before} to {now}: Steward keeps its place in the order."));
    }
    Ok(order(combat))
}

/// Whose turn it is, in a fight that must be running.
fn running(call: &mut Call) -> Result<Value> {
    let combat = call.campaign.get(COMBAT)?;
    ensure!(combat["active"] == true, "Not in combat. Use steward_start_combat or steward_start_encounter first.");
    Ok(game::acting(&combat).clone())
}

fn warn_if_replaced(call: &mut Call) -> Result<()> {
    if let Some(round) = call.campaign.get(COMBAT)?["round"].as_i64() {
        call.warn(format!("This replaced a combat that was in round {round}."));
    }
    Ok(())
}

fn order(combat: Value) -> Answer {
    Answer::new(say::joined([game::combat(&combat), game::events(&combat)], "\n")).with_all(combat)
}
