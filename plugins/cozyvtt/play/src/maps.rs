//! Maps, and the pictures that maps and tokens show.

use cozyvtt::assets::{self, Scope};
use cozyvtt::prelude::*;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{doors, fog};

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
#[tool(read_only, idempotent, presets("play", "5e-cozyvtt"))]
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
    let lookup = Lookup::new(api);
    let mut reply = lookup.read_map(&lookup.map_id(&map_id.unwrap_or_default())?)?;
    let extra = json!({"doors": doors::in_squares(&reply["map"]), "fog": fog::summary(&reply["map"]["fogData"])});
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
    let lookup = Lookup::new(api);
    let body = json!({
        "name": name,
        "imageUrl": lookup.picture("MAP", &image_url)?,
        "width": width,
        "height": height,
        "gridSize": grid_size,
        "spiritLayerUrl": spirit_layer_url.map(|picture| lookup.picture("MAP", &picture)).transpose()?,
    });
    api.write("POST", &["maps"], &check::given(body)).map(Data)
}

/// Delete a map with its tokens, walls and fog, for good. DM only, and never the current map: use map_switch first. Its
/// picture stays. A repeat fails.
#[tool(destructive, idempotent, presets("play"))]
pub fn map_delete(api: &Api, map_id: String) -> Result<Data> {
    api.delete(&["maps", &Lookup::new(api).map_id_to_delete(&map_id)?]).map(Data)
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
