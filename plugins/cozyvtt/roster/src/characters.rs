//! The tools.

use cozyvtt::prelude::*;
use cozyvtt::socket::{Socket, Write};
use cozyvtt::{Refusal, System, release};
use serde_json::Map;

use crate::sheet;

const PATCH_KEYS: [&str; 3] = ["name", "data", "tokenImageUrl"];

/// List the campaign's members (userId, name, role), each with their characters' ids, names and hit points. Any member
/// may. For a whole sheet use character_get; monsters are in creature_search.
#[tool(read_only, idempotent)]
pub fn character_list(api: &Api) -> Result<Data> {
    api.get(&["characters"]).map(Data)
}

/// Read one character, with its whole sheet in data.character.data; the fields depend on the game system. For its owner
/// and the campaign's members.
#[tool(read_only, idempotent)]
pub fn character_get(
    api: &Api,
    /// Its name, or an id from character_list.
    character_id: String,
) -> Result<Data> {
    let character_id = Lookup::new(api).character_id(&character_id)?;
    api.send(api.request("GET", &["characters", &character_id])).map(Data)
}

/// Have the server check a saved sheet's shape against its game system. Owner only, and not for a flexible sheet. It
/// checks no game rule, and before CozyVTT 1.5 it passes everything, so trust its errors but not isValid.
#[tool(read_only, idempotent)]
pub fn character_validate(api: &Api, character_id: String) -> Result<Data> {
    let character_id = Lookup::new(api).character_id(&character_id)?;
    let reply = api.send(api.request("GET", &["characters", &character_id, "validate"]))?;
    let note = "Before CozyVTT 1.5.0, isValid true proves nothing, and the server does not tell its version.";
    Ok(Data(reply).and(json!({"validation_reliable": false, "validation_note": note})))
}

/// Create a character, owned by this account, and add it to the campaign's roster. DM or player. A repeat makes a second
/// one, even after a failure with data.created true. It puts no token on a map: token_add does.
#[tool]
pub fn character_create(
    api: &Api,
    #[arg(min = 1, max = 200)] name: String,
    /// The sheet, in the game system's fields: whole, or with from_template only those to set.
    data: Option<Map<String, Value>>,
    /// A token picture's asset id or address.
    #[arg(default = "")]
    token_image_url: String,
    /// Start from the game system's blank sheet, with data merged over it. Wanted unless you have a whole sheet.
    from_template: bool,
) -> Result<Data> {
    let mut data = data.map(Value::Object);
    if from_template {
        let mut blank = sheet::blank(api, &name)?;
        sheet::merge(&mut blank, data.unwrap_or_else(|| json!({})));
        data = Some(blank);
    }
    let picture = check::filled(Some(Lookup::new(api).picture("TOKEN", &token_image_url)?));
    let body =
        check::given(json!({"name": name, "campaignId": api.campaign_id, "data": data, "tokenImageUrl": picture}));
    let reply = api.send(api.request("POST", &["characters"]).json(&body)).map_err(|error| match error.status() {
        Some(400) if !from_template => error.and_say("To give only some fields, pass from_template true."),
        _ => error,
    })?;
    match assign(api, &reply["character"]["id"]) {
        Ok(()) => Ok(Data(reply).and(json!({"assigned": true}))),
        Err(error) => {
            let message = "The character was created, so do not create it again. It is not in the campaign: its owner \
                can add it in a browser, or character_delete removes it.";
            let data = json!({"created": true, "assigned": false, "character": reply["character"]});
            Err(Error::new(format!("{message} {error}")).with_data(data))
        }
    }
}

/// Change a character's sheet, name or picture; what you leave out stays. For its owner or the DM. Safe to repeat, and
/// after a 409 (someone saved meanwhile) read it again first. For damage and healing use token_hp_update.
#[tool(destructive, idempotent)]
pub fn character_update(
    api: &Api,
    character_id: String,
    /// Any of name, tokenImageUrl and data. Sheet fields go inside the inner data: {"data":{"level":3}}. Objects merge;
    /// a list replaces the whole list.
    data: Map<String, Value>,
) -> Result<Data> {
    if let Some(key) = data.keys().find(|key| !PATCH_KEYS.contains(&key.as_str())) {
        let key: String = key.chars().take(60).collect();
        refuse!(
            "data takes only name, tokenImageUrl and data. A sheet field goes inside: {{\"data\":{{\"{key}\":...}}}}."
        );
    }
    ensure!(!data.is_empty(), "data must have at least one of name, tokenImageUrl and data.");
    let lookup = Lookup::new(api);
    let character_id = lookup.character_id(&character_id)?;
    let (mut body, path) = (Value::Object(data), ["characters", &character_id]);
    if let Some(picture) = body["tokenImageUrl"].as_str() {
        body["tokenImageUrl"] = lookup.picture("TOKEN", picture)?.into();
    }
    ensure!(body.get("data").is_none_or(Value::is_object), "The inner data must be an object of sheet fields.");
    if body.get("data").is_some() || body.get("name").is_some() {
        match api.send(api.request("GET", &path)) {
            Ok(reply) => sheet::complete(&mut body, &reply["character"])?,
            // The save's own refusal says more, and without a sheet it can overwrite none.
            Err(error) if matches!(error.status(), Some(403 | 404)) && body.get("data").is_none() => {}
            Err(error) => return Err(error),
        }
    }
    api.send(api.request("PUT", &path).json(&body)).map(Data).map_err(|error| match error.status() {
        Some(409) => error.and_say("Nothing was saved. Read it with character_get, then send the change again."),
        _ => error,
    })
}

/// Delete a character and its sheet for good. Only its owner may, not even the DM. To take its token off a map use
/// token_delete instead. A repeat fails.
#[tool(destructive, idempotent)]
pub fn character_delete(api: &Api, character_id: String) -> Result<Data> {
    let character_id = Lookup::new(api).character_id_to_delete(&character_id)?;
    api.send(api.request("DELETE", &["characters", &character_id])).map(Data)
}

/// Mark one hit die as spent, in a 5e campaign. For the character's owner or the DM. It neither rolls nor heals: follow
/// it with dice_roll and token_hp_update. Every call spends one, so never resend a pending one.
#[tool(destructive)]
pub fn character_hitdice_spend(
    api: &Api,
    #[arg(min = 1)] character_id: String,
    /// Which entry of the sheet's hitDice list, from 0.
    index: u32,
) -> Result<Data> {
    check::not_blank("character_id", &character_id)?;
    let lookup = Lookup::new(api);
    let campaign = lookup.campaign()?;
    let system = campaign.system_name();
    ensure!(campaign.system() == System::FifthEdition, "Hit dice are for 5e, and this campaign is {system}.");
    ensure!(!release::lacks_route(api, "sessions")?, "{}", cozyvtt::TOO_OLD);
    let character_id = lookup.character_id(&character_id)?;
    let payload = json!({"characterId": character_id, "index": index});
    let pattern = json!({"characterId": character_id, "userId": api.user_id()});
    let write = Write::new("character.hitdice.spend", payload, "character.updated", pattern);
    Socket::ready()?.send(&write)?.report(json!({}))
}

/// Newer servers put a new character on the roster themselves.
fn assign(api: &Api, id: &Value) -> Result<()> {
    let Some(text) = id.as_str() else { refuse!("CozyVTT's reply did not give its id.") };
    let roster = api.get(&["characters"]).unwrap_or_default();
    let members = roster["roster"].as_array().into_iter().flatten();
    if !members.filter_map(|member| member["characters"].as_array()).flatten().any(|listed| listed["id"] == *id) {
        api.send(api.request("POST", &["characters", text, "assign"]).json(&json!({"campaignId": api.campaign_id})))?;
    }
    Ok(())
}
