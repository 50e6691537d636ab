//! A sheet while it is made from a file, and the homebrew that it needs for what the campaign does not know.

use dnd5e_rules::content::Modifier;
use tablehost_sdk::{Error, Result, names};

use super::Hero;
use crate::act::sheets::put_homebrew;
use crate::compendium::{OptionEntry, check_option, srd};
use crate::game::Game;
use crate::model::{Character, LastImport, OptionKind};
use crate::sheet::Build;

pub struct Draft<'a> {
    pub game: &'a mut Game,
    pub hero: &'a Hero,
    pub sheet: Character,
    /// The character that the file updates.
    pub known_id: Option<String>,
    pub record: LastImport,
    /// The file's bonuses that no feature or item of the sheet brings.
    pub extra: Vec<Modifier>,
    /// The engine's modifiers that none of the file's has been matched with.
    pub unmatched: Vec<Modifier>,
    /// By the names of features.
    pub spent: Vec<(String, i64)>,
    pub report: Report,
}

/// Lists of names.
#[derive(Default)]
pub struct Report {
    pub homebrew: Vec<String>,
    pub only_text: Vec<String>,
    pub left_to_built_in: Vec<String>,
    pub partly_read: Vec<String>,
    pub not_applied: Vec<String>,
}

impl Draft<'_> {
    pub fn build(&self) -> Result<Build> {
        Build::of(&self.sheet, self.game.catalog())
    }

    /// Whether the campaign has an entry of this name that an import wrote, and that nobody has changed since.
    /// It says what an earlier file said, so it never counts as what the campaign knows.
    pub fn is_imported(&self, kind: OptionKind, name: &str) -> Result<bool> {
        Ok(!self.importers(kind, name)?.is_empty())
    }

    /// Stores an entry, and gives its name. That has the character's name added if the entry would otherwise take the
    /// place of one that others use.
    pub fn keep(&mut self, kind: OptionKind, mut entry: OptionEntry) -> Result<String> {
        check_option(kind, &serde_json::from_str(&entry.json()?)?)
            .map_err(|fault| Error::new(format!("{} of {}: {fault}", entry.name(), self.hero.name)))?;
        if !self.is_free(kind, &entry)? {
            let name = match &mut entry {
                OptionEntry::Feature(feature) => &mut feature.name,
                OptionEntry::Package(package) => &mut package.name,
                OptionEntry::Class(class) => &mut class.name,
                OptionEntry::Item(item) => &mut item.name,
            };
            *name = format!("{name} ({})", self.hero.name);
        }
        let name = entry.name().to_owned();
        if self.stored(kind, &name)?.is_none() || self.is_imported(kind, &name)? {
            put_homebrew(self.game, kind, &entry)?;
            self.record.homebrew.insert(kind.label(&name), fingerprint(&entry.json()?));
        }
        Ok(name)
    }

    fn is_free(&self, kind: OptionKind, entry: &OptionEntry) -> Result<bool> {
        let name = entry.name();
        Ok(match self.stored(kind, name)? {
            Some(stored) if stored == entry.json()? => true,
            Some(_) => self.importers(kind, name)? == [self.known_id.clone()],
            None => match kind {
                OptionKind::Item => self.game.compendium().item(name)?.is_none(),
                // A feat takes the place of no feature.
                OptionKind::Feat => true,
                _ => srd::option_entry(self.game.edition(), kind, name).is_none(),
            },
        })
    }

    fn stored(&self, kind: OptionKind, name: &str) -> Result<Option<String>> {
        let Some(id) = self.game.homebrew.named(&kind.label(name))? else { return Ok(None) };
        OptionEntry::decode(kind, self.game.homebrew.get(&id)?.tree.get())?.json().map(Some)
    }

    /// The ids of the characters whose import wrote this entry as it stands. A new character has none yet.
    fn importers(&self, kind: OptionKind, name: &str) -> Result<Vec<Option<String>>> {
        let Some(stored) = self.stored(kind, name)? else { return Ok(Vec::new()) };
        let (label, print) = (kind.label(name), fingerprint(&stored));
        let wrote_it =
            |record: &LastImport| record.homebrew.iter().any(|(own, it)| *it == print && names::same(own, &label));
        let sheets = self.game.characters.all()?.into_iter();
        let mut ids: Vec<Option<String>> =
            sheets.filter(|it| it.last_import.as_deref().is_some_and(wrote_it)).map(|it| Some(it.id.clone())).collect();
        if wrote_it(&self.record) && !ids.contains(&self.known_id) {
            ids.push(self.known_id.clone());
        }
        Ok(ids)
    }
}

/// FNV-1a. It is stored, so it must be the same in every build, which the standard library's hash is not.
pub fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
