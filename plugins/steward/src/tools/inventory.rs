//! The effects and items that a character has.

use serde_json::{Value, json};
use tablehost_sdk::{Answer, Result, Tool, ensure, names, refuse};

use super::{PLAY, PLAY_WORLD};
use crate::call::{Call, doing, plan, setting};
use crate::fields::{Field, Shape, field, group, integer, text, which};
use crate::firing::{self, Occasion};
use crate::kinds::{CHARACTER, EFFECT, ITEM};
use crate::lookup;
use crate::say::{self, game};

/// A list on a character's sheet, and the arguments that pick one of it.
struct Held {
    noun: &'static str,
    breakdown: &'static str,
    route: &'static str,
    id_argument: &'static str,
    name_argument: &'static str,
    /// What a change to the list sets off.
    triggers: &'static [&'static str],
}

const EFFECTS: Held = Held {
    noun: "applied effect",
    breakdown: "effects_breakdown",
    route: "effects",
    id_argument: "applied_effect_id",
    name_argument: EFFECT.name_argument,
    triggers: &["on_effect_change", "on_threshold"],
};
const ITEMS: Held = Held {
    noun: "carried item",
    breakdown: "items_breakdown",
    route: "items",
    id_argument: "character_item_id",
    name_argument: ITEM.name_argument,
    triggers: &["on_item_change"],
};
const FROM_SHEET: &str = "From steward_get_character; not the definition's id.";
const CARRIED: Field =
    group(&[which(&CHARACTER), integer(ITEMS.id_argument).about(FROM_SHEET), text(ITEMS.name_argument)]);

pub const TOOLS: &[Tool] = &[
    doing(
        "steward_apply_effect",
        "Put a status effect on a character. Names will do for both, so there is no need to list first. A second \
         application stacks.",
        &plan(&[which(&CHARACTER), which(&EFFECT)], apply).raises(),
    )
    .presets(PLAY),
    setting(
        "steward_remove_effect",
        "Take one effect off a character.",
        &plan(
            &[which(&CHARACTER), integer(EFFECTS.id_argument).about(FROM_SHEET), text(EFFECTS.name_argument)],
            |call| remove(call, &EFFECTS),
        )
        .raises(),
    )
    .presets(PLAY),
    doing(
        "steward_assign_item",
        "Give a character an item that the campaign defines. A stackable item adds to the stack.",
        &plan(
            &[
                which(&CHARACTER),
                field("item_definition_id", Shape::Id(&ITEM, ITEM.name_argument)).required(),
                integer("quantity").min(1).or(1),
            ],
            assign,
        )
        .raises(),
    )
    .presets(PLAY_WORLD),
    setting(
        "steward_update_item_quantity",
        "Set how many of an item a character carries. 0 removes it.",
        &plan(&[CARRIED, integer("quantity").required().min(0)], recount),
    )
    .presets(PLAY),
    setting(
        "steward_remove_item",
        "Take an item, the whole stack, from a character.",
        &plan(&[CARRIED], |call| remove(call, &ITEMS)).raises(),
    )
    .presets(PLAY),
];

fn apply(call: &mut Call) -> Result<Answer> {
    let (character, effect) = (call.subject(&CHARACTER), call.subject(&EFFECT));
    let route = format!("{}/{}", CHARACTER.route_of(&character), EFFECTS.route);
    let body = json!({"status_effect_definition_id": effect["id"]});
    let applied = firing::send(call, &Occasion::of(EFFECTS.triggers), "POST", &route, &body)?;
    let id = format!("applied_effect_id {}", applied["id"]);
    let terms = say::joined([id, game::modifiers(&effect, str::to_owned), game::remaining(&applied)], ", ");
    let text = format!("Applied {} to {}: {terms}.", say::name(&effect), say::title(&character));
    let answer = Answer::new(with_events(text, &applied));
    Ok(answer.with_all(applied).with("character_name", &character["name"]).with("effect_name", &effect["name"]))
}

fn assign(call: &mut Call) -> Result<Answer> {
    let (character, item) = (call.subject(&CHARACTER), call.row("item_definition_id"));
    let (route, body) = (format!("{}/{}", CHARACTER.route_of(&character), ITEMS.route), call.arguments.take());
    let row = firing::send(call, &Occasion::of(ITEMS.triggers), "POST", &route, &body)?;
    let (given, name, who) = (&body["quantity"], say::name(&item), say::title(&character));
    let text =
        format!("Gave {given} {name} to {who}: character_item_id {}, quantity now {}.", row["id"], row["quantity"]);
    Ok(Answer::new(with_events(text, &row))
        .with_all(row)
        .with("character_name", &character["name"])
        .with("item_name", name))
}

fn recount(call: &mut Call) -> Result<Answer> {
    let (character, item, route) = held(call, &ITEMS)?;
    let row = call.send("PATCH", &route)?;
    let now = row["quantity"].as_f64().map_or("none: it is removed".to_owned(), |quantity| quantity.to_string());
    let text = format!("{} had {} {}, and now has {now}.", say::title(&character), item["quantity"], say::title(&item));
    Ok(about(text, &character, &item, &ITEMS).with_all(row))
}

fn remove(call: &mut Call, list: &Held) -> Result<Answer> {
    let (character, row, route) = held(call, list)?;
    let reply = firing::send(call, &Occasion::of(list.triggers), "DELETE", &route, &Value::Null)?;
    let what = say::joined([say::plain(&row["quantity"]), say::title(&row)], " ");
    let text = with_events(format!("Removed {what} from {}.", say::title(&character)), &reply);
    Ok(about(text, &character, &row, list).with("deleted", true))
}

fn with_events(text: String, reply: &Value) -> String {
    say::joined([text, game::events(reply)], "\n")
}

/// The character, the row of its sheet that the arguments mean, and that row's route.
fn held(call: &mut Call, list: &Held) -> Result<(Value, Value, String)> {
    let Held { noun, id_argument, name_argument, .. } = list;
    let sheet = call.sheet()?;
    let (character, rows) = (&sheet["character"], say::each(&sheet[list.breakdown]));
    let (id, name) = (call.take(id_argument).as_i64(), say::plain(&call.take(name_argument)));
    let (name, who) = (Some(name.as_str()).filter(|name| !name.trim().is_empty()), say::title(character));
    ensure!(id.is_some() || name.is_some(), "Give {id_argument} or {name_argument}.");
    let Some(row) = lookup::pick(&format!("{noun} of {who}"), rows, |row| say::name(row).to_owned(), id, name)? else {
        let has =
            if rows.is_empty() { "none".to_owned() } else { names::list(&Vec::from_iter(rows.iter().map(say::title))) };
        refuse!("{who} has no {noun} #{}. steward_get_character lists them: {has}.", id.unwrap_or_default())
    };
    Ok((character.clone(), row.clone(), format!("{}/{}/{}", CHARACTER.route_of(character), list.route, row["id"])))
}

fn about(text: String, character: &Value, row: &Value, list: &Held) -> Answer {
    let answer = Answer::new(text).with("id", &row["id"]).with(list.name_argument, &row["name"]);
    answer.with("character_id", &character["id"]).with("character_name", &character["name"])
}
