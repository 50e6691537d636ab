//! CozyVTT: the campaign's members, and their characters' sheets.

mod characters;
mod sheet;

use tablehost_sdk::{Service, Toolset, tools};

const SERVICE: Service = cozyvtt::SERVICE
    .routes(&[
        "GET /api/assets",
        "GET /api/campaigns/{campaign}",
        "GET /api/campaigns/{campaign}/characters",
        "GET /api/campaigns/{campaign}/sessions",
        "POST /api/characters",
        "GET,PUT,DELETE /api/characters/*",
        "GET /api/characters/*/validate",
        "POST /api/characters/*/assign",
        "GET /api/characters/templates/*/blank",
    ])
    .events(&["character.hitdice.spend"]);

pub const TOOLSET: Toolset = cozyvtt::toolset("roster", &[SERVICE]).tools(&[
    tools![characters::character_list, characters::character_get, characters::character_validate],
    tools![characters::character_create, characters::character_update, characters::character_delete],
    tools![characters::character_hitdice_spend],
]);

tablehost_sdk::export!(TOOLSET);
