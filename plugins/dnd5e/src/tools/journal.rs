//! The journal: a note for each session, and the events in between.

use tablehost_sdk::prelude::*;

use super::{Edits, text, texts};
use crate::game::Game;
use crate::model::{self, Event, EventType, SessionNote};
use crate::text::{self, Lines, Page};
use crate::util::sorted_by;

pub const TOOLS: &[Tool] =
    tools![add_event, get_events, update_event, add_session_note, get_sessions, update_session_note];

/// A page is full long before this many.
const MAX_EVENTS_SOUGHT: usize = 1_000;

/// Record an event in the journal.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn add_event(
    game: &mut Game,
    event_type: EventType,
    title: Name,
    description: String,
    /// Default: the current.
    #[arg(min = 1)]
    session_number: Option<i64>,
    characters_involved: Option<Vec<NameOrEmpty>>,
    location: Option<NameOrEmpty>,
    #[arg(min = 1, max = 5, default = 3)] importance: i64,
    tags: Option<Vec<Line>>,
    /// Keep it off the players' screens.
    secret: bool,
) -> Result<Answer> {
    let session = session_number.unwrap_or(game.state.get()?.current_session);
    let event = Event {
        id: model::new_id(),
        event_type,
        title: title.into(),
        description,
        timestamp: model::now(),
        session_number: Some(session),
        characters_involved: texts(characters_involved),
        location: text(location),
        tags: texts(tags),
        importance,
        secret,
        ..Event::default()
    };
    game.journal.add_event(&event)?;
    let answer = Answer::new(format!("Recorded in session {session}: {}.", event.title));
    Ok(answer.with_all(json!({"id": event.id, "title": event.title, "session_number": session})))
}

/// Read whole events, newest first.
#[tool(read_only, idempotent)]
pub fn get_events(
    game: &Game,
    #[arg(min = 1, default = 10)] limit: usize,
    event_type: Option<EventType>,
    /// Text in the title, description or a tag.
    search: Option<Line>,
    #[arg(min = 0)] skip: Option<usize>,
) -> Result<Answer> {
    let (skip, limit) = (skip.unwrap_or(0), limit.min(MAX_EVENTS_SOUGHT));
    let found = game.journal.search(event_type, search.as_deref().unwrap_or_default(), skip + limit + 1)?;
    let mut page = Page::default();
    for number in found.iter().skip(skip).take(limit) {
        if page.is_full() {
            break;
        }
        let Event {
            id,
            event_type,
            title,
            description,
            session_number,
            location,
            importance,
            characters_involved,
            tags,
            secret,
            automatic,
            ..
        } = game.journal.event(*number)?;
        let mut about = Lines::new(format!("{event_type}, importance {importance}"));
        about.0.extend(session_number.map(|number| format!("session {number}")));
        about.0.extend(location.iter().map(|place| format!("at {place}")));
        about.list("with", &characters_involved);
        about.list("tags", &tags);
        if secret {
            about.0.push("secret".to_owned());
        }
        let mut fields = json!({"id": id, "title": title, "event_type": event_type, "session_number": session_number, "importance": importance});
        if automatic {
            about.0.push("automatic".to_owned());
            fields["automatic"] = true.into();
        }
        page.add(format!("{title} ({}): {description}", about.clauses()), fields);
    }
    let next = Some(skip + page.entries.len()).filter(|next| *next < found.len());
    page.lines.0.extend(next.map(|next| format!("There are older ones: call again with skip {next}.")));
    if page.entries.is_empty() {
        page.lines.0.push("No event matches.".to_owned());
    }
    Ok(Answer::new(page.lines.text()).with("events", page.entries).with("next_skip", next))
}

/// Set an event's given fields.
#[tool(idempotent)]
fn update_event(
    game: &mut Game,
    title_or_id: Name,
    event_type: Option<EventType>,
    title: Option<Name>,
    description: Option<String>,
    #[arg(min = 1)] session_number: Option<i64>,
    characters_involved: Option<Vec<NameOrEmpty>>,
    location: Option<NameOrEmpty>,
    #[arg(min = 1, max = 5)] importance: Option<i64>,
    tags: Option<Vec<Line>>,
    /// False shows it to the players.
    secret: Option<bool>,
) -> Result<Answer> {
    let ((number, mut event), mut edits) = (game.journal.find_event(&title_or_id)?, Edits::default());
    edits.set("event_type", &mut event.event_type, event_type);
    edits.set("title", &mut event.title, title);
    edits.set("description", &mut event.description, description);
    edits.set("session_number", &mut event.session_number, session_number);
    edits.list("characters_involved", &mut event.characters_involved, characters_involved);
    edits.text("location", &mut event.location, location);
    edits.set("importance", &mut event.importance, importance);
    edits.list("tags", &mut event.tags, tags);
    edits.set("secret", &mut event.secret, secret);
    let changed = edits.finish()?;
    // It is the game master's now, so the table adds nothing more to it.
    (event.automatic, event.transfers, event.facts) = (false, Vec::new(), None);
    game.journal.replace_event(number, Some(&event))?;
    Ok(Answer::new(format!("{}: updated {}.", event.title, changed.join(", ")))
        .with("id", event.id)
        .with("changed", changed))
}

/// Sum up a session at its end. update_game_state's current_session starts the next.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn add_session_note(
    game: &mut Game,
    #[arg(min = 1)] session_number: i64,
    #[arg(min = 1)] summary: String,
    title: Option<NameOrEmpty>,
    events: Option<Vec<Line>>,
    characters_present: Option<Vec<NameOrEmpty>>,
    /// A record only: award_experience gives it.
    #[arg(min = 0)]
    experience_gained: Option<i64>,
    treasure_found: Option<Vec<Line>>,
    notes: Option<String>,
) -> Result<Answer> {
    let note = SessionNote {
        id: model::new_id(),
        session_number,
        date: model::now(),
        title: text(title),
        summary,
        events: texts(events),
        characters_present: texts(characters_present),
        experience_gained,
        treasure_found: texts(treasure_found),
        notes: notes.unwrap_or_default(),
        ..SessionNote::default()
    };
    game.journal.add_session(&note)?;
    Ok(Answer::new(format!("The note for session {session_number} is saved."))
        .with("id", note.id)
        .with("session_number", session_number))
}

/// Read whole session notes, by number, or the latest.
#[tool(read_only, idempotent)]
fn get_sessions(game: &Game, #[arg(min = 0)] skip: Option<usize>) -> Result<Answer> {
    let notes = game.journal.sessions().values().collect::<Result<Vec<SessionNote>>>()?;
    let notes = sorted_by(notes, |note| format!("{:020}", note.session_number));
    let (mut page, skip) = (Page::default(), skip.unwrap_or(0));
    for note in notes.iter().rev().skip(skip) {
        if page.is_full() {
            break;
        }
        page.add(
            session_text(note),
            json!({"id": note.id, "session_number": note.session_number, "title": note.title, "date": note.date}),
        );
    }
    let next = Some(skip + page.entries.len()).filter(|next| *next < notes.len());
    page.lines.0.extend(next.map(|next| format!("Earlier notes are cut: call again with skip {next}.")));
    if page.entries.is_empty() {
        page.lines.0.push("No session notes.".to_owned());
    }
    page.lines.0.reverse();
    page.entries.reverse();
    Ok(Answer::new(page.lines.text()).with("sessions", page.entries).with("next_skip", next))
}

/// Set a session note's given fields.
#[tool(idempotent)]
fn update_session_note(
    game: &mut Game,
    /// Its session number, title or id.
    note: Name,
    #[arg(min = 1)] session_number: Option<i64>,
    #[arg(min = 1)] summary: Option<String>,
    title: Option<NameOrEmpty>,
    events: Option<Vec<Line>>,
    characters_present: Option<Vec<NameOrEmpty>>,
    #[arg(min = 0)] experience_gained: Option<i64>,
    treasure_found: Option<Vec<Line>>,
    notes: Option<String>,
) -> Result<Answer> {
    let ((number, mut note), mut edits) = (game.journal.find_session(&note)?, Edits::default());
    edits.set("session_number", &mut note.session_number, session_number);
    edits.set("summary", &mut note.summary, summary);
    edits.set("title", &mut note.title, title.map(NameOrEmpty::non_empty));
    edits.list("events", &mut note.events, events);
    edits.list("characters_present", &mut note.characters_present, characters_present);
    edits.set("experience_gained", &mut note.experience_gained, experience_gained);
    edits.list("treasure_found", &mut note.treasure_found, treasure_found);
    edits.set("notes", &mut note.notes, notes);
    let changed = edits.finish()?;
    game.journal.replace_session(number, Some(&note))?;
    let answer = Answer::new(format!("The note for session {}: updated {}.", note.session_number, changed.join(", ")));
    Ok(answer.with("id", note.id).with("changed", changed))
}

fn session_text(note: &SessionNote) -> String {
    let title = note.title.as_ref().map(|title| format!(", {title}")).unwrap_or_default();
    let mut lines =
        Lines::new(format!("Session {}{title} ({}): {}", note.session_number, text::day(&note.date), note.summary));
    lines.list("  Events", &note.events);
    lines.list("  Present", &note.characters_present);
    lines.optional("  XP", &note.experience_gained.map(|xp| xp.to_string()));
    lines.list("  Treasure", &note.treasure_found);
    lines.field("  Notes", &note.notes);
    lines.text()
}
