//! Stat blocks and spells in Markdown, plain or in `>` quotes, or pasted with no markup at all.

mod heading;
mod item;
mod lines;
mod monster;
mod spell;

use std::ops::Range;

use dnd5e_rules::content::Spell;
use dnd5e_rules::edition::Edition;
use tablehost_sdk::{Result, names};

use super::printed::{Monster, Names};
use super::{Import, json};
use crate::compendium::Kind;
use crate::compendium::words::{self, Words};
use lines::Line;

/// With more than this around each entry, a text is an adventure that has stat blocks.
const MAX_LORE_BYTES: usize = 8_000;
/// The folded headings under which a bestiary tells of a monster.
const LORE_HEADINGS: [&str; 12] = [
    "description",
    "lore",
    "tactics",
    "ecology",
    "habitat",
    "behavior",
    "appearance",
    "variant",
    "notes",
    "credits",
    "license",
    "lair",
];

/// Under a title with one of these, a text introduces the entries. Under any other, it is a scene.
const COLLECTIONS: &str = "bestiary|bestiaire|menagerie|compendium|monster|monsters|monstres|creatures|beasts|npcs|\
    spell|spells|sorts|spellbook|homebrew|statblock|statblocks";

const NO_ITEMS: &str = "a magic item is not read from Markdown. Make it with save_homebrew.";
const NO_ACTIONS: &str =
    "A stat block in it has no traits or actions. They must follow its figures, each as \"Name. Text\".";

enum Entry {
    Monster(Box<Monster>),
    Spell(Box<spell::Written>),
}

struct Document {
    lines: Vec<Line>,
    /// In order, each with its lines.
    entries: Vec<(Entry, Range<usize>)>,
}

/// Beside them it may have a title, and lore about its monsters.
pub fn has_only_stat_blocks(text: &str) -> bool {
    if json::starts_as_json(text) {
        return false;
    }
    let document = Document::of(text);
    document.lore().is_some() || (document.entries.is_empty() && item::are_all(&document.lines))
}

/// Takes every stat block in the text, whatever stands between them.
pub fn import(import: &mut Import<'_>) -> Result<()> {
    let document = Document::of(import.text);
    let mut lore = document.lore().unwrap_or_default().into_iter();
    let mut names = Names::default();
    for name in item::names(&document.lines) {
        import.skip(name, NO_ITEMS);
    }
    // A text that introduces all the entries goes with the first that is taken.
    let mut untold = lore.next().unwrap_or_default();
    for (entry, _) in document.entries {
        let (name, lore) = (entry.name().to_owned(), untold.clone() + &lore.next().unwrap_or_default());
        let added = match entry {
            Entry::Monster(mut monster) => {
                monster.description += &lore;
                if monster.paragraphs.is_empty() {
                    import.advise(NO_ACTIONS.to_owned());
                }
                let edition = edition_of(&monster).unwrap_or(import.edition);
                names.take(Kind::Monster, &name).and_then(|()| monster.add_to(import, edition))
            }
            Entry::Spell(written) => {
                let spell = names.take(Kind::Spell, &name).and_then(|()| written.read(import.edition));
                spell.map(|spell| import.add_spell(Spell { text: spell.text + &lore, ..spell }))
            }
        };
        match added {
            Ok(()) => untold.clear(),
            Err(fault) => import.skip(&name, &fault),
        }
    }
    Ok(())
}

/// The editions word an attack differently.
fn edition_of(monster: &Monster) -> Option<Edition> {
    let says = |words: &str| monster.paragraphs.iter().any(|paragraph| paragraph.text.contains(words));
    [("Attack Roll:", Edition::Revised), ("Weapon Attack:", Edition::Original)]
        .into_iter()
        .find(|(words, _)| says(words))
        .map(|(_, edition)| edition)
}

impl Entry {
    fn name(&self) -> &str {
        match self {
            Self::Monster(monster) => &monster.name,
            Self::Spell(written) => &written.spell.name,
        }
    }
}

impl Document {
    fn of(text: &str) -> Self {
        let (lines, mut entries) = (lines::of(text), Vec::new());
        let (mut at, mut floor) = (0, 0);
        while at < lines.len() {
            let found = match spell::at(&lines, at) {
                Some((written, span)) => Some((Entry::Spell(Box::new(written)), span)),
                None => monster::at(&lines, at, floor).map(|(it, span)| (Entry::Monster(Box::new(it)), span)),
            };
            at += 1;
            if let Some((entry, span)) = found {
                (at, floor) = (span.end.max(at), span.end);
                entries.push((entry, span));
            }
        }
        Self { lines, entries }
    }

    /// The introduction, and then what is told of each entry outside its block. None if there is no entry, or if the rest reads as scenes.
    fn lore(&self) -> Option<Vec<String>> {
        let mut lore = vec![String::new(); self.entries.len() + 1];
        let mut next = 0;
        // Whose lore the lines are. None under a heading that is about something else.
        let (mut owner, mut heading) = (Some(0), "");
        let mut is_under_title = false;
        self.entries.first()?;
        for (at, line) in self.lines.iter().enumerate() {
            if let Some((_, span)) = self.entries.get(next).filter(|(_, span)| span.contains(&at)) {
                (owner, heading, is_under_title) = (Some(next + 1), "", false);
                next += usize::from(at + 1 == span.end);
            } else if line.level > 0 {
                heading = &line.text;
                let subject = self.subject_of(heading, next, owner);
                owner = if at == 0 { subject.or(Some(0)) } else { subject };
                is_under_title = at == 0 && subject.is_none();
            } else if is_under_title && !heading.is_empty() && !Words(&words::split(heading)).has(COLLECTIONS) {
                return None;
            } else {
                let text = &mut lore[owner?];
                for told in [std::mem::take(&mut heading), &line.text].into_iter().filter(|it| !it.is_empty()) {
                    *text += &format!("\n{told}");
                }
            }
        }
        lore.iter().all(|text| text.len() <= MAX_LORE_BYTES).then_some(lore)
    }

    /// Whose lore a heading starts, counted from 1: the next entry's, the one's before, or for a heading of lore the current one's.
    fn subject_of(&self, heading: &str, next: usize, current: Option<usize>) -> Option<usize> {
        let folded = names::fold(heading);
        let subject = folded.trim_start_matches("the ").trim_end_matches('s');
        // "Goblins" tells of a Goblin Boss, but "The Weir" is a place, and not a Weir Eel.
        let is_named = |at: &usize| {
            let Some((entry, _)) = self.entries.get(*at) else { return false };
            let (name, subject) = (format!(" {}", names::fold(entry.name())), format!(" {subject}"));
            let last = name.split([',', '(']).next().unwrap_or_default().trim_end().trim_end_matches('s');
            last.ends_with(&subject) || name.ends_with(&subject) || (folded.ends_with('s') && name.contains(&subject))
        };
        let is_lore = LORE_HEADINGS.iter().any(|word| folded.split(':').next() == Some(word));
        [next, next.saturating_sub(1)].into_iter().find(is_named).map(|at| at + 1).or(current.filter(|_| is_lore))
    }
}
