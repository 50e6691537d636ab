//! What people look at: the live pages and the chat's widgets, and which view each audience gets.
//!
//! The host makes a view again whenever a key that it read changes, so each reads only what it shows. None may read the
//! clock, since the pages are declared timeless.

mod backstage;
pub mod controls;
pub mod entries;
mod html;
mod lists;
pub mod pictures;
pub mod players;
mod rolls;
pub mod widgets;

use serde_json::Value;
use tablehost_sdk::pages::{Audience, Pages};
use tablehost_sdk::prelude::*;
use tablehost_sdk::{Widget, links};

use crate::campaigns::library::Library;
use crate::compendium::french;
use crate::game::{Game, log};
use crate::model::Character;
use crate::views;

const SEAT_NAMES: &str = "seat_names";
const FRENCH_NAMES: &str = "french_names";
const HANDOVER_MARK: &str = "\nhanded over ";
/// One action can roll several times.
const ROLLS_SHOWN: usize = 12;

pub const PAGES: Pages = Pages::new(view)
    .table(
        html::TABLE,
        &[
            "party",
            "seating",
            "journal",
            "dice",
            "combat",
            "story",
            "join",
            "portraits",
            "backdrop",
            "shown",
            FRENCH_NAMES,
        ],
    )
    .player(
        html::PLAYER,
        &[
            "party",
            "seating",
            "journal",
            "dice",
            "combat",
            "story",
            "me",
            "explanations",
            "controls",
            "preparation",
            "portraits",
            "backdrop",
            "handouts",
            FRENCH_NAMES,
        ],
        seats,
    )
    .game_master(
        html::GAME_MASTER,
        &[
            "party",
            "seating",
            "journal",
            "dice",
            "combat",
            "story",
            "join",
            "backstage",
            "world",
            "sheets",
            "explanations",
            "notebook",
            "desk",
            "activity",
            "portraits",
            "backdrop",
            "gallery",
            FRENCH_NAMES,
        ],
    )
    .seat_names(SEAT_NAMES)
    .unlogged(&["get_screen_data", "find", "read_entry", "preview"])
    .timeless();

pub const WIDGETS: &[Widget] = &[
    Widget::new("dice", html::DICE, &["roll_dice"]),
    Widget::new("party", html::PARTY, &["get_game_state"]),
    Widget::new("character", html::CHARACTER, &["get_character"]),
    Widget::new("seating", html::SEATING, &["seat_players"]),
    Widget::new("join", html::JOIN, &["show_join_codes"]),
    Widget::new("combat", html::COMBAT, &["start_combat", "set_battlefield"]),
];

fn view(name: &str, audience: &Audience) -> Result<Value> {
    // It reads no key, so the host makes it once.
    if name == FRENCH_NAMES {
        return Ok(french::names_view());
    }
    let game = shown_game()?;
    let view = match (name, &game) {
        ("dice", _) => recent_rolls(game.as_ref(), ROLLS_SHOWN, *audience == Audience::GameMaster)?,
        (SEAT_NAMES, None) => json!({}),
        (SEAT_NAMES, Some(game)) => seat_names(game)?,
        (_, None) => json!({"error": "noCampaign"}),
        (_, Some(game)) => view_of(game, name, audience)?,
    };
    if let Some(game) = game {
        game.world.check()?;
    }
    Ok(view)
}

fn view_of(game: &Game, name: &str, audience: &Audience) -> Result<Value> {
    let is_game_master = *audience == Audience::GameMaster;
    match (name, audience) {
        ("party", _) if is_game_master => views::party(game),
        ("party", _) => players::party(game),
        ("seating", _) => views::seating(game),
        ("join", _) => join(game),
        ("journal", _) if is_game_master => backstage::journal(game),
        ("journal", _) => players::journal(game),
        ("combat", _) if is_game_master => views::combat(game),
        ("combat", _) => players::fight(game),
        ("story", _) => log::story(game),
        ("explanations", _) if is_game_master => views::explanations::of_sheets(game, &game.party()?),
        ("portraits", _) => pictures::portraits(game, is_game_master),
        ("backdrop", _) => pictures::backdrop(game, is_game_master),
        ("shown", _) => pictures::shown(game),
        ("gallery", _) if is_game_master => pictures::gallery(game),
        ("backstage", _) if is_game_master => backstage::plans(game),
        ("world", _) if is_game_master => backstage::world(game),
        ("sheets", _) if is_game_master => backstage::sheets(game),
        ("notebook", _) if is_game_master => backstage::notebook(game),
        ("desk", _) if is_game_master => backstage::desk(game),
        (_, Audience::Player(seat)) => match character_of(game, seat)? {
            Some(character) => own_view(game, name, &character),
            None => Ok(json!({"error": "noCampaign"})),
        },
        _ => refuse!("There is no view {name} for this audience."),
    }
}

/// A view that is one player's alone.
fn own_view(game: &Game, name: &str, character: &str) -> Result<Value> {
    match name {
        "me" => players::character(game, game.characters.get(character)?),
        "explanations" => views::explanations::of_sheets(game, &[game.characters.get(character)?]),
        "controls" => controls::controls(game, character),
        "preparation" => controls::preparation(game, character),
        "handouts" => pictures::handouts(game, character),
        _ => refuse!("There is no view {name} for this audience."),
    }
}

fn recent_rolls(game: Option<&Game>, limit: usize, with_secret: bool) -> Result<Value> {
    Ok(json!({"rolls": rolls::recent(game, limit, with_secret)?}))
}

/// The pages belong to no session. They show the campaign that was last loaded or changed.
fn shown_game() -> Result<Option<Game>> {
    Ok(Library::open()?.campaigns.first().map(|latest| Game::for_view(&latest.key)))
}

fn seats() -> Result<Vec<String>> {
    let Some(game) = shown_game()? else { return Ok(Vec::new()) };
    game.roster()?.iter().map(|member| seat(&game, &member.id, &member.handed_over_at)).collect()
}

fn seat_names(game: &Game) -> Result<Value> {
    let entry = |sheet: &Character| {
        Ok((seat(game, &sheet.id, &sheet.handed_over_at)?, json!({"name": sheet.name, "player": sheet.player()})))
    };
    game.party()?.into_iter().map(entry).collect()
}

/// Until it passes to another player, it is named as dndkit names it, so that dndkit's links go on working.
fn seat(game: &Game, character: &str, handed_over_at: &str) -> Result<String> {
    let seat = format!("{}/{character}", game.campaign.get()?.id);
    Ok(if handed_over_at.is_empty() { seat } else { format!("{seat}{HANDOVER_MARK}{handed_over_at}") })
}

/// The id of a seat's character. None if the seat is another campaign's.
pub fn character_of(game: &Game, seat: &str) -> Result<Option<String>> {
    let rest = seat.strip_prefix(&game.campaign.get()?.id).and_then(|rest| rest.strip_prefix('/'));
    Ok(rest.and_then(|rest| rest.split(HANDOVER_MARK).next()).map(str::to_owned))
}

/// The players' links, as far as the host lets this audience have them.
pub fn join(game: &Game) -> Result<Value> {
    let Some(served) = links::served() else { return Ok(json!({"off": true, "reachable": false, "players": []})) };
    let entry = |sheet: &Character| {
        let link = links::link(&seat(game, &sheet.id, &sheet.handed_over_at).ok()?)?;
        Some(json!({"name": sheet.name, "player": sheet.player_name, "url": link.url, "qr": link.qr}))
    };
    let party = game.party()?;
    let players: Vec<Value> = party.iter().copied().filter_map(entry).collect();
    let shown = players.len() == party.len();
    Ok(json!({"reachable": served.reachable, "shown": shown, "asked": served.asked, "players": players}))
}
