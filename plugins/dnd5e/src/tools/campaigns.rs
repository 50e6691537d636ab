//! Campaigns, and where the story stands.

use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use tablehost_sdk::files;
use tablehost_sdk::prelude::*;

use super::{Edits, editions, text};
use crate::campaigns::Pickups;
use crate::campaigns::library::{Library, Listed};
use crate::compendium::packs;
use crate::game::Game;
use crate::model::{self, Campaign, GameState, Word};
use crate::say::{self, fight, party};
use crate::screens::widgets::subject_of;
use crate::text::{self, Lines, Page};
use crate::views;

pub const TOOLS: &[Tool] = tools![
    list_campaigns,
    load_campaign,
    create_campaign,
    get_campaign_info,
    update_campaign,
    get_game_state,
    update_game_state,
];

pub const SETTINGS_FOLDER: &str = "settings";
const MAX_NAME_CHARS: i64 = 100;
const MAX_SETTING_BYTES: i64 = 200_000;
const BRIEF_SETTING_CHARS: usize = 1_500;
/// Room for the notes of most campaigns, and far less than a client passes to its model.
const BRIEF_NOTES_CHARS: usize = 20_000;
const BRIEF_PITCH_CHARS: usize = 300;

/// List the campaigns, latest first.
#[tool(read_only, idempotent)]
fn list_campaigns(#[arg(min = 0)] skip: Option<usize>) -> Result<tablehost_sdk::Answer> {
    let library = Library::open()?;
    let active = library.active()?.map(|listed| &listed.key);
    let page = Page::of("campaigns", library.campaigns.len(), skip, &mut |index| {
        let Listed { key, name, at } = &library.campaigns[index];
        let game = Game::at(key);
        let (characters, quests, session) =
            (game.characters.count()?, game.quests.count()?, game.state.get()?.current_session);
        let (used, is_active, rules) = (at.max(&game.updated.get()?.at), active == Some(key), game.edition());
        let line = format!(
            "{name}{}: {}, {}, session {session}, {rules} rules, last used {}. {}",
            if is_active { " (active)" } else { "" },
            text::count(characters, "character"),
            text::count(quests, "quest"),
            text::day(used),
            text::cut(&game.campaign.get()?.description, BRIEF_PITCH_CHARS).0,
        );
        Ok((
            line,
            json!({"name": name, "active": is_active, "rules": rules, "characters": characters, "quests": quests, "session": session, "last_used": used}),
        ))
    })?;
    let mut notes = Lines(Pickups::open()?.notices());
    if library.campaigns.is_empty() {
        notes.0.push("Start one with create_campaign.".to_owned());
    }
    // The host also calls this, to tell a person what an import would replace.
    Ok(notes.0.iter().fold(page, |page, note| page.and_say(note)))
}

/// Make a campaign active. An unknown name lists them.
#[tool(idempotent, also_read_only, presets("5e-play", "5e-cozyvtt"))]
fn load_campaign(name: Name) -> Result<Answer> {
    let mut library = Library::open()?;
    if let Some(problem) = Pickups::open()?.problem_with(&name)
        && !library.has_name(&name)
    {
        refuse!("{problem}");
    }
    let Listed { key, name, .. } = library.find(&name)?.clone();
    library.activate(&key)?;
    Ok(Answer::new(format!("{name} is the active campaign. recap, or get_game_state, says where it stands."))
        .with("name", name))
}

/// Start another campaign and make it active.
#[tool(presets("5e-cozyvtt"))]
fn create_campaign(
    #[arg(max = MAX_NAME_CHARS)] name: Name,
    /// The pitch, which players may see.
    description: String,
    dm_name: Option<NameOrEmpty>,
    /// The world, for the game master.
    #[arg(max = MAX_SETTING_BYTES)]
    setting: Option<String>,
    /// Or a text file in the data folder's settings/.
    setting_file: Option<Line>,
    /// Ask the group. Default: 2014.
    rules: Option<Word<Edition>>,
) -> Result<Answer> {
    let mut library = Library::open()?;
    library.check_free(&name)?;
    let (name, key, now) = (String::from(name), model::new_id(), model::now());
    let mut game = Game::at(&key);
    game.setting.set(text(setting_from(setting, setting_file)?));
    let edition = rules.map_or(Edition::default(), |Word(edition)| edition);
    game.rules.set(edition);
    game.packs.set(packs::take_waiting()?);
    game.state.set(GameState { campaign_name: name.clone(), ..GameState::default() });
    game.campaign.set(Campaign {
        id: key.clone(),
        name: name.clone(),
        description,
        dm_name: text(dm_name),
        created_at: now.clone(),
        ..Campaign::default()
    });
    game.save()?;
    library.add(Listed { key: key.clone(), name: name.clone(), at: now })?;
    library.activate(&key)?;
    Ok(Answer::new(format!(
        "{name} is created and active, by the {edition} rules. Next: create_character for each player."
    ))
    .with("name", name)
    .with("rules", edition))
}

/// Read the pitch, setting and world notes.
#[tool(read_only, idempotent)]
fn get_campaign_info(
    game: &Game,
    /// Never cut long texts.
    full: bool,
) -> Result<Answer> {
    let campaign = game.campaign.get()?;
    let setting = game.setting.get()?.as_deref().unwrap_or_default();
    let (setting, is_cut) = text::cut(setting, if full { usize::MAX } else { BRIEF_SETTING_CHARS });
    let mut lines = Lines::new(campaign.name.clone());
    lines.field("Rules", game.edition().word());
    lines.field("Pitch", &campaign.description);
    lines.optional("Game master", &campaign.dm_name);
    lines.field("It holds", &say::contents(game)?);
    lines.field("Setting", &setting);
    if is_cut {
        lines.0.push("The setting is cut. Call again with full for all of it.".to_owned());
    }
    let (notes, are_cut) = text::cut(&campaign.world_notes, if full { usize::MAX } else { BRIEF_NOTES_CHARS });
    lines.field("World notes", &notes);
    if are_cut {
        lines.0.push("The world notes are cut. Call again with full for all of them.".to_owned());
    }
    let fields = json!({"name": campaign.name, "description": campaign.description, "dm_name": campaign.dm_name, "rules": game.edition(), "setting_cut": is_cut});
    Ok(Answer::new(lines.text()).with_all(fields))
}

/// Set the active campaign's given fields.
#[tool(idempotent)]
fn update_campaign(
    game: &mut Game,
    #[arg(max = MAX_NAME_CHARS)] name: Option<Name>,
    description: Option<String>,
    dm_name: Option<NameOrEmpty>,
    #[arg(max = MAX_SETTING_BYTES)] setting: Option<String>,
    /// Or a text file in the data folder's settings/.
    setting_file: Option<Line>,
    /// The game master's secrets.
    #[arg(max = MAX_SETTING_BYTES)]
    world_notes: Option<String>,
    /// Moves it over, and says what changes.
    rules: Option<Word<Edition>>,
) -> Result<Answer> {
    let mut edits = Edits::default();
    if let Some(name) = edits.note("name", name) {
        let mut library = Library::open()?;
        library.check_new_name(&game.key, &name)?;
        game.state.get_mut()?.campaign_name = name.to_string();
        game.campaign.get_mut()?.name = name.into();
        library.follow_name(game)?;
    }
    if let Some(setting) = edits.note("setting", setting_from(setting, setting_file)?) {
        game.setting.set(text(Some(setting)));
    }
    let moved = edits.note("rules", rules).map(|Word(new)| editions::move_campaign(game, new)).transpose()?;
    let campaign = game.campaign.get_mut()?;
    edits.set("description", &mut campaign.description, description);
    edits.text("dm_name", &mut campaign.dm_name, dm_name);
    edits.set("world_notes", &mut campaign.world_notes, world_notes);
    let changed = edits.finish()?;
    let mut lines = Lines::new(format!("{}: updated {}.", campaign.name, changed.join(", ")));
    lines.0.extend(moved.into_iter().flatten());
    Ok(Answer::new(lines.text()).with("changed", changed))
}

/// Read the place, date, funds, party, quests, and any fight's order and squares.
#[tool(read_only, idempotent, presets("5e-play", "5e-cozyvtt"))]
pub fn get_game_state(game: &Game) -> Result<Answer> {
    let (state, view) = (game.state.get()?, game.view()?);
    let mut lines = Lines::new(format!(
        "{}, session {}, {} rules",
        game.campaign.get()?.name,
        state.current_session,
        game.edition()
    ));
    lines.optional("Location", &state.current_location);
    lines.optional("Date", &state.current_date_in_game);
    lines.field("Funds", &state.party_funds);
    lines.field("Loot", &party::loot(&state.party_loot));
    lines.0.extend(game.party()?.into_iter().map(|sheet| party::line(view, sheet)));
    let active = game.quests.active()?;
    let mut quests: Vec<String> =
        active.shown.iter().map(|quest| format!("{} ({}/{})", quest.title, quest.done, quest.total)).collect();
    if active.older > 0 {
        quests.push(format!("and {} older in list_quests", active.older));
    }
    lines.list("Active quests", &quests);
    lines.add(party::seating(game)?);
    lines.field("Notes", &state.notes);
    if let Some(acting) = view.world.fight.acting() {
        let name = fight::about(view.world, acting, view.world.name_in_fight(acting).to_owned());
        lines.add(format!("In a fight, round {}. It is {name}'s turn.", view.world.fight.round));
        lines.add(fight::order(view));
        if view.footprint(acting).is_some() {
            lines.add(format!("Movement left: {} ft", view.movement_left(acting)));
        }
        let mut distances = Lines::default();
        distances.list(&format!("From {name}"), &fight::distance_list(view, &fight::distances(view, acting)));
        lines.add(fight::about(view.world, acting, distances.text()));
    } else if view.world.fight.is_open() {
        lines.add(fight::who_acts(view.world));
    }
    lines.add(fight::grid(view));
    Ok(Answer::new(lines.text()).with_all(views::party(game)?).with("subject", subject_of(game)?))
}

/// Set the party's location, session, story date, funds or notes.
#[tool(idempotent, presets("5e-play", "5e-cozyvtt"))]
fn update_game_state(
    game: &mut Game,
    current_location: Option<NameOrEmpty>,
    #[arg(min = 1)] current_session: Option<i64>,
    current_date_in_game: Option<Line>,
    /// The new total: "42 gp". change_coins does sums.
    party_funds: Option<Line>,
    notes: Option<String>,
) -> Result<Answer> {
    let (state, mut edits) = (game.state.get_mut()?, Edits::default());
    edits.text("current_location", &mut state.current_location, current_location);
    edits.set("current_session", &mut state.current_session, current_session);
    edits.text("current_date_in_game", &mut state.current_date_in_game, current_date_in_game);
    edits.set("party_funds", &mut state.party_funds, party_funds);
    edits.set("notes", &mut state.notes, notes);
    let changed = edits.finish()?;
    let mut now = Lines::new(format!("Session {}", state.current_session));
    now.optional("location", &state.current_location);
    now.optional("date", &state.current_date_in_game);
    now.field("funds", &state.party_funds);
    Ok(Answer::new(format!("Updated {}. {}.", changed.join(", "), now.clauses())).with_all(json!({
        "changed": changed,
        "session": state.current_session,
        "location": state.current_location,
        "date": state.current_date_in_game,
        "funds": state.party_funds,
    })))
}

/// The setting that a call gives, as text or as a file.
fn setting_from(setting: Option<String>, file: Option<Line>) -> Result<Option<String>> {
    let Some(file) = text(file) else { return Ok(setting) };
    ensure!(text(setting).is_none(), "Give setting or setting_file, not both.");
    let is_text = |name: &str| [".md", ".txt"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending));
    let mut there = files::entries(SETTINGS_FOLDER)?;
    there.retain(|entry| is_text(&entry.name));
    let names: Vec<&str> = there.iter().map(|entry| entry.name.as_str()).collect();
    let listing =
        if names.is_empty() { "It holds none.".to_owned() } else { format!("It holds: {}.", names::list(&names)) };
    ensure!(is_text(&file), "setting_file takes the name of a .md or .txt file in settings/. {listing}");

    let entry = names::whole(&file, &names).map(|index| &there[index]);
    let size = entry.map_or(0, |entry| entry.size);
    ensure!(
        size <= MAX_SETTING_BYTES as u64,
        "{file} has {size} bytes, over the limit of {MAX_SETTING_BYTES}. Shorten it."
    );
    let content = files::read(SETTINGS_FOLDER, entry.map_or(&file, |entry| &entry.name));
    let content = content.map_err(|error| Error::new(format!("{error} {listing}")))?;
    let decoded = files::decode(&content).map_err(|error| Error::new(format!("{file}: {error}")))?;
    ensure!(!decoded.trim().is_empty(), "{file} is empty. To have no setting, give an empty setting instead.");
    Ok(Some(decoded.replace("\r\n", "\n").replace('\r', "\n").trim().to_owned()))
}
