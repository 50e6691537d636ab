//! NPCs, locations and quests.

use dnd5e_rules::serial::Keyword;
use dnd5e_rules::world::Id;
use tablehost_sdk::prelude::*;

use super::{Edits, fields, text, texts, with_values};
use crate::game::Game;
use crate::model::{self, Attitude, Location, Npc, Pairs, Quest, QuestStatus, Unknown};
use crate::say;
use crate::text::{self, Lines, Page};
use crate::util::sorted_by;

pub const TOOLS: &[Tool] = tools![
    create_npc,
    get_npc,
    update_npc,
    list_npcs,
    create_location,
    get_location,
    update_location,
    list_locations,
    create_quest,
    get_quest,
    update_quest,
    list_quests,
];

const MAX_OBJECTIVES: usize = 1_000;

/// Record an NPC.
#[tool]
fn create_npc(
    game: &mut Game,
    name: Name,
    /// What anyone can see.
    description: Option<String>,
    /// Secrets and motives.
    bio: Option<String>,
    race: Option<Line>,
    occupation: Option<Line>,
    location: Option<NameOrEmpty>,
    attitude: Option<Attitude>,
    notes: Option<String>,
    /// A monster whose numbers it has, in fights or not.
    stat_block: Option<Line>,
) -> Result<Answer> {
    let npc = game.npcs.add(Npc {
        id: model::new_id(),
        name: name.into(),
        description: text(description),
        bio: text(bio),
        race: text(race),
        occupation: text(occupation),
        location: text(location),
        attitude,
        notes: notes.unwrap_or_default(),
        ..Npc::default()
    })?;
    let (answer, id) = (created("NPC", &npc.name, &npc.id), npc.id.clone());
    text(stat_block).iter().try_for_each(|block| give_stat_block(game, &id, block))?;
    Ok(answer)
}

fn give_stat_block(game: &mut Game, id: &str, block: &str) -> Result<()> {
    game.npcs.get_mut(id)?.stat_block = Some(game.embody(id, block)?);
    Ok(())
}

/// Read an NPC, secrets included.
#[tool(read_only, idempotent)]
pub fn get_npc(game: &Game, name_or_id: Name) -> Result<Answer> {
    let npc = game.npcs.find(&name_or_id)?;
    let mut lines = Lines::new(format!("{} (id {})", npc.name, npc.id));
    lines.optional("Race", &npc.race);
    lines.optional("Occupation", &npc.occupation);
    lines.optional("Location", &npc.location);
    lines.field("Attitude", npc.attitude.map_or("", Attitude::word));
    lines.field("Attitude as imported", as_imported(&npc.unknown, "attitude"));
    lines.optional("Description", &npc.description);
    lines.optional("Bio (secret)", &npc.bio);
    lines
        .list("Relationships", &npc.relationships.iter().map(|(who, how)| format!("{who}: {how}")).collect::<Vec<_>>());
    lines.optional("Stats", &npc.stats.as_ref().map(serde_json::to_string).transpose()?);
    if let Some(block) = &npc.stat_block {
        lines.field("Stat block", &format!("{block}, {}", say::party::vitals(game.view()?, &Id::from(&*npc.id))));
    }
    lines.field("Notes", &npc.notes);
    Ok(Answer::new(lines.text()).with_all(fields(npc)?))
}

/// Set an NPC's given fields.
#[tool(idempotent)]
fn update_npc(
    game: &mut Game,
    name_or_id: Name,
    name: Option<Name>,
    description: Option<String>,
    bio: Option<String>,
    race: Option<Line>,
    occupation: Option<Line>,
    location: Option<NameOrEmpty>,
    attitude: Option<Attitude>,
    notes: Option<String>,
    /// A monster whose numbers it takes, unhurt.
    stat_block: Option<Line>,
    /// All of them, each as "Ilse: sister".
    relationships: Option<Vec<NameOrEmpty>>,
) -> Result<Answer> {
    let id = game.npcs.find_id(&name_or_id)?;
    let mut edits = Edits::default();
    let followers = edits.note("name", name).map(|name| game.rename_npc(&id, &name)).transpose()?;
    edits.note("stat_block", text(stat_block)).iter().try_for_each(|block| give_stat_block(game, &id, block))?;
    let npc = game.npcs.get_mut(&id)?;
    edits.text("description", &mut npc.description, description);
    edits.text("bio", &mut npc.bio, bio);
    edits.text("race", &mut npc.race, race);
    edits.text("occupation", &mut npc.occupation, occupation);
    edits.text("location", &mut npc.location, location);
    edits.set("attitude", &mut npc.attitude, attitude);
    edits.set("notes", &mut npc.notes, notes);
    edits.set("relationships", &mut npc.relationships, relationships.map(read_relationships).transpose()?);
    updated(&npc.name, edits, &fields(npc)?, followers)
}

fn read_relationships(lines: Vec<NameOrEmpty>) -> Result<Pairs<String>> {
    let mut relationships = Pairs::default();
    for line in texts(Some(lines)) {
        let Some((who, how)) = line.split_once(':').filter(|(who, _)| !who.is_empty()) else {
            refuse!("\"{line:.80}\" is not a relationship. Write who and how, as in \"Ilse: sister\".")
        };
        ensure!(relationships.get(who.trim()).is_none(), "relationships has {who:.80} twice. Give one line for each.");
        relationships.set(who.trim(), how.trim().to_owned());
    }
    Ok(relationships)
}

/// List the NPCs and their places.
#[tool(read_only, idempotent)]
pub fn list_npcs(game: &Game, #[arg(min = 0)] skip: Option<usize>) -> Result<Answer> {
    let ids = by_name(game.npcs.ids()?, game.npcs.names()?);
    Page::of("NPCs", ids.len(), skip, &mut |index| {
        let Npc { name, location, .. } = game.npcs.get(ids[index])?;
        Ok((aside(name, location.as_deref().unwrap_or_default()), json!({"name": name, "location": location})))
    })
}

/// Record a place. update_game_state moves the party.
#[tool]
fn create_location(
    game: &mut Game,
    name: Name,
    /// Town, dungeon...
    location_type: Line,
    description: String,
    #[arg(min = 0)] population: Option<i64>,
    government: Option<Line>,
    notable_features: Option<Vec<Line>>,
    notes: Option<String>,
) -> Result<Answer> {
    let place = game.locations.add(Location {
        id: model::new_id(),
        name: name.into(),
        location_type: location_type.into(),
        description,
        population,
        government: text(government),
        notable_features: texts(notable_features),
        notes: notes.unwrap_or_default(),
        ..Location::default()
    })?;
    Ok(created("location", &place.name, &place.id))
}

/// Read a location.
#[tool(read_only, idempotent)]
pub fn get_location(game: &Game, name_or_id: Name) -> Result<Answer> {
    let place = game.locations.find(&name_or_id)?;
    let mut lines = Lines::new(format!("{} (id {})", place.name, place.id));
    lines.field("Type", &place.location_type);
    lines.field("Description", &place.description);
    lines.optional("Population", &place.population.map(|count| count.to_string()));
    lines.optional("Government", &place.government);
    lines.list("Features", &place.notable_features);
    lines.list("NPCs", &place.npcs);
    lines.list("Leads to", &place.connections);
    lines.field("Notes", &place.notes);
    Ok(Answer::new(lines.text()).with_all(fields(place)?))
}

/// Set a location's given fields.
#[tool(idempotent)]
fn update_location(
    game: &mut Game,
    name_or_id: Name,
    name: Option<Name>,
    location_type: Option<Line>,
    description: Option<String>,
    #[arg(min = 0)] population: Option<i64>,
    government: Option<Line>,
    notable_features: Option<Vec<Line>>,
    npcs: Option<Vec<NameOrEmpty>>,
    /// Where it leads.
    connections: Option<Vec<NameOrEmpty>>,
    notes: Option<String>,
) -> Result<Answer> {
    let id = game.locations.find_id(&name_or_id)?;
    let mut edits = Edits::default();
    let followers = edits.note("name", name).map(|name| game.rename_location(&id, &name)).transpose()?;
    let place = game.locations.get_mut(&id)?;
    edits.set("location_type", &mut place.location_type, location_type);
    edits.set("description", &mut place.description, description);
    edits.set("population", &mut place.population, population);
    edits.text("government", &mut place.government, government);
    edits.list("notable_features", &mut place.notable_features, notable_features);
    edits.list("npcs", &mut place.npcs, npcs);
    edits.list("connections", &mut place.connections, connections);
    edits.set("notes", &mut place.notes, notes);
    updated(&place.name, edits, &fields(place)?, followers)
}

/// List the locations.
#[tool(read_only, idempotent)]
pub fn list_locations(game: &Game, #[arg(min = 0)] skip: Option<usize>) -> Result<Answer> {
    let ids = by_name(game.locations.ids()?, game.locations.names()?);
    Page::of("locations", ids.len(), skip, &mut |index| {
        let Location { name, location_type, .. } = game.locations.get(ids[index])?;
        Ok((aside(name, location_type), json!({"name": name, "location_type": location_type})))
    })
}

/// Open a quest. Players may see all but its reward and notes.
#[tool]
fn create_quest(
    game: &mut Game,
    title: Name,
    description: String,
    giver: Option<NameOrEmpty>,
    objectives: Option<Vec<Line>>,
    reward: Option<Line>,
    notes: Option<String>,
) -> Result<Answer> {
    let quest = game.quests.add(Quest {
        id: model::new_id(),
        title: title.into(),
        description,
        giver: text(giver),
        objectives: texts(objectives),
        reward: text(reward),
        notes: notes.unwrap_or_default(),
        created_at: model::now(),
        ..Quest::default()
    })?;
    let answer = created("quest", &quest.title, &quest.id).with("objectives", quest.objectives.len());
    Ok(answer.and_say(&format!("It is active, with {}.", text::count(quest.objectives.len(), "objective"))))
}

/// Read a quest, with its objectives numbered.
#[tool(read_only, idempotent)]
pub fn get_quest(game: &Game, title_or_id: Name) -> Result<Answer> {
    let quest = game.quests.find(&title_or_id)?;
    let mut lines = Lines::new(format!("{} (id {}): {}", quest.title, quest.id, progress(quest)));
    lines.field("Status as imported", as_imported(&quest.unknown, "status"));
    lines.field("Description", &quest.description);
    lines.optional("Giver", &quest.giver);
    lines.0.extend(objective_lines(quest));
    lines.optional("Reward", &quest.reward);
    lines.field("Notes", &quest.notes);
    Ok(Answer::new(lines.text()).with_all(fields(quest)?))
}

/// Add or complete an objective, or edit a quest. Its status never changes by itself.
#[tool(idempotent)]
fn update_quest(
    game: &mut Game,
    title_or_id: Name,
    status: Option<QuestStatus>,
    /// Its number, or a part of its text.
    complete_objective: Option<Line>,
    add_objective: Option<Line>,
    /// The same, to reopen one.
    reopen_objective: Option<Line>,
    notes: Option<String>,
    title: Option<Name>,
    description: Option<String>,
    giver: Option<NameOrEmpty>,
    reward: Option<Line>,
    /// Replaces the list.
    objectives: Option<Vec<Line>>,
) -> Result<Answer> {
    let id = game.quests.find_id(&title_or_id)?;
    title.iter().try_for_each(|title| game.quests.check_free(title, &id))?;
    let (quest, mut edits, mut lines) = (game.quests.get_mut(&id)?, Edits::default(), Lines::default());
    edits.set("title", &mut quest.title, title);
    edits.set("description", &mut quest.description, description);
    edits.text("giver", &mut quest.giver, giver);
    edits.text("reward", &mut quest.reward, reward);
    let objectives = edits.note("objectives", objectives);
    let lists_objectives = objectives.is_some();
    if lists_objectives {
        replace_objectives(quest, texts(objectives))?;
    }
    if let Some(objective) = edits.note("add_objective", text(add_objective)) {
        if !quest.objectives.iter().any(|known| names::same(known, &objective)) {
            ensure!(quest.objectives.len() < MAX_OBJECTIVES, "A quest has at most {MAX_OBJECTIVES} objectives.");
            quest.objectives.push(objective.clone());
        }
        lines.field("Objective", &objective);
    }
    for (argument, given, is_done) in
        [("complete_objective", complete_objective, true), ("reopen_objective", reopen_objective, false)]
    {
        let Some(given) = edits.note(argument, text(given)) else { continue };
        let objective = find_objective(quest, &given)?.clone();
        lines.field(if is_done { "Done" } else { "Open again" }, &objective);
        if !is_done {
            quest.completed_objectives.retain(|done| *done != objective);
        } else if !quest.completed_objectives.contains(&objective) {
            quest.completed_objectives.push(objective);
        }
    }
    edits.set("status", &mut quest.status, status);
    edits.set("notes", &mut quest.notes, notes);
    let changed = edits.finish()?;
    lines.0.insert(0, format!("Updated {}: {}.", quest.title, progress(quest)));
    if lists_objectives {
        lines.0.extend(objective_lines(quest));
    }
    Ok(Answer::new(lines.text()).with_all(progress_fields(quest)).with("changed", changed))
}

/// An objective stays done if its text stays, or if a new text takes its place in a list as long as the old one.
fn replace_objectives(quest: &mut Quest, new: Vec<String>) -> Result<()> {
    ensure!(new.len() <= MAX_OBJECTIVES, "A quest has at most {MAX_OBJECTIVES} objectives.");
    let old = std::mem::replace(&mut quest.objectives, new);
    let (old_texts, new_texts) = (as_strs(&old), as_strs(&quest.objectives));
    let successor = |done: &String| {
        if let Some(kept) = names::whole(done, &new_texts) {
            return Some(new_texts[kept]);
        }
        let in_its_place = *new_texts.get(old.iter().position(|objective| objective == done)?)?;
        let is_reworded = old.len() == new_texts.len() && names::whole(in_its_place, &old_texts).is_none();
        if is_reworded { Some(in_its_place) } else { None }
    };
    let mut completed: Vec<String> = Vec::new();
    for done in quest.completed_objectives.iter().filter_map(successor) {
        if !completed.iter().any(|other| other == done) {
            completed.push(done.to_owned());
        }
    }
    quest.completed_objectives = completed;
    Ok(())
}

fn as_strs(texts: &[String]) -> Vec<&str> {
    texts.iter().map(String::as_str).collect()
}

/// List the quests with their progress.
#[tool(read_only, idempotent)]
pub fn list_quests(game: &Game, status: Option<QuestStatus>, #[arg(min = 0)] skip: Option<usize>) -> Result<Answer> {
    let mut quests = game.quests.all()?;
    quests.retain(|quest| status.is_none_or(|status| quest.status == status));
    Page::of("quests", quests.len(), skip, &mut |index| {
        Ok((format!("{}: {}", quests[index].title, progress(quests[index])), progress_fields(quests[index])))
    })
}

fn created(kind: &str, name: &str, id: &str) -> Answer {
    Answer::new(format!("Created the {kind} {name} (id {id}).")).with("id", id).with("name", name)
}

/// `followers` is what a new name was carried to.
fn updated(name: &str, edits: Edits, record: &serde_json::Value, followers: Option<Vec<String>>) -> Result<Answer> {
    let changed = edits.finish()?;
    let mut text = format!("Updated {name}: {}.", with_values(&changed, &|field| record[field].to_string()));
    if let Some(followers) = followers.filter(|followers| !followers.is_empty()) {
        text += &format!(" The new name is also in: {}.", names::list(&followers));
    }
    Ok(Answer::new(text).with("name", name).with("changed", changed))
}

/// The free text that an older save had where a keyword belongs.
fn as_imported<'a>(unknown: &'a Unknown, key: &str) -> &'a str {
    unknown.get(&model::set_aside(key)).and_then(serde_json::Value::as_str).unwrap_or_default()
}

fn by_name<'a>(ids: Vec<&'a str>, names: Vec<&str>) -> Vec<&'a str> {
    sorted_by(ids.into_iter().zip(names).collect(), |(_, name)| names::fold(name))
        .into_iter()
        .map(|(id, _)| id)
        .collect()
}

fn aside(name: &str, detail: &str) -> String {
    if detail.is_empty() { name.to_owned() } else { format!("{name} ({detail})") }
}

fn progress(quest: &Quest) -> String {
    format!("{}, {}/{} objectives done", quest.status, quest.completed_objectives.len(), quest.objectives.len())
}

fn progress_fields(quest: &Quest) -> serde_json::Value {
    json!({"title": quest.title, "status": quest.status, "done": quest.completed_objectives.len(), "total": quest.objectives.len()})
}

fn objective_lines(quest: &Quest) -> Vec<String> {
    let mark = |objective| if quest.completed_objectives.contains(objective) { " (done)" } else { "" };
    quest
        .objectives
        .iter()
        .zip(1..)
        .map(|(objective, number)| format!("{number}. {objective}{}", mark(objective)))
        .collect()
}

/// By number from 1, else by its whole text, else by a part that only one has.
fn find_objective<'a>(quest: &'a Quest, given: &str) -> Result<&'a String> {
    let wanted = names::fold(given);
    let numbered = wanted.parse::<usize>().ok().and_then(|number| quest.objectives.get(number.checked_sub(1)?));
    let all = as_strs(&quest.objectives);
    let whole = || names::whole(given, &all).map(|index| &quest.objectives[index]);
    let mut having = names::containing(given, &all);
    if having.is_empty() {
        // Unlike a part of a name, this one may be short, as a word of Chinese is.
        having = (0..all.len()).filter(|&index| names::fold(all[index]).contains(&wanted)).collect();
    }
    let part = || if let [only] = having[..] { Some(&quest.objectives[only]) } else { None };
    match numbered.or_else(whole).or_else(part) {
        Some(objective) => Ok(objective),
        None if quest.objectives.is_empty() => refuse!("{} has no objectives. Give add_objective.", quest.title),
        None => refuse!(
            "\"{given}\" is no one objective of {}. Give its number: {}.",
            quest.title,
            names::list(&objective_lines(quest))
        ),
    }
}
