//! Moving, changing and removing tokens. Each change is saved through REST, then redrawn for the players.

use cozyvtt::Role;
use cozyvtt::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::hit_points::Change;
use crate::token_write::{MAX_TOKENS, TokenWrite};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Move {
    token_id: String,
    x: f64,
    y: f64,
}

#[derive(Deserialize, JsonSchema, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Disposition {
    Friendly,
    Neutral,
    Hostile,
}

/// Move a token to a square, on the players' screens at once. The DM may move any, a player only their own. Walls and
/// speed are not checked. Safe to repeat.
#[tool(destructive, idempotent, presets("play", "combat"))]
pub fn token_move(
    api: &Api,
    #[arg(default = "")] map_id: String,
    #[arg(default = "")] token_id: String,
    /// The square, from 0 at the left.
    x: Option<f64>,
    /// The square, from 0 at the bottom.
    y: Option<f64>,
    /// Several, in place of token_id, x and y.
    moves: Option<Vec<Move>>,
    /// Leave the whole map out of the result. Usually wanted.
    brief: bool,
) -> Result<Data> {
    let mut moves = moves.unwrap_or_default();
    match (token_id.is_empty(), x, y) {
        (false, Some(x), Some(y)) => moves.insert(0, Move { token_id, x, y }),
        (true, None, None) if !moves.is_empty() => {}
        _ => refuse!("Give token_id, x and y, or else moves."),
    }
    let wanted = several(String::new(), Some(moves.iter().map(|one| one.token_id.clone()).collect()))?;
    let board = Board::open(api, &map_id)?;
    let campaign = board.lookup.campaign()?;
    let role = campaign.role_name.as_str().unwrap_or("unknown");
    ensure!(campaign.role() != Role::Other, "Only the DM and players move tokens, and this account's role is {role}.");
    let write = |(id, to): (&String, &Move)| TokenWrite::update(id, json!({"position": position(to.x, to.y)}));
    let writes = board.ids(&wanted)?.iter().zip(&moves).map(write).collect();
    board.save(writes, brief)
}

/// Change a token: a monster's hit points, conditions, whether players see it, and more; what you leave out stays. It
/// shows on the players' screens at once. DM only. Safe to repeat, except with hp_delta. A character's hit points are on
/// its sheet: use token_hp_update. To move it use token_move.
#[tool(destructive, presets("combat"))]
pub fn token_update(
    api: &Api,
    #[arg(default = "")] map_id: String,
    #[arg(default = "")] token_id: String,
    /// Several, which each get the same change.
    token_ids: Option<Vec<String>>,
    /// Negative for damage, which takes temporary hit points first; positive heals, up to the maximum.
    hp_delta: Option<i64>,
    /// Sets the current hit points.
    #[arg(min = 0, max = 99_999)]
    hp: Option<i64>,
    #[arg(min = 1, max = 99_999)] hp_max: Option<i64>,
    #[arg(min = 0, max = 99_999)] hp_temp: Option<i64>,
    /// Whether players see its hit points.
    show_hp_bar: Option<bool>,
    /// The whole list, such as ["Prone"]. Empty clears it.
    #[arg(max = 50)]
    conditions: Option<Vec<Name>>,
    visible: Option<bool>,
    name: Option<NameOrEmpty>,
    /// The DM's notes. Empty clears them.
    notes: Option<String>,
    disposition: Option<Disposition>,
    /// Its width and height, in squares.
    #[arg(min = 1, max = 10)]
    size: Option<u32>,
    /// A token picture's asset id.
    image_url: Option<Line>,
    /// The player who may move it, or "nobody".
    controlled_by: Option<Line>,
) -> Result<Data> {
    let wanted = several(token_id, token_ids)?;
    let board = Board::open(api, &map_id)?;
    let picture = image_url.and_then(Line::non_empty).map(|picture| board.lookup.picture("TOKEN", &picture));
    let mut patch = check::given(json!({
        "showHpBar": show_hp_bar,
        "conditions": conditions,
        "visible": visible,
        "name": name.and_then(NameOrEmpty::non_empty),
        "notes": notes,
        "disposition": disposition,
        "size": size.map(|side| json!({"width": side, "height": side})),
        "imageUrl": picture.transpose()?,
    }));
    if let Some(player) = controlled_by.and_then(Line::non_empty) {
        let is_nobody = player.eq_ignore_ascii_case("nobody");
        patch["controlledBy"] = if is_nobody { Value::Null } else { board.lookup.member(&player)?["id"].take() };
    }
    let change = Change { delta: hp_delta, current: hp, max: hp_max, temp: hp_temp };
    if change == Change::default() {
        ensure!(patch != json!({}), "Give at least one thing to change.");
        let writes = board.ids(&wanted)?.iter().map(|id| TokenWrite::update(id, patch.clone())).collect();
        return board.save(writes, true);
    }
    let tokens = board.tokens()?;
    let write = |one: &String| {
        let token = find::row("token", one, &tokens)?;
        let Data(patch) = Data(patch.clone()).and(json!({"hp": change.applied_to(token)?}));
        Ok(TokenWrite::update(text(token, "id"), patch))
    };
    board.save(wanted.iter().map(write).collect::<Result<_>>()?, true)
}

/// Take a token off a map for good, on the players' screens at once. DM only. Its character's sheet stays, and so may
/// its place in the initiative: use initiative_manage remove. A repeat fails.
#[tool(destructive, idempotent, presets("play", "combat"))]
pub fn token_delete(
    api: &Api,
    #[arg(default = "")] map_id: String,
    #[arg(default = "")] token_id: String,
    /// Several.
    token_ids: Option<Vec<String>>,
) -> Result<Data> {
    let wanted = several(token_id, token_ids)?;
    let board = Board::open(api, &map_id)?;
    if wanted.iter().all(|one| find::is_id(one)) {
        return board.save(wanted.iter().map(|id| TokenWrite::delete(id)).collect(), true);
    }
    let tokens = board.tokens()?;
    let write = |one: &String| Ok(TokenWrite::delete(text(find::exact_row("token", one, &tokens)?, "id")));
    board.save(wanted.iter().map(write).collect::<Result<_>>()?, true)
}

pub fn position(x: f64, y: f64) -> Value {
    json!({"x": check::number(x), "y": check::number(y)})
}

fn several(one: String, more: Option<Vec<String>>) -> Result<Vec<String>> {
    let all: Vec<String> = check::filled(Some(one)).into_iter().chain(more.into_iter().flatten()).collect();
    ensure!(!all.is_empty(), "Give token_id, or token_ids.");
    ensure!(all.len() <= MAX_TOKENS, "That is over {MAX_TOKENS} tokens. Give them in several calls.");
    Ok(all)
}
