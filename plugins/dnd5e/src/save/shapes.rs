//! What each key of a save may hold, and the mending of JSON to fit, so that serde can read it plainly.
//!
//! A known key that is null is dropped, and so takes its default. `5.0` and `"5"` are numbers, as they are for dndkit.
//! Anything else that does not fit is refused by its path. A key that is not listed here is left as it is.

use dnd5e_rules::content::{self, StatBlock};
use dnd5e_rules::serial::Keyword;
use serde_json::{Map, Value};
use tablehost_sdk::{Error, Result, ensure, refuse};

use crate::compendium;
use crate::model::{
    Attitude, EncounterStatus, EventType, MANY, MAX_SCORE, Pairs, QuestStatus, Rest, Size, Unknown, set_aside,
};
use Shape::{Added, Any, Counts, Flag, List, Measure, Named, Record, Text, Tree, Whole, Word, WordOrAside};

/// Each row gives the shape of one or more keys, with spaces between them.
pub type Keys = &'static [(&'static str, Shape)];

#[derive(Clone, Copy)]
pub enum Shape {
    Any,
    Text,
    Flag,
    /// From the first number to the second.
    Whole(i64, i64),
    /// A number that need not be whole, but is not negative.
    Measure,
    Word(&'static [&'static str]),
    /// gamemaster-mcp allowed any text here. One that is no keyword is set aside.
    WordOrAside(&'static [&'static str]),
    List(&'static Shape),
    /// An object with any keys. Its nulls stay.
    Named(&'static Shape),
    /// Whole numbers by name, no further from 0 than this.
    Counts(i64),
    Record(Keys),
    /// Rules as the engine's tree, with the function that checks them.
    Tree(fn(&Unknown) -> Result<()>),
    /// A key of ours that another program may use for something else. A value of another kind is set aside.
    Added(&'static Shape),
}

const TEXTS: Shape = List(&Text);
const COUNT: Shape = Whole(0, MANY);
const POSITIVE: Shape = Whole(1, MANY);
const SIGNED: Shape = Whole(-MANY, MANY);
/// A stack of items has charges for each, so these can be more than any quantity.
const COUNTS: Shape = Counts(1_000 * MANY);
const SMALL_COUNTS: Shape = Counts(i32::MAX as i64);

pub const CAMPAIGN: Keys = &[("id name description dm_name world_notes created_at", Text)];

pub const STATE: Keys = &[
    ("campaign_name current_date_in_game current_location party_funds encounter_id", Text),
    ("roll_call_at notes updated_at", Text),
    ("current_session", POSITIVE),
    ("party_level", Whole(1, 20)),
    ("players_present", TEXTS),
    ("party_loot", Added(&List(&Record(ITEM)))),
    ("last_combat", Record(LAST_COMBAT)),
];

const LAST_COMBAT: Keys =
    &[("rounds", COUNT), ("fighters defeated seen_defeated", TEXTS), ("xp", Whole(0, i64::MAX)), ("ended", Text)];

/// The keys of `game_state` that go to the engine's world.
pub const COMBAT: Keys = &[
    ("in_combat", Flag),
    ("turn_index combat_round", COUNT),
    ("initiative_order defeated", List(&Record(FIGHTER))),
    ("battlefield", Record(BATTLEFIELD)),
    ("legendary_resistances_spent", SMALL_COUNTS),
    ("lasting_effects", List(&Record(FORMAT_1_EFFECT))),
];

pub const FIGHTER: Keys = &[
    ("name character_id monster concentration position", Text),
    ("initiative", Whole(-2 * MANY, 2 * MANY)),
    ("hit_points armor_class xp speed temporary_hit_points", COUNT),
    ("legendary_actions legendary_actions_left legendary_resistances_left", COUNT),
    ("hit_points_max", POSITIVE),
    ("conditions", TEXTS),
    ("condition_rounds uses_spent", SMALL_COUNTS),
    ("size", Word(Size::WORDS)),
    ("reach", Whole(5, MANY)),
    ("movement_used", Whole(0, 2 * MANY)),
    ("ally hidden boss dashed disengaged reaction_used legendary_action_taken legendary_action_paid", Flag),
];

const FORMAT_1_EFFECT: Keys = &[
    ("name target source terms", Text),
    ("conditions", TEXTS),
    ("dc", SIGNED),
    ("level", Whole(0, 9)),
    ("concentration", Flag),
    ("turns_left", COUNT),
];

const BATTLEFIELD: Keys = &[("width height", Whole(1, 26)), ("walls difficult area", TEXTS), ("area_label", Text)];

pub const SHEET: Keys = &[
    ("id name player_name background alignment description bio notes", Text),
    ("created_at updated_at purse handed_over_at", Text),
    ("character_class", Record(&[("name hit_dice subclass", Text), ("level", Whole(1, 20))])),
    ("race", Record(&[("name subrace", Text), ("traits", TEXTS)])),
    ("abilities", Named(&Record(&[("score", Whole(1, MAX_SCORE))]))),
    ("experience_points own_reach", COUNT),
    ("classes", List(&Record(CLASS_LEVELS))),
    ("overrides", Record(OVERRIDES)),
    ("open_points", Whole(0, 100)),
    ("skill_proficiencies skill_expertise tool_proficiencies features_and_traits", TEXTS),
    ("languages resists immune_to out_of", TEXTS),
    ("inventory", List(&Record(ITEM))),
    ("equipment", Named(&Record(ITEM))),
    ("spells_known", List(&Record(SPELL))),
    ("inspiration", Flag),
    ("own_resources", List(&Record(&[("name", Text), ("uses", Whole(0, 1_000)), ("rest", Word(Rest::WORDS))]))),
];

const CLASS_LEVELS: Keys = &[("name subclass", Text), ("level", Whole(1, 20)), ("rolls", List(&Whole(1, 1_000)))];

const OVERRIDES: Keys = &[
    ("armor_class speed", COUNT),
    ("hit_points_max", POSITIVE),
    ("proficiency_bonus", SIGNED),
    ("saving_throws", TEXTS),
    ("spellcasting_ability", Text),
    ("spell_slots bonuses", SMALL_COUNTS),
];

/// The keys of a character that are derived here.
pub const FIGURES: Keys = &[
    ("armor_class speed", COUNT),
    ("hit_points_max", POSITIVE),
    ("proficiency_bonus", SIGNED),
    ("saving_throw_proficiencies", TEXTS),
    ("spellcasting_ability", Text),
    ("spell_slots", SMALL_COUNTS),
];

/// The keys of a character that go to its creature.
pub const VITALS: Keys = &[
    ("hit_points_current temporary_hit_points", COUNT),
    ("hit_dice_remaining concentration", Text),
    ("death_saves_success death_saves_failure", Whole(0, 3)),
    ("stable", Flag),
    ("conditions", TEXTS),
    ("condition_rounds spell_slots_used", SMALL_COUNTS),
    ("resources_spent", COUNTS),
    ("exhaustion", Whole(0, 6)),
];

const ITEM: Keys = &[
    ("id name description value item_type", Text),
    ("quantity", POSITIVE),
    ("weight", Measure),
    ("properties", Named(&Any)),
    ("worn attuned put_away", Added(&Flag)),
    ("counts_as", Added(&Text)),
    ("charges_spent", Added(&COUNTS)),
    ("stored_spells", Added(&List(&Record(STORED_SPELL)))),
];

const STORED_SPELL: Keys = &[("name", Text), ("level", Whole(1, 9)), ("dc attack modifier", SIGNED)];

const SPELL: Keys = &[
    ("id name school casting_time duration description material_components", Text),
    ("level", Whole(0, 9)),
    ("range", Any),
    ("components", TEXTS),
    ("prepared", Flag),
    ("unprepared", Added(&Flag)),
    ("tree", Added(&Tree(|tree| compendium::check_tree::<content::Spell>("tree", tree).map(drop)))),
];

pub const NPC: Keys = &[
    ("id name description bio race occupation location notes", Text),
    ("attitude", WordOrAside(Attitude::WORDS)),
    ("stats", Named(&Any)),
    ("relationships", Named(&Text)),
    ("stat_block", Added(&Text)),
];

pub const LOCATION: Keys = &[
    ("id name location_type description government notes", Text),
    ("population", COUNT),
    ("notable_features npcs connections", TEXTS),
];

pub const QUEST: Keys = &[
    ("id title description giver reward notes created_at", Text),
    ("status", WordOrAside(QuestStatus::WORDS)),
    ("objectives completed_objectives", TEXTS),
];

pub const MONSTER: Keys = &[
    ("id name challenge_rating speed actions notes stat_lines", Text),
    ("armor_class xp", COUNT),
    ("hit_points", POSITIVE),
    ("initiative_bonus", SIGNED),
    ("size", Word(Size::WORDS)),
    ("boss", Flag),
    ("legendary_actions legendary_resistances", Whole(0, 5)),
    ("tree", Added(&Tree(|tree| compendium::check_tree::<StatBlock>("tree", tree).map(drop)))),
];

pub const ENCOUNTER: Keys = &[
    ("id name description location notes", Text),
    ("monsters", List(&Record(&[("monster", Text), ("count", Whole(1, 50)), ("at", TEXTS), ("hidden", Flag)]))),
    ("status", Word(EncounterStatus::WORDS)),
    ("battlefield", Record(BATTLEFIELD)),
];

pub const SESSION: Keys = &[
    ("id date title summary notes", Text),
    ("session_number", POSITIVE),
    ("events characters_present treasure_found", TEXTS),
    ("experience_gained", COUNT),
];

pub const EVENT: Keys = &[
    ("id title description timestamp location", Text),
    ("event_type", Word(EventType::WORDS)),
    ("session_number", SIGNED),
    ("characters_involved tags", TEXTS),
    ("importance", Whole(1, 5)),
    ("secret", Flag),
    ("automatic", Added(&Flag)),
    ("tablehost_facts", Any),
    ("tablehost_transfers", List(&Record(&[("giver receiver what", Text), ("quantity", Whole(0, i64::MAX))]))),
];

pub type Fields = Map<String, Value>;

pub fn mend(fields: Fields, keys: Keys) -> Result<Fields> {
    let mut mended = Fields::with_capacity(fields.len());
    for (key, mut value) in fields {
        match shape_of(&key, keys) {
            None => {}
            Some(_) if value.is_null() => continue,
            Some(shape) if shape.sets_aside(&value) => {
                mended.insert(set_aside(&key), value);
                continue;
            }
            Some(shape) => shape.mend(&mut value).map_err(under(&key))?,
        }
        mended.insert(key, value);
    }
    Ok(mended)
}

/// Like [`mend`], but a value that does not fit is set aside.
pub fn salvage(fields: Fields, keys: Keys) -> Fields {
    let mut mended = Fields::new();
    for (key, value) in fields {
        match mend(Fields::from_iter([(key.clone(), value.clone())]), keys) {
            Ok(field) => mended.extend(field),
            Err(_) => _ = mended.insert(set_aside(&key), value),
        }
    }
    mended
}

/// The fields that `keys` lists, and the others.
pub fn split(fields: Fields, keys: Keys) -> (Fields, Fields) {
    fields.into_iter().partition(|(key, _)| shape_of(key, keys).is_some())
}

/// Puts a place before what a refusal says.
pub fn under(place: &str) -> impl Fn(Error) -> Error {
    move |error| Error::new(format!("{place:.80}: {error}"))
}

fn shape_of(key: &str, keys: Keys) -> Option<Shape> {
    keys.iter().find(|(names, _)| names.split(' ').any(|name| name == key)).map(|(_, shape)| *shape)
}

impl Shape {
    fn mend(self, value: &mut Value) -> Result<()> {
        match (self, &mut *value) {
            (Any, _) | (Text, Value::String(_)) | (Flag, Value::Bool(_)) => {}
            (Added(shape), _) => shape.mend(value)?,
            (Whole(least, most), _) => {
                let whole = number(value).filter(|number| number.fract() == 0.0).map(|number| number as i64);
                match whole.filter(|whole| (least..=most).contains(whole)) {
                    Some(whole) => *value = whole.into(),
                    None => refuse!("{:.40} is not a whole number from {least} to {most}.", value.to_string()),
                }
            }
            (Measure, _) => match number(value).filter(|number| (0.0..f64::INFINITY).contains(number)) {
                Some(number) => *value = number.into(),
                None => refuse!("{:.40} is not a number from 0 up.", value.to_string()),
            },
            (Word(words) | WordOrAside(words), _) => {
                let fits = value.as_str().is_some_and(|text| is_among(text, words));
                ensure!(fits, "{:.40} is not one of {}.", value.to_string(), words.join(", "));
            }
            (List(shape), Value::Array(items)) => items.iter_mut().try_for_each(|item| shape.mend(item))?,
            (Named(shape), Value::Object(fields)) => {
                for (key, value) in fields.iter_mut().filter(|(_, value)| !value.is_null()) {
                    shape.mend(value).map_err(under(key))?;
                }
            }
            (Counts(most), Value::Object(fields)) => {
                fields.retain(|_, count| !count.is_null());
                fields.iter_mut().try_for_each(|(key, count)| Whole(-most, most).mend(count).map_err(under(key)))?;
            }
            (Record(keys), Value::Object(fields)) => *fields = mend(std::mem::take(fields), keys)?,
            (Tree(check), Value::Object(fields)) => check(&Pairs(fields.clone().into_iter().collect()))?,
            (Text, _) => refuse!("{:.40} is not a text.", value.to_string()),
            (Flag, _) => refuse!("{:.40} is not true or false.", value.to_string()),
            (List(_), _) => refuse!("{:.40} is not a list.", value.to_string()),
            (Named(_) | Counts(_) | Record(_) | Tree(_), _) => refuse!("{:.40} is not an object.", value.to_string()),
        }
        Ok(())
    }

    fn sets_aside(self, value: &Value) -> bool {
        match self {
            WordOrAside(words) => value.as_str().is_some_and(|text| !is_among(text, words)),
            Added(Text) => !value.is_string(),
            Added(Flag) => !value.is_boolean(),
            Added(List(_)) => !value.as_array().is_some_and(|entries| entries.iter().all(Value::is_object)),
            Added(_) => !value.is_object(),
            _ => false,
        }
    }
}

fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())
}

fn is_among(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(text.trim()))
}
