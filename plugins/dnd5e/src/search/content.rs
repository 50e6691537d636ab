//! Goes through the rules and the content. Of entries with one name, only the one that the campaign plays by counts.

use std::collections::{BTreeMap, BTreeSet};

use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use serde_json::value::RawValue;
use tablehost_sdk::{Result, names, store};

use super::rank::Tally;
use super::told::{Entry, argument};
use super::{Kind, Search, Source};
use crate::compendium::{self, french, packs, srd};
use crate::game::HOMEBREW;
use crate::model::Homebrew;
use crate::rules::reminders;
use crate::words::record;

/// The kind and the folded name of each entry so far. It hides any later one.
type Taken = BTreeSet<(usize, String)>;

impl Search<'_> {
    pub(super) fn rules(&mut self) {
        for topic in reminders::topics(self.game.edition()) {
            let entry = Entry::new(Kind::Rule, topic.name).with_text(topic.reminder, false);
            let mut tally = entry.tally(self.query);
            self.add_other_names(&mut tally, topic.aliases);
            let call = || format!("lookup kind rule, name {}", argument(topic.name));
            self.keep(Kind::Rule, tally, || Source::Rule(Box::new(entry.read_by(&call()))));
        }
    }

    /// The campaign's homebrew, its packs, and what is built in. Its bestiary is searched with its world.
    pub(super) fn content(&mut self) -> Result<()> {
        let game = self.game;
        let mut taken: Taken =
            game.monsters.names()?.into_iter().map(|name| (Kind::Monster as usize, names::fold(name))).collect();
        self.homebrew(&mut taken)?;
        for pack in game.packs.get()? {
            for kind in compendium::Kind::ALL {
                self.pack(pack, *kind, &mut taken)?;
            }
        }
        for shelf in srd::shelves(game.edition()) {
            self.built_in(&shelf, &mut taken)?;
        }
        Ok(())
    }

    fn homebrew(&mut self, taken: &mut Taken) -> Result<()> {
        for entry in store::scan(&self.prefix_of(HOMEBREW)) {
            let (key, json) = entry?;
            let own: Homebrew = store::parse(&key, &json)?;
            let (kind, name) = own.name.split_once(": ").unwrap_or_default();
            let kind = Kind::from_word(kind).unwrap_or(Kind::Feature);
            if !self.may_read(kind, &json) {
                break;
            }
            taken.insert((kind as usize, names::fold(name)));
            self.keep(kind, self.tally(own.tree.get())?, || Source::Homebrew(name.to_owned()));
        }
        Ok(())
    }

    fn pack(&mut self, pack: &str, kind: compendium::Kind, taken: &mut Taken) -> Result<()> {
        let (prefix, kind) =
            (format!("{}{kind}/", packs::prefix(pack)), Kind::from_word(kind.word()).unwrap_or_default());
        for entry in store::scan(&prefix) {
            let (key, json) = entry?;
            if !self.may_read(kind, &json) {
                break;
            }
            if !taken.insert((kind as usize, key[prefix.len()..].to_owned())) || !self.query.is_in(&json) {
                continue;
            }
            for alike in store::parse::<Vec<Box<RawValue>>>(&key, &json)? {
                let (tally, name) = self.tally_with_name(alike.get())?;
                self.keep(kind, tally, || Source::Content(name));
            }
        }
        Ok(())
    }

    /// No entry is decoded, and only those that have a term are parsed.
    fn built_in(&mut self, shelf: &srd::Shelf, taken: &mut Taken) -> Result<()> {
        let (kind, query) = (Kind::from_word(shelf.kind).unwrap_or_default(), self.query);
        let mut aliases = BTreeMap::<&str, Vec<&str>>::new();
        for (alias, key) in shelf.aliases().filter(|(alias, _)| query.is_in(alias)) {
            aliases.entry(key).or_default().push(alias);
        }
        for (key, name, json) in shelf.entries() {
            let (aliases, in_french) = (aliases.get(key), french_texts(self.game.edition(), kind, name));
            let has_term = aliases.is_some() || in_french.iter().any(|text| query.is_in(text)) || query.is_in(json);
            if !has_term || !taken.insert((kind as usize, key.to_owned())) {
                continue;
            }
            let (mut tally, name) = self.tally_with_name(json)?;
            self.add_other_names(&mut tally, aliases.map_or(&[], Vec::as_slice));
            for text in in_french {
                tally.add_translation(query, text);
            }
            self.keep(kind, tally, || Source::Content(name));
        }
        Ok(())
    }

    fn tally_with_name(&self, json: &str) -> Result<(Tally, String)> {
        let (mut tally, mut name) = (Tally::default(), String::new());
        record::each_text(json, &mut |field, text| {
            tally.add_field(self.query, field, text);
            if field == "name" {
                text.clone_into(&mut name);
            }
        })?;
        Ok((tally, name))
    }

    fn add_other_names(&self, tally: &mut Tally, names: &[&str]) {
        for name in names {
            tally.add_other_name(self.query, name);
        }
    }
}

/// What a built-in entry says in French. Either text may be empty.
pub fn french_texts(edition: Edition, kind: Kind, name: &str) -> [&'static str; 2] {
    let sections: &[french::Kind] = match kind {
        Kind::Spell => &[french::Kind::Spell],
        Kind::Monster => &[french::Kind::Monster],
        Kind::Item => &[french::Kind::Item],
        Kind::Feature => &[french::Kind::Feature, french::Kind::Trait],
        _ => &[french::Kind::Other],
    };
    let wording = sections.iter().find_map(|section| french::about(edition, *section, name));
    wording.map_or([""; 2], |wording| [wording.about, wording.left])
}
