//! The campaign that every server starts with.

use serde_json::{Value, json};

use crate::table::assign;
use crate::{Table, Version, initiative};

pub const CAMPAIGN: &str = "5d1c7a40-93be-4f0a-8c55-2e6b1f7d9a03";
pub const PASSWORD: &str = "lantern-oil & salt";

pub const DM: &str = "ilse";
pub const PLAYER: &str = "tam";
pub const SPECTATOR: &str = "orrin";
pub(crate) const USERS: [&str; 3] = [DM, PLAYER, SPECTATOR];

/// The current map, 10 squares wide and 8 high, with three tokens, a door and a wall.
pub const MILL: &str = "map-mill";
/// Another map, with one token.
pub const CELLAR: &str = "map-cellar";
pub const DOOR: &str = "wall-door";
pub const WALL: &str = "wall-north";

/// The player's character, at 50 of 60 hit points.
pub const MIRA: &str = "character-mira";
pub const MIRA_TOKEN: &str = "token-mira";
/// At 30 of 30 hit points.
pub const OGRE_TOKEN: &str = "token-ogre";
/// Hidden, though the player controls it.
pub const FAMILIAR_TOKEN: &str = "token-familiar";
/// In the cellar.
pub const RAT_TOKEN: &str = "token-rat";

/// A library creature with no picture, two squares a side and 84 hit points in `hpMax`.
pub const TROLL: &str = "creature-troll";
/// A homebrew creature with a picture, and 11 hit points in `hp`.
pub const WOLF: &str = "creature-wolf";

pub(crate) const TIME: &str = "2026-03-01T19:30:00.000Z";

pub fn email(user: &str) -> String {
    format!("{user}@example.test")
}

pub(crate) fn table(version: Version) -> Table {
    let mill = map(&json!({
        "id": MILL, "name": "Mill",
        "tokens": [
            token(&json!({"id": MIRA_TOKEN, "name": "Mira", "characterId": MIRA, "controlledBy": PLAYER})),
            token(&json!({"id": OGRE_TOKEN, "name": "Ogre", "hp": {"current": 30, "max": 30, "temp": 0}})),
            token(&json!({"id": FAMILIAR_TOKEN, "name": "Owl", "controlledBy": PLAYER, "visible": false})),
        ],
        "wallSegments": [
            {"id": WALL, "x1": 0, "y1": 0, "x2": 500, "y2": 0, "type": "wall"},
            {"id": DOOR, "x1": 100, "y1": 50, "x2": 150, "y2": 50, "type": "door-closed"},
        ],
    }));
    let cellar = map(&json!({"id": CELLAR, "name": "Cellar", "tokens": [token(&json!({"id": RAT_TOKEN}))]}));
    let mut sheet = blank_sheet();
    assign(&mut sheet, &json!({"characterName": "Mira", "hp": {"current": 50, "maximum": 60, "temporary": 0}}));
    Table {
        campaign: json!({
            "id": CAMPAIGN, "name": "The Old Mill", "description": "Flour and footprints.", "status": "PREPARATION",
            "gameSystem": "DND_5E", "ownerId": DM, "currentMapId": MILL,
        }),
        roles: USERS.map(str::to_owned).into_iter().zip(["DM", "PLAYER", "SPECTATOR"]).collect(),
        password: PASSWORD.to_owned(),
        maps: vec![mill, cellar],
        characters: vec![json!({
            "id": MIRA, "userId": PLAYER, "campaignId": CAMPAIGN, "gameSystem": "DND_5E", "name": "Mira",
            "tokenImageUrl": null, "data": sheet, "updatedAt": TIME,
        })],
        creatures: vec![
            json!({
                "id": TROLL, "name": "Troll", "source": "srd", "imageUrl": null, "disposition": "hostile",
                "size": {"width": 2, "height": 2}, "statBlock": {"ac": 15, "hpMax": 84},
            }),
            json!({
                "id": WOLF, "name": "Mill Wolf", "source": "custom", "imageUrl": "/api/assets/tokens/wolf",
                "disposition": "hostile", "size": {"width": 1, "height": 1}, "statBlock": {"ac": 13, "hp": 11},
            }),
        ],
        initiative: initiative::idle(),
        version,
        ..Table::default()
    }
}

pub(crate) fn user(id: &str) -> Value {
    json!({"id": id, "email": email(id), "displayName": id, "platformRole": "USER", "mustChangePassword": false})
}

pub(crate) fn blank_sheet() -> Value {
    json!({
        "characterName": "", "class": "Fighter", "level": 1, "hp": {"current": 10, "maximum": 10, "temporary": 0},
        "hitDice": [{"class": "Fighter", "total": "2d10", "remaining": 2}],
    })
}

/// A map with these fields, and defaults for the rest.
pub(crate) fn map(fields: &Value) -> Value {
    let mut map = json!({
        "campaignId": CAMPAIGN, "imageUrl": "/api/assets/maps/floor", "width": 10, "height": 8, "gridSize": 50,
        "feetPerSquare": 5, "tokens": [], "wallSegments": [], "fogData": null, "lights": [], "lightingEnabled": false,
    });
    assign(&mut map, fields);
    map
}

/// A token with these fields, and defaults for the rest.
pub(crate) fn token(fields: &Value) -> Value {
    let mut token = json!({
        "name": "Rat", "characterId": null, "imageUrl": "", "position": {"x": 1, "y": 1},
        "size": {"width": 1, "height": 1}, "layer": "token", "visible": true, "controlledBy": null, "conditions": [],
        "type": "npc", "disposition": null, "hp": null, "showHpBar": false, "notes": "", "statBlock": null,
        "creatureTemplateId": null,
    });
    assign(&mut token, fields);
    token
}
