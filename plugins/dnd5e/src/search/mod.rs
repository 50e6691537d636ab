//! Answers a question with the entries that fit it best: the campaign's, the rules' and the content's.
//!
//! `own`, `listed` and `content` tally the question's words in each entry, `rank` orders the entries, and `told` reads
//! and words the few that are shown. A search writes nothing.

mod content;
mod excerpt;
mod forms;
mod listed;
mod own;
mod query;
mod rank;
mod told;

use tablehost_sdk::Result;

use crate::game::Game;
use crate::words::record;
pub use query::{MAX_TERMS, Query};
use rank::Tally;
pub use told::Told;

/// Of stored JSON, in one search. It is as much as can be imported at once, and takes a fraction of a tool's time.
const MAX_READ_BYTES: usize = 64 << 20;
/// What fetching a record counts for, besides its length.
const RECORD_COST_BYTES: usize = 100;

keywords! {
    Kind {
        Character = "character", Item = "item", Spell = "spell", Npc = "npc", Location = "location", Quest = "quest",
        Encounter = "encounter", Monster = "monster", Event = "event", Session = "session", Handout = "handout",
        Room = "room", Map = "map", Scene = "scene", Adventure = "adventure", Notes = "notes", Rule = "rule",
        Feature = "feature", Feat = "feat", Class = "class", Subclass = "subclass", Race = "race",
        Background = "background",
    }
}

impl Kind {
    /// What a question may call one or ask of any, in English and in French.
    fn words(self) -> &'static str {
        match self {
            Self::Character => "character hero personnage",
            Self::Item => "item objet cost price prix couter",
            Self::Spell => "spell cantrip sort",
            Self::Npc => "npc pnj",
            Self::Location => "location place lieu",
            Self::Quest => "quest quete",
            Self::Encounter => "encounter rencontre",
            Self::Monster => "monster monstre",
            Self::Event => "event evenement",
            Self::Session => "session seance note",
            Self::Handout => "handout document",
            Self::Room => "room salle",
            Self::Map => "map carte",
            Self::Scene => "scene",
            Self::Adventure => "adventure aventure",
            Self::Notes => "note",
            Self::Rule => "rule regle condition etat",
            Self::Feature => "feature trait aptitude capacite",
            Self::Feat => "feat",
            Self::Class => "class classe",
            Self::Subclass => "subclass",
            Self::Race => "race species espece",
            Self::Background => "background historique",
        }
    }
}

pub struct Results {
    pub page: Vec<Told>,
    /// How many entries have any of the words.
    pub count: usize,
    /// The kinds of which there was too much to read it all.
    pub partly_read: Vec<Kind>,
}

/// The best entries, after the first `skip`.
pub fn run(game: &Game, query: &Query, skip: usize, limit: usize) -> Result<Results> {
    let mut search = Search { game, query, found: Vec::new(), read_bytes: 0, partly_read: Vec::new() };
    search.party()?;
    search.notes()?;
    search.maps()?;
    search.rules();
    search.sessions()?;
    search.adventures()?;
    search.world()?;
    search.events()?;
    search.content()?;

    let mut page = Vec::new();
    for (place, found) in rank::best_first(&search.found, query).enumerate().skip(skip).take(limit) {
        page.push(told::tell(game, query, found, place == 0)?);
    }
    Ok(Results { page, count: search.found.len(), partly_read: search.partly_read })
}

struct Search<'s> {
    game: &'s Game,
    query: &'s Query,
    /// Of two that rank alike, the earlier comes first.
    found: Vec<Found>,
    read_bytes: usize,
    partly_read: Vec<Kind>,
}

/// An entry that has some of the words.
struct Found {
    kind: Kind,
    source: Source,
    tally: Tally,
}

/// Where an entry is, so that it can be read again if it is shown.
enum Source {
    /// A record of the campaign, by its key.
    Record(String),
    Event(u32),
    /// A small entry that has no key of its own.
    Part(Box<told::Entry>),
    /// An entry of the content that the campaign has made, by its name.
    Homebrew(String),
    /// An entry of a pack or a built-in one, by its name.
    Content(String),
    Rule(Box<told::Entry>),
}

impl Search<'_> {
    /// Counts a record against the limit, and says whether it may still be read.
    fn may_read(&mut self, kind: Kind, json: &str) -> bool {
        self.read_bytes += json.len() + RECORD_COST_BYTES;
        if self.read_bytes > MAX_READ_BYTES && !self.partly_read.contains(&kind) {
            self.partly_read.push(kind);
        }
        self.read_bytes <= MAX_READ_BYTES
    }

    /// Tallies every text of a record. One that has none of the words is not parsed.
    fn tally(&self, json: &str) -> Result<Tally> {
        let mut tally = Tally::default();
        if self.query.is_in(json) {
            record::each_text(json, &mut |field, text| tally.add_field(self.query, field, text))?;
        }
        Ok(tally)
    }

    fn keep(&mut self, kind: Kind, tally: Tally, source: impl FnOnce() -> Source) {
        if !tally.is_empty() {
            self.found.push(Found { kind, source: source(), tally });
        }
    }
}
