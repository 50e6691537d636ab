//! Every trigger, condition and action that Steward's engine knows. The checks and the guide are both made from this.

use crate::fields::Shape::{Either, Flag, Ids, List, Number, Object, Text};
use crate::fields::{Field, Shape, field, flag, integer, number, one_of, text, texts, which};
use crate::kinds::LOCATION;

pub const TRIGGERS: &[&str] = &[
    "on_time_advance",
    "on_effect_change",
    "on_item_change",
    "on_threshold",
    "on_location_change",
    "on_rest",
    "on_schedule",
    "on_encounter",
    "on_round_advance",
];

pub const TARGET_MODES: &[&str] = &["environment", "all_pcs", "all_npcs", "all_characters", "specific"];

pub const SINCE_REST: &str = "hours_since_last_rest";

/// One type of condition or action.
pub struct Word {
    pub name: &'static str,
    pub fields: &'static [Field],
    pub needs_character: bool,
    pub remark: &'static str,
}

const fn word(name: &'static str, fields: &'static [Field], remark: &'static str) -> Word {
    Word { name, fields, needs_character: false, remark }
}

const fn personal(name: &'static str, fields: &'static [Field], remark: &'static str) -> Word {
    Word { name, fields, needs_character: true, remark }
}

const SCALAR: Shape = Either(&[Text, Number, Flag]);
const ATTRIBUTE: Field = text("attribute").required();
const AMOUNT: Field = number("value").required();
const VALUE: Field = text("value").required();
const TRAIT: Field = text("trait").required();
const EFFECT: Field = text("effect_name").required();
const ITEM: Field = text("item_name").required();
const MESSAGE: Field = text("message").required();
const OPERATOR: Field = text("operator");
const HOURS: Field = number("hours").required();

pub const SCHEDULE: &[Field] = &[integer("month"), integer("day"), integer("hour"), integer("minute")];
pub const THRESHOLD: &[Field] = &[text("attribute"), number("threshold"), one_of("direction", &["falling", "rising"])];

pub const CONDITIONS: &[Word] = &[
    personal("attribute_gte", &[ATTRIBUTE, AMOUNT], "of the effective value, as are the next two"),
    personal("attribute_lte", &[ATTRIBUTE, AMOUNT], ""),
    personal("attribute_eq", &[ATTRIBUTE, field("value", SCALAR).required()], ""),
    personal("trait_equals", &[TRAIT, field("value", SCALAR).required()], "a base attribute, such as a class"),
    personal("trait_in", &[TRAIT, field("values", List(&SCALAR)).required()], ""),
    personal("character_type", &[one_of("value", &["PC", "NPC"]).required()], ""),
    personal("has_effect", &[EFFECT], ""),
    personal("lacks_effect", &[EFFECT], ""),
    personal("has_item", &[ITEM], ""),
    personal("lacks_item", &[ITEM], ""),
    personal("item_quantity_lte", &[ITEM, AMOUNT], ""),
    personal("hours_since_effect", &[EFFECT, OPERATOR, HOURS], "timed effects only; gte is at least, lte at most"),
    personal(
        SINCE_REST,
        &[OPERATOR, HOURS],
        "gte or lte; passes when no rest is on record; a rest counts only once its hours have passed",
    ),
    word("weather_is", &[VALUE], ""),
    word("weather_in", &[texts("values").required()], ""),
    word("time_of_day_is", &[VALUE], "a label of the campaign's time_of_day_thresholds"),
    word(
        "time_between",
        &[number("from_hour"), number("from_minute"), number("to_hour"), number("to_minute")],
        "may wrap midnight; to_hour is 23 and to_minute 59 unless given",
    ),
    word("calendar_day", &[integer("day").required(), integer("month")], ""),
    word(
        "season_is",
        &[one_of("value", &["spring", "summer", "autumn", "winter"]).required()],
        "spring is months 3 to 5, and so on, whatever the calendar",
    ),
    word("location_is", &[which(&LOCATION)], ""),
    word("location_in", &[field("location_ids", Ids(&LOCATION, "location_names")).required()], ""),
    word("location_property", &[text("property").required(), field("value", SCALAR)], "with no value: is it set"),
    word("random_chance", &[number("probability").required()], "0 to 1"),
];

pub const ACTIONS: &[Word] = &[
    personal("apply_effect", &[EFFECT, number("duration_hours"), flag("allow_stack")], ""),
    personal("remove_effect", &[EFFECT], ""),
    personal("modify_attribute", &[ATTRIBUTE, number("delta").required()], "may pass the max"),
    personal("consume_item", &[ITEM, number("quantity")], "cannot be undone"),
    personal("grant_item", &[ITEM, number("quantity")], "cannot be undone"),
    word("set_weather", &[text("weather").required()], ""),
    word("set_environment_note", &[text("note").required()], ""),
    word(
        "advance_time",
        &[number("hours"), number("minutes")],
        "cannot be undone; does nothing in steward_run_rule or an applied suggestion",
    ),
    word("notify", &[MESSAGE, text("severity")], "such as info or warning"),
    word("log", &[MESSAGE], ""),
    word("roll_dice", &[text("formula").required(), text("store_as")], "only of the form 2d6+1"),
    word(
        "random_from_list",
        &[
            field("items", List(&Object(&[field("value", SCALAR).required(), number("weight")]))).required(),
            text("store_as"),
        ],
        "",
    ),
];
