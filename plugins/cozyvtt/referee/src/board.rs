//! A CozyVTT map in the engine's terms.
//!
//! There, a token's position is its bottom-left square and rows count upward, while walls are in pixels from the top left.
//! Here everything is in squares from the top left.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::engine::{Door, FEET_A_SQUARE};
use crate::stat_block;
use crate::vitals::{MAX_NUMBER, Vitals, digest, list, text, whole};

const USUAL_PIXELS_A_SQUARE: f64 = 50.0;
/// The largest creature's, in squares.
const MAX_SIDE: i64 = 4;
/// It leaves room in a name for what tells the engine's copy of a map from its own maps.
const MAX_MAP_NAME_CHARS: usize = 60;
const TOKEN_COUNTS: [(&str, &str); 3] = [("hp", "current"), ("max_hp", "max"), ("temp_hp", "temp")];

pub struct Board {
    pub json: Value,
    pub height: i64,
    /// How many of the engine's squares one of its own is across.
    pub scale: i64,
    /// Those that can be creatures, in its own order.
    pub tokens: Vec<Token>,
    /// By the ids of their segments.
    pub doors: BTreeMap<String, Door>,
}

pub struct Token {
    pub id: String,
    pub piece: Piece,
    pub json: Value,
}

/// What is kept in step of a token.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub name: String,
    /// Its top-left square, and its side, in the tabletop's squares.
    pub at: [i64; 2],
    pub side: i64,
    pub hidden: bool,
    pub is_ally: bool,
    pub vitals: Vitals,
    /// The players are shown its hit points.
    pub has_bar: bool,
    /// The digest of its stat block.
    pub rules: u32,
}

impl Board {
    pub fn new(json: Value) -> Self {
        let [width, height] = ["width", "height"].map(|side| whole(&json[side]).unwrap_or(1).clamp(1, MAX_NUMBER));
        let feet = whole(&json["feetPerSquare"]).filter(|feet| *feet > 0 && feet % FEET_A_SQUARE == 0);
        let scale = feet.map_or(1, |feet| feet.min(MAX_NUMBER) / FEET_A_SQUARE);
        let token =
            |token: &Value| Token { id: text(&token["id"]), piece: piece(token, width, height), json: token.clone() };
        let tokens = list(&json["tokens"]).filter(|token| is_creature(token)).map(token).collect();
        let mut board = Self { json, height, scale, tokens, doors: BTreeMap::new() };
        let door = |segment: &Value| {
            let state = segment["type"].as_str()?.strip_prefix("door-")?;
            let state = if ["open", "locked"].contains(&state) { state } else { "closed" };
            Some((text(&segment["id"]), Door { line: board.line(segment)?, state: state.to_owned() }))
        };
        board.doors = board.segments().filter_map(door).collect();
        board
    }

    /// What the engine saves it as.
    pub fn name(&self) -> String {
        let own: String =
            text(&self.json["name"]).chars().filter(|it| !it.is_control()).take(MAX_MAP_NAME_CHARS).collect();
        format!("{own} (CozyVTT)").trim().to_owned()
    }

    pub fn for_engine(&self) -> Value {
        let lines = |is_meant: &dyn Fn(&str) -> bool| -> Vec<_> {
            self.segments().filter(|it| is_meant(&text(&it["type"]))).filter_map(|it| self.line(it)).collect()
        };
        json!({
            "name": self.name(),
            "width": whole(&self.json["width"]).unwrap_or(1).clamp(1, MAX_NUMBER) * self.scale,
            "height": self.height * self.scale,
            "walls": lines(&|kind| kind != "window" && !kind.starts_with("door-")),
            "windows": lines(&|kind| kind == "window"),
            "doors": self.doors.values().collect::<Vec<_>>(),
            // The server's own fog is not in a map that is read, so whatever the party cannot see is kept from it.
            "fog": true,
        })
    }

    /// It changes with the walls and the size, but not with a door's state.
    pub fn ground_digest(&self) -> u32 {
        let mut ground = self.for_engine();
        ground["doors"] = self.doors.values().map(|door| json!(door.line)).collect();
        digest(&ground)
    }

    pub fn token(&self, id: &str) -> Option<&Token> {
        self.tokens.iter().find(|token| token.id == id)
    }

    pub fn segments(&self) -> impl Iterator<Item = &Value> {
        list(&self.json["wallSegments"])
    }

    /// What the engine is not given, or plays otherwise, in a sentence each.
    pub fn unread(&self) -> Vec<String> {
        let (mut sentences, feet) = (Vec::new(), whole(&self.json["feetPerSquare"]).unwrap_or(FEET_A_SQUARE));
        if self.scale > 1 {
            sentences.push(format!("Each of its {feet}-ft squares is {0} by {0} of the game's.", self.scale));
        } else if feet != FEET_A_SQUARE {
            sentences.push(format!("Its {feet}-ft squares count as {FEET_A_SQUARE} ft."));
        }
        if self.json["diagonalRule"] == "alternating" {
            sentences.push("Every diagonal costs 5 ft, though the map alternates 5 and 10.".to_owned());
        }
        if self.json["lightingEnabled"] == true {
            sentences.push("Its lights are not read: it counts as brightly lit.".to_owned());
        }
        let others = list(&self.json["tokens"]).filter(|token| !is_creature(token));
        let others: Vec<String> = others.map(|token| text(&token["name"]).replace(['{', '}'], "")).collect();
        if !others.is_empty() {
            sentences.push(format!("{{Objects and spirits are not read: {}.}}", tablehost_sdk::names::list(&others)));
        }
        sentences
    }

    /// In the engine's squares, to a hundredth. What overhangs the map is pulled onto it. None for a dot.
    fn line(&self, segment: &Value) -> Option<[f64; 4]> {
        let pixels = self.json["gridSize"].as_f64().filter(|size| *size > 0.0).unwrap_or(USUAL_PIXELS_A_SQUARE);
        let end = |key: &str, side: &str| {
            let squares = (segment[key].as_f64()? / pixels).min(self.json[side].as_f64()?.floor()).max(0.0);
            Some((squares * self.scale as f64 * 100.0).round() / 100.0)
        };
        let line = [end("x1", "width")?, end("y1", "height")?, end("x2", "width")?, end("y2", "height")?];
        (line[..2] != line[2..]).then_some(line)
    }
}

impl Piece {
    /// The fields of a request that turns a token from `old` into this. `token` is that token as the server has it.
    pub fn update(&self, old: &Self, token: &Value, map_height: i64) -> Value {
        let mut body = json!({});
        if self.name != old.name {
            body["name"] = json!(self.name);
        }
        if self.side != old.side {
            body["size"] = json!({"width": self.side, "height": self.side});
        }
        if (self.at, self.side) != (old.at, old.side) {
            let height = if self.side == old.side { side_of(token, "height") } else { self.side };
            body["position"] = json!({"x": self.at[0], "y": (map_height - self.at[1] - height).max(0)});
        }
        if self.hidden != old.hidden {
            body["visible"] = json!(!self.hidden);
        }
        if self.vitals.counts != old.vitals.counts {
            let counts = TOKEN_COUNTS.iter().filter_map(|(key, own)| Some((*own, *self.vitals.counts.get(*key)?)));
            body["hp"] = if self.vitals.counts.is_empty() { Value::Null } else { counts.collect() };
        }
        if self.vitals.conditions != old.vitals.conditions {
            body["conditions"] = self.vitals.written_conditions(&token["conditions"], true);
        }
        body
    }
}

fn is_creature(token: &Value) -> bool {
    token["type"] != "object" && token["layer"] != "spirit" && token["id"].is_string()
}

fn side_of(token: &Value, side: &str) -> i64 {
    whole(&token["size"][side]).unwrap_or(1).clamp(1, MAX_NUMBER)
}

fn piece(token: &Value, width: i64, height: i64) -> Piece {
    let [x, y] = ["x", "y"].map(|axis| whole(&token["position"][axis]).unwrap_or(0).clamp(0, MAX_NUMBER));
    let counts = TOKEN_COUNTS.iter().map(|(key, own)| ((*key).to_owned(), &token["hp"][own]));
    Piece {
        name: text(&token["name"]),
        at: [x.min(width - 1), (height - y - side_of(token, "height")).max(0)],
        side: side_of(token, "width").max(side_of(token, "height")).min(MAX_SIDE),
        hidden: token["visible"] == false,
        is_ally: token["disposition"] == "friendly" || token["type"] == "player",
        vitals: Vitals::read(counts, &token["conditions"]),
        has_bar: token["showHpBar"] == true,
        rules: stat_block::read(&json!({"statBlock": token["statBlock"]})).as_ref().map_or(0, digest),
    }
}
