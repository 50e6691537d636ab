//! Reads a save into records, mending what older programs left out. It stores nothing.

use std::collections::BTreeSet;

use dnd5e_rules::map::Square;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Ability;
use dnd5e_rules::world::MAX_COMBATANTS;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;
use tablehost_sdk::store::Entity;
use tablehost_sdk::{Error, Result, ensure, files, names, refuse};

use super::dndkit::{self, Combat, Figures, Vitals};
use super::shapes::{self, Fields, Keys, under};
use super::snapshot::{self, Snapshot};
use super::to_world::Play;
use super::{automatic_events, losses};
use crate::compendium;
use crate::game::HOMEBREW;
use crate::model::{
    self, Battlefield, Campaign, Character, Encounter, Event, GameState, Homebrew, Location, Monster, Npc, OptionKind,
    Pairs, Quest, SessionNote,
};
use crate::util::glimpse;

/// An id is part of a key in the store.
pub const MAX_ID_BYTES: usize = 100;
/// A name is echoed in every list and refusal. Tools take 200 characters, or in a list of spells this many. dndkit took
/// any number.
const MAX_NAME_CHARS: usize = 2_000;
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
    pub homebrew: Vec<Homebrew>,
    pub sessions: Vec<SessionNote>,
    pub events: Vec<Event>,
    pub play: Play,
}

/// A JSON object whose values are parsed one at a time.
struct Object<'a>(Pairs<&'a RawValue>);

/// Whether it is meant as a save. A damaged one is too, so that the user is told what is wrong with it.
pub fn is_save(content: &[u8]) -> bool {
    let text = glimpse(content);
    text.trim_start().starts_with('{') && ["\"game_state\"", "\"dm_name\""].iter().any(|key| text.contains(key))
}

pub fn read(content: &[u8]) -> Result<Save> {
    let text = files::decode(content)?;
    let top = Object::parse(&text).map_err(|error| Error::new(format!("It is not whole, valid JSON: {error}")))?;
    check_depth(&text, MAX_DEPTH)?;
    let mut save = top.into_save()?;
    check_name("name", &save.campaign.name)?;
    save.fill_gaps()?;
    Ok(save)
}

/// For what was checked when it was stored.
pub fn parts(json: &str) -> Result<Save> {
    Object::parse(json)?.into_save()
}

/// The entries of a list. `place` is what a refusal calls it.
pub fn records<T: DeserializeOwned>(place: &str, pieces: Vec<&RawValue>, keys: Keys) -> Result<Vec<T>> {
    let mut records = Vec::with_capacity(pieces.len());
    for (piece, number) in pieces.into_iter().zip(1..) {
        let read = fields_in(piece.get()).and_then(|fields| record(fields, keys));
        records.push(read.map_err(|error| under(&format!("{place}, entry {number}"))(error))?);
    }
    Ok(records)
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
        for item in &mut self.state.party_loot {
            check_name("an item of the party's loot", &item.name)?;
            fill_id(&mut item.id);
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

fn record<T: DeserializeOwned>(fields: Fields, keys: Keys) -> Result<T> {
    parse(&Value::Object(shapes::mend(fields, keys)?).to_string())
}

pub(super) fn fields_in(json: &str) -> Result<Fields> {
    match parse(json)? {
        Value::Object(fields) => Ok(fields),
        _ => refuse!("it is not an object."),
    }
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

    fn into_save(mut self) -> Result<Save> {
        let state = read_state(self.raw("game_state").unwrap_or("{}"));
        let (state, combat) = state.map_err(under("game_state"))?;
        let own_key = read_own_key(self.raw(snapshot::KEY).unwrap_or("{}"));
        let (snapshot, automatic) = own_key.map_err(under(snapshot::KEY))?;
        let events = records("events", self.pieces("events")?, shapes::EVENT)?;
        self.raw(losses::KEY);
        let (mut vitals, mut figures) = (Vec::new(), Vec::new());
        let characters = self.entities("characters", &mut |fields| {
            let (own, sheet) = shapes::split(fields, shapes::VITALS);
            let (shown, sheet) = shapes::split(sheet, shapes::FIGURES);
            let sheet: Character = record(sheet, shapes::SHEET)?;
            figures.push((sheet.id.clone(), record::<Figures>(shown, shapes::FIGURES)?));
            vitals.push((sheet.id.clone(), record::<Vitals>(own, shapes::VITALS)?));
            Ok(sheet)
        })?;
        snapshot.check_count(characters.len())?;
        Ok(Save {
            setting: self.take("setting")?,
            updated_at: self.take("updated_at")?,
            state,
            characters,
            npcs: self.entities("npcs", &mut |fields| record(fields, shapes::NPC))?,
            locations: self.entities("locations", &mut |fields| record(fields, shapes::LOCATION))?,
            quests: self.entities("quests", &mut |fields| record(fields, shapes::QUEST))?,
            monsters: self.entities("monsters", &mut read_monster)?,
            encounters: self.entities("encounters", &mut |fields| record(fields, shapes::ENCOUNTER))?,
            homebrew: self.entities(HOMEBREW, &mut read_homebrew)?,
            sessions: records("sessions", self.pieces("sessions")?, shapes::SESSION)?,
            events: automatic_events::merge(events, automatic).map_err(under(snapshot::KEY))?,
            play: Play { figures, vitals, combat, snapshot },
            campaign: record(fields_in(&serde_json::to_string(&self.0)?)?, shapes::CAMPAIGN)?,
        })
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

    /// A collection, keyed by id or by name. Only one entity at a time is held as JSON values.
    fn entities<T: Entity>(&mut self, key: &str, read: &mut dyn FnMut(Fields) -> Result<T>) -> Result<Vec<T>> {
        let pieces = serde_json::from_str::<Pairs<&RawValue>>(self.raw(key).unwrap_or("{}"));
        let (mut entities, mut ids) = (Vec::new(), BTreeSet::new());
        for (label, piece) in pieces.map_err(|error| without_position(&error)).map_err(under(key))?.0 {
            let place = format!("{key}: {label}");
            let entity = fields_in(piece.get()).and_then(|fields| read(with_own_id(fields, &mut ids)));
            let entity = entity.map_err(under(&place))?;
            check_name(&place, entity.name())?;
            entities.push(entity);
        }
        Ok(entities)
    }
}

/// An entity's fields, with an id that is not among those taken.
fn with_own_id(mut fields: Fields, taken: &mut BTreeSet<String>) -> Fields {
    // Tools trim their arguments, so they could not be given an id with a space at an end.
    let is_usable = |id: &&str| (1..=MAX_ID_BYTES).contains(&id.len()) && id.trim() == *id && !taken.contains(*id);
    let id = fields.get("id").and_then(Value::as_str).filter(is_usable).map_or_else(model::new_id, str::to_owned);
    fields.insert("id".to_owned(), id.as_str().into());
    taken.insert(id);
    fields
}

fn read_monster(fields: Fields) -> Result<Monster> {
    let mut monster: Monster = record(fields, shapes::MONSTER)?;
    if let Some(Value::String(stat_lines)) = monster.unknown.remove("stat_lines")
        && !stat_lines.is_empty()
    {
        monster.take_stat_lines(&stat_lines);
    }
    Ok(monster)
}

pub(super) fn read_homebrew(fields: Fields) -> Result<Homebrew> {
    let entry: Homebrew = record(fields, &[("id name", shapes::Shape::Text)])?;
    let kind = entry.name.split_once(": ").and_then(|(kind, _)| OptionKind::from_word(kind));
    let Some(kind) = kind else { refuse!("its name must start with its kind, as \"race: Goliath\".") };
    compendium::check_option(kind, &parse(entry.tree.get())?)?;
    Ok(entry)
}

/// The snapshot, and the entries of the list of automatic events.
fn read_own_key(json: &str) -> Result<(Snapshot, Vec<&RawValue>)> {
    let mut own = Object(serde_json::from_str(json).map_err(|error| without_position(&error))?);
    let automatic = own.pieces(automatic_events::KEY)?;
    own.0.iter().try_for_each(|(_, part)| Snapshot::check_numbers(&parse(part.get())?))?;
    Ok((parse(&serde_json::to_string(&own.0)?)?, automatic))
}

fn read_state(json: &str) -> Result<(GameState, Combat)> {
    let mut fields = fields_in(json)?;
    let acting = fields.shift_remove("current_turn").unwrap_or_default();
    fields.shift_remove("active_quests");
    if let Some(Value::Array(order)) = fields.get_mut("initiative_order") {
        let count = order.len();
        ensure!(count <= MAX_COMBATANTS, "A fight holds at most {MAX_COMBATANTS} combatants, not {count}.");
        *order = std::mem::take(order).into_iter().filter_map(salvage_fighter).collect();
    }
    let (combat, state) = shapes::split(fields, shapes::COMBAT);
    let (mut state, mut combat): (GameState, Combat) = (record(state, shapes::STATE)?, record(combat, shapes::COMBAT)?);

    let order: Vec<&str> = combat.initiative_order.iter().map(|fighter| fighter.name.as_str()).collect();
    order.iter().try_for_each(|name| check_name("initiative_order", name))?;
    if let Some(turn) = acting.as_str().and_then(|name| names::whole(name, &order)) {
        combat.turn_index = turn as i64;
    }
    if let Some(field) = &combat.battlefield {
        let written = serde_json::to_string(field)?;
        if written
            != serde_json::to_string(&Battlefield::of(&field.to_plain_map(), &field.area(), field.area_label.clone()))?
        {
            state.unknown.set(dndkit::BATTLEFIELD, parse(&written)?);
        }
    }
    Ok((state, combat))
}

/// gamemaster-mcp stored whatever object the model sent. One without a name cannot take a turn, and is dropped.
fn salvage_fighter(entry: Value) -> Option<Value> {
    let Value::Object(mut fields) = entry else { return None };
    let initiative = match fields.get("initiative") {
        Some(Value::String(text)) => {
            let text = text.trim_start();
            let digits =
                text.bytes().enumerate().take_while(|(at, byte)| byte.is_ascii_digit() || (*at == 0 && *byte == b'-'));
            text[..digits.count()].parse().unwrap_or(0)
        }
        other => other.and_then(Value::as_f64).unwrap_or(0.0) as i64,
    };
    fields.insert("initiative".to_owned(), initiative.into());
    // The world has no place for a position that is no square of a map that this key can go with.
    if fields
        .get("position")
        .and_then(Value::as_str)
        .is_some_and(|text| Square::parse(text).filter(model::is_in_dndkit).is_none())
    {
        let position = fields.shift_remove("position");
        fields.insert(model::set_aside("position"), position.into());
    }
    let fields = shapes::salvage(fields, shapes::FIGHTER);
    let has_name = fields.get("name").and_then(Value::as_str).is_some_and(|name| !name.trim().is_empty());
    has_name.then_some(Value::Object(fields))
}
