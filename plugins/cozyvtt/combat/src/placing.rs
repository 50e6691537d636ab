//! New tokens: a plain one, a character's, or a library creature's.

use cozyvtt::prelude::*;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::board::Board;
use crate::creatures;
use crate::token_write::{MAX_TOKENS, TokenWrite};
use crate::tokens::position;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Square {
    x: f64,
    y: f64,
}

/// Put a new token on a map, on the players' screens at once; its id is data.token.id. DM only. A repeat adds a second.
/// For a monster from the library use token_place_creature.
#[tool(presets("play", "combat"))]
pub fn token_add(
    api: &Api,
    #[arg(default = "")] map_id: String,
    /// Else the character's.
    #[arg(default = "")]
    name: String,
    /// A token picture's asset id or address. Else the character's, or none.
    #[arg(default = "")]
    image_url: String,
    /// The square, from 0 at the left.
    x: f64,
    /// The square, from 0 at the bottom.
    y: f64,
    /// Makes it that character's token, which its player moves.
    #[arg(default = "")]
    character_id: String,
    /// In squares.
    #[arg(min = 1, max = 10, default = 1)]
    width: u32,
    #[arg(min = 1, max = 10, default = 1)] height: u32,
    /// token, or spirit for the spirit layer.
    #[arg(default = "token")]
    layer: String,
    /// False hides it from players.
    #[arg(default = true)]
    visible: bool,
    /// The player who may move it.
    controlled_by: Option<String>,
    /// Squares for numbered copies.
    more_at: Option<Vec<Square>>,
    /// Leave the whole map out of the result. Usually wanted.
    brief: bool,
) -> Result<Data> {
    let board = Board::open(api, &map_id)?;
    let mut token = json!({
        "name": name,
        "imageUrl": board.lookup.picture("TOKEN", &image_url)?,
        "size": {"width": width, "height": height},
        "layer": layer,
        "visible": visible,
    });
    if !character_id.is_empty() {
        give_to_character(&board.lookup, &mut token, &character_id)?;
    }
    if let Some(player) = check::filled(controlled_by) {
        token["controlledBy"] = board.lookup.member(&player)?["id"].take();
    }
    check::not_blank("name", text(&token, "name"))?;
    place(board, &token, Square { x, y }, more_at, brief)
}

/// Put a library creature on a map as a new token, on the players' screens at once; its id is data.token.id. DM only. A
/// repeat places another. It does not join the initiative: initiative_manage does that.
#[tool(presets("play", "combat"))]
pub fn token_place_creature(
    api: &Api,
    /// Its name, or an id from creature_search.
    creature_id: String,
    #[arg(default = "")] map_id: String,
    /// The square, from 0 at the left.
    x: f64,
    /// The square, from 0 at the bottom.
    y: f64,
    /// Bring its size, hit points and stat block. Wanted for a fight; without it the token is a bare 1x1.
    with_stats: bool,
    /// In place of the library's: Goblin 2.
    name: Option<NameOrEmpty>,
    /// False hides it from players.
    #[arg(default = true)]
    visible: bool,
    /// Squares for numbered copies.
    more_at: Option<Vec<Square>>,
    /// Leave the whole map out of the result. Usually wanted.
    brief: bool,
) -> Result<Data> {
    let creature = creatures::read(api, &creature_id)?;
    let mut pictures = ["imageUrl", "tokenImageUrl", "image"].into_iter().filter_map(|key| creature[key].as_str());
    let token = Data(json!({
        "name": name.and_then(NameOrEmpty::non_empty).map_or_else(|| creature["name"].clone(), Value::from),
        "imageUrl": pictures.find(|picture| !picture.is_empty()).unwrap_or_default(),
        "size": {"width": 1, "height": 1},
        "layer": "token",
        "visible": visible,
    }));
    let Data(token) = if with_stats { token.and(stats(&creature)) } else { token };
    place(Board::open(api, &map_id)?, &token, Square { x, y }, more_at, brief)
}

fn give_to_character(lookup: &Lookup<'_>, token: &mut Value, wanted: &str) -> Result<()> {
    let character = lookup.character(wanted)?;
    (token["characterId"], token["type"]) = (character["id"].clone(), "player".into());
    for (field, own) in [("name", "name"), ("imageUrl", "tokenImageUrl")] {
        if token[field] == "" {
            token[field] = text(character, own).into();
        }
    }
    // From 1.5 only a player can be named, and the DM moves every token anyway.
    if lookup.members()?.iter().any(|member| member["id"] == character["userId"] && member["role"] == "PLAYER") {
        token["controlledBy"] = character["userId"].clone();
    }
    Ok(())
}

/// Several are numbered, on from the highest number that the map has for that name.
fn place(board: Board<'_>, token: &Value, first: Square, more: Option<Vec<Square>>, brief: bool) -> Result<Data> {
    let squares: Vec<Square> = [first].into_iter().chain(more.into_iter().flatten()).collect();
    ensure!(squares.len() <= MAX_TOKENS, "That is over {MAX_TOKENS} tokens. Place them in several calls.");
    let at = |square: &Square| Data(token.clone()).and(json!({"position": position(square.x, square.y)}));
    if let [only] = &squares[..] {
        return board.save(vec![TokenWrite::add(at(only).0)], brief);
    }
    let name = text(token, "name");
    let number_of = |other: &Value| text(other, "name").strip_prefix(name)?.strip_prefix(' ')?.parse::<u32>().ok();
    let highest = u64::from(board.tokens()?.iter().filter_map(number_of).max().unwrap_or(0));
    let numbered = squares.iter().zip(highest + 1..).map(|(square, number)| {
        let Data(copy) = at(square).and(json!({"name": format!("{name} {number}")}));
        TokenWrite::add(copy)
    });
    board.save(numbered.collect(), brief)
}

fn stats(creature: &Value) -> Value {
    let block = &creature["statBlock"];
    let maximum = [&block["hpMax"], &block["hp"], &block["hp"]["max"]].into_iter().find_map(Value::as_u64);
    check::given(json!({
        "size": creature["size"],
        "hp": maximum.filter(|max| *max > 0).map(|max| json!({"current": max, "max": max, "temp": 0})),
        "statBlock": block,
        "type": "npc",
        "disposition": creature["disposition"],
        "displayMode": creature["displayMode"],
        "creatureTemplateId": creature["id"],
    }))
}
