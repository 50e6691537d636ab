//! Tells campaigns apart by name, and keeps each one's name in the list of campaigns true.

use tablehost_sdk::{Result, ensure, names, refuse};

use super::library::{Library, Listed, slug};
use crate::game::Game;

impl Library {
    /// Refuses a name that cannot be the name of the campaign with this key.
    pub fn check_new_name(&self, key: &str, name: &str) -> Result<()> {
        ensure!(!slug(name).is_empty(), "A campaign's name needs a letter or a digit.");
        if let Some(other) = self.namesake(key, name) {
            refuse!("The campaign {} exists. Choose another name.", other.name);
        }
        Ok(())
    }

    /// Lists a campaign under the name that it has now. The list is outside its history, so undo and redo need this too.
    pub fn follow_name(&mut self, game: &Game) -> Result<()> {
        let name = &game.campaign.get()?.name;
        let is_stale = |listed: &Listed| listed.key == game.key && listed.name != *name;
        let Some(index) = self.campaigns.iter().position(is_stale) else { return Ok(()) };
        if let Some(other) = self.namesake(&game.key, name) {
            refuse!(
                "That would name this campaign {name} again, but another is now called {}. Rename or delete that one first.",
                other.name
            );
        }
        name.clone_into(&mut self.campaigns[index].name);
        self.activate(&game.key)
    }

    fn namesake(&self, key: &str, name: &str) -> Option<&Listed> {
        self.campaigns.iter().find(|other| other.key != key && same(&other.name, name))
    }
}

/// Every campaign that a whole name may be: as typed, else with the same marks, else with accents left out.
pub fn matching<'a>(campaigns: &'a [Listed], name: &str) -> Vec<&'a Listed> {
    if let Some(exact) = campaigns.iter().find(|listed| listed.name == name) {
        return vec![exact];
    }
    let wanted = slug(name);
    let alike: Vec<&Listed> = campaigns.iter().filter(|listed| slug(&listed.name) == wanted).collect();
    let spellings: Vec<String> = alike.iter().map(|listed| unpunctuated(&listed.name)).collect();
    let found = names::matching(&unpunctuated(name), &spellings.iter().map(String::as_str).collect::<Vec<_>>());
    found.into_iter().map(|index| alike[index]).collect()
}

/// Whether these are one name, as for any other name but without their punctuation.
pub fn same(one: &str, other: &str) -> bool {
    slug(one) == slug(other) && names::same(&unpunctuated(one), &unpunctuated(other))
}

fn unpunctuated(name: &str) -> String {
    let is_punctuation = |letter: char| {
        let written = letter.to_string();
        // Folding drops the marks of other scripts. Some of Thai's it keeps, though they are no letters.
        let is_mark = names::fold(&written).is_empty() || matches!(letter, '\u{e47}'..='\u{e4e}');
        !is_mark && slug(&written).is_empty()
    };
    name.replace(is_punctuation, "")
}
