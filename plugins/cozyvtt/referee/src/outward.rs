//! Makes the tabletop's tokens, sheets and doors what the engine's view has. Each write rewrites a whole list on the server,
//! so they go one at a time.

use std::collections::BTreeSet;

use cozyvtt::socket::{Outcome, Socket, Write};
use cozyvtt::{Api, Refusal, redraw};
use serde_json::{Value, json};
use tablehost_sdk::{Error, ErrorKind, Result, context, random_below, refuse};

use crate::board::{Board, Piece};
use crate::engine::{Creature, Door, Kind, View};
use crate::inward::MARK;
use crate::link::{KnownSheet, LastWrite, Link, Pair};
use crate::reading::Reading;
use crate::vitals::{Vitals, text};

const HIT_POINT_COUNTS: [&str; 3] = ["hp", "max_hp", "temp_hp"];
const MAX_DELETED: usize = 50;
const MAX_EARLIER: usize = 12;

/// What differs between the view and the tabletop as it is remembered.
pub struct Differences<'v> {
    /// By their ids. None for one that is to go.
    tokens: Vec<(String, Option<Piece>)>,
    /// Those who stand on the map in sight, and have no token.
    newcomers: Vec<&'v Creature>,
    sheets: Vec<(String, Vitals)>,
    doors: Vec<(String, Door)>,
}

pub struct Outward<'a> {
    pub api: &'a Api,
    pub socket: &'a Socket,
    pub link: &'a mut Link,
    /// What the server has refused. It holds up nothing else.
    pub refusals: Vec<String>,
}

impl<'v> Differences<'v> {
    pub fn between(view: &'v View, link: &Link) -> Self {
        let tokens = link.tokens.iter().map(|(id, pair)| (id, pair, wanted(pair, view, link)));
        let tokens = tokens.filter(|(_, pair, wanted)| wanted.as_ref() != Some(&pair.piece));
        let paired = link.tokens_by_creature();
        let is_new = |it: &&Creature| it.at.is_some() && !it.hidden && !paired.contains_key(&*it.id);
        let sheet = |(id, known): (&String, &KnownSheet)| {
            let wanted = known.vitals.following(view.creatures.get(known.creature.as_ref()?)?);
            (wanted != known.vitals).then(|| (id.clone(), wanted))
        };
        let door = |(id, door): (&String, &Door)| {
            let wanted = view.map.as_ref()?.doors.iter().find(|own| own.line == door.line)?;
            // The tabletop has no secret doors.
            let wanted = Door { state: wanted.state.replace("secret", "locked"), ..wanted.clone() };
            (wanted != *door).then(|| (id.clone(), wanted))
        };
        Self {
            tokens: tokens.map(|(id, _, wanted)| (id.clone(), wanted)).collect(),
            newcomers: view.creatures.values().filter(is_new).collect(),
            sheets: link.sheets.iter().filter_map(sheet).collect(),
            doors: link.doors.iter().filter_map(door).collect(),
        }
    }

    pub fn touch_the_map(&self) -> bool {
        !(self.tokens.is_empty() && self.newcomers.is_empty() && self.doors.is_empty())
    }

    pub fn sheet_ids(&self) -> BTreeSet<String> {
        self.sheets.iter().map(|(id, _)| id.clone()).collect()
    }
}

/// None if it is to be deleted.
fn wanted(pair: &Pair, view: &View, link: &Link) -> Option<Piece> {
    let piece = pair.piece.clone();
    match pair.creature.as_ref().map(|id| view.creatures.get(id)) {
        Some(Some(creature)) => Some(showing(creature, pair, link)),
        _ if pair.is_ours => None,
        Some(None) if !piece.vitals.is_down() => Some(Piece { hidden: true, ..piece }),
        _ => Some(piece),
    }
}

fn showing(creature: &Creature, pair: &Pair, link: &Link) -> Piece {
    let (mut piece, scale) = (pair.piece.clone(), link.scale);
    piece.at = creature.at.map_or(piece.at, |at| at.map(|squares| squares / scale));
    if scale == 1 {
        piece.side = creature.side;
    }
    // One that has grown at the bottom edge overhangs it, which no token can.
    if (piece.at, piece.side) != (pair.piece.at, pair.piece.side) {
        piece.at[1] = piece.at[1].min(link.height - piece.side).max(0);
    }
    if pair.character.is_some() {
        piece.vitals.conditions = piece.vitals.following(creature).conditions;
        return piece;
    }
    let has_left = creature.at.is_none() && !creature.is_down() && creature.kind != Kind::Character;
    piece.hidden = creature.hidden || has_left;
    if pair.is_ours {
        piece.name.clone_from(&creature.name);
    }
    if pair.has_counts || (pair.is_ours && creature.kind != Kind::Foe) {
        let lacking = HIT_POINT_COUNTS.into_iter().filter(|key| creature.counts.contains_key(*key));
        piece.vitals.counts.extend(lacking.map(|key| (key.to_owned(), 0)));
    } else {
        piece.vitals.counts.clear();
    }
    piece.vitals = piece.vitals.following(creature);
    piece
}

impl Outward<'_> {
    /// `reading` has all that is to be written, as it is now.
    pub fn write(&mut self, differences: Differences<'_>, reading: &Reading) -> Result<()> {
        if let Some(board) = &reading.board {
            for (id, wanted) in differences.tokens {
                let token = board.token(&id).map_or(&Value::Null, |token| &token.json);
                match wanted {
                    Some(wanted) => self.write_token(&id, wanted, token)?,
                    None => self.delete_token(&id)?,
                }
            }
            differences.newcomers.into_iter().try_for_each(|creature| self.make_token(creature))?;
            differences.doors.into_iter().try_for_each(|(id, door)| self.write_door(id, door, board))?;
        }
        self.redraw()?;
        differences.sheets.into_iter().try_for_each(|(id, vitals)| self.write_sheet(&id, vitals, reading))
    }

    pub fn write_token(&mut self, id: &str, wanted: Piece, token: &Value) -> Result<()> {
        let Some(pair) = self.link.tokens.get_mut(id) else { return Ok(()) };
        let (body, name) = (wanted.update(&pair.piece, token, self.link.height), pair.piece.name.clone());
        let written = self.api.write("PUT", &["maps", &self.link.map_id, "tokens", id], &body);
        if may_have_landed(&written) {
            let before = Some(std::mem::replace(&mut pair.piece, wanted));
            pair.last_write = Some(LastWrite { before, unix_ms: now_ms(), is_unanswered: written.is_err() });
            self.link.needs_redraw = true;
        }
        self.unless_refused(&format!("the token {name}"), written).map(drop)
    }

    /// Sends one event, and gives its answer. None if it is refused.
    pub fn emit(&mut self, what: &str, write: &Write<'_>) -> Result<Option<Value>> {
        let outcome = self.socket.send(write)?;
        self.confirmed(what, outcome)
    }

    pub fn confirmed(&mut self, what: &str, outcome: Outcome) -> Result<Option<Value>> {
        match outcome {
            Outcome::Confirmed(answer) => Ok(Some(answer)),
            Outcome::Pending { .. } => refuse!("CozyVTT did not answer."),
            Outcome::Rejected(said) => {
                self.refusals.push(format!("{what}: {said}"));
                Ok(None)
            }
        }
    }

    fn delete_token(&mut self, id: &str) -> Result<()> {
        self.link.deleted.push(id.to_owned());
        self.link.deleted.drain(..self.link.deleted.len().saturating_sub(MAX_DELETED));
        self.link.tokens.remove(id);
        self.link.needs_redraw = true;
        let deleted = self.api.delete(&["maps", &self.link.map_id, "tokens", id]);
        self.unless_refused("deleting a token", deleted).map(drop)
    }

    fn make_token(&mut self, creature: &Creature) -> Result<()> {
        let (is_foe, mark) = (creature.kind == Kind::Foe, random_below(u32::MAX));
        let mut pair = Pair { creature: Some(creature.id.clone()), is_ours: true, ..Pair::default() };
        (pair.piece.side, pair.piece.has_bar, pair.piece.is_ally) = (1, !is_foe, !is_foe);
        pair.piece = showing(creature, &pair, self.link);
        let mut body = pair.piece.update(&Piece::default(), &Value::Null, self.link.height);
        for (key, value) in [
            ("imageUrl", json!("")),
            ("type", json!(if creature.kind == Kind::Character { "player" } else { "npc" })),
            ("disposition", json!(if is_foe { "hostile" } else { "friendly" })),
            ("showHpBar", json!(!is_foe)),
            ("metadata", json!({MARK: mark})),
        ] {
            body[key] = value;
        }
        (self.link.making, self.link.needs_redraw) = (Some((mark, creature.id.clone())), true);
        let made = self.api.write("POST", &["maps", &self.link.map_id, "tokens"], &body);
        if let Some(reply) = self.unless_refused(&format!("a token for {}", creature.name), made)? {
            pair.last_write = Some(LastWrite { before: None, unix_ms: now_ms(), is_unanswered: false });
            self.link.tokens.insert(text(&reply["token"]["id"]), pair);
        }
        self.link.making = None;
        Ok(())
    }

    fn write_door(&mut self, id: String, door: Door, board: &Board) -> Result<()> {
        let Some(mut segment) = board.segments().find(|segment| segment["id"] == id).cloned() else { return Ok(()) };
        segment["type"] = json!(format!("door-{}", door.state));
        let pattern = json!({"segment": {"id": id, "type": segment["type"]}});
        let write =
            Write::new("wall:update", json!({"mapId": self.link.map_id, "segment": segment}), "wall:updated", pattern);
        if self.emit("a door", &write)?.is_some() {
            self.link.doors.insert(id, door);
            self.link.needs_redraw = true;
        }
        Ok(())
    }

    /// Never for a map that the table is not on: an old server would take everyone there.
    fn redraw(&mut self) -> Result<()> {
        if self.link.needs_redraw && self.link.is_shown {
            self.emit("the redraw", &Write { is_redraw: true, ..redraw::map_change(&self.link.map_id) })?;
        }
        self.link.needs_redraw = false;
        Ok(())
    }

    fn write_sheet(&mut self, id: &str, wanted: Vitals, reading: &Reading) -> Result<()> {
        let Some((sheet, known)) = reading.sheet(id).zip(self.link.sheets.get_mut(id)) else { return Ok(()) };
        let moves_bar = HIT_POINT_COUNTS.iter().any(|key| wanted.counts.get(*key) != known.vitals.counts.get(*key));
        let written = self.api.send(self.api.request("PUT", &["characters", id]).json(&sheet.update(&wanted)));
        if may_have_landed(&written) {
            let before = std::mem::replace(&mut known.vitals, wanted);
            known.earlier.push((before.clone(), now_ms()));
            known.earlier.drain(..known.earlier.len().saturating_sub(MAX_EARLIER));
            known.before = written.is_err().then_some(before);
        }
        if self.unless_refused(&format!("the sheet of {}", sheet.name()), written)?.is_some() && moves_bar {
            // The bar on its token follows only this event.
            let (nothing, pattern) = (json!({"characterId": id, "delta": 0}), json!({"characterId": id}));
            self.emit("a hit point bar", &Write::new("character.hp.update", nothing, "character.hp.updated", pattern))?;
        }
        Ok(())
    }

    /// A refusal that would only be repeated is noted, and the rest goes on. Any other failure ends the run.
    fn unless_refused(&mut self, what: &str, reply: Result<Value>) -> Result<Option<Value>> {
        match reply {
            Err(error) if matches!(error.status(), Some(400 | 403 | 413 | 422)) => {
                self.refusals.push(format!("{what}: {error}"));
                Ok(None)
            }
            other => other.map(Some),
        }
    }
}

fn may_have_landed(reply: &Result<Value>) -> bool {
    let is_unknown = |error: &Error| error.kind() == ErrorKind::Uncertain || error.status() >= Some(500);
    reply.as_ref().err().is_none_or(is_unknown)
}

fn now_ms() -> u64 {
    context().now.unix_ms
}
