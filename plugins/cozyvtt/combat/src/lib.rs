//! CozyVTT: tokens, creatures, hit points and initiative.

mod creatures;
mod hit_points;
mod initiative;
mod tokens;

use tablehost_sdk::{Service, Toolset, tools};

const SERVICE: Service = cozyvtt::SERVICE
    .routes(&[
        "GET /api/campaigns/{campaign}",
        "GET /api/campaigns/{campaign}/creatures",
        "GET /api/campaigns/{campaign}/creatures/*",
        "GET /api/campaigns/{campaign}/macros",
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
    tools![tokens::token_add, tokens::token_move, tokens::token_update, tokens::token_delete],
    tools![hit_points::token_hp_update, creatures::creature_search, creatures::token_place_creature],
    tools![initiative::initiative_read, initiative::initiative_manage],
]);

tablehost_sdk::export!(TOOLSET);
