//! Campaigns and their settings.

use serde_json::{Value, json};
use tablehost_sdk::{Answer, Result, Tool};

use super::{EVERY, WORLD, WORLD_RULES, WORLD_RULES_TRANSFER};
use crate::api::{self, Campaign};
use crate::call::{Call, anywhere, doing, plan, reading, setting};
use crate::fields::Shape::{Either, List, Object, Open, Text};
use crate::fields::{FREE, Field, field, flag, group, number, text, texts};
use crate::patterns::{self, NEW_NAME, RENAME, shown};
use crate::rules::zeros;
use crate::say;

const BASICS: Field = group(&[
    field(
        "attribute_definitions",
        List(&Open(&[
            text("key").required(),
            text("label").required(),
            text("type").about("tag, for a choice among options."),
            texts("options"),
            text("category"),
            flag("has_max"),
            flag("pinned"),
        ])),
    ),
    field(
        "time_of_day_thresholds",
        List(&Object(&[text("label").required(), number("start").required().about("The hour.")])),
    ),
    field(
        "calendar_config",
        Object(&[
            field("months", List(&Object(&[text("name").required(), number("days").required().min(1)]))).required(),
            texts("weekdays").required(),
        ]),
    ),
    texts("weather_options"),
]);
const SETTINGS: Field = group(&[
    field("encounter_settings", Object(&[flag("enabled"), number("base_rate"), number("min_interval_hours")])),
    field("rules_settings", Object(&[number("cascade_depth_limit"), flag("engine_enabled")])),
    number("weather_volatility"),
    field("weather_transition_table", FREE).nullable(),
    texts("season_options"),
    field("dice_settings", FREE),
    field("property_key_registry", List(&Either(&[FREE, Text]))),
    field("custom_tag_presets", List(&FREE)),
    field("time_advance_presets", List(&FREE)),
    field("dashboard_time_presets", List(&FREE)),
]);

pub const TOOLS: &[Tool] = &[
    reading(
        "steward_list_campaigns",
        "List the campaigns on this Steward server, and say which is the default.",
        &anywhere(&[], list),
    )
    .presets(EVERY),
    reading(
        "steward_get_campaign",
        "A campaign's settings: attributes, calendar, weather, random encounters and the rules engine.",
        &plan(&[], |call| Ok(shown("Campaign", (*call.campaign.row()?).clone()))),
    )
    .presets(WORLD_RULES),
    doing(
        "steward_create_campaign",
        "Create a campaign. Pass its id as campaign_id afterwards: the default campaign does not change.",
        &anywhere(&[NEW_NAME, BASICS], |mut given| {
            sort_times_of_day(&mut given);
            Ok(shown("Created campaign", api::send(api::campaigns("POST", &[]).json(&given))?))
        }),
    )
    .presets(WORLD),
    setting(
        "steward_update_campaign",
        "Change the given settings of a campaign. encounter_settings and rules_settings are merged. Anything else is \
         replaced whole, but an attribute definition that stays keeps the keys you leave out.",
        &plan(&[RENAME, BASICS, SETTINGS], update),
    )
    .presets(WORLD_RULES_TRANSFER),
];

fn list(_: Value) -> Result<Answer> {
    let (all, default) = (api::send(api::campaigns("GET", &[]))?, Campaign::by_default().ok().map(|one| one.id));
    let brief = |row: &Value| json!({"id": row["id"], "name": row["name"], "created_at": row["created_at"]});
    let rows: Vec<Value> = api::rows(&all)?.iter().map(brief).collect();
    let line = |row: &Value| say::line(row) + if Some(say::id(row)) == default { "; the default" } else { "" };
    let heading = say::count(rows.len() as u64, "campaign") + if rows.is_empty() { " found." } else { ":" };
    let answer = Answer::new(say::joined([heading, say::bullets(&rows, line)], "\n")).with("total", rows.len());
    Ok(answer.with("campaigns", rows).with("default_campaign_id", default))
}

fn update(call: &mut Call) -> Result<Answer> {
    let stored = call.campaign.row()?;
    patterns::merge(call, &stored, ["encounter_settings", "rules_settings"]);
    for definition in patterns::entries(call, "attribute_definitions") {
        if let Some(old) =
            say::each(&stored["attribute_definitions"]).iter().find(|old| old["key"] == definition["key"])
        {
            *definition = patterns::merged(old, definition.take());
        }
    }
    sort_times_of_day(&mut call.arguments);
    if let Some(warning) = call.arguments.get_mut("encounter_settings").and_then(|given| zeros::BASE_RATE.mend(given)) {
        call.warn(warning);
    }
    if !super::transfer::is_exportable(say::name(&call.arguments)) {
        call.warn("Steward cannot export a campaign whose name has a character outside Latin-1, as this one has.");
    }
    let row = call.send("PUT", "")?;
    let changed: Value = say::pairs(&call.arguments).map(|(key, _)| (key, row[key].clone())).collect();
    let text = say::joined([format!("Updated campaign {}.", say::title(&row)), say::details(&changed)], "\n");
    Ok(Answer::new(text).with_all(row))
}

/// Steward takes the last in the list that has started, so any other order would name the wrong one.
fn sort_times_of_day(campaign: &mut Value) {
    if let Some(Value::Array(thresholds)) = campaign.get_mut("time_of_day_thresholds") {
        let start = |threshold: &Value| threshold["start"].as_f64().unwrap_or_default();
        thresholds.sort_by(|one, other| start(one).total_cmp(&start(other)));
    }
}
