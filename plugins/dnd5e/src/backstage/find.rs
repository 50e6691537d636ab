//! Searching and paging through a campaign of any size. One request does a bounded amount of work, answers within what
//! the host allows an action, and says where to go on from.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use dnd5e_rules::serial::Keyword;
use serde_json::Value;
use tablehost_sdk::action;
use tablehost_sdk::prelude::*;

use super::query::Query;
use super::{Refusal, shown_game};
use crate::game::Game;
use crate::screens::entries::{self, Kind, PAGE_ENTRIES, Stored};
use crate::text;
use crate::words::record::NAME_FIELDS;

/// Of stored JSON, in one request. Other actions and calls wait while it is read.
const MAX_SEARCHED_BYTES: usize = 8 << 20;
/// What fetching a record by itself counts for, however short it is. On a shared host it is a query.
const RECORD_COST_BYTES: usize = 4 << 10;
/// An entry that has to be parsed counts so many times more.
const PARSING_COST: usize = 2;
/// The host allows an action's result 16 KiB.
const MAX_RESULT_BYTES: usize = 15_000;
/// A longer entry comes as a heading, so that a whole page fits one result.
const MAX_WHOLE_BYTES: usize = 600;
const HEADING_CHARS: usize = 80;
/// The fields that stand beside an entry's name.
const HEADING_KEYS: [&str; 15] = [
    "player",
    "race",
    "occupation",
    "attitude",
    "type",
    "status",
    "difficulty",
    "cr",
    "ac",
    "hp",
    "boss",
    "number",
    "date",
    "session",
    "secret",
];

/// One page of the entries that hold every word, or with no words of all entries. `next` is where the following page
/// starts. `rest` is where this request ran out of time, and the search must be sent again from.
#[action(gm)]
pub fn find(
    text: Option<Line>,
    kind: Option<Kind>,
    /// A `next` or a `rest` of the same search.
    from: Option<Line>,
    #[arg(min = 0, max = PAGE_ENTRIES as i64, default = 20)] limit: usize,
    /// Go on past the page, so that `counts` has every match up to `rest`.
    count: bool,
) -> Result<Answer> {
    let (game, query) = (shown_game()?, Query::parse(text.as_deref().unwrap_or_default())?);
    let from = from.as_deref().map(|cursor| Stored::parse_cursor(cursor).ok_or(Refusal::Gone)).transpose()?;
    let mut search = Search { game: &game, query, limit, is_counting: count, found: Found::default() };
    let is_wanted = |own: &Kind| kind.is_none_or(|kind| kind == *own) && from.is_none_or(|(first, _)| *own >= first);
    for own in Kind::ALL.iter().copied().filter(is_wanted) {
        if search.is_done() {
            break;
        }
        search.go_through(own, from.filter(|(first, _)| *first == own).map(|(_, id)| id))?;
    }
    let Found { entries, counts, next, rest, .. } = search.found;
    Ok(Answer::json().with_all(json!({"entries": entries, "counts": counts, "next": next, "rest": rest})))
}

/// A whole entry, as JSON in as many pieces as it takes. Pieces with the same `version` belong together.
#[action(gm)]
pub fn read_entry(
    kind: Kind,
    /// For a monster, its name will do.
    id: Line,
    /// The `next` of the piece before.
    #[arg(min = 0, default = 0)]
    from: usize,
) -> Result<Answer> {
    let game = shown_game()?;
    let whole = entries::read(&game, kind, &id)?.ok_or(Refusal::Gone)?.shown(&game)?.to_string();
    let mut version = DefaultHasher::new();
    whole.hash(&mut version);
    // A piece asked for of an entry that has changed may start nowhere. Its version tells the page to start over.
    let piece = first_piece(whole.get(from..).unwrap_or_default());
    let next = Some(from + piece.len()).filter(|end| !piece.is_empty() && *end < whole.len());
    Ok(Answer::json().with_all(json!({"piece": piece, "next": next, "version": version.finish().to_string()})))
}

struct Search<'g> {
    game: &'g Game,
    query: Query,
    limit: usize,
    is_counting: bool,
    found: Found,
}

#[derive(Default)]
struct Found {
    entries: Vec<Value>,
    counts: BTreeMap<Kind, usize>,
    next: Option<String>,
    rest: Option<String>,
    result_bytes: usize,
    searched_bytes: usize,
}

impl Search<'_> {
    fn is_done(&self) -> bool {
        self.found.rest.is_some() || (self.found.next.is_some() && !self.is_counting)
    }

    fn go_through(&mut self, kind: Kind, from: Option<&str>) -> Result<()> {
        let is_named = |name: &str| !self.query.is_empty() && self.query.is_within(name);
        for entry in entries::list(self.game, kind, from, &is_named)? {
            let entry = entry?;
            if self.found.searched_bytes >= MAX_SEARCHED_BYTES {
                self.found.rest = Some(entry.cursor());
            } else if let Some(texts) = self.weigh(&entry)? {
                self.add(&entry, &texts)?;
            }
            if self.is_done() {
                break;
            }
        }
        Ok(())
    }

    /// The entry's texts, if it matches.
    fn weigh(&mut self, entry: &Stored) -> Result<Option<Vec<String>>> {
        let is_scanned = matches!(entry.kind, Kind::Session | Kind::Event);
        self.found.searched_bytes += entry.json.len().max(if is_scanned { 0 } else { RECORD_COST_BYTES });
        if !self.query.is_within(&entry.json) {
            return Ok(None);
        }
        self.found.searched_bytes += entry.json.len() * PARSING_COST;
        let mut record: Value = store::parse(&entry.id, &entry.json)?;
        if entry.kind == Kind::Session {
            // People know a session by its number.
            record["session_number"] = format!("session {}", record["session_number"]).into();
        }
        self.query.matching_texts(&record)
    }

    fn add(&mut self, entry: &Stored, texts: &[String]) -> Result<()> {
        let found = &mut self.found;
        *found.counts.entry(entry.kind).or_default() += 1;
        if found.next.is_some() {
            return Ok(());
        }
        if found.entries.len() < self.limit {
            let row = row(entry.shown(self.game)?, texts, &self.query);
            found.result_bytes += row.to_string().len();
            if found.result_bytes <= MAX_RESULT_BYTES {
                found.entries.push(row);
                return Ok(());
            }
        }
        found.next = Some(entry.cursor());
        Ok(())
    }
}

/// An entry as a line of a page, with the stretch of it that matched.
fn row(shown: Value, texts: &[String], query: &Query) -> Value {
    let name = NAME_FIELDS.iter().find_map(|key| shown[key].as_str());
    let excerpt = query.excerpt(texts, name.unwrap_or_default());
    let mut row = if shown.to_string().len() <= MAX_WHOLE_BYTES { shown } else { heading(&shown) };
    if let Some(excerpt) = excerpt {
        row["excerpt"] = excerpt.into();
    }
    row
}

fn heading(shown: &Value) -> Value {
    let mut heading = json!({"kind": shown["kind"], "id": shown["id"], "partial": true});
    for key in NAME_FIELDS.into_iter().chain(HEADING_KEYS) {
        match &shown[key] {
            Value::Null => {}
            Value::String(text) => heading[key] = text::cut(text, HEADING_CHARS).0.into(),
            other => heading[key] = other.clone(),
        }
    }
    heading
}

/// As much of a JSON text as fits a result, once its quotes and backslashes have been escaped again.
fn first_piece(json: &str) -> &str {
    let mut bytes = 0;
    let end = json.char_indices().find(|(_, letter)| {
        bytes += letter.len_utf8() + usize::from(matches!(letter, '"' | '\\'));
        bytes > MAX_RESULT_BYTES
    });
    end.map_or(json, |(end, _)| &json[..end])
}
