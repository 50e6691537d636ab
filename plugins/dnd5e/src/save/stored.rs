//! Checks a campaign's stored keys as strictly as a save is checked, for keys that come from a file or go into one.

use dnd5e_rules::map::Battlefield;
use dnd5e_rules::world::{Creature, Id, Visit};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tablehost_sdk::store::{Collection, Entity};
use tablehost_sdk::{Result, ensure};

use super::read::{fields_in, read_homebrew};
use super::shapes::{self, Keys, under};
use super::snapshot::{Adventures, Snapshot};
use crate::game::adventures::{Place, SCENES};
use crate::game::journal::number_of;
use crate::game::{COLLECTIONS, Game, HOMEBREW, log};
use crate::model::{Character, Encounter, Event, GameState, Homebrew, Location, Monster, Npc, Quest, SessionNote};

/// One value, by its key without the campaign's prefix. A key that is not known here may hold any JSON.
pub fn check_value(key: &str, json: &str) -> Result<()> {
    let (part, id) = key.split_once('/').unwrap_or((key, ""));
    let checked = match (part, id) {
        ("state", "") => shaped::<GameState>(json, shapes::STATE),
        ("ground" | "fight" | "clock", "") => numbers(json),
        (_, "") => Ok(()),
        ("characters", _) => entity::<Character>(id, json).and_then(|()| sheet(json)),
        ("npcs", _) => entity::<Npc>(id, json),
        ("locations", _) => entity::<Location>(id, json),
        ("quests", _) => entity::<Quest>(id, json),
        ("monsters", _) => entity::<Monster>(id, json).and_then(|()| shaped::<Value>(json, shapes::MONSTER)),
        ("encounters", _) => entity::<Encounter>(id, json).and_then(|()| shaped::<Value>(json, shapes::ENCOUNTER)),
        (HOMEBREW, _) => entity::<Homebrew>(id, json).and_then(|()| read_homebrew(fields_in(json)?).map(drop)),
        ("sessions", _) => typed::<SessionNote>(json).map(drop),
        ("events", _) => typed::<Event>(json).map(drop),
        ("creatures", _) => creature(id, json),
        ("maps", _) if id.ends_with("/visit") => typed::<Visit>(json).and_then(|_| numbers(json)),
        ("maps", _) => typed::<Battlefield>(json).map(drop),
        _ => Ok(()),
    };
    checked.map_err(under(key))
}

/// That the keys agree with one another, and that each part opens. Every value must have passed [`check_value`].
pub fn check_campaign(game: &Game, mut keys: Vec<String>) -> Result<()> {
    keys.sort_unstable();
    let has = |key: String| {
        ensure!(keys.binary_search(&key).is_ok(), "{key:.200} is listed, and missing.");
        Ok(())
    };
    ["campaign", "state"].into_iter().try_for_each(|key| has(key.to_owned()))?;
    for collection in COLLECTIONS.into_iter().chain([HOMEBREW]) {
        let list = Collection::<Npc>::at(Game::prefix(&game.key) + collection);
        list.ids()?.into_iter().try_for_each(|id| has(format!("{collection}/{id}")))?;
    }
    let numbers = |part: &str| keys.iter().filter(|key| key.starts_with(part)).map(|key| number_of(key)).collect();
    let [sessions, events]: [Vec<u32>; 2] = ["sessions/", "events/"].map(numbers);
    ensure!(game.journal.counts()?.fit([&sessions, &events]), "journal: its counts are not those of its entries.");

    let world = game.world.get()?;
    let tokens = world.fight.order.iter().chain(&world.ground.visit.tokens).map(|token| token.id.clone());
    let sheets: Vec<Id> = game.characters.ids()?.into_iter().map(Id::from).collect();
    tokens.chain(sheets.iter().cloned()).try_for_each(|id| has(format!("creatures/{id}")))?;
    sheets.iter().try_for_each(|id| game.build(id).map(drop))?;
    let has_no_sheet = |creature: &Creature| creature.is_character() != sheets.contains(&creature.id);
    ensure!(!world.creatures().any(has_no_sheet), "creatures: the characters are not those that have sheets.");
    game.world.saved_maps()?.iter().try_for_each(|map| has(format!("maps/{}", map.id)))?;
    for adventure in game.adventures.all()? {
        for heading in game.adventures.contents(adventure.number)? {
            let place = Place { adventure: adventure.number, scene: heading.number };
            (1..=heading.parts).try_for_each(|part| has(format!("{SCENES}/{}", place.id_of_part(part))))?;
        }
    }
    Adventures::of(game)?.check()?;
    game.adventures.scenes().try_for_each(|scene| scene.map(drop))?;
    game.setting.get()?;
    game.rules.get()?;
    game.fight_number.get()?;
    game.handouts.get()?;
    game.portraits.get()?;
    log::story(game).map(drop)
}

fn typed<T: DeserializeOwned>(json: &str) -> Result<T> {
    Ok(serde_json::from_str(json)?)
}

fn shaped<T: DeserializeOwned>(json: &str, keys: Keys) -> Result<()> {
    shapes::mend(fields_in(json)?, keys)?;
    typed::<T>(json).map(drop)
}

fn numbers(json: &str) -> Result<()> {
    Snapshot::check_numbers(&typed(json)?)
}

fn entity<T: Entity>(id: &str, json: &str) -> Result<()> {
    ensure!(typed::<T>(json)?.id() == id, "its id is not that of its key.");
    Ok(())
}

fn sheet(json: &str) -> Result<()> {
    shapes::mend(fields_in(json)?, shapes::SHEET)?;
    let sheet: Character = typed(json)?;
    let levels: i64 = sheet.classes.iter().map(|class| class.level).sum();
    ensure!(levels > 0 && levels == sheet.level(), "the levels of its classes do not add up to its level.");
    Ok(())
}

fn creature(id: &str, json: &str) -> Result<()> {
    ensure!(*typed::<Creature>(json)?.id.0 == *id, "its id is not that of its key.");
    numbers(json)
}
