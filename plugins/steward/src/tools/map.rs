//! Locations, and the edges between them.

use serde_json::Value;
use tablehost_sdk::{Answer, Result, Tool, ensure};

use super::{PLAY_WORLD_RULES, WORLD};
use crate::call::{Call, doing, plan, reading, setting};
use crate::fields::Shape::{Either, Id, Number, Object, Text, Values};
use crate::fields::{FREE, Field, field, flag, group, number, one_of, text, which};
use crate::kinds::{EDGE, LOCATION, place};
use crate::patterns::{self, NEW_NAME, RENAME};
use crate::say;

const SHARED: Field = group(&[
    text("description"),
    number("encounter_modifier").about("Multiplies the chance of a random encounter."),
    field("properties", FREE),
    field(
        "weather_override",
        Object(&[
            one_of("mode", &["fixed", "weighted"]).required(),
            field("value", Either(&[Text, Values(&Number)]))
                .required()
                .about(r#""Fog", or weights: {"Fog": 0.8, "Rain": 0.2}"#),
        ]),
    )
    .nullable(),
]);
const PLACE: Field = group(&[
    field("parent_id", Id(&LOCATION, "parent_name")).nullable(),
    number("position_x"),
    number("position_y"),
    SHARED,
]);
const WAY: Field = group(&[text("label"), number("travel_hours").min(0), flag("bidirectional"), SHARED]);

pub const TOOLS: &[Tool] = &[
    reading(
        "steward_list_locations",
        "The whole map: every location, and every edge that the party can travel between them.",
        &plan(&[], list),
    )
    .presets(PLAY_WORLD_RULES),
    doing(
        "steward_create_location",
        "Create a location, perhaps inside a parent. Join it to others with steward_create_edge.",
        &plan(&[NEW_NAME, PLACE], |call| check_weather(call).and_then(|()| patterns::create(call, &LOCATION)))
            .reads(&[""]),
    )
    .presets(WORLD),
    setting(
        "steward_update_location",
        "Change the given fields of a location. properties is replaced whole; null clears parent_id or \
         weather_override.",
        &plan(&[which(&LOCATION), RENAME, PLACE], |call| {
            check_weather(call)?;
            check_parent(call)?;
            patterns::update(call, &LOCATION)
        }),
    )
    .presets(WORLD),
    setting(
        "steward_delete_location",
        "Delete a location and its edges. If the party is there, it is left with no location.",
        &plan(&[which(&LOCATION)], |call| {
            patterns::delete(call, &LOCATION, "Its edges went with it, and the party's position if that was there.")
        }),
    )
    .presets(WORLD),
    doing(
        "steward_create_edge",
        "Create a way to travel between two locations. It takes 1 hour and runs both ways unless you say otherwise.",
        &plan(
            &[
                field("from_location_id", Id(&LOCATION, "from_location_name")).required(),
                field("to_location_id", Id(&LOCATION, "to_location_name")).required(),
                WAY,
            ],
            |call| check_edge(call).and_then(|()| patterns::create(call, &EDGE)),
        )
        .reads(&[""]),
    )
    .presets(WORLD),
    setting(
        "steward_update_edge",
        "Change the given fields of an edge, but never its ends. Its name is its label, else \"A to B\". null clears \
         weather_override.",
        &plan(&[which(&EDGE), WAY], |call| check_edge(call).and_then(|()| patterns::update(call, &EDGE))),
    )
    .presets(WORLD),
    setting(
        "steward_delete_edge",
        r#"Delete an edge. Its name is its label, else "A to B"."#,
        &plan(&[which(&EDGE)], |call| patterns::delete(call, &EDGE, "")),
    )
    .presets(WORLD),
];

fn list(call: &mut Call) -> Result<Answer> {
    let map = call.campaign.get(LOCATION.all)?;
    let (locations, all_edges) = (LOCATION.rows(&map)?, EDGE.rows(&map)?);
    let mut answer = patterns::page(call, LOCATION.noun, locations, None, say::line)?;
    let edges = say::bounded(all_edges).0;
    let line = |edge: &Value| {
        let (from, to) = (place(&map, &edge["from_location_id"]), place(&map, &edge["to_location_id"]));
        format!("{}, from {from} to {to} — {}", say::title(edge), say::inline(edge))
    };
    if !edges.is_empty() {
        let part = if edges.len() < all_edges.len() { format!("The first {} of ", edges.len()) } else { String::new() };
        let heading = format!("{part}{}:", say::count(all_edges.len() as u64, EDGE.noun));
        answer = answer.and_say(&heading).and_say(&say::bullets(edges, line));
    }
    Ok(answer.with("locations", say::bounded(locations).0).with("edges", edges))
}

fn check_weather(call: &Call) -> Result<()> {
    let weather = &call.arguments["weather_override"];
    ensure!(
        weather.is_null() || (weather["mode"] == "fixed") == weather["value"].is_string(),
        "weather_override is fixed with a weather's name as its value, or weighted with a weight for each weather."
    );
    Ok(())
}

fn check_edge(call: &mut Call) -> Result<()> {
    if call.arguments["travel_hours"].as_f64() == Some(0.0) {
        call.warn("Steward counts a travel_hours of 0 as 1. Give a fraction for a short way.");
    }
    check_weather(call)
}

fn check_parent(call: &mut Call) -> Result<()> {
    let (location, parent) = (call.row(LOCATION.id_argument), call.row("parent_id"));
    if parent.is_null() {
        return Ok(());
    }
    let map = call.campaign.get(LOCATION.all)?;
    let all = LOCATION.rows(&map)?;
    let upwards =
        std::iter::successors(Some(&parent), |inner| all.iter().find(|outer| outer["id"] == inner["parent_id"]));
    let is_loop = upwards.take(all.len()).any(|outer| outer["id"] == location["id"]);
    ensure!(!is_loop, "{} would be inside itself with {} as its parent.", say::title(&location), say::title(&parent));
    Ok(())
}
