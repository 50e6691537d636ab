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
            token(&json!({"id": MIRA_TOKEN, "name": "Mira", "type": "player", "characterId": MIRA, "controlledBy": PLAYER})),
            token(&json!({"id": OGRE_TOKEN, "name": "Ogre", "hp": {"current": 30, "max": 30, "temp": 0}})),
            token(&json!({"id": FAMILIAR_TOKEN, "name": "Owl", "controlledBy": PLAYER, "visible": false})),
        ],
        "wallSegments": [
            {"id": WALL, "x1": 0, "y1": 0, "x2": 500, "y2": 0, "type": "wall"},
            {"id": DOOR, "x1": 100, "y1": 50, "x2": 150, "y2": 50, "type": "door-closed"},
        ],
    }));
    let cellar = map(&json!({"id": CELLAR, "name": "Cellar", "tokens": [token(&json!({"id": RAT_TOKEN}))]}));
    Table {
        campaign: json!({
            "id": CAMPAIGN, "name": "The Old Mill", "description": "Flour and footprints.", "status": "PREPARATION",
            "gameSystem": "DND_5E", "ownerId": DM, "currentMapId": MILL,
        }),
        roles: USERS.map(str::to_owned).into_iter().zip(["DM", "PLAYER", "SPECTATOR"]).collect(),
        password: PASSWORD.to_owned(),
        maps: [mill, cellar].map(|map| version.stored_map(map)).into(),
        characters: vec![json!({
            "id": MIRA, "userId": PLAYER, "campaignId": CAMPAIGN, "gameSystem": "DND_5E", "name": "Mira",
            "tokenImageUrl": null, "data": sheet(), "updatedAt": TIME,
        })],
        creatures: vec![
            json!({
                "id": TROLL, "name": "Troll", "source": "srd", "imageUrl": null, "disposition": "hostile",
                "size": {"width": 2, "height": 2}, "statBlock": stat_block(),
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

/// Mira's, with all that a fight needs.
pub fn sheet() -> Value {
    let abilities = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
    let mut sheet = blank_sheet();
    let fields = json!({
        "characterName": "Mira", "race": "Human", "level": 6, "proficiencyBonus": 3, "armorClass": 16, "speed": 30,
        "initiative": 2, "hp": {"current": 50, "maximum": 60, "temporary": 0}, "conditions": [],
        "deathSaves": {"successes": 0, "failures": 0},
        "attacks": [{"name": "Longsword", "attackBonus": 6, "damageRoll": "1d8+3", "damageType": "slashing", "range": 5}],
    });
    assign(&mut sheet, &fields);
    for (ability, score) in abilities.into_iter().zip([16, 14, 16, 10, 12, 8]) {
        let (modifier, proficient) = (score / 2 - 5, matches!(ability, "strength" | "constitution"));
        sheet["stats"][ability] = json!({"score": score, "modifier": modifier});
        sheet["savingThrows"][ability] =
            json!({"proficient": proficient, "bonus": modifier + 3 * i32::from(proficient)});
    }
    sheet
}

/// The troll's, whose actions are prose as in the server's library.
pub fn stat_block() -> Value {
    let claw = "Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) slashing damage.";
    json!({
        "ac": 15, "hpMax": 84, "hitDice": "8d10+40", "speed": "30 ft.", "challengeRating": "5", "xp": 1800,
        "abilities": {"str": 18, "dex": 13, "con": 20, "int": 7, "wis": 9, "cha": 7}, "skills": {"perception": 2},
        "senses": "darkvision 60 ft., passive Perception 12", "creatureType": "Large giant", "gameSystem": "DND_5E",
        "actions": [{"name": "Claw", "description": claw}],
    })
}

/// A map with these fields, and defaults for the rest.
pub fn map(fields: &Value) -> Value {
    let mut map = json!({
        "campaignId": CAMPAIGN, "imageUrl": "/api/assets/maps/floor", "width": 10, "height": 8, "gridSize": 50,
        "feetPerSquare": 5, "diagonalRule": "flat",
        "tokens": [], "wallSegments": [], "fogData": null, "lights": [], "lightingEnabled": false,
    });
    assign(&mut map, fields);
    map
}

/// A token with these fields, and defaults for the rest.
pub fn token(fields: &Value) -> Value {
    let mut token = json!({
        "name": "Rat", "characterId": null, "imageUrl": "", "position": {"x": 1, "y": 1},
        "size": {"width": 1, "height": 1}, "layer": "token", "visible": true, "controlledBy": null, "conditions": [],
        "type": "npc", "disposition": null, "hp": null, "showHpBar": false, "notes": "", "statBlock": null,
        "creatureTemplateId": null, "rotation": 0, "metadata": {}, "initiative": null, "displayMode": "pog",
    });
    assign(&mut token, fields);
    token
}
