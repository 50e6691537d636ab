//! Reads classes and races as people write them, and writes classes so that they read back the same.

use dnd5e_rules::content::Package;
use tablehost_sdk::{Result, names};

use super::Catalog;
use crate::model::{Character, ClassLevels, OptionKind};
use crate::rules::classes::{self, MAX_LEVEL};

/// Folded words that tell no class, subclass or race from another.
const FILLERS: &str = "a an the of level lvl domain school circle college oath path way patron archetype bloodline \
    un une de du des la le les l d niveau domaine ecole cercle serment voie";

const ORDINAL_ENDINGS: [&str; 7] = ["st", "nd", "rd", "th", "er", "eme", "e"];

/// A text's folded words, without fillers.
pub fn words(text: &str) -> Vec<String> {
    let folded = names::fold(text);
    let all = folded.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    all.filter(|word| !FILLERS.split(' ').any(|filler| filler == *word)).map(str::to_owned).collect()
}

impl Catalog<'_> {
    /// One for each part between slashes. A level that the text does not give is 0.
    pub fn read_classes(self, text: &str) -> Result<Vec<ClassLevels>> {
        text.split('/').map(|part| self.read_class(part.trim())).collect()
    }

    /// The same for a character of this level. Levels that do not add up leave one class that nothing is known of.
    pub fn classes_of_level(self, text: &str, level: i64) -> Result<Vec<ClassLevels>> {
        let mut all = self.read_classes(text)?;
        if let [only] = &mut all[..] {
            only.level = level;
        }
        if all.iter().any(|class| class.level == 0) || all.iter().map(|class| class.level).sum::<i64>() != level {
            all = vec![ClassLevels { name: text.to_owned(), level, ..ClassLevels::default() }];
        }
        Ok(all)
    }

    /// Of this class, or with none, of any.
    pub fn subclass(self, text: &str, class: Option<&str>) -> Result<Option<Package>> {
        let fits = |subclass: &Package| class.is_none_or(|class| subclass.of.eq_ignore_ascii_case(class));
        if let Some(subclass) = self.package(OptionKind::Subclass, text)?.filter(fits) {
            return Ok(Some(subclass));
        }
        let wanted = words(text);
        for spelling in self.spellings(OptionKind::Subclass)?.iter().filter(|spelling| words(spelling) == wanted) {
            if let Some(subclass) = self.package(OptionKind::Subclass, spelling)?.filter(fits) {
                return Ok(Some(subclass));
            }
        }
        Ok(None)
    }

    /// The spelling of this kind with the most words that are all in the text, and the text without those words.
    pub fn find_within(self, kind: OptionKind, text: &str) -> Result<Option<(String, String)>> {
        let (given, mut best): (_, Option<(String, Vec<String>)>) = (words(text), None);
        for spelling in self.spellings(kind)? {
            let own = words(&spelling);
            let is_longer = own.len() > best.as_ref().map_or(0, |(_, best)| best.len());
            if is_longer && own.iter().all(|word| given.contains(word)) {
                best = Some((spelling, own));
            }
        }
        Ok(best.map(|(spelling, own)| (spelling, without(text, &own))))
    }

    /// A race and then its subrace, and whether they account for the whole text with all its rules.
    pub fn races(self, text: &str) -> Result<(Vec<Package>, bool)> {
        let (race, is_whole) = match self.package(OptionKind::Race, text)? {
            Some(race) => (Some(race), true),
            None => match self.find_within(OptionKind::Race, text)? {
                // Half of a people is another people.
                Some((_, rest)) if ["half", "demi"].contains(&&*names::fold(&rest)) => (None, false),
                Some((spelling, rest)) => (self.package(OptionKind::Race, &spelling)?, rest.is_empty()),
                None => (None, false),
            },
        };
        let parent = match race.as_ref().filter(|race| !race.of.is_empty()) {
            Some(subrace) => self.package(OptionKind::Race, &subrace.of)?,
            None => None,
        };
        let is_whole = is_whole && race.iter().chain(&parent).all(|package| !package.incomplete);
        Ok((parent.into_iter().chain(race).collect(), is_whole))
    }

    fn read_class(self, text: &str) -> Result<ClassLevels> {
        let number = words(text).into_iter().find(|word| level_in(word).is_some());
        let level = number.as_deref().and_then(level_in).unwrap_or(0);
        let text = number.map_or_else(|| text.to_owned(), |number| without(text, &[number]));
        let mut class = ClassLevels { name: text.clone(), level, ..ClassLevels::default() };
        if let Some((spelling, rest)) = self.find_within(OptionKind::Class, &text)? {
            class.name = self.class(&spelling)?.map_or(spelling, |class| class.name);
            if !rest.is_empty() {
                class.subclass = Some(self.subclass(&rest, Some(&class.name))?.map_or(rest, |subclass| subclass.name));
            }
        } else if let Some(subclass) = self.subclass(&text, None)? {
            (class.name, class.subclass) = (subclass.of, Some(subclass.name));
        }
        Ok(class)
    }
}

impl Character {
    /// Call it after `classes` has changed. A name that still says the same is kept as it was written.
    pub fn name_classes(&mut self, catalog: Catalog<'_>) -> Result<()> {
        let written = catalog.read_classes(&self.character_class.name)?;
        let is_same = |(old, new): (&ClassLevels, &ClassLevels)| {
            let level = if self.classes.len() == 1 && old.level == 0 { 0 } else { new.level };
            let subclass = old.subclass.as_ref().or(self.character_class.subclass.as_ref());
            (&old.name, old.level, subclass) == (&new.name, level, new.subclass.as_ref())
        };
        if written.len() != self.classes.len() || !written.iter().zip(&self.classes).all(is_same) {
            let has_levels = self.classes.len() > 1;
            let parts: Vec<String> = self.classes.iter().map(|class| write_class(class, has_levels)).collect();
            (self.character_class.name, self.character_class.subclass) = (parts.join(" / "), None);
        }
        let first = catalog.class(self.classes.first().map_or("", |class| &class.name))?;
        self.character_class.level = self.classes.iter().map(|class| class.level).sum();
        self.character_class.hit_dice = format!("1d{}", classes::hit_die(first.as_ref()));
        Ok(())
    }
}

/// From one folded word: `5`, `5th` or `5e`.
fn level_in(word: &str) -> Option<i64> {
    let digits = ORDINAL_ENDINGS.iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word);
    digits.parse().ok().filter(|level| (1..=MAX_LEVEL).contains(level))
}

fn write_class(class: &ClassLevels, with_level: bool) -> String {
    let level = if with_level { format!(" {}", class.level) } else { String::new() };
    let subclass = class.subclass.as_ref().map(|subclass| format!(" ({subclass})")).unwrap_or_default();
    format!("{}{level}{subclass}", class.name)
}

/// The text as it was written, without each of these words once. Empty if only fillers are left.
fn without(text: &str, unwanted: &[String]) -> String {
    let (mut unwanted, mut kept) = (unwanted.to_vec(), Vec::new());
    for piece in text.split([' ', '-', ',', ':', '(', ')']).filter(|piece| !piece.is_empty()) {
        match unwanted.iter().position(|word| words(piece) == std::slice::from_ref(word)) {
            Some(index) => drop(unwanted.remove(index)),
            None => kept.push(piece),
        }
    }
    let rest = kept.join(" ");
    if words(&rest).is_empty() { String::new() } else { rest }
}
