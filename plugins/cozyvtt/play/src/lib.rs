//! CozyVTT: the campaign, its sessions, chat, dice, events and maps.

mod arrival;
mod campaign;
mod chat;
mod chat_history;
mod doors;
mod events;
mod fog;
mod maps;
mod pings;
mod presence;
mod scenery;
mod sessions;
mod travel;

use tablehost_sdk::{Service, Toolset, tools};

const SERVICE: Service = cozyvtt::SERVICE
    .routes(&[
        "GET /health",
        "GET /api/auth/ping",
        "GET /api/assets",
        "POST /api/assets/upload",
        "GET /api/campaigns/{campaign}",
        "PUT /api/campaigns/{campaign}/dm",
        "GET /api/campaigns/{campaign}/messages",
        "GET /api/campaigns/{campaign}/dice-rolls",
        "GET,POST /api/campaigns/{campaign}/sessions",
        "PUT /api/campaigns/{campaign}/sessions/*/pause",
        "PUT /api/campaigns/{campaign}/sessions/*/end",
        "PUT /api/campaigns/{campaign}/sessions/*/notes",
        "PUT /api/campaigns/{campaign}/resume",
        "GET,POST /api/campaigns/{campaign}/maps",
        "GET,PUT,DELETE /api/campaigns/{campaign}/maps/*",
        "PUT /api/campaigns/{campaign}/maps/*/set-current",
        "POST /api/campaigns/{campaign}/maps/*/tokens",
        "PUT,DELETE /api/campaigns/{campaign}/maps/*/tokens/*",
    ])
    .events(&["chat.message", cozyvtt::dice::EVENT, "map.change", "map.ping", "fog:operation", "wall:update"]);

pub const TOOLSET: Toolset = cozyvtt::toolset("play", &[SERVICE]).with_folders(&["files"]).tools(&[
    tools![campaign::campaign_get, campaign::campaign_transfer_dm],
    tools![sessions::session_manage, sessions::session_list, sessions::session_notes_update],
    tools![chat::chat_read, chat::chat_send, chat::dice_roll, chat::dice_history, events::events_poll],
    tools![maps::map_list, maps::map_get, maps::map_create, travel::map_switch, maps::map_delete, maps::image_upload],
    tools![scenery::fog_update, scenery::door_set, pings::map_ping],
]);

tablehost_sdk::export!(TOOLSET);
