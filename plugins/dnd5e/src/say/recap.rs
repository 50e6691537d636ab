//! The recap: what a game master needs to take a campaign up again. Neither its length nor its cost grows with the
//! campaign, so it reads no list of NPCs, places, quests or encounters, and only so many records of each kind.

mod budget;
mod people;

use dnd5e_rules::world::Id;
use tablehost_sdk::{Result, names, store};

use super::{fight, party};
use crate::game::Game;
use crate::game::journal::number_of;
use crate::game::shortlists::{Headline, MAJOR_IMPORTANCE, Shortlists};
use crate::model::{Event, Quest, SessionNote};
use crate::text::{self, Lines, cut_to_bytes};
use budget::Section;
use people::Story;

/// With the answer's few fields, it stays under 16,000.
const MAX_BYTES: usize = 15_000;
/// Of one text: a setting or a summary, a pitch or notes, a description, and a name.
const LONG_BYTES: usize = 1_500;
const MEDIUM_BYTES: usize = 700;
const SHORT_BYTES: usize = 240;
const NAME_BYTES: usize = 120;

const SESSIONS: usize = 3;
const RECENT_EVENTS: usize = 10;
/// Of quests, of NPCs and of encounters.
const ENTRIES: usize = 12;
/// Of each importance. No more would fit, even by their titles alone.
const MAJOR_EVENTS: usize = 250;
/// The events with which the story began stay, even when there is no room for all of the major ones.
const FIRST_MAJOR_EVENTS: usize = 5;
/// The descriptions of all major events share so many bytes. Where that leaves too few for each, they go without.
const MAJOR_DESCRIPTIONS_BYTES: usize = 4_000;
const LEAST_DESCRIPTION_BYTES: usize = 50;
/// No more would fit.
const CHARACTERS: usize = 100;

pub fn of(game: &Game) -> Result<String> {
    let (lists, mut story) = (Shortlists::of(game)?, Story::default());
    let (recent, oldest_recent) = recent_events(game, &mut story)?;
    let sessions = sessions(game, &mut story)?;
    let mut sections = background(game)?;
    sections.extend([sessions, major_events(&lists, oldest_recent)?, recent, quests(game)?]);
    sections.extend([npcs(game, &lists, &story)?, encounters(&lists)?, present(game)?]);
    sections.extend(characters(game)?);
    let closing = format!(
        "The campaign holds {}. A text that ends in … is cut: lookup reads any NPC, location, quest or event whole, and \
         get_campaign_info the pitch, setting and world notes.",
        contents(game, &lists)?
    );
    Ok([budget::fit(sections, MAX_BYTES - closing.len() - 1), closing].join("\n"))
}

fn background(game: &Game) -> Result<Vec<Section>> {
    let (campaign, played) = (game.campaign.get()?, text::day(&game.updated.get()?.at));
    let name = cut_to_bytes(&campaign.name, SHORT_BYTES);
    let entries = [
        format!("{name}, by the {} rules, last played {played}.", game.edition()),
        labelled("Pitch", &campaign.description, MEDIUM_BYTES),
        labelled("Setting", game.setting.get()?.as_deref().unwrap_or_default(), LONG_BYTES),
        labelled("World notes (secret)", &campaign.world_notes, LONG_BYTES),
        labelled("Adventure (secret)", &game.adventures.whereabouts()?, MEDIUM_BYTES),
    ];
    // Every section's first entry fits, so each of these has its own.
    let alone = |entry| {
        let mut section = Section::new("", 1, "");
        section.add(entry);
        section
    };
    Ok(entries.into_iter().map(alone).collect())
}

fn sessions(game: &Game, story: &mut Story) -> Result<Section> {
    let mut section = Section::new("", 4, "get_sessions has the other session notes.");
    section.note_more(game.journal.counts()?.sessions() as usize > SESSIONS);
    for note in game.journal.sessions().backwards().values::<SessionNote>().take(SESSIONS) {
        let SessionNote { session_number, title, summary, notes, .. } = note?;
        let title = title.map(|title| format!(", {}", cut_to_bytes(&title, NAME_BYTES))).unwrap_or_default();
        let mut lines = Lines::new(labelled(&format!("Session {session_number}{title}"), &summary, LONG_BYTES));
        lines.add(labelled("  Notes", &notes, MEDIUM_BYTES));
        section.add_at(session_number, lines.text());
        story.texts.push(cut_to_bytes(&summary, 2 * LONG_BYTES));
    }
    Ok(section)
}

/// With the number of the oldest.
fn recent_events(game: &Game, story: &mut Story) -> Result<(Section, u32)> {
    let mut section = Section::new("Recent events, oldest first:", 3, "- get_events has the others.");
    section.note_more(game.journal.counts()?.events() as usize > RECENT_EVENTS);
    let mut oldest = 0;
    for entry in game.journal.events().backwards().take(RECENT_EVENTS) {
        let (key, json) = entry?;
        let event: Event = store::parse(&key, &json)?;
        oldest = number_of(&key);
        let line = event_line(&Headline::of(oldest, &event), SHORT_BYTES);
        if event.importance >= MAJOR_IMPORTANCE {
            section.add_ahead(oldest.into(), line);
        } else {
            section.add_at(oldest.into(), line);
        }
        story.texts.extend([&event.title, &event.description].map(|text| cut_to_bytes(text, LONG_BYTES)));
        story.names.extend(event.characters_involved.iter().take(ENTRIES).map(|name| cut_to_bytes(name, MEDIUM_BYTES)));
    }
    Ok((section, oldest))
}

/// Those before the recent ones. The more important have the room first, and among equals the first few and the latest.
fn major_events(lists: &Shortlists, oldest_recent: u32) -> Result<Section> {
    let rest = "- Some are left out: search finds any event, and get_events lists them all.";
    let (mut section, mut events) = (Section::new("Earlier major events, oldest first:", 8, rest), Vec::new());
    let importances = [MAJOR_IMPORTANCE + 1, MAJOR_IMPORTANCE];
    for importance in importances {
        events.extend(lists.oldest_events(importance, FIRST_MAJOR_EVENTS)?);
    }
    let first: Vec<u32> = events.iter().map(|event| event.number).collect();
    for importance in importances {
        let newest = lists.newest_events(importance, MAJOR_EVENTS)?;
        section.note_more(newest.len() == MAJOR_EVENTS);
        events.extend(newest.into_iter().filter(|event| !first.contains(&event.number)));
    }
    events.retain(|event| event.number < oldest_recent);
    let description_bytes = (MAJOR_DESCRIPTIONS_BYTES / events.len().max(1)).min(SHORT_BYTES);
    for event in &events {
        section.add_at(event.number.into(), event_line(event, description_bytes));
    }
    Ok(section)
}

fn event_line(event: &Headline, description_bytes: usize) -> String {
    let mut line = format!("- {}", cut_to_bytes(&event.title, NAME_BYTES));
    if event.secret {
        line += " (secret)";
    }
    if description_bytes >= LEAST_DESCRIPTION_BYTES && !event.description.is_empty() {
        line += &format!(": {}", cut_to_bytes(&event.description, description_bytes));
    }
    line
}

/// The newest.
fn quests(game: &Game) -> Result<Section> {
    let (active, mut section) =
        (game.quests.active()?, Section::new("Open quests:", 3, "- list_quests has the others."));
    section.note_more(active.shown.len() > ENTRIES);
    for (place, progress) in active.shown.iter().enumerate().rev().take(ENTRIES) {
        let quest: Quest = game.stored_entity("quests", &progress.id)?;
        let open = quest.objectives.iter().filter(|one| !quest.completed_objectives.contains(one));
        let mut about = Lines::default();
        about.add(cut_to_bytes(&quest.description, SHORT_BYTES));
        about.add(labelled("from", quest.giver.as_deref().unwrap_or_default(), NAME_BYTES));
        about.add(labelled("still to do", &names::list(&open.collect::<Vec<_>>()), SHORT_BYTES));
        let title = cut_to_bytes(&quest.title, NAME_BYTES);
        section
            .add_at(place as i64, format!("- {title} ({}/{}): {}", progress.done, progress.total, about.0.join("; ")));
    }
    Ok(section)
}

fn npcs(game: &Game, lists: &Shortlists, story: &Story) -> Result<Section> {
    let mut section = Section::new("NPCs here or lately met:", 3, "- There are more: search or list_npcs finds them.");
    let people = people::near(game, lists, story, ENTRIES + 1)?;
    section.note_more(people.len() > ENTRIES);
    for npc in people.iter().take(ENTRIES) {
        let mut about = Lines::default();
        npc.occupation.iter().chain(&npc.location).for_each(|text| about.add(cut_to_bytes(text, NAME_BYTES)));
        about.0.extend(npc.attitude.map(|attitude| attitude.to_string()));
        about.add(labelled("secret", npc.bio.as_deref().unwrap_or_default(), SHORT_BYTES));
        about.add(labelled("notes", &npc.notes, SHORT_BYTES));
        section.add(format!("- {}: {}", cut_to_bytes(&npc.name, NAME_BYTES), about.clauses()));
    }
    Ok(section)
}

fn encounters(lists: &Shortlists) -> Result<Section> {
    let mut section = Section::new("Planned encounters:", 1, "- list_encounters has the others.");
    let mut planned = lists.planned_encounters(ENTRIES + 1)?;
    section.note_more(planned.len() > ENTRIES);
    planned.sort_unstable();
    planned.iter().take(ENTRIES).for_each(|name| section.add(format!("- {}", cut_to_bytes(name, NAME_BYTES))));
    Ok(section)
}

/// Where the party is, what it has, and who is at the table.
fn present(game: &Game) -> Result<Section> {
    let (state, view) = (game.state.get()?, game.view()?);
    let mut now = Lines::new(format!("Now: session {}", state.current_session));
    now.add(labelled("Location", state.current_location.as_deref().unwrap_or_default(), NAME_BYTES));
    now.add(labelled("Date", state.current_date_in_game.as_deref().unwrap_or_default(), NAME_BYTES));
    now.add(labelled("Funds", &state.party_funds, NAME_BYTES));
    if view.world.fight.is_open() {
        now.add(cut_to_bytes(&format!("In a fight. {}", fight::who_acts(view.world)), MEDIUM_BYTES));
    }
    let mut section = Section::new("", 4, "get_game_state has the rest of this, with any fight's order and map.");
    section.add(now.text());
    let mut parts: Vec<(&str, String)> = party::seating(game)?.lines().map(|line| ("", line.to_owned())).collect();
    parts.extend([("Loot: ", party::loot(&state.party_loot)), ("Notes: ", state.notes.clone())]);
    parts.push(("", fight::order(view)));
    for (label, text) in parts.into_iter().filter(|(_, text)| !text.is_empty()) {
        // A cut must not fall inside the braces that mark a secret.
        if text.len() <= LONG_BYTES || !text.contains('{') {
            section.add(format!("{label}{}", cut_to_bytes(&text, LONG_BYTES)));
        }
        section.note_more(text.len() > LONG_BYTES);
    }
    section.note_more(view.world.ground.map.is_some());
    Ok(section)
}

/// How each is, and what each has in reserve. Those at the table have the room first.
fn characters(game: &Game) -> Result<[Section; 2]> {
    let (state, view, mut sheets) = (game.state.get()?, game.view()?, game.party()?);
    let mut lines = Section::new("The party:", 5, "- list_characters has the others.");
    let mut reserves = Section::new("In reserve:", 2, "- get_character has the others'.");
    lines.note_more(sheets.len() > CHARACTERS);
    let absent: Vec<_> = sheets.extract_if(.., |sheet| !state.is_present(sheet)).collect();
    for sheet in sheets.into_iter().chain(absent).take(CHARACTERS) {
        let name = cut_to_bytes(&sheet.name, NAME_BYTES);
        let (summary, vitals) = (party::summary(sheet), party::vitals(view, &Id::from(&*sheet.id)));
        lines.add(format!("- {name}, {}: {}", cut_to_bytes(&summary, NAME_BYTES), cut_to_bytes(&vitals, SHORT_BYTES)));
        reserves.add(labelled(&format!("- {name}"), &party::reserves(view, sheet), MEDIUM_BYTES));
    }
    Ok([lines, reserves])
}

fn contents(game: &Game, lists: &Shortlists) -> Result<String> {
    let count = |collection: &str| lists.overview.counts.get(collection).copied().unwrap_or_default();
    super::counted(game, ["npcs", "locations", "quests", "monsters", "encounters"].map(count))
}

/// `Label: text`, or nothing without a text.
fn labelled(label: &str, text: &str, max_bytes: usize) -> String {
    if text.is_empty() { String::new() } else { format!("{label}: {}", cut_to_bytes(text, max_bytes)) }
}
