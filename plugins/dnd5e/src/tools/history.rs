//! Going back: undoing calls, and coming back to a campaign.

use tablehost_sdk::prelude::*;

use crate::campaigns::history;
use crate::campaigns::library::Library;
use crate::game::{Game, LABEL_CHARS};
use crate::model::{EncounterStatus, QuestStatus, SessionNote};
use crate::say::{self, fight, party};
use crate::text::{self, Lines};
use crate::util::sorted_by;

pub const TOOLS: &[Tool] = tools![undo, redo, recap];

/// The host keeps at least this many.
const MAX_STEPS: i64 = 200;
/// These keep a recap to a few pages, however long the campaign is.
const RECAP_SESSIONS: usize = 3;
const RECAP_EVENTS: usize = 10;
const RECAP_EVENTS_WEIGHED: usize = 60;
const RECAP_ENTRIES: usize = 12;
const RECAP_LONG_CHARS: usize = 1_500;
const RECAP_SHORT_CHARS: usize = 240;
const MAJOR_IMPORTANCE: i64 = 4;

/// Take back the last changes, a whole call a step. A miss or check is a step; reads and refusals are not.
#[tool(destructive, presets("5e-play"))]
fn undo(#[arg(min = 1, max = MAX_STEPS, default = 1)] steps: i64) -> Result<Answer> {
    let mut library = Library::open()?;
    let key = library.require_active()?.key.clone();
    let (mut lines, mut undone) = (Lines::default(), Vec::new());
    for done in 0..steps {
        let Some(label) = history::undo(&key)? else {
            ensure!(done > 0, "There is nothing to undo in this campaign.");
            refuse!("Only {} can be undone. Give steps {done} or fewer.", text::count(done, "step"))
        };
        lines.field("Undone", &text::cut(&label, LABEL_CHARS).0);
        undone.push(label);
    }
    library.follow_name(&Game::at(&key))?;
    library.note_change(&key)?;
    Ok(with_turn(&key, lines)?.with("undone", undone))
}

/// Redo the last undone step, with the same dice, if nothing changed since.
#[tool(presets("5e-play"))]
fn redo() -> Result<Answer> {
    let mut library = Library::open()?;
    let key = library.require_active()?.key.clone();
    let Some(label) = history::redo(&key)? else {
        refuse!("There is nothing to redo: it follows undo, before any other change.")
    };
    library.follow_name(&Game::at(&key))?;
    library.note_change(&key)?;
    Ok(with_turn(&key, Lines::new(format!("Redone: {}", text::cut(&label, LABEL_CHARS).0)))?.with("redone", label))
}

fn with_turn(campaign: &str, mut lines: Lines) -> Result<Answer> {
    let game = Game::at(campaign);
    let world = game.world.get()?;
    lines.0.extend(world.fight.acting().map(|_| fight::who_acts(world)));
    Ok(Answer::new(lines.text()))
}

/// Begin a session with this: pitch, secrets, last sessions and events, open quests, who is near, planned fights, the
/// party.
#[tool(read_only, idempotent, presets("5e-play"))]
fn recap(game: &Game) -> Result<Answer> {
    let (campaign, state) = (game.campaign.get()?, game.state.get()?);
    let (long, short) =
        (|text: &str| text::cut(text, RECAP_LONG_CHARS).0, |text: &str| text::cut(text, RECAP_SHORT_CHARS).0);
    let played = text::day(&game.updated.get()?.at);
    let mut lines = Lines::new(format!("{}, by the {} rules, last played {played}.", campaign.name, game.edition()));
    lines.field("Pitch", &long(&campaign.description));
    lines.field("Setting", &long(game.setting.get()?.as_deref().unwrap_or_default()));
    lines.field("World notes (secret)", &long(&campaign.world_notes));

    let latest =
        game.journal.sessions().backwards().values().take(RECAP_SESSIONS).collect::<Result<Vec<SessionNote>>>()?;
    let mut story = String::new();
    for note in sorted_by(latest, |note| format!("{:020}", note.session_number)) {
        let title = note.title.map(|title| format!(", {title}")).unwrap_or_default();
        lines.field(&format!("Session {}{title}", note.session_number), &long(&note.summary));
        lines.field("  Notes", &long(&note.notes));
        story += &note.summary;
    }
    let mut events = Vec::new();
    for (age, number) in game.journal.search(None, "", RECAP_EVENTS_WEIGHED)?.into_iter().enumerate() {
        let event = game.journal.event(number)?;
        if events.len() < 2 * RECAP_EVENTS && (age < RECAP_EVENTS || event.importance >= MAJOR_IMPORTANCE) {
            story += &[&*event.title, &event.description, &event.characters_involved.join(" ")].join(" ");
            events.push(format!("- {}: {}", event.title, short(&event.description)));
        }
    }
    events.reverse();
    section(&mut lines, "Recent and major events, oldest first", events, usize::MAX);

    let active = game.quests.all()?.into_iter().filter(|quest| quest.status == QuestStatus::Active);
    let quests = active.map(|quest| {
        let open: Vec<&String> =
            quest.objectives.iter().filter(|one| !quest.completed_objectives.contains(one)).collect();
        let mut about = Lines::default();
        about.add(short(&quest.description));
        about.optional("from", &quest.giver);
        about.field("still to do", &short(&names::list(&open)));
        format!("- {}: {}", quest.title, about.0.join("; "))
    });
    section(&mut lines, "Open quests", quests.collect(), RECAP_ENTRIES);

    let (story, here) = (names::fold(&story), state.current_location.as_deref().unwrap_or_default());
    let mut people = Vec::new();
    for npc in game.npcs.all()? {
        let is_here = !here.is_empty() && npc.location.as_deref().is_some_and(|place| names::same(place, here));
        if is_here || story.contains(&names::fold(&npc.name)) {
            let mut about = Lines::default();
            about.0.extend(
                npc.occupation.iter().chain(&npc.location).cloned().chain(npc.attitude.map(|it| it.to_string())),
            );
            about.field("secret", &short(npc.bio.as_deref().unwrap_or_default()));
            about.field("notes", &short(&npc.notes));
            people.push(format!("- {}: {}", npc.name, about.clauses()));
        }
    }
    section(&mut lines, "NPCs here or lately met", people, RECAP_ENTRIES);
    let planned = game.encounters.all()?.into_iter().filter(|one| one.status == EncounterStatus::Planned);
    lines.field("Planned encounters", &names::list(&planned.map(|one| &one.name).collect::<Vec<_>>()));

    let now = super::campaigns::get_game_state(game)?;
    lines.add(format!("Now: {}", now.text()));
    let view = game.view()?;
    let reserves =
        game.party()?.into_iter().map(|sheet| (sheet, party::reserves(view, sheet))).filter(|(_, it)| !it.is_empty());
    section(
        &mut lines,
        "In reserve",
        reserves.map(|(sheet, it)| format!("- {}: {it}", sheet.name)).collect(),
        RECAP_ENTRIES,
    );
    lines.add(format!(
        "The campaign holds {}. lookup reads any NPC, location, quest or event whole.",
        say::contents(game)?
    ));
    Ok(Answer::new(lines.text()).with_all(crate::views::party(game)?))
}

fn section(lines: &mut Lines, heading: &str, entries: Vec<String>, most: usize) {
    if !entries.is_empty() {
        lines.0.push(format!("{heading}:"));
    }
    let more = entries.len().saturating_sub(most);
    lines.0.extend(entries.into_iter().take(most));
    if more > 0 {
        lines.0.push(format!("- and {more} more"));
    }
}
