//! The clock, the weather and the party's place.

use serde_json::{Value, json};
use tablehost_sdk::{Answer, Result, Tool, ensure, refuse};

use super::{PLAY, PLAY_WORLD, PLAY_WORLD_RULES};
use crate::api::{self, ENVIRONMENT};
use crate::call::{Call, doing, plan, reading, setting};
use crate::clock::HOUR;
use crate::fields::{Shape, field, integer, number, one_of, text, which};
use crate::firing::{self, Occasion};
use crate::kinds::{EDGE, LOCATION, place};
use crate::lookup;
use crate::say::{self, game};

const PARTY: &str = "characters?type=PC";
const UNREAD: &str = "notifications/count";
/// A thousand days. Steward rolls the weather for each hour, and each change is an event that the answer must hold.
const MAX_ADVANCE_HOURS: f64 = 24_000.0;

pub const TOOLS: &[Tool] = &[
    reading(
        "steward_get_environment",
        "Start here. Gives the time, date, weather and location, each player character's numbers and effects, and \
         the count of unread notifications.",
        &plan(&[], overview).reads(&[ENVIRONMENT, PARTY, UNREAD]),
    )
    .presets(PLAY_WORLD_RULES),
    doing(
        "steward_advance_time",
        "Let time pass, by hours, minutes or both. Effects run down, the weather may turn, rules fire and a random \
         encounter may be offered.",
        &plan(&[number("hours").min(0), number("minutes").min(0)], advance).reads(&["", ENVIRONMENT]).raises(),
    )
    .presets(PLAY),
    doing(
        "steward_rest",
        "Rest the party: short is 1 hour, long is 8. Time passes and rest rules fire. Nothing heals unless a rule \
         says so.",
        &plan(&[one_of("rest_type", &["short", "long"]).required()], rest).reads(&["", ENVIRONMENT]).raises(),
    )
    .presets(PLAY),
    doing(
        "steward_travel",
        "Travel along one edge from where the party is, which takes the edge's hours. Give the edge, or a \
         neighbouring destination.",
        &plan(&[which(&EDGE).optional(), field("destination_id", Shape::Id(&LOCATION, "destination_name"))], travel)
            .reads(&["", ENVIRONMENT, EDGE.all])
            .raises(),
    )
    .presets(PLAY),
    setting(
        "steward_set_party_position",
        "Put the party at a location at once. No time passes, but arrival rules fire.",
        &plan(&[which(&LOCATION)], place_party).raises(),
    )
    .presets(PLAY_WORLD),
    setting(
        "steward_update_environment",
        "Set the clock, date, weather or notes outright. No rule fires and no effect runs down: for that, use \
         steward_advance_time.",
        &plan(
            &[
                text("weather"),
                integer("current_hour").min(0).max(23),
                integer("current_minute").min(0).max(59),
                integer("current_day").min(1),
                integer("current_month").min(1),
                integer("current_year").min(1),
                text("environment_notes"),
            ],
            update,
        )
        .reads(&["", ENVIRONMENT]),
    )
    .presets(PLAY_WORLD),
];

fn overview(call: &mut Call) -> Result<Answer> {
    let (environment, players) = (call.campaign.get(ENVIRONMENT)?, call.campaign.get(PARTY)?);
    let routes: Vec<String> = api::rows(&players)?.iter().map(|row| lookup::sheet_route(say::id(row))).collect();
    call.campaign.fetch(routes.clone());
    let (mut lines, mut party) = (Vec::new(), Vec::new());
    for route in routes {
        let Some(sheet) = call.campaign.find(&route)? else { continue };
        let [character, effective, max, effects] =
            ["character", "effective", "max_attributes", "effects_breakdown"].map(|key| &sheet[key]);
        lines.push(game::creature(format!("- {} (PC)", say::name(character)), effective, max, effects));
        party.push(json!({
            "id": character["id"], "name": character["name"],
            "effective": effective, "max_attributes": max, "applied_effects": effects,
        }));
    }
    let (unread, combat) = (call.campaign.get(UNREAD)?["count"].clone(), &environment["combat_state"]);
    let mut sections = vec![
        format!("## Current State\n\n{}", state(&environment)),
        format!("### Calendar\n{}", game::calendar(&environment)),
        format!("### Party Members\n{}", if lines.is_empty() { "None".to_owned() } else { lines.join("\n") }),
        format!("### Unread Notifications: {unread}"),
    ];
    if combat["active"] == true {
        sections.push(format!("### Combat\nRound {} is under way: see steward_get_combat.", combat["round"]));
    }
    let answer = Answer::new(sections.join("\n\n")).with_all((*environment).clone());
    Ok(answer.with_value("party", party.into()).with_value("unread_notifications", unread))
}

fn advance(call: &mut Call) -> Result<Answer> {
    let [hours, minutes] = ["hours", "minutes"].map(|key| call.arguments[key].as_f64().unwrap_or_default());
    let total = (hours * 60.0 + minutes).round();
    ensure!(total >= 1.0, "Give hours or minutes that come to at least one minute.");
    ensure!(
        total <= MAX_ADVANCE_HOURS * 60.0,
        "Time advances by at most {MAX_ADVANCE_HOURS} hours at once. Set the date with steward_update_environment."
    );
    let total = total as i64;
    let body = json!({"hours": total / HOUR, "minutes": total % HOUR});
    passed(firing::send(call, &Occasion::of(&[]).lasting(total), "POST", "environment/advance", &body)?)
}

fn rest(call: &mut Call) -> Result<Answer> {
    let body = call.arguments.take();
    let hours = if body["rest_type"] == "short" { 1 } else { 8 };
    passed(firing::send(call, &Occasion::of(&["on_rest"]).lasting(hours * HOUR), "POST", "rest", &body)?)
}

fn place_party(call: &mut Call) -> Result<Answer> {
    let (location, body) = (call.row(LOCATION.id_argument), call.arguments.take());
    let reply = firing::send(call, &Occasion::of(&["on_location_change"]), "PATCH", "locations/position", &body)?;
    let text = say::joined([format!("The party is at {}.", say::title(&location)), game::events(&reply)], "\n");
    Ok(Answer::new(text).with_all(reply))
}

fn travel(call: &mut Call) -> Result<Answer> {
    let (edge, destination) = (call.row(EDGE.id_argument), call.row("destination_id"));
    let (environment, map) = (call.campaign.get(ENVIRONMENT)?, call.campaign.get(EDGE.all)?);
    let here = &environment["current_location_id"];
    ensure!(!here.is_null(), "Party has no current location. Use steward_set_party_position first.");
    let far_end = |edge: &Value| match (&edge["from_location_id"], &edge["to_location_id"]) {
        (from, to) if from == here => Some(to.clone()),
        (from, to) if to == here && (edge["bidirectional"] == 1 || edge["bidirectional"] == true) => Some(from.clone()),
        _ => None,
    };
    let ways: Vec<(&Value, Value)> = EDGE.rows(&map)?.iter().filter_map(|way| Some((way, far_end(way)?))).collect();
    let is_meant = |(way, end): &&(&Value, Value)| {
        (edge.is_null() || edge["id"] == way["id"]) && (destination.is_null() || destination["id"] == *end)
    };
    let listed = |ways: &[&(&Value, Value)]| {
        let one = |(way, end): &&(&Value, Value)| format!("edge {} to {}", say::title(way), place(&map, end));
        if ways.is_empty() { "none".to_owned() } else { say::joined(ways.iter().map(one), ", ") }
    };
    let (all, here): (Vec<_>, _) = (ways.iter().collect(), place(&map, here));
    let chosen = match ways.iter().filter(is_meant).collect::<Vec<_>>()[..] {
        _ if edge.is_null() && destination.is_null() => {
            refuse!("Give edge_id, edge_name or destination_name. The ways out of {here}: {}.", listed(&all))
        }
        [(only, _)] => only,
        [] if edge.is_null() => {
            refuse!(
                "The party is at {here}, and no edge leads to {}. The ways out: {}.",
                say::title(&destination),
                listed(&all)
            )
        }
        [] => refuse!(
            "The party is at {here}, and cannot go that way by edge {}. The ways out: {}.",
            say::title(&edge),
            listed(&all)
        ),
        ref several => refuse!("More than one edge leads there: {}. Say which, with edge_id.", listed(several)),
    };
    // Steward takes a way of no length as an hour.
    let hours = chosen["travel_hours"].as_f64().filter(|hours| *hours != 0.0).unwrap_or(1.0);
    let occasion = Occasion::of(&["on_location_change"]).lasting((hours * 60.0).round() as i64).along(chosen);
    passed(firing::send(call, &occasion, "POST", "locations/travel", &json!({"edge_id": chosen["id"]}))?)
}

fn update(call: &mut Call) -> Result<Answer> {
    let environment = call.campaign.get(ENVIRONMENT)?;
    let months = say::each(&environment["calendar_config"]["months"]);
    let given = ["current_day", "current_month"].map(|key| (call.arguments[key].as_u64(), environment[key].as_u64()));
    if given.iter().any(|(new, _)| new.is_some()) && !months.is_empty() {
        let [day, month] = given.map(|(new, stored)| new.or(stored).unwrap_or(1));
        let Some((current, _)) = months.iter().zip(1..).find(|(_, number)| *number == month) else {
            refuse!("There is no month {month}: the calendar has {}. steward_get_campaign lists them.", months.len())
        };
        let (name, days) = (say::name(current), current["days"].as_f64().unwrap_or(f64::MAX));
        ensure!(day as f64 <= days, "There is no day {day} in {name}, month {month}, which has {days} days.");
    }
    if let Some(weather) = call.arguments.get("weather").cloned() {
        let options = &call.campaign.row()?["weather_options"];
        if !say::each(options).contains(&weather) {
            let options = say::flat(options);
            call.warn(format!(
                "{weather} is not among the weather_options ({options}), so it never changes by itself."
            ));
        }
    }
    passed(call.send("PATCH", ENVIRONMENT)?)
}

/// The answer to a reply that is the environment, perhaps with events.
fn passed(mut reply: Value) -> Result<Answer> {
    if let Some(combat) = reply["combat_state"].as_str() {
        reply["combat_state"] = serde_json::from_str(combat).unwrap_or_default();
    }
    Ok(Answer::new(say::joined([state(&reply), game::events(&reply)], "\n")).with_all(reply))
}

fn state(environment: &Value) -> String {
    let (time, weather) = (game::time(environment), say::plain(&environment["weather"]));
    let state = format!("**Time:** {time}\n**Weather:** {weather}\n**Location:** {}", game::location(environment));
    say::joined([state, say::plain(&environment["environment_notes"])], "\n**Notes:** ")
}
