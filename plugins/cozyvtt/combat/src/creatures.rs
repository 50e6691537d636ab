//! The creature library.

use cozyvtt::prelude::*;
use cozyvtt::{Campaign, System};

use crate::tokens;

const MAX_PAGE: i64 = 100;

/// Find monsters and NPCs in the creature library, with their stat blocks and the ids that token_place_creature takes.
/// For the DM. The SRD's are offered only in a 5e campaign. Player characters are in character_list.
#[tool(read_only, idempotent, presets("play", "combat"))]
pub fn creature_search(
    api: &Api,
    /// Part of a name.
    #[arg(default = "")]
    search: String,
    /// srd, custom, or empty for all.
    #[arg(default = "")]
    source: String,
    /// A challenge rating: 1/4, 5.
    #[arg(default = "")]
    cr: String,
    /// At most 100.
    #[arg(default = 20)]
    limit: i64,
    #[arg(default = 0)] offset: i64,
) -> Result<Data> {
    let mut source = if source.trim().is_empty() { "" } else { check::word("source", &source, &["srd", "custom"])? };
    if source != "custom" {
        let campaign = Campaign::read(api)?;
        if campaign.system() != System::FifthEdition {
            let system = campaign.system_name();
            ensure!(source.is_empty(), "The SRD is for 5e, and this campaign is {system}. Leave source out.");
            source = "custom";
        }
    }
    let request = api.in_campaign("GET", &["creatures"]).query("limit", limit.min(MAX_PAGE)).query("offset", offset);
    let filters =
        [("search", &*search), ("source", source), ("cr", &cr)].into_iter().filter(|(_, text)| !text.is_empty());
    api.send(filters.fold(request, |request, (name, text)| request.query(name, text))).map(Data)
}

/// Put a library creature on a map as a new token, on the players' screens at once; its id is data.token.id. DM only. A
/// repeat places another. It does not join the initiative: initiative_manage does that.
#[tool(presets("play", "combat"))]
pub fn token_place_creature(
    api: &Api,
    /// From creature_search.
    creature_id: String,
    map_id: String,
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
    /// Leave the whole map out of the result. Usually wanted.
    brief: bool,
) -> Result<Data> {
    let reply = api.get(&["creatures", &creature_id])?;
    let creature = reply.get("creature").unwrap_or(&reply);
    let mut pictures = ["imageUrl", "tokenImageUrl", "image"].into_iter().filter_map(|key| creature[key].as_str());
    let token = Data(json!({
        "name": name.and_then(NameOrEmpty::non_empty).map_or_else(|| creature["name"].clone(), Value::from),
        "imageUrl": pictures.find(|picture| !picture.is_empty()).unwrap_or_default(),
        "position": tokens::position(x, y),
        "size": {"width": 1, "height": 1},
        "layer": "token",
        "visible": visible,
    }));
    let Data(token) = if with_stats { token.and(stats(creature)) } else { token };
    tokens::add(api, &map_id, token, brief)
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
