//! Maps, and the pictures that maps and tokens show.

use cozyvtt::assets::{self, Scope};
use cozyvtt::prelude::*;
use cozyvtt::socket::Socket;
use cozyvtt::{Campaign, redraw};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{fog, stored_map};

const PICTURES: [(&str, &str); 5] =
    [("png", "image/png"), ("jpg", "image/jpeg"), ("jpeg", "image/jpeg"), ("webp", "image/webp"), ("gif", "image/gif")];

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "UPPERCASE")]
pub enum Picture {
    Map,
    Token,
}

/// List the campaign's maps with their ids and sizes, but no tokens; map_get, where offered, has those. Any member may,
/// though players may get only the current map.
#[tool(read_only, idempotent, presets("play"))]
pub fn map_list(api: &Api) -> Result<Data> {
    api.get(&["maps"]).map(Data)
}

/// Read one map: its tokens (ids, positions, hit points, conditions), doors and revealed fog. This is where token and
/// door ids come from. Any member may; players get only what they can see. A door's ends are corners of squares.
#[tool(read_only, idempotent, presets("combat"))]
pub fn map_get(
    api: &Api,
    /// Leave it out for the current map.
    map_id: Option<String>,
    /// Add stat blocks, walls, lights and annotations.
    full: bool,
) -> Result<Data> {
    let map_id = match check::filled(map_id) {
        Some(id) => id,
        None => match Campaign::read(api)?.current_map() {
            Some(id) => id.to_owned(),
            None => refuse!("There is no current map. Give a map_id from map_list."),
        },
    };
    let mut reply = stored_map::read(api, &map_id)?;
    let extra = json!({"doors": stored_map::doors(&reply["map"]), "fog": fog::summary(&reply["map"]["fogData"])});
    let left_out: &[&str] = if full { &["fogData"] } else { &["fogData", "wallSegments", "lights", "annotations"] };
    if let Value::Object(map) = &mut reply["map"] {
        map.retain(|key, _| !left_out.contains(&key.as_str()));
        if !full && let Some(Value::Array(tokens)) = map.get_mut("tokens") {
            for token in tokens.iter_mut().filter_map(Value::as_object_mut) {
                token.shift_remove("statBlock");
            }
        }
    }
    Ok(Data(reply).and(extra))
}

/// Add a map from a picture that is already on the server. DM only. Players stay where they are until map_switch. A
/// repeat makes a second map.
#[tool(presets("play"))]
pub fn map_create(
    api: &Api,
    name: String,
    /// The picture's asset id, as from image_upload, or another map's imageUrl.
    #[arg(min = 1)]
    image_url: String,
    /// In squares.
    #[arg(min = 1)]
    width: u32,
    /// In squares.
    #[arg(min = 1)]
    height: u32,
    /// Pixels to a square.
    #[arg(min = 1, default = 50)]
    grid_size: u32,
    /// A second picture, for the spirit layer.
    spirit_layer_url: Option<String>,
) -> Result<Data> {
    check::not_blank("name", &name)?;
    let body = json!({
        "name": name,
        "imageUrl": image_url,
        "width": width,
        "height": height,
        "gridSize": grid_size,
        "spiritLayerUrl": spirit_layer_url,
    });
    api.write("POST", &["maps"], &check::given(body)).map(Data)
}

/// Make a map the current one and take every player's screen to it. DM only. Safe to repeat, which also redraws it. If
/// it fails with data.persisted true, the switch is saved and players see it when they reload.
#[tool(destructive, idempotent, presets("play"))]
pub fn map_switch(
    api: &Api,
    /// From map_list.
    map_id: String,
) -> Result<Data> {
    let response = api.write("PUT", &["maps", &map_id, "set-current"], &json!({}))?;
    let saved = json!({"persisted": true, "response": response, "broadcast_pending": false});
    let outcome = Socket::ready().and_then(|socket| socket.send(&redraw::map_change(&map_id)));
    match outcome.and_then(|outcome| outcome.report(json!({}))) {
        Ok(Data(mut outcome)) => {
            outcome.get_mut("result").map(fog::shorten_in);
            let mut receipt = outcome.clone();
            receipt.as_object_mut().map(|receipt| receipt.shift_remove("result"));
            let broadcast = json!({"broadcast_pending": outcome["status"] == "pending", "broadcast": receipt});
            Ok(Data(outcome).and(saved).and(broadcast))
        }
        Err(error) => {
            let Data(data) = Data(error.data().cloned().unwrap_or_else(|| json!({"confirmed": false}))).and(saved);
            let message = format!("The switch is saved, but players must reload, or you can call this again. {error}");
            Err(Error::new(message).with_data(data))
        }
    }
}

/// Delete a map with its tokens, walls and fog, for good. DM only, and never the current map: use map_switch first. Its
/// picture stays. A repeat answers 404.
#[tool(destructive, idempotent, presets("play"))]
pub fn map_delete(
    api: &Api,
    /// From map_list.
    map_id: String,
) -> Result<Data> {
    api.delete(&["maps", &map_id]).map(Data)
}

/// Upload a PNG, JPEG or WebP picture (a GIF too, for a token) from this computer. Use data.asset.id as image_url in
/// map_create, token_add or token_update. A campaign's map needs the DM. A repeat uploads a second copy. For a handout
/// use document_upload.
#[tool]
pub fn image_upload(
    api: &Api,
    /// A file in a folder that the user granted with --files.
    file_path: String,
    r#type: Picture,
    /// Else the file's name.
    name: Option<String>,
    /// Who can use it: this account, the campaign or the whole server.
    #[arg(default = "CAMPAIGN")]
    scope: Scope,
) -> Result<Data> {
    let (kind, types) = match r#type {
        Picture::Map => ("MAP", &PICTURES[..4]),
        Picture::Token => ("TOKEN", &PICTURES[..]),
    };
    let mut fields = assets::scope_fields(api, Some(scope), None);
    fields.push(("name", check::filled(name)));
    assets::upload(api, kind, &file_path, types, fields).map(Data)
}
