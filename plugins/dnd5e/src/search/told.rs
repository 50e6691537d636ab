//! Reads an entry that is to be shown, and words it: its name, an excerpt, and the call that reads it whole.

use dnd5e_rules::serial::Keyword;
use serde_json::{Value, json};
use tablehost_sdk::{Result, store};

use super::excerpt::{self, Passage};
use super::query::Query;
use super::rank::Tally;
use super::{Found, Kind, Source, content};
use crate::compendium::{OptionEntry, srd};
use crate::game::Game;
use crate::model::{Event, Monster, OptionKind, Scene, SessionNote};
use crate::say;
use crate::text::{self, Lines};
use crate::words::record;

/// The fields that hold an entry's main text.
const MAIN_FIELDS: [&str; 4] = ["description", "summary", "about", "text"];
/// The fields that are the game master's alone, in any record.
const SECRET_FIELDS: [&str; 6] = ["notes", "bio", "relationships", "stats", "stat_block", "counts_as"];
/// The best result is given whole if no other tool reads it. A handout is at most so long.
const WHOLE_CHARS: usize = 5_000;
/// An event is read by some of its text. So many words tell it from others with its title.
const EVENT_OPENING_WORDS: usize = 6;
const EVENT_OPENING_CHARS: usize = 200;

/// A result.
pub struct Told {
    pub line: String,
    pub fields: Value,
}

/// An entry with all its texts.
#[derive(Clone, Default)]
pub(super) struct Entry {
    pub kind: Kind,
    name: String,
    /// What stands beside its kind, such as an event's session.
    pub detail: String,
    /// Who has it, and a sentence that says so.
    holder: Option<(String, String)>,
    passages: Vec<Passage>,
    /// Even its name is the game master's alone.
    pub is_secret: bool,
    /// What reads it whole. It is empty if only a search does.
    call: String,
}

/// A text as the argument of a call.
pub(super) fn argument(text: &str) -> String {
    Value::from(text).to_string()
}

pub(super) fn tell(game: &Game, query: &Query, found: &Found, is_best: bool) -> Result<Told> {
    let mut entry = match &found.source {
        Source::Part(entry) | Source::Rule(entry) => Entry::clone(entry),
        Source::Event(number) => event(&game.journal.event(*number)?)?,
        Source::Record(key) => stored(game, found.kind, key)?,
        Source::Homebrew(name) | Source::Content(name) => in_content(game, found.kind, name)?,
    };
    let mut width = excerpt::STRETCH_BYTES;
    if entry.call.is_empty() && is_best {
        width = WHOLE_CHARS;
    } else if entry.call.is_empty() {
        entry.call = format!("search text {}", argument(&entry.name));
    }
    Ok(entry.told(excerpt::of(query, &entry.name, &entry.passages, width)))
}

impl Entry {
    pub fn new(kind: Kind, name: &str) -> Self {
        Self { kind, name: name.to_owned(), ..Self::default() }
    }

    pub fn of_json(kind: Kind, json: &str) -> Result<Self> {
        let mut entry = Self::new(kind, "");
        record::each_text(json, &mut |field, text| {
            if entry.name.is_empty() && record::NAME_FIELDS.contains(&field) {
                text.clone_into(&mut entry.name);
            } else if !text.trim().is_empty() {
                let label = if MAIN_FIELDS.contains(&field) { String::new() } else { field.replace('_', " ") };
                entry.passages.push(Passage {
                    label,
                    text: text.to_owned(),
                    is_secret: SECRET_FIELDS.contains(&field),
                });
            }
        })?;
        Ok(entry)
    }

    pub fn with_text(mut self, text: &str, is_secret: bool) -> Self {
        if !text.trim().is_empty() {
            self.passages.push(Passage { label: String::new(), text: text.to_owned(), is_secret });
        }
        self
    }

    pub fn held_by(self, holder: &str, how: &str) -> Self {
        Self { holder: Some((holder.to_owned(), format!("{holder} {how}."))), ..self }
    }

    pub fn read_by(self, call: &str) -> Self {
        Self { call: call.to_owned(), ..self }
    }

    pub fn tally(&self, query: &Query) -> Tally {
        let mut tally = Tally::default();
        tally.add_name(query, &self.name);
        for passage in &self.passages {
            tally.add_text(query, &passage.text);
        }
        tally
    }

    /// Each line that `lookup` gives of it, without the name that the first starts with.
    fn with_lines(self, lines: &str, is_secret: bool) -> Self {
        let lines = lines.strip_prefix(&format!("{}: ", self.name)).unwrap_or(lines);
        lines.lines().fold(self, |entry, line| entry.with_text(line, is_secret))
    }

    fn read_by_lookup(self) -> Self {
        let call = format!("lookup kind {}, name {}", self.kind, argument(&self.name));
        self.read_by(&call)
    }

    fn told(&self, stretches: Vec<Passage>) -> Told {
        let (mut plain, mut marked) = (Lines::default(), Lines::default());
        if let Some((_, sentence)) = &self.holder {
            plain.add(sentence.clone());
            marked.add(sentence.clone());
        }
        for Passage { label, text, is_secret } in &stretches {
            let text = if label.is_empty() { text.clone() } else { format!("({label}: {text})") };
            marked.add(if *is_secret { text::secret(&text) } else { text.clone() });
            plain.add(text);
        }
        let detail = if self.detail.is_empty() { String::new() } else { format!(", {}", self.detail) };
        let mut line = format!("{} ({}{detail})", self.name, self.kind);
        if !marked.0.is_empty() {
            line += &format!(": {}", marked.0.join(" "));
        }
        if !self.call.is_empty() {
            line += &format!(" [{}]", self.call);
        }

        let mut fields = json!({"name": self.name, "kind": self.kind, "excerpt": plain.0.join(" ")});
        if let Some((holder, _)) = &self.holder {
            fields["holder"] = holder.as_str().into();
        }
        if self.is_secret || stretches.iter().any(|stretch| stretch.is_secret) {
            fields["secret"] = true.into();
        }
        Told { line: if self.is_secret { text::secret(&line) } else { line }, fields }
    }
}

fn event(event: &Event) -> Result<Entry> {
    let mut entry = Entry::of_json(Kind::Event, &serde_json::to_string(event)?)?;
    entry.is_secret = event.secret;
    entry.detail = event.session_number.map(|number| format!("session {number}")).unwrap_or_default();
    let opening: Vec<&str> = event.description.split_whitespace().take(EVENT_OPENING_WORDS).collect();
    let text = if opening.len() == EVENT_OPENING_WORDS { opening.join(" ") } else { event.title.clone() };
    Ok(entry.read_by(&format!(
        "lookup kind event, name {}",
        argument(&text::cut(&text, EVENT_OPENING_CHARS).0.replace('…', ""))
    )))
}

fn stored(game: &Game, kind: Kind, key: &str) -> Result<Entry> {
    let json = store::get_json(key)?.unwrap_or_default();
    Ok(match kind {
        Kind::Scene => scene(game, &store::parse(key, &json)?)?,
        Kind::Session => session(game, &store::parse(key, &json)?, Entry::of_json(kind, &json)?)?,
        Kind::Monster => monster(&store::parse(key, &json)?).read_by_lookup(),
        Kind::Encounter => Entry { is_secret: true, ..Entry::of_json(kind, &json)? }.read_by_lookup(),
        _ => Entry::of_json(kind, &json)?.read_by_lookup(),
    })
}

fn scene(game: &Game, scene: &Scene) -> Result<Entry> {
    let Scene { title, adventure, part, .. } = scene;
    let name = if game.adventures.all()?.len() > 1 { format!("{adventure}/{title}") } else { title.clone() };
    let part = if *part > 1 { format!(", part {part}") } else { String::new() };
    let entry = Entry { is_secret: true, detail: format!("in {adventure}"), ..Entry::new(Kind::Scene, title) };
    Ok(entry.with_text(&scene.text(), true).read_by(&format!("get_scene name {}{part}", argument(&name))))
}

fn session(game: &Game, note: &SessionNote, entry: Entry) -> Result<Entry> {
    let mut later = 0;
    for other in game.journal.sessions().values::<SessionNote>() {
        later += usize::from(other?.session_number > note.session_number);
    }
    let number = format!("Session {}", note.session_number);
    let name = if entry.name.is_empty() { number } else { format!("{number}: {}", entry.name) };
    Ok(Entry { name, ..entry }.read_by(&format!("get_sessions skip {later}")))
}

/// A foe's numbers are secret.
fn monster(monster: &Monster) -> Entry {
    Entry::new(Kind::Monster, &monster.name).with_lines(&say::compendium::block(monster), true)
}

/// What it is about comes first, and then its rules.
fn in_content(game: &Game, kind: Kind, name: &str) -> Result<Entry> {
    let (catalog, entry) = (game.catalog(), Entry::new(kind, name));
    let entry = match kind {
        Kind::Monster => {
            catalog.compendium().stat_block(name)?.map_or(entry, |block| monster(&Monster::of_block(block)))
        }
        Kind::Spell => match catalog.compendium().spell(name)? {
            Some(spell) => {
                let entry = Entry { detail: format!("level {}", spell.level), ..entry };
                let entry = entry.with_text(&spell.about, false).with_text(&spell.text, false);
                entry.with_lines(&say::compendium::spell(&spell), false)
            }
            None => entry,
        },
        Kind::Item => match catalog.item(name)? {
            Some(item) => {
                let entry = entry.with_text(&item.about, false).with_text(&item.text, false);
                entry.with_lines(&say::compendium::item(&item), false)
            }
            None => entry,
        },
        _ => {
            let option = OptionKind::from_word(kind.word()).unwrap_or_default();
            let shared = || Some(OptionEntry::Feature(Box::new(srd::shared_trait(catalog.edition, name)?)));
            match catalog.option(option, name)?.or_else(shared) {
                Some(OptionEntry::Feature(feature)) => {
                    entry.with_text(&feature.about, false).with_text(&say::tree::feature(&feature), false)
                }
                Some(other) => Entry::of_json(kind, &other.json()?)?,
                None => entry,
            }
        }
    };
    let in_french = content::french_texts(catalog.edition, kind, name);
    Ok(in_french.into_iter().fold(entry, |entry, text| entry.with_text(text, false)).read_by_lookup())
}
