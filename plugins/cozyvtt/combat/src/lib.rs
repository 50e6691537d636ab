//! CozyVTT: tokens, creatures, hit points and initiative.

mod board;
mod creatures;
mod hit_points;
mod initiative;
mod placing;
mod players_view;
mod token_write;
mod tokens;

use tablehost_sdk::{Service, Toolset, tools};

const SERVICE: Service = cozyvtt::SERVICE
    .routes(&[
        "GET /api/assets",
        "GET,PUT /api/characters/*",
        "GET /api/campaigns/{campaign}",
        "GET /api/campaigns/{campaign}/characters",
        "GET,POST /api/campaigns/{campaign}/creatures",
        "GET /api/campaigns/{campaign}/creatures/*",
        "GET /api/campaigns/{campaign}/maps/*",
        "POST /api/campaigns/{campaign}/maps/*/tokens",
        "PUT,DELETE /api/campaigns/{campaign}/maps/*/tokens/*",
    ])
    .events(&[
        "map.change",
        "token.move.end",
        "character.hp.update",
        "initiative.add",
        "initiative.remove",
        "initiative.set",
        "initiative.roll",
        "initiative.reorder",
        "initiative.start",
        "initiative.next",
        "initiative.end",
    ])
    .safe_events(&[initiative::REQUEST]);

pub const TOOLSET: Toolset = cozyvtt::toolset("combat", &[SERVICE]).tools(&[
    tools![placing::token_add, tokens::token_move, tokens::token_update, tokens::token_delete],
    tools![
        hit_points::token_hp_update,
        creatures::creature_search,
        creatures::creature_create,
        placing::token_place_creature
    ],
    tools![initiative::initiative_read, initiative::initiative_manage],
]);

tablehost_sdk::export!(TOOLSET);
