//! What people have done: how a reading of the tabletop differs from what is remembered. The reading is then remembered.

use serde_json::json;
use tablehost_sdk::context;

use crate::board::{Board, Piece, Token};
use crate::engine::{Change, News, View};
use crate::link::{KnownSheet, LastWrite, Link, Pair, Stage};
use crate::listen::Doubts;
use crate::reading::{Reading, character_of};
use crate::stat_block;
use crate::vitals::{Vitals, digest};

/// A drop this soon after a write may have undone it. It is long, since the end of a drag stands for all of it.
const RACE_MS: u64 = 3_000;
/// How long a sheet's editor may have been open.
const EDITING_MS: u64 = 15 * 60 * 1_000;
/// In a token's metadata.
pub const MARK: &str = "tablehost";

pub struct Inward<'a> {
    pub link: &'a mut Link,
    pub view: &'a View,
    pub reading: &'a Reading,
    pub doubts: &'a Doubts,
    pub news: &'a mut News,
    /// For the model: what looked like someone's change, and was not taken as one.
    pub doubted: &'a mut Vec<String>,
}

impl Inward<'_> {
    pub fn compare(mut self) {
        self.compare_sheets();
        let Some(board) = &self.reading.board else { return };
        self.compare_ground(board);
        let mut missing = std::mem::take(&mut self.link.tokens);
        let found: Vec<_> = board.tokens.iter().map(|token| (token, missing.remove(&token.id))).collect();
        // Those that are known come first, so that a character keeps the token that it has.
        let (known, new): (Vec<_>, Vec<_>) = found.into_iter().partition(|(_, pair)| pair.is_some());
        for (token, pair) in known.into_iter().chain(new) {
            let pair = match pair.or_else(|| self.own_stray(token)) {
                Some(pair) => self.compare_token(token, pair),
                None => self.introduce(token, None),
            };
            self.link.tokens.insert(token.id.clone(), pair);
        }
        for pair in missing.into_values() {
            let was_never_there = self.lost_write(&pair).is_some_and(|write| write.before.is_none());
            let is_replaced =
                pair.character.is_some() && self.link.tokens.values().any(|it| it.character == pair.character);
            if let Some(id) =
                pair.creature.as_ref().filter(|_| !was_never_there && !is_replaced && !self.doubts.was_put_back)
            {
                self.news.add_change(id, Change { removed: true, ..Change::default() });
            }
        }
    }

    fn compare_sheets(&mut self) {
        for (id, sheet) in &self.reading.sheets {
            let Some(sheet) = sheet else {
                self.link.sheets.remove(id);
                continue;
            };
            let Some(known) = self.link.sheets.get_mut(id) else { continue };
            let (vitals, rules) = (sheet.vitals(), sheet.for_engine());
            let was_lost = known.before.take().is_some_and(|before| before == vitals);
            if let Some(creature) = known.creature.as_ref().filter(|_| !was_lost) {
                let sheet = (digest(&rules) != known.rules).then(|| rules.clone());
                let stale = stale_start(known, &vitals, sheet.is_some());
                if stale.is_some() {
                    self.doubted.push(format!(
                        "The sheet of {} was saved with older hit points, slots or conditions. The game's stay.",
                        rules["name"].as_str().unwrap_or_default().replace(['{', '}'], "")
                    ));
                }
                self.news.add_change(creature, Change { sheet, ..vitals.change_from(stale.unwrap_or(&known.vitals)) });
            }
            (known.vitals, known.rules, known.owner) = (vitals, digest(&rules), sheet.owner());
        }
    }

    fn compare_ground(&mut self, board: &Board) {
        let (link, ground) = (&mut *self.link, board.ground_digest());
        if link.stage == Stage::Linking || ground != link.ground {
            let mut map = board.for_engine();
            // The engine's copy keeps the name that it was linked under.
            if link.stage == Stage::Linking {
                (link.map_name, link.unread) = (board.name(), board.unread());
            }
            map["name"] = json!(link.map_name);
            self.news.map = Some(map);
        } else {
            let changed = board.doors.iter().filter(|(id, door)| link.doors.get(*id) != Some(door));
            self.news.doors.extend(changed.map(|(_, door)| door.clone()));
        }
        (link.height, link.scale, link.ground, link.doors) = (board.height, board.scale, ground, board.doors.clone());
    }

    fn compare_token(&mut self, token: &Token, mut pair: Pair) -> Pair {
        let (was, now) = (&pair.piece, self.as_people_left_it(token, &pair));
        let is_linking = self.link.stage == Stage::Linking;
        let Some(creature) = pair.creature.as_ref().and_then(|id| self.view.creatures.get(id)) else {
            if !pair.is_ours && (is_linking || (now != *was && !now.hidden)) {
                return self.introduce(token, None);
            }
            return Pair { piece: token.piece.clone(), ..pair };
        };
        if now.vitals != token.piece.vitals && pair.last_write.as_ref().is_some_and(|write| !write.is_unanswered) {
            let name = creature.name.replace(['{', '}'], "");
            self.doubted.push(format!(
                "{{The token of {name} went back to how it was, as a drop can make it. The game's state stays.}}"
            ));
        }
        let mut change = now.vitals.change_from(&was.vitals);
        if now.at != was.at || (creature.at.is_none() && now != *was && !now.hidden) {
            change.at = Some(now.at.map(|squares| squares * self.link.scale));
        }
        if pair.character.is_some() {
            change.counts.clear();
        } else {
            change.name = Some(now.name.clone()).filter(|name| *name != was.name);
            change.hidden = Some(now.hidden).filter(|hidden| *hidden != was.hidden);
            change.side = Some(now.side).filter(|side| *side != was.side && self.link.scale == 1);
            change.ally = Some(now.is_ally).filter(|is_ally| *is_ally != was.is_ally);
            if now.vitals.is_marked_dead() && !was.vitals.is_marked_dead() {
                change.counts.insert("hp".to_owned(), (None, 0));
            }
            let block = stat_block::read(&token.json).filter(|_| now.rules != was.rules);
            change.stat_block = block.map(|block| self.news.add_stat_block(&block));
        }
        self.news.add_change(&creature.id, change);
        if now.vitals.counts != was.vitals.counts {
            pair.has_counts = !now.vitals.counts.is_empty();
        }
        if is_linking && !pair.is_ours && !creature.is_down() {
            self.introduce(token, creature.at.and(pair.creature.as_deref()));
        }
        let is_settled = |write: &LastWrite| write.is_unanswered || context().now.unix_ms > write.unix_ms + RACE_MS;
        let last_write = pair.last_write.take().filter(|write| !is_settled(write) && token.piece == pair.piece);
        Pair { piece: token.piece.clone(), last_write, ..pair }
    }

    /// Whatever is exactly as it was before a write that may have been lost is nobody's doing.
    fn as_people_left_it(&self, token: &Token, pair: &Pair) -> Piece {
        let (written, mut now) = (&pair.piece, token.piece.clone());
        let is_dragged = self.doubts.dragged.contains(&token.id);
        if self.doubts.was_put_back {
            return Piece { at: if is_dragged { now.at } else { written.at }, ..written.clone() };
        }
        let Some(before) = self.lost_write(pair).and_then(|write| write.before.as_ref()) else { return now };
        fn restore<T: Clone + PartialEq>(now: &mut T, before: &T, written: &T) {
            if now == before {
                now.clone_from(written);
            }
        }
        restore(&mut now.name, &before.name, &written.name);
        restore(&mut now.hidden, &before.hidden, &written.hidden);
        restore(&mut now.vitals.counts, &before.vitals.counts, &written.vitals.counts);
        restore(&mut now.vitals.conditions, &before.vitals.conditions, &written.vitals.conditions);
        if !is_dragged {
            restore(&mut now.at, &before.at, &written.at);
        }
        now
    }

    /// Its last write, if that may not have held.
    fn lost_write<'p>(&self, pair: &'p Pair) -> Option<&'p LastWrite> {
        let was_raced = |write: &LastWrite| self.doubts.raced_ms.is_some_and(|time| time < write.unix_ms + RACE_MS);
        pair.last_write.as_ref().filter(|write| write.is_unanswered || was_raced(write))
    }

    /// A token that we made without hearing of it, or deleted in vain.
    fn own_stray(&self, token: &Token) -> Option<Pair> {
        let stray = |creature| Pair { creature, piece: token.piece.clone(), is_ours: true, ..Pair::default() };
        if self.link.deleted.contains(&token.id) {
            return Some(stray(None));
        }
        let (_, creature) = self.link.making.as_ref().filter(|(mark, _)| token.json["metadata"][MARK] == *mark)?;
        Some(stray(Some(creature.clone())))
    }

    /// Tells the engine of a token, unless it is a corpse or a character's second. `creature` is the one that it is already.
    fn introduce(&mut self, token: &Token, creature: Option<&str>) -> Pair {
        let character = character_of(token);
        let sheet = character.as_ref().and_then(|id| self.reading.sheet(id));
        let is_unread = character.is_some() && sheet.is_none();
        let character = character.filter(|id| sheet.is_some() || self.link.sheets.contains_key(id));
        let (piece, has_counts) = (token.piece.clone(), !token.piece.vitals.counts.is_empty());
        let pair = Pair { character, piece, has_counts, ..Pair::default() };
        let is_second = pair.character.is_some() && self.link.tokens.values().any(|it| it.character == pair.character);
        if is_second {
            self.link.unread.push(format!("A second token of {} is left out.", pair.piece.name));
            return Pair { character: None, ..pair };
        }
        if pair.character.is_none() && pair.piece.vitals.is_down() {
            return pair;
        }
        if is_unread && pair.character.is_none() {
            self.link
                .unread
                .push(format!("The sheet of {} is not a 5e sheet that this account may read.", pair.piece.name));
        }
        let known = pair.character.as_ref().and_then(|id| self.link.sheets.get(id));
        let mut vitals = sheet.map_or_else(|| pair.piece.vitals.clone(), |sheet| sheet.vitals());
        vitals.conditions.extend(pair.piece.vitals.conditions.iter().cloned());
        if known.is_some_and(|known| known.creature.is_some()) {
            vitals.counts.clear();
        }
        let block = stat_block::read(&token.json).filter(|_| pair.character.is_none());
        let block = block.map(|block| self.news.add_stat_block(&block));
        self.news.arrivals.push(json!({
            "key": token.id,
            "id": creature,
            "name": sheet.map_or_else(|| pair.piece.name.clone(), |sheet| sheet.name()),
            "at": pair.piece.at.map(|squares| squares * self.link.scale),
            "side": (self.link.scale == 1).then_some(pair.piece.side),
            "hidden": pair.piece.hidden,
            "ally": pair.piece.is_ally || sheet.is_some(),
            "counts": vitals.counts,
            "conditions": vitals.engine_conditions(),
            "stat_block": block,
            "sheet": sheet.map(|sheet| sheet.for_engine()),
        }));
        if let Some((id, sheet)) = pair.character.clone().zip(sheet) {
            let (owner, vitals, rules) = (sheet.owner(), sheet.vitals(), digest(&sheet.for_engine()));
            self.link.sheets.entry(id).or_insert(KnownSheet { owner, vitals, rules, ..KnownSheet::default() });
        }
        pair
    }
}

/// An editor saves the whole sheet, as it was when it was opened. Gives that state, if something else has been edited and
/// what a fight changes is exactly as it was then.
fn stale_start<'k>(known: &'k KnownSheet, now: &Vitals, has_other_edits: bool) -> Option<&'k Vitals> {
    let recent = known.earlier.iter().filter(|(_, time)| context().now.unix_ms < time + EDITING_MS);
    let start = recent.map(|(vitals, _)| vitals).rfind(|vitals| now.has_health_of(vitals))?;
    (!now.has_health_of(&known.vitals) && (has_other_edits || start != now)).then_some(start)
}
