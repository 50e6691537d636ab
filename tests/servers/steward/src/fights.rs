//! Combat and encounters. The turn is a place in the list, and nothing checks who is in it.

use serde_json::{Value, json};

use crate::world::{World, each, id, with};
use crate::{rules, time};

pub fn start(world: &mut World, campaign: i64, given: &Value) -> Value {
    let fresh = json!({
        "active": true, "round": 1, "turn_index": 0,
        "advance_time": true, "time_per_round_seconds": 6, "accumulated_seconds": 0,
    });
    change(world, campaign, &with(fresh, given))
}

pub fn change(world: &mut World, campaign: i64, changes: &Value) -> Value {
    let environment = world.environment(campaign).unwrap_or_default();
    let mut combat = with(environment["combat_state"].clone(), changes);
    let mut order = each(&combat["combatants"]);
    order.sort_by_key(|combatant| -id(&combatant["initiative"]));
    if id(&combat["turn_index"]) >= order.len() as i64 {
        combat["turn_index"] = 0.into();
    }
    combat["combatants"] = order.into();
    world.update(&environment, &json!({"combat_state": combat}));
    world.combat(campaign)
}

pub fn end(world: &mut World, campaign: i64) -> Value {
    world.update(&world.environment(campaign).unwrap_or_default(), &json!({"combat_state": null}));
    world.combat(campaign)
}

/// The events of the minutes that pass are dropped.
pub fn next_turn(world: &mut World, campaign: i64) -> Value {
    let mut combat = world.environment(campaign).unwrap_or_default()["combat_state"].take();
    let mut events = Vec::new();
    combat["turn_index"] = (id(&combat["turn_index"]) + 1).into();
    if id(&combat["turn_index"]) >= each(&combat["combatants"]).len() as i64 {
        combat["round"] = (id(&combat["round"]) + 1).into();
        events = time::run_down(world, campaign, "remaining_rounds", 1.0);
        rules::fire(world, campaign, "on_round_advance");
        if combat["advance_time"] == true {
            let round = Some(id(&combat["time_per_round_seconds"])).filter(|seconds| *seconds != 0).unwrap_or(6);
            let seconds = id(&combat["accumulated_seconds"]) + round;
            combat["accumulated_seconds"] = (seconds % 60).into();
            if seconds >= 60 {
                time::advance(world, campaign, seconds / 60);
            }
        }
    }
    with(change(world, campaign, &combat), &json!({"events": events}))
}

/// Every player character joins, archived or not. Initiatives fall in the order of joining.
pub fn start_encounter(world: &mut World, campaign: i64, encounter: &Value) -> Value {
    rules::fire(world, campaign, "on_encounter");
    let reply = json!({"success": true, "encounter_name": encounter["name"], "events": []});
    let npcs = each(&encounter["npcs"]);
    let named = |world: &World, npc: &Value| world.get("characters", campaign, id(&npc["character_id"]));
    if encounter["starts_combat"] != true {
        let present = npcs.iter().filter_map(|npc| named(world, npc));
        let present: Value = present.map(|one| json!({"id": one["id"], "name": one["name"]})).collect();
        return with(reply, &json!({"characters": present}));
    }
    let mut fighters = world.list("characters", campaign);
    fighters.retain(|one| one["type"] == "PC");
    for npc in &npcs {
        let source = if npc["character_id"].is_null() { Some(json!({"name": npc["name"]})) } else { named(world, npc) };
        let (Some(source), count) = (source, id(&npc["count"]).max(1)) else { continue };
        if count == 1 && !source["id"].is_null() {
            fighters.push(source);
            continue;
        }
        for number in 1..=count {
            let name = format!("{} {number}", source["name"].as_str().unwrap_or_default());
            let own =
                json!({"name": name, "type": "NPC", "archived": false, "spawned_from_encounter_id": encounter["id"]});
            fighters.push(world.insert("characters", campaign, &with(source.clone(), &own)));
        }
    }
    let entry = |(one, place): (&Value, i64)| json!({"character_id": one["id"], "initiative": 20 - place});
    let combatants: Value = fighters.iter().zip(0..).map(entry).collect();
    with(reply, &json!({"combat_state": start(world, campaign, &json!({"combatants": combatants}))}))
}

pub fn end_encounter(world: &mut World, campaign: i64, encounter: &Value) -> Value {
    rules::fire(world, campaign, "on_encounter");
    let mut spawn = world.list("characters", campaign);
    spawn.retain(|one| one["spawned_from_encounter_id"] == encounter["id"]);
    for character in &spawn {
        world.delete(character);
    }
    let was_fighting = world.combat(campaign)["active"] == true;
    end(world, campaign);
    json!({"success": true, "events": [], "combat_ended": was_fighting, "npcs_cleaned": spawn.len()})
}
