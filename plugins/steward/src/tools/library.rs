//! What a campaign defines ahead of play: status effects, items and encounters.

use serde_json::{Value, json};
use tablehost_sdk::{Result, Tool, ensure, refuse};

use super::{PLAY_WORLD, PLAY_WORLD_RULES, WORLD, encounters};
use crate::call::{Call, doing, plan, reading, setting};
use crate::fields::Shape::{Ids, List, Object};
use crate::fields::{FREE, Field, field, flag, group, integer, number, one_of, text, texts, which};
use crate::kinds::{CHARACTER, EDGE, EFFECT, ENCOUNTER, ITEM, LOCATION};
use crate::patterns::{self, NEW_NAME, RENAME, SEARCH, create, delete, list, update};
use crate::rules::zeros;
use crate::say;

const MODIFIERS: Field = field(
    "modifiers",
    List(&Object(&[text("attribute").required(), number("delta"), number("value"), text("operation")])),
)
.about(
    r#"Like [{"attribute": "strength", "delta": -2}]. value is another word for delta; operation is add or subtract."#,
);
const EFFECT_FIELDS: Field = group(&[
    text("description"),
    texts("tags"),
    MODIFIERS,
    one_of("duration_type", &["indefinite", "timed", "rounds"]),
    number("duration_value").about("Hours if timed, else rounds."),
]);
const ITEM_FIELDS: Field = group(&[
    text("description"),
    text("item_type").about("Such as weapon, armor, accessory, consumable or misc."),
    field("properties", FREE),
    flag("stackable"),
    MODIFIERS,
]);
const ENCOUNTER_FIELDS: Field = group(&[
    text("description"),
    text("notes"),
    field("npcs", List(&Object(&[which(&CHARACTER).optional(), text("name"), text("role"), integer("count").min(1)])))
        .about("Each is an existing character, or just a name for one with no attributes."),
    field("environment_overrides", FREE).about("Its weather is set when the encounter starts."),
    field(
        "loot_table",
        List(&Object(&[text("item_name").required(), number("quantity").required(), number("drop_chance").required()])),
    ),
    field(
        "conditions",
        Object(&[
            field("location_ids", Ids(&LOCATION, "location_names")),
            field("edge_ids", Ids(&EDGE, "edge_names")),
            texts("time_of_day"),
            texts("weather"),
            number("weight"),
        ]),
    )
    .about("When it may come up at random."),
    flag("starts_combat"),
]);

pub const TOOLS: &[Tool] = &[
    reading(
        "steward_list_status_effects",
        "List the status effects that the campaign defines, with their modifiers and durations.",
        &plan(&[SEARCH, text("tag")], |call| list(call, &EFFECT)),
    )
    .presets(PLAY_WORLD_RULES),
    doing(
        "steward_create_status_effect",
        "Define a status effect. steward_apply_effect then puts it on a character.",
        &plan(&[NEW_NAME, EFFECT_FIELDS], |call| as_deltas(call).and_then(|()| create(call, &EFFECT))),
    )
    .presets(WORLD),
    setting(
        "steward_update_status_effect",
        "Change the given fields of a status effect, for everyone who has it. A list is replaced whole.",
        &plan(&[which(&EFFECT), RENAME, EFFECT_FIELDS], |call| as_deltas(call).and_then(|()| update(call, &EFFECT))),
    )
    .presets(WORLD),
    setting(
        "steward_delete_status_effect",
        "Delete a status effect, and take it off everyone who has it.",
        &plan(&[which(&EFFECT)], |call| delete(call, &EFFECT, "No character has it any more.")),
    )
    .presets(WORLD),
    reading(
        "steward_list_items",
        "List the items that the campaign defines, with their properties and modifiers.",
        &plan(&[SEARCH, text("item_type")], |call| list(call, &ITEM)),
    )
    .presets(PLAY_WORLD_RULES),
    doing(
        "steward_create_item",
        "Define an item. steward_assign_item then gives it to a character. Its modifiers count once, however many are \
         carried.",
        &plan(&[NEW_NAME, ITEM_FIELDS], |call| as_deltas(call).and_then(|()| create(call, &ITEM))),
    )
    .presets(WORLD),
    setting(
        "steward_update_item",
        "Change the given fields of an item, for everyone who carries it. properties and modifiers are replaced whole.",
        &plan(&[which(&ITEM), RENAME, ITEM_FIELDS], |call| as_deltas(call).and_then(|()| update(call, &ITEM))),
    )
    .presets(WORLD),
    setting(
        "steward_delete_item",
        "Delete an item, and take it out of every inventory.",
        &plan(&[which(&ITEM)], |call| delete(call, &ITEM, "No character carries it any more.")),
    )
    .presets(WORLD),
    reading(
        "steward_list_encounters",
        "List the prepared encounters, with their notes, NPCs, loot and conditions.",
        &plan(&[SEARCH], |call| list(call, &ENCOUNTER)),
    )
    .presets(PLAY_WORLD),
    doing(
        "steward_create_encounter",
        "Prepare an encounter, to start yourself or to come up at random.",
        &plan(&[NEW_NAME, ENCOUNTER_FIELDS], |call| check_encounter(call).and_then(|()| create(call, &ENCOUNTER)))
            .reads(&[""]),
    )
    .presets(WORLD),
    setting(
        "steward_update_encounter",
        "Change the given fields of an encounter. A list or object is replaced whole.",
        &plan(&[which(&ENCOUNTER), RENAME, ENCOUNTER_FIELDS], |call| {
            check_encounter(call).and_then(|()| update(call, &ENCOUNTER))
        }),
    )
    .presets(WORLD),
    setting(
        "steward_delete_encounter",
        "Delete a prepared encounter.",
        &plan(&[which(&ENCOUNTER)], encounters::delete),
    )
    .presets(WORLD),
];

/// Steward knows only `{attribute, delta}`. A stored `value` would turn the attribute into null.
fn as_deltas(call: &mut Call) -> Result<()> {
    for (index, modifier) in patterns::entries(call, "modifiers").enumerate() {
        let sign = match say::plain(&modifier["operation"]).trim().to_lowercase().as_str() {
            "" | "add" => 1.0,
            "subtract" => -1.0,
            other => refuse!(
                "modifiers[{index}] has the operation \"{}\", but Steward can only add and subtract. Give a delta.",
                say::quote(other)
            ),
        };
        let ((Some(amount), None) | (None, Some(amount))) = (modifier["delta"].as_f64(), modifier["value"].as_f64())
        else {
            refuse!("modifiers[{index}] needs exactly one of delta and value.")
        };
        *modifier = json!({"attribute": modifier["attribute"], "delta": say::number(sign * amount)});
    }
    for modifier in say::each(&call.arguments["modifiers"]).to_vec() {
        let (campaign, attribute) = (call.campaign.row()?, &modifier["attribute"]);
        let keys: Vec<Value> =
            say::each(&campaign["attribute_definitions"]).iter().map(|one| one["key"].clone()).collect();
        if !keys.is_empty() && !keys.contains(attribute) {
            let keys = say::flat(&keys.into());
            call.warn(format!(
                "{attribute} is none of the campaign's attributes ({keys}). A character without it is not affected."
            ));
        }
    }
    Ok(())
}

fn check_encounter(call: &mut Call) -> Result<()> {
    for (index, npc) in patterns::entries(call, "npcs").enumerate() {
        let is_somebody = !npc["character_id"].is_null() || !say::name(npc).trim().is_empty();
        ensure!(is_somebody, "npcs[{index}] needs a character_id, a character_name or a name.");
    }
    if zeros::WEIGHT.is_in(&call.arguments["conditions"]) {
        call.warn(format!("{}. These tools never offer the encounter, but the web app may.", zeros::WEIGHT.reading()));
    }
    Ok(())
}
