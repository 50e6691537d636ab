//! The state of play in words: the clock, a creature's numbers, the turn order, and what happened.

use serde_json::Value;

use super::{bullets, each, inline, joined, name, number, pairs, plain, title};

/// `14:30, Day 28 of Reedmoon, Year 412 (Afternoon)`.
pub fn time(environment: &Value) -> String {
    let [hour, minute, day, year, part, month] =
        ["current_hour", "current_minute", "current_day", "current_year", "time_of_day", "month_name"]
            .map(|key| plain(&environment[key]));
    joined([format!("{hour:0>2}:{minute:0>2}, Day {day} of {month}, Year {year}"), bracketed(&part)], " ")
}

pub fn location(environment: &Value) -> &str {
    environment["current_location_name"].as_str().unwrap_or("None")
}

/// `Month 2 of 4 (Reedmoon), 28 days | Weekday: Saltday`.
pub fn calendar(environment: &Value) -> String {
    let (months, weekdays) = ["months", "weekdays"].map(|key| each(&environment["calendar_config"][key])).into();
    let [day, month, year] =
        ["current_day", "current_month", "current_year"].map(|key| environment[key].as_f64().unwrap_or(1.0));
    let index = (month as usize).wrapping_sub(1);
    let Some(current) = months.get(index) else {
        return format!("Month {month} of {} (not in the calendar)", months.len());
    };
    let days = |months: &[Value]| months.iter().filter_map(|month| month["days"].as_f64()).sum::<f64>();
    let elapsed = (year - 1.0) * days(months) + days(&months[..index]) + day - 1.0;
    let weekday = weekdays.get(elapsed.rem_euclid(weekdays.len() as f64) as usize);
    let weekday = weekday.map(|weekday| format!(" | Weekday: {}", plain(weekday))).unwrap_or_default();
    format!("Month {month} of {} ({}), {} days{weekday}", months.len(), name(current), current["days"])
}

/// `HP 22/30, STR 19 | Poisoned (-2 CON, 3h left)`, after the words that name the creature.
pub fn creature(lead: String, effective: &Value, max: &Value, effects: &Value) -> String {
    let attribute = |(key, value): (&String, &Value)| {
        format!("{} {}", label(key, effective), joined([value.to_string(), plain(&max[key])], "/"))
    };
    let attributes = joined(pairs(effective).filter(|(_, value)| value.is_number()).map(attribute), ", ");
    let effect = |effect: &Value| {
        let terms = joined([modifiers(effect, |key| label(key, effective)), remaining(effect)], ", ");
        joined([name(effect).to_owned(), bracketed(&terms)], " ")
    };
    joined([joined([lead, attributes], " — "), joined(each(effects).iter().map(effect), ", ")], " | ")
}

/// `-2 constitution, +1 wisdom`.
pub fn modifiers(source: &Value, label: impl Fn(&str) -> String) -> String {
    let modifier = |one: &Value| Some(format!("{:+} {}", one["delta"].as_f64()?, label(one["attribute"].as_str()?)));
    joined(each(&source["modifiers"]).iter().filter_map(modifier), ", ")
}

/// Empty for an effect that does not run out.
pub fn remaining(effect: &Value) -> String {
    match (effect["remaining_hours"].as_f64(), effect["remaining_rounds"].as_f64()) {
        (Some(hours), _) => format!("{}h left", number((hours * 100.0).round() / 100.0)),
        (_, Some(1.0)) => "1 round left".to_owned(),
        (_, Some(rounds)) => format!("{rounds} rounds left"),
        _ => String::new(),
    }
}

/// Whose turn it is. Null outside combat.
pub fn acting(combat: &Value) -> &Value {
    &combat["combatants"][combat["turn_index"].as_u64().unwrap_or_default() as usize]
}

pub fn combat(combat: &Value) -> String {
    if combat["active"] != true {
        return "No combat is running.".to_owned();
    }
    let combatant = |one: &Value| {
        let [id, kind, initiative] = ["character_id", "type", "initiative"].map(|key| plain(&one[key]));
        let lead = format!("{} (#{id}, {kind}), initiative {initiative}", name(one));
        creature(lead, &one["effective_attributes"], &one["max_attributes"], &one["applied_effects"])
    };
    let turn = match name(acting(combat)) {
        "" => "Nobody is in the order.".to_owned(),
        name => format!("It is {name}'s turn."),
    };
    let clock = match combat["advance_time"].as_bool() {
        Some(true) => format!("A round moves the clock by {} s.", combat["time_per_round_seconds"]),
        _ => "Rounds do not move the clock.".to_owned(),
    };
    joined(
        [format!("Round {}. {turn} {clock}", combat["round"]), bullets(each(&combat["combatants"]), combatant)],
        "\n",
    )
}

/// The events of a reply, one to a line.
pub fn events(reply: &Value) -> String {
    bullets(each(&reply["events"]), |event| {
        let part = |key: &str| plain(&event[key]);
        match event["type"].as_str().unwrap_or_default() {
            "time_advance" => part("description"),
            "weather_change" => format!("Weather changed from {} to {}", part("from"), part("to")),
            "effect_expired" => format!("{} expired on {}", part("effect_name"), part("character_name")),
            "rule_notification" => format!("{} ({}): {}", part("rule_name"), part("severity"), part("message")),
            "travel" => format!("Travelled from {} to {} in {}h", part("from"), part("to"), part("hours")),
            "rest" => format!("Took a {} rest of {}h", part("rest_type"), part("hours")),
            "encounter_triggered" => {
                let offer =
                    format!("Encounter {} is offered; steward_start_encounter begins it.", title(&event["encounter"]));
                joined([offer, plain(&event["encounter"]["description"])], " ")
            }
            _ => inline(event),
        }
    })
}

/// What a rule's actions did, one to a line.
pub fn outcomes(results: &Value) -> String {
    bullets(each(results), |result| {
        format!("{}: {}", if result["success"] == true { "Done" } else { "FAILED" }, plain(&result["description"]))
    })
}

fn bracketed(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("({text})") }
}

/// The key's first three letters, unless another of the creature's numbers starts with the same.
fn label(key: &str, attributes: &Value) -> String {
    let short = |key: &str| key.chars().take(3).collect::<String>().to_uppercase();
    let collides =
        pairs(attributes).any(|(other, value)| value.is_number() && other != key && short(other) == short(key));
    if collides { key.to_uppercase() } else { short(key) }
}
