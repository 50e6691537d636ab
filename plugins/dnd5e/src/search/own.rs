//! Goes through what the campaign itself holds, but for what is [listed](super::listed).

use dnd5e_rules::map::Room;
use serde::{Deserialize, Serialize};
use tablehost_sdk::{Result, store};

use super::rank::Tally;
use super::told::{Entry, argument};
use super::{Kind, Search, Source};
use crate::game::Game;
use crate::game::adventures::SCENES;
use crate::model::{Character, Item, PassageKind, Scene, SessionNote};
use crate::say;

/// What a question may say of an item's holder, and of one who has a spell.
const CARRYING: &str = "carry hold keep own wear wield porter posseder detenir garder";
const CASTING: &str = "cast prepare lancer connaitre";

/// All that is searched of a map.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Rooms {
    rooms: Vec<Room>,
}

impl Search<'_> {
    /// The sheets, their items and spells, and the party's loot.
    pub(super) fn party(&mut self) -> Result<()> {
        let game = self.game;
        for entry in store::scan(&self.prefix_of("characters")) {
            let (key, json) = entry?;
            if !self.may_read(Kind::Character, &json) {
                break;
            }
            if self.query.is_in(&json) {
                self.sheet(store::parse(&key, &json)?)?;
            }
        }
        for item in &game.state.get()?.party_loot {
            let entry = Entry::of_record(Kind::Item, item)?.held_by("The party", "has it in its loot");
            self.part(entry.read_by("get_game_state"), &format!("party loot groupe butin {CARRYING}"));
        }
        Ok(())
    }

    fn sheet(&mut self, sheet: Character) -> Result<()> {
        let call = format!("get_character name_or_id {}, full true", argument(&sheet.name));
        for (item, is_worn) in sheet.belongings_worn() {
            let entry = Entry::of_record(Kind::Item, item)?.held_by(&sheet.name, &how_it_is_had(item, is_worn));
            self.part(entry.read_by(&call), &format!("{} {CARRYING}", sheet.name));
        }
        for spell in &sheet.spells_known {
            let entry = Entry::of_record(Kind::Spell, spell)?.held_by(&sheet.name, "knows it");
            self.part(entry.read_by(&call), &format!("{} {CASTING}", sheet.name));
        }
        let (inventory, equipment, spells_known, abilities) = Default::default();
        let rest = Character { inventory, equipment, spells_known, abilities, ..sheet };
        let mut entry = Entry::of_record(Kind::Character, &rest)?.read_by(&call);
        entry.detail = say::party::summary(&rest);
        self.part(entry, "");
        Ok(())
    }

    /// The campaign's long texts, and the handouts.
    pub(super) fn notes(&mut self) -> Result<()> {
        let game = self.game;
        let (campaign, state) = (game.campaign.get()?, game.state.get()?);
        let whereabouts = [&state.current_location, &state.current_date_in_game];
        let whereabouts = whereabouts.into_iter().flatten().cloned().collect::<Vec<_>>().join(", ");
        let (info, setting) = ("get_campaign_info full true", game.setting.get()?.as_deref().unwrap_or_default());
        for (name, text, is_secret, call) in [
            ("Pitch", campaign.description.as_str(), false, info),
            ("Game master", campaign.dm_name.as_deref().unwrap_or_default(), false, info),
            ("Setting", setting, true, info),
            ("World notes", &campaign.world_notes, true, info),
            ("Game notes", &state.notes, true, "get_game_state"),
            ("Current location and date", &whereabouts, false, "get_game_state"),
        ] {
            if !text.is_empty() {
                self.part(Entry::new(Kind::Notes, name).with_text(text, is_secret).read_by(call), "");
            }
        }
        for handout in game.handouts.get()?.iter().rev() {
            let mut entry = Entry::new(Kind::Handout, handout.title.as_deref().unwrap_or("Untitled"));
            entry.is_secret = !handout.to.is_empty();
            self.part(entry.with_text(handout.text.as_deref().unwrap_or_default(), false), "");
        }
        Ok(())
    }

    /// The saved maps, with their rooms and those of the map without a name.
    pub(super) fn maps(&mut self) -> Result<()> {
        let (world, prefix) = (&self.game.world, self.prefix_of("maps"));
        let laid_out = world.laid_out_id()?;
        let mut maps = vec![(0, String::new())];
        for listed in world.saved_maps()? {
            let place = self.game.place_name(&listed)?.map(|place| format!("At {place}")).unwrap_or_default();
            self.part(Entry::new(Kind::Map, &listed.name).with_text(&place, false).read_by("get_map"), "");
            maps.push((listed.id, listed.name));
        }
        for (id, map) in maps {
            let key = format!("{prefix}{id}");
            let Some(json) = store::get_json(&key)? else { continue };
            if !self.may_read(Kind::Room, &json) || !self.query.is_in(&json) {
                continue;
            }
            for room in store::parse::<Rooms>(&key, &json)?.rooms {
                let mut entry = Entry::new(Kind::Room, &room.name).with_text(&room.notes, true);
                entry.is_secret = true;
                entry.detail = if map.is_empty() { String::new() } else { format!("on {map}") };
                if laid_out == Some(id) {
                    entry = entry.read_by(&format!("get_map at {}", argument(&room.name)));
                }
                self.part(entry, &map);
            }
        }
        Ok(())
    }

    /// The newest first.
    pub(super) fn sessions(&mut self) -> Result<()> {
        for entry in self.game.journal.sessions().backwards() {
            let (key, json) = entry?;
            if !self.may_read(Kind::Session, &json) {
                break;
            }
            // People know a session by its number.
            let (mut tally, note) = (self.tally(&json)?, store::parse::<SessionNote>(&key, &json)?);
            tally.add_other_name(self.query, &format!("Session {}", note.session_number));
            self.keep(Kind::Session, tally, || Source::Record(key));
        }
        Ok(())
    }

    pub(super) fn adventures(&mut self) -> Result<()> {
        let game = self.game;
        for adventure in game.adventures.all()? {
            let progress = format!("{} of {} scenes played", adventure.played.len(), adventure.scenes);
            let mut entry = Entry::new(Kind::Adventure, &adventure.title).read_by("get_scene");
            entry.detail = progress;
            self.part(entry, "");
        }
        for entry in store::scan(&self.prefix_of(SCENES)) {
            let (key, json) = entry?;
            if !self.may_read(Kind::Scene, &json) {
                break;
            }
            if self.query.is_in(&json) {
                self.keep(Kind::Scene, self.scene(&store::parse(&key, &json)?), || Source::Record(key));
            }
        }
        Ok(())
    }

    fn scene(&self, scene: &Scene) -> Tally {
        let mut tally = Tally::default();
        tally.add_name(self.query, &scene.title);
        for passage in &scene.passages {
            tally.add_text(self.query, &passage.text);
            tally.add_context(self.query.terms_in(match passage.kind {
                PassageKind::Secret => "secret",
                PassageKind::Treasure => "treasure loot tresor butin",
                PassageKind::Notes | PassageKind::ReadAloud | PassageKind::StatBlock => "",
            }));
        }
        tally
    }

    /// `context` has the words that are said of the entry, such as its holder's name.
    fn part(&mut self, entry: Entry, context: &str) {
        let mut tally = entry.tally(self.query);
        if !tally.is_empty() {
            tally.add_context(self.query.terms_in(context));
        }
        self.keep(entry.kind, tally, || Source::Part(Box::new(entry)));
    }

    pub(super) fn prefix_of(&self, collection: &str) -> String {
        format!("{}{collection}/", Game::prefix(&self.game.key))
    }
}

impl Entry {
    fn of_record(kind: Kind, record: &impl Serialize) -> Result<Self> {
        Self::of_json(kind, &serde_json::to_string(record)?)
    }
}

fn how_it_is_had(item: &Item, is_worn: bool) -> String {
    let what = if item.quantity == 1 { "it".to_owned() } else { item.quantity.to_string() };
    if is_worn { format!("has {what} equipped") } else { format!("carries {what}") }
}
