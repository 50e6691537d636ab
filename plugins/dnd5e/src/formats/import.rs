//! One import while it runs: what a reader has found, and what the user is told of it.

use std::collections::{BTreeMap, BTreeSet};

use dnd5e_rules::content::{Item, Spell, StatBlock};
use dnd5e_rules::edition::Edition;
use tablehost_sdk::{Error, Result, ensure, names};

use crate::campaigns::shelf;
use crate::compendium::packs::{self, MAX_NAME_BYTES, Named, Pack};
use crate::compendium::{block, check_entry, prose};
use crate::game::Game;
use crate::model::OptionKind;
use crate::text::{self, Lines};

/// A report names so many of what was skipped, and of what was partly read, and counts the others.
const MAX_NAMED: usize = 30;
const MAX_LINE_CHARS: usize = 300;

pub struct Import<'a> {
    /// The file's name, without its folder and its extension. For pasted text, what the call names it.
    pub name: &'a str,
    pub text: &'a str,
    /// The campaign's, for the built-in entries that a file's may stand for.
    pub edition: Edition,
    /// It is named as the file is, unless a reader names it otherwise.
    pub pack: Pack,
    game: Option<&'a mut Game>,
    came_in: Vec<String>,
    partly_read: Vec<String>,
    skipped: Vec<String>,
    advice: Vec<String>,
}

impl<'a> Import<'a> {
    pub fn new(name: &'a str, text: &'a str, game: Option<&'a mut Game>) -> Self {
        let edition = game.as_ref().map_or(Edition::default(), |game| game.edition());
        let pack = Pack { name: name.to_owned(), ..Pack::default() };
        let [came_in, partly_read, skipped, advice] = Default::default();
        Self { name, text, edition, pack, game, came_in, partly_read, skipped, advice }
    }

    /// For what belongs to a campaign, and to no pack.
    pub fn game(&mut self) -> Result<&mut Game> {
        self.game.as_deref_mut().ok_or_else(|| Error::new("There is no campaign to take it. Create one first."))
    }

    /// The packs that a companion file may add to, the latest first.
    pub fn packs_in_use(&self) -> Result<Vec<packs::Listed>> {
        shelf::in_use(self.game.as_deref())
    }

    /// A bad one is skipped, and one that is only partly read is named. So are the next two.
    pub fn add_monster(&mut self, monster: StatBlock) {
        let monster = block::with_distances(monster);
        let unread: Vec<&str> =
            monster.features().filter(|it| prose::is_partly_read(&it.left)).map(|it| &*it.name).collect();
        if self.takes(&monster) {
            if !unread.is_empty() {
                self.note_partly_read(&monster.name, &unread.join(", "));
            }
            if monster.cr.is_none() && monster.xp == 0 {
                self.advise("A monster that has no challenge rating is worth no XP.".to_owned());
            }
            self.pack.monsters.push(monster);
        }
    }

    pub fn add_spell(&mut self, spell: Spell) {
        if self.takes(&spell) {
            if prose::is_partly_read(&spell.left) {
                self.note_partly_read(&spell.name, "");
            }
            self.pack.spells.push(spell);
        }
    }

    pub fn add_item(&mut self, item: Item) {
        if self.takes(&item) {
            if prose::is_partly_read(&item.left) {
                self.note_partly_read(&item.name, "");
            }
            self.pack.items.push(item);
        }
    }

    /// Something beside the pack, such as "the map granary, of 9 by 6 squares".
    pub fn note_came_in(&mut self, what: String) {
        self.came_in.push(what);
    }

    /// `part` may be empty.
    pub fn note_partly_read(&mut self, name: &str, part: &str) {
        self.partly_read.push(if part.is_empty() { name.to_owned() } else { format!("{name} ({part})") });
    }

    /// `why` is a sentence that starts in lower case.
    pub fn skip(&mut self, name: &str, why: &(impl ToString + ?Sized)) {
        let name = if name.trim().is_empty() { "unnamed" } else { name };
        self.skipped.push(format!("{name:.80}: {}", why.to_string()));
    }

    /// A sentence on what to do next.
    pub fn advise(&mut self, sentence: String) {
        if !self.advice.contains(&sentence) {
            self.advice.push(sentence);
        }
    }

    /// Stores the pack, and gives only what the game master must know of what was read.
    pub fn finish_quietly(mut self) -> Result<Lines> {
        self.store_pack()?;
        Ok(self.remarks())
    }

    /// Stores the pack, and gives the report. It refuses a file of which nothing came in.
    pub fn finish(mut self) -> Result<String> {
        self.store_pack()?;
        let skipped = shortened(&self.skipped).join("\n- ");
        ensure!(!self.came_in.is_empty() || !skipped.is_empty(), "It holds nothing that can be imported.");
        ensure!(!self.came_in.is_empty(), "Nothing in it could be read.\n- {skipped}");
        let mut lines = Lines::new(match &self.game {
            Some(game) => format!("Imported into {}: {}.", game.campaign.get()?.name, self.came_in.join("; ")),
            None => format!("Imported {}. The next campaign that is created will use it.", self.came_in.join("; ")),
        });
        lines.0.extend(self.remarks().0);
        Ok(lines.text())
    }

    fn store_pack(&mut self) -> Result<()> {
        if !self.pack.is_empty() {
            self.name_hidden_entries()?;
            let kept = self.keep_earlier_entries()?;
            let stored = shelf::add(&self.pack, self.game.as_deref_mut())?;
            let earlier = if kept > 0 { format!(" ({kept} from an earlier import)") } else { String::new() };
            self.came_in.push(format!("the pack {}, with {}{earlier}", stored.name, stored.contents()));
        }
        Ok(())
    }

    fn remarks(self) -> Lines {
        let (mut lines, skipped) = (Lines::default(), shortened(&self.skipped).join("\n- "));
        let label = format!("Only partly read, which each use will say ({})", self.partly_read.len());
        lines.field(&label, &shortened(&self.partly_read).join("; "));
        if !skipped.is_empty() {
            lines.add(format!("Skipped ({}):\n- {skipped}", self.skipped.len()));
        }
        lines.0.extend(self.advice);
        lines
    }

    /// What a campaign has saved itself comes before any pack's entry of that name.
    fn name_hidden_entries(&mut self) -> Result<()> {
        let Some(game) = &self.game else { return Ok(()) };
        let (mut monsters, mut items) = (BTreeSet::new(), BTreeSet::new());
        for monster in &self.pack.monsters {
            if game.monsters.named(&monster.name)?.is_some() {
                monsters.insert(monster.name.clone());
            }
        }
        for item in &self.pack.items {
            if game.homebrew.named(&OptionKind::Item.label(&item.name))?.is_some() {
                items.insert(item.name.clone());
            }
        }
        for (hidden, what, removal) in [
            (monsters, "saved monster", "remove_from_campaign, giving the kind monster"),
            (items, "homebrew item", "save_homebrew, giving the kind item and remove"),
        ] {
            if !hidden.is_empty() {
                self.advice.push(format!(
                    "The campaign's {what} of the same name wins over the file's: {}. To use the file's, remove it with \
                     {removal}.",
                    shortened(&Vec::from_iter(hidden)).join(", ")
                ));
            }
        }
        Ok(())
    }

    /// Two files may have one name, and so has all pasted text. So a pack that is in use loses no entry to its namesake.
    fn keep_earlier_entries(&mut self) -> Result<usize> {
        let in_use = self.packs_in_use()?;
        let Some(listed) = in_use.iter().find(|it| names::same(&it.name, &self.pack.name)) else { return Ok(0) };
        let (earlier, pack) = (Pack::load(listed)?, &mut self.pack);
        for (key, name) in earlier.source_keys {
            pack.source_keys.entry(key).or_insert(name);
        }
        Ok(add_missing(&mut pack.monsters, earlier.monsters)
            + add_missing(&mut pack.spells, earlier.spells)
            + add_missing(&mut pack.items, earlier.items))
    }

    fn takes<T: Named>(&mut self, entry: &T) -> bool {
        let (name, folded) = (entry.name(), names::fold(entry.name()));
        let checked = (|| {
            ensure!(!folded.is_empty(), "it has no name.");
            ensure!(name.len().max(folded.len()) <= MAX_NAME_BYTES, "its name is over {MAX_NAME_BYTES} bytes.");
            ensure!(!name.contains(char::is_control), "its name holds a control character.");
            check_entry(entry)
        })();
        if let Err(fault) = &checked {
            self.skip(name, fault);
        }
        checked.is_ok()
    }
}

/// Gives how many were added.
fn add_missing<T: Named>(entries: &mut Vec<T>, mut earlier: Vec<T>) -> usize {
    let mut by_key: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for entry in entries.iter() {
        by_key.entry(names::fold(entry.name())).or_default().push(entry.name());
    }
    earlier.retain(|old| {
        by_key.get(&names::fold(old.name())).is_none_or(|alike| !alike.iter().any(|it| names::same(it, old.name())))
    });
    let count = earlier.len();
    entries.append(&mut earlier);
    count
}

fn shortened(lines: &[String]) -> Vec<String> {
    let mut shown: Vec<String> = lines.iter().take(MAX_NAMED).map(|line| text::cut(line, MAX_LINE_CHARS).0).collect();
    if lines.len() > MAX_NAMED {
        shown.push(format!("and {} more", lines.len() - MAX_NAMED));
    }
    shown
}
