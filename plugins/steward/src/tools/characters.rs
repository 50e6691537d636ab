//! Characters and their attributes.

use serde_json::{Map, Value, json};
use tablehost_sdk::{Answer, Result, Tool, names, refuse};

use super::{PLAY, PLAY_WORLD, PLAY_WORLD_RULES, WORLD};
use crate::call::{Call, doing, plan, reading, setting};
use crate::fields::Shape::{Either, Null, Number, Text, Values};
use crate::fields::{Field, field, flag, group, number, one_of, text, which};
use crate::kinds::{CHARACTER, ENCOUNTER};
use crate::order::{self, COMBAT};
use crate::patterns::{self, NEW_NAME, RENAME, SEARCH};
use crate::say::{self, game};

const TYPE: Field = one_of("type", &["PC", "NPC"]);
const TEXTS: Field = group(&[text("description"), text("portrait_url"), text("dm_notes")]);

pub const TOOLS: &[Tool] = &[
    reading(
        "steward_get_character",
        "One character in full: notes, each attribute's base, max and effective value, effects and inventory.",
        &plan(&[which(&CHARACTER)], sheet),
    )
    .presets(PLAY_WORLD),
    reading(
        "steward_list_characters",
        "List characters, with base attributes and effects. The archived, and NPCs spawned by an encounter, are left \
         out unless asked for.",
        &plan(&[TYPE, SEARCH, flag("include_spawned"), flag("include_archived")], |call| {
            patterns::list(call, &CHARACTER)
        }),
    )
    .presets(PLAY_WORLD_RULES),
    doing(
        "steward_modify_attribute",
        "Change one attribute, for damage, healing or spending: give delta to add, or value to set. It works on the \
         base value, and does not stop at 0 or the max.",
        &plan(
            &[
                which(&CHARACTER),
                text("attribute").required().min(1).about("Its key, such as hp."),
                number("delta"),
                number("value"),
                one_of("target", &["base", "max"]).about("base unless given."),
            ],
            modify,
        ),
    )
    .presets(PLAY),
    doing(
        "steward_create_character",
        "Create a player character or NPC.",
        &plan(
            &[
                NEW_NAME,
                TYPE.required(),
                field("base_attributes", Values(&Either(&[Number, Text])))
                    .about(r#"Like {"hp": 12, "class": "Bard"}."#),
                field("max_attributes", Values(&Number)).about(r#"Like {"hp": 12}."#),
                TEXTS,
            ],
            |call| patterns::create(call, &CHARACTER),
        ),
    )
    .presets(PLAY_WORLD),
    setting(
        "steward_update_character",
        "Change the given fields of a character. Attributes are merged into the stored ones, and null removes one.",
        &plan(
            &[
                which(&CHARACTER),
                RENAME,
                TYPE,
                field("base_attributes", Values(&Either(&[Number, Text, Null]))),
                field("max_attributes", Values(&Either(&[Number, Null]))),
                TEXTS,
                flag("archived"),
            ],
            update,
        ),
    )
    .presets(WORLD),
    setting(
        "steward_delete_character",
        "Delete a character for good, with its effects, inventory and place in a fight. To keep it, archive it with \
         steward_update_character.",
        &plan(&[which(&CHARACTER)], delete).reads(&[COMBAT, ENCOUNTER.all]).raises(),
    )
    .presets(WORLD),
];

fn update(call: &mut Call) -> Result<Answer> {
    let stored = call.row(CHARACTER.id_argument);
    patterns::merge(call, &stored, ["base_attributes", "max_attributes"]);
    if call.arguments["archived"] == true && order::has(&*call.campaign.get(COMBAT)?, &stored["id"]) {
        call.warn("They are still in the running fight. steward_update_combat takes them out.");
    }
    patterns::update(call, &CHARACTER)
}

fn delete(call: &mut Call) -> Result<Answer> {
    let id = call.row(CHARACTER.id_argument)["id"].clone();
    let (combat, encounters) = (call.campaign.get(COMBAT)?, call.campaign.get(ENCOUNTER.all)?);
    let has_it = |encounter: &&Value| say::each(&encounter["npcs"]).iter().any(|npc| npc["character_id"] == id);
    let titles: Vec<String> = ENCOUNTER.rows(&encounters)?.iter().filter(has_it).map(say::title).collect();
    if !titles.is_empty() {
        call.warn(format!("These encounters will start without it: {}.", names::list(&titles)));
    }
    let answer = patterns::delete(call, &CHARACTER, "")?;
    if !order::has(&combat, &id) {
        return Ok(answer);
    }
    let combat = order::remove(call, &combat, &[id])?;
    let lines = ["It is out of the fight.".to_owned(), game::combat(&combat), game::events(&combat)];
    Ok(answer.and_say(&say::joined(lines, "\n")).with_value("combat", combat))
}

fn sheet(call: &mut Call) -> Result<Answer> {
    let sheet = call.sheet()?;
    let is_archived = say::is_archived(&sheet["character"]);
    let character = patterns::merged(&sheet["character"], json!({"archived": is_archived}));
    let [base, max, effective, effects, items] =
        ["base", "max_attributes", "effective", "effects_breakdown", "items_breakdown"].map(|key| &sheet[key]);

    let (mut breakdown, mut totals, mut attributes) = (Map::new(), [Map::new(), Map::new()], Vec::new());
    for (key, value) in say::pairs(base) {
        let mut parts = vec![json!({"source": "base", "value": value})];
        for (sources, totals) in [items, effects].into_iter().zip(&mut totals) {
            let deltas = deltas(sources, key);
            if !deltas.is_empty() {
                totals.insert(key.clone(), say::number(deltas.iter().map(|(_, delta)| delta).sum()));
            }
            parts.extend(deltas.iter().map(|(source, delta)| json!({"source": source, "value": say::number(*delta)})));
        }
        let changed = if parts.len() > 1 { format!("base {value}") } else { String::new() };
        let max = max.get(key).map(|max| format!("max {max}")).unwrap_or_default();
        attributes.push(say::joined([format!("- {key}: {}", say::plain(&effective[key])), changed, max], ", "));
        breakdown.insert(key.clone(), parts.into());
    }
    let unused_max = say::pairs(max).filter(|(key, _)| base.get(key).is_none());
    attributes.extend(unused_max.map(|(key, max)| format!("- {key}: not set, max {max}")));

    let effect = |effect: &Value| {
        let terms =
            [game::modifiers(effect, str::to_owned), game::remaining(effect), say::plain(&effect["description"])];
        say::joined([say::title(effect), say::joined(terms, "; ")], " — ")
    };
    let prose = patterns::merged(&character, json!({"base_attributes": null, "max_attributes": null}));
    let section = |heading: &str, body: String| if body.is_empty() { body } else { format!("{heading}\n{body}") };
    let text = [
        section(&say::title(&character), say::details(&prose)),
        section("Attributes, at their effective values:", attributes.join("\n")),
        section("Effects, by applied_effect_id:", say::bullets(say::each(effects), effect)),
        section("Items, by character_item_id:", say::bullets(say::each(items), say::line)),
    ];
    let [item_modifiers, effect_modifiers] = totals;
    let computed = json!({
        "base": base, "item_modifiers": item_modifiers, "effect_modifiers": effect_modifiers,
        "effective": effective, "breakdown": breakdown,
    });
    let answer = Answer::new(say::joined(text, "\n")).with_all(character).with_value("computed", computed);
    Ok(answer
        .with_value("applied_effects", named(effects, "effect_name"))
        .with_value("items", named(items, "item_name")))
}

/// What each effect or item adds to an attribute, by its name.
fn deltas<'a>(sources: &'a Value, attribute: &str) -> Vec<(&'a str, f64)> {
    let of_source = |source: &'a Value| {
        let own = say::each(&source["modifiers"]).iter().filter(|modifier| modifier["attribute"] == attribute);
        own.filter_map(|modifier| Some((say::name(source), modifier["delta"].as_f64()?))).collect::<Vec<_>>()
    };
    say::each(sources).iter().flat_map(of_source).collect()
}

/// The rows, with their names under this key too.
fn named(rows: &Value, key: &str) -> Value {
    say::each(rows).iter().map(|row| patterns::merged(row, json!({key: row["name"]}))).collect()
}

fn modify(call: &mut Call) -> Result<Answer> {
    let character = call.subject(&CHARACTER);
    let (who, is_max) = (say::title(&character), call.arguments["target"] == "max");
    let (part, prefix) = if is_max { ("max_attributes", "max ") } else { ("base_attributes", "") };
    let keys = |part: &str| say::pairs(&character[part]).map(|(key, _)| key.as_str()).collect::<Vec<_>>();
    let (asked, known) = (say::plain(&call.arguments["attribute"]), [keys(part), keys("base_attributes")].concat());
    let key = names::whole(&asked, &known).map_or(asked.as_str(), |index| known[index]);
    let old = &character[part][key];
    let new = match (call.arguments["delta"].as_f64(), call.arguments["value"].as_f64(), old.as_f64()) {
        (None, Some(value), _) => say::number(value),
        (Some(delta), None, Some(old)) => say::number(old + delta),
        (Some(_), None, None) if old.is_null() => {
            let (key, known) = (say::quote(key), keys(part));
            let known = if known.is_empty() { "none".to_owned() } else { names::list(&known) };
            refuse!("{who} has no {prefix}attribute \"{key}\" to add to. Known: {known}. Give value to create it.")
        }
        (Some(_), None, None) => refuse!("The {key} of {who} is {old}, not a number. Give value to replace it."),
        _ => refuse!("Give exactly one of delta and value."),
    };
    let body = json!({part: patterns::merged(&character[part], json!({key: new}))});
    let row = call.campaign.write("PUT", &CHARACTER.route_of(&character), &body)?;
    let before = if old.is_null() { "not set".to_owned() } else { say::plain(old) };
    let max = row["max_attributes"].get(key).filter(|_| !is_max).map(|max| format!(" (max {max})")).unwrap_or_default();
    let facts = json!({
        "id": character["id"], "name": character["name"], "attribute": key,
        "target": if is_max { "max" } else { "base" }, "old_value": old, "new_value": new,
    });
    Ok(Answer::new(format!("{who}: {prefix}{key} was {before}, and is now {new}{max}.")).with_all(facts))
}
