//! Starting and ending encounters. Steward brings in archived characters, and spawns anew beside what it spawned before.

use serde_json::{Value, json};
use tablehost_sdk::{Answer, Result, names};

use crate::api::ENVIRONMENT;
use crate::call::Call;
use crate::firing::{self, Occasion};
use crate::kinds::{CHARACTER, ENCOUNTER};
use crate::say::{self, game};
use crate::{order, patterns};

pub fn start(call: &mut Call) -> Result<Answer> {
    let (encounter, all) = (call.subject(&ENCOUNTER), call.campaign.get(CHARACTER.all)?);
    let characters = CHARACTER.rows(&all)?;
    if encounter["starts_combat"] == true {
        super::combat::warn_if_replaced(call)?;
    }
    for id in say::each(&encounter["npcs"]).iter().map(|npc| &npc["character_id"]) {
        if !id.is_null() && characters.iter().all(|one| one["id"] != *id) {
            call.warn(format!("Its character #{id} was deleted, and is left out. Use steward_update_encounter."));
        }
    }
    // Steward leaves this to its web app.
    let weather = say::plain(&encounter["environment_overrides"]["weather"]);
    let mut lines = vec![format!("Started encounter {}.", say::title(&encounter)), say::details(&encounter)];
    if !weather.is_empty() {
        call.campaign.write("PATCH", ENVIRONMENT, &json!({"weather": weather}))?;
        lines.push(format!("The weather is now {weather}."));
    }
    let mut reply = send(call, &encounter, "start")?;
    leave_out_archived(call, characters, &mut reply)?;
    if let Some(combat) = reply.get("combat_state") {
        delete_earlier_spawn(call, spawn_of(&encounter, characters), combat)?;
    }
    if !say::is_empty(&reply["characters"]) {
        lines.push(format!("Present:\n{}", say::bullets(say::each(&reply["characters"]), say::line)));
    }
    lines.extend(reply.get("combat_state").map(game::combat));
    lines.push(game::events(&reply));
    Ok(Answer::new(say::joined(lines, "\n")).with_all(reply))
}

pub fn end(call: &mut Call) -> Result<Answer> {
    let encounter = call.subject(&ENCOUNTER);
    let reply = send(call, &encounter, "end")?;
    let removed = say::count(reply["npcs_cleaned"].as_u64().unwrap_or_default(), "spawned NPC");
    let combat = if reply["combat_ended"] == true { " Combat ended." } else { "" };
    let mut lines = vec![format!("Ended encounter {}, and removed {removed}.{combat}", say::title(&encounter))];
    if !say::is_empty(&encounter["loot_table"]) {
        lines.push(format!("Its loot is yours to roll and hand out: {}", encounter["loot_table"]));
    }
    lines.push(game::events(&reply));
    Ok(Answer::new(say::joined(lines, "\n")).with_all(reply))
}

pub fn delete(call: &mut Call) -> Result<Answer> {
    let (encounter, all) = (call.row(ENCOUNTER.id_argument), call.campaign.get(CHARACTER.all)?);
    let spawn = spawn_of(&encounter, CHARACTER.rows(&all)?);
    if !spawn.is_empty() {
        call.warn(format!("The NPCs that it spawned stay until steward_delete_character: {}.", titles(&spawn)));
    }
    patterns::delete(call, &ENCOUNTER, "")
}

fn send(call: &mut Call, encounter: &Value, verb: &str) -> Result<Value> {
    let route = format!("{}/{verb}", ENCOUNTER.route_of(encounter));
    firing::send(call, &Occasion::of(&["on_encounter"]), "POST", &route, &json!({}))
}

fn leave_out_archived(call: &mut Call, characters: &[Value], reply: &mut Value) -> Result<()> {
    let is_there = |id: &Value| {
        order::has(&reply["combat_state"], id) || say::each(&reply["characters"]).iter().any(|one| one["id"] == *id)
    };
    let archived: Vec<&Value> = characters.iter().filter(|one| say::is_archived(one) && is_there(&one["id"])).collect();
    if archived.is_empty() {
        return Ok(());
    }
    let ids: Vec<Value> = archived.iter().map(|one| one["id"].clone()).collect();
    if let Some(combat) = reply.get_mut("combat_state") {
        *combat = order::remove(call, combat, &ids)?;
    }
    if let Some(Value::Array(present)) = reply.get_mut("characters") {
        present.retain(|one| !ids.contains(&one["id"]));
    }
    call.warn(format!("Left out, as archived: {}.", titles(&archived)));
    Ok(())
}

/// This comes after the start, so that a start that fails loses nobody.
fn delete_earlier_spawn(call: &mut Call, mut spawn: Vec<&Value>, combat: &Value) -> Result<()> {
    spawn.retain(|one| !order::has(combat, &one["id"]));
    for character in &spawn {
        call.campaign.write("DELETE", &CHARACTER.route_of(character), &Value::Null)?;
    }
    if !spawn.is_empty() {
        call.warn(format!("It had not been ended, so the NPCs of its last start are deleted: {}.", titles(&spawn)));
    }
    Ok(())
}

fn spawn_of<'a>(encounter: &Value, characters: &'a [Value]) -> Vec<&'a Value> {
    characters.iter().filter(|one| one["spawned_from_encounter_id"] == encounter["id"]).collect()
}

fn titles(characters: &[&Value]) -> String {
    names::list(&Vec::from_iter(characters.iter().copied().map(say::title)))
}
