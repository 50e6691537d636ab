//! Removing things, always in two steps, and bringing a campaign back.

use dnd5e_rules::intent::Intent;
use dnd5e_rules::world::Id;
use tablehost_sdk::prelude::*;
use tablehost_sdk::store::{Collection, Entity};

use crate::act::{self, Scene};
use crate::campaigns::library::{Library, Listed};

use crate::game::adventures::Adventures;
use crate::game::journal::Journal;
use crate::game::{Game, confirm};
use crate::model::ListedMap;
use crate::say;
use crate::text::{self, Page};

pub const TOOLS: &[Tool] = tools![delete_campaign, restore_campaign, remove_from_campaign];

keywords! {
    Kind {
        Character = "character", Npc = "npc", Location = "location", Quest = "quest", Monster = "monster",
        Encounter = "encounter", Event = "event", SessionNote = "session_note", Adventure = "adventure", Map = "map",
    }
}

/// Delete a campaign, restorably. The first call only gives a code: ask the players, then send it.
#[tool(destructive)]
fn delete_campaign(name: Name, confirmation_code: Option<Line>) -> Result<Answer> {
    let mut library = Library::open()?;
    let Listed { key, name, .. } = library.find(&name)?.clone();
    let consequence = format!("It would delete the campaign {name}, with {}.", say::contents(&Game::at(&key))?);
    if let Some(question) = confirm::ask(&key, confirmation_code, &consequence)? {
        return Ok(question.with("name", name));
    }
    library.delete(&key)?;

    let active = library.active()?.map(|listed| listed.name.as_str());
    let next = match active {
        Some(active) => format!("The active campaign is {active}."),
        None => "No campaign is active: use load_campaign or create_campaign.".to_owned(),
    };
    let answer = Answer::new(format!("{name} is deleted; restore_campaign brings it back. {next}"));
    Ok(answer.with_all(json!({"deleted": true, "name": name, "active": active})))
}

/// Bring back a deleted campaign, or list them.
#[tool]
fn restore_campaign(name: Option<Line>, #[arg(min = 0)] skip: Option<usize>) -> Result<Answer> {
    let Some(name) = name.and_then(Line::non_empty) else {
        let trash = Library::trash()?;
        return Page::of("deleted campaigns", trash.len(), skip, &mut |index| {
            let Listed { key, name, at } = &trash[index];
            let line = format!("{name}, deleted {}: {}", text::day(at), say::contents(&Game::at(key))?);
            Ok((line, json!({"name": name, "deleted_at": at})))
        });
    };
    let (mut library, deleted) = (Library::open()?, Library::take_from_trash(&name)?);
    let (mut game, name) = (Game::at(&deleted.key), library.free_name(&deleted.name));
    let mut text = format!("{} is back and active, with {}.", deleted.name, say::contents(&game)?);
    if name != deleted.name {
        name.clone_into(&mut game.campaign.get_mut()?.name);
        name.clone_into(&mut game.state.get_mut()?.campaign_name);
        game.save()?;
        store::forget(&Game::prefix(&game.key))?;
        text += &format!(" Another campaign has taken its name, so it is now {name}.");
    }
    library.add(Listed { name: name.clone(), ..deleted })?;
    library.activate(&game.key)?;
    Ok(Answer::new(text).with("name", name))
}

/// Remove something. The first call only gives a code: ask the players, then send it. A session note goes by its
/// number. In a fight use remove_combatant.
#[tool(destructive)]
fn remove_from_campaign(
    game: &mut Game,
    kind: Kind,
    name_or_id: Name,
    confirmation_code: Option<Line>,
) -> Result<Answer> {
    let key = game.key.clone();
    let in_use = if kind == Kind::Monster { uses_of(game, &name_or_id)? } else { String::new() };
    let mut journal = JournalPart(&mut game.journal, kind);
    let collection: &mut dyn Removable = match kind {
        Kind::Character => &mut game.characters,
        Kind::Npc => &mut game.npcs,
        Kind::Location => &mut game.locations,
        Kind::Quest => game.quests.all_mut(),
        Kind::Monster => &mut game.monsters,
        Kind::Encounter => &mut game.encounters,
        Kind::Adventure => &mut game.adventures,
        Kind::Event | Kind::SessionNote => &mut journal,
        Kind::Map => return remove_map(game, &name_or_id, confirmation_code),
    };
    let (id, name) = collection.identify(&name_or_id)?;
    let consequence = format!("It would remove the {kind} {name}.{in_use}");
    if let Some(question) = confirm::ask(&format!("{key}/{kind}/{id}"), confirmation_code, &consequence)? {
        return Ok(question.with("name", name));
    }
    collection.discard(&id)?;
    let (id, mut scene) = (Id::from(&*id), Scene::open(game)?);
    scene.lines.add(format!("The {kind} {name} is removed."));
    let world = scene.game.world.get()?;
    if matches!(kind, Kind::Character | Kind::Npc) && world.has(&id) {
        scene.resolve(Intent::Erase(id))?;
    }
    Ok(scene.finish().with("deleted", true).with("name", name))
}

pub fn remove_map(game: &mut Game, name: &str, confirmation_code: Option<Line>) -> Result<Answer> {
    let ListedMap { id, name, .. } = game.find_map(name)?;
    let consequence = format!("It would remove the map {name}, with what the party has seen of it.");
    if let Some(question) = confirm::ask(&format!("{}/map/{id}/{name:.40}", game.key), confirmation_code, &consequence)?
    {
        return Ok(question.with("name", name));
    }
    if game.world.get()?.ground.map.as_ref().is_some_and(|map| map.id == id) {
        act::resolve_quietly(game, Intent::PutMapAway)?;
    }
    game.world.remove_map(id)?;
    Ok(Answer::new(format!("The map {name} is removed.")).with("deleted", true).with("name", name))
}

/// A warning, if a fight or a plan needs this monster's stat block.
fn uses_of(game: &Game, text: &str) -> Result<String> {
    let name = &game.monsters.find(text)?.name;
    let fighters = game.world.get()?.creatures().filter(|creature| creature.block.as_ref() == Some(name));
    let plans =
        game.encounters.all()?.into_iter().filter(|plan| plan.monsters.iter().any(|group| group.monster == *name));
    let users: Vec<&String> = fighters.map(|fighter| &fighter.name).chain(plans.map(|plan| &plan.name)).collect();
    Ok(if users.is_empty() { String::new() } else { format!(" It is used by {}.", names::list(&users)) })
}

/// The journal's events, or its session notes.
struct JournalPart<'a>(&'a mut Journal, Kind);

impl Removable for JournalPart<'_> {
    fn identify(&self, text: &str) -> Result<(String, String)> {
        Ok(match self.1 {
            Kind::Event => {
                self.0.find_event(text).map(|(number, event)| (format!("{number}/{:.40}", event.id), event.title))?
            }
            _ => self
                .0
                .find_session(text)
                .map(|(number, note)| (format!("{number}/{:.40}", note.id), note.session_number.to_string()))?,
        })
    }

    fn discard(&mut self, id: &str) -> Result<()> {
        let number = id.split('/').next().and_then(|number| number.parse().ok());
        let number = number.ok_or_else(|| Error::new("That is no entry of the journal."))?;
        if self.1 == Kind::Event { self.0.replace_event(number, None) } else { self.0.replace_session(number, None) }
    }
}

impl Removable for Adventures {
    fn identify(&self, text: &str) -> Result<(String, String)> {
        self.find(text).map(|adventure| (adventure.title.clone(), adventure.title.clone()))
    }

    fn discard(&mut self, title: &str) -> Result<()> {
        self.remove(self.find(title)?.number)
    }
}

/// A collection of any kind.
trait Removable {
    /// The id and name of the one that a text means.
    fn identify(&self, text: &str) -> Result<(String, String)>;
    fn discard(&mut self, id: &str) -> Result<()>;
}

impl<T: Entity> Removable for Collection<T> {
    fn identify(&self, text: &str) -> Result<(String, String)> {
        self.find(text).map(|entity| (entity.id().to_owned(), entity.name().to_owned()))
    }

    fn discard(&mut self, id: &str) -> Result<()> {
        self.remove(id)
    }
}
