//! The campaign itself.

use cozyvtt::prelude::*;
use cozyvtt::{Campaign, System, answer};
use tablehost_sdk::rest::{self, Request};

use crate::presence;

const EVIDENCE: &str = "Features follow from the game system. \"unknown\" ones need CozyVTT 1.4.0: their tools say so \
    if the server is older.";

/// Read the campaign: its name, status and game system, your account and role (DM, which 1.7 calls GM; PLAYER;
/// SPECTATOR), the current map's id and size, and which features apply. Call it first. Any member may.
#[tool(read_only, idempotent, presets("play"))]
pub fn campaign_get(
    api: &Api,
    /// Add the members, and who is online.
    online: bool,
) -> Result<Data> {
    let health = Request::new(cozyvtt::NAME, "GET", &["health"]);
    let replies = rest::send_all(vec![health, api.in_campaign("GET", &[]), api.in_campaign("GET", &["maps"])]);
    let Ok([health, campaign, maps]) = <[_; 3]>::try_from(replies) else { refuse!("The host lost a reply.") };
    let campaign = Campaign::from_reply(api, answer(campaign)?)?;

    // Old servers answer /health with their web page.
    let health = answer(health).ok().filter(|detail| detail.get("_raw").is_none());
    let health = match health.map_or_else(|| api.send(api.request("GET", &["auth", "ping"])), Ok) {
        Ok(detail) => json!({"reachable": true, "detail": detail}),
        Err(error) => json!({"reachable": false, "detail": error.message()}),
    };
    let maps = answer(maps).unwrap_or_default();
    let current = maps["maps"].as_array().into_iter().flatten().find(|map| map["id"] == campaign.json["currentMapId"]);
    let (is_5e, owner) = (campaign.system() == System::FifthEdition, &campaign.json["ownerId"]);
    let data = Data(json!({
        "health": health,
        "campaign": pick(&campaign.json, &["id", "name", "status", "gameSystem", "currentMapId", "description", "ownerId"]),
        "role": campaign.role_name,
        "owner": {"id": owner, "is_me": owner == api.user_id()},
        "current_map": current.map(|map| pick(map, &["id", "name", "width", "height"])),
        "me": api.user,
        "features": {
            "srd_creature_library": is_5e,
            "homebrew_creature_library": true,
            "initiative_roll": campaign.rolls_initiative(),
            "documents": "unknown",
            "saved_rolls": "unknown",
            "dm_transfer": "unknown",
            "hitdice_spend": if is_5e { json!("unknown") } else { json!(false) },
        },
        "feature_evidence": EVIDENCE,
    }));
    if online {
        return Ok(data.and(presence::members(&Lookup::knowing(api, campaign))?));
    }
    Ok(data)
}

/// Hand the DM's seat to another member; the present DM becomes a player and loses every DM tool. For the DM, the
/// campaign's owner or an administrator. Only the new DM, the owner or an administrator can undo it, so ask first.
#[tool(destructive, presets("admin"))]
pub fn campaign_transfer_dm(
    api: &Api,
    /// The member's whole name, or a userId from character_list.
    #[arg(min = 1)]
    user_id: String,
) -> Result<Data> {
    if find::is_id(&user_id) {
        return api.write("PUT", &["dm"], &json!({"userId": user_id})).map(Data);
    }
    let members = Lookup::new(api).members()?;
    let member = find::exact_row("member", &user_id, &members)?;
    api.write("PUT", &["dm"], &json!({"userId": member["id"]})).map(Data)
}

fn pick(object: &Value, keys: &[&str]) -> Value {
    keys.iter().map(|key| (*key, object[key].clone())).collect()
}
