//! Reads a whole character out of one phrase, which names its race, its classes and its background in any order.

mod details;

use tablehost_sdk::Result;

use super::Catalog;
use super::wording::words;
use crate::model::OptionKind;

pub struct Description {
    pub race: Option<String>,
    pub background: Option<String>,
    /// What is left of the phrase.
    pub classes: String,
}

impl Catalog<'_> {
    pub fn read_description(self, text: &str) -> Result<Description> {
        let (mut classes, mut race, mut background) = (text.to_owned(), None, None);
        // What follows a description's last comma is its background, even one that is not known here.
        if let Some((head, tail)) = text.rsplit_once(',')
            && self.find_within(OptionKind::Race, head)?.is_some()
            && self.names_a_class(head)?
            && self.is_all_unknown(tail)?
        {
            (classes, background) = (head.to_owned(), Some(without_opening(tail)));
        }
        if let Some((spelling, rest)) = self.find_within(OptionKind::Race, &classes)? {
            let name = self.package(OptionKind::Race, &spelling)?.map_or_else(|| spelling.clone(), |race| race.name);
            // An unknown word straight before a race is a subrace of it.
            let (own, pieces): (_, Vec<&str>) = (words(&spelling), classes.split(' ').collect());
            let start = pieces.iter().position(|piece| words(piece).iter().any(|word| own.contains(word)));
            let before = start.and_then(|start| pieces[..start].last().copied()).unwrap_or_default();
            (race, classes) = if self.is_all_unknown(before)? {
                let rest: Vec<&str> = rest.split(' ').filter(|piece| *piece != before).collect();
                (Some(format!("{before} {name}")), rest.join(" "))
            } else {
                (Some(name), rest)
            };
        }
        if let Some((spelling, rest)) = self.find_within(OptionKind::Background, &classes)? {
            background = Some(self.package(OptionKind::Background, &spelling)?.map_or(spelling, |it| it.name));
            classes = rest;
        }
        Ok(Description { race, background, classes: without_opening(&classes) })
    }

    /// Whether it names several classes, and does not give each a level.
    pub fn lacks_levels(self, text: &str) -> Result<bool> {
        let classes = self.read_classes(text)?;
        Ok(classes.len() > 1 && classes.iter().any(|class| class.level == 0) && self.names_a_class(text)?)
    }

    fn names_a_class(self, text: &str) -> Result<bool> {
        for class in self.read_classes(text)? {
            if self.class(&class.name)?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// It has words, and they are no number, class, subclass or background.
    fn is_all_unknown(self, text: &str) -> Result<bool> {
        let words = words(text);
        Ok(!words.is_empty()
            && words.iter().all(|word| !word.starts_with(|letter: char| letter.is_ascii_digit()))
            && !self.names_a_class(text)?
            && self.find_within(OptionKind::Background, text)?.is_none())
    }
}

/// Without the article that it starts with.
fn without_opening(text: &str) -> String {
    text.split_whitespace().skip_while(|piece| words(piece).is_empty()).collect::<Vec<_>>().join(" ")
}
