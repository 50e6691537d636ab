//! What happens round the table: seats, dice, rule questions and the screens.

use dnd5e_rules::edition::Edition;
use schemars::JsonSchema;
use serde::Deserialize;
use tablehost_sdk::dice::{Dice, Mode};
use tablehost_sdk::prelude::*;
use tablehost_sdk::{State, links};

use crate::campaigns::library::Library;
use crate::compendium::{french, srd};
use crate::game::{Game, log};
use crate::model;
use crate::rules::reminders;
use crate::say::{party, tree};
use crate::screens::widgets::{self, Subject, subject_of};
use crate::screens::{self, players};
use crate::text::Lines;
use crate::views;

pub const TOOLS: &[Tool] = tools![seat_players, roll_dice, lookup_rule, show_join_codes, get_screen_data];

const MAX_SEATS: usize = 100;

keywords!(View { Dice = "dice", Combat = "combat", Party = "party", Character = "character", Seating = "seating", Join = "join", Fight = "fight", Story = "story", French = "french_names", Explanations = "explanations" });

#[derive(Deserialize, JsonSchema)]
struct Seat {
    player: Name,
    /// Their character, if new.
    character: Option<Line>,
}

/// Record or show who is at the table. Their characters share XP and join fights.
#[tool(also_read_only, presets("5e-play", "5e-cozyvtt"))]
fn seat_players(
    game: &mut Game,
    players: Option<Vec<Seat>>,
    leaving: Option<Vec<Name>>,
    /// Empty the table first.
    start_over: bool,
    /// Whether players may act by phone.
    phones_act: Option<bool>,
) -> Result<Answer> {
    let (players, leaving, mut handovers) =
        (players.unwrap_or_default(), leaving.unwrap_or_default(), Lines::default());
    let state = game.state.get_mut()?;
    if start_over || !players.is_empty() || !leaving.is_empty() {
        state.roll_call_at = Some(model::now());
    }
    state.players_present.retain(|_| !start_over);
    for Seat { player, character } in players {
        check_is_one_player(game, &player)?;
        let state = game.state.get_mut()?;
        let player = player.split_whitespace().collect::<Vec<_>>().join(" ");
        if state.seat_of(&player).is_none() {
            ensure!(
                state.players_present.len() < MAX_SEATS,
                "The table has {MAX_SEATS} seats. Give start_over to empty it."
            );
            state.players_present.push(player.clone());
        }
        if let Some(character) = character.and_then(Line::non_empty) {
            let id = game.characters.find(&character)?.id.clone();
            let sheet = game.sheet_mut(&id)?;
            if let Some(before) = sheet.player()
                && !sheet.is_played_by(&player)
            {
                handovers.add(format!("{} passes from {before} to {player}, and has a new link.", sheet.name));
            }
            sheet.hand_to(player);
        }
    }
    for player in leaving {
        check_is_one_player(game, &player)?;
        let state = game.state.get_mut()?;
        let Some(seat) = state.seat_of(&player) else {
            let seated = names::list(&state.players_present);
            refuse!("{player} is not seated. At the table: {}.", if seated.is_empty() { "nobody" } else { &seated })
        };
        state.players_present.remove(seat);
    }
    if let Some(may_act) = phones_act {
        game.set_phones_may_act(may_act)?;
    }
    if !game.phones_may_act()? {
        handovers.add("Players cannot act from their phones. They can still write to you.".to_owned());
    } else if phones_act.is_some() {
        handovers.add("Players can act from their phones.".to_owned());
    }
    handovers.0.insert(0, party::seating(game)?);
    Ok(Answer::new(handovers.text()).with_all(views::seating(game)?).with("subject", subject_of(game)?))
}

/// Refuses "Bao" where both Bảo and Báo play, unless someone sits under that very name.
fn check_is_one_player(game: &Game, text: &str) -> Result<()> {
    let seated = game.state.get()?.players_present.iter().map(String::as_str);
    let known: Vec<&str> = seated.chain(game.party()?.into_iter().filter_map(|sheet| sheet.player())).collect();
    names::check_one("player", text, &known)
}

/// Roll dice: "1d20+5", "2d6+1d4-1", "4d6kh3", "d%", "3d6!", "2d6ro<3", "(8d6)/2".
#[tool(read_only, presets("5e-play", "5e-cozyvtt"))]
fn roll_dice(
    #[arg(min = 1)] notation: String,
    /// For a single d20.
    advantage: bool,
    disadvantage: bool,
    /// Off the screens.
    secret: bool,
    label: Option<Line>,
) -> Result<Answer> {
    let dice = Dice::new(&notation).mode(Mode::of(advantage, disadvantage)).secret(secret);
    let label = label.and_then(Line::non_empty);
    let dice = label.as_deref().map_or(dice, |label| dice.label(label));
    // Dice need no campaign. With one, the tag keeps the roll off the screens of the others.
    let tag = Game::open().ok().map(|game| game.tag());
    let roll = tag.as_deref().map_or(dice, |tag| dice.tag(tag)).roll()?;
    let text = if secret { format!("Secret roll: {}", roll.reading) } else { roll.reading };
    let fields = json!({"total": roll.total, "notation": roll.notation, "mode": roll.mode, "secret": secret, "terms": roll.terms});
    Ok(Answer::new(text).with_all(fields))
}

/// Recall a rule, in English or French: a condition, cover, rests, falling.
#[tool(read_only, idempotent)]
pub fn lookup_rule(topic: Line) -> Result<Answer> {
    let edition = edition();
    let Some(found) = reminders::find(edition, &topic) else {
        if let Some(feature) = srd::feature(edition, &topic) {
            let rules = tree::feature_rules(&feature);
            let answer = Answer::new(format!("{}: {rules}", feature.name)).with("topic", feature.name);
            return Ok(answer.with("rules", edition));
        }
        refuse!("No one topic fits \"{topic}\". The topics: {}.", reminders::names(edition))
    };
    Ok(Answer::new(format!("{}: {}", found.name, found.reminder)).with("topic", found.name).with("rules", edition))
}

/// The active campaign's, or the default while there is none.
pub fn edition() -> Edition {
    <Game as tablehost_sdk::State>::open().map(|game| game.edition()).unwrap_or_default()
}

/// Put the players' QR codes on the table screen, and list the links.
#[tool(read_only, idempotent)]
fn show_join_codes(game: &Game) -> Result<Answer> {
    let Some(served) = links::served() else {
        refuse!(
            "The web pages are off. The user can set TABLEHOST_WEB_PORT, and for phones TABLEHOST_WEB_HOST=0.0.0.0, or on a shared host its operator --public-url."
        )
    };
    let shown = Library::open()?.campaigns.into_iter().next().filter(|shown| shown.key != game.key);
    if let Some(shown) = shown {
        refuse!("The pages show {}, which another session used last. Use load_campaign to show this one.", shown.name);
    }
    let mut join = screens::join(game)?;
    let mut lines = Lines::new(format!("The codes are on the table screen, {}, for five minutes.", served.table));
    for player in join["players"].as_array_mut().into_iter().flatten().filter_map(|player| player.as_object_mut()) {
        player.shift_remove("qr");
        let text = |key: &str| player[key].as_str().unwrap_or("no player");
        lines.add(format!("{} ({}): {}", text("name"), text("player"), text("url")));
    }
    let backstage = format!(
        "The game master's page, with every secret, opens only by its own link. To get it, run this where tablehost runs: {}",
        served.command
    );
    ensure!(lines.0.len() > 1, "There is no character with a link yet. Use create_character. {backstage}");
    if !served.reachable {
        lines.add("Phones cannot reach these: the server listens on this computer only. The user can set TABLEHOST_WEB_HOST=0.0.0.0.".to_owned());
    }
    lines.add(backstage);
    links::show();
    let fields = json!({"table": served.table, "reachable": served.reachable, "players": join["players"]});
    Ok(Answer::new(lines.text()).with_all(fields).with("subject", subject_of(game)?))
}

/// A screen's view as JSON. combat has secrets; fight and story are the players'. To play, use get_game_state.
#[tool(read_only, idempotent, presets("5e-play", "5e-cozyvtt"))]
fn get_screen_data(view: View, name: Option<Line>, subject: Option<Line>) -> Result<Answer> {
    let data = screen_data(view, name, subject)?;
    // Widgets poll this, and the model never sees what they get.
    Ok(Answer::new(data.to_string()).with_all(data))
}

/// A widget gives its subject, or an empty one if it has none yet. It is then told which to give from now on.
fn screen_data(view: View, name: Option<Line>, subject: Option<Line>) -> Result<serde_json::Value> {
    let text = subject.clone().and_then(Line::non_empty);
    // The dice and the French names need no campaign.
    let open = || Subject::open(text.as_deref());
    let mut data = match (view, name.and_then(Line::non_empty)) {
        (View::Dice, _) => return widgets::dice(),
        (View::French, _) => return Ok(french::names_view()),
        (View::Combat, _) => views::combat(&open()?.game)?,
        (View::Party, _) => players::party(&open()?.game)?,
        (View::Seating, _) => views::seating(&open()?.game)?,
        (View::Character, Some(name)) => {
            let game = open()?.game;
            players::character(&game, game.characters.find(&name)?)?
        }
        (View::Explanations, Some(name)) => {
            let game = open()?.game;
            views::explanations::of_sheets(&game, &[game.characters.find(&name)?])?
        }
        (View::Character | View::Explanations, None) => refuse!("The {view} view needs name."),
        (View::Join, _) => screens::join(&open()?.game)?,
        (View::Fight, _) => open()?.fight()?,
        (View::Story, _) => log::story(&open()?.game)?,
    };
    if subject.is_some() {
        data["subject"] = open()?.text()?.into();
    }
    Ok(data)
}
