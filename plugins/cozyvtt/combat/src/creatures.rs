//! The creature library.

use cozyvtt::prelude::*;
use cozyvtt::{Campaign, System};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Map;

use crate::tokens::Disposition;

const MAX_PAGE: i64 = 100;
const ABILITIES: [&str; 6] = ["str", "dex", "con", "int", "wis", "cha"];

#[derive(Deserialize, JsonSchema, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Feature {
    name: Name,
    description: Line,
}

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

/// Add a creature to this campaign's library, for token_place_creature. DM only. Its name must be new among the
/// campaign's own creatures.
#[tool(presets("combat"))]
pub fn creature_create(
    api: &Api,
    name: Name,
    #[arg(min = 0, max = 99)] ac: u32,
    #[arg(min = 1, max = 99_999)] hp: u32,
    #[arg(default = "30 ft.")] speed: String,
    /// The six scores: Str, Dex, Con, Int, Wis, Cha. Else 10 each.
    abilities: Option<Vec<u32>>,
    /// 1/4, 5.
    cr: Option<NameOrEmpty>,
    /// Worded as in a book: "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) slashing damage."
    #[arg(max = 50)]
    actions: Option<Vec<Feature>>,
    #[arg(max = 50)] traits: Option<Vec<Feature>>,
    /// Further fields of the stat block, as creature_search shows them: savingThrows, senses, reactions.
    more: Option<Map<String, Value>>,
    /// Its width and height, in squares.
    #[arg(min = 1, max = 10, default = 1)]
    size: u32,
    disposition: Option<Disposition>,
    /// A token picture's asset id.
    #[arg(default = "")]
    image_url: String,
) -> Result<Data> {
    let scores = abilities.unwrap_or_else(|| vec![10; ABILITIES.len()]);
    let are_scores = scores.len() == ABILITIES.len() && scores.iter().all(|score| (1..=30).contains(score));
    ensure!(are_scores, "abilities must be six scores from 1 to 30: Str, Dex, Con, Int, Wis, Cha.");
    let own = named_like(api, &name)?.into_iter().filter(|creature| creature["source"] == "custom").collect::<Vec<_>>();
    if let Some(taken) = own.iter().find(|creature| names::same(text(creature, "name"), &name)) {
        refuse!("The library has a {} already. Place that, or choose another name.", text(taken, "name"));
    }
    let (lookup, cr) = (Lookup::new(api), cr.and_then(NameOrEmpty::non_empty));
    let system = &lookup.campaign()?.json["gameSystem"];
    let Data(block) = Data(more.unwrap_or_default().into()).and(check::given(json!({
        "ac": ac,
        "hpMax": hp,
        "speed": speed,
        "abilities": ABILITIES.into_iter().zip(scores).collect::<Value>(),
        "challengeRating": cr,
        "traits": traits,
        "actions": actions,
        "gameSystem": system,
    })));
    let body = json!({
        "name": name,
        "gameSystem": system,
        "challengeRating": cr,
        "creatureType": block["creatureType"],
        "alignment": block["alignment"],
        "imageUrl": check::filled(Some(lookup.picture("TOKEN", &image_url)?)),
        "size": {"width": size, "height": size},
        "disposition": disposition,
        "statBlock": block,
    });
    Ok(Data(json!({"creature": bare(api.write("POST", &["creatures"], &check::given(body))?)})))
}

/// A whole creature, by its id or its name.
pub fn read(api: &Api, wanted: &str) -> Result<Value> {
    check::not_blank("creature_id", wanted)?;
    if !find::is_id(wanted) {
        let found = named_like(api, wanted)?;
        if !found.is_empty() {
            return find::row("creature", wanted, &found).cloned();
        }
    }
    api.get(&["creatures", wanted]).map(bare).map_err(|error| error.and_say("creature_search finds names and ids."))
}

fn named_like(api: &Api, part: &str) -> Result<Vec<Value>> {
    let request = api.in_campaign("GET", &["creatures"]).query("limit", MAX_PAGE).query("search", part.trim());
    Ok(items(&api.send(request)?["creatures"]).to_vec())
}

fn bare(reply: Value) -> Value {
    reply.get("creature").cloned().unwrap_or(reply)
}
