//! Tokens on a map. Each change is saved through REST, then redrawn for the players.

use cozyvtt::prelude::*;
use cozyvtt::{Campaign, Role, redraw};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::hit_points::Change;

/// The server sends the whole map back. With a large fog that is more than a result can hold.
const MAX_MAP_BYTES: usize = 256 << 10;

#[derive(Deserialize, JsonSchema, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Disposition {
    Friendly,
    Neutral,
    Hostile,
}

/// Put a new token on a map, on the players' screens at once; its id is data.token.id. DM only. A repeat adds a second.
/// For a monster from the library use token_place_creature.
#[tool(presets("play", "combat"))]
pub fn token_add(
    api: &Api,
    map_id: String,
    name: String,
    /// A token picture's asset id or address. Empty for none.
    image_url: String,
    /// The square, from 0 at the left.
    x: f64,
    /// The square, from 0 at the bottom.
    y: f64,
    /// Links it to that character's sheet and hit points.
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
    /// The userId of the player who may move it.
    controlled_by: Option<String>,
    /// Leave the whole map out of the result. Usually wanted.
    brief: bool,
) -> Result<Data> {
    let token = json!({
        "name": name,
        "imageUrl": image_url,
        "position": position(x, y),
        "size": {"width": width, "height": height},
        "layer": layer,
        "visible": visible,
        "characterId": check::filled(Some(character_id)),
        "controlledBy": controlled_by,
    });
    add(api, &map_id, token, brief)
}

/// Move a token to a square, on the players' screens at once. The DM may move any, a player only their own. Walls and
/// speed are not checked. Safe to repeat.
#[tool(destructive, idempotent, presets("play", "combat"))]
pub fn token_move(
    api: &Api,
    map_id: String,
    token_id: String,
    /// The square, from 0 at the left.
    x: f64,
    /// The square, from 0 at the bottom.
    y: f64,
    /// Leave the whole map out of the result. Usually wanted.
    brief: bool,
) -> Result<Data> {
    let campaign = Campaign::read(api)?;
    let role = campaign.role_name.as_str().unwrap_or("unknown");
    ensure!(campaign.role() != Role::Other, "Only the DM and players move tokens, and this account's role is {role}.");
    let reply = api.write("PUT", &["maps", &map_id, "tokens", &token_id], &json!({"position": position(x, y)}))?;
    let redrawn = redraw::after_change(api, &map_id, Some(&reply["token"]));
    Ok(shortened(reply, brief).and(redrawn))
}

/// Change a token: a monster's hit points, conditions, whether players see it, and more; what you leave out stays. It
/// shows on the players' screens at once. DM only. Safe to repeat, except with hp_delta. A character's hit points are on
/// its sheet: use token_hp_update. To move it use token_move.
#[tool(destructive, presets("combat"))]
pub fn token_update(
    api: &Api,
    map_id: String,
    /// From map_get.
    token_id: String,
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
    /// The userId of the player who may move it, or "nobody".
    controlled_by: Option<Line>,
) -> Result<Data> {
    let mut patch = check::given(json!({
        "showHpBar": show_hp_bar,
        "conditions": conditions,
        "visible": visible,
        "name": name.and_then(NameOrEmpty::non_empty),
        "notes": notes,
        "disposition": disposition,
        "size": size.map(|side| json!({"width": side, "height": side})),
        "imageUrl": image_url.and_then(Line::non_empty),
    }));
    if let Some(player) = controlled_by.and_then(Line::non_empty) {
        patch["controlledBy"] = json!(Some(player).filter(|player| !player.eq_ignore_ascii_case("nobody")));
    }
    let change = Change { delta: hp_delta, current: hp, max: hp_max, temp: hp_temp };
    if change != Change::default() {
        let map = api.get(&["maps", &map_id])?;
        let token = map["map"]["tokens"].as_array().into_iter().flatten().find(|token| token["id"] == token_id);
        let Some(token) = token else { refuse!("This map has no token with that id. map_get lists its tokens.") };
        patch["hp"] = change.applied_to(token)?;
    }
    ensure!(patch != json!({}), "Give at least one thing to change.");
    let reply = api.write("PUT", &["maps", &map_id, "tokens", &token_id], &patch)?;
    Ok(shortened(reply, true).and(redraw::after_change(api, &map_id, None)))
}

/// Take a token off a map for good, on the players' screens at once. DM only. Its character's sheet stays, and so may
/// its place in the initiative: use initiative_manage remove. A repeat answers 404.
#[tool(destructive, idempotent, presets("play", "combat"))]
pub fn token_delete(api: &Api, map_id: String, token_id: String) -> Result<Data> {
    let reply = api.delete(&["maps", &map_id, "tokens", &token_id])?;
    Ok(Data(reply).and(redraw::after_change(api, &map_id, None)))
}

pub fn add(api: &Api, map_id: &str, token: Value, brief: bool) -> Result<Data> {
    let reply = api.write("POST", &["maps", map_id, "tokens"], &check::given(token))?;
    Ok(shortened(reply, brief).and(redraw::after_change(api, map_id, None)))
}

pub fn position(x: f64, y: f64) -> Value {
    json!({"x": check::number(x), "y": check::number(y)})
}

fn shortened(mut reply: Value, brief: bool) -> Data {
    if let Value::Object(fields) = &mut reply {
        fields.retain(|key, map| key != "map" || (!brief && map.to_string().len() <= MAX_MAP_BYTES));
    }
    Data(reply)
}
