//! Reads a save into records, mending what older programs left out. It stores nothing.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;
use tablehost_sdk::store::Entity;
use tablehost_sdk::{Error, Result, ensure, names};

use crate::model::{
    self, Attitude, Campaign, Character, Combatant, Encounter, Event, GameState, Location, Monster, Npc, Pairs, Quest,
    QuestStatus, SessionNote, set_aside,
};
use crate::rules::abilities::Ability;
use crate::rules::initiative;

/// An id is part of a key in the store.
const MAX_ID_BYTES: usize = 100;
/// A name is echoed in every list and refusal. Tools take 200 characters; dndkit took any number.
const MAX_NAME_CHARS: usize = 1_000;
/// dndkit writes 6 levels. Unknown values are kept as they are, and storing or showing one nests it further, which
/// must stay under the 128 that can be read back.
pub const MAX_DEPTH: usize = 64;

pub struct Save {
    pub campaign: Campaign,
    pub setting: Option<String>,
    pub updated_at: String,
    pub state: GameState,
    pub characters: Vec<Character>,
    pub npcs: Vec<Npc>,
    pub locations: Vec<Location>,
    pub quests: Vec<Quest>,
    pub monsters: Vec<Monster>,
    pub encounters: Vec<Encounter>,
    pub sessions: Vec<SessionNote>,
    pub events: Vec<Event>,
}

/// A JSON object whose values are parsed one at a time.
struct Object<'a>(Pairs<&'a RawValue>);

/// Whether it is meant as a save. A damaged one is too, so that the user is told what is wrong with it.
pub fn is_save(content: &[u8]) -> bool {
    let text = super::glimpse(content);
    text.trim_start().starts_with('{') && ["\"game_state\"", "\"dm_name\""].iter().any(|key| text.contains(key))
}

pub fn read(content: &[u8]) -> Result<Save> {
    let text = super::decode(content)?;
    let mut top = Object::parse(&text).map_err(|error| Error::new(format!("It is not whole, valid JSON: {error}")))?;
    check_depth(&text, MAX_DEPTH)?;
    let mut save = Save {
        setting: top.take("setting")?,
        updated_at: top.take("updated_at")?,
        state: top.raw("game_state").map(read_state).transpose().map_err(under("game_state"))?.unwrap_or_default(),
        characters: top.entities("characters", &[])?,
        npcs: top.entities("npcs", &[("attitude", Attitude::WORDS)])?,
        locations: top.entities("locations", &[])?,
        quests: top.entities("quests", &[("status", QuestStatus::WORDS)])?,
        monsters: top.entities("monsters", &[])?,
        encounters: top.entities("encounters", &[])?,
        sessions: top.list("sessions")?,
        events: top.list("events")?,
        campaign: top.rest()?,
    };
    check_name("name", &save.campaign.name)?;
    save.fill_gaps()?;
    Ok(save)
}

impl Save {
    /// Gives everything an id and a time, which dndkit needs to load the export.
    fn fill_gaps(&mut self) -> Result<()> {
        fill_id(&mut self.campaign.id);
        fill_time("created_at", &mut self.campaign.created_at, &model::now())?;
        let created = &self.campaign.created_at;
        fill_time("updated_at", &mut self.updated_at, created)?;
        fill_time("game_state: updated_at", &mut self.state.updated_at, created)?;
        self.state.roll_call_at.iter_mut().try_for_each(|time| fill_time("game_state: roll_call_at", time, created))?;
        self.state
            .last_combat
            .iter_mut()
            .try_for_each(|last| fill_time("last_combat: ended", &mut last.ended, created))?;
        if self.state.campaign_name.is_empty() {
            self.state.campaign_name = self.campaign.name.clone();
        }
        for sheet in &mut self.characters {
            fill_time(&sheet.name, &mut sheet.created_at, created)?;
            fill_time(&sheet.name, &mut sheet.updated_at, created)?;
            Ability::ALL.iter().for_each(|ability| sheet.set_score(*ability, sheet.score(*ability)));
            let equipped = sheet.equipment.0.iter_mut().filter_map(|(_, item)| item.as_mut());
            let items = sheet.inventory.iter_mut().chain(equipped).map(|item| (&mut item.id, &item.name));
            for (id, name) in items.chain(sheet.spells_known.iter_mut().map(|spell| (&mut spell.id, &spell.name))) {
                check_name(&format!("an item or spell of {}", sheet.name), name)?;
                fill_id(id);
            }
        }
        self.quests.iter_mut().try_for_each(|quest| fill_time(&quest.title, &mut quest.created_at, created))?;
        for note in &mut self.sessions {
            fill_id(&mut note.id);
            fill_time("sessions: date", &mut note.date, created)?;
        }
        self.events.iter_mut().try_for_each(|event| fill_event(event, created))
    }
}

pub fn fill_event(event: &mut Event, otherwise: &str) -> Result<()> {
    fill_id(&mut event.id);
    fill_time(&event.title, &mut event.timestamp, otherwise)
}

fn fill_id(id: &mut String) {
    if id.is_empty() {
        *id = model::new_id();
    }
}

/// `place` is where a refusal says that the time stands.
fn fill_time(place: &str, time: &mut String, otherwise: &str) -> Result<()> {
    if time.is_empty() {
        otherwise.clone_into(time);
    }
    let fits = |(byte, pattern): (u8, u8)| if pattern == b'-' { byte == b'-' } else { byte.is_ascii_digit() };
    let has_shape = time.len() >= 10 && time.bytes().zip(*b"yyyy-mm-dd").all(fits);
    let is_iso = has_shape && ("01"..="12").contains(&&time[5..7]) && ("01"..="31").contains(&&time[8..10]);
    ensure!(is_iso, "{place:.80}: \"{time:.40}\" is not a time. Write it like 2026-12-25T20:15:00.");
    Ok(())
}

/// The text must be valid JSON.
pub fn check_depth(json: &str, most: usize) -> Result<()> {
    let (mut bytes, mut depth, mut is_quoted) = (json.bytes().enumerate(), 0, false);
    while let Some((at, byte)) = bytes.next() {
        match (byte, is_quoted) {
            (b'"', _) => is_quoted = !is_quoted,
            (b'\\', _) => _ = bytes.next(),
            (b'[' | b'{', false) => {
                depth += 1;
                ensure!(depth <= most, "Line {} is nested more than {most} deep.", json[..=at].lines().count());
            }
            (b']' | b'}', false) => depth -= 1,
            _ => {}
        }
    }
    Ok(())
}

fn check_name(what: &str, name: &str) -> Result<()> {
    ensure!(!name.trim().is_empty(), "{what:.200}: the name is missing.");
    ensure!(name.chars().count() <= MAX_NAME_CHARS, "{what:.200}: the name is over {MAX_NAME_CHARS} characters.");
    Ok(())
}

fn under(place: &str) -> impl Fn(Error) -> Error {
    move |error| Error::new(format!("{place:.80}: {error}"))
}

/// A line and column would count from the start of the piece, not of the file, so they are left out.
fn parse<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| without_position(&error))
}

fn without_position(error: &serde_json::Error) -> Error {
    let message = error.to_string();
    Error::new(format!("{:.400}.", message.rsplit_once(" at line ").map_or(&*message, |(start, _)| start)))
}

impl<'a> Object<'a> {
    fn parse(json: &'a str) -> Result<Self> {
        Ok(Self(serde_json::from_str(json)?))
    }

    /// Removes a key, and gives its JSON unless that is null.
    fn raw(&mut self, key: &str) -> Option<&'a str> {
        // Of a key given twice the last counts, as it does for dndkit.
        std::iter::from_fn(|| self.0.remove(key)).last().map(RawValue::get).filter(|json| *json != "null")
    }

    fn take<T: DeserializeOwned + Default>(&mut self, key: &str) -> Result<T> {
        Ok(self.raw(key).map(parse).transpose().map_err(under(key))?.unwrap_or_default())
    }

    fn pieces(&mut self, key: &str) -> Result<Vec<&'a RawValue>> {
        serde_json::from_str(self.raw(key).unwrap_or("[]"))
            .map_err(|error| without_position(&error))
            .map_err(under(key))
    }

    fn list<T: DeserializeOwned>(&mut self, key: &str) -> Result<Vec<T>> {
        let entries = self.pieces(key)?.into_iter().zip(1..);
        entries
            .map(|(entry, number)| parse(entry.get()).map_err(|error| under(&format!("{key}, entry {number}"))(error)))
            .collect()
    }

    /// A collection, keyed by id or by name. `keywords` are the fields in which gamemaster-mcp allowed any text.
    fn entities<T: Entity>(&mut self, key: &str, keywords: &[(&str, &[&str])]) -> Result<Vec<T>> {
        let mut entities = Vec::new();
        for (label, json) in self.mended_entities(key, keywords).map_err(under(key))? {
            let place = format!("{key}: {label}");
            let entity: T = parse(&json).map_err(under(&place))?;
            check_name(&place, entity.name())?;
            entities.push(entity);
        }
        Ok(entities)
    }

    /// Each entity's key in the file, and its JSON with an id of its own.
    fn mended_entities(&mut self, key: &str, keywords: &[(&str, &[&str])]) -> Result<Vec<(String, String)>> {
        let (mut mended, mut ids) = (Vec::new(), Vec::new());
        for (label, entity) in parse::<Pairs<Value>>(self.raw(key).unwrap_or("{}"))?.0 {
            let Value::Object(mut fields) = entity else {
                return Err(under(&label)(Error::new("it is not an object.")));
            };
            let id = fields.get("id").and_then(Value::as_str).map(str::to_owned);
            // Tools trim their arguments, so they could not be given an id with a space at an end.
            let id = id
                .filter(|id| (1..=MAX_ID_BYTES).contains(&id.len()) && id.trim() == id && !ids.contains(id))
                .unwrap_or_else(model::new_id);
            fields.insert("id".to_owned(), id.as_str().into());
            ids.push(id);
            for (field, words) in keywords {
                let is_free_text = |text: &str| !words.iter().any(|word| word.eq_ignore_ascii_case(text.trim()));
                if fields.get(*field).and_then(Value::as_str).is_some_and(is_free_text) {
                    let text = fields.insert((*field).to_owned(), Value::Null);
                    fields.insert(set_aside(field), text.into());
                }
            }
            mended.push((label, Value::Object(fields).to_string()));
        }
        Ok(mended)
    }

    /// What has not been taken, as one record.
    fn rest<T: DeserializeOwned>(self) -> Result<T> {
        parse(&serde_json::to_string(&self.0)?)
    }
}

fn read_state(json: &str) -> Result<GameState> {
    let mut object = Object::parse(json)?;
    let order = object.pieces("initiative_order")?;
    let acting = object.take::<Value>("current_turn")?;
    object.raw("active_quests");
    let mut state: GameState = object.rest()?;
    initiative::check_count(order.len())?;
    state.initiative_order = order.into_iter().filter_map(|entry| read_combatant(entry.get())).collect();
    state.initiative_order.iter().try_for_each(|fighter| check_name("initiative_order", &fighter.name))?;
    let order: Vec<&str> = state.initiative_order.iter().map(|fighter| fighter.name.as_str()).collect();
    if let Some(turn) = acting.as_str().and_then(|name| names::whole(name, &order)) {
        state.turn_index = turn as i64;
    }
    Ok(state)
}

/// gamemaster-mcp stored whatever object the model sent. One without a name cannot take a turn, and is dropped.
fn read_combatant(json: &str) -> Option<Combatant> {
    let mut fields: Pairs<Value> = parse(json).ok()?;
    let initiative = match fields.get("initiative") {
        Some(Value::String(text)) => {
            let text = text.trim_start();
            let digits =
                text.bytes().enumerate().take_while(|(at, byte)| byte.is_ascii_digit() || (*at == 0 && *byte == b'-'));
            text[..digits.count()].parse().unwrap_or(0)
        }
        other => other.and_then(Value::as_f64).unwrap_or(0.0) as i64,
    };
    fields.set("initiative", initiative.into());
    let as_combatant = |fields: &Pairs<Value>| parse::<Combatant>(&serde_json::to_string(fields)?);
    let combatant = as_combatant(&fields).or_else(|_| {
        let keep = |field: &(String, Value)| match as_combatant(&Pairs(vec![field.clone()])) {
            Ok(_) => field.clone(),
            Err(_) => (set_aside(&field.0), field.1.clone()),
        };
        as_combatant(&Pairs(fields.0.iter().map(keep).collect()))
    });
    combatant.ok().filter(|combatant| !combatant.name.trim().is_empty())
}
